"""What the steps are built of."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

Json = dict[str, Any]
Step = Callable[[Json], Json]


def renamed(tag: str, **fields: str) -> Step:
    """The same values under another tag: `renamed("EndTurn", character="actor")`."""
    return lambda old: {fields.get(key, key): value for key, value in old.items()} | {"tag": tag}


def outdated(command: str) -> Step:
    return lambda old: {"tag": "Outdated", "command": command}


def kept_pairs(pairs: Iterable[Sequence[int]], purpose: str = "") -> dict[str, list[int]]:
    """From a list of sides and faces."""
    kept: dict[str, list[int]] = {}
    for sides, face in pairs:
        kept.setdefault(f"{purpose} d{sides}".strip(), []).append(face)
    return kept


def reroll(
    actor: str | None,
    action: Json,
    test: Json,
    consequences: Json | None = None,
    dice: Mapping[str, list[int]] | None = None,
    purpose: str = "test 1",
) -> Json:
    found = {"actor": actor, "action": action, "purpose": purpose, "test": test, "dice": dice or {}}
    return {"tag": "Reroll", **found, "consequences": consequences or {"effects": []}}


def squashed(name: str) -> str:
    return "".join(filter(str.isalnum, name.casefold()))
