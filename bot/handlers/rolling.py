"""Free dice, anywhere: rolling them, saving them, and their odds."""

import re
from contextlib import suppress
from dataclasses import replace
from functools import cache, partial

from bot.handlers.macros import saved_rolls
from bot.handlers.request import StoreRequest
from bot.handlers.scenes import make_move, scene_for
from bot.store.rows import MacroRow
from bot.store.schema import macros
from bot.store.unit_of_work import UnitOfWork
from rules.contract.user import NoCharacter
from rules.core.refusal import Refusal
from rules.core.report import Audience, Offer, Report
from rules.core.text import GM, bold, code, keyboard, one_line, quoted
from rules.dice import DiceError, UnknownName, parse, parse_one
from rules.dice.readings import caveat, read_typed
from rules.dice.tree import Node, Roll
from rules.engine.amounts import sheet_values
from rules.engine.testing.wording import Wording
from rules.engine.visibility import is_secret
from rules.games.registry import GAMES
from rules.requests.rolls.chances import ShowChances
from rules.requests.rolls.dice_odds import dice_odds
from rules.requests.rolls.free_roll import free_roll
from rules.requests.rolls.opposing import versus
from rules.requests.rolls.testing import RollTest
from rules.words.names import match, squashed

MOST_MACROS = 100
LONGEST_MACRO_NAME = 40
_A_DIE = re.compile(r"(?<![^\W\dx])(?:d\s*(?:[\d%]|f(?![a-z]{3}))|w\d)", re.IGNORECASE)
# Notation that 0.1.0 did not read, and so allowed in the name of a saved roll.
_ONCE_A_NAME = re.compile(r"w[\d%]|d[\w!% ]*[\d%f]\s*d\d|[\d%f]\s*(?:e[\d<>=]|rr|m[ia][nx]?\d)|![!o]", re.IGNORECASE)


def _holds_dice(typed: str) -> bool:
    return bool(_A_DIE.search(keyboard(typed)))


def _with_sheet(unit: UnitOfWork, character: str | None) -> dict[str, str | Node]:
    try:
        return dict(sheet_values(scene_for(unit, character), character))
    except NoCharacter:
        return {}


def _has_fury_die(unit: UnitOfWork) -> bool:
    return GAMES[unit.campaign["game"]].fury_die if unit.campaign else False


def read_dice(unit: UnitOfWork, request: "RollDice | ShowOdds", character: str | None = None) -> tuple[Roll, ...]:
    """Saved rolls and the sheet are opened only for a roll that may name something."""
    typed, saved = request.dice, dict[str, str]()
    values = cache(partial(_with_sheet, unit, character))
    if _ONCE_A_NAME.search(typed) or not _is_plain(typed):
        saved = {name: row["dice"] for name, row in saved_rolls(unit).items()}
        exact = any(squashed(typed) == squashed(name) for name in saved)
        if whole := match(typed, saved) if exact or not re.search(r"[\d+*/#;-]", keyboard(typed)) else None:
            return tuple(replace(roll, label=roll.label or whole) for roll in parse(saved[whole], values()))

    def read(text: str) -> tuple[Roll, ...]:
        if not any(_ONCE_A_NAME.match(name) for name in saved):
            with suppress(UnknownName):
                return parse(text)
        used = {name: parse_one(dice, values()).expression for name, dice in saved.items() if _mentions(text, name)}
        return parse(text, values() | used)

    rolls = read_typed(typed, read, lambda text: request.model_copy(update={"dice": text}), fury=_has_fury_die(unit))
    if not (_is_plain(typed) or _holds_dice(typed) or any(_mentions(typed, name) for name in saved)):
        raise Refusal(
            f"{quoted(typed)} has no dice in it. For a test, use {code('/test')}; dice look like {code('1d8+DM')}."
        )
    return rolls


def _mentions(typed: str, name: str) -> bool:
    """As a part of the sum, not of a label."""
    return bool(re.search(rf"(?:^|[-+*×/(#;<>=])\s*{re.escape(name)}(?!\w)", keyboard(typed), re.IGNORECASE))


def _is_plain(typed: str) -> bool:
    with suppress(DiceError):
        return bool(parse(typed))
    return False


