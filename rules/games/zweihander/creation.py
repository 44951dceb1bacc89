"""Making a character, up to the spending of Reward Points."""

from rules.contract.game import Creation
from rules.contract.guide import Guide
from rules.core.data import Entry, load
from rules.core.report import Form, Option
from rules.core.text import GM, bold, term
from rules.dice import Dice, roll_text
from rules.dice.showing import working
from rules.games.zweihander.advancement.first_advances import TO_SPEND, spend_reward_points
from rules.games.zweihander.character.equipment import CURRENCY, Gear
from rules.games.zweihander.character.origins import (
    ANCESTRIES,
    ARCHETYPES,
    CLASSES,
    FLAMES_ARCHETYPES,
    Archetype,
    show_modifiers,
)
from rules.games.zweihander.character.outfitter import from_armoury
from rules.games.zweihander.character.sheet import Survivor
from rules.games.zweihander.character.skills import ATTRIBUTES
from rules.games.zweihander.character.terms import FATE, UNNAMED_DRAWBACK
from rules.games.zweihander.flames import FLAMES
from rules.games.zweihander.pages import attribute_lines
from rules.words.names import squashed

MERCY = 42
HUMAN = "Human"
NO_MERCY, NO_DRAWBACK = "Keep them all", "No Drawback"
# Our own labels, for a player with no book at hand.
ALIGNMENTS = ("Courage / Rashness", "Kindness / Folly", "Loyalty / Spite", "Patience / Sloth", "Thrift / Greed")


class _Names(Entry):
    given: list[str]
    family: list[str]


_NAMES = load("rules.games.zweihander", "names", _Names)


def _mercy(guide: Guide, sheet: Survivor) -> None:
    scores = sheet.attributes
    low = sorted((name for name in ATTRIBUTES if scores[name] < MERCY), key=scores.__getitem__)
    options = [Option(name, f"{scores[name]} becomes {MERCY}") for name in low]
    lines = [*attribute_lines(sheet), f"One attribute under {MERCY} may become {MERCY}."]
    chosen = guide.pick("Mercy", [*options, Option(NO_MERCY, "Nothing changes")], lambda: low[0], lines)
    scores.update({name: MERCY for name in low if name == chosen})


def _ancestry(guide: Guide, sheet: Survivor) -> None:
    names = [HUMAN] if FLAMES in guide.house_rules else list(ANCESTRIES)  # that game is set in our own world
    options = [Option(name, show_modifiers(ANCESTRIES[name])) for name in names]
    lines = [*attribute_lines(sheet), "An ancestry changes the bonuses, and leaves the percentages."]
    sheet.ancestry = guide.pick("Ancestry", options, lambda: HUMAN, lines)
    sheet.ancestry_modifiers = dict(ANCESTRIES[sheet.ancestry])


def _archetype(guide: Guide, sheet: Survivor) -> Archetype:
    kinds = FLAMES_ARCHETYPES if FLAMES in guide.house_rules else ARCHETYPES

    def best_suited() -> str:
        return max(kinds, key=lambda name: sum(sheet.attributes[a] for a in kinds[name].attributes[:2]))

    options = [Option(name, f"{' and '.join(kind.attributes[:2])}. {kind.arms}") for name, kind in kinds.items()]
    lines = [*attribute_lines(sheet), "Each names the attributes that suit it, and its weapon."]
    sheet.archetype = guide.pick("Archetype", options, best_suited, lines)
    sheet.kit = [from_armoury(kinds[sheet.archetype].arms), Gear(name="Plain clothes", worn=True)]
    return kinds[sheet.archetype]


def _profession(guide: Guide, sheet: Survivor) -> None:
    plain = Option(sheet.archetype, "Name a profession later")
    form = Form("Profession", "Your profession", "Toll keeper")
    sheet.professions = [guide.pick("Profession", [plain], lines=["Type one from your book."], form=form)]


def _class_and_cash(guide: Guide, sheet: Survivor) -> list[str]:
    dice = guide.dice("Social class")
    [roll] = dice.roll(1, 100)
    born = next(row for row in CLASSES if roll <= row.up_to)
    sheet.social_class = born.name
    cash = roll_text(born.cash, dice)
    sheet.purse = CURRENCY.read(f"{cash.total} {born.coin}")
    return [f"Social class, d100 {roll}: {bold(born.name)}", f"Cash: {working(cash)} {term(born.coin)}"]


def _fate(guide: Guide, sheet: Survivor, background: list[str]) -> None:
    word = term("Drawback")
    options = [
        Option(term(NO_DRAWBACK), f"{FATE} 1"),
        Option(UNNAMED_DRAWBACK, f"{FATE} 2. Agree on it with your {GM}"),
    ]
    lines = [*background, f"A {FATE} point avoids death or an injury, once. Take a {word}, and you start with two."]
    form = Form(word, f"Your {word}", "Lame leg")
    drawback = guide.pick(FATE, options, lambda: NO_DRAWBACK, lines, form)
    if squashed(drawback) not in ("nodrawback", "noquirk", "no", "none"):
        sheet.drawbacks, sheet.fate = [drawback], 2


def _alignment(guide: Guide, sheet: Survivor) -> None:
    sides = term("Order / Chaos")
    options = [Option(pair, f"{sides}. Changes no number") for pair in ALIGNMENTS]
    lines = ["Your better side and your worse. Type a pair from your book, or take one of these."]
    form = Form("Alignment", sides, ALIGNMENTS[0])
    sheet.alignment = guide.pick("Alignment", options, lines=lines, form=form)


class ZweihanderCreation(Creation[Survivor]):
    def create(self, guide: Guide) -> Survivor:
        dice = guide.dice("Attributes")
        guide.sheet = sheet = Survivor(attributes={name: sum(dice.roll(3, 10)) + 25 for name in ATTRIBUTES})
        # What no choice changes is on the sheet from the start, so that no step reports it as the player's doing.
        sheet.fate, sheet.reward_points, background = 1, TO_SPEND, _class_and_cash(guide, sheet)
        _mercy(guide, sheet)
        _ancestry(guide, sheet)
        archetype = _archetype(guide, sheet)
        _profession(guide, sheet)
        _fate(guide, sheet, background)
        _alignment(guide, sheet)
        spend_reward_points(guide, sheet, archetype)
        return sheet

    def name(self, dice: Dice) -> str:
        return " ".join(names[dice.roll(1, len(names))[0] - 1] for names in (_NAMES.given, _NAMES.family))
