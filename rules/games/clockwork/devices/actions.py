"""Carrying out an order: typed, from a button, or as an attack in a fight."""

from collections.abc import Iterator
from typing import Self

from rules.core.refusal import Refusal
from rules.core.report import Report, Track
from rules.core.text import code, listed
from rules.engine.fights.actions import FightAction
from rules.engine.fights.ground import Heading, distance, gap
from rules.engine.fights.sides import are_foes
from rules.engine.fights.turns import in_order
from rules.engine.testing.rerolls import Rolls, attempt
from rules.engine.testing.telling import titled
from rules.engine.visibility import about, private
from rules.games.clockwork.alchemy.work import require_time
from rules.games.clockwork.arms.state import FightState
from rules.games.clockwork.character.devices import Device, WorkStage
from rules.games.clockwork.character.sheet import ClockworkCharacter, ClockworkScene
from rules.games.clockwork.character.summoned import summoned
from rules.games.clockwork.combat.actions.turn import TurnAction
from rules.games.clockwork.combat.attack.plan import REACH
from rules.games.clockwork.combat.body import fighting, go, out
from rules.games.clockwork.combat.mounts import tend_mounts
from rules.games.clockwork.devices.cards import TESTS_LEFT, device_tracks
from rules.games.clockwork.devices.context import OrderContext
from rules.games.clockwork.devices.next_steps import next_steps
from rules.games.clockwork.devices.order import BaseDeviceOrder
from rules.games.clockwork.devices.running.weapons import aiming, attacks_of
from rules.games.clockwork.devices.verbs import VERBS, Readiness
from rules.games.clockwork.lists.stock_devices import traits, weapon_of
from rules.games.clockwork.testing import require_alive, require_awake, skill_test
from rules.games.clockwork.testing.rating import training_bar

TROLLEY_RUN = 300  # metres
_BOOKKEEPING = ("show", "estimate", "give", "set", "scrap", "damage")  # these need nobody alive


class DeviceOrder(BaseDeviceOrder, stored="DeviceOrder"):
    def resolve(self, scene: ClockworkScene) -> Report:
        owner = scene.get(self.actor)
        device = owner.sheet.devices.get(self.device)
        if not (found := fighting(scene, owner)):
            return super().resolve(scene)
        if device and self.verb in attacks_of(device):
            return DeviceAttack(actor=self.actor, order=self).resolve(scene)
        report = super().resolve(scene)
        tend_mounts(scene, found[0], report)
        return report

    def bar(self, owner: ClockworkCharacter) -> Refusal | None:
        """Whether the device is in a state for it."""
        if not self.device:
            return None
        name, device, verb = self.device, owner.sheet.devices.get(self.device), VERBS[self.verb]
        if not device or self.stage not in (None, device.stage):
            return Refusal(f"That device has moved on since. {code('/clockwork')} shows where it stands.")
        if verb.needs >= Readiness.BUILT and device.stage is not WorkStage.BUILT:
            return Refusal(f"{name} is not built yet. {code(f'/clockwork {name}')} shows the next step.")
        if verb.needs >= Readiness.BUILT and device.smashed:
            return Refusal(f"{name} is Smashed. Clear it away with {code(f'/clockwork scrap {name}')}.")
        if verb.needs >= Readiness.WORKING and device.dead:
            return Refusal(f"{name} has stopped dead, and needs repair.", [self.offer("Repair it", "repair")])
        if verb.needs >= Readiness.WOUND and not device.charge:
            return Refusal(f"{name} has run down, and needs winding.", [self.offer("Wind it", "wind")])
        if verb.moves and not device.plan.speed:
            return Refusal(f"{name} does not move.")
        if verb.needs >= Readiness.STARTED and device.plan.speed and not device.gear:
            return Refusal(f"{name} has not been started.", [self.offer("Start it", "start")])
        if self.gear == "Fast" and not device.has_fast:
            return Refusal(f"{name} has no Fast gear{' until it is repaired' if device.plan.gearbox else ''}.")
        return None

    def roll(self, scene: ClockworkScene, rolls: Rolls, report: Report) -> Report:
        ctx, verb = OrderContext(scene, self, rolls, report), VERBS[self.verb]
        self._require_able(ctx)
        if refusal := self.bar(ctx.owner):
            raise refusal
        before = device_tracks(ctx.device) if self.device and not scene.quiet else []
        if "modifier" in verb.keywords:  # it may take a test
            bound = summoned(scene) if verb.slow else ()  # elementals go when their time is up
            rolls.watch(*ctx.everyone, *(one for one, spell in bound if spell.caster in (self.actor, *self.others)))
        verb.act(ctx)
        for_a_test = self.difficulty or self.modifier or self.pace or self.workshop or self.borrowed_kit
        if ctx.roll:
            rolls.offer_reroll(ctx.roll, "")
        elif for_a_test and self.verb not in ("design", "build"):  # those two keep it for the first test
            raise Refusal("That takes no test. Leave out any difficulty, pace, workshop or kit.")
        if ctx.name and not scene.quiet:
            report.offers += next_steps(self, ctx.name, ctx.device)
            _tell_of_device(ctx, before if ctx.name == self.device else [])
        return about(scene, ctx.owner, report)

    def _require_able(self, ctx: OrderContext) -> None:
        if self.verb not in _BOOKKEEPING:
            require_alive(ctx.owner)
        if VERBS[self.verb].slow:
            for helper in ctx.others:
                require_alive(helper)
                require_awake(helper)
            require_time(ctx.scene, ctx.everyone)


