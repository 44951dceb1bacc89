import pytest

from rules.moves.harm import Peril
from rules.refusal import Refusal
from rules.report import Outcome
from rules.zweihander.tracks import EQUAL_HITS
from tests.rules.zweihander.survivors import bandit, bob, table_of
from tests.scenes import GM, text


@pytest.mark.parametrize(
    ("before", "amount", "step"),
    [
        (0, "0", "Unhindered"),
        (0, "7", "Unhindered"),
        (0, "8", "Unhindered → Imperiled"),
        (0, "14", "Unhindered → Ignore 1 Skill Rank"),
        (1, "20", "Imperiled → Ignore 3 Skill Ranks"),
        (0, "26", "Unhindered → Incapacitated!"),
        (4, "20", "Ignore 3 Skill Ranks → Incapacitated!"),
        (5, "−2", "Incapacitated! → Ignore 2 Skill Ranks"),
        (1, "-9", "Imperiled → Unhindered"),
        (0, "-1", "Unhindered"),
    ],
)
def test_peril_moves_by_the_threshold_and_recovers_by_steps(before, amount, step):
    report = Peril(amount=amount).play(table_of(f"Peril Threshold 7, Peril {before}"))
    assert text(report).endswith(f"Peril: {step}\n")


def test_by_house_rule_equal_peril_counts():
    table = table_of()
    table.commons.house_rules = [EQUAL_HITS]
    assert "→ Imperiled" in text(Peril(amount="7").play(table))


def test_with_no_amount_it_says_what_to_type():
    with pytest.raises(Refusal, match="/peril fear"):
        Peril().play(table_of())


@pytest.mark.parametrize(
    ("dread", "d10", "total", "peril", "step", "corruption"),
    [("stress", [7], 65, 8, 1, 3), ("Fear", [7, 5], 45, 14, 2, 6), ("TERROR", [7, 5, 5], 25, 20, 3, 9)],
)
def test_a_failed_resolve_test(dread, d10, total, peril, step, corruption):
    table = table_of("Peril Threshold 7", d100=[70], d10=d10)
    report = Peril(amount=dread).play(table)
    assert (report.title, report.offers) == (f"Resolve against {dread.title()}: Failure", [])
    assert f"= {total}%" in text(report)
    assert f"{peril} against threshold 7/13/19/25" in text(report)
    assert (table.mine.sheet.peril, table.mine.sheet.corruption) == (step, corruption)


def test_a_critical_failure_incapacitates():
    report = Peril(amount="fear").play(table_of(d100=[77]))
    assert "Unhindered → Incapacitated!\nCorruption: 0 → 6" in text(report)


def test_a_success_costs_nothing():
    table = table_of(d100=[45])
    report = Peril(amount="fear").play(table)
    assert (report.outcome, table.mine.sheet.corruption, table.commons.pool) == (Outcome.SUCCESS, 0, {})
    assert "Peril: Unhindered" in text(report)


def test_a_critical_success_adds_fortune():
    assert "Fortune: 2 → 3" in text(Peril(amount="fear").play(table_of(d100=[22])))


def test_an_npcs_critical_adds_misfortune_and_shows_no_sum():
    said = text(Peril(amount="fear", character="Bandit").play(table_of("", bandit(), user=GM, d100=[22])))
    assert "Misfortune: 0 → 1" in said
    assert "45" not in said


def test_the_whole_party_faces_it_and_the_slain_are_passed_over():
    table = table_of("", bob("Damage 5"), user=GM, d100=[12])
    report = Peril(amount="terror", character="all").play(table)
    assert [section.title for section in report.sections] == ["Ann: Resolve against Terror: Success", "Bob"]
