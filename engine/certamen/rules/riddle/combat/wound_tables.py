"""The tables that turn a wound's level into shock, pain and blood loss."""

from typing import Final

Rows = tuple[tuple[int, int, int, bool], ...]
"""Shock, pain, blood loss and knockout, for wounds of levels 1 to 5."""

ALL_DICE: Final = 100
GENERIC: Final[Rows] = (
    (2, 5, 0, False),
    (5, 8, 0, False),
    (8, 12, 0, False),
    (11, 16, 0, True),
    (ALL_DICE, 20, 0, True),
)
INJURIES: Final[dict[str, tuple[tuple[int, int, int], ...]]] = {
    "cut": ((2, 5, 1), (4, 8, 3), (7, 12, 6), (10, 16, 10), (ALL_DICE, 20, 15)),
    "puncture": ((2, 5, 1), (3, 7, 4), (6, 11, 8), (9, 15, 12), (ALL_DICE, 20, 18)),
    "blow": ((3, 4, 0), (6, 7, 0), (9, 10, 1), (12, 14, 3), (ALL_DICE, 20, 6)),
}
"""Ours: shock, pain and blood loss, before the part that is struck changes them."""
