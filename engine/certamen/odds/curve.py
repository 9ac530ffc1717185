"""Each side's chance of winning as a logged fight goes on, and the rounds that turned it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from os import PathLike
from typing import Any, Final, Unpack

from certamen.core import events as e
from certamen.core import limits
from certamen.log.reading import Log
from certamen.log.replay import folding
from certamen.log.resuming.points import Resumption, scenario_of
from certamen.log.timeline import standing
from certamen.odds.batches import Runner, RunOptions, unless_interrupted
from certamen.odds.intervals import CONFIDENCE, Rate
from certamen.odds.logged import LogStart
from certamen.odds.results import Odds, fights_between
from certamen.odds.series import Series
from certamen.odds.starts import title_with
from certamen.odds.tally import Tally
from certamen.report.wording import sentence

FIGHTS: Final = 300
_MARGIN: Final = Rate.of(FIGHTS // 2, FIGHTS).margin
"""What that many give for an even fight. A lopsided one is known as closely from far fewer."""
_SWING: Final = 0.1
_TURNING_POINTS: Final = 3
_MOMENTS: Final = 4


@dataclass(frozen=True)
class CurvePoint:
    """The odds once a round is over; round 0 is the start. At the fight's end they are certain."""

    round: int
    event: int
    fights: int
    wins: Mapping[str, Rate]
    draws: Rate

    @property
    def label(self) -> str:
        return str(self.round or "start")

    def as_json(self) -> dict[str, Any]:
        wins = {side: rate.as_json() for side, rate in self.wins.items()}
        return {**vars(self), "wins": wins, "draws": self.draws.as_json()}


@dataclass(frozen=True)
class TurningPoint:
    """A swing of ten points or more, whose two intervals do not overlap."""

    side: str
    """The side whose chance moved most; of equals, the first."""
    since: CurvePoint
    until: CurvePoint
    moments: tuple[tuple[int, str], ...]
    """The weightiest events in between, by number, with their narration."""

    @property
    def before(self) -> Rate:
        return self.since.wins[self.side]

    @property
    def after(self) -> Rate:
        return self.until.wins[self.side]

    @property
    def when(self) -> str:
        first, last = self.since.round + 1, self.until.round
        return f"Rounds {first} to {last}" if first < last else f"Round {last}"

    def __str__(self) -> str:
        return f"{self.when}: {self.side} from {self.before} to {self.after}"

    def as_json(self) -> dict[str, Any]:
        return {
            "round": self.until.round,
            "event": self.until.event,
            "side": self.side,
            "before": self.before.as_json(),
            "after": self.after.as_json(),
            "moments": [{"event": number, "text": text} for number, text in self.moments],
        }


@dataclass(frozen=True)
class Curve:
    title: str
    seed: int
    fights: int
    """The most that were played from any point."""
    sides: tuple[str, ...]
    points: tuple[CurvePoint, ...]
    turning_points: tuple[TurningPoint, ...]
    """The three greatest, in order of time."""
    unread: Mapping[str, tuple[str, ...]]
    notes: tuple[str, ...]
    interrupted: bool

    @property
    def sample(self) -> str:
        played = fights_between(point.fights for point in self.points if point.fights)
        return f"{played} played on from the end of each round"

    def as_json(self) -> dict[str, Any]:
        return {
            **vars(self),
            "confidence": CONFIDENCE,
            "points": [point.as_json() for point in self.points],
            "turning_points": [turn.as_json() for turn in self.turning_points],
        }


