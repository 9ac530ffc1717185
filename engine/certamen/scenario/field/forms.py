"""The keys of a `field`."""

from math import isfinite
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from certamen.core import limits
from certamen.core.field.layout import DoorState, Fog, GroundKind, Light
from certamen.core.forms import Context, Coordinate, Distance, Form, Loose, Name, key_of
from certamen.core.names import unquoted
from certamen.core.ruleset import RuleSet
from certamen.core.sheet import OneOrMore, Point, Several, Spot

HOW_TO_DRAW = "write `plan: |`, with the bar, and the rows under it; draw a floor with `.`"
PIECES = "pieces of wall, with the edges of areas"

Positive = Annotated[Distance, Field(gt=0)]
Points = Annotated[tuple[Point, ...], Field(min_length=2, max_length=limits.WALL_SEGMENTS)]


class FieldError(ValueError):
    """One that is known to be under these keys of the field."""

    def __init__(self, message: str, *where: str | int) -> None:
        super().__init__(message)
        self.where = where


def insist_on(count: int, most: int, what: str) -> None:
    if count > most:
        raise FieldError(f"the field is over the limit of {most:,} {what}")


def _is_point(value: Any) -> bool:
    return isinstance(value, list | tuple) and not isinstance(
        value and value[0], list | tuple | dict
    )


def as_lines(value: Any) -> Any:
    """One line may stand for a list of one."""
    many = isinstance(value, list | tuple) and not (value and _is_point(value[0]))
    return value if many else [value]


def _points(value: Any) -> Any:
    """One point may stand for a list of one."""
    single = _is_point(value) and value and all(_is_figure(item) for item in value)
    return [value] if single else value


def _is_figure(value: Any) -> bool:
    try:
        return isfinite(float(str(value)))
    except ValueError:
        return False


def _points_in(written: Any) -> int:
    """About how many a field has, with one for every two squares of a plan."""
    if isinstance(written, dict):
        plan = next((value for key, value in written.items() if key_of(key) == "plan"), "")
        return len(str(plan)) // 2 + sum(map(_points_in, written.values()))
    if not isinstance(written, list | tuple):
        return 0
    return 1 if _is_point(written) else sum(map(_points_in, written))


def _fog(value: Any) -> Any:
    return {"true": "thin", "yes": "thin", "false": "none", "no": "none"}.get(
        str(value).lower(), value
    )


def _rows(value: Any) -> Any:
    """A list of rows will do, as in JSON."""
    is_rows = isinstance(value, list | tuple) and all(isinstance(row, str) for row in value)
    return "\n".join(value) if is_rows else value


AsLines = BeforeValidator(as_lines)
AsPoints = BeforeValidator(_points)
Lighting = Annotated[Light, Loose]


class _Line(Form):
    @classmethod
    def prepare(cls, written: Any, context: Context | None) -> Any:
        return {"points": written} if isinstance(written, list | tuple) else written


class Screen(_Line):
    """A window or a low wall."""

    points: Points
    cover: int | None = Field(
        default=None, ge=0, le=4, description="In quarters. Default: 3 for a window, or else 2."
    )


class Door(_Line):
    """With no `points`, it changes a door of the map or plan: that of this `name`, or `at` here."""

    points: Points | None = Field(default=None, description="The two ends of a new door.")
    at: Point | None = Field(
        default=None, description="A point near an existing door, to change that door."
    )
    name: Name | None = Field(
        default=None, description="With no `points` or `at`, it picks a door to change."
    )
    state: Annotated[DoorState, Loose] | None = None
    strength: int | None = Field(
        default=None,
        ge=1,
        le=limits.SCORE,
        description="The battering that breaks it. Default: 20.",
    )
    inside: Spot | None = Field(
        default=None, description="A point or place on the side that has the bar. Default: locked."
    )

    @model_validator(mode="after")
    def _is_somewhere(self) -> Self:
        if self.points and self.at:
            raise ValueError("give a door's `points`, or say which one it is with `at`; not both")
        if not (self.points or self.at or self.name):
            raise ValueError("a door needs `points`: [[x, y], [x, y]]")
        if self.points and self.points[0] == self.points[-1]:
            raise ValueError("a door's two ends are the same point")
        return self


class Round(Form):
    """A pillar or a light."""

    at: Point
    radius: Positive | None = None

    @classmethod
    def prepare(cls, written: Any, context: Context | None) -> Any:
        return {"at": written} if isinstance(written, list | tuple) else written


class Patch(Form):
    """What an area, or a character of a plan, is like."""

    name: Name | None = Field(default=None, description="Makes it a place.")
    ground: Annotated[GroundKind, Loose] | None = None
    height: Coordinate | None = Field(default=None, description="Above the rest of the field.")
    depth: Positive | None = Field(default=None, description="Of a drop. Default: ten paces.")
    light: Lighting | None = None
    fog: Annotated[Fog, Loose, BeforeValidator(_fog)] | None = None
    exit: bool = Field(default=False, description="It is a way out, for those who flee.")

    @model_validator(mode="after")
    def _is_sound(self) -> Self:
        if self.depth and self.ground != "drop":
            raise ValueError("only `ground: drop` has a `depth`; a sunken floor has a `height`")
        return self


