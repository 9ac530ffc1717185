"""The share of a combatant's endurance that a wound, a blow or a spell's damage takes."""

from typing import Final

from certamen.rules.ars5.combatant import Fighter
from certamen.rules.common.stress import MARGINS

WOUNDS: Final[tuple[float, ...]] = (0.0, 0.08, 0.24, 0.42, 1.0, 1.0)
"""By gravity, from none to fatal."""
A_LEVEL: Final = 0.12
"""Of Fatigue."""
_MOST: Final = 60
"""Beyond so great an edge, more makes no difference."""
_BLOWS: Final[dict[int, float]] = {}


def of_a_blow(edge: int, beyond_soak: int, foe: Fighter) -> float:
    """With so much more Attack than Defense, and Damage than Soak."""
    edge = max(-_MOST, min(_MOST, edge))
    beyond_soak = max(-_MOST, min(_MOST, beyond_soak))
    step = max(1, foe.profile.wound_tops[0] + foe.growth())
    key = (step << 16) + ((edge + _MOST) << 8) + beyond_soak + _MOST
    share = _BLOWS.get(key)
    if share is None:
        share = 0.0
        for margin, chance in MARGINS.items():
            damage = edge + margin + beyond_soak
            if edge + margin > 0 and damage > 0:
                share += chance * WOUNDS[min(len(WOUNDS) - 1, 1 + (damage - 1) // step)]
        _BLOWS[key] = share
    return share


def if_worth_waking(share: float, foe: Fighter) -> float:
    """A sleeper is better let lie than pricked."""
    return 0.0 if share < WOUNDS[2] and foe.held and foe.has("asleep") else share


def of_damage(beyond_soak: int, foe: Fighter) -> float:
    """Of harm that needs no hit, where a stress die is added to both it and the Soak."""
    return of_a_blow(_MOST // 2, beyond_soak - _MOST // 2, foe)
