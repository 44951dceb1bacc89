"""One side of an exchange of blows: what it rolls, and the blow that it would deal."""

from functools import lru_cache
from itertools import product

from rules.contract.check import Term, sum_of
from rules.core.character import Character
from rules.core.conditions import has
from rules.core.text import struck
from rules.dice import Dice
from rules.engine.visibility import private
from rules.games.troika.character.sheet import Wanderer
from rules.games.troika.character.wielding import Arm, shielded
from rules.games.troika.combat.blows import Blow
from rules.games.troika.rolls import DOUBLE_ONE, DOUBLE_SIX
from rules.games.troika.testing import make_test, skill_terms, versus_line
from rules.games.zine.sheet import PRONE

_THROWS = [first + second for first, second in product(range(1, 7), repeat=2)]


def _standing(thrown: int, bonus: int) -> tuple[int, int]:
    """A double 6 wins and a double 1 loses, whatever the totals."""
    double = (thrown == DOUBLE_SIX) - (thrown == DOUBLE_ONE)
    return double, 0 if double else thrown + bonus


@lru_cache(maxsize=256)
def chance_to_win(mine: int, theirs: int | None, *, aimed: bool) -> float:
    """From each side's total. With nobody to oppose it, the roll is under."""
    if theirs is None:
        return 1 - (sum(thrown > mine or thrown == DOUBLE_SIX for thrown in _THROWS) / 36) ** (1 + aimed)
    misses = (sum(_standing(one, mine) <= _standing(other, theirs) for one in _THROWS) / 36 for other in _THROWS)
    return 1 - sum(miss ** (1 + aimed) for miss in misses) / 36


class Striker:
    def __init__(
        self,
        character: Character[Wanderer],
        foe: Character[Wanderer],
        arm: Arm,
        skill: str,
        *extra: Term,
        opposed: bool,
        aimed: bool = False,
        grappling: bool = False,
    ) -> None:
        self.character, self.foe, self.arm, self.skill = character, foe, arm, skill
        self.opposed, self.aimed, self._thrown = opposed, aimed, 0
        self.pairs: list[list[int]] = []
        self._prone = [Term(PRONE, -2)] if has(character.sheet, PRONE) and not has(foe.sheet, PRONE) else []
        self.terms = skill_terms(character.sheet, skill, grappling=grappling) + self._prone
        self.terms += [term for term in extra if term.value] if extra else []
        self.total = sum_of(self.terms)

    def roll(self, dice: Dice) -> None:
        """The pair that counts comes first."""
        self.pairs = [dice.roll(2, 6)]
        if self.aimed:
            self.pairs = sorted((*self.pairs, dice.roll(2, 6)), key=sum, reverse=self.opposed)
        self._thrown = sum(self.pairs[0]) if self.opposed else 0

    @property
    def mighty(self) -> bool:
        return self._thrown == DOUBLE_SIX

    @property
    def fumbles(self) -> bool:
        return self._thrown == DOUBLE_ONE

    @property
    def standing(self) -> tuple[int, int]:
        return _standing(self._thrown, self.total)

    def line(self, doing: str) -> str:
        test, who = make_test(self.skill, self.terms, opposed=self.opposed), f"{self.character.name}, {doing}"
        aim = f", aimed ({struck(sum(self.pairs[1]))})" if self.aimed else ""
        if self.opposed:
            return f"{who}: {versus_line(self.character, test, self.pairs[0], aim)}."
        return f"{who}: {test.check.show(self.pairs)}{aim}.{private(self.character, f' {test.sum}.')}"

    def blow(self, other: "Striker", *, wrestled: bool = False) -> Blow:
        """Against a wrestler who fumbles, a mighty blow takes the place of the usual +1."""
        terms = [] if self.opposed else [Term("Unaware", 2)]
        terms += [Term("Fumble", 1)] if other.fumbles and not wrestled else []
        shield = [Term("Shield", -1)] if self.opposed and shielded(self.foe.sheet, other.arm) else []
        return Blow(
            striker=self.character.id,
            target=self.foe.id,
            name=self.arm.name,
            weapon=self.arm.weapon,
            skill=self.skill,
            terms=(*terms, *self._prone, *shield),
            mighty=self.mighty or (wrestled and other.fumbles),
        )
