"""Where two fights part, and how differently they end."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from itertools import zip_longest
from os import PathLike
from typing import Any

from msgspec import structs, to_builtins

from certamen.core.errors import BadInput, Problem
from certamen.core.events import Event, Rolled
from certamen.core.ruleset import RuleSet
from certamen.core.snapshot import CombatantState, Snapshot
from certamen.core.state import SEEDED
from certamen.core.table_events import Aside, Reseeded
from certamen.log.auditing.audit import audit
from certamen.log.auditing.contrast import told, where, world_before
from certamen.log.reading import Log
from certamen.log.replay import replay
from certamen.log.resuming.echo import Echo, alike, substance
from certamen.log.resuming.points import resume, scenario_of
from certamen.log.timeline import Entry, standing
from certamen.report.wording import ending, plain, sentence
from certamen.scenario.loading import Scenario

Row = tuple[str, str, str]
"""What differs, and what it is in each of the two."""


@dataclass(frozen=True)
class Branch:
    """One fight's next event where the two part; None if its log stops there."""

    number: int
    when: str
    text: str
    event: Event | None


@dataclass(frozen=True)
class Difference:
    """False when the same things happen in both fights."""

    setup: tuple[Row, ...]
    shared: int
    """How many events the two have in common before they part."""
    parting: tuple[Branch, Branch] | None
    fields: tuple[Row, ...]
    """What differs between the two events there, if they are of one kind."""
    story: tuple[Branch, Branch] | None
    """The first lines of narration that differ, which may come well after the first sum does."""
    results: tuple[str, str]
    combatants: tuple[Row, ...]
    """Those who end in a different state."""
    dropped: tuple[str, ...] = ()
    """In a fight judged again: the overrulings that could not be made, and why."""

    def __bool__(self) -> bool:
        return self.parting is not None

    @property
    def event(self) -> int | None:
        """The number, in the first log, of the first event that differs."""
        return self.parting[0].number if self.parting else None

    def as_json(self) -> dict[str, Any]:
        return {"same": not self, "event": self.event, **to_builtins(asdict(self))}


def diff(first: str | PathLike[str], second: str | PathLike[str]) -> Difference:
    """Compare what happens in two logs. Notes, what was undone and who threw a die don't count."""
    a, b = Log(first), Log(second)
    ends = replay(a).world, replay(b).world
    setup = tuple(_unlike(_settings(a), _settings(b)))
    shared, parting = _first_parting(standing(a), standing(b))
    if parting is None:
        return _difference(setup, shared, None, None, ends)
    branches = _branch(a, parting[0]), _branch(b, parting[1])
    story = _story_parts(*(_told(log.rules, standing(log), shared) for log in (a, b)))
    return _difference(setup, shared, branches, story, ends)


def rejudge(log: str | PathLike[str], changes: Mapping[str, Any]) -> Difference:
    """Play a log's own choices and dice under `changes`, such as `{"options.botch": "fall"}`."""
    if not changes:
        raise BadInput("give a second log, or --set what to judge this one under")
    opened = Log(log)
    played = scenario_of(opened)
    scenario = played.changed(changes)
    if scenario.rules is not opened.rules:
        raise BadInput("a fight can be judged again only under its own rule set")
    seed = opened.header.seed if scenario.form.seed is None else scenario.form.seed
    setup = _unlike(
        {"seed": opened.header.seed, **played.resolved}, {"seed": seed, **scenario.resolved}
    )
    end = replay(opened).world
    if (verdict := audit(log)).finding not in ("honest", "incomplete"):
        cause = "today's rules do not give this log even unchanged; `certamen audit` says why"
        raise BadInput(Problem(f"{cause} ({verdict.finding})", str(opened.path)))
    header = structs.replace(opened.header, seed=seed, revision=opened.rules.revision, parent=None)
    start, _ = resume(scenario, header, ())
    echo = Echo(start, _from_outside(standing(opened), played))
    fight = start.take_up(echo).fight
    fight.run()
    shared, parting = _first_parting(standing(opened), enumerate(fight.events, 1))
    if parting is None or parting[0] is None:
        return _difference((*setup,), shared, None, None, (end, end))
    number = parting[0][0]
    branches = _branch(opened, parting[0]), _branch(opened, (number, parting[1] and parting[1][1]))
    tellings = (
        _told(opened.rules, each, shared) for each in (standing(opened), enumerate(fight.events, 1))
    )
    ends = end, Snapshot.of(fight.world)
    found = _difference((*setup,), shared, branches, _story_parts(*tellings), ends)
    return replace(found, dropped=echo.dropped)


