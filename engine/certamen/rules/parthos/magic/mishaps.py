"""Magic gone wrong: the backfire, and the catastrophe."""

from typing import Final

from certamen.core.durations import SECONDS
from certamen.core.events import Condition, Mods
from certamen.core.fight import total
from certamen.rules.common.notation import roll
from certamen.rules.parthos.combat import body
from certamen.rules.parthos.dice import damage_roll
from certamen.rules.parthos.laws import ROUND_SECONDS
from certamen.rules.parthos.magic.working import Spellwork

CATASTROPHE_FEET: Final = 50.0
ROUNDS_A_WEEK: Final = SECONDS["week"] // ROUND_SECONDS
_TIMES: Final = 5


def backfire(working: Spellwork) -> None:
    """The result that the spell lists for a 100; or else it turns on its caster."""
    caster = working.caster
    prepared = working.prepared
    working.tell(caster)
    if prepared.spell.on_100:
        working.lash_back()
    if prepared.spell.on_100 or prepared.offensive:
        working.deliver(caster, working.effects)
    else:
        recoil: Mods = (("cost of the spell", prepared.base_cost),)
        body.wound(working.fight, caster, caster, prepared.name, "casting.criticals", recoil)


def catastrophe(working: Spellwork) -> None:
    fight = working.fight
    caster = working.caster
    _engulf(working)
    if caster.is_present():
        weeks = max(1, roll(fight, caster, fight.laws.bc4, "weeks", (), "catastrophe.mind"))
        until = working.start + weeks * ROUNDS_A_WEEK
        fight.afflict(caster, Condition(body.MINDLESS, until, holds=True))
        body.settle(fight, caster)


def _engulf(working: Spellwork) -> None:
    """Friend, foe and the fallen alike, with no save. An offensive spell lasts twice as long."""
    fight = working.fight
    caster = working.caster
    offensive = working.prepared.offensive
    working.rounds *= 2
    caught = [
        me
        for me in fight.world.combatants
        if me.is_present() and fight.space.distance(caster, me) <= CATASTROPHE_FEET
    ]
    if offensive and fight.laws.options.catastrophe == "spell":
        for me in caught:
            working.tell(me)
            working.deliver(me, working.effects)
            body.settle(fight, me, deadly=True)
        return
    damage = damage_roll(fight, caster, fight.laws.bc10, "catastrophe")
    damage += ((f"times {_TIMES}", total(damage) * (_TIMES - 1)),)
    for me in caught:
        working.tell(me)
        body.wound(fight, me, caster, working.prepared.name, "catastrophe", damage)
        if offensive and working.rounds:
            working.time(me)
            working.linger(me, working.effects)
