"""A Wanderer's sheet as it is read."""

from collections.abc import Mapping
from typing import ClassVar

from rules.contract.fields import Field
from rules.contract.game import Sheets
from rules.core.refusal import Refusal
from rules.core.report import Section, Track
from rules.core.text import bold, code
from rules.games.troika.character.equipment import ROW_EXAMPLE
from rules.games.troika.character.outfitter import slots_track
from rules.games.troika.character.sheet import Wanderer
from rules.games.troika.character.wielding import in_hand, shielded
from rules.games.troika.fields import FIELD_ALIASES, wanderer_fields
from rules.games.troika.harm import stamina_track
from rules.games.troika.magic.spells import spells_of
from rules.games.zine.fields import new_skill

ARMOUR_CLASSES = ("none", "light", "modest", "heavy")


def _overview(sheet: Wanderer, *, name_weapon: bool) -> list[Section]:
    origin, arm = sheet.origin, in_hand(sheet)
    ranked = sorted(sheet.skills, key=sheet.total, reverse=True)
    scores = [str(Track("Skill", sheet.skill)), str(Track("Initiative", sheet.initiative))]
    scores += [str(Track("Starting Luck", sheet.starting_luck))] if sheet.starting_luck != sheet.coins else []
    overview = {
        "Scores": scores,
        "Advanced skills (and totals)": [
            ", ".join(f"{name} {sheet.skills[name]} ({bold(sheet.total(name))})" for name in ranked)
        ],
        "Spells (and their Stamina)": [
            ", ".join(f"{one.name} ({one.cost or '?'})" for one in spells_of(sheet).values()),
        ],
        "Marked for advancement": [", ".join(sheet.marks)],
        "In a fight": [
            *([f"{arm.name}: damage {arm.weapon}"] if name_weapon else []),
            str(Track("Armour", sheet.armour))
            + (f" ({ARMOUR_CLASSES[sheet.armour]})" if sheet.armour < len(ARMOUR_CLASSES) else "")
            + (", and a shield" if shielded(sheet, arm) else ""),
        ],
        "Special": [origin.special] if origin else [],
    }
    return [Section(title, lines) for title, lines in overview.items() if any(lines)]


class TroikaSheets(Sheets[Wanderer]):
    model = Wanderer
    example: ClassVar[str] = "Skill 5, Awareness 2, Luck 9"
    aliases: ClassVar[Mapping[str, str]] = FIELD_ALIASES

    def describe(self, sheet: Wanderer) -> str:
        return sheet.byline

    def tracks(self, sheet: Wanderer) -> list[Track]:
        luck = [Track("Luck", sheet.coins)] if sheet.coins or sheet.starting_luck else []  # enemies have none
        tracks = [stamina_track(sheet), *luck, slots_track(sheet)]
        return tracks + (
            [] if sheet.stamina and not sheet.dead else [Track("Status", "Dead" if sheet.dead else "Dying")]
        )

    def pages(self, sheet: Wanderer) -> dict[str, list[Section]]:
        return {
            "Overview": _overview(sheet, name_weapon=True),
            "Story": [Section("Background", [sheet.origin.blurb])] if sheet.origin else [],
        }

    def block(self, sheet: Wanderer) -> list[Section]:
        return _overview(sheet, name_weapon=not any(item.weapon for item in sheet.kit))

    def fields(self, sheet: Wanderer) -> dict[str, Field]:
        return wanderer_fields(sheet)

    def new_field(self, sheet: Wanderer, label: str) -> tuple[str, Field] | None:
        if not label:  # a run of bare numbers
            raise Refusal(f"A value is one number. Give a damage row like {code(f'Weapon {ROW_EXAMPLE}')}.")
        return new_skill(sheet, label)

    def refresh(self, sheet: Wanderer) -> None:
        sheet.damage, sheet.dead, sheet.coins, sheet.meals, sheet.conditions = 0, False, sheet.starting_luck, 0, []
