"""What someone has in store, for the sheet and for a command with nothing typed."""

from collections import Counter
from collections.abc import Sequence

from rules.core.report import Section
from rules.core.text import bold, for_gm
from rules.core.time import show_time
from rules.games.clockwork.alchemy.familiars import summary
from rules.games.clockwork.character.sheet import ClockworkScene
from rules.games.clockwork.character.stores import STOCKS, Ingredient, Invention, StoredSpell, Stores, flaw_of


def _tally(things: Sequence[StoredSpell]) -> list[str]:
    return [f"{name} ×{count}" if count > 1 else name for name, count in Counter(one.label for one in things).items()]


def _ingredient(ingredient: Ingredient) -> str:
    return ingredient.name + (f" ({show_time(ingredient.seconds)} left)" if ingredient.seconds else "")


def _invention(spell: Invention) -> str:
    state = "" if spell.finished else f", {spell.hours} hours to go" if spell.hours else ", for the GM to judge"
    return f"{bold(spell.name)}: {spell.element}, Magnitude {spell.magnitude}{'+' if spell.progressive else ''}{state}"


def stores_page(stores: Stores) -> list[Section]:
    stock = [f"{name}: {bold(amount)}" for name, key in STOCKS.items() if (amount := getattr(stores, key))]
    ingredients = Counter(map(_ingredient, stores.ingredients))
    sections = {
        "In store": [*stock, *(f"{name}: {bold(count)}" for name, count in ingredients.items())],
        "Potions": _tally(stores.potions),
        "Charms": _tally(stores.charms),
        "Familiar": [summary(stores.familiar)] if stores.familiar else [],
        "Invented spells": [_invention(spell) for spell in stores.inventions],
    }
    return [Section(title, lines) for title, lines in sections.items() if lines]


def secrets(scene: ClockworkScene, stores: Stores) -> list[str]:
    """What their owner does not know."""
    wrong = ((one.label, one.wrong_spell(scene.campaign.secrets)) for one in stores.fallible)
    lines = [f"{label} is really {spell}." for label, spell in wrong if spell]
    flawed = (
        one for one in stores.inventions if one.finished and (one.flawed or flaw_of(one.name) in scene.campaign.secrets)
    )
    lines += [f"{spell.name} always fumbles." for spell in flawed]
    return [for_gm(f"For the GM: {line}") for line in lines]
