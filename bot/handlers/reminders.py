"""`/rule`."""

from typing import Self

from bot.handlers.request import StoreRequest
from bot.handlers.scenes import scene_for
from bot.store.unit_of_work import UnitOfWork
from rules.contract.game import Game
from rules.contract.reminders import mentioning, named
from rules.contract.user import NoCharacter
from rules.core.refusal import Refusal
from rules.core.report import Audience, Menu, Offer, Option, Report, Section
from rules.core.text import GM, code, quoted
from rules.games.registry import GAMES
from rules.requests.rolls.secrets import share
from rules.words.names import unknown


def game_meant(unit: UnitOfWork, key: str | None) -> Game | None:
    try:
        return GAMES[key] if key else scene_for(unit).game
    except NoCharacter:
        return None


class ShowRule(StoreRequest, stored="ShowRule"):
    topic: str = ""
    game: str | None = None

    def answered(self, values: list[str]) -> Self:
        return self.model_copy(update={"topic": values[0]}) if values else self

    def run(self, unit: UnitOfWork) -> Report:
        if not (game := game_meant(unit, self.game)):
            raise Refusal(
                "Of which game?",
                [Offer(one.title, self.model_copy(update={"game": key})) for key, one in GAMES.items()],
            )
        report = self._look_up(game)
        if unit.caller.guild and report.lines:
            report.offers.append(share(report))
        return report

    def _look_up(self, game: Game) -> Report:
        known = game.reminders
        by_name = named(known, self.topic) if self.topic else list(known.values())
        found = by_name or mentioning(known, self.topic)
        if not found:
            raise unknown(self.topic, list(map(game.shown, known)), f"rule of {game.title}")
        if len(found) > 1:
            chapters = {one.chapter: [other.name for other in found if other.chapter == one.chapter] for one in found}
            report = Report("Which rule?", who=game.title, audience=Audience.PRIVATE)
            if len(found) <= 4:
                report.title, report.sections = (
                    "Rules",
                    [Section(f"{game.shown(one.name)} · {one.chapter}", [one.text]) for one in found],
                )
            else:
                report.sections = [
                    Section(chapter, [", ".join(map(game.shown, names))]) for chapter, names in chapters.items()
                ]
                report.footer = "Type /rule and a name"
            if len(found) <= 100:
                names = sorted((one.name for one in found), key=str.casefold)
                menu = Menu([Option(game.shown(name)) for name in names])
                report.offers.append(Offer("Read one", ShowRule(game=game.key), menu, once=False))
            return report
        [rule] = found
        how = f"Try {code(rule.command)}." if rule.command else f"Left to the {GM}: {rule.left}"
        only = "" if by_name else f"No rule is called {quoted(self.topic)}, but this one mentions it."
        return Report(
            game.shown(rule.name), [only, rule.text, how], game.title, footer=rule.chapter, audience=Audience.PRIVATE
        )
