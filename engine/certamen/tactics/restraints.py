"""What to do when magic forbids the built-in choice."""

from typing import Any, Final

from certamen.core.choices import Moment
from certamen.core.combatant import Combatant
from certamen.core.events import FLEE, WAIT, Action
from certamen.core.fight import Fight
from certamen.tactics import ground

_OTHERS_TRIED: Final = 8
_SEARCH: Final = Action("search")


def sensible(fight: Fight[Any, Any], me: Combatant, moment: Moment, action: Action) -> Action:
    """The built-in choice, or the nearest thing to it that conditions and the field allow."""
    if fight.hooked and fight.setup.watch.forbids(fight, me, action):
        return _instead(fight, me, moment, action)
    return action if fight.space.field is None else ground.sensible(fight, me, moment, action)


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
