"""What blows and spells come to, as shares of a combatant's Body levels."""

from typing import Any, Final

from certamen.core.events import WAIT, Action
from certamen.core.fight import total
from certamen.core.notation import parse_dice
from certamen.core.space import FAR
from certamen.mechanics.space.screening import screen_of
from certamen.rules.ars4.combat import body, movement
from certamen.rules.ars4.combat.missiles import has_shots, is_loaded
from certamen.rules.ars4.combat.planes import beyond_touch
from certamen.rules.ars4.combat.styles import SITUATIONS
from certamen.rules.ars4.combatant import Ars4Fight, Fighter
from certamen.rules.ars4.laws import REACH, Laws
from certamen.rules.ars4.magic.refusals import beyond, lacking
from certamen.rules.ars4.magic.working import WOUNDS
from certamen.rules.ars4.tactics import attempts, blows, extras, shares
from certamen.rules.ars4.tactics.attempts import Attempt
from certamen.rules.common.stress import at_least
from certamen.tactics.planning.prices import Prices
from certamen.tactics.planning.ways import Way
from certamen.tactics.planning.worth import HELD

_STAND: Final = Action("stand")
_A_LEVEL: Final = 0.15
"""The share of one level of Fatigue."""
_ALL_MIGHT: Final = 0.1
"""That of all one's Might points."""
_THRIFT: Final = 0.4
"""What is taken off the worth of a gift that would use them all."""
_A_WOUND: Final = 1.5
"""One that is taken by choice counts for more, since it outlasts the fight."""
_DISENGAGING: Final = 0.5
"""In turns."""
_A_SITUATION: Final = 0.3
_FLOORED: Final = 0.2
_DODGING: Final = 3
"""Its place among the eases of Concentration."""


