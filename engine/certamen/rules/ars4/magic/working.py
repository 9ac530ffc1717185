"""What magic does to those it reaches."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, Final

from certamen.core.effect_events import Unaffected
from certamen.core.events import Mods
from certamen.core.fight import total
from certamen.core.notation import parse_dice
from certamen.mechanics.effects import pipeline
from certamen.mechanics.effects.parts import FOE
from certamen.rules.ars4.combat import body
from certamen.rules.ars4.combatant import Ars4Fight, Fighter
from certamen.rules.ars4.dice import stress
from certamen.rules.ars4.events import Drained, Reached
from certamen.rules.ars4.laws import Laws
from certamen.rules.ars4.magic import resistance
from certamen.rules.ars4.magic.prepared import Prepared
from certamen.rules.common.notation import roll
from certamen.rules.common.stress import stress_roll

if TYPE_CHECKING:
    from certamen.rules.ars4.sheet.spells import ScaledEffect

WOUNDS: Final = {"light": 1, "medium": 2, "heavy": 3}
"""In Body levels."""


class Working(pipeline.Working[Fighter, Laws, "ScaledEffect"]):
    """The sums of any magic, whether or not it has just been cast."""

    def __init__(
        self,
        fight: Ars4Fight,
        caster: Fighter,
        name: str,
        effects: "Sequence[ScaledEffect]",
        level: int,
    ) -> None:
        super().__init__(fight, caster, name, effects, level)
        self.heals_first = True
        self.rule = "magic.effects"
        self.source = ""
        """Its row in the table of powers. With none it is no magic, and nothing resists it."""
        self.form = ""
        self.result: Mods = ()
        """The roll that `penetration` is added to."""
        self.penetration: Mods = ()
        self.has_requisites = False
        """Against a defence, the lower of Penetration and Power serves for both."""
        self.full_power = 0
        self.power = 0
        """What is left of it for the target in hand."""

    def kept(self) -> tuple[tuple[str, int | str], ...]:
        numbers: list[tuple[str, int | str]] = [
            ("source", self.source),
            ("form", self.form),
            ("roll", total(self.result)),
            ("force", total(self.penetration)),
            ("requisites", int(self.has_requisites)),
            ("power", self.power),
        ]
        return tuple([pair for pair in numbers if pair[1]]) if self.source else ()

    def is_resisted(self, target: Fighter) -> bool:
        if not self.effects:
            return target.side != self.caster.side
        return any(effect.used_on == FOE for effect in self.effects)

    def penetrates(self, target: Fighter) -> bool:
        self.power = self.full_power
        if target is self.caster or not (self.source and resistance.defences(target)):
            return True
        if not self.is_resisted(target):
            return True
        force = self.penetration
        if self.has_requisites:
            self.power = min(self.power, total(force))
            force = (("Penetration or Power", self.power),)
        return resistance.penetrates(
            self.fight, self.caster, target, self.name, self.source, self.form, self.result + force
        )

    def saves(self, target: Fighter, ease: int) -> bool:
        mods = (("Stamina", target.profile.stamina),) + body.penalties(target)
        mods += target.modifiers("save")
        return stress(self.fight, target, "save", mods, "magic.saves", ease)[0] >= ease

    def harm(self, target: Fighter, effect: "ScaledEffect", amount: str) -> None:
        fight, me = self.fight, self.caster
        damage = self._roll(effect, amount, "harm")
        if not target.active:
            return
        kind = effect.kind or "magic"
        soak = body.soak_against(target, kind, effect.soaked, effect.ignores_armour)
        if fight.laws.spell_damage_rolled:
            damage += (("die", stress_roll(fight, me, "damage", (), "magic.damage", None, 0)[0]),)
            soak += (("die", stress_roll(fight, target, "soak", (), "magic.damage", None, 0)[0]),)
        body.injure(fight, target, me, damage, soak)

    def wound(self, target: Fighter, gravity: str) -> None:
        left = target.left()
        levels = WOUNDS.get(gravity, left + int(gravity == "fatal"))
        damage = ((self.name, body.POINTS_A_LEVEL * levels),)
        body.wound(self.fight, target, levels, self.caster.name, damage, (), "magic.wounds")
        body.settle(self.fight, target)

    def heal(self, target: Fighter, effect: "ScaledEffect", amount: str) -> None:
        dose = self._roll(effect, amount, "heal")
        body.restore(self.fight, target, total(dose), 0, self.rule, self.caster.name, dose)

    def tire(self, target: Fighter, effect: "ScaledEffect", amount: str) -> None:
        dose = self._roll(effect, amount, "tire")
        if total(dose) < 0:
            body.restore(self.fight, target, 0, -total(dose), self.rule, self.caster.name, dose)
        elif target.active:
            body.tire(self.fight, target, total(dose), self.rule, self.caster.name, dose)

    def strip(self, target: Fighter, effect: "ScaledEffect") -> None:
        points = effect.stripped(self.level)
        if lost := min(points, target.might_pool):
            dose = ((self.name, points),)
            self.fight.emit(Drained(target.name, "magic.wounds", 0, lost, self.caster.name, dose))

    def _roll(self, effect: "ScaledEffect", dice: str, purpose: str) -> Mods:
        rolled = roll(self.fight, self.caster, parse_dice(dice), purpose, (), self.rule)
        scaled = int(effect.per_power * self.power)
        return ((self.name, rolled), ("Power", scaled)) if scaled else ((self.name, rolled),)


def recalled(
    fight: Ars4Fight, caster: Fighter, name: str, level: int, kept: Mapping[str, Any]
) -> Working:
    """A device's magic is arcane."""
    working = Working(fight, caster, name, (), level)
    if kept:
        working.source = kept.get("source", "arcane")
        working.form = kept.get("form", "")
        working.result = (("roll", kept["roll"]),) if "roll" in kept else ()
        working.penetration = (("penetration", kept.get("force", 0)),)
        working.has_requisites = "requisites" in kept
        working.full_power = working.power = kept.get("power", 0)
    return working


