"""What a campaign keeps besides its sheets: a fight, a called test, a contest under way."""

from collections.abc import Callable
from typing import TypeVar

from pydantic import BaseModel

Paper = TypeVar("Paper", bound=BaseModel)


class Papers:
    """Each is fetched when first asked for, and then changed in place like a sheet."""

    def __init__(self, fetch: Callable[[str], str | None] = lambda key: None) -> None:
        self._fetch = fetch
        self.opened: dict[str, BaseModel | None] = {}

    def get(self, key: str, model: type[Paper]) -> Paper | None:
        if key not in self.opened:
            stored = self._fetch(key)
            self.opened[key] = None if stored is None else model.model_validate_json(stored)
        paper = self.opened[key]
        return paper if isinstance(paper, model) else None

    def put(self, key: str, paper: Paper) -> Paper:
        self.opened[key] = paper
        return paper

    def drop(self, key: str) -> None:
        self.opened[key] = None
