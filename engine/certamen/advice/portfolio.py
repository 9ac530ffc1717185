"""The lines that are worth trying."""

from collections import Counter
from collections.abc import Iterable, Iterator
from heapq import nlargest
from itertools import chain
from typing import Any, Final, NamedTuple

from certamen.advice.decisions import varied
from certamen.advice.habits import Deed, watch
from certamen.advice.plans import Line, Plan, Planned, arranged
from certamen.advice.racing import in_turn
from certamen.advice.telling import CROWDED, FRESH, HURT, SAFE_BLAST, far_off, within_reach
from certamen.core.names import slug
from certamen.scenario.squads import Squad

_MOST_NAMED: Final = 6
"""Of foes, of friends and of places."""
_MOST_ENTRIES: Final = 12
_LINES_AN_ENTRY: Final = 3
_KEPT: Final = ("mount", "familiar")


class Amendment(NamedTuple):
    added: tuple[Line, ...]
    dropped: tuple[Line, ...] = ()

    def to(self, plan: Plan) -> Plan:
        kept = (line for line in plan if line not in self.dropped)
        return arranged([*self.added, *kept])


class Portfolio:
    def __init__(self, contest: Planned, seed: int) -> None:
        self.contest = contest
        self.scenario = scenario = contest.scenario
        # A mount or a familiar has no entry of its own, in which to write a line.
        squads = {
            n: s for n, s in enumerate(scenario.squads) if s.names and s.where[-1] not in _KEPT
        }
        own = [n for n, squad in squads.items() if squad.side == contest.side]
        own = sorted(nlargest(_MOST_ENTRIES, own, key=lambda entry: squads[entry].size))
        foes = sorted((s for s in squads.values() if s.side != contest.side), key=lambda s: s.size)
        named = [*dict.fromkeys(map(self._target, foes))][:_MOST_NAMED]
        self.targets = ["weakest", *named * (len(named) > 1), "nearest", "strongest"]
        dearest = sorted(own, key=lambda entry: squads[entry].size)[:_MOST_NAMED]
        self.friends = {entry: self._target(squads[entry]) for entry in dearest}
        self.places = [*scenario.words.places.values()][:_MOST_NAMED]
        self.habits = watch(scenario, {squads[entry].names[0]: entry for entry in own}, seed)

    def _target(self, squad: Squad) -> str:
        """What a line calls an entry: `Grog`, of `Grog 1` and `Grog 2`; or else the first."""
        words, group = self.scenario.words, squad.names[0].rpartition(" ")[0]
        is_its_own = squad.size > 1 and [*words.homes.get(slug(group), ())] == [squad.side]
        return group if is_its_own else squad.names[0]

    def openings(self) -> list[Amendment]:
        """Each entry's lines, and those that several could follow at once; the likeliest first."""
        own = {entry: [*filter(self._reads, self._lines(entry))] for entry in self.habits}
        shared: dict[Any, dict[int, Line]] = {}
        for line in chain(*own.values()):
            is_aim = Deed(line.do, line.what) in self.habits[line.entry].main and not line.how
            alike = (line.at, line.where) if is_aim else line._replace(entry=0)
            shared.setdefault(alike, {}).setdefault(line.entry, line)
        together = []
        for lines in shared.values():
            # A line holds a caster to one spell, which may cost more than its target gains.
            armed = [line for line in lines.values() if not line.what]
            together += [Amendment((*some,)) for some in (armed, lines.values()) if len(some) > 1]
        alone = ([Amendment((line,)) for line in lines] for lines in own.values())
        return [*dict.fromkeys(in_turn(together[::2], together[1::2], *alone))]

    def _lines(self, entry: int) -> list[Line]:
        habits, rules = self.habits[entry], self.scenario.rules
        main = [habits.able[deed] for deed in habits.main]
        aims = [line._replace(at=at) for line in main for at in self.targets]
        aims[1:1] = [line._replace(where=within_reach(rules)) for line in aims[:1]]
        others = [line for deed, line in habits.able.items() if deed not in habits.main]
        weapons = [line for line in others if line.what and not rules.verb[line.do].needs_what]
        others = [line for line in others if line not in weapons]
        others.sort(key=lambda o: (not o.what, -habits.worths.get(Deed(o.do, o.what), 0)))
        details = [variant for line in main[:1] for variant in self._detailed(line)]
        wards = [name for other, name in self.friends.items() if other != entry]
        posts = in_turn(
            [Line(entry, "hold", at=place) for place in (*self.places, "")],
            [Line(entry, "guard", at=ward) for ward in wards],
        )
        posts += [Line(entry, "wait", round=1), Line(entry, "wait", when=far_off(rules))]
        return [*in_turn(aims[::2], aims[1::2], others, posts, details), *weapons]

    def _detailed(self, line: Line) -> Iterator[Line]:
        return (line._replace(how=how) for how in varied(self.scenario.rules, line.do, line.how))

    def refinements(self, plan: Plan) -> list[Amendment]:
        """Each line of a plan with one thing changed."""
        each = (
            [
                Amendment((new,), (line,))
                for new in self._variants(line)
                if new != line and self._reads(new)
            ]
            for line in plan
        )
        return in_turn(*each)

    def _variants(self, line: Line) -> Iterable[Line]:
        habits, deed = self.habits[line.entry], Deed(line.do, line.what)
        targets = (
            self.targets if deed in habits.hostile else [*self.friends.values()] * bool(line.what)
        )
        whens = [SAFE_BLAST, CROWDED] if deed in habits.blasts else ["", FRESH, HURT]
        return [
            *(line._replace(at=at, where="") for at in targets),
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
