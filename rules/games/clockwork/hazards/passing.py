"""The passing of time: a round of a fight, or a year in bed."""

from typing import Any

from rules.contract.check import Term
from rules.core.conditions import expire, has, lift
from rules.core.refusal import Refusal
from rules.core.report import Report
from rules.core.text import bold, code
from rules.core.time import DAY, HOUR, MINUTE, NIGHT, show_time
from rules.engine.consequences import TOO_LATE
from rules.engine.testing.rerolls import Rerollable
from rules.games.clockwork.character.ailments import Ailment
from rules.games.clockwork.character.conditions import PRONE, UNCONSCIOUS, held, overcome
from rules.games.clockwork.character.derived import derived
from rules.games.clockwork.character.effects import counts_as, immunity
from rules.games.clockwork.character.enchantments import Enchantment
from rules.games.clockwork.character.fatigue import fatigue_of
from rules.games.clockwork.character.rotating_halberd import run_blades, turning_halberds
from rules.games.clockwork.character.running_spells import age_spells, gifted
from rules.games.clockwork.character.sheet import Adventurer, ClockworkCharacter, ClockworkScene
from rules.games.clockwork.character.stones import regain_points
from rules.games.clockwork.hazards.exertion import keep_senses
from rules.games.clockwork.hazards.incident import DYING, HALT, HazardAction, Incident, told
from rules.games.clockwork.hazards.progress import advance, announce, due
from rules.games.clockwork.hazards.recovery import PACES, RestPace, open_to_magick, prospects, recover
from rules.games.clockwork.lists.courses import ORDEALS
from rules.games.clockwork.wounds.damage import ROUND, dying
from rules.games.clockwork.wounds.mending import REGROWTH, restore

SHOCK = "shock"
_RESTLESS = {"mends", "ebbs", "stokes", "stuck"}  # the gifts of spells that do something as time passes


def bleeding(sheet: Adventurer) -> bool:
    return any(wound.row.bleeds and not wound.tended for wound in sheet.wounds)


def sinking(sheet: Adventurer) -> bool:
    """Dying, and untended."""
    return dying(sheet) and not sheet.care.tended


def untroubled(sheet: Adventurer) -> bool:
    """A quick way to see that a round can do nothing at all."""
    borne = sheet.wounds or sheet.conditions or sheet.ailments or sheet.fatigue or sheet.devices
    return not (borne or (sheet.damage and dying(sheet)))


def eventful(sheet: Adventurer) -> bool:
    """Whether a round can do more than run conditions down."""
    return _restless(sheet) or dying(sheet)


@derived
def _restless(sheet: Adventurer) -> bool:
    if any(not _RESTLESS.isdisjoint(spell.gifts) for spell in sheet.enchantments) or turning_halberds(sheet):
        return True
    hurt = bleeding(sheet) or sheet.in_shock
    return bool(hurt or sheet.ailments or fatigue_of(sheet).faints or has(sheet, UNCONSCIOUS))


def danger(sheet: Adventurer) -> str:
    """What the next few rounds may kill them with, if anything, and how it is ended."""
    for ailment in sheet.ailments:
        if ailment.course.kind in ORDEALS and not immunity(sheet, ailment.threat):
            return f"in {ailment.name}, until {code(f'/condition {ailment.name.lower()} off')}"
    if bleeding(sheet) or sinking(sheet):
        tended = f"until {code('/heal first aid')} or any healing, such as {code('/heal 1')}"
        return f"{'bleeding' if bleeding(sheet) else 'dying'}, {tended}"
    return ""


def emergency(character: ClockworkCharacter) -> Refusal | None:
    if character.sheet.dead or not (how := danger(character.sheet)):
        return None
    return Refusal(f"{character.name} is {how}. Till then, time goes a round at a time: {code('/rest 1 round')}.")


def latent(sheet: Adventurer) -> list[Ailment]:
    return [ailment for ailment in sheet.ailments if ailment.latent]


def set_in(sheet: Adventurer, were_latent: list[Ailment]) -> list[str]:
    """The names of those that have now begun to do harm."""
    held = (one for one in sheet.ailments if any(one is other for other in were_latent))
    return list(dict.fromkeys(one.name for one in held if one.harmful and not one.latent))


def _health(sheet: Adventurer) -> dict[str, Any]:
    return sheet.model_dump(mode="json", include={"damage", "fatigue", "wounds", "ailments", "conditions", "dead"})


class SpendTime(HazardAction, stored="SpendTime"):
    """Only the clock begins one. A reroll plays the time that did pass, so it leaves the clock as it is."""

    seconds: int
    manner: str
    health: dict[str, Any] = {}  # as that time left it: passing it again must not touch later hurts

    def replay(self, incident: Incident, report: Report) -> Rerollable:
        return self.model_copy(update={"seconds": report.lasted, "health": _health(incident.sheet)})

    def reopen(self, scene: ClockworkScene) -> None:
        if self.health != _health(scene.get(self.actor).sheet):
            raise Refusal(TOO_LATE)

    def happen(self, incident: Incident) -> Report:
        sheet, pace = incident.sheet, PACES[self.manner]
        was_dying, were_latent = dying(sheet), latent(sheet)
        passed = _flow(incident, self.seconds, pace)
        sheet.care.eased = 0 if passed >= NIGHT else max(0, sheet.care.eased - passed)
        sheet.care.craving = max(0, sheet.care.craving - passed)
        if self.seconds == ROUND and not sheet.dead:
            _round(incident, was_dying=was_dying, resting=bool(pace.per_level))
        elif self.seconds > ROUND and not sheet.dead:
            _afterwards(incident, passed, pace)
            for name in set_in(sheet, were_latent):
                incident.say(f"That is the onset of {name}. It can be treated with {code('/heal')}.")
        return Report("A reroll" if incident.rolls.again else f"{self.manner}: {show_time(passed)}", lasted=passed)


