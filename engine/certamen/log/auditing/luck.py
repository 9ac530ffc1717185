"""How the dice typed in for each roller compare with fair ones."""

from collections import Counter
from dataclasses import dataclass
from math import comb, exp, log, sqrt
from statistics import NormalDist

FEWEST_TO_JUDGE = 20
RARE = 0.001
"""A run is pointed out only if fair dice would give anyone in the game its like this seldom."""
_MOST_COUNTED_EXACTLY = 300

Tally = dict[tuple[str, int], Counter[int]]
"""How often each face came up, by roller and sides."""


@dataclass(frozen=True)
class Luck:
    who: str
    sides: int
    dice: int
    mean: float
    rank: float
    """The share of fair runs of this length that come lower, ties counted as half."""
    commonest: tuple[int, int]
    """A face, and how often it came up."""
    unusual: str
    """`high`, `low` or `repeated`; empty if chance explains it, or the dice are too few."""

    def __str__(self) -> str:
        dice = f"{self.who}: {self.dice:,} d{self.sides}, averaging {self.mean:.1f}"
        rank = min(max(self.rank, 0.01), 0.99)
        text = f"{dice} against a fair {(self.sides + 1) / 2:g}, above {rank:.0%} of fair runs."
        if self.dice < FEWEST_TO_JUDGE:
            return f"{text} Too few to say more."
        if not self.unusual:
            return f"{text} Well within chance."
        face, times = self.commonest
        what = (
            f"{times} of face {face}" if self.unusual == "repeated" else f"so {self.unusual} a run"
        )
        return (
            f"{text} Fair dice give {what} in under 1 game in {round(1 / RARE):,}: "
            "worth a look at the die or the typing, but no proof of anything."
        )


def luck(tally: Tally) -> tuple[Luck, ...]:
    # Each roller is tested twice, and the more tests a game has, the more flukes it throws up.
    threshold = RARE / (2 * max(1, len(tally)))
    return tuple(_judge(who, sides, faces, threshold) for (who, sides), faces in tally.items())


def _judge(who: str, sides: int, faces: Counter[int], threshold: float) -> Luck:
    dice = faces.total()
    total = sum(faces.elements())
    below, at_most = _at_most(total - 1, dice, sides), _at_most(total, dice, sides)
    commonest = faces.most_common(1)[0]
    chances = {
        "high": 2 * (1 - below),
        "low": 2 * at_most,
        "repeated": sides * _at_least(commonest[1], dice, 1 / sides),
    }
    rare = [name for name, chance in chances.items() if chance < threshold]
    unusual = rare[0] if rare and dice >= FEWEST_TO_JUDGE else ""
    return Luck(who, sides, dice, total / dice, (below + at_most) / 2, commonest, unusual)


def _at_most(total: int, dice: int, sides: int) -> float:
    """The chance that fair dice add up to no more than `total`."""
    if dice > _MOST_COUNTED_EXACTLY and sides > 1:
        spread = sqrt(dice * (sides * sides - 1) / 12)
        return NormalDist(dice * (sides + 1) / 2, spread).cdf(total + 0.5)
    ways = sum(
        (-1) ** over * comb(dice, over) * comb(total - over * sides, dice)
        for over in range((total - dice) // sides + 1)
    )
    return float(ways / sides**dice)


def _at_least(times: int, dice: int, chance: float) -> float:
    """Chernoff's bound on one face coming up this often. It errs toward the roller."""
    share = times / dice
    if share <= chance:
        return 1.0
    rest = (1 - share) * log((1 - share) / (1 - chance)) if share < 1 else 0.0
    return exp(-dice * (share * log(share / chance) + rest))
