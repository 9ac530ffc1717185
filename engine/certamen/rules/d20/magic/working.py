"""A spell that has been cast meets its targets: aiming, resistance, saves, and what it does."""

from typing import TYPE_CHECKING

from certamen.core.events import Condition, Mods
from certamen.core.fight import total
from certamen.core.notation import parse_dice
from certamen.mechanics.effects.working import Working, impose
from certamen.rules.common.notation import roll
from certamen.rules.d20.combat import body
from certamen.rules.d20.combat.arms import named
from certamen.rules.d20.combat.blows import armour_class
from certamen.rules.d20.combatant import D20Fight, Fighter
from certamen.rules.d20.dice import check, saves, to_hit
from certamen.rules.d20.events import Reached
from certamen.rules.d20.magic.casting import Casting
from certamen.rules.d20.magic.fast_casting import countered
from certamen.rules.d20.magic.prepared import Magic, Scope
from certamen.rules.d20.magic.resistance import resistance
from certamen.rules.d20.sheet.terms import DURATIONS, ROUND_SECONDS

if TYPE_CHECKING:
    from certamen.rules.d20.sheet.spells import SpellEffect


def covered(
    fight: D20Fight, casting: Casting, target: Fighter | None, x: float, y: float
) -> list[Fighter]:
    me = casting.caster
    magic = casting.magic
    if not casting.scope.radius or magic.summons:
        return [target or me]
    if casting.calm:  # Between fights nobody stands anywhere in particular.
        return _gathered(fight, casting) if magic.helpful else [target or me]
    return in_area(fight, me, magic, casting.scope, target, x, y)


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


def in_area(
    fight: D20Fight,
    me: Fighter,
    magic: Magic,
    scope: Scope,
    target: Fighter | None,
    x: float,
    y: float,
) -> list[Fighter]:
    """A harmful area spares only a caster whose spell is centred on himself."""
    inside = fight.world.within(x, y, scope.radius)
    if magic.helpful:
        fallen = [target] if target is not None and not target.active else []
        return fallen + [other for other in inside if other.side == me.side]
    return inside if scope.reach else [other for other in inside if other is not me]


def save_dc(casting: Casting, base: tuple[str, int]) -> Mods:
    printed = casting.magic.dc
    if printed is not None:
        return (("DC", printed),)
    return named(
        base, ("magnitude", casting.level // 10), ("Int", casting.caster.profile.intelligence)
    )


def targeting_mods(me: Fighter) -> Mods:
    return named(("Finesse", me.profile.skills.finesse), ("Dex", me.profile.dex))


class Spellburst:
    """One successful casting roll, on its way. Its dice are rolled once for all whom it affects."""

    def __init__(self, fight: D20Fight, casting: Casting, face: int, result: int) -> None:
        self.fight = fight
        self.casting = casting
        self.caster = casting.caster
        self.magic = casting.magic
        skill = self.caster.profile.skills.penetration
        self.penetration: Mods = (("casting total", result),) + named(("Penetration", skill))
        self.dc: Mods = ()
        if self.magic.save:
            rolled = fight.laws.spell_roll and face > 0
            self.dc = save_dc(casting, ("spell roll", face) if rolled else ("base", 10))
        self._amounts: dict[tuple[str, int], int] = {}

    def land(self, targets: list[Fighter], aiming: Mods) -> None:
        fight = self.fight
        stoppable = self.casting.hermetic and not self.magic.helpful
        if stoppable and countered(
            fight, self.caster, targets, self.magic, total(self.penetration)
        ):
            return
        by = self.caster.name
        for target in targets:
            if target.is_present() and self._reaches(target, aiming):
                save = self.magic.save
                saved = save != "" and saves(fight, target, save, self.dc, "saves.dc", by)
                if not saved or self.magic.halved_by_save:
                    self._affect(target, saved)

    def _reaches(self, target: Fighter, aiming: Mods) -> bool:
        fight = self.fight
        me = self.caster
        magic = self.magic
        if magic.aimed and target is not me:
            ac = total(armour_class(target, me, True))
            if not to_hit(fight, me, "targeting", targeting_mods(me) + aiming, "spells.aim", ac):
                fight.emit(Reached(me.name, target.name, magic.name, "missed", "spells.aim"))
                return False
        own = magic.summons or (target is me and magic.helpful)
        mods = () if own else resistance(target, magic, self.casting.calm)
        if not mods:
            fight.emit(Reached(me.name, target.name, magic.name, "affected", "spells.effects"))
            return True
        rule = "resistance.might" if mods[0][0] == "Might" else "resistance.parma"
        resisted = check(fight, target, "resistance", mods, rule, total(self.penetration))
        outcome = "resisted" if resisted else "affected"
        fight.emit(Reached(me.name, target.name, magic.name, outcome, rule, self.penetration))
        return not resisted

    def _affect(self, target: Fighter, saved: bool) -> None:
        """A save that halves the damage also avoids everything else."""
        for index, effect in enumerate(self.magic.effects):
            self._wound_or_mend(target, effect, index, saved)
            if not saved:
                self._shake(target, effect)
        if not saved and self.magic.lasting:
            impose(self.fight, self._working(), self.magic.lasting, target)

    def _wound_or_mend(
        self, target: Fighter, effect: "SpellEffect", index: int, saved: bool
    ) -> None:
        by = self.caster.name
        if effect.harm is not None:
            self._harm(
                target, self._amount(effect.harm, "damage", index), effect.kind, False, saved
            )
        if effect.tire is not None:
            amount = self._amount(effect.tire, "subdual", index)
            if amount < 0:
                body.heal(self.fight, target, 0, -amount, "spells.effects", by)
            else:
                self._harm(target, amount, effect.kind, True, saved)
        if effect.heal is not None:
            amount = self._amount(effect.heal, "healing", index)
            body.heal(self.fight, target, amount, amount, "spells.effects", by)

    def _harm(self, target: Fighter, amount: int, kind: str, subdual: bool, saved: bool) -> None:
        damage: Mods = ((kind or "damage", amount),)
        if saved:
            damage += (("save", amount // 2 - amount),)
        if target.is_present():
            body.hurt(self.fight, target, self.caster, damage, kind, subdual, "spells.effects")

    def _amount(self, dice: str, purpose: str, index: int) -> int:
        key = purpose, index
        if key not in self._amounts:
            self._amounts[key] = roll(
                self.fight, self.caster, parse_dice(dice), purpose, (), "spells.effects"
            )
        return self._amounts[key]

    def _shake(self, target: Fighter, effect: "SpellEffect") -> None:
        if effect.inflict == "prone" and target.active:
            self.fight.afflict(target, Condition("prone", by=self.caster.name))
            body.disturb(self.fight, target, "knocked-down", self.caster.name)
        if effect.move:
            body.disturb(self.fight, target, "jostled", self.caster.name)
        if effect.startle:
            body.disturb(self.fight, target, "startled", self.caster.name)

    def _working(self) -> Working:
        """What lasts is counted from the end of the casting, however long that took."""
        casting = self.casting
        duration = casting.scope.duration
        working = Working(self.magic.name, self.caster, casting.level, None)
        working.permanent = duration == "permanent"
        working.sustained = duration == "concentration"
        rounds = DURATIONS[duration]
        if rounds is not None:
            if casting.calm:
                rounds += _rounds_into_downtime(casting)
            working.until = self.fight.world.round + rounds
        return working
