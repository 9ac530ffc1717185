"""What a spell or power does, once it has been cast."""

from collections.abc import Callable, Sequence
from typing import Final

from certamen.core.combatant import DEAD, SUMMONED
from certamen.core.events import Action, Condition, Mods
from certamen.core.fight import total
from certamen.core.notation import parse_dice
from certamen.mechanics.effects import pipeline
from certamen.mechanics.space.movement import aim_point
from certamen.rules.ars5.combat import body, circumstances
from certamen.rules.ars5.combat.defense import range_penalty, roll_defense
from certamen.rules.ars5.combatant import Ars5Fight, Fighter
from certamen.rules.ars5.dice import combat_botch_dice, hindered, roll
from certamen.rules.ars5.downtime import recovery
from certamen.rules.ars5.events import Opposed, Spared, Stripped, Unleashed
from certamen.rules.ars5.laws import BLOW_PENETRATION, GRAVITIES, ROUND_SECONDS, Laws
from certamen.rules.ars5.magic.casting import Casting
from certamen.rules.ars5.magic.prepared import Prepared
from certamen.rules.ars5.magic.resistance import barrier, penetration, total_wanted
from certamen.rules.ars5.magic.vis import spend_vis
from certamen.rules.ars5.sheet.scores import nonzero
from certamen.rules.ars5.sheet.spells import MagicEffect
from certamen.rules.common import notation
from certamen.rules.common.stress import stress_roll

_RULE: Final = "magic.effects"

Forestall = Callable[[Fighter, Casting], bool]
"""Lets a target answer the magic; returns whether that protects it."""


