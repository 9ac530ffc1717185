"""All that may be read in weighing a fast cast, as keys to remember the answers by.

Weighing every spell costs far more than casting one, and the same situations keep coming round. An
answer kept under these keys must depend on nothing else but the caster's profile, which keeps it.
"""

from typing import Final, TypeVar

from certamen.core.fight import total
from certamen.rules.ars5.combatant import Ars5Fight, Fighter
from certamen.rules.ars5.dice import hindered

T = TypeVar("T")

_REMEMBERED: Final = 4096


def of_caster(fight: Ars5Fight, me: Fighter) -> object:
    return (
        fight.laws,
        me.side,
        total(hindered(me, (), "casting")),
        me.fatigue,
        me.fatigue_levels,
        me.might(),
        me.might_spent,
        me.can_speak(),
        me.can_gesture(),
        me.is_blind(),
        me.is_too_slow(fight.world.round),
    )


def of_target(me: Fighter, target: Fighter) -> object:
    patron = target.patron
    return (
        target.profile,
        target.conditions,
        target.might(),
        target.fatigue_levels,
        me.connection(target),
        None if patron is None else (patron.profile, patron is target, patron.patron is patron),
        (target is me, target.fatigue, target.wounds()) if target.side == me.side else None,
    )


def remember(answers: dict[object, T], situation: object, answer: T) -> T:
    if len(answers) >= _REMEMBERED:
        answers.clear()
    answers[situation] = answer
    return answer
