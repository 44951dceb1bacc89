"""Making, reading and changing characters."""

from discord import app_commands

from bot.commands.options import WHO, Name, games, options
from bot.errands import suggestions
from bot.errands.creation import NewCharacter
from bot.errands.roster import ListCharacters, UseCharacter
from bot.play import Interaction, play
from rules.moves.setting import SetValues
from rules.moves.sheet import ShowSheet

group = app_commands.Group(name="character", description="Your characters: change, switch, import and export")


@app_commands.command()
@games
@options(
    name="What they are called; leave it out to decide later",
    game="Which game; in a server, the one that is played there",
    quick="Make every choice for me, at once",
)
async def newchar(
    interaction: Interaction, name: Name | None = None, game: str | None = None, quick: bool = False
) -> None:
    """Make a character, step by step or at once. Works in a DM too."""
    await play(interaction, NewCharacter(name=name, game=game, quick=quick))


@app_commands.command()
@options(character=(WHO, suggestions.characters))
async def sheet(interaction: Interaction, character: Name | None = None) -> None:
    """Read your character sheet."""
    await play(interaction, ShowSheet(character=character))


@group.command(name="set")
@options(
    changes="Names and new values, left to right: CON 8, Perception 59, Armour 2/1",
    character=(WHO, suggestions.characters),
)
async def set_values(
    interaction: Interaction, changes: app_commands.Range[str, 1, 2000], character: Name | None = None
) -> None:
    """Set any value on a sheet."""
    await play(interaction, SetValues(changes=changes, character=character))


@group.command(name="list")
async def list_characters(interaction: Interaction) -> None:
    """See all your characters, and where they sit."""
    await play(interaction, ListCharacters())


@group.command()
@options(name=("One of yours; from another server it comes as a copy", suggestions.own_characters))
async def use(interaction: Interaction, name: Name) -> None:
    """Switch to another of your characters."""
    await play(interaction, UseCharacter(name=name))
