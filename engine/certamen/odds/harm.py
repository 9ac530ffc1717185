"""Harm by weapon, spell and power."""

from collections.abc import Sequence
from dataclasses import dataclass

from certamen.odds.intervals import Mean
from certamen.odds.tally import Tally


@dataclass(frozen=True)
class HarmOdds:
    """What one source did, over all the fights. It is flat, so a list of them is a data frame."""

    side: str
    combatant: str | None
    """None in a row about the whole side."""
    direction: str
    """`dealt` or `taken`."""
    other_side: str | None
    """To whom it was dealt, or from whom taken. None if self-inflicted, or nobody's doing."""
    kind: str
    """`weapon`, `spell`, `power` or `other`."""
    source: str
    total: int
    mean: float
    low: float | None
    high: float | None

    @property
    def a_fight(self) -> Mean:
        return Mean(self.mean, None if self.high is None else self.high - self.mean)

    @property
    def whose(self) -> str:
        """Where harm that was taken came from."""
        return "its own side" if self.other_side == self.side else self.other_side or "nobody else"


def harm_in(tally: Tally, owners: Sequence[tuple[str, str]]) -> list[HarmOdds]:
    """The rows of each side and combatant ("" for the whole side) in turn, greatest first."""
    order = {owner: index for index, owner in enumerate(owners)}
    headings = [heading for heading in tally.harm if heading[:2] in order]
    rows = []
    for heading in sorted(headings, key=lambda h: (order[h[:2]], h[2], -tally.harm[h], h)):
        side, name, direction, other, origin = heading
        total = tally.harm[heading]
        mean = Mean.of(total, tally.harm_squares[heading], tally.fights)
        about = side, name or None, direction, other or None
        rows.append(HarmOdds(*about, *origin, total, mean.mean, mean.low, mean.high))
    return rows
