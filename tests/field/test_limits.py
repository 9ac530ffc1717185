"""A field or a map past a limit is refused, and the limit is named."""

from math import cos, sin

import pytest

import certamen
from certamen.core import limits
from tests.field.maps import line, on_map, vtt

LIGHT = {"position": {"x": 1, "y": 1}, "range": 3}
WALL = [line(*((n % 2, n / 9000) for n in range(limits.WALL_SEGMENTS + 2)))]


def star(turn):
    return [[99 * cos(n * 2.4 + turn), 99 * sin(n * 2.4 + turn)] for n in range(200)]


@pytest.mark.parametrize(
    ("parts", "told"),
    [
        ({"line_of_sight": WALL}, "40,000 pieces of wall"),
        ({"line_of_sight": [[]] * limits.POINTS_IN_A_MAP}, "200,000 points"),
        ({"lights": [LIGHT] * (limits.LAMPS + 1)}, "2,000 lights"),
        ({"lights": [{"notes": "x" * 16_000_000}]}, "16,000,000 bytes beside its picture"),
    ],
)
def test_a_map_past_a_limit(parts, told):
    vtt(**parts)
    with pytest.raises(certamen.BadInput, match=f"dd2vtt: the map is over the limit of {told}"):
        certamen.load(on_map())


@pytest.mark.parametrize(
    ("keys", "told"),
    [
        ({"field": {"plan": "+." * 1001}}, "1,000 doors"),
        ({"field": {"plan": "&" * 2001}}, "2,000 lights"),
        ({"field": {"plan": "@" * 5001}}, "40,000 pieces of wall"),
        ({"field": {"walls": [[[0, 0], [9, 0]]] * 1002}}, "1,000 times its own width"),
        ({"field": {"areas": {"points": star(0) * 6, "ground": "mud"}}}, "at most 1,000"),
        ({"field": {"areas": [{"points": star(n), "height": n} for n in (1, 2)]}}, "overlap"),
        ({"scenes": [{"field": {"plan": "." * 40_000}}] * 11}, "200,000 points in all"),
    ],
)
def test_a_field_past_a_limit(keys, told):
    with pytest.raises(certamen.BadInput, match=told):
        certamen.build({"sides": {"a": "soldier", "b": "wolf"}, **keys})


def test_those_who_are_listed_one_by_one_each_find_room():
    sides = {"a": ["soldier"] * 200, "b": "wolf"}
    squads = certamen.build({"sides": sides, "field": {"bounds": [[0, 0], [90, 90]]}}).squads
    assert len({squad.places for squad in squads}) == 201
