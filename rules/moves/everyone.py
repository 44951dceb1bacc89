"""One thing done to one character, or to several in one report."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from rules.refusal import Refusal
from rules.report import Report, Section
from rules.scene import Character


def for_each(characters: Sequence[Character], title: str, act: Callable[[Character], Report]) -> Report:
    """`act` must refuse before it changes anything: one of several who cannot be reached is passed over."""
    if len(characters) == 1:
        [character] = characters
        report = act(character)
        report.who, report.character = character.name, character.id
        return report
    whole = Report(title)
    for character in characters:
        try:
            part = act(character)
        except Refusal as refusal:
            whole.sections.append(Section(character.name, [str(refusal)]))
            continue
        heading = character.name if part.title == title else f"{character.name}: {part.title}"
        whole.sections += [Section(heading, [*part.lines, *map(str, part.tracks)]), *part.sections]
        whole.offers += [
            replace(
                offer, label=f"{character.name[:24]}: {offer.label}", group=offer.group and offer.group + character.id
            )
            for offer in part.offers
        ]
    return whole
