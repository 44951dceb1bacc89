"""Damage, healing and peril."""

from discord import app_commands

from bot.commands.options import WHOM, Line, Name, options
from bot.errands import suggestions
from bot.play import Interaction, play
from rules.moves.harm import Damage, Heal, Peril


@app_commands.command()
@options(
    amount="A number or dice, before armour: 5, 1d8+1d4",
    character=(WHOM, suggestions.characters_or_all),
    kind=("For what is not a plain blow: a gunshot, poison", suggestions.damage_kinds),
)
async def damage(
    interaction: Interaction, amount: Line, character: Name | None = None, kind: Name | None = None
) -> None:
    """Take a blow. Armour and wounds are worked out for you."""
    await play(interaction, Damage(amount=amount, character=character, kind=kind))


@app_commands.command()
@options(
    amount="A number or dice: 3, 1d6. On a track of steps, how many steps",
    character=(WHOM, suggestions.characters_or_all),
)
async def heal(interaction: Interaction, amount: Line, character: Name | None = None) -> None:
    """Recover from damage."""
    await play(interaction, Heal(amount=amount, character=character))


@app_commands.command()
@options(
    amount=("How much, as a number, dice or a word such as fear. A negative number recovers", suggestions.perils),
    character=(WHOM, suggestions.characters_or_all),
)
async def peril(interaction: Interaction, amount: Line | None = None, character: Name | None = None) -> None:
    """Suffer Fatigue, Corruption or Peril, whichever this game keeps."""
    await play(interaction, Peril(amount=amount, character=character))
