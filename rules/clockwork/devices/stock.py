"""The devices that the book has already designed."""

from functools import cache
from typing import Literal

from rules.clockwork.devices.plans import Plan
from rules.data import Entry, load


class Arms(Entry):
    name: str
    damage: str
    kind: str = "Blow"
    skill: str = ""
    dodge: bool = False
    rams: bool = False  # ramming damage is added
    takes: int = 0
    spends: bool = False  # the device goes with it


class Traits(Entry):
    """What a plan's numbers do not say."""

    note: str = ""
    procedure: Literal["", "timer", "grenadier", "trolley", "horse", "halberd", "pomander"] = ""
    arms: Arms | None = None
    ram: str = ""
    fast_run: int = 0
    cranked: int = 0
    pedals: int = 0


class Model(Traits):
    name: str
    plan: Plan

    def drawn(self) -> Plan:
        return self.plan.model_copy(update={"model": self.name})


@cache
def stock() -> dict[str, Model]:
    return {model.name: model for model in load("rules.clockwork", "devices", list[Model], "devices")}


def traits(plan: Plan) -> Traits:
    return stock().get(plan.model) or Traits()


def arms_of(plan: Plan) -> Arms | None:
    if weapon := plan.mounted:
        kind = "Gunshot" if weapon.skill in ("Gun Combat", "Artillery") else "Blow"
        return Arms(name=plan.weapon, damage=weapon.damage, kind=kind, skill=weapon.skill)
    return traits(plan).arms
