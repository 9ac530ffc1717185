"""A spell or power as it is cast: whom it takes, and whether it fits, hits and penetrates."""

from collections.abc import Callable, Sequence
from typing import Final

from msgspec.structs import replace

from certamen.core.combatant import QUALITY, SUMMONED
from certamen.core.events import Action, Condition, Mods
from certamen.core.fight import nonzero, total
from certamen.core.names import slug
from certamen.core.timing import last_round
from certamen.mechanics.effects import pipeline
from certamen.mechanics.effects.hooks import is_among
from certamen.mechanics.effects.lasting import misfit
from certamen.mechanics.effects.zones import PLACED, borne_near
from certamen.mechanics.space.movement import aim_point
from certamen.rules.ars5.combat import circumstances
from certamen.rules.ars5.combat.defense import range_penalty, roll_defense
from certamen.rules.ars5.combatant import Ars5Fight, Fighter
from certamen.rules.ars5.dice import combat_botch_dice, hindered
from certamen.rules.ars5.events import Unleashed
from certamen.rules.ars5.laws import DIAMETER, GRAVITIES, ROUND_SECONDS
from certamen.rules.ars5.magic.casting import Casting
from certamen.rules.ars5.magic.concentration import juggles
from certamen.rules.ars5.magic.enchanted_blows import spell_of
from certamen.rules.ars5.magic.prepared import Prepared
from certamen.rules.ars5.magic.rationing import note_a_use, unready
from certamen.rules.ars5.magic.resistance import (
    barrier,
    form_kept,
    penetration,
    resistance,
    total_wanted,
)
from certamen.rules.ars5.magic.vis import spend_vis
from certamen.rules.ars5.magic.working import RULE, Working
from certamen.rules.ars5.sheet.effects import SpellEffect
from certamen.rules.ars5.sheet.spells import Power
from certamen.rules.common.stress import stress_roll

Forestall = Callable[[Fighter, Casting], bool]
"""Lets a target answer the magic; returns whether that protects it."""
_USUAL_DIE: Final = 6
_BARE: Final = "parma-dispelled"
_LIMITS: Final = {"large": "magic.size", "unfit": "magic.forms"}


def takes_hold_of(fight: Ars5Fight, prepared: Prepared, magic: Condition) -> bool:
    """Whether a spell can work on other magic. What a Momentary one has left is magic no longer."""
    scope, other = prepared.spell.works_on, spell_of(fight, magic)
    if other is None:
        return scope is None or scope.takes("", form_kept(dict(magic.kept), ""))
    spent = other.spell.duration == "momentary" and other.kind != "power"
    if spent and prepared.dispels:
        return False
    return scope is None or scope.takes(other.technique, other.form)


