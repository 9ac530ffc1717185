"""A log as the page shows it. All is worked out here: the page only looks things up."""

from itertools import islice
from typing import Any

from msgspec import Struct, structs

from certamen.core import events as e
from certamen.core import limits
from certamen.core.errors import BadInput, Problem
from certamen.core.events import Event, names_in, rule_of
from certamen.core.ruleset import RuleSet
from certamen.core.table_events import Aside, Undone
from certamen.core.world import World
from certamen.log.viewing.audience import Audience, Withheld, logged_kind
from certamen.log.viewing.causes import causes_of
from certamen.log.viewing.narration import line_of
from certamen.log.viewing.past import Past
from certamen.report.arithmetic import working
from certamen.report.standings import standings
from certamen.report.wording import once_botch_is_known
from certamen.scenario.reference import ORIGINS, reference
from certamen.viewer.badges import badges
from certamen.viewer.fields import FieldHistory, Fields
from certamen.viewer.marks import Mark, mark_of
from certamen.viewer.pictures import Maps, add_pictures
from certamen.viewer.states import Histories, State, track_names


class Frame(Struct, frozen=True, gc=False, omit_defaults=True):
    """One event. `kind` is that of its line of narration, or empty for bookkeeping."""

    text: str
    kind: str = ""
    names: tuple[str, ...] = ()
    rule: str = ""
    causes: tuple[int, ...] = ()
    sums: tuple[str, ...] = ()
    roll: bool = False
    mark: Mark | None = None


LEFT_OUT = Frame("Left out of this page.")


class Stretch(Struct, frozen=True, gc=False):
    """From event `start`, the fight is in this scene, round and phase."""

    start: int
    scene: str
    round: int
    phase: str
    in_round: bool
    """False before a scene's first round, and in downtime."""


class Member(Struct, frozen=True):
    name: str
    badge: str
    history: list[tuple[int, State | None]]


class Playback(Struct):
    frames: list[Frame]
    """Event N is at index N − 1."""
    stretches: list[Stretch]
    undone: list[tuple[int, int]]
    """The first event that each undo takes back, and the undo itself."""
    combatants: list[Member]
    sides: list[str]
    track_names: list[str]
    gauges: list[dict[str, Any]]
    rules: dict[str, dict[str, str]]
    unit: str
    pace: float
    """A step, in that unit."""
    fields: Fields
    opening: int
    """The event that the page opens at."""


def read_playback(audience: Audience, maps: Maps = ()) -> tuple[Playback, list[list[str]]]:
    """All of a log that an audience may see, and the closing table."""
    reader = PlaybackReader(audience)
    playback = reader.read()
    if not playback.frames:
        raise BadInput(Problem("the log has no events to show", str(audience.log.path)))
    add_pictures(reader.terrains, maps)
    return playback, standings(audience.rules, audience.snapshot(reader.world))


class PlaybackReader:
    """Keeps its place in a log, so that a game in progress is not read again at each step."""

    def __init__(self, audience: Audience) -> None:
        self._log = log = audience.log
        if log.holds_more_than(limits.EVENTS_ON_A_PAGE):
            excess = (
                f"a page holds at most {limits.EVENTS_ON_A_PAGE:,} events, and this log has more"
            )
            raise BadInput(Problem(excess, str(log.path)))
        self._rules = audience.rules
        self.world = audience.rules.new_world()
        self.terrains = FieldHistory(audience.scenery)
        self._histories, self._framer = Histories(audience), _Framer(audience)
        self._events = audience.events(self.world)

    def read(self, last: int | None = None) -> Playback:
        """As far as event `last`, which must be in the file; or to its end, once and for all."""
        rules, world, framer = self._rules, self.world, self._framer
        for number, event in islice(self._events, last and last - len(framer.frames)):
            try:
                if logged_kind(event) in rules.folds or isinstance(event, Undone):
                    self._histories.note(number, event, world)
            except OverflowError:
                cause = f"event {self._log.count} holds too large a number"
                raise BadInput(self._log.problem(cause)) from None
            self.terrains.note(number, world)
            framer.add(event, world)
        story = framer.frames, framer.stretches, framer.undone
        return playback_of(rules, *story, self._histories.of, self.terrains.fields)


def playback_of(
    rules: RuleSet,
    frames: list[Frame],
    stretches: list[Stretch],
    undone: list[tuple[int, int]],
    histories: dict[str, list[tuple[int, State | None]]],
    fields: Fields,
) -> Playback:
    states = (state for history in histories.values() for _, state in history if state)
    return Playback(
        frames,
        stretches,
        undone,
        list(map(Member, histories, badges(histories), histories.values())),
        sides=list(dict.fromkeys(state.side for state in states)),
        track_names=track_names(rules),
        gauges=[{"name": t.name, "limit": t.limit, "bad": t.bad} for t in rules.tracks],
        rules=_cited(rules, {frame.rule for frame in frames} - {""}),
        unit=rules.unit,
        pace=rules.spacing / 2,
        fields=fields,
        opening=next((s.start for s in stretches if s.round), len(frames)),
    )


class _Framer:
    def __init__(self, audience: Audience) -> None:
        self.rules = audience.rules
        self.frames: list[Frame] = []
        self.stretches: list[Stretch] = []
        self.undone: list[tuple[int, int]] = []
        self._past = Past(self.rules, audience.log.header.resolved())
        self._scenes = {0: ""}
        self._place: tuple[int, int, str] | None = None

    def add(self, event: Event, world: World[Any]) -> None:
        number = len(self.frames) + 1
        told, text = line_of(self.rules, event, world)
        kind: str = "master" if isinstance(event, Aside) else "" if told == "arithmetic" else told
        if isinstance(event, e.SceneBegan):
            kind, self._scenes[event.number] = "scene", text
        elif isinstance(event, Undone):
            self.undone.append((event.to + 1, number))
            self._place = None
        if self._place != (place := (world.scene, world.round, world.phase)):
            self._place = place
            scene = self._scenes.get(world.scene, "")
            when = scene, world.round, world.phase, world.round_of_scene() > 0
            self.stretches.append(Stretch(number, *when))
        causes = causes_of(event, self._past)
        sums = tuple([working(event, sum_) for sum_ in self._past.work_out(number, event, world)])
        mark = mark_of(event, self._past)
        roll = isinstance(event, e.Rolled)
        frame = Frame(text, kind, names_in(event), rule_of(event), causes, sums, roll, mark)
        if self.frames and (last := self.frames[-1]).roll:
            self.frames[-1] = structs.replace(last, text=once_botch_is_known(last.text, event))
        self.frames.append(LEFT_OUT if isinstance(event, Withheld) else frame)


def _cited(rules: RuleSet, ids: set[str]) -> dict[str, dict[str, str]]:
    return {
        rule.id: {"title": rule.title, "origin": ORIGINS[rule.origin], "text": rule.text}
        for rule in (reference(rules).values() if ids else ())
        if rule.id in ids
    }
