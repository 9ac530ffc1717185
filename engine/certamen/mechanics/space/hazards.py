"""Fire, flight and falling. What each costs in wounds is for the rule set's `Footing`."""

from typing import Any, Final

from certamen.core.combatant import FLYING, Combatant
from certamen.core.events import PLACED, Moved
from certamen.core.field.ground import DROP, FIRE
from certamen.core.field.layout import Plunged, Scorched
from certamen.core.fight import Fight
from certamen.core.space import Point, tenth
from certamen.mechanics.effects import hooks
from certamen.mechanics.space.gaits import LANDS, RISES

_CRUISING: Final = 5.0
"""In paces: out of reach of a spear, and within that of most spells."""
RULE: Final = "field.falling"


def needs_a_field(fight: Fight[Any, Any]) -> None:
    """A fight on the open plane gets a bare one, in which bodies still take no room."""
    if fight.space.field is None:
        fight.emit(fight.setup.open_air)


def take_off(fight: Fight[Any, Any], me: Combatant) -> None:
    """One who can fly goes up to its own height, or to the usual one."""
    if me.active and not me.aloft and fight.scene.kind == "fight":
        needs_a_field(fight)
        fly(fight, me, me.sheet.aloft)


def fly(fight: Fight[Any, Any], me: Combatant, height: float | None) -> None:
    field = fight.space.laid_field()
    height = _CRUISING * field.pace if height is None else height
    ceiling = field.terrain.layout.ceiling
    if ceiling is not None:
        height = min(height, max(0.0, ceiling - field.spot(me).height - 2 * field.pace))
    height = tenth(height)
    if height != me.aloft and field.is_free(me, me.x, me.y, height):
        how = PLACED if not fight.world.in_round else RISES if height else LANDS
        fight.emit(Moved(me.name, me.x, me.y, how, "", "", (), height))


def let_fall(fight: Fight[Any, Any], me: Combatant) -> None:
    """One who is in the air comes down, unless it can still fly, or has left the fight."""
    field = fight.space.laid_field()
    over_a_drop = field.terrain.ground.is_trying and field.spot(me).ground == DROP
    if not (me.aloft or over_a_drop) or (me.active and me.counts_as(FLYING)):
        return
    if me.is_present() and (me.aloft or me.active):  # One who lies in a drop has fallen already.
        _plunge(fight, me, me.aloft)
    elif me.aloft:
        fight.emit(Moved(me.name, me.x, me.y, PLACED, "", "", (), 0.0))


def after_being_thrown(fight: Fight[Any, Any], me: Combatant, level: float) -> None:
    field = fight.space.laid_field()
    lost = level - field.level(me)
    if not me.counts_as(FLYING) and (lost > field.pace or field.spot(me).ground == DROP):
        _plunge(fight, me, max(0.0, lost))


def _plunge(fight: Fight[Any, Any], me: Combatant, distance: float) -> None:
    spot = fight.space.laid_field().spot(me)
    if me.aloft:
        fight.emit(Moved(me.name, me.x, me.y, PLACED, "", "", (), 0.0))
    fall(fight, me, tenth(distance + (spot.depth if spot.ground == DROP else 0.0)))
    if spot.ground == DROP and me.active:
        fight.fell(me, "stranded", RULE)


def fall(fight: Fight[Any, Any], me: Combatant, distance: float) -> None:
    fight.emit(Plunged(me.name, distance))
    hurt = fight.setup.rules.footing.fall
    if hurt is not None and me.is_present():
        before = me.harm_taken
        hurt(fight, me, distance)
        hooks.after_harm(fight, me, before, None)


def after_moving(fight: Fight[Any, Any], me: Combatant, start: Point, points: list[Point]) -> None:
    """One who goes through a fire is burnt. One who stops in it is burnt as the round ends."""
    field = fight.space.laid_field()
    if field.terrain.ground.is_trying and not me.aloft and fight.space.ground(me) != FIRE:
        spots = field.terrain.ground.passed(start, points)
        if any(spot.ground == FIRE for spot in spots[1:]):
            _scorch(fight, me)


def close_round(fight: Fight[Any, Any]) -> None:
    if fight.space.laid_field().terrain.ground.is_trying:
        everyone: list[Combatant] = fight.world.combatants.copy()
        for me in everyone:
            if me.is_present() and fight.space.ground(me) == FIRE:
                _scorch(fight, me)


def _scorch(fight: Fight[Any, Any], me: Combatant) -> None:
    if me.has("immune:fire"):
        return
    fight.emit(Scorched(me.name))
    burn = fight.setup.rules.footing.burn
    if burn is not None:
        before = me.harm_taken
        burn(fight, me)
        hooks.after_harm(fight, me, before, None)
    if me.conditions:
        hooks.happen(fight, me, "burnt")
