"""Whether a spell can be attempted now: its range, its components and its cost."""

from typing import Final

from certamen.core.choices import number, word
from certamen.core.events import Action
from certamen.core.names import slug
from certamen.mechanics.space.movement import aim_point
from certamen.rules.ars4.combat.movement import stride
from certamen.rules.ars4.combat.planes import OTHER_PLANE, beyond_magic, beyond_touch
from certamen.rules.ars4.combat.situations import GLOOM
from certamen.rules.ars4.combatant import Ars4Fight, Fighter
from certamen.rules.ars4.laws import REACH
from certamen.rules.ars4.magic.prepared import FAR, Prepared
from certamen.rules.common.arts import read_arts
from certamen.rules.common.refusals import out_of_reach, unseen

_MOST_PUSH: Final = 20


def cannot_cast(fight: Ars4Fight, me: Fighter, action: Action) -> str:
    prepared = me.prepared(action)
    walk = stride(fight, me, prepared)
    why = lacking(fight, me, prepared) or out_of_range(fight, me, prepared, action, walk)
    return why or (_bad_detail(fight, me, action) if action.how else "")


def cannot_improvise(fight: Ars4Fight, me: Fighter, action: Action) -> str:
    if not me.profile.arts:
        return f"{me.name} has no Arts"
    if read_arts(action.what) is None:
        return "give a Technique, a Form and a level, as in CrIg 10"
    return cannot_cast(fight, me, action)


def _bad_detail(fight: Ars4Fight, me: Fighter, action: Action) -> str:
    for detail in ("passion", "despite"):
        if (passion := word(action, detail)) and slug(passion) not in me.profile.sheet.passions:
            return f"{me.name} has no Passion of {passion}"
    if number(action, "level", 1) < 1:
        return "its level is at least one"
    most = min(_MOST_PUSH, me.left() if fight.laws.pushing_wounds else me.wounds)
    return "" if 0 <= number(action, "push") <= most else f"{me.name} can push by at most {most}"


def is_spoilt(fight: Ars4Fight, me: Fighter, action: Action) -> bool:
    """The target has gone, turned friend or is under it already, or a friend is in the blast."""
    # Turning names no spell, and one who has fallen and risen has lost it.
    if not action.what or action.do == "activate":
        return False
    prepared = me.prepared(action)
    if out_of_range(fight, me, prepared, action, 0):
        return True
    if not action.at or (prepared.spread and (prepared.hostile or prepared.placed)):
        x, y = aim_point(fight, me, action)
        return endangers(fight, me, prepared, x, y)
    target = fight.world.named[action.at]
    if prepared.hostile and target.side == me.side and target is not me:
        return True
    return me.improvising and not prepared.has_doses and target.has(action.what)


def out_of_range(
    fight: Ars4Fight, me: Fighter, prepared: Prepared, action: Action, walk: float
) -> str:
    """Why the target cannot be reached, even after walking `walk` paces; or ""."""
    point = action.to
    if point is not None:
        if prepared.springs:
            return ""
        if not (prepared.radius or prepared.placed):
            return f"{prepared.name} needs a combatant as its target"
        near = fight.space.reaches_point(me, point[0], point[1], me.reach(prepared, None) + walk)
        return "" if near else out_of_reach(fight, me, action, "the point is out of range")
    target = fight.world.named[action.at]
    if target is me:
        return ""
    if not (target.active if prepared.hostile else target.is_present()):
        return f"{target.name} is out of the fight"
    connected = me.is_connected(prepared, target)
    if where := beyond(me, prepared, target):
        return f"{target.name} is {where}"
    if prepared.range == "self" and not prepared.radius and not connected:
        return f"{prepared.name} affects only its user"
    by_eye = prepared.range == "eye" and not connected
    if by_eye and not (_makes_out(fight, me, target) and _makes_out(fight, target, me)):
        return "there is no eye contact"
    reach = me.reach(prepared, target)
    if reach >= FAR:  # Nor do walls stop it.
        return ""
    if not fight.space.reaches(me, target, reach + walk):
        return out_of_reach(fight, me, action, f"{target.name} is out of range")
    return unseen(fight, me, action) if prepared.hostile and reach > REACH else ""


def _makes_out(fight: Ars4Fight, me: Fighter, other: Fighter) -> bool:
    if "dark" in me.profile.schools or me.has("blinded") or me.has("dark"):
        return False
    return fight.space.concealment(me, other)[0] < GLOOM


def beyond(me: Fighter, prepared: Prepared, target: Fighter) -> str:
    """Where the target is, if across a boundary that the spell cannot pass; or ""."""
    where = beyond_magic(me, target)
    if prepared.range == "infinite" or me.is_connected(prepared, target):
        return "" if where == OTHER_PLANE else where
    bodily = prepared.range == "touch" or prepared.verb == "perform"
    return beyond_touch(me, target) if bodily else where


def lacking(fight: Ars4Fight, me: Fighter, prepared: Prepared) -> str:
    """What a spell needs that I do not have; or ""."""
    if prepared.lacks_components:
        return f"{prepared.name} has no component, and a spell needs at least one"
    mute = fight.laws.underwater or me.has("silenced") or me.has("underwater")
    if prepared.verbal and (mute or (me.shape and me.counts_as("animal"))):
        return f"{me.name} cannot speak"
    if prepared.somatic and (me.is_bound() or me.profile.shielded or me.arm().cover > 0):
        return f"{me.name} does not have both arms free"
    material, stock = prepared.material, me.profile.materials
    if material and stock is not None and stock.get(material, 0) <= me.used_up.count(material):
        return f"{me.name} has no {material}"
    if prepared.cost > me.might_pool:
        return f"{me.name} has too few Might points"
    if prepared.verb == "miracle" and prepared.name in me.worked:
        return "that miracle has been granted already"
    if prepared.verb == "use" and not prepared.power:
        return f"{me.name} has no score in {prepared.name}"
    return ""


def endangers(fight: Ars4Fight, me: Fighter, prepared: Prepared, x: float, y: float) -> bool:
    """Whether a blast there would catch a friend."""
    if not (prepared.spread and prepared.hostile and prepared.affects == "all"):
        return False
    friends = fight.space.within_on(fight.world.side(me.side), x, y, prepared.spread)
    return len(friends) > (1 if prepared.range == "self" and prepared.radius else 0)
