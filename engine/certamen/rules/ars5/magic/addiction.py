"""Magic Addiction: one who has cast a spell may be unable to stop."""

from typing import Final

from certamen.core.events import Action, Condition
from certamen.core.fight import nonzero
from certamen.mechanics.effects.parts import watch
from certamen.rules.ars5.combatant import Ars5Fight, Fighter
from certamen.rules.ars5.dice import passes
from certamen.rules.ars5.magic.casting import Casting

_CRAVING: Final = "craving"
"""Its `uses` count the spells of the binge so far."""


def crave(casting: Casting) -> None:
    fight, me = casting.fight, casting.me
    craving = me.condition(_CRAVING)
    earlier = 0 if craving is None else craving.uses
    if not (me.can_act() and casting.rolls()):
        return
    mods = me.profile.scores.terms("int", "concentration") + nonzero((("sated", 3 * earlier),))
    if passes(fight, me, "craving", mods, "virtues.addiction", casting.prepared.level // 2):
        fight.relieve(me, _CRAVING, "ends")
    else:
        fight.afflict(me, Condition(_CRAVING, fight.world.round + 1, uses=earlier + 1))


def _cast_again(fight: Ars5Fight, me: Fighter, condition: Condition) -> Action | None:
    """The same spell, on the same target or else on the nearest foe."""
    last, foe = me.action, fight.space.nearest_foe(me)
    if last.do not in ("cast", "improvise"):
        return None
    for at in [last.at] + ([foe.name] if foe is not None and last.at != me.name else []):
        again = Action(last.do, last.what, at, last.to, last.how)
        if not fight.setup.rules.verb[last.do].refusal(fight, me, again):
            return again
    return None


watch(_CRAVING, "compels")(_cast_again)
