"""Starting, joining, showing and advancing a fight."""

from dataclasses import replace

from rules.contract.fight import fight_key
from rules.contract.game import Scene, UserScene
from rules.core.character import Character, players_of
from rules.core.refusal import Refusal
from rules.core.report import Audience, Menu, Offer, Option, Report, Section
from rules.core.text import GM, code, listed
from rules.engine.actions import RuleRequest
from rules.engine.buttons.aftermath import verdict
from rules.engine.buttons.controls import fight_after
from rules.engine.buttons.turn_message import waited_for, who_plays_npcs
from rules.engine.encounters import encounter_called, encounters
from rules.engine.fights.ground import lay_ground
from rules.engine.fights.hiding import in_hiding, take_place
from rules.engine.fights.sides import take_side, winner
from rules.engine.fights.tracker import tracker
from rules.engine.fights.turn_actions import BringIn, EndTurn, join, next_turn
from rules.engine.fights.turns import (
    combat_of,
    fight_here,
    in_order,
    open_first_round,
    running_fight,
    whose_turn,
)
from rules.engine.mustering import MOST_AT_ONCE, fighters
from rules.engine.several import living_party
from rules.requests.fights.hiding import RevealNpcs
from rules.requests.fights.manners import SetManner
from rules.words.names import require, squashed

_NOBODY = ("none", "nobody", "noone")


def tracker_message(scene: Scene, key: str) -> Report:
    fight = fight_here(scene)
    if not (fight and fight.round):
        return Report("This fight is over", who="The fight")
    report, (offers, _) = tracker(scene, fight), waited_for(scene, fight)
    if won := winner(scene, fight):
        report.lines.insert(0, f"{verdict(scene, fight, won)}.")
    elif not any(isinstance(offer.request, EndTurn) for offer in offers):
        offers.append(Offer("Next turn", NextTurn()))
    if not won and any(one.npc for one in in_order(scene, fight)):
        offers.append(who_plays_npcs(scene))
    offers += [Offer("Join", JoinFight()), Offer(f"Numbers ({GM})", ShowNumbers())]
    # Each refuses once it is stale, and this message is drawn anew in any case.
    report.shows, report.offers = key, [replace(offer, once=False) for offer in offers]
    return report


def _posted(scene: Scene, news: Report | None = None) -> Report:
    report = tracker_message(scene, fight_key(scene.channel))
    if news:
        report.lines[:0] = news.lines
        report.offers += news.offers
    return report


def _fighting_elsewhere(scene: Scene) -> set[str]:
    others = (key for key in scene.documents.keys("fight") if key != fight_key(scene.channel))
    fights = (scene.documents.get(key, combat_of(scene).model) for key in others)
    return {
        key
        for fight in fights
        if fight and fight.round and not winner(scene, fight)
        for key in (*fight.combatants, *fight.hidden)
    }


class StartFight(RuleRequest, stored="StartFight"):
    foes: str = ""
    opening: str = ""
    allies: str = ""
    party: str = ""  # unless given, all who are not fighting elsewhere
    range: int | None = None

    def run(self, scene: UserScene) -> Report:
        scene.require_gm("start a fight")
        if (old := fight_here(scene)) and old.round and not winner(scene, old):
            raise Refusal(
                f"A fight is on here. See it with {code('/fight show')}, or finish it with {code('/fight end')}."
            )
        news = self.begin(scene)
        fight, report = running_fight(scene), _posted(scene, news)
        report.pings = players_of(scene.present(fight.up))
        if not (self.foes or any(character.npc for character in in_order(scene, fight))):
            report.footer = f"No foes yet. {GM}: bring them in with /fight join"
            living = (npc for npc in scene.npcs if scene.game.harm.alive(npc.sheet))
            if 0 < len(idle := [npc.id for npc in living if not (npc.hidden or npc.sheet.fought)]) <= MOST_AT_ONCE:
                report.offers.append(Offer("Bring in the NPCs", BringIn(characters=tuple(idle)), users=(scene.user,)))
        return report

    def begin(self, scene: UserScene) -> Report:
        news = self.muster(scene)
        open_first_round(scene, running_fight(scene), news)
        return news

    def muster(self, scene: UserScene) -> Report:
        """Everyone takes their place, and nobody is up yet. What is typed beside an encounter comes first."""
        if not (name := encounter_called(scene, self.foes) if self.foes else None):
            return self._muster(scene, fresh=False)
        typed = self.model_dump(include={"allies", "opening", "range"}, exclude_defaults=True)
        return self.model_copy(update=encounters(scene)[name].model_dump() | typed)._muster(scene, fresh=True)

    def _muster(self, scene: UserScene, *, fresh: bool) -> Report:
        openings, busy, news = combat_of(scene).openings, _fighting_elsewhere(scene), Report("")
        opening = require(self.opening, openings, "opening for this game") if self.opening else ""
        fight = fight_after(scene, fight_here(scene))
        fight.round, fight.opening, fight.pressed = 1, opening, fight.next_serial(scene.moment)
        allies = fighters(scene, self.allies, busy, fresh=fresh) if self.allies else []
        foes = fighters(scene, self.foes, busy | {ally.id for ally in allies}, fresh=fresh) if self.foes else []
        foes = [foe for foe in foes if foe not in allies]
        party = [one for one in self._party(scene, busy, news) if one not in foes]
        for character in (*party, *foes, *allies):
            take_side(fight, character, party=character not in foes)
            take_place(scene, fight, character)
        if self.range is not None:
            lay_ground(scene, fight, self.range)
        return news

    def _party(self, scene: UserScene, busy: set[str], news: Report) -> list[Character]:
        if self.party:
            return [] if squashed(self.party) in _NOBODY else scene.find_all(self.party)
        living = living_party(scene)
        if away := [one.name for one in living if one.id in busy]:
            news.lines.append(f"Fighting in another channel: {listed(away, 'and')}.")
        return [one for one in living if one.id not in busy]


