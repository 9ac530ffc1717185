"""What the rules need of a sheet, worked out once for a scenario."""

from typing import Final

from certamen.core.combatant import DARKVISION, TRUE_SIGHT
from certamen.core.events import Mods
from certamen.core.fight import nonzero
from certamen.rules.ars4.combat.arms import Arm, printed, wielded
from certamen.rules.ars4.combat.styles import hindrance, schools_of
from certamen.rules.ars4.laws import Laws
from certamen.rules.ars4.magic.prepared import (
    MIGHT_A_LEVEL,
    Prepared,
    defences_of,
    improvise,
    prepare,
)
from certamen.rules.ars4.sheet.character import Character
from certamen.rules.ars4.sheet.gear import Weapon
from certamen.rules.ars4.sheet.terms import COMBAT_SKILLS

_LEVELS: Final[dict[int, tuple[int, ...]]] = {
    -3: (-5,),
    -2: (-3, -5),
    -1: (-1, -3, -5),
    0: (0, -1, -3, -5),
    1: (0, 0, -1, -3, -5),
    2: (0, 0, -1, -1, -3, -5),
    3: (0, 0, -1, -1, -3, -3, -5),
    4: (0, 0, -1, -1, -3, -3, -5, -5),
    5: (0, 0, 0, -1, -1, -3, -3, -5, -5),
    6: (0, 0, 0, 0, -1, -1, -1, -3, -3, -5),
}
_HORSE_PACE: Final = 20


