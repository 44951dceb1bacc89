"""The table's Fortune, and the GM's Misfortune."""

from collections.abc import Mapping
from typing import ClassVar

from rules.contract.coins import REROLL, Coins, owner_of, within_bounds
from rules.contract.game import Scene
from rules.contract.sessions import SESSION, Session
from rules.core.character import Character
from rules.core.refusal import Refusal
from rules.core.report import Outcome, Report, Track
from rules.core.sheet import MOST_COINS
from rules.core.text import GM, code, term
from rules.engine.fights.turns import running_fight
from rules.games.zweihander.character.sheet import Survivor
from rules.games.zweihander.character.tracks import require_alive
from rules.games.zweihander.fate import how_to_spend_fate

FORTUNE, MISFORTUNE = "Fortune", "Misfortune"  # as stored
ONE_WAY = "One-way Misfortune"
ACTION_POINT, FURY, CHAOS, FATE = "action point", "fury die", "chaos die", "fate"


def _at_start(scene: Scene[Survivor]) -> dict[str, int]:
    return {FORTUNE: len(scene.party) + 1, MISFORTUNE: 0}


def pools(scene: Scene[Survivor]) -> dict[str, int]:
    return {side: scene.campaign.pool.get(side, points) for side, points in _at_start(scene).items()}


def _set(scene: Scene[Survivor], changed: dict[str, int]) -> list[Track]:
    """Both pools are stored, so that neither follows the size of the party any longer."""
    before = pools(scene)
    scene.campaign.pool.update(before | changed)
    return [Track(term(side), points, before[side]) for side, points in pools(scene).items()]


def empty_pools(scene: Scene[Survivor]) -> list[Track]:
    return _set(scene, {FORTUNE: 0, MISFORTUNE: 0})


def _how_to_fill(scene: Scene[Survivor], side: str) -> str:
    if side == MISFORTUNE:
        return f"It grows as {term('Fortune is')} spent."
    session, give = scene.documents.get(SESSION, Session), code("/coin give")
    if session and session.open:
        return f"The {GM} awards more with {give}."
    return f"The {GM} fills it with {code('/session start')}, or adds to it with {give}."


def spend_from(scene: Scene[Survivor], side: str, amount: int = 1) -> list[Track]:
    held = pools(scene)
    if held[side] < amount:
        few = term(f"1 {side}") if held[side] == 1 else f"{held[side]} {term(side)}"
        lack = f"only {few}" if held[side] else f"no {term(side)} left"
        raise Refusal(f"The pool has {lack}. {_how_to_fill(scene, side)}")
    other = MISFORTUNE if side == FORTUNE else FORTUNE
    passed = 0 if side == MISFORTUNE and scene.house_rule(ONE_WAY) else amount
    return _set(scene, {side: held[side] - amount, other: min(MOST_COINS, held[other] + passed)})


def _spends(character: Character[Survivor] | None) -> str:
    return MISFORTUNE if character and character.npc else FORTUNE


class Fortune(Coins[Survivor]):
    name: ClassVar[str] = term(FORTUNE)
    shared: ClassVar[bool] = True
    uses: ClassVar[Mapping[str, str]] = {
        REROLL: "Roll the last failed test, attack or defence again, unless it failed critically",
        ACTION_POINT: "One more Action Point in a fight",
        FURY: "Turn a Fury die of your last hit into a 6, which explodes",
        CHAOS: "Turn a Chaos die of your last hit into a 6, which injures",
        FATE: f"How to spend {term('Fate')}, against an injury or death",
    }

    def label(self, scene: Scene[Survivor], character: Character[Survivor] | None) -> str:
        return term(f"Spend {_spends(character)}")

    def spending(self, scene: Scene[Survivor], character: Character[Survivor] | None) -> str:
        return term(f"spend {_spends(character)}")

    def held(self, scene: Scene[Survivor], character: Character[Survivor] | None) -> int:
        return pools(scene)[_spends(character)]

    def show(self, scene: Scene[Survivor], character: Character[Survivor] | None) -> list[Track]:
        return [Track(term(side), points) for side, points in pools(scene).items()]

    def pay(self, scene: Scene[Survivor], character: Character[Survivor] | None, amount: int = 1) -> list[Track]:
        return spend_from(scene, _spends(character), amount)

    def give(self, scene: Scene[Survivor], character: Character[Survivor] | None, amount: int) -> list[Track]:
        side = _spends(character)
        return _set(scene, {side: within_bounds(term(side), pools(scene)[side], amount)})

    def reset(self, scene: Scene[Survivor], character: Character[Survivor] | None) -> list[Track]:
        return _set(scene, _at_start(scene))

    def rerolls(self, outcome: Outcome, *, again: bool) -> bool:
        return outcome is Outcome.FAILURE and not again

    def needs_no_roll(self, use: str | None) -> bool:
        return use in (ACTION_POINT, FATE)

    def spend(
        self, scene: Scene[Survivor], character: Character[Survivor] | None, use: str | None, amount: int
    ) -> Report:
        """Buys Action Points."""
        if use == FATE:
            raise how_to_spend_fate(owner_of(character))
        fight = running_fight(scene)
        buyer = owner_of(character)
        require_alive(buyer)
        if buyer.id not in fight.combatants:
            raise Refusal(f"{buyer.name} is not in the fight. Bring them in with {code('/fight join')}.")
        paid, fighter = self.pay(scene, buyer, amount), fight.combatants[buyer.id]
        fighter.points += amount
        fight.joined_battle = True
        points = Track("Action Points", fighter.points, fighter.points - amount)
        return Report("A second wind", [str(points)], buyer.name, tracks=paid, character=buyer.id)
