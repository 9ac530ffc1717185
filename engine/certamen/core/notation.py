"""Dice notation: `2d6+3`, `d8`, `+10`."""

import re
from functools import lru_cache
from typing import Final

from certamen.core import limits

_NOTATION: Final = re.compile(r"(?:\+?([0-9]{0,9})d([0-9]{1,9}|%))?((?:^|[+-])[0-9]{1,9})?")
_DASHES: Final = str.maketrans("−–—", "---")


class Dice:
    """`count` dice of `sides`, plus `bonus`. With no dice it is a plain number."""

    def __init__(self, count: int, sides: int, bonus: int = 0) -> None:
        self.count = count
        self.sides = sides
        self.bonus = bonus

    def mean(self) -> float:
        return self.count * (self.sides + 1) / 2 + self.bonus

    def __str__(self) -> str:
        if not self.count:
            return str(self.bonus)
        return f"{self.count}d{self.sides}" + (f"{self.bonus:+d}" if self.bonus else "")


@lru_cache(maxsize=1024)
def parse_dice(text: str) -> Dice:
    """Read dice notation, or raise a ValueError that says what is wrong with it."""
    tight = re.sub(r"\s*([+d-])\s*", r"\1", text.lower().translate(_DASHES).strip())
    match = _NOTATION.fullmatch(tight)
    if not tight or match is None:
        raise ValueError(f"'{text}' is not a number or dice; write it like 5, d8 or 2d6+3")
    count, sides, bonus = match.groups()
    dice = Dice(0, 0, int(bonus or 0))
    if sides is not None:
        dice.count = int(count or 1)
        dice.sides = 100 if sides == "%" else int(sides)
        if not 1 <= dice.count <= limits.DICE_IN_A_ROLL:
            raise ValueError(f"a roll has from 1 to {limits.DICE_IN_A_ROLL:,} dice")
        if not 1 <= dice.sides <= limits.SIDES_OF_A_DIE:
            raise ValueError(f"a die has from 1 to {limits.SIDES_OF_A_DIE} sides")
    if abs(dice.bonus) > limits.SCORE:
        raise ValueError(f"a bonus is at most {limits.SCORE:,}")
    return dice
