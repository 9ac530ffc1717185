"""The totals of one way of fighting: worked out from gear, or taken as printed."""

import re
from typing import Final

from certamen.core.events import Mods
from certamen.core.fight import nonzero
from certamen.core.names import slug
from certamen.rules.ars5.sheet.gear import Attack, Handling, Weapon
from certamen.rules.ars5.sheet.scores import Scores, gist

_MELEE_ABILITIES: Final = ("brawl", "single-weapon", "great-weapon")
_MISSILE_ABILITIES: Final = ("bows", "thrown-weapon", "crossbow")
_TWO_HANDED: Final = ("great-weapon", "bows", "crossbow")
_MOST_FROM_RIDING: Final = 3
_BODY_FORMS: Final = {"human": "corpus", "animal": "animal", "other": "vim"}

_MOUNTED: Final = re.compile(r"\b(mounted|horseback)\b", re.IGNORECASE)
_SHIELDED: Final = re.compile(r"shield|heater|buckler", re.IGNORECASE)
_SITUATIONAL: Final = re.compile(r"berserk|exert", re.IGNORECASE)
_UNARMED: Final = re.compile(r"\b(fist|punch|kick|grappl|wrestl|dodg|unarmed|brawl)", re.IGNORECASE)
_NATURAL: Final = re.compile(
    r"\b(bite|teeth|fang|claw|talon|beak|horn|antler|hoo[fv]|tusk|tail|sting)", re.IGNORECASE
)


class Arm:
    def __init__(self, name: str, handling: Handling) -> None:
        self.name = name
        self.range = handling.range
        self.shots = -1 if handling.shots is None else handling.shots
        self.reload = handling.reload
        self.form = handling.form or ""
        self.init = 0
        self.attack = 0
        self.defense = 0
        self.damage = 0
        self.evasion = 0
        """Defense against missiles, to which a shield adds but no weapon."""
        self.attacks = True
        self.defends = True
        self.harms = True
        self.skill = 0
        """The Combat Ability behind it."""
        self.held = True
        self.gentle = False
        self.situational = False
        """A line that has exertion or rage counted in, so that it is used only by name."""
        self.barred = ""
        """Why it cannot be used."""
        self.needs_a_horse = False
        self.riding = 0
        """What being mounted adds to its Attack and Defense."""
        self.botch_dice = 0
        """Those added for using it unskilled."""
        self.careless = False
        """Any zero is a botch."""
        self.attack_mods: Mods = ()
        self.defense_mods: Mods = ()
        self.evasion_mods: Mods = ()

    def worth(self) -> float:
        """Attack both lands a blow and adds to it, so it counts for more than Damage."""
        return 1.5 * self.attack + self.damage + (0 if self.range else self.defense)


def wielded(scores: Scores, weapon: Weapon, shielded: bool, mounted: bool) -> Arm:
    """By the formulas. A shield goes with a Single Weapon only."""
    sheet = scores.sheet
    trait = scores.trait
    shield = sheet.shield if shielded and weapon.ability == "single-weapon" else None
    one_handed = scores.virtues.has("missing-hand")
    if shield is not None and (one_handed or not _can_lift(scores, shield.strength)):
        shield = None
    arm = Arm(weapon.name, weapon)
    arm.skill = scores.ability(weapon.ability, (weapon.name, shield.name if shield else ""))
    arm.riding = riding = riding_bonus(scores) if mounted else 0
    arm.needs_a_horse = weapon.mounted
    arm.init = trait["qik"] + weapon.init - scores.encumbrance
    arm.attack = trait["dex"] + arm.skill + (weapon.attack or 0) + riding
    arm.evasion = trait["qik"] + arm.skill + riding
    arm.damage = weapon.damage + (0 if weapon.ability == "crossbow" else trait["str"])
    if shield is not None:
        arm.init += shield.init
        arm.attack += shield.attack
        arm.evasion += shield.defense
        arm.damage += shield.damage
    arm.defense = arm.evasion + weapon.defense
    arm.attacks = arm.harms = weapon.attack is not None
    arm.held = not weapon.natural
    arm.gentle = weapon.gentle
    if not _can_lift(scores, weapon.strength):
        arm.barred = f"the {weapon.name} needs a Strength of {weapon.strength}"
    elif weapon.mounted and not mounted:
        arm.barred = f"the {weapon.name} is used from horseback"
    arm.botch_dice = scores.unskilled_dice(weapon.ability)
    arm.careless = scores.is_so_with("careless", weapon.ability)
    virtues = scores.virtues
    laden = nonzero((("Encumbrance", -scores.encumbrance if scores.is_laden else 0),))
    if weapon.ability in _TWO_HANDED and virtues.has("missing-hand"):
        laden += (("Missing Hand", -3),)
    attack = virtues.mods("missile" if arm.range else "melee")
    defense = virtues.mods("defense" if arm.attacks else "dodge")
    return _finished(scores, arm, attack + laden, defense + laden)


