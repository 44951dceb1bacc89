"""`/clockwork`, its buttons, and the Hero Point that plays an order again."""

import re
from dataclasses import replace
from typing import ClassVar, Self

from rules.check import SkillTest
from rules.clockwork.combat.landing import Kept, KeptDice
from rules.clockwork.devices.cards import TESTS_LEFT, device_tracks
from rules.clockwork.devices.drafting import EXAMPLE, NoNumbers
from rules.clockwork.devices.job import Job, Order
from rules.clockwork.devices.owning import brochure, stock_options
from rules.clockwork.devices.steps import next_steps
from rules.clockwork.devices.stock import stock
from rules.clockwork.devices.verbs import ALIASES, VERBS
from rules.clockwork.devices.words import NAME, TERMS, read_terms
from rules.clockwork.magick.company import split_names
from rules.clockwork.sheet import Adventurer
from rules.clockwork.testing import require_alive
from rules.coins import REROLL
from rules.consequences import Consequences, Watch
from rules.moves.everyone import discreetly
from rules.moves.testing import titled
from rules.names import Ambiguous, match, readings
from rules.refusal import Refusal
from rules.report import Audience, Form, Offer, Report, Track
from rules.request import Move
from rules.scene import Character, Scene
from rules.text import bold, code, keyboard, one_line, quoted

MOST_OTHERS = 6
_INVENTION = Form("A new device", "Name, size, complexity and the rest", EXAMPLE)
_NUMBERS = Form("A new device", "Size, complexity and the rest", EXAMPLE.partition(", ")[2])
_FOR_A_TEST = ("difficulty", "modifier", "pace", "workshop", "kit")
_BOOKKEEPING = ("show", "stock", "estimate", "give", "set", "scrap", "damage")  # these need nobody alive


def carry_out(scene: Scene[Adventurer], order: Order, again: "RetryDeviceOrder | None" = None) -> Report:
    owner, others = scene.own(order.character), [scene.find(other) for other in order.others]
    if order.verb not in _BOOKKEEPING:
        require_alive(owner)
    device = owner.sheet.devices.get(order.said.get(NAME, ""))
    if order.stage and not (device and device.stage is order.stage):
        raise Refusal(f"That device has moved on since. {code('/clockwork')} shows where it stands.")
    before = {name: device_tracks(one) for name, one in owner.sheet.devices.items()}
    tape, watch = KeptDice(scene.dice, list(again.kept) if again else []), Watch(scene, owner, *others)
    job = Job(replace(scene, dice=tape), scene.dice, order, owner, others, lambda step: DeviceOrder(order=step))
    job.again = again.test if again else None
    VERBS[order.verb].act(job)
    report = job.report
    idle = [order.said[term] for term in _FOR_A_TEST if term in order.said]
    if idle and not job.rolled and order.verb not in ("design", "build"):  # those two keep it for the first test
        raise Refusal(f"That takes no test, so {quoted(idle[0])} has nothing to change. Leave it out.")
    if job.rolled and report.outcome and report.outcome.failed:
        named = order.model_copy(update={"said": order.said | {NAME: job.held}}) if job.subject and job.held else order
        retry = RetryDeviceOrder(order=named, test=job.rolled, kept=tape.kept, done=watch.consequences())
        report.offers.insert(0, scene.game.coins.offer(scene, owner, retry, REROLL))
    if job.subject:
        report.offers += next_steps(job)
    if job.subject and (order.verb != "show" or order.said.get(NAME)):  # the list has said it all
        _tell_of_device(job, before.get(job.subject, []))
    return discreetly(scene, owner, report)


def _tell_of_device(job: Job, before: list[Track]) -> None:
    """Its name heads the report, as a spell's does. Only `show` repeats what has not changed."""
    report, name, showing = job.report, job.subject, job.order.verb == "show"
    earlier = {track.label: track for track in before}
    report.tracks[:0] = [
        track.since(earlier.get(track.label, track))
        for track in device_tracks(job.sheet.devices[name])
        if showing or track != earlier.get(track.label) or track.label == TESTS_LEFT
    ]
    if job.rolled and report.outcome:
        report.title = titled(name, report.outcome)
    else:
        report.title = name if showing else f"{name}: {report.title}"


def _verb(text: str, names: list[str]) -> tuple[str, str]:
    """A device's name by itself shows it."""
    first, rest = [*re.split(r"[\s,:]+", text, maxsplit=1), ""][:2]
    if not text or (first.lower() not in VERBS | ALIASES and readings(text, names)):
        return "show", text
    if verb := match(first, VERBS, ALIASES):
        timer = verb == "set" and re.search(rf"\b{TERMS['time']}$", rest) and "run" not in rest.lower()
        return "use" if timer else verb, rest
    raise Refusal(
        f"I cannot read {quoted(text)}. Start with design, build, buy, wind, start, drive, use, damage or repair: "
        f"{code('/clockwork buy tinderbox')}. {code('/clockwork')} alone shows the next step."
    )


