"""What combatants can choose, and who may choose for them."""

from collections.abc import Callable, Mapping, Sequence
from datetime import timedelta
from typing import Any

from mypy_extensions import mypyc_attr

from certamen.core.events import Action, Chose, Event
from certamen.core.swathe import Blast

Detail = type[int] | type[bool] | type[str] | type[timedelta] | tuple[str, ...]
"""What a detail of an action holds: a number, yes or no, a name, a time (in seconds), or one of
some words."""


def _allowed(fight: Any, me: Any, action: Action) -> str:
    return ""


def _idle(fight: Any, me: Any, action: Action) -> None:
    """Waiting takes no doing; and some phases carry out all their actions together."""


def _nothing_to_name(profile: Any) -> Sequence[str]:
    return ()


def _no_target(profile: Any, what: str) -> str:
    return ""


def _no_blast(me: Any, action: Action) -> float:
    return 0.0


def at_nearest(profile: Any, what: str) -> str:
    """The `aim` of a verb that is used on a foe."""
    return "nearest"


class Verb:
    """One kind of action, as tactics, orders, tests and the table all name it.

    - `refusal(fight, me, action)` says why the rules forbid the action now, or returns "".
    - `play(fight, me, action)` carries it out, when the round calls `fight.carry_out`.
    - `repertoire(profile)` lists what may be named: weapons, spells. `needs_what` requires one.
    - `aim(profile, what)` is the target when none is given, or "" if the verb takes none.
    - `blast(me, action)` is the radius that the action covers, or its `Swathe`.
    - `reach(me, action)` is how near its target must be. On a field, the action is refused if
      there is no getting so near.
    - `details` are the further keys that the action accepts; they arrive in `Action.how`.
    - `moment` names the decision that this verb answers.
    - `perform(fight, me, action)` makes it a downtime activity, and returns the seconds taken.
    - With `names_anything`, what is named arrives as a slug, and only `refusal` checks it.
    - `coins(what)` says whether such a name needs no repertoire, as a spell made up on the spot.
    - `lesson` is given if what is named passes to a pupil: the keys that name pupil and teacher.

    In `{cast: fireball}` the value is the thing used; in `{attack: Grog}` it is the target.
    """

    def __init__(
        self,
        name: str,
        summary: str,
        *,
        refusal: Callable[[Any, Any, Action], str] = _allowed,
        play: Callable[[Any, Any, Action], object] = _idle,
        repertoire: Callable[[Any], Sequence[str]] = _nothing_to_name,
        needs_what: bool = False,
        aim: Callable[[Any, str], str] = _no_target,
        blast: Callable[[Any, Action], Blast] = _no_blast,
        reach: Callable[[Any, Action], float] | None = None,
        details: Mapping[str, Detail] | None = None,
        moment: str = "action",
        perform: Callable[[Any, Any, Action], int] | None = None,
        names_anything: bool = False,
        lesson: tuple[str, str] | None = None,
        coins: Callable[[str], bool] = lambda what: False,
    ) -> None:
        self.name = name
        self.summary = summary
        self.refusal = refusal
        self.play = play
        self.repertoire = repertoire
        self.needs_what = needs_what or names_anything
        self.names_anything = names_anything
        self.coins = coins
        self.aim = aim
        self.blast = blast
        self.reach = reach
        self.details: Mapping[str, Detail] = details or {}
        self.moment = "downtime" if perform else moment
        self.perform = perform
        self.lesson = lesson


class Moment:
    """A point at which the rules ask for a choice; `default(fight, me)` is the built-in tactic.

    Every rule set has one named `action`. Reactions, such as a parry, are further moments.
    """

    def __init__(self, name: str, default: Callable[[Any, Any], Action]) -> None:
        self.name = name
        self.default = default
        self.is_action = name == "action"


@mypyc_attr(allow_interpreted_subclasses=True)
class Hand:
    """Something outside the rules that has a say in a fight: a test, a person, a recorded log."""

    def __init__(self, source: str) -> None:
        self.source = source

    def face(self, who: str, sides: int, purpose: str) -> int:
        """The face that this die shows, or 0 to leave it to the seed."""
        return 0

    def choose(self, fight: Any, me: Any, moment: Moment, attempt: int) -> Chose | None:
        """A choice, or None to leave it to others. Asked again after each one that is refused."""
        return None

    def interlude(self, fight: Any) -> None:
        """Called where the world may safely be overruled: between phases and before an action."""

    def witness(self, fight: Any, event: Event) -> None:
        """Called after each event has been folded."""


def number(action: Action, detail: str, default: int = 0) -> int:
    """A detail that is a number; yes is 1."""
    for name, value in action.how:
        if name == detail and isinstance(value, int):
            return value
    return default


def word(action: Action, detail: str, default: str = "") -> str:
    """A detail that is a word or a name."""
    for name, value in action.how:
        if name == detail and isinstance(value, str):
            return value
    return default
