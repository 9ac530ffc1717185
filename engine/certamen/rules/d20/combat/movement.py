"""Moving: speed, the five-foot step, and what a move sets off."""

from typing import Final

from certamen.core.choices import number, word
from certamen.core.events import Action
from certamen.core.fight import total
from certamen.core.space import SLACK
from certamen.mechanics.space.gaits import HUSTLES, RUNS, STEPS, STEPS_BACK, WALKS
from certamen.mechanics.space.movement import advance, aim_point, retreat
from certamen.rules.common import movement
from certamen.rules.d20.combat.body import disturb
from certamen.rules.d20.combat.reactions import provoke, spring, threats
from certamen.rules.d20.combatant import D20Fight, Fighter

STEP: Final = 5.0
GAITS: Final = {"walk": WALKS, "hustle": HUSTLES, "run": RUNS}
_MOVES: Final = {WALKS: 1, HUSTLES: 2, RUNS: 4}


def speed(me: Fighter) -> float:
    """Feet in one move. The prone crawl."""
    feet = me.profile.speed
    if me.conditions:
        feet = max(0, feet + total(me.modifiers("speed")))
        if me.has("prone"):
            return min(STEP, float(feet))
    return float(feet)


def go(
    fight: D20Fight, me: Fighter, x: float, y: float, feet: float, stop: float, how: str, to: str
) -> bool:
    """Move toward a point. Returns whether I can still act.

    A five-foot step provokes nothing, nor does a `hustle`, which is all of a wary turn.
    """
    if feet <= 0 or fight.space.distance_to(me, x, y) <= stop + SLACK:
        return True
    if how != STEPS and how != HUSTLES and not provoke(fight, me):
        return False
    advance(fight, me, x, y, feet, stop, how, to)
    if how != STEPS:
        disturb(fight, me, "running" if how == RUNS else "walking")
    return spring(fight, me, "approach")


def close_in(fight: D20Fight, me: Fighter, x: float, y: float, reach: float, to: str) -> bool:
    """Come within reach, and return whether there is time left to act there."""
    if fight.space.reaches_point(me, x, y, reach):
        return True
    gap = fight.space.distance_to(me, x, y) - reach
    feet = speed(me)
    if gap <= min(STEP, feet) + SLACK:
        return go(fight, me, x, y, STEP, reach, STEPS, to)
    if me.reeling() or gap <= feet + SLACK:
        return go(fight, me, x, y, feet, reach, WALKS, to) and not me.reeling()
    gait = RUNS if gap > 2 * feet + SLACK else HUSTLES
    go(fight, me, x, y, feet * _MOVES[gait], reach, gait, to)
    return False


def step_clear(fight: D20Fight, me: Fighter, action: Action, reach: float) -> None:
    """Take a five-foot step from a threatening foe, if what I aim at will stay within reach."""
    if me.gait or not number(action, "step", 1) or me.has("prone") or speed(me) < STEP:
        return
    foes = threats(fight, me)
    x, y = aim_point(fight, me, action)
    gap = fight.space.distance_to(me, x, y)
    if foes and (gap == 0 or gap + STEP <= reach):
        retreat(fight, me, foes[0], STEP, STEPS_BACK)


def move(fight: D20Fight, me: Fighter, action: Action) -> None:
    """One who is reeling, or keeping up a spell, walks unless told otherwise."""
    x, y = aim_point(fight, me, action)
    usual = "walk" if me.concentrating() else "hustle"
    gait = WALKS if me.reeling() else GAITS[word(action, "gait", usual)]
    stop = STEP if action.at else 0.0
    go(fight, me, x, y, speed(me) * _MOVES[gait], stop, gait, action.at)


def flee(fight: D20Fight, me: Fighter, action: Action) -> None:
    if provoke(fight, me):
        movement.flee(fight, me, speed(me) * (1 if me.reeling() else _MOVES[RUNS]), STEP)


def stand(fight: D20Fight, me: Fighter, action: Action) -> None:
    while (prone := me.condition("prone")) is not None:
        fight.relieve(me, prone.name, "ends on standing")
