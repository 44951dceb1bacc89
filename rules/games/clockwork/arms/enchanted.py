"""Spells on weapons, as a fight meets them."""

from dataclasses import replace

from rules.contract.check import Term
from rules.games.clockwork.arms.weapons import Arm, Use
from rules.games.clockwork.character.enchantments import Edge, Enchantment
from rules.games.clockwork.character.running_spells import end_spell, use_up
from rules.games.clockwork.character.sheet import Adventurer
from rules.games.clockwork.lists.spell_effects import WeaponKind


def fits(kind: WeaponKind, arm: Arm) -> bool:
    """Whatever close weapon is not blunt has an edge or a point."""
    close, blunt = arm.use is Use.CLOSE and not arm.natural, arm.gun or arm.has("blunt")
    return {
        "any": True,
        "crafted": not arm.natural,
        "close": close,
        "blade": close and not blunt,
        "blunt": close and blunt,
        "natural": arm.natural,
        "missile": arm.use is not Use.CLOSE and not arm.natural,
    }[kind]


def _edges(sheet: Adventurer, arm: Arm) -> list[tuple[Enchantment, Edge]]:
    if not sheet.conditions:
        return []
    edges = ((spell, spell.edge) for spell in sheet.enchantments if spell.edge)
    return [
        (spell, edge) for spell, edge in edges if (arm.name == edge.weapon if edge.weapon else fits(edge.kind, arm))
    ]


def enchanted(sheet: Adventurer, arm: Arm) -> Arm:
    """With its extra damage and range."""
    if not (edges := _edges(sheet, arm)):
        return arm
    weapon = arm.weapon.model_copy()
    for _, edge in edges:
        weapon.damage += edge.damage
        weapon.two_handed_damage = weapon.two_handed_damage and weapon.two_handed_damage + edge.damage
        weapon.range = min(9999, weapon.range * (2 if edge.doubles == "range" else 1))
        weapon.traits = [*weapon.traits, edge.trait] if edge.trait else weapon.traits
    return replace(arm, weapon=weapon)


def hit_terms(sheet: Adventurer, arm: Arm, aim: int) -> list[Term]:
    bonuses = ((spell.name, edge.hit + aim * (edge.doubles == "aim")) for spell, edge in _edges(sheet, arm))
    return [Term(name, bonus) for name, bonus in bonuses if bonus]


def parry_terms(sheet: Adventurer, arm: Arm) -> list[Term]:
    return [Term(spell.name, edge.parry) for spell, edge in _edges(sheet, arm) if edge.parry]


def hamper_terms(sheet: Adventurer, arm: Arm) -> list[Term]:
    return [Term(spell.name, edge.hampers) for spell, edge in _edges(sheet, arm) if edge.hampers]


def piercing(sheet: Adventurer, arm: Arm) -> int:
    return max(0, sum(edge.pierces for _, edge in _edges(sheet, arm))) if sheet.conditions else 0


def further_missiles(sheet: Adventurer, arm: Arm) -> int:
    return sum(spell.magnitude for spell, edge in _edges(sheet, arm) if edge.multiplies)


def steady(sheet: Adventurer, arm: Arm, *, afresh: bool) -> bool:
    """A round of aiming. Returns whether a spell doubles it. One whose aim was broken is lost."""
    spell = next((spell for spell, edge in _edges(sheet, arm) if edge.doubles == "aim"), None)
    if spell and spell.aiming and afresh:
        end_spell(sheet, spell.name)
        return False
    if spell:
        spell.aiming = True
    return bool(spell)


def discharge(sheet: Adventurer, arm: Arm, *, aimed: bool) -> None:
    """A spell on a missile goes with the shot. One on the aim waits for a shot that was aimed."""
    for spell, edge in _edges(sheet, arm):
        if "once" in spell.gifts and (aimed or edge.doubles != "aim"):
            spell.uses = spell.uses if arm.gun and not arm.artillery else 1  # a potion treats several balls
            use_up(sheet, spell)
