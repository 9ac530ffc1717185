"""Ending one's own magic at will."""

from certamen.core.events import Action, Condition
from certamen.rules.ars5.combatant import Ars5Fight, Fighter
from certamen.rules.ars5.sheet.profile import Profile


def dismissible(profile: Profile) -> list[str]:
    return [name for name, one in profile.magic.items() if one.sustained or one.spell.at_will]


def _laid(bearer: Fighter, me: Fighter, name: str) -> list[Condition]:
    return [one for one in bearer.conditions if one.name == name and one.by == me.name]


def cannot_dismiss(fight: Ars5Fight, me: Fighter, action: Action) -> str:
    at_work = any(_laid(bearer, me, action.what) for bearer in fight.world.combatants)
    return "" if at_work else f"{action.what} is not at work"


def dismiss(fight: Ars5Fight, me: Fighter, action: Action) -> None:
    for bearer in fight.world.combatants.copy():
        fight.end(bearer, _laid(bearer, me, action.what), "is dismissed")