def _revealing(hidden: list[Character]) -> list[Offer]:
    everyone = RevealNpcs(name=",".join(one.id for one in hidden))
    if len(hidden) == 1:
        return [Offer(f"Reveal {hidden[0].name}", everyone, main=True, fresh=True)]
    menu = Menu([Option(one.name, value=one.id) for one in hidden])
    return [
        Offer("Reveal all", everyone, main=True, fresh=True),
        Offer("Reveal one…", everyone, menu, once=False, fresh=True),
    ]


class JoinFight(RuleRequest, stored="JoinFight"):
    character: str | None = None
    with_party: bool | None = None

    def run(self, scene: UserScene) -> Report:
        fight = running_fight(scene)
        taken = {*fight.combatants, *fight.hidden} | _fighting_elsewhere(scene)
        wanted = fighters(scene, self.character, taken) if self.character else [scene.own()]
        if hidden := [one for one in wanted if one.hidden]:
            for npc in hidden:
                if self.with_party is not None:
                    take_side(fight, npc, party=self.with_party)
                take_place(scene, fight, npc)
            if not (wanted := [one for one in wanted if one not in hidden]):
                names = listed((one.name for one in hidden), "and")
                return Report("In hiding", [names], offers=_revealing(hidden), audience=Audience.PRIVATE)
        if self.with_party is None:
            return join(scene, fight, wanted)
        scene.require_gm("say who is on which side")
        for character in wanted:
            take_side(fight, character, party=self.with_party)
        if any(one.id not in fight.combatants for one in wanted):
            return join(scene, fight, wanted)
        names, whom = listed((one.name for one in wanted), "and"), "the party" if self.with_party else "the foes"
        return Report("Changing sides", [f"{names}: now with {whom}."])


def ending_turn(scene: UserScene) -> EndTurn:
    fight = running_fight(scene)
    if not ((up := scene.present(fight.up)) and scene.commands(up)):
        raise Refusal(f"Only the {GM}, or whoever is up, can end the turn. {whose_turn(scene, fight)}")
    return EndTurn(actor=up.id, turn=fight.turn)


class NextTurn(RuleRequest, stored="NextTurn"):
    """Of whoever is up. With nobody up, the GM's passes a round."""

    def run(self, scene: UserScene) -> Report:
        return next_turn(scene, running_fight(scene)) if scene.gm else ending_turn(scene).resolve(scene)


class ShowFight(RuleRequest, stored="ShowFight"):
    def run(self, scene: UserScene) -> Report:
        running_fight(scene)
        return _posted(scene)


class ShowNumbers(RuleRequest, stored="ShowNumbers"):
    def run(self, scene: UserScene) -> Report:
        scene.require_gm("see the NPCs' numbers")
        report = tracker(scene, fight := running_fight(scene), gm=True)
        report.audience = Audience.PRIVATE
        if hidden := in_hiding(scene, fight):
            report.sections.append(Section("Hidden", [", ".join(one.name for one in hidden)]))
            report.offers += _revealing(hidden)
        if masked := [one for one in in_order(scene, fight) if one.npc and one.sheet.true_name]:
            report.sections.append(Section("Aliases", [f"{one.name} is {one.sheet.true_name}" for one in masked]))
        npcs = [one for one in in_order(scene, fight) if one.npc and not combat_of(scene).out(one.sheet)]
        if npcs and scene.campaign.npcs_fight:
            menu = Menu([Option(npc.name, npc.sheet.manner, npc.id) for npc in npcs])
            report.offers.append(Offer("Take one over, or set its manner…", SetManner(), menu, once=False))
        return report
