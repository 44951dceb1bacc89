"""Saving fights for later."""

from dataclasses import replace
from typing import Self

from rules.contract.game import Scene, UserScene
from rules.core.character import Character, LazyCharacter
from rules.core.refusal import Refusal
from rules.core.report import Audience, Menu, Offer, Option, Report, Section
from rules.core.roster import Roster
from rules.core.text import bold, clip, code, one_line, quoted
from rules.engine.actions import RuleRequest
from rules.engine.encounters import MOST_ENCOUNTERS, Encounter, encounter_called, encounters, keep_encounters
from rules.engine.fights.ground import show_distance
from rules.engine.fights.turns import combat_of
from rules.engine.kinds import all_kinds
from rules.engine.mustering import fighters
from rules.requests.fights.fighting import StartFight
from rules.words.names import EVERYONE, LONGEST_NAME, require, squashed

_EXAMPLE = "/encounter save Ambush foes:2 wolves"


def _copy(one: Character) -> Character:
    return LazyCharacter(
        one.id, one.name, one.player, lambda: one.sheet.model_copy(deep=True), active=one.active, retired=one.retired
    )


def _find(scene: Scene, typed: str) -> str:
    if not encounters(scene):
        raise Refusal(f"No encounter is saved yet. Try {code(_EXAMPLE)}.")
    return require(typed, encounters(scene), "encounter")


def _card(scene: Scene, name: str, title: str) -> Report:
    saved = encounters(scene)[name]
    apart = "" if saved.range is None else show_distance(scene, saved.range)
    facts = {"Foes": saved.foes, "Allies": saved.allies, "Range": apart, "Opening": saved.opening}
    lines = [f"{label}: {bold(value)}" for label, value in facts.items() if value]
    start = Offer("Start the fight", StartFight(foes=name), main=True, once=False)
    return Report(title, lines, offers=[start], audience=Audience.PRIVATE)


def _try_out(scene: UserScene, encounter: Encounter) -> None:
    """On a copy, so that a slip is found now and not at the table."""
    cast = list(map(_copy, scene.cast))
    copy = replace(scene, cast=Roster(cast))
    for typed in filter(None, (encounter.allies, encounter.foes)):
        fighters(copy, typed, set(), fresh=True)


class SaveEncounter(RuleRequest, stored="SaveEncounter"):
    name: str
    foes: str = ""
    allies: str = ""
    opening: str = ""
    range: int | None = None

    def run(self, scene: UserScene) -> Report:
        scene.require_gm("prepare fights")
        if not (squashed(name := one_line(self.name)) and len(name) <= LONGEST_NAME and self.foes):
            raise Refusal(f"Give a name of up to {LONGEST_NAME} characters, and the foes: {code(_EXAMPLE)}.")
        if scene.is_a_name(name) or squashed(name) in (*map(squashed, all_kinds(scene)), *EVERYONE, "npcs"):
            raise Refusal(f"{quoted(name)} already means someone. Choose another name, such as {name} fight.")
        opening = require(self.opening, combat_of(scene).openings, "opening for this game") if self.opening else ""
        _try_out(scene, encounter := Encounter(foes=self.foes, allies=self.allies, opening=opening, range=self.range))
        old = encounter_called(scene, name)
        others = {other: saved for other, saved in encounters(scene).items() if other != old}
        if len(others) >= MOST_ENCOUNTERS:
            raise Refusal(f"A campaign keeps {MOST_ENCOUNTERS} encounters. Make room with {code('/encounter delete')}.")
        keep_encounters(scene, others | {name: encounter})
        report = _card(scene, name, f"{'Replaced' if old else 'Saved'}: {name}")
        report.footer = "/undo brings back the old one" if old else f"Later: /fight start foes:{name}"
        return report


class ShowEncounter(RuleRequest, stored="ShowEncounter"):
    name: str = ""

    def answered(self, values: list[str]) -> Self:
        return self.model_copy(update={"name": values[0]})

    def run(self, scene: UserScene) -> Report:
        scene.require_gm("see what is prepared")
        return _card(scene, name := _find(scene, self.name), name)


class ListEncounters(RuleRequest, stored="ListEncounters"):
    def run(self, scene: UserScene) -> Report:
        scene.require_gm("see what is prepared")
        if not (saved := encounters(scene)):
            raise Refusal(f"No encounter is saved yet. Try {code(_EXAMPLE)}.")
        names = sorted(saved, key=str.casefold)
        lines = [f"{bold(name)} · {clip(saved[name].foes, 60)}" for name in names]
        lines = lines if len(names) <= 25 else [clip(", ".join(names), 3000)]
        report = Report("Encounters", sections=[Section(f"{len(names)} saved", lines)], audience=Audience.PRIVATE)
        menu = Menu([Option(name, clip(saved[name].foes, 100)) for name in names])
        report.offers.append(Offer("Open one…", ShowEncounter(), menu, once=False))
        return report


class DeleteEncounter(RuleRequest, stored="DeleteEncounter"):
    name: str

    def run(self, scene: UserScene) -> Report:
        scene.require_gm("prepare fights")
        name = _find(scene, self.name)
        keep_encounters(scene, {other: saved for other, saved in encounters(scene).items() if other != name})
        return Report("Encounter deleted", [bold(name)], footer="/undo brings it back", audience=Audience.PRIVATE)
