"""Reads all the tables of one import: a paste, a note, or the files of a zip."""

import json
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import cache
from pathlib import PurePosixPath
from typing import NamedTuple

from rules.core.refusal import Refusal
from rules.core.text import as_typed, clip, code, one_line, quoted
from rules.tables.bundles import LARGEST_BUNDLE, Bundle, Prepared
from rules.tables.drawing import has_dice, references
from rules.tables.reading import Understood, read_table, require_readable
from rules.tables.reading.draft import HeaderInDoubt
from rules.tables.reading.foundry import is_json
from rules.tables.reading.markup import TableNamer, block_name
from rules.tables.reading.notes import blocks_in, without_front_matter
from rules.tables.showing import about, sample
from rules.tables.table import LONGEST_TABLE_NAME
from rules.words.names import squashed

MOST_AT_ONCE = 200
MOST_LINKS = 20  # of a table's, that are checked for tables still to import


class Source(NamedTuple):
    text: str
    file: str  # less its ending
    title: str = ""
    block: str = ""


def _prepared(understood: Understood) -> Prepared:
    table = understood.table
    cells = [cell for row in table.rows for cell in row.cells]
    return Prepared(
        name=table.name,
        dice=table.dice,
        body=table.model_dump_json(),
        lines=[about(table), *understood.notes],
        sample=sample(table),
        label=clip(f"{table.dice}, from {quoted(' '.join(table.rows[0].cells)[:200])}", 45),
        links=list(dict.fromkeys(text for cell in cells if "[[" in cell for text in references(cell)))[:MOST_LINKS],
        has_dice=any(map(has_dice, cells)),
    )


def read_text(text: str, name: str, dice: str = "") -> Bundle:
    """A lone table takes the name. Of several, only those with none of their own do."""
    require_readable(text, name, dice)
    sources = _sources(text, name)
    if len(sources) > 1:
        if dice:
            raise Refusal(f"That holds {len(sources)} tables, so leave {code('dice')} out, or import one at a time.")
        return _read_all(sources, [], one_note=True)
    own = sources[0].block if sources else ""

    def named(note: str, block: str) -> str:
        return name if block and block == own else block_name(note, block)

    text = sources[0].text if sources else text
    try:
        return Bundle(tables=[_prepared(read_table(text, name, dice, named=named))])
    except HeaderInDoubt as doubt:
        readings = [read_table(text, name, dice, header_lines=count, named=named) for count in doubt.counts]
        return Bundle(tables=list(map(_prepared, readings)), question=f"{doubt} Where does the table start?")


def read_files(files: Iterable[tuple[str, str]], left: Sequence[str] = ()) -> Bundle:
    """From each file's name and text."""
    sources: list[Source] = []
    skipped = list(left)
    for name, text in files:
        path = PurePosixPath(one_line(as_typed(name)))
        found = _sources(text, path.stem)
        if not found and path.suffix.lower() == ".md":
            skipped.append(f"{clip(path.name, 80)}: I found no table in it.")
        else:
            sources += found or [Source(text, path.stem)]
    return _read_all(sources, skipped, one_note=False)


def _sources(text: str, file: str) -> list[Source]:
    """Nothing, unless it is Foundry's or a Markdown note."""
    if is_json(text):
        return _foundry_tables(text, file)
    blocks = blocks_in(text)
    if not any(block.grid or block.id or block.heading for block in blocks):
        return [Source(without_front_matter(text), file)] if blocks else []
    if len(blocks) == 1 and not (blocks[0].id or blocks[0].grid):
        return [Source(without_front_matter(text), file)]
    return [Source(block.text, file, block.title if len(blocks) > 1 else "", block.id) for block in blocks]


def _foundry_tables(text: str, file: str) -> list[Source]:
    """One, a list of them, or an old compendium's one to a line."""
    for whole in (text, f"[{','.join(filter(str.strip, text.splitlines()))}]"):
        with suppress(ValueError, RecursionError):
            found = json.loads(whole)
            tables = found if isinstance(found, list) else [found]
            if all(isinstance(table, dict) and "results" in table for table in tables):
                return [
                    Source(json.dumps(table, ensure_ascii=False), file, str(table.get("name") or ""))
                    for table in tables
                ]
    return []


def _names(sources: Sequence[Source]) -> list[str]:
    """Those that share a title are told apart by their files, and then by numbers."""
    titles = Counter(squashed(source.title or source.file) for source in sources)
    files = {squashed(source.file) for source in sources}
    names: dict[str, str] = {}
    for source in sources:
        shared = source.title and titles[squashed(source.title)] > 1 and len(files) > 1
        title = f"{source.file} {source.title}" if shared else source.title or source.file
        name = title = (
            one_line(as_typed(re.sub(r"[\[\]{}]", "", title[:200])))[: LONGEST_TABLE_NAME - 4].strip() or "Table"
        )
        number = 1
        while squashed(name) in names:
            number += 1
            name = f"{title} {number}"
        names[squashed(name)] = name
    return list(names.values())


def _namer(sources: Sequence[Source], names: Sequence[str], file: str, one_note: bool) -> TableNamer:
    def named(note: str, block: str) -> str:
        wanted = file if one_note or not note else note
        for source, name in zip(sources, names, strict=True):
            if (
                source.file.casefold() == wanted.casefold()
                and block in (source.block, source.title)
                and (block or not one_note)
            ):
                return name
        plain = block_name(note, block)
        taken = block and not one_note and plain.casefold() in map(str.casefold, names)  # by another note's table
        return f"{note} {plain}" if taken else plain

    return cache(named)


def _read_all(sources: Sequence[Source], left: list[str], one_note: bool) -> Bundle:
    if len(sources) > MOST_AT_ONCE:
        raise Refusal(f"That holds {len(sources):,} tables, and one import takes {MOST_AT_ONCE}. Send it in parts.")
    tables, faults, names, size = [], [], _names(sources), 0
    for source, name in zip(sources, names, strict=True):
        try:
            tables.append(_prepared(read_table(source.text, name, named=_namer(sources, names, source.file, one_note))))
        except HeaderInDoubt as doubt:
            faults.append(f"{name}: {doubt} Import it alone, and I will ask.")
        except Refusal as refusal:
            faults.append(f"{name}: {refusal}")
        else:
            if (size := size + len(tables[-1].body)) > LARGEST_BUNDLE:
                raise Refusal(f"One import takes {LARGEST_BUNDLE // 2**20} MB of tables. Send it in parts.")
    return Bundle(tables=tables, left=faults + left)
