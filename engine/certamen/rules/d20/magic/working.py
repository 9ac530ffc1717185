"""A spell that has been cast meets its targets: aiming, resistance, saves, and what it does."""

from collections.abc import Sequence
from typing import Final

from certamen.core.events import Condition, Mods
from certamen.core.fight import total
from certamen.core.notation import parse_dice
from certamen.mechanics.effects import pipeline
from certamen.rules.common.notation import roll
from certamen.rules.d20.combat import body
from certamen.rules.d20.combat.modifiers import armour_class, at_range, in_melee
from certamen.rules.d20.combat.surroundings import cover_to_reflex, is_obscured
from certamen.rules.d20.combatant import D20Fight, Fighter
from certamen.rules.d20.dice import check, saves, to_hit
from certamen.rules.d20.events import Reached
from certamen.rules.d20.laws import Laws
from certamen.rules.d20.magic.casting import Casting
from certamen.rules.d20.magic.fast_casting import countered, parried, warded
from certamen.rules.d20.magic.prepared import Prepared, Scope
from certamen.rules.d20.magic.resistance import resistance
from certamen.rules.d20.sheet.spells import SpellEffect
from certamen.rules.d20.sheet.terms import DURATIONS, ROUND_SECONDS, named

_EFFECTS: Final = "spells.effects"


def covered(
    fight: D20Fight, casting: Casting, target: Fighter | None, x: float, y: float
) -> list[Fighter]:
    me = casting.caster
    prepared = casting.prepared
    if not casting.scope.radius or prepared.summons:
        return [target or me]
    if casting.calm:  # Between fights nobody stands anywhere in particular.
        return _gathered(fight, casting) if prepared.helpful else [target or me]
    return in_area(fight, me, prepared, casting.scope, target, x, y)


def in_area(
    fight: D20Fight,
    me: Fighter,
    spell: Prepared,
    scope: Scope,
    at: Fighter | None,
    x: float,
    y: float,
) -> list[Fighter]:
    """A harmful area spares only a caster whose spell is centred on himself."""
    if spell.helpful:
        fallen = [at] if at is not None and not at.active else []
        return fallen + pipeline.in_area(fight, me, x, y, scope.radius, "allies")
    return pipeline.in_area(fight, me, x, y, scope.radius, "all" if scope.reach else "others")


def _gathered(fight: D20Fight, casting: Casting) -> list[Fighter]:
    """The caster's side, but for the summoned who will have gone by the end of the casting."""
    end = fight.world.round + _rounds_into_downtime(casting)
    gathered: list[Fighter] = []
    for ally in fight.world.side(casting.caster.side).members:
        summoning = ally.condition("summoned")
        if summoning is None or summoning.until is None or summoning.until >= end:
            gathered.append(ally)
    return gathered


def _rounds_into_downtime(casting: Casting) -> int:
    return casting.caster.busy // ROUND_SECONDS + casting.rounds()


