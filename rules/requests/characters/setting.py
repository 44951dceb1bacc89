"""`/character set CON 8, SIZ 13, Armour 2/1`: values set by name, left to right."""

import re
from collections.abc import Iterator
from typing import ClassVar

from rules.contract.fields import AUTO, Field, prose
from rules.contract.game import Game, UserScene
from rules.core.refusal import Refusal
from rules.core.report import Audience, Offer, Report, Track
from rules.core.sheet import LONGEST_PASSAGE, MOST_PASSAGES, MOST_SKILLS, Sheet
from rules.core.text import code, keyboard, one_line, quoted, unmarked
from rules.engine.actions import RuleRequest
from rules.engine.visibility import audience_for
from rules.words.names import match, require, squashed

MOST_CHANGES = 60
NOTES = "Notes"

_VALUE = rf"[+-]?\d+(?:d\d+|\s*/\s*\d+)? ?%?|(?:{AUTO}|none)\b"
_PAIR = re.compile(rf"\s*((?:\([^()]*\)|[^\d(+:=])+?)\s*(?:[:=]|\bto\b)?\s*({_VALUE})(?!\S)", re.IGNORECASE)
_PIECES = re.compile(r"(?:\([^()]*\)|\d,\d{3}\b|[^,;\n])+")


class _Signed(Refusal):
    """A number that was refused as a new value, and may be meant as a step up or down."""


def _purse(game: Game, sheet: Sheet) -> Field:
    def put(typed: str) -> None:
        try:
            sheet.purse = game.currency.read(typed)
        except Refusal:
            raise Refusal(f"takes money, like {code(game.currency.example)}.") from None

    return Field(lambda: game.currency.show(sheet.purse), put, words=True)


def _notes(sheet: Sheet) -> Field:
    """A new note keeps those before it. `none` clears them all."""
    latest = prose(sheet, "notes", LONGEST_PASSAGE)

    def put(typed: str) -> None:
        held = [note for note in (*sheet.earlier_notes, sheet.notes) if note]
        latest.put(typed)
        sheet.earlier_notes = [note for note in held if sheet.notes and note != sheet.notes]
        if len(sheet.earlier_notes) >= MOST_PASSAGES:
            raise Refusal(f"holds {MOST_PASSAGES} notes. {code('/note')} has room for more.")

    return Field(latest.get, put, words=True)


def all_fields(game: Game, sheet: Sheet) -> dict[str, Field]:
    return game.sheets.fields(sheet) | {"Purse": _purse(game, sheet), NOTES: _notes(sheet)}


def _changes(game: Game, typed: str, fields: dict[str, Field]) -> Iterator[tuple[str, str]]:
    spellings = game.sheets.aliases.items()
    worded = {squashed(label) for label, field in fields.items() if field.words}
    worded |= {squashed(alias) for alias, label in spellings if squashed(label) in worded}
    known = {squashed(label) for label in (*fields, *game.sheets.aliases)}
    pending: tuple[str, str] | None = None  # text may hold commas, so it runs on until the next field's name
    for piece in filter(str.strip, _PIECES.findall(keyboard(typed))):
        text, pairs = _text_change(piece, worded), _number_changes(piece) or _named_number(game, piece, known)
        if pairs and squashed(pairs[0][0]) in known:
            text = None
        if pending and not text and not pairs:
            pending = (pending[0], f"{pending[1]},{piece}")
            continue
        if pending:
            yield pending
        if not (pending := text):
            if not pairs:
                example = code(f"/character set {game.sheets.example}")
                raise Refusal(f"{quoted(piece)} needs a name and then a value, as in {example}.")
            yield from pairs
    if pending:
        yield pending


def _text_change(piece: str, worded: set[str]) -> tuple[str, str] | None:
    for gap in reversed(list(re.finditer(r"\s*[:=]\s*|\s+", piece[:40]))):
        if squashed(piece[: gap.start()]) in worded and piece[gap.end() :].strip():
            return piece[: gap.start()].strip(), piece[gap.end() :]
    return None


def _number_changes(piece: str) -> list[tuple[str, str]]:
    pairs, at, piece = [], 0, one_line(piece).removesuffix(".")
    if re.search(r"[£$€~<>.]\s*\d", piece):  # or the sign would pass as part of a name, and be lost
        return []
    while found := _PAIR.match(piece, at):
        pairs.append((found[1].strip(), found[2]))
        at = found.end()
    return pairs if at == len(piece) else []


