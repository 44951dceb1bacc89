"""Construction Mishaps and Industrial Injuries, for a failed test to build or repair."""

from rules.contract.check import sum_of
from rules.core.report import Outcome
from rules.core.text import bold
from rules.core.time import HOUR
from rules.engine.visibility import private
from rules.games.clockwork.character.devices import MOST_SECONDS, Work
from rules.games.clockwork.devices.cards import show_work
from rules.games.clockwork.devices.context import OrderContext
from rules.games.clockwork.devices.running.casualties import injure
from rules.games.clockwork.lists.device_plans import DevicePlan
from rules.games.clockwork.lists.device_tables import TABLES, Mishap, row_at

FUMBLED, LARGE = 40, 12


def mishap(ctx: OrderContext, outcome: Outcome) -> Mishap:
    """Only a fumble reaches the last row."""
    assert ctx.roll
    [[face]], fumbled = ctx.roll.faces, outcome is Outcome.FUMBLE
    margin = max(1, face - sum_of(ctx.roll.test.terms))
    row = row_at(TABLES.mishaps, margin + FUMBLED if fumbled else min(99, margin))
    missed = f" (missed by {margin}{f', +{FUMBLED} for the fumble' if fumbled else ''})"
    ctx.say(f"{bold('Mishap')}{private(ctx.owner, missed)}: {row.effect}")
    return row


def set_back(ctx: OrderContext, row: Mishap, work: Work, plan: DevicePlan) -> None:
    added = ctx.total(row.hours) * plan.complexity * HOUR if row.hours else work.planned * row.longer // 100
    work.added = min(MOST_SECONDS, work.added + added)
    work.owed += work.budget * row.dearer // 100
    if added:
        ctx.say(f"That adds {show_work(added)} of work.")


def roll_injury(ctx: OrderContext, row: Mishap, work: Work, plan: DevicePlan) -> None:
    """The victim is anyone at work: the chief, a named helper, or one of the nameless hands."""
    if row.injury is None:
        return
    present = ctx.everyone
    hands = 1 + max(plan.helpers, len(ctx.others)) + work.hired
    place = ctx.scene.dice.roll(1, hands)[0] if hands > 1 else 1
    victim = present[place - 1] if place <= len(present) else None
    [face] = ctx.scene.dice.roll(1, 10)
    injury = row_at(TABLES.injuries, face + row.injury)
    harm = injury.large if plan.size >= LARGE else injury.small
    rolled = f"{face}{row.injury:+}" if row.injury else face
    heading = f"{bold('Injury')} (d10: {rolled}) to"
    if victim:
        ctx.say(f"{heading} {victim.name}.")
        injure(ctx, victim, harm)
    else:
        ctx.say(f"{heading} a labourer: {harm.effect}")
    if harm.others:
        for bystander in (other for other in present if other is not victim):
            injure(ctx, bystander, harm.others)
