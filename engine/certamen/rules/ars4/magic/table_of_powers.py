"""The table of offensive against defensive powers."""

from typing import Final

# In tenths. A row is the attacker; its columns are the defences, in the order of the rows.
_TENTHS: Final[dict[str, tuple[int, ...]]] = {
    "arcane": (0, 0, 0, -10, -2, -5, 2, -2),
    "divine": (0, 0, 0, -10, -2, -5, 0, 2),
    "true-faith": (2, 2, 0, 0, 0, 0, -2, 0),
    "psionics": (0, 0, -2, 0, 0, -10, 0, 0),
    "purity": (0, 0, 0, 0, 0, 0, 0, 5),
    "faerie": (2, 2, -2, -5, 0, 0, 5, -5),
    "inner-planar": (2, -2, 0, 0, 0, -2, 0, 0),
    "outer-planar": (2, 2, 0, 0, 0, 0, 0, 0),
}
POWERS: Final = tuple(_TENTHS)
_COLUMNS: Final = {power: column for column, power in enumerate(POWERS)}

# In halves of the aura's strength.
_AURAS: Final[dict[str, dict[str, int]]] = {
    "magic": {"arcane": 2, "faerie": 1, "inner-planar": 1},
    "faerie": {"arcane": 1, "faerie": 2},
    "divine": {"arcane": -2, "divine": 2, "faerie": -2, "inner-planar": -2, "outer-planar": -2},
    "infernal": {"arcane": -2, "divine": -2, "faerie": -2, "outer-planar": 2},
}


def edge(offence: str, defence: str) -> int:
    """The table's cell, in tenths."""
    return _TENTHS[offence][_COLUMNS[defence]]


def scaled(amount: int, tenths: int) -> int:
    """`amount` with so many tenths added, rounded down."""
    return amount * (10 + tenths) // 10


def aura_modifier(aura: str, strength: int, power: str) -> int:
    return strength * _AURAS[aura].get(power, 0) // 2 if aura in _AURAS else 0