class Spellwork(Working):
    def __init__(self, casting: Casting) -> None:
        fight, me, prepared = casting.fight, casting.me, casting.prepared
        super().__init__(fight, me, prepared.name, prepared.effects, max(1, prepared.level))
        self.casting = casting
        self.prepared = prepared
        self.form = prepared.form
        self.save_with = prepared.spell.save_with
        self.escape_with = prepared.spell.escape_with
        self.is_hermetic = prepared.kind != "power"
        self.sustained = prepared.sustained
        self.forestall: Forestall | None = None
        self.spares_the_fallen = False
        self.permanent = prepared.constant

    def time(self, target: Fighter) -> None:
        fight, rounds = self.fight, self.prepared.rounds
        if rounds == DIAMETER and fight.scene.kind == "fight":
            self.until = last_round(fight, target, rounds)
        elif rounds:
            busy = self.caster.busy if fight.scene.kind == "downtime" else 0
            self.until = fight.world.round + rounds + busy // ROUND_SECONDS

    def force(self) -> int | None:
        if self.prepared.mundane or self.prepared.aimed:
            return None
        return total(self._penetration(self.caster))

    def _penetration(self, target: Fighter) -> Mods:
        mods = penetration(self.casting, target)
        lost = total(mods) - total(mods) // 2 if self.prepared.is_forked() else 0
        return mods + (("forked", -lost),) if lost > 0 else mods

    def hits(self, target: Fighter) -> bool:
        forestall = self.forestall
        if forestall is not None and forestall(target, self.casting):
            return False
        if self.prepared.hostile and self.spares_the_fallen and not target.active:
            return False
        if why := self.prepared.misfit(target.profile.scores):
            self.spare(target, why, _LIMITS.get(why, RULE))
        elif self.prepared.aimed and not self._aim(target):
            self.spare(target, "dodged", "magic.aiming")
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
        return self.oppose(target, self._penetration(target), against)

    def place(self, targets: Sequence[Fighter]) -> None:
        aim = self.aim
        if self.prepared.dispels and aim is not None and borne_near(self.fight, aim[0], aim[1]):
            self.level = self._unweaving()
        super().place(targets)
        self.level = max(1, self.prepared.level)

    def strike(self, target: Fighter, effects: Sequence[SpellEffect]) -> None:
        """A wound that is healed for a Duration comes back at the end of it."""
        prepared = self.prepared
        fleeting = self.is_hermetic and not prepared.ritual and (prepared.rounds or self.sustained)
        before = target.wounds() if fleeting and any(effect.heal for effect in effects) else ()
        super().strike(target, effects)
        for gravity, was, now in zip(GRAVITIES[1:], before, target.wounds(), strict=False):
            for _ in range(was - now):
                reopens = SpellEffect.model_validate({"on": "end", "wound": gravity})
                self.stacks, self.instance = True, 0
                self._lay(target, [reopens])

    def linger(self, target: Fighter, effects: Sequence[SpellEffect]) -> None:
        if any(effect.dispel for effect in effects):
            self.level = self._unweaving()
            self._strip_parma(target)
        super().linger(target, [self._for(target, effect) for effect in effects])
        self.level = max(1, self.prepared.level)

    def _for(self, target: Fighter, effect: SpellEffect) -> SpellEffect:
        if not effect.doubles_weapon:
            return effect
        own = target.profile.best.damage - target.profile.scores.trait["str"]
        modify = effect.modify | {"damage": max(own, effect.modify["damage"])}
        return effect.changed({"modify": modify})

    def _strip_parma(self, target: Fighter) -> None:
        scope = self.prepared.spell.works_on
        if scope is not None and scope.parma and not target.has(_BARE):
            against = resistance(self.fight, target, self.form, None) or ()
            parma = total(tuple([mod for mod in against if mod[0] == "Parma Magica"]))
            if 0 < parma <= self.level:
                lost = (("magic-resistance", -parma),)
                self.fight.afflict(target, Condition(_BARE, None, lost, by=self.caster.name))

    def works_on(self, magic: Condition) -> bool:
        return takes_hold_of(self.fight, self.prepared, magic)

    def is_altered_by(self, magic: Condition) -> bool:
        other = spell_of(self.fight, magic)
        return other is None or other.can_change(self.prepared)

    def _unweaving(self) -> int:
        """Roll for the level of magic that a dispel ends."""
        prepared = self.prepared
        mastery = 3 * prepared.mastery if prepared.unweaves() else 0
        force = nonzero((("level", prepared.level), ("Mastery", mastery)))
        scope = prepared.spell.works_on
        if scope is not None and scope.fixed():
            return scope.fixed()
        rolled = stress_roll(self.fight, self.caster, "dispelling", force, RULE, None, 0)[0]
        return rolled // 2 if scope is None else scope.highest(rolled)

    def is_in_blows(self, tags: tuple[str, ...]) -> bool:
        prepared = self.prepared
        made = prepared.is_in_blows() and (prepared.arms_a_weapon or SUMMONED in tags)
        return made or super().is_in_blows(tags)

    def condition(self, mods: Mods, tags: tuple[str, ...], holds: bool) -> Condition:
        """One roll to `escape` the spell throws off all that has no life of its own."""
        if self.prepared.constant and not tags:  # It is part of the creature, and no news.
            tags = (QUALITY,)
        made, escape = super().condition(mods, tags, holds), self.prepared.spell.escape
        if not escape or PLACED in tags:
            return made
        return replace(made, escape=escape, kept=self.kept())


