"""A Formulaic spell as it is when a Muto Vim spell is cast together with it."""

from typing import Any, Final

from certamen.core.notation import parse_dice
from certamen.rules.ars5.laws import GRAVITIES
from certamen.rules.ars5.magic.prepared import Prepared
from certamen.rules.ars5.sheet.effects import SpellEffect
from certamen.rules.ars5.sheet.scores import Scores
from certamen.rules.ars5.sheet.spells import Spell

_FARTHER: Final = {"personal": "touch", "touch": "voice", "eye": "voice", "voice": "sight"}
_LONGER: Final = {"concentration": "sun", "diameter": "sun", "sun": "moon"}
_A_MAGNITUDE: Final = 5
"""In damage."""


def combinations(scores: Scores, known: list[Prepared]) -> dict[str, Prepared]:
    """Each is named as `pilum of fire with wizard's reach`."""
    found: dict[str, Prepared] = {}
    for rider in [one for one in known if one.together]:
        for plain in [one for one in known if one.effects and not (one.together or one.ritual)]:
            spell = plain.spell
            changes = _changes(rider.together, spell) if isinstance(spell, Spell) else {}
            if changes and rider.can_change(plain):
                name = f"{plain.name} with {rider.name}"
                found[name] = Prepared(
                    scores, spell.model_copy(update=changes | {"name": name}), "cast"
                )
                found[name].rider = rider
    return found


def _changes(how: str, spell: Spell) -> dict[str, Any]:
    """Empty, if it would make no difference."""
    if how == "reach":
        fixed = spell.paces > 0 or spell.increment > 0 or spell.range not in _FARTHER
        return {} if fixed else {"range": _FARTHER[spell.range]}
    effects = tuple([_scaled(effect, how == "boost") for effect in spell.effects])
    if effects != spell.effects:
        alone = spell.target == "individual" and not (spell.radius or spell.effects[0].is_placed)
        return {"effects": effects} if how == "boost" or alone else {}
    lasts = how == "boost" and spell.duration in _LONGER
    return {"duration": _LONGER[spell.duration]} if lasts else {}


def _scaled(effect: SpellEffect, more: bool) -> SpellEffect:
    """A magnitude stronger; or else half as strong."""
    if effect.harm is not None:
        harm = int(parse_dice(effect.harm).mean())
        return effect.changed({"harm": harm + _A_MAGNITUDE if more else harm // 2})
    if effect.wound:
        gravity = GRAVITIES.index(effect.wound)
        gravity = min(gravity + 1, 5) if more else (gravity + 1) // 2
        return effect.changed({"wound": GRAVITIES[gravity]})
    return effect
