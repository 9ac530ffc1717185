"""The one way that magic takes effect: it is aimed, resisted and applied, target by target.

A rule set subclasses `Working`, and supplies its own sums for each step.
"""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, Generic, TypeVar, cast

from msgspec.structs import replace
from mypy_extensions import mypyc_attr

from certamen.core.combatant import PERMANENT, SUMMONED, Combatant
from certamen.core.condition_index import values_of
from certamen.core.effect_events import Unaffected, Unruled
from certamen.core.events import Condition, Mods
from certamen.core.fight import Fight
from certamen.core.space import Point
from certamen.core.timing import last_round
from certamen.mechanics.effects import hooks, zones
from certamen.mechanics.effects.lasting import dispellable, misfit
from certamen.mechanics.effects.laying import finished, is_separate, lasting_of
from certamen.mechanics.effects.summoning import summon
from certamen.mechanics.space.movement import shove

if TYPE_CHECKING:
    from certamen.mechanics.effects.basics import Basics

C = TypeVar("C", bound=Combatant)
L = TypeVar("L")
E = TypeVar("E", bound="Basics")


def in_area(
    fight: Fight[C, Any], caster: C, x: float, y: float, radius: float, whom: str
) -> list[C]:
    """Those standing in an area whom it takes: `all`, `others`, `allies` or `foes`."""
    inside = fight.space.within(x, y, radius)
    return inside if whom == "all" else [one for one in inside if hooks.is_among(whom, caster, one)]


