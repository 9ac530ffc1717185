"""Choices in a logged fight, and playing on from one. Nothing after a choice's point is read."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import count, takewhile
from typing import Any, Final, NamedTuple

from msgspec.structs import replace

from certamen.advice.racing import in_turn
from certamen.advice.scoring import score
from certamen.core import flow
from certamen.core.choices import Hand, Moment
from certamen.core.events import Action, Chose
from certamen.core.fight import Fight
from certamen.core.round import OVER
from certamen.core.ruleset import RuleSet
from certamen.core.table_events import Reseeded, is_seated
from certamen.log.format import Header
from certamen.log.resuming.points import Point, resume
from certamen.log.timeline import Entry
from certamen.mechanics.actions.candidates import candidates, usual_action, verbs_at
from certamen.report.wording import intent
from certamen.scenario.loading import Scenario
from certamen.tactics.planning.planner import weighed

Details = tuple[tuple[str, int | str], ...]

_PRICED: Final = 24


class Move(NamedTuple):
    """An action, taken at `who`'s first such moment after an event."""

    event: int
    who: str
    side: str
    moment: str
    action: Action


@dataclass(frozen=True)
class Decision:
    """A choice that is to be made."""

    usual: Move
    round: int
    actions: Sequence[Action]
    """The likeliest first, since a small budget does not try them all."""
    places: dict[tuple[float, float] | None, str]
    is_next: bool
    """No die is thrown before it, so it comes up in the same way in every fight."""

    def move(self, action: Action) -> Move:
        return self.usual._replace(action=action)

    def words(self, action: Action) -> str:
        """As the table shows it, with a place by its name."""
        if action.do == "move" and action.to in self.places:
            return f"move to {self.places[action.to]}"
        return intent(action)


@dataclass(frozen=True)
class History:
    """What stands in a log up to some point: a `Contest` of moves."""

    scenario: Scenario
    header: Header
    entries: Sequence[Entry]
    points: dict[int, Point] = field(default_factory=dict)

    def __reduce__(self) -> tuple[Any, ...]:
        return History, (self.scenario, self.header, self.entries)

    def decision(
        self, event: int, seats: tuple[str, ...], seed: int, *, reactions: bool = True
    ) -> Decision | None:
        """The first choice of any of these after an event, when the dice come from `seed`."""
        scout = _Scout(event, seats, reactions)
        self._play_until(lambda: scout.found is not None, event, scout, seed)
        return scout.found

    def play(self, move: Move, seed: int) -> float:
        mover = _Mover(move)
        fight = self._play_until(lambda: mover.has_moved, move.event, mover, seed)
        fight.hands = []
        fight.run(keep=False)
        return score(fight.world, move.side)

    def _play_until(
        self, is_done: Callable[[], bool], event: int, hand: Hand, seed: int
    ) -> Fight[Any, Any]:
        if event not in self.points:
            before = takewhile(lambda entry: entry[0] <= event, self.entries)
            self.points[event] = resume(self.scenario, self.header, before)[0]
        fight = self.points[event].take_up(hand, [Reseeded(seed)]).fight
        flow.muster(fight)
        while fight.state != OVER and not is_done():
            flow.turn(fight)
            fight.events.clear()
        return fight


def is_compelled(fight: Fight[Any, Any], me: Any, moment: Moment) -> bool:
    return moment.is_action and fight.setup.compelled(fight, me, moment) is not None


class _Mover(Hand):
    """Makes one move. If the rules forbid it by then, the combatant is left to its tactics."""

    def __init__(self, move: Move) -> None:
        super().__init__("scripted")
        self.move = move
        self.has_moved = False

    def choose(self, fight: Any, me: Any, moment: Moment, attempt: int) -> Chose | None:
        move = self.move
        if self.has_moved or me.name != move.who or moment.name != move.moment:
            return None
        self.has_moved = True
        if is_compelled(fight, me, moment) or fight.refusal(me, move.action, moment):
            return None
        return Chose(me.name, move.action, moment.name, "python")


class _Scout(Hand):
    """Finds a choice. A reaction counts only if it is next: a later one may never come up."""

    def __init__(self, event: int, seats: tuple[str, ...], reactions: bool) -> None:
        super().__init__("scripted")
        self.event = event
        self.seats = seats
        self.reactions = reactions
        self.is_next = True
        self.found: Decision | None = None

    def face(self, who: str, sides: int, purpose: str) -> int:
        self.is_next = False
        return 0

    def choose(self, fight: Any, me: Any, moment: Moment, attempt: int) -> Chose | None:
        counts = moment.is_action or (self.reactions and self.is_next)
        if self.found or not counts or not is_seated(me, self.seats):
            return None
        legal = [] if is_compelled(fight, me, moment) else candidates(fight, me, moment)
        if moment.is_action or len(legal) > 1 or any(v.details for v in verbs_at(fight, moment)):
            usual = usual_action(fight, me, moment)
            priced = [a for _, a in worths(fight, me, moment)[:_PRICED]] if legal else []
            if legal:
                hows = varied(fight.setup.rules, usual.do, usual.how)
                variants = (replace(usual, how=how) for how in hows)
                legal += [a for a in variants if not fight.refusal(me, a, moment)]
            field = fight.space.field
            self.found = Decision(
                Move(self.event, me.name, me.side, moment.name, usual),
                fight.world.round,
                [*dict.fromkeys([usual, *in_turn(priced, _in_order(fight, usual, legal))])],
                {a.at: a.name for a in field.terrain.ground.areas if a.name} if field else {},
                self.is_next,
            )
        return None


def worths(fight: Fight[Any, Any], me: Any, moment: Moment) -> list[tuple[float, Action]]:
    """What the built-in play thinks of the legal actions, the best first: a guess to start from."""
    if not moment.is_action or fight.setup.rules.prices is None:
        return []
    return [one for one in weighed(fight, me) if not fight.refusal(me, one[1], moment)]


def varied(rules: RuleSet, verb: str, how: Details) -> Iterator[Details]:
    """These details with one of them changed to yes, as for a charge, or to one of a few words."""
    known = rules.verb.get(verb)
    for name, kind in known.details.items() if known else ():
        for value in kind if isinstance(kind, tuple) else [1] * (kind is bool):
            yield tuple({**dict(how), name: value}.items())


def _in_order(fight: Fight[Any, Any], usual: Action, legal: list[Action]) -> list[Action]:
    """Each thing at its usual target, then each at its second, and so on; the wrong side last."""
    deeds: dict[tuple[Any, ...], list[Action]] = {}
    for action in legal:
        deeds.setdefault((action.do, action.what, action.how), []).append(action)
    sides = {name: one.side for name, one in fight.world.named.items()}
    ranks: dict[Action, tuple[bool, int, bool]] = {}
    for first, *rest in deeds.values():
        is_usual = (first.do, first.what) == (usual.do, usual.what)
        is_variant = is_usual and first.how not in ((), usual.how)
        for place, action in zip(count(is_variant), (first, *rest), strict=False):
            is_misaimed = sides.get(action.at) != sides.get(first.at) and action.to is None
            place -= is_usual and not is_variant  # Another target is the commonest improvement.
            ranks[action] = is_misaimed, place, action.do != usual.do
    return [action for action in sorted(ranks, key=ranks.__getitem__) if action != usual]
