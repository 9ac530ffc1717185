"""What a kindly spell would give one kind of ally, before it is known how much that is needed."""

from math import fsum, inf
from typing import Any, Final

from certamen.core.keeping import keep
from certamen.mechanics.effects.lasting import misfit
from certamen.mechanics.effects.parts import FOE
from certamen.tactics.planning.measures import Mark, Measure
from certamen.tactics.planning.needs import PRESSING, ward_worth
from certamen.tactics.planning.ways import Way
from certamen.tactics.planning.worth import (
    HORIZON,
    acting,
    is_instant,
    lasts,
    outcome,
    points,
    usual_worth,
)

A_HOOK: Final = "hook"
A_WARD: Final = "ward"
_A_HOOK: Final = 0.2
_A_CHANGE: Final = 0.3
_CHANGES: Final = ("manifest", "depart")
"""Whose worth is all in the need for them."""
_KEPT: Final = 256


class Gift:
    """One key of one effect, with its usual worth."""

    def __init__(self, key: str, effect: Any, worth: float, kind: str = "") -> None:
        self.key = key
        self.effect = effect
        self.worth = worth
        self.kind = kind
        """Of harm, for a ward."""
        self.is_needed: Any = None
        self.is_bodiless: bool = effect.incorporeal and key != A_HOOK
        """It comes with the loss of the bearer's own blows."""


class Cure:
    """An effect that may heal, so many times."""

    def __init__(self, effect: Any, times: float) -> None:
        self.effect = effect
        self.times = times
        self.lingers: bool = effect.lingers


class Benefit:
    def __init__(self, caster: Measure, way: Way, mark: Mark) -> None:
        prices, blank, one = caster.roll.prices, caster.roll.blank, mark.stand_in
        self.is_wanted = not one.has(way.name) and not one.is_helpless()
        """What lasts is, if its bearer is standing."""
        self.gifts: list[Gift] = []
        self.cures: list[Cure] = []
        self.price = 0.0
        """The ill that it does its own caster."""
        for whole in way.effects:
            effect = acting(whole)
            if effect.used_on == FOE or misfit(blank, effect, one):
                continue
            rounds = lasts(prices, blank, way, whole, one)
            if (effect.heal or effect.tire) and not effect.waits:
                self.cures.append(Cure(effect, rounds if effect.each_round else 1.0))
            if self.is_wanted or not effect.lingers:
                # Its first round goes in the casting.
                self.gifts += _gifts(caster, effect, mark, max(0.0, rounds - 1) / (HORIZON - 1))
        if way.has_a_price:
            done = outcome(prices, blank, caster.stand_in, way, one)
            self.price = max(0.0, done.harm) + done.sway
        most = [inf if gift.key in PRESSING else max(0.0, gift.worth) for gift in self.gifts]
        self.most: float = fsum(most) - self.price
        """That its gifts can be worth, however great the need."""


def _gifts(caster: Measure, effect: Any, mark: Mark, duration: float) -> list[Gift]:
    prices = caster.roll.prices
    if effect.on or effect.roll:
        return [Gift(A_HOOK, effect, _A_HOOK * duration)]
    gifts = [Gift("modify", effect, points(prices, effect) * duration)]
    for kind, amount in effect.ward.items():
        gifts.append(Gift(A_WARD, effect, ward_worth(prices, amount) * duration, kind))
    for key, part in effect.parts:
        usual = _A_CHANGE if key in _CHANGES else usual_worth(prices, key, part, mark.stand_in)
        gifts.append(Gift(key, effect, usual if is_instant(part) else usual * duration))
        gifts[-1].is_needed = None if key in _CHANGES else part.is_needed
    return [gift for gift in gifts if gift.worth]


def benefit_of(caster: Measure, way: Way, mark: Mark) -> Benefit:
    benefit: Benefit | None = way.benefits.get(mark)
    if benefit is None:
        benefit = Benefit(caster, way, mark)
        keep(way.benefits, mark, benefit, _KEPT)
    return benefit
