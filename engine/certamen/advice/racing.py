"""A race by successive halving, so that most fights go to the likeliest entrants.

Those who lead a race were lucky in it too, so what is reported of them comes from other dice.
"""

from collections.abc import Callable, Iterable, Sequence
from itertools import chain, zip_longest
from math import ceil, log2

from certamen.advice.scoring import E, Scorer


def race(
    scorer: Scorer[E],
    entrants: Sequence[E],
    fights: int,
    *,
    keep: int,
    fewest: int,
    dice: int,
    against: Callable[[E], E] | None = None,
) -> dict[E, list[float]]:
    """The scores of those who ran, best first. The worse half drop out until `keep` are left.

    Each needs the `fewest` fights, so if there are too many entrants the last do not run. With
    `against`, an entrant is judged by how much better it does than that other.
    """
    size = len(entrants)
    while size > keep and size * fewest * _heats(size, keep) > fights:
        size -= 1
    running, out, each = [*entrants[:size]], list[E](), 0
    scores: dict[E, list[float]] = {}

    def lead(entrant: E) -> float:
        return sum(scores[entrant]) - (sum(scores[against(entrant)]) if against else 0)

    for _ in range(heats := _heats(size, keep) if size else 0):
        playing = dict.fromkeys([*running, *(map(against, running) if against else ())])
        each += max(1, fights // heats // len(playing))
        scores |= scorer.play(dict.fromkeys(playing, each), dice)
        running.sort(key=lead, reverse=True)  # Of equals, the earlier stays ahead.
        # One that fares just as another does in every fight is the same thing by another name.
        unlike = {tuple(scores[entrant]): entrant for entrant in reversed(running)}.values()
        running.sort(key=set(unlike).__contains__, reverse=True)
        cut = max(keep, ceil(len(running) / 2))
        running, out = running[:cut], running[cut:] + out
    return {entrant: scores[entrant] for entrant in running + out}


def in_turn(*queues: Iterable[E]) -> list[E]:
    """The first of each, then the second of each, and so on: a fair order in which to enter."""
    return [entrant for entrant in chain(*zip_longest(*queues)) if entrant is not None]


def _heats(size: int, keep: int) -> int:
    return max(1, ceil(log2(size / keep)))
