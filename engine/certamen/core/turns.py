"""A phase that is played a turn at a time, so that a fight can stop between any two."""

from collections.abc import Callable
from typing import Any

from certamen.core.choices import Moment
from certamen.core.combatant import Combatant
from certamen.core.events import Action

Phase = Callable[[Any], None]
"""Plays one phase of a `Fight`, or a part of one."""


def nothing(fight: Any) -> None:
    """Most parts of a phase are left out."""


def _only_declared(fight: Any, me: Any, action: Action) -> None:
    """The action is carried out later."""


def _able(fight: Any, me: Combatant) -> bool:
    return me.can_act()


class Turns:
    """A phase in which those in `world.queue` choose an action one by one.

    `ready(fight, me)` opens a turn, and says whether there is a choice to make. `play(fight, me,
    action)` carries it out. `before` and `after` run around the whole queue.
    """

    def __init__(
        self,
        moment: Moment | None,
        play: Callable[[Any, Any, Action], None] = _only_declared,
        *,
        ready: Callable[[Any, Any], bool] = _able,
        before: Phase = nothing,
        after: Phase = nothing,
    ) -> None:
        self.moment = moment
        self.play = play
        self.ready = ready
        self.before = before
        self.after = after
