"""Who may see what. A rule says whose each number is, and `seen` decides for the whole report."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial

from rules.contract.game import Scene
from rules.core.character import Character
from rules.core.report import Audience, Report, Section, Track, reworded
from rules.core.text import FOR_GM, GM, as_seen, for_gm

LOOKS = "Looks"


def is_secret(character: Character | None) -> bool:
    """An NPC's numbers are the GM's alone."""
    return bool(character and character.npc)


def private(character: Character | None, text: object, otherwise: str = "") -> str:
    """Text that tells a character's numbers. Those who may not know them read `otherwise`."""
    return for_gm(str(text), otherwise) if is_secret(character) else str(text)


def tracks_of(scene: Scene, character: Character | None, tracks: Sequence[Track], *, looks: bool = True) -> list[Track]:
    """In place of secret tracks, the table sees how their owner looks. A shared pool is nobody's secret."""
    if not (character and is_secret(character)) or scene.quiet:
        return list(tracks)
    coins = scene.game.coins
    pool = {track.name for track in coins.show(scene, character)} if coins.shared else set()
    marked = [one if one.name in pool or one.readers != "all" else replace(one, readers="gm") for one in tracks]
    if looks and marked != list(tracks) and not any(one.readers == "players" for one in tracks):
        marked.insert(0, Track(LOOKS, scene.game.harm.looks(character.sheet), readers="players"))
    return marked


def about(scene: Scene, character: Character, report: Report) -> Report:
    """Says whose report it is, and so whose its tracks are."""
    report.who, report.character = character.name, character.id
    report.tracks = tracks_of(scene, character, report.tracks)
    return report


def audience_for(character: Character | None) -> Audience:
    """Of a report that is nothing but this character's numbers."""
    return Audience.PRIVATE if is_secret(character) else Audience.TABLE


def may_read(audience: Audience, *, gm: bool, own: bool) -> bool:
    """Something that was done earlier; `own` if by the one who asks."""
    return audience is Audience.TABLE or gm or (own and audience is not Audience.BLIND)


def _kept(tracks: Iterable[Track], *, gm: bool) -> list[Track]:
    return [
        one if one.readers == "all" else replace(one, readers="all")
        for one in tracks
        if one.readers in ("all", "gm" if gm else "players")
    ]


def _aside(report: Report) -> Report | None:
    def secret(tracks: Iterable[Track]) -> list[Track]:
        return [track for track in tracks if track.readers == "gm"]

    sections = [Section(one.title, [], found) for one in report.sections if (found := secret(one.tracks))]
    aside = Report(f"For the {GM}", who=report.who, tracks=secret(report.tracks), sections=sections)
    return seen(replace(aside, audience=Audience.PRIVATE), gm=True) if aside.tracks or sections else None


def seen(report: Report, *, gm: bool) -> Report:
    """As its audience may see it. A GM who asked gets aside the tracks that the table does not see."""
    sees_all = report.audience is Audience.BLIND or (gm and report.audience is not Audience.TABLE)
    if gm and not sees_all:
        report.aside = report.aside or _aside(report)
    report.tracks, report.logged = _kept(report.tracks, gm=sees_all), report.logged and seen(report.logged, gm=gm)
    report.sections = [
        Section(one.title, [*one.lines, *map(str, _kept(one.tracks, gm=sees_all))]) if one.tracks else one
        for one in report.sections
    ]
    if FOR_GM not in "".join(report.texts()):
        return report
    told = reworded(replace(report, aside=None, logged=None, then=None), partial(as_seen, gm=sees_all))
    sections = [Section(one.title, list(filter(None, one.lines))) for one in told.sections]
    told.lines, told.footer = list(filter(None, told.lines)), " · ".join(filter(None, told.footer.split(" · ")))
    return replace(told, sections=sections, aside=report.aside, logged=report.logged, then=report.then)
