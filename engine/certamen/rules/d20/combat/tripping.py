"""Pulling a foe off its feet: Strength against its Strength or Dexterity."""

from certamen.core.events import Condition
from certamen.core.fight import total
from certamen.rules.d20.combat.body import disturb
from certamen.rules.d20.combatant import D20Fight, Fighter
from certamen.rules.d20.dice import d20
from certamen.rules.d20.events import Tripped


def cannot_be_tripped(foe: Fighter, by: Fighter) -> str:
    if foe.profile.bulk > by.profile.bulk + 1:
        return f"{foe.name} is too big to trip"
    return f"{foe.name} is already prone" if foe.has("prone") else ""


def topple(fight: D20Fight, me: Fighter, foe: Fighter) -> bool:
    """The opposed check. A tie goes to the higher modifier, or else is rolled again."""
    pull, balance = me.profile.tripping, foe.profile.balance
    lead = 0
    while not lead:
        held = d20(fight, foe, "balance", balance, "attack.trip")[1]
        pulled = d20(fight, me, "trip", pull, "attack.trip", held)[1]
        lead = pulled - held or total(pull) - total(balance)
    fight.emit(Tripped(me.name, foe.name, "tripped" if lead > 0 else "withstood"))
    if lead > 0:
        fight.afflict(foe, Condition("prone", by=me.name))
        disturb(fight, foe, "knocked-down")
    return lead > 0
