"""Chapter 7: spending the starting cash."""

from collections import Counter
from collections.abc import Sequence

from rules.contract.guide import Guide, Question
from rules.core.character import Character
from rules.core.refusal import Refusal
from rules.core.report import Form, Option
from rules.core.text import bold
from rules.engine.kit.changes import wear
from rules.games.clockwork.character.sheet import Adventurer
from rules.games.clockwork.creation.typed import entries
from rules.games.clockwork.lists.equipment import CURRENCY, wares
from rules.words.amounts import take_count
from rules.words.names import match, singulars, unknown

NOTHING = "Nothing"
MOST_KINDS, MOST_OF_ONE = 20, 99  # at one visit
_USUAL = (
    *("Backpack", "Bedroll", "Lantern", "Flask of Oil", "Flint and Tinder", "Tallow Candle", "Rope", "Waterskin"),
    *("Travel Rations", "Cloak", "Dagger", "Very Light Armour", "Light Armour", "Medium Armour", "Flintlock Pistol"),
    *("Gunner's Kit", "Herbal Healer's Kit", "Lockpick Set", "Writing Kit", "Bible", "Tent", "Mule", "Riding Horse"),
)
_FORM = Form("Shopping", "What you buy, with commas between", "2 tallow candles, rope, light armour", long=True)


def _price(name: str) -> int:
    return CURRENCY.read(wares()[name].price)


def _ware(typed: str) -> str:
    goods = [name for name, ware in wares().items() if not ware.service]
    aliases = {alias: name for name in goods for alias in wares()[name].aliases}
    if name := next(filter(None, (match(spelling, goods, aliases) for spelling in singulars(typed))), None):
        return name
    raise unknown(typed, goods, "thing in the list")


def _basket(sheet: Adventurer, answer: Sequence[str]) -> Counter[str]:
    basket = Counter[str]()
    for typed in (one for one in entries(answer) if one.casefold() != NOTHING.casefold()):
        count, thing = (None, typed) if typed in wares() else take_count(typed)
        basket[_ware(thing)] += 1 if count is None else count
    if len(basket) > MOST_KINDS or not all(0 < count <= MOST_OF_ONE for count in basket.values()):
        raise Refusal(f"Buy up to {MOST_KINDS} kinds of thing at a time, and 1 to {MOST_OF_ONE} of each.")
    if (cost := sum(_price(name) * count for name, count in basket.items())) > sheet.purse:
        raise Refusal(f"That comes to {CURRENCY.show(cost)}, and you have {CURRENCY.show(sheet.purse)}.")
    return basket


def shop(guide: Guide, sheet: Adventurer) -> None:
    options = [Option(name, CURRENCY.show(_price(name))) for name in _USUAL if _price(name) <= sheet.purse]
    options.append(Option(NOTHING))
    lines = [f"You have {bold(CURRENCY.show(sheet.purse))}. Pick several, or type anything from the book's lists."]
    most, check = min(len(options), MOST_KINDS), lambda answer: _basket(sheet, answer)
    answer = guide.ask(Question("Shopping", lambda: [NOTHING], lines, options, 1, most, _FORM, check))
    for name, count in _basket(sheet, answer).items():
        sheet.purse -= _price(name) * count
        if item := next((item for item in sheet.kit if item.name == name), None):
            item.count += count
        else:
            sheet.kit.append(item := wares()[name].gear().model_copy(update={"count": count}))
        if item.armour > sheet.armour:
            wear(Character("", "", None, sheet), item, on=True)
