import pytest

from rules.core.conditions import expire, has
from rules.core.sheet import Condition
from rules.engine.fights.turns import fight_here
from rules.games.clockwork import GAME
from rules.games.clockwork.arms.weapons import arms_of, set_broken
from rules.games.clockwork.cast import tactics as spell_tactics
from rules.games.clockwork.character import derived
from rules.games.clockwork.character.fatigue import move
from rules.games.clockwork.combat import recalling, tactics
from rules.games.clockwork.combat.attack import chance
from rules.games.clockwork.combat.defence import reactions
from rules.games.clockwork.lists.wound_table import Location, Severity, Wound
from rules.games.clockwork.testing.rating import rating_terms
from rules.games.clockwork.wounds.damage import BLOW, take_damage
from rules.requests.fights.fighting import StartFight
from rules.requests.fights.npcs import AddNpcs
from rules.requests.forecasts.matchup import Matchup, Tally, play_once
from tests.dice import Seeded
from tests.fights import Brawl
from tests.rules.games.clockwork.combat.duels import Duel, armed

FOES = ["3 ruffians", "2 witches", "2 alchemists", "2 ghouls", "3 dragoons", "basilisk", "dragon"]


class Checked(dict):
    """Works out afresh whatever is recalled."""

    recalled = 0

    def __getitem__(self, key):
        kept, (work_out, given) = super().__getitem__(key), key
        assert kept == work_out(self.sheet.model_copy(), *given), work_out
        Checked.recalled += 1
        return kept


def against(foes, apart):
    table = Brawl(GAME, len(foes)).scene
    AddNpcs(kind=foes).play(table)
    StartFight(foes="npcs", range=apart).muster(table)
    return Matchup.of(table, under_way=False)


@pytest.mark.parametrize("foes", FOES)
def test_what_is_derived_in_a_forecast_is_what_the_sheet_now_gives(monkeypatch, foes):
    def note_whose(memo, sheet, build=derived._Memo.__init__):
        build(memo, sheet)
        memo.values = Checked(memo.values)
        memo.values.sheet = sheet

    matchup = against(foes, len(foes))
    for seed in range(3):  # what other fights have left is checked too
        play_once(matchup, Seeded(seed), Tally())
    monkeypatch.setattr(derived._Memo, "__init__", note_whose)
    monkeypatch.setattr(Checked, "recalled", 0)
    for seed in range(3, 6):
        play_once(matchup, Seeded(seed), Tally())
    assert Checked.recalled > 20


@pytest.mark.parametrize("apart", [None, 30])
@pytest.mark.parametrize("foes", FOES)
def test_what_is_recalled_in_a_forecast_is_what_the_situation_now_gives(monkeypatch, foes, apart):
    asked = []

    def checked(*question):
        asked.append(kept := recalling.recalled(*question))
        assert kept == question[-1]()
        return kept

    for module in (tactics, chance, reactions, spell_tactics):
        monkeypatch.setattr(module, "recalled", checked)
    matchup = against(foes, apart)
    for seed in range(12):
        play_once(matchup, Seeded(seed), Tally())
    assert len(set(map(id, asked))) < len(asked) * 0.9


def test_what_is_recalled_is_bounded(monkeypatch):
    monkeypatch.setattr(recalling, "MOST_KEPT", 10)
    monkeypatch.setattr(recalling, "_kept", {})
    play_once(against("3 ruffians", None), Seeded(1), Tally())
    assert 0 < len(recalling._kept) <= 10


@pytest.mark.parametrize(
    "change",
    [
        lambda sheet: sheet.wounds.append(Wound(severity=Severity.GRAVE, location=Location.FACE)),
        lambda sheet: sheet.conditions.append(Condition(name="Darkness")),
        lambda sheet: setattr(sheet, "characteristics", sheet.characteristics | {"DEX": 3}),
        lambda sheet: sheet.drained.update(DEX=3),
        lambda sheet: sheet.set_rating("Dodge", 99),
        lambda sheet: setattr(sheet, "fatigue", 3),
        lambda sheet: setattr(sheet.kit[0], "count", 2),
        lambda sheet: set_broken(sheet, "Rapier"),
    ],
)
def test_a_change_to_the_sheet_is_seen_at_once(change):
    def figures(sheet):
        return move(sheet), rating_terms(sheet, "Dodge"), arms_of(sheet)

    derived.remember(sheet := armed("Rapier"))
    before = figures(sheet)
    change(sheet)
    assert before != figures(sheet) == figures(sheet.model_copy())


def test_a_condition_that_only_runs_down_leaves_what_is_derived():
    derived.remember(sheet := armed("Rapier", conditions=[Condition(name="Dazed", modifier=-10, seconds=10)]))
    before = derived.likeness(sheet)
    expire(sheet, 5)
    assert derived.likeness(sheet) is before
    expire(sheet, 5)
    assert derived.likeness(sheet) is not before


def struck(sheet, amount, location, **dice):
    """After Ann has spent what she would."""
    table = Duel(sheet).table
    table.quiet, ann = True, table.find("Ann")
    table.dice.load(**dice)
    take_damage(table, ann, amount, BLOW, location)
    while rescue := next(GAME.combat.rescues(table, fight_here(table), [ann]), None):
        rescue.resolve(table)
    return sheet.dead, has(sheet, "Unconscious"), [wound.name for wound in sheet.wounds], sheet.coins


@pytest.mark.parametrize(
    ("coins", "amount", "location", "dice", "after"),
    [
        (2, 6, Location.RIBS, {}, (False, False, ["Serious Wound (Ribs)"], 2)),
        (2, 11, Location.RIBS, {}, (False, False, ["Serious Wound (Ribs)"], 1)),
        (2, 11, Location.BACK, {}, (False, False, ["Serious Wound (Back)"], 1)),
        (2, 11, Location.HEART, {"d10": [3]}, (False, False, [], 0)),
        (1, 11, Location.HEART, {"d10": [3]}, (False, True, ["Serious Wound (Heart)"], 0)),
        (2, 22, Location.RIBS, {"d4": [1]}, (False, True, [], 1)),
        (0, 11, Location.RIBS, {}, (True, False, ["Grave Wound (Ribs)"], 0)),
    ],
)
def test_in_a_forecast_a_hero_point_answers_what_fells_or_kills(coins, amount, location, dice, after):
    assert struck(armed(coins=coins), amount, location, **dice) == after


def test_a_wound_from_before_the_forecast_is_left_as_it_is():
    sheet = armed(coins=2, wounds=[Wound(severity=Severity.GRAVE, location=Location.FACE)])
    assert struck(sheet, 1, Location.RIBS) == (False, False, ["Grave Wound (Face)"], 2)
