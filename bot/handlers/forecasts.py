"""`/forecast`. It musters the fight on a scene that is never saved."""

from collections import Counter

from bot.chance import SeededDice
from bot.handlers.request import StoreRequest, require_gm
from bot.handlers.scenes import scene_for, spoken_at
from bot.store.unit_of_work import UnitOfWork
from rules.contract.game import UserScene
from rules.core.refusal import Refusal
from rules.core.report import Audience, Offer, Report
from rules.core.text import clip, code, listed
from rules.engine.fights.ground import show_distance
from rules.engine.fights.hiding import in_hiding
from rules.engine.fights.sides import is_standing, side, winner
from rules.engine.fights.turns import combat_of, enlist, fight_here, running_fight
from rules.requests.fights.fighting import StartFight
from rules.requests.forecasts.estimates import MOST_FOES, Forecast, Ladder, how_played
from rules.requests.forecasts.matchup import Matchup
from rules.words.names import unnumbered

SEEDS = 2**40


def _names(scene: UserScene, *, party: bool, counts: bool = True) -> str:
    fight = running_fight(scene)
    standing = [one for one in side(scene, fight, party=party) if is_standing(scene, fight, one)]
    if not standing:
        lack = f"Players make characters with {code('/newchar')}." if party else f"Try {code('/forecast npcs')}."
        raise Refusal(f"Nobody is standing on the {'party’s' if party else 'foes’'} side. {lack}")
    bands = Counter(unnumbered(one.name) if one.npc else one.name for one in standing)
    return clip(listed((f"{name} ×{n}" if n > 1 and counts else name for name, n in bands.items()), "and"), 300)


class RunForecast(StoreRequest, stored="RunForecast"):
    fight: StartFight
    ladder: bool = False

    def run(self, unit: UnitOfWork) -> Report:
        require_gm(unit, "see a forecast")
        scene, from_here = scene_for(unit), self.fight == StartFight()
        [seed] = unit.dice.roll(1, SEEDS)
        scene.dice, old = SeededDice(seed), fight_here(scene)
        under_way = bool(old and old.round and not winner(scene, old))
        if not (self.fight.foes or (from_here and under_way)):
            example = code(f"/forecast 3 {next(iter(scene.game.bestiary.kinds())) if scene.game.bestiary else 'foes'}")
            raise Refusal(
                f"Say whom the party would face: {example}. With no words, it takes a fight that is under way."
            )
        if not from_here:
            self.fight.muster(scene)
            for npc in in_hiding(scene, fight := running_fight(scene)):
                enlist(scene, fight, npc)
        matchup, apart = Matchup.of(scene, under_way=from_here), running_fight(scene).range
        about = f"{_names(scene, party=True)} against {_names(scene, party=False, counts=not self.ladder)}"
        about += ", from here." if from_here else f", {show_distance(scene, apart)} apart." if apart else "."
        played, coin = spoken_at(unit, Report("", [how_played(matchup), combat_of(scene).rescue_coin])).lines
        report = Report("Forecast", who="Forecast", audience=Audience.PRIVATE, listed=False)
        if self.ladder:
            report.forecast = Ladder([matchup.against(count + 1) for count in range(MOST_FOES)], seed, about, played)
        else:
            report.forecast = Forecast([matchup], seed, about, played, coin)
        if not (from_here or self.ladder):
            report.offers.append(Offer("How many can they take?", self.model_copy(update={"ladder": True}), once=False))
            report.offers += [] if under_way else [Offer("Start the fight", self.fight, once=False)]
        return report
