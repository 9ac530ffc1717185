"""Where one move goes."""

from certamen.core.field.obstacles import Point


class Course:
    """Where a move goes. `points` has each corner and then the end; none, if it gets nowhere."""

    def __init__(self, points: list[Point], aloft: float) -> None:
        self.points = points
        self.aloft = aloft
        self.gate = ""
        """The door or wall that it has stopped at, to open or break it."""
        self.crowded = False
        """Whether it is for want of room that it goes no farther."""
        self.left = 0.0
        """Of the pace."""

    def copy(self) -> "Course":
        twin = Course(self.points.copy(), self.aloft)
        twin.gate = self.gate
        twin.crowded = self.crowded
        twin.left = self.left
        return twin
