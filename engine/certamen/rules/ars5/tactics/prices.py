"""What blows and spells come to. A wound's share is about the penalty that it brings."""

from typing import Any, Final

from certamen.core.choices import number
from certamen.core.events import Action, Condition
from certamen.core.fight import total
from certamen.core.notation import parse_dice
from certamen.core.space import FAR
from certamen.rules.ars5.combat import body
from certamen.rules.ars5.combat.attacks import INCREMENTS, missile_arm
from certamen.rules.ars5.combat.defense import even_advantage, guard_of, is_helpless, range_penalty
from certamen.rules.ars5.combat.deprivation import BREATHLESS, needs
from certamen.rules.ars5.combat.movement import can_reach, is_crowded_out, pace
from certamen.rules.ars5.combatant import BONDED, Ars5Fight, Fighter
from certamen.rules.ars5.dice import hindered
from certamen.rules.ars5.downtime.recovery import worst_wound
from certamen.rules.ars5.laws import GRAVITIES, REACH, Laws
from certamen.rules.ars5.magic.prepared import Prepared
from certamen.rules.ars5.magic.resistance import resistance
from certamen.rules.ars5.magic.spellwork import takes_hold_of
from certamen.rules.ars5.magic.working import save_term, soak_against
from certamen.rules.ars5.tactics import changes, duties, magic, perils, shares, situation
from certamen.rules.common.stress import at_least
from certamen.tactics.planning.prices import Prices
from certamen.tactics.planning.ways import Way
from certamen.tactics.planning.worth import HELD

_A_NUISANCE: Final = 0.15
_SMOTHERED: Final = 0.3
_ROOTED: Final = 0.35
_OF_MAGI: Final = ("muffled", "exposed")
_HINDRANCES: Final = {"dazed": HELD, "blunted": 0.35, "meek": 0.02} | dict.fromkeys(
    ("bandaged", "berserk", "unflinching", "watched-over"), 0.0
)
_A_CHARGE: Final = 0.2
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
        if me.profile.social or me.guards or me.wards:
            duties.weigh_station(plan)
        if me.conditions and me.has(BONDED):
            duties.weigh_bond(plan)
        if plan.fight.laws.perilous:
            perils.weigh(plan)

    def blow(self, fight: Ars5Fight, me: Fighter, foe: Fighter) -> float:
        if me.profile.peaceable and not (me.assailants or me.harm_taken):
            return 0.0
        if foe.guards or foe.vanguard is not None:
            foe = duties.champion(fight, me, foe)
        is_plain = not (me.conditions or foe.conditions)
        arm = me.profile.best if is_plain else duties.weapon_for(fight, me, foe)
        if arm is None:
            return 0.0
        edge = even_advantage(me, arm, foe) + (foe.grip if me.holding is foe else 0)
        damage = arm.damage - foe.profile.soak
        if not is_plain:
            damage += total(me.modifiers("damage")) - total(foe.modifiers("soak"))
        share = shares.of_a_blow(edge, damage, foe)
        if me.profile.venoms:
            share += _venom(fight, me, foe, edge)
        share = shares.if_worth_waking(share, foe) if foe.held else share
        return share * len(me.members) if me.members else share

    def delay(self, fight: Ars5Fight, me: Fighter, foe: Fighter, way: float) -> float:
        if way <= REACH or can_reach(fight, me, foe):
            return 0.0
        if me.grappler is not None:
            return FAR
        if me.assailants and me.pressed_by():
            return _DISENGAGING
        hurry = max(1, pace(me, "hurry"))
        if fight.laws.optional and fight.laws.options.charges and way - REACH <= 2 * hurry:
            return _A_CHARGE
        turns = max(0.0, (way - REACH) / hurry - 1)
        return (0.5 + turns if turns else 0.0) + (0.0 if fight.laws.charging else 1.0)

    def obstruction(self, fight: Ars5Fight, me: Fighter, foe: Fighter, way: float) -> float:
        return FAR if is_crowded_out(fight, me, foe) else 0.0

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
        return shares.if_worth_waking(share, foe) * len(me.party()) / (1 + arm.reload / 2)

    def shoot(self, fight: Ars5Fight, me: Fighter, foe: Fighter) -> Action:
        arm = missile_arm(me)
        if arm is None or (arm.reload and me.has("reloading")):
            return Action("wait")
        return Action("shoot", arm.name, foe.name)

    def kinds(self, me: Fighter) -> list[str]:
        forms = [prepared.form for prepared in me.profile.battle_magic if prepared.harms]
        return ["weapon", *[arm.form for arm in me.profile.arms.values()], *forms]

    def ways(self, fight: Ars5Fight, me: Fighter) -> list[Way]:
        return magic.ways(me)

    def manner(self, fight: Ars5Fight, me: Fighter, action: Action) -> Action:
        return magic.as_able(me, action)

    def readiness(self, fight: Ars5Fight, me: Fighter, way: Way) -> float:
        begun = me.half_cast(fight.world.round)
        if begun and begun != way.name:
            return 0.0
        chance = 1.0 if way.spell is None else magic.readiness(fight, me, way)
        return _BEGUN * chance if begun else chance

    def cost(self, fight: Ars5Fight, me: Fighter, way: Way) -> float:
        return 0.0 if way.spell is None else magic.cost(fight, me, way)

    def circumstances(self, fight: Ars5Fight, me: Fighter) -> object:
        return situation.of_a_turn(fight, me)

    def stride(self, fight: Ars5Fight, me: Fighter, way: Way) -> float:
        is_free = way.spell is not None and me.grappler is None and not me.pressed_by()
        return pace(me, "walk") if is_free and not me.has("prone") else 0.0

    def lands(self, fight: Ars5Fight, me: Fighter, way: Way, target: Fighter) -> float:
        if way.spell is not None:
            return magic.lands(fight, me, way, target)
        against = resistance(fight, target, "vim", None) if way.hostile else None
        return 1.0 if against is None or way.force > total(against) else 0.0

    def undoes(self, fight: Ars5Fight, way: Way, condition: Condition) -> bool:
        return way.spell is None or takes_hold_of(fight, way.spell, condition)

    def hindrance(self, condition: str, target: Fighter) -> float:
        if condition == BREATHLESS:
            return _SMOTHERED if needs(target, "air") else 0.0
        if condition == "rooted":
            return _A_NUISANCE / 3 if target.measure.keeps_back else _ROOTED
        if condition in _OF_MAGI and not target.profile.hermetic:
            return 0.0
        return _HINDRANCES.get(condition, _A_NUISANCE)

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
            share += shares.A_LEVEL * max(-float(target.fatigue), parse_dice(effect.tire).mean())
        if effect.strip and target.might():
            points = effect.stripped(way.level)
            share += min(1.0, points / target.might())
        if effect.heal:
            share -= shares.WOUNDS[worst_wound(target, int(parse_dice(effect.heal).mean()))]
        share *= number(way.action, "copies", 1)
        return shares.if_worth_waking(share, target) if effect.harm or effect.wound else share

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


def _venom(fight: Ars5Fight, me: Fighter, foe: Fighter, edge: int) -> float:
    """Roughly: a Medium Wound, if the Advantage beats the Protection."""
    bites = shares.of_a_blow(edge - foe.profile.scores.protection, 60, foe)
    return bites * shares.WOUNDS[2]


PRICES: Final = Ars5Prices()