def win_curve(
    log: str | PathLike[str],
    fights: int | None = None,
    *,
    seed: int | None = None,
    **options: Unpack[RunOptions],
) -> Curve:
    """Play a log on from the end of each round. A very long one is sampled at even steps.

    Unless `fights` is given, a point stops early once its chances are known closely enough.
    """
    opened = Log(log)
    scenario = scenario_of(opened)
    whole = LogStart(Resumption.of(opened, scenario=scenario))
    most, seed = FIGHTS if fights is None else fights, whole.seed(seed)
    marks = _marks(whole.point)
    points: list[CurvePoint] = []
    interrupted = False
    if progress := options.get("progress"):
        options["progress"] = lambda done, _: progress(len(points) * most + done, len(marks) * most)
    try:
        with Runner(**options) as runner:
            for event in marks:
                start = LogStart(Resumption.of(opened, event=event, scenario=scenario))
                start.sides = whole.sides
                points.append(_point(start, most, seed, runner, early=fights is None))
    except KeyboardInterrupt:
        if not points:
            raise
        interrupted = True
    title, most = title_with(scenario, scenario.changes), max(point.fights for point in points)
    found = tuple(whole.sides), tuple(points), _turning_points(opened, points)
    curve = Curve(title, seed, most, *found, whole.unread(), whole.notes(), interrupted)
    return unless_interrupted(curve, interrupted)


def _marks(end: Resumption) -> list[int]:
    """The last event before each round, and the last of all."""
    marks = [a for (a, _), (_, b) in pairwise(end.entries) if isinstance(b, e.RoundBegan)]
    stride = -(-len(marks) // (limits.CURVE_POINTS - 1)) or 1
    return [*marks[::stride], max(1, end.event)]


def _point(start: LogStart, fights: int, seed: int, runner: Runner, *, early: bool) -> CurvePoint:
    world, event = start.point.world, start.point.event
    if world.over:
        certain = {True: Rate(fights, 1.0, 1.0, 1.0), False: Rate(0, 0.0, 0.0, 0.0)}
        wins = {side: certain[side == world.winner] for side in start.sides}
        return CurvePoint(world.round, event, 0, wins, certain[world.winner is None])

    def is_known(tally: Tally) -> bool:
        counts = map(tally.wins, (*start.sides, None))
        return all(Rate.of(count, tally.fights).margin <= _MARGIN for count in counts)

    series = Series(start, seed)
    odds = Odds.of(series, runner.sample(series, fights, is_known if early else None))
    if odds.interrupted:
        raise KeyboardInterrupt
    wins = {name: side.wins for name, side in odds.sides.items()}
    return CurvePoint(world.round, event, odds.fights, wins, odds.draws)


def _turning_points(log: Log, points: Sequence[CurvePoint]) -> tuple[TurningPoint, ...]:
    swings = []
    for since, until in pairwise(points):
        moved = {s: round(abs(until.wins[s].rate - r.rate), 9) for s, r in since.wins.items()}
        side = max(moved, key=moved.__getitem__)
        before, after = since.wins[side], until.wins[side]
        if moved[side] >= _SWING and (before.high < after.low or after.high < before.low):
            swings.append((moved[side], side, since, until))
    greatest = sorted(swings, key=lambda swing: -swing[0])[:_TURNING_POINTS]
    return tuple(
        TurningPoint(side, since, until, _moments(log, since.event, until.event))
        for _, side, since, until in sorted(greatest, key=lambda swing: swing[2].event)
    )


def _moments(log: Log, after: int, last: int) -> tuple[tuple[int, str], ...]:
    stands = {number for number, _ in standing(log) if after < number <= last}
    world = log.rules.new_world()
    told = []
    for event in folding(log, world, last):
        if log.count in stands and (text := sentence(log.rules, event, world)):
            told.append((_weight(event), log.count, text))
    weightiest = sorted(told, key=lambda moment: moment[0], reverse=True)[:_MOMENTS]
    notable = [moment for moment in weightiest if moment[0][0]] or weightiest
    return tuple(sorted((number, text) for _, number, text in notable))


def _weight(event: e.Event) -> tuple[int, int]:
    if isinstance(event, e.Fell | e.Rose | e.Triggered):
        return 3, 0
    if isinstance(event, e.Harm):
        return 2, event.amount
    return int(isinstance(event, e.ConditionBegan | e.Joined)), 0
