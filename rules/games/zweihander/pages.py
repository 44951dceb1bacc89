"""A character's sheet as it is read."""

from collections.abc import Iterable, Mapping, Sequence
from typing import ClassVar

from rules.contract.fields import Field
from rules.contract.game import Sheets
from rules.core.report import Section, Track
from rules.core.text import bold, counted, term
from rules.games.zweihander.character.sheet import Survivor
from rules.games.zweihander.character.skills import BONUSES, RANK_NAMES, SKILLS, SKILLS_UNDER, SPECIAL
from rules.games.zweihander.character.terms import CHAOS_RANKS, CORRUPTION, FATE, ORDER_RANKS, show_drawback
from rules.games.zweihander.character.tracks import damage_track, peril_track, show_threshold
from rules.games.zweihander.character.weapons import defences
from rules.games.zweihander.fields import FIELD_ALIASES, survivor_fields


def _values(values: Mapping[str, object]) -> str:
    return ", ".join(f"{label} {bold(value)}" for label, value in values.items())


def _if_any(title: str, items: Iterable[object]) -> list[Section]:
    return [Section(title, lines)] if (lines := [str(item) for item in items if item]) else []


def attribute_lines(sheet: Survivor) -> list[str]:
    return [f"{name} {bold(sheet.attributes[name])} ({short} {sheet.bonus(name)})" for name, short in BONUSES.items()]


def _base(sheet: Survivor, skill: str) -> str:
    return f"{sheet.base(skill)}%"


def _skill(sheet: Survivor, skill: str) -> str:
    ranks = sheet.ranks.get(skill, 0)
    remark = f" ({counted(ranks, 'rank')})" if ranks else " (flips)" if skill in SPECIAL else ""
    return f"{skill} {bold(_base(sheet, skill))}{remark}"


def _overview(sheet: Survivor) -> list[Section]:
    secondary: tuple[Mapping[str, object], ...] = (  # each is a line on a phone
        {"Damage Threshold": show_threshold(sheet.damage_threshold)},
        {"Peril Threshold": show_threshold(sheet.peril_threshold)},
        {"Armour": sheet.armour, "Initiative": sheet.initiative, "Movement": sheet.movement},
        {name: f"{chance}%" for name, chance in defences(sheet).items()},
    )
    trained = {skill: _base(sheet, skill) for skill in SKILLS if sheet.ranks.get(skill)}
    return [
        Section("Attributes", attribute_lines(sheet)),
        Section("Secondary attributes", list(map(_values, secondary))),
        *_if_any("Trained skills", [_values(trained)]),
    ]


def _career(sheet: Survivor) -> list[Section]:
    advances = {short: f"+{sheet.advances[name]}" for name, short in BONUSES.items() if sheet.advances.get(name)}
    upbringing = f"Upbringing favours {sheet.upbringing}" if sheet.upbringing else ""
    ranks = {ORDER_RANKS: sheet.order_ranks, CHAOS_RANKS: sheet.chaos_ranks}
    return [
        *_if_any(
            f"{sheet.tier} tier",
            [", then ".join(sheet.professions), Track("Reward Points", sheet.reward_points), upbringing],
        ),
        *_if_any("Bonus advances", [_values(advances)]),
        *_if_any("Talents", sheet.talents),
        *_if_any("Traits", sheet.traits),
        *_if_any(term("Drawbacks"), map(show_drawback, sheet.drawbacks)),
        *_if_any(term("Disorders"), sheet.disorders),
        *_if_any("Alignment", [sheet.alignment, _values(ranks)]),
    ]


class ZweihanderSheets(Sheets[Survivor]):
    model = Survivor
    example: ClassVar[str] = "Perception 45, Awareness 2, Armour 1"
    aliases: ClassVar[Mapping[str, str]] = FIELD_ALIASES
    named_numbers: ClassVar[Sequence[str]] = RANK_NAMES

    def describe(self, sheet: Survivor) -> str:
        profession = sheet.professions[-1] if sheet.professions else sheet.archetype
        archetype = "" if profession == sheet.archetype else sheet.archetype
        tier = f"{sheet.tier} tier" if sheet.professions else ""
        parts = (f"{sheet.ancestry} {profession}".strip(), archetype, sheet.social_class, tier)
        return ", ".join(filter(None, parts))

    def tracks(self, sheet: Survivor) -> list[Track]:
        tracks = [damage_track(sheet), peril_track(sheet)]
        counts = (Track(FATE, sheet.fate), Track(CORRUPTION, sheet.corruption))
        tracks += [track for track in counts if track.value or sheet.professions]  # a plain foe has no profession
        if sheet.injuries:
            shown = (f"{hurt} for {counted(hurt.days, 'day')}" if hurt.days else str(hurt) for hurt in sheet.injuries)
            tracks.append(Track("Injuries", ", ".join(shown)))
        return tracks

    def pages(self, sheet: Survivor) -> dict[str, list[Section]]:
        skills = [
            Section(name, [", ".join(_skill(sheet, skill) for skill in under)]) for name, under in SKILLS_UNDER.items()
        ]
        return {
            "Overview": _overview(sheet),
            "Skills": [*skills, *_if_any("Focuses", sheet.focuses)],
            "Career": _career(sheet),
        }

    def block(self, sheet: Survivor) -> list[Section]:
        attributes, *others = _overview(sheet)
        traits = ", ".join(map(str, (*sheet.talents, *sheet.traits)))
        return [Section(attributes.title, [", ".join(attributes.lines)]), *others, *_if_any("Traits", [traits])]

    def fields(self, sheet: Survivor) -> dict[str, Field]:
        return survivor_fields(sheet)

    def refresh(self, sheet: Survivor) -> None:
        sheet.damage, sheet.peril, sheet.injuries, sheet.bleeding = 0, 0, [], 0
