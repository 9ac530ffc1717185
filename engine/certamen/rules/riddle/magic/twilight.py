"""What a botch does to a sorcerer."""

from typing import Final

from certamen.rules.riddle.combat import body
from certamen.rules.riddle.combat.wound_tables import GENERIC
from certamen.rules.riddle.combatant import Fighter, RiddleFight
from certamen.rules.riddle.dice import successes
from certamen.rules.riddle.events import Warped, Wounded

FUGUE: Final = "in Twilight"
_FUGUE_TN: Final = 12


def botch(fight: RiddleFight, me: Fighter, ones: int) -> None:
    """A Twilight point and a backlash; and for one who has botched before, wild magic."""
    again = me.twilight > 0
    fight.emit(Warped(me.name))
    body.settle(fight, me)
    backlash = fight.laws.options.backlash if me.active else "none"
    if backlash == "shock":
        fight.emit(Wounded(me.name, 0, me.name, ones, rule="casting.botch"))
    elif backlash == "wound":
        damage = (("1s after the first", ones - 1),)
        body.wound(fight, me, me.name, damage, (), GENERIC, "casting.botch")
    if again:
        meet_wild_magic(fight, me)


def meet_wild_magic(fight: RiddleFight, me: Fighter) -> None:
    rule = "twilight.fugue"
    if body.is_present(me) and successes(fight, me, me.twilight, _FUGUE_TN, "twilight", rule):
        fight.fell(me, FUGUE, rule)
