"""What a spell does to those it reaches."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Final

from msgspec.structs import replace

from certamen.core.events import Mods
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
    from certamen.rules.parthos.sheet.spells import SpellEffect

FLAWLESS: Final = "flawless"
"""Tags a recurring spell that was cast on a 1."""


def chance_to_save(me: Fighter, prepared: Prepared) -> Mods:
    chance: Mods = (("Save", me.profile.save),)
    if prepared.spell.save_modifier:
        chance += ((prepared.name, prepared.spell.save_modifier),)
    return chance + me.modifiers("save")


def touches(effect: "SpellEffect", target: Fighter) -> bool:
    """The unliving have no mind to hurt, hold or frighten."""
    return not (target.profile.unliving and (effect.kind == "mind" or effect.inflict in PANIC))


class Working(pipeline.Working[Fighter, Laws, "SpellEffect"]):
    """`start` is the round from which its duration counts."""

    def __init__(
        self, fight: ParthosFight, caster: Fighter, prepared: Prepared, start: int
    ) -> None:
        super().__init__(fight, caster, prepared.name, prepared.spell.effects, prepared.spell.level)
        self.heals_first = True
        self.prepared = prepared
        self.start = start
        self.rounds = prepared.rounds
        self.doubled = False
        self.tags: tuple[str, ...] = ()

    def excel(self) -> None:
        """Take the result that the spell lists for a 1, or else double it."""
        self.tags = (FLAWLESS,)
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

    def tell(self, target: Fighter, result: str = "struck", save: Mods = ()) -> None:
        self.fight.emit(Affected(self.caster.name, target.name, self.prepared.name, result, save))

    def recur(self, target: Fighter) -> None:
        self.strike(target, [effect for effect in self.effects if effect.each_round])

    def unavoided(self, target: Fighter) -> "Sequence[SpellEffect] | None":
        """One save covers everything that the spell does to a target."""
        prepared = self.prepared
        if not prepared.offensive:
            return self.effects
        if not any(touches(effect, target) for effect in self.effects):
            self.tell(target, "spared")
            return None
        save = () if prepared.spell.save == "none" else chance_to_save(target, prepared)
        if not save or not check(self.fight, target, "save", save, "spells.save"):
            self.tell(target, "struck", save)
            return self.effects
        halves = prepared.spell.save == "half"
        self.tell(target, "grazed" if halves else "spared", save)
        for effect in self.effects if halves else ():
            if effect.harm is not None:
                self._wound(target, effect, effect.harm, True)
        return None

    def harm(self, target: Fighter, effect: "SpellEffect", amount: str) -> None:
        self._wound(target, effect, amount, False)

    def _wound(self, target: Fighter, effect: "SpellEffect", dice: str, halved: bool) -> None:
        if not target.is_present() or not touches(effect, target):
            return
        damage = damage_roll(self.fight, self.caster, parse_dice(dice), "spells.effects")
        if self.doubled:
            damage += (("doubled on a 1", total(damage)),)
        if halved:
            damage += (("saved for half", total(damage) // 2 - total(damage)),)
        ward = body.warded(target, effect.kind)
        name = self.prepared.name
        body.wound(self.fight, target, self.caster, name, "spells.effects", damage, ward)

    def heal(self, target: Fighter, effect: "SpellEffect", amount: str) -> None:
        if target.is_present():
            body.heal(self.fight, target, self._roll(amount, "healing"), self.caster)

    def tire(self, target: Fighter, effect: "SpellEffect", amount: str) -> None:
        """Drain Power Points, or restore them."""
        if not target.is_present():
            return
        points = self._roll(amount, "drain")
        by = self.caster.name
        if (lost := min(points, target.power)) > 0:
            self.fight.emit(Drained(target.name, lost, by))
        elif (gained := min(-points, target.spent_power())) > 0:
            self.fight.emit(Recovered(target.name, "spells.effects", power=gained, by=by))

    def linger(self, target: Fighter, effects: "Sequence[SpellEffect]") -> None:
        self.until = self.start + self.rounds
        effects = [effect for effect in effects if touches(effect, target)]
        super().linger(target, effects)
        # Harm that recurs needs a condition to hang on, even if nothing else of the spell lasts.
        if target.active and any(effect.each_round for effect in effects):
            laid = target.condition(self.name)
            if laid is None or laid.by != self.caster.name or laid.until != self.until:
                self.fight.afflict(target, self.condition((), self.tags, False))
            elif self.tags:
                self.fight.afflict(target, replace(laid, tags=laid.tags + self.tags))

    def _roll(self, dice: str, purpose: str) -> int:
        rolled = roll(self.fight, self.caster, parse_dice(dice), purpose, (), "spells.effects")
        return 2 * rolled if self.doubled else rolled
