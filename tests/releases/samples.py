"""One row for every model that can be stored, with every field filled: play leaves most at their defaults.

A field takes a value that play gave it, where there is one. A sample opens, but need not make sense to press.
"""

import dataclasses
import inspect
import sqlite3
from contextlib import closing
from dataclasses import replace
from enum import Enum
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints

from pydantic import BaseModel

from rules.contract.check import Check
from rules.contract.fight import Waiting
from rules.core.report import Form, Offer
from rules.core.request import Request
from rules.core.stored import Tagged
from rules.engine.testing.contest import Contest, Stakes
from rules.engine.testing.rerolls import Reroll
from rules.games.registry import GAMES
from tests.releases.kept import rows
from tests.releases.stored import adapter, stored_values

# Fields that are checked against the book or a pattern, or whose default is the plain sample.
GIVEN = {
    "portrait": "UklGRg==",
    "marks": ["Climb"],
    "rules.games.clockwork.character.enchantments.Edge.damage": "+1d4",
    "rules.games.clockwork.lists.spells.Spell.targets": "2",
    "rules.games.kriegsmesser.character.sheet.Rogue.skills": {"Climb": 2},
    "rules.games.troika.character.sheet.Wanderer.skills": {"Climb": 2},
    "rules.games.zweihander.character.equipment.Weapon.skill": "Martial Melee",
    "rules.games.zweihander.character.sheet.Focus.skill": "Awareness",
    "rules.games.zweihander.character.sheet.Survivor.last_ranked": {"Awareness": 1},
    "rules.requests.campaign.archives.Archive.gms": ["1"],
    "rules.requests.campaign.archives.Member.player": "1",
}
NAMING_SOMEONE = {"character", "attacker", "defender", "target", "victim", "caster", "bearer", "healer", "thrower"}
UNSTORED = {"__all__": {"menu", "shown", "main"}}


def _name(model):
    return f"{model.__module__}.{model.__name__}"


def _abstract(model):
    return inspect.isabstract(model) or model is Request


def _only_logged(model):
    """The ledger leaves out a field that it needs, so it is never read back."""
    return any(field.exclude and field.is_required() for field in model.model_fields.values())


def _is_model(kind):
    return isinstance(kind, type) and (issubclass(kind, BaseModel) or dataclasses.is_dataclass(kind))


def _fields(model):
    """The type and the default of each."""
    if issubclass(model, BaseModel):
        model.model_rebuild()
        stored = {name: field for name, field in model.model_fields.items() if not field.exclude}
        return {name: (f.annotation, f.get_default(call_default_factory=True)) for name, f in stored.items()}
    hints = get_type_hints(model)
    return {field.name: (hints[field.name], field.default) for field in dataclasses.fields(model)}


def _models_in(value):
    if _is_model(type(value)):
        yield value
        value = [getattr(value, name) for name in _fields(type(value))]
    if isinstance(value, dict | list | tuple):
        for part in value.values() if isinstance(value, dict) else value:
            yield from _models_in(part)


def _holds_models(kind):
    return _is_model(kind) or any(map(_holds_models, get_args(kind)))


class Sampler:
    def __init__(self, game, played, someone):
        self.someone, self.seen, self.within = someone, {}, []
        for _, value in sorted(played, key=lambda pair: pair[0] != game):
            for name, (_, default) in _fields(type(value)).items():
                if (given := getattr(value, name)) != default:
                    self.seen.setdefault((type(value), name), given)

    def model(self, model):
        if _abstract(model):
            model = next(type(value) for value in self.seen.values() if isinstance(value, model))
        self.within.append(model)
        values = {name: self._field(model, name, *field) for name, field in _fields(model).items()}
        self.within.pop()
        return adapter(model).validate_python(values)

    def _field(self, model, name, kind, default):
        for key in (f"{_name(model)}.{name}", name):
            if key in GIVEN:
                return GIVEN[key]
        if self.within.count(model) > 1 and model in get_args(kind):  # a model that can hold itself
            return default
        seen = self.seen.get((model, name))
        if seen is None and name in NAMING_SOMEONE and kind in (str, str | None):
            return self.someone
        if _is_model(kind) and isinstance(seen, kind):
            return self.model(type(seen))
        return self.value(kind, default) if seen is None or _holds_models(kind) else seen

    def value(self, kind, default=None):
        origin, parts = get_origin(kind), [part for part in get_args(kind) if part not in (NoneType, ...)]
        if origin in (Annotated, Union, UnionType):
            return self.value(parts[0], default)
        if origin is Literal or (isinstance(kind, type) and issubclass(kind, Enum)):
            return next((choice for choice in parts or kind if choice != default), default)
        if origin is dict:
            return {self.value(parts[0]): self.value(parts[1])}
        if origin:
            kinds = get_args(parts[0]) if isinstance(parts[0], UnionType) and origin is list else parts
            return [self.value(part) for part in kinds]
        if _is_model(kind):
            return self.model(kind)
        if hasattr(kind, "_fields"):
            return [self.value(part) for part in get_type_hints(kind).values()]
        return {bool: not default, int: 2 if default == 1 else 1, float: 0.5, str: "1", Any: 1}[kind]


