"""The totals that follow from a sheet, derived once a scenario."""

from typing import Final

from certamen.core.events import Mods
from certamen.core.fight import total
from certamen.core.names import pick, slug
from certamen.rules.d20.combat.arms import Arm
from certamen.rules.d20.laws import Laws
from certamen.rules.d20.magic.prepared import Prepared
from certamen.rules.d20.sheet.character import Character
from certamen.rules.d20.sheet.gear import Shield, Weapon
from certamen.rules.d20.sheet.terms import FISTS, LOADS, SIZES, bulk, modifier, named

_FISTS: Final = {"name": "fists", "subdual": True, "form": "corpus"}


class Profile:
    def __init__(self, sheet: Character, laws: Laws) -> None:
        self.sheet = sheet
        self.max_hp = sheet.max_hp or max(1, sheet.hp)
        if sheet.hp > self.max_hp:
            raise ValueError(f"hp {sheet.hp} is more than max_hp {self.max_hp}")
        scores = sheet.abilities
        self.dex = modifier(scores.dexterity)
        self.con = modifier(scores.constitution)
        self.intelligence = modifier(scores.intelligence)
        self.wis = modifier(scores.wisdom)
        self.initiative = named(("Dex", self.dex), ("bonus", sheet.initiative))
        self.saves = {
            "fortitude": named(("base save", sheet.saves.fortitude), ("Con", self.con)),
            "reflex": named(("base save", sheet.saves.reflex), ("Dex", self.dex)),
            "will": named(("base save", sheet.saves.will), ("Wis", self.wis)),
        }
        self.wards = sheet.wards

        heavy_armour = sheet.armour is not None and sheet.armour.heavy
        slows = sheet.armour is not None and sheet.armour.slows
        self.burdened = heavy_armour or slows or sheet.load != "light"
        self.speed = self.slowed(sheet.speed)
        self.run = 3 if heavy_armour or sheet.load == "heavy" else 4
        """So many times its speed."""
        self.bulk = bulk(sheet.size)
        strength = modifier(scores.strength)
        size = ("size", 4 * self.bulk)
        better = ("Str", strength) if strength >= self.dex else ("Dex", self.dex)
        self.tripping = named(("Str", strength), size)
        self.balance = named(better, size, ("legs", 4 * (sheet.legs > 2)))
        self.check_penalty = _check_penalty(sheet)
        self.nimble = _dex_to_ac(sheet)
        self.touch_ac = named(("base", 10), ("Dex", self.nimble), ("size", SIZES[sheet.size]))
        self.ac = self.touch_ac + _protection(sheet, total(self.touch_ac))
        self.usual_ac = total(self.ac)

        arms = [Arm(weapon, sheet) for weapon in sheet.weapons]
        self.armed = any(not arm.increment for arm in arms)
        """It has a weapon for melee."""
        self.fists = Arm(
            Weapon.model_validate(_FISTS | {"damage": FISTS.get(sheet.size, "1")}), sheet
        )
        arms.append(self.fists)
        self.favourite = arms[0]
        self.natural = [arm for arm in arms if arm.natural and not arm.increment]
        self.arms = {arm.name: arm for arm in reversed(arms)}
        self.melee = [arm for arm in arms if not arm.increment]
        self.longest_reach: float = max([arm.reach for arm in self.melee])
        self.missiles = [arm for arm in arms if arm.increment]

        self.arts = sheet.arts
        self.skills = sheet.skills
        self.feats = sheet.feats
        self.parma = sheet.skills.parma_magica
        self.might = sheet.might
        self.resists = self.parma > 0 or self.might > 0
        self.spells = {slug(spell.name): Prepared(spell) for spell in sheet.spells}
        self.texts = {slug(spell.name): Prepared(spell) for spell in sheet.texts}
        self.ideas = {slug(spell.name): Prepared(spell) for spell in sheet.spontaneous}
        powers = [Prepared(power, sheet.might) for power in sheet.powers]
        self.powers = {power.name: power for power in powers}
        self.castable = self.texts | self.spells
        self.improvisable = self.castable | self.ideas
        self.mastered = [pick("spell to have mastered", n, self.spells) for n in sheet.mastered]
        self.foci = {
            pick("spell to have a focus for", name, self.improvisable): 2 * bonus
            for name, bonus in sheet.foci.items()
        }
        self.magus = bool(self.improvisable or self.arts)
        self.casting_mods = named(
            ("BCB", sheet.base_casting),
            ("check penalty", self.check_penalty),
            ("Cyclic Magic", _when(sheet.feats.cyclic_magic, laws)),
            ("Special Circumstances", _when(sheet.feats.special_circumstances, laws)),
        )
        """What every kind of casting adds."""

        # Each of these is filled in as it is first needed, and follows from the sheet alone.
        self.totals: dict[object, Mods] = {}
        self.resistances: dict[str, Mods] = {}

    def slowed(self, feet: int) -> int:
        """A burden takes off a third, in whole steps of 5 feet."""
        return feet - feet // 15 * 5 if self.burdened else feet


def starting_tracks(profile: Profile) -> Mods:
    sheet = profile.sheet
    others = named(("subdual", sheet.subdual), ("vis", sheet.vis), ("xp", sheet.xp))
    return (("hp", sheet.hp), ("max_hp", profile.max_hp), *others)


def _when(bonuses: dict[str, int], laws: Laws) -> int:
    return sum([bonuses.get(word, 0) for word in dict.fromkeys(laws.circumstances)])


def _shield(sheet: Character) -> Shield | None:
    return sheet.shield if sheet.has_shield_hand() else None


def _check_penalty(sheet: Character) -> int:
    """That of armour and shield together, or of the load if it is worse."""
    worn = sum([piece.check_penalty for piece in (sheet.armour, _shield(sheet)) if piece])
    return min(worn, LOADS[sheet.load][0])


def _dex_to_ac(sheet: Character) -> int:
    dex = min(modifier(sheet.abilities.dexterity), LOADS[sheet.load][1])
    most = sheet.armour.max_dex if sheet.armour else None
    return dex if most is None else min(dex, most)


def natural_ac(sheet: Character) -> int:
    return 10 + _dex_to_ac(sheet) + SIZES[sheet.size] + total(_worn(sheet))


def _protection(sheet: Character, touch_ac: int) -> Mods:
    return _worn(sheet) if sheet.ac is None else named(("armour", sheet.ac - touch_ac))


def _worn(sheet: Character) -> Mods:
    shield = _shield(sheet)
    return named(
        ("armour", sheet.armour.bonus if sheet.armour else 0),
        ("shield", shield.bonus if shield else 0),
        ("natural armour", sheet.natural_armour),
    )
