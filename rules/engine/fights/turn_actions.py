"""What can be done with a turn in every game: end it, put it off, join or leave."""

from collections.abc import Callable, Iterator, Sequence
from typing import ClassVar

from rules.contract.fight import Departure, Fight
from rules.contract.game import Scene
from rules.core.character import Character, players_of
from rules.core.refusal import Refusal
from rules.core.report import Offer, Report
from rules.core.text import code, listed
from rules.engine.actions import Action
from rules.engine.fights.actions import FightAction
from rules.engine.fights.answers import answers_to, unanswered
from rules.engine.fights.turns import (
    combat_of,
    delay,
    delay_bar,
    end_turn,
    enlist,
    fight_here,
    open_first_round,
    running_fight,
    whose_turn,
    withdraw,
)

TURN = "turn"  # the group of a turn's offers
_LEAVING = {
    Departure.LEFT: ("Leave the fight", "Out of the fight"),
    Departure.FLED: ("Flee", "Flees"),
    Departure.YIELDED: ("Yield", "Yields"),
    Departure.BROKE_OFF: ("Break off", "Breaks off, since nobody can prevail"),
}


class _InRounds(FightAction):
    on_turn: ClassVar[bool] = False

    def enter(self, scene: Scene) -> Fight:
        return running_fight(scene)

    def bar(self, scene: Scene, fight: Fight) -> Refusal | None:
        if rider := scene.present(fight.rider_of(self.actor)):
            return Refusal(f"{scene.get(self.actor).name} goes where {rider.name} does.")
        return None if self.actor in fight.combatants else Refusal(f"{scene.get(self.actor).name} is not in the fight.")


def _say_who_is_up(scene: Scene, fight: Fight, report: Report) -> Report:
    if fight.up:
        ending = EndTurn(actor=fight.up, turn=fight.turn)
        report.offers.append(Offer("Next turn", ending, group=TURN, fresh=True, prompt=whose_turn(scene, fight)))
    else:
        report.lines.append(whose_turn(scene, fight))
    return report


def next_turn(scene: Scene, fight: Fight) -> Report:
    report = Report("", character="")
    end_turn(scene, fight, report)
    if scene.quiet:
        return report
    report.title, report.pings = f"Round {fight.round}", players_of(scene.present(fight.up))
    if late := [scene.get(key).name for key in unanswered(scene, fight)]:
        report.footer = f"Still waiting for an answer from {listed(dict.fromkeys(late), 'and')}"
    return _say_who_is_up(scene, fight, report)


class EndTurn(_InRounds, stored="EndTurn"):
    turn: int  # so that a button cannot end a later one

    def label(self, scene: Scene, fight: Fight) -> str:
        return "End the turn"

    def bar(self, scene: Scene, fight: Fight) -> Refusal | None:
        over = (fight.up, fight.turn) != (self.actor, self.turn)
        return Refusal(f"That turn is over. {whose_turn(scene, fight)}") if over else None

    def perform(self, scene: Scene, fight: Fight) -> Report:
        return next_turn(scene, fight)


class Delay(_InRounds, stored="Delay"):
    def label(self, scene: Scene, fight: Fight) -> str:
        return "Delay"

    def bar(self, scene: Scene, fight: Fight) -> Refusal | None:
        return super().bar(scene, fight) or delay_bar(scene, fight, scene.get(self.actor))

    def perform(self, scene: Scene, fight: Fight) -> Report:
        delay(scene, fight, scene.get(self.actor), report := Report("Biding time"))
        return _say_who_is_up(scene, fight, report)


class Leave(_InRounds, stored="Leave"):
    how: Departure = Departure.LEFT

    def label(self, scene: Scene, fight: Fight) -> str:
        return _LEAVING[self.how][0]

    def perform(self, scene: Scene, fight: Fight) -> Report:
        fight.departed[self.actor], title = self.how, _LEAVING[self.how][1]
        withdraw(scene, fight, scene.get(self.actor), report := Report(title, brief=title[0].lower() + title[1:]))
        return _say_who_is_up(scene, fight, report)


def join(scene: Scene, fight: Fight, characters: Sequence[Character]) -> Report:
    joined, was_up = [character.name for character in characters if enlist(scene, fight, character)], fight.up
    if not joined:
        raise Refusal(f"{listed((character.name for character in characters[:10]), 'and')}: already in the fight.")
    report = Report("Into the fight", [f"{listed(joined, 'and')}."])
    if not fight.joined_battle:
        open_first_round(scene, fight, report)
    elif not ((up := scene.present(fight.up)) and scene.game.harm.alive(up.sheet)):
        end_turn(scene, fight, report)
    report.pings = () if fight.up == was_up else players_of(scene.present(fight.up))
    return _say_who_is_up(scene, fight, report)


class BringIn(Action, stored="BringIn"):
    characters: tuple[str, ...]

    def gm_deed(self) -> str:
        return "bring others into a fight"

    def resolve(self, scene: Scene) -> Report:
        fight = running_fight(scene)
        if not (present := scene.those_present(self.characters)):
            raise Refusal(f"They have left the table. See {code('/npc list')}.")
        return join(scene, fight, present)


def legal(
    scene: Scene, character: Character, wanted: Callable[[FightAction], bool] = lambda _: True
) -> Iterator[FightAction]:
    """All that this fighter may do now. Answers come first, and then the game's actions, the likeliest first.

    Of the game's actions, only those are tested that are `wanted` when their turn comes: a crowd makes thousands.
    """
    if not (fight := fight_here(scene)):
        return
    for waiting in list(fight.waiting.values()):
        if waiting.answerer == character.id and waiting.is_open(scene, fight):
            yield from answers_to(scene, fight, waiting)
    if character.id not in fight.combatants:
        return
    candidates = filter(wanted, combat_of(scene).candidates(scene, fight, character))
    yield from (one for one in candidates if one.is_legal(scene, fight))
    key = character.id
    leaving = (Leave(actor=key, how=how) for how in (Departure.FLED, Departure.YIELDED, Departure.LEFT))
    in_rounds = (EndTurn(actor=key, turn=fight.turn), Delay(actor=key), *leaving) if fight.round else ()
    yield from (one for one in in_rounds if one.is_legal(scene, fight))
