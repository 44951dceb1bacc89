"""The exact odds of a test or an opposed test, from the very checks that would be rolled."""

from collections import Counter
from fractions import Fraction
from functools import partial

from rules.contract.check import Check, SkillTest, Verdict, chances, ways
from rules.contract.coins import THE_GM
from rules.contract.game import UserScene
from rules.core.character import Character
from rules.core.refusal import Refusal
from rules.core.report import Audience, Bar, Chart, Outcome, Report, Section
from rules.core.text import bold, percent
from rules.engine.actions import RuleRequest
from rules.engine.testing.wording import Wording
from rules.engine.visibility import is_secret
from rules.requests.rolls.opposing import Matchup

MOST_PAIRS = 3_000_000  # of readings to compare
_VERDICTS = {Verdict.WON: "Wins", Verdict.TIED: "Tie", Verdict.NEITHER: "Neither", Verdict.LOST: "Loses"}


def with_a_reroll(check: Check, rerolled: frozenset[Outcome]) -> dict[Outcome, Fraction]:
    first = chances(check)
    again = sum(chance for outcome, chance in first.items() if outcome in rerolled)
    return {outcome: chance * (again + (outcome not in rerolled)) for outcome, chance in first.items()}


def opposed_chances(mine: Check, theirs: Check, rerolled: frozenset[Outcome]) -> list[dict[Verdict, Fraction]]:
    """As rolled; then with one reroll of a failed roll that does not win."""
    ours, others = ways(mine), ways(theirs)
    if len(ours) * len(others) > MOST_PAIRS:
        raise Refusal("That is too many dice on both sides to count exactly. Try 8 or fewer each.")
    total = sum(ours.values())
    plain, helped = Counter[Verdict](), Counter[Verdict]()
    for reading, weight in others.items():
        found, again = Counter[Verdict](), Counter[Verdict]()
        for own, count in ours.items():
            found[verdict := mine.versus(own, theirs, reading)] += count
            if own.outcome in rerolled and verdict is not Verdict.WON:
                again[verdict] += count
        for verdict, count in found.items():
            plain[verdict] += weight * count
            helped[verdict] += weight * ((count - again[verdict]) * total + again.total() * count)
    return [{v: Fraction(found[v], found.total()) for v in _VERDICTS if found[v]} for found in (plain, helped)]


def _lines(odds: dict[str, Fraction]) -> list[str]:
    return [f"{name}: {bold(percent(chance))}" for name, chance in odds.items()]


def _outcomes(odds: dict[Outcome, Fraction]) -> list[str]:
    passing = [chance for outcome, chance in odds.items() if outcome.passed]
    named = {str(outcome): chance for outcome, chance in odds.items()}
    return _lines(named | ({"Passes, in all": Fraction(sum(passing))} if len(passing) > 1 else {}))


def _opposed(mine: SkillTest, theirs: SkillTest, rerolled: frozenset[Outcome], coin: str) -> Report:
    plain, helped = (
        {_VERDICTS[v]: p for v, p in odds.items()} for odds in opposed_chances(mine.check, theirs.check, rerolled)
    )
    title = f"Odds of {mine.skill} against {theirs.skill}"
    sections = [Section("As it stands", _lines(plain)), Section(coin, _lines(helped) if rerolled else [])]
    chart = Chart(title, [Bar(name, float(chance), name == "Wins") for name, chance in plain.items()])
    return Report(title, [mine.sum, f"Against {theirs.sum}"], sections=sections, chart=chart)


class ShowChances(RuleRequest, stored="ShowChances"):
    wording: Wording
    against: str = ""
    their_skill: str = ""
    character: str | None = None

    def run(self, scene: UserScene) -> Report:
        character, coins = scene.own_if_any(self.character), scene.game.coins
        rerolled = frozenset(outcome for outcome in Outcome if coins.rerolls(outcome, again=False))
        coin = f"If you {coins.spending(scene, character or (THE_GM if scene.gm else None))}"
        report = (
            self._against(scene, character, rerolled, coin)
            if self.against
            else self._alone(scene, character, rerolled, coin)
        )
        if character:
            report.who = character.name
            if is_secret(character):
                report.audience = Audience.PRIVATE
        return report

    def _alone(self, scene: UserScene, character: Character | None, rerolled: frozenset[Outcome], coin: str) -> Report:
        test = self.wording.prepare(scene, character, lambda words: self.model_copy(update={"wording": words}))
        odds, title = dict(chances(test.check)), f"Odds of {test.skill}"
        sections, coins = [Section("As it stands", _outcomes(odds))], scene.game.coins
        if rerolled:
            sections.append(Section(coin, _outcomes(with_a_reroll(test.check, rerolled))))
        elif (
            character
            and coins.answer_failure(character, test.skill, secret=False)
            and (luck := coins.check(character.sheet))
        ):
            sections.append(Section(f"{coin}, a roll of its own", _outcomes(dict(chances(luck)))))
        chart = Chart(title, [Bar(outcome, float(chance), outcome.passed) for outcome, chance in odds.items()])
        return Report(title, [test.sum, *test.notes], sections=sections, chart=chart)

    def _against(
        self, scene: UserScene, character: Character | None, rerolled: frozenset[Outcome], coin: str
    ) -> Report:
        matchup = Matchup(wording=self.wording, against=self.against, their_skill=self.their_skill)
        first, second = matchup.sides(scene, character, lambda new: self.model_copy(update={"wording": new.wording}))
        report = Report("Odds", later=partial(_opposed, first.test, second.test, rerolled, coin))
        if is_secret(scene.present(second.character)):
            scene.require_gm("see the odds against an NPC, whose ratings are private")
            report.audience = Audience.PRIVATE
        return report
