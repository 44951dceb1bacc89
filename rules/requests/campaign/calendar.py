"""`/time`: showing the date, setting it, passing time, and reminders."""

import re
from bisect import insort
from typing import Self

from rules.contract.game import Scene, UserScene
from rules.contract.scene import LONGEST_REMINDER, MOST_REMINDERS, DatedReminder
from rules.core.dates import daylight, moon, season, show_hour
from rules.core.refusal import Refusal
from rules.core.report import Audience, Menu, Offer, Option, Report, Section
from rules.core.text import GM, bold, code, keyboard, one_line, quoted
from rules.core.time import show_time
from rules.engine.actions import Action, RuleRequest
from rules.engine.amounts import read_time
from rules.engine.calendar import FIRST_HOUR, now, reminders_within, show_date, show_reminder, today
from rules.engine.clock import advance, require_safe, until_reminder
from rules.engine.fights.sides import winner
from rules.engine.fights.turns import fight_here
from rules.engine.harm import all_conditions
from rules.engine.several import living_party, named_offers
from rules.engine.visibility import seen, tracks_of
from rules.words.dates import take_date
from rules.words.durations import LONGEST

_VERB = re.compile(
    r"(?:(?P<remind>remind(?:er| me| us)?)\b|(?P<until>\+? ?(?:wait )?(?:until|till))\b"
    r"|(?:set|to|wait|pass)\b|\+)?(?P<rest>.*)",
    re.IGNORECASE,
)


def _sky(scene: Scene) -> Report:
    rise, sets = daylight(moment := today(scene))
    light = "Daylight" if rise <= moment < sets else "Dark"
    lines = [
        f"{season(moment)} · {moon(moment)}",
        f"{bold(light)}: sunrise {show_hour(rise)}, sunset {show_hour(sets)}",
    ]
    return Report(show_date(moment, hour=True), lines, who=scene.campaign.place)


def _overview(scene: UserScene) -> Report:
    report, time = _sky(scene), now(scene)
    behind = [(one.name, time - one.sheet.clock) for one in living_party(scene)]
    if spare := [f"{name}: {show_time(lag)}" for name, lag in behind if lag >= 600]:
        report.sections.append(Section("Time still to spend, before the date moves", spare))
    if shown := [show_reminder(one) for one in scene.campaign.reminders if one.public]:
        report.sections.append(Section("Reminders", shown))
    if scene.gm:
        report.footer = "/time +3 hours passes time · /time 25 December sets the date"
    report.offers.append(Offer(f"Reminders ({GM})", ShowReminders(), once=False))
    return report


class PassTime(Action, stored="PassTime"):
    seconds: int

    def gm_deed(self) -> str:
        return "pass everyone's time"

    def resolve(self, scene: Scene) -> Report:
        if scene.game.combat and (fight := fight_here(scene)) and fight.round and not winner(scene, fight):
            raise Refusal(f"In a fight, time goes by rounds. Finish it first, with {code('/fight end')}.")
        living, began = living_party(scene), now(scene)
        require_safe(scene, living)
        span = until_reminder(scene, began, self.seconds)
        news = advance(scene, living, span, scene.game.hazards.waiting, start=began)
        span = min((part.lasted for part in news.values() if part.lasted), default=span)
        scene.campaign.clock = began + span
        report = _sky(scene)
        report.lines.insert(0, f"{bold(show_time(span))} later.")
        for character in (one for one in living if news[one].lines or news[one].offers):
            report.sections.append(
                Section(character.name, news[character].lines, tracks_of(scene, character, news[character].tracks))
            )
            report.offers += named_offers(character, news[character].offers)
        if left := self.seconds - span:
            report.lines.append("Time stops here, so that something can be done.")
            report.offers.append(Offer(f"Go on: {show_time(left)}", PassTime(seconds=left), fresh=True))
        if reminders_within(scene, began, began + span):
            report.offers.append(Offer(f"Reminders ({GM})", ShowReminders(), once=False))
        report.aside = _meanwhile(scene, span)
        return report


def _meanwhile(scene: Scene, seconds: int) -> Report | None:
    """What runs its course for NPCs. One who is dying waits for the GM."""
    ailing = [one for one in scene.npcs if scene.game.harm.alive(one.sheet) and all_conditions(scene.game, one.sheet)]
    news = advance(scene, [one for one in ailing if not scene.game.hazards.emergency(one)], seconds)
    lines = [f"{one.name}: {line}" for one, part in news.items() for line in part.lines]
    return seen(Report("Meanwhile", lines, audience=Audience.PRIVATE), gm=True) if lines else None


