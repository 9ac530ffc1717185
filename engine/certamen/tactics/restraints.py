"""What to do when magic forbids the built-in choice."""

from typing import Any, Final, cast

from certamen.core.choices import Moment
from certamen.core.combatant import FLYING, Combatant
from certamen.core.events import FLEE, WAIT, Action
from certamen.core.fight import Fight
from certamen.mechanics.effects import zones
from certamen.tactics import ground, positions

_OTHERS_TRIED: Final = 8
_SEARCH: Final = Action("search")


def sensible(fight: Fight[Any, Any], me: Combatant, moment: Moment, action: Action) -> Action:
    """The built-in choice, or the nearest thing to it that conditions and the field allow."""
    if fight.hooked and fight.setup.watch.forbids(fight, me, action):
        action = _instead(fight, me, moment, action)
    if me.aloft and _would_stoop(fight, me, action):
        return WAIT
    if fight.hooked and _would_leave_its_ward(fight, me, action):
        return ground.from_here(fight, me, moment)
    if fight.space.field is None:
        return action
    if fight.setup.rules.prices is not None:
        action = positions.placed(fight, me, moment, action)
    return ground.sensible(fight, me, moment, action)


def _would_stoop(fight: Fight[Any, Any], me: Combatant, action: Action) -> bool:
    """One who has flown out of reach by its own magic does not come down to trade blows."""
    flight = me.condition(FLYING)
    foe: Combatant | None = fight.world.named.get(action.at)
    if flight is None or flight.by != me.name or foe is None or foe.aloft:
        return False
    arcana = fight.setup.rules.arcana
    is_caster = arcana is not None and any(
        fight.setup.rules.verb[verb].repertoire(cast(Any, me).profile) for verb in arcana.verbs
    )
    return is_caster and foe.side != me.side and action.do in ("attack", "move")


def _would_leave_its_ward(fight: Fight[Any, Any], me: Combatant, action: Action) -> bool:
    """One who stands in a circle of its own making does not go out to those whom it keeps off."""
    foe: Combatant | None = fight.world.named.get(action.at)
    if foe is None or foe.side == me.side or not me.has(zones.PLACED):
        return False
    own = [zones.label(one) for one in me.conditions if zones.PLACED in one.tags]
    barred = zones.halting(fight, foe)[0]
    is_safe = any(name in own and fight.space.is_in(me, name) for name in barred)
    return is_safe and (action.do == "move" or ground.leads_away(fight, me, action))


def _instead(fight: Fight[Any, Any], me: Combatant, moment: Moment, action: Action) -> Action:
    """The same on another foe, or a plain attack, or a search. With none of those, one who is
    being hurt leaves."""
    ranked: list[Combatant] = fight.space.foes_by_distance(me)
    foes = [foe.name for foe in ranked[:_OTHERS_TRIED]]
    options = [Action(action.do, action.what, name, None, action.how) for name in foes]
    options = options if action.at in foes and action.do != "move" else []
    options += [Action(verb, "", name) for verb in ("attack", "shoot") for name in foes]
    options += [_SEARCH, FLEE] if me.health() < 0.5 else [_SEARCH]
    return next((option for option in options if not fight.refusal(me, option, moment)), WAIT)
