"""What happens between fights. A step that ends a state returns the trigger to take."""

from typing import Any, Final

from msgspec import json

from certamen.core import events as e
from certamen.core.choices import Moment
from certamen.core.combatant import DEAD, FLYING, PERMANENT, SURPRISED, Combatant
from certamen.core.setup import Scene
from certamen.core.state import State

DOWNTIME: Final = Moment("downtime", lambda fight, me: e.WAIT)


def open_scene(fight: State[Any, Any]) -> None:
    scene = fight.setup.scenes[fight.world.scene]
    fight.emit(e.SceneBegan(fight.world.scene + 1, scene.kind, scene.title))
    fight.enter(scene)


def set_scene(fight: State[Any, Any]) -> None:
    """Bring on those of the next fight, or play a whole spell of downtime."""
    world = fight.world
    scene = fight.scene
    if scene.kind == "downtime":
        _pass_time(fight, scene)
        return
    lay_field(fight)
    for name, x, y in scene.places:
        me: Combatant | None = world.named.get(name)
        if me is not None and me.active:
            fight.emit(e.Moved(name, x, y, e.PLACED))
            if me.counts_as(FLYING):
                fight.setup.take_off(fight, me)
    fight.enlist_all(scene.recruits)
    spring_surprise(fight)


def lay_field(fight: State[Any, Any]) -> None:
    laid = fight.scene.field
    if laid is not None:
        fight.emit(laid)


def spring_surprise(fight: State[Any, Any]) -> None:
    for name in fight.scene.surprised:
        me: Combatant | None = fight.world.named.get(name)
        if me is not None and me.active:
            fight.afflict(me, e.Condition(SURPRISED, fight.world.round + 1, holds=True))


def outlasts(fight: State[Any, Any], condition: e.Condition) -> bool:
    """Whether a condition is still there once the fight is over, in a campaign or on a survivor."""
    if condition.sustained or condition.name in fight.setup.passing:
        return False
    if any(tag in fight.setup.passing for tag in condition.tags if condition.id):
        return False
    until = condition.until
    return PERMANENT in condition.tags if until is None else until > fight.world.round


def clear_field(fight: State[Any, Any]) -> str:
    """After one fight of a campaign."""
    world = fight.world
    members = cast(fight)
    beaten = not any(me.active or me.status in ("fled", "stranded") for me in members)
    if beaten or world.scene == len(fight.setup.scenes):
        return go_on(fight, beaten)
    fight.expire()
    for me in members:
        fight.end(me, [c for c in me.conditions if not outlasts(fight, c)], "ends with the fight")
        if me.status in ("fled", "yielded", "stranded", "enthralled"):
            fight.emit(e.Rose(me.name))
            fight.setup.rules.settle(fight, me)
    staying = {me.name for me in cast(fight)}
    for me in world.combatants:
        if me.name not in staying and me.status != DEAD:
            fight.fell(me, "gone", "campaign.scenes")
    return "break"


def cast(fight: State[Any, Any]) -> list[Combatant]:
    """Those on the sides that the campaign began with, but for the dead and the dismissed."""
    sides = {recruit.joined.side for recruit in fight.setup.first.recruits}
    everyone: list[Combatant] = fight.world.combatants
    return [me for me in everyone if me.side in sides and me.status not in (DEAD, "dismissed")]


def objective_met(fight: State[Any, Any], scene: Scene) -> e.FightEnded | None:
    achieved = {side for side, reached in scene.objectives if reached(fight)}
    if not achieved:
        return None
    return e.FightEnded("objective", achieved.pop() if len(achieved) == 1 else None)


def go_on(fight: State[Any, Any], beaten: bool) -> str:
    first = fight.setup.first
    if not beaten and fight.world.scene < len(fight.setup.scenes):
        return "break"
    by_last_fight = fight.world.last_ending if beaten or not first.objectives else None
    fight.emit(objective_met(fight, first) or by_last_fight or e.FightEnded("complete"))
    return "end"


def _pass_time(fight: State[Any, Any], scene: Scene) -> None:
    rules = fight.setup.rules
    activities = [(name, action) for name, action in scene.activities if name in fight.world.named]
    for name, action in activities[fight.activities_done :]:
        me: Combatant = fight.world.named[name]
        perform = rules.verb[action.do].perform
        assert perform is not None
        fight.activities_done += 1
        why = _unable(fight, me) or fight.refusal(me, action, DOWNTIME)
        if why:
            fight.emit(e.Refused(name, action, why, DOWNTIME.name))
            continue
        fight.emit(e.Chose(name, action, DOWNTIME.name, "orders"))
        if taken := perform(fight, me, action):
            fight.emit(e.Spent(name, taken))
    members = cast(fight)
    busy = [me.busy for me in members]
    seconds = max([scene.seconds, *busy])
    fight.emit(e.TimePassed(seconds, seconds // rules.round_seconds))
    fight.expire()
    for member, taken in zip(members, busy, strict=True):
        rules.recover(fight, member, seconds - taken, seconds)
        rules.settle(fight, member)


def _unable(fight: State[Any, Any], me: Combatant) -> str:
    """What holds a combatant for the whole of this downtime stops its activities."""
    if not me.active:
        return f"{me.name} is {me.status}"
    last = fight.world.round + fight.scene.seconds // fight.setup.rules.round_seconds
    for condition in me.conditions:
        if condition.holds and (condition.until is None or condition.until > last):
            return f"{me.name} is held by {condition.name}"
    return ""


def now(fight: State[Any, Any], me: Combatant) -> int:
    """Seconds since the campaign began, by one combatant's own day."""
    fought = fight.world.round_of_scene() * fight.setup.rules.round_seconds
    return fight.world.clock + fought + me.busy


def revise(fight: State[Any, Any], me: Combatant, path: str, value: Any, rule: str) -> None:
    """Change a sheet for good: `abilities.brawl` to 4, or `spells.+` to add to a list."""
    logged = value if type(value) is int else json.encode(value).decode()
    fight.emit(e.Revised(me.name, path, logged, rule, fight.rewrite(me, path, logged)))
