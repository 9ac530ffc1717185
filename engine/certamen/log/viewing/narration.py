"""Tells a fight, event by event, under headings for its rounds and phases."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, Literal

from msgspec import Struct

from certamen.core.events import (
    Event,
    Fell,
    FightEnded,
    Harm,
    PhaseBegan,
    RoundBegan,
    RoundEnded,
    SceneBegan,
    SceneEnded,
)
from certamen.core.ruleset import RuleSet
from certamen.core.table_events import Undone
from certamen.core.world import World
from certamen.log.viewing.past import Past
from certamen.report.arithmetic import working
from certamen.report.wording import sentence, telling

Kind = Literal["round", "phase", "story", "harm", "fall", "arithmetic", "ending"]

_INDENTS = {"round": 0, "ending": 0, "phase": 1, "arithmetic": 3}
_HEADINGS = (RoundBegan, SceneBegan, PhaseBegan)
_CLOSINGS = (RoundEnded, SceneEnded, FightEnded, Undone)
_LULL = 3
"""After so many rounds with nothing to tell, the rest of them get no heading."""


class Line(Struct, frozen=True, gc=False):
    kind: Kind
    text: str
    number: int
    """The event that it tells."""

    def __str__(self) -> str:
        gap = "\n" if self.kind in ("round", "ending") else ""
        margin = "  " * _INDENTS.get(self.kind, 2)
        return gap + margin + self.text.rstrip("\n").replace("\n", f"\n{margin}")


class Narrator:
    """A phase gets its heading only once there is something to tell in it.

    The arithmetic draws on the sheets of `scenario`, which is as a log's header resolves it.
    `every_round` is for a table, which must know the round even in a lull.
    """

    def __init__(
        self,
        rules: RuleSet,
        *,
        arithmetic: bool = False,
        scenario: Mapping[str, Any] | None = None,
        every_round: bool = False,
    ) -> None:
        self._past = Past(rules, scenario)
        self.rules = rules
        self.arithmetic = arithmetic
        self._every_round = every_round
        self._heading: Line | None = None
        self._round: Line | None = None
        self._silent_rounds = 0

    def pass_over(self, number: int, event: Event) -> None:
        """For an event that is not told, but that later sums may draw on."""
        if self.arithmetic:
            self._past.pass_over(number, event)

    def tell(
        self, number: int, event: Event, world: World[Any], is_wanted: bool = True
    ) -> list[Line]:
        """The lines for one event, given the world after it. Of an unwanted one, only headings."""
        sums = self._past.work_out(number, event, world) if self.arithmetic else ()
        if isinstance(event, _HEADINGS):
            line = Line(*line_of(self.rules, event, world), number)
            if line.kind == "round":
                return self._open(line, event)
            self._heading = line
            return []
        if isinstance(event, _CLOSINGS):
            self._heading = None
        if not is_wanted:
            return []
        if self.arithmetic and not isinstance(event, RoundEnded):
            lines = [Line(*line_of(self.rules, event, world), number)]
            lines += [Line("arithmetic", working(event, sum_), number) for sum_ in sums]
        elif text := sentence(self.rules, event, world):
            lines = [Line(_kind(event), text, number)]
        else:
            return []
        if self._heading:
            lines.insert(0, self._heading)
            self._heading = None
        if self._round and lines[-1].kind != "ending":
            lines.insert(0, self._round)
        self._round, self._silent_rounds = None, 0
        return lines

    def _open(self, heading: Line, event: Event) -> list[Line]:
        self._silent_rounds = self._silent_rounds + 1 if isinstance(event, RoundBegan) else 0
        if self._every_round or self._silent_rounds <= _LULL:
            self._round = None
            return [heading]
        is_first, self._round = self._round is None, heading
        return [Line("story", "Nothing happens for a while.", heading.number)] * is_first


def narrate(
    rules: RuleSet,
    events: Iterable[Event],
    *,
    arithmetic: bool = False,
    scenario: Mapping[str, Any] | None = None,
) -> Iterator[Line]:
    """Tell a fight from its first event."""
    narrator = Narrator(rules, arithmetic=arithmetic, scenario=scenario)
    world = rules.new_world()
    for number, event in enumerate(events, 1):
        rules.apply(world, event)
        yield from narrator.tell(number, event, world)


def line_of(rules: RuleSet, event: Event, world: World[Any]) -> tuple[Kind, str]:
    """Any event's one line. What the story leaves out is `arithmetic`."""
    if not isinstance(event, _HEADINGS):
        text, is_story = telling(rules, event, world)
        return _kind(event) if is_story else "arithmetic", text
    if isinstance(event, PhaseBegan):
        return "phase", event.phase.replace("-", " ").capitalize()
    if isinstance(event, RoundBegan):
        return "round", f"Round {event.round}"
    return "round", f"Scene {event.number}: {event.title or event.kind.capitalize()}"


def _kind(event: Event) -> Kind:
    if isinstance(event, (FightEnded, SceneEnded)):
        return "ending"
    if isinstance(event, Fell):
        return "fall"
    return "harm" if isinstance(event, Harm) else "story"
