"""All that may be read in weighing magic, as keys to keep the answers by.

Weighing every spell costs far more than casting one, and the same situations keep coming round. An
answer kept under these keys must depend on nothing else but the caster's profile.
"""

from certamen.core.fight import total
from certamen.mechanics.actions.effect_verbs import SPENT
from certamen.rules.ars5.combatant import Ars5Fight, Fighter
from certamen.rules.ars5.dice import hindered
from certamen.tactics.planning.measures import mark_of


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


def of_a_turn(fight: Ars5Fight, me: Fighter) -> object:
    """A caster in its own turn may also spend vis, use an item, or go on with a slow spell."""
    field = fight.space.field
    return (
        of_caster(fight, me),
        mark_of(fight, me),
        me.conditions if me.has(SPENT) else None,
        None if field is None else field.terrain,
        me.pool(),
        me.vis_spent,
        me.jolt > 0,
        me.sustaining > 0,
        me.half_cast(fight.world.round),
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
