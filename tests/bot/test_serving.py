import logging

import click
import discord
import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer as Server

from bot.app import Hazard
from bot.serving import Discreet, serve
from bot.settings import Settings


async def test_a_wrong_token_gets_one_plain_sentence(database_url, monkeypatch):
    async def unauthorised(request):
        return web.json_response({"message": "401: Unauthorized", "code": 0}, status=401)

    app = web.Application()
    app.router.add_get("/users/@me", unauthorised)
    async with Server(app) as server:
        monkeypatch.setattr(discord.http.Route, "BASE", str(server.make_url("")))
        with pytest.raises(click.ClickException, match="Discord refused DISCORD_TOKEN") as refusal:
            await serve(Hazard(database_url), "not-a-token")
    assert "not-a-token" not in refusal.value.message


def test_secrets_never_reach_the_log():
    settings = Settings(discord_token="sesame", database_url="postgresql+asyncpg://me:hunter%402@db/hazard")
    error = ValueError("sesame hunter@2 hunter%402")
    record = logging.LogRecord("any", logging.ERROR, "", 0, "sesame", (), (ValueError, error, None))
    assert Discreet(settings.secrets).format(record).endswith("***\nValueError: *** *** ***")
