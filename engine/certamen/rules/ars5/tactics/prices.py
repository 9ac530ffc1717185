"""What blows and spells come to. A wound's share is about the penalty that it brings."""

from math import inf
from typing import Any, Final

from certamen.core.events import Action
from certamen.core.fight import total
from certamen.core.notation import parse_dice
from certamen.core.space import FAR
from certamen.rules.ars5.combat import body
from certamen.rules.ars5.combat.attacks import INCREMENTS, missile_arm
from certamen.rules.ars5.combat.defense import even_advantage, guard_of, is_helpless, range_penalty
from certamen.rules.ars5.combat.movement import can_reach, is_crowded_out, pace
from certamen.rules.ars5.combatant import Ars5Fight, Fighter
from certamen.rules.ars5.dice import hindered
from certamen.rules.ars5.downtime.recovery import worst_wound
from certamen.rules.ars5.laws import GRAVITIES, REACH, Laws
from certamen.rules.ars5.magic import knacks
from certamen.rules.ars5.magic.casting import Casting
from certamen.rules.ars5.magic.prepared import Prepared
from certamen.rules.ars5.magic.refusals import cannot_work
from certamen.rules.ars5.magic.resistance import barrier, penetration, resistance
from certamen.rules.ars5.magic.working import save_term, soak_against
from certamen.rules.ars5.tactics import changes, duties, shares
from certamen.rules.common.stress import at_least
from certamen.tactics.planning.measures import measure_of
from certamen.tactics.planning.prices import Prices
from certamen.tactics.planning.ways import Way

_FAIR_DIE: Final = 6
_A_LEVEL: Final = 0.12
"""The share of one level of Fatigue."""
_ALL_MIGHT: Final = 0.15
"""That of a whole Might Pool."""
_AIMED: Final = 0.6
_TWO_AT_ONCE: Final = 0.4
_DISTRACTED: Final = 0.6
_DISENGAGING: Final = 12.0
"""In turns, since it takes one, often fails, and leaves a foe at one's back."""
_BEGUN: Final = 4.0
"""A Slow Caster finishes what he began."""


