"""Which answers a defender has to a blow, and the sum for each."""

from abc import abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from rules.contract.check import SkillTest, Term, sum_of
from rules.core.conditions import has
from rules.core.refusal import Refusal
from rules.core.text import code
from rules.engine.fights.answers import Answer
from rules.engine.visibility import private
from rules.games.clockwork.arms.enchanted import parry_terms
from rules.games.clockwork.arms.state import RETREATING, Blow, Fighter, FightState, Intent
from rules.games.clockwork.arms.weapons import FISTS, Arm, Use, arm_called, arms_of
from rules.games.clockwork.character.conditions import PRONE
from rules.games.clockwork.character.effects import effect_bar
from rules.games.clockwork.character.sheet import ClockworkCharacter, ClockworkScene
from rules.games.clockwork.combat.attack.chance import stated_terms
from rules.games.clockwork.combat.attack.situations import in_darkness
from rules.games.clockwork.combat.body import (
    OVERRULE,
    dual_skill,
    good_arms,
    handling,
    helpless,
    partner,
    reach_bar,
    saddle_cap,
)
from rules.games.clockwork.combat.recalling import recalled
from rules.games.clockwork.testing import hindrances, percentile_test, rated, skill_test
from rules.games.clockwork.testing.rating import death_bar, halved, rating_terms, training_bar

DODGE, PARRY, RESIST, TAKE = "Dodge", "Parry", "Resist", "Take it"
Source = Literal["reaction", "share", "off-hand", "free"]  # what pays for a defence


class Defence(Answer):
    """An answer to a blow or a spell, which `/act` can name."""

    @abstractmethod
    def goes_by(self, fight: FightState) -> tuple[str, ...]:
        """Of DODGE, PARRY, RESIST and TAKE."""


@dataclass(frozen=True, slots=True)
class Choice:
    how: str
    weapon: str = ""
    share: int | None = None  # of a skill over 100
    modifier: int = 0
    righteous: bool = False

    def terms(self, person: ClockworkCharacter) -> list[Term]:
        return stated_terms(person, self.modifier, righteous=self.righteous)


@dataclass(slots=True)
class Guard:
    """A defence, ready to roll."""

    test: SkillTest
    arm: Arm | None  # None for a dodge
    source: Source
    share: int = 0

    def spend(self, fighter: Fighter) -> None:
        if self.source == "free":
            return
        spent, how = fighter.spent, self.test.skill
        spent.reactions += self.source == "reaction"
        spent.off_hand |= self.source == "off-hand"
        if self.share:
            spent.shares[how] = self.share + (spent.shares[how] if self.source == "share" else 0)
        if spent.retreating:
            spent.no_action = RETREATING
        fighter.stir()


def has_reaction(fighter: Fighter) -> bool:
    return fighter.spent.reactions < 1 + fighter.spent.defending


def why_no_reaction(scene: ClockworkScene, fight: FightState, person: ClockworkCharacter) -> str:
    if helpless(scene, fight, person):
        return "they are helpless"
    if person.id not in fight.combatants:
        return "they have left the fight"
    if fight.rider_of(person.id):
        return "it goes where its rider takes it"
    if partner(scene, fight, person):
        return "they are grappling"
    fighter = fight.fighter(person.id)
    return fighter.spent.no_reaction or ("it is lost to a fumble" if fighter.lost_actions else "")


def stopped(parrying: Arm, blow: Blow) -> int:
    """In halves of the damage."""
    return max(0, min(2, 2 + parrying.size - blow.arm.size)) if blow.intent is Intent.WOUND else 2


