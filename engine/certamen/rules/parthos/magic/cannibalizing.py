"""Borrowing Stamina for Power Points."""

from typing import Final

from certamen.core import campaign
from certamen.core.choices import number
from certamen.core.durations import SECONDS, spell_duration
from certamen.core.events import Action, Mods
from certamen.core.fight import total
from certamen.rules.parthos.combat import body
from certamen.rules.parthos.combatant import Fighter, ParthosFight
from certamen.rules.parthos.dice import BEST, WORST, d100
from certamen.rules.parthos.events import Cannibalized, Repaid

STAMINA_A_POINT: Final = 2


def cannot_cannibalize(fight: ParthosFight, me: Fighter, action: Action) -> str:
    points = number(action, "points")
    if points < 1:
        return "say how many Power `points` to gain"
    if me.rest_owed:
        return f"{me.name} must first rest for {spell_duration(me.rest_owed * SECONDS['minute'])}"
    price = points * STAMINA_A_POINT
    return f"it takes {price} Stamina, and {me.name} has {me.stamina}" if price > me.stamina else ""


def cannibalize(fight: ParthosFight, me: Fighter, action: Action) -> None:
    """A hit since it was declared does not stop it, even if too little Stamina is left."""
    chance: Mods = (("MA", me.profile.sheet.ma),) + me.modifiers("ma")
    face = d100(fight, me, "cannibalizing", total(chance), "cannibalizing")
    if face == WORST:
        fight.emit(Cannibalized(me.name, chance, "collapse"))
        everything: Mods = (("all that is left", me.stamina),)
        body.wound(fight, me, me, "cannibalizing", "cannibalizing.criticals", everything)
    elif face == BEST or face < total(chance):
        points = number(action, "points")
        result, gained = ("double", 2 * points) if face == BEST else ("exchange", points)
        due = campaign.now(fight, me) + SECONDS["day"]
        fight.emit(Cannibalized(me.name, chance, result, points * STAMINA_A_POINT, gained, due))
        body.settle(fight, me)
    else:
        fight.emit(Cannibalized(me.name, chance, "failure"))


def repay(fight: ParthosFight, me: Fighter) -> None:
    """Undo each exchange that is a day old. The oldest points were the first to be spent."""
    while me.loans and me.loans[0][0] <= campaign.now(fight, me):
        newer = sum([loan[2] for loan in me.loans[1:]])
        fight.emit(Repaid(me.name, me.loans[0][1], max(0, me.borrowed_power - newer)))
        body.settle(fight, me)
