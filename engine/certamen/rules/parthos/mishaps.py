"""Magic gone wrong: the backfire, and the catastrophe."""

from typing import Final

from certamen.core.durations import SECONDS
from certamen.core.events import Condition, Mods
from certamen.core.fight import total
from certamen.rules.common.notation import roll
from certamen.rules.parthos import body
from certamen.rules.parthos.dice import damage_roll
from certamen.rules.parthos.effects import Casting
from certamen.rules.parthos.laws import ROUND_SECONDS

CATASTROPHE_FEET: Final = 50.0
ROUNDS_A_WEEK: Final = SECONDS["week"] // ROUND_SECONDS
_TIMES: Final = 5


def backfire(casting: Casting) -> None:
    """The result that the spell lists for a 100; or else it turns on its caster."""
    caster = casting.caster
    known = casting.known
    casting.tell(caster)
    if known.spell.on_100:
        casting.lash_back()
    if known.spell.on_100 or known.offensive:
        casting.land(caster)
    else:
        recoil: Mods = (("cost of the spell", known.base_cost),)
        body.wound(casting.fight, caster, caster, known.name, "casting.criticals", recoil)


def catastrophe(casting: Casting) -> None:
    fight = casting.fight
    caster = casting.caster
    if casting.known.offensive:
        _engulf(casting)
    if caster.is_present():
        weeks = max(1, roll(fight, caster, fight.laws.bc4, "weeks", (), "catastrophe.mind"))
        until = casting.start + weeks * ROUNDS_A_WEEK
        fight.afflict(caster, Condition(body.MINDLESS, until, holds=True))
        body.settle(fight, caster)


def _engulf(casting: Casting) -> None:
    """Friend, foe and the fallen alike, with no save, and for twice the duration."""
    fight = casting.fight
    caster = casting.caster
    casting.rounds *= 2
    caught = [
        me
        for me in fight.world.combatants
        if me.is_present() and caster.distance(me) <= CATASTROPHE_FEET
    ]
    if fight.laws.options.catastrophe == "spell":
        for me in caught:
            casting.tell(me)
            casting.land(me)
        return
    damage = damage_roll(fight, caster, fight.laws.bc10, "catastrophe")
    damage += ((f"times {_TIMES}", total(damage) * (_TIMES - 1)),)
    for me in caught:
        casting.tell(me)
        body.wound(fight, me, caster, casting.known.name, "catastrophe", damage)
        if casting.rounds:
            casting.linger(me)
