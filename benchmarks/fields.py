"""Fights on fields: a map from a file, a generated cave, and a hall of pillars."""

from json import dumps
from math import cos, pi, sin
from pathlib import Path
from random import Random
from shutil import copy
from tempfile import TemporaryDirectory
from time import process_time

import certamen
from certamen import rules as rule_sets


def _on(field, rules, count, red=None, blue=None):
    sides = {
        side: {"use": "soldier", "count": count} | ({"at": at} if at else {})
        for side, at in (("red", red), ("blue", blue))
    }
    return certamen.build({"rules": rules, "field": field, "sides": sides})


def on_a_map(path, rules):
    sides = {side: {"use": "soldier", "count": 4} for side in ("red", "blue")}
    with TemporaryDirectory() as folder:
        copy(path, Path(folder, "map.uvtt"))
        scenario = Path(folder, "map.json")
        scenario.write_text(dumps({"rules": rules, "field": {"from": "map.uvtt"}, "sides": sides}))
        return certamen.load(scenario)


def _rock(dice, x, y, radius, sides):
    """A rough loop of wall, about half of whose points jut out."""
    points = []
    for side in range(sides):
        angle, out = 2 * pi * side / sides, radius + dice.uniform(-2, 2) * radius / sides
        points.append([round(x + out * cos(angle), 2), round(y + out * sin(angle), 2)])
    return [*points, points[0]]


def in_a_cave(rules, parted=False):
    """5,000 pieces of wall: a cavern with 25 great rocks. If `parted`, blue is inside one."""
    dice, pace = Random(1), rule_sets.load(rules).spacing / 2
    spots = [(14 * pace * x, 14 * pace * y) for x in range(-2, 3) for y in range(-2, 3)]
    walls = [_rock(dice, x, y, 5 * pace, 120) for x, y in spots]
    walls.append(_rock(dice, 0, 0, 50 * pace, 2000))
    blue = [0, 0] if parted else [21 * pace, 35 * pace]
    return _on({"walls": walls}, rules, 4, [-21 * pace, -35 * pace], blue)


def among_pillars(rules, count):
    """Two lines, with a pillar between them for every fourth pair."""
    spacing = rule_sets.load(rules).spacing
    pillars = [[4 * spacing * (n - count / 8), 0] for n in range(count // 4 + 1)]
    return _on({"pillars": pillars}, rules, count)


def cave_seconds(rules):
    """To load the cave, and then to play its first fight, which finds the routes."""
    start = process_time()
    cave = in_a_cave(rules)
    loaded = process_time()
    certamen.estimate(cave, fights=1, workers=1)
    return loaded - start, process_time() - loaded
