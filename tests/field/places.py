"""Fields drawn by dice, with the shapes that geometry gets wrong. Lengths here are in paces."""

from math import cos, pi, sin

HALF = 12
_MARKS = "." * 40 + "#" * 12 + "++/!==_@&^%~*::?" + "HH>"


def point(dice, pace):
    """On whole paces, so that things meet and line up; on tenths; or anywhere."""
    digits = dice.choice([0, 0, 1, 3])
    return [round(round(dice.uniform(-HALF, HALF), digits) * pace, 3) for _ in "xy"]


def polygon(dice, pace, centre=None):
    x, y = centre or point(dice, pace)
    sides, turn = dice.randint(3, 7), dice.random()
    spokes = [(2 * pi * (n + turn) / sides, dice.uniform(1.5, 4) * pace) for n in range(sides)]
    return [[round(x + r * cos(a), 2), round(y + r * sin(a), 2)] for a, r in spokes]


def walls(dice, pace):
    found = []
    for _ in range(dice.randint(1, 5)):
        a, b, c = (point(dice, pace) for _ in range(3))
        middle = [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2]
        loop = polygon(dice, pace)
        shapes = {
            "thin": [[a, b]],
            "corner": [[a, [a[0], b[1]], b]],
            "sharp": [[a, b, [a[0] + pace, a[1]]]],
            "junction": [[a, b], [middle, c]],
            "collinear": [[a, middle], [middle, b], [a, b]],
            "no length": [[a, a], [b, b, c]],
            "polygon": [[*loop, loop[0]]],
        }
        found += dice.choice([*shapes.values()])
    return found


def _in_coordinates(dice, pace):
    field = {"walls": walls(dice, pace), "doors": [], "areas": []}
    for _ in range(dice.randint(0, 2)):
        (x, y), far = point(dice, pace), 2 * HALF * pace
        field["walls"] += [[[x, -far], [x, y]], [[x, y + 2 * pace], [x, far]]]
        state = dice.choice(["open", "shut", "shut", "barred"])
        field["doors"].append({"points": [[x, y], [x, y + 2 * pace]], "state": state})
    for key in ("windows", "low_walls", "curtains"):
        field[key] = [[point(dice, pace), point(dice, pace)]] * (dice.random() < 0.25)
    field["pillars"] = [point(dice, pace) for _ in range(dice.randint(0, 3))]
    kinds = [{"ground": word} for word in ("mud", "fire", "drop", "solid", "stairs")]
    for kind in dice.sample([*kinds, {"height": 3 * pace}, {"fog": "thick"}], dice.randint(0, 3)):
        field["areas"].append({"points": polygon(dice, pace), **kind})
    if dice.random() < 0.5:
        field["bounds"] = [[side * (HALF + 2) * pace] * 2 for side in (-1, 1)]
    return {key: value for key, value in field.items() if value}


def _as_a_plan(dice, pace):
    rows = [dice.choices(_MARKS, k=10) for _ in range(8)]
    rows[1][1], rows[-2][-2], rows[0][-1] = "abH"
    plan = "\n".join(map("".join, rows))
    return {"plan": plan, "square": 2 * pace, "legend": {"H": {"height": 3 * pace}}}


def field(dice, pace):
    made = dice.choice([_in_coordinates, _in_coordinates, _as_a_plan])(dice, pace)
    return made | {"light": dice.choice(["bright"] * 5 + ["dim", "dark"])}
