"""Chapter 4's haggling: an opposed Commerce test that moves a price."""

from contextlib import suppress
from typing import ClassVar

from rules.contract.check import Term
from rules.contract.game import Scene, UserScene
from rules.core.character import Character
from rules.core.refusal import Refusal
from rules.core.report import Audience, Offer, Outcome, Report, Track
from rules.core.sheet import MOST_MONEY
from rules.core.text import code
from rules.engine.actions import Action, RuleRequest
from rules.engine.kit.actions import BuyItem, MoveMoney, SellItem, listing
from rules.engine.kit.changes import item_line
from rules.engine.kit.orders import GearOrder
from rules.engine.testing.contest import Contest, Stakes, begin_contest, close_contest
from rules.engine.testing.sides import Side
from rules.games.clockwork.character.sheet import Adventurer
from rules.games.clockwork.lists.equipment import CURRENCY
from rules.games.clockwork.testing import percentile_test, require_alive, skill_test
from rules.games.clockwork.testing.opposed import decided, grade, ranked, read_rival
from rules.words.names import Ambiguous

COMMERCE = "Commerce"
EXAMPLE = code("/haggle buy rapier against:45")


def swing(contest: Contest) -> int:
    """The percentage that the winner moves the price by."""
    winner, loser = map(grade, ranked(contest))
    moved = (25 if winner is Outcome.CRITICAL_SUCCESS else 10) * (2 if loser is Outcome.FUMBLE else 1)
    return moved if decided(contest) else 0


class Price(Stakes, stored="Price"):
    title: ClassVar[str] = "Haggling"
    selling: bool  # from the first side's view
    asked: int
    thing: str = ""  # none for a bare price
    listed: bool = False
    count: int = 1

    def settle(self, scene: Scene[Adventurer], contest: Contest, report: Report) -> None:
        seller, buyer = contest.sides if self.selling else contest.sides[::-1]
        change = swing(contest) * (1 if ranked(contest)[0] is seller else -1)
        agreed = -(-self.asked * (100 + change) // 100)
        shown, moved = CURRENCY.show(agreed), f"{change:+}%" if change else "no change"
        lot = f" for {f'{self.count} × ' if self.count > 1 else ''}{self.thing}" if self.thing else ""
        report.lines.append(f"{'Selling' if self.selling else 'Buying'}: {moved}{lot}.")
        report.tracks.append(Track("Price", shown, CURRENCY.show(self.asked)))
        rival = scene.present(contest.sides[1].character)
        if rival and not rival.npc:  # money goes only by the buyer's own press, and goods by the seller's
            deed: Action = MoveMoney(actor=buyer.character or "", amount=agreed, receiver=seller.character)
            label = f"{buyer.name[:30]}: Pay {shown}"
            report.lines += [f"{seller.name} hands it over with {code('/gear give')}."] if self.thing else []
        else:
            deed = self._deed(contest.sides[0].character or "", agreed)
            label = f"{'Sell for' if self.selling else 'Pay'} {shown}"
        close = CloseDeal(actor=deed.actor, key=contest.key, rolls=contest.rolls, deed=deed)
        report.offers.append(Offer(label, close, main=True))

    def _deed(self, actor: str, agreed: int) -> Action:
        if not self.thing:
            return MoveMoney(actor=actor, amount=agreed, incoming=self.selling)
        if self.selling:
            return SellItem(actor=actor, item=self.thing, count=self.count, price=agreed)
        like = self.thing if self.listed else ""
        return BuyItem(actor=actor, item=self.thing, like=like, count=self.count, price=agreed)


class CloseDeal(Action, stored="CloseDeal"):
    belongs_to: ClassVar[str] = "clockwork"
    key: str
    rolls: int
    deed: Action

    def resolve(self, scene: Scene[Adventurer]) -> Report:
        close_contest(scene, self.key, self.rolls)
        return self.deed.resolve(scene)


def _side(scene: Scene[Adventurer], trader: Character[Adventurer] | int, modifier: int = 0) -> Side:
    if isinstance(trader, int):
        return Side.of(None, percentile_test(COMMERCE, [Term(COMMERCE, trader)]))
    require_alive(trader)
    if not trader.sheet.knows(COMMERCE):
        raise Refusal(
            f"Haggling takes {COMMERCE}, an advanced skill that {trader.name} is not trained in. "
            f"Let someone else do the talking, give a rating, or teach it: {code('/character set Commerce 40')}."
        )
    return Side.of(trader, skill_test(scene, trader, COMMERCE, *([Term("Modifier", modifier)] if modifier else [])))


def _money(order: GearOrder) -> int | None:
    """`12 shillings` is a price, though it reads like twelve of something."""
    for typed in [f"{order.count} {order.thing}", *([order.thing] if order.count == 1 else [])]:
        with suppress(Refusal):
            return CURRENCY.read(typed)
    return None


class Haggle(RuleRequest, stored="Haggle"):
    belongs_to: ClassVar[str] = "clockwork"
    what: str = ""
    against: str = ""
    price: str = ""
    modifier: int = 0
    character: str | None = None

    def run(self, scene: UserScene[Adventurer]) -> Report:
        character = scene.own(self.character)
        if not (self.what or self.against or self.price):
            return self._show(character)
        order = GearOrder.read(scene, character, self.what)
        try:
            stakes = self._stakes(scene, character, order)
        except Ambiguous as question:
            question.offer_each(lambda name: self.model_copy(update={"what": order.naming(name)}), "haggle")
            raise
        if not 0 < stakes.asked <= MOST_MONEY:
            raise Refusal(f"Name the price to start from, for the lot: {code('price:12s')}.")
        if not (against := self.against or order.other):
            raise Refusal(f"With whom? Name a character, or just their {COMMERCE}: {EXAMPLE}.")
        first = _side(scene, character, self.modifier)
        return begin_contest(scene, first, _side(scene, read_rival(scene, character, against)), stakes)

    def _stakes(self, scene: Scene[Adventurer], character: Character[Adventurer], order: GearOrder) -> Price:
        if order.verb not in ("", "buy", "sell") or not order.count:
            raise Refusal(f"Haggle to buy or to sell, and 1 or more of it: {EXAMPLE}.")
        selling, given = order.verb == "sell", CURRENCY.read(self.price) if self.price else None
        bare = _money(order) if order.thing else given
        if bare is not None or not order.thing:
            if bool(order.thing) == bool(self.price):
                raise Refusal(f"Name a thing or one price: {EXAMPLE}, or {code('/haggle sell 12s against:45')}.")
            return Price(selling=selling, asked=bare or 0)
        if selling:
            if order.count > (item := order.held(scene, character)).count:
                raise Refusal(f"{character.name} has only {item_line(item)}.")
            thing = item.shown
        else:
            thing = order.ware(scene) or order.own_name
        ware = listing(scene, thing)
        asked = given if given is not None else order.count * (ware.price or 0) if ware else 0
        return Price(selling=selling, asked=asked, thing=thing, listed=bool(ware), count=order.count)

    def _show(self, character: Character[Adventurer]) -> Report:
        sheet = character.sheet
        lines = ["The winner moves the price 10%, or 25% on a critical. A fumble by the loser doubles that."]
        skill = f"{sheet.rating(COMMERCE)}%" if sheet.knows(COMMERCE) else "not trained"
        tracks = [Track(COMMERCE, skill), Track("Purse", CURRENCY.show(sheet.purse))]
        return Report("Haggling", [*lines, f"Try {EXAMPLE}."], character.name, tracks=tracks, audience=Audience.PRIVATE)
