"""The process that is measured: Hazard, or a bare discord.py bot that answers everything with one embed."""

import sys

import discord
import yarl
from discord import app_commands
from discord.gateway import DiscordWebSocket


def bare() -> None:
    client = discord.AutoShardedClient(intents=discord.Intents(guilds=True))
    tree = app_commands.CommandTree(client)

    async def reply(interaction: discord.Interaction, skill: str = "") -> None:
        embed = discord.Embed(title="Dodge: Success", description="Rolled 12\nDodge 55, Hard -40 = 15%")
        await interaction.response.send_message(embed=embed.set_footer(text="Chance 15%"))

    for name in ("newchar", "test", "roll", "damage", "heal", "sheet"):
        tree.command(name=name, description="The same answer")(reply)
    client.run("bench", log_handler=None)


if __name__ == "__main__":
    which, host = sys.argv[1:]
    discord.http.Route.BASE = f"http://{host}"
    DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://{host}/ws")
    if which == "bare":
        bare()
    else:
        from bot.cli import main

        main(["serve"])
