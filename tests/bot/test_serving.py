import asyncio
import logging
import re
import shutil
import ssl
import subprocess

import click
import discord
import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer as Server

from bot.app import Hazard
from bot.hosting.serving import Discreet, ReplyIdsOnly, serve
from bot.hosting.settings import Settings


async def failure(database_url):
    with pytest.raises(click.ClickException) as refusal:
        await serve(Hazard(database_url), "not-a-token")
    return refusal.value.message


async def test_a_wrong_token_gets_one_plain_sentence(portal, sqlite_url):
    portal.refusals["GET"] = {"message": "401: Unauthorized", "code": 0}, 401
    said = await failure(sqlite_url)
    assert said.startswith("Discord refused DISCORD_TOKEN")
    assert "not-a-token" not in said


FAULTS = {str(place): {"integration_types": {"_errors": [{"code": "X", "message": "Bad."}]}} for place in range(30)}


@pytest.mark.parametrize(
    ("body", "status", "reason"),
    [
        (
            {"code": 50035, "message": "Invalid Form Body", "errors": FAULTS},
            400,
            "error 50035, Invalid Form Body: In 0.integration_types: Bad",
        ),
        ({"code": 30034, "message": "Too many creates"}, 400, "error 30034, Too many creates"),
        ({"code": 50001, "message": "Missing Access"}, 403, "error 50001, Missing Access"),
    ],
)
async def test_a_refused_sync_gives_discords_reason(portal, sqlite_url, body, status, reason):
    portal.refusals["PUT"] = body, status
    assert await failure(sqlite_url) == (
        f"Discord refused Hazard's commands ({reason}): `hazard doctor` checks your application's settings."
    )


@pytest.mark.parametrize("method", ["GET", "PUT"])
async def test_an_outage_is_not_called_a_refusal(portal, sqlite_url, method):
    portal.refusals[method] = {"message": "upstream connect error"}, 503
    assert await failure(sqlite_url) == "Discord answered 503 Service Unavailable: try again later."


@pytest.mark.skipif(not shutil.which("openssl"), reason="needs openssl")
async def test_a_bad_certificate_is_not_blamed_on_the_connection(sqlite_url, tmp_path, monkeypatch):
    make = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=nobody -keyout key.pem -out certificate.pem"
    await asyncio.to_thread(subprocess.run, make.split(), cwd=tmp_path, capture_output=True, check=True)
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    context.load_cert_chain(tmp_path / "certificate.pem", tmp_path / "key.pem")
    server = Server(web.Application())
    await server.start_server(ssl=context)
    async with server:
        monkeypatch.setattr(discord.http.Route, "BASE", str(server.make_url("")))
        assert re.match(
            r"Discord's certificate was not accepted \(self.signed certificate\)", await failure(sqlite_url)
        )


def test_secrets_never_reach_the_log():
    settings = Settings(discord_token="sesame", database_url="postgresql+asyncpg://me:hunter%402@db/hazard")
    error = ValueError("sesame hunter@2 hunter%402")
    record = logging.LogRecord("any", logging.ERROR, "", 0, "sesame", (), (ValueError, error, None))
    assert Discreet(settings.secrets).format(record).endswith("***\nValueError: *** *** ***")


ID = {"id": "1", "type": 2, "response_message_id": "7"}


@pytest.mark.parametrize(
    ("sent", "read"),
    [({"interaction": ID, "resource": {"type": 4, "message": {}}}, {"interaction": ID, "resource": None}), ("", "")],
)
async def test_of_an_echoed_reply_only_the_id_is_kept(monkeypatch, sent, read):
    async def request(*_, **__):
        return sent

    monkeypatch.setattr(adapter := ReplyIdsOnly(), "request", request)
    params = discord.http.MultipartParameters({}, None, None)
    assert await adapter.create_interaction_response(1, "token", session=None, params=params) == read
