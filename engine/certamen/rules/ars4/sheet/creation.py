"""Making a character's eight Characteristics, by rolled pairs or by points."""

from typing import Any

from certamen.core.dice import Cup
from certamen.core.ruleset import Creation
from certamen.rules.ars4.downtime.study import pyramid
from certamen.rules.ars4.laws import Laws
from certamen.rules.ars4.sheet.character import Character

PAIRS = (("int", "per"), ("str", "sta"), ("pre", "com"), ("dex", "qik"))
POINTS = 7
_EXTREME = 5
_WIDEST_ROLL = 9


def _rolled(cup: Cup) -> dict[str, Any]:
    """Four differences of two dice, all rolled again while they total less than 0."""
    results = [-1]
    while sum(results) < 0:
        results = [cup.face(10) - cup.face(10) for _ in PAIRS]
    scores = {}
    for (first, second), result in zip(PAIRS, results, strict=True):
        # An odd result leaves one point over, for either of the pair.
        scores[first] = result // 2 + (cup.face(2) - 1) * (result % 2)
        scores[second] = result - scores[first]
    return {"made_by": "roll", "characteristics": scores}


def _bought(cup: Cup) -> dict[str, Any]:
    """Two weaknesses, then raises at random until exactly the points are spent."""
    names = [name for pair in PAIRS for name in pair]
    while True:
        scores = dict.fromkeys(names, 0)
        for _ in range(2):
            scores[names[cup.face(len(names)) - 1]] -= 1
        while (spent := sum(map(pyramid, scores.values()))) < POINTS:
            scores[names[cup.face(len(names)) - 1]] += 1
        if spent == POINTS:
            return {"made_by": "points", "characteristics": scores}


def _faults(sheet: Character, laws: Laws) -> list[str]:
    scores: dict[str, int] = sheet.characteristics.model_dump()
    faults = [
        f"{name} is {n:+d}, outside -5 to +5" for name, n in scores.items() if abs(n) > _EXTREME
    ]
    if sheet.made_by == "roll":
        sums = {f"{a} and {b}": scores[a] + scores[b] for a, b in PAIRS}
        faults += [
            f"{pair} sum to {n:+d}, which no roll gives"
            for pair, n in sums.items()
            if abs(n) > _WIDEST_ROLL
        ]
    elif (spent := sum(map(pyramid, scores.values()))) > POINTS:
        faults.append(
            f"its characteristics cost {spent} points of {POINTS}; "
            "if they were rolled, say `made_by: roll`"
        )
    return faults


CREATION = Creation(_faults, {"points": _bought, "roll": _rolled})
