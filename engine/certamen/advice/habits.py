"""What each entry of a side can do, and does, as seen in a few fights. It names no game."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Any, Final, NamedTuple

from certamen.advice.decisions import worths
from certamen.advice.plans import Line
from certamen.advice.telling import IN_NEED, SAFE_BLAST
from certamen.core.choices import Hand, Moment
from certamen.core.events import Action, Chose, Event
from certamen.core.fight import Fight
from certamen.mechanics.actions.candidates import candidates
from certamen.odds.starts import fight_seed
from certamen.scenario.loading import Scenario

_FIGHTS: Final = 4
_CHOICES: Final = 6
"""Of one combatant at one moment, in a fight."""
_NO_WAY_TO_WIN: Final = ("flee", "yield", "move", "wait")


class Deed(NamedTuple):
    """A verb and the thing that it uses."""

    do: str
    what: str


@dataclass
class Habits:
    """What one entry was seen to be able to do, and to do."""

    able: dict[Deed, Line] = field(default_factory=dict)
    """Each with the plainest line that does it."""
    hostile: set[Deed] = field(default_factory=set)
    blasts: set[Deed] = field(default_factory=set)
    used: Counter[Deed] = field(default_factory=Counter)
    worths: dict[Deed, float] = field(default_factory=dict)
    """The most that the built-in play ever thought each worth."""

    @property
    def main(self) -> list[Deed]:
        """Its two commonest against a foe."""
        deeds = [deed for deed in self.able if deed in self.hostile]
        return (
            sorted([d for d in deeds if self.used[d]], key=lambda deed: -self.used[deed])[:2]
            or deeds[:1]
        )


class _Watcher(Hand):
    def __init__(self, entries: dict[str, int], habits: dict[int, Habits]) -> None:
        super().__init__("scripted")
        self.entries = entries
        self.habits = habits
        self.seen: Counter[tuple[str, str]] = Counter()

    def choose(self, fight: Any, me: Any, moment: Moment, attempt: int) -> Chose | None:
        if me.name in self.entries and self.seen[me.name, moment.name] < _CHOICES:
            self.seen[me.name, moment.name] += 1
            for action in candidates(fight, me, moment):
                self._note(fight, me, action, moment)
            known = self.habits[self.entries[me.name]].worths
            for worth, action in worths(fight, me, moment):
                deed = _deed(fight, action)
                known[deed] = max(worth, known.get(deed, 0))
        return None

    def _note(self, fight: Any, me: Any, action: Action, moment: Moment) -> None:
        entry, verb = self.entries[me.name], fight.setup.rules.verb[action.do]
        if action.do in _NO_WAY_TO_WIN:
            return
        habits, aim = self.habits[entry], verb.aim(me.profile, action.what)
        is_hostile = aim not in ("", "me") and not aim.endswith("ally")
        is_blast = is_hostile and bool(verb.blast(me, action))
        for deed in dict.fromkeys([_deed(fight, action), Deed(action.do, action.what)]):
            line = Line(entry, *deed)
            if is_blast:
                habits.blasts.add(deed)
                line = line._replace(at="thickest", when=SAFE_BLAST)
            elif aim == "weakest-ally":
                line = line._replace(when=IN_NEED)
            elif moment.is_action and not is_hostile:
                line = line._replace(round=1)
            habits.able.setdefault(deed, line)
            habits.hostile |= {deed} if is_hostile and moment.is_action else set()

    def witness(self, fight: Any, event: Event) -> None:
        if isinstance(event, Chose) and event.who in self.entries:
            self.habits[self.entries[event.who]].used[_deed(fight, event.action)] += 1


def _deed(fight: Fight[Any, Any], action: Action) -> Deed:
    """Where a verb need not name its weapon, the best is left to the rules."""
    verb = fight.setup.rules.verb.get(action.do)
    return Deed(action.do, action.what if verb and verb.needs_what else "")


def watch(scenario: Scenario, entries: dict[str, int], seed: int) -> dict[int, Habits]:
    """`entries` has one combatant of each."""
    habits = {entry: Habits() for entry in entries.values()}
    for number in range(_FIGHTS):
        fight: Fight[Any, Any] = Fight(scenario.setup, fight_seed(fight_seed(seed, 0), number))
        fight.hands.append(_Watcher(entries, habits))
        fight.run(keep=False)
    return habits
