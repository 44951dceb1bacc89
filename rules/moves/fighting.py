"""Starting, joining, advancing and ending a fight."""

import re

from rules.fights.fight import Fight, fight_key
from rules.fights.tracker import tracker
from rules.fights.turns import combat_of, end_turn, enlist, fight_here, in_order, open_first_round, running_fight
from rules.names import require, squashed
from rules.refusal import Refusal
from rules.report import Audience, Offer, Report
from rules.request import Move
from rules.scene import Character, Scene
from rules.text import bold, code, counted, listed, mention


def named_group(scene: Scene, typed: str) -> list[Character]:
    """Names parted by commas. `Ruffian` is every numbered Ruffian, and `npcs` is all of them."""
    present = [character for character in scene.cast if not character.retired]
    whole = any(character.name.casefold() == typed.casefold() for character in present)
    found: list[Character] = []
    for part in filter(None, map(str.strip, [typed] if whole else typed.split(","))):
        name = squashed(part)
        exact = any(squashed(character.name) == name for character in present)
        band = [
            c
            for c in present
            if c.npc and (name == "npcs" or squashed(re.sub(r" \d+$", "", c.name)) in (name, name[:-1]))
        ]
        found += band if band and scene.gm and not exact else scene.own_or_all(part)
    if not found:
        raise Refusal("Name a character, or several with commas between.")
    return list(dict.fromkeys(found))


def whose_turn(scene: Scene, fight: Fight) -> str:
    up = scene.present(fight.up or "")
    if up is None:
        return f"Nobody can act. Bring someone in with {code('/fight join')}, or finish with {code('/fight end')}."
    return f"{bold(up.name)} is up" + (f", {mention(up.player)}." if up.player else ".")


def _posted(scene: Scene, fight: Fight, news: Report | None = None) -> Report:
    report = tracker(scene, fight)
    report.tracker, report.lines = True, [*(news.lines if news else ()), *report.lines]
    report.offers = [
        Offer("Next turn", NextTurn(), once=False, main=True),
        Offer("Join", JoinFight(), once=False),
        Offer("Numbers (GM)", ShowNumbers(), once=False),
        *(news.offers if news else ()),
    ]
    return report


class StartFight(Move):
    foes: str = ""
    opening: str = ""

    def play(self, scene: Scene) -> Report:
        scene.require_gm("start a fight")
        combat, news = combat_of(scene), Report("")
        if (old := fight_here(scene)) and old.round:
            raise Refusal(
                f"A fight is on here. See it with {code('/fight show')}, or finish it with {code('/fight end')}."
            )
        opening = require(self.opening, combat.openings, "opening for this game") if self.opening else ""
        fight = scene.papers.put(fight_key(scene.channel), combat.model(round=1, opening=opening))
        party = [character for character in scene.party if scene.game.harm.alive(character.sheet)]
        for character in party + (named_group(scene, self.foes) if self.foes else []):
            enlist(scene, fight, character)
        open_first_round(scene, fight, news)
        return _posted(scene, fight, news)


class JoinFight(Move):
    character: str | None = None

    def play(self, scene: Scene) -> Report:
        fight = running_fight(scene)
        wanted = named_group(scene, self.character) if self.character else [scene.own()]
        joined = [character.name for character in wanted if enlist(scene, fight, character)]
        if not joined:
            raise Refusal(f"{listed((character.name for character in wanted[:10]), 'and')}: already in the fight.")
        report = Report("Into the fight", [f"{listed(joined, 'and')}."])
        if not fight.joined_battle:
            open_first_round(scene, fight, report)
        elif not scene.present(fight.up or ""):
            end_turn(scene, fight, report)
        report.lines.append(whose_turn(scene, fight))
        return report


class NextTurn(Move):
    def play(self, scene: Scene) -> Report:
        fight = running_fight(scene)
        up = scene.present(fight.up or "")
        if not (scene.gm or (up and up.player == scene.user)):
            raise Refusal(f"Only the GM, or whoever is up, can end the turn. {whose_turn(scene, fight)}")
        report = Report("")
        end_turn(scene, fight, report)
        report.title = f"Round {fight.round}"
        report.lines.append(whose_turn(scene, fight))
        if late := [one.name for key in combat_of(scene).unanswered(scene, fight) if (one := scene.present(key))]:
            report.footer = f"A blow still waits for an answer from {listed(dict.fromkeys(late), 'and')}"
        if fight.up:
            report.offers.append(Offer("Next turn", EndTurnOf(character=fight.up, turn=fight.turn)))
        return report


class EndTurnOf(NextTurn):
    """The button under a turn's announcement, which must not end somebody else's."""

    character: str
    turn: int

    def play(self, scene: Scene) -> Report:
        fight = running_fight(scene)
        if (fight.up, fight.turn) != (self.character, self.turn):
            raise Refusal(f"That turn is over. {whose_turn(scene, fight)}")
        return super().play(scene)


class ShowFight(Move):
    def play(self, scene: Scene) -> Report:
        return _posted(scene, running_fight(scene))


class ShowNumbers(Move):
    def play(self, scene: Scene) -> Report:
        scene.require_gm("see the NPCs' numbers")
        report = tracker(scene, running_fight(scene), numbers=True)
        report.audience = Audience.PRIVATE
        return report


class EndFight(Move):
    def play(self, scene: Scene) -> Report:
        scene.require_gm("end a fight")
        fight, combat = running_fight(scene), combat_of(scene)
        fallen = [character.name for character in in_order(scene, fight) if combat.out(character.sheet)]
        dropped = len(combat.unanswered(scene, fight))
        scene.papers.drop(fight_key(scene.channel))
        lines = [f"It took {counted(fight.round, 'round')}."] + ([f"Down: {listed(fallen, 'and')}."] if fallen else [])
        lines += [f"{counted(dropped, 'blow')} went unanswered, and did no harm."] * bool(dropped)
        return Report("The fight is over", lines, footer="Wounds stay: see /party, /heal and /rest")
