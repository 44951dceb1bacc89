"""The effects that someone bears, from whatever source. Rules ask here, and never for a spell or a trait by name."""

from rules.core.refusal import Refusal
from rules.core.report import Offer, Report
from rules.core.text import bold
from rules.engine.actions import Action
from rules.engine.visibility import about, private
from rules.games.clockwork.character.ailments import Ailment
from rules.games.clockwork.character.enchantments import Enchantment
from rules.games.clockwork.character.running_spells import end_spell
from rules.games.clockwork.character.sheet import Adventurer, ClockworkCharacter, ClockworkScene
from rules.games.clockwork.lists.effects import Activity, Effects, Event, Nature, Threat, creature_traits
from rules.games.clockwork.lists.wound_table import Wound

# What covers a threat besides its own word.
_WIDER: dict[Threat, tuple[Threat, ...]] = {
    "drowning": ("suffocation", "physical harm"),
    "darkness": (),
    "fatigue": (),
}


def effects_on(sheet: Adventurer) -> list[tuple[str, Effects | Enchantment]]:
    """Each under the name of its source."""
    if not (sheet.conditions or sheet.wounds or sheet.ailments or sheet.traits):
        return []
    traits = creature_traits()
    return [
        *((spell.name, spell) for spell in sheet.enchantments if not spell.overruled),
        *((wound.name, wound.row) for wound in sheet.wounds if not wound.overruled),
        *((ailment.name, ailment.stage) for ailment in sheet.ailments if not ailment.overruled),
        *((name, traits[name]) for name in sheet.traits if name in traits and name not in sheet.overruled),
    ]


def _sparing(sheet: Adventurer, threat: Threat) -> list[tuple[str, Effects | Enchantment]]:
    words = (threat, *_WIDER.get(threat, ("physical harm",)))
    return [one for one in effects_on(sheet) if one[1].immune_to and any(word in one[1].immune_to for word in words)]


def immunity(sheet: Adventurer, threat: Threat) -> str:
    """Its source, if they have one. So too `counts_as` and `cannot`."""
    return found[0][0] if (found := _sparing(sheet, threat)) else ""


def seconds_immune(sheet: Adventurer, threat: Threat, most: int) -> int:
    spans = (one.seconds or most if isinstance(one, Enchantment) else most for _, one in _sparing(sheet, threat))
    return min(most, max(spans, default=0))


def spared(character: ClockworkCharacter, source: str, title: str) -> Report:
    line = f"{character.name} is immune{private(character, f' ({source})')}."
    return Report(title, [line], offers=[overruling(character, source)])


def cannot(sheet: Adventurer, *activities: Activity) -> str:
    if not (sheet.conditions or sheet.wounds or sheet.ailments):  # no trait forbids anything
        return ""
    return next((source for source, one in effects_on(sheet) for word in activities if word in one.cannot), "")


def counts_as(sheet: Adventurer, nature: Nature) -> str:
    """What they are, which no overruling changes."""
    if not (sheet.traits or sheet.conditions):
        return ""
    for spell in sheet.enchantments:
        if nature in spell.counts_as:
            return spell.name
    traits = creature_traits()
    return next((name for name in sheet.traits if name in traits and nature in traits[name].counts_as), "")


def move_limits(sheet: Adventurer) -> list[int]:
    return [effects.moves_at for _, effects in effects_on(sheet) if effects.moves_at is not None]


def overruling(character: ClockworkCharacter, source: str) -> Offer:
    return Offer("Overrule (GM)", Overrule(actor=character.id, source=source))


def effect_bar(character: ClockworkCharacter, *activities: Activity) -> Refusal | None:
    for source, effects in effects_on(character.sheet):
        for activity in (one for one in activities if one in effects.cannot):
            what, why = activity.replace("harm", "a harmful spell"), private(character, f" while under {source}")
            return Refusal(f"{character.name} cannot {what}{why}.", [overruling(character, source)])
    return None


def befall(sheet: Adventurer, event: Event) -> list[str]:
    """Returns a line for each spell that it ends."""
    ending = [spell.name for spell in sheet.enchantments if not spell.overruled and event in spell.ends_when]
    return [end_spell(sheet, name) for name in ending]


class Overrule(Action, stored="Overrule"):
    """Sets aside the effects of one source. Its modifiers still count. The mark is on the source, and goes with it."""

    actor: str
    source: str
    again: bool = False

    def gm_deed(self) -> str:
        return "overrule that"

    def resolve(self, scene: ClockworkScene) -> Report:
        character = scene.get(self.actor)
        sheet = character.sheet
        borne: list[Enchantment | Wound | Ailment] = [*sheet.enchantments, *sheet.wounds, *sheet.ailments]
        sources = [one for one in borne if one.name == self.source]
        if not sources and self.source not in sheet.traits:
            raise Refusal(f"That no longer affects {character.name}.")
        for one in sources:
            one.overruled = not self.again
        sheet.overruled = [
            name for name in sheet.traits if (not self.again if name == self.source else name in sheet.overruled)
        ]
        state = "applies again" if self.again else "no longer forbids or spares them anything"
        report = Report("By the GM's word", [f"{bold(self.source)} {state}."])
        if not self.again:
            report.offers.append(Offer("Apply it again (GM)", self.model_copy(update={"again": True})))
        return about(scene, character, report)
