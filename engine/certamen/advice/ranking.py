"""The legal actions at one choice, by chance of winning."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import Any, Final, Self

from msgspec import to_builtins

from certamen.advice.decisions import Decision, Move
from certamen.advice.racing import race
from certamen.advice.scoring import Scorer, Study, gain, wins
from certamen.core.events import Action
from certamen.odds.comparing import Difference
from certamen.odds.intervals import Rate

SELECTING, MEASURING = 1, 2
"""Two sets of dice, so that the luck which picked an action is not in its figure."""
_FEWEST_SHOWN: Final = 3
_MOST_SHOWN: Final = 10
_FIGHTS_AN_OPTION: Final = 125
_SHARE_OF_THE_BEATEN: Final = 0.25


@dataclass(frozen=True)
class Option:
    action: Action
    words: str
    wins: Rate
    fights: int
    usual: bool
    """It is what the combatant's tactics would do."""

    @classmethod
    def of(cls, decision: Decision, move: Move, scores: Sequence[float]) -> Self:
        rate = Rate.of(sum(wins(scores)), len(scores))
        words = decision.words(move.action)
        return cls(move.action, words, rate, len(scores), move == decision.usual)

    def as_json(self) -> dict[str, Any]:
        chance = {"rate": self.wins.rate, "low": self.wins.low, "high": self.wins.high}
        more = {"fights": self.fights, "usual": self.usual, "choice": to_builtins(self.action)}
        return {"action": self.words, **chance, **more}


@dataclass(frozen=True)
class Advice:
    study: Study
    decision: Decision
    options: tuple[Option, ...]
    """Best first."""
    lead: Difference | None
    """Of the best over the next."""
    over_usual: Difference | None

    @property
    def who(self) -> str:
        return self.decision.usual.who

    @property
    def side(self) -> str:
        return self.decision.usual.side

    @property
    def clear(self) -> bool:
        """Whether the best can be told from the next."""
        return self.lead is None or self.lead.is_a_gain

    @property
    def set_aside(self) -> list[str]:
        """The legal actions that fell behind early, or that there were too few fights to try."""
        shown = {option.action for option in self.options}
        return [self.decision.words(a) for a in self.decision.actions if a not in shown]

    @property
    def verdict(self) -> str:
        best, *others = (option.words for option in self.options)
        if not others:
            return f"{self.who} has no choice but to {best}."
        if self.clear:
            return f"The best is to {best}: {self.lead} over the next."
        doubt = f"These fights cannot tell the first two apart: {self.lead}."
        if self.over_usual and self.over_usual.is_a_gain:
            return f"{doubt} The first beats the usual action by {self.over_usual}."
        return doubt

    def rows(self) -> list[list[str]]:
        """A table, under its headings."""
        return [
            [f"{self.who}, round {self.decision.round}", f"{self.side} wins", "Fights", ""],
            *([o.words, str(o.wins), f"{o.fights:,}", "usual" * o.usual] for o in self.options),
        ]

    @property
    def notes(self) -> tuple[str, ...]:
        notes = []
        if count := len(self.set_aside):
            many = f"{count:,} more actions" if count > 1 else "One more action"
            notes.append(f"{many} fell behind early, or went untried for want of fights.")
        if not self.clear and self.study.fights < _FIGHTS_AN_OPTION * _FEWEST_SHOWN:
            notes.append("So few fights show only great differences; give it more seconds.")
        if not self.decision.is_next:
            notes.append(
                f"Dice are thrown before {self.who} chooses, so this is a plan: "
                "if the rules forbid it by then, tactics take over."
            )
        return *notes, *self.study.notes

    def as_json(self) -> dict[str, Any]:
        return self.study.as_json() | {
            "who": self.who,
            "side": self.side,
            "round": self.decision.round,
            "moment": self.decision.usual.moment,
            "event": self.decision.usual.event,
            "options": [option.as_json() for option in self.options],
            "set_aside": self.set_aside,
            "clear": self.clear,
            "lead": self.lead and self.lead.as_json(),
            "verdict": self.verdict,
            "notes": self.notes,
        }


def rank(scorer: Scorer[Move], decision: Decision, fights: int, study: Study) -> Advice:
    """A third of the fights pick the actions that are shown, and the rest measure those."""
    usual, side = decision.usual, decision.usual.side
    moves = [decision.move(action) for action in decision.actions]
    shown = max(_FEWEST_SHOWN, min(fights // _FIGHTS_AN_OPTION, _MOST_SHOWN))
    raced = race(scorer, moves, fights // 3, keep=shown, fewest=2, dice=SELECTING)
    leader, *_ = leaders = [*raced][:shown]
    shares = {
        move: _SHARE_OF_THE_BEATEN if _is_far_behind(raced[move], raced[leader], side) else 1.0
        for move in leaders
    } | {usual: 1.0}
    each = (fights - fights // 3) / sum(shares.values())
    scores = scorer.play({m: max(1, int(each * share)) for m, share in shares.items()}, MEASURING)
    options = {move: Option.of(decision, move, scores[move]) for move in scores}
    best, *others = order = sorted(
        scores, key=lambda m: (options[m].wins.rate, fmean(scores[m]), m == usual), reverse=True
    )
    lead = gain(scores[others[0]], scores[best], side) if others else None
    over_usual = None if best == usual else gain(scores[usual], scores[best], side)
    return Advice(study, decision, tuple(options[move] for move in order), lead, over_usual)


def _is_far_behind(scores: Sequence[float], leader: Sequence[float], side: str) -> bool:
    """So far that, with fewer fights, it is still unlikely to come first by luck."""
    return (gain(scores, leader, side).low or 0) > 0.05
