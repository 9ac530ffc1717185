"""Whether a boon is of any use here: a ward needs something to keep off, and so on.

Each answer multiplies the usual worth, so 0 is no use at all.
"""

from math import fsum
from typing import Any, Final

from certamen.core.combatant import DARKVISION, FLYING, FOG_SIGHT, TRUE_SIGHT, Combatant
from certamen.core.events import Condition
from certamen.mechanics.effects.finding import is_lost
from certamen.mechanics.effects.lasting import is_repelled
from certamen.tactics.planning.measures import Measure, mark_of, measure_of
from certamen.tactics.planning.plan import Plan
from certamen.tactics.planning.prices import Prices
from certamen.tactics.planning.ways import Way

PRESSING: Final = frozenset(
    (
        *("fly", "incorporeal", "manifest", "depart", "leap", "teleport", "shape", "repel"),
        *("immune", "deflect_missiles", "numb", "enchant", "senses", "glow"),
    )
)
"""The need of anything else is at most 1."""
_OF_A_FIGHTER: Final = ("size", "haste", "blows")
_OUT_OF_REACH: Final = ("fly", "incorporeal")
_ESCAPES: Final = ("leap", "teleport")
_BLOWS: Final = ("attack", "damage")
_PROTECTIONS: Final = ("invisible", "images", "deflect", "hurt_only_by")
_DEFENCES: Final = ("defense", "soak", "cover")
_DECISIVE: Final = ("fear", "kill", "charm", "transform", "lift", "dangle", "suffocate")
_DEADLY: Final = 0.25
"""A share of harm in a turn that is worth all that one can do to get away from it."""
_FEEBLE: Final = 0.05
_LIKELY: Final = 0.25
_TOO_SLOW: Final = 20
"""In rounds, to take a body."""
_BEATEN: Final = 0.4
_BLINDED: Final = 0.3
_SLOWED: Final = 0.08
_CLEAR_OF_US: Final = 2.0
"""In spacings."""


def need(plan: Plan[Any, Any], way: Way, key: str, effect: Any, one: Combatant) -> float:
    measure = measure_of(plan.fight, one)
    if key == "modify":
        sharpens = all(stat in _BLOWS for stat in effect.modify)
        if all(stat in _DEFENCES for stat in effect.modify):
            return exposure(plan, one)
        return 0.0 if sharpens and measure.keeps_back and not measure.shoots else 1.0
    if key in _PROTECTIONS:
        return exposure(plan, one)
    if key == "haste" and (plan.is_beset(one) or _is_beyond_blows(one)):
        return 0.0
    if key in _OF_A_FIGHTER:
        return 0.0 if measure.keeps_back or (key == "size" and effect.size < 0) else 1.0
    if key in _OUT_OF_REACH:
        return 2 * _danger(plan, one) if _can_fight_from_afar(plan, one) else 0.0
    if key == "manifest":
        return _need_of_a_body(plan, effect.manifest, measure) if one is plan.me else 0.0
    if key == "emotion":
        return _part(plan, "frightens", ()) if effect.emotion == "courage" else 0.0
    if key == "alter" and effect.alter == "prolonged":
        return 0.0
    if key == "depart":
        return 3.0 if one is plan.me and one.health() < _BEATEN and plan.is_beset(one) else 0.0
    if key in _ESCAPES:
        return _need_to_escape(plan, measure, one)
    if key == "shape":
        return need_of_a_shape(plan, effect.shape) if one is plan.me else 0.0
    if key == "repel":
        return 4 * _repelled(plan, effect.repel, way.level)
    if key == "immune":
        return 4 * _part(plan, "deals", effect.immune) * exposure(plan, one)
    if key == "deflect_missiles":
        return 4 * _part(plan, "deals", ("missiles",))
    if key == "numb":
        return 3 * plan.prices.spiral * (1 - one.health())
    if key == "enchant":
        return 10 * _part(plan, "untouchable", ()) if not measure.keeps_back else 0.0
    if key in ("senses", "glow"):
        return _need_of_sight(plan, effect, one)
    return 1.0


