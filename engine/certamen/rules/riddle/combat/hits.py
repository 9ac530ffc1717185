"""A weapon lands: on what part, through what armour, and to what effect."""

from certamen.core.events import Mods
from certamen.mechanics.effects import blows, hooks
from certamen.rules.riddle.combat import anatomy, body
from certamen.rules.riddle.combat.anatomy import SIDES, Part
from certamen.rules.riddle.combat.arms import Maneuver
from certamen.rules.riddle.combatant import Fighter, RiddleFight


def hit(
    fight: RiddleFight,
    me: Fighter,
    target: Fighter,
    move: Maneuver,
    kind: str,
    margin: int,
    zone: str = "",
    heavy: bool = False,
) -> None:
    if fight.hooked:
        margin = hooks.capped(fight, me, "advantage", margin)
        blows.lands(fight)
    damage: Mods = (("margin", margin), ("heavy blow", 1)) if heavy else (("margin", margin),)
    damage += move.damage
    if me.is_failing() and move.damage[0][0] == "Strength":
        damage += (("1 Health", me.score(me.profile.strength) - me.profile.strength),)
    if me.conditions:
        damage += me.modifiers("damage")
    part = _locate(fight, me, target, move, zone) if fight.laws.hit_locations else None
    soak = body.soak(target, kind, part=part or anatomy.CHEST)
    rows = move.table(part)
    body.wound(fight, target, me.name, damage, soak, rows, "body.wounds", part, move.injury)
    if fight.hooked:
        blows.landed(fight)


def _locate(fight: RiddleFight, me: Fighter, target: Fighter, move: Maneuver, zone: str) -> Part:
    """A blow that names no zone has gone for an opening; a missile goes where it will."""
    if not zone:
        profile = target.profile
        zones = profile.open_to_thrusts if move.pierces else profile.open_to_swings
        zone = (anatomy.MISSILE_DIE if move.name == "shot" else zones)[_d6(fight, me, "zone")]
    return (anatomy.THRUST if move.pierces else anatomy.SWUNG)[zone][_d6(fight, me, "location")]


def _d6(fight: RiddleFight, me: Fighter, purpose: str) -> int:
    """From 0."""
    face = fight.face(me, SIDES, purpose)
    return fight.rolled(me, purpose, "d6", SIDES, (face,), face, (), "body.locations") - 1