def printed(scores: Scores, line: Attack) -> Arm:
    """As printed. What the line leaves unsaid is taken from the weapon that it names."""
    sheet = scores.sheet
    weapon = weapon_named(scores, line)
    arm = Arm(line.name, line)
    arm.init = line.init
    arm.attack = line.attack or 0
    arm.defense = arm.evasion = line.defense or 0
    arm.damage = line.damage or 0
    arm.attacks = line.attack is not None
    arm.defends = line.defense is not None
    arm.harms = arm.attacks and line.damage is not None
    arm.gentle = _UNARMED.search(line.name) is not None
    arm.held = not (arm.gentle or _NATURAL.search(line.name) or sheet.body == "animal")
    arm.situational = _SITUATIONAL.search(line.name) is not None
    if weapon is not None:
        arm.skill = as_computed(scores, line, weapon).skill
        arm.botch_dice = scores.unskilled_dice(weapon.ability)
        arm.careless = scores.is_so_with("careless", weapon.ability)
        arm.evasion -= weapon.defense
        arm.held = not weapon.natural
        arm.range = line.range or weapon.range
        arm.form = line.form or weapon.form or ""
        if line.shots is None and weapon.shots is not None:
            arm.shots = weapon.shots
    if weapon is None or line.ability:
        likely = _MISSILE_ABILITIES if arm.range else _MELEE_ABILITIES if arm.held else ("brawl",)
        abilities = (line.ability,) if line.ability else likely
        arm.skill = max([scores.ability(name, (line.name,)) for name in abilities])
        # A sheet of little but printed totals says nothing of the skill behind them.
        whole = bool(sheet.abilities) and any(sheet.characteristics.model_dump().values())
        dice = scores.unskilled_dice(*abilities)
        arm.botch_dice = dice if whole or line.ability else min(0, dice)
        arm.careless = scores.is_so_with("careless", *abilities)
    arm.needs_a_horse = _MOUNTED.search(line.name) is not None
    if arm.needs_a_horse and not sheet.rides():
        arm.barred = f"{line.name} is used from horseback"
    afoot = not any(_MOUNTED.search(other.name) for other in sheet.attacks)
    arm.riding = riding_bonus(scores) if sheet.rides() and afoot else 0
    riding = nonzero((("mounted", arm.riding),))
    return _finished(scores, arm, riding, riding)


def weapon_named(scores: Scores, line: Attack) -> Weapon | None:
    """The sheet's weapon that a printed line is for: of several, the one with the longest name."""
    words = re.findall(r"\w+", slug(line.name))
    phrases = [
        gist("-".join(words[start : start + length]))
        for start in range(len(words))
        for length in (1, 2, 3)
    ]
    named = [weapon for weapon in scores.sheet.weapons if gist(weapon.name) in phrases]
    alike = [weapon for weapon in named if bool(weapon.range) == bool(line.range)]
    return max(alike or named, key=lambda weapon: len(weapon.name)) if named else None


def as_computed(scores: Scores, line: Attack, weapon: Weapon) -> Arm:
    """What the formulas give for a printed line, with a shield and a horse if it names them."""
    shielded = _SHIELDED.search(line.name) is not None
    return wielded(scores, weapon, shielded, _MOUNTED.search(line.name) is not None)


def is_checkable(scores: Scores, line: Attack) -> bool:
    """Whether the sheet holds all that went into a printed line."""
    shield_unknown = _SHIELDED.search(line.name) and scores.sheet.shield is None
    return not (shield_unknown or _SITUATIONAL.search(line.name))


def unarmed(scores: Scores, name: str, attacks: bool = True) -> Arm:
    """A fist, a grapple or a dodge, which everyone has."""
    coils = 3 if name == "grapple" and scores.virtues.has("constriction") else 0
    attack = coils if attacks else None
    weapon = Weapon(name=name, ability="brawl", attack=attack, natural=True, gentle=True)
    return wielded(scores, weapon, False, scores.sheet.rides())


def evade(scores: Scores, arm: Arm) -> None:
    """Put the optional Evasion in place of what it has against missiles, and blows if better."""
    sheet = scores.sheet
    if not any(sheet.characteristics.model_dump().values()) and not sheet.abilities:
        return  # A sheet of printed totals alone does not say what its Evasion is.
    skill = scores.ability("ride" if sheet.rides() else "brawl", ("dodge",))
    shield = sheet.shield.defense if sheet.shield is not None and arm.held and not arm.range else 0
    arm.evasion = scores.trait["qik"] + skill - scores.size - scores.encumbrance + shield
    arm.evasion_mods = (("Evasion", arm.evasion), *scores.virtues.mods("dodge"))
    if arm.evasion > arm.defense:
        arm.defense, arm.defense_mods = arm.evasion, arm.evasion_mods


def riding_bonus(scores: Scores) -> int:
    return min(_MOST_FROM_RIDING, scores.ability("ride", ("in combat", "in battle", "combat")))


def _can_lift(scores: Scores, strength: int | None) -> bool:
    return strength is None or scores.trait["str"] >= strength


def _finished(scores: Scores, arm: Arm, attack: Mods, defense: Mods) -> Arm:
    if arm.range and scores.virtues.has("blind"):
        arm.barred = f"one who lacks sight cannot use the {arm.name}"
    arm.form = arm.form or ("terram" if arm.held else _BODY_FORMS[scores.sheet.body])
    arm.attack_mods = (("Attack", arm.attack), *attack)
    arm.defense_mods = (("Defense", arm.defense), *defense)
    arm.evasion_mods = (("Defense", arm.evasion), *defense)
    return arm