def _opened(database):
    values = [(game, adapter(model).validate_json(text)) for _, game, model, text in stored_values(database)]
    return [(game, part) for game, value in values for part in _models_in(value)]


def _game_of(model):
    return next((game for game in GAMES if f".{game}" in model.__module__), next(iter(GAMES)))


def _papers(database, game, sampler, agnes, moments):
    scope, stored = agnes["campaign"], [value for value in stored_values(database) if value[1] == game]
    kinds = {model: where.split()[2] for where, _, model, _ in stored if where.startswith("papers")}
    for model, kind in kinds.items():
        moment, body = next(moments), sampler.model(model).model_dump_json()
        key = kind if kind in ("session", "wayside") else f"{kind} {agnes['id'] if kind == 'marks' else moment}"
        yield "papers", {"id": f"{scope} {key}", "campaign": scope, "made": moment, "body": body}


def _waiting_and_stakes(game, sampler, agnes, moments):
    """Each in a fight or a contest of its own."""
    for model in list(Tagged._subclasses.values()):
        if issubclass(model, Waiting | Stakes) and not _abstract(model) and _game_of(model) == game:
            sample, moment, scope = sampler.model(model), next(moments), agnes["campaign"]
            if isinstance(sample, Waiting):
                kind, holder = "fight", GAMES[game].combat.model(waiting={"1": sample})
            else:
                kind, holder = "contest", sampler.model(Contest).model_copy(update={"stakes": sample})
            row = {"id": f"{scope} {kind} {moment}", "campaign": scope, "made": moment}
            yield "papers", row | {"body": holder.model_dump_json()}


def _offers(game, sampler, agnes, moments):
    """A row each, since one request that does not open spoils its whole row."""
    rest = {"users": (agnes["player"],), "once": False, "group": "one", "coin": "reroll", "character": agnes["id"]}
    for model in Tagged._subclasses.values():
        behind_buttons = issubclass(model, Request | Check) and not (_abstract(model) or _only_logged(model))
        if behind_buttons and _game_of(model) == game:
            offer = Offer(model.__name__, _request_with(sampler, model), form=sampler.model(Form), **rest)
            text = adapter(list[Offer]).dump_json([offer], exclude=UNSTORED).decode()
            row = {"id": next(moments), "scope": agnes["campaign"], "actor": agnes["player"], "channel": 1}
            yield "offers", row | {"exchange": 0, "offers": text, "closed": "[]", "coins": True}


def _rows_for(database, campaign, played, moments):
    game = campaign["game"]
    [agnes] = rows(database, "SELECT * FROM characters WHERE campaign = ? AND name = 'Agnes'", campaign["id"])
    sampler = Sampler(game, played, agnes["id"])
    key, sheet = f"{next(moments):016x}{0:08x}", sampler.model(GAMES[game].sheets.model).model_dump_json()
    yield "characters", agnes | {"id": key, "origin": key, "player": None, "name": "Sample", "sheet": sheet}
    yield from _papers(database, game, sampler, agnes, moments)
    yield from _waiting_and_stakes(game, sampler, agnes, moments)
    yield from _offers(game, sampler, agnes, moments)


def _request_with(sampler, model):
    """A check is stored inside a request's test."""
    if not issubclass(model, Check):
        return sampler.model(model)
    reroll = sampler.model(Reroll)
    return reroll.model_copy(update={"test": replace(reroll.test, check=sampler.model(model))})


def add_samples(database, guilds, moments):
    """To each game's campaign in one of these servers. Returns the check list of what is stored."""
    played = _opened(database)
    campaigns = [row for row in rows(database, "SELECT * FROM campaigns") if row["guild"] in guilds]
    made = [row for one in campaigns for row in _rows_for(database, one, played, moments)]
    with closing(sqlite3.connect(database)) as connection, connection:
        for table, row in made:
            # A campaign has one session document, and the opening may have made it.
            connection.execute(f"REPLACE INTO {table} ({', '.join(row)}) VALUES (:{', :'.join(row)})", row)
    return _check_list(database, {type(value) for _, value in played})


def _check_list(database, played):
    kept = {type(value) for _, value in _opened(database)}

    def how(model):
        if model in played:
            return "played"
        if model in kept:
            return "sample"
        return "abstract" if _abstract(model) else "only logged" if _only_logged(model) else "missing"

    tags = {name: how(model) for name, model in sorted(Tagged._subclasses.items())}
    assert "missing" not in tags.values(), [name for name in tags if tags[name] == "missing"]
    others = {_name(model): how(model) for model in kept if not issubclass(model, Tagged)}
    return {"tags": tags, "other models": dict(sorted(others.items()))}
