"""Warping, and the Wizard's Twilight that it may bring."""

from typing import Final

from certamen.core.choices import Moment
from certamen.core.durations import SECONDS
from certamen.core.events import Action, Condition
from certamen.core.fight import nonzero
from certamen.rules.ars5.combat import body
from certamen.rules.ars5.combatant import Ars5Fight, Fighter
from certamen.rules.ars5.dice import hindered, roll
from certamen.rules.ars5.events import Twilit, Warped
from certamen.rules.ars5.laws import DIAMETER, ROUND_SECONDS
from certamen.rules.ars5.sheet.scores import triangle_root
from certamen.rules.common.stress import simple_roll, stress_roll

_RULE: Final = "magic.twilight"
_ONSET: Final = Moment("twilight", lambda fight, me: Action("resist-twilight"))
_YEAR: Final = SECONDS["year"]
# By Warping Score. At 9 it is seven years and a stress die more, and past that it never ends.
SPANS: Final = (
    0,
    DIAMETER * ROUND_SECONDS,
    2 * SECONDS["hour"],
    SECONDS["day"] // 2,
    SECONDS["day"],
    SECONDS["month"],
    SECONDS["season"],
    _YEAR,
    7 * _YEAR,
)


def warping_score(points: int) -> int:
    """It rises as an Ability does."""
    return triangle_root(max(0, points) // 5)


def warp(fight: Ars5Fight, me: Fighter, points: int, rule: str = "magic.botches") -> None:
    """Two Warping Points at once threaten a magus with Twilight."""
    if me.might_score:
        return
    fight.emit(Warped(me.name, points, rule))
    prone = points > 1 or me.profile.virtues.has("twilight-prone")
    if me.active and me.profile.hermetic and prone:
        if fight.choose(me, _ONSET).do == "resist-twilight":
            _resist(fight, me, points)
        else:
            _enter(fight, me, points, True)


def _resist(fight: Ars5Fight, me: Fighter, points: int) -> None:
    scores = me.profile.scores
    mods = hindered(me, scores.terms("sta", "concentration") + scores.form_bonus("vim"))
    mine, botches = roll(fight, me, "avoidance", mods, _RULE)
    pull = (
        ("Warping Score", warping_score(me.warping)),
        ("points gained", points),
        ("Enigmatic Wisdom", scores.ability("enigmatic-wisdom")),
        ("aura", fight.laws.setting.aura),
    )
    twilight, _ = stress_roll(fight, me, "twilight", nonzero(pull), _RULE, None, 0)
    if botches or mine < twilight:
        _enter(fight, me, points, not botches)
    else:
        fight.afflict(me, Condition("steadying", fight.world.round + DIAMETER, holds=True))


def _enter(fight: Ars5Fight, me: Fighter, points: int, lucid: bool) -> None:
    understood, change = _comprehend(fight, me, points) if lucid else (False, 0)
    seconds = _span(fight, me, max(0, warping_score(me.warping) + change))
    mark = simple_roll(fight, me, "warping", (), _RULE)
    fight.emit(Warped(me.name, mark, _RULE))
    fight.emit(Twilit(me.name, seconds, (2 if understood else -2) * (points + mark)))
    if seconds is None:
        fight.afflict(me, Condition("twilight", None, tags=("permanent",)))
    elif seconds:
        fight.afflict(me, Condition("twilight", fight.world.round + seconds // ROUND_SECONDS))
    body.settle(fight, me)


def _comprehend(fight: Ars5Fight, me: Fighter, points: int) -> tuple[bool, int]:
    """Whether the magus understands it, and by how many steps that changes its length."""
    scores = me.profile.scores
    wisdom = scores.ability("enigmatic-wisdom")
    mods = hindered(me, nonzero(scores.terms("int", "enigmatic-wisdom")))
    mine, botches = stress_roll(fight, me, "comprehension", mods, _RULE, None, 1 + points)
    if botches:
        return False, botches
    depth = (("Warping Score", warping_score(me.warping)),)
    twilight, _ = stress_roll(fight, me, "twilight", depth, _RULE, None, 1 + points)
    return mine >= twilight, -max(0, mine - wisdom - twilight)


def _span(fight: Ars5Fight, me: Fighter, step: int) -> int | None:
    if step < len(SPANS):
        return SPANS[step]
    if step > len(SPANS):
        return None
    return _YEAR * stress_roll(fight, me, "years", (("years", 7),), _RULE, None, 0)[0]