class Ars5Prices(Prices[Fighter, Laws]):
    def __init__(self) -> None:
        super().__init__()
        self.spiral = 0.9
        self.points = {"rolls": 0.1, "attack": 0.05, "defense": 0.05, "damage": 0.03, "soak": 0.04}
        self.points |= {"cover": 0.01, "casting": 0.01, "magic-resistance": 0.003, "ward": 0.03}
        self.priced = frozenset(("wound", "strip", "warp"))

    def duty(self, fight: Ars5Fight, me: Fighter) -> Action | None:
        return duties.before_all(fight, me)

    def extras(self, plan: Any) -> None:
        me: Fighter = plan.me
        if me.conditions or me.profile.can_change:
            changes.weigh(plan)
        if me.profile.social or me.guards:
            duties.weigh_station(plan)

    def blow(self, fight: Ars5Fight, me: Fighter, foe: Fighter) -> float:
        if me.profile.peaceable and not me.assailants:
            return 0.0
        if foe.guards or foe.vanguard is not None:
            foe = duties.champion(fight, me, foe)
        is_plain = not (me.conditions or foe.conditions)
        arm = me.profile.best if is_plain else duties.weapon_for(fight, me, foe)
        if arm is None:
            return 0.0
        edge = even_advantage(me, arm, foe)
        damage = arm.damage - foe.profile.soak
        if not is_plain:
            damage += total(me.modifiers("damage")) - total(foe.modifiers("soak"))
        share = shares.of_a_blow(edge, damage, foe)
        if me.profile.venoms:
            share += _venom(fight, me, foe, edge)
        return share * len(me.members) if me.members else share

    def delay(self, fight: Ars5Fight, me: Fighter, foe: Fighter, way: float) -> float:
        if way <= REACH or can_reach(fight, me, foe):
            return FAR if fight.space.field is not None and is_crowded_out(fight, me, foe) else 0.0
        if me.grappler is not None:
            return FAR
        if me.assailants and me.pressed_by():
            return _DISENGAGING
        hurry = max(1, pace(me, "hurry"))
        turns = max(0.0, (way - REACH) / hurry - 1)
        return (0.5 + turns if turns else 0.0) + (0.0 if fight.laws.charging else 1.0)

    def strike(self, fight: Ars5Fight, me: Fighter, foe: Fighter) -> Action:
        return duties.blow(fight, me, foe)

    def carry(self, fight: Ars5Fight, me: Fighter) -> float:
        arm = missile_arm(me)
        if arm is None or me.is_unarmed() or me.has("berserk") or me.profile.peaceable:
            return 0.0
        return INCREMENTS * arm.range

    def shot(self, fight: Ars5Fight, me: Fighter, foe: Fighter, gap: float) -> float:
        arm = missile_arm(me)
        if arm is None or me.pressed_by():
            return 0.0
        foe = duties.champion(fight, me, foe)
        edge = total(hindered(me, arm.attack_mods + range_penalty(gap, arm.range), "attack"))
        if not is_helpless(foe):
            edge -= total(hindered(foe, guard_of(foe).evasion_mods, "defense"))
        share = shares.of_a_blow(edge, arm.damage - foe.profile.soak, foe)
        return share * len(me.party()) / (1 + arm.reload / 2)

    def shoot(self, fight: Ars5Fight, me: Fighter, foe: Fighter) -> Action:
        arm = missile_arm(me)
        if arm is None or (arm.reload and me.has("reloading")):
            return Action("wait")
        return Action("shoot", arm.name, foe.name)

    def kinds(self, me: Fighter) -> list[str]:
        forms = [prepared.form for prepared in me.profile.battle_magic if prepared.harms]
        return ["weapon", *[arm.form for arm in me.profile.arms.values()], *forms]

    def ways(self, fight: Ars5Fight, me: Fighter) -> list[Way]:
        return [_way(me, prepared) for prepared in me.profile.battle_magic]

    def manner(self, fight: Ars5Fight, me: Fighter, action: Action) -> Action:
        if not action.how or (me.can_speak() and me.can_gesture()):
            return action
        lost = {"words": not me.can_speak(), "gestures": not me.can_gesture()}
        how = tuple([(key, "none" if lost.get(key) else value) for key, value in action.how])
        return Action(action.do, action.what, action.at, action.to, how)

    def _casting(self, fight: Ars5Fight, me: Fighter, way: Way) -> Casting:
        return Casting(fight, me, way.spell, self.manner(fight, me, way.action))

    def readiness(self, fight: Ars5Fight, me: Fighter, way: Way) -> float:
        prepared: Prepared | None = way.spell
        begun = me.half_cast(fight.world.round)
        if begun:
            return _BEGUN if begun == way.name else 0.0
        if prepared is None:
            return 1.0
        casting = self._casting(fight, me, way)
        if cannot_work(casting):
            return 0.0
        if prepared.kind == "power":
            return 1.0
        casting.suppose(0)
        if me.fatigue_levels and casting.fatigue_cost() * casting.copies >= body.levels_left(me):
            return 0.0
        needed = casting.least() * casting.divisor() - total(casting.score())
        chance = at_least(needed) if casting.rolls() or needed <= 0 else 0.0
        chance *= 1.0 if prepared.rider is None else _TWO_AT_ONCE
        return chance * _DISTRACTED if me.jolt or me.sustaining else chance

    def cost(self, fight: Ars5Fight, me: Fighter, way: Way) -> float:
        prepared: Prepared | None = way.spell
        if prepared is None or prepared.kind == "power":
            return 0.0 if prepared is None else _ALL_MIGHT * prepared.cost / max(1, me.might())
        casting = self._casting(fight, me, way)
        casting.suppose(_FAIR_DIE - 2)
        return _A_LEVEL * casting.fatigue_cost() * casting.copies * (0.2 + 0.15 * me.fatigue)

    def stride(self, fight: Ars5Fight, me: Fighter, way: Way) -> float:
        is_free = way.spell is not None and me.grappler is None and not me.pressed_by()
        return pace(me, "walk") if is_free else 0.0

    def lands(self, fight: Ars5Fight, me: Fighter, way: Way, target: Fighter) -> float:
        prepared: Prepared | None = way.spell
        if prepared is None:
            against = resistance(fight, target, "vim", None) if way.hostile else None
            return 1.0 if against is None or way.force > total(against) else 0.0
        casting = self._casting(fight, me, way)
        aims_well = prepared.on_self or not casting.out_of_range(target)
        if not (aims_well and prepared.fits(target.profile.scores)):
            return 0.0
        if _is_in_blows(fight, prepared, target) and _meets_resistance(fight, target, prepared):
            return 0.0
        chance = _AIMED if prepared.aimed else 1.0
        against = barrier(casting, target)
        if against is None:
            return chance
        casting.suppose(0)
        short = total(against) + 1 - total(penetration(casting, target))
        if short > 0 and (prepared.kind == "power" or not casting.rolls()):
            return 0.0
        return chance * at_least(short * casting.divisor())

    def harm(self, fight: Ars5Fight, me: Fighter, way: Way, effect: Any, target: Fighter) -> float:
        prepared: Prepared | None = way.spell
        if effect.kind and target.profile.virtues.immune_to(effect.kind):
            return 0.0
        share = shares.WOUNDS[GRAVITIES.index(effect.wound or "")]
        if effect.harm:
            damage = round(parse_dice(effect.harm).mean())
            if not body.wards_off(target, effect.kind, damage):
                form = "vim" if prepared is None else prepared.form
                soak = total(soak_against(form, effect, target))
                share += _of_harm(me, effect, damage - soak, target)
        if effect.tire and target.fatigue_levels:
            share += _A_LEVEL * max(-float(target.fatigue), parse_dice(effect.tire).mean())
        if effect.strip and target.might():
            points = effect.strip if isinstance(effect.strip, int) else way.level
            share += min(1.0, points / target.might())
        if effect.heal:
            share -= shares.WOUNDS[worst_wound(target, int(parse_dice(effect.heal).mean()))]
        return share * _copies(prepared)

    def unsaved(self, fight: Ars5Fight, way: Way, ease: int, target: Fighter) -> float:
        prepared: Prepared | None = way.spell
        scores = target.profile.scores
        names = ("sta",) if prepared is None else prepared.spell.save_with
        bonus = total(hindered(target, tuple([save_term(scores, name) for name in names]), "save"))
        return 1 - at_least(ease - bonus)

    def is_changed(self, me: Fighter) -> bool:
        return me.might_lost > 0 or me.patron is not None


