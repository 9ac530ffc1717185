"""A spell or power as one combatant has it: its standing totals, reach and purpose."""

from math import inf
from typing import Final

from certamen.core.durations import SECONDS
from certamen.core.events import Mods
from certamen.core.notation import parse_dice
from certamen.rules.ars5.laws import DIAMETER, REACH, ROUND_SECONDS
from certamen.rules.ars5.sheet.character import Character
from certamen.rules.ars5.sheet.scores import Scores, nonzero
from certamen.rules.ars5.sheet.spells import Magic, MagicEffect, Power, Spell
from certamen.rules.common.arts import TECHNIQUES

_ROUNDS: Final = {
    "diameter": DIAMETER,
    "sun": SECONDS["day"] // 2 // ROUND_SECONDS,
    "moon": SECONDS["month"] // ROUND_SECONDS,
    "year": SECONDS["year"] // ROUND_SECONDS,
}
_UNWEAVING: Final = {"perdo": "unravelling", "muto": "rebuttal", "rego": "rebuttal"}
_RADII: Final = {"circle": 2.0, "group": 3.0, "room": 10.0, "structure": 30.0, "boundary": 50.0}
_VOICE: Final = {"loud": 50.0, "firm": 15.0, "quiet": 5.0, "none": 0.0}
_RANGES: Final = {"personal": 0.0, "touch": REACH, "eye": 10.0}
_HURLED: Final = 10
"""Range increments."""
_BLESSINGS: Final = ("", "numb", "bandaged")


class Prepared:
    """`kind` is its verb: `cast`, `improvise` or `power`. A power's level is its user's Might."""

    def __init__(self, scores: Scores, spell: Spell | Power, kind: str) -> None:
        self.spell = spell
        self.kind = kind
        self.name = spell.name
        self.effects = spell.effects
        self.recurring = [effect for effect in spell.effects if effect.each_round]
        self.aimed: bool = spell.aimed
        self.form: str = spell.form
        self.level: int = spell.level if isinstance(spell, Spell) else scores.sheet.might or 0
        self.radius = spell.radius or _RADII.get(spell.target, 0.0)
        self.rounds = _ROUNDS.get(spell.duration, 0)
        """0 if the clock does not end it."""
        self.hostile = _is_hostile(spell)
        self.on_self = spell.range == "personal"
        self.sustained = spell.duration == "concentration"
        self.harms = any(effect.harm or effect.wound for effect in spell.effects)
        self.summons = any(effect.summon for effect in spell.effects)
        given = spell.paces or _HURLED * spell.increment
        self.paces: float = given or _RANGES.get(spell.range, inf)
        """How far it reaches, unless that is as far as the caster's voice."""
        self.voiced = spell.range == "voice" and not given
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
        if isinstance(spell, Spell):
            self._work_out(scores, spell)
        else:
            self.speed, self.cost = spell.init, spell.cost
            self.penetration, self.with_attack = spell.penetration, spell.with_attack

    def _work_out(self, scores: Scores, spell: Spell) -> None:
        virtues, formulaic = scores.virtues, self.kind == "cast"
        self.technique, self.ritual = spell.technique, spell.ritual
        if formulaic:
            self.mastery, self.mastered = _mastery(scores, spell), spell.mastered
        own = self.mastery
        for other in scores.sheet.spells:
            adapts = "adaptive-casting" in other.mastered and are_similar(spell, other)
            if adapts and _mastery(scores, other) > self.mastery:
                self.mastery, self.mastered = _mastery(scores, other), other.mastered
        self.speed = virtues.bonus("speed") + self.mastered.count("quick-casting")
        technique, form = _arts(scores, spell)
        self.lowest_art = min(technique, form)
        if spell.casting is not None:
            adapted = nonzero((("Mastery", self.mastery - own),))
            self.score = (("Casting Total", spell.casting), *adapted)
            return
        arts = (spell.technique, spell.form, *spell.requisites)
        self.deficient = any(virtues.has(f"deficient-{art}") for art in arts)
        focus = ("focus", self.lowest_art if spell.focus else 0)
        self.score = ((spell.technique.title(), technique), (spell.form.title(), form))
        self.score += nonzero((focus, ("Stamina", scores.trait["sta"]), ("Mastery", self.mastery)))
        if formulaic:
            self.score += virtues.mods("formulaic")
            self.score += () if spell.ritual else virtues.mods("non-ritual")

    def reach(self, words: str) -> float:
        return _VOICE[words] if self.voiced else self.paces

    def fits(self, target: Character) -> bool:
        """Whether the target is the kind of thing that it works on."""
        only = self.spell.only
        return only in (None, target.body) or (only == target.realm and target.might is not None)

    def mastery_for(self, ability: str) -> int:
        """Its Mastery, if that has this special ability."""
        return self.mastery if ability in self.mastered else 0

    def strips(self, effect: MagicEffect) -> int:
        return effect.strip if isinstance(effect.strip, int) else self.level

    def unweaves(self) -> bool:
        """Whether its Mastery adds to its level against other magic."""
        ability = _UNWEAVING.get(self.technique, "")
        return self.form == "vim" and ability in self.mastered

    def magnitude(self) -> int:
        return (self.level + 4) // 5


def _mastery(scores: Scores, spell: Spell) -> int:
    return max(spell.mastery, 1 if scores.virtues.has("flawless-magic") else 0)


def are_similar(one: Spell | Power, other: Spell) -> bool:
    """In the same Arts: one effect, or one kind of effect at one Range, Duration and Target."""
    technique = one.technique if isinstance(one, Spell) else other.technique
    if (technique, one.form) != (other.technique, other.form) or not one.effects:
        return False
    alike = (one.range, one.duration, one.target) == (other.range, other.duration, other.target)
    return one.effects == other.effects or (alike and _kinds(one) == _kinds(other))


def _kinds(spell: Magic) -> set[str]:
    return {key for effect in spell.effects for key in effect.model_fields_set} - {"kind", "save"}


def _arts(scores: Scores, spell: Spell) -> tuple[int, int]:
    """A requisite takes the place of the Technique or the Form, if it is lower."""
    techniques = [spell.technique, *[art for art in spell.requisites if art in TECHNIQUES]]
    forms = [spell.form, *[art for art in spell.requisites if art not in TECHNIQUES]]
    return min([scores.art(art) for art in techniques]), min([scores.art(art) for art in forms])


def _is_hostile(spell: Magic) -> bool:
    if spell.range == "personal" and not spell.radius:
        return False
    for effect in spell.effects:
        if effect.harm or effect.wound or effect.strip or effect.bind or effect.move:
            return True
        if effect.dispel or effect.inflict not in _BLESSINGS or sum(effect.modify.values()) < 0:
            return True
        if effect.tire and parse_dice(effect.tire).mean() > 0:
            return True
    return False
