"""An engineer with both kits, £5,000 and 9 Hero Points."""

from rules.games.clockwork import GAME
from rules.games.clockwork.character.devices import Device
from rules.games.clockwork.devices.command import UseClockwork
from rules.games.clockwork.lists.equipment import gear_named
from rules.games.clockwork.lists.stock_devices import stock
from rules.requests.fights.fighting import StartFight
from rules.requests.fights.npcs import AddNpcs
from tests.rules.games.clockwork.adventurers import melvyn
from tests.scenes import GM, character, scene

SHILLING, PURSE = 48, 5000 * 960
SKILLS = {"Craft (Clockwork)": 70, "Art (Clockwork Design)": 60, "Drive": 50, "Dodge": 40}


def engineer(*models, skills=SKILLS, **fields):
    """Each model is built and wound."""
    kit = [gear_named("Clockwork Mechanics Kit"), gear_named("Technical Drawing Kit")]
    plans = {name: stock()[name].drawn() for name in models}
    devices = {name: Device(plan=plan, charge=plan.run_time) for name, plan in plans.items()}
    return melvyn(skills=skills, **{"coins": 9, "purse": PURSE, "kit": kit, "devices": devices} | fields)


def bench(*models, user=1, **fields):
    """Ann is the engineer; Bob, with Mechanisms 55, is another player's."""
    bob = character(melvyn(skills={"Mechanisms": 55, "Dodge": 40}), "Bob", 2)
    return scene(GAME, engineer(*models, **fields), bob, user=user)


def order(table, what, others="", character=None, **dice):
    table.dice.load(**dice)
    table.moment += 1
    return UseClockwork(what=what, others=others, character=character).play(table)


def ann(table):
    return table.cast[0].sheet


def bob(table):
    return table.cast[1].sheet


def device(table):
    return list(ann(table).devices.values())[-1]


def spent(table):
    """In shillings."""
    return (PURSE - ann(table).purse) / SHILLING


def as_gm(table, *requests):
    user, gm, table.user, table.gm = table.user, table.gm, GM, True
    for request in requests:
        request.play(table)
    table.user, table.gm = user, gm


def start_fight(table):
    as_gm(table, AddNpcs(kind="Thug 45"), StartFight(foes="Thug"))
