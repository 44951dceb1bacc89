"""Values that are stored as JSON and come back as the same subclass."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, ClassVar, ParamSpec, TypeVar, cast

from pydantic import BaseModel, ConfigDict, ModelWrapValidatorHandler, computed_field, model_validator

P = ParamSpec("P")
T = TypeVar("T", bound="Tagged")

# It serves only private and extra attributes, which no model here has. Under Python 3.11, any class that has it is slow
# to give up every other attribute and method too.
delattr(BaseModel, "__getattr__")


class Tagged(BaseModel):
    """A subclass that can be stored writes its name out, `stored="Roll"`. Changing that takes a migration."""

    model_config = ConfigDict(frozen=True, polymorphic_serialization=True, defer_build=True)
    _subclasses: ClassVar[dict[str, type["Tagged"]]] = {}
    stored_name: ClassVar[str] = ""

    def __init_subclass__(cls, stored: str = "", **kwargs: Any) -> None:
        super().__init_subclass__(**kwargs)
        cls.stored_name = stored
        if stored and Tagged._subclasses.setdefault(stored, cls) is not cls:
            raise TypeError(f"{stored} is already a stored name")

    @computed_field  # type: ignore[prop-decorator]
    @property
    def tag(self) -> str:
        if not self.stored_name:
            raise TypeError(f"{type(self).__name__} has no stored name")
        return self.stored_name

    @model_validator(mode="wrap")
    @classmethod
    def _as_tagged(cls, value: Any, validate: ModelWrapValidatorHandler[Any]) -> Any:
        if isinstance(value, dict) and "tag" in value and (tag := value["tag"]) != cls.stored_name:
            if tag not in Tagged._subclasses:
                raise ValueError(f"unknown tag {tag}")
            return Tagged._subclasses[tag].model_validate(value)
        return validate(value)


def reused(kind: Callable[P, T]) -> Callable[P, T]:
    """Makes each value once, which is safe since they are frozen. A forecast asks for the same few again and again."""
    return cast("Callable[P, T]", lru_cache(maxsize=2048)(kind))
