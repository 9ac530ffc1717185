"""What a spell does to one target: the harm, and all else as a part of its whole strength."""

from typing import Any, Final

from certamen.core.combatant import Combatant
from certamen.core.fight import Fight
from certamen.mechanics.effects.lasting import misfit
from certamen.mechanics.effects.parts import FOE
from certamen.tactics.planning.prices import Prices
from certamen.tactics.planning.ways import Way

HORIZON: Final = 4.0
"""In rounds. What lasts longer is worth no more, since most fights are settled by then."""
HELD: Final = 0.85
_A_HOOK: Final = 0.25
_A_SHOVE: Final = 0.05
_FRAGILE: Final = 0.4
"""Of its worth, for what ends when its bearer attacks."""
_OF_THE_FIELD: Final = ("zone", "wall")
_STOPS: Final = ("routed", "asleep")


class Outcome:
    """If the spell lands: the share of `harm`, and the `sway` of all else. Both are bad for it."""

    def __init__(self, harm: float, sway: float) -> None:
        self.harm = harm
        self.sway = sway


def outcome(
    prices: Prices[Any, Any], fight: Fight[Any, Any], me: Combatant, way: Way, target: Combatant
) -> Outcome:
    harm = sway = 0.0
    in_force = target.has(way.name) and not way.placed
    for whole in way.effects:
        effect = whole.at_once if whole.is_placed else whole
        if misfit(fight, effect, target):
            continue
        recurs = whole.each_round or whole.is_placed
        rounds = lasts(prices, fight, way, whole, target)
        chance = 1.0 if effect.save is None else prices.unsaved(fight, way, effect.save, target)
        if not effect.waits and not (recurs and in_force):
            times = 1 + (rounds - 1) / (4 if whole.is_placed else 2) if recurs else 1.0
            harm += chance * max(1.0, times) * prices.harm(fight, me, way, effect, target)
        if effect.used_on == FOE:
            lasting = 0.0 if in_force else _hindrance(prices, effect, target)
            sway += chance * (lasting * rounds / HORIZON + _at_once(prices, effect))
    return Outcome(harm, min(1.3, sway))


def lasts(
    prices: Prices[Any, Any], fight: Fight[Any, Any], way: Way, effect: Any, target: Combatant
) -> float:
    """The rounds for which an effect may be counted on."""
    rounds: float = min(HORIZON, max(1.0, float(effect.rounds or way.rounds)))
    escape: int | None = effect.escape
    for key in ("entangle", "grapple"):
        escape = getattr(effect, key, None) if escape is None else escape
    if escape is not None:
        rounds = min(rounds, 1 / max(0.1, 1 - prices.unsaved(fight, way, escape, target)))
    return rounds * _FRAGILE if "attacks" in effect.ends else rounds


def _at_once(prices: Prices[Any, Any], effect: Any) -> float:
    worth = _A_SHOVE if effect.move else 0.0
    for key, part in [] if effect.waits else effect.parts:
        if is_instant(part) and key not in prices.priced:
            worth += part.worth
    return worth


def is_instant(part: Any) -> bool:
    """Being knocked down or disarmed is soon mended, however long the spell lasts."""
    return not (part.tags or part.holds or part.leaves) or "prone" in part.tags


def _hindrance(prices: Prices[Any, Any], effect: Any, target: Combatant) -> float:
    if effect.on:
        return _A_HOOK
    worth = -points(prices, effect)
    if effect.bind or effect.inflict in _STOPS:
        worth += HELD
    elif effect.inflict and not target.has(effect.inflict):
        worth += prices.hindrance(effect.inflict, target)
    for key, part in effect.parts:
        if is_instant(part) or key in prices.priced or key in _OF_THE_FIELD:
            continue
        if not (part.tags and target.has(part.tags[0])) and _bites(key, effect, target):
            worth += part.worth
    return max(0.0, worth)


def _bites(key: str, effect: Any, target: Combatant) -> bool:
    """A beast has no weapon to lose, and a soldier does not need his voice."""
    if key == "loses" and effect.loses in ("voice", "magic"):
        return bool(target.measure.ways) and (effect.loses == "magic" or target.counts_as("human"))
    return key not in ("disarm", "destroy") or not target.counts_as("animal")


def points(prices: Prices[Any, Any], effect: Any) -> float:
    """What its bonuses are worth; less than 0 for penalties."""
    worth = 0.0
    for stat, amount in effect.modify.items():
        worth += amount * prices.points.get(stat, 0.0)
    return max(-HELD, min(HELD, worth))


def boon(prices: Prices[Any, Any], key: str, part: Any) -> float:
    return 0.0 if key in prices.priced or key in _OF_THE_FIELD else float(part.worth)
