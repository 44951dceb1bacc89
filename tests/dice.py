"""Dice for tests."""

import random
from collections import deque


class Seeded:
    def __init__(self, seed=1):
        self.random = random.Random(seed)

    def roll(self, count, sides):
        return [self.random.randint(1, sides) for _ in range(count)]


class Loaded:
    """`Loaded(d100=[37], d6=[1, 2])`. A die that the test did not state is an error, unless `otherwise` rolls it."""

    def __init__(self, otherwise=None, **faces):
        self.faces, self.otherwise = {}, otherwise
        self.load(**faces)

    def load(self, **faces):
        self.faces |= {int(die[1:]): deque(shown) for die, shown in faces.items()}

    def roll(self, count, sides):
        waiting = self.faces.get(sides, ())
        assert self.otherwise or len(waiting) >= count, f"the rule rolled {count}d{sides}, which the test did not state"
        return [waiting.popleft() if waiting else self.otherwise.roll(1, sides)[0] for _ in range(count)]
