"""The boxes that Discord shows for a command, so that nothing typed in them is lost.

Its client gives the words after a command to a required option, or to the only one, and otherwise throws them away.
So a command keeps one required option, or has a single box for the whole line.
"""

import inspect
import re
from collections.abc import Awaitable, Callable, Coroutine, Mapping
from dataclasses import replace
from functools import wraps
from typing import Any

from discord import AppCommandOptionType as Type
from discord import app_commands

from bot.autocomplete.suggestions import Suggester, spoken
from bot.pipeline.play import Interaction, refuse, suggest
from bot.views.controls import choices_of
from rules.core.refusal import Refusal
from rules.core.report import Option
from rules.core.text import clip
from rules.words.names import nearest
from rules.words.options import Kind, Parameter, Parameters, parts_of, read_boxes, without_notes

Callback = Callable[..., Coroutine[Any, Any, None]]
Suggest = Callable[[Interaction, str], Awaitable[list[app_commands.Choice[str]]]]

WHOLE_LINE = "words"  # no option has this name, or Discord would cut a pasted line there
_KINDS = {Type.string: Kind.TEXT, Type.integer: Kind.WHOLE, Type.number: Kind.DECIMAL, Type.boolean: Kind.FLAG}
_LONGEST_BOX = 6000


def _parameter(option: app_commands.Parameter, description: str) -> Parameter:
    most = _LONGEST_BOX if option.max_value is None else option.max_value
    kind = Kind.PASTE if option.max_value == _LONGEST_BOX else _KINDS.get(option.type, Kind.PICKED)
    choices = {choice.name: choice.value for choice in option.choices} or None
    return Parameter(option.name, description, kind, option.required, option.min_value or 0, most, choices)


class Boxes:
    """One command's options, as its function declares them and as Discord is told of them."""

    def __init__(self, function: Callback, descriptions: Mapping[str, str], suggesters: Mapping[str, Suggester]):
        declared = app_commands.Command[Any, ..., None](name="any", description="any", callback=function).parameters
        self._function, self._suggesters = function, suggesters
        self.parameters = {option.name: _parameter(option, descriptions[option.name]) for option in declared}
        self._categories = [option.name for option in declared if option.type is Type.channel]
        self._first = first = next(iter(self.parameters.values()))
        picks = any(one.kind is Kind.PICKED for one in self.parameters.values())
        self._one_box = not (first.required or picks or len(self.parameters) == 1)

    def callback(self) -> Callback:
        @wraps(self._function, updated=())
        async def read(interaction: Interaction, **boxes: object) -> None:
            given = {self._named(box): value for box, value in boxes.items() if value is not None}
            try:
                values = read_boxes(given, self._parameters_at(interaction))
            except Refusal as refusal:
                await refuse(interaction, refusal)
            else:
                await self._function(interaction, **values)

        interaction, *declared = inspect.signature(self._function).parameters.values()
        shown = [self._shown(one) for one in (declared[:1] if self._one_box else declared)]
        vars(read).update(__signature__=inspect.Signature([interaction, *shown]), parameters=self.parameters)
        suggesters: dict[str, Any] = {one.name: self._suggest(one.name) for one in shown if self._suggests(one.name)}
        app_commands.describe(**{one.name: self._description(one.name) for one in shown})(read)
        return app_commands.autocomplete(**suggesters)(read)

    def _named(self, box: str) -> str:
        return self._first.name if box == WHOLE_LINE else box

    def _shown(self, declared: inspect.Parameter) -> inspect.Parameter:
        """A box that can be typed in takes any text, and the reader holds each value to its limits."""
        parameter, first = self.parameters[declared.name], declared.name == self._first.name
        typed = parameter.kind in (Kind.TEXT, Kind.PASTE) or (first and parameter.kind is not Kind.PICKED)
        return declared.replace(
            name=WHOLE_LINE if self._one_box else declared.name,
            annotation=str if typed else declared.annotation,
            default=declared.empty if first and parameter.required else None,
        )

    def _description(self, box: str) -> str:
        if box != WHOLE_LINE:
            return self.parameters[box].description
        others = " ".join(f"{name}:" for name in self.parameters if name != self._first.name)
        return f"{clip(self._first.description, 93 - len(others))}. Also {others}".replace("….", "…")

    def _parameters_at(self, interaction: Interaction) -> Parameters:
        """A category can be typed by its name."""
        if not (self._categories and interaction.guild and interaction.guild.categories):
            return self.parameters
        known = {category.name: category for category in interaction.guild.categories}
        return self.parameters | {name: replace(self.parameters[name], choices=known) for name in self._categories}

    def _suggests(self, box: str) -> bool:
        return box == WHOLE_LINE or box in self._suggesters or bool(self.parameters[box].choices)

    def _suggest(self, box: str) -> Suggest:
        async def autocomplete(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
            try:
                return choices_of(await self._suggestions(interaction, self._named(box), without_notes(typed)))
            except Refusal:
                return []

        return autocomplete

    async def _suggestions(self, interaction: Interaction, box: str, line: str) -> list[Option]:
        """For the last part of the line. Enter takes the top one, so each keeps all that stands before that part."""
        if len(line) > 100:  # no suggestion could hold it
            return []
        filled = {
            part.name: part.text.strip()
            for name, text in interaction.namespace
            if isinstance(text, str)
            for part in parts_of(without_notes(text), self._named(name), self.parameters)
            if part.text.strip()
        }
        *_, last = parts_of(line, box, self.parameters)
        parameter, typed = self.parameters[last.name], last.text.strip()
        if suggester := self._suggesters.get(last.name):
            found = await suggest(interaction, spoken(suggester), last.text.lstrip(), filled)
        else:
            words = ("true", "false") if parameter.kind is Kind.FLAG else parameter.choices or ()
            found = [Option(word) for word in nearest(typed, words) if len(typed.split()) < 2]
        found = [Option(line[: last.start] + one.label, one.about) for one in found]
        names = self._names_after(line, filled) if self._one_box or typed else []
        if line.strip() and (names or last.start) and not found:
            found = [Option(line.strip())]
        return found[: max(15, 25 - len(names))] + names

    def _names_after(self, line: str, filled: Mapping[str, str]) -> list[Option]:
        """The options that the last word begins; after a space, all of them."""
        before, begun = re.split(r"(?<!\S)(?=\S*$)", line, maxsplit=1)
        return [
            Option(f"{before}{name}:{'true' if one.kind is Kind.FLAG else ''}", one.description)
            for name, one in self.parameters.items()
            if one is not self._first and one.kind is not Kind.PICKED and name not in filled
            if name.startswith(begun.casefold()) and (len(begun) > 1 or (self._one_box and not begun))
        ]


def parameters_of(command: app_commands.Command[Any, ..., Any]) -> Parameters:
    """All that can be typed after a command, whatever boxes it has."""
    return getattr(command.callback, "parameters", {})
