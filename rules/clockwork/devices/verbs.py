"""What can be typed after /clockwork."""

from collections.abc import Callable
from typing import NamedTuple

from rules.clockwork.devices import building, damage, designing, driving, owning, repairing, weapons, winding
from rules.clockwork.devices.drafting import EXAMPLE
from rules.clockwork.devices.job import Job
from rules.clockwork.devices.words import INVENTION, NUMBERS, TEST, WORK


class Verb(NamedTuple):
    act: Callable[[Job], None]
    about: str
    example: str
    terms: tuple[str, ...] = ()
    company: bool = False  # whether others can take part
    stock: bool = False  # whether it takes a device from the book


_BENCH = ("pace", "workshop", "kit", *TEST)
_DRAWING = (*INVENTION, "pace", "kit", "sketch", "sundays", *TEST)
VERBS = {
    "design": Verb(designing.design, "invent a device, or work on its plans", EXAMPLE, _DRAWING, company=True),
    "estimate": Verb(designing.estimate, "what an invention would cost", EXAMPLE, INVENTION),
    "build": Verb(
        building.build,
        "buy materials, then work a week",
        "Clockwork Mule careful workshop",
        (*WORK, "made", "markup", "another"),
        company=True,
        stock=True,
    ),
    "buy": Verb(owning.buy, "one of the book's devices", "Clockwork Mule +20%", ("markup",), stock=True),
    "stock": Verb(owning.catalogue, "the book's devices and their numbers", "Iron Horse", stock=True),
    "wind": Verb(winding.wind, "by hand or at a station", "Iron Horse by hand", ("means",)),
    "start": Verb(driving.start, "a Mechanisms test", "Iron Horse", TEST, company=True),
    "drive": Verb(driving.drive, "a Drive test", "Iron Horse fast hard", ("gear", *TEST), company=True),
    "run": Verb(winding.run, "use up its winding", "Iron Horse 30 minutes", ("time", "gear"), company=True),
    "use": Verb(weapons.use, "fire it, set it or send it off", "Petard 10 minutes", ("time", *TEST), company=True),
    "ram": Verb(weapons.ram, "run someone down", "Iron Horse fast", ("gear",), company=True),
    "damage": Verb(damage.damage, "a blow to a device", "Iron Horse 2d6 gunshot", ("amount", "kind", "failure")),
    "repair": Verb(repairing.repair, "its works or its armour", "Iron Horse workshop", (*WORK, "plating"), True),
    "crash": Verb(driving.crash, "with all aboard", "Iron Horse fast", ("gear",), company=True),
    "fumble": Verb(driving.fumble, "roll on Operator Fumbles", "Iron Horse", company=True),
    "copy": Verb(designing.copy, "take it apart, to draw its plans", "Iron Horse", _BENCH, company=True, stock=True),
    "sabotage": Verb(damage.sabotage, "spoil another's device", "Iron Horse against 60", ("against", *TEST), True),
    "give": Verb(owning.give, "hand it over", "Iron Horse to Barnaby", ("to", "plans"), company=True),
    "grant": Verb(owning.grant, "GM: a device from the book, free", "Iron Horse plans", ("plans",), stock=True),
    "coax": Verb(winding.coax, "Mechanisms, for 1d4 minutes more", "Iron Horse combat", ("combat", *TEST)),
    "last": Verb(winding.last, "does a dying spring hold?", "Iron Horse combat", ("combat",)),
    "detonate": Verb(weapons.detonate, "a petard goes off", "Petard loose", ("loose",), company=True),
    "tune": Verb(repairing.tune, "double an Iron Horse's Fast speed", "Iron Horse", _BENCH, company=True),
    "set": Verb(
        owning.amend, "change its numbers", "Iron Horse, armour 20", (*NUMBERS, "hit points", "sound", "rename")
    ),
    "scrap": Verb(owning.scrap, "throw it away", "Iron Horse"),
    "stop": Verb(driving.stop, "switch it off", "Iron Horse"),
    "improve": Verb(designing.improve, "spend a critical in design", "Pulpit week", ("feature", "week", "extra")),
    "show": Verb(owning.show, "a device, and its next step", "Iron Horse", stock=True),
}
ALIASES = {
    "invent": "design",
    "cost": "estimate",
    "construct": "build",
    "make": "build",
    "catalogue": "stock",
    "rewind": "wind",
    "ride": "drive",
    "fire": "use",
    "fix": "repair",
    "mend": "repair",
    "mishap": "fumble",
    "list": "show",
    "help": "show",
    "work": "show",
}
