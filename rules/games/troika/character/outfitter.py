"""Encumbrance, and the things that have numbers. The rules give no prices, so the GM names them."""

from collections.abc import Mapping
from functools import cache

from rules.contract.game import Scene
from rules.contract.outfitter import Outfitter, Ware
from rules.core.report import Track
from rules.core.sheet import Item
from rules.games.troika.character.equipment import PROVISION, Gear, arms, gear, named_gear, weapons
from rules.games.troika.character.sheet import SLOTS, Wanderer
from rules.games.zine.backgrounds import Possession

_SUNDRIES = (PROVISION, "Arrow", "Bolt", "Powder and shot", "Lantern and oil", "Rucksack", "Horse", "Plasmic core")


@cache
def _wares() -> dict[str, Ware]:
    things = [Possession(name=word.capitalize(), weapon=word) for word, one in weapons().items() if not one.natural]
    things += [Possession(name=word.capitalize(), armour=word) for word in arms().armour]
    things += [Possession(name=name) for name in _SUNDRIES]
    return {
        thing.name: Ware(
            gear(thing).model_copy(update={"worn": False}),
            aliases=(thing.name.replace("armour", "armor"),) if "armour" in thing.name else (),
        )
        for thing in things
    }


def slots_track(sheet: Wanderer) -> Track:
    effect = (", -4 to rolls" if sheet.load > SLOTS else "") + (" and unable to defend" if sheet.crushed else "")
    return Track("Slots", f"{sheet.load}/{SLOTS}{effect}")


class TroikaOutfitter(Outfitter[Wanderer]):
    item = Gear

    def wares(self) -> Mapping[str, Ware]:
        return _wares()

    def named(self, name: str, like: Item | None = None) -> Gear:
        return named_gear(name, like if isinstance(like, Gear) else None)

    def numbers(self, item: Item) -> str:
        return f"damage {item.weapon}" if isinstance(item, Gear) and item.weapon else ""

    def burden(self, scene: Scene[Wanderer], sheet: Wanderer) -> list[Track]:
        return [slots_track(sheet)]
