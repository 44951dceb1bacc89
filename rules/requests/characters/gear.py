"""`/gear buy 2 candles`, `/gear wear light armour`, `/gear give rope to Bob`."""

from typing import ClassVar

from rules.contract.game import UserScene
from rules.core.character import Character
from rules.core.refusal import Refusal
from rules.core.report import Audience, Offer, Report, Track
from rules.core.text import GM, bold, clip, code, quoted
from rules.engine.actions import RuleRequest
from rules.engine.fights.sides import is_at_mercy
from rules.engine.kit.actions import (
    AddItem,
    BuyItem,
    DropItem,
    GiveItem,
    KitAction,
    SellItem,
    TakeItem,
    WearItem,
    listing,
)
from rules.engine.kit.changes import item_line
from rules.engine.kit.orders import GearOrder, ware_aliases
from rules.engine.kit.stash import STASH, holder, means_stash
from rules.requests.characters.sheet import KIT, ShowSheet
from rules.words.names import Ambiguous, require, singulars, squashed, unknown


def _offers(ways: dict[str, RuleRequest]) -> list[Offer]:
    return [Offer(label, request, group="gear") for label, request in ways.items()]


class ChangeGear(RuleRequest, stored="ChangeGear"):
    in_private: ClassVar[bool] = True
    what: str = ""
    price: str = ""
    like: str = ""
    bulk: float | None = None
    character: str | None = None

    def run(self, scene: UserScene) -> Report:
        character = scene.own(self.character)
        if not self.what:
            report = ShowSheet(character=character.id, page=KIT).run(scene)
            report.in_place, report.footer = False, "Try /gear buy, add, wear, give or drop"
            return report
        order = GearOrder.read(scene, character, self.what)
        if not order.thing or not order.count:
            raise Refusal(f"Say what, and 1 or more of it: {code('/gear buy 2 candles')}.")
        try:
            return self._read(scene, character, order).run(scene) if order.verb else _look(scene, character, order)
        except Ambiguous as question:
            if not question.offers:
                question.offer_each(lambda name: self.model_copy(update={"what": order.naming(name)}), "gear")
            raise

    def _read(self, scene: UserScene, character: Character, order: GearOrder) -> KitAction:
        if order.verb in ("buy", "add"):
            return self._acquiring(scene, character, order)
        if order.verb == "take":
            return _taking(scene, character, order)
        actor, item, count = character.id, order.held(scene, character).shown, order.count
        if order.verb in ("wear", "doff"):
            return WearItem(actor=actor, item=item, on=order.verb == "wear")
        if order.verb == "drop":
            return DropItem(actor=actor, item=item, count=count)
        if order.verb == "sell":
            if not self.price:
                raise Refusal(f"What it fetches is for the {GM} to say. {_name_the_price(scene, order)}")
            return SellItem(actor=actor, item=item, count=count, price=scene.game.currency.read(self.price))
        if not order.other:
            raise Refusal(f"To whom? Like this: {code(f'/gear give {item} to Bob')}.")
        return GiveItem(actor=actor, item=item, count=count, receiver=receiver_named(scene, order.other))

    def _acquiring(self, scene: UserScene, character: Character, order: GearOrder) -> AddItem:
        """An NPC's purse and stock are not touched, so such a seller needs no reading."""
        if order.other and (seller := scene.named(order.other)) and not seller.npc:
            ways = f"Pay with {code(f'/purse pay … to {seller.name}')}, and they hand it over with {code('/gear give')}"
            raise Refusal(f"{seller.name} is a player's character. {ways}.")

        def adding(item: str, like: str = "") -> AddItem:
            return AddItem(actor=character.id, item=item, like=like, count=order.count, bulk=self.bulk)

        if self.like:
            wares, aliases = scene.game.outfitter.wares_for(self.like), ware_aliases(scene, self.like)
            free = adding(order.own_name, require(self.like, wares, "thing in the list", aliases))
        elif order.verb == "add" and (near := _only_near(scene, order)):
            question = Ambiguous(order.thing, [*near, "a thing of your own"])
            named = {name: name for name in near} | {f"Just {quoted(order.thing)}": f'"{order.thing}"'}
            question.offers = _offers(
                {way: self.model_copy(update={"what": order.naming(named[way])}) for way in named}
            )
            raise question
        else:
            free = adding(name, name) if (name := order.ware(scene)) else adding(order.own_name)
        if self.price:
            return BuyItem(**dict(free), price=scene.game.currency.read(self.price))
        if order.verb == "add":
            return free
        if (ware := listing(scene, free.like)) and ware.price is not None:
            return BuyItem(**dict(free), price=ware.price * order.count)
        cause = f"The list has no price for {quoted(order.thing)}."
        raise Refusal(f"{cause} {_name_the_price(scene, order)}", _offers({"Add it for nothing": free}))


