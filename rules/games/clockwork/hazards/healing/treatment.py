"""How a healer goes about it: which skill, and what counts on it."""

from typing import Self

from pydantic import BaseModel

from rules.contract.check import Term, sum_of
from rules.core.refusal import Refusal
from rules.core.text import code
from rules.engine.testing.telling import RolledTest
from rules.games.clockwork.character.sheet import ClockworkCharacter
from rules.games.clockwork.hazards.incident import Incident
from rules.games.clockwork.lists.skills import SPECIALITIES, family
from rules.games.clockwork.testing import KIT_PENALTIES, NO_KIT, WRONG_KIT, ClockworkTesting
from rules.games.clockwork.testing.twists import WITH_KIT, healers_kit
from rules.words.amounts import take_modifier
from rules.words.details import Details
from rules.words.names import squashed

FIRST_AID, HEALING = "First Aid", "Healing"
ON_ONESELF = Term("On oneself", -10)


def school_of(skill: str) -> str:
    return skill.partition(" (")[2].removesuffix(")")


class Treatment(BaseModel, frozen=True, defer_build=True):
    terms: list[Term] = []  # as typed
    kit: str = ""  # a twist
    school: str = ""
    again: bool = False
    ailment: str = ""  # the one that was named

    @classmethod
    def read(cls, details: Details) -> Self:
        kit = details.take(r"(no|without(?:\s+a)?|wrong|with(?:\s+a)?)\s*kit")
        terms = []
        for name, value in sorted(ClockworkTesting.difficulties.items(), key=lambda pair: -len(pair[0])):
            if details.take(name.lower().replace(" ", r"\s+")):
                terms.append(Term(name, value))
        if len(terms) > 1:
            raise details.refusal("Give one difficulty, and the rest as a number.")
        modifier, details.text = take_modifier(details.text)
        terms += [Term("Modifier", modifier)] if modifier else []
        school = details.word(*(name.lower() for name in SPECIALITIES[HEALING]))
        lack = {"wrong": WRONG_KIT, "with": WITH_KIT}.get(kit[1].split()[0], NO_KIT) if kit else ""
        return cls(terms=terms, kit=lack, school=school, again=bool(details.word("again")))

    def _options(self, healer: ClockworkCharacter, schools: dict[str, int]) -> dict[str, list[Term]]:
        kit = [Term(self.kit, KIT_PENALTIES[self.kit][HEALING])] if self.kit in KIT_PENALTIES else []
        return {
            skill: (kit if self.kit else healers_kit(healer, skill))
            + [Term(f"{school} physic", gain) for school, gain in schools.items() if school == school_of(skill)]
            for skill in healer.sheet.skills
            if family(skill) == HEALING and self.school in ("", squashed(school_of(skill)))
        }

    def _best(self, incident: Incident, options: dict[str, list[Term]], *terms: Term) -> RolledTest:
        healer = incident.actor
        if not options:
            skill = f"{HEALING} ({self.school.title()})" if self.school else HEALING
            raise Refusal(f"{healer.name} is not trained in {skill}. Anyone can try {code('/heal first aid')}.")
        skill = max(options, key=lambda one: healer.sheet.rating(one) + sum_of(options[one]))
        return incident.test(skill, *options[skill], *terms, *self.terms, by=healer)

    def healing(self, incident: Incident, schools: dict[str, int]) -> RolledTest:
        return self._best(incident, self._options(incident.actor, schools))

    def first_aid(self, incident: Incident) -> RolledTest:
        """With Healing instead, if that is the better chance or its school was named."""
        plain: dict[str, list[Term]] = {} if self.school else {FIRST_AID: []}
        oneself = [ON_ONESELF] if incident.actor is incident.character else []
        rolled = self._best(incident, plain | self._options(incident.actor, {}), *oneself)
        if self.kit in KIT_PENALTIES and rolled.test.skill == FIRST_AID:
            incident.say("First Aid needs no healer's kit, only something for a bandage.")
        return rolled
