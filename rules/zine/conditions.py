"""Conditions that take nothing but a length of time."""

from rules.conditions import read_time
from rules.refusal import Refusal
from rules.scene import Scene
from rules.text import code, quoted


def read_duration(scene: Scene, name: str, typed: str) -> int | None:
    seconds, unread = read_time(scene, typed)
    if unread:
        example = code(f"/condition {name.lower()} for 3 rounds")
        raise Refusal(f"I cannot read {quoted(unread)}. {name} takes only a time: {example}.")
    return seconds
