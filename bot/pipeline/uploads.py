"""Files that users attach."""

import base64
import gzip
import io
import re
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

import aiohttp
import discord

from bot.handlers.archives.unpacking import Unpacked, unpack
from bot.pipeline.zips import files_in
from bot.store.unit_of_work import Caller
from rules.contract.game import Imported
from rules.core.refusal import Refusal
from rules.core.text import as_typed, code, counted, one_line, quoted
from rules.requests.campaign.archives import LARGEST_PICTURE
from rules.requests.characters.exports import read_character, read_characters, unfenced
from rules.tables.bundles import Bundle

if TYPE_CHECKING:
    from PIL import Image

MEGABYTE = 2**20
PORTRAIT_SIDE, HANDOUT_SIDE = 128, 1600
TEXT_IN_A_ZIP = 5  # MB
_NO_TABLE = re.compile(
    r"^(?:readme|licen[cs]e|mimetype)\b|\.(?:png|jpe?g|webp|gif|svg|pdf|xml|rels|rdf|bin|css|js|html|canvas)$",
    re.IGNORECASE,
)
_ZIP = b"PK\x03\x04"
_GZIP = b"\x1f\x8b"


def require_one(text: str | None, file: discord.Attachment | None) -> None:
    if text and file:
        raise Refusal("Give the text or a file, not both.")


async def content_of(file: discord.Attachment, megabytes: int = 1) -> bytes:
    if file.size > megabytes * MEGABYTE:
        raise Refusal(f"That file is {counted(file.size, 'byte')}, and the limit is {megabytes} MB.")
    try:
        return await file.read()
    except (discord.HTTPException, aiohttp.ClientError, OSError):
        raise Refusal("Discord would not give me that file. Attach it again.") from None


def decode(content: bytes) -> str:
    return as_typed(_marked_text(content))


def _marked_text(content: bytes) -> str:
    from bs4 import UnicodeDammit

    if not content:
        raise Refusal("That file is empty.")
    text = UnicodeDammit(content, user_encodings=["utf-8", "windows-1252"]).unicode_markup
    if text is None or "\0" in text:
        raise Refusal(
            "That file is not text. From a PDF or a spreadsheet, copy the text out or save it as .txt or .csv."
        )
    return text


def character_in(content: bytes) -> tuple[str, Imported]:
    """With its game's key. Runs in a worker."""
    game, imported = read_character(decode(content))
    return game.key, imported


def bestiary_in(content: bytes) -> list[tuple[str, tuple[str, Imported] | str]]:
    """Each file of a zip, with its game's key and its character, or why it is refused. Runs in a worker."""
    found: list[tuple[str, tuple[str, Imported] | str]] = []
    for name, packed in files_in(content):
        try:
            found.append((name, character_in(packed) if len(packed) <= MEGABYTE else "It is over 1 MB."))
        except Refusal as refusal:
            found.append((name, str(refusal)))
    return found


def npcs_in(content: bytes) -> list[tuple[str, Imported]]:
    """Runs in a worker."""
    return read_characters(decode(content))


def tables_in(content: bytes, name: str, dice: str) -> Bundle:
    """Runs in a worker, so that a large table holds up nobody."""
    from rules.tables.bundling import read_files, read_text

    if not content.startswith(_ZIP):
        return read_text(decode(content), one_line(name), dice)
    if dice:
        raise Refusal(f"The tables of a zip each have their own dice, so leave {code('dice')} out.")
    files = [(file, packed) for file, packed in files_in(content) if not _NO_TABLE.search(file)]
    if not files:
        raise Refusal("I found no text in that. From a spreadsheet or a document, save the table as .csv or .txt.")
    if sum(len(packed) for _, packed in files) > TEXT_IN_A_ZIP * MEGABYTE:
        raise Refusal(f"A zip of tables holds up to {TEXT_IN_A_ZIP} MB of text. Send it in parts.")
    texts, left = [], []
    for file, packed in files:
        try:
            texts.append((file, decode(packed)))
        except Refusal as refusal:
            left.append(f"{quoted(file)}: {refusal}")
    return read_files(texts, left)


def archive_in(content: bytes, campaign: str, caller: Caller) -> Unpacked:
    """Runs in a worker. A large campaign is exported compressed."""
    if not content.startswith(_GZIP):
        return unpack(io.StringIO(unfenced(_marked_text(content))).read, campaign, caller)
    try:
        with gzip.open(io.BytesIO(content), "rt", encoding="utf-8-sig") as text:
            return unpack(text.read, campaign, caller)
    except (OSError, EOFError, zlib.error):
        raise Refusal("That file is damaged. Export it again.") from None


@contextmanager
def _opened(content: bytes, side: int) -> Iterator["Image.Image"]:
    """Upright, and still larger than `side` if it was."""
    from PIL import Image, ImageOps

    try:
        with Image.open(io.BytesIO(content), formats=["PNG", "JPEG", "WEBP", "GIF"]) as image:
            if image.width * image.height > 50_000_000:
                raise Refusal("That picture is over 50 megapixels. Send a smaller one.")
            # It is made small first, since each later step takes a copy.
            image.draft("RGB", (max(side, 512),) * 2)
            image.thumbnail((max(2 * side, 2048),) * 2, Image.Resampling.NEAREST, reducing_gap=None)
            yield ImageOps.exif_transpose(image)
    except (OSError, ValueError, Image.DecompressionBombError):
        raise Refusal("I cannot read that as a picture. Send a PNG, JPEG, WebP or GIF.") from None


def _webp(image: "Image.Image") -> str:
    image.save(small := io.BytesIO(), "WEBP", quality=70)
    return base64.b64encode(small.getvalue()).decode()


def thumbnail(content: bytes) -> str:
    """Small enough to keep on the sheet, since links to Discord's copy expire. Runs in a worker."""
    from PIL import ImageOps

    with _opened(content, PORTRAIT_SIDE) as image:
        return _webp(ImageOps.fit(image.convert("RGB"), (PORTRAIT_SIDE,) * 2, centering=(0.5, 0.3)))


def handout_picture(content: bytes) -> str:
    """As large as the journal can keep. Runs in a worker."""
    with _opened(content, side := HANDOUT_SIDE) as opened:
        image = opened.convert("RGBA")
        while True:
            image.thumbnail((side, side))
            if len(picture := _webp(image)) <= LARGEST_PICTURE:
                return picture
            side = max(image.size) * 3 // 4
