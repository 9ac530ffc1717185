"""What a scenario says of any combatant, whatever the game. Rule sets subclass `Sheet`."""

from functools import cache
from typing import Annotated, Any, ClassVar, Literal, TypeVar

from pydantic import (
    BeforeValidator,
    Field,
    JsonValue,
    TypeAdapter,
    ValidationError,
    ValidatorFunctionWrapHandler,
    WrapValidator,
)

from certamen.core import limits
from certamen.core.combatant import FLYING, HUMAN, TORCH
from certamen.core.durations import SECONDS
from certamen.core.forms import (
    Context,
    Coordinate,
    Count,
    Distance,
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


def _parted(value: Any) -> Any:
    return value.strip(", ").split(",") if isinstance(value, str) else listed(value)


Words = Annotated[tuple[T, ...], BeforeValidator(_parted)]
"""As `Several`, of words that hold no comma: so `fire, sleep` is two."""


def _line(value: Any) -> Any:
    return {"do": value} if isinstance(value, str) else value


Line = Annotated[dict[str, JsonValue], BeforeValidator(_line)]
"""A tactic or an order. It is checked once the combatants and their gear are known."""


def _unsigned(value: Any) -> Any:
    return value.removeprefix("+") if isinstance(value, str) else value


def _spot(value: Any, handler: ValidatorFunctionWrapHandler) -> Any:
    try:
        return handler(value)
    except ValidationError:
        if isinstance(value, list | tuple):
            return _point().validate_python(value)  # For its own, plainer, complaint.
        raise ValueError("a place is written [x, y], or by its name") from None


@cache
def _point() -> TypeAdapter[Any]:
    return TypeAdapter(Point)


Point = tuple[Coordinate, Coordinate]
Spot = Annotated[Point | Name, WrapValidator(_spot)]
Sense = Annotated[Literal["darkvision", "fog-sight", "see-invisible", "true-sight"], Loose]
Morale = Annotated[Literal["cowardly", "timid", "steady", "brave", "fearless"], Loose]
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
    tags: Words[Tag] = Field(default=(), description="Conditions that it also counts as.")
    holds: bool = Field(default=False, description="The combatant cannot act.")
    by: str = Field(default="", description="Who cast it. One who is not there counts as a foe.")
    level: Count = Field(
        default=0, description="Its level against dispelling; 0 if it is not magic."
    )
    lingering: dict[str, JsonValue] = Field(
        default={}, description="What `survivors` keeps of a spell's hooks, uses and ends."
    )

    @classmethod
    def prepare(cls, written: Any, context: Context | None) -> Any:
        return {"name": written} if isinstance(written, str) else written


class Sheet(Entry):
    shelf: ClassVar[str] = "combatants"
    references: ClassVar[tuple[str, ...]] = ()
    """Fields that list other combatants' names, which are checked as a scenario loads."""

    count: int | None = Field(
        default=None, ge=0, le=limits.COMBATANTS, description="How many of it there are."
    )
    at: Spot | None = Field(
        default=None, description="[x, y] or a named place; for copies, the middle of their line."
    )
    kinds: Words[Slug] = Field(
        default=(), description="What it is, such as `animal` or `undead`. Default: `human`."
    )
    width: Distance | None = Field(
        default=None, gt=0, description="The room that it takes on a field. Default: by its size."
    )
    flies: bool = Field(default=False, description="It has wings, and starts in the air.")
    aloft: Distance | None = Field(default=None, description="The height at which it flies.")
    senses: Words[Sense] = Field(default=(), description="What it can see through.")
    torch: bool = Field(default=False, description="It carries a light.")
    status: Annotated[Literal["active", "unconscious", "dead", "yielded", "fled"], Loose] = "active"
    conditions: Several[StartingCondition] = Field(
        default=(), description="What is on it as the fight begins, such as `prone`."
    )
    morale: Morale | None = Field(
        default=None, description="How soon it gives up a losing fight. Default: by its nature."
    )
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

    def unwritten_magic(self) -> list[str]:
        """The names of magic that it can work, although the sheet does not list it."""
        return []

    def traits(self) -> frozenset[str]:
        """Its kinds and senses, and whether it flies or has a light. A rule set may add to them."""
        gifts = [FLYING] * self.flies + [TORCH] * self.torch
        return frozenset((*(self.kinds or [HUMAN]), *self.senses, *gifts))