def _of_harm(me: Fighter, effect: Any, beyond_soak: int, target: Fighter) -> float:
    attack = getattr(effect, "attack", None)
    if attack is None:
        return shares.of_damage(beyond_soak, target)
    skill = attack if isinstance(attack, int) else total(me.profile.scores.terms("per", "finesse"))
    return shares.of_a_blow(skill - guard_of(target).defense, beyond_soak, target)


def _copies(prepared: Prepared | None) -> int:
    if prepared is None or not (prepared.harms and "multiple-casting" in prepared.mastered):
        return 1
    return 1 + prepared.mastery


def _way(me: Fighter, prepared: Prepared) -> Way:
    """There is no reason to be discreet in a fight, but a Method Caster keeps to his method."""
    how: tuple[tuple[str, int | str], ...] = ()
    words = "loud"
    if prepared.kind != "power":
        words = (
            "firm" if prepared.kind == "cast" and me.profile.virtues.has("method-caster") else words
        )
        how = (("words", words), ("gestures", "bold" if words == "firm" else "exaggerated"))
        how += (("copies", _copies(prepared)),) if _copies(prepared) > 1 else ()
    action = Action(prepared.kind, prepared.name, "", None, how)
    reach = 0.0 if prepared.on_self else knacks.reach(me.profile.scores, prepared, words)
    way = Way(action, prepared, prepared.effects, reach, prepared.radius, prepared.rounds or inf)
    way.level = prepared.level
    way.sustained = prepared.sustained
    way.passes_walls = prepared.passes_walls
    way.turns = 2.0 if prepared.kind != "power" and me.profile.virtues.has("slow-caster") else 1.0
    return way


def _is_in_blows(fight: Ars5Fight, prepared: Prepared, bearer: Fighter) -> bool:
    if prepared.hostile or prepared.mundane:
        return False
    bodily = any(effect.invisible or effect.shape or effect.size for effect in prepared.effects)
    fights = bodily and not measure_of(fight, bearer).keeps_back
    return fights or (prepared.arms_a_weapon and not prepared.only_adds())


def _meets_resistance(fight: Ars5Fight, bearer: Fighter, prepared: Prepared) -> bool:
    """An enchanted blade may be stopped, where a plain one would not."""
    foe = fight.space.nearest_foe(bearer)
    return foe is not None and resistance(fight, foe, prepared.form, prepared) is not None


def _venom(fight: Ars5Fight, me: Fighter, foe: Fighter, edge: int) -> float:
    """Roughly: a Medium Wound, if the Advantage beats the Protection."""
    bites = shares.of_a_blow(edge - foe.profile.scores.protection, 60, foe)
    return bites * shares.WOUNDS[2]


PRICES: Final = Ars5Prices()