def _company(scene: Scene[Adventurer], owner: Character[Adventurer], typed: str) -> tuple[str, ...]:
    found = tuple(dict.fromkeys(scene.find(name).id for name in split_names(scene, typed, MOST_OTHERS)))
    if owner.id in found:
        raise Refusal(f"{owner.name} is there already. {code('others:')} is for helpers, passengers and targets.")
    return found


class UseClockwork(Move):
    belongs_to: ClassVar[str] = "clockwork"
    what: str = ""
    others: str = ""
    character: str | None = None

    def answered(self, values: list[str]) -> Self:
        return self.model_copy(update={"what": " ".join([self.what, *values])[:400]})

    def play(self, scene: Scene[Adventurer]) -> Report:
        text = keyboard(one_line(self.what))
        if not (self.character or scene.mine) and (report := _with_no_character(scene, text, self.others)):
            return report
        owner = scene.own(self.character)
        names = [*owner.sheet.devices, *stock()]
        verb, rest = _verb(text, names)
        if self.others and not VERBS[verb].company:
            raise Refusal(f"Nobody else has a part in that. Leave out {code('others:')}.")
        others = _company(scene, owner, self.others)
        if others and verb in ("design", "build", "repair", "copy", "tune") and any(scene.find(o).npc for o in others):
            scene.require_gm("bring in an NPC as a helper")
        said = read_terms(rest, VERBS[verb].terms, names, f"{verb} {VERBS[verb].example}")
        order = Order(verb=verb, said=said, character=owner.id, others=others)
        try:
            report = carry_out(scene, order)
        except Ambiguous as question:
            if question.names == readings(said[NAME], question.names):
                asking = DeviceOrder(order=order.model_copy(update={"fills": NAME}))
                question.offers = [Offer(name, asking.answered([name]), group="device") for name in question.names]
            raise
        except NoNumbers as lack:
            estimate = UseClockwork(what=f"estimate {rest}," if rest else "estimate", character=owner.id)
            lack.offers = [Offer("Fill them in", estimate, form=_NUMBERS if rest else _INVENTION, main=True)]
            raise
        if not text:
            report.offers.append(
                Offer("Invent one", UseClockwork(what="estimate", character=owner.id), form=_INVENTION)
            )
            report.footer = "Or type: design, build, buy, wind, start, drive, use, damage, repair…"
        return report


def _with_no_character(scene: Scene[Adventurer], text: str, others: str) -> Report | None:
    """Anyone can read the book's devices, and the GM can hand them out."""
    verb, rest = _verb(text, [*stock()])
    if scene.gm and not text:
        return _whole_table(scene)
    if scene.gm and verb in ("give", "grant"):
        said = read_terms(rest, VERBS["give"].terms, stock(), "give Iron Horse to Barnaby")
        receiver = said.pop("to", "")
        if bool(receiver) != bool(others):
            return carry_out(scene, Order(verb="grant", said=said, character=scene.find(receiver or others).id))
    if verb not in ("stock", "show") or others:
        return None
    report = brochure(rest)
    report.offers.append(Offer("The book's devices", UseClockwork(what="stock"), stock_options(), once=False))
    return report


def _whole_table(scene: Scene[Adventurer]) -> Report:
    """For a GM with no character of their own."""
    owners = [one for one in scene.cast if not one.retired and one.sheet.devices][:20]
    lines = [f"{bold(one.name)}: {', '.join(one.sheet.devices)}" for one in owners] or ["Nobody has a device yet."]
    lines.append(f"Hand one out with {code('/clockwork give Iron Horse to …')}.")
    offers = [Offer(one.name, UseClockwork(character=one.id), once=False) for one in owners]
    return Report("Devices", lines, offers=offers, audience=Audience.PRIVATE)


class DeviceOrder(Move):
    belongs_to: ClassVar[str] = "clockwork"
    order: Order

    def answered(self, values: list[str]) -> Self:
        said = self.order.said | ({self.order.fills: values[0]} if values else {})
        return self.model_copy(update={"order": self.order.model_copy(update={"said": said})})

    def play(self, scene: Scene[Adventurer]) -> Report:
        return carry_out(scene, self.order)


class RetryDeviceOrder(Move):
    belongs_to: ClassVar[str] = "clockwork"
    order: Order
    test: SkillTest
    kept: Kept
    done: Consequences

    def play(self, scene: Scene[Adventurer]) -> Report:
        owner = scene.own(self.order.character)
        self.done.take_back(scene)
        paid = scene.game.coins.pay(scene, owner)
        report = carry_out(scene, self.order, self)
        report.tracks += [] if owner.npc else paid
        return report
