"""Puts the pictures of map files under the fields that came from them.

Only files that the caller names are read: the name that a log holds is never opened.
"""

from base64 import b64encode
from collections.abc import Sequence
from math import dist
from pathlib import Path
from typing import Any

from certamen.core.errors import BadInput, Problem
from certamen.core.field.layout import Layout
from certamen.report.saving import Place
from certamen.scenario.field.vtt import read_map, read_picture
from certamen.scenario.loading import Scenario
from certamen.viewer.fields import FieldHistory

Maps = Sequence[Place] | Scenario
"""Map files, each of which must fit a field; or a scenario, for those that it is `from`."""

_FORMATS = {b"\x89PNG": "png", b"RIFF": "webp", b"\xff\xd8\xff": "jpeg"}
_ROUNDING = 0.05


def add_pictures(history: FieldHistory, maps: Maps) -> None:
    is_named = not isinstance(maps, Scenario)
    fields = history.fields
    for path, read in _read(maps).items():
        fitting = [
            drawing
            for drawing, layout in zip(fields.drawings, history.layouts, strict=True)
            # Of two maps with the same walls, such as by day and by night, the name decides.
            if is_from(layout, read) and (drawing.picture is None or layout.picture == read["name"])
        ]
        if fitting and (address := _address(read_picture(path))):
            for drawing in fitting:
                drawing.picture = len(fields.pictures)
            fields.pictures.append(address)
        elif is_named and fitting:
            raise BadInput(Problem("this map holds no PNG, WebP or JPEG picture", str(path)))
        elif is_named:
            names = ", ".join(dict.fromkeys(one.picture for one in history.layouts if one.picture))
            why = f"its walls are not those of {names}" if names else "no field there is from a map"
            raise BadInput(Problem(f"this map does not fit the page's fight: {why}", str(path)))


def _read(maps: Maps) -> dict[Path, dict[str, Any]]:
    if isinstance(maps, Scenario):
        return maps.loader.maps
    return {Path(path): read_map(Path(path)) for path in maps}


def is_from(layout: Layout, read: dict[str, Any]) -> bool:
    """A layout begins with its map's walls, to scale."""
    if not (layout.picture and layout.bounds):
        return False
    square = layout.bounds[1][0] / read["size"][0]
    lines = [*read["walls"], *read["objects"]]
    drawn = [read["size"], *(point for line in lines for point in line)]
    laid = [layout.bounds[1], *(p for one in layout.barriers[: len(lines)] for p in one.points)]
    if len(drawn) != len(laid) or not (lines or layout.picture == read["name"]):
        return False
    pairs = zip(drawn, laid, strict=True)
    return all(dist((x * square, y * square), point) < _ROUNDING for (x, y), point in pairs)


def media_type(picture: bytes) -> str:
    """Empty if it is none that a page may show."""
    return next((f"image/{k}" for start, k in _FORMATS.items() if picture.startswith(start)), "")


def _address(picture: bytes) -> str:
    kind = media_type(picture)
    return kind and f"data:{kind};base64,{b64encode(picture).decode()}"