def _name_the_price(scene: UserScene, order: GearOrder) -> str:
    example = f"/gear {order.naming(clip(order.thing, 40))} price:{scene.game.currency.example}"
    return f"Name the price for the lot: {code(example)}."


def _only_near(scene: UserScene, order: GearOrder) -> list[str]:
    """The wares that fit, unless one was spelt out. Anything can be added, so a near name may be meant as typed."""
    found, wares = order.in_list(scene), scene.game.outfitter.wares_for(order.thing)
    spellings = {squashed(word) for name in found for word in (name, *wares[name].aliases)}
    return [] if len(found) == 1 and spellings & set(map(squashed, singulars(order.thing))) else found[:7]


def receiver_named(scene: UserScene, typed: str) -> str:
    """A character's id, or the stash's."""
    return STASH if scene.at_table and means_stash(typed) and not scene.is_a_name(typed) else scene.find(typed).id


def _taking(scene: UserScene, taker: Character, order: GearOrder) -> KitAction:
    """Only their player or the GM may look through the kit of someone who could object."""
    if not (means_stash(order.other) or scene.named(order.other)):
        how = code(f"/gear {GearOrder('add', order.count, '').naming(clip(order.thing, 40))}")
        raise Refusal(f"No character in this campaign is called {quoted(order.other)}. To have it anyway: {how}.")
    source = holder(scene, receiver_named(scene, order.other))
    if source.id == STASH or is_at_mercy(scene, source):
        if not (item := order.held(scene, source)).portable:
            raise Refusal(f"That is part of {source.name}, and cannot be taken.")
        return TakeItem(actor=taker.id, item=item.shown, count=order.count, source=source.id)
    item = order.held(scene, scene.require_command(source))
    return GiveItem(actor=source.id, item=item.shown, count=order.count, receiver=taker.id)


def _look(scene: UserScene, character: Character, order: GearOrder) -> Report:
    outfitter, actor, count = scene.game.outfitter, character.id, order.count
    if own := bool(order.among(scene, (item.shown for item in character.sheet.kit))):
        item = order.held(scene, character)
    elif ware := listing(scene, order.ware(scene)):
        item = ware.item
    else:
        refusal = unknown(order.thing, list(outfitter.wares()), "thing in the list")
        refusal.offers = _offers({"Add it anyway": AddItem(actor=actor, item=order.own_name, count=count)})
        raise refusal
    ware = listing(scene, item.shown)
    lines = [bold(item_line(item)), outfitter.numbers(item), ware.note if ware else ""]
    report = Report("From the kit" if own else "From the list", lines, character.name, audience=Audience.PRIVATE)
    free = AddItem(actor=actor, item=item.name, like=item.name if ware else "", count=count)
    ways: dict[str, RuleRequest] = {"Add": free}
    if ware and ware.price:
        report.tracks.append(Track("Price", scene.game.currency.show(ware.price)))
        ways = {"Buy": BuyItem(**dict(free), price=ware.price * count), **ways}
    if own:
        ways["Doff" if item.worn else "Wear"] = WearItem(actor=actor, item=item.shown, on=not item.worn)
        ways["Drop"] = DropItem(actor=actor, item=item.shown, count=count)
    facts = {"Armour": item.armour, "Bulk": item.bulk}
    report.tracks += [Track(label, f"{value:g}") for label, value in facts.items() if value]
    report.offers = _offers(ways)
    return report
