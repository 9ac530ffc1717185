"""Heartbeasts, and the shapes that some have by nature. No magic lingers on one who has changed."""

from typing import Final

from certamen.core.choices import number
from certamen.core.condition_index import values_of
from certamen.core.events import Action, Condition
from certamen.core.names import slug
from certamen.rules.ars5.combatant import Ars5Fight, Fighter
from certamen.rules.ars5.dice import check
from certamen.rules.ars5.sheet.profile import Profile

CHANGED: Final = "changed"
_RULE: Final = "bonds.heartbeast"


def shapes_of(profile: Profile) -> list[str]:
    return list(profile.sheet.other_shapes())


def _forced(me: Fighter) -> list[Condition]:
    return [one for one in me.conditions if one.name != CHANGED and values_of(one, "shape")]


def cannot_change(fight: Ars5Fight, me: Fighter, action: Action) -> str:
    sheet = me.profile.sheet
    if not sheet.other_shapes():
        return f"{me.name} lacks another shape"
    if number(action, "strike") and not (sheet.heartbeast and fight.laws.options.fast_actions):
        return "to change and strike, it lacks a heartbeast or the option of fast actions"
    if _forced(me):
        return "" if sheet.heartbeast else f"magic holds {me.name} in this shape"
    is_so = action.what != "" and slug(action.what) == slug(me.shape)
    return f"{me.name} is in that shape already" if is_so else ""


def change(fight: Ars5Fight, me: Fighter, action: Action) -> None:
    """To the shape named; or else to its first, or back to its own."""
    if forced := _forced(me):
        ease = 3 + (max([one.level for one in forced]) + 4) // 5
        mods = me.profile.scores.terms("sta", "heartbeast")
        if not check(fight, me, "heartbeast", mods, _RULE, ease):
            return
        fight.end(me, forced, "is thrown off")
        if not action.what:
            return
    was_changed = me.has(CHANGED)
    fight.relieve(me, CHANGED, "ends")
    if action.what or not was_changed:
        take_shape(fight, me, action.what)
    foe = fight.space.nearest_foe(me) if number(action, "strike") else None
    if foe is not None:
        blow = Action("attack", "", foe.name)
        if not fight.setup.rules.verb["attack"].refusal(fight, me, blow):
            fight.carry_out(me, blow)


def take_shape(fight: Ars5Fight, me: Fighter, shape: str = "") -> None:
    shape = shape or me.profile.sheet.other_shapes()[0]
    fight.afflict(me, Condition(CHANGED, tags=(f"shape:{shape}",)))
