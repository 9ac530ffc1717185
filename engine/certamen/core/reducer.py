"""Folds: how each shared event changes the world. They roll nothing and decide nothing."""

from collections.abc import Callable
from typing import Any, TypeVar

from msgspec.structs import replace

from certamen.core import effect_events as fx
from certamen.core import events as e
from certamen.core.combatant import ACTIVE, WITHDRAWN, Combatant
from certamen.core.field.doorways import side_of
from certamen.core.field.field import Field
from certamen.core.field.layout import Battered, DoorChanged, FieldLaid
from certamen.core.field.terrain import terrain_of
from certamen.core.side import Side
from certamen.core.table_events import Lapsed, TrackSet
from certamen.core.world import World

C = TypeVar("C", bound=Combatant)

Fold = Callable[[Any, Any], None]
"""Takes the world and one event."""


def joined(world: World[C], event: e.Joined) -> None:
    me = world.new_combatant(event.who, event.side)
    me.number = len(world.combatants)
    me.x = event.x
    me.y = event.y
    girth = event.girth
    if girth is not None:
        me.girth = girth
        world.space.note_girth(girth)
    for track, value in event.tracks:
        set_track(world, me, track, value)
    if not any(side.name == me.side for side in world.sides):
        world.sides.append(Side(me.side, world.spacing))
    side = world.side(me.side)
    side.members.append(me)
    side.stand(me)
    world.combatants.append(me)
    world.named[me.name] = me
    world.order.append(me)


def set_track(world: World[C], me: C, track: str, value: int) -> None:
    if track not in world.tracks:
        raise KeyError(track)
    setattr(me, track, value)


def round_began(world: World[C], event: e.RoundBegan) -> None:
    world.round = event.round
    world.in_round = True
    _open(world, "")
    for side in world.sides:
        for member in side.standing:
            if not member.held:
                world.combatant_rounds += 1


def phase_began(world: World[C], event: e.PhaseBegan) -> None:
    _open(world, event.phase)


def phase_began_with_fixed_queue(world: World[C], event: e.PhaseBegan) -> None:
    """For a game in which those who join, or change places, must wait for the next round."""
    _open(world, event.phase)
    world.queue = world.order.copy()


def _open(world: World[C], phase: str) -> None:
    world.phase = phase
    world.queue = world.order
    world.place = 0
    world.unread = None
    if world.choosers:
        world.choosers = []


def round_ended(world: World[C], event: e.RoundEnded) -> None:
    world.in_round = False
    is_quiet = world.harm == world.harm_before and world.round_of_scene() > 1
    world.lull = world.lull + 1 if is_quiet else 0
    world.harm_before = world.harm


def fight_ended(world: World[C], event: e.FightEnded) -> None:
    world.ending = event.how
    world.winner = event.winner


def ordered(world: World[C], event: e.Ordered) -> None:
    world.order = [world.named[name] for name in event.names]


def chose(world: World[C], event: e.Chose) -> None:
    if event.moment == "action":
        take_turn(world, world.named[event.who], event.action)


def take_turn(world: World[C], me: C, action: e.Action) -> None:
    """The fold of a choice of action. A rule set that extends that fold calls it."""
    me.intend(action)
    world.choosers.append(me)
    queue = world.queue
    for place in range(world.place, len(queue)):
        if queue[place] is me:
            world.place = place + 1
            return


def moved(world: World[C], event: e.Moved) -> None:
    me = world.named[event.who]
    world.side(me.side).place(me, event.x, event.y)
    height = event.height
    if height is not None:
        me.aloft = height


def field_laid(world: World[C], event: FieldLaid) -> None:
    world.space.field = Field(terrain_of(event.layout), world.sides)
    for me in world.combatants:
        world.space.note_girth(me.girth)


def door_changed(world: World[C], event: DoorChanged) -> None:
    field = world.space.laid_field()
    terrain = field.terrain
    door = field.barrier(event.door)
    changed = replace(door, state=event.state)
    if event.state == "barred" and event.who:
        me = world.named[event.who]
        changed = replace(changed, bar=side_of(door, me.x, me.y))
    loose = [changed if one is door else one for one in terrain.loose]
    field.terrain = terrain.changed(tuple(loose), terrain.zones)


def battered(world: World[C], event: Battered) -> None:
    field = world.space.laid_field()
    field.damage[event.barrier] = field.barrier(event.barrier).strength - event.left


def harmed(world: World[C], event: e.Harm) -> None:
    """Keeps the tally of harm dealt and taken. The fold of each `Harm` subclass calls it."""
    amount = event.amount
    me = world.named[event.who]
    me.harm_taken += amount
    world.harm += amount
    by = event.by
    if by and by != me.name:
        world.named[by].harm_dealt += amount


def fell(world: World[C], event: e.Fell) -> None:
    me = world.named[event.who]
    if me.active:
        world.side(me.side).drop(me)
    me.status = event.status
    me.active = False
    if event.status not in WITHDRAWN:
        me.has_fallen = True


def rose(world: World[C], event: e.Rose) -> None:
    me = world.named[event.who]
    if not me.active:
        world.side(me.side).stand(me)
    me.status = ACTIVE
    me.active = True
    me.intend(e.WAIT)