def _can_fight_from_afar(plan: Plan[Any, Any], one: Combatant) -> bool:
    """To hinder foes from there wins nothing, unless a friend is left below to finish them."""
    fight, prices = plan.fight, plan.prices
    measure = measure_of(fight, one)
    if not measure.keeps_back:
        return False
    allies: list[Combatant] = plan.allies()
    is_helped = any(measure_of(fight, ally).melee > _FEEBLE for ally in allies if ally is not one)
    foe: Combatant
    for foe in plan.foes:
        for prospect in measure.prospects(mark_of(fight, foe)):
            way = prospect.way
            tells = is_helped or prospect.harm > _FEEBLE or any(map(_ends_a_foe, way.effects))
            is_far = way.reach > _CLEAR_OF_US * fight.world.spacing
            lands = prospect.lands if tells and is_far else 0.0
            if lands > _LIKELY and lands * prices.readiness(fight, one, way) > _LIKELY:
                return True
    return prices.carry(fight, one) > 0


def _ends_a_foe(effect: Any) -> bool:
    return any(key in _DECISIVE for key, _ in effect.parts)


def _is_beyond_blows(one: Combatant) -> bool:
    return one.aloft > 0 or one.counts_as("incorporeal")


def _danger(plan: Plan[Any, Any], one: Combatant) -> float:
    """From 0 to 1: how much it would be spared by getting beyond the reach of blows."""
    if _is_beyond_blows(one):
        return 0.0
    foes: list[Combatant] = plan.foes
    danger = 0.0
    for foe in foes:
        if is_a_threat(foe) and _is(plan, foe, "grounded", ()):
            danger += min(1.0, plan.prices.blow(plan.fight, foe, one) / _DEADLY)
    return danger / max(1, len(foes))


def exposure(plan: Plan[Any, Any], one: Combatant) -> float:
    """The part of the foes who could do anything to one."""
    foes: list[Combatant] = plan.foes
    is_safe = _is_beyond_blows(one)
    able = sum(is_a_threat(f) and not (is_safe and _is(plan, f, "grounded", ())) for f in foes)
    return able / max(1, len(foes))


def is_a_threat(foe: Combatant) -> bool:
    return not (foe.is_helpless() or foe.has("routed") or foe.doing == "flee")


def _need_of_a_body(plan: Plan[Any, Any], rounds: int, own: Measure) -> float:
    """A spirit takes one if that is its only way to fight, and sheds one that it has no use for."""
    me: Combatant = plan.me
    can_strike = own.melee > _FEEBLE
    if me.counts_as("incorporeal"):
        is_idle = plan.best is None and not me.has("manifesting")
        return 1.0 if can_strike and is_idle and rounds <= _TOO_SLOW else 0.0
    return 3 * _danger(plan, me) if not can_strike or _can_fight_from_afar(plan, me) else 0.0


def _part(plan: Plan[Any, Any], test: str, kinds: tuple[str, ...]) -> float:
    """The part of the foes who are so."""
    foes: list[Combatant] = plan.foes
    return sum(_is(plan, foe, test, kinds) for foe in foes) / max(1, len(foes))


def _is(plan: Plan[Any, Any], foe: Combatant, test: str, kinds: tuple[str, ...]) -> bool:
    measure = measure_of(plan.fight, foe)
    if test == "grounded":
        return not (foe.counts_as(FLYING) or measure.afar > measure.melee / 2)
    if test == "frightens":
        return any(effect.fear for way in measure.ways for effect in way.effects)
    if test == "untouchable":
        return foe.counts_as("incorporeal") or foe.has("immune:weapons")
    shoots = "missiles" in kinds and measure.shoots and measure.keeps_back
    strikes = "weapons" in kinds and (measure.shoots or not measure.keeps_back)
    return shoots or strikes or any(kind == "all" or kind in measure.kinds for kind in kinds)


