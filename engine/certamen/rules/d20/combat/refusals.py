"""Why the rules forbid a deed of arms, or "" if they allow it."""

from certamen.core.choices import number
from certamen.core.events import Action
from certamen.rules.common.refusals import not_a_foe
from certamen.rules.d20.combat.attacks import missile_for
from certamen.rules.d20.combat.body import DYING
from certamen.rules.d20.combat.tripping import cannot_be_tripped
from certamen.rules.d20.combatant import D20Fight, Fighter


def cannot_shoot(fight: D20Fight, me: Fighter, action: Action) -> str:
    arm = missile_for(me, action)
    if arm is None:
        return f"{me.name} has nothing left to shoot"
    if me.has("prone") and arm.launcher != "crossbow" and not number(action, "rise"):
        return "the prone can shoot only a crossbow; add `rise: yes`"
    return not_a_foe(fight, me, action)


def cannot_finish(fight: D20Fight, me: Fighter, action: Action) -> str:
    if why := not_a_foe(fight, me, action):
        return why
    if me.reeling():
        return f"{me.name} is {me.reeling()}"
    if me.surprise_round == fight.world.round > 0:
        return "a surprise round is too short for it"
    return "" if fight.world.named[action.at].is_at_mercy() else f"{action.at} is not helpless"


def cannot_trip(fight: D20Fight, me: Fighter, action: Action) -> str:
    return not_a_foe(fight, me, action) or cannot_be_tripped(fight.world.named[action.at], me)


def cannot_ready(fight: D20Fight, me: Fighter, action: Action) -> str:
    spell = me.profile.spells.get(action.what)
    if spell is not None and spell.kind == "ritual":
        return "a ritual takes too long to ready"
    return not_a_foe(fight, me, action)


def cannot_aid(fight: D20Fight, me: Fighter, action: Action) -> str:
    if not action.at:
        return "it needs a combatant as its target"
    return "" if fight.world.named[action.at].status == DYING else f"{action.at} is not dying"
