"""What a spell does to those it reaches."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, Final

from mypy_extensions import mypyc_attr

from certamen.core.combatant import DEAD
from certamen.core.events import Condition, Mods
from certamen.core.fight import total
from certamen.core.notation import parse_dice
from certamen.mechanics.effects import pipeline
from certamen.rules.common.notation import roll
from certamen.rules.parthos.combat import body
from certamen.rules.parthos.combatant import Fighter, ParthosFight
from certamen.rules.parthos.dice import check, damage_roll
from certamen.rules.parthos.events import Affected, Drained, Recovered
from certamen.rules.parthos.laws import Laws
from certamen.rules.parthos.magic.prepared import Prepared
from certamen.tactics.morale import PANIC

if TYPE_CHECKING:
    from certamen.mechanics.effects.effect import Effect

_RULE: Final = "spells.effects"
WOUNDS: Final = {"light": 10, "medium": 25, "heavy": 50, "incapacitating": 100, "fatal": 100}
"""Per cent of full Stamina."""


def chance_to_save(me: Fighter, name: str, modifier: int) -> Mods:
    chance: Mods = (("Save", me.profile.save),)
    if modifier:
        chance += ((name, modifier),)
    return chance + me.modifiers("save")


def chance_against(me: Fighter, prepared: Prepared) -> Mods:
    return chance_to_save(me, prepared.name, prepared.spell.save_modifier)


def touches(effect: "Effect", target: Fighter) -> bool:
    """The mindless have no mind to hurt, hold or frighten."""
    return not ("mindless" in target.traits and (effect.kind == "mind" or effect.inflict in PANIC))


@mypyc_attr(allow_interpreted_subclasses=True)
class ParthosWorking(pipeline.Working[Fighter, Laws, "Effect"]):
    """The sums of any magic, whether or not it has just been cast."""

    def __init__(
        self,
        fight: ParthosFight,
        caster: Fighter,
        name: str,
        effects: "Sequence[Effect]",
        level: int,
    ) -> None:
        super().__init__(fight, caster, name, effects, level)
        self.heals_first = True
        self.doubled = False

    def kept(self) -> tuple[tuple[str, int | str], ...]:
        return (("doubled", 1),) if self.doubled else ()

    def dose(self, amount: int) -> Mods:
        """An amount for an event to carry, where no casting in the log would give it."""
        return ((f"for {self.name}", amount),)

    def saves(self, target: Fighter, ease: int) -> bool:
        """The ease is taken from the chance."""
        return check(self.fight, target, "save", chance_to_save(target, self.name, -ease), _RULE)

    def harm(self, target: Fighter, effect: "Effect", amount: str) -> None:
        self.hurt(target, effect, amount, False)

    def hurt(self, target: Fighter, effect: "Effect", dice: str, halved: bool) -> None:
        if not target.is_present() or not touches(effect, target):
            return
        damage = damage_roll(self.fight, self.caster, parse_dice(dice), _RULE)
        if self.doubled:
            damage += (("doubled on a 1", total(damage)),)
        if halved:
            damage += (("saved for half", total(damage) // 2 - total(damage)),)
        ward = body.warded(target, effect.kind)
        body.wound(self.fight, target, self.caster, self.name, _RULE, damage, ward)

    def wound(self, target: Fighter, gravity: str) -> None:
        if not target.is_present():
            return
        lost = max(1, target.max_stamina * WOUNDS[gravity] // 100)
        body.wound(self.fight, target, self.caster, self.name, _RULE, ((f"{gravity} wound", lost),))
        if gravity == "fatal" and target.is_present():
            self.fight.fell(target, DEAD, "effects.death")

    def choke(self, target: Fighter) -> None:
        self.wound(target, "medium")

    def heal(self, target: Fighter, effect: "Effect", amount: str) -> None:
        if target.is_present():
            points = self._roll(amount, "healing")
            body.heal(self.fight, target, points, self.caster, self.dose(points))

    def tire(self, target: Fighter, effect: "Effect", amount: str) -> None:
        """Drain Power Points, or restore them."""
        if not target.is_present():
            return
        points = self._roll(amount, "drain")
        by = self.caster.name
        if (lost := min(points, target.power)) > 0:
            self.fight.emit(Drained(target.name, lost, by, self.dose(points)))
        elif (gained := min(-points, target.spent_power())) > 0:
            self.fight.emit(
                Recovered(target.name, _RULE, power=gained, by=by, dose=self.dose(-points))
            )

    def linger(self, target: Fighter, effects: "Sequence[Effect]") -> None:
        super().linger(target, [effect for effect in effects if touches(effect, target)])

    def _roll(self, dice: str, purpose: str) -> int:
        rolled = roll(self.fight, self.caster, parse_dice(dice), purpose, (), _RULE)
        return 2 * rolled if self.doubled else rolled


Working = ParthosWorking
"""Compiled, a class that is open to subclasses cannot have the name of its base."""


def recalled(
    fight: ParthosFight, caster: Fighter, name: str, level: int, kept: Mapping[str, Any]
) -> Working:
    working = Working(fight, caster, name, (), level)
    working.doubled = "doubled" in kept
    return working


class Spellwork(ParthosWorking):
    """A spell as it is cast. `start` is the round from which its duration counts."""

    def __init__(
        self, fight: ParthosFight, caster: Fighter, prepared: Prepared, start: int
    ) -> None:
        super().__init__(fight, caster, prepared.name, prepared.spell.effects, prepared.spell.level)
        self.prepared = prepared
        self.start = start
        self.rounds = prepared.rounds

    def dose(self, amount: int) -> Mods:
        return ()

    def excel(self) -> None:
        """Take the result that the spell lists for a 1, or else double it."""
        if self.prepared.spell.on_1:
            self.effects = self.prepared.spell.on_1
        elif any(effect.harm or effect.heal or effect.tire for effect in self.effects):
            self.doubled = True
        else:
            self.rounds *= 2

    def lash_back(self) -> None:
        """Take the result that the spell lists for a 100."""
        self.name = self.prepared.backlash
        self.effects = self.prepared.spell.on_100
        self.rounds = max(1, self.rounds)

    def condition(self, mods: Mods, tags: tuple[str, ...], holds: bool) -> Condition:
        own = ("backlash",) if self.name == self.prepared.backlash else ()
        return super().condition(mods, tags + own, holds)

    def time(self, target: Fighter) -> None:
        self.until = self.start + self.rounds

    def tell(self, target: Fighter, result: str = "struck", save: Mods = ()) -> None:
        self.fight.emit(Affected(self.caster.name, target.name, self.prepared.name, result, save))

    def unavoided(self, target: Fighter) -> "Sequence[Effect] | None":
        """One save covers everything that the spell does to a target."""
        prepared = self.prepared
        if not prepared.offensive:
            return self.effects
        if self.effects and not any(touches(effect, target) for effect in self.effects):
            self.tell(target, "spared")
            return None
        save = () if prepared.spell.save == "none" else chance_against(target, prepared)
        if not save or not check(self.fight, target, "save", save, "spells.save"):
            self.tell(target, "struck", save)
            return self.effects
        halves = prepared.spell.save == "half"
        self.tell(target, "grazed" if halves else "spared", save)
        before = target.harm_taken
        for effect in self.effects if halves else ():
            if effect.harm is not None and self.is_direct(target, effect):
                self.hurt(target, effect, effect.harm, True)
        self.answer(target, before)
        return None


def cast_before(fight: ParthosFight, caster: Fighter, name: str) -> Spellwork:
    return Spellwork(fight, caster, caster.profile.spells[name], fight.world.round)
