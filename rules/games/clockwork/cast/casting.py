"""`/cast`, with a spell named."""

from typing import ClassVar

from rules.contract.game import UserScene
from rules.core.refusal import Refusal
from rules.core.report import Audience, Offer, Report
from rules.core.text import code, keyboard, one_line, quoted
from rules.engine.actions import Action, RuleRequest
from rules.engine.fights.naming import actor
from rules.games.clockwork.alchemy.alchemy import AlchemyOrder
from rules.games.clockwork.alchemy.forming import elemental_of
from rules.games.clockwork.alchemy.stones.great_work import MakeStone
from rules.games.clockwork.character.sheet import Adventurer, ClockworkCharacter, ClockworkScene
from rules.games.clockwork.character.stones import NoStone, roll_stones, stones_track
from rules.games.clockwork.combat.body import fighting
from rules.games.clockwork.lists.spells import Spell
from rules.games.clockwork.magick.casting import CastSpell
from rules.games.clockwork.magick.company import MOST_NAMED, find_group, known_people, split_names
from rules.games.clockwork.magick.effects.enchanting import weapon_for
from rules.games.clockwork.magick.manner import Manner, read_manner
from rules.games.clockwork.magick.planning import targets_of
from rules.games.clockwork.magick.repertoire import WhichSpell, leading_spell, name_in_repertoire


class Cast(RuleRequest, stored="Cast"):
    belongs_to: ClassVar[str] = "clockwork"
    spell: str
    magnitude: int | None = None
    target: str = ""
    manner: str = ""
    character: str | None = None

    def as_act(self) -> str:
        return f"Cast {self.spell} {f'on {self.target}' if self.target else ''} {self.manner}"

    def run(self, scene: UserScene[Adventurer]) -> Report:
        caster = actor(scene, self.character)
        spell, rest = self._spell(caster)
        if elemental_of(spell):
            words = f"summon {spell.name} {self.magnitude or ''} {rest} {self.manner}"
            return AlchemyOrder(what=words, target=self.target, character=caster.id).run(scene)
        action = self._read(scene, caster, spell, rest)
        try:
            return action.run(scene)
        except NoStone as lack:
            roll = Offer("Roll 1d3 Stones of 1d6", RollStones(actor=caster.id, then=action), main=True)
            lack.offers = [roll if caster.npc else stone_offer(caster)]
            raise

    def _spell(self, caster: ClockworkCharacter) -> tuple[Spell, str]:
        try:
            return leading_spell(caster, keyboard(one_line(self.spell)))
        except WhichSpell as question:
            rest = question.rest
            question.offer_each(lambda name: self.model_copy(update={"spell": f"{name} {rest}"}), "which")
            raise

    def _read(self, scene: UserScene[Adventurer], caster: ClockworkCharacter, spell: Spell, rest: str) -> CastSpell:
        names = [one.name for one in known_people(scene, rest)]
        manner, left = read_manner(f"{rest}, {self.manner}", names, self.magnitude)
        named = _find_targets(scene, caster, f"{left}, {one_line(self.target)}")
        if manner.weapon:
            if not (spell.on_weapon and (targets := targets_of(caster, spell, manner, named))):
                raise Refusal(
                    f"I cannot use {quoted(manner.weapon)} there: only a spell on someone's weapon names one."
                )
            manner = manner.model_copy(update={"weapon": weapon_for(targets[0], spell.on_weapon, manner.weapon)})
        ids, found = tuple(one.id for one in named), fighting(scene, caster)
        begun = found[1].chant.action if found and found[1].chant else None
        if isinstance(begun, CastSpell) and begun.spell == name_in_repertoire(caster, spell):  # it goes on as begun
            ids, manner = ids or begun.named, begun.manner if manner == Manner() else manner
        return CastSpell(actor=caster.id, spell=name_in_repertoire(caster, spell), named=ids, manner=manner)


def _find_targets(scene: UserScene[Adventurer], caster: ClockworkCharacter, typed: str) -> list[ClockworkCharacter]:
    found = []
    for name in split_names(scene, typed):
        if not (group := find_group(scene, caster, name)):
            example = code("/cast heal 3 on Bob, no words")
            raise Refusal(f"{quoted(name)} is no character here, and no way of casting. This reads: {example}.")
        found += group
    if len(found := list(dict.fromkeys(found))) > MOST_NAMED:
        raise Refusal(f"Name at most {MOST_NAMED} characters.")
    return found


class RollStones(Action, stored="RollStones"):
    """What chapter 13 gives a Battle Alchemist, for any NPC who has none."""

    actor: str
    then: RuleRequest  # the casting that wanted one

    def resolve(self, scene: ClockworkScene) -> Report:
        npc = scene.get(self.actor)
        if npc.sheet.stones:
            raise Refusal(f"{npc.name} has a Stone already.", [Offer("Cast it", self.then)])
        before = stones_track(npc.sheet)
        npc.sheet.stones = roll_stones(scene.dice)
        report = Report("Philosopher's Stones", who=npc.name, audience=Audience.PRIVATE, character=npc.id)
        report.tracks, report.offers = [stones_track(npc.sheet).since(before)], [Offer("Cast it", self.then, main=True)]
        return report


def stone_offer(caster: ClockworkCharacter) -> Offer:
    return Offer("Make a Stone", MakeStone(actor=caster.id))
