"""Taking up an offer, by its button or by `/coin spend`."""

import re
from abc import abstractmethod
from contextlib import suppress
from dataclasses import dataclass

from bot.handlers.characters.seating import seat_newcomer
from bot.handlers.request import require_server
from bot.handlers.scenes import scene_for
from bot.store import ledger, offers
from bot.store.offers import Held
from bot.store.unit_of_work import UnitOfWork
from rules.contract.coins import OTHER, REROLL, THE_GM
from rules.contract.game import UserScene
from rules.contract.user import NoCharacter
from rules.core.character import Character
from rules.core.refusal import Refusal
from rules.core.report import Audience, Form, Offer
from rules.core.request import Request
from rules.core.text import GM, code, listed, mention
from rules.engine.coins import SpendCoins
from rules.engine.fights.naming import actor
from rules.words.names import readings, require


@dataclass
class Taken:
    request: Request
    form: tuple[Form, int, int] | None = None


class Indirect(Request):
    """Stands for another request, which it has to look up."""

    @abstractmethod
    def resolve(self, unit: UnitOfWork) -> Taken: ...


class Press(Indirect, stored="Press"):
    reply: int
    place: int
    values: list[str] | None = None  # picked in a menu, or typed in a form

    def resolve(self, unit: UnitOfWork) -> Taken:
        held = next((held for held in offers.of_reply(unit, self.reply) if held.place == self.place), None)
        if held is None:
            raise Refusal("That button has expired. Use the command again.")
        offer = held.offer
        if offer.users and unit.caller.user not in offer.users:
            raise Refusal(f"That button is for {listed(map(mention, dict.fromkeys(offer.users)))}.")
        if held.row["scope"] not in (unit.scope, f"guild {unit.caller.guild}"):
            raise Refusal("That button belongs to a campaign that is no longer played here.")
        if held.closed:
            raise Refusal(f"That has already been used or taken back. {code('/log')} shows what happened.")
        if offer.form and self.values is None:
            return Taken(offer.request, form=(offer.form, self.reply, self.place))
        offers.claim(unit, held)
        request = offer.request.answered(self.values or [])
        return Taken(request.resolve(unit).request if isinstance(request, Indirect) else request)


def _buyer(scene: UserScene) -> Character | None:
    """A GM who names nobody spends for the NPC who is up."""
    with suppress(NoCharacter):
        return actor(scene, None)
    return None


def _answer_last_failure(unit: UnitOfWork, character: Character) -> None:
    """Where a coin rolls for itself, typing it does what the button under the failure would have."""
    test = ledger.last_test(unit, character.id)
    since = test["interaction"] if test else 0  # a test that several made at once is logged as nobody's
    for held in offers.open_coins(unit):
        if held.offer.coin == REROLL and held.offer.character == character.id and held.row["id"] >= since:
            offers.claim(unit, held)
            return


class SpendCoin(Indirect, stored="SpendCoin"):
    use: str | None = None
    amount: int = 1
    character: str | None = None

    def resolve(self, unit: UnitOfWork) -> Taken:
        require_server(unit)
        seat_newcomer(unit)
        return self._find(unit, scene_for(unit))

    def _find(self, unit: UnitOfWork, scene: UserScene) -> Taken:
        coins, character = scene.game.coins, scene.own_if_any(self.character)
        if numbered := re.fullmatch(r"([1-9][0-9]?)(?:\s+(?:(?:on|for)\s+)?(\D+))?", (self.use or "").strip()):
            if self.amount not in (1, int(numbered[1])):
                raise Refusal(f"Is it {numbered[1]} or {self.amount}? Say how many once: {code('/coin spend 2')}.")
            return self.model_copy(update={"amount": int(numbered[1]), "use": numbered[2]})._find(unit, scene)
        use = self._use(scene)
        if use == OTHER or coins.needs_no_roll(use):
            payer = (character or _buyer(scene)) if coins.shared else scene.own(self.character)
            if payer and use != OTHER and not coins.shared:
                _answer_last_failure(unit, payer)
            by_gm = scene.gm and not payer
            return Taken(SpendCoins(actor=payer.id if payer else None, use=use, amount=self.amount, by_gm=by_gm))
        if self.amount != 1:
            raise Refusal(f"That costs one at a time. To spend more on the story: {code('/coin spend use:other')}.")
        found = [held for held in offers.open_coins(unit) if self._meant(held, scene, character, use)]
        if not scene.gm:  # whether the GM's secret test failed is part of the secret
            veiled = ledger.secret_among(unit, [held.row["id"] for held in found if held.row["actor"] != scene.user])
            found = [held for held in found if held.row["id"] not in veiled]
        latest = [held for held in found if held.row["id"] == found[0].row["id"]]
        whose = latest[0].offer.character if latest else character and character.id
        test = ledger.last_test(unit, whose or None)
        overtaken = bool(latest and test and test["interaction"] > latest[0].row["id"])
        if len(latest) == 1 and (use or not overtaken):
            offers.claim(unit, latest[0])
            return Taken(latest[0].offer.request)
        if character is None and not (scene.gm or found):
            scene.own()
        raise self._question(scene, latest, blind=bool(test and test["audience"] == Audience.BLIND))

    def _use(self, scene: UserScene) -> str | None:
        """The coin's own name, as in `/coin spend luck`, names no use."""
        coins = scene.game.coins
        uses = [*coins.uses, OTHER]
        if not self.use or (readings(self.use, [coins.name]) and not readings(self.use, uses)):
            return None
        initials = {"".join(word[0] for word in use.split()): use for use in uses if " " in use}
        return require(self.use, uses, f"use of {coins.name}", initials)

    def _meant(self, held: Held, scene: UserScene, character: Character | None, use: str | None) -> bool:
        """Unless someone is named, the GM also spends for the NPCs, and anyone for their rolls with no character."""
        offer = held.offer
        if use not in (None, offer.coin):
            return False
        if character and offer.character == character.id:
            return True
        if self.character:
            return False
        if offer.character is None:
            return bool(held.row["actor"] == scene.user)
        return scene.gm and any(npc.id == offer.character for npc in (THE_GM, *scene.cast) if npc.npc)

    def _question(self, scene: UserScene, latest: list[Held], *, blind: bool) -> Refusal:
        ways = [Offer(held.offer.label, Press(reply=held.row["id"], place=held.place), group="use") for held in latest]
        story = f"To spend on the story: {code('/coin spend use:other')}."
        if blind:
            return Refusal(f"The last test was blind, so only the {GM} knows if there is anything to answer. {story}")
        if len(ways) > 1:
            return Refusal(f"What should it buy? {story}", ways)
        if ways:
            return Refusal(f"The last test leaves nothing to answer, but an earlier roll still does. {story}", ways)
        return Refusal(f"There is no roll that {scene.game.coins.name} can answer now, so nothing was spent. {story}")
