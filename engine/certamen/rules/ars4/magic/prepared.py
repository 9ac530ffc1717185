"""Each spell, prayer, miracle, power, manoeuvre and gift that a combatant has, with its totals."""

from typing import TYPE_CHECKING, Final

from certamen.core.events import Mods
from certamen.core.fight import total
from certamen.core.notation import parse_dice
from certamen.mechanics.effects.parts import FOE
from certamen.rules.ars4.laws import REACH, Laws
from certamen.rules.ars4.magic.table_of_powers import aura_modifier
from certamen.rules.ars4.sheet.spells import Spell
from certamen.rules.common.arts import read_arts

if TYPE_CHECKING:
    from certamen.rules.ars4.sheet import spells
    from certamen.rules.ars4.sheet.character import Character

FAR: Final = 1e12
_RANGES: Final = {"self": 0.0, "touch": REACH, "eye": 10.0, "planar": FAR, "infinite": FAR}
MIGHT_A_LEVEL: Final = 5
_ANY_HIT_DICE: Final = 10**9
_ROLLS: Final = {
    "cast": ("casting", "arcane.casting"),
    "pray": ("prayer", "priestly.prayers"),
    "miracle": ("miracle", "faith.miracles"),
    "use": ("power", "psionics.using"),
    "perform": ("manoeuvre", "purity.manoeuvres"),
    "unleash": ("penetration", "might.gifts"),
}
"""The purpose and the rule of each verb's roll."""


class Prepared:
    """`source` is its row in the table of powers, and `power` its user's caster level."""

    def __init__(
        self, verb: str, source: str, spell: "spells.Magic", level: int, power: int
    ) -> None:
        self.verb = verb
        self.purpose, self.rule = _ROLLS[verb]
        self.source = source
        self.spell = spell
        self.name = spell.name
        self.level = level
        self.power = power
        self.mods: Mods = ()
        """What its roll adds to the die."""
        self.bonus = 0
        """The sum of `mods`."""
        self.halved = False
        """The roll of a spontaneous spell counts half, as does that of a lesser sphere."""
        self.fatigue = 0
        self.cost = 0
        self.penetration: Mods = ()
        self.aim: Mods = ()
        self.form = ""
        self.lacks_components = False
        self.verbal = False
        self.somatic = False
        self.material = ""
        self.keeps_material = False

        self.range = spell.range
        self.radius = spell.radius
        self.ray = spell.target == "ray"
        self.sustained = spell.duration == "concentration"
        self.hit_dice = _ANY_HIT_DICE if spell.hit_dice is None else spell.hit_dice
        self.mystic = True
        """Whether supernatural defences have any say in it."""
        self.summons = any(effect.summon and not effect.waits for effect in spell.effects)
        self.placed = any(effect.is_placed for effect in spell.effects)
        self.spread = max([self.radius, *[effect.zone for effect in spell.effects]])
        """The radius of its area or its zone."""
        self.springs = self.range == "self" and any(e.springs for e in spell.effects)
        effects = [effect for effect in spell.effects if not effect.waits]
        self.has_doses = any(effect.harm or effect.heal or effect.tire for effect in effects)
        """Whether it harms, heals or tires at once."""
        self.dispels = any(effect.dispel for effect in effects)
        hurts = any(e.harm or (e.tire and parse_dice(e.tire).mean() >= 0) for e in effects)
        hinders = _hinders(effects) or not spell.effects
        hinders = hinders or any(not e.is_plain and e.used_on == FOE for e in spell.effects)
        personal = self.range == "self" and not self.radius
        self.hostile = spell.affects != "allies" and (hurts or (hinders and not personal))
        self.affects: str = spell.affects or ("all" if self.hostile or self.dispels else "allies")
        if self.placed and not self.radius:
            self.affects = next(e.affects or "all" for e in spell.effects if e.is_placed)
        self.scales = spell.rounds_per_power > 0 or any(e.per_power > 0 for e in spell.effects)
        self.has_requisites = verb == "cast" and self.scales
        """Against a defence, the lower of Penetration and Power serves for both."""
        self.grapples = verb == "perform" and self.hostile and self.range == "touch"
        """Whether it is a manoeuvre that takes its performer into melee."""
        self.resisted = self.hostile
        self.distance = _RANGES.get(self.range, spell.distance) + spell.distance_per_power * power


