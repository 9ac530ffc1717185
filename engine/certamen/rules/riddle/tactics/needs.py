"""When the spells that only this game has are wanted: Bind Wound, Mana and Parma Magica."""

from typing import Any, Final

from certamen.rules.riddle.combatant import Fighter
from certamen.rules.riddle.laws import Laws
from certamen.rules.riddle.magic import resistance
from certamen.rules.riddle.tactics import ways
from certamen.tactics.planning.measures import measure_of
from certamen.tactics.planning.plan import Plan
from certamen.tactics.planning.spells import cast_at
from certamen.tactics.planning.ways import Way

_A_LIFE: Final = 0.3
"""To save one who will take no more part in this fight."""
_A_DIE: Final = 0.04
"""Of a sorcerer's worth, for each that is won back."""
_A_PARMA: Final = 0.4
"""Of its bearer's worth, if all the foes are sorcerers."""


def weigh(plan: Plan[Fighter, Laws]) -> None:
    fight, me = plan.fight, plan.me
    for way in plan.measure.kindly:
        for effect in way.effects if way.spell is not None else []:
            if not (effect.staunch or effect.refresh or effect.parma):
                continue
            for ally in plan.allies() + plan.fallen() if way.reach else [me]:
                gain = _need(plan, way, effect, ally)
                if gain > plan.bar:
                    cast_at(plan, way, ally, gain * plan.prices.lands(fight, me, way, ally))


def _need(plan: Plan[Fighter, Laws], way: Way, effect: Any, ally: Fighter) -> float:
    hits = max(1.0, ways.split(plan.me, way)[0] * way.spell.odds)
    stanched = -ways.bleeding(ally, -int(effect.staunch * hits))
    if not ally.active:
        return _A_LIFE * stanched
    need = stanched
    if effect.refresh:
        used = max(0, sum(ways.split(plan.me, way)) - way.spell.extra_dice)
        won = min(float(ally.sorcery_spent + used), effect.refresh * ally.profile.draw + hits)
        need += _A_DIE * max(0.0, won - used - way.spell.tn / 2)
    if effect.parma and not resistance.parma(ally, 1):
        casters = [foe for foe in plan.foes if measure_of(plan.fight, foe).ways]
        need += _A_PARMA * len(casters) / len(plan.foes)
    return need * plan.dearness(ally)
