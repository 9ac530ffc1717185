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
_OF_GEAR: Final = ("disarm", "destroy")
_OF_FEET: Final = ("entangle", "slow", "dangle")
_A_LITTLE: Final = 0.3
_STOPS: Final = ("routed", "asleep")


class Outcome:
    """If the spell lands: the share of `harm`, and the `sway` of all else. Both are bad for it."""

    def __init__(self, harm: float, sway: float) -> None:
        self.harm = harm
        self.sway = sway


class Prospect:
    """What a hostile way would do to one target, and the `hope` that it gives."""

    def __init__(self, way: Way, done: Outcome, lands: float) -> None:
        self.way = way
        self.harm = done.harm
        self.sway = done.sway
        self.lands = lands
        self.most = (min(1.0, done.harm) + done.sway) / way.turns
        self.hope = self.most * lands


def prospect_of(
    prices: Prices[Any, Any], fight: Fight[Any, Any], me: Combatant, way: Way, target: Combatant
) -> Prospect | None:
    """None if it would do no ill."""
    done = outcome(prices, fight, me, way, target)
    if target.is_helpless():
        done.sway = 0.0
    is_ill = done.harm > 0 or done.sway > 0
    return Prospect(way, done, prices.lands(fight, me, way, target)) if is_ill else None


def outcome(
    prices: Prices[Any, Any], fight: Fight[Any, Any], me: Combatant, way: Way, target: Combatant
) -> Outcome:
    """The target's `measure` must have been looked up."""
    harm = sway = 0.0
    in_force = target.has(way.name) and not way.placed
    for whole in way.effects:
        effect = acting(whole)
        if effect.splash or misfit(fight, effect, target):
            continue
        recurs = whole.each_round or whole.is_placed
        rounds = lasts(prices, fight, way, whole, target)
        chance = 1.0 if effect.save is None else prices.unsaved(fight, way, effect.save, target)
        chance = 1 - chance if effect.if_saved else chance
        if whole.after:
            chance *= 0.0 if in_force else max(0.0, 1 - whole.after / HORIZON)
        if not effect.waits and not (recurs and in_force):
            later = (rounds - 1) / (4 if whole.is_placed else 2) / max(1, whole.every)
            times = 1 + max(0.0, later) if recurs else 1.0
            harm += chance * times * prices.harm(fight, me, way, effect, target)
        if effect.used_on == FOE:
            lasting = 0.0 if in_force else _hindrance(prices, fight, effect, target)
            sway += chance * (lasting * rounds / HORIZON + _at_once(prices, fight, effect, target))
    return Outcome(harm, min(1.3, sway))


def acting(effect: Any) -> Any:
    """What it does once it is entered, or its time has come."""
    return effect.at_once if effect.is_placed or effect.is_delayed else effect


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


def _at_once(
    prices: Prices[Any, Any], fight: Fight[Any, Any], effect: Any, target: Combatant
) -> float:
    worth = _A_SHOVE if effect.move else 0.0
    for key, part in [] if effect.waits else effect.parts:
        if is_instant(part):
            worth += of_part(prices, fight, key, part, effect, target)
    return worth


def is_instant(part: Any) -> bool:
    """Being knocked down is soon mended, however long the spell lasts."""
    return not (part.tags or part.holds or part.leaves) or "prone" in part.tags


def _hindrance(
    prices: Prices[Any, Any], fight: Fight[Any, Any], effect: Any, target: Combatant
) -> float:
    if effect.on:
        return 0.0 if effect.on == "burnt" else _A_HOOK  # Nobody plans on a second spell.
    worth = -points(prices, effect)
    if effect.bind or effect.inflict in _STOPS:
        worth += HELD
    elif effect.inflict and not target.has(effect.inflict):
        worth += prices.hindrance(effect.inflict, target)
    for key, part in effect.parts:
        if not is_instant(part) and part.used_on == FOE:
            worth += _bite(key, target) * of_part(prices, fight, key, part, effect, target)
    return max(0.0, worth)


def _bite(key: str, target: Combatant) -> float:
    """A beast has no weapon to lose, and a caster need not move."""
    if key in _OF_GEAR:
        return 0.0 if target.counts_as("animal") else _A_LITTLE if target.measure.ways else 1.0
    return _A_LITTLE if key in _OF_FEET and (target.measure.ways or target.measure.shoots) else 1.0


def points(prices: Prices[Any, Any], effect: Any) -> float:
    """What its bonuses are worth; less than 0 for penalties."""
    worth = 0.0
    for stat, amount in effect.modify.items():
        worth += amount * prices.points.get(stat, 0.0)
    return max(-HELD, min(HELD, worth))


def of_part(
    prices: Prices[Any, Any],
    fight: Fight[Any, Any],
    key: str,
    part: Any,
    effect: Any,
    target: Combatant,
) -> float:
    """What one mechanism says that it is worth, unless it would do nothing new."""
    usual = usual_worth(prices, key, part, target)
    is_needed = usual and (part.is_needed is None or part.is_needed(fight, target, effect))
    return usual if is_needed else 0.0


def usual_worth(prices: Prices[Any, Any], key: str, part: Any, target: Combatant) -> float:
    """The same, if it is needed."""
    if key in prices.priced or key in _OF_THE_FIELD or (part.tags and target.has(part.tags[0])):
        return 0.0
    return float(part.worth)
