"""Makes room in a wall for a door that is drawn on it."""

from collections.abc import Iterator
from itertools import pairwise
from math import dist
from typing import Any

from certamen.core.field.segments import clearance
from certamen.core.space import Point

_NEAR = 0.15


def with_a_gap(wall: list[Any], one: Point, other: Point) -> Iterator[list[Any]]:
    """What is left of a line of points. All of it, unless both ends are on one piece of it."""
    points = [(float(x), float(y)) for x, y in wall]
    for index, (a, b) in enumerate(pairwise(points)):
        if all(clearance(*a, *b, *end) < _NEAR for end in (one, other)):
            near, far = sorted((one, other), key=lambda end: dist(a, end))
            before = [*wall[: index + 1], *[near] * (dist(a, near) > _NEAR)]
            after = [*[far] * (dist(b, far) > _NEAR), *wall[index + 1 :]]
            yield from (part for part in (before, after) if len(part) > 1)
            return
    yield wall
