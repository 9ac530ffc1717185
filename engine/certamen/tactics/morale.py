"""Those who have lost heart, and so have no say in what they do."""

from typing import Any, Final

from certamen.core.choices import Moment
from certamen.core.combatant import Combatant
from certamen.core.events import FLEE, WAIT, Action
from certamen.core.fight import Fight

ROUTED: Final = "routed"
FLEEING: Final = "fleeing"
PANIC: Final = frozenset((ROUTED, FLEEING))
"""It passes with the fight."""


def compelled(fight: Fight[Any, Any], me: Combatant, moment: Moment) -> Action | None:
    """The routed flee, and others do as their conditions make them, if the rules let them."""
    action: Action | None = FLEE if me.has(ROUTED) else None
    if action is None and fight.hooked:
        action = fight.setup.watch.compelled(fight, me)
    return WAIT if action is not None and fight.refusal(me, action, moment) else action
