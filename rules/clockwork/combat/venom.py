"""Chapter 12's venoms, as an attack delivers them."""

from rules.clockwork.combat.body import Person, Table
from rules.clockwork.combat.damage import add_tracks
from rules.clockwork.hazards.deeds import Deed, carry_out
from rules.clockwork.hazards.records import MOST_AILMENTS
from rules.clockwork.hazards.trial import Trial
from rules.moves.everyone import public_tracks
from rules.report import Report


def envenom(scene: Table, person: Person, venom: str, report: Report) -> None:
    if person.sheet.dead:
        return
    if len(person.sheet.ailments) >= MOST_AILMENTS:  # a refusal would leave the blow with no answer
        report.lines.append(f"{person.name}'s sheet has no room for more {venom}.")
        return
    part = carry_out(Trial(scene, person), Deed(kind="affliction", name=venom, character=person.id))
    report.lines += part.lines
    report.offers += part.offers
    add_tracks(report, person, public_tracks(scene, person, part.tracks))
