"""`python -m bot.manual` writes the parts of docs/ that come from the code. A test checks that they are current."""

from collections.abc import Iterator
from pathlib import Path

from discord.app_commands import Command, Group

from bot.commands import declared
from rules.game import Game
from rules.registry import GAMES

DOCS = Path(__file__).parents[1] / "docs"
RULES = "## Every rule"


def _row(*cells: str) -> str:
    return "| " + " | ".join(cell.replace("|", "\\|") for cell in cells) + " |"


def _commands() -> Iterator[str]:
    yield "# Commands\n\nGenerated from the command tree by `python -m bot.manual`. `*` marks a required option."
    for top in sorted(declared(), key=lambda command: command.name):
        for command in top.walk_commands() if isinstance(top, Group) else [top]:
            if isinstance(command, Command):
                yield f"\n## /{command.qualified_name}\n\n{command.description}"
                yield from [""] * bool(command.parameters)
                yield from (f"- `{one.name}`{'*' * one.required}: {one.description}" for one in command.parameters)


def _rules(game: Game) -> Iterator[str]:
    yield f"{RULES}\n\n`/rule` gives each in a few words. This table is generated from `data/reminders.toml`.\n"
    yield _row("Where", "Rule", "Run by, or why it is left to the GM") + "\n|---|---|---|"
    for rule in game.reminders.values():
        yield _row(rule.chapter, rule.name, f"`{rule.command}`" if rule.command else rule.left)


def pages() -> dict[Path, str]:
    written = {DOCS / "commands.md": "\n".join(_commands()) + "\n"}
    for key, game in GAMES.items():
        ours = (DOCS / f"{key}.md").read_text(encoding="utf-8").partition(RULES)[0].rstrip()
        written[DOCS / f"{key}.md"] = "\n".join([ours, "", *_rules(game), ""])
    return written


if __name__ == "__main__":
    for path, text in pages().items():
        path.write_text(text, encoding="utf-8")
