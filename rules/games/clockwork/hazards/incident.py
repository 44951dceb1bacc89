"""A hazard, a treatment or a span of time, as it befalls one character: its tests, its damage and its news."""

from abc import abstractmethod
from collections import Counter
from dataclasses import dataclass, field, replace
from functools import lru_cache

from rules.contract.check import Term, Verdict
from rules.core.report import Report, Track
from rules.core.text import bold, clip
from rules.core.time import UNITS
from rules.dice import parse_one, roll
from rules.engine.testing.rerolls import Rerollable, Rolls
from rules.engine.testing.telling import RolledTest
from rules.engine.visibility import about
from rules.games.clockwork.character.ailments import MOST_DAMAGE
from rules.games.clockwork.character.effects import befall
from rules.games.clockwork.character.fatigue import fatigue_track
from rules.games.clockwork.character.running_spells import spend_triggers
from rules.games.clockwork.character.sheet import Adventurer, ClockworkCharacter, ClockworkScene
from rules.games.clockwork.hazards.ailing import remove
from rules.games.clockwork.lists.skills import family
from rules.games.clockwork.testing import Percentile, require_alive, skill_test
from rules.games.clockwork.wounds.damage import ROUND, cheat_death, dying, hit_points_track

DYING, HALT = "dying", "halt"  # topics of news
_UNITS = UNITS | {"round": ROUND}
_parsed = lru_cache(maxsize=256)(parse_one)


def told(test: RolledTest) -> str:
    """In one line, where it is clear whose it is."""
    return f"{test.working}. {test.dice}: {test.outcome}."


@dataclass
class Incident:
    scene: ClockworkScene
    rolls: Rolls
    character: ClockworkCharacter  # whom it befalls
    actor: ClockworkCharacter  # their healer, or else the same
    failure: RolledTest | None = None  # the latest, which a Hero Point can answer
    news: dict[str, str] = field(default_factory=dict)
    hurts: Counter[str] = field(default_factory=Counter)
    healed: int = 0  # by rest

    @property
    def sheet(self) -> Adventurer:
        return self.character.sheet

    def say(self, line: str, topic: str = "") -> None:
        """Later news on a topic replaces earlier, which keeps a year short."""
        self.news.pop(topic or line, None)
        self.news[topic or line] = line

    def total(self, dice: str) -> int:
        return int(dice) if dice.isdecimal() else max(0, roll(_parsed(dice), self.scene.dice).total)

    def span(self, text: str) -> int:
        """Seconds, from `1d6 hours` or `CON rounds`."""
        dice, unit = text.split()
        if "CON" in dice:
            dice = dice.replace("CON", str(self.sheet.score("CON")))
        return self.total(dice) * _UNITS[unit.removesuffix("s")]

    def hurt(self, cause: str, amount: int, dice: str = "") -> None:
        """No hazard causes a Major Wound (chapter 5). The dice are named while there has been one roll."""
        how = f" ({dice})" if cause not in self.hurts and "d" in dice else ""
        self.sheet.damage = min(MOST_DAMAGE, self.sheet.damage + amount)
        self.hurts[cause] += amount
        for line in befall(self.sheet, "hurt") if amount else ():
            self.say(line)
        self.say(f"{cause}: {bold(self.hurts[cause])} damage{how}.", f"{cause} damage")

    def die(self, cause: str) -> None:
        """Every ailment ends, so that one who cheats death is not killed again by the same dose."""
        for ailment in self.sheet.ailments:
            self.news.pop(ailment.name, None)
            remove(self.sheet, ailment)
        self.sheet.dead = True
        self.news.pop(HALT, None)
        self.say(bold(f"{self.character.name} is dead, of {cause}."))

    def test(self, skill: str, *terms: Term, by: ClockworkCharacter | None = None) -> RolledTest:
        character = by or self.character
        rolled = self.rolls.test(character, skill_test(self.scene, character, skill, *terms))
        spend_triggers(character.sheet, rolled.test)
        if rolled.outcome.failed:
            self.failure = rolled
        return rolled

    def resist(self, name: str, potency: int, *terms: Term) -> bool:
        """Chapter 6's opposed test: if both fail, the lower roll wins. A tie spares the victim."""
        if scent := self.sheet.boost("Against sickness"):
            terms += (Term("Healing Bouquet", scent),)
        earlier, mine, poison = self.failure, self.test("Resilience", *terms), Percentile(chance=potency)
        theirs = poison.read(faces := poison.roll(self.rolls.dice.of("potency")))
        verdict = mine.test.check.versus(mine.reading, poison, theirs)
        resisted = mine.reading.rank <= theirs.rank if verdict is Verdict.NEITHER else verdict is not Verdict.LOST
        rule = " The lower roll wins." if verdict is Verdict.NEITHER else ""
        if mine.outcome == theirs.outcome and mine.outcome.passed:
            rule = " The higher roll wins."
        self.say(told(mine), f"{name} test")
        self.say(f"{name}, Potency {potency}. {poison.show(faces)}: {theirs.outcome}.{rule}", f"{name} potency")
        if resisted:
            self.failure = earlier
        return resisted


def _tracks(scene: ClockworkScene, sheet: Adventurer) -> list[Track]:
    return [] if scene.quiet else [hit_points_track(sheet), fatigue_track(sheet)]


class HazardAction(Rerollable):
    actor: str

    @property
    def subject(self) -> str:
        """Whom it befalls."""
        return self.actor

    @abstractmethod
    def happen(self, incident: Incident) -> Report:
        """The incident's news follows the report's own lines, and any track that has moved its own tracks."""

    def replay(self, incident: Incident, report: Report) -> Rerollable:
        """What a Hero Point plays again."""
        return self

    def roll(self, scene: ClockworkScene, rolls: Rolls, report: Report) -> Report:
        character, actor = scene.get(self.subject), scene.get(self.actor)
        require_alive(character)
        rolls.watch(character)
        sheet, incident = character.sheet, Incident(scene, rolls, character, actor)
        before = _tracks(scene, sheet)
        report = self.happen(incident)
        if incident.hurts and sheet.creature and not sheet.dead and sheet.hit_points <= -sheet.most_hit_points:
            incident.die("its hurts")  # chapter 12 gives a creature no roll
        if incident.hurts and dying(sheet) and DYING not in incident.news:
            incident.say(f"{bold('Dying:')} Resilience every round, or death.")
        report.lines += incident.news.values()
        for old, new in zip(before, _tracks(scene, sheet), strict=True):
            if old.value != new.value or report.lasted:
                report.tracks.append(new.since(old))
        if failure := incident.failure:
            to = f"for {clip(family(failure.test.skill), 18)}" if len(rolls.made) > 1 else "to reroll"
            rolls.offer_reroll(failure, to, group=character.id, action=self.replay(incident, report))
        if sheet.dead:
            report.offers.append(replace(cheat_death(scene, character), group=character.id))
        about(scene, character, report)
        if actor is not character:
            report.who, report.character = f"{actor.name} tends {character.name}", actor.id
        return report
