"""A field as a log holds it, and the events that lay and change one."""

from typing import Annotated, Final, Literal

from msgspec import Meta

from certamen.core import limits
from certamen.core.events import Cause, Event, Value

Number = Annotated[float, Meta(ge=-2 * limits.DISTANCE, le=2 * limits.DISTANCE)]
Length = Annotated[float, Meta(ge=0, le=limits.DISTANCE)]
Point = tuple[Number, Number]

BarrierKind = Literal[
    "wall", "window", "low-wall", "curtain", "force", "door", "ledge", "brink", "flames", "edge"
]
DoorState = Literal["open", "shut", "barred", "broken"]
GroundKind = Literal["firm", "rough", "mud", "water", "fire", "drop", "stairs", "solid"]
Light = Literal["bright", "dim", "faint", "night", "dark", "black"]
Fog = Literal["none", "thin", "thick"]


class Barrier(Value, frozen=True):
    """A line that stops feet, sight or both. One with a `strength` can be broken."""

    points: Annotated[tuple[Point, ...], Meta(min_length=2)]
    kind: BarrierKind = "wall"
    name: str = ""
    state: DoorState = "shut"
    strength: int = 0
    cover: Annotated[int, Meta(ge=0, le=4)] = 0
    """In quarters, for one who stands behind it."""
    bar: int = 0
    """The side that a door's bar is on: 1 for the left, -1 for the right, 0 if it is locked."""


class Area(Value, frozen=True):
    """A polygon. What it leaves unsaid comes from the areas before it; `at` is a point within."""

    points: Annotated[tuple[Point, ...], Meta(min_length=3)]
    at: Point
    name: str = ""
    ground: GroundKind | None = None
    height: Number | None = None
    depth: Length | None = None
    """Of a drop."""
    light: Light | None = None
    fog: Fog | None = None


class Lamp(Value, frozen=True):
    """It is bright within `radius`, and dim within twice that."""

    at: Point
    radius: Length


class Layout(Value, frozen=True):
    """All of a field. Lengths are in the rule set's unit."""

    pace: Annotated[float, Meta(ge=0.01, le=limits.DISTANCE)]
    """The field's own measure: a step, and about half of a sword's reach."""
    girth: Length
    """The room that a person takes; 0 where bodies take none."""
    torch: Length
    """The radius of a light that is carried."""
    barriers: tuple[Barrier, ...] = ()
    areas: tuple[Area, ...] = ()
    lamps: tuple[Lamp, ...] = ()
    exits: tuple[Point, ...] = ()
    closed: bool = False
    """The `exits` are the only ways out. Otherwise any clear run is one."""
    light: Light = "bright"
    ceiling: Length | None = None
    bounds: tuple[Point, Point] | None = None
    """The bottom left and top right of a field that has edges."""
    picture: str = ""
    """The name of the map file that it came from."""


class FieldLaid(Event, frozen=True):
    """The fight has a place: from here on, there are walls and ground to reckon with."""

    cites = "field.layout"
    layout: Layout


class DoorChanged(Event, frozen=True):
    """A door is now `open`, `shut`, `barred` or `broken`, by someone's hand or by nobody's."""

    cites = "field.doors"
    door: str
    state: DoorState
    who: str = ""


class Battered(Event, frozen=True):
    """A door or a conjured wall loses `amount` of its strength, and has so much `left`."""

    cites = "field.battering"
    who: str
    barrier: str
    amount: int
    left: int


class Plunged(Event, frozen=True):
    """A combatant falls so far: over an edge, or out of the air."""

    cites = "field.falling"
    who: str
    distance: Length


class Scorched(Event, frozen=True):
    """A combatant has gone through fire, or is standing in it."""

    cites = "field.fire"
    who: str

    def causes(self) -> tuple[Cause, ...]:
        return ()


FIELD_EVENTS: Final[tuple[type[Event], ...]] = (FieldLaid, DoorChanged, Battered, Plunged, Scorched)
