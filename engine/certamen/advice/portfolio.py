"""The lines that are worth trying. They come from what each entry could do in a few fights."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import chain, zip_longest
from typing import Any, Final, NamedTuple

from certamen.advice.decisions import settings
from certamen.advice.plans import Line, Plan, Planned, arranged
from certamen.core.choices import Hand, Moment
from certamen.core.events import Action, Chose, Event
from certamen.core.fight import Fight
from certamen.mechanics.actions.candidates import candidates
from certamen.odds.starts import fight_seed
from certamen.scenario.squads import Squad

HURT: Final = "me.health < 50%"
FRESH: Final = "me.health >= 50%"
IN_NEED: Final = "target.health < 50%"
SAFE_BLAST: Final = "allies_in_blast == 0"
CROWDED: Final = "enemies_in_blast >= 2 and allies_in_blast == 0"

_FIGHTS_WATCHED: Final = 4
_CHOICES_WATCHED: Final = 6
_MOST_NAMED: Final = 6
"""Of foes, of friends and of places."""
_MOST_ENTRIES: Final = 12
_LINES_AN_ENTRY: Final = 3
_NO_WAY_TO_WIN: Final = ("flee", "yield", "move", "wait")


class Change(NamedTuple):
    added: tuple[Line, ...]
    dropped: tuple[Line, ...] = ()

    def to(self, plan: Plan) -> Plan:
        kept = (line for line in plan if line not in self.dropped)
        return arranged([*self.added, *kept])


class Way(NamedTuple):
    """A verb and the thing that it uses."""

    do: str
    what: str


@dataclass
class _Habits:
    """What one entry was seen to be able to do, and to do."""

    able: dict[Way, Line] = field(default_factory=dict)
    """Each with the plainest line that does it."""
    hostile: set[Way] = field(default_factory=set)
    blasts: set[Way] = field(default_factory=set)
    used: Counter[Way] = field(default_factory=Counter)

    @property
    def main(self) -> list[Way]:
        """Its two commonest ways to get at a foe."""
        ways = [way for way in self.able if way in self.hostile]
        return (
            sorted([w for w in ways if self.used[w]], key=lambda way: -self.used[way])[:2]
            or ways[:1]
        )


class _Watcher(Hand):
    def __init__(self, entries: dict[str, int], habits: dict[int, _Habits]) -> None:
        super().__init__("scripted")
        self.entries = entries
        self.habits = habits
        self.seen: Counter[tuple[str, str]] = Counter()

    def choose(self, fight: Any, me: Any, moment: Moment, attempt: int) -> Chose | None:
        if me.name in self.entries and self.seen[me.name, moment.name] < _CHOICES_WATCHED:
            self.seen[me.name, moment.name] += 1
            for action in candidates(fight, me, moment):
                self._note(fight, me, action, moment)
        return None

    def _note(self, fight: Any, me: Any, action: Action, moment: Moment) -> None:
        entry, verb = self.entries[me.name], fight.setup.rules.verb[action.do]
        if action.do in _NO_WAY_TO_WIN:
            return
        habits, aim = self.habits[entry], verb.aim(me.profile, action.what)
        is_hostile = aim not in ("", "me") and not aim.endswith("ally")
        is_blast = is_hostile and verb.blast(me, action) > 0
        for way in dict.fromkeys([_way(fight, action), Way(action.do, action.what)]):
            line = Line(entry, *way)
            if is_blast:
                habits.blasts.add(way)
                line = line._replace(at="thickest", when=SAFE_BLAST)
            elif aim == "weakest-ally":
                line = line._replace(when=IN_NEED)
            elif moment.is_action and not is_hostile:
                line = line._replace(round=1)
            habits.able.setdefault(way, line)
            habits.hostile |= {way} if is_hostile and moment.is_action else set()

    def witness(self, fight: Any, event: Event) -> None:
        if isinstance(event, Chose) and event.who in self.entries:
            self.habits[self.entries[event.who]].used[_way(fight, event.action)] += 1


def _way(fight: Fight[Any, Any], action: Action) -> Way:
    """Where a verb need not name its weapon, the best is left to the rules."""
    verb = fight.setup.rules.verb.get(action.do)
    return Way(action.do, action.what if verb and verb.needs_what else "")


class Portfolio:
    def __init__(self, contest: Planned, seed: int) -> None:
        self.contest = contest
        self.scenario = scenario = contest.scenario
        # A mount or a familiar has no entry of its own, in which to write a line.
        squads = [
            s for s in enumerate(scenario.squads) if s[1].names and type(s[1].where[-1]) is int
        ]
        squads.sort(key=lambda one: -one[1].size)
        own = dict([one for one in squads if one[1].side == contest.side][:_MOST_ENTRIES])
        foes = [squad for _, squad in squads if squad.side != contest.side]
        self.habits = {entry: _Habits() for entry in sorted(own)}
        self.names = {entry: self.name_of(squad) for entry, squad in own.items()}
        named = [*dict.fromkeys(map(self.name_of, reversed(foes)))][:_MOST_NAMED]
        self.targets = ["weakest", *named * (len(named) > 1), "strongest", "nearest"]
        self.places = [*scenario.words.places.values()][:_MOST_NAMED]
        watched = {squad.names[0]: entry for entry, squad in own.items()}
        for number in range(_FIGHTS_WATCHED):
            fight: Fight[Any, Any] = Fight(scenario.setup, fight_seed(seed, -100 - number))
            fight.hands.append(_Watcher(watched, self.habits))
            fight.run(keep=False)

    def name_of(self, squad: Squad) -> str:
        """What a line calls an entry: `Grog`, of `Grog 1` and `Grog 2`."""
        group = squad.names[0].rpartition(" ")[0]
        is_whole = squad.size > 1 and self.scenario.words.meant(group)
        return group if is_whole else squad.names[0]

    def openings(self) -> list[Change]:
        """Each entry's lines, the likeliest first; and each of those that all could follow."""
        own = {entry: [*filter(self._reads, self._lines(entry))] for entry in self.habits}
        shared: dict[Any, dict[int, Line]] = {}
        for line in chain(*own.values()):
            is_aim = Way(line.do, line.what) in self.habits[line.entry].main and not line.how
            alike = line.at if is_aim else line._replace(entry=0)
            shared.setdefault(alike, {}).setdefault(line.entry, line)
        together = [Change((*lines.values(),)) for lines in shared.values() if len(lines) > 1]
        alone = ([Change((line,)) for line in lines] for lines in own.values())
        return [*dict.fromkeys(filter(None, chain(*zip_longest(together, *alone))))]

    def _lines(self, entry: int) -> Iterator[Line]:
        habits = self.habits[entry]
        main = [habits.able[way] for way in habits.main]
        aims = [line._replace(at=at) for line in main for at in self.targets]
        others = [line for way, line in habits.able.items() if way not in habits.main]
        others.sort(key=lambda line: not self.scenario.rules.verb[line.do].needs_what)
        details = [variant for line in main[:1] for variant in self._detailed(line)]
        posts = [Line(entry, "hold", at=place) for place in self.places]
        posts += [Line(entry, "wait", round=1)]
        return filter(None, chain(*zip_longest(aims, others, posts, details)))

    def _detailed(self, line: Line) -> Iterator[Line]:
        for name, value in settings(self.scenario.rules, line.do):
            yield line._replace(how=tuple({**dict(line.how), name: value}.items()))

    def refinements(self, plan: Plan) -> list[Change]:
        """Each line of a plan with one thing changed."""
        each = (
            [
                Change((new,), (line,))
                for new in self._variants(line)
                if new != line and self._reads(new)
            ]
            for line in plan
        )
        return [*filter(None, chain(*zip_longest(*each)))]

    def _variants(self, line: Line) -> Iterable[Line]:
        habits, way = self.habits[line.entry], Way(line.do, line.what)
        friends = [*self.names.values()][:_MOST_NAMED]
        targets = self.targets if way in habits.hostile else friends if line.what else []
        whens = [SAFE_BLAST, CROWDED] if way in habits.blasts else ["", FRESH, HURT]
        return [
            *(line._replace(at=at) for at in targets),
            *self._detailed(line),
            *(line._replace(round=number) for number in (0, 1, 2)),
            *(line._replace(when=when) for when in whens),
        ]

    def _reads(self, line: Line) -> bool:
        try:
            self.contest.tactic(line)
        except ValueError:
            return False
        return True


def is_short(plan: Plan) -> bool:
    """Whether a player could keep it in mind."""
    return max(Counter(line.entry for line in plan).values(), default=0) <= _LINES_AN_ENTRY
