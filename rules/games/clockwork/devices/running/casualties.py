"""Harm to those in or near a device."""

from collections.abc import Iterator
from dataclasses import replace
from typing import ClassVar

from rules.contract.fight import Fight, Waiting
from rules.core.conditions import has, impose
from rules.core.report import Report, Section
from rules.core.sheet import Condition
from rules.engine.fights.actions import FightAction
from rules.engine.fights.answers import settle, wait_for
from rules.engine.fights.turns import fight_with
from rules.engine.testing.rerolls import Rerollable, Rolls
from rules.engine.visibility import about, private
from rules.games.clockwork.character.conditions import PARALYSED, PRONE, UNCONSCIOUS
from rules.games.clockwork.character.sheet import ClockworkCharacter, ClockworkScene
from rules.games.clockwork.combat.body import fighting
from rules.games.clockwork.combat.concentration import distract
from rules.games.clockwork.combat.defence.reactions import DODGE, TAKE, Defence
from rules.games.clockwork.combat.mounts import unseat
from rules.games.clockwork.combat.telling import tell
from rules.games.clockwork.devices.cards import shown
from rules.games.clockwork.devices.context import OrderContext
from rules.games.clockwork.devices.running.injuries import maim
from rules.games.clockwork.lists.device_tables import DeviceHarm
from rules.games.clockwork.lists.spell_effects import total
from rules.games.clockwork.testing import skill_test
from rules.games.clockwork.wounds.damage import ROUND, hit_points_track, take_damage


def _is_mount(scene: ClockworkScene, victim: ClockworkCharacter) -> bool:
    return bool((found := fighting(scene, victim)) and found[1].rider)


def must_answer(ctx: OrderContext, victim: ClockworkCharacter) -> bool:
    """Only the actor's own harm, and what one of the GM's NPCs does to another, lands at once."""
    return not _is_mount(ctx.scene, victim) and victim is not ctx.owner and not (victim.npc and ctx.owner.npc)


def injure(ctx: OrderContext, victim: ClockworkCharacter, harm: DeviceHarm) -> None:
    report = ctx.report
    if victim.sheet.dead:
        ctx.say(f"{victim.name} is past hurting.")
    elif must_answer(ctx, victim):
        fight, report.exchange = fight_with(ctx.scene), True
        ctx.rolls.watch(fight=bool(ctx.roll and ctx.roll.outcome.failed))  # so that a reroll withdraws it
        ctx.say(f"{victim.name} must answer: {harm.effect}")
        wait_for(ctx.scene, fight, WaitingHarm(victim=victim.id, harm=harm), report)
    else:
        part = SufferHarm(actor=victim.id, harm=harm).resolve(ctx.scene)
        report.sections.append(Section(f"{victim.name}: {part.title}", part.lines, part.tracks))
        whose = "" if victim is ctx.owner else f"{victim.name[:24]}: "
        report.offers += [replace(offer, label=whose + offer.label) for offer in part.offers]


def _wound(scene: ClockworkScene, victim: ClockworkCharacter, harm: DeviceHarm, *, dodged: bool) -> Report:
    report = Report("") if dodged else maim(scene, victim, harm)
    if dice := harm.dodged if dodged else harm.damage:
        amount = total(scene.dice, dice)
        report = take_damage(scene, victim, amount, harm.kind, amount_known=dice.isdecimal())
        report.lines.insert(0, private(victim, f"Damage {shown(dice, amount)}."))  # it would give the armour away
        distract(scene, victim, report)
        unseat(scene, victim, report)
    if dodged and harm.stuns:
        impose(victim.sheet, Condition(name="Stunned", seconds=ROUND))
        report.lines.append("Stunned for a round.")
    if harm.topples and not dodged:
        impose(victim.sheet, Condition(name=PRONE))
        report.lines.append("Knocked over.")
    return report


class SufferHarm(Rerollable, stored="SufferDeviceHarm"):
    """With a Dodge, if it allows one."""

    actor: str
    harm: DeviceHarm

    def roll(self, scene: ClockworkScene, rolls: Rolls, report: Report) -> Report:
        victim, harm = scene.get(self.actor), self.harm
        sheet, report.lines = victim.sheet, [] if harm.only_damage else [harm.effect]
        if not harm.dodge or has(sheet, UNCONSCIOUS) or has(sheet, PARALYSED) or _is_mount(scene, victim):
            wound = _wound(scene, victim, harm, dodged=False)
            report.title = wound.title or "An injury"
        else:
            roll = rolls.test(victim, skill_test(scene, victim, "Dodge"))
            rolls.watch(victim if roll.outcome.failed else None)
            damage, wounds = sheet.damage, len(sheet.wounds)
            wound = _wound(scene, victim, harm, dodged=tell(scene, roll, report).passed)
            report.lines += [f"{wound.title}."] if len(sheet.wounds) > wounds else []
            if sheet.damage > damage or harm.topples or harm.wound:
                rolls.offer_reroll(roll, "to Dodge again")
        report.brief = "is hit" if wound.title or wound.lines else "dodges"
        report.lines += wound.lines
        report.offers += wound.offers
        report.tracks = wound.tracks or ([hit_points_track(sheet)] if rolls.again else [])
        return about(scene, victim, report)


class WaitingHarm(Waiting, stored="WaitingDeviceHarm"):
    outlasts_fight: ClassVar[bool] = True
    lapses: ClassVar[bool] = True
    is_blow: ClassVar[bool] = True
    victim: str
    harm: DeviceHarm

    @property
    def answerer(self) -> str:
        return self.victim

    def answers(self, scene: ClockworkScene, fight: Fight) -> Iterator[FightAction]:
        yield AnswerHarm(actor=self.victim, serial=self.serial)


class AnswerHarm(Defence, stored="AnswerDeviceHarm"):
    def goes_by(self, fight: Fight) -> tuple[str, ...]:
        return (DODGE if self.waiting(fight, WaitingHarm).harm.dodge else TAKE,)

    def label(self, scene: ClockworkScene, fight: Fight) -> str:
        return f"{scene.get(self.actor).name[:24]}: {self.goes_by(fight)[0]}"

    def perform(self, scene: ClockworkScene, fight: Fight) -> Report:
        settle(fight, waiting := self.waiting(fight, WaitingHarm))
        return SufferHarm(actor=self.actor, harm=waiting.harm).resolve(scene)
