"""What /heal can give, and the buttons that lead there."""

from rules.core.character import Character
from rules.core.report import Offer
from rules.engine.harm import Treat
from rules.games.zweihander.character.sheet import Survivor
from rules.games.zweihander.character.terms import CORRUPTION

BANDAGE, STOP_BLEEDING, LAUDANUM, SALTS = "Bandage (First Aid)", "Stop Bleeding", "Laudanum", "Smelling Salts"
REMEDIES = {
    BANDAGE: "A Heal test, once a day: 1 step of Damage, or 2 on a critical",
    STOP_BLEEDING: "A Heal test, as often as there is time for",
    LAUDANUM: f"1 step of Damage, for 1 {CORRUPTION}",
    SALTS: f"1 step of Peril, for 1 {CORRUPTION}",
}


def offer_to_staunch(patient: Character[Survivor]) -> list[Offer]:
    """Whoever presses it makes the Heal test, so it stays for the next to try."""
    request = Treat(patient=patient.id, remedy=STOP_BLEEDING)
    return [Offer("Stop the bleeding", request, once=False)] if patient.sheet.bleeding and not patient.npc else []


def offer_bandage(patient: Character[Survivor]) -> Offer:
    return Offer("Bandage the wounds", Treat(patient=patient.id, remedy=BANDAGE))
