"""A spell or power as one combatant has it: its standing totals, reach and purpose."""

from typing import Final

from certamen.core.durations import SECONDS
from certamen.core.events import Mods
from certamen.rules.ars5.scores import Scores, nonzero
from certamen.rules.ars5.spells import Magic, MagicEffect, Power, Spell
from certamen.rules.common.arts import TECHNIQUES
from certamen.rules.common.notation import parse_dice

ROUND_SECONDS: Final = 6
DIAMETER: Final = 20
"""In rounds."""
GRAVITIES: Final = ("", "light", "medium", "heavy", "incapacitating", "fatal")
"""Wounds by name; the rules count them from 1 to 5."""

_ROUNDS: Final = {
    "diameter": DIAMETER,
    "sun": SECONDS["day"] // 2 // ROUND_SECONDS,
    "moon": SECONDS["month"] // ROUND_SECONDS,
    "year": SECONDS["year"] // ROUND_SECONDS,
}
_RADII: Final = {"circle": 2.0, "group": 3.0, "room": 10.0, "structure": 30.0, "boundary": 50.0}
_BLESSINGS: Final = ("", "numb", "bandaged")


class Known:
    """`kind` is the verb that uses it: `cast`, `improvise` or `power`."""

    def __init__(self, magic: Magic, kind: str, form: str, level: int) -> None:
        self.magic = magic
        self.kind = kind
        self.name = magic.name
        self.form = form
        self.level = level
        self.radius = magic.radius or _RADII.get(magic.target, 0.0)
        self.rounds = _ROUNDS.get(magic.duration, 0)
        """0 if the clock does not end it."""
        self.hostile = _is_hostile(magic)
        self.technique = ""
        self.ritual = False
        self.mastery = 0
        self.mastered: tuple[str, ...] = ()
        self.score: Mods = ()
        """The Casting Score, but for the aura, Encumbrance and the moment's choices."""
        self.lowest_art = 0
        self.deficient = False
        self.speed = 0
        """What it adds to Initiative."""
        self.cost = 0
        self.penetration: int | None = None
        """A power's, if it is printed."""
        self.with_attack = False

    def strips(self, effect: MagicEffect) -> int:
        return effect.strip if isinstance(effect.strip, int) else self.level

    def magnitude(self) -> int:
        return (self.level + 4) // 5


def spell_of(scores: Scores, spell: Spell, kind: str) -> Known:
    virtues = scores.virtues
    known = Known(spell, kind, spell.form, spell.level)
    known.technique = spell.technique
    known.ritual = spell.ritual
    if kind == "cast":
        known.mastery = max(spell.mastery, 1 if virtues.has("flawless-magic") else 0)
        known.mastered = spell.mastered
    known.speed = virtues.bonus("speed") + known.mastered.count("quick-casting")
    technique, form = _arts(scores, spell)
    known.lowest_art = min(technique, form)
    if spell.casting is not None:
        known.score = (("Casting Total", spell.casting),)
        return known
    arts = (spell.technique, spell.form, *spell.requisites)
    known.deficient = any(virtues.has(f"deficient-{art}") for art in arts)
    extras = (
        ("focus", known.lowest_art if spell.focus else 0),
        ("Stamina", scores.trait["sta"]),
        ("Mastery", known.mastery),
    )
    known.score = ((spell.technique.title(), technique), (spell.form.title(), form))
    known.score += nonzero(extras) + (virtues.mods("formulaic") if kind == "cast" else ())
    return known


def power_of(power: Power, might: int) -> Known:
    """Where a level is called for, a power's is the creature's Might."""
    known = Known(power, "power", power.form, might)
    known.speed = power.init
    known.cost = power.cost
    known.penetration = power.penetration
    known.with_attack = power.with_attack
    return known


def _arts(scores: Scores, spell: Spell) -> tuple[int, int]:
    """A requisite takes the place of the Technique or the Form, if it is lower."""
    techniques = [spell.technique, *[art for art in spell.requisites if art in TECHNIQUES]]
    forms = [spell.form, *[art for art in spell.requisites if art not in TECHNIQUES]]
    return min([scores.art(art) for art in techniques]), min([scores.art(art) for art in forms])


def _is_hostile(magic: Magic) -> bool:
    if magic.range == "personal" and not magic.radius:
        return False
    for effect in magic.effects:
        if effect.harm or effect.wound or effect.strip or effect.bind or effect.move:
            return True
        if effect.dispel or effect.inflict not in _BLESSINGS or sum(effect.modify.values()) < 0:
            return True
        if effect.tire and parse_dice(effect.tire).mean() > 0:
            return True
    return False
