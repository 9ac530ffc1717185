"""Everything that modifies an Attack or a Defense."""

from typing import Final

from certamen.core.events import Mods
from certamen.mechanics.space.circumstances import Scale
from certamen.rules.ars4.combat.arms import Arm
from certamen.rules.ars4.combat.styles import SITUATIONS, hindrance
from certamen.rules.ars4.combatant import Ars4Fight, Fighter

GLOOM: Final = 2
"""The concealment from which a foe is fought as in the dark."""
_UNDERFOOT: Final = {"water": "water", "mud": "mud", "rough": "uneven-ground"}
_COVER: Final = Scale(cover=(1, 3, 5, 6), concealment=(0, 0, 0, 0), higher=0)
_CRAMPED: Final = 0.5


def hindered(fight: Ars4Fight, me: Fighter, school: str, times: int = 1) -> Mods:
    return hindrance(me.profile.styles, school, fight.laws.situation_penalty * times)


def footing(fight: Ars4Fight, me: Fighter, foe: Fighter, stat: str) -> Mods:
    """What the place, my conditions and my foe's position do to my `attack` or `defense`."""
    profile = me.totals() if me.conditions else me.profile
    mods = profile.situation
    if me.conditions or foe.conditions or fight.space.field is not None:
        counted = profile.schools.copy()
        for school in _schools_by_condition(me, foe) + _schools_by_field(fight, me, foe):
            if school not in counted:
                counted.append(school)
                mods += hindered(fight, me, school)
        mods += me.modifiers(stat)
    return mods


def _schools_by_condition(me: Fighter, foe: Fighter) -> list[str]:
    schools: list[str] = []
    for condition in me.conditions:
        for word in (condition.name,) + condition.tags:
            if word in SITUATIONS:
                schools.append(SITUATIONS[word])
    if foe.has("high-ground") and not me.has("high-ground"):
        schools.append("against-high-ground")
    return schools


def _schools_by_field(fight: Ars4Fight, me: Fighter, foe: Fighter) -> list[str]:
    space = fight.space
    schools: list[str] = []
    if space.field is not None:
        if school := _UNDERFOOT.get(space.ground(me)):
            schools.append(school)
        if space.concealment(me, foe)[0] >= GLOOM:
            schools.append("dark")
        if space.is_above(foe, me):
            schools.append("against-high-ground")
    return schools


def shelter(fight: Ars4Fight, me: Fighter, target: Fighter) -> Mods:
    """What something solid adds to the ease factor of a missile or a ray."""
    return () if fight.space.field is None else _COVER.shelter(fight, me, target)


def melee_footing(fight: Ars4Fight, me: Fighter, foe: Fighter, stat: str) -> Mods:
    mods = footing(fight, me, foe, stat)
    if foe.profile.mounted and stat == "defense" and _is_looked_down_on(me, foe):
        mods += hindered(fight, me, "against-mounted")
    carrying = me.advantage_round == fight.world.round and me.advantage_over == foe.name
    if carrying and (stat == "attack" or fight.laws.advantage_defends):
        mods += (("advantage", me.advantage),)
    return mods


def _is_looked_down_on(me: Fighter, foe: Fighter) -> bool:
    return foe.totals().mounted and not me.totals().mounted


def unwieldy(fight: Ars4Fight, me: Fighter, foe: Fighter, arm: Arm) -> Mods:
    """What the wrong range, or too little room for a long weapon, takes off an Attack."""
    off = abs(me.bands[foe.name] - arm.band) if foe.name in me.bands else 0
    mods: Mods = (("wrong range", -off * fight.laws.wrong_range_penalty),) if off else ()
    if arm.needs_room and fight.space.elbow_room(me) < _CRAMPED:
        mods += (("cramped", -fight.laws.situation_penalty),)
    return mods


def beset(fight: Ars4Fight, me: Fighter, attacker: Fighter, first: Fighter, arm: Arm) -> Mods:
    """What surprise, numbers, the attacker's weapon and my own casting do to Defense."""
    mods: Mods = ()
    if attacker is not first:
        mods += hindrance(me.profile.styles, "multiple-opponents", fight.laws.outnumbered_penalty)
        if fight.space.flanked(me, attacker, first):
            mods += hindered(fight, me, "outflanked")
    if arm.awkward:
        mods += (("awkward weapon", -fight.laws.situation_penalty),)
    if me.held:
        mods += (("surprised", -fight.laws.situation_penalty),)
    elif me.profile.gestures or me.doing == "improvise":
        mods += _empty_handed(me)
    return mods + studied(fight, me, arm) if me.profile.studied else mods


def studied(fight: Ars4Fight, me: Fighter, arm: Arm) -> Mods:
    """What the school of particular weapons adds against one that I have studied."""
    if arm.key not in me.profile.studied:
        return ()
    score = min(me.profile.styles["particular-weapons"], fight.laws.situation_penalty)
    return (("studied weapon", score),)


def _empty_handed(me: Fighter) -> Mods:
    """One whose arms are busy with a spell cannot parry with a weapon."""
    guard = me.guard()
    lost = guard.defense - me.profile.bare.defense
    action = me.action
    gesturing = (action.do, action.what) in me.profile.gestures
    gesturing = gesturing or (action.do == "improvise" and me.prepared(action).somatic)
    return (("casting empty-handed", -lost),) if gesturing and guard.held and lost > 0 else ()