def ward_worth(prices: Prices[Any, Any], amount: int) -> float:
    return min(0.6, amount * prices.points.get("ward", 0.0))


def need_of_a_ward(plan: Plan[Any, Any], kind: str, one: Combatant) -> float:
    return _part(plan, "deals", (kind,)) * exposure(plan, one)


def _repelled(plan: Plan[Any, Any], kinds: tuple[str, ...], level: int) -> float:
    foes: list[Combatant] = plan.foes
    ward = Condition("", level=level, kept=(("force", level),))
    return len([foe for foe in foes if is_repelled(plan.fight, foe, ward, kinds)]) / len(foes)


def _need_to_escape(plan: Plan[Any, Any], measure: Measure, one: Combatant) -> float:
    """Once, and then it has a turn for something better."""
    me: Combatant = plan.me
    just_did = any(way.name == me.action.what for way in plan.measure.kindly)
    if just_did or not (measure.keeps_back and plan.is_beset(one)) or len(plan.allies()) == 1:
        return 0.0
    foe: Combatant | None = plan.fight.space.nearest_foe(one)
    return 0.0 if foe is None else 10 * min(1.0, plan.prices.blow(plan.fight, foe, one))


def need_of_a_shape(plan: Plan[Any, Any], shape: str) -> float:
    """By how much its blows would be better, against these foes, than what it can do now."""
    recruit = plan.fight.summonable.get(shape)
    me: Combatant = plan.me
    if recruit is None or me.shape:
        return 0.0
    beast = plan.measure.roll.find(recruit.sheet, recruit.profile).stand_in
    foes: list[Combatant] = plan.foes
    theirs = max([plan.prices.blow(plan.fight, beast, foe) for foe in foes])
    mine = max([plan.prices.blow(plan.fight, me, foe) for foe in foes])
    return max(0.0, min(3.0, theirs / max(0.01, plan.worth, mine) - 1))


def _need_of_sight(plan: Plan[Any, Any], effect: Any, one: Combatant) -> float:
    space = plan.fight.space
    foes: list[Combatant] = plan.foes if space.field is not None else []
    mends = {"darkness": (DARKVISION, TRUE_SIGHT), "fog": (FOG_SIGHT,)}
    hidden = 0.0
    for foe in foes:
        level, why = space.concealment(one, foe)
        wanted = mends.get(why, ("see-invisible", TRUE_SIGHT) if why == "invisible" else ())
        if any(sense in wanted for sense in effect.senses) or (effect.glow and why == "darkness"):
            hidden += 2 * level if is_lost(one, foe) else level
    return 4 * hidden / max(1, len(foes))


def need_of_scenery(plan: Plan[Any, Any], way: Way, foe: Combatant) -> float:
    """A worth: of fog, darkness or a wall on foes who shoot, or of bad ground under the rest."""
    fight = plan.fight
    me: Combatant = plan.me
    spread = way.spread + _CLEAR_OF_US * fight.world.spacing
    caught: list[Combatant] = fight.space.within(foe.x, foe.y, spread)
    if any(one.side == me.side for one in caught):
        return 0.0
    allies: list[Combatant] = plan.allies()
    ours = fsum([measure_of(fight, ally).afar for ally in allies if ally is not me])
    theirs = fsum([measure_of(fight, one).afar for one in plan.foes])
    worth = 0.0
    for effect in way.effects:
        hides = effect.fog == "thick" or effect.light in ("dark", "black")
        hides = hides or (effect.wall and effect.blocks != "feet")
        slows = effect.ground not in (None, "firm") or effect.blocks == "feet"
        for one in caught:
            if measure_of(fight, one).keeps_back:
                worth += _BLINDED * plan.threat(one) if hides and theirs > 2 * ours else 0.0
            elif slows and ours > theirs and not one.aloft:
                worth += _SLOWED * plan.threat(one)
    return worth
