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
    """The routed flee, if the rules let them."""
    if not me.has(ROUTED):
        return None
    return WAIT if fight.refusal(me, FLEE, moment) else FLEE
