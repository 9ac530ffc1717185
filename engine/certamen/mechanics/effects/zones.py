"""Magic that is laid on the field. It hangs on its caster as a condition, and ends with that."""

from typing import Any, Final

from msgspec.structs import replace

from certamen.core.combatant import Combatant
from certamen.core.condition_index import values_of
from certamen.core.events import Action, Condition
from certamen.core.field import conjuring
from certamen.core.fight import Fight
from certamen.core.space import Point
from certamen.mechanics.effects import hooks
from certamen.mechanics.effects.lasting import is_repelled
from certamen.mechanics.effects.waiting import waiting_on

PLACED: Final = "placed"


def label(condition: Condition) -> str:
    """The name of its area and its barrier."""
    return values_of(condition, PLACED)[0]


def named(caster: Combatant, condition: Condition) -> Condition:
    """With a label that none of the caster's other zones has."""
    taken = {label(one) for one in caster.conditions if PLACED in one.tags}
    name = stem = f"{caster.name}'s {condition.name}"
    number = 1
    while name in taken:
        number += 1
        name = f"{stem} {number}"
    return replace(condition, tags=(*condition.tags, f"{PLACED}:{name}"), stacks=True)


def _zones(fight: Fight[Any, Any]) -> list[tuple[Combatant, Condition, Any]]:
    field = fight.space.field
    everyone: list[Combatant] = fight.world.combatants if field and field.terrain.zones else []
    return [
        (caster, hook.condition, hook.effect)
        for caster in everyone
        if caster.has(PLACED)
        for hook in waiting_on(fight, caster).hooks
        if PLACED in hook.condition.tags
    ]


def _takes(fight: Fight[Any, Any], caster: Combatant, effect: Any, me: Combatant) -> bool:
    """A flier is above it."""
    high = me.aloft > max(effect.zone, 2 * fight.space.laid_field().pace)
    return not high and hooks.is_among(effect.affects or "all", caster, me)


def _acts(effect: Any) -> bool:
    return bool(effect.at_once.used_on) and not effect.repel


def touch(
    fight: Fight[Any, Any],
    caster: Combatant,
    condition: Condition,
    effect: Any,
    done: set[tuple[str, int, int]] | None = None,
) -> None:
    """Have a zone act on all who are in it, but for those whom another casting has `done`."""
    name = label(condition)
    everyone: list[Combatant] = fight.world.combatants
    inside = [me for me in everyone if me.active and fight.space.is_in(me, name)]
    if done is not None and not effect.stacks:
        inside = [me for me in inside if _takes(fight, caster, effect, me)]
        inside = [me for me in inside if (condition.name, condition.part, me.number) not in done]
        done.update((condition.name, condition.part, me.number) for me in inside)
    _act(fight, caster, condition, effect, inside, "zone")


def _act(
    fight: Fight[Any, Any],
    caster: Combatant,
    condition: Condition,
    effect: Any,
    some: list[Combatant],
    moment: str,
) -> None:
    taken = [me for me in some if _takes(fight, caster, effect, me)]
    taken = [me for me in taken if hooks.applies(fight, caster, condition, effect, me)]
    if _acts(effect):
        hooks.act(fight, caster, condition, 0, moment, taken)


def open_round(fight: Fight[Any, Any]) -> None:
    """A mere snare catches once, or nobody who broke free could ever leave it.

    Where castings of one spell overlap, only the strongest acts.
    """
    done: set[tuple[str, int, int]] = set()
    for caster, condition, effect in sorted(_zones(fight), key=lambda zone: -zone[1].level):
        snares = any(ease is not None for ease in (effect.entangle, effect.grapple, effect.escape))
        if not snares or effect.harm or effect.tire or effect.wound:
            touch(fight, caster, condition, effect, done)


def entered(fight: Fight[Any, Any], me: Combatant, start: Point, points: list[Point]) -> None:
    """The zones that a move has come into act on the mover."""
    ground = fight.space.laid_field().terrain.ground
    spots = [*ground.passed(start, points), ground.at(me.x, me.y)]
    for caster, condition, effect in _zones(fight):
        name = label(condition)
        if name not in spots[0].places and any(name in spot.places for spot in spots):
            _act(fight, caster, condition, effect, [me] if me.active else [], "entry")


def halting(fight: Fight[Any, Any], me: Combatant) -> tuple[list[str], list[str]]:
    """The zones that a mover cannot enter, and those that it stops on entering, to be acted on."""
    barred: list[str] = []
    catching: list[str] = []
    for caster, condition, effect in _zones(fight):
        name = label(condition)
        if fight.space.is_in(me, name):
            continue
        if is_repelled(fight, me, condition, effect.repel):
            barred.append(name)
        elif _acts(effect) and _takes(fight, caster, effect, me):
            catching.append(name)
    return barred, catching


def shields(fight: Fight[Any, Any], me: Combatant, target: Combatant, action: Action) -> str:
    """Those whom a ward keeps out can do nothing to those within it."""
    for name in halting(fight, me)[0] if target.side != me.side and action.do != "move" else []:
        if fight.space.is_in(target, name):
            return f"{name} keeps {me.name} off"
    return ""


def borne_near(fight: Fight[Any, Any], x: float, y: float) -> list[tuple[Combatant, Condition]]:
    """The zones and walls that are at a point, or next to it: what a dispel there can end."""
    field = fight.space.field
    names = [] if field is None else conjuring.conjured_near(field, x, y)
    everyone: list[Combatant] = fight.world.combatants if names else []
    return [
        (caster, condition)
        for caster in everyone
        for condition in caster.conditions
        if PLACED in condition.tags and label(condition) in names
    ]
