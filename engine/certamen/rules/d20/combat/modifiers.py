"""What the circumstances of an attack add to its roll, and to Armour Class."""

from typing import Final

from certamen.core.events import Mods
from certamen.core.space import SLACK
from certamen.mechanics.space.gaits import CHARGES, FLEES, RUNS
from certamen.rules.d20.combat.pace import mount_of
from certamen.rules.d20.combat.reach import is_in_melee
from certamen.rules.d20.combat.surroundings import SQUEEZING, cover, is_squeezing
from certamen.rules.d20.combatant import D20Fight, Fighter
from certamen.rules.d20.sheet.terms import HELPLESS_DEX

FLANKING: Final = (("flanking", 2),)
_DODGE_BONUSES: Final = {"defensive": ("fighting defensively", 2), "total": ("total defence", 4)}


def armour_class(fight: D20Fight, me: Fighter, attacker: Fighter, touch: bool) -> Mods:
    profile = me.profile
    ac = profile.touch_ac if touch else profile.ac
    if me.is_at_mercy():
        ac += (("helpless", HELPLESS_DEX - profile.nimble),)
    elif why := _off_guard(fight, me, attacker):
        if profile.nimble > 0:
            ac += ((why, -profile.nimble),)
    elif me.defence:
        ac += (_DODGE_BONUSES[me.defence],)
    if me.gait == CHARGES:
        ac += (("charging", -2),)
    if fight.space.field is not None:
        ac += cover(fight, attacker, me) + (SQUEEZING if is_squeezing(fight, me) else ())
    return ac + _from_conditions(me, touch) if me.conditions else ac


def _from_conditions(me: Fighter, touch: bool) -> Mods:
    mods = me.modifiers("ac")
    if me.has("entangled") and not me.is_at_mercy():
        mods += (("entangled", -2),)
    armour = me.profile.sheet.armour
    if armour is not None and not touch and me.has("unarmoured"):
        mods += (("ruined armour", -armour.bonus),)
    return mods


def _to_any_attack(me: Fighter) -> Mods:
    mods = me.modifiers("attack")
    if me.defence:
        mods += (("fighting defensively", -4),)
    if me.has("entangled"):
        mods += (("entangled", -2),)
    return mods + (("grappled", -4),) if me.has("grappled") else mods


def _off_guard(fight: D20Fight, me: Fighter, attacker: Fighter) -> str:
    """Why I have no Dex or dodge bonus against this attacker, or ""."""
    if not me.acted_round:
        return "flat-footed"
    if me.held:
        return "held"
    if me.conditions and (hold := me.condition("grappled")) and hold.by != attacker.name:
        return "grappled"
    if me.concentrating() and not me.dodging:
        return "concentrating"
    if me.gait in (RUNS, FLEES):
        return "running"
    return "unaware" if attacker.has("hidden") or not fight.space.sees(me, attacker) else ""


def _from_the_place(fight: D20Fight, me: Fighter, foe: Fighter) -> Mods:
    mods: Mods = SQUEEZING if is_squeezing(fight, me) else ()
    space = fight.space
    return mods + (("unseen", 2),) if space.sees(me, foe) and not space.sees(foe, me) else mods


def in_melee(fight: D20Fight, me: Fighter, foe: Fighter) -> Mods:
    mods = _to_any_attack(me)
    if me.has("prone"):
        mods += (("prone", -4),)
    if foe.has("prone"):
        mods += (("prone target", 4),)
    if foe.is_at_mercy():
        mods += (("helpless target", 4),)
    if fight.space.field is not None:
        mods += _from_the_place(fight, me, foe)
    mount = mount_of(fight, me)
    looks_down = mount is not None and mount.profile.bulk > foe.profile.bulk
    if fight.space.is_above(me, foe) or (looks_down and not foe.has("mounted")):
        mods += (("higher ground", 1),)
    return mods


def at_range(fight: D20Fight, me: Fighter, foe: Fighter, increment: int) -> Mods:
    """A spell has no range `increment`."""
    mods = _to_any_attack(me)
    if increment and (increments := int((fight.space.distance(me, foe) + SLACK) / increment)):
        mods += (("range", -2 * increments),)
    if foe.has("prone"):
        mods += (("prone target", -4),)
    if foe.side != me.side and is_in_melee(fight, me, foe):
        mods += (("into melee", -4),)
    return mods if fight.space.field is None else mods + _from_the_place(fight, me, foe)
