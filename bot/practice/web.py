"""The practice table in a browser: simcord's preview of the tavern, which listens on the loopback address only."""

import asyncio
import os
import sys
import threading
import webbrowser
from importlib.util import find_spec

import click

from bot.practice.opening import open_practice
from bot.practice.venue import TAVERN
from bot.practice.world import World
from rules.dice import Dice

_EXTRA = ("linkify_it", "regex")  # what the preview cannot start without, and only the web extra brings
_TICK = 0.5  # seconds


async def serve_page(database_url: str, dice: Dice | None) -> None:
    """Until Ctrl-C, or the page's own End preview session."""
    if not all(map(find_spec, _EXTRA)):
        raise click.ClickException("The browser table needs Hazard's web extra: run pip install 'simcord[preview]'.")
    async with open_practice(database_url, dice) as world:
        venue = world.venue
        viewers = [venue.actor(person, TAVERN) for person in venue.people]
        async with world.env.preview(venue.channels[TAVERN], viewers=viewers, layout="channel", locale="en-GB") as page:
            click.echo(f"Hazard's practice table is at {page.url}")
            click.echo("Type /help, press Tab, then click the arrow to send. Every command wants Tab after its name.")
            click.echo('"Viewing as" changes between the GM, Ann and Bob. Ctrl-C stops, and your game is kept.')
            _open_browser(page.url)
            ticking = asyncio.create_task(_keep_time(world))
            try:
                await page.wait_closed()
            finally:
                ticking.cancel()


async def _keep_time(world: World) -> None:
    """The page's actions do not pass through the world, and simcord's clock stands still unless it is moved."""
    while True:
        if not world.bot.in_hand:  # a jump would count against the three seconds that an answer is allowed
            world.keep_time()
        await asyncio.sleep(_TICK)


def _open_browser(url: str) -> None:
    """Not on Linux without a desktop, where a text browser would take over the terminal. A launcher may not return."""
    if sys.platform != "linux" or any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER"))):
        threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()
