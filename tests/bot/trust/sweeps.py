"""Lines for every command that Discord lists, so that a new command is swept without being named here."""

from sqlalchemy import select

from bot.store.schema import characters
from bot.store.visit import Caller

TEXT, NUMBER = 3, 4  # Discord's kinds of option
NAMING = ("character", "target", "to", "against", "helper", "healer", "others", "foes", "name")
EXAMPLES = {"amount": "2", "skill": "awareness", "test": "awareness", "dice": "d6", "changes": "Armour 3"}
EXAMPLES |= {"action": "leave", "against": "5"}


def _example(option):
    if option.get("choices"):
        return option["choices"][0]["value"]
    return EXAMPLES.get(option["name"], "2") if option["type"] in (TEXT, NUMBER) else None


def lines(player, text, only=None):
    """Each command once for each of its text options, with `text` there and an example wherever one is required."""
    for command, spec in player.world.commands(player.name, player.place).items():
        options = spec.get("options") or []
        required = {option["name"]: _example(option) for option in options if option.get("required")}
        for option in options if None not in required.values() else ():
            if option["type"] == TEXT and not option.get("choices") and option["name"] in (only or [option["name"]]):
                given = {name: value for name, value in required.items() if name != option["name"]}
                given[option["name"]] = text
                yield option, f"/{command} " + " ".join(f'{name}:"{value}"' for name, value in given.items())


def bare_commands(player):
    commands = player.world.commands(player.name, player.place).items()
    return [f"/{name}" for name, spec in commands if not any(one.get("required") for one in spec.get("options") or [])]


async def rows_of(table, *names):
    query = select(characters).where(characters.c.name.in_(names)).order_by(characters.c.id)
    return await table.world.bot.store.run(Caller(), lambda visit: visit.rows(query))


def unhurried(table):
    """A sweep goes faster than the bot allows anyone, and a refusal for speed would prove nothing."""
    table.world.bot.pace.allows = lambda user, cost: True
