"""How each action is set about, in the movement phase. The exchanges resolve it."""

from typing import Final

from certamen.core.events import Action
from certamen.core.fight import total
from certamen.mechanics.space.gaits import MOVES, RUNS
from certamen.mechanics.space.movement import advance, aim_point
from certamen.mechanics.space.screening import met_by, screen_of
from certamen.rules.common.movement import flee
from certamen.rules.riddle.combatant import Fighter, RiddleFight
from certamen.rules.riddle.events import Readied

_LONGEST_REACH: Final = 3.0


def close_in(fight: RiddleFight, me: Fighter, action: Action) -> None:
    """Take up the weapon that is named, and run at the foe."""
    held = me.arm()
    weapon: str = action.what
    if weapon and weapon != held.name and not (me.conditions and me.is_unarmed()):
        change = me.profile.melee[weapon].dice - held.dice if me.combat_pool else 0
        fight.emit(Readied(me.name, weapon, max(0, me.combat_pool + change)))
    foe = me.foe
    assert foe is not None
    guard = screen_of(fight, me, foe)
    if guard is not None and fight.space.reaches(me, guard, stride(fight, me) + me.arm().reach):
        foe = met_by(fight, me, foe)
    advance(fight, me, foe.x, foe.y, stride(fight, me), me.arm().reach, RUNS, foe.name)


def approach(fight: RiddleFight, me: Fighter, action: Action, near_enough: float) -> None:
    x, y = aim_point(fight, me, action)
    advance(fight, me, x, y, stride(fight, me), near_enough, MOVES, action.at)


def go_to(fight: RiddleFight, me: Fighter, action: Action) -> None:
    approach(fight, me, action, 1.0 if action.at else 0.0)


def run_away(fight: RiddleFight, me: Fighter, action: Action) -> None:
    flee(fight, me, stride(fight, me), _LONGEST_REACH)


def recover(fight: RiddleFight, me: Fighter) -> None:
    """Get up, and pick up a weapon. Either has taken the round's Move."""
    if not any(c.name == "prone" and c.until is not None for c in me.conditions):
        fight.shed(me, "prone", "ends on standing")
    if _stoops(me):
        fight.shed(me, "disarmed", "ends on picking it up")


def _stoops(me: Fighter) -> bool:
    return me.has("disarmed") and me.doing in ("attack", "shoot", "wait")


def stride(fight: RiddleFight, me: Fighter) -> float:
    """A rider goes at the pace of the mount."""
    if not me.conditions:
        return pace(me)
    riding = me.condition("mounted")
    return 0.0 if _stoops(me) else pace(fight.world.named.get(riding.by, me) if riding else me)


def pace(me: Fighter) -> float:
    yards = me.score(me.profile.move)
    if me.conditions:
        yards = 0 if me.has("prone") else yards + total(me.modifiers("move"))
    return float(max(0, yards))
