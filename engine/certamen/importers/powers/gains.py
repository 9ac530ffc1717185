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
            found.forget([one for one in found.all("unplayed") if one.sentence == deed.sentence])


def _is_for_a_point(deed: Finding, sketch: Sketch) -> bool:
    numbered = deed.value is not True and deed.key != "summon"
    return numbered and says(sketch.found.after(deed), _FOR_A_POINT)