class Working(pipeline.Working[Fighter, Laws, MagicEffect]):
    def __init__(self, casting: Casting) -> None:
        fight, me, prepared = casting.fight, casting.me, casting.prepared
        super().__init__(fight, me, prepared.name, prepared.effects, max(1, prepared.level))
        self.casting = casting
        self.prepared = prepared
        self.sustained = prepared.sustained
        if prepared.rounds:
            busy = me.busy if fight.scene.kind == "downtime" else 0
            self.until = fight.world.round + prepared.rounds + busy // ROUND_SECONDS

    def _spare(self, target: Fighter, why: str, rule: str = _RULE) -> None:
        self.fight.emit(Spared(target.name, self.caster.name, self.name, why, rule))

    def hits(self, target: Fighter) -> bool:
        if why := self.prepared.misfit(target.profile.scores):
            self._spare(target, why, "magic.size" if why == "large" else _RULE)
        elif self.prepared.aimed and not self._aim(target):
            self._spare(target, "dodged", "magic.aiming")
        else:
            return True
        return False

    def _aim(self, target: Fighter) -> bool:
        fight, me, prepared = self.fight, self.caster, self.prepared
        precision = prepared.mastered.count("precise-casting")
        mods = me.profile.scores.terms(
            "per", "finesse", ("aiming", prepared.form, prepared.technique)
        )
        mods += ("size", 6 * prepared.spell.size_steps), ("precise", precision)
        mods += (("copies", -1 if self.casting.copies > 1 else 0),)
        mods = nonzero(mods) + me.profile.virtues.mods("aiming")
        if increment := prepared.spell.increment:
            mods += range_penalty(fight.space.distance(me, target), increment)
        dice = me.profile.scores.unskilled_dice("finesse")
        if fight.space.field is not None:
            mods += circumstances.attack_bonus(fight, me, target, True)
            dice += circumstances.botch_dice(fight, me, target)
        mods, rule = hindered(me, mods, "attack"), "magic.aiming"
        dice = combat_botch_dice(fight, me, dice)
        dice = min(dice, max(1, dice - precision))
        aimed, botches = stress_roll(fight, me, "aiming", mods, rule, None, dice)
        return not botches and aimed > roll_defense(fight, target, True, (), rule, (me, target))[0]

    def penetrates(self, target: Fighter) -> bool:
        against = barrier(self.casting, target)
        return against is None or self.beats(target, against)

    def beats(self, target: Fighter, against: Mods) -> bool:
        force = penetration(self.casting, target)
        through = total(force) > total(against)
        self.fight.emit(Opposed(target.name, self.caster.name, self.name, force, against, through))
        return through

    def unavoided(self, target: Fighter) -> Sequence[MagicEffect] | None:
        """The effects that the target is not immune to, and does not avoid with one roll."""
        effects = felt(self.prepared, target)
        eases = [self.prepared.spell.save if e.save is None else e.save for e in effects]
        if any(eases):
            rolled = self.save(target, max(eases))
            effects = [e for n, e in enumerate(effects) if not eases[n] or rolled < eases[n]]
        if self.effects and not effects:
            self._spare(target, "saved" if any(eases) else "immune")
        return effects or None

    def save(self, target: Fighter, ease: int) -> int:
        scores = target.profile.scores
        mods = tuple([(name.title(), scores.trait[name]) for name in self.prepared.spell.save_with])
        mods += scores.form_bonus(self.prepared.form) if target.profile.hermetic else ()
        return roll(self.fight, target, "save", hindered(target, mods), _RULE, ease)[0]

    def apply(self, target: Fighter, effects: Sequence[MagicEffect]) -> None:
        """A dispel rolls for the level that it ends, even if its caster has just fallen."""
        self.strike(target, effects)
        prepared = self.prepared
        self.level = max(1, prepared.level)
        if any(effect.dispel for effect in effects):
            mastery = 3 * prepared.mastery if prepared.unweaves() else 0
            force = nonzero((("level", prepared.level), ("Mastery", mastery)))
            rolled = stress_roll(self.fight, self.caster, "dispelling", force, _RULE, None, 0)[0]
            self.level = rolled // 2
        if self.caster.active or not self.sustained:
            self.linger(target, effects)

    def strike(self, target: Fighter, effects: Sequence[MagicEffect]) -> None:
        """All the harm is one Damage Total, which comes first."""
        fight, me = self.fight, self.caster
        if harmful := [effect for effect in effects if effect.harm is not None]:
            self._damage(target, harmful)
        for effect in effects:
            if target.status == DEAD:
                return
            if effect.wound:
                body.wound(fight, target, me, GRAVITIES.index(effect.wound), _RULE, self.name)
            if effect.tire:
                levels = self._amount(effect.tire)
                body.tire(fight, target, levels, _RULE, me.name)
                if self.prepared.kind == "power":  # No Hermetic spell can.
                    recovery.refresh(fight, target, -levels, me)
            if effect.heal:
                recovery.heal(fight, target, self._amount(effect.heal), me)
            if effect.strip and target.might():
                lost = min(self.prepared.strips(effect), target.might())
                fight.emit(Stripped(target.name, lost, me.name))
                body.settle(fight, target)

    def _amount(self, text: str) -> int:
        return notation.roll(self.fight, self.caster, parse_dice(text), "effect", (), _RULE)

    def _damage(self, target: Fighter, effects: list[MagicEffect]) -> None:
        bonus = sum([self._amount(effect.harm or "0") for effect in effects])
        kind = self.prepared.kind_of(effects[0])
        if body.wards_off(target, kind, bonus):
            self._spare(target, "warded", "magic.wards")
            return
        mods = soak_against(self.prepared, effects[0], target)
        if effects[0].ignores_armour:
            mods = body.without_armour(target, mods)
        harm = self.name, bonus
        body.suffer(self.fight, target, self.caster, harm, mods, "magic.damage", self.name)

    def linger(self, target: Fighter, effects: Sequence[MagicEffect]) -> None:
        """What recurs needs a condition to hang on; what aids recovery holds on the fallen too."""
        super().linger(target, effects)
        recurs = any(effect.each_round for effect in effects) and target.active
        aids = any("recovery" in effect.modify for effect in effects)
        if (recurs or aids) and not target.has(self.name):
            mods = tuple([mod for effect in effects for mod in effect.modify.items()])
            self.fight.afflict(target, self.condition(mods, (), False))
        if aids:
            recovery.restart(self.fight, target)

    def condition(self, mods: Mods, tags: tuple[str, ...], holds: bool) -> Condition:
        """A magical weapon or creature keeps the Penetration that it was made with."""
        if self.prepared.is_in_blows() and (self.prepared.arms_a_weapon or SUMMONED in tags):
            mods += ((BLOW_PENETRATION, total(penetration(self.casting, self.caster))),)
        return super().condition(mods, tags, holds)


