"""Moving, and attacking with weapons. The source has no rules for either, so these are ours."""

from typing import Final

from certamen.core.events import Action, Mods
from certamen.core.fight import total
from certamen.mechanics.space.circumstances import Scale
from certamen.mechanics.space.gaits import ADVANCES, RUNS
from certamen.mechanics.space.movement import advance, aim_point
from certamen.rules.common.movement import flee
from certamen.rules.parthos.combat import body
from certamen.rules.parthos.combatant import Fighter, ParthosFight
from certamen.rules.parthos.dice import check, damage_roll
from certamen.rules.parthos.events import Struck
from certamen.rules.parthos.laws import REACH
from certamen.rules.parthos.sheet.profile import Arm

_HELD: Final[Mods] = (("target held", 30),)
_PLACE: Final = Scale(cover=(-10, -20, -30, -40), concealment=(-5, -10, -20, -30), higher=10)


def pace(me: Fighter) -> float:
    return float(max(0, me.profile.pace + total(me.modifiers("pace"))))


def is_engaged(fight: ParthosFight, me: Fighter) -> bool:
    foe = fight.space.nearest_foe(me)
    return foe is not None and fight.space.reaches(me, foe, REACH)


def run(fight: ParthosFight, me: Fighter, action: Action) -> None:
    x, y = aim_point(fight, me, action)
    advance(fight, me, x, y, 2 * pace(me), REACH if action.at else 0.0, RUNS, action.at)


def run_away(fight: ParthosFight, me: Fighter, action: Action) -> None:
    flee(fight, me, 2 * pace(me), REACH)


def chance_to_hit(me: Fighter, target: Fighter) -> Mods:
    chance = me.profile.attack
    if me.conditions:
        chance += me.modifiers("attack")
    if target.held and target.is_helpless():
        return chance + _HELD
    if target.profile.defense:
        chance += target.profile.defense
    if target.conditions:
        chance += tuple([(name, -amount) for name, amount in target.modifiers("defense")])
    return chance


def protection(me: Fighter, arm: Arm) -> Mods:
    if not me.conditions and not me.profile.wards:
        return me.profile.armour
    return me.profile.armour + me.modifiers("armour") + body.warded(me, arm.kind)


def arm_of(me: Fighter, action: Action) -> Arm:
    if action.what:
        return me.profile.arms[action.what]
    return (me.profile.melee if action.do == "attack" else me.profile.missiles)[0]


def reach_of(me: Fighter, action: Action) -> float:
    return arm_of(me, action).range or REACH


def attack(fight: ParthosFight, me: Fighter, action: Action) -> None:
    """Close and strike, or shoot. If the target has fallen, the nearest foe takes its place."""
    arm = arm_of(me, action)
    wanted = fight.world.named[action.at]
    target = wanted if wanted.active else fight.space.nearest_foe(me)
    if target is None:
        return
    reach = arm.range or REACH
    if not fight.space.reaches(me, target, reach):
        advance(fight, me, target.x, target.y, pace(me), reach, ADVANCES, target.name)
        if not (me.active and fight.space.reaches(me, target, reach)):
            return
    chance = chance_to_hit(me, target)
    if fight.space.field is not None:
        chance += _PLACE.attack(fight, me, target)
    hit = check(fight, me, "attack", chance, "weapons.attack")
    fight.emit(Struck(me.name, target.name, arm.name, chance, hit))
    if hit:
        damage = damage_roll(fight, me, arm.damage, "weapons.damage") + me.modifiers("damage")
        body.wound(fight, target, me, arm.name, "weapons.damage", damage, protection(target, arm))
