"""The base of everything that people write: forgiving about spelling, strict about meaning."""

import re
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from typing import Annotated, Any, ClassVar, Protocol, Self

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    ModelWrapValidatorHandler,
    TypeAdapter,
    ValidationInfo,
    model_validator,
)

from certamen.core import limits
from certamen.core.names import pick, slug
from certamen.core.spelling import near_miss, respelt


class Context(Protocol):
    """What a form can ask of the scenario that it is read for."""

    stats: Sequence[str]
    conditions: tuple[str, ...]
    """Those that the rules know by name."""
    states: tuple[str, ...]
    """Those, and the ones that effects leave. A user's word may be near one of the latter."""

    rules: Any
    rank: int

    def names(self, shelf: str) -> list[str]:
        """Of all the entries on a shelf."""

    def has_own(self, shelf: str, name: str) -> bool:
        """Whether a user's library has such an entry."""

    def expand(self, shelf: str, entry: Mapping[str, Any]) -> dict[str, Any]:
        """An entry merged over the template that it `use`s."""

    def glance(self, shelf: str, name: str) -> dict[str, Any]:
        """An entry as written, for one who is only looking: it does not count as used."""

    def summon(self, name: str) -> str:
        """Note that a library combatant may be called up; returns its library name."""

    def map(self, file: str) -> dict[str, Any]:
        """What a map file holds."""

    def count_points(self, points: int) -> None:
        """Of one more field, before they are read."""

    def stray(self, key: str, known: frozenset[str]) -> None:
        """Note the keys that would have been right where this one stood."""


def key_of(word: object) -> str:
    """`Max Rounds` as `max_rounds`."""
    return slug(str(word)).replace("-", "_")


def with_numbers(value: Any) -> Any:
    """A template's values, and dice, are held as text. This is as a person would write them."""
    if isinstance(value, dict):
        return {key: with_numbers(item) for key, item in value.items()}
    if isinstance(value, tuple | list):
        return [with_numbers(item) for item in value]
    if not re.fullmatch(r"-?(0|[1-9][0-9]{0,14})(\.[0-9]+)?", str(value)):
        return value
    return int(float(value)) if float(value).is_integer() else float(value)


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
    if re.fullmatch("[2-9]|[1-9][0-9]|100", str(value)):
        raise ValueError(f"a chance is from 0 to 1, or a percentage; did you mean {value}%?")
    return value


def _stat(name: str, info: ValidationInfo) -> str:
    return pick("stat", name, info.context.stats) if info.context else name


_slip_for = lru_cache(maxsize=1024)(near_miss)


def _tag(word: str, info: ValidationInfo) -> str:
    is_new = info.context and word not in info.context.states
    if is_new and info.context and (meant := _slip_for(word, info.context.conditions)):
        advice = "a condition of your own needs a name less like it"
        raise ValueError(f"unknown condition '{word}'; did you mean '{meant}'? If not, {advice}")
    return word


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
Tag = Annotated[Slug, AfterValidator(_tag)]
"""A condition that the rules know, or a word of the user's own."""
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

    @classmethod
    def keyed(cls, written: Mapping[Any, Any]) -> dict[str, Any]:
        """A mapping under this form's own words for its keys."""
        if set(written) - _keys(cls) <= {"use"}:  # They are its own already, as most are.
            return dict(written)
        return respelt(written, lambda word: cls.spellings.get(key := key_of(word), key))

    @model_validator(mode="wrap")
    @classmethod
    def _read(
        cls, written: Any, handler: ModelWrapValidatorHandler[Self], info: ValidationInfo
    ) -> Self:
        written = cls.prepare(written, info.context)
        if not isinstance(written, dict):
            return handler(written)
        known = _keys(cls)
        tidy = {}
        for key, value in cls.keyed(written).items():
            if key not in known and info.context:
                info.context.stray(key, known)
            if value is not None or key not in known:  # `key:` with nothing after it is no key
                tidy[key] = value
        form = handler(tidy)
        # A table of scores that has shrunk had one key in two spellings, such as `cr` and `creo`.
        doubled = {
            key: _once_each(cls, key, tidy[key], info.context)
            for key, table in vars(form).items()
            if type(table) is dict and isinstance(tidy.get(key), dict)
            if len(table) < len(tidy[key])
        }
        return handler(tidy | doubled) if doubled else form


@cache
def _keys(form: type[Form]) -> frozenset[str]:
    return frozenset(field.alias or name for name, field in form.model_fields.items())


@cache
def _reader(form: type[Form], key: str) -> TypeAdapter[Any]:
    return TypeAdapter(form.model_fields[key].rebuild_annotation())


def _once_each(form: type[Form], key: str, table: dict[Any, Any], context: Any) -> dict[Any, Any]:
    def proper(word: Any) -> Any:
        read = _reader(form, key).validate_python({word: table[word]}, context=context)
        return next(iter(read), word)

    return respelt(table, proper)


def other_spellings(form: type[Form] = Form) -> list[tuple[str, str]]:
    """Each other word for a key, of any form, with that key."""
    inherited = (pair for heir in form.__subclasses__() for pair in other_spellings(heir))
    return [*form.spellings.items(), *inherited]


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
