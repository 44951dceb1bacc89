"""What `/character set` can change on a Rogue."""

from rules.fields import Field, attribute, gauge, number, prose, stated, whole
from rules.kriegsmesser.equipment import MOST_ARMOUR
from rules.kriegsmesser.sheet import LOST, UNTAINTED, Rogue
from rules.kriegsmesser.skills import HIGHEST_RANK
from rules.kriegsmesser.toughness import revive
from rules.names import match
from rules.refusal import Refusal
from rules.sheet import MOST_COINS, MOST_SKILLS
from rules.text import code
from rules.zine.backgrounds import SYNONYMS

MOST_SILVER_TYPED = 999_999_999
FIELD_ALIASES = SYNONYMS | {
    "HP": "Toughness",
    "Hit Points": "Toughness",
    "Armor": "Armour",
    "Coins": "Luck",
    "Money": "Silver",
    "Career": "Background",
    "Features": "Feature",
}


def _is_none(typed: str) -> bool:
    return typed.strip().casefold() == "none"


def skill_field(sheet: Rogue, skill: str) -> Field:
    """At 0 a skill stays on the sheet, where it can be marked; `none` takes it off."""

    def put(typed: str) -> None:
        if _is_none(typed):
            sheet.skills.pop(skill, None)
            sheet.marks = [mark for mark in sheet.marks if mark != skill]
        elif skill not in sheet.skills and len(sheet.skills) == MOST_SKILLS:
            raise Refusal(f"does not fit: a sheet holds at most {MOST_SKILLS} skills.")
        else:
            sheet.skills[skill] = whole(typed, 0, HIGHEST_RANK)

    return Field(lambda: sheet.skills.get(skill, 0), put)


def _armour(sheet: Rogue) -> Field:
    field = stated(sheet, "Armour", lambda: sheet.armour, 0, MOST_ARMOUR)
    return Field(field.get, lambda typed: field.put("0" if _is_none(typed) else typed))


def _status(sheet: Rogue) -> Field:
    def put(typed: str) -> None:
        status = match(typed, ["alive", "dead"])
        if status is None:
            raise Refusal("is alive or dead.")
        if status == "alive":
            revive(sheet)
        else:
            sheet.dead = True

    return Field(lambda: "dead" if sheet.dead else "alive", put, words=True)


def _injuries(sheet: Rogue) -> Field:
    def put(typed: str) -> None:
        word, _, rest = typed.strip().partition(" ")
        by_name = {injury.name: injury for injury in sheet.injuries}
        if _is_none(typed):
            sheet.injuries = []
        elif word.casefold() == "without" and (mended := match(rest, by_name)):
            sheet.injuries.remove(by_name[mended])
        else:
            raise Refusal(f"takes {code('none')}, or names one on the sheet to strike off: {code('without ankle')}.")

    return Field(lambda: ", ".join(injury.name for injury in sheet.injuries) or "none", put, words=True)


def rogue_fields(sheet: Rogue) -> dict[str, Field]:
    return {
        # An alias must find its field, so the skills that have synonyms are here even at no rank.
        **{skill: skill_field(sheet, skill) for skill in (*sheet.skills, *SYNONYMS.values())},
        "Luck": attribute(sheet, "coins", 0, MOST_COINS),
        "Toughness": gauge(sheet, "Toughness", lambda: sheet.most_toughness, "damage"),
        "Armour": _armour(sheet),
        "Corruption": number(lambda: sheet.corruption, lambda score: setattr(sheet, "taint", score), UNTAINTED, LOST),
        "Silver": attribute(sheet, "purse", 0, MOST_SILVER_TYPED),
        "Injuries": _injuries(sheet),
        "Status": _status(sheet),
        "Background": prose(sheet, "background"),
        "Feature": prose(sheet, "feature"),
        "Pronouns": prose(sheet, "pronouns"),
    }
