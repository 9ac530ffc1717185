"""What magic does to those it reaches, whether or not it has just been cast."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any, Final

from certamen.core.effect_events import Unaffected
from certamen.core.events import Mods
from certamen.core.fight import total
from certamen.core.notation import parse_dice
from certamen.mechanics.effects import pipeline
from certamen.mechanics.effects.lasting import wards
from certamen.mechanics.effects.parts import SWAYING
from certamen.rules.common.notation import roll
from certamen.rules.riddle.combat import body
from certamen.rules.riddle.combat.wound_tables import GENERIC, Rows
from certamen.rules.riddle.combatant import Fighter, RiddleFight
from certamen.rules.riddle.dice import successes
from certamen.rules.riddle.events import UNCAST, Resisted, Tired, Weakened, Wounded
from certamen.rules.riddle.laws import Laws
from certamen.rules.riddle.magic import resistance, twilight
from certamen.rules.riddle.magic.forms import governs
from certamen.rules.riddle.magic.prepared import LOWEST_TN
from certamen.rules.riddle.magic.scales import TOP_LEVEL
from certamen.rules.riddle.sheet.spells import SpellEffect

COMPLETE_HEALING: Final = 5
BLEEDING: Final[Rows] = tuple([(row[0], row[1], n, row[3]) for n, row in enumerate(GENERIC, 1)])
_BLEEDING_LEVEL: Final = 3
DEADLY_LEVEL: Final = 4
_DEVICE_TN: Final = 7
_WOUNDS: Final = {"light": 1, "medium": 2, "heavy": 3, "incapacitating": 5}


def _wound_table(effect: SpellEffect, level: int) -> Rows:
    if level < _BLEEDING_LEVEL:
        return GENERIC
    return effect.table.rows() if effect.table else BLEEDING


@lru_cache(maxsize=256)
def leaving(mods: Mods, tag: str) -> SpellEffect:
    """What this game's own keys leave on a target, as a shared effect."""
    stats = {stat: sum([n for name, n in mods if name == stat]) for stat, _ in mods}
    return SpellEffect.model_construct(modify=stats, inflict=tag)