class ShowReminders(RuleRequest, stored="ShowReminders"):
    drop: tuple[str, ...] = ()

    def answered(self, values: list[str]) -> Self:
        return self.model_copy(update={"drop": tuple(values)})

    def run(self, scene: UserScene) -> Report:
        scene.require_gm("see all the reminders")
        kept = scene.campaign.reminders = [one for one in scene.campaign.reminders if _key(one) not in self.drop]
        report = Report("Reminders", audience=Audience.PRIVATE, in_place=True)
        report.sections = [
            Section(f"It is {show_date(today(scene), hour=True)}", list(map(show_reminder, kept)) or ["None."])
        ]
        report.footer = "Add one: /time remind 25 December the rent is due"
        if options := {_key(one): Option(one.text, show_date(one.moment), _key(one)) for one in kept}:
            report.offers.append(Offer("Done with…", ShowReminders(), Menu([*options.values()], most=len(options))))
        return report


def _key(reminder: DatedReminder) -> str:
    return f"{reminder.moment} {reminder.text}"[:100].strip()


class Time(RuleRequest, stored="Time"):
    words: str = ""
    public: bool = False

    def run(self, scene: UserScene) -> Report:
        if not (typed := keyboard(one_line(self.words))):
            return _overview(scene)
        if not scene.gm:
            raise Refusal(f"Only the {GM} moves the calendar. To spend your own time: {code('/rest 3 hours')}.")
        parts = _VERB.fullmatch(typed)
        assert parts
        if parts["remind"]:
            return self._remind(scene, parts["rest"].strip())
        present = today(scene)
        moment, rest = take_date(parts["rest"], present, coming=bool(parts["until"]) or typed.startswith("+"))
        seconds, rest = read_time(scene, rest) if moment is None else (None, rest)
        if rest or not (moment or seconds):
            ways = f"{code('/time 1 December 1645 8am')}, {code('/time +3 hours')} or {code('/time until dawn')}"
            raise Refusal(f"I cannot read {quoted(typed)} as a date or a time. Try {ways}.")
        if moment and not (parts["until"] or typed.startswith("+")):
            scene.campaign.date_shift += moment - present
            report = _sky(scene)
            report.footer = "The date is set, and no time has passed. For that: /time until dawn, or /time +3 hours"
            return report
        seconds = seconds or (moment or 0) - present
        if not 0 < seconds <= LONGEST:
            raise Refusal("Time passes forwards, by up to a year at once.")
        return PassTime(seconds=seconds).resolve(scene)

    def _remind(self, scene: UserScene, typed: str) -> Report:
        if not typed:
            return ShowReminders().run(scene)
        present, reminders = today(scene), scene.campaign.reminders
        moment, text = take_date(typed, present, coming=True, usual=FIRST_HOUR)
        if moment is None and (span := re.match(r"(?:in |\+ ?)?(\S+ \w+)(.*)", typed, re.IGNORECASE)):
            seconds, unread = read_time(scene, span[1])
            moment, text = present + seconds if seconds and not unread else None, span[2].strip(" ,:;-")
        if not (moment and text):
            ways = f"{code('/time remind 25 December the rent')}, or {code('/time remind in 3 days the ship')}"
            raise Refusal(f"Say when, and then what: {ways}.")
        if moment <= present:
            raise Refusal(f"{show_date(moment, hour=True)} has passed. It is {show_date(present, hour=True)}.")
        if len(text) > LONGEST_REMINDER or len(reminders) >= MOST_REMINDERS:
            limits = f"{MOST_REMINDERS} reminders of {LONGEST_REMINDER} characters"
            raise Refusal(f"A campaign keeps {limits}. See them with {code('/time remind')}.")
        insort(
            reminders, new := DatedReminder(moment=moment, text=text, public=self.public), key=lambda one: one.moment
        )
        audience, who = (
            (Audience.TABLE, "")
            if self.public
            else (Audience.PRIVATE, f"Only the {GM} reads it. With public:true, everyone")
        )
        return Report("Reminder set", [show_reminder(new)], audience=audience, footer=who)