def _hinders(effects: "list[spells.ScaledEffect]") -> bool:
    shift = sum([sum(e.modify.values()) + sum(e.ward.values()) for e in effects])
    binds = any(effect.bind or effect.inflict == "routed" for effect in effects)
    meddles = any(effect.inflict or effect.move for effect in effects)
    return binds or shift < 0 or (meddles and shift == 0)


def prepare(sheet: "Character", laws: Laws) -> list[Prepared]:
    found = [_spell(sheet, spell, False) for spell in sheet.spells]
    known = {spell.name for spell in sheet.spells}
    found += [_spell(sheet, spell, True) for spell in sheet.spontaneous if spell.name not in known]
    found += [_prayer(sheet, prayer) for prayer in sheet.prayers]
    found += [_miracle(sheet, miracle) for miracle in sheet.miracles]
    found += [_power(sheet, power) for power in sheet.powers]
    found += [_manoeuvre(sheet, manoeuvre) for manoeuvre in sheet.manoeuvres]
    found += [_gift(sheet, gift) for gift in sheet.gifts]
    return [_in_aura(prepared, laws) for prepared in found]


def _in_aura(prepared: Prepared, laws: Laws) -> Prepared:
    if aura := aura_modifier(laws.setting.aura, laws.setting.aura_strength, prepared.source):
        prepared.mods += (("aura", aura),)
    prepared.bonus = total(prepared.mods)
    return prepared


def improvise(sheet: "Character", laws: Laws, what: str) -> Prepared:
    """A spontaneous spell with no effects."""
    arts = read_arts(what)
    if arts is None:
        raise KeyError(what)
    technique, form, level = arts
    name = f"{technique[:2].title()}{form[:2].title()} {level}"
    spell = Spell(name=name, technique=technique, form=form, level=level)
    return _in_aura(_spell(sheet, spell, True), laws)


def _score(sheet: "Character", ability: str, times: int = 1) -> tuple[str, int]:
    label = ability.capitalize() if times == 1 else f"{ability.capitalize()} x{times}"
    return label, times * sheet.abilities.get(ability, 0)


def _spell(sheet: "Character", spell: "spells.Spell", spontaneous: bool) -> Prepared:
    prepared = Prepared("cast", "arcane", spell, spell.level, sheet.abilities.get("power", 0))
    traits = sheet.characteristics
    technique = sheet.arts.get(spell.technique, 0)
    form = sheet.arts.get(spell.form, 0)
    prepared.mods = (
        (spell.technique.capitalize(), technique),
        (spell.form.capitalize(), form),
        ("Intelligence", traits.intelligence),
    )
    prepared.halved = spontaneous
    prepared.fatigue = int(spontaneous or spell.level > 2 * (technique + form + traits.stamina))
    prepared.penetration = (_score(sheet, "penetration"),)
    prepared.aim = (("Perception", traits.perception), _score(sheet, "finesse"))
    prepared.form = spell.form
    prepared.material = spell.material
    prepared.keeps_material = spell.keeps_material
    return _needing(sheet, prepared, spell.components)


def _needing(sheet: "Character", prepared: Prepared, components: tuple[str, ...]) -> Prepared:
    prepared.lacks_components = not (components or prepared.material)
    prepared.verbal = "verbal" in components and "silent-magic" not in sheet.virtues
    prepared.somatic = "somatic" in components and "subtle-magic" not in sheet.virtues
    return prepared


