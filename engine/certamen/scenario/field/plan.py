"""Reads a field that is drawn in characters."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any, get_args
from unicodedata import normalize

from certamen.core import limits
from certamen.core.field.layout import GroundKind
from certamen.core.names import slug
from certamen.scenario.field.forms import (
    PIECES,
    Door,
    Feature,
    FieldError,
    FieldForm,
    Round,
    Screen,
    Shape,
    Sign,
    insist_on,
)
from certamen.scenario.field.rows import rows_of

Cell = tuple[int, int]
Box = tuple[int, int, int, int]
"""Its first column and row, and those just past it. Rows count up from the bottom."""

SIGNS: dict[str, dict[str, Any]] = {
    ". ": {},
    "#": {"is": "wall"},
    "+": {"is": "door"},
    "/": {"is": "door", "state": "open"},
    "!": {"is": "door", "state": "barred"},
    "=": {"is": "window"},
    "_": {"is": "low-wall"},
    "@": {"is": "pillar"},
    "&": {"is": "light"},
    "^": {"ground": "rough"},
    "%": {"ground": "mud"},
    "~": {"ground": "water"},
    "*": {"ground": "fire"},
    ":": {"ground": "drop"},
    "<>": {"ground": "stairs"},
    "?": {"fog": "thin"},
}
_SIDES = ((1, 0), (-1, 0), (0, 1), (0, -1))
_OF_AN_AREA = {"name", "ground", "height", "depth", "light", "fog", "exit"}


class Plan:
    """`form` is the same field in coordinates."""

    def __init__(self, text: str, legend: Mapping[str, Sign], square: float) -> None:
        rows = rows_of(text)
        wide = max(map(len, rows))
        self._square = square
        self._signs = _signs(rows, legend, square)
        self._marks = {
            (column, len(rows) - 1 - number): mark
            for number, row in enumerate(rows)
            for column, mark in enumerate(row.ljust(wide))
        }
        self._parts: dict[str, list[Any]] = {}
        for mark, box in self._boxes(wide, len(rows)):
            self._add(self._signs[mark], box)
        corners = (0.0, 0.0), self._point(wide, len(rows))
        self.form = FieldForm.model_construct(bounds=corners, **self._parts)  # type: ignore[arg-type]

    def _point(self, column: float, row: float) -> tuple[float, float]:
        return column * self._square, row * self._square

    def _boxes(self, wide: int, high: int) -> Iterator[tuple[str, Box]]:
        """Rectangles of one character, in reading order."""
        left = dict(self._marks)
        for (column, row), mark in self._marks.items():
            if (column, row) not in left:
                continue
            end, bottom = column + 1, row
            while left.get((end, row)) == mark:
                end += 1
            while all(left.get((c, bottom - 1)) == mark for c in range(column, end)):
                bottom -= 1
            for cell in _cells((column, bottom, end, row + 1)):
                del left[cell]
            yield mark, (column, bottom, end, row + 1)

    def _add(self, sign: Sign, box: Box) -> None:
        west, south, east, north = box
        keys = {key: getattr(sign, key) for key in _OF_AN_AREA & sign.model_fields_set}
        if sign.feature == "wall":
            keys["ground"] = "solid"
        elif keys.get("ground") != "stairs" and (sign.feature or keys):
            keys.setdefault("height", self._height_around(box))
        if sign.feature == "door":
            line = self._door(box)
            door = Door.model_construct(points=line, name=keys.pop("name", None), state=sign.state)
            self._put("doors", door)
        if any(keys.values()):
            corners = self._point(west, south), self._point(east, north)
            self._put("areas", Shape.model_construct(box=corners, **keys))
        for column, row in _cells(box) if sign.feature else ():
            middle = self._point(column + 0.5, row + 0.5)
            if sign.feature == "pillar":
                self._put("pillars", Round.model_construct(at=middle, radius=self._square / 3))
            elif sign.feature == "light":
                self._put("lights", Round.model_construct(at=middle))
            elif sign.feature in ("window", "low-wall"):
                for dx, dy in self._arms((column, row)):
                    end = self._point(column + 0.5 + dx / 2, row + 0.5 + dy / 2)
                    key = f"{sign.feature.replace('-', '_')}s"
                    self._put(key, Screen.model_construct(points=(middle, end)))

    def _put(self, key: str, part: Any) -> None:
        self._parts.setdefault(key, []).append(part)
        insist_on(len(self._parts[key]), limits.WALL_SEGMENTS, PIECES)

    def _sign_at(self, column: int, row: int) -> Sign | None:
        return self._signs.get(self._marks.get((column, row), ""))

    def _is_wall(self, column: int, row: int) -> bool:
        sign = self._sign_at(column, row)
        return sign is None or sign.feature in ("wall", "door", "window", "low-wall")

    def _height_around(self, box: Box) -> float | None:
        """What is drawn among raised ground is on it."""
        inside = set(_cells(box))
        around = {(c + dx, r + dy) for c, r in inside for dx, dy in _SIDES} - inside
        signs = [self._sign_at(*cell) for cell in sorted(around)]
        floors = [s for s in signs if s and (s.height is not None or not s.model_fields_set)]
        heights = Counter(sign.height or 0.0 for sign in floors)
        return max(heights, key=lambda height: (heights[height], height), default=0.0) or None

    def _door(self, box: Box) -> tuple[tuple[float, float], ...]:
        west, south, east, north = box
        level = self._is_wall(west - 1, south) + self._is_wall(east, south)
        upright = self._is_wall(west, south - 1) + self._is_wall(west, north)
        if (level, east - west) >= (upright, north - south):
            return self._point(west, (south + north) / 2), self._point(east, (south + north) / 2)
        return self._point((west + east) / 2, south), self._point((west + east) / 2, north)

    def _arms(self, cell: Cell) -> list[Cell]:
        """The sides of its square that a window or low wall runs out to."""
        column, row = cell
        mark = self._marks[cell]
        arms = [(dx, dy) for dx, dy in _SIDES if self._marks.get((column + dx, row + dy)) == mark]
        if len(arms) > 1:
            return arms
        upright = self._is_wall(column, row - 1) + self._is_wall(column, row + 1)
        level = self._is_wall(column - 1, row) + self._is_wall(column + 1, row)
        dx, dy = arms[0] if arms else (0, 1) if upright > level else (1, 0)
        return [(dx, dy), (-dx, -dy)]


def _cells(box: Box) -> Iterator[Cell]:
    return ((column, row) for row in range(box[1], box[3]) for column in range(box[0], box[2]))


def _meaning(word: str) -> dict[str, Any]:
    """`T: pillar` is a pillar, and `W: water` is wet. Any other word only names a place."""
    if slug(word) in get_args(Feature):
        return {"is": word}
    return {"name": word} | ({"ground": word} if slug(word) in get_args(GroundKind) else {})


def _as_drawn(mark: str, used: set[str], legend: Mapping[str, Sign]) -> str:
    """A letter of the legend, in the case that the plan has it in."""
    mark = normalize("NFC", mark)
    other = mark.swapcase()
    return other if mark not in used and other in used and other not in legend else mark


def _signs(rows: list[str], legend: Mapping[str, Sign], square: float) -> dict[str, Sign]:
    """A letter is a place, and a digit is ground so many squares high."""
    used = set("".join(rows))
    legend = {_as_drawn(mark, used, legend): sign for mark, sign in legend.items()}
    for mark in legend:
        if mark not in used:
            unused = f"the legend has '{mark}', which is not a character of the plan"
            raise FieldError(unused, "legend", mark)
    usual = {mark: keys for marks, keys in SIGNS.items() for mark in marks}
    signs = {}
    for mark in sorted(used | {" "}):
        keys = usual.get(mark)
        if keys is None and mark.isdecimal():
            keys = {"height": int(mark) * square}
        elif keys is None and mark.isalpha():
            keys = {"name": mark}
        if keys is None and mark not in legend:
            number, row = next((n, row) for n, row in enumerate(rows, 1) if mark in row)
            place = f"row {number}, column {row.index(mark) + 1}"
            advice = "draw a floor with `.`" if mark == "\t" else "add it to `legend`"
            strange = f"{mark!r} in {place} of the plan means nothing; {advice}"
            raise FieldError(strange, "plan")
        own = legend[mark].model_dump(exclude_unset=True) if mark in legend else {}
        if mark.islower() and mark.upper() in used and not {mark, mark.upper()} & legend.keys():
            alike = (
                f"'{mark}' and '{mark.upper()}' would be one place; name one of them in `legend`"
            )
            raise FieldError(alike, "plan")
        if mark not in usual and own.keys() == {"name"}:
            own = _meaning(own["name"])
        # A name alone is added to what the character means. Anything more replaces that.
        signs[mark] = Sign.model_validate(own if own.keys() - {"name"} else (keys or {}) | own)
        if signs[mark].state and signs[mark].feature != "door":
            raise FieldError(f"'{mark}' has a `state`, so it needs `is: door`", "legend", mark)
        if mark.isalpha() and not signs[mark].name and not signs[mark].feature:
            signs[mark] = signs[mark].model_copy(update={"name": mark})
    return signs
