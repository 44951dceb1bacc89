"""Work in which a spell is cast into something, and does not take effect at once."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Self

from rules.contract.scene import MOST_SECRETS
from rules.core.refusal import Refusal
from rules.core.report import Menu, Offer, Outcome, Report
from rules.core.text import clip, code, quoted
from rules.engine.testing.rerolls import Rolls
from rules.engine.testing.telling import RolledTest
from rules.games.clockwork.alchemy.stones.great_work import MakeStone
from rules.games.clockwork.alchemy.stored_spells import stored
from rules.games.clockwork.alchemy.words import Words
from rules.games.clockwork.alchemy.work import Work, roll_test, take_time
from rules.games.clockwork.character.sheet import ClockworkCharacter, ClockworkScene
from rules.games.clockwork.character.stones import NoStone, stone_for
from rules.games.clockwork.character.stores import StoredSpell
from rules.games.clockwork.lists.spells import Magick, Spell
from rules.games.clockwork.magick.effects.fumbles import casting_fumble
from rules.games.clockwork.magick.manner import DISTRACTED, Manner, read_manner
from rules.games.clockwork.magick.planning import Casting, least_magnitude, magnitude_options, plan
from rules.games.clockwork.magick.repertoire import WhichSpell, leading_spell, repertoire
from rules.games.clockwork.magick.rolling import heightened, settle_casting
from rules.games.clockwork.magick.working import Working


def own_spells(character: ClockworkCharacter, magick: Magick) -> dict[str, Spell]:
    return {spell.name: spell for spell in repertoire(character).values() if spell.magick == magick}


def manner_of(words: Words, typed: str) -> Manner:
    manner, left = read_manner(typed)
    if left := left or manner.weapon or (DISTRACTED if DISTRACTED in manner.words else ""):
        raise words.refusal(f"I cannot read {quoted(left)} there.")
    return manner


@contextmanager
def offering_a_stone(character: ClockworkCharacter) -> Iterator[None]:
    try:
        yield
    except NoStone as lack:
        lack.offers = [Offer("Make a Stone", MakeStone(actor=character.id))]
        raise


def plan_alone(scene: ClockworkScene, caster: ClockworkCharacter, spell: Spell, manner: Manner) -> Casting:
    """With no target."""
    with offering_a_stone(caster):
        return plan(scene, caster, spell, manner, []).model_copy(update={"targets": [], "by_eye": False})


class SpellWork(Work):
    magick: Magick = "alchemy"
    spell: str = ""
    magnitude: int | None = None  # a spell from a menu has none yet
    manner: Manner = Manner()

    def choices(self, character: ClockworkCharacter) -> dict[str, Spell]:
        return own_spells(character, self.magick)

    def with_spell(self, words: Words, typed: str) -> Self:
        """From a spell's name, then its Magnitude and any modifier."""
        if not (typed and self.choices(words.character)):
            return self
        try:
            spell, rest = leading_spell(words.character, typed)
        except WhichSpell as question:
            known, rest = repertoire(words.character), question.rest
            question.offer_each(lambda name: self._with(words, known[name], rest))
            raise
        return self._with(words, spell, rest)

    def _with(self, words: Words, spell: Spell, rest: str) -> Self:
        spell = self.choices(words.character).get(spell.name, spell)  # three names are in both magicks
        manner = manner_of(words, rest)
        magnitude = least_magnitude(spell) if manner.magnitude is None else manner.magnitude
        return self.model_copy(update={"spell": spell.name, "magnitude": magnitude, "manner": manner})

    def planned(self, scene: ClockworkScene, character: ClockworkCharacter) -> Casting:
        if not (choices := self.choices(character)):
            raise Refusal(f"{character.name} knows no spell for that. Spells are learnt with {code('/improve')}.")
        if not (spell := choices.get(self.spell)):
            unfit = f"{self.spell} will not do here. " if self.spell else ""
            afresh = self.model_copy(update={"magnitude": None})
            question = afresh.which("Which spell?", "spell", {name: one.effect for name, one in choices.items()})
            raise Refusal(f"{unfit}{question}", question.offers)
        if self.magnitude is None and (sizes := magnitude_options(character, spell)):
            raise Refusal("How strong?", [self.menu("How strong", "magnitude", Menu(sizes))])
        return plan_alone(scene, character, spell, self.manner.model_copy(update={"magnitude": self.magnitude}))


def _without_effect(
    scene: ClockworkScene, caster: ClockworkCharacter, casting: Casting, roll: RolledTest
) -> tuple[Report, Working | None]:
    working = casting.working
    bare = working.model_copy(update={"spell": working.spell.model_copy(update={"does": (), "resist": ""})})
    report = settle_casting(scene, caster, casting.model_copy(update={"working": bare}), roll)
    report.footer = roll.report().footer  # how it is used comes later
    if report.outcome is Outcome.CRITICAL_SUCCESS and working.spell.magick == "witchcraft":
        working = heightened(working)
    return report, working if report.outcome and report.outcome.passed else None


def cast_only(
    scene: ClockworkScene, caster: ClockworkCharacter, rolls: Rolls, casting: Casting
) -> tuple[Report, Working | None]:
    """The roll, its cost and any fumble. The spell, if it is cast, is the caller's to apply."""
    return _without_effect(scene, caster, casting, roll_test(rolls, caster, casting.test, "casting"))


def store(
    scene: ClockworkScene, caster: ClockworkCharacter, rolls: Rolls, casting: Casting, seconds: int = 0
) -> tuple[Report, StoredSpell | None]:
    """An alchemist's fumble can store the wrong spell."""
    roll, meant, meanwhile = roll_test(rolls, caster, casting.test, "casting"), casting.working, Report("")
    if seconds:
        take_time(scene, [caster], seconds, meanwhile)
    if meant.spell.magick == "alchemy" and roll.outcome is Outcome.FUMBLE:
        report, stone = roll.report(subject=meant.spell.name), stone_for(caster, meant.magnitude)
        wrong = casting_fumble(scene, caster, meant, roll.test, stone, [], report, stored=True)
        working = meant if wrong else None
    else:
        wrong, (report, working) = None, _without_effect(scene, caster, casting, roll)
    held = stored(working).model_copy(update={"batch": f"{scene.moment:x}"}) if working else None
    if held and wrong:
        scene.campaign.secrets = [*scene.campaign.secrets, clip(held.secret(wrong.name), 80)][-MOST_SECRETS:]
    report.lines += meanwhile.lines
    report.offers += meanwhile.offers
    return report, held