def _burns(effect: Any) -> bool:
    return bool(effect.kind == "fire" and effect.harm is not None and not effect.waits)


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
        self.stacks = False
        """It adds to another casting of itself. Otherwise only the stronger counts."""
        self.aim: Point | None = None
        """The point that it was cast at, for a zone, a wall or a leap. Default: its target."""
        self.instance = 0
        self.first_part = 0
        self.is_cast = True
        """Rather than being set off by a hook."""
        self.inherited: tuple[tuple[str, int | str], ...] = ()
        """For a ruling: what the spell that is ruled would have `kept`."""
        self._shared = fight.setup.rules.arcana is not None
        self._altered: str | None = None
        self._renews = False
        """It recurs on one who throws it all off with one roll, so it is not laid on him twice."""

    def spring_from(self, parent: Condition, first_part: int, effect: Any) -> None:
        """Be what a hook of this condition does. What it leaves lasts no longer than that."""
        self.effects = [effect.at_once]
        self.is_cast = False
        self._renews = effect.each_round and not effect.stacks and parent.escape is not None
        self.instance = 0 if effect.stacks else parent.id
        self.first_part = first_part
        self.until = None if effect.is_delayed or effect.on == "end" else parent.until
        self.sustained = parent.sustained and parent.by == self.caster.name and effect.on != "end"
        held_fast = effect.at_once.escape is not None or lasting_of(effect.at_once, None).escape
        if effect.is_placed and not held_fast:
            self.until = self.fight.world.round

    def land(self, targets: Sequence[C]) -> None:
        if self._shared:
            self.place(targets)
        for target in targets if self._has_targets() else []:
            if self.hits(target) and self.penetrates(target):
                self.reach(target)

    def _has_targets(self) -> bool:
        return not self.effects or any(not effect.is_placed for effect in self.effects)

    def place(self, targets: Sequence[C]) -> None:
        """Lay its zones and walls on the field, and have a dispel end those that are there."""
        fight = self.fight
        if self.aim is None and targets:
            self.aim = targets[0].x, targets[0].y
        for index, effect in enumerate(self.effects):
            if effect.is_placed and self._alteration() != "cancelled":
                self.time(self.caster)
                made = self._instance(self.condition((), (zones.PLACED,), False), index, effect)
                cast(Any, effect).lay(
                    self, replace(made, hooks=(effect.as_hook,), kept=self.to_keep())
                )
            elif effect.dispel and self.aim is not None:
                for caster, zone in zones.borne_near(fight, self.aim[0], self.aim[1]):
                    ours = caster.side == self.caster.side
                    if not ours and zone.level <= self.level and self.works_on(zone):
                        fight.end(cast(C, caster), [zone], "is dispelled")
            if self.aim is not None and cast(Any, effect).breach:
                cast(Any, effect).break_down(self, self.aim)

    def reach(self, target: C) -> None:
        """All that follows once it has got to a target."""
        effects = self.unavoided(target)
        if effects is not None:
            self.deliver(target, effects)

    def deliver(self, target: C, effects: Sequence[E]) -> None:
        """Apply those that work on this creature, and that it does not save against."""
        fight = self.fight
        if not self._shared:
            self.apply(target, effects)
            return
        altered = self._alteration() if fight.hooked else ""
        if altered == "cancelled":
            fight.emit(Unaffected(target.name, self.name, altered, self.caster.name))
            return
        if altered == "reflected" and target.side != self.caster.side:
            target = self.caster
        if self.is_cast and not self.effects and fight.scene.kind == "fight":
            fight.emit(Unruled(self.caster.name, target.name, self.name, self.level, self.kept()))
        felt = self._felt(target, effects)
        before = target.harm_taken
        for _ in range(2 if altered == "doubled" else 1):
            if felt or not effects:
                self.time(target)
                self.apply(target, [effect for effect in felt if not effect.waits])
        if target.active and (self.caster.active or not self.sustained):
            self._lay(target, [effect for effect in felt if effect.waits])
        if fight.hooked and self.is_cast and any(_burns(effect) for effect in felt):
            hooks.happen(fight, target, "burnt", self.caster)
        self.answer(target, before)
        for effect in effects:
            if effect.splash:
                self._splash(target, effect)

    def _splash(self, centre: C, effect: E) -> None:
        for other in in_area(self.fight, self.caster, centre.x, centre.y, effect.splash, "others"):
            if other is not centre and self.penetrates(other):
                self.deliver(other, [effect.at_once])

    def is_direct(self, target: C, effect: E) -> bool:
        """Whether an effect acts on this target now: for a game that halves harm on a save."""
        elsewhere = effect.is_placed or effect.splash > 0
        return not (effect.waits or elsewhere or misfit(self.fight, effect, target))

    def answer(self, target: C, harm_before: int) -> None:
        """Let hooks answer what has been done. `harm_before` is the target's `harm_taken`."""
        fight, caster = self.fight, self.caster
        if not fight.hooked:
            return
        # What has just put it to sleep does not wake it.
        own = [c for c in target.conditions if c.id and c.id == self.instance]
        if not any("harmed" in c.ends for c in own):
            hooks.after_harm(fight, target, harm_before, caster)
        if self.is_cast and caster.conditions:
            if target.side != caster.side:
                hooks.attacked(fight, caster)
            hooks.happen(fight, caster, "cast", target)

    def precede(self, target: C) -> None:
        """Leave on a target only what lasts, as if it had been cast before the fight."""
        self.is_cast = False
        self.place([target])
        self.time(target)
        felt = [e for e in self.effects if not (e.is_placed or e.splash)]
        felt = [effect for effect in felt if not misfit(self.fight, effect, target)]
        for effect in felt:
            for _ in range(effect.count if effect.summon else 0):
                self._summon(effect.summon, target)
        self._lay(target, felt)

    def _alteration(self) -> str:
        """How a condition on the caster changes this spell, which uses that condition up."""
        if self._altered is None:
            self._altered = ""
            for condition in self.caster.conditions if self.is_cast else ():
                ways = values_of(condition, "alters")
                fresh = ways and not self._altered and condition.id != self.instance
                if fresh and self.is_altered_by(condition):
                    self._altered = ways[0]
                    self.fight.end(self.caster, [condition], f"is spent on {self.name}")
        return self._altered

    def _felt(self, target: C, effects: Sequence[E]) -> list[E]:
        fight = self.fight
        felt: list[E] = []
        why = ""
        saves: dict[int, bool] = {}
        arcana = fight.setup.rules.arcana
        usual_ease = 0 if arcana is None else arcana.usual_ease  # Unless it is 0, 0 is no save.
        for effect in effects:
            if effect.is_placed or effect.splash:
                continue
            unfit = misfit(fight, effect, target)
            why = why or unfit
            if unfit:
                continue
            if effect.is_plain or effect.waits:
                felt.append(effect)
            elif not effect.when or fight.setup.reading(effect.when)(
                fight.world, self.caster, target, 0
            ):
                ease = effect.save if effect.save or not usual_ease else None
                if ease is not None and ease not in saves:
                    saves[ease] = self.saves(target, ease)
                saved = ease is not None and saves[ease]
                if saved == effect.if_saved:
                    felt.append(effect)
                else:
                    why = "saved" if saved else why or "unmet"
            else:
                why = why or "unmet"
        if why and (not felt or why == "saved"):
            why = "partly" if felt else why
            fight.emit(Unaffected(target.name, self.name, why, self.caster.name))
        return felt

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
        """Dispel, move, summon and all else that is the same in any game; then lay what lasts."""
        for effect in effects:
            if effect.dispel:
                ending = dispellable(self.fight.world, self.caster, target, self.level)
                self.fight.end(target, [*filter(self.works_on, ending)], "is dispelled")
            if effect.move and target.active:
                shove(self.fight, self.caster, target, effect.move)
            for _ in range(effect.count if effect.summon else 0):
                self._summon(effect.summon, target)
            for _, part in effect.parts:
                if part.now is not None and target.is_present():
                    part.now(self, target, effect)
        if target.active and not (self._renews and self._still_bears(target, effects)):
            self._lay(target, effects)

    def _still_bears(self, target: C, effects: Sequence[E]) -> bool:
        arcana = self.fight.setup.rules.arcana
        return all(target.has(tag) for one in effects for tag in lasting_of(one, arcana).tags)

    def _summon(self, kind: str, beside: C) -> None:
        called = cast(C, summon(self.fight, self.caster, self.name, kind, beside))
        self.fight.afflict(called, self._instance(self.condition((), (SUMMONED,), False), 0, None))

    def _lay(self, target: C, effects: Sequence[E]) -> None:
        """One condition for all that ends with the spell, and one for each effect that may not."""
        fight = self.fight
        mods: Mods = ()
        tags: tuple[str, ...] = ()
        holds = False
        apart: list[Condition] = []
        for effect in effects:
            left = lasting_of(effect, fight.setup.rules.arcana)
            if effect.is_plain or not self._shared or not is_separate(effect, left):
                mods, tags, holds = mods + left.mods, tags + left.tags, holds or left.holds
            elif left.mods or left.tags or left.holds or effect.waits or effect.each_round:
                made = self.condition(left.mods, left.tags, left.holds)
                place = [n for n, own in enumerate(self.effects) if own is effect] or [len(apart)]
                made = finished(self._instance(made, place[0] + 1, effect, target), effect, left)
                recalls = made.hooks or made.escape is not None
                apart.append(replace(made, kept=self.to_keep()) if recalls else made)
        if mods or tags or holds:
            apart.insert(0, self._instance(self.condition(mods, tags, holds), 0, None))
        for condition in apart:
            if target.active:
                fight.afflict(target, condition)

    def _instance(
        self, made: Condition, part: int, effect: E | None, target: C | None = None
    ) -> Condition:
        fight = self.fight
        if not self._shared:
            return made
        self.instance = self.instance or fight.world.instances + 1
        until = made.until
        if effect is not None and effect.is_delayed:
            until = fight.world.round + effect.after
        elif effect is not None and effect.rounds and not effect.on:
            until = self.last_round(target or self.caster, effect.rounds)
            if effect.is_placed and fight.world.in_round:  # It acts in this round too.
                until = fight.world.round + effect.rounds - 1
        if until is not None and self._altered == "prolonged":
            until += max(1, until - fight.world.round)
        number = self.first_part + part
        return replace(made, until=until, id=self.instance, part=number, stacks=self.stacks)

    def condition(self, mods: Mods, tags: tuple[str, ...], holds: bool) -> Condition:
        by = self.caster.name
        tags += (PERMANENT,) if self.permanent else ()
        return Condition(self.name, self.until, mods, tags, holds, by, self.level, self.sustained)

    def to_keep(self) -> tuple[tuple[str, int | str], ...]:
        return self.inherited or self.kept()

    # A rule set's own sums. Each emits what it decides.

    def time(self, target: C) -> None:
        """Set `until`, `sustained` and `permanent`, if they depend on how it has gone."""

    def last_round(self, target: C, rounds: int) -> int:
        """The `until` of an effect that has its own `rounds`."""
        return last_round(self.fight, target, rounds)

    def kept(self) -> tuple[tuple[str, int | str], ...]:
        """The numbers that its hooks and zones will need, as `Arcana.working` takes them."""
        return ()

    def saves(self, target: C, ease: int) -> bool:
        """Roll for a target to avoid an effect."""
        raise NotImplementedError

    def escapes(self, target: C, ease: int) -> bool:
        """Roll for a target to throw one off."""
        return self.saves(target, ease)

    def concentrates(self, target: C, ease: int) -> bool:
        """Roll for a target to keep its mind on its spells."""
        return self.saves(target, ease)

    def works_on(self, magic: Condition) -> bool:
        """Whether other magic is of a sort that it can dispel or break down."""
        return True

    def is_altered_by(self, magic: Condition) -> bool:
        """Whether it is of a sort that an `alter` on its caster can change."""
        return True

    def wound(self, target: C, gravity: str) -> None:
        """A `light`, `medium`, `heavy`, `incapacitating` or `fatal` wound, whatever protects it."""
        raise NotImplementedError

    def choke(self, target: C) -> None:
        """A round without breath."""
        self.tire(target, self.effects[0], "1")

    def strip(self, target: C, effect: E) -> None:
        raise NotImplementedError

    def warp(self, target: C, points: int) -> None:
        raise NotImplementedError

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