def _from_outside(entries: Iterable[Entry], scenario: Scenario) -> Iterator[Entry]:
    """Dice that the scenario wrote down are its own to give, since a change may alter them."""
    written = Counter({roll: len(faces) for roll, faces in scenario.setup.written_dice.items()})
    for number, event in entries:
        if isinstance(event, Reseeded):
            written.clear()
        elif isinstance(event, Rolled) and event.source == "typed":
            written[event.who, event.purpose] -= len(event.faces)
            if written[event.who, event.purpose] >= 0:
                event = structs.replace(event, source=SEEDED)
        yield number, event


def _first_parting(
    first: Iterable[Entry], second: Iterable[Entry]
) -> tuple[int, tuple[Entry | None, Entry | None] | None]:
    """How many events two fights share, and the next of each, if there is one."""
    shared = 0
    for one, other in zip_longest(_happenings(first), _happenings(second)):
        if not (one and other and alike(one[1], other[1])):
            return shared, (one, other)
        shared += 1
    return shared, None


def _happenings(entries: Iterable[Entry]) -> Iterator[Entry]:
    return (entry for entry in entries if not isinstance(entry[1], Aside))


def _told(rules: RuleSet, entries: Iterable[Entry], shared: int) -> Iterator[Branch]:
    """The story after the events that both fights share."""
    world = rules.new_world()
    for place, (number, event) in enumerate(_happenings(entries)):
        rules.apply(world, event)
        if place >= shared and (text := sentence(rules, event, world)):
            yield Branch(number, where(world), text, event)


def _story_parts(one: Iterable[Branch], other: Iterable[Branch]) -> tuple[Branch, Branch] | None:
    return next(((a, b) for a, b in zip(one, other, strict=False) if a.text != b.text), None)


def _branch(log: Log, entry: tuple[int, Event | None] | None) -> Branch:
    number, event = entry or (log.count + 1, None)
    world = world_before(Log(log.path), number)
    when = where(world)
    return Branch(number, when, told(log, event, world) if event else "The log stops.", event)


def _difference(
    setup: tuple[Row, ...],
    shared: int,
    parting: tuple[Branch, Branch] | None,
    story: tuple[Branch, Branch] | None,
    ends: tuple[Snapshot, Snapshot],
) -> Difference:
    one, other = (parting[0].event, parting[1].event) if parting else (None, None)
    fields: tuple[Row, ...] = ()
    if one is not None and other is not None and type(one) is type(other):
        fields = tuple(_unlike(substance(one), substance(other)))
    results = _result(ends[0]), _result(ends[1])
    return Difference(setup, shared, parting, fields, story, results, tuple(_fates(*ends)))


def _result(world: Snapshot) -> str:
    if not world.over:
        return f"Unfinished in round {world.round}."
    return ending(world.ending, world.winner, world.round)


def _settings(log: Log) -> dict[str, Any]:
    return {"seed": log.header.seed, "revision": log.header.revision, **log.header.resolved()}


def _unlike(one: Any, other: Any, path: str = "") -> Iterator[Row]:
    """Each value that differs, by its path."""
    if isinstance(one, list) and isinstance(other, list):
        one, other = dict(enumerate(one)), dict(enumerate(other))
    elif _are_modifiers(one) and _are_modifiers(other):
        one, other = dict(one), dict(other)
    if isinstance(one, dict) and isinstance(other, dict):
        for key in {**one, **other}:
            yield from _unlike(one.get(key), other.get(key), f"{path}.{key}".lstrip("."))
    elif one != other:
        yield path, _brief(one), _brief(other)


def _are_modifiers(value: Any) -> bool:
    return isinstance(value, tuple) and all(isinstance(item, tuple) for item in value)


def _brief(value: Any) -> str:
    with suppress(KeyError, TypeError):
        return str(value["name"])
    return plain(value)


def _fates(first: Snapshot, second: Snapshot) -> Iterator[Row]:
    one, other = ({state.name: state for state in world} for world in (first, second))
    for name in {**one, **other}:
        a, b = one.get(name), other.get(name)
        if (fates := (_fate(a, b), _fate(b, a)))[0] != fates[1]:
            yield name, *fates


def _fate(state: CombatantState | None, beside: CombatantState | None) -> str:
    if state is None:
        return "not there"
    tracks = [
        f"{track.replace('_', ' ')} {value}"
        for track, value in state.tracks.items()
        if beside is not None and beside.tracks.get(track, value) != value
    ]
    return ", ".join([state.status, *tracks])
