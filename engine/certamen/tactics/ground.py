"""Sense on a field: holding a place, and what to do about a foe who cannot be got at."""

from typing import Any, Final

from certamen.core.choices import Moment, Verb
from certamen.core.combatant import Combatant
from certamen.core.events import FLEE, WAIT, Action
from certamen.core.field import doorways
from certamen.core.fight import Fight
from certamen.core.space import FAR
from certamen.mechanics.space.targets import reach_of, surveyed_allies
from certamen.tactics.following import Mind, Tactic
from certamen.tactics.planning import planner

HOLD: Final = Verb("hold", "Go to a place, and fight only from there.")
_OTHERS_TRIED: Final = 6
_NOT_FIGHTING: Final = ("wait", "move", "flee")


def sensible(fight: Fight[Any, Any], me: Combatant, moment: Moment, action: Action) -> Action:
    """The built-in choice; or the same on another foe; or else come as near as can be, and wait.

    Those who are being hurt, and of whom none can strike back, leave.
    """
    foe: Combatant | None = fight.world.named.get(action.at)
    if foe is None or foe.side == me.side or _can_be_done(fight, me, action, foe):
        return action
    others: list[Combatant] = fight.space.foes_by_distance(me)
    for other in others[:_OTHERS_TRIED]:
        instead = Action(action.do, action.what, other.name, None, action.how)
        able = other is not foe and _can_be_done(fight, me, instead, other)
        if able and not fight.refusal(me, instead, moment):
            return instead
    reach = reach_of(fight, me)
    nearer = Action("move", "", foe.name)
    can_come_nearer = bool(fight.space.course(me, foe.x, foe.y, FAR, reach).points)
    may_leave = me.doing == "flee" or not can_come_nearer
    if may_leave and _is_hopeless(fight, me, foe, others):
        return WAIT if fight.refusal(me, FLEE, moment) else FLEE
    return nearer if can_come_nearer and not fight.refusal(me, nearer, moment) else WAIT


def _is_hopeless(
    fight: Fight[Any, Any], me: Combatant, foe: Combatant, foes: list[Combatant]
) -> bool:
    friends: list[Combatant] = fight.world.side(me.side).members
    helpless = all(one.doing in _NOT_FIGHTING or not one.active for one in friends)
    exposed = not fight.space.is_walled_off(me, foe) and not can_meet(fight, me, foes)
    return helpless and exposed and any(one.harm_taken for one in friends)


def _can_be_done(fight: Fight[Any, Any], me: Combatant, action: Action, foe: Combatant) -> bool:
    if action.do == "move":
        return fight.space.can_get_at(me, foe.x, foe.y, reach_of(fight, me))
    return fight.can_get_at(me, action)


def can_meet(fight: Fight[Any, Any], me: Combatant, foes: list[Combatant]) -> bool:
    field = fight.space.laid_field()
    return any(field.way_between(me, foe) < FAR for foe in foes)


def leads_away(fight: Fight[Any, Any], me: Combatant, action: Action) -> bool:
    """Whether one would have to move, to do it."""
    reach = fight.setup.rules.verb[action.do].reach
    target: Combatant | None = fight.world.named.get(action.at)
    if reach is None or target is None:
        return False
    return not fight.space.reaches(me, target, reach(me, action))


def from_here(fight: Fight[Any, Any], me: Combatant, moment: Moment) -> Action:
    """The best that can be done without moving."""
    usual = moment.default(fight, me)
    if usual.do != "move" and not leads_away(fight, me, usual):
        return usual
    for _, action in planner.weighed(fight, me) if fight.setup.rules.prices else []:
        if action.do != "move" and not leads_away(fight, me, action):
            return action
    foe: Combatant | None = fight.space.nearest_foe(me)
    if foe is not None and fight.space.reaches(me, foe, reach_of(fight, me)):
        return Action("attack", "", foe.name)
    return WAIT


class Holding(Tactic):
    """`{hold: PLACE}`, a point, or neither. Those who hold one door stand side by side in it."""

    def __init__(self, place: str, point: tuple[float, float] | None) -> None:
        super().__init__(HOLD, Action(HOLD.name), "")
        self.post = place
        self.point = point

    def consider(self, fight: Fight[Any, Any], me: Combatant, moment: Moment) -> Action | None:
        space = fight.space
        if super().consider(fight, me, moment) is None:
            return None
        if self.post and space.place(self.post) is None:
            return None
        foe: Combatant | None = space.nearest_foe(me)
        pressed = foe is not None and space.reaches(me, foe, reach_of(fight, me))
        to = (
            None
            if pressed and (not self.post or space.is_in(me, self.post))
            else self._way_there(fight, me)
        )
        if to is not None and space.course(me, to[0], to[1], FAR, 0.0).points:
            return Action("move", "", "", to)
        return from_here(fight, me, moment)

    def _way_there(self, fight: Fight[Any, Any], me: Combatant) -> tuple[float, float] | None:
        point = self.point
        if not self.post:
            near = fight.world.spacing
            return None if point is None or fight.space.reaches_point(me, *point, near) else point
        friends: list[Combatant] = surveyed_allies(fight.world, me)
        holders = [one for one in friends if one.mind is not None and self._is_held_by(one.mind)]
        post = doorways.post(fight.space.laid_field(), me, self.post, holders)
        if post is not None:
            return None if fight.space.reaches_point(me, post[0], post[1], 0.0) else post
        return None if fight.space.is_in(me, self.post) else fight.space.place(self.post)

    def _is_held_by(self, mind: Mind) -> bool:
        lines = mind.orders + mind.tactics
        return any(isinstance(line, Holding) and line.post == self.post for line in lines)
