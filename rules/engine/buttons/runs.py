"""A run of steps that nobody was asked for, told in a line each, with the dice a button away."""

from dataclasses import dataclass, replace

from rules.contract.fight import Fight
from rules.contract.game import Scene, UserScene
from rules.core.report import Audience, Offer, Report, Section
from rules.core.text import as_seen, bold, clip
from rules.engine.actions import RuleRequest
from rules.engine.fights.actions import FightAction
from rules.engine.fights.answers import Answer
from rules.engine.fights.automatic import next_step
from rules.engine.fights.tracker import health
from rules.engine.fights.turn_actions import TURN, EndTurn
from rules.engine.fights.turns import combat_of, in_order
from rules.engine.gm_dice import ShowDamageDice
from rules.engine.harm import all_conditions

MOST_STEPS = 150  # so that one fight keeps no other server waiting
ROOM = 2200  # characters; the rest of the message is the order, and what began the run
PAGE = 10


@dataclass
class Step:
    action: FightAction
    report: Report
    changes: list[str]  # what the table can see that it did

    @property
    def heading(self) -> str:
        return ": ".join(filter(None, (self.report.who, self.report.title)))

    def in_full(self) -> Section:
        return Section(self.heading, [*self.report.lines, self.report.footer], self.report.tracks)

    def in_brief(self) -> list[str]:
        if isinstance(self.action, EndTurn):
            return self.report.lines
        mark = "↳ " if isinstance(self.action, Answer) else ""
        return [" · ".join([f"{mark}{bold(self.report.who)} {self.report.brief or self.report.title}", *self.changes])]


def _seeming(scene: Scene, fight: Fight) -> dict[str, tuple[str, list[str]]]:
    found = {}
    for one in in_order(scene, fight):
        states = (
            [condition.name for condition in one.sheet.conditions]
            if one.npc
            else [*all_conditions(scene.game, one.sheet)]
        )
        found[one.name] = (
            as_seen(health(scene, one), gm=False),
            states + (["down"] if combat_of(scene).out(one.sheet) else []),
        )
    return found


def _changes(before: dict[str, tuple[str, list[str]]], after: dict[str, tuple[str, list[str]]], who: str) -> list[str]:
    found = []
    for name, (now, states) in after.items():
        was, had = before.get(name, (now, states))
        if news := [*([f"{was} → {bold(now)}"] if now != was else []), *(one for one in states if one not in had)]:
            found.append(("" if name == who else f"{name} ") + ", ".join(news))
    return found


def play_run(scene: Scene, fight: Fight) -> list[Step]:
    """Until someone must be asked. It also stops when its message is full, and for the GM when a countdown ends."""
    steps, room, countdown, before = list[Step](), ROOM, fight.countdown, None
    while len(steps) < MOST_STEPS and (action := next_step(scene, fight)):
        if (room < 0 or fight.countdown != countdown) and not isinstance(action, Answer | EndTurn):
            break
        before = before or _seeming(scene, fight)
        report, after = action.resolve_legal(scene, fight), _seeming(scene, fight)
        steps.append(
            step := Step(action, report, [] if isinstance(action, EndTurn) else _changes(before, after, report.who))
        )
        room, before = room - sum(map(len, step.in_brief())), after
    return steps


def with_whose(scene: Scene, offer: Offer) -> Offer:
    whose = scene.present(offer.character)
    return replace(offer, label=f"{clip(whose.name, 12)}: {offer.label}") if whose else offer


def offers_of(scene: Scene, steps: list[Step]) -> list[Offer]:
    """An NPC spends no coin here. Of a player's coins, only the last step's are sure to be open still."""
    kept, last = list[Offer](), dict[str | None, int]()
    for place, step in reversed(list(enumerate(steps))):
        for offer in reversed(step.report.offers):
            whose = scene.present(offer.character)
            if offer.group == TURN or offer.group.startswith("answer ") or isinstance(offer.request, ShowDamageDice):
                continue
            if whose and (whose.npc or (offer.coin and last.setdefault(whose.id, place) != place)):
                continue
            kept.append(replace(with_whose(scene, offer), group=offer.group and f"{offer.group} {place}", main=False))
    return kept[::-1]


class ShowDice(RuleRequest, stored="ShowDice"):
    """It keeps the marks of secrecy, so whoever presses it reads what they may."""

    steps: list[Section]

    def run(self, scene: UserScene) -> Report:
        report = Report("The dice", sections=self.steps[:PAGE], audience=Audience.PRIVATE)
        if rest := self.steps[PAGE:]:
            report.offers.append(Offer(f"The next {min(len(rest), PAGE)}", ShowDice(steps=rest), once=False))
        return report
