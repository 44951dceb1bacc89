"""Troika!: kit has in fields what its name used to say, and blows wait in the one queue."""

from migrations.formats.v2.kriegsmesser import plain_word, queued
from migrations.formats.v2.parts import Json, Step, renamed, squashed

# 0.1.0's rows with their traits, and the other words for each.
_ROWS = {
    "Sword": ([4, 6, 6, 6, 6, 8, 10], ""),
    "Axe": ([2, 2, 6, 6, 8, 10, 12], ""),
    "Knife": ([2, 2, 2, 2, 4, 8, 10], ""),
    "Staff": ([2, 4, 4, 4, 4, 6, 8], ""),
    "Hammer": ([1, 2, 4, 6, 8, 10, 12], "pierces"),
    "Spear": ([4, 4, 6, 6, 8, 8, 10], ""),
    "Longsword": ([4, 6, 8, 8, 10, 12, 14], ""),
    "Mace": ([2, 4, 4, 6, 6, 8, 10], "pierces"),
    "Polearm": ([2, 4, 4, 8, 12, 14, 18], "two_handed pierces"),
    "Maul": ([1, 2, 3, 6, 12, 13, 14], "two_handed pierces"),
    "Greatsword": ([2, 4, 8, 10, 12, 14, 18], "two_handed"),
    "Club": ([1, 1, 2, 3, 6, 8, 10], ""),
    "Unarmed": ([1, 1, 1, 2, 2, 3, 4], "natural"),
    "Shield": ([2, 2, 2, 4, 4, 6, 8], ""),
    "Fusil": ([2, 4, 4, 6, 12, 18, 24], "ranged two_handed pierces"),
    "Bow": ([2, 4, 6, 8, 8, 10, 12], "ranged two_handed"),
    "Crossbow": ([4, 4, 6, 8, 8, 8, 10], "ranged two_handed"),
    "Pistolet": ([2, 2, 4, 4, 6, 12, 16], "ranged pierces"),
}
_OTHER_WORDS = {
    "Club": "cudgel",
    "Fusil": "arquebus blunderbuss musket",
    "Greatsword": "zweihander",
    "Hammer": "pickaxe warhammer",
    "Knife": "dagger sickle stake",
    "Longsword": "kriegsmesser",
    "Maul": "sledgehammer",
    "Pistolet": "pistol",
    "Polearm": "halberd pike",
    "Shield": "buckler",
    "Spear": "pitchfork",
    "Sword": "rapier",
    "Unarmed": "fists",
}
_TRAITS = ("ranged", "two_handed", "pierces", "natural")
_WEAPONS = {
    word: {"kind": kind, "row": row} | {trait: trait in traits for trait in _TRAITS}
    for kind, (row, traits) in _ROWS.items()
    for word in (kind.lower(), *_OTHER_WORDS.get(kind, "").split())
}


def _armed(holder: Json) -> Json:
    """An item or a blow."""
    word = plain_word(holder["name"])[:80]
    weapon = holder.get("weapon") or _WEAPONS.get(word)
    return holder | {"weapon": weapon and weapon | {"known_as": [word]}}


def _item(item: Json) -> Json:
    provision = plain_word(item["name"]) in ("provision", "provisions")
    return _armed(item) | {"provision": provision, "core": "plasmiccore" in squashed(item["name"])}


def sheet(value: Json) -> Json:
    return value | {"kit": list(map(_item, value["kit"]))} if "kit" in value else value


def fight(value: Json) -> Json:
    return queued(value, lambda blow: _armed(blow) | {"tag": "TroikaBlow"})


TAGS: dict[str, Step] = {
    "BreakTheTie": renamed("TroikaBreakTie"),
    "DealTheBlow": renamed("TroikaRollDamage"),
}
