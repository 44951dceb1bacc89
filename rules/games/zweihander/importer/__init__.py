"""Reads an actor exported from the Zweihänder system for Foundry VTT, versions 0.3 to 5.8."""

import json
import re
from collections.abc import Mapping, Sequence
from typing import ClassVar

from pydantic import ValidationError

from rules.contract.game import Imported, Importer
from rules.core.refusal import Refusal
from rules.core.text import clip, counted, listed, quoted, term
from rules.games.zweihander.character.equipment import PLAYED_QUALITIES
from rules.games.zweihander.character.sheet import MOST_ATTRIBUTE, MOST_LISTED, Focus, Survivor
from rules.games.zweihander.character.skills import ATTRIBUTES, SKILLS
from rules.games.zweihander.character.terms import CORRUPTION, FATE
from rules.games.zweihander.importer import advances, condition, kit, story
from rules.games.zweihander.importer.actor import Actor, attribute_named, name_of, type_of
from rules.games.zweihander.importer.node import Node

__all__ = ["FoundryActors"]

_TYPES = ("character", "npc", "creature")
_READ_ITEMS = (
    *("ancestry", "profession", "skill", "talent", "trait", "drawback", "uniqueadvance"),
    *("weapon", "armor", "trapping", "injury", "disorder"),
)
_STEPS = (
    advances.read_ancestry,
    advances.read_professions,
    advances.read_bonuses,
    advances.read_ranks,
    advances.read_focuses,
    advances.read_reward_points,
    kit.read_purse,
    kit.read_kit,
    condition.read_tracks,
    condition.read_alignment,
    condition.read_disorders,
    condition.read_overrides,
    story.read_story,
)
_MOST_LEFT = 20


class FoundryActors(Importer[Survivor]):
    takes: ClassVar[str] = "an actor exported from Foundry VTT"

    def read(self, text: str) -> Imported[Survivor] | None:
        top = _parse(text)
        if not _is_actor(top):
            return None
        if type_of(Node(top)) not in _TYPES:
            raise Node(top).at("type").refusal(listed(_TYPES))
        try:
            return _imported(Actor(Node(top)))
        except ValidationError as error:
            fault = error.errors()[0]
            place = clip(" ".join(part for part in fault["loc"] if isinstance(part, str)), 80)
            raise Refusal(f"That actor does not fit on a sheet, at {place}: {fault['msg'].lower()}.") from None

    def untranslated(self, sheet: Survivor) -> Sequence[str]:
        return list(sheet.untranslated)

    def translate(self, sheet: Survivor, names: Mapping[str, str]) -> None:
        for name in [name for name in sheet.untranslated if name in names]:
            kept, skill = sheet.untranslated.pop(name), names[name]
            if skill not in SKILLS:
                continue
            sheet.ranks |= {skill: max(kept.ranks, sheet.ranks.get(skill, 0))} if kept.ranks else {}
            sheet.focuses = [*sheet.focuses, *(Focus(skill=skill, name=one) for one in kept.focuses)][:MOST_LISTED]
            for item in sheet.kit:
                if weapon := kept.weapons.get(item.name):
                    item.weapon = weapon.model_copy(update={"skill": skill})


def _parse(text: str) -> object:
    opening = re.match(r'[\s\ufeff`]*(?:json\s*)?(?=\{\s*["“])', text)  # perhaps in a code block
    if not opening:
        if '"primaryAttributes"' in text:
            raise Refusal("Something comes before that actor's JSON. Send one actor alone, from its first {.")
        return None
    try:
        return json.loads("\n" * opening[0].count("\n") + text[opening.end() :].rstrip().rstrip("`"))
    except json.JSONDecodeError as error:
        cause = f"is broken at line {error.lineno}, column {error.colno}"
    except ValueError:
        cause = "has a number that is too long"
    except RecursionError:
        cause = "is nested too deeply"
    raise Refusal(f"That JSON {cause}. Export it again, and attach the file as it is.")


def _is_actor(top: object) -> bool:
    root = top.get("system", top.get("data")) if isinstance(top, dict) else None
    stats = root.get("stats") if isinstance(root, dict) else None
    return isinstance(stats, dict) and "primaryAttributes" in stats


