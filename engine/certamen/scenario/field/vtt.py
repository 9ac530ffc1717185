"""Reads a Universal VTT map, as Dungeondraft and others export one."""

import re
from base64 import b64decode
from codecs import BOM_UTF8
from collections.abc import Iterable, Iterator
from itertools import pairwise
from pathlib import Path
from typing import Annotated, Any, TypeVar

from msgspec import DecodeError, Meta, Raw, Struct, defstruct, json, structs

from certamen.core import limits
from certamen.core.errors import BadInput, Problem
from certamen.core.space import Point
from certamen.scenario.files.document import read_bytes

T = TypeVar("T")

_MARGIN = 0.25
"""In squares. What lies farther outside the picture is left over from an uncropped map."""
_LIGHTS = ((0.6, "bright"), (0.3, "dim"), (0.1, "night"), (0.0, "dark"))


class _Vector(Struct):
    x: Annotated[float, Meta(ge=-limits.DISTANCE, le=limits.DISTANCE)]
    y: Annotated[float, Meta(ge=-limits.DISTANCE, le=limits.DISTANCE)]


class _Resolution(Struct):
    map_size: _Vector
    map_origin: _Vector | None = None


class _Portal(Struct):
    bounds: list[_Vector]
    closed: bool = True
    """It stops light, and so is a door. A window does not."""


class _Light(Struct):
    position: _Vector
    range: Annotated[float, Meta(le=limits.DISTANCE)] = 0.0
    intensity: float = 1.0


class _Environment(Struct):
    ambient_light: Annotated[str, Meta(pattern="^#?([0-9a-fA-F]{2}){3,4}$|^$")] | None = None


class _Map(Struct):
    resolution: _Resolution
    line_of_sight: list[list[_Vector]] | None = None
    objects_line_of_sight: list[list[_Vector]] | None = None
    portals: list[_Portal] | None = None
    lights: list[_Light] | None = None
    environment: _Environment | None = None


class _Picture(Struct):
    image: str | None = None


_Unread = defstruct("_Unread", [(key, Raw, Raw()) for key in _Map.__struct_fields__])
"""The parts of a `_Map`, to be measured before they are built."""

_PARTS = (_Vector, _Resolution, _Portal, _Light, _Environment, _Map, _Picture)
_KEYS = [key.encode() for part in _PARTS for key in part.__struct_fields__]
_BARE_KEYS = {key.replace(b"_", b""): b'"%b"' % key for key in _KEYS}
_RESPELT = re.compile(
    rb'"(?!(?:%b)")((?i:%b))"(?=\s*:)'
    % (b"|".join(_KEYS), b"|".join(_KEYS).replace(b"_", b"[-_ ]?"))
)
"""A key in another letter case, or with its words joined in another way."""
_QUOTES_A_POINT = 16