class RollDice(StoreRequest, stored="RollDice"):
    dice: str
    audience: Audience = Audience.TABLE

    def run(self, unit: UnitOfWork) -> Report:
        if self.audience is Audience.BLIND and not unit.caller.guild:
            raise Refusal(
                f"A blind roll needs a {GM} to open it, so it works in a server. Here, try {code('secret:true')}."
            )
        try:
            report = free_roll(read_dice(unit, self), unit.dice)
        except Refusal as refusal:
            refusal.offers = refusal.offers or self._as_test(unit)
            raise
        report.audience, report.who = self.audience, unit.caller.name
        if note := caveat(self.dice):
            report.footnote(note)
        # A name would mean something else in another's hands.
        users = () if unit.caller.guild and _is_plain(self.dice) else (unit.caller.user,)
        report.offers.append(Offer("Roll again", self, users=users, once=False))
        return report

    def _as_test(self, unit: UnitOfWork) -> list[Offer]:
        """For `/roll awareness hard`."""
        if unit.campaign and not _holds_dice(self.dice) and re.search(r"[^\W\d]", self.dice):
            with suppress(Refusal):
                scene, wording = scene_for(unit), Wording(phrase=self.dice)
                skill = wording.ask(scene, scene.mine).skill
                return [Offer(f"Test {skill}", RollTest(wording=wording, audience=self.audience), main=True)]
        return []


class SaveMacro(StoreRequest, stored="SaveMacro"):
    name: str
    dice: str

    def run(self, unit: UnitOfWork) -> Report:
        if not self.dice:
            return self._parted().run(unit)
        name, saved = one_line(self.name), saved_rolls(unit)
        if not 0 < len(name) <= LONGEST_MACRO_NAME or _is_plain(name):
            raise Refusal(
                f"A name takes 1 to {LONGEST_MACRO_NAME} characters, and must not read as dice: {code('stab')}."
            )
        read = partial(parse, values=None if _is_plain(self.dice) else _with_sheet(unit, None))
        read_typed(self.dice, read, lambda text: SaveMacro(name=name, dice=text), fury=_has_fury_die(unit))
        lines = [f"{bold(name)} is {code(self.dice)}. Roll it with {code(f'/roll {name}')}."]
        if old := next((row for other, row in saved.items() if squashed(other) == squashed(name)), None):
            lines.append(f"It was {code(old['dice'])}.")
            unit.changes.update(macros, old, lasting=True, name=name, dice=self.dice)
        elif len(saved) >= MOST_MACROS:
            raise Refusal(f"You can save {MOST_MACROS} rolls. Make room with {code('/macro delete')}.")
        else:
            row = MacroRow(id=unit.new_id(), player=unit.caller.user, name=name, dice=self.dice)
            unit.changes.insert(macros, row, lasting=True)
        return Report("Saved", lines, audience=Audience.PRIVATE)

    def _parted(self) -> "SaveMacro":
        """`stab 1d4+1`: the name ends where the dice begin."""
        if not (found := re.fullmatch(r"(\D+?)[\s:=]+((?:[\d(]|[+-]?[dw][\d%]).*)", self.name, re.IGNORECASE)):
            raise Refusal(f"Give a name and then its dice: {code('/macro save stab 1d4+1')}.")
        return SaveMacro(name=found[1], dice=found[2])


class ShowOdds(StoreRequest, stored="ShowOdds"):
    dice: str
    against: str = ""
    their_skill: str = ""
    character: str | None = None

    def run(self, unit: UnitOfWork) -> Report:
        saved = any(_mentions(self.dice, name) for name in saved_rolls(unit))
        if saved or _holds_dice(self.dice) or not re.search(r"[^\W\d]", self.dice):
            if self.against:
                raise Refusal(f"To set dice against dice, compare them: {code('/odds 2d6 > 1d12')}.")
            rolls = read_dice(unit, self, self.character)
            private = self.character and is_secret(scene_for(unit, self.character).own(self.character))
            return Report(
                "Odds",
                who=unit.caller.name,
                later=partial(dice_odds, rolls),
                audience=Audience.PRIVATE if private else Audience.TABLE,
            )
        phrase, against = versus(self.dice, self.against)
        move = ShowChances(
            wording=Wording(phrase=phrase), against=against, their_skill=self.their_skill, character=self.character
        )
        return make_move(unit, move)
