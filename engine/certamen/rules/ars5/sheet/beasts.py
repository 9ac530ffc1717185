"""The powers that a beast has by its Qualities."""

from typing import Any, Final

from certamen.rules.ars5.laws import GRAVITIES
from certamen.rules.ars5.sheet.scores import Scores
from certamen.rules.ars5.sheet.spells import Power

_NATURAL: Final = {"form": "animal", "with_attack": True, "mundane": True}
_SWALLOW: Final[dict[str, Any]] = {
    "name": "swallow whole",
    "any_hit": True,
    "smaller_by": 4,
    "save_with": "str",
    # Vitriol is +9, and one who braces himself as well as most do is half immersed in it.
    "effects": {"swallow": 12, "digest": 27, "inflict": "breathless"},
}


def natural_powers(scores: Scores) -> list[Power]:
    """A venom that the sheet writes out takes the place of the usual one."""
    virtues, powers = scores.virtues, scores.sheet.powers
    found: list[dict[str, Any]] = []
    if virtues.has("venomous") and not any(power.with_attack for power in powers):
        wound = GRAVITIES[min(len(GRAVITIES) - 1, 1 + virtues.taken["venomous"])]
        found.append({"name": "venom", "save": 9, "effects": {"wound": wound, "kind": "poison"}})
    if virtues.has("swallow-whole") and not any(e.swallow for p in powers for e in p.effects):
        found.append(_SWALLOW)
    return [Power.model_validate(_NATURAL | power) for power in found]
