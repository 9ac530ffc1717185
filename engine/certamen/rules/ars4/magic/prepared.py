"""Each spell, prayer, miracle, power, manoeuvre and gift that a combatant has, with its totals."""

from typing import TYPE_CHECKING, Final

from certamen.core.events import Mods
from certamen.core.fight import total
from certamen.core.notation import Dice, parse_dice
from certamen.rules.ars4.laws import Laws
from certamen.rules.ars4.magic.table_of_powers import aura_modifier

if TYPE_CHECKING:
    from certamen.rules.ars4.sheet import spells as magic
    from certamen.rules.ars4.sheet.character import Character

FAR: Final = 1e12
TOUCH: Final = 2.5
_EYE: Final = 10.0
_MIGHT_A_LEVEL: Final = 5
_DISCOUNTS: Final = {"pace": 10, "resistance": 10, "initiative": 3, "cover": 3}


class Dose:
    """An amount of harm, healing or fatigue."""

    def __init__(self, what: str, dice: Dice, effect: "magic.ScaledEffect") -> None:
        self.what = what
        self.dice = dice
        self.base = dice.mean()
        self.per_power = effect.per_power
        self.kind = effect.kind or "magic"
        self.soaked = effect.soaked

    def mean(self, power: int) -> float:
        return self.base + int(self.per_power * power)


class Feat:
    """`source` is its row in the table of powers, and `power` its user's caster level."""

    def __init__(
        self, verb: str, source: str, entry: "magic.Magic", level: int, power: int
    ) -> None:
        self.verb = verb
        self.source = source
        self.entry = entry
        self.name = entry.name
        self.level = level
        self.power = power
        self.mods: Mods = ()
        """What its roll adds to the die."""
        self.bonus = 0
        """The sum of `mods`."""
        self.halved = False
        self.fatigue = 0
        self.cost = 0
        self.penetration: Mods = ()
        self.aim: Mods = ()
        self.form = ""
        self.spontaneous = False
        self.verbal = False
        self.somatic = False
        self.material = ""
        self.keeps_material = False
        self.resisted = True

        self.range = entry.range
        self.radius = entry.radius
        self.ray = entry.target == "ray"
        self.sustained = entry.duration == "concentration"
        effects = entry.effects
        self.doses = [
            Dose(what, parse_dice(amount), effect)
            for effect in effects
            for what, amount in (
                ("harm", effect.harm),
                ("heal", effect.heal),
                ("tire", effect.tire),
            )
            if amount is not None
        ]
        self.shift = sum([sum(e.modify.values()) + sum(e.ward.values()) for e in effects])
        """The net bonus that it lays on its target."""
        self.edge = sum([_edge(effect) for effect in effects])
        """As much of that as is likely to count in a fight."""
        self.binds = any(effect.bind or effect.inflict == "routed" for effect in effects)
        self.inflicts = [effect.inflict for effect in effects if effect.inflict]
        self.summons = sum([effect.count for effect in effects if effect.summon])
        self.dispels = any(effect.dispel for effect in effects)
        self.moves = any(effect.move for effect in effects)
        lasts = any(e.modify or e.ward or e.bind or e.inflict for e in effects)
        self.imposes = lasts or self.summons > 0 or self.dispels or self.moves
        """Whether it does anything besides its doses."""
        hurts = any(d.what == "harm" or (d.what == "tire" and d.base >= 0) for d in self.doses)
        meddles = len(self.inflicts) > 0 or self.moves
        hinders = self.binds or self.shift < 0 or (meddles and self.shift == 0)
        personal = self.range == "self" and not self.radius
        self.hostile = entry.affects != "allies" and (hurts or (hinders and not personal))
        self.affects = entry.affects or ("all" if self.hostile or self.dispels else "allies")
        self.scales = entry.rounds_per_power > 0 or any(dose.per_power > 0 for dose in self.doses)
        self.distance = {"self": 0.0, "touch": TOUCH, "eye": _EYE, "distance": entry.distance}.get(
            self.range, FAR
        )
        self.distance_per_power = entry.distance_per_power

    def reach(self, power: int) -> float:
        return self.distance + self.distance_per_power * power


