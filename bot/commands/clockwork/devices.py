"""Clockwork devices."""

from discord import app_commands

from bot.commands.options import WHO, Line, Name, options
from bot.errands import suggestions
from bot.errands.scenes import scene_for
from bot.play import Interaction, play
from bot.store.visit import Visit
from rules.clockwork.devices.clockwork import UseClockwork
from rules.clockwork.devices.stock import stock
from rules.clockwork.devices.verbs import VERBS
from rules.clockwork.sheet import Adventurer
from rules.names import nearest, readings
from rules.report import Option


def orders(visit: Visit, typed: str, filled: suggestions.Filled) -> list[Option]:
    """First a verb, then a device. Enter takes the top suggestion, so none drops a typed word."""
    owner = scene_for(visit).own_if_any(filled.get("character"))
    held = list(owner.sheet.devices) if owner and isinstance(owner.sheet, Adventurer) else []
    verb, _, rest = typed.strip().partition(" ")
    if (verb := verb.lower()) not in VERBS:
        known = dict.fromkeys(held, "show it") | {name: one.about for name, one in VERBS.items()}
        return suggestions.as_typed_or(typed, suggestions.among(typed, known))
    names = list(dict.fromkeys([*held, *(stock() if VERBS[verb].stock else ())]))
    found = [Option(f"{verb} {name}") for name in nearest(rest, names, 24)]
    return found if verb != "design" and len(readings(rest, names)) == 1 else [Option(typed.strip()), *found]


@app_commands.command()
@options(
    what=("design Flying Pulpit, size 12, complexity 3; buy mule; wind; drive fast; repair. Or leave it empty", orders),
    others=("Who else is in it: helpers, passengers or targets, with commas between", suggestions.companions),
    character=(WHO, suggestions.characters),
)
async def clockwork(
    interaction: Interaction, what: Line = "", others: Line = "", character: Name | None = None
) -> None:
    """Clockwork & Chivalry: design, build, wind, drive and repair devices."""
    await play(interaction, UseClockwork(what=what, others=others, character=character))
