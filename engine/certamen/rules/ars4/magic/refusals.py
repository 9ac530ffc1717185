"""Whether a feat can be attempted now: its range, its components and its cost."""

from certamen.core.events import Action
from certamen.core.names import slug
from certamen.core.space import SLACK
from certamen.rules.ars4.combatant import Ars4Fight, Fighter
from certamen.rules.ars4.magic.prepared import FAR, TOUCH, Feat


def feat_of(me: Fighter, action: Action) -> Feat:
    return me.profile.feat[action.do][action.what]


def is_connected(me: Fighter, feat: Feat, target: Fighter) -> bool:
    """Whether I hold an Arcane Connection to the target."""
    held = me.profile.connections
    if not held or feat.verb != "cast":
        return False
    return slug(target.name) in held or slug(target.profile.sheet.name) in held


def reach(me: Fighter, feat: Feat, target: Fighter | None) -> float:
    """With a connection, Self reaches one who is touched, and any other range reaches anywhere."""
    if target is not None and is_connected(me, feat, target):
        return TOUCH if feat.range == "self" else FAR
    return feat.radius if feat.range == "self" else feat.reach(feat.power)


def out_of_range(fight: Ars4Fight, me: Fighter, feat: Feat, action: Action, walk: float) -> str:
    """Why the target cannot be reached, even after walking `walk` paces; or ""."""
    point = action.to
    if point is not None:
        if not feat.radius:
            return f"{feat.name} needs a combatant as its target"
        far = me.distance_to(point[0], point[1]) > reach(me, feat, None) + walk + SLACK
        return "the point is out of range" if far else ""
    target = fight.world.named[action.at]
    if target is me:
        return ""
    if not (target.active if feat.hostile else target.is_present()):
        return f"{target.name} is out of the fight"
    connected = is_connected(me, feat, target)
    if where := beyond(me, feat, target):
        return f"{target.name} is {where}"
    if feat.range == "self" and not feat.radius and not connected:
        return f"{feat.name} affects only its user"
    if (
        feat.range == "eye"
        and not connected
        and (fight.laws.dark or me.has("blinded") or target.has("blinded"))
    ):
        return "there is no eye contact"
    far = me.distance(target) > reach(me, feat, target) + walk + SLACK
    return f"{target.name} is out of range" if far else ""


def beyond(me: Fighter, feat: Feat, target: Fighter) -> str:
    """Where the target is, if across a boundary that the feat cannot pass; or ""."""
    if not (target.conditions or me.conditions):
        return ""
    if target.has("other-sphere") != me.has("other-sphere"):
        return "in another crystal sphere"
    if target.has("other-plane") == me.has("other-plane") or feat.range == "infinite":
        return ""
    return "" if is_connected(me, feat, target) else "on another plane"


def lacking(fight: Ars4Fight, me: Fighter, feat: Feat) -> str:
    """What a feat needs that I do not have; or ""."""
    if feat.verbal and (fight.laws.underwater or me.has("silenced")):
        return f"{me.name} cannot speak"
    if feat.somatic and (me.has("bound") or me.arm().cover > 0):
        return f"{me.name} does not have both arms free"
    if feat.material:
        stock = me.profile.materials
        if stock is not None and stock.get(feat.material, 0) <= me.used_up.count(feat.material):
            return f"{me.name} has no {feat.material}"
    if feat.cost > me.might_pool:
        return f"{me.name} has too few Might points"
    if feat.verb == "miracle" and feat.name in me.worked:
        return "that miracle has been granted already"
    if feat.verb == "use" and not feat.power:
        return f"{me.name} has no score in {feat.name}"
    return ""


def endangers_friends(fight: Ars4Fight, me: Fighter, feat: Feat, x: float, y: float) -> bool:
    if not (feat.radius and feat.hostile and feat.affects == "all"):
        return False
    friends = fight.world.side(me.side).within(x, y, feat.radius)
    return len(friends) > (1 if feat.range == "self" else 0)