def _edge(effect: "magic.ScaledEffect") -> int:
    wards = [amount for kind, amount in effect.ward.items() if kind in ("weapon", "all")]
    return sum(wards) + sum([n // _DISCOUNTS.get(stat, 1) for stat, n in effect.modify.items()])


def feats_of(sheet: "Character", laws: Laws) -> list[Feat]:
    feats = [_spell(sheet, spell, False) for spell in sheet.spells]
    known = {spell.name for spell in sheet.spells}
    feats += [_spell(sheet, spell, True) for spell in sheet.spontaneous if spell.name not in known]
    feats += [_prayer(sheet, prayer) for prayer in sheet.prayers]
    feats += [_miracle(sheet, miracle) for miracle in sheet.miracles]
    feats += [_power(sheet, power) for power in sheet.powers]
    feats += [_manoeuvre(sheet, manoeuvre) for manoeuvre in sheet.manoeuvres]
    feats += [_gift(sheet, gift) for gift in sheet.gifts]
    for feat in feats:
        if aura := aura_modifier(laws.setting.aura, laws.setting.aura_strength, feat.source):
            feat.mods += (("aura", aura),)
        feat.bonus = total(feat.mods)
    return feats


def _score(sheet: "Character", ability: str, times: int = 1) -> Mods:
    label = ability.capitalize() if times == 1 else f"{ability.capitalize()} x{times}"
    return ((label, times * sheet.abilities.get(ability, 0)),)


def _spell(sheet: "Character", spell: "magic.Spell", spontaneous: bool) -> Feat:
    feat = Feat("cast", "arcane", spell, spell.level, sheet.abilities.get("power", 0))
    traits = sheet.characteristics
    technique = sheet.arts.get(spell.technique, 0)
    form = sheet.arts.get(spell.form, 0)
    feat.mods = (
        (spell.technique.capitalize(), technique),
        (spell.form.capitalize(), form),
        ("Intelligence", traits.intelligence),
    )
    feat.spontaneous = feat.halved = spontaneous
    feat.fatigue = int(spontaneous or spell.level > 2 * (technique + form + traits.stamina))
    feat.penetration = _score(sheet, "penetration")
    feat.aim = (("Perception", traits.perception), *_score(sheet, "finesse"))
    feat.form = spell.form
    feat.verbal = "verbal" in spell.components and "silent-magic" not in sheet.virtues
    feat.somatic = "somatic" in spell.components and "subtle-magic" not in sheet.virtues
    feat.material = spell.material
    feat.keeps_material = spell.keeps_material
    return feat


def _prayer(sheet: "Character", prayer: "magic.Prayer") -> Feat:
    if prayer.sphere not in sheet.spheres:
        raise ValueError(f"{prayer.name} needs a score in {prayer.sphere} under `spheres`")
    feat = Feat("pray", "divine", prayer, prayer.level, sheet.abilities.get("understanding", 0))
    feat.mods = (
        (prayer.sphere.capitalize(), sheet.spheres[prayer.sphere]),
        *_score(sheet, "faith"),
    )
    feat.halved = prayer.sphere in sheet.lesser_spheres
    feat.penetration = _score(sheet, "faith", 5)
    feat.aim = (("Perception", sheet.characteristics.perception), *_score(sheet, "understanding"))
    return feat


def _miracle(sheet: "Character", miracle: "magic.Miracle") -> Feat:
    if not sheet.true_faith:
        raise ValueError(f"{miracle.name} needs a `true_faith` score")
    feat = Feat("miracle", "true-faith", miracle, 10 * sheet.true_faith, sheet.true_faith)
    feat.penetration = (("True Faith x10", 10 * sheet.true_faith),)
    return feat


def _power(sheet: "Character", power: "magic.Power") -> Feat:
    if not sheet.insight:
        raise ValueError(f"{power.name} needs an `insight` score")
    if power.score and power.discipline not in sheet.disciplines:
        raise ValueError(f"{power.name} needs {power.discipline} under `disciplines`")
    feat = Feat("use", "psionics", power, power.difficulty, power.score)
    feat.penetration = _score(sheet, "focus")
    feat.mods = (*feat.penetration, (power.name, power.score), ("Insight", sheet.insight))
    return feat


def _manoeuvre(sheet: "Character", manoeuvre: "magic.Manoeuvre") -> Feat:
    feat = Feat("perform", "purity", manoeuvre, manoeuvre.level, sheet.purity)
    score: int = sheet.characteristics.model_dump()[manoeuvre.characteristic]
    feat.mods = (("Purity", sheet.purity), (manoeuvre.characteristic.capitalize(), score))
    feat.resisted = manoeuvre.mystic
    return feat


def _gift(sheet: "Character", gift: "magic.Gift") -> Feat:
    feat = Feat("unleash", sheet.nature, gift, sheet.might, sheet.might // _MIGHT_A_LEVEL)
    feat.mods = (("penetration", sheet.might if gift.penetration is None else gift.penetration),)
    feat.cost = gift.cost
    return feat


class Defence:
    """A supernatural defence: a column of the table of powers."""

    def __init__(self, power: str, mods: Mods, rolled: bool) -> None:
        self.power = power
        self.mods = mods
        self.rolled = rolled
        self.adds_form = False


def defences_of(sheet: "Character") -> list[Defence]:
    """One for each power that it has. A printed `resistance` takes the place of the formula."""
    abilities = sheet.abilities
    found: dict[str, Defence] = {}
    if parma := abilities.get("parma-magica", 0):
        found["arcane"] = Defence("arcane", (("Parma Magica x5", 5 * parma),), True)
        found["arcane"].adds_form = True
    if abilities.get("faith", 0):
        found["divine"] = Defence("divine", _score(sheet, "faith", 5), True)
    if sheet.true_faith:
        found["true-faith"] = Defence(
            "true-faith", (("True Faith x10", 10 * sheet.true_faith),), False
        )
    if sheet.insight:
        guard = (
            ("Psychic Defense", abilities.get("psychic-defense", 0)),
            ("Insight", sheet.insight),
        )
        found["psionics"] = Defence("psionics", guard, True)
    if sheet.purity:
        found["purity"] = Defence("purity", (("Purity", sheet.purity),), True)
    if sheet.might and (sheet.nature != "arcane" or sheet.might > 5 * parma):
        found[sheet.nature] = Defence(sheet.nature, (("Might", sheet.might),), False)
    for power, amount in sheet.resistance.items():
        found[power] = Defence(power, (("resistance", amount),), power == "purity")
    return list(found.values())
