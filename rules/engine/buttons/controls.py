"""The GM's buttons in a fight, and the one that lets it go on."""

from rules.contract.fight import Fight, fight_key
from rules.contract.game import Scene
from rules.core.character import Character
from rules.core.refusal import Refusal
from rules.core.report import Report
from rules.core.text import GM, counted, listed
from rules.engine.actions import Action
from rules.engine.buttons.loot import loot_offers
from rules.engine.fights.answers import unanswered
from rules.engine.fights.hiding import in_hiding
from rules.engine.fights.sides import are_foes, is_standing, side, with_party
from rules.engine.fights.turns import combat_of, fight_here, in_order, moved_on, running_fight
from rules.words.names import unnumbered


class LetNpcsFight(Action, stored="LetNpcsFight"):
    on: bool = True

    def gm_deed(self) -> str:
        return "say who plays the NPCs"

    def resolve(self, scene: Scene) -> Report:
        if scene.campaign.npcs_fight == self.on:
            raise Refusal("NPCs fight by themselves already." if self.on else f"The {GM} plays the NPCs already.")
        scene.campaign.npcs_fight = self.on
        if (fight := fight_here(scene)) and fight.round:
            fight.pressed = fight.next_serial(scene.moment)
        if not self.on:
            return Report(f"The {GM} plays the NPCs", [f"They wait for the {GM} to act and to defend."])
        return Report("NPCs fight by themselves", ["They defend and take their turns, in later fights too."])


class PlayOn(Action, stored="PlayOn"):
    """Anyone may press it, since it does only what would follow anyway."""

    turn: int

    def resolve(self, scene: Scene) -> Report:
        if (fight := running_fight(scene)).turn != self.turn:
            raise moved_on(scene, fight)
        fight.pressed = fight.next_serial(scene.moment)
        return Report("The fight goes on", exchange=True)


def band_of(scene: Scene, fight: Fight, npc: Character) -> list[Character]:
    """Those of one name and side who have yet to act this round."""
    alike = (one for one in in_order(scene, fight) if one.npc and unnumbered(one.name) == unnumbered(npc.name))
    ready = (one for one in alike if one.id not in fight.done and is_standing(scene, fight, one))
    return [one for one in ready if not are_foes(fight, one, npc)] if combat_of(scene).fixed_order else [npc]


class PlayBand(PlayOn, stored="PlayBand"):
    def gm_deed(self) -> str:
        return "play the NPCs"

    def resolve(self, scene: Scene) -> Report:
        report, fight = super().resolve(scene), running_fight(scene)
        band = band_of(scene, fight, up := scene.get(fight.up or ""))
        fight.delegated, report.title = [one.id for one in band], f"{unnumbered(up.name)}: {len(band)} act together"
        return report


def fight_after(scene: Scene, old: Fight | None) -> Fight:
    """All that is left of a fight or a scuffle: spells and contests that still wait."""
    waiting = {key: one for key, one in old.waiting.items() if one.outlasts_fight} if old else {}
    if old and old.round and old.joined_battle:
        for foe in (*side(scene, old, party=False), *in_hiding(scene, old)):
            foe.sheet.fought = foe.npc and not with_party(old, foe)
    for mount in [one for one in old.combatants.values() if one.temporary and scene.present(one.id)] if old else ():
        scene.get(mount.id).retired = True
    fresh: Fight = combat_of(scene).model(waiting=waiting, serial=old.serial if old else 0)
    return scene.documents.put(fight_key(scene.channel), fresh)


class EndFight(Action, stored="EndFight"):
    def gm_deed(self) -> str:
        return "end a fight"

    def resolve(self, scene: Scene) -> Report:
        fight, combat = running_fight(scene), combat_of(scene)
        fallen = [character.name for character in in_order(scene, fight) if combat.out(character.sheet)]
        loot, left = loot_offers(scene, fight), fight_after(scene, fight)
        dropped = len(unanswered(scene, fight)) - len(unanswered(scene, left))
        if not left.waiting:
            scene.documents.drop(fight_key(scene.channel))
        lines = [f"It took {counted(fight.round, 'round')}.", f"Down: {listed(fallen, 'and')}." if fallen else ""]
        lines += [f"{counted(dropped, 'blow')} went unanswered, and did no harm."] if dropped else []
        return Report("The fight is over", lines, offers=loot, footer="Wounds stay: see /party, /heal and /rest")
