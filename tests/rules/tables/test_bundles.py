import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.core.refusal import Refusal
from rules.tables.bundling import MOST_AT_ONCE, read_files, read_text
from rules.tables.table import RollTable


def told(bundle):
    tables = [RollTable.model_validate_json(table.body) for table in bundle.tables]
    return [f"{t.name} {t.dice}: " + "; ".join(f"{row.span} {'|'.join(row.cells)}" for row in t.rows) for t in tables]


def grid(*cells, dice="dice: 1d2"):
    return f"| {dice} | Thing |\n|---|---|\n" + "".join(f"| {at} | {cell} |\n" for at, cell in enumerate(cells, 1))


def foundry(*results, **fields):
    return json.dumps({"results": [{"range": span, "description": text} for span, text in results], **fields})


@pytest.mark.parametrize(
    ("cell", "plain"),
    [
        ("`dice: [[Quay#^fish]]` and `dice: [[Port/Quay.md^salt-fish]]`", "[[Fish]] and [[Salt fish]]"),
        ("`dice: 2d[[Quay#^fish]]\\|Kind\\|nodice`", "[[2 x Fish: Kind]]"),
        ("`dice: 1d4+1[[Quay#^fish]]`", "[[1d4+1 x Fish]]"),
        ("`dice: [](quay%20side.md#^fish)`", "[[Fish]]"),
        ("`dice:1d8\\|noform\\|avg` (`1d8`) eels", "1d8 eels"),
        ("[[Spells/Slow.md\\|slow]] [eels](https://example.org) ![[eel.png]]", "slow eels"),
        ("***Big*** _wet_ <i>eels</i>[^1] ==now==", "Big wet eels now"),
        (
            "2d6*10 or 1d4*5 <name> [[Inns: Sign +1]] [[2d6]] \\1d8",
            "2d6*10 or 1d4*5 <name> [[Inns: Sign +1]] [[2d6]] \\1d8",
        ),
    ],
)
def test_a_notes_markup_becomes_words_and_links(cell, plain):
    assert told(read_text(grid(cell, "Mud"), "T")) == [f"T d2: 1 {plain}; 2 Mud"]
    assert told(read_text(f"1. {cell}\n2. Mud".replace("\\|", "|"), "T")) == [f"T d2: 1 {plain}; 2 Mud"]


@pytest.mark.parametrize(
    ("text", "plain"),
    [
        ("You are &amp;Reference[Dazed apply=false]", "You are Dazed"),
        ("@UUID[Compendium.kit.Item.aaaaBBBBccccDDDD]", "(an unnamed link)"),
        ("@Compendium[kit.gear.Rope] or @Item[Oar]", "Rope or Oar"),
        ("[[/save ability=con dc=15]] or [[/damage 2d6 type=fire]]", "con DC 15 save or 2d6 fire damage"),
        ("[[/r 2d4#Count]]Eels, [[/r 1d6[cold]]]", "2d4 Eels, 1d6 cold"),
    ],
)
def test_foundrys_markup_becomes_words(text, plain):
    assert told(read_text(foundry(([1, 2], text)), "T")) == [f"T d2: 1-2 {plain}"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (foundry(([1, 3], "Fog"), ([3, 4], "Hail"), ([3, 3], "Ice")), "d4: 1-2 Fog; 3 Fog\nHail\nIce; 4 Hail"),
        ("| d4 | Trade | | |\n|-|-|-|-|\n| 1 | A | 3 | C |\n| 2 | B | 4 | D |", "d4: 1 A; 2 B; 3 C; 4 D"),
        ("d3,Trade\n1,A,3,C\n2,B,,", "d3: 1 A; 2 B; 3 C"),
        ("Roll 1dF Ground\n−1 Bog\n0 Field\n+1 Crag", "dF: -1 Bog; 0 Field; 1 Crag"),
        (grid("A", "B", "C", "D", dice="d2/d4"), "d4: 1 A; 2 B; 3 C; 4 D"),
        ("d2 or d4 Thing\n1-2 A\n3-4 B", "d4: 1-2 A; 3-4 B"),
        ("d6\n1-2\n3-4\n5-6\nBeast\nRats in\nthe thatch\nBats\nCats", "d6: 1-2 Rats in the thatch; 3-4 Bats; 5-6 Cats"),
        ("d3\nBeast\nLair\n1\n2\n3\nRat\nBat\nCat\nPit\nLoft\nBed", "d3: 1 Rat|Pit; 2 Bat|Loft; 3 Cat|Bed"),
        ("d3\n1\n2\n3\nResult\nRats\nbats\nCats", "d3: 1 Rats; 2 bats; 3 Cats"),
        ("d3 1 2 3\nBeast Rats Bats Cats", "d3: 1 Rats; 2 Bats; 3 Cats"),
        (grid("A", dice="d2") + "\n" + grid("B", dice="d2").replace("| 1", "| 2"), "d2: 1 A; 2 B"),
        ("Roll 1d2 and add your bonus.\nSkies\n" + grid("A", "B", "C", dice="Roll"), "d2: 1 A; 2 B; 3 C"),
        (
            "1 Rats\n2 A letter signed\nSir Thomas Fairfax himself",
            "d2: 1 Rats; 2 A letter signed Sir Thomas Fairfax himself",
        ),
        ("# Vermin\n1. Rats\n\nThey bite.\n\n2. Bats", "d2: 1 Rats They bite.; 2 Bats"),
    ],
)
def test_layouts(text, expected):
    assert told(read_text(text, "T")) == [f"T {expected}"]


