"""Those who have lost heart, and so have no say in what they do."""

from typing import Any, Final

from certamen.core.choices import Moment
from certamen.core.combatant import ANIMAL, SUMMONED, Combatant
from certamen.core.events import FLEE, WAIT, Action
from certamen.core.fight import Fight
from certamen.mechanics.space.targets import reach_of
from certamen.tactics.natures import LEAST_LOSS
from certamen.tactics.planning.measures import measure_of
from certamen.tactics.planning.perception import knows

ROUTED: Final = "routed"
FLEEING: Final = "fleeing"
PANIC: Final = frozenset((ROUTED, FLEEING))
"""It passes with the fight."""

_YIELD: Final = Action("yield")
_WEARY: Final = 20
_OUTLASTED: Final = 0.5
"""After so many rounds, it breaks at so much of its foes' strength, whatever it has lost."""
_HEEDLESS: Final = (SUMMONED, "charmed", "enraged", "berserk", "ridden", "immune:fear")
_MERCILESS: Final = (ANIMAL, "undead", "mindless", "demon")
_COUNTED: Final = 16


def compelled(fight: Fight[Any, Any], me: Combatant, moment: Moment) -> Action | None:
    """The routed flee, and others do as their conditions make them, if the rules let them."""
    action: Action | None = FLEE if me.has(ROUTED) else None
    if action is None and fight.hooked:
        action = fight.setup.watch.compelled(fight, me)
    return WAIT if action is not None and fight.refusal(me, action, moment) else action


def daunted(fight: Fight[Any, Any], me: Combatant, moment: Moment) -> Action | None:
    """Flight or surrender, for one whose side has lost too much and is outmatched."""
    side = fight.world.side(me.side)
    lost = 1 - (len(side.standing) - 1 + me.health()) / float(len(side.members))
    is_weary = fight.world.round_of_scene() > _WEARY
    if lost < LEAST_LOSS and not is_weary:
        return None
    if fight.setup.rules.prices is None and me.sheet.morale is None:
        return None  # A rule set that makes its own choices has its own morale.
    limits = measure_of(fight, me).breaking
    if limits is not None and is_weary:
        limits = (0.0, max(limits[1], _OUTLASTED))
    if limits is None or lost < limits[0] or _has_cause_to_stay(fight, me):
        return None
    is_running = me.doing == "flee"
    theirs = 0.0
    for other in fight.world.sides:
        theirs += 0.0 if other is side else _strength(fight, other.standing)
    if not is_running and _strength(fight, side.standing) >= limits[1] * theirs:
        return None
    foe: Combatant | None = fight.space.nearest_foe(me)
    if foe is None or not (is_running or knows(fight, me, foe)):
        return None
    for action in [_YIELD, FLEE] if _would_yield(fight, me, foe) else [FLEE]:
        if not fight.refusal(me, action, moment):
            return action
    return None


def _has_cause_to_stay(fight: Fight[Any, Any], me: Combatant) -> bool:
    """Its lines say when it runs; or it is past fear; or its side may yet win on other terms."""
    if me.mind is not None and me.mind.says_when_to_run:
        return True
    if me.conditions and any(me.has(state) for state in _HEEDLESS):
        return True
    return any(side == me.side for side, _ in fight.scene.objectives)


def _strength(fight: Fight[Any, Any], band: list[Combatant]) -> float:
    """By Lanchester's square law: the harm that it deals, times the harm that it can take."""
    counted = band[:_COUNTED]
    deals = takes = 0.0
    for one in counted:
        measure, health = measure_of(fight, one), one.health()
        if not one.has(ROUTED) and one.doing != "flee":
            deals += (measure.menace + 0.01) * (1 - measure.roll.prices.spiral * (1 - health))
            takes += health
    scale = len(band) / max(1, len(counted))
    return deals * takes * scale * scale


def _would_yield(fight: Fight[Any, Any], me: Combatant, foe: Combatant) -> bool:
    """A person who is at a foe's mercy, if that foe has any."""
    at_hand = fight.space.reaches(foe, me, reach_of(fight, foe))
    return at_hand and ANIMAL not in me.traits and not any(k in foe.traits for k in _MERCILESS)
