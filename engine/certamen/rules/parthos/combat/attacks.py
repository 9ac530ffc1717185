"""Moving, and attacking with weapons. The source has no rules for either, so these are ours."""

from typing import Final

from certamen.core.events import Action, Mods
from certamen.core.fight import total
from certamen.mechanics.effects import blows
from certamen.mechanics.space.circumstances import Scale
from certamen.mechanics.space.gaits import ADVANCES, RUNS
from certamen.mechanics.space.movement import advance, aim_point
from certamen.mechanics.space.screening import met_by
from certamen.rules.common.movement import flee
from certamen.rules.parthos.combat import body
from certamen.rules.parthos.combatant import Fighter, ParthosFight
from certamen.rules.parthos.dice import check, damage_roll
from certamen.rules.parthos.events import Struck
from certamen.rules.parthos.laws import REACH
from certamen.rules.parthos.sheet.profile import FISTS, Arm

_HELD: Final[Mods] = (("target held", 30),)
_PRONE: Final[Mods] = (("target prone", 20),)
_MOUNTED: Final[Mods] = (("mounted", 10),)
_HAMPERED: Final[Mods] = (("entangled", -15), ("grappled", -20))
"""To its own attacks. Those on it gain as much."""
_PLACE: Final = Scale(cover=(-10, -20, -30, -40), concealment=(-5, -10, -20, -30), higher=10)


def pace(me: Fighter) -> float:
    return float(max(0, me.profile.pace + total(me.modifiers("pace"))))


def stride(fight: ParthosFight, me: Fighter) -> float:
    """A rider goes at the pace of the mount."""
    riding = me.condition("mounted") if me.conditions else None
    return pace(fight.world.named.get(riding.by, me) if riding else me)


def _gait(fight: ParthosFight, me: Fighter) -> float:
    """A run; or for one who must first get up, a walk."""
    if not me.has("prone"):
        return 2 * stride(fight, me)
    fight.shed(me, "prone", "ends on standing")
    return stride(fight, me)


def is_engaged(fight: ParthosFight, me: Fighter) -> bool:
    foe = fight.space.nearest_foe(me)
    return foe is not None and fight.space.reaches(me, foe, REACH)


def run(fight: ParthosFight, me: Fighter, action: Action) -> None:
    x, y = aim_point(fight, me, action)
    advance(fight, me, x, y, _gait(fight, me), REACH if action.at else 0.0, RUNS, action.at)


def run_away(fight: ParthosFight, me: Fighter, action: Action) -> None:
    flee(fight, me, _gait(fight, me), REACH)


def chance_to_hit(me: Fighter, target: Fighter) -> Mods:
    chance = me.profile.attack
    if me.conditions:
        chance += me.modifiers("attack") + tuple([mod for mod in _HAMPERED if me.has(mod[0])])
        chance += _MOUNTED if me.has("mounted") and not target.has("mounted") else ()
    if target.held and target.is_helpless():
        return chance + _HELD
    if target.profile.defense:
        chance += target.profile.defense
    if target.conditions:
        chance += tuple([(name, -amount) for name, amount in target.modifiers("defense")])
        chance += _PRONE if target.has("prone") else ()
        chance += tuple([(f"target {state}", -n) for state, n in _HAMPERED if target.has(state)])
    return chance


def protection(me: Fighter, arm: Arm) -> Mods:
    if not me.conditions and not me.profile.wards:
        return me.profile.armour
    worn = () if me.has("unarmoured") else me.profile.armour
    return worn + me.modifiers("armour") + body.warded(me, arm.kind)


def is_unarmed(me: Fighter) -> bool:
    return len(me.conditions) > 0 and (me.has("disarmed") or me.has("weaponless"))


def arm_of(me: Fighter, action: Action) -> Arm:
    if is_unarmed(me):
        return FISTS
    if action.what:
        return me.profile.arms[action.what]
    return (me.profile.melee if action.do == "attack" else me.profile.missiles)[0]


def reach_of(me: Fighter, action: Action) -> float:
    return arm_of(me, action).range or REACH


def _recovers(fight: ParthosFight, me: Fighter) -> bool:
    """Getting up, or picking a weapon up, takes the place of an attack."""
    for state, why in (("prone", "ends on standing"), ("disarmed", "ends on picking it up")):
        if me.has(state):
            fight.shed(me, state, why)
            return True
    return False


def attack(fight: ParthosFight, me: Fighter, action: Action) -> None:
    """Close and strike, or shoot. The nearest foe stands in for one who is down or charmed."""
    if me.conditions and _recovers(fight, me):
        return
    arm = arm_of(me, action)
    wanted = fight.world.named[action.at]
    target = wanted if wanted.active and wanted.side != me.side else fight.space.nearest_foe(me)
    if target is None:
        return
    reach = arm.range or REACH
    if not fight.space.reaches(me, target, reach):
        target = target if arm.range else met_by(fight, me, target)
        advance(fight, me, target.x, target.y, stride(fight, me), reach, ADVANCES, target.name)
        if not (me.active and fight.space.reaches(me, target, reach)):
            return
    strike(fight, me, target, arm)


def extra_blow(fight: ParthosFight, me: Fighter, target: Fighter) -> None:
    strike(fight, me, target, FISTS if is_unarmed(me) else me.profile.melee[0])


def strike(fight: ParthosFight, me: Fighter, target: Fighter, arm: Arm) -> None:
    if not fight.hooked or blows.aimed(fight, me, target, arm.name, arm.range > 0):
        _roll_to_hit(fight, me, target, arm)
    fight.blow = None


def _roll_to_hit(fight: ParthosFight, me: Fighter, target: Fighter, arm: Arm) -> None:
    chance = chance_to_hit(me, target)
    if fight.space.field is not None:
        chance += _PLACE.attack(fight, me, target)
    hit = check(fight, me, "attack", chance, "weapons.attack")
    fight.emit(Struck(me.name, target.name, arm.name, chance, hit))
    if hit:
        if fight.hooked:
            blows.lands(fight)
        damage = damage_roll(fight, me, arm.damage, "weapons.damage") + me.modifiers("damage")
        body.wound(fight, target, me, arm.name, "weapons.damage", damage, protection(target, arm))
        if fight.hooked:
            blows.landed(fight)
