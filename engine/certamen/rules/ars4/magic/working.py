"""What a spell does to those it reaches."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from certamen.core.events import Mods
from certamen.core.fight import total
from certamen.core.notation import parse_dice
from certamen.mechanics.effects import pipeline
from certamen.rules.ars4.combat import body
from certamen.rules.ars4.combatant import Ars4Fight, Fighter
from certamen.rules.ars4.events import Reached
from certamen.rules.ars4.laws import Laws
from certamen.rules.ars4.magic import resistance
from certamen.rules.ars4.magic.prepared import Prepared
from certamen.rules.common.notation import roll
from certamen.rules.common.stress import stress_roll

if TYPE_CHECKING:
    from certamen.rules.ars4.sheet.spells import ScaledEffect


class Working(pipeline.Working[Fighter, Laws, "ScaledEffect"]):
    """`result` is the roll that penetration is added to; `power` scales the effects."""

    def __init__(
        self, fight: Ars4Fight, caster: Fighter, prepared: Prepared, result: Mods, power: int
    ) -> None:
        level = max(1, power if prepared.verb == "use" else prepared.level)
        super().__init__(fight, caster, prepared.name, prepared.spell.effects, level)
        self.heals_first = True
        self.sustained = prepared.sustained
        self.prepared = prepared
        self.result = result
        self.full_power = power
        self.power = power
        """What is left of it for the target in hand."""

    def penetrates(self, target: Fighter) -> bool:
        prepared, me = self.prepared, self.caster
        self.power = self.full_power
        if not prepared.resisted or target is me or not resistance.defences(target):
            return True
        penetration = prepared.penetration
        if prepared.verb == "cast" and prepared.scales:
            # Penetration and Power are each other's requisites.
            self.power = min(self.power, total(penetration))
            penetration = (("Penetration or Power", self.power),)
        return resistance.penetrates(self.fight, me, target, prepared, self.result + penetration)

    def reach(self, target: Fighter) -> None:
        self.fight.emit(Reached(self.caster.name, target.name, self.name, self.power))
        self.apply(target, self.effects)

    def harm(self, target: Fighter, effect: "ScaledEffect", amount: str) -> None:
        fight, me = self.fight, self.caster
        damage = self._roll(effect, amount, "harm")
        if not target.active:
            return
        soak = body.soak_against(target, effect.kind or "magic", effect.soaked)
        if fight.laws.spell_damage_rolled:
            damage += (("die", stress_roll(fight, me, "damage", (), "magic.damage", None, 0)[0]),)
            soak += (("die", stress_roll(fight, target, "soak", (), "magic.damage", None, 0)[0]),)
        body.injure(fight, target, me, damage, soak)

    def heal(self, target: Fighter, effect: "ScaledEffect", amount: str) -> None:
        levels = total(self._roll(effect, amount, "heal"))
        body.restore(self.fight, target, levels, 0, self.prepared.rule, self.caster.name)

    def tire(self, target: Fighter, effect: "ScaledEffect", amount: str) -> None:
        levels = total(self._roll(effect, amount, "tire"))
        if levels < 0:
            body.restore(self.fight, target, 0, -levels, self.prepared.rule, self.caster.name)
        elif target.active:
            body.tire(self.fight, target, levels, self.prepared.rule, self.caster.name)

    def linger(self, target: Fighter, effects: "Sequence[ScaledEffect]") -> None:
        if self.prepared.lingers:
            spell = self.prepared.spell
            self.permanent = spell.duration == "permanent"
            if spell.duration == "rounds":
                rounds = spell.rounds + int(spell.rounds_per_power * self.power)
                self.until = self.fight.world.round + rounds
            super().linger(target, effects)

    def _roll(self, effect: "ScaledEffect", dice: str, purpose: str) -> Mods:
        rolled = roll(self.fight, self.caster, parse_dice(dice), purpose, (), self.prepared.rule)
        scaled = int(effect.per_power * self.power)
        return ((self.name, rolled), ("Power", scaled)) if scaled else ((self.name, rolled),)
