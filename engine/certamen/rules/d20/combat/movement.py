"""Moving: speed, the five-foot step, and what a move sets off."""

from typing import Final

from certamen.core.choices import word
from certamen.core.events import Action
from certamen.core.fight import total
from certamen.core.space import SLACK
from certamen.mechanics.space.movement import advance, aim_point, retreat
from certamen.rules.common import movement
from certamen.rules.d20.combat.body import disturb
from certamen.rules.d20.combat.reactions import provoke, spring, threats
from certamen.rules.d20.combatant import D20Fight, Fighter

STEP: Final = 5.0
GAITS: Final = {"walk": 1, "hustle": 2, "run": 4}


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
    if feet <= 0 or me.distance_to(x, y) <= stop + SLACK:
        return True
    if how != "steps" and how != "hustles" and not provoke(fight, me):
        return False
    advance(fight, me, x, y, feet, stop, how, to)
    if how != "steps":
        disturb(fight, me, "running" if how == "runs" else "walking")
    return spring(fight, me, "approach")


def close_in(fight: D20Fight, me: Fighter, x: float, y: float, reach: float, to: str) -> bool:
    """Come within reach, and return whether there is time left to act there."""
    gap = me.distance_to(x, y) - reach
    if gap <= SLACK:
        return True
    feet = speed(me)
    if gap <= min(STEP, feet) + SLACK:
        return go(fight, me, x, y, STEP, reach, "steps", to)
    if me.reeling() or gap <= feet + SLACK:
        return go(fight, me, x, y, feet, reach, "walks", to) and not me.reeling()
    gait = "run" if gap > 2 * feet + SLACK else "hustle"
    go(fight, me, x, y, feet * GAITS[gait], reach, f"{gait}s", to)
    return False


def step_clear(fight: D20Fight, me: Fighter, x: float, y: float, reach: float) -> None:
    """Take a five-foot step from a threatening foe, if what I aim at will stay within reach."""
    if me.gait or me.has("prone") or speed(me) < STEP:
        return
    foes = threats(fight, me)
    gap = me.distance_to(x, y)
    if foes and (gap == 0 or gap + STEP <= reach):
        retreat(fight, me, foes[0], STEP, "steps back")


def move(fight: D20Fight, me: Fighter, action: Action) -> None:
    """One who is reeling, or keeping up a spell, walks unless told otherwise."""
    x, y = aim_point(fight, me, action)
    gait = (
        "walk" if me.reeling() else word(action, "gait", "walk" if me.concentrating() else "hustle")
    )
    stop = STEP if action.at else 0.0
    go(fight, me, x, y, speed(me) * GAITS[gait], stop, f"{gait}s", action.at)


def flee(fight: D20Fight, me: Fighter) -> None:
    if provoke(fight, me):
        movement.flee(fight, me, speed(me) * (1 if me.reeling() else GAITS["run"]), STEP)


def stand(fight: D20Fight, me: Fighter) -> None:
    while (prone := me.condition("prone")) is not None:
        fight.relieve(me, prone.name, "ends on standing")
