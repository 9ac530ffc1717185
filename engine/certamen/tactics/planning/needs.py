"""Whether a boon is of any use here: a ward needs something to keep off, and so on.

Each answer multiplies the usual worth, so 0 is no use at all.
"""

from typing import Any, Final

from certamen.core.combatant import DARKVISION, FLYING, FOG_SIGHT, TRUE_SIGHT, Combatant
from certamen.core.events import Condition
from certamen.mechanics.effects.finding import is_lost
from certamen.mechanics.effects.lasting import is_repelled
from certamen.tactics.planning.measures import Measure, measure_of
from certamen.tactics.planning.plan import Plan
from certamen.tactics.planning.ways import Way

_OF_A_FIGHTER: Final = ("size", "haste", "blows")
_OUT_OF_REACH: Final = ("fly", "incorporeal")
_ESCAPES: Final = ("leap", "teleport")
_BLOWS: Final = ("attack", "damage")
_BLINDED: Final = 0.3
_SLOWED: Final = 0.08
_CLEAR_OF_US: Final = 2.0
"""In spacings."""


def need(plan: Plan[Any, Any], way: Way, key: str, effect: Any, one: Combatant) -> float:
    measure = measure_of(plan.fight, one)
    if key == "modify":
        sharpens = all(stat in _BLOWS for stat in effect.modify)
        return 0.0 if sharpens and measure.keeps_back and not measure.shoots else 1.0
    if key in _OF_A_FIGHTER:
        return 0.0 if measure.keeps_back or (key == "size" and effect.size < 0) else 1.0
    if key in _OUT_OF_REACH:
        is_of_use = _can_fight_from_afar(plan, one) and not one.aloft
        return 2 * _part(plan, "grounded", ()) if is_of_use else 0.0
    if key == "manifest":
        if one.counts_as("incorporeal"):
            return 1.0 if plan.best is None and not one.has("manifesting") else 0.0
        return _part(plan, "grounded", ()) if _can_fight_from_afar(plan, one) else 0.0
    if key in _ESCAPES:
        return _need_to_escape(plan, measure, one)
    if key == "shape":
        return _need_of_a_shape(plan, effect.shape, measure) if one is plan.me else 0.0
    if key == "repel":
        return 4 * _repelled(plan, effect.repel, way.level)
    if key == "immune":
        return 4 * _part(plan, "deals", effect.immune)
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
    """Of the planner itself, only if that is the best that it has found to do."""
    best = plan.best
    if one is not plan.me:
        return measure_of(plan.fight, one).keeps_back
    return best is not None and best.do not in ("attack", "move", "wait")


def _part(plan: Plan[Any, Any], test: str, kinds: tuple[str, ...]) -> float:
    """The part of the foes who are so."""
    foes: list[Combatant] = plan.foes
    return len([foe for foe in foes if _is(plan, foe, test, kinds)]) / max(1, len(foes))


def _is(plan: Plan[Any, Any], foe: Combatant, test: str, kinds: tuple[str, ...]) -> bool:
    measure = measure_of(plan.fight, foe)
    if test == "grounded":
        return not (foe.counts_as(FLYING) or measure.afar > measure.melee / 2)
    if test == "untouchable":
        return foe.counts_as("incorporeal") or foe.has("immune:weapons")
    shoots = "missiles" in kinds and measure.shoots and measure.keeps_back
    strikes = "weapons" in kinds and (measure.shoots or not measure.keeps_back)
    return shoots or strikes or any(kind == "all" or kind in measure.kinds for kind in kinds)


def need_of_a_ward(plan: Plan[Any, Any], kind: str, amount: int) -> float:
    """This one is a worth."""
    return min(0.6, amount * plan.prices.points.get("ward", 0.0)) * _part(plan, "deals", (kind,))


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


def _need_of_a_shape(plan: Plan[Any, Any], shape: str, own: Measure) -> float:
    recruit = plan.fight.summonable.get(shape)
    me: Combatant = plan.me
    if recruit is None or me.shape:
        return 0.0
    beast = own.roll.find(recruit.sheet, recruit.profile)
    return max(0.0, min(3.0, beast.menace / max(0.01, plan.worth, own.melee) - 1))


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
    spread = way.spread + _CLEAR_OF_US * fight.setup.rules.spacing
    caught: list[Combatant] = fight.space.within(foe.x, foe.y, spread)
    if any(one.side == me.side for one in caught):
        return 0.0
    allies: list[Combatant] = plan.allies()
    ours = sum([measure_of(fight, ally).afar for ally in allies if ally is not me])
    theirs = sum([measure_of(fight, one).afar for one in plan.foes])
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
