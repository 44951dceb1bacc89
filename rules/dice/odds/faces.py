"""A pool's faces, sorted by what its rules do with them."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from rules.dice.tree import Pool, Target


@dataclass(frozen=True, slots=True)
class Run:
    """Neighbouring faces that every rule treats alike. Even a die of a million sides has only a few runs."""

    faces: Sequence[int]
    rerolled: bool
    explodes: bool
    success: bool | None  # None where faces are added, not counted

    def score(self, face: int) -> int:
        return face if self.success is None else int(self.success)


def runs_of(pool: Pool) -> list[Run]:
    faces = pool.die.faces
    targets = [target for target in (pool.reroll, pool.explode, pool.successes) if target]
    cuts = {0, len(faces), *(cut(faces, target.value) for target in targets for cut in (bisect_left, bisect_right))}
    return [
        Run(
            faces[start:end],
            _meets(pool.reroll, faces[start]),
            _meets(pool.explode, faces[start]),
            pool.successes.met_by(faces[start]) if pool.successes else None,
        )
        for start, end in pairwise(sorted(cuts))
    ]


def _meets(target: Target | None, face: int) -> bool:
    return target is not None and target.met_by(face)


def first_weights(runs: Sequence[Run]) -> list[int]:
    """For each run, the weight of one of its faces on a die that has had its chance of a reroll."""
    sides = sum(len(run.faces) for run in runs)
    again = sum(len(run.faces) for run in runs if run.rerolled)
    return [again + sides * (not run.rerolled) if again else 1 for run in runs]
