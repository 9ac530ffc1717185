"""The built-in choices at moments other than the action."""

from certamen.core.events import Action
from certamen.rules.ars4.combatant import Ars4Fight, Fighter


def strongest_passion(fight: Ars4Fight, me: Fighter) -> Action:
    return Action("invoke", me.profile.passions[0])