def save_dc(casting: Casting, base: tuple[str, int]) -> Mods:
    printed = casting.prepared.dc
    if printed is not None:
        return (("DC", printed),)
    return named(
        base, ("magnitude", casting.level // 10), ("Int", casting.caster.profile.intelligence)
    )


def targeting_mods(me: Fighter) -> Mods:
    return named(("Finesse", me.profile.skills.finesse), ("Dex", me.profile.dex))


class Working(pipeline.Working[Fighter, Laws, SpellEffect]):
    """One successful casting roll, on its way. Its dice are rolled once for all whom it affects."""

    def __init__(
        self, fight: D20Fight, casting: Casting, face: int, result: int, aiming: Mods
    ) -> None:
        prepared = casting.prepared
        super().__init__(fight, casting.caster, prepared.name, prepared.effects, casting.level)
        self.casting = casting
        self.prepared = prepared
        self.aiming = aiming
        skill = self.caster.profile.skills.penetration
        self.penetration: Mods = (("casting total", result),) + named(("Penetration", skill))
        self.dc_base = ("spell roll", face) if fight.laws.spell_roll and face else ("base", 10)
        self.saved = False
        """Whether the target in hand made its save."""
        self._amounts: dict[tuple[str, int], int] = {}
        duration = casting.scope.duration
        self.permanent = duration == "permanent"
        self.sustained = duration == "concentration"
        if (rounds := DURATIONS[duration]) is not None:
            # It is counted from the end of the casting, however long that took.
            rounds += _rounds_into_downtime(casting) if casting.calm else 0
            self.until = fight.world.round + rounds

    def land(self, targets: Sequence[Fighter]) -> None:
        """A fast-caster meets a power that has no casting total, such as breath, as a blow."""
        fight, me, prepared = self.fight, self.caster, self.prepared
        if prepared.helpful:
            super().land(targets)
        elif not self.casting.hermetic and not prepared.resistible:
            super().land(
                [t for t in targets if not parried(fight, me, t, self.name, prepared.form)]
            )
        elif not countered(fight, me, targets, prepared, total(self.penetration)):
            super().land([t for t in targets if not warded(fight, me, t, self.name)])

    def hits(self, target: Fighter) -> bool:
        me = self.caster
        scope = self.casting.scope
        touch = scope.range == "touch"
        if target is me or not target.is_present():
            return target.is_present()
        if self.prepared.aimed:
            mods, rule = targeting_mods(me), "spells.aim"
        elif touch and not scope.radius and target.side != me.side:
            mods, rule = me.profile.fists.attack_mods, "spells.touch"
        else:
            return True
        mods += self.aiming + (
            in_melee(self.fight, me, target) if touch else at_range(self.fight, me, target, 0)
        )
        needed = total(armour_class(self.fight, target, me, True))
        on_target = to_hit(self.fight, me, "targeting", mods, rule, needed)
        if on_target and not is_obscured(self.fight, me, target):
            return True
        self._tell(target, "missed", rule)
        return False

    def penetrates(self, target: Fighter) -> bool:
        mods = resistance(target, self.caster, self.prepared, self.casting.calm)
        if not mods:
            self._tell(target, "affected", _EFFECTS)
            return True
        rule = "resistance.might" if mods[0][0] == "Might" else "resistance.parma"
        resisted = check(self.fight, target, "resistance", mods, rule, total(self.penetration))
        self._tell(target, "resisted" if resisted else "affected", rule, self.penetration)
        return not resisted

    def _tell(self, target: Fighter, outcome: str, rule: str, force: Mods = ()) -> None:
        self.fight.emit(Reached(self.caster.name, target.name, self.name, outcome, rule, force))

    def unavoided(self, target: Fighter) -> Sequence[SpellEffect] | None:
        if save := self.prepared.save:
            dc = save_dc(self.casting, self.dc_base)
            bolt = save == "reflex" and not self.casting.scope.radius
            cover = cover_to_reflex(self.fight, self.caster, target) if bolt else ()
            self.saved = saves(self.fight, target, save, dc, "saves.dc", self.caster.name, cover)
        return None if self.saved and not self.prepared.halved_by_save else self.effects

    def apply(self, target: Fighter, effects: Sequence[SpellEffect]) -> None:
        """A save that halves the damage also avoids everything else."""
        self.strike(target, effects)
        if not self.saved:
            self.linger(target, self.prepared.lasting)

    def harm(self, target: Fighter, effect: SpellEffect, amount: str) -> None:
        self._wound(target, self._roll(effect, amount, "damage"), effect.kind, False)

    def tire(self, target: Fighter, effect: SpellEffect, amount: str) -> None:
        points = self._roll(effect, amount, "subdual")
        if points < 0:
            body.heal(self.fight, target, 0, -points, _EFFECTS, self.caster.name)
        else:
            self._wound(target, points, effect.kind, True)

    def heal(self, target: Fighter, effect: SpellEffect, amount: str) -> None:
        points = self._roll(effect, amount, "healing")
        body.heal(self.fight, target, points, points, _EFFECTS, self.caster.name)

    def special(self, target: Fighter, effect: SpellEffect) -> None:
        """What shakes a target also tests its concentration."""
        if self.saved:
            return
        if effect.inflict == "prone" and target.active:
            self.fight.afflict(target, Condition("prone", by=self.caster.name))
            body.disturb(self.fight, target, "knocked-down", self.caster.name)
        if effect.move:
            body.disturb(self.fight, target, "jostled", self.caster.name)
        if effect.startle:
            body.disturb(self.fight, target, "startled", self.caster.name)

    def _wound(self, target: Fighter, amount: int, kind: str, subdual: bool) -> None:
        damage: Mods = ((kind or "damage", amount),)
        if self.saved:
            damage += (("save", amount // 2 - amount),)
        if target.is_present():
            body.hurt(self.fight, target, self.caster, damage, kind, subdual, _EFFECTS)

    def _roll(self, effect: SpellEffect, dice: str, purpose: str) -> int:
        key = purpose, id(effect)  # Two effects that read alike still have their own dice.
        if key not in self._amounts:
            rolled = roll(self.fight, self.caster, parse_dice(dice), purpose, (), _EFFECTS)
            self._amounts[key] = rolled
        return self._amounts[key]
