"""The base of everything that people write: forgiving about spelling, strict about meaning."""

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Protocol

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    ValidationInfo,
    model_validator,
)

from certamen.core import limits
from certamen.core.names import pick, slug

if TYPE_CHECKING:
    from certamen.core.ruleset import RuleSet


class Context(Protocol):
    """What a form can ask of the scenario that it is read for."""

    @property
    def rules(self) -> "RuleSet": ...

    def expand(self, shelf: str, entry: Mapping[str, Any]) -> dict[str, Any]:
        """An entry merged over the template that it `use`s."""

    def summon(self, name: str) -> str:
        """Note that a library combatant may be called up; returns its library name."""

    def stray(self, key: str, known: Iterable[str]) -> None:
        """Note the keys that would have been right where this one stood."""


def key_of(word: object) -> str:
    """`Max Rounds` as `max_rounds`."""
    return slug(str(word)).replace("-", "_")


def _loose(value: Any) -> Any:
    return slug(value) if isinstance(value, str) else value


def _printable(name: str) -> str:
    name = " ".join(name.split())
    if not name or any(ord(c) < 32 or 127 <= ord(c) < 160 for c in name):
        raise ValueError("a name needs at least one character, and no control characters")
    return name


def _chance(value: Any) -> Any:
    if isinstance(value, str) and value.strip().endswith("%"):
        try:
            return float(value.strip().removesuffix("%")) / 100
        except ValueError:
            return value
    return value


def _stat(name: str, info: ValidationInfo) -> str:
    return pick("stat", name, info.context.rules.stats) if info.context else name


def _summoned(name: str, info: ValidationInfo) -> str:
    context: Context | None = info.context
    return context.summon(name) if context else name


Loose = BeforeValidator(_loose)
"""Lets a `Literal` of hyphenated lower-case words be written in any case, with spaces."""

Slug = Annotated[str, Field(max_length=limits.NAME_LENGTH), Loose]
Name = Annotated[str, Field(max_length=limits.NAME_LENGTH), AfterValidator(_printable)]
Score = Annotated[int, Field(ge=-limits.SCORE, le=limits.SCORE)]
Count = Annotated[int, Field(ge=0, le=limits.SCORE)]
Distance = Annotated[float, Field(ge=0, le=limits.DISTANCE)]
Coordinate = Annotated[float, Field(ge=-limits.DISTANCE, le=limits.DISTANCE)]
Chance = Annotated[float, Field(ge=0, le=1), BeforeValidator(_chance)]
Stat = Annotated[str, AfterValidator(_stat)]
"""One of the rule set's `stats`."""
Summoned = Annotated[str, AfterValidator(_summoned)]
"""A library combatant, which the resolved scenario then carries along."""


class Form(BaseModel):
    """An immutable model whose keys may be written in any case, with spaces or hyphens."""

    model_config = ConfigDict(
        frozen=True,
        extra="forbid",
        defer_build=True,
        coerce_numbers_to_str=True,
        allow_inf_nan=False,
        serialize_by_alias=True,
    )

    spellings: ClassVar[Mapping[str, str]] = {}
    """Other words for this form's keys, such as `armor` for `armour`."""

    @classmethod
    def prepare(cls, written: Any, context: Context | None) -> Any:
        """Turn a shorthand into a mapping."""
        return written

    @model_validator(mode="before")
    @classmethod
    def _read(cls, written: Any, info: ValidationInfo) -> Any:
        written = cls.prepare(written, info.context)
        if not isinstance(written, dict):
            return written
        known = {field.alias or name for name, field in cls.model_fields.items()}
        tidy = {}
        for word, value in written.items():
            key = key_of(word)
            key = cls.spellings.get(key, key)
            if key not in known and info.context:
                info.context.stray(key, known)
            if value is not None or key not in known:  # `key:` with nothing after it is no key
                tidy[key] = value
        return tidy


class Entry(Form):
    """A library entry. Where one is wanted, write its name, `{use: name, …}`, or all of it."""

    shelf: ClassVar[str]

    name: Name
    about: str = Field(default="", description="A note for readers; the rules ignore it.")

    @classmethod
    def prepare(cls, written: Any, context: Context | None) -> Any:
        if isinstance(written, str):
            written = {"use": written}
        if context and isinstance(written, dict):
            return context.expand(cls.shelf, written)
        return written