def _score(actor: Actor, attribute: Node) -> int:
    """A mindless creature has 0, or a cleared box."""
    cleared = not actor.is_character and isinstance(attribute.raw, dict) and "value" in attribute.raw
    if cleared and attribute.at("value").raw in (None, ""):
        actor.left.append(f"{attribute.place.rpartition('.')[2].title()} is empty, and so is 0")
    return attribute.at("value").number(1 if actor.is_character else 0, MOST_ATTRIBUTE, 0 if cleared else None)


def _imported(actor: Actor) -> Imported[Survivor]:
    scores = actor.root.at("stats.primaryAttributes")
    sheet = Survivor(attributes={name: _score(actor, scores.at(name.lower())) for name in ATTRIBUTES})
    _warn_of_effects(actor)
    for step in _STEPS:
        step(actor, sheet)
    _read_background(actor, sheet)
    _name_the_unplayed(actor, sheet)
    _name_the_rest(actor)
    left = list(dict.fromkeys(actor.left))
    if more := left[_MOST_LEFT:]:
        left[_MOST_LEFT:] = [counted(len(more), "more thing")]
    return Imported(actor.top.at("name").text(), Survivor.model_validate(sheet.model_dump()), _read(sheet), left)


def _warn_of_effects(actor: Actor) -> None:
    holders = (actor.top, *(item for items in actor.items.values() for item in items))
    effects = [effect for holder in holders for effect in holder.at("effects").each()]
    if names := [effect.at("name", "label").text() for effect in effects if not effect.at("disabled").flag()]:
        actor.left.append(
            f"{counted(len(names), 'active effect')}, {quoted(', '.join(names))}: "
            "these are not applied, so Foundry may show other numbers"
        )


def _read_background(actor: Actor, sheet: Survivor) -> None:
    sheet.social_class = actor.root.at("details.socialClass", "socialClass").text().title()
    upbringing = actor.root.at("details.upbringing", "upbringing").text()
    sheet.upbringing = next(filter(None, map(attribute_named, upbringing.split())), None)
    if upbringing and not sheet.upbringing:
        actor.left.append(f"The upbringing {quoted(upbringing)}, which names no attribute")


def _name_the_unplayed(actor: Actor, sheet: Survivor) -> None:
    """Foundry does not play these either, but a GM should not think that Hazard does."""
    held = {quality for item in sheet.kit if item.weapon for quality in item.weapon.qualities}
    if names := sorted(held - PLAYED_QUALITIES - {"Protective"}):
        actor.left.append(f"The effects of these qualities, which are only named: {clip(', '.join(names), 200)}")
    if sheet.traits and not actor.is_character:
        actor.left.append(f"The effects of {counted(len(sheet.traits), 'trait')}")


def _name_the_rest(actor: Actor) -> None:
    for kind, items in actor.items.items():
        if kind not in _READ_ITEMS:
            names = quoted(", ".join(map(name_of, items)))
            actor.left.append(f"{counted(len(items), 'item')} of the type {quoted(kind)}: {names}")
    actor.left.append("Any languages and portrait, and the descriptions of items")


def _read(sheet: Survivor) -> list[str]:
    counts = (
        (len(ATTRIBUTES), "attribute", ""),
        (len(sheet.professions), "profession", ""),
        (sum(sheet.ranks.values()), "skill rank", ""),
        (sum(sheet.advances.values()), "bonus advance", ""),
        (len(sheet.focuses), "focus", "focuses"),
        (len(sheet.talents), "talent", ""),
        (len(sheet.traits), "trait", ""),
        (len(sheet.drawbacks), term("drawback"), term("drawbacks")),
        (len(sheet.disorders), term("disorder"), term("disorders")),
        (len(sheet.injuries), "injury", "injuries"),
        (len(sheet.kit), "item", ""),
    )
    found = {
        "Ancestry": sheet.ancestry,
        "Damage": sheet.damage,
        "Peril": sheet.peril,
        FATE: sheet.fate,
        CORRUPTION: sheet.corruption,
        "Money": sheet.purse,
    }
    return [counted(*count) for count in counts if count[0]] + [label for label, value in found.items() if value]


IMPORTER = FoundryActors()