def felt(prepared: Prepared, target: Fighter) -> list[MagicEffect]:
    """The effects that a target is not immune to."""
    virtues = target.profile.virtues
    return [e for e in prepared.effects if not virtues.immune_to(prepared.kind_of(e))]


def soak_against(prepared: Prepared, effect: MagicEffect, target: Fighter) -> Mods:
    """A ward may name what the harm is made of or, where the effect does not say, its Form."""
    soak = body.soak_against(target, prepared.form, effect.kind or prepared.form)
    implied = "" if effect.kind else prepared.kind_of(effect)
    return soak + target.modifiers(f"ward:{implied}") if implied else soak


def work(casting: Casting, action: Action, forestall: Forestall | None = None) -> None:
    """Every copy of a spell is rolled and takes effect before any is paid for."""
    fight, me, prepared = casting.fight, casting.me, casting.prepared
    if prepared.kind == "power":
        fight.emit(Unleashed(me.name, prepared.name, action.at, prepared.cost))
        _release(casting, action, forestall)
        return
    spend_vis(fight, me, (prepared.form, prepared.technique), casting.pawns() * casting.copies)
    levels = botches = 0
    target = fight.world.named.get(action.at)
    for _ in range(casting.copies):
        casting.roll(action.at, 0 if target is None else total_wanted(casting, target))
        levels += casting.fatigue_cost()
        botches += casting.botches
        if casting.worked:
            _release(casting, action, forestall)
        elif casting.botches and prepared.hostile and fight.laws.options.spell_botch == "backfire":
            Working(casting).reach(me)
        if not me.active:
            break
    casting.pay(levels, botches)


def _release(casting: Casting, action: Action, forestall: Forestall | None) -> None:
    fight, me, prepared = casting.fight, casting.me, casting.prepared
    targets = [fight.world.named[action.at]] if action.at else [me]
    if prepared.radius:
        x, y = aim_point(fight, me, action)
        targets = caught_in(fight, me, prepared, x, y)
    working = Working(casting)
    for target in targets:
        safe = forestall is not None and forestall(target, casting)
        if not safe and (target.active or not prepared.hostile):
            working.land([target])


def caught_in(fight: Ars5Fight, me: Fighter, area: Prepared, x: float, y: float) -> list[Fighter]:
    """A harmful area spares its maker, a helpful one his foes; a Group is the nearest that fit."""
    found = pipeline.in_area(fight, me, x, y, area.radius, "others" if area.hostile else "allies")
    if area.spell.target != "group":
        return found
    group: list[Fighter] = []
    room = area.capacity()
    for target in sorted(found, key=lambda target: fight.space.distance_to(target, x, y)):
        # One whom it cannot affect takes up none of it.
        bulk = area.bulk(target.profile.scores) if area.fits(target.profile.scores) else 0.0
        if bulk <= room:
            group.append(target)
            room -= bulk
    return group


def endure(fight: Ars5Fight, me: Fighter) -> None:
    """As its turn comes, a combatant tries to throw off lasting magic, and suffers what remains."""
    for condition in me.conditions:
        if not (condition.by and me.active and condition in me.conditions):
            continue
        caster = fight.world.named[condition.by]
        prepared = caster.profile.magic.get(condition.name)
        if prepared is None or not (prepared.spell.escape or prepared.recurring):
            continue
        working, ease = Working(Casting(fight, caster, prepared)), prepared.spell.escape
        if ease and working.save(me, ease) >= ease:
            fight.relieve(me, condition.name, "is thrown off")
        else:
            working.strike(me, prepared.recurring)


def envenom(fight: Ars5Fight, me: Fighter, victim: Fighter, advantage: int) -> None:
    """A power that comes with a blow needs an Advantage above the victim's Protection."""
    for power in me.profile.venoms:
        if (
            victim.active
            and power.cost <= me.pool()
            and advantage > victim.profile.scores.protection
        ):
            fight.emit(Unleashed(me.name, power.name, victim.name, power.cost))
            Working(Casting(fight, me, power)).land([victim])
