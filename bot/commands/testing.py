"""Tests."""

from discord import app_commands

from bot.commands.options import BLIND, SECRET, WHO, Line, Modifier, Name, options
from bot.errands import suggestions
from bot.play import Interaction, play
from rules.moves.testing import RollTest, Wording
from rules.report import Audience


@app_commands.command()
@options(
    skill=("The skill, and how hard: awareness hard, dodge +20, or with a rating: perception 55", suggestions.tests),
    difficulty=("How hard it is, if you did not say so with the skill", suggestions.difficulties),
    modifier="A bonus or penalty on top, like 20 or -10",
    character=(WHO, suggestions.characters),
    helper=("Who lends a hand; part several with commas", suggestions.companions),
    twist=("A special rule of this game, such as haste or a flip", suggestions.twists),
    secret=SECRET,
    blind=BLIND,
)
async def test(
    interaction: Interaction,
    skill: Line,
    difficulty: Name = "",
    modifier: Modifier = 0,
    character: Name | None = None,
    helper: Line = "",
    twist: Name = "",
    secret: bool = False,
    blind: bool = False,
) -> None:
    """Test a skill, and see the whole sum."""
    wording = Wording(phrase=skill, extra=f"{difficulty} {twist}".strip(), modifier=modifier, helpers=helper)
    audience = Audience.of_roll(secret=secret, blind=blind)
    await play(interaction, RollTest(wording=wording, character=character, audience=audience))
