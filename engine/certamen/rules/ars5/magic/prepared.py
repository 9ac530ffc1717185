"""A spell or power as one combatant has it: its standing totals, reach and purpose."""

from math import inf, radians, sin
from typing import Final

from certamen.core.durations import SECONDS
from certamen.core.events import Mods
from certamen.core.fight import nonzero
from certamen.core.swathe import Swathe
from certamen.mechanics.effects.materials import is_of
from certamen.mechanics.effects.parts import FOE
from certamen.rules.ars5.combat.arms import printed
from certamen.rules.ars5.laws import DIAMETER, REACH, ROUND_SECONDS
from certamen.rules.ars5.sheet.effects import SpellEffect
from certamen.rules.ars5.sheet.scores import Scores
from certamen.rules.ars5.sheet.spells import Magic, Power, Spell, whole_effects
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
_OF_THE_BEARER: Final = ("corpus", "animal", "mentem")
"""Forms that strengthen a blow by way of the one who strikes it, not of the weapon."""
_SIZE_STEP: Final = 3
"""Points of Size that make a body ten times as large."""


class Prepared:
    """`kind` is its verb: `cast`, `improvise` or `power`. A power's level is its user's Might."""

    def __init__(self, scores: Scores, spell: Spell | Power, kind: str) -> None:
        self.spell = spell
        self.kind = kind
        self.name = spell.name
        self.effects = whole_effects(spell)
        self.placed = any(effect.is_placed for effect in spell.effects)
        self.zone: float = max([0.0, *[effect.zone for effect in spell.effects]])
        self.springs = any(effect.springs for effect in spell.effects)
        self.dispels = any(effect.dispel for effect in spell.effects)
        self.breaches = any(effect.breach for effect in spell.effects)
        self.together = next((effect.together for effect in spell.effects if effect.together), "")
        """How it changes a spell that it is cast with."""
        self.rider: Prepared | None = None
        """The Muto Vim spell that it is cast with."""
        self.effortless = False
        """It is improvised without Fatigue, unless its caster is told otherwise."""
        self.governs = spell.governs()
        self.aimed: bool = spell.aimed
        self.form: str = spell.form
        self.level: int = spell.level if isinstance(spell, Spell) else scores.sheet.might or 0
        self.radius = spell.radius or _RADII.get(spell.target, 0.0)
        if spell.is_a_swathe():
            self.radius = _RADII["group"]  # So that it counts as an area.
        if self.placed and all(effect.is_placed for effect in spell.effects):
            self.radius = 0.0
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
        self.passes_walls = spell.range == "arcane-connection" and not given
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
        self.constant = isinstance(spell, Power) and spell.constant
        self.mundane = False
        adds = any(e.enchant or e.modify.get("damage", 0) > 0 for e in spell.effects)
        self.arms_a_weapon = adds and spell.form not in _OF_THE_BEARER
        if isinstance(spell, Spell):
            self._work_out(scores, spell)
        else:
            self.speed, self.cost = spell.init - spell.slowed * spell.cost, spell.cost
            self.penetration, self.with_attack = spell.penetration, spell.with_attack
            self.mundane = _is_mundane(scores, spell)

    def _work_out(self, scores: Scores, spell: Spell) -> None:
        virtues, formulaic = scores.virtues, self.kind == "cast"
        self.technique, self.ritual = spell.technique, is_ritual(spell)
        if formulaic:
            self.mastery, self.mastered = _mastery(scores, spell), spell.mastered
        own = self.mastery
        for other in scores.sheet.spells:
            adapts = "adaptive-casting" in other.mastered and are_similar(spell, other)
            if adapts and _mastery(scores, other) > self.mastery:
                self.mastery, self.mastered = _mastery(scores, other), other.mastered
        self.mastered += ("quiet-casting",) * (2 * spell.wordless)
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
            self.score += () if self.ritual else virtues.mods("non-ritual")

    def reach(self, words: str) -> float:
        return _VOICE[words] if self.voiced else self.paces

    def swathe(self, reach: float) -> Swathe | None:
        spell = self.spell
        if not (reach and spell.is_a_swathe()):
            return None
        chord = round(2 * reach * sin(radians(spell.arc) / 2), 3)
        return Swathe(reach, spell.cone or spell.line or chord, is_a_cone=not spell.line)

    def fits(self, target: Scores) -> bool:
        return not self.misfit(target)

    def misfit(self, target: Scores) -> str:
        """Why it cannot work on a target, as a `spared` event says it; or ""."""
        spell, sheet = self.spell, target.sheet
        if self.governs and not any(sheet.is_a(kind) for kind in self.governs):
            return "unfit"
        if spell.gear and not has_gear(target, spell.gear):
            return "gear"
        if spell.garment:
            metal = sheet.armour is not None and sheet.armour.is_metal()
            return "metal" if metal else "unfit" if sheet.is_a("animal") else ""
        return "large" if self.bulk(target) > self.capacity() else ""

    def bulk(self, target: Scores) -> float:
        """How many base Individuals a target makes. Only a body that is worked on has a size."""
        bodily = self.form == "corpus" or (self.form == "imaginem" and not self.hostile)
        if self.form == "animal" and target.sheet.is_a("animal"):
            bodily = not (self.technique == "creo" and self.hostile)
        sized = self.spell.target in ("individual", "group") and not (self.aimed or self.summons)
        exempt = (
            self.spell.mental
            or bool(self.spell.gear)
            or self.kind == "power"
            or self.technique == "intellego"
        )
        if exempt or not (bodily and sized and self.effects):
            return 1.0
        steps, points = divmod(max(0, target.size - 1), _SIZE_STEP)
        return _tenfold(steps) * (1, 2, 5)[points]

    def capacity(self) -> float:
        """How many base Individuals it can affect."""
        return _tenfold(self.spell.size_steps + (1 if self.spell.target == "group" else 0))

    def is_in_blows(self) -> bool:
        """Whether it leaves a weapon or a creature whose blows Magic Resistance can stop."""
        made = self.summons and self.technique == "creo" and not self.ritual
        return not self.mundane and (self.arms_a_weapon or made)

    def only_adds(self) -> bool:
        """Whether it puts something on a weapon, such as a flame, and leaves the weapon mundane."""
        return self.arms_a_weapon and (
            self.technique == "creo" or self.form not in ("terram", "herbam")
        )

    def mastery_for(self, ability: str) -> int:
        """Its Mastery, if that has this special ability."""
        return self.mastery if ability in self.mastered else 0

    def unweaves(self) -> bool:
        """Whether its Mastery adds to its level against other magic."""
        ability = _UNWEAVING.get(self.technique, "")
        return self.form == "vim" and ability in self.mastered

    def is_forked(self) -> bool:
        return self.rider is not None and self.rider.together == "fork"

    def can_change(self, other: "Prepared") -> bool:
        """Muto Vim works only on a Formulaic spell that is within its level and Arts."""
        scope = self.spell.works_on
        if scope is None:
            return True
        apt = other.kind == "cast" and scope.takes(other.technique, other.form)
        return apt and other.level <= scope.highest(self.level)

    def magnitude(self) -> int:
        return (self.level + 4) // 5


