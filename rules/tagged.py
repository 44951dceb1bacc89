"""Values that are stored as JSON and come back as the same subclass."""

from typing import Any, ClassVar

from pydantic import BaseModel, ConfigDict, ModelWrapValidatorHandler, computed_field, model_validator


class Tagged(BaseModel):
    """The class name is the tag, so renaming a subclass expires the buttons that hold one. Keep it out of sheets."""

    model_config = ConfigDict(frozen=True, polymorphic_serialization=True, defer_build=True)
    _subclasses: ClassVar[dict[str, type["Tagged"]]] = {}

    def __init_subclass__(cls, **kwargs: Any) -> None:
        super().__init_subclass__(**kwargs)
        if Tagged._subclasses.setdefault(cls.__name__, cls) is not cls:
            raise TypeError(f"{cls.__name__} is already a tag")

    @computed_field  # type: ignore[prop-decorator]
    @property
    def tag(self) -> str:
        return type(self).__name__

    @model_validator(mode="wrap")
    @classmethod
    def _as_tagged(cls, value: Any, validate: ModelWrapValidatorHandler[Any]) -> Any:
        if isinstance(value, dict) and (tag := value.get("tag", cls.__name__)) != cls.__name__:
            if tag not in Tagged._subclasses:
                raise ValueError(f"unknown tag {tag}")
            return Tagged._subclasses[tag].model_validate(value)
        return validate(value)
