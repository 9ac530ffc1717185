"""Copies a world, whatever attributes a rule set has given its combatants."""

from collections.abc import Callable
from operator import attrgetter
from typing import Any, Final, TypeVar

from certamen.core.combatant import Combatant
from certamen.core.dice import Cup
from certamen.core.side import Side
from certamen.core.world import World

C = TypeVar("C", bound=Combatant)

_ISSUED: Final = ("cup", "mind", "sheet", "profile")
"""What a live fight gives a combatant, and a replay does not."""


class _Layout:
    """The attributes of one class of combatant. Most keep their first value."""

    def __init__(self, new: Combatant) -> None:
        declared = [*getattr(new, "__mypyc_attrs__", ()), *getattr(new, "__dict__", ())]
        self.names = [name for name in declared if name not in _ISSUED and name != "__dict__"]
        self.read: Callable[[Any], tuple[object, ...]] = attrgetter(*self.names)
        self.first = self.read(new)


_LAYOUTS: Final[dict[object, _Layout]] = {}


def copy_world(world: World[C], twin: World[C]) -> None:
    """Make `twin` the same. It is new, or else has the same combatants, whose objects it keeps."""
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
    twin.sides.clear()
    for side in world.sides:
        copy: Side[C] = Side(side.name, world.spacing)
        copy.members = [twins[me.number] for me in side.members]
        copy.standing = [twins[me.number] for me in side.standing]
        twin.sides.append(copy)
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
    twin.last_ending = world.last_ending
    twin.ending = world.ending
    twin.winner = world.winner


def _copy_combatant(
    me: Combatant, twin: Combatant, had: tuple[object, ...], layout: _Layout, twins: list[C]
) -> None:
    values = layout.read(me)
    for place in range(len(values)):
        value = values[place]
        if value is not had[place]:
            setattr(twin, layout.names[place], _copied(value, twins))
    cup: Cup | None = getattr(me, "cup", None)
    if cup is not None:
        twin.cup = cup.copy()
        twin.mind = me.mind
        twin.sheet = me.sheet
        twin.equip(getattr(me, "profile", None))


def _copied(value: object, twins: list[C]) -> object:
    """Combatants become their twins, and containers are copied. All else must be immutable."""
    if isinstance(value, int | str | float):
        return value
    if isinstance(value, tuple):
        return tuple([_copied(item, twins) for item in value]) if value else value
    if isinstance(value, Combatant):
        return twins[value.number]
    if isinstance(value, list):
        return [_copied(item, twins) for item in value]
    if isinstance(value, dict):
        copy = value.copy()
        for key, item in value.items():
            copy[key] = _copied(item, twins)
        return copy
    return value.copy() if isinstance(value, set) else value