class Working(pipeline.Working[Fighter, Laws, SpellEffect]):
    """As it is made, it is a quality or a ruling, which has one success and is not resisted."""

    def __init__(
        self,
        fight: RiddleFight,
        caster: Fighter,
        name: str,
        effects: Sequence[SpellEffect],
        level: int,
    ) -> None:
        super().__init__(fight, caster, name, effects, level)
        self.rolled = 1
        self.left = 1
        """The successes that the present target has not taken off."""
        self.force: int | None = None
        """Of a device: the successes of resistance that it overcomes."""
        self.form = ""
        """Of a spell, as are the next four."""
        self.limits: tuple[str, ...] = ()
        self.tn = _DEVICE_TN
        self.rating = 0
        self.projected = False
        self.mends = True
        """What it heals stays healed."""
        self.mods: Mods = ()
        self.tag = ""
        """What this game's own keys leave on the present target."""

    def kept(self) -> tuple[tuple[str, int | str], ...]:
        if not self.form:
            return () if self.force is None else (("force", self.force),)
        return (
            ("form", self.form),
            ("limits", " ".join(self.limits)),
            ("successes", self.left),
            ("tn", self.tn),
            ("rating", self.rating),
            ("projected", int(self.projected)),
            ("mends", int(self.mends)),
        )

    def dose(self, target: Fighter, label: str, amount: int) -> Mods:
        """An amount for an event to carry, where no casting in the log would give it."""
        return ((label, amount),)

    def is_opposed(self, target: Fighter) -> bool:
        hostile = any(effect.is_hostile for effect in self.effects)
        return target is not self.caster and (hostile or target.side != self.caster.side)

    def hits(self, target: Fighter) -> bool:
        self.left = self.rolled
        fits = governs(self.limits, target)
        if not fits:
            self.fight.emit(Unaffected(target.name, self.name, "kind", self.caster.name))
        return fits

    def penetrates(self, target: Fighter) -> bool:
        if not (self.form or self.force is not None) or not self.is_opposed(target):
            return True
        parma = resistance.parma(target, self.level)
        if not self.form:
            return self.overcomes(target, parma + target.modifiers("resistance"))
        return self.overcomes(
            target, resistance.pool(self.fight, target, self.form, self.projected, parma)
        )

    def overcomes(self, target: Fighter, pool: Mods) -> bool:
        if not pool:
            return True
        force = self.force
        brought = self.left if force is None else max(0, force) + 1
        resisted = self.resist(target, pool)
        left = max(0, brought - resisted)
        dose = self.dose(target, f"for {self.name}", brought)
        self.fight.emit(Resisted(target.name, self.caster.name, pool, resisted, left, dose))
        self.left = left if force is None else self.rolled
        return left > 0

    def resist(self, target: Fighter, pool: Mods) -> int:
        tn = self.fight.laws.resistance_tn or self.tn
        return successes(self.fight, target, total(pool), tn, "resistance", "resistance.roll")

    def saves(self, target: Fighter, ease: int) -> bool:
        """The ease is a target number, and one success is enough."""
        mental = self.form == "mentem" or any(e.given & SWAYING for e in self.effects)
        dice = target.score(target.profile.willpower if mental else target.profile.toughness)
        return successes(self.fight, target, dice, max(LOWEST_TN, ease), "save", "spells.saves") > 0

    def apply(self, target: Fighter, effects: Sequence[SpellEffect]) -> None:
        self.mods, self.tag = (), ""
        super().apply(target, effects)
        body.settle(self.fight, target)

    def strike(self, target: Fighter, effects: Sequence[SpellEffect]) -> None:
        """This game's own effects come between the shared ones, any of which may be the last."""
        for effect in effects:
            if effect.harm is not None and body.is_present(target):
                self.harm(target, effect, effect.harm)
            if body.is_present(target):
                self.special(target, effect)
                if effect.tire is not None:
                    self.tire(target, effect, effect.tire)
                if effect.wild_magic:
                    twilight.meet_wild_magic(self.fight, target)
            if effect.heal is not None and body.is_present(target):
                self.heal(target, effect, effect.heal)
            if effect.parma:
                dose = self.dose(target, "successes", self.left)
                self.mods += resistance.shield(self.fight, target, self.level, self.left, dose)
            if effect.scry:
                self.tag = "scried"

    def linger(self, target: Fighter, effects: Sequence[SpellEffect]) -> None:
        if target.profile.immortal and any(effect.kill for effect in effects):
            self.wound(target, "fatal")  # It is banished, and so is not there to be slain.
            return
        own = [leaving(self.mods, self.tag)] if self.mods or self.tag else []
        if own and not target.active and body.is_present(target):
            # Eased pain may let the fallen rise, though nothing else lasts on them.
            tags = (self.tag,) if self.tag else ()
            self.fight.afflict(target, self.condition(self.mods, tags, False))
        super().linger(target, list(effects) + own if own else effects)

    def harm(self, target: Fighter, effect: SpellEffect, amount: str) -> None:
        fight, by, level, name = self.fight, self.caster.name, self.level, self.name
        if not self.form:
            soak = body.soak(target, effect.kind, armoured=not effect.ignores_armour)
            blow = ((name, self._roll(amount)),)
            body.wound(fight, target, by, blow, soak, GENERIC, UNCAST, magic=name)
            return
        ward = wards(target, effect.kind)
        if level == 1:
            self._jolt(target, self.left, ward, "damage.level-1")
            return
        damage: Mods = (("successes", self.left), ("highest Art", self.rating))
        if extra := self._roll(amount):
            damage += ((name, extra),)
        armoured = self.projected and not effect.ignores_armour
        soak = body.soak(target, effect.kind, fight.laws.spell_toughness, armoured)
        rule = "damage.level-2" if level < _BLEEDING_LEVEL else "damage.level-3"
        rows = _wound_table(effect, level)
        blood = body.wound(fight, target, by, damage, soak, rows, rule, magic=name)
        if level >= DEADLY_LEVEL and total(ward) < total(damage) and body.is_present(target):
            self._attack_health(target, self.left + blood)

    def _jolt(self, target: Fighter, amount: int, ward: Mods, rule: str) -> None:
        """Shock, or for Bleed blood loss, with no wound."""
        net = max(0, amount - total(ward))
        shock, blood = (0, net) if rule == "spells.bleed" else (net, 0)
        by, name, dose = self.caster.name, self.name, self.dose(target, self.name, amount)
        self.fight.emit(
            Wounded(target.name, 0, by, shock, 0, blood, (), ward, rule, "", "", name, dose)
        )

    def _attack_health(self, target: Fighter, dice: int) -> None:
        fight, options = self.fight, self.fight.laws.options
        fatal = self.level == TOP_LEVEL
        rule = "damage.level-5" if fatal else "damage.level-4"
        unrolled = options.fatal_roll == "casting" if fatal else options.health_loss == "flat"
        health = target.ht - target.health_lost
        hits = 1 if unrolled else successes(fight, self.caster, dice, health, "health", rule)
        if hits:
            lost = health if fatal else min(hits, health)
            fight.emit(Weakened(target.name, lost, self.caster.name, rule, self.name))
            if lost >= health:
                body.kill(fight, target, rule)

    def wound(self, target: Fighter, gravity: str) -> None:
        if not body.is_present(target):
            return
        fight, by, name = self.fight, self.caster.name, self.name
        if gravity == "fatal":
            fight.emit(Weakened(target.name, target.ht - target.health_lost, by, UNCAST, name))
            body.kill(fight, target, "effects.death")
        else:
            damage = ((f"{gravity} wound", _WOUNDS[gravity]),)
            body.wound(fight, target, by, damage, (), GENERIC, UNCAST, magic=name)

    def choke(self, target: Fighter) -> None:
        super().choke(target)
        body.settle(self.fight, target)

    def heal(self, target: Fighter, effect: SpellEffect, amount: str) -> None:
        """With vis, mend for good. Without, only relieve pain while the spell lasts."""
        fifths = max(0, min(self.left * self._roll(amount), COMPLETE_HEALING))
        injuries = ("pain", "blood_loss", "health_lost")
        mended = [
            (name, -(-getattr(target, name) * fifths // COMPLETE_HEALING)) for name in injuries
        ]
        if self.mends:
            dose = self.dose(target, "fifths", fifths)
            body.restore(
                self.fight, target, tuple(mended), "spells.healing", self.caster.name, dose
            )
            if target.status == body.UNCONSCIOUS:
                body.wake(self.fight, target)
        elif relief := mended[0][1]:
            self.mods += (("pain", -relief),)

    def tire(self, target: Fighter, effect: SpellEffect, amount: str) -> None:
        dice = self._roll(amount)
        if dice > 0:
            by, dose = self.caster.name, self.dose(target, self.name, dice)
            self.fight.emit(Tired(target.name, dice, "spells.effects", True, by, dose))
        else:
            self._restore(target, "fatigue", -dice, "spells.effects")

    def special(self, target: Fighter, effect: SpellEffect) -> None:
        if effect.bleed:
            self._jolt(target, effect.bleed * self.left, wards(target, effect.kind), "spells.bleed")
        if blood := effect.staunch * self.left:
            self._restore(target, "blood_loss", blood, "spells.bind-wound")
        if effect.refresh:
            dice = effect.refresh * target.profile.draw + self.left
            self._restore(target, "sorcery_spent", dice, "spells.mana")

    def _restore(self, target: Fighter, track: str, most: int, rule: str) -> None:
        dose = self.dose(target, self.name, most)
        body.restore(self.fight, target, ((track, most),), rule, self.caster.name, dose)

    def _roll(self, amount: str) -> int:
        return roll(self.fight, self.caster, parse_dice(amount), "effect", (), "spells.effects")


def recalled(
    fight: RiddleFight, caster: Fighter, name: str, level: int, kept: Mapping[str, Any]
) -> Working:
    """What a spell has left works as the spell did, with the successes that got through."""
    working = Working(fight, caster, name, (), level)
    working.force = kept.get("force")
    if "form" in kept:
        working.form = kept["form"]
        working.limits = tuple(kept["limits"].split())
        working.rolled = working.left = kept["successes"]
        working.tn = kept["tn"]
        working.rating = kept["rating"]
        working.projected = bool(kept["projected"])
        working.mends = bool(kept["mends"])
    return working