def has_gear(target: Scores, gear: str) -> bool:
    """Of weapons, it is the first that it holds that counts."""
    sheet = target.sheet
    if gear.endswith("armour"):
        worn = sheet.armour
        return worn is not None and worn.protection > 0 and worn.is_metal() == ("metal" in gear)
    held = [line.name for line in sheet.attacks if printed(target, line).held]
    held += [weapon.name for weapon in sheet.weapons if not weapon.natural]
    return len(held) > 0 and is_of(held[0], gear)


def is_ritual(spell: Spell) -> bool:
    """Only a Ritual can last a Year or fill a Boundary."""
    return spell.ritual or spell.duration == "year" or spell.target == "boundary"


def _tenfold(times: int) -> float:
    return float(10 ** min(times, 40))


def _is_mundane(scores: Scores, power: Power) -> bool:
    if power.mundane is not None:
        return power.mundane
    words = " ".join([power.name.lower(), *[effect.kind for effect in power.effects]])
    venom = power.with_attack and not power.cost and ("venom" in words or "poison" in words)
    return power.penetration is None and (venom or scores.sheet.might is None)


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
    return any(_is_unwelcome(effect) for effect in spell.effects)


def _is_unwelcome(effect: SpellEffect) -> bool:
    harms = effect.used_on == FOE and (effect.inflict != "bandaged" or effect.harm is not None)
    return harms or effect.dispel or effect.emotion == "rage"
