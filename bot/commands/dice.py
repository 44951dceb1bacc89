"""Free dice."""

from discord import app_commands

from bot.commands.options import BLIND, SECRET, options
from bot.errands.rolling import RollDice
from bot.play import Interaction, play
from rules.report import Audience

# Longer than a roll may be, so that the bot can say what the limit is.
Notation = app_commands.Range[str, 1, 2000]


@app_commands.command()
@app_commands.allowed_installs(guilds=True, users=True)
@app_commands.allowed_contexts(guilds=True, dms=True, private_channels=True)
@options(dice="Dice as the books print them: 2d6+1, 3D6x100, d66, 4d6kh3, 1d8+DM", secret=SECRET, blind=BLIND)
async def roll(interaction: Interaction, dice: Notation, secret: bool = False, blind: bool = False) -> None:
    """Roll any dice."""
    await play(interaction, RollDice(dice=dice, audience=Audience.of_roll(secret=secret, blind=blind)))