class Spellwork(Working):
    """A spell as it is cast."""

    def __init__(
        self, fight: Ars4Fight, caster: Fighter, prepared: Prepared, result: Mods, power: int
    ) -> None:
        level = max(1, power if prepared.verb == "use" else prepared.level)
        super().__init__(fight, caster, prepared.name, prepared.spell.effects, level)
        self.prepared = prepared
        self.sustained = prepared.sustained
        self.rule = prepared.rule
        self.source = prepared.source if prepared.mystic else ""
        self.form = prepared.form
        self.result = result
        self.penetration = prepared.penetration
        self.has_requisites = prepared.has_requisites
        self.full_power = self.power = power

    def is_resisted(self, target: Fighter) -> bool:
        return self.prepared.resisted if self.effects else target.side != self.caster.side

    def hits(self, target: Fighter) -> bool:
        fits = target.profile.hit_dice <= self.prepared.hit_dice
        if not fits:
            self.fight.emit(Unaffected(target.name, self.name, "immune", self.caster.name))
        return fits

    def reach(self, target: Fighter) -> None:
        self.fight.emit(Reached(self.caster.name, target.name, self.name, self.power))
        self.deliver(target, self.effects)

    def last_round(self, target: Fighter, rounds: int) -> int:
        """By the Magic phase everyone has declared, and so has had this round's turn."""
        if self.fight.world.phase == "magic":
            return self.fight.world.round + rounds
        return super().last_round(target, rounds)

    def time(self, target: Fighter) -> None:
        spell = self.prepared.spell
        self.permanent = spell.duration == "permanent"
        if spell.duration == "rounds":
            rounds = spell.rounds + int(spell.rounds_per_power * self.power)
            self.until = self.fight.world.round + rounds


def cast_before(fight: Ars4Fight, caster: Fighter, name: str) -> Spellwork:
    """Its roll is taken to have just reached its level."""
    prepared = next(one for one in caster.profile.known if one.name == name)
    return Spellwork(fight, caster, prepared, (("roll", prepared.level),), prepared.power)
