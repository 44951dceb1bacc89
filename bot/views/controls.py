"""Offers as buttons, menus and forms. Each holds only an id; nothing about it stays in memory."""

import re
from collections.abc import Collection, Iterator, Sequence
from typing import Any

import discord
from discord import ButtonStyle, app_commands, ui

from bot.views.markdown import plain
from rules.core.report import IN_MENU, Form, Menu, Offer, Option
from rules.core.text import as_typed, unmarked
from rules.words.options import with_note

ROWS, IN_ROW = 5, 5
_ID = re.compile(r"offer:(\d{1,19}):(\d{1,3})(?::\d)?")


def _id(reply: int, place: int) -> str:
    return f"offer:{reply}:{place}"


def offer_in(custom_id: str) -> tuple[int, int] | None:
    """The reply, and the offer's place in it."""
    found = _ID.fullmatch(custom_id)
    return (int(found[1]), int(found[2])) if found else None


def _initial(option: Option) -> str:
    return unmarked(option.label)[:1]


def _menus(custom_id: str, label: str, menu: Menu) -> Iterator[ui.Select[Any]]:
    parts = [menu.options[start : start + IN_MENU] for start in range(0, len(menu.options), IN_MENU)]
    initials = [_initial(option).casefold() for option in menu.options]
    by_letter = initials == sorted(initials) and len({_initial(part[0]) for part in parts}) == len(parts)
    for number, part in enumerate(parts):
        options = [
            discord.SelectOption(
                label=plain(option.label, 100),
                value=option.answer,
                description=plain(option.about, 100) or None,
            )
            for option in part
        ]
        span = f": {_initial(part[0])} to {_initial(part[-1])}" if by_letter else f" ({number + 1} of {len(parts)})"
        least, most = min(menu.least, len(part)), min(menu.most, len(part))
        placeholder = plain(label + span if len(parts) > 1 else label, 150)
        yield ui.Select(
            custom_id=f"{custom_id}:{number}",
            placeholder=placeholder,
            options=options,
            min_values=least,
            max_values=most,
        )


def _detached(view: ui.View) -> ui.View:
    view.stop()  # discord.py keeps every view that is still listening; presses reach us by their id instead
    return view


def view_of(offers: Sequence[Offer], reply: int, first: int = 0) -> ui.View | None:
    """`first` is the place of the first of them among the reply's stored offers."""
    menus: list[ui.Select[Any]] = []
    buttons: list[ui.Button[Any]] = []
    for place, offer in enumerate(offers, first):
        custom_id = _id(reply, place)
        if offer.menu:
            menus += _menus(custom_id, offer.label, offer.menu)
        elif offer.shown:
            style = ButtonStyle.primary if offer.main else ButtonStyle.secondary
            buttons.append(ui.Button(label=plain(offer.label, 80), custom_id=custom_id, style=style))
    if not (menus or buttons):
        return None
    view, menus = ui.View(timeout=None), menus[: ROWS - bool(buttons)]
    buttons = buttons[: (ROWS - len(menus)) * IN_ROW]
    for item in (*buttons, *menus) if offers[0].main and not offers[0].menu else (*menus, *buttons):
        view.add_item(item)
    return _detached(view)


def view_without(message: discord.Message, closed: Collection[int]) -> ui.View:
    view = ui.View.from_message(message, timeout=None)
    assert isinstance(view, ui.View)
    for item in view.children:
        if (found := offer_in(getattr(item, "custom_id", None) or "")) and found[1] in closed:
            view.remove_item(item)
    return _detached(view)


def modal_of(form: Form, reply: int, place: int) -> ui.Modal:
    modal = ui.Modal(title=plain(form.title, 45), custom_id=_id(reply, place))
    box: ui.TextInput[Any] = ui.TextInput(
        custom_id="text",
        style=discord.TextStyle.paragraph if form.long else discord.TextStyle.short,
        placeholder=plain(form.example, 100) or None,
        default=form.text or None,
        max_length=4000 if form.long else 300,
    )
    modal.add_item(ui.Label(text=plain(form.label, 45), component=box))
    modal.stop()
    return modal


def form_button(reply: int, place: int) -> ui.View:
    button: ui.Button[Any] = ui.Button(label="Open the form", custom_id=_id(reply, place), style=ButtonStyle.primary)
    return _detached(ui.View(timeout=None).add_item(button))


def typed_in(data: Any) -> list[str]:
    """The text of a submitted form."""
    return [as_typed(row["component"].get("value") or "") for row in data["components"]]


def choices_of(options: Sequence[Option]) -> list[app_commands.Choice[str]]:
    """A value cut short would mean something else, so one that is too long stops the suggestions there."""
    choices: dict[str, app_commands.Choice[str]] = {}
    for option in options:
        if not 0 < len(value := unmarked(option.label)) <= 100:
            break
        choices.setdefault(value, app_commands.Choice(name=with_note(value, unmarked(option.about), 100), value=value))
    return list(choices.values())[:IN_MENU]
