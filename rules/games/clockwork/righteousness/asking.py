"""`/righteous won a fight`, `/righteous will`, `/righteous -1d10`."""

import re
from collections.abc import Callable
from functools import partial
from typing import ClassVar

from rules.contract.game import Scene, UserScene
from rules.core.character import Character
from rules.core.refusal import Refusal
from rules.core.report import Audience, Menu, Offer, Option, Report, Track
from rules.core.text import code, keyboard, one_line, quoted
from rules.core.time import DAY, MONTH
from rules.engine.actions import RuleRequest
from rules.engine.amounts import read_amount, roll_amount
from rules.engine.several import for_each
from rules.games.clockwork.character.sheet import Adventurer
from rules.games.clockwork.righteousness.allegiance import DRIFT, Drift, StopDrifting, another_week, read_faction
from rules.games.clockwork.righteousness.devotion import FURTHER, NEW_MONTH, FurtherCause, NewMonth, devotion_track
from rules.games.clockwork.righteousness.points import (
    RIGHTEOUSNESS,
    FeelEvent,
    RighteousAction,
    events,
    move,
    signed_change,
    standing,
    zeal_of,
)
from rules.games.clockwork.righteousness.will import WILL, HoldBack
from rules.games.clockwork.testing import require_alive
from rules.words.amounts import take_numbers, take_whole_measure
from rules.words.names import Ambiguous, match

MOST_WEEKS, MOST_MODIFIER = 52, 999

_AMOUNT = re.compile(r"(?:([+-])|(gains?|add)|(loses?))? ?(\d*[dw]\d.*|\d.*)", re.IGNORECASE)
_DRIFT = re.compile(r"(?:drift(?:s|ing)?|change faction)\b:?(?: to(?:wards?)?\b)?(?: the\b)?", re.IGNORECASE)
_SMALL_WORDS = re.compile(r"\b(?:i|we|have|the|our) ", re.IGNORECASE)


def deeds() -> dict[str, str]:
    """All that can be named, each with what it does."""
    return {
        WILL: "roll above Righteousness to hold back a rant",
        FURTHER: "+1 for a day's devotion, 7 a month at most",
        **{name: f"{event.change}, {event.about}" for name, event in events().items()},
        DRIFT: "-2d6 a week, towards the Faction that you name",
        NEW_MONTH: "the 7 points for furthering the cause can be earned again",
    }


def _aliases() -> dict[str, str]:
    own = {"Righteous Will Test": WILL, "Rant": WILL, "Furthering the Cause": FURTHER, "Devotion": FURTHER}
    return own | {alias: name for name, event in events().items() for alias in event.aliases}


class Righteous(RuleRequest, stored="Righteous"):
    belongs_to: ClassVar[str] = "clockwork"
    what: str = ""
    character: str | None = None

    def run(self, scene: UserScene[Adventurer]) -> Report:
        if not (typed := keyboard(one_line(self.what))):
            return self._show(scene)
        targets = scene.own_all(self.character)
        if amount := _AMOUNT.fullmatch(typed):
            return self._by_amount(scene, targets, amount)
        title, action = self._read(typed)
        return for_each(scene, targets, title, lambda one: action(actor=one.id).resolve(scene))

    def _by_amount(
        self, scene: UserScene[Adventurer], targets: list[Character[Adventurer]], amount: re.Match[str]
    ) -> Report:
        sign, gains, loses, dice = amount.groups()
        if not (sign or gains or loses):
            signed = {"Gain it": f"+{dice}", "Lose it": f"-{dice}"}
            ways = [Offer(way, self.model_copy(update={"what": signed[way]}), group="readings") for way in signed]
            raise Refusal(f"Gained or lost? Put + or - first: {code('/righteous +5')}.", ways)
        losing = sign == "-" or bool(loses)
        wanted = read_amount(
            scene, dice, lambda text: self.model_copy(update={"what": ("-" if losing else "+") + text})
        )

        def change(character: Character[Adventurer]) -> Report:
            require_alive(character)
            points, told = signed_change(roll_amount(scene, wanted), losing=losing)
            return move(character, RIGHTEOUSNESS, points, told)

        return for_each(scene, targets, RIGHTEOUSNESS, change)

    def _read(self, typed: str) -> tuple[str, Callable[..., RighteousAction]]:
        """Its title, and the action less its actor."""
        if drifting := _DRIFT.match(typed):
            weeks, words = take_whole_measure(typed[drifting.end() :], {"week": 1}, MOST_WEEKS)
            if words.casefold() in ("off", "stop", "none") and not weeks:
                return DRIFT, StopDrifting
            return DRIFT, partial(Drift, faction=words and read_faction(words), weeks=weeks or 1)
        days, words = take_whole_measure(typed, {"day": 1, "week": 7}, MONTH // DAY)
        bare, signed, words = take_numbers(words)
        try:
            name = None if bare else match(_SMALL_WORDS.sub("", words), deeds(), _aliases())
        except Ambiguous as question:
            if not (days or signed):
                question.offer_each(lambda name: self.model_copy(update={"what": name}), "readings")
            raise
        if name is None or (days and name != FURTHER) or (signed and name != WILL) or abs(sum(signed)) > MOST_MODIFIER:
            examples = ("won a fight", "will +20", "cause 3 days", "drift Digger 2 weeks", "-1d10")
            raise Refusal(f"I cannot read {quoted(typed)}. Try {', '.join(map(code, examples))}.")
        actions: dict[str, Callable[..., RighteousAction]] = {
            WILL: partial(HoldBack, modifier=sum(signed)),
            FURTHER: partial(FurtherCause, days=days or 1),
            NEW_MONTH: NewMonth,
            DRIFT: Drift,
        }
        return name, actions.get(name) or partial(FeelEvent, event=name)

    def _show(self, scene: UserScene[Adventurer]) -> Report:
        targets = scene.own_all(self.character or ("all" if scene.gm and not scene.mine else None))
        report = for_each(scene, targets, RIGHTEOUSNESS, partial(where_things_stand, scene))
        if len(targets) == 1:
            actor, menu = targets[0].id, Menu([Option(name, deeds()[name]) for name in events()])
            report.offers = [
                Offer("Something happened", FeelEvent(actor=actor), menu, once=False),
                Offer(WILL, HoldBack(actor=actor), once=False),
                Offer(FURTHER, FurtherCause(actor=actor), once=False),
                *another_week(targets[0]),
            ]
        return report


def where_things_stand(scene: Scene[Adventurer], character: Character[Adventurer]) -> Report:
    sheet = character.sheet
    tracks = [
        Track("Faction", sheet.faction or "none"),
        *([Track("Zeal", zeal)] if (zeal := zeal_of(sheet)) else []),
        Track(RIGHTEOUSNESS, sheet.righteousness),
        Track("Righteous Action", f"+{sheet.righteousness // 10}"),
        devotion_track(scene, character),
        *([Track("Drifting towards", sheet.leaning)] if sheet.leaning else []),
    ]
    return Report(RIGHTEOUSNESS, standing(sheet), tracks=tracks, audience=Audience.PRIVATE)
