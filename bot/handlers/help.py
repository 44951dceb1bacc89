"""`/help`."""

import tomllib
from collections.abc import Mapping
from importlib.resources import files
from typing import Self

from bot.handlers.campaigns import StartCampaign
from bot.handlers.characters.creation import NewCharacter
from bot.handlers.reminders import ShowRule
from bot.handlers.request import StoreRequest
from bot.store.unit_of_work import UnitOfWork
from rules.contract.game import Game
from rules.core.report import Audience, Menu, Offer, Option, Report, Section
from rules.core.text import code, listed, with_terms
from rules.games.registry import GAMES
from rules.words.names import match, unknown

START = "First steps"
TOPICS: dict[str, Mapping[str, str]] = {
    topic: {command: with_terms(does) for command, does in examples.items()}
    for topic, examples in tomllib.loads((files(__package__) / "help.toml").read_text(encoding="utf-8")).items()
}


def _played(unit: UnitOfWork) -> Game | None:
    return GAMES[unit.campaign["game"]] if unit.campaign else None


def topics_at(unit: UnitOfWork) -> dict[str, Mapping[str, str]]:
    game = _played(unit)
    return TOPICS | {one.title: one.help for one in ([game] if game else GAMES.values())}


def _sentence(text: str) -> str:
    """Dice keep their small d."""
    return (text if text[1:2].isdigit() else text[:1].upper() + text[1:]) + "."


def _examples(examples: Mapping[str, str]) -> list[str]:
    return [f"{code(command)}\n{_sentence(does)}" for command, does in examples.items()]


def _first_steps(unit: UnitOfWork, game: Game | None) -> Report:
    picking = (
        f"is done: this table plays {game.title}." if game else f"picks {listed(one.title for one in GAMES.values())}."
    )
    steps = [
        f"① {code('/campaign start')} {picking}",
        f"② {code('/newchar quick:true')} rolls a character. Leave quick out to choose each step.",
        f"③ {code(f'/test {game.testing.example}' if game else '/test awareness hard')} rolls a test.",
    ]
    first = dict(list(game.help.items())[1:4]) if game else {}
    report = Report("Hazard in three steps", steps, sections=[Section("Then", _examples(first))])
    if game and not any(row["active"] and row["player"] == unit.caller.user for row in unit.at_hand):
        report.offers = [Offer("Roll a character", NewCharacter(quick=True), main=True)]
    elif not game and unit.gm:
        report.offers = [
            Offer(f"Play {one.title}", StartCampaign(game=key), group="game") for key, one in GAMES.items()
        ]
    return report


class Help(StoreRequest, stored="Help"):
    topic: str = ""
    turned: bool = False

    def answered(self, values: list[str]) -> Self:
        return self.model_copy(update={"topic": values[0]}) if values else self

    def run(self, unit: UnitOfWork) -> Report:
        game = _played(unit)
        topics = topics_at(unit)
        # A command's name leads to the first topic that shows it.
        commands = {line.split()[0][1:]: name for name, examples in reversed(topics.items()) for line in examples}
        name = commands.get(self.topic.strip("/ ").lower()) or match(self.topic or START, [START, *topics], commands)
        if name is None:
            refusal = unknown(self.topic, list(topics), "topic")
            refusal.offers = [Offer("Look among the rules", ShowRule(topic=self.topic))]
            raise refusal
        report = _first_steps(unit, game) if name == START else Report(name, _examples(topics[name]))
        report.audience, report.in_place = Audience.PRIVATE, self.turned
        report.offers.append(
            Offer("More help", Help(turned=True), Menu([Option(one) for one in (START, *topics)]), once=False)
        )
        return report