def cast_before(fight: Ars5Fight, caster: Fighter, name: str) -> Spellwork:
    """It is taken to have been cast with a middling die, and well enough to work."""
    casting = Casting(fight, caster, caster.profile.magic[name])
    casting.suppose(_USUAL_DIE)
    casting.total = max(casting.total, casting.least())
    return Spellwork(casting)


def work(casting: Casting, action: Action, forestall: Forestall | None = None) -> None:
    """Every copy of a spell is rolled and takes effect before any is paid for."""
    fight, me, prepared = casting.fight, casting.me, casting.prepared
    if prepared.kind == "power":
        _unleash(fight, me, prepared, action.at)
        _release(casting, action, forestall)
        return
    spend_vis(fight, me, (prepared.form, prepared.technique), casting.pawns() * casting.copies)
    levels = botches = 0
    if prepared.rider is not None:
        rider = Casting(fight, me, prepared.rider)
        rider.words, rider.gestures = casting.words, casting.gestures
        rider.distracted = casting.distracted or not juggles(fight, me)
        rider.roll(me.name)
        levels, botches = rider.fatigue_cost(), rider.botches
        if not rider.worked:
            rider.pay(levels, botches)
            return
    target = fight.world.named.get(action.at)
    for _ in range(casting.copies):
        casting.roll(action.at, 0 if target is None else total_wanted(casting, target))
        levels += casting.fatigue_cost()
        botches += casting.botches
        if casting.worked:
            _release(casting, action, forestall)
        elif casting.botches and prepared.hostile and fight.laws.options.spell_botch == "backfire":
            Spellwork(casting).reach(me)
        if not me.active:
            break
    casting.pay(levels, botches)


def _unleash(fight: Ars5Fight, me: Fighter, power: Prepared, at: str) -> None:
    note_a_use(fight, me, power.spell)
    fight.emit(Unleashed(me.name, power.name, at, power.cost))


def _release(casting: Casting, action: Action, forestall: Forestall | None) -> None:
    fight, me, prepared = casting.fight, casting.me, casting.prepared
    working = Spellwork(casting)
    working.forestall, working.spares_the_fallen = forestall, True
    working.aim = x, y = aim_point(fight, me, action)
    targets = [fight.world.named[action.at]] if action.at else [me]
    if prepared.radius:
        targets = _caught_in(casting, x, y)
    elif (
        not action.at
        and not prepared.springs
        and (prepared.placed or prepared.dispels or prepared.breaches)
    ):
        targets = []
    elif prepared.is_forked():
        others = [
            foe for foe in fight.world.foes(me) if foe not in targets and casting.reaches(foe)
        ]
        targets.append(fight.space.nearest(others, x, y) or targets[0])
    working.land(targets)


def _caught_in(casting: Casting, x: float, y: float) -> list[Fighter]:
    """A harmful area spares its maker, a helpful one his foes; a Group is the nearest that fit."""
    fight, me, area = casting.fight, casting.me, casting.prepared
    whom = "others" if area.hostile or not area.effects else "allies"
    if swathe := area.swathe(casting.reach()):
        found = [one for one in fight.space.in_swathe(me, x, y, swathe) if is_among(whom, me, one)]
    else:
        found = pipeline.in_area(fight, me, x, y, area.radius, whom)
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


def envenom(fight: Ars5Fight, me: Fighter, victim: Fighter, weapon: str, advantage: int) -> None:
    """As a rule, a power that comes with a blow needs an Advantage above Protection."""
    for prepared in me.profile.venoms:
        power = prepared.spell
        assert isinstance(power, Power)
        through = power.any_hit or advantage > victim.profile.scores.protection
        comes = victim.active and through and power.weapon in slug(weapon)
        if comes and power.cost <= me.pool() and not unready(me, power):
            if power.effects and all(
                misfit(fight, effect, victim) == "size" for effect in power.effects
            ):
                continue
            _unleash(fight, me, prepared, victim.name)
            Spellwork(Casting(fight, me, prepared)).land([victim])