class Ars4Prices(Prices[Fighter, Laws]):
    def __init__(self) -> None:
        super().__init__()
        self.spiral = 0.95
        self.points = {"rolls": 0.1, "attack": 0.05, "defense": 0.05, "damage": 0.03, "soak": 0.03}
        self.points |= {"cover": 0.005, "casting": 0.01, "fatigue": 0.005, "save": 0.005}
        self.points |= {"initiative": 0.003, "resistance": 0.003, "ward": 0.03}
        self.priced = frozenset(("wound", "strip"))

    def duty(self, fight: Ars4Fight, me: Fighter) -> Action | None:
        """To get up; but one who is floored as soon as he rises would never strike a blow."""
        if not me.has("prone") or (me.engaged and me.doing == "stand"):
            return None
        return _STAND if me.profile.styles.get("prone", 0) < fight.laws.situation_penalty else None

    def extras(self, plan: Any) -> None:
        me: Fighter = plan.me
        if me.profile.missiles:
            extras.weigh_walking_shot(plan)
            extras.weigh_a_poor_shot(plan)
        if me.profile.true_faith:
            extras.weigh_turning(plan)
        if me.profile.insight:
            extras.weigh_assaults(plan)
        if me.profile.convergence:
            extras.weigh_converging(plan)
        if not me.engaged:
            extras.weigh_standing_fast(plan)

    def blow(self, fight: Ars4Fight, me: Fighter, foe: Fighter) -> float:
        if beyond_touch(me, foe):
            return 0.0
        return blows.levels(fight, me, me.melee_arm(), foe) / foe.body_levels

    def delay(self, fight: Ars4Fight, me: Fighter, foe: Fighter, way: float) -> float:
        if not (foe.name in me.bands or movement.has_room(foe)):
            return FAR
        if way <= REACH:
            return 0.0
        if movement.is_pressed(fight, me):
            return FAR
        hurry = movement.hurry(me)
        turns = 0.0 if way <= REACH + hurry else max(1.0, (way - hurry) / (2 * hurry))
        return turns + _DISENGAGING if me.engaged else turns

    def obstruction(self, fight: Ars4Fight, me: Fighter, foe: Fighter, way: float) -> float:
        return FAR if way > REACH and screen_of(fight, me, foe) is not None else 0.0

    def strike(self, fight: Ars4Fight, me: Fighter, foe: Fighter) -> Action:
        return blows.attack(fight, me, foe)

    def carry(self, fight: Ars4Fight, me: Fighter) -> float:
        if me.engaged or me.is_unarmed():
            return 0.0
        carry = 0.0
        for arm in me.profile.missiles:
            carry = max(carry, arm.carry) if has_shots(me, arm) else carry
        return carry

    def shot(self, fight: Ars4Fight, me: Fighter, foe: Fighter, gap: float) -> float:
        if beyond_touch(me, foe):
            return 0.0
        arm = blows.best_missile(fight, me, foe, gap)
        return blows.shots(fight, me, arm, foe, gap) / foe.body_levels

    def shoot(self, fight: Ars4Fight, me: Fighter, foe: Fighter) -> Action:
        gap = fight.space.distance(me, foe)
        arm = blows.best_missile(fight, me, foe, gap)
        near = int(blows.after_a_walk(me, arm, gap))
        if not is_loaded(me, arm):
            return WAIT
        if 0 < near < gap:
            return Action("shoot", arm.name, foe.name, None, (("within", near),))
        return Action("shoot", arm.name, foe.name)

    def kinds(self, me: Fighter) -> list[str]:
        return [arm.kind for arm in me.profile.arms.values()]

    def ways(self, fight: Ars4Fight, me: Fighter) -> list[Way]:
        return attempts.ways_of(me)

    def readiness(self, fight: Ars4Fight, me: Fighter, way: Way) -> float:
        attempt: Attempt | None = way.spell
        if attempt is None:
            return 1.0
        prepared = attempt.prepared
        if (prepared.sustained and me.engaged) or not _can_bear(fight, me, attempt):
            return 0.0
        if lacking(fight, me, prepared):
            return 0.0
        chance = attempts.chance_to_work(fight, me, attempt)
        if prepared.verb == "use" and prepared.scales:
            chance *= (attempt.power_with(me.reserve) / attempt.power) ** 2
        elif prepared.verb in ("cast", "pray") and movement.is_pressed(fight, me):
            ease = fight.laws.concentration_eases[_DODGING]
            chance *= at_least(ease - total(me.profile.concentration) - body.penalty(me))
        return chance * (1 - _THRIFT * prepared.cost / max(1, me.might))

    def cost(self, fight: Ars4Fight, me: Fighter, way: Way) -> float:
        attempt: Attempt | None = way.spell
        if attempt is None:
            return 0.0
        prepared = attempt.prepared
        if attempt.push and fight.laws.pushing_wounds:
            return _A_WOUND * attempt.push / me.left()
        return _A_LEVEL * prepared.fatigue * (0.2 + 0.15 * me.fatigue)

    def stride(self, fight: Ars4Fight, me: Fighter, way: Way) -> float:
        attempt: Attempt | None = way.spell
        if attempt is None or movement.is_pressed(fight, me):
            return 0.0
        return movement.stride(fight, me, attempt.prepared)

    def manner(self, fight: Ars4Fight, me: Fighter, action: Action) -> Action:
        """A manoeuvre falls on whoever bars the way."""
        if action.do != "perform" or not movement.grapples(fight, me, action):
            return action
        guard = screen_of(fight, me, fight.world.named[action.at])
        return action if guard is None else Action(action.do, action.what, guard.name)

    def lands(self, fight: Ars4Fight, me: Fighter, way: Way, target: Fighter) -> float:
        attempt: Attempt | None = way.spell
        if attempt is None:
            return attempts.chance_to_penetrate(fight, way, target) if way.hostile else 1.0
        prepared = attempt.prepared
        if target.profile.hit_dice > prepared.hit_dice or beyond(me, prepared, target):
            return 0.0
        chance = attempts.chance_to_aim(fight, attempt, target) if prepared.hostile else 1.0
        if prepared.resisted:
            chance *= attempts.chance_to_penetrate(fight, way, target)
        return chance

    def harm(self, fight: Ars4Fight, me: Fighter, way: Way, effect: Any, target: Fighter) -> float:
        attempt: Attempt | None = way.spell
        more = (
            0
            if attempt is None
            else int(effect.per_power * attempts.power_against(attempt, target))
        )
        whole = target.body_levels
        levels = float(WOUNDS.get(effect.wound, whole)) if effect.wound else 0.0
        if effect.harm:
            kind = effect.kind or "magic"
            soaked = attempt is None or effect.soaked  # A device's effects have no such key.
            soak = total(body.soak_against(target, kind, soaked, effect.ignores_armour))
            beyond_soak = round(parse_dice(effect.harm).mean()) + more - soak
            if fight.laws.spell_damage_rolled:
                levels += shares.of_damage(beyond_soak, whole)
            else:
                levels += max(0, beyond_soak // body.POINTS_A_LEVEL)
        if effect.heal:
            levels -= min(float(target.wounds), parse_dice(effect.heal).mean() + more)
        share = levels / whole
        if effect.tire and target.fatigue_levels:
            share += _A_LEVEL * max(-float(target.fatigue), parse_dice(effect.tire).mean() + more)
        if effect.strip and target.profile.spells:
            points = effect.stripped(way.level)
            share += _ALL_MIGHT * min(points, target.might_pool) / max(1, target.might)
        return share

    def unsaved(self, fight: Ars4Fight, way: Way, ease: int, target: Fighter) -> float:
        bonus = target.profile.stamina + body.penalty(target) + total(target.modifiers("save"))
        return 1 - at_least(ease - bonus)

    def hindrance(self, condition: str, target: Fighter) -> float:
        if condition == "silenced":
            return HELD if target.profile.speaks_spells else 0.0
        if condition in SITUATIONS:
            penalty = max(1, target.profile.laws.situation_penalty)
            felt = max(0, penalty - target.profile.styles.get(SITUATIONS[condition], 0)) / penalty
            return felt * (_FLOORED if condition == "prone" else _A_SITUATION)
        return super().hindrance(condition, target)

    def is_changed(self, me: Fighter) -> bool:
        """What reaches one on another plane depends on where the caster is."""
        return me.has("other-plane") or me.has("other-sphere") or me.has("border-ethereal")


def _can_bear(fight: Ars4Fight, me: Fighter, attempt: Attempt) -> bool:
    """Nobody tires himself unconscious, or pushes himself out of the fight."""
    if attempt.push:
        return attempt.push < me.left() if fight.laws.pushing_wounds else attempt.push <= me.wounds
    tiring = attempt.prepared.fatigue
    return not (tiring and me.fatigue_levels and me.fatigue + tiring >= me.fatigue_levels)


PRICES: Final = Ars4Prices()
