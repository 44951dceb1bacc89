"""What design, construction and repair share: pace, kit, helpers, wages, Sundays and time."""

from math import ceil

from rules.contract.check import Term
from rules.core.refusal import Refusal
from rules.core.report import Outcome
from rules.core.text import bold, code, counted
from rules.games.clockwork.alchemy.stock import find_tool
from rules.games.clockwork.alchemy.work import take_time
from rules.games.clockwork.character.devices import MOST_SECONDS, Work, WorkPace
from rules.games.clockwork.character.sheet import Adventurer, tenth
from rules.games.clockwork.devices.cards import show_work
from rules.games.clockwork.devices.context import CRAFT, DESIGN, OrderContext
from rules.games.clockwork.lists.device_plans import SHILLING, WORKING_DAY, WORKING_WEEK, DevicePlan, calendar_time
from rules.games.clockwork.lists.equipment import CURRENCY, DRAWING_KIT, MECHANICS_KIT
from rules.games.clockwork.righteousness.points import shift
from rules.games.clockwork.testing import HASTE, KIT_PENALTIES, NO_KIT, rated

TIMES: dict[WorkPace, float] = {
    "Leisurely": 10,
    "Painstaking": 5,
    "Careful": 2,
    "Normal": 1,
    "Hasty": 0.5,
    "Instant": 0,
}
TRADES = (CRAFT, "Mechanisms", "Engineering")
KITS = {CRAFT: MECHANICS_KIT, DESIGN: DRAWING_KIT}
NOT_CLOCKWORK, WORKSHOP, SKETCH = -40, 10, 10
WAGE = 16 * SHILLING
GODLY = ("Puritan", "Anabaptist", "Tinker", "Presbyterian", "Covenanter", "Fifth Monarchist", "New Model Army")


def arrange(ctx: OrderContext, work: Work) -> Work:
    """What is said of a piece of work holds until something else is said."""
    for field in ("pace", "hired", "workshop", "borrowed_kit", "sketch", "sundays", "funded"):
        if (value := getattr(ctx.order, field)) is not None:
            setattr(work, field, value)
    return work


def _circumstances(ctx: OrderContext, work: Work, skill: str) -> list[Term]:
    equipped = work.borrowed_kit or find_tool(ctx.sheet, KITS[skill])
    terms = [] if equipped else [Term(NO_KIT, KIT_PENALTIES[NO_KIT][skill])]
    return terms + ([Term(work.pace, HASTE[work.pace][0])] if work.pace in HASTE else [])


def _best(sheet: Adventurer) -> int:
    return max((sheet.rating(skill) for skill in TRADES if sheet.knows(skill)), default=0)


def design_test(ctx: OrderContext, work: Work) -> Outcome:
    terms = [*_circumstances(ctx, work, DESIGN), *([Term("Sketch", SKETCH)] if work.sketch else [])]
    terms += [Term(f"{helper.name} helps", tenth(rated(helper, DESIGN)[0].value or 0)) for helper in ctx.others]
    return ctx.test(DESIGN, *terms)


def best_trade(ctx: OrderContext) -> str:
    """The chief mechanic's best skill for the work."""
    sheet = ctx.sheet
    if not (known := [skill for skill in TRADES if sheet.knows(skill)]):
        raise Refusal(
            f"That takes {CRAFT}, Mechanisms or Engineering, and {ctx.owner.name} has none. "
            f"If they do: {code(f'/character set {CRAFT} 40')}."
        )
    return max(known, key=lambda skill: sheet.rating(skill) + (0 if skill == CRAFT else NOT_CLOCKWORK))


def craft_test(ctx: OrderContext, work: Work, plan: DevicePlan) -> Outcome:
    skill = best_trade(ctx)
    terms = [] if skill == CRAFT else [Term("No clockmaker", NOT_CLOCKWORK)]
    terms += _circumstances(ctx, work, CRAFT)
    terms += [Term("Workshop", WORKSHOP)] if work.workshop else []
    for helper in ctx.others:
        if _best(helper.sheet) < plan.helper_skill:
            raise Refusal(
                f"A helper on Complexity {plan.complexity} needs {plan.helper_skill}% in {CRAFT}, Mechanisms or "
                f"Engineering, which {helper.name} lacks."
            )
        terms.append(Term(f"{helper.name} helps", tenth(_best(helper.sheet))))
    return ctx.test(skill, *terms)


def pay_bill(ctx: OrderContext, work: Work) -> None:
    """Pays what is owed, and the wages up to the next test."""
    wages = work.hired * WAGE * ceil(work.per_test * TIMES[work.pace] / WORKING_DAY) // 6
    bill, work.owed = work.owed + wages, 0
    if bill and not work.funded and bill > ctx.sheet.purse:
        raise Refusal(
            f"That takes {CURRENCY.show(bill)}, which {ctx.owner.name} lacks. If a patron pays, add {code('funded')}.",
            [ctx.order.again("A patron pays", funded=True)],
        )
    if bill:
        paid = f"{'A patron pays' if work.funded else 'Paid:'} {CURRENCY.show(bill)}"
        ctx.say(f"{paid}, with wages." if wages else f"{paid}.")
        ctx.pay(0 if work.funded else -bill)


def put_in_work(ctx: OrderContext, work: Work, *, gains: bool) -> None:
    """What the test covers is done, or else a week is lost: the whole job's time, if that is less."""
    usual = work.per_test if gains else min(WORKING_WEEK, work.planned)
    seconds = round(usual * TIMES[work.pace])
    sundays = (seconds + WORKING_DAY) // WORKING_WEEK if work.sundays else 0
    seconds -= sundays * WORKING_DAY
    work.done += usual if gains else 0
    before, work.spent = work.spent, min(MOST_SECONDS, work.spent + seconds)
    ctx.say(f"{'Work done' if gains else 'Time lost'}: {bold(show_work(seconds))}.")
    if sundays and ctx.sheet.faction in GODLY:
        ctx.report.tracks.append(shift(ctx.sheet, -ctx.total(f"{sundays}d4+{2 * sundays}")))
        ctx.say(f"{counted(sundays, 'Sunday')} at work, at 1d4+2 Righteousness each.")
    take_time(ctx.scene, ctx.everyone, calendar_time(work.spent) - calendar_time(before), ctx.report)
