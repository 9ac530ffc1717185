"""What came from outside later in a log, offered again to a fight that may go otherwise."""

from collections import Counter, deque
from collections.abc import Iterable
from dataclasses import dataclass
from math import inf
from typing import Any

from msgspec import structs

from certamen.core import events as e
from certamen.core.choices import Moment
from certamen.core.errors import BadInput
from certamen.core.restoring import heed
from certamen.core.table_events import RULINGS, Aside, Lift, Overruled, Reseeded, SetSheet
from certamen.log.replay import MISFITS
from certamen.log.resuming.branching import Scribe
from certamen.log.resuming.points import Point
from certamen.log.resuming.recording import GIVEN, WRITTEN
from certamen.log.timeline import Entry
from certamen.report.table_wording import aside

Time = tuple[int, float, float, int, int]
"""The scene, its round, the part of that, the actions chosen in it, and the events since."""


class _Clock:
    """Tells when something happens, in terms that hold for two fights that have parted."""

    def __init__(self, start: Point) -> None:
        world = start.world
        self._phases = start.checkpoint.setup.rules.round.phases
        part = self._part(world.phase) if world.in_round else inf
        self.now: Time = (world.scene, world.round_of_scene(), part, 0, 0)
        self.turn: list[e.Event] = []
        """The events of the turn in hand, from the one that began it."""
        self.last_of_a_fight: Time = self.now
        self._choices: Counter[tuple[str, str]] = Counter()
        self.dice: Counter[tuple[str, int, str]] = Counter()

    def _part(self, phase: str) -> int:
        return self._phases.index(phase) if phase in self._phases else -1

    def choice(self, who: str, moment: str) -> tuple[Any, ...]:
        """Names a combatant's next choice at a moment."""
        return *self.now[:2], who, moment, self._choices[who, moment]

    def tick(self, event: e.Event) -> None:
        scene, this_round, part, actions, events = self.now
        self.now = (scene, this_round, part, actions, events + 1)
        match event:
            case e.Rolled():
                self.dice[event.who, event.sides, event.purpose] += len(event.faces)
            case e.Chose():
                self._choices[event.who, event.moment] += 1
                if event.moment == "action":
                    self.now = (scene, this_round, part, actions + 1, 0)
            case e.PhaseBegan():
                self.now = (scene, this_round, self._part(event.phase), 0, 0)
            case e.RoundBegan():
                self.now = (scene, this_round + 1, -1, 0, 0)
                self._choices.clear()
            case e.RoundEnded():
                self.now = (scene, this_round, inf, 0, 0)
            case e.SceneEnded():
                self.last_of_a_fight = self.now
                self.now = (scene, inf, inf, 0, 0)
            case e.SceneBegan():
                self.now = (event.number, 0, inf, 0, 0)
        if not self.now[-1]:
            self.turn.clear()
        self.turn.append(event)


@dataclass(frozen=True)
class _Due:
    time: Time
    number: int
    aside: Aside
    after: tuple[e.Event, ...] = ()
    """What had happened in its turn."""

    def has_come(self, clock: _Clock) -> bool:
        """In its turn it waits for its very place; or, if that goes otherwise, for no more."""
        if self.time[:-1] != clock.now[:-1]:
            return self.time < clock.now
        return len(clock.turn) >= len(self.after) or not all(map(alike, clock.turn, self.after))


