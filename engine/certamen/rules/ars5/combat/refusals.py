"""Why the rules forbid an action other than magic. Each returns "" if they allow it."""

from certamen.core.choices import number, word
from certamen.core.events import Action
from certamen.core.names import slug
from certamen.rules.ars5.combat import body, brawling, groups
from certamen.rules.ars5.combat.arms import Arm
from certamen.rules.ars5.combat.attacks import INCREMENTS, melee_arm, missile_arm
from certamen.rules.ars5.combat.movement import is_crowded_out
from certamen.rules.ars5.combatant import Ars5Fight, Fighter
from certamen.rules.ars5.dice import most_confidence
from certamen.rules.common.refusals import not_a_foe


def exertion(fight: Ars5Fight, me: Fighter, action: Action) -> str:
    if me.has(body.RESERVES_USED) and slug(word(action, "using")) == body.RESERVES:
        return f"{me.name} has no reserves of strength left today"
    for member in me.party() if word(action, "exert") else ():
        if not body.levels_left(member) or member.profile.virtues.has("enfeebled"):
            return f"{member.name} has no Fatigue level to spend"
    return ""


def _pinned(me: Fighter) -> str:
    grappler = me.grappler
    if grappler is not None:
        return f"{me.name} is held by {grappler.name}"
    return f"{me.name} must get up first" if me.has("prone") else ""


def _unusable(me: Fighter, arm: Arm) -> str:
    if arm.needs_a_horse and me.has("unhorsed"):
        return f"{me.name} is unhorsed"
    return f"{me.name} is disarmed" if arm.held and me.is_unarmed() else arm.barred


def _raging(me: Fighter) -> str:
    return f"{me.name} is berserk" if me.has("berserk") else ""


def attack(fight: Ars5Fight, me: Fighter, action: Action) -> str:
    if number(action, "rage") and not me.profile.berserk:
        return f"{me.name} lacks the Berserk Virtue"
    grappler = me.grappler
    escaping = action.do == "attack" and grappler is not None and grappler.name == action.at
    why = not_a_foe(fight, me, action) or ("" if escaping else _pinned(me))
    if not why and is_crowded_out(fight, me, fight.world.named[action.at]):
        return f"there is no room for another to attack {action.at}"
    named = action.what if action.do != "maneuver" else ""
    return why or _unusable(me, melee_arm(me, named)) or exertion(fight, me, action)


def maneuver(fight: Ars5Fight, me: Fighter, action: Action) -> str:
    if action.what in brawling.OPTIONAL_MANEUVERS and not fight.laws.options.bruises:
        return "the scenario lacks the option of bruises"
    if why := attack(fight, me, action):
        return why
    foe = fight.world.named[action.at]
    if action.what == "pin" and not foe.has("prone"):
        return f"{foe.name} is not prone"
    return f"{foe.name} is not riding" if action.what == "unseat" and not foe.rides() else ""


def grapple(fight: Ars5Fight, me: Fighter, action: Action) -> str:
    if why := attack(fight, me, action):
        return why
    larger = fight.world.named[action.at].profile.scores.size - me.profile.scores.size
    beast = me.profile.virtues.has("grapple")
    return f"{action.at} is too large for {me.name} to hold" if beast and larger > 1 else ""


def split(fight: Ars5Fight, me: Fighter, action: Action) -> str:
    if why := attack(fight, me, action):
        return why
    vanguard = fight.world.named[action.at].front()
    if not vanguard.members:
        return f"{action.at} is in no group"
    helped = any(foe is not me for foe in vanguard.pressed_by())
    return "" if helped else "another party must be attacking the group too"


def shoot(fight: Ars5Fight, me: Fighter, action: Action) -> str:
    arm = missile_arm(me, action.what)
    if arm is None:
        return f"{me.name} has nothing left to shoot"
    if why := not_a_foe(fight, me, action) or _pinned(me) or _unusable(me, arm):
        return why
    if me.pressed_by() and not fight.laws.options.shooting_in_melee:
        return f"{me.name} is in melee"
    if arm.reload and me.has("reloading"):
        return f"{me.name} is reloading"
    if fight.space.distance(me, fight.world.named[action.at]) > INCREMENTS * arm.range:
        return f"{action.at} is out of range"
    return exertion(fight, me, action)


def move(fight: Ars5Fight, me: Fighter, action: Action) -> str:
    if number(action, "reckless") and not fight.laws.options.reckless_disengagement:
        return "the scenario lacks the option of reckless disengagement"
    return f"{me.name} cannot move" if me.has("rooted") else _pinned(me)


def retreat(fight: Ars5Fight, me: Fighter, action: Action) -> str:
    return _raging(me) or move(fight, me, action)


def give_up(fight: Ars5Fight, me: Fighter, action: Action) -> str:
    return _raging(me)


def delay(fight: Ars5Fight, me: Fighter, action: Action) -> str:
    after = word(action, "after")
    if after and after not in fight.world.named:
        return f"{after} is not on the field"
    return f"{me.name} has already delayed" if me.delayed == fight.world.round else _raging(me)


def recover(fight: Ars5Fight, me: Fighter, action: Action) -> str:
    if me.grappler is not None:
        return _pinned(me)
    return "" if brawling.setback(me) else f"{me.name} has nothing to recover from"


def regroup(fight: Ars5Fight, me: Fighter, action: Action) -> str:
    return "" if groups.stragglers(fight, me) else "nobody of its group is free to fall in"


def rally(fight: Ars5Fight, me: Fighter, action: Action) -> str:
    if not fight.laws.options.group_morale:
        return "the scenario lacks the option of group morale"
    return "" if me.has(groups.DISORDERED) else f"{me.name} is not disordered"


def calm(fight: Ars5Fight, me: Fighter, action: Action) -> str:
    return "" if me.has("berserk") else f"{me.name} is not berserk"


def spend_confidence(fight: Ars5Fight, me: Fighter, action: Action) -> str:
    most = most_confidence(me)
    return "" if 1 <= number(action, "points", 1) <= most else f"{me.name} can spend 1 to {most}"
