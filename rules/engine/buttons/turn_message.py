"""After any request: play what follows by itself, and end the reply with whatever the table now waits for."""

from collections.abc import Callable
from dataclasses import replace
from itertools import takewhile

from rules.contract.fight import Fight
from rules.contract.game import Scene
from rules.core.character import players_of
from rules.core.report import Audience, Offer, Report, Section
from rules.core.text import GM, bold
from rules.engine.buttons.aftermath import aftermath, verdict
from rules.engine.buttons.choices import turn_offers
from rules.engine.buttons.controls import LetNpcsFight, PlayBand, PlayOn, band_of
from rules.engine.buttons.runs import ShowDice, Step, offers_of, play_run, with_whose
from rules.engine.fights.answers import Answer, answer_offers, awaited
from rules.engine.fights.automatic import is_automatic, next_step
from rules.engine.fights.sides import winner
from rules.engine.fights.tracker import in_brief
from rules.engine.fights.turn_actions import TURN, EndTurn
from rules.engine.fights.turns import fight_here, in_order, whose_turn


def who_plays_npcs(scene: Scene) -> Offer:
    on = not scene.campaign.npcs_fight
    return Offer("Let NPCs fight" if on else f"Stop NPCs ({GM})", LetNpcsFight(on=on), group=TURN, fresh=True)


def waited_for(scene: Scene, fight: Fight) -> tuple[list[Offer], tuple[int, ...]]:
    """The buttons that move the fight on, the likeliest first, and whom to ping."""
    up = scene.present(fight.up)
    # A blow that the GM has moved on from keeps its own buttons, and holds up nobody who has a turn to take.
    unbegun = up and fight.acted != fight.turn and not (is_automatic(scene, fight, up) or winner(scene, fight))
    if not unbegun and (waiting := next(iter(awaited(scene, fight)), None)):
        return answer_offers(scene, fight, waiting), players_of(scene.get(waiting.answerer))
    if winner(scene, fight):
        return aftermath(scene, fight), ()
    if not up:
        return [], ()
    if next_step(scene, fight):
        return [Offer("Play on", PlayOn(turn=fight.turn), group=TURN, main=True, fresh=True)], ()
    first, *offers = turn_offers(scene, fight, up)
    if up.npc and len(band := band_of(scene, fight, up)) > 1:
        offers.insert(0, Offer(f"Play all {len(band)}", PlayBand(turn=fight.turn), group=TURN, fresh=True))
    return [replace(first, prompt=whose_turn(scene, fight)), *offers], players_of(up)


def _tell(scene: Scene, report: Report, steps: list[Step]) -> None:
    """An answer to what was just done is told in full, and the rest in brief."""
    direct = list(takewhile(lambda step: isinstance(step.action, Answer), steps[:2]))
    run = steps[len(direct) :]
    report.sections += [step.in_full() for step in direct]
    if lines := [line for step in run for line in step.in_brief()]:
        report.sections.append(Section("Then", lines))
    answered = {f"answer {step.action.serial}" for step in steps if isinstance(step.action, Answer)}
    settled = players_of(*(scene.present(step.action.actor) for step in steps))
    report.offers = [offer for offer in report.offers if offer.group not in answered]
    if run:  # others' buttons may follow
        report.offers = [with_whose(scene, offer) for offer in report.offers]
    report.offers += (later := offers_of(scene, steps))
    with_coins = players_of(*(scene.present(offer.character) for offer in later if offer.shown))
    report.pings = (*(player for player in report.pings if player not in settled), *with_coins)
    if rolled := [step.in_full() for step in run if not isinstance(step.action, EndTurn)]:
        report.offers.append(Offer("Dice", ShowDice(steps=rolled), once=False))
    report.answered = any(not isinstance(step.action, EndTurn) for step in steps)


def _add_turn(scene: Scene, fight: Fight, report: Report) -> None:
    offers, pings = waited_for(scene, fight)
    report.lines, report.footer = [*report.lines, report.footer], ""  # at the foot it would seem to be of whoever is up
    offered = {TURN, *(offer.group for offer in offers if offer.group)}
    own = [replace(offer, main=False) for offer in report.offers if offer.group not in offered]
    lead = 1 if offers and offers[0].group == TURN else len(offers)
    report.offers, report.pings = [*offers[:lead], *own, *offers[lead:]], (*report.pings, *pings)
    report.sections.append(order := in_brief(scene, fight))
    if won := None if awaited(scene, fight) else winner(scene, fight):
        report.sections[-1] = replace(order, title=verdict(scene, fight, won))
    elif not (up := scene.present(fight.up)):
        report.lines.append(bold(whose_turn(scene, fight)))
    elif (up.npc or scene.campaign.npcs_fight) and any(one.npc for one in in_order(scene, fight)):
        report.offers.append(who_plays_npcs(scene))


def carrying_on(scene: Scene) -> Callable[[Report], Report]:
    """Call it before the request runs, and its result on the report."""
    old = fight_here(scene) if scene.game.combat else None
    state, moment = (old.model_dump_json(), (old.turn, old.pressed)) if old else ("", None)
    was_decided = bool(old and old.round and winner(scene, old))

    def carry_on(report: Report) -> Report:
        fight = fight_here(scene) if scene.game.combat else None
        if not fight or report.audience is not Audience.TABLE:
            return report
        decided = bool(fight.round and winner(scene, fight))
        if fight.model_dump_json() == state and decided == was_decided:
            return report
        steps = play_run(scene, fight)
        if report.shows and not steps:
            return report
        # A message that is drawn again would lose the news.
        told = Report("The fight goes on") if report.shows else report
        _tell(scene, told, steps)
        up = scene.present(fight.up)
        by_itself = fight.ending == fight.turn or bool(up and is_automatic(scene, fight, up))
        turned = (fight.turn, fight.pressed) != moment or bool(winner(scene, fight)) != was_decided
        if fight.round and (turned or by_itself):
            _add_turn(scene, fight, told)
        return report if told is report else replace(report, then=told, pings=(), answered=told.answered)

    return carry_on