class Defender:
    """Nothing here changes anything."""

    def __init__(self, scene: ClockworkScene, fight: FightState, blow: Blow) -> None:
        self.scene, self.fight, self.blow = scene, fight, blow
        self.person, self.fighter = scene.get(blow.defender), fight.fighter(blow.defender)
        self._best: dict[tuple[str, int | None], Arm] = {}

    def choices(self) -> Iterator[Choice]:
        """What the buttons offer: a dodge and the best parry, and for a master each again at half."""
        for choice in _RESISTING if self.blow.arm.has("engulfs") else _REACTING:
            if not self.bar(choice):
                yield choice
                arm = self._best_arm(choice)
                master = choice.how != RESIST and self._rating(arm) > 100
                if master and self._source(choice, arm) == "reaction":
                    yield Choice(how=choice.how, share=self._rating(arm) // 2)

    def best_first(self) -> dict[Choice, Guard]:
        """By the share of the damage that each can be expected to stop."""
        choices = list(self.choices())
        if len(choices) > 1:
            choices.sort(key=lambda choice: self._worth(choice, self._best_arm(choice)), reverse=True)
        return {choice: self.guard(choice) for choice in choices}

    def _worth(self, choice: Choice, arm: Arm | None) -> float:
        halves = stopped(arm, self.blow) if arm else 2
        return max(0.1, halves) * max(5, sum_of(halved(self._sum(choice, arm)[0])))

    def stops(self, guard: Guard) -> int:
        """In halves of the damage, on a plain success."""
        return stopped(guard.arm, self.blow) if guard.arm else 2

    def bar(self, choice: Choice) -> Refusal | None:
        name, blow = self.person.name, self.blow
        if blow.arm.has("engulfs") or choice.how == RESIST:
            if blow.arm.has("engulfs") and choice.how == RESIST and not (choice.weapon or choice.share):
                return death_bar(self.person)
            return Refusal(
                f"An elemental's Engulf is answered with a plain {code('/act resist')}, and no other blow is."
            )
        if why := why_no_reaction(self.scene, self.fight, self.person) or ("they were unaware" if blow.unaware else ""):
            return Refusal(f"{name} has no Reaction: {why}.")
        if blow.arm.use is Use.SHOT and not (blow.stray and choice.how == DODGE):
            return Refusal("A shot cannot be dodged or parried.")
        if choice.how == DODGE:
            return self._cost_bar(choice, None)
        if blow.arm.has("flame"):
            return Refusal("Flame cannot be parried.")
        if self.fighter.spent.dodge_only:
            return Refusal(f"{name} is sprinting, and can only dodge.")
        if not (arms := self._arms(choice)):
            return Refusal(f"{name} no longer has the {choice.weapon}.")
        if all(self._parry_bar(choice, arm) for arm in arms):
            return effect_bar(self.person, "parry") or self._parry_bar(choice, arms[0])
        return effect_bar(self.person, "parry")

    def guard(self, choice: Choice) -> Guard:
        """Of a choice that has no bar."""
        if choice.how == RESIST:  # chapter 12: it costs no Reaction
            test = skill_test(self.scene, self.person, "Resilience", *choice.terms(self.person))
            return Guard(test=test, arm=None, source="free")
        terms, source, share = self._sum(choice, arm := self._best_arm(choice))
        return Guard(test=percentile_test(choice.how, terms), arm=arm, source=source, share=share)

    def _in_hand(self) -> list[Arm]:
        held = self.fighter.wielding, self.fighter.off_hand
        return [arm for name in held if name and (arm := arm_called(self.person, name))]

    def _arms(self, choice: Choice) -> list[Arm]:
        if choice.weapon:
            return [arm] if (arm := arm_called(self.person, choice.weapon)) else []
        return list(({arm.name: arm for arm in self._in_hand()} | arms_of(self.person.sheet)).values())

    def _best_arm(self, choice: Choice) -> Arm | None:
        """For a parry, the one likeliest to stop most; of equals, what is in hand."""
        if choice.how != PARRY:
            return None
        if (key := (choice.weapon, choice.share)) not in self._best:
            arms = [_as_parrying(arm) for arm in self._arms(choice) if not self._parry_bar(choice, arm)]
            self._best[key] = max(arms, key=lambda arm: self._worth(choice, arm)) if arms[1:] else arms[0]
        return self._best[key]

    def _parry_bar(self, choice: Choice, arm: Arm) -> Refusal | None:
        sheet = self.person.sheet
        if refusal := reach_bar(self.person, self.fighter, arm):
            return refusal
        if arm.use is not Use.CLOSE and (not (arm.gun and arm.bulk) or arm.has("explosive")):
            return Refusal(f"The {arm.name} cannot parry.")
        if arm.natural and not self.blow.arm.natural:
            return Refusal("Bare hands, teeth and claws cannot parry a weapon.")
        if arm.bare_handed and not self.blow.arm.bare_handed:
            return Refusal("Bare hands parry only bare hands: teeth and claws are weapons.")
        if arm is FISTS and (sheet.creature or not good_arms(sheet)):
            return Refusal(f"{self.person.name} has no hand to parry with.")
        if self.blow.arm.use is Use.THROWN and not arm.has("shield"):
            return Refusal("Only a shield can parry a thrown weapon.")
        arm = _as_parrying(arm)
        return training_bar(self.person, arm.weapon.skill) or self._cost_bar(choice, arm)

    def _rating(self, arm: Arm | None) -> int:
        return rating_terms(self.person.sheet, arm.weapon.skill if arm else DODGE)[0].value or 0

    def _source(self, choice: Choice, arm: Arm | None) -> Source | None:
        fighter = self.fighter
        if choice.how in fighter.spent.shares and self._rating(arm) > max(100, fighter.spent.shares[choice.how]):
            return "share"
        if has_reaction(fighter):
            return "reaction"
        if arm and arm.name == fighter.off_hand and not fighter.spent.off_hand and good_arms(self.person.sheet) == 2:
            return "off-hand"
        return None

    def _left(self, choice: Choice, arm: Arm | None) -> int:
        """Of the skill, after what a split has taken."""
        return self._rating(arm) - (
            self.fighter.spent.shares[choice.how] if self._source(choice, arm) == "share" else 0
        )

    def _cost_bar(self, choice: Choice, arm: Arm | None) -> Refusal | None:
        if not self._source(choice, arm):
            return Refusal(f"{self.person.name} has no Reaction left this round. {OVERRULE}")
        if choice.share is None or (self._rating(arm) > 100 and 0 < choice.share <= self._left(choice, arm)):
            return None
        left = f"{private(self.person, self._left(choice, arm), 'too little')} of {arm.weapon.skill if arm else DODGE}"
        return Refusal(f"Only a skill over 100 can be split, and {self.person.name} has {left} to use.")

    def _sum(self, choice: Choice, arm: Arm | None) -> tuple[list[Term], Source, int]:
        """With what pays for it, and its share of a split skill."""
        sheet, fighter, blow, skill = self.person.sheet, self.fighter, self.blow, arm.weapon.skill if arm else DODGE
        terms, source = rated(self.person, skill), self._source(choice, arm)
        assert source
        rating, share = terms[0].value or 0, choice.share or (self._left(choice, arm) if source == "share" else 0)
        terms += [Term(f"Split to {share}", share - rating)] if share else []
        if arm:
            terms += handling(sheet, arm) + (saddle_cap(sheet, fighter, share or rating) if fighter.mounted else [])
            terms += parry_terms(sheet, arm) if sheet.conditions else []
        if not (arm and fighter.off_hand and len(pair := self._in_hand()) == 2 and dual_skill(sheet, *pair)):
            terms += [Term("Off-hand", -20)] if source == "off-hand" else []
            terms += [Term("All-Out Defence", -20)] if fighter.spent.defending else []
        terms += [Term(PRONE, -20)] if has(sheet, PRONE) else []
        terms += [blow.darkness] if blow.darkness and not in_darkness(sheet, skill) else []
        terms += blow.hampers + choice.terms(self.person) + hindrances(self.scene, sheet, skill)
        return terms, source, share


def guards(scene: ClockworkScene, fight: FightState, blow: Blow) -> dict[Choice, Guard]:
    """Those of `Defender.choices`, the best first."""
    rest = "guards", blow.arm, blow.intent, blow.unaware, blow.stray, blow.darkness, *blow.hampers
    return recalled(
        scene, fight, scene.get(blow.defender), None, rest, lambda: Defender(scene, fight, blow).best_first()
    )


_REACTING, _RESISTING = (Choice(how=DODGE), Choice(how=PARRY)), (Choice(how=RESIST),)


def _as_parrying(arm: Arm) -> Arm:
    return arm if arm.use is Use.CLOSE else arm.clubbed()
