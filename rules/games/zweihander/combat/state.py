"""A fight as it is stored: what each has left of their turn, and the hits that a coin can still change."""

from dataclasses import dataclass, field

from pydantic import Field

from rules.contract.fight import Combatant, Fight, fight_key
from rules.contract.game import Scene
from rules.core.character import Character
from rules.engine.consequences import Consequences
from rules.engine.testing.kept_dice import Kept
from rules.games.zweihander.character.equipment import Weapon
from rules.games.zweihander.character.sheet import ACTION_POINTS, Survivor

ROUND_SECONDS = 10
RUNNING_BONUS = 3
_NONE_YET = Consequences()


@dataclass(kw_only=True, slots=True)
class Fighter(Combatant):
    lasting = ("unloaded",)

    points: int = ACTION_POINTS
    used: list[str] = field(default_factory=list)  # of what is allowed once a turn
    failed: list[int] = field(default_factory=list)  # the serials of tests that can still be rerolled
    fresh: bool = False  # a turn has begun, and they have done nothing in it
    aim: int = 0
    charging: bool = False
    running: bool = False
    cover: int = 0
    inspired: bool = False
    cowed: bool = False
    unloaded: dict[str, int] = field(default_factory=dict)  # a weapon, and the Action Points that it still needs

    @property
    def morale(self) -> int:
        """Added to both thresholds."""
        return self.inspired - self.cowed

    @property
    def guard(self) -> int:
        """Added to the Damage Threshold against a blow."""
        return self.morale + self.cover + RUNNING_BONUS * self.running


@dataclass(kw_only=True, slots=True)
class Blow:
    """An attack or a stunt, with all that it needs to land after the attacker has moved on."""

    serial: int
    attacker: str
    target: str
    name: str  # the weapon's, or the stunt's
    weapon: Weapon
    stunt: str = ""
    bonus: int  # added to the Fury dice, or to a stunt's Peril
    fury_dice: int = 1
    called: bool = False


@dataclass(slots=True)
class Hit:
    """A blow that has landed. A coin takes it back, changes one roll, and lands it again."""

    blow: Blow
    guard: int
    dice: Kept = field(default_factory=dict)
    spared: bool = False  # Chaos dice were rolled, and showed no 6
    defence_open: bool = False  # one failed, and can be rerolled
    consequences: Consequences = field(default_factory=lambda: _NONE_YET)


class FightState(Fight[Fighter]):
    initiative: dict[str, int] = Field(default_factory=dict)  # each one's roll, which outlasts leaving and joining
    hits: dict[str, Hit] = Field(default_factory=dict)  # the last on each target

    def close_last_turn(self, fighter: Fighter) -> None:
        """From now on, no coin can change what they did in it."""
        fighter.failed, fighter.fresh = [], False
        if self.hits:
            self.hits = {target: hit for target, hit in self.hits.items() if hit.blow.attacker != fighter.id}


def fight_state(scene: Scene[Survivor]) -> FightState:
    """With no fight here, an empty one that is not kept."""
    return scene.documents.get(fight_key(scene.channel), FightState) or FightState()


def fighter_of(scene: Scene[Survivor], character: Character[Survivor]) -> Fighter:
    """To read from. Someone who is in no fight has no cover, and no morale."""
    return fight_state(scene).combatants.get(character.id) or Fighter(id=character.id, points=0)
