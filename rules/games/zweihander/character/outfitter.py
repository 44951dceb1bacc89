"""Armour, plain weapons and Encumbrance. Our sources give no prices, so players take those from their book."""

from collections.abc import Mapping
from functools import cache

from rules.contract.game import Scene
from rules.contract.outfitter import Outfitter, Ware
from rules.core.data import load
from rules.core.report import Track
from rules.core.sheet import Item
from rules.games.zweihander.character.equipment import Damage, Gear, supply_named
from rules.games.zweihander.character.sheet import Survivor


@cache
def _patterns() -> dict[str, Gear]:
    return {item.name: item for item in load("rules.games.zweihander", "armoury", list[Gear], "items")}


def from_armoury(name: str) -> Gear:
    return _patterns()[name].model_copy(deep=True)


@cache
def _armoury() -> dict[str, Ware]:
    aliases = load("rules.games.zweihander", "armoury", dict[str, tuple[str, ...]], "aliases")
    return {name: Ware(item, aliases=aliases.get(name, ())) for name, item in _patterns().items()}


class ZweihanderOutfitter(Outfitter[Survivor]):
    item = Gear

    def wares(self) -> Mapping[str, Ware]:
        return _armoury()

    def named(self, name: str, like: Item | None = None) -> Gear:
        pattern = like if isinstance(like, Gear) else Gear(name=name)
        return pattern.model_copy(update={"name": name, "supply": pattern.supply or supply_named(name)})

    def numbers(self, item: Item) -> str:
        if not (isinstance(item, Gear) and (weapon := item.weapon)):
            return ""
        damage = str(weapon.stated or Damage(attribute=weapon.attribute))
        loading = [f"load {weapon.load} AP"] if weapon.load else []
        return ", ".join([weapon.skill, damage, *weapon.qualities, *loading])

    def burden(self, scene: Scene[Survivor], sheet: Survivor) -> list[Track]:
        over = f": -{sheet.overage} Initiative and Movement" if sheet.overage else ""
        return [Track("Encumbrance", f"{sheet.encumbrance}/{sheet.encumbrance_limit}{over}")]
