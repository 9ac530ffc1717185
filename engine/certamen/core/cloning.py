"""Copies a world, whatever attributes a rule set has given its combatants."""

from collections.abc import Callable
from operator import attrgetter
from typing import Any, Final, TypeVar

from certamen.core.combatant import Combatant
from certamen.core.side import Side
from certamen.core.world import World

C = TypeVar("C", bound=Combatant)

_ISSUED: Final = ("cup", "mind", "sheet", "profile", "judge", "measure", "mark", "marked")
"""What a live fight gives a combatant, and a replay does not."""


def _attributes(me: Combatant) -> list[str]:
    compiled = [name for name in getattr(me, "__mypyc_attrs__", ()) if name != "__dict__"]
    return [name for name in [*compiled, *getattr(me, "__dict__", ())] if name not in _ISSUED]


class _Layout:
    """The attributes that a rule set adds to a combatant. Most keep their first value."""

    def __init__(self, new: Combatant) -> None:
        shared = _attributes(Combatant("", ""))
        self.names = [name for name in _attributes(new) if name not in shared]
        self.read: Callable[[Any], tuple[object, ...]] = attrgetter(*self.names, "name", "name")
        self.first = self.read(new)
        self.is_open = hasattr(new, "__dict__")
        """An interpreted class may be given attributes that it did not start with."""


_LAYOUTS: Final[dict[object, _Layout]] = {}


def copy_world(world: World[C], twin: World[C], is_live: bool = True) -> None:
    """Make `twin` the same. It is new, or else has the same combatants, whose objects it keeps.

    A replay's world is not live: its combatants have no dice, tactics or sheets.
    """
    twins = twin.combatants
    is_new = not twins
    for me in world.combatants if is_new else ():
        double = twin.named[me.name] = world.new_combatant(me.name, me.side)
        twins.append(double)
    if not is_new and [*twin.named] != [*world.named]:
        raise ValueError("these are not the same combatants")
    layout = _LAYOUTS.get(world.new_combatant)
    if layout is None:
        layout = _LAYOUTS[world.new_combatant] = _Layout(world.new_combatant("", ""))
    for me in world.combatants:
        double = twins[me.number]
        _copy_combatant(me, double, layout.first if is_new else layout.read(double), layout, twins)
        if is_live:
            _copy_issued(me, double)
    twin.sides.clear()
    for side in world.sides:
        copy: Side[C] = Side(side.name, world.spacing)
        copy.members = [twins[me.number] for me in side.members]
        copy.standing = [twins[me.number] for me in side.standing]
        twin.sides.append(copy)
    field = world.space.field
    twin.space.field = None if field is None else field.copy(twin.sides)
    twin.order = [twins[me.number] for me in world.order]
    twin.choosers = [twins[me.number] for me in world.choosers]
    if world.queue is world.order:
        twin.queue = twin.order
    elif world.queue is world.combatants:
        twin.queue = twins
    else:
        twin.queue = [twins[me.number] for me in world.queue]
    twin.place = world.place
    twin.round = world.round
    twin.in_round = world.in_round
    twin.phase = world.phase
    twin.scene = world.scene
    twin.earlier_rounds = world.earlier_rounds
    twin.clock = world.clock
    twin.fired = world.fired.copy()
    twin.combatant_rounds = world.combatant_rounds
    twin.instances = world.instances
    twin.harm = world.harm
    twin.harm_before = world.harm_before
    twin.lull = world.lull
    twin.unread = None
    twin.last_ending = world.last_ending
    twin.ending = world.ending
    twin.winner = world.winner


def _copy_combatant(
    me: Combatant, twin: Combatant, had: tuple[object, ...], layout: _Layout, twins: list[C]
) -> None:
    twin.number = me.number
    twin.measure = me.measure
    twin.x = me.x
    twin.y = me.y
    twin.aloft = me.aloft
    twin.girth = me.girth
    twin.shape = me.shape
    twin.side = me.side
    twin.traits = me.traits
    twin.status = me.status
    twin.active = me.active
    twin.has_fallen = me.has_fallen
    twin.conditions = me.conditions
    twin.held = me.held
    twin.sustaining = me.sustaining
    twin.intend(me.action)
    twin.harm_taken = me.harm_taken
    twin.harm_dealt = me.harm_dealt
    twin.revised = me.revised
    twin.busy = me.busy
    values = layout.read(me)
    for place, name in enumerate(layout.names):
        value = values[place]
        if value is not had[place]:
            setattr(twin, name, _copied(value, twins))
    if layout.is_open:
        for name in vars(me).keys() - vars(twin).keys():
            setattr(twin, name, _copied(getattr(me, name), twins))


def _copy_issued(me: Combatant, twin: Combatant) -> None:
    twin.cup = me.cup.copy()
    twin.mind = me.mind
    twin.sheet = me.sheet
    twin.equip(getattr(me, "profile", None))


def _copied(value: object, twins: list[C]) -> object:
    """Combatants become their twins, and containers are copied. All else must be immutable."""
    if isinstance(value, Combatant):
        return twins[value.number]
    if isinstance(value, tuple):
        return tuple([_copied(item, twins) for item in value])
    if isinstance(value, list):
        return [_copied(item, twins) for item in value]
    if isinstance(value, dict):
        copy = value.copy()
        for key, item in value.items():
            copy[key] = _copied(item, twins)
        return copy
    return value.copy() if isinstance(value, set) else value
