"""Making poisons and antidotes."""

from typing import Literal

from rules.contract.check import Term
from rules.core.refusal import Refusal
from rules.core.report import Outcome, Report
from rules.core.sheet import MOST_ITEMS
from rules.core.text import bold, code, counted
from rules.engine.kit.changes import pay, stow
from rules.games.clockwork.character.sheet import ClockworkCharacter
from rules.games.clockwork.hazards.catching import ResistAilment, dose
from rules.games.clockwork.hazards.incident import HazardAction, Incident, told
from rules.games.clockwork.lists.courses import ALIASES, COURSES
from rules.games.clockwork.lists.equipment import CURRENCY, antidote_for, gear_named
from rules.games.clockwork.lists.skills import family
from rules.games.clockwork.testing import require_awake
from rules.words.details import Details
from rules.words.names import require

MAKE_POISON = "Make Poison"
BREWS = {
    MAKE_POISON: "Name it, and add heavy or foraged if so",
    "Make Antidote": "Name the poison, and add foraged if so",
}
PRICE = CURRENCY.read("2s")
TRADES = ("Craft (Apothecary)", "Craft (Poisons)")
KINDRED, NOT_THEIR_TRADE = ("Alchemy", "Healing", "Witchcraft"), -20
HERB_LORE = ("Lore (Regional)", "Lore (Herbs)", "Lore (Plants)")
RECIPES = [name for name, course in COURSES.items() if course.kind == "poison"]

Product = Literal["mild", "heavy", "antidote"]


def read_brew(maker: ClockworkCharacter, remedy: str, typed: str) -> "MakeDose":
    details = Details(typed, f"/heal {remedy.lower()} hemlock{' heavy' if remedy == MAKE_POISON else ''} foraged")
    product: Product = "antidote"
    if remedy == MAKE_POISON:
        product = "heavy" if details.word("mild", "heavy") == "heavy" else "mild"
    foraged = bool(details.take("foraged?|foraging|wild"))
    details.take("to|against")
    if not (named := details.rest()):
        raise details.refusal("Name the poison.")
    poison = require(named, RECIPES, "poison", ALIASES)
    if product == "antidote" and not COURSES[poison].antidote:
        raise Refusal(f"{poison} has no antidote. Its victim needs {code('/heal emetic')}.")
    return MakeDose(actor=maker.id, poison=poison, product=product, foraged=foraged)


def _skill(maker: ClockworkCharacter) -> tuple[str, list[Term]]:
    sheet = maker.sheet
    penalties = {skill: NOT_THEIR_TRADE for skill in sheet.skills if family(skill) in KINDRED}
    penalties |= {skill: 0 for skill in TRADES if sheet.knows(skill)}
    if not penalties:
        raise Refusal(
            f"That takes {', '.join(TRADES)}, Alchemy, Healing or Witchcraft, and {maker.name} has none. "
            f"If they do: {code('/character set Craft (Apothecary) 40')}."
        )
    skill = max(penalties, key=lambda skill: sheet.rating(skill) + penalties[skill])
    return skill, [Term("Not their trade", NOT_THEIR_TRADE)] if penalties[skill] else []


class MakeDose(HazardAction, stored="MakeDose"):
    poison: str
    product: Product
    foraged: bool

    def happen(self, incident: Incident) -> Report:
        maker, sheet = incident.character, incident.sheet
        require_awake(maker)
        skill, terms = _skill(maker)
        name = antidote_for(self.poison) if self.product == "antidote" else f"{self.poison} ({self.product})"
        if not self.foraged and sheet.purse < PRICE:
            raise Refusal(f"The ingredients cost 2s, which {maker.name} lacks. To find them, add {code('foraged')}.")
        if len(sheet.kit) >= MOST_ITEMS and all(item.name != name for item in sheet.kit):  # before any dice
            raise Refusal(f"The kit is full. Make room with {code('/gear')}.")
        if self.foraged:
            search = incident.test(max(filter(sheet.knows, HERB_LORE), key=sheet.rating))
            hours = counted(incident.total("1d4"), "hour")
            if search.outcome.failed:
                incident.say(f"Nothing useful is found, in {hours}.")
                return search.report()
            incident.say(f"Foraging, {hours}: {told(search)}")
        rolled = incident.test(skill, *terms)
        report = rolled.report()
        report.tracks += [] if self.foraged else [pay(CURRENCY, maker, -PRICE)]
        if rolled.outcome.failed:
            self._spoil(incident, fumbled=rolled.outcome is Outcome.FUMBLE)
            incident.failure = rolled  # and not a failure to resist the dose
            return report
        doses = 2 if rolled.outcome is Outcome.CRITICAL_SUCCESS else 1
        held = stow(incident.scene, maker, gear_named(name), doses)
        incident.say(f"An hour's work puts {counted(doses, 'dose')} of {bold(held.name)} in the kit.")
        return report

    def _spoil(self, incident: Incident, *, fumbled: bool) -> None:
        if fumbled and self.product == "antidote":
            incident.say("The maker thinks it sound, but it is a poison of the GM's choice.")
            return
        incident.say("An hour and the ingredients are lost.")
        if fumbled:
            incident.say("The maker takes the dose.")
            ResistAilment(actor=self.actor, ailment=dose(self.poison, self.product)).happen(incident)
