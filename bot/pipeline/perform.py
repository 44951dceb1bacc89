"""The one path that every request takes: seat, run, save, record."""

from dataclasses import dataclass, field

from bot.handlers.characters.creation import unfinished
from bot.handlers.characters.roster import ways_to_sit
from bot.handlers.characters.seating import seat_newcomer, seated_here
from bot.handlers.history.secrets import note_secrecy
from bot.handlers.live import Redraw, close_settled, messages_of, redraws
from bot.handlers.presses import Indirect, Press, Taken
from bot.handlers.request import StoreRequest
from bot.handlers.scenes import make_move, spoken_at
from bot.pipeline.naming import with_names
from bot.store import ledger, offers
from bot.store.offers import UsedUp
from bot.store.unit_of_work import UnitOfWork
from rules.contract.user import NoCharacter
from rules.core.refusal import Refusal
from rules.core.report import Audience, Form, Report
from rules.core.request import Request
from rules.core.text import GM
from rules.engine.actions import RuleRequest
from rules.requests.rolls.secrets import Reveal, share, veil


@dataclass
class Answer:
    report: Report
    refused: bool = False
    used_up: dict[int, UsedUp] = field(default_factory=dict)  # by reply
    redraws: list[Redraw] = field(default_factory=list)
    shown_in: int = 0  # the message that has shown the report's document so far
    form: tuple[Form, int, int] | None = None  # to open in place of the report, with its offer's reply and place


def perform(unit: UnitOfWork, request: Request) -> Answer | None:
    """None when this interaction has been answered before."""
    if unit.repeated:
        return None
    scope, present = unit.scope, len(seated_here(unit))
    try:
        answer = _answer(unit, request, present)
    except Refusal as refusal:
        unit.discard_changes()
        if unit.scope != scope:  # the campaign that this command would have founded
            unit.campaign = None
        answer = Answer(Report("", [str(refusal)], offers=refusal.offers, audience=Audience.PRIVATE), refused=True)
        if isinstance(request, Press) and (stale := UsedUp.of(offers.of_reply(unit, request.reply))).places:
            answer.used_up[request.reply] = stale
    answer.report, made = with_names(unit, answer.report), answer.report.offers.copy()
    if answer.report.then:
        answer.report.then = with_names(unit, answer.report.then)
        made += answer.report.then.offers
    for redraw in answer.redraws:
        redraw.first = len(made)
        made += redraw.report.offers
    if made:
        offers.save(unit, made)
    return answer


def perform_unsaved(unit: UnitOfWork, request: Request) -> Answer | None:
    """While the database takes no writes. None unless the request needs none, other than for its buttons."""
    answer, changes = perform(unit, request), unit.changes
    if not answer or answer.form or changes.undoable or changes.statements:
        return None
    if any(change.table != "offers" or change.before for change in changes.lasting):
        return None
    report = answer.report
    if any(offer.shown for offer in report.offers):
        report.footnote("No buttons: I cannot save anything just now")
    report.offers, report.shows, report.in_place = [], "", False
    return answer


def _answer(unit: UnitOfWork, request: Request, present: int) -> Answer:
    taken = request.resolve(unit) if isinstance(request, Indirect) else Taken(request)
    if taken.form:
        return Answer(Report(""), form=taken.form)
    request = taken.request
    report = spoken_at(unit, _run(unit, request))
    close_settled(unit)
    if report.exchange and not unit.exchange:
        unit.exchange = unit.caller.interaction
    kind = request if isinstance(request, StoreRequest) else StoreRequest
    acted = bool(unit.dice.throws) or any(change.table != "offers" for change in unit.changes.undoable)
    acted = acted or report.recorded or (not kind.undoable and bool(unit.changes.lasting))
    arrived = seated_here(unit)[present:]
    if by_hand := ledger.made_by_hand(unit, arrived[0]) if arrived else []:
        report.footnote(f"The {GM}'s /sheet shows what was set on {arrived[0]['name']} beforehand")
    if acted or unit.changes.undoable:
        ledger.record(unit, request, report.logged or report, listed=acted and report.listed, undoable=kind.undoable)
    elif by_hand:
        seated = Report(
            "Takes a seat", by_hand, arrived[0]["name"], audience=Audience.PRIVATE, character=arrived[0]["id"]
        )
        ledger.record(unit, request, seated, listed=True, undoable=False)
    if report.audience is Audience.SECRET and unit.caller.guild:
        report.offers.append(share(report))
    report = veil(report)
    if kind.seats and arrived:
        report.footnote(f"{arrived[0]['name']} takes a seat")
    form = report.offers[0].form if report.asks else None
    return Answer(
        report,
        used_up=offers.used_up(unit),
        redraws=redraws(unit, besides=report.shows),
        shown_in=messages_of(unit).get(report.shows, (0, 0))[1] if report.shows else 0,
        form=(form, unit.caller.interaction, 0) if form else None,
    )


def _run(unit: UnitOfWork, request: Request) -> Report:
    if isinstance(request, Reveal):
        report = request.show(gm=unit.gm)
        note_secrecy(unit, report)
        return report
    if not unit.read_only and (not isinstance(request, StoreRequest) or request.seats):
        seat_newcomer(unit)
    try:
        if isinstance(request, RuleRequest):
            return make_move(unit, request)
        assert isinstance(request, StoreRequest)
        return request.run(unit)
    except NoCharacter as lack:
        raise ways_to_sit(unit, request) or unfinished(unit) or lack from None
