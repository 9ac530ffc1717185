"""What a combatant may choose to do, and when the rules forbid it."""

from certamen.core.choices import Verb, at_nearest, number
from certamen.core.events import Action
from certamen.rules.ars4.combat.missiles import is_loaded
from certamen.rules.ars4.combat.movement import GAITS
from certamen.rules.ars4.combatant import Ars4Fight, Fighter
from certamen.rules.common.refusals import not_a_foe, not_prone


def _cannot_attack(fight: Ars4Fight, me: Fighter, action: Action) -> str:
    if action.what and me.has("disarmed") and me.profile.arms[action.what].held:
        return f"{me.name} is disarmed"
    if number(action, "attacks", 1) < 1:
        return "it takes at least one attack"
    return not_a_foe(fight, me, action)


def _cannot_shoot(fight: Ars4Fight, me: Fighter, action: Action) -> str:
    if not me.profile.missiles:
        return f"{me.name} has nothing to shoot"
    if me.engaged or me.has("disarmed"):
        return f"{me.name} is {'engaged in melee' if me.engaged else 'disarmed'}"
    arm = me.profile.arms[action.what] if action.what else me.profile.missiles[0]
    return not_a_foe(fight, me, action) if is_loaded(me, arm) else f"the {arm.name} is not loaded"


VERBS = (
    Verb(
        "attack",
        "Close with a foe and fight in melee.",
        refusal=_cannot_attack,
        repertoire=lambda profile: profile.melee_names,
        aim=at_nearest,
        details={"attacks": int, "disarm": bool},
    ),
    Verb(
        "shoot",
        "Shoot or throw, walking into range if need be.",
        refusal=_cannot_shoot,
        repertoire=lambda profile: profile.missile_names,
        aim=at_nearest,
    ),
    Verb("move", "Go to a point or a combatant.", aim=at_nearest, details={"gait": tuple(GAITS)}),
    Verb("stand", "Get up from prone.", refusal=not_prone),
    Verb("wait", "Do nothing but defend."),
    Verb("flee", "Run from the fight."),
    Verb("yield", "Give up."),
    Verb("wound", "Add a winning margin to Damage.", moment="advantage"),
    Verb("carry", "Keep a winning margin for the next round.", moment="advantage"),
    Verb(
        "invoke",
        "Spend Confidence on a Passion.",
        repertoire=lambda profile: profile.passions,
        needs_what=True,
        moment="passion",
    ),
    Verb("keep-calm", "Save one's Confidence.", moment="passion"),
)
