"""The tables of one import, ready to store."""

from pydantic import BaseModel

LARGEST_BUNDLE = 2**20  # characters as stored, so that one commit holds up nobody


class Prepared(BaseModel, defer_build=True):
    """Only text, so that a large table costs next to nothing once a worker has read it."""

    name: str
    dice: str
    body: str
    lines: list[str]  # what it is, and what was assumed
    sample: list[str]
    label: str  # tells it from another reading
    links: list[str]
    has_dice: bool


class Bundle(BaseModel, defer_build=True):
    tables: list[Prepared] = []
    left: list[str] = []  # each with its cause
    question: str = ""  # if there is one, the tables are its answers
