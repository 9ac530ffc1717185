"""Reads `+5 damage for each point spent`."""

from certamen.importers.powers.findings import Finding
from certamen.importers.powers.phrases import says
from certamen.importers.powers.sketch import Sketch

_FOR_A_POINT = r"^\W?~(per|for (each|every)) (might )?point"
_GAINING = ("harm", "tire", "strip", "count", "size")


def put_gains(sketch: Sketch) -> None:
    """At a fixed cost, or where the rules cannot raise it, its number is not known."""
    for deed in sketch.played:
        if _is_for_a_point(deed, sketch):
            gains = deed.value if deed.key == "modify" else {deed.key: deed.value}
            if not sketch.subject.varies or deed.key not in (*_GAINING, "modify"):
                sketch.effects = []
                return
            sketch.printed.setdefault("per_point", {}).update(gains)
            found = sketch.found
            _put_the_most(deed, sketch)
            found.forget([one for one in found.all("unplayed") if one.sentence == deed.sentence])


def _put_the_most(deed: Finding, sketch: Sketch) -> None:
    """`To a maximum of +20` is of what it does, and `of 4 points` is of what is spent."""
    found = sketch.found
    if not (most := found.term("most")):
        return
    spent = says(found.after(most), "^ ?(might )?points?(?! of damage)")
    step = 1 if spent else deed.value
    if isinstance(step, int) and step > 0 and most.value % step == 0:
        sketch.printed["most_points"] = most.value // step
    else:
        sketch.omit([most])


def _is_for_a_point(deed: Finding, sketch: Sketch) -> bool:
    numbered = deed.value is not True and deed.key != "summon"
    return numbered and says(sketch.found.after(deed), _FOR_A_POINT)
