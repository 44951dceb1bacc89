"""Getting, wearing and parting with things, and moving money."""

from abc import abstractmethod
from dataclasses import replace
from typing import ClassVar, final

from rules.contract.game import Scene
from rules.contract.outfitter import Ware
from rules.core.character import Character
from rules.core.refusal import Refusal
from rules.core.report import Offer, Report, Track
from rules.core.text import bold, code, listed
from rules.engine.actions import Action
from rules.engine.kit.changes import in_kit, lot, part_with, pay, purse_after, stow, wear
from rules.engine.kit.stash import STASH, holder
from rules.engine.several import living_party, tally
from rules.engine.visibility import about, audience_for
from rules.words.names import words


def listing(scene: Scene, name: str) -> Ware | None:
    return scene.game.outfitter.wares_for(name).get(name)


def _arms_in(scene: Scene, name: str) -> str | None:
    """The weapon of the list that a thing of one's own is named for: Sword, for a mortuary sword."""
    outfitter = scene.game.outfitter
    arms = [label for label, ware in outfitter.wares().items() if outfitter.numbers(ware.item)]
    return min((label for label in arms if set(words(name)[-1:]) & set(words(label))), key=len, default=None)


class KitAction(Action):
    in_private: ClassVar[bool] = True
    actor: str
    item: str  # its name in the kit

    @abstractmethod
    def change(self, scene: Scene, character: Character) -> Report: ...

    @final
    def resolve(self, scene: Scene) -> Report:
        character = scene.get(self.actor)
        armour, report = character.sheet.armour, self.change(scene, character)
        if armour != character.sheet.armour:
            report.tracks.append(Track("Armour", character.sheet.armour, armour))
        report.tracks += scene.game.outfitter.burden(scene, character.sheet)
        report.audience = audience_for(character)
        return about(scene, character, report)


class AddItem(KitAction, stored="AddItem"):
    count: int = 1
    like: str = ""  # the ware that it is, or whose numbers it has
    bulk: float | None = None

    def _ware(self, scene: Scene) -> Ware:
        """Under another name, a ware brings its numbers and nothing else."""
        ware = listing(scene, self.like)
        if ware and self.item == self.like:
            return ware
        return Ware(scene.game.outfitter.named(self.item, ware.item if ware else None))

    def change(self, scene: Scene, character: Character) -> Report:
        ware = self._ware(scene)
        item = ware.item if self.bulk is None else ware.item.model_copy(update={"bulk": self.bulk})
        item = item if ware.service else stow(scene, character, item, self.count)
        for part in ware.parts:
            stow(scene, character, part, self.count)
        report = Report("Added", [bold(lot(item, self.count)), scene.game.outfitter.numbers(item), ware.note])
        if not (self.like or scene.game.outfitter.numbers(item)) and (arms := _arms_in(scene, item.name)):
            like = code(f"/gear add {item.name} like:{arms}")
            report.lines.append(f"It has no numbers for a fight. For those, {code('/undo')}, then {like}.")
        if item.protects and not item.worn:
            report.offers.append(Offer("Wear it", WearItem(actor=self.actor, item=item.name)))
        return report


class BuyItem(AddItem, stored="BuyItem"):
    price: int  # of the lot

    def change(self, scene: Scene, character: Character) -> Report:
        paid, report = pay(scene.game.currency, character, -self.price), super().change(scene, character)
        report.title, report.tracks = "Bought", [paid]
        return report


class WearItem(KitAction, stored="WearItem"):
    on: bool = True

    def change(self, scene: Scene, character: Character) -> Report:
        wear(character, in_kit(character, self.item), on=self.on)
        return Report("Put on" if self.on else "Taken off", [bold(self.item)])


class DropItem(KitAction, stored="DropItem"):
    count: int = 1

    def change(self, scene: Scene, character: Character) -> Report:
        part_with(character, item := in_kit(character, self.item), self.count)
        return Report("Dropped", [bold(lot(item, self.count)) + (f", leaving {item.count}" if item.count else "")])


class SellItem(KitAction, stored="SellItem"):
    count: int = 1
    price: int  # of the lot

    def change(self, scene: Scene, character: Character) -> Report:
        part_with(character, item := in_kit(character, self.item), self.count)
        return Report("Sold", [bold(lot(item, self.count))], tracks=[pay(scene.game.currency, character, self.price)])


class GiveItem(KitAction, stored="GiveItem"):
    count: int = 1
    receiver: str

    def change(self, scene: Scene, character: Character) -> Report:
        part_with(character, item := in_kit(character, self.item), self.count)
        stow(scene, receiver := holder(scene, self.receiver), item, self.count)
        return Report("Given", [f"{bold(lot(item, self.count))}, to {_midway(receiver)}"])


class TakeItem(KitAction, stored="TakeItem"):
    """From the stash, or from an NPC who cannot object."""

    count: int = 1
    source: str

    def change(self, scene: Scene, character: Character) -> Report:
        part_with(source := holder(scene, self.source), item := in_kit(source, self.item), self.count)
        stow(scene, character, item, self.count)
        return Report("Taken", [f"{bold(lot(item, self.count))}, from {_midway(source)}"])


def _midway(character: Character) -> str:
    """Its name within a sentence."""
    return character.name.lower() if character.id == STASH else character.name


class ShareOut(Action, stored="ShareOut"):
    """From the stash: to the actor, or with none in equal shares to the living. What will not divide stays."""

    amount: int | None = None  # unless given, all

    def resolve(self, scene: Scene) -> Report:
        stash, currency = holder(scene, STASH), scene.game.currency
        living = living_party(scene)
        takers, amount = [scene.get(self.actor)] if self.actor else living, self.amount or stash.sheet.purse
        if not (share := amount // len(takers) if takers else 0):
            raise Refusal(
                f"There is too little in the stash to share. Add some: {code(f'/purse {currency.example} to party')}."
            )
        left = pay(currency, stash, -share * len(takers))
        report = Report(
            f"From the stash: {currency.show(share)}{'' if self.actor else ' each'}",
            tracks=[replace(left, label="Stash")],
        )
        for taker in takers:
            pay(currency, taker, share)
        report.lines.append(f"To {listed((taker.name for taker in takers), 'and')}.")
        return report


class MoveMoney(Action, stored="MoveMoney"):
    in_private: ClassVar[bool] = True
    actor: str
    amount: int
    incoming: bool = False
    receiver: str | None = None  # of what goes out

    def resolve(self, scene: Scene) -> Report:
        owner, currency = scene.get(self.actor), scene.game.currency
        if receiver := self.receiver and holder(scene, self.receiver):
            purse_after(currency, receiver, self.amount)  # refuses before anything has been paid
        title = f"{'Received' if self.incoming else 'Given' if receiver else 'Spent'}: {currency.show(self.amount)}"
        report = tally(owner, title, [pay(currency, owner, self.amount if self.incoming else -self.amount)])
        if receiver:
            pay(currency, receiver, self.amount)
            report.lines.append(f"To {_midway(receiver)}.")
        return about(scene, owner, report)
