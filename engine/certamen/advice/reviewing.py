"""The choices in a whole log that cost most, each judged by what was known when it was made."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Final, NamedTuple

from certamen.advice.decisions import Decision, History, Move
from certamen.advice.racing import in_turn, race
from certamen.advice.ranking import MEASURING, SELECTING, Option
from certamen.advice.scoring import Scorer, Study, gain
from certamen.core import limits
from certamen.core.events import Chose, Refused
from certamen.core.table_events import is_seated
from certamen.core.world import World
from certamen.log.resuming.recording import WRITTEN, Parted
from certamen.odds.comparing import Difference

_NAMED: Final = 5


class Made(NamedTuple):
    """A choice that was made, and the number of its event."""

    number: int
    decision: Decision
    taken: Move


@dataclass(frozen=True)
class Regret:
    """A choice, and the best that was found to do in its place."""

    event: int
    decision: Decision
    taken: Option
    better: Option
    cost: Difference

    def as_json(self) -> dict[str, Any]:
        usual = self.decision.usual
        return {
            "event": self.event,
            "after": usual.event,
            "round": self.decision.round,
            "who": usual.who,
            "side": usual.side,
            "taken": self.taken.as_json(),
            "better": self.better.as_json(),
            "cost": self.cost.change,
            "low": self.cost.low,
            "high": self.cost.high,
            "clear": self.cost.clear,
        }


@dataclass(frozen=True)
class Review:
    study: Study
    weighed: int
    """How many choices were looked at."""
    suspects: tuple[Regret, ...]
    """Those that looked worst in the search, the costliest on fresh dice first."""

    @property
    def choices(self) -> list[Regret]:
        """The suspects that other dice found costly too."""
        return [regret for regret in self.suspects if regret.cost.change > 0]

    @property
    def options(self) -> list[Option]:
        """At the first suspect, best first."""
        both = self.suspects[0].taken, self.suspects[0].better
        return sorted(both, key=lambda option: -option.wins.rate)

    @property
    def verdict(self) -> str:
        worst = next((regret for regret in self.choices if regret.cost.clear), None)
        if worst is None:
            return "These fights show no choice that clearly cost anything."
        who, when = worst.decision.usual.who, worst.decision.round
        return (
            f"The costliest choice was {who}'s in round {when}, to {worst.taken.words}. "
            f"To {worst.better.words} was worth {worst.cost}."
        )

    @property
    def notes(self) -> tuple[str, ...]:
        return self.study.notes

    def rows(self) -> list[list[str]]:
        """A table, under its headings."""
        rows = [["Event", "Round", "Who", "Chose to", "Better to", "By", ""]]
        for r in self.choices:
            where = f"#{r.event}", str(r.decision.round), r.decision.usual.who
            rows.append(
                [*where, r.taken.words, r.better.words, str(r.cost), "clear" * r.cost.clear]
            )
        return rows

    def as_json(self) -> dict[str, Any]:
        return self.study.as_json() | {
            "weighed": self.weighed,
            "choices": [regret.as_json() for regret in self.choices],
            "options": [option.as_json() for option in self.options],
            "verdict": self.verdict,
        }


def choices_in(
    history: History, world: World[Any], seats: tuple[str, ...]
) -> tuple[list[Made], tuple[str, ...]]:
    """The choices of these that a person made, or else all their actions; and notes on that."""
    found = [one for one in _chosen(history) if is_seated(world.named[one[2].who], seats)]
    by_hand = [one for one in found if one[2].source not in WRITTEN]
    found = by_hand or [one for one in found if one[2].moment == "action"]
    stride = -(-len(found) // limits.CHOICES_REVIEWED) or 1
    made = []
    for after, number, chose in found[::stride]:
        with suppress(Parted):  # Another revision's turn may not come out as logged.
            decision = history.decision(after, (chose.who,), 0)
            is_same = decision and decision.is_next and decision.usual.moment == chose.moment
            if decision and is_same and set(decision.actions) - {chose.action}:
                made.append(Made(number, decision, decision.move(chose.action)))
    notes = ["Only the choices that were made by hand are weighed."] * bool(by_hand)
    notes += [f"Of {len(found):,} choices, one in {stride} is weighed; --who narrows them."] * (
        stride > 1
    )
    return made, tuple(notes)


def _chosen(history: History) -> Iterator[tuple[int, int, Chose]]:
    """Each choice, after the number of the last event before it was asked for, and its own."""
    after = 0
    for number, event in history.entries:
        if isinstance(event, Chose):
            yield after, number, event
        if not isinstance(event, Refused):
            after = number


def review(scorer: Scorer[Move], made: Sequence[Made], fights: int, study: Study) -> Review:
    """Every other action at every choice runs in one race, each against the one that was taken."""
    at = {one.taken.event: one for one in made}
    others = (
        [one.decision.move(a) for a in one.decision.actions if a != one.taken.action]
        for one in made
    )
    raced = race(
        scorer,
        in_turn(*others),
        fights // 2,
        keep=2 * _NAMED,
        fewest=2,
        dice=SELECTING,
        against=lambda move: at[move.event].taken,
    )
    best: dict[int, Move] = {}
    for move in raced:
        best.setdefault(move.event, move)
    pairs = [(at[event], move) for event, move in best.items()][:_NAMED]
    moves = [move for one, better in pairs for move in (one.taken, better)]
    scores = scorer.play(dict.fromkeys(moves, max(1, fights // 2 // len(moves))), MEASURING)
    regrets = [
        Regret(
            number,
            decision,
            Option.of(decision, taken, scores[taken]),
            Option.of(decision, better, scores[better]),
            gain(scores[taken], scores[better], taken.side),
        )
        for (number, decision, taken), better in pairs
    ]
    return Review(study, len(made), tuple(sorted(regrets, key=lambda r: -r.cost.change)))
