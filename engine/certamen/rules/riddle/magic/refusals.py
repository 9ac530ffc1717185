"""Why a spell cannot be tried, or cannot get to its target."""

from certamen.core.choices import number
from certamen.core.combatant import DEAD, INVISIBLE, SEES_INVISIBLE, TRUE_SIGHT
from certamen.core.events import Action
from certamen.core.names import slug
from certamen.mechanics.space.movement import aim_point
from certamen.rules.riddle.combat import body
from certamen.rules.riddle.combat.refusals import cannot_see
from certamen.rules.riddle.combatant import Fighter, RiddleFight
from certamen.rules.riddle.magic.forms import governs
from certamen.rules.riddle.magic.improvising import ADVICE
from certamen.rules.riddle.magic.prepared import Prepared
from certamen.rules.riddle.magic.vis import lack_of_vis


def cannot_cast(fight: RiddleFight, me: Fighter, action: Action) -> str:
    if not me.profile.grimoire.has_spell_for(action):
        return ADVICE
    prepared = me.profile.grimoire.prepare(action)
    if action.do == "cast" and prepared.spell.ritual:
        return "a ritual is too long for a fight; `perform` it in downtime"
    if prepared.flaw:
        return prepared.flaw
    dice = me.dice_for(prepared)
    wanted = number(action, "dice", 1) + number(action, "resist")
    if wanted > dice:
        return f"the Sorcery Pool has {dice} dice for it, not {wanted}"
    why = lack_of_vis(me, prepared.arts, prepared.pawns)
    return why or cannot_reach(fight, me, prepared, action)


def cannot_reach(fight: RiddleFight, me: Fighter, prepared: Prepared, action: Action) -> str:
    shape = prepared.shape
    if action.at:
        why = cannot_touch(me, fight.world.named[action.at], prepared)
        return why or cannot_aim(fight, me, prepared, action)
    if not (shape.volume or prepared.pointed):
        return "it needs a combatant as its target"
    if shape.range == "any":
        return "it takes an arcane connection to someone there"
    return cannot_aim(fight, me, prepared, action)


def cannot_aim(fight: RiddleFight, me: Fighter, prepared: Prepared, action: Action) -> str:
    """What a field forbids. Walls and darkness are nothing to an arcane connection."""
    shape = prepared.shape
    if fight.space.field is None or fight.scene.kind != "fight" or action.at == me.name:
        return ""
    if shape.range in ("self", "any"):
        return ""
    x, y = aim_point(fight, me, action)
    if not fight.space.can_get_at(me, x, y, shape.yards):
        return f"there is no way to get at {action.at or 'that point'}"
    by_eye = prepared.hostile and action.at != "" and shape.range != "touch"
    return cannot_see(fight, me, action) if by_eye else ""


def cannot_touch(me: Fighter, target: Fighter, prepared: Prepared) -> str:
    if target is not me and prepared.shape.only_self:
        return f"{prepared.name} is cast only on oneself"
    if target.status == DEAD:
        return "magic cannot bring back or harm the dead"
    if not body.is_present(target) or (prepared.hostile and not target.active):
        return f"{target.name} is out of the fight"
    if not can_affect(me, target, prepared):
        return f"it takes an arcane connection to {target.name}"
    if not (prepared.shape.volume or prepared.placed or governs(prepared.limits, target)):
        return f"{prepared.form_name.title()} does not govern {target.name}"
    return ""


def can_affect(me: Fighter, target: Fighter, prepared: Prepared) -> bool:
    hidden = prepared.shape.range == "any" or is_unseen(me, target)
    return target is me or not hidden or _is_connected(me, target)


def is_unseen(me: Fighter, target: Fighter) -> bool:
    if target.has(INVISIBLE) and target.side != me.side:
        return not (me.counts_as(SEES_INVISIBLE) or me.counts_as(TRUE_SIGHT))
    return target.has("unseen")


def _is_connected(me: Fighter, target: Fighter) -> bool:
    """By scrying, or by an arcane connection to it, its group or its side."""
    names = [target.name, target.name.rstrip("0123456789"), target.side]
    return any(slug(name) in me.profile.grimoire.connections for name in names) or any(
        condition.by == me.name and "scried" in condition.tags for condition in target.conditions
    )
