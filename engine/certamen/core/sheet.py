"""What a scenario says of any combatant, whatever the game. Rule sets subclass `Sheet`."""

from typing import Annotated, Any, ClassVar, Literal, TypeVar

from pydantic import BeforeValidator, Field, JsonValue

from certamen.core import limits
from certamen.core.durations import SECONDS
from certamen.core.forms import (
    Context,
    Coordinate,
    Count,
    Entry,
    Form,
    Loose,
    Name,
    Score,
    Slug,
    Stat,
    Tag,
)


def listed(value: Any) -> Any:
    """Lets one item stand for a list of one."""
    return value if isinstance(value, list | tuple) else [value]


OneOrMore = BeforeValidator(listed)
T = TypeVar("T")
Several = Annotated[tuple[T, ...], OneOrMore]


def _line(value: Any) -> Any:
    return {"do": value} if isinstance(value, str) else value


Line = Annotated[dict[str, JsonValue], BeforeValidator(_line)]
"""A tactic or an order. It is checked once the combatants and their gear are known."""


def _unsigned(value: Any) -> Any:
    return value.removeprefix("+") if isinstance(value, str) else value


Face = Annotated[int, Field(ge=0, le=limits.SIDES_OF_A_DIE)]


class StartingCondition(Form):
    name: Name
    rounds: int | None = Field(
        default=None, ge=1, le=limits.YEARS * SECONDS["year"], description="Default: all fight."
    )
    modify: dict[Stat, Score] = Field(
        default={}, description="Bonuses and penalties while it lasts."
    )
    ward: dict[Slug, Count] = Field(default={}, description="Protection against kinds of harm.")
    tags: Several[Tag] = Field(default=(), description="Conditions that it also counts as.")
    holds: bool = Field(default=False, description="The combatant cannot act.")
    by: str = Field(default="", description="Who cast it. One who is not there counts as a foe.")
    level: Count = Field(default=0, description="Of the magic, for dispelling. 0 is not magic.")

    @classmethod
    def prepare(cls, written: Any, context: Context | None) -> Any:
        return {"name": written} if isinstance(written, str) else written


class Sheet(Entry):
    shelf: ClassVar[str] = "combatants"
    references: ClassVar[tuple[str, ...]] = ()
    """Fields that list other combatants' names, which are checked as a scenario loads."""

    count: int | None = Field(
        default=None, ge=0, le=limits.COMBATANTS, description="Numbered copies."
    )
    at: tuple[Coordinate, Coordinate] | None = Field(
        default=None, description="[x, y] on the field; for copies, the middle of their line."
    )
    status: Annotated[Literal["active", "unconscious", "dead", "yielded", "fled"], Loose] = "active"
    conditions: Several[StartingCondition] = ()
    tactics: Several[Line] = Field(
        default=(), description="The first line that applies is followed."
    )
    orders: Several[Line] = Field(default=(), description="Actions for given rounds.")
    dice: dict[Slug, Several[Face]] = Field(
        default={}, description="Faces rolled at a real table, by purpose."
    )
    progress: dict[str, Annotated[JsonValue, BeforeValidator(_unsigned)]] = Field(
        default={}, description="What `survivors` keeps besides tracks, such as days of healing."
    )
    unread: tuple[str, ...] = Field(
        default=(), description="What bears on a fight but is not simulated; shown beside any odds."
    )
