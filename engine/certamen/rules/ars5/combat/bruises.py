"""The optional rule by which a scuffle leaves Bruises, and not Fatigue."""

from typing import Final

from certamen.core.combatant import PERMANENT
from certamen.core.durations import SECONDS
from certamen.core.events import Condition
from certamen.core.fight import nonzero
from certamen.rules.ars5.combat import body
from certamen.rules.ars5.combatant import Ars5Fight, Fighter
from certamen.rules.ars5.laws import GRAVITIES
from certamen.rules.common.stress import stress_roll

RULE: Final = "optional.bruises"
BRUISED: Final = "bruised"
_HOUR: Final = SECONDS["hour"]
_NAMES: Final = tuple([f"{gravity.title()} Bruise" for gravity in GRAVITIES])
# By gravity: the penalty, the time between Recovery rolls, and the total that improves it.
_PENALTIES: Final = (0, -1, -3, -5, -5, -5)
_INTERVALS: Final = (0, _HOUR // 4, _HOUR, 2 * _HOUR, 2 * _HOUR, 2 * _HOUR)
_IMPROVES: Final = (0, 10, 12, 15, 15, 15)
_MOST_ROLLS: Final = 200


def bruise(fight: Ars5Fight, me: Fighter, gravity: int, fresh: bool = True) -> None:
    """Only a `fresh` one has a wound still to leave."""
    tags: tuple[str, ...] = (BRUISED, PERMANENT) + (() if fresh else ("fading",))
    tags += ("knocked-out",) if gravity >= body.INCAPACITATING else ()
    mods, number = (("rolls", _PENALTIES[gravity]),), fight.world.instances + 1
    fight.afflict(me, Condition(_NAMES[gravity], None, mods, tags, id=number, stacks=True))
    body.settle(fight, me)


def recover(fight: Ars5Fight, me: Fighter, rest: int) -> None:
    for mark in [one for one in me.conditions if BRUISED in one.tags and one.name in _NAMES]:
        gravity = worst = _NAMES.index(mark.name)
        left = rest
        for _ in range(_MOST_ROLLS):
            left -= _INTERVALS[gravity]
            if left < 0 or not gravity:
                break
            if _roll(fight, me, gravity) >= _IMPROVES[gravity]:
                gravity -= 1
        if gravity < worst and me.is_present():
            fight.end(me, [mark], "fades")
            if gravity:
                bruise(fight, me, gravity, False)
            if worst >= body.HEAVY and "fading" not in mark.tags:
                left_behind = body.INCAPACITATING if worst == body.FATAL else worst - 2
                body.wound(fight, me, me, left_behind, RULE)
            body.settle(fight, me)


def _roll(fight: Ars5Fight, me: Fighter, gravity: int) -> int:
    scores, dice = me.profile.scores, fight.laws.options.botch_dice
    mods = (("Stamina", scores.trait["sta"]), *nonzero((("medic", fight.laws.setting.medic),)))
    mods += scores.virtues.mods("recovery")
    return stress_roll(fight, me, "recovery", mods, RULE, _IMPROVES[gravity], dice)[0]