def levels_by_size(size: int) -> tuple[int, ...]:
    """The penalties of the 4 + Size levels between OK and out."""
    if size in _LEVELS:
        return _LEVELS[size]
    count = max(0, 4 + size)
    return tuple([_LEVELS[0][4 * level // count] for level in range(count)])


def levels_of(sheet: Character) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """The penalties of its Body levels, and of its Fatigue levels."""
    body = levels_by_size(sheet.size) if sheet.body_levels is None else sheet.body_levels
    return body, body if sheet.fatigue_levels is None else sheet.fatigue_levels


def hit_dice(sheet: Character) -> int:
    """What stands for them, for the spells that spare the mighty."""
    scores = [sheet.abilities.get(name, 0) for name in (*COMBAT_SKILLS, "power", "understanding")]
    scores += [line.attack // 2 for line in sheet.attacks]
    return max([1, sheet.might // MIGHT_A_LEVEL, 2 * sheet.size + 1, *scores])


class Profile:
    def __init__(self, sheet: Character, laws: Laws) -> None:
        self.sheet = sheet
        self.styles = sheet.styles
        self.laws = laws
        self.mounted = sheet.mounted
        self.afoot: Profile | None = None
        """That of a rider whose mount can be felled under him."""
        if sheet.mounted and sheet.has_a_mount():
            self.afoot = Profile(sheet.model_copy(update={"mounted": False}), laws)
        self.hit_dice = hit_dice(sheet)
        self.protection = sheet.armour.protection if sheet.armour else 0
        self.shielded = sheet.shield is not None
        schooled = sheet.styles.get("particular-weapons", 0) > 0
        self.studied = frozenset(sheet.studied_weapons if schooled else ())

        body, fatigue = levels_of(sheet)
        # Indexed by levels lost.
        self.wound_penalties: list[int] = [0, *body]
        self.fatigue_penalties: list[int] = [0, *fatigue]
        self.soak = natural_soak(sheet) if sheet.soak is None else sheet.soak
        self.soak_mods: Mods = (("Soak", self.soak),)

        arms = [printed(sheet, line) for line in sheet.attacks]
        lines = {arm.key for arm in arms}
        spared = laws.options.encumbrance == "spares-attack-and-defense"
        carried = [wielded(sheet, weapon, spared) for weapon in sheet.weapons]
        arms += [arm for arm in carried if arm.key not in lines]
        melee = [arm for arm in arms if not arm.range]
        natural = [arm for arm in melee if not arm.held]
        self.bare = natural[0] if natural else wielded(sheet, _fist(), spared)
        """What it fights with when disarmed."""
        self.best = max(melee, key=_worth) if melee else self.bare
        self.keener = [arm for arm in melee if _bite(arm) > _bite(self.best)]
        """Those that do more harm than the best, though they guard less well."""
        self.missiles = sorted([arm for arm in arms if arm.range], key=_worth, reverse=True)
        self.arms = {arm.name: arm for arm in (self.bare, *arms)}
        self.melee_names = [arm.name for arm in self.arms.values() if not arm.range]
        self.missile_names = [arm.name for arm in self.missiles]
        self.first = self.missiles[0] if arms and arms[0].range else self.best
        """What it has in hand at the start."""

        self.pace = laws.options.base_pace + sheet.characteristics.quickness + self.best.encumbrance
        if sheet.pace is not None or sheet.mounted:
            self.pace = _HORSE_PACE if sheet.pace is None else sheet.pace
        self.room = max(1, laws.options.most_attackers + sheet.size)
        """How many can engage it."""
        keen = DARKVISION in sheet.senses or TRUE_SIGHT in sheet.senses
        self.schools = schools_of(laws.setting, sheet.mounted, keen)
        self.situation: Mods = ()
        for school in self.schools:
            self.situation += hindrance(self.styles, school, laws.situation_penalty)
        fitting = laws.setting.passions
        passions = [p for p, n in sheet.passions.items() if n and (fitting is None or p in fitting)]
        self.passions = sorted(passions, key=lambda passion: -sheet.passions[passion])

        traits = sheet.characteristics
        abilities = sheet.abilities
        self.known = known = prepare(sheet, laws)
        self.spells = [prepared for prepared in known if prepared.power or prepared.verb != "use"]
        """Those that it can attempt: not the powers in which it has no score yet."""
        self.prepared: dict[str, dict[str, Prepared]] = {}
        """By verb, and then by name."""
        for prepared in known:
            self.prepared.setdefault(prepared.verb, {})[prepared.name] = prepared
        self.defences = defences_of(sheet)
        self.arts = sheet.arts
        self.materials = sheet.materials
        self.speaks_spells = any(prepared.verbal for prepared in self.spells)
        self.gestures = frozenset([(p.verb, p.name) for p in self.spells if p.somatic])
        """The verb and name of each spell that needs both arms."""
        self.connections = frozenset(sheet.connections)
        self.stamina = traits.stamina
        self.concentration: Mods = (
            ("Stamina", traits.stamina),
            ("Concentration", abilities.get("concentration", 0)),
        )
        self.casting_speed = traits.quickness + abilities.get("finesse", 0)
        self.true_faith = sheet.true_faith
        self.undead = "undead" in sheet.traits()
        self.insight = sheet.insight
        self.focus = abilities.get("focus", 0)
        self.convergence = abilities.get("convergence", 0) if sheet.insight else 0
        self.psychic_attack = abilities.get("psychic-attack", 0)
        self.psychic_defense = abilities.get("psychic-defense", 0)

    def improvised(self, what: str) -> Prepared:
        return improvise(self.sheet, self.laws, what)


def _fist() -> Weapon:
    return Weapon(name="fist", skill="brawling", init=1, band="touch")


def _worth(arm: Arm) -> float:
    return _bite(arm) + (0 if arm.range else arm.defense) + 4 * arm.fast


def _bite(arm: Arm) -> float:
    """Attack both lands a blow and adds to it, so it counts for more than Damage."""
    return 1.5 * arm.attack + arm.damage


def natural_soak(sheet: Character) -> int:
    protection = sheet.armour.protection if sheet.armour else 0
    return sheet.characteristics.stamina + sheet.size + protection + sheet.toughness


def starting_tracks(profile: Profile) -> Mods:
    """Only those that it has: the rest stay at 0."""
    sheet = profile.sheet
    traits = sheet.characteristics
    reserve = max(0, 5 * sheet.insight + traits.presence + traits.stamina + traits.intelligence)
    reserve = reserve if sheet.insight else 0
    confidence = sheet.confidence if sheet.passions else 0
    tracks = (
        ("wounds", sheet.wounds),
        ("body_levels", len(profile.wound_penalties)),
        ("fatigue", 0 if sheet.tireless else sheet.fatigue),
        ("fatigue_levels", 0 if sheet.tireless else len(profile.fatigue_penalties)),
        ("reserve", reserve if sheet.reserve is None else min(reserve, sheet.reserve)),
        ("full_reserve", reserve),
        ("might_pool", sheet.might if sheet.might_pool is None else sheet.might_pool),
        ("might", sheet.might),
        ("confidence", confidence),
        ("full_confidence", max(confidence, sheet.full_confidence)),
        ("experience", sheet.experience),
    )
    return nonzero(tracks)
