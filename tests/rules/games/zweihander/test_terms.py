"""The marked phrases, against the table that Flames of Freedom looks them up in."""

import re
from pathlib import Path

import bot
import rules
from rules.core.text import GM, clip, code, in_terms, term, unmarked, unstressed
from rules.games.zweihander import GAME
from rules.games.zweihander.coins import FORTUNE, MISFORTUNE
from rules.games.zweihander.creation import NO_DRAWBACK
from rules.games.zweihander.flames import TERMS
from tests.rules.games.zweihander.survivors import survivor


def written(suffix, pattern):
    files = (file for package in (rules, bot) for file in Path(package.__file__).parent.rglob(suffix))
    return {phrase for file in files for phrase in re.findall(pattern, file.read_text(encoding="utf-8"))}


def test_each_marked_phrase_has_an_entry_and_each_entry_is_used():
    marked = written("*.py", r"""\bterm\(["'](.+?)["']\)""")
    marked |= written("reminders.toml", r"\{(.+?)\}") | written("help.toml", r"\{(.+?)\}")
    made = {f"{before}{side}" for side in (FORTUNE, MISFORTUNE) for before in ("", "1 ", "Spend ", "spend ")}
    made |= {f"{before}{coin.names[0]}" for coin in GAME.currency.coins for before in ("", "1 ")}
    names = {*GAME.reminders, *GAME.sheets.fields(survivor())} & TERMS.keys()
    assert marked | made | names | {NO_DRAWBACK} == TERMS.keys()


def test_only_the_marked_phrase_is_looked_up():
    assert in_terms(f"The {GM} reads “GM” and {term('Peril')}", TERMS) == "The Historian reads “GM” and Peril"
    assert in_terms(code(f"/character set {term('Fate')} 1"), TERMS) == code("/character set Determination 1")


def test_anywhere_else_the_mark_drops_out():
    assert unmarked(f"the {GM}") == unstressed(f"the {GM}") == "the GM"


def test_a_term_that_was_cut_short_takes_in_nothing_after_it():
    assert in_terms(f"{clip(term('Corruption'), 5)} Fate {GM}", TERMS) == "Cor… Fate Historian"