def test_markup_goes_from_a_sheet_and_from_foundrys_text_too():
    assert told(read_text("1,**Fog**\n2,<b>Hail</b> <a storm>", "T")) == ["T d2: 1 Fog; 2 Hail <a storm>"]
    assert told(read_text(foundry(([1, 2], "**Fog**")), "T")) == ["T d2: 1-2 Fog"]


def test_halves_out_of_step_are_refused():
    with pytest.raises(Refusal, match=r"side by side.*2 B 5 E stray"):
        read_text("|||||\n|-|-|-|-|\n|1|A|4|D|\n|2|B|5|E|stray\n|3|C|6|F|", "T")


@pytest.mark.parametrize("rows", ["1 Rats\n2 Bats", "- Rats\n- Bats", "Rats\nBats", "1,Rats\n2,Bats"])
@pytest.mark.parametrize("note", ["*only at night", "† Or mice", "¹ See over", "Note: they bite"])
def test_a_footnote_is_no_part_of_the_last_row(rows, note):
    assert told(read_text(f"{rows}\n{note}", "T")) == ["T d2: 1 Rats; 2 Bats"]


def test_nor_is_a_sentence_under_rows_that_never_wrap():
    assert told(read_text("1 Rats\n2 Bats\nRoll twice after dark.", "T")) == ["T d2: 1 Rats; 2 Bats"]


@pytest.mark.parametrize(
    ("text", "labels"),
    [
        (
            "d2 In the mill\nTwice by night\nRats\nBats",
            ["d2, from “Rats”", "d3, from “Twice by night”", "d4, from “d2 In the mill”"],
        ),
        ("Who knocks?\nAnn\nBen", ["d2, from “Ann”", "d3, from “Who knocks?”"]),
        ("Inn names\nCog\nOx\nKey\nSun", ["d4, from “Cog”", "d5, from “Inn names”"]),
        ("Beast,Lair\nRat,Pit\nBat,Loft", ["d2, from “Rat Pit”", "d3, from “Beast Lair”"]),
    ],
)
def test_a_header_in_doubt_is_asked_about(text, labels):
    bundle = read_text(text, "Things")
    assert "header or a result" in bundle.question
    assert [table.label for table in bundle.tables] == labels


def test_a_whole_note():
    note = (
        "---\ntags:\n  - port\n  - sea\n---\n# Quay\nSee [[Map|the map]].\n- a remark\n- another\n\n"
        f"## Cargo\n{grid('`dice: [[Quay#^a1b2c3]]`', 'Ballast')}\n^cargo-hold\n\n"
        "## Fish (1d2)\n> - Eels\n> - Sprats\n^a1b2c3\n\n"
        f"## Tides\n{grid('High')}"
    )
    bundle = read_text(note, "Port")
    assert told(bundle) == ["Cargo hold d2: 1 [[Fish]]; 2 Ballast", "Fish d2: 1 Eels; 2 Sprats"]
    assert bundle.left[0].startswith("Tides: Nothing is listed for 2")


def test_links_between_files_keep_to_their_own_notes():
    def note(first):
        return f"{grid(first, 'Mud')}^loot\n\n{grid('`dice: [[#^loot]]`', '`dice: [[Moon#^foes]]`')}^foes"

    files = [("Cave.md", note("`dice: [[Wood#^loot]]`")), ("Wood.md", note("Nuts")), ("Diary.md", "Rain.\nMore rain.")]
    bundle = read_files([*files, ("x.json", f"[{foundry(([1, 2], 'Fog'), name='Skies')}]"), ("Inns.txt", "Cog\nOx")])
    assert told(bundle) == [
        "Cave Loot d2: 1 [[Wood Loot]]; 2 Mud",
        "Cave Foes d2: 1 [[Cave Loot]]; 2 [[Foes]]",
        "Wood Loot d2: 1 Nuts; 2 Mud",
        "Wood Foes d2: 1 [[Wood Loot]]; 2 [[Foes]]",
        "Skies d2: 1-2 Fog",
        "Inns d2: 1 Cog; 2 Ox",
    ]
    assert bundle.left == ["Diary.md: I found no table in it."]


def test_an_import_has_limits():
    with pytest.raises(Refusal, match="201 tables"):
        read_files((f"{number}.txt", "Cog\nOx") for number in range(MOST_AT_ONCE + 1))
    with pytest.raises(Refusal, match="1 MB of tables"):
        read_files((f"{number}.txt", f"{'x' * 1999}\n" * 400) for number in range(3))


PIECES = [*"\n\n\n|*-#>^`. ", "\n|-|-|\n", "| 1 | a |", "\n- a", "\n1. a", "\n2. b", "\n^id\n", "\n# H\n", "dice: "]
PIECES += ["[[", "]]", "1\n2\n3\n", "d3\n", "A\n", "Who?\n", "@UUID[", "<br>", "&#0;", "[]", "{}", "Note: x\n", "dF/d0"]


@settings(max_examples=500, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=25).map("".join))
def test_any_note_gives_tables_or_causes(text):
    try:
        bundle = read_text(text, "Things")
    except Refusal as refusal:
        outcome = str(refusal)
    else:
        outcome = told(bundle) or bundle.left
    assert outcome