class Shape(Patch):
    """An area: a `box` between two corners, a polygon of `points`, or a circle `at` a point."""

    box: tuple[Point, Point] | None = Field(default=None, description="Two opposite corners.")
    points: Annotated[Points, Field(min_length=3, max_length=limits.CORNERS)] | None = Field(
        default=None, description="The corners of a polygon."
    )
    at: Point | None = Field(default=None, description="The middle of a circle.")
    radius: Positive | None = Field(
        default=None, description="Of that circle. Default: a pace and a half."
    )

    @classmethod
    def prepare(cls, written: Any, context: Context | None) -> Any:
        if not isinstance(written, list | tuple):
            return written
        return {"at" if _is_point(written) else "points" if written[2:] else "box": written}

    @model_validator(mode="after")
    def _has_one_shape(self) -> Self:
        if [self.box, self.points, self.at].count(None) != 2 or (self.radius and not self.at):
            raise ValueError("an area has one of `box`, `points`, or `at` with its `radius`")
        return self


Feature = Literal["wall", "door", "window", "low-wall", "pillar", "light"]


class Sign(Patch):
    """What a character of a plan stands for. A word alone names a place."""

    spellings: ClassVar[dict[str, str]] = {"feature": "is"}

    feature: Annotated[Feature, Loose] | None = Field(default=None, alias="is")
    state: Annotated[DoorState, Loose] | None = None

    @classmethod
    def prepare(cls, written: Any, context: Context | None) -> Any:
        return {"name": written} if isinstance(written, str) else written


class MapForm(Form):
    """What a map file holds, in squares. A log keeps this in place of the file."""

    name: Name
    size: tuple[Positive, Positive]
    walls: tuple[Points, ...] = ()
    objects: tuple[Points, ...] = ()
    doors: tuple[Points, ...] = ()
    windows: tuple[Points, ...] = ()
    lights: tuple[Round, ...] = ()
    light: Lighting = "bright"


class FieldForm(Form):
    """The place of a fight. Lengths are in the rule set's unit, and +y is up."""

    walls: Annotated[tuple[Points, ...], AsLines] = Field(
        default=(), description="Each is a list of points, joined in order."
    )
    doors: Annotated[tuple[Door, ...], AsLines] = Field(
        default=(),
        max_length=limits.DOORS,
        description="Each is its two ends, or the keys of a door.",
    )
    windows: Annotated[tuple[Screen, ...], AsLines] = Field(
        default=(), description="Lines that stop walkers and fliers, and give cover."
    )
    low_walls: Annotated[tuple[Screen, ...], AsLines] = Field(
        default=(), description="Lines that stop walkers, and give cover."
    )
    curtains: Annotated[tuple[Points, ...], AsLines] = Field(
        default=(), description="Lines that stop only sight."
    )
    pillars: Annotated[tuple[Round, ...], OneOrMore, AsPoints] = Field(
        default=(), max_length=limits.AREAS, description="Points, or `at` with a `radius`."
    )
    areas: Several[Shape] = Field(
        default=(),
        max_length=limits.AREAS,
        description="Patches of ground. Later ones cover earlier ones.",
    )
    places: dict[Name, Shape] = Field(
        default={}, max_length=limits.AREAS, description="Named areas. A point gives a small one."
    )
    lights: Annotated[tuple[Round, ...], OneOrMore, AsPoints] = Field(
        default=(),
        max_length=limits.LAMPS,
        description="Written as pillars are. Bright within the radius, and dim to twice that.",
    )
    light: Lighting | None = Field(default=None, description="Where no area says otherwise.")
    ceiling: Positive | None = Field(default=None, description="The greatest height for fliers.")
    exits: Annotated[tuple[Spot, ...], OneOrMore, AsPoints] = Field(
        default=(),
        max_length=limits.DOORS,
        description="Where those who flee go. Default: any edge.",
    )
    bounds: tuple[Point, Point] | None = Field(
        default=None, description="Two corners, beyond which nobody goes."
    )
    square: Positive | None = Field(
        default=None, description="The side of one square of a plan or map."
    )
    plan: Annotated[str, BeforeValidator(_rows)] = Field(
        default="", description="The field drawn in characters."
    )
    legend: dict[Annotated[str, AfterValidator(unquoted)], Sign] = Field(
        default={}, description="Your own characters."
    )
    map: MapForm | None = Field(
        default=None, description="What was read from a map file. Write `from: FILE` instead."
    )

    @classmethod
    def prepare(cls, written: Any, context: Context | None) -> Any:
        if not isinstance(written, dict):
            return written
        if any(key_of(key) == "plan" and not value for key, value in written.items()):
            raise ValueError(HOW_TO_DRAW)  # YAML takes rows that begin with # for comments.
        keys = {key: value for key, value in written.items() if key_of(key) != "from"}
        for key in (key for key in written if key not in keys):
            if context is None or not isinstance(written[key], str):
                raise ValueError("`from` names one map file")
            keys["map"] = context.map(written[key])
        if context:
            context.count_points(_points_in(keys))
        return keys

    @model_validator(mode="after")
    def _is_sound(self) -> Self:
        if self.plan and self.map:
            raise ValueError("a field is drawn as a `plan`, or comes `from` a map; not both")
        if self.bounds and (self.plan or self.map):
            raise ValueError("a plan or a map has its own `bounds`")
        if self.square and not (self.plan or self.map):
            raise ValueError("`square` is the scale of a `plan`, or of a map that it is `from`")
        if self.legend and not self.plan:
            raise ValueError("a `legend` needs a `plan`")
        return self

    def square_under(self, rules: RuleSet) -> float:
        return self.square or rules.footing.square or rules.spacing
