"""A typed line, split as Discord splits it: the command, then the text of each option."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from bot.practice.mistake import Mistake
from rules.names import misspells
from rules.text import listed, quoted

Spec = dict[str, Any]  # a command or an option, as it is registered with Discord

_QUOTED = re.compile(r'"([^"]*)"')
_QUOTED_OR_NAME = re.compile(r'"[^"]*"|(?<!\S)([^\W\d][\w-]*):(?!//)')
_AS_TEXT = 'Text with a colon in it can go in "quotes".'


@dataclass(frozen=True)
class Line:
    command: str
    options: dict[str, Spec]
    texts: dict[str, str]  # by option, in the order typed

    def require_whole(self) -> None:
        for name, option in self.options.items():
            if not self.texts.get(name) and (name in self.texts or option.get("required")):
                raise Mistake(f"/{self.command} needs something after {name}: ({option['description']}).")


def command_in(line: str, commands: Mapping[str, Spec]) -> str | None:
    words = _words(line)
    return next((name for name in commands if name.split() == words[: name.count(" ") + 1]), None)


def commands_like(line: str, commands: Mapping[str, Spec]) -> list[str]:
    """Those that begin with the line."""
    return [name for name in commands if name.startswith(" ".join(_words(line)))]


def read_line(line: str, commands: Mapping[str, Spec]) -> Line:
    command = command_in(line, commands)
    if command is None:
        raise no_such_command(line, commands)
    rest = "".join(_bare(line).split(maxsplit=(depth := command.count(" ") + 1))[depth:])
    options = {option["name"]: option for option in commands[command].get("options") or []}
    if rest and not options:
        raise Mistake(f"/{command} takes nothing after it.")
    names = [found for found in _QUOTED_OR_NAME.finditer(rest) if found[1] and _is_option(found, command, options)]
    bare, *ends = [*(found.start() for found in names), len(rest)]
    given = [(next(iter(options)), rest[:bare])] if bare else []
    given += [(found[1].lower(), rest[found.end() : end]) for found, end in zip(names, ends, strict=True)]
    texts: dict[str, str] = {}
    for name, text in given:
        if name in texts:
            raise Mistake(f"{name} is given twice, as {quoted(texts[name])} and {quoted(text)}: keep one. {_AS_TEXT}")
        texts[name] = inner[1] if (inner := _QUOTED.fullmatch(text.strip())) else text.strip()
    return Line(command, options, texts)


def no_such_command(line: str, commands: Mapping[str, Spec]) -> Mistake:
    first = "".join(_words(line)[:1])
    if family := [name for name in commands if name.split()[0] == first]:
        return Mistake(f"/{first} needs its next word: try {listed(f'/{name}' for name in family)}.")
    roots = dict.fromkeys(f"/{name.split()[0]}" for name in commands)
    return Mistake(f"There is no command {quoted('/' + first)}. Try {listed(roots)}.")


def _bare(line: str) -> str:
    return line.strip().removeprefix("/")


def _words(line: str) -> list[str]:
    return _bare(line).lower().split()


def _is_option(found: re.Match[str], command: str, options: Mapping[str, Spec]) -> bool:
    """`CON:8` and `attack: sword` are text, but `colour:red` and `Dificulty: hard` were meant as options."""
    word = found[1]
    if word.lower() in options:
        return True
    joined = bool(found.string[found.end() : found.end() + 1].strip())
    if (joined and word.islower()) or any(misspells(word.lower(), name) for name in options):
        raise Mistake(f"/{command} has no option {quoted(word)}. It has {listed(options, 'and')}. {_AS_TEXT}")
    return False
