"""The sheet of one who has taken another's shape."""

from typing import Any

from certamen.core.combatant import ANIMAL
from certamen.rules.ars4.sheet.character import Character
from certamen.rules.ars4.sheet.profile import levels_of
from certamen.rules.ars4.sheet.terms import COMBAT_SKILLS

_MENTAL = ("intelligence", "perception", "presence", "communication")
_KEPT = (
    *("passions", "arts", "virtues", "materials", "connections", "spheres", "lesser_spheres"),
    *("true_faith", "miracles", "insight", "disciplines", "powers", "purity", "manoeuvres"),
    *("might", "realm", "undead", "gifts", "resistance", "tireless"),
)
_SPOKEN = ("spells", "spontaneous", "prayers")


def shaped(own: Character, shape: Character) -> Character:
    """The body is the shape's. The mind, its defences and its levels are its own."""
    kept: dict[str, Any] = {key: getattr(own, key) for key in _KEPT}
    kept |= {key: () if ANIMAL in shape.traits() else getattr(own, key) for key in _SPOKEN}
    kept["body_levels"], kept["fatigue_levels"] = levels_of(own)
    mind = {name: getattr(own.characteristics, name) for name in _MENTAL}
    kept["characteristics"] = shape.characteristics.model_copy(update=mind)
    kept["abilities"] = {k: n for k, n in own.abilities.items() if k not in COMBAT_SKILLS}
    kept["abilities"] |= {k: n for k, n in shape.abilities.items() if k in COMBAT_SKILLS}
    return shape.model_copy(update=kept)