def _prayer(sheet: "Character", prayer: "spells.Prayer") -> Prepared:
    sphere, understanding = prayer.sphere, _score(sheet, "understanding")
    if sphere not in sheet.spheres:
        raise ValueError(f"{prayer.name} needs a score in {sphere} under `spheres`")
    prepared = Prepared("pray", "divine", prayer, prayer.level, understanding[1])
    prepared.mods = ((sphere.capitalize(), sheet.spheres[sphere]), _score(sheet, "faith"))
    prepared.halved = sphere in sheet.lesser_spheres
    prepared.penetration = (_score(sheet, "faith", 5),)
    prepared.aim = (("Perception", sheet.characteristics.perception), understanding)
    return _needing(sheet, prepared, prayer.components)


def _miracle(sheet: "Character", miracle: "spells.Miracle") -> Prepared:
    if not sheet.true_faith:
        raise ValueError(f"{miracle.name} needs a `true_faith` score")
    prepared = Prepared("miracle", "true-faith", miracle, 10 * sheet.true_faith, sheet.true_faith)
    prepared.penetration = (("True Faith x10", 10 * sheet.true_faith),)
    return prepared


def _power(sheet: "Character", power: "spells.Power") -> Prepared:
    if not sheet.insight:
        raise ValueError(f"{power.name} needs an `insight` score")
    if power.score and power.discipline not in sheet.disciplines:
        raise ValueError(f"{power.name} needs {power.discipline} under `disciplines`")
    prepared = Prepared("use", "psionics", power, power.difficulty, power.score)
    prepared.penetration = (_score(sheet, "focus"),)
    prepared.mods = (*prepared.penetration, (power.name, power.score), ("Insight", sheet.insight))
    return prepared


def _manoeuvre(sheet: "Character", manoeuvre: "spells.Manoeuvre") -> Prepared:
    prepared = Prepared("perform", "purity", manoeuvre, manoeuvre.level, sheet.purity)
    score: int = sheet.characteristics.model_dump()[manoeuvre.characteristic]
    prepared.mods = (("Purity", sheet.purity), (manoeuvre.characteristic.capitalize(), score))
    prepared.mystic = manoeuvre.mystic
    prepared.resisted = prepared.hostile and manoeuvre.mystic
    return prepared


def _gift(sheet: "Character", gift: "spells.Gift") -> Prepared:
    prepared = Prepared("unleash", sheet.nature, gift, sheet.might, sheet.might // MIGHT_A_LEVEL)
    penetration = sheet.might if gift.penetration is None else gift.penetration
    prepared.mods = (("penetration", penetration),)
    prepared.cost = gift.cost
    return prepared


class Defence:
    """A supernatural defence: a column of the table of powers."""

    def __init__(self, power: str, mods: Mods, rolled: bool, adds_form: bool = False) -> None:
        self.power = power
        self.mods = mods
        self.rolled = rolled
        self.adds_form = adds_form


def defences_of(sheet: "Character") -> list[Defence]:
    """One for each power that it has. A printed `resistance` takes the place of the formula."""
    parma = 5 * sheet.abilities.get("parma-magica", 0)
    mind = ("Psychic Defense", sheet.abilities.get("psychic-defense", 0))
    might = sheet.might if sheet.nature != "arcane" or sheet.might > parma else 0
    formulas = (
        Defence("arcane", (("Parma Magica x5", parma),), True, adds_form=True),
        Defence("divine", (_score(sheet, "faith", 5),), True),
        Defence("true-faith", (("True Faith x10", 10 * sheet.true_faith),), False),
        Defence("psionics", (mind, ("Insight", sheet.insight)) if sheet.insight else (), True),
        Defence("purity", (("Purity", sheet.purity),), True),
        Defence(sheet.nature, (("Might", might),), False),
    )
    found = {defence.power: defence for defence in formulas if total(defence.mods)}
    for power, amount in sheet.resistance.items():
        found[power] = Defence(power, (("resistance", amount),), power == "purity")
    return list(found.values())
