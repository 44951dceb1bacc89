"""A Rogue's sheet as it is read."""

from collections.abc import Mapping
from typing import ClassVar

from rules.contract.fields import Field
from rules.contract.game import Sheets
from rules.core.report import Section, Track
from rules.core.text import bold
from rules.games.kriegsmesser.character.equipment import ARMOUR_CLASSES
from rules.games.kriegsmesser.character.sheet import LOST, LUCK, MUTATING, Rogue
from rules.games.kriegsmesser.combat.weapons import carried
from rules.games.kriegsmesser.corruption import corruption_track
from rules.games.kriegsmesser.fields import FIELD_ALIASES, rogue_fields
from rules.games.kriegsmesser.harm import dying, toughness_track
from rules.games.kriegsmesser.injuries.course import burden
from rules.games.zine.fields import new_skill


def _status(sheet: Rogue) -> str:
    if sheet.dead:
        return "Dead"
    states = {
        "Dying": dying(sheet),
        "At death's door": not sheet.toughness,
        "Mutating": sheet.corruption == MUTATING,
        "Lost to Chaos": sheet.corruption == LOST,
    }
    return ", ".join(state for state, holds in states.items() if holds)


def _sections(parts: Mapping[str, list[str]]) -> list[Section]:
    return [Section(title, lines) for title, lines in parts.items() if any(lines)]


def _overview(sheet: Rogue, *, name_weapons: bool) -> list[Section]:
    ranked = sorted(sheet.skills.items(), key=lambda skill: -skill[1])
    weapons = [", ".join(carried(sheet)) or "Unarmed"] if name_weapons else []
    overview = {
        "Skills": [", ".join(f"{name} {bold(rank)}" for name, rank in ranked) or "None"],
        "Marked for advancement": [", ".join(sheet.marks)],
        "In a fight": [*weapons, f"{Track('Armour', sheet.armour)} ({ARMOUR_CLASSES[sheet.armour]})"],
        "Special": [sheet.origin.special] if sheet.origin else [],
    }
    return _sections(overview)


class KriegsmesserSheets(Sheets[Rogue]):
    model = Rogue
    example: ClassVar[str] = "Notice 3, Luck 4, Armour 1"
    aliases: ClassVar[Mapping[str, str]] = FIELD_ALIASES

    def describe(self, sheet: Rogue) -> str:
        return sheet.byline

    def tracks(self, sheet: Rogue) -> list[Track]:
        tracks = [toughness_track(sheet), Track("Luck", sheet.coins)]
        if sheet.taint:
            tracks.append(corruption_track(sheet))
        # One that wants care is listed among the conditions, with its outlook.
        if settled := [injury.name for injury in sheet.injuries if sheet.dead or not injury.wants_care]:
            tracks.append(Track("Injuries", ", ".join(settled)))
        if status := _status(sheet):
            tracks.append(Track("Status", status))
        return tracks

    def pages(self, sheet: Rogue) -> dict[str, list[Section]]:
        origin = sheet.origin
        story = {
            "Background": [origin.blurb] if origin else [],
            "Known by": [sheet.feature],
            "Injuries": [
                f"{bold(injury.name)}. {injury.row.effect} {burden(injury)}".strip() for injury in sheet.injuries
            ],
        }
        return {"Overview": _overview(sheet, name_weapons=True), "Story": _sections(story)}

    def block(self, sheet: Rogue) -> list[Section]:
        return _overview(sheet, name_weapons=not any(item.weapon for item in sheet.kit))

    def fields(self, sheet: Rogue) -> dict[str, Field]:
        return rogue_fields(sheet)

    def new_field(self, sheet: Rogue, label: str) -> tuple[str, Field] | None:
        return new_skill(sheet, label)

    def refresh(self, sheet: Rogue) -> None:
        sheet.damage, sheet.injuries, sheet.dead, sheet.taint, sheet.coins = 0, [], False, None, LUCK
        sheet.conditions = []
