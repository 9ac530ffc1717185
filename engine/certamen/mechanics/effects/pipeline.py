"""The one way that magic takes effect: it is aimed, resisted and applied, target by target.

A rule set subclasses `Working`, and supplies its own sums for each step.
"""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from msgspec.structs import replace
from mypy_extensions import mypyc_attr

from certamen.core import limits
from certamen.core.combatant import PERMANENT, SUMMONED, Combatant
from certamen.core.errors import BadInput
from certamen.core.events import Condition, Mods
from certamen.core.fight import Fight
from certamen.core.setup import summoned_name
from certamen.core.space import FAR
from certamen.mechanics.effects.lasting import dispellable
from certamen.mechanics.space.gaits import CARRIED, HURLED
from certamen.mechanics.space.movement import throw

if TYPE_CHECKING:
    from certamen.mechanics.effects.effect import Effect

C = TypeVar("C", bound=Combatant)
L = TypeVar("L")
E = TypeVar("E", bound="Effect")


def in_area(
    fight: Fight[C, Any], caster: C, x: float, y: float, radius: float, whom: str
) -> list[C]:
    """Those standing in an area whom it takes: `all`, `others`, `allies` or `foes`."""
    inside = fight.space.within(x, y, radius)
    if whom == "all":
        return inside
    if whom == "others":
        return [one for one in inside if one is not caster]
    return [one for one in inside if (one.side == caster.side) == (whom == "allies")]


@mypyc_attr(allow_interpreted_subclasses=True)
class Working(Generic[C, L, E]):
    """A spell that has been cast, on its way to its targets."""

    def __init__(
        self, fight: Fight[C, L], caster: C, name: str, effects: Sequence[E], level: int
    ) -> None:
        self.fight = fight
        self.caster = caster
        self.name = name
        self.effects = effects
        self.level = level
        self.until: int | None = None
        """What it leaves lasts through this round; None is all fight."""
        self.sustained = False
        self.permanent = False
        """It outlasts the fight."""
        self.heals_first = False
        """Of an effect that both heals and tires."""

    def land(self, targets: Sequence[C]) -> None:
        for target in targets:
            if self.hits(target) and self.penetrates(target):
                self.reach(target)

    def reach(self, target: C) -> None:
        """All that follows once it has got to a target."""
        effects = self.unavoided(target)
        if effects is not None:
            self.apply(target, effects)

    def apply(self, target: C, effects: Sequence[E]) -> None:
        self.strike(target, effects)
        if self.caster.active or not self.sustained:
            self.linger(target, effects)

    def strike(self, target: C, effects: Sequence[E]) -> None:
        """What happens at once."""
        for effect in effects:
            if effect.harm is not None:
                self.harm(target, effect, effect.harm)
            if effect.heal is not None and self.heals_first:
                self.heal(target, effect, effect.heal)
            if effect.tire is not None:
                self.tire(target, effect, effect.tire)
            if effect.heal is not None and not self.heals_first:
                self.heal(target, effect, effect.heal)
            self.special(target, effect)

    def linger(self, target: C, effects: Sequence[E]) -> None:
        """Dispel, move and summon; then lay all that lasts on the target as one condition."""
        mods: Mods = ()
        tags: tuple[str, ...] = ()
        holds = False
        for effect in effects:
            if effect.dispel:
                for condition in dispellable(self.fight.world, self.caster, target, self.level):
                    self.fight.relieve(target, condition.name, "is dispelled")
            if effect.move and target.active:
                self._shove(target, effect.move)
            for _ in range(effect.count if effect.summon else 0):
                self._summon(effect.summon, target)
            if effect.modify:
                mods += tuple(effect.modify.items())
            if effect.ward:
                mods += tuple([(f"ward:{kind}", amount) for kind, amount in effect.ward.items()])
            if effect.inflict:
                tags += (effect.inflict,)
            holds = holds or effect.bind
        if target.active and (mods or tags or holds):
            self.fight.afflict(target, self.condition(mods, tags, holds))

    def condition(self, mods: Mods, tags: tuple[str, ...], holds: bool) -> Condition:
        by = self.caster.name
        tags += (PERMANENT,) if self.permanent else ()
        return Condition(self.name, self.until, mods, tags, holds, by, self.level, self.sustained)

    # A rule set's own sums. Each emits what it decides.

    def hits(self, target: C) -> bool:
        """Whether it fits the target, and is aimed well enough."""
        return True

    def penetrates(self, target: C) -> bool:
        """Whether it gets through the target's resistance to magic."""
        return True

    def unavoided(self, target: C) -> Sequence[E] | None:
        """The effects that no save or immunity turns aside; None if the target escapes it."""
        return self.effects

    def harm(self, target: C, effect: E, amount: str) -> None:
        raise NotImplementedError

    def heal(self, target: C, effect: E, amount: str) -> None:
        raise NotImplementedError

    def tire(self, target: C, effect: E, amount: str) -> None:
        raise NotImplementedError

    def special(self, target: C, effect: E) -> None:
        """The keys that the rule set has added to an effect."""

    # What means the same in every game

    def _shove(self, target: C, distance: float) -> None:
        """A caster who moves himself goes away from his nearest foe, or toward it."""
        fight = self.fight
        caster = self.caster
        origin = fight.space.nearest_foe(caster) if target is caster else caster
        if origin is None:
            return
        how = CARRIED if target.side == caster.side else HURLED
        if distance > 0:
            away = fight.space.past(origin, target.x, target.y, distance)
            throw(fight, target, away, how, "", caster.name)
        elif (to := fight.space.toward(target, origin.x, origin.y, -distance, 1.0)) is not None:
            throw(fight, target, to, how, origin.name)

    def _summon(self, kind: str, beside: C) -> None:
        fight = self.fight
        caster = self.caster
        if len(fight.world.combatants) >= limits.COMBATANTS:
            raise BadInput(f"{self.name} would pass the limit of {limits.COMBATANTS:,} combatants")
        recruit = fight.summonable[kind]
        number = 1
        name = stem = summoned_name(caster.name, recruit)
        while name in fight.world.named or name in fight.setup.recruits:
            number += 1
            name = f"{stem} {number}"
        step = fight.setup.rules.spacing * ((number + 1) // 2) * (0.5 if number % 2 else -0.5)
        x, _ = fight.space.beside(beside, step, 0.0)
        if not fight.space.reaches_point(beside, x, beside.y, FAR):
            x = beside.x  # It would appear beyond a wall. The field finds it room on this side.
        joined = replace(
            recruit.joined, who=name, side=caster.side, x=x, y=beside.y, by=caster.name
        )
        fight.afflict(fight.enlist(recruit, joined), self.condition((), (SUMMONED,), False))
