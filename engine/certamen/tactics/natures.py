"""What a creature's kind says of how it fights: how soon it loses heart, and with what wit."""

from typing import Final

from certamen.core.combatant import ANIMAL, Combatant

LEAST_LOSS: Final = 0.15
_BREAKING: Final[dict[str, tuple[float, float]]] = {
    "cowardly": (LEAST_LOSS, 1.0),
    "timid": (0.4, 0.25),
    "steady": (0.65, 0.04),
    "brave": (0.8, 0.015),
}
"""It breaks once its side has lost so much, and has no more than so much of its foes' strength."""
_FEARLESS: Final = frozenset(
    ("undead", "construct", "mindless", "plant", "elemental", "spirit", "demon", "angel")
)


def morale_of(me: Combatant) -> str:
    """As its sheet says, or else by its kind."""
    written: str | None = me.sheet.morale
    if written is not None:
        return written
    return "fearless" if _FEARLESS & me.traits else "timid" if ANIMAL in me.traits else "steady"


def breaking_point(me: Combatant) -> tuple[float, float] | None:
    return _BREAKING.get(morale_of(me))


def is_witless(me: Combatant) -> bool:
    return me.counts_as(ANIMAL) or me.counts_as("mindless")