def _content(path: Path) -> bytes:
    """With its keys spelt as the format has them, since the decoder passes over any others."""
    content = read_bytes(path, limits.MAP_BYTES)
    # Each quotation mark is a place to look, so their number bounds the time.
    _insist_on(content.count(b'"') // _QUOTES_A_POINT, limits.POINTS_IN_A_MAP, "points", path)
    return _RESPELT.sub(lambda key: _BARE_KEYS[key[1].lower().translate(None, b"-_ ")], content)


def _decoded(content: bytes, path: Path, kind: type[T]) -> T:
    text = memoryview(content)[len(BOM_UTF8) * content.startswith(BOM_UTF8) :]
    try:
        return json.decode(text, type=kind, strict=False)
    except (DecodeError, UnicodeDecodeError, RecursionError) as error:
        cause = f"this is not a Universal VTT map, which is JSON in UTF-8: {error}"
        raise BadInput(Problem(cause, str(path))) from None


def _insist_on(size: int, most: int, what: str, path: Path) -> None:
    if size > most:
        raise BadInput(Problem(f"the map is over the limit of {most:,} {what}", str(path)))


def _geometry(path: Path) -> _Map:
    content = _content(path)
    size = sum(map(len, structs.astuple(_decoded(content, path, _Unread))))
    _insist_on(size, limits.MAP_BYTES_BESIDE_THE_PICTURE, "bytes beside its picture", path)
    read = _decoded(content, path, _Map)
    lines = [*(read.line_of_sight or ()), *(read.objects_line_of_sight or ())]
    lines += (portal.bounds for portal in read.portals or ())
    points = sum(map(len, lines)) + lines.count([]) + len(read.lights or ())
    _insist_on(points, limits.POINTS_IN_A_MAP, "points", path)
    return read


def read_picture(path: Path) -> bytes:
    """As it is stored: PNG, WebP or JPEG. It may be empty."""
    try:
        return b64decode(_decoded(_content(path), path, _Picture).image or "")
    except ValueError:
        raise BadInput(Problem("the map's picture is damaged", str(path))) from None


def read_map(path: Path) -> dict[str, Any]:
    """As a `MapForm` takes it: in squares from the picture's bottom left corner."""
    read = _geometry(path)
    size, origin = read.resolution.map_size, read.resolution.map_origin or _Vector(0, 0)
    if min(size.x, size.y) <= 0:
        raise BadInput(Problem("the map's `map_size` has no area", str(path)))
    pieces = 0

    def placed(point: _Vector) -> Point:
        return round(point.x - origin.x, 4), round(size.y - (point.y - origin.y), 4)

    def cropped(lines: list[list[_Vector]] | None) -> list[list[Point]]:
        nonlocal pieces
        parts = []
        for part in (part for line in lines or () for part in _cropped(map(placed, line), size)):
            pieces += len(part) - 1
            _insist_on(pieces, limits.WALL_SEGMENTS, "pieces of wall", path)
            parts.append(part)
        return parts

    def lit(light: _Light) -> bool:
        x, y = placed(light.position)
        near = -light.range < x < size.x + light.range and -light.range < y < size.y + light.range
        return near and light.range > 0 and light.intensity > 0

    portals, lights = read.portals or (), [*filter(lit, read.lights or ())]
    _insist_on(len(lights), limits.LAMPS, "lights", path)
    return {
        "name": path.name[-limits.NAME_LENGTH :],
        "size": [size.x, size.y],
        "walls": cropped(read.line_of_sight),
        "objects": cropped(read.objects_line_of_sight),
        "doors": cropped([portal.bounds for portal in portals if portal.closed]),
        "windows": cropped([portal.bounds for portal in portals if not portal.closed]),
        # A light fades out at its range, and ours are dim out to twice their radius.
        "lights": [{"at": placed(one.position), "radius": one.range / 2} for one in lights],
        "light": _ambient(read.environment),
    }


def _ambient(environment: _Environment | None) -> str:
    colour = (environment.ambient_light if environment else None) or "ffffff"
    brightness = max(bytes.fromhex(colour[-6:])) / 255
    return next(word for least, word in _LIGHTS if brightness >= least)


def _cropped(points: Iterable[Point], size: _Vector) -> Iterator[list[Point]]:
    """The parts of a line that lie on the picture."""
    part: list[Point] = []
    for a, b in pairwise(points):
        piece = _clipped(a, b, (size.x, size.y))
        if piece is None or piece[0] == piece[1]:
            continue
        if part and part[-1] != piece[0]:
            yield part
            part = []
        part += piece[bool(part) :]
    if part:
        yield part


def _clipped(a: Point, b: Point, size: Point) -> tuple[Point, Point] | None:
    if min(*a, *b) >= 0 and max(a[0], b[0]) <= size[0] and max(a[1], b[1]) <= size[1]:
        return a, b
    first, last = 0.0, 1.0
    for start, end, most in zip(a, b, size, strict=True):
        low, high = -_MARGIN - start, most + _MARGIN - start
        if start != end:
            enters, leaves = sorted((low / (end - start), high / (end - start)))
            first, last = max(first, enters), min(last, leaves)
        elif low > 0 or high < 0:
            return None

    def point(part: float) -> Point:
        return round(a[0] + (b[0] - a[0]) * part, 4), round(a[1] + (b[1] - a[1]) * part, 4)

    return (point(first), point(last)) if first < last else None