def _tell_of_device(ctx: OrderContext, before: list[Track]) -> None:
    """Its name heads the report, as a spell's does. Only `show` repeats what has not changed."""
    report, showing = ctx.report, ctx.order.verb == "show"
    earlier = {track.label: track for track in before}
    report.tracks[:0] = [
        track.since(earlier.get(track.label, track))
        for track in device_tracks(ctx.device)
        if showing or track != earlier.get(track.label) or track.label == TESTS_LEFT
    ]
    if ctx.roll:
        report.title = titled(ctx.name, ctx.roll.outcome)
    else:
        report.title = ctx.name if showing else f"{ctx.name}: {report.title}"


class DeviceAttack(TurnAction, stored="DeviceAttack"):
    """Firing a device's weapon, or ramming."""

    order: DeviceOrder

    def involved(self) -> tuple[str, ...]:
        return self.actor, *self.order.others

    def bare(self) -> Self:
        order = self.order.model_copy(update={"difficulty": "", "modifier": 0, "gear": None, "stage": None})
        return self.model_copy(update={"order": order})

    def _skill(self, device: Device) -> str:
        weapon = weapon_of(device.plan)
        return weapon.skill if weapon and self.order.verb == "use" else ""

    def _carries(self, device: Device) -> int:
        weapon = weapon_of(device.plan) if self.order.verb == "use" else None
        if weapon and weapon.range:
            return weapon.range * (2 if weapon.skill else 1)
        return REACH if device.ridden or weapon else TROLLEY_RUN

    def _drives(self, fight: FightState, device: Device) -> int:
        """How far it can first be driven at its target."""
        free = device.ridden and self._carries(device) == REACH and not fight.fighter(self.actor).spent.moved
        return device.speed(self.order.gear or device.gear or "Slow") if free and device.gear else 0

    def overrides(self, scene: ClockworkScene, fight: FightState) -> list[str]:
        owner, others = scene.get(self.actor), map(scene.present, self.order.others)
        at_foes = [bool(one and are_foes(fight, owner, one)) for one in others]
        return super().overrides(scene, fight) + ([] if at_foes and all(at_foes) else ["Not aimed at a foe"])

    def label(self, scene: ClockworkScene, fight: FightState) -> str:
        owner, order = scene.get(self.actor), self.order
        skill = self._skill(device := owner.sheet.devices[order.device])
        test = skill_test(scene, owner, skill, *aiming(scene, order, device)) if skill else None
        chance = private(owner, f", {test.result}") if test else ""
        targets = listed((scene.get(key).name for key in order.others), "and")
        return f"{'Ram' if order.verb == 'ram' else 'Attack'} {targets} ({order.device}{chance})"

    def own_bar(self, scene: ClockworkScene, fight: FightState, person: ClockworkCharacter) -> Refusal | None:
        if refusal := self.order.bar(person):
            return refusal
        skill, most = self._skill(device := person.sheet.devices[self.order.device]), self._carries(device)
        for key in self.order.others:
            if (apart := distance(fight, self.actor, key) or 0) > most + self._drives(fight, device):
                target = scene.get(key).name
                way = code(f"/act move toward {target}")
                return Refusal(f"{target} is {apart}m away, too far for {self.order.device}. Get nearer with {way}.")
        return training_bar(person, skill) if skill else None

    def act(self, scene: ClockworkScene, fight: FightState, person: ClockworkCharacter) -> Report:
        order, device = self.order, person.sheet.devices[self.order.device]
        if order.others and gap(scene, fight, self.actor, order.others[0]) and (run := self._drives(fight, device)):
            go(fight, person, Heading(other=order.others[0]), run)
        report, targets = (
            attempt(scene, order, Report("")),
            listed((scene.get(key).name for key in order.others), "and"),
        )
        missed = report.outcome and report.outcome.failed
        report.brief = (
            f"{'rams' if order.verb == 'ram' else 'misses' if missed else 'attacks'} {targets} ({order.device})"
        )
        tend_mounts(scene, fight, report)
        return report


class OperateDevice(TurnAction, stored="OperateDevice"):
    """Starting it, or changing up, from a turn's menu."""

    order: DeviceOrder

    def label(self, scene: ClockworkScene, fight: FightState) -> str:
        return f"Change up to Fast ({self.order.device})" if self.order.gear else f"Start {self.order.device}"

    def own_bar(self, scene: ClockworkScene, fight: FightState, person: ClockworkCharacter) -> Refusal | None:
        if refusal := self.order.bar(person):
            return refusal
        gear = person.sheet.devices[self.order.device].gear
        return Refusal(f"{self.order.device} is running already.") if gear and self.order.gear in (None, gear) else None

    def act(self, scene: ClockworkScene, fight: FightState, person: ClockworkCharacter) -> Report:
        return self.order.resolve(scene)


def device_candidates(scene: ClockworkScene, fight: FightState, character: ClockworkCharacter) -> Iterator[FightAction]:
    for name, device in character.sheet.devices.items():
        key, procedure = character.id, traits(device.plan).procedure
        if device.ridden:
            yield OperateDevice(actor=key, order=DeviceOrder(actor=key, verb="start", device=name))
            yield OperateDevice(actor=key, order=DeviceOrder(actor=key, verb="drive", device=name, gear="Fast"))
        elif procedure == "halberd":
            yield OperateDevice(actor=key, order=DeviceOrder(actor=key, verb="use", device=name))
        for verb in attacks_of(device):
            foes = (one for one in in_order(scene, fight) if are_foes(fight, one, character) and not one.sheet.dead)
            for foe in sorted(foes, key=lambda one: out(one.sheet)):
                order = DeviceOrder(actor=character.id, verb=verb, device=name, others=(foe.id,))
                yield DeviceAttack(actor=character.id, order=order)
