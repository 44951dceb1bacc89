"""What `/test` and `/call` read besides one skill: `dodge or athletics hard for Hester, Otto`."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress

from rules.contract.check import SkillTest, pass_rate
from rules.contract.game import Ask, UserScene
from rules.core.character import Character
from rules.core.refusal import Refusal
from rules.core.request import Request
from rules.engine.testing.wording import Wording, phrases_for
from rules.words.names import Ambiguous, squashed

MOST_SKILLS = 4
# A name in quotes or brackets is matched first, so that a word inside it parts nothing.
_JOINT = re.compile(r'["“„][^"“”]*["”“]|\([^()]*\)|\s(or|for)\s', re.IGNORECASE)


def has_joint(phrase: str) -> bool:
    return any(found[1] for found in _JOINT.finditer(f"{phrase} "))


def _parted(scene: UserScene, phrase: str, word: str) -> list[str]:
    """A skill on a sheet stays whole, whatever words it has."""
    if word not in phrase.lower():
        return [phrase.strip(" ,")]
    joints = [found for found in _JOINT.finditer(phrase) if (found[1] or "").lower() == word]
    for character in scene.party if joints else ():
        skills = scene.game.testing.skills(character.sheet)
        if any(f" {word} " in skill.lower() and squashed(skill) in squashed(phrase) for skill in skills):
            return [phrase]
    starts, ends = [0, *(found.end() for found in joints)], [*(found.start() for found in joints), len(phrase)]
    return [phrase[start:end].strip(" ,") for start, end in zip(starts, ends, strict=True)]


def for_whom(scene: UserScene, wording: Wording, typed: str | None) -> tuple[Wording, str | None]:
    """Where any words make a skill, "search for traps" is one."""
    *head, names = _parted(scene, wording.phrase, "for")
    if not head or (scene.game.testing.free_skills and not any(map(scene.group, scene.parts_of(names)))):
        return wording, typed
    return wording.model_copy(update={"phrase": " for ".join(head)}), ", ".join(filter(None, (names, typed)))


def read_for_any(scene: UserScene, wording: Wording, characters: Sequence[Character]) -> Ask:
    """The skill may be one that only some of them have."""
    try:
        return phrases_for(scene, None).read(wording.phrase, wording.extra, wording.modifier)
    except Refusal:
        for character in characters:
            with suppress(Refusal):
                return phrases_for(scene, character).read(wording.phrase, wording.extra, wording.modifier)
        raise


def skills_in(scene: UserScene, wording: Wording, characters: Sequence[Character]) -> list[Wording]:
    """A difficulty said once, before or after them all, is for them all."""
    parts = list(dict.fromkeys(_parted(scene, wording.phrase, "or")))
    if parts == [wording.phrase]:
        return [wording]
    if len(parts) > MOST_SKILLS:
        raise Refusal(f"Give a choice of at most {MOST_SKILLS} skills.")
    if not parts[1:]:
        return [wording.model_copy(update={"phrase": parts[0]})]
    asks = [read_for_any(scene, Wording(phrase=part), characters) for part in parts]
    choices = [wording.model_copy(update={"phrase": part}) for part in parts]
    said = [place for place, ask in enumerate(asks) if ask.difficulty or ask.modifier or ask.twists]
    opening = squashed(parts[0].split()[0])
    leads = parts[0][0] in "+-" or any(word.startswith(opening) for word in phrases_for(scene, None).keywords)
    if said != [len(asks) - 1] and not (said == [0] and leads):
        return choices
    ask = asks[said[0]]
    extra = " ".join([wording.extra, ask.difficulty or "", *sorted(ask.twists)]).strip()
    shared = {"extra": extra, "modifier": wording.modifier + ask.modifier}
    return [one if place in said else one.model_copy(update=shared) for place, one in enumerate(choices)]


def best_test(
    scene: UserScene, character: Character | None, choices: Sequence[Wording], again: Callable[[Wording], Request]
) -> SkillTest:
    """The likeliest to pass, of those that the character can try. `again` is as for `Wording.prepare`."""
    tests, refusals = [], []
    for wording in choices:
        try:
            tests.append(wording.prepare(scene, character, again))
        except Refusal as refusal:
            refusals.append(refusal)
    if not tests:
        raise next((one for one in refusals if isinstance(one, Ambiguous)), refusals[0])
    return max(tests, key=lambda test: pass_rate(test.check) if tests[1:] else 0)
