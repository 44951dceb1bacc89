"""Creating your character: a background, its choices, and something to be known by."""

from collections.abc import Sequence
from functools import cache

from rules.data import load
from rules.dice import Dice, roll_text
from rules.game import Creation
from rules.guide import Guide
from rules.kriegsmesser.equipment import gear, weapon_line
from rules.kriegsmesser.sheet import LUCK, Rogue
from rules.report import Form, Option
from rules.text import bold, clip, listed
from rules.zine.backgrounds import Background, Possession, Skill, backgrounds, roll_background
from rules.zine.names import roll_name

EVERYONE_HAS = (Possession(name="Clothes"), Possession(name="Knife", weapon="knife"), Possession(name="Spoon"))
ABOUT = 100  # characters that a menu entry has room for


@cache
def features() -> list[str]:
    return load(__package__, "features", list[str], "features")


def _background(guide: Guide) -> Background:
    rolled = roll_background(guide.dice("background"))
    by_name = {entry.name: entry for entry in (rolled, *backgrounds().values())}
    options = [
        Option(f"{name} (rolled)" if entry is rolled else name, _skills_of(entry), name)
        for name, entry in by_name.items()
    ]
    lines = [f"The d66 shows {rolled.number}: {bold(rolled.name)}. {rolled.blurb}", "Keep that, or pick another."]
    return by_name[guide.pick("Background", options, lambda: rolled.name, lines)]


def _skills_of(background: Background) -> str:
    ranks = (f"{listed(skill.name for skill in choice)} {choice[0].rank}" for choice in background.skills)
    return clip(", ".join(ranks), ABOUT)


def _learn(guide: Guide, sheet: Rogue, choice: Sequence[Skill]) -> None:
    ranks = {skill.name: skill.rank for skill in choice}
    options = [Option(name, f"Adds {name} {rank} to your skills") for name, rank in ranks.items()]
    name = guide.pick(f"{listed(ranks)}?", options)
    sheet.skills[name] = ranks[name]


def _about(possession: Possession) -> str:
    many = "" if possession.count == "1" else f"×{possession.count}. "
    weapon = gear(possession).weapon
    return clip(many + (weapon_line(weapon) if weapon else "Goes in your kit"), ABOUT)


def _pack(guide: Guide, sheet: Rogue, choice: Sequence[Possession]) -> None:
    by_name = {possession.name: possession for possession in choice}
    options = [Option(name, _about(possession)) for name, possession in by_name.items()]
    chosen = by_name[guide.pick(f"{listed(by_name).capitalize()}?", options)]
    # The dice belong to the line on the background, so that changing one's mind does not roll them again.
    sheet.kit.append(gear(chosen, chosen.roll_count(guide.dice(choice[0].name))))


def _outfit(guide: Guide, sheet: Rogue, background: Background) -> None:
    """What is certain comes first, so that it is on the sheet while the player chooses the rest."""
    sheet.skills = {skill.name: skill.rank for skill, *others in background.skills if not others}
    certain = [possession for possession, *others in background.possessions if not others]
    for possession in dict.fromkeys((*certain, *EVERYONE_HAS)):
        _pack(guide, sheet, [possession])
    for skills in background.skills:
        if len(skills) > 1:
            _learn(guide, sheet, skills)
    for possessions in background.possessions:
        if len(possessions) > 1:
            _pack(guide, sheet, possessions)


def _feature(guide: Guide) -> str:
    options = [Option(feature, "Goes on your Story page, and changes no roll") for feature in features()]
    form = Form("Distinguishing feature", "One or two things that people notice", "A squint and a fine hat")
    return guide.pick("Distinguishing feature", options, lines=["What do people notice first?"], form=form)


class KriegsmesserCreation(Creation[Rogue]):
    def create(self, guide: Guide) -> Rogue:
        background = _background(guide)
        # A background that is picked pays as if its two dice had been rolled.
        silver = sum(divmod(background.number, 10)) + roll_text(background.extra_silver, guide.dice("silver")).total
        guide.sheet = sheet = Rogue(background=background.name, coins=LUCK, purse=silver)
        _outfit(guide, sheet, background)
        sheet.feature = _feature(guide)
        return sheet

    def name(self, dice: Dice) -> str:
        return roll_name(dice)
