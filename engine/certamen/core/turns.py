"""A phase that is played a turn at a time, so that a fight can stop between any two."""

from collections.abc import Callable
from typing import Any

from certamen.core.choices import Moment
from certamen.core.events import Action

Phase = Callable[[Any], None]
"""Plays one phase of a `Fight`, or a part of one."""


class Turns:
    """A phase in which those in `world.queue` choose an action one by one.

    `ready(fight, me)` opens a turn, and says whether there is a choice to make: by default, if
    `me` can act. `play(fight, me, action)` carries it out, unless it is only declared. `before` and
    `after` run around the whole queue.
    """

    def __init__(
        self,
        moment: Moment | None,
        play: Callable[[Any, Any, Action], None] | None = None,
        *,
        ready: Callable[[Any, Any], bool] | None = None,
        before: Phase | None = None,
        after: Phase | None = None,
    ) -> None:
        self.moment = moment
        self.play = play
        self.ready = ready
        self.before = before
        self.after = after
