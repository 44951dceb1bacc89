"""Clockwork devices. An order held its terms as they were typed, and now holds their values."""

import re
from collections.abc import Callable

from migrations.formats.v2.parts import Json, Step, kept_pairs, outdated, reroll, squashed

_HALBERD = "Rotating Halberd"
_KITS = {"mechanicskit": "Clockwork Mechanics Kit", "drawingkit": "Technical Drawing Kit"}


def _item(item: Json, devices: Json) -> Json:
    """A workshop kit was known by its name, and a halberd by its device's. A part of a sheet may lack the devices."""
    name = item["name"]
    if kit := next((kit for word, kit in _KITS.items() if word in squashed(name)), None):
        item = item | {"tool": kit}
    model = devices.get(name, {}).get("plan", {}).get("model", name[: len(_HALBERD)])
    return item | {"device": name if item.get("weapon") and model == _HALBERD else ""}


def sheet(value: Json) -> Json:
    """Harm that waits is no longer kept on its device."""
    devices = value.get("devices", {})
    if "kit" in value:
        value = value | {"kit": [_item(item, devices) for item in value["kit"]]}
    kept = {name: {key: one[key] for key in one if key != "pending"} for name, one in devices.items()}
    return value | {"devices": kept} if devices else value


def _switch(typed: str) -> bool:
    return not typed.lower().startswith(("no ", "not "))


def _number(typed: str) -> int:
    return int(typed.replace(" ", ""))


_FIELDS: dict[str, tuple[str, Callable[[str], object]]] = {
    **{term: (term, str.title) for term in ("difficulty", "pace", "gear", "failure")},
    **{term: (term, _switch) for term in ("workshop", "sketch", "sundays", "funded")},
    **{term: (term, bool) for term in ("made", "another", "plating", "week", "extra", "combat")},
    "name": ("device", str),
    "kit": ("borrowed_kit", _switch),
    "hire": ("hired", _number),
    "modifier": ("modifier", _number),
    "time": ("seconds", lambda minutes: 60 * int(re.sub(r"\D", "", minutes))),
}
_LABELLED = ("from", "weapon", "feature", "to", "price", "complexity", "size", "armour", "speed", "runs", "passengers")
_TYPED = {term: f"{term} {{}}" for term in (*_LABELLED, "cargo", "hero points", "hit points", "hire", "against")}
_TYPED |= {"rename": "called {}", "markup": "{}%", "kit": "{} kit"}


def _as_values(order: Json) -> Json | None:
    """None if it takes the sheet, or the whole reader of words, to tell what is meant."""
    said, verb = order["said"], order["verb"]
    in_minutes = re.fullmatch(r"\d+ ?min\w*", said.get("time", "1 minute"), re.IGNORECASE)
    if verb in ("copy", "sabotage") or not (said.keys() <= _FIELDS.keys() and in_minutes):
        return None
    values = {_FIELDS[term][0]: _FIELDS[term][1](typed) for term, typed in said.items()}
    asks = order["fills"] if order["fills"] in ("pace", "feature") else ""
    whose = {"actor": order["character"], "others": order["others"], "stage": order["stage"]}
    return {"tag": "DeviceOrder", "verb": verb, "asks": asks} | whose | values


def _order(old: Json) -> Json:
    """Only an order with a stage is sure to name its device exactly. The others are typed again."""
    order = old["order"]
    if order["stage"] and order["fills"] != "time" and (found := _as_values(order)):
        return found
    terms = [_TYPED.get(term, "{}").format(typed) for term, typed in order["said"].items() if term != "name"]
    what = f"{order['verb']} {', '.join([order['said'].get('name', ''), *terms])}".strip()
    return {"tag": "UseClockwork", "what": what, "others": ", ".join(order["others"]), "character": order["character"]}


def _order_reroll(old: Json) -> Json:
    if action := _as_values(old["order"]):
        return reroll(action["actor"], action, old["test"], old["done"], kept_pairs(old["kept"]))
    return outdated("/clockwork")(old)


def _harm(old: Json) -> Json:
    return {"tag": "SufferDeviceHarm", "actor": old["character"], "harm": old["hurt"]}


TAGS: dict[str, Step] = {
    "DeviceOrder": _order,
    "RetryDeviceOrder": _order_reroll,
    "MeetDevice": _harm,
    "DodgeDeviceAgain": lambda old: reroll(
        old["character"], _harm(old), old["test"], old["done"], kept_pairs(old["kept"])
    ),
}