def replaces(new: e.Condition, old: e.Condition) -> bool:
    if old.name != new.name or not new.id:
        return old.name == new.name
    if old.id == new.id:
        return old.part == new.part
    return old.by == new.by and not (new.stacks or old.stacks)


def condition_began(world: World[C], event: e.ConditionBegan) -> None:
    me = world.named[event.who]
    condition = event.condition
    if me.conditions:
        _keep(world, me, [old for old in me.conditions if not replaces(condition, old)])
    me.conditions += (condition,)
    me.held = me.held or condition.holds
    world.instances = max(world.instances, condition.id)
    if condition.sustained:
        world.named[condition.by].sustaining += 1


def condition_ended(world: World[C], event: e.ConditionEnded) -> None:
    me = world.named[event.who]
    left: list[e.Condition] = []
    for one in me.conditions:
        meant = (
            one.name == event.name and event.id in (0, one.id) and event.part in (None, one.part)
        )
        if not meant:
            left.append(one)
        elif event.tag:
            left.append(replace(one, tags=tuple([tag for tag in one.tags if tag != event.tag])))
    _keep(world, me, left)


def _keep(world: World[C], me: C, left: list[e.Condition]) -> None:
    for condition in me.conditions:
        if condition.sustained:
            world.named[condition.by].sustaining -= 1
    me.conditions = tuple(left)
    me.held = False
    for condition in left:
        me.held = me.held or condition.holds
        if condition.sustained:
            world.named[condition.by].sustaining += 1


def used(world: World[C], event: fx.Used) -> None:
    me = world.named[event.who]
    meant = event.name, event.id, event.part
    me.conditions = tuple(
        [
            replace(c, uses=event.left) if (c.name, c.id, c.part) == meant else c
            for c in me.conditions
        ]
    )


def turned(world: World[C], event: fx.Turned) -> None:
    """It stays among the `members` of the side that it joined."""
    me = world.named[event.who]
    side = world.side(event.side)
    if me.active:
        world.side(me.side).drop(me)
        side.stand(me)
    me.side = side.name


def shaped(world: World[C], event: fx.Shaped) -> None:
    me = world.named[event.who]
    me.revised = True
    me.shape = event.shape
    girth = event.girth
    if girth is not None:
        me.girth = girth
        world.space.note_girth(girth)


def conjured(world: World[C], event: fx.Conjured) -> None:
    field = world.space.laid_field()
    terrain = field.terrain
    loose = terrain.loose if event.barrier is None else (*terrain.loose, event.barrier)
    zones = terrain.zones if event.area is None else (*terrain.zones, event.area)
    field.terrain = terrain.changed(loose, zones)


def dispersed(world: World[C], event: fx.Dispersed) -> None:
    field = world.space.laid_field()
    terrain = field.terrain
    loose = tuple([one for one in terrain.loose if one.name != event.name])
    field.terrain = terrain.changed(
        loose, tuple([z for z in terrain.zones if z.name != event.name])
    )
    field.damage.pop(event.name, 0)


def triggered(world: World[C], event: e.Triggered) -> None:
    world.fired.append(event.number)


def scene_began(world: World[C], event: e.SceneBegan) -> None:
    world.scene = event.number
    world.earlier_rounds = world.round
    world.phase = ""
    world.fired = []
    world.order = world.combatants.copy()
    world.space.field = None
    for me in world.combatants:
        me.intend(e.WAIT)
        me.aloft = 0.0
        me.regroup()


def scene_ended(world: World[C], event: e.SceneEnded) -> None:
    world.in_round = False
    world.last_ending = e.FightEnded(event.how, event.winner)
    world.clock += event.seconds


def spent(world: World[C], event: e.Spent) -> None:
    world.named[event.who].busy += event.seconds


def time_passed(world: World[C], event: e.TimePassed) -> None:
    world.clock += event.seconds
    for me in world.combatants:
        me.busy = 0
        me.conditions = tuple(
            [
                c if c.until is None else replace(c, until=c.until - event.rounds)
                for c in me.conditions
            ]
        )


def revised(world: World[C], event: e.Revised) -> None:
    me = world.named[event.who]
    me.revised = True
    for track, value in event.tracks:
        set_track(world, me, track, value)


def track_set(world: World[C], event: TrackSet) -> None:
    set_track(world, world.named[event.who], event.track, event.value)


def lapsed(world: World[C], event: Lapsed) -> None:
    world.named[event.who].lapse()


CORE_FOLDS: dict[type[e.Event], Fold] = {
    e.Joined: joined,
    e.RoundBegan: round_began,
    e.PhaseBegan: phase_began,
    e.RoundEnded: round_ended,
    e.FightEnded: fight_ended,
    e.Ordered: ordered,
    e.Chose: chose,
    e.Moved: moved,
    FieldLaid: field_laid,
    DoorChanged: door_changed,
    Battered: battered,
    e.Fell: fell,
    e.Rose: rose,
    e.ConditionBegan: condition_began,
    e.ConditionEnded: condition_ended,
    fx.Used: used,
    fx.Turned: turned,
    fx.Shaped: shaped,
    fx.Conjured: conjured,
    fx.Dispersed: dispersed,
    e.Triggered: triggered,
    e.SceneBegan: scene_began,
    e.SceneEnded: scene_ended,
    e.Spent: spent,
    e.TimePassed: time_passed,
    e.Revised: revised,
    TrackSet: track_set,
    Lapsed: lapsed,
}