class Echo(Scribe):
    """Keeps a "what if" paired with its original, as the seed does for seeded dice.

    Dice come again by roller and purpose, a choice in its round if it is still legal, and an
    overruling at its place in the round. With `fresh`, only the overrulings do.
    """

    def __init__(self, start: Point, later: Iterable[Entry], *, fresh: bool = False) -> None:
        super().__init__()
        self._faces: dict[tuple[str, int, str, int], tuple[int, str]] = {}
        self._choices: dict[tuple[Any, ...], list[e.Chose | e.Refused]] = {}
        self._overrulings: deque[_Due] = deque()
        self._reseedings: deque[_Due] = deque()
        self._dropped: list[str] = []
        self._thrown = 0
        self._clock = _Clock(start)
        for number, event in later:
            if isinstance(event, Overruled) or not fresh:
                self._note(number, event)
            if not isinstance(event, Aside):
                self._clock.tick(event)
        self._clock = _Clock(start)

    def _note(self, number: int, event: e.Event) -> None:
        clock = self._clock
        if isinstance(event, Overruled):
            if isinstance(event.ruling, SetSheet):  # Or a declared action could not lapse.
                event = structs.replace(event, revision=RULINGS)
            self._overrulings.append(_Due(clock.now, number, event, (*clock.turn,)))
        elif isinstance(event, Reseeded):
            self._reseedings.append(_Due(clock.now, number, event))
        elif isinstance(event, e.Chose | e.Refused) and event.source not in WRITTEN:
            self._choices.setdefault(clock.choice(event.who, event.moment), []).append(event)
        elif isinstance(event, e.Rolled) and event.source in GIVEN:
            dice = event.who, event.sides, event.purpose
            for place, face in enumerate(event.faces, clock.dice[dice]):
                self._faces[*dice, place] = face, event.source

    @property
    def dropped(self) -> tuple[str, ...]:
        """Once the fight is over: each overruling that could not be made again, and why."""
        late = (_dropping(due, "the fight is over before then") for due in self._overrulings)
        return *self._dropped, *late

    def interlude(self, fight: Any) -> None:
        """One at a time, so that each is tried on the world that the one before it left."""
        self._reseed(fight)
        clock = self._clock
        while self._overrulings and self._overrulings[0].has_come(clock):
            due = self._overrulings.popleft()
            missed = clock.now[1] == inf != due.time[1] and due.time > clock.last_of_a_fight
            if why := "that fight is over before then" if missed else _obstacle(fight, due.aside):
                self._dropped.append(_dropping(due, why))
            else:
                self.events.append(due.aside)
                heed(fight, due.aside)
                return

    def _reseed(self, fight: Any) -> None:
        while self._reseedings and self._reseedings[0].time <= self._clock.now:
            if fight.world.ending:
                return
            self.events.append(self._reseedings[0].aside)
            heed(fight, self._reseedings.popleft().aside)

    def face(self, who: str, sides: int, purpose: str) -> int:
        place = self._clock.dice[who, sides, purpose] + self._thrown
        self._thrown += 1
        face, self.source = self._faces.get((who, sides, purpose, place), (0, ""))
        return face

    def choose(self, fight: Any, me: Any, moment: Moment, attempt: int) -> e.Chose | None:
        tries = self._choices.get(self._clock.choice(me.name, moment.name), ())
        if attempt >= len(tries):
            return None
        tried = tries[attempt]
        if isinstance(tried, e.Chose) and fight.refusal(me, tried.action, moment):
            return None
        return e.Chose(me.name, tried.action, moment.name, tried.source)

    def witness(self, fight: Any, event: e.Event) -> None:
        super().witness(fight, event)
        self._thrown = 0
        self._clock.tick(event)
        self._reseed(fight)


def alike(one: e.Event, other: e.Event) -> bool:
    """Whether the same thing happens, whoever threw the die or made the choice."""
    return one == other or (type(one) is type(other) and substance(one) == substance(other))


def substance(event: e.Event) -> dict[str, Any]:
    return {name: value for name, value in structs.asdict(event).items() if name != "source"}


def _obstacle(fight: Any, overruled: Any) -> str:
    me = fight.world.named.get(overruled.who)
    if isinstance(overruled.ruling, Lift) and me and not me.has(overruled.ruling.name):
        return f"{me.name} is not {overruled.ruling.name} then"
    try:
        fight.referee.carry_out(fight.clone(), overruled)
    except (BadInput, *MISFITS) as error:
        return str(error)
    return ""


def _dropping(due: _Due, why: str) -> str:
    return f"#{due.number} {aside(due.aside)} That is left out: {why}."