def _named_number(game: Game, piece: str, known: set[str]) -> list[tuple[str, str]]:
    name, _, word = one_line(re.sub("[:=]", " ", piece)).removesuffix(".").rpartition(" ")
    name = name.removesuffix(" to")
    return [(name, word)] if word.casefold() in game.sheets.named_numbers and squashed(name) in known else []


def _field(game: Game, sheet: Sheet, typed: str) -> tuple[str, Field, bool]:
    """Its label, the field, and whether it is new."""
    fields = all_fields(game, sheet)
    aliases = game.sheets.aliases
    exact = any(squashed(typed) == squashed(label) for label in (*fields, *aliases))
    new = None if exact else game.sheets.new_field(sheet, typed)
    # A name given in full is a new skill, even where it begins one that the sheet has.
    if new and (not match(typed, fields, aliases) or new[0] in game.testing.other_skills(sheet)):
        if len(game.testing.skills(sheet)) >= MOST_SKILLS:
            raise Refusal(f"A sheet holds at most {MOST_SKILLS} skills.")
        return *new, True
    spellings = {alias: game.shown(label) for alias, label in aliases.items()}
    label = unmarked(require(typed, map(game.shown, fields), "value on the sheet", spellings))
    return label, fields[label], False


def apply_changes(game: Game, sheet: Sheet, typed: str, *, relative: bool = False) -> list[Track]:
    """With `relative`, a number with a sign moves a value."""
    changes = list(_changes(game, typed, all_fields(game, sheet)))
    if not 0 < len(changes) <= MOST_CHANGES:
        raise Refusal(f"Give 1 to {MOST_CHANGES} changes, as in {code(f'/character set {game.sheets.example}')}.")
    tracks = []
    for name, value in changes:
        label, field, new = _field(game, sheet, name)
        label, before = game.shown(label), field.get()
        now = str(before).partition("/")[0]
        movable = bool(re.fullmatch(r"-?\d+ [+-]\d{1,9}", f"{now} {value}"))
        try:
            field.put(str(int(now) + int(value)) if relative and movable else value)
        except Refusal as refusal:
            kind = _Signed if movable and not relative else Refusal
            raise kind(f"{label} {refusal} Nothing was changed.") from None
        tracks.append(Track(f"{label} (new)", field.get()) if new else Track(label, field.get(), before))
    return tracks


def differences(game: Game, before: Sheet, after: Sheet) -> list[Track]:
    old = {label: field.get() for label, field in all_fields(game, before).items()}
    new = {label: field.get() for label, field in all_fields(game, after).items()}
    moved = [
        Track(game.shown(label), value, None if old.get(label) == "none" else old.get(label))
        for label, value in new.items()
        if value != old.get(label)
    ]
    # Two fields may be two ways to set one text.
    moved = list(
        {track.name if isinstance(track.value, int) else (track.before, track.value): track for track in moved}.values()
    )
    gained = [item.name for item in after.kit if item not in before.kit]
    return moved + ([Track("Kit", ", ".join(gained))] if gained else [])


class SetValues(RuleRequest, stored="SetValues"):
    in_private: ClassVar[bool] = True
    changes: str
    character: str | None = None
    relative: bool = False

    def run(self, scene: UserScene) -> Report:
        character, sheets = scene.own(self.character), scene.game.sheets
        before = {track.name: track for track in sheets.tracks(character.sheet)}
        try:
            tracks = apply_changes(scene.game, character.sheet, self.changes, relative=self.relative)
        except _Signed as refusal:
            moved = self.model_copy(update={"relative": True, "character": character.id})
            refusal.offers = [Offer("Move it by that much", moved, main=True)]
            raise
        named = {track.name for track in tracks}
        tracks += [
            track.since(before[track.name])
            for track in sheets.tracks(character.sheet)
            if track.name not in named and track.name in before and track != before[track.name]
        ]
        audience = Audience.PRIVATE if named == {NOTES} else audience_for(character)
        if NOTES in named:  # they are for the player and the GM
            told = character.sheet.notes or "none" if audience is Audience.PRIVATE else "changed"
            tracks = [*(track for track in tracks if track.name != NOTES), Track(NOTES, told)]
        report = Report("Sheet changed", who=character.name, tracks=tracks, audience=audience, character=character.id)
        report.footnote(
            "Earlier notes are kept: see Story in /sheet" if NOTES in named and character.sheet.earlier_notes else ""
        )
        return report
