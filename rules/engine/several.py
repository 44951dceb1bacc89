"""One thing done to one character, or to several in one report."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from rules.contract.game import Scene
from rules.core.character import Character
from rules.core.refusal import Refusal
from rules.core.report import Audience, Offer, Report, Section, Track
from rules.engine.visibility import about, audience_for, tracks_of


def living_party(scene: Scene) -> list[Character]:
    return [one for one in scene.party if scene.game.harm.alive(one.sheet)]


def named_offers(character: Character, offers: Sequence[Offer]) -> list[Offer]:
    """For a report that has others' too."""
    name = character.name[:24]
    return [replace(one, label=f"{name}: {one.label}", group=one.group and one.group + character.id) for one in offers]


def for_each(scene: Scene, characters: Sequence[Character], title: str, act: Callable[[Character], Report]) -> Report:
    """`act` must refuse before it changes anything: one of several who cannot be reached is passed over."""
    if len(characters) == 1:
        return about(scene, characters[0], act(characters[0]))
    whole, parts = Report(title), dict[Character, Report]()
    for character in characters:
        try:
            parts[character] = act(character)
        except Refusal as refusal:
            parts[character] = Report(title, [str(refusal)])
    if len(titles := {part.title for part in parts.values()}) == 1:
        [whole.title] = titles
    if any(part.audience is Audience.PRIVATE for part in parts.values()):
        whole.audience = Audience.PRIVATE
    for character, part in parts.items():
        heading = character.name if part.title == whole.title else f"{character.name}: {part.title}"
        whole.sections += [Section(heading, part.lines, tracks_of(scene, character, part.tracks)), *part.sections]
        whole.pings += part.pings
        whole.offers += named_offers(character, part.offers)
    return whole


def tally(character: Character, title: str, tracks: list[Track]) -> Report:
    """A report of nothing but numbers."""
    return Report(title, tracks=tracks, audience=audience_for(character))
