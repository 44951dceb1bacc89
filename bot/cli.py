"""The `hazard` command."""

import asyncio
import logging
from collections.abc import Sequence

import click

from bot.app import Hazard
from bot.serving import serve as serve_discord
from bot.settings import Settings
from rules.dice import Dice


@click.group(invoke_without_command=True)
@click.pass_context
def hazard(context: click.Context) -> None:
    """A Discord dice and table bot. Serves Discord if DISCORD_TOKEN is set, and otherwise opens the practice table."""
    if not context.invoked_subcommand:
        context.invoke(serve if Settings().discord_token else practice)


@hazard.command()
@click.pass_obj
def serve(dice: Dice | None) -> None:
    """Connect to Discord, with DISCORD_TOKEN from .env or the environment."""
    settings = Settings()
    if not settings.discord_token:
        raise click.ClickException("DISCORD_TOKEN is not set: put your bot's token in .env, as .env.example shows.")
    logging.basicConfig(level=logging.INFO, format="%(asctime)s %(levelname)s %(name)s: %(message)s")
    logging.getLogger("alembic").setLevel(logging.WARNING)
    bot = Hazard(settings.database_url.get_secret_value(), dice)
    asyncio.run(serve_discord(bot, settings.discord_token.get_secret_value().strip()))


@hazard.command()
@click.pass_obj
def practice(dice: Dice | None) -> None:
    """Play in the terminal, with no token and a database of its own."""
    from bot.practice import sit_down  # a server has no need of the simulator

    asyncio.run(sit_down(Settings().practice_database_url.get_secret_value(), dice))


def main(argv: Sequence[str] | None = None, dice: Dice | None = None) -> int:
    try:
        hazard.main(argv, "hazard", standalone_mode=False, obj=dice)
    except click.ClickException as error:
        error.show()
        return error.exit_code
    except click.Abort:
        return 130
    return 0