def _flow(incident: Incident, seconds: int, pace: RestPace) -> int:
    """Leaps from one event to the next, and stops short when they begin to die. Returns the time passed.

    Nobody can begin long work on fire, bleeding or dying. Such a hurt came at its end, so it waits for the next round.
    """
    sheet, passed, ended = incident.sheet, 0, list[str]()
    waiting, may_halt = ORDEALS if seconds > ROUND else (), seconds > ROUND and not sinking(sheet)
    while passed < seconds and not sheet.dead:
        running = [ailment for ailment in sheet.ailments if ailment.course.kind not in waiting]
        running = [ailment for ailment in running if not immunity(sheet, ailment.threat)]
        step = min((due(ailment, seconds - passed) for ailment in running), default=seconds - passed)
        step = min([step, *(spell.seconds for spell in sheet.enchantments if spell.seconds)])
        passed += step
        recover(incident, step, pace)
        _sustain(incident, step)
        ended += expire(sheet, step)
        for ailment in running:
            if not sheet.dead and any(ailment is one for one in sheet.ailments):  # healing may have drawn a venom
                advance(incident, ailment, step)
        if may_halt and sinking(sheet):
            break
    for name in () if sheet.dead else ended:
        if not has(sheet, name):  # a later stage may have brought it back
            incident.say(f"{name} ends.")
    return passed


def _sustain(incident: Incident, seconds: int) -> None:
    """Spells, stores and springs."""
    sheet = incident.sheet
    if (treating := gifted(sheet, "mends")) and (room := open_to_magick(sheet)):
        healed = restore(sheet, min(room, treating.magnitude * (seconds // ROUND)))
        incident.say(f"{treating.name}: {healed.title.lower()}.", treating.name)
    if seconds > ROUND and sheet.damage and counts_as(sheet, "regenerating"):  # a fight's rounds see to their own
        incident.say(f"Regeneration: {restore(sheet, REGROWTH * (seconds // ROUND)).title.lower()}.", "regeneration")
    for line in (*age_spells(sheet, seconds), *sheet.stores.spoil(seconds), *run_blades(sheet, seconds)):
        incident.say(line)
    if (stuck := gifted(sheet, "stuck")) and stuck.seconds and stuck.seconds <= seconds:
        _change_back(incident, stuck)


def _change_back(incident: Incident, form: Enchantment) -> None:
    """Chapter 9: after a fumbled change of shape, Persistence each dawn."""
    days = form.magnitude + form.age // DAY
    rolled = incident.test("Persistence", Term("Days as a beast", -10 * days))
    incident.say(f"To change back: {told(rolled)}", form.name)
    if rolled.outcome.failed:
        form.seconds, form.age = (form.seconds or 0) + DAY, form.age + DAY


def run_alone(incident: Incident, ailment: Ailment, seconds: int) -> bool:
    """Time that one ailment has already had. False if it stopped short, at death's door."""
    while seconds:
        step = due(ailment, seconds)
        advance(incident, ailment, step)
        seconds -= step
        if seconds and dying(incident.sheet):
            incident.say(f"Time stops with {show_time(seconds)} to go, so that someone can help.", HALT)
            return False
    return True


def _round(incident: Incident, *, was_dying: bool, resting: bool) -> None:
    sheet = incident.sheet
    if bleeding(sheet):
        incident.hurt("Bleeding", 1)
    if was_dying and dying(sheet):
        rolled = incident.test("Resilience")
        incident.say(f"Dying: {told(rolled)}", DYING)
        if rolled.outcome.failed:
            incident.die("their hurts")
            return
    if senseless := held(sheet, UNCONSCIOUS):
        if senseless.note == SHOCK and not sheet.in_shock:
            _wake(incident)
    elif sheet.in_shock:
        rolled = incident.test("Resilience")
        incident.say(f"In shock: {told(rolled)}")
        if rolled.outcome.failed:
            overcome(sheet, UNCONSCIOUS, SHOCK)
            incident.say(f"Falls {bold(UNCONSCIOUS)}, until tended.")
    elif fatigue_of(sheet).faints and not resting:
        sheet.care.reeling = (sheet.care.reeling + ROUND) % MINUTE
        if sheet.care.reeling < ROUND:
            incident.say(f"{fatigue_of(sheet).name}: {told(keep_senses(incident))}")


def _wake(incident: Incident) -> None:
    lift(incident.sheet, UNCONSCIOUS)
    incident.say("Comes round.")


def _afterwards(incident: Incident, passed: int, pace: RestPace) -> None:
    sheet = incident.sheet
    if passed >= HOUR and pace.per_level:
        senseless = held(sheet, UNCONSCIOUS)
        if senseless and not senseless.seconds and sheet.hit_points > 0 and not sheet.in_shock:
            _wake(incident)
        if not has(sheet, UNCONSCIOUS):
            lift(sheet, PRONE)
        regain_points(sheet, passed)
        if pace.still:
            sheet.care.awake = 0
    for ailment in sheet.ailments:
        announce(incident, ailment)
    if how := danger(sheet):
        incident.say(f"After {bold(show_time(passed))} they are {how}.", HALT)
    else:
        prospects(incident, pace)
