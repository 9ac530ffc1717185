"""Applying the effects that mean the same in every game. Harm, healing and fatigue do not."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from certamen.core import limits
from certamen.core.combatant import PERMANENT, SUMMONED, Combatant
from certamen.core.errors import BadInput
from certamen.core.events import Condition, Joined, Mods
from certamen.core.fight import Fight
from certamen.core.setup import summoned_name
from certamen.core.space import tenth
from certamen.mechanics.effects.lasting import dispellable
from certamen.mechanics.space.movement import advance, retreat

if TYPE_CHECKING:
    from certamen.mechanics.effects.effect import Effect


class Working:
    """A spell or power as it takes effect. It lasts through round `until`; None is all fight."""

    def __init__(
        self, name: str, caster: Combatant, level: int, until: int | None, sustained: bool = False
    ) -> None:
        self.name = name
        self.caster = caster
        self.level = level
        self.until = until
        self.sustained = sustained
        self.permanent = False
        """It outlasts the fight."""

    def condition(self, mods: Mods, tags: tuple[str, ...], holds: bool) -> Condition:
        by = self.caster.name
        tags += (PERMANENT,) if self.permanent else ()
        return Condition(self.name, self.until, mods, tags, holds, by, self.level, self.sustained)


def impose(
    fight: Fight[Any, Any], working: Working, effects: "Sequence[Effect]", target: Combatant
) -> None:
    """Dispel, move and summon; then lay all that lasts on the target as one condition."""
    mods: Mods = ()
    tags: tuple[str, ...] = ()
    holds = False
    for effect in effects:
        if effect.dispel:
            for condition in dispellable(fight.world, working.caster, target, working.level):
                fight.relieve(target, condition.name, "is dispelled")
        if effect.move and target.active:
            _shove(fight, working.caster, target, effect.move)
        if effect.summon:
            for _ in range(effect.count):
                _summon(fight, working, effect.summon, target)
        if effect.modify:
            mods += tuple(effect.modify.items())
        if effect.ward:
            mods += tuple([(f"ward:{kind}", amount) for kind, amount in effect.ward.items()])
        if effect.inflict:
            tags += (effect.inflict,)
        holds = holds or effect.bind
    if target.active and (mods or tags or holds):
        fight.afflict(target, working.condition(mods, tags, holds))


def _shove(fight: Fight[Any, Any], caster: Combatant, target: Combatant, distance: float) -> None:
    """A caster who moves himself goes away from his nearest foe, or toward it."""
    origin: Combatant | None = fight.space.nearest_foe(caster) if target is caster else caster
    if origin is None:
        return
    how = "is carried" if target.side == caster.side else "is hurled"
    if distance > 0:
        retreat(fight, target, origin, distance, how, caster.name)
    else:
        advance(fight, target, origin.x, origin.y, -distance, 1.0, how, origin.name)


def _summon(fight: Fight[Any, Any], working: Working, kind: str, beside: Combatant) -> None:
    world = fight.world
    if len(world.combatants) >= limits.COMBATANTS:
        raise BadInput(f"{working.name} would pass the limit of {limits.COMBATANTS:,} combatants")
    recruit = fight.summonable[kind]
    caster = working.caster
    number = 1
    stem = summoned_name(caster.name, recruit)
    name = stem
    while name in world.named or name in fight.setup.recruits:
        number += 1
        name = f"{stem} {number}"
    step = fight.setup.rules.spacing * ((number + 1) // 2) * (0.5 if number % 2 else -0.5)
    tracks = recruit.joined.tracks
    joined = Joined(name, caster.side, tenth(beside.x + step), beside.y, tracks, caster.name)
    creature = fight.enlist(recruit, joined)
    fight.afflict(creature, working.condition((), (SUMMONED,), False))
