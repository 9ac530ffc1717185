"""Small fields and Universal VTT files of our own making."""

import json
from pathlib import Path

import certamen

PIXEL = (
    "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAf"
    "FcSJAAAADUlEQVR42mP8z8DwHwAFBQIAX8jx0gAAAABJRU5ErkJggg=="
)
ROOMS = "###########\n#aa..#..bb#\n#aa..+..bb#\n#....#.hh.#\n###########"


def line(*points):
    return [{"x": x, "y": y} for x, y in points]


def vtt(name="crypt.dd2vtt", origin=(0, 0), **parts):
    """Ten squares by six. A wall runs down the middle, with a door and then a window in it."""
    x, y = origin

    def upright(top, bottom):
        return line((x + 5, y + top), (x + 5, y + bottom))

    content = {
        "resolution": {"map_origin": {"x": x, "y": y}, "map_size": {"x": 10, "y": 6}},
        "line_of_sight": [upright(0, 1), upright(2, 4), upright(5, 6)],
        "portals": [
            {"bounds": upright(1, 2), "closed": True},
            {"bounds": upright(4, 5), "closed": False},
        ],
        "image": PIXEL,
    }
    Path(name).write_text(json.dumps(content | parts), "utf-8")
    return name


def on_map(field="{from: crypt.dd2vtt, square: 5}", more=""):
    sides = "  red: {use: soldier, at: [10, 15]}\n  blue: {use: soldier, at: [40, 15]}\n"
    Path("fight.yaml").write_text(f"rules: parthos\nsides:\n{sides}field: {field}\n{more}", "utf-8")
    return "fight.yaml"


def rooms(ann=None, bob=None, field=None, **keys):
    """Ann and Bob, with a door between them."""
    legend = {"+": "the gate", "h": "the hall"}
    sides = {
        "red": {"use": "soldier", "name": "Ann", **(ann or {})},
        "blue": {"use": "soldier", "name": "Bob", **(bob or {})},
    }
    field = {"plan": ROOMS, "square": 5, "legend": legend, **(field or {})}
    return certamen.build({"rules": "parthos", "field": field, "sides": sides, **keys})
