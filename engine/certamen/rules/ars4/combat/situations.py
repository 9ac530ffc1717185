"""Everything that modifies an Attack or a Defense."""

from certamen.core.events import Mods
from certamen.rules.ars4.combat.arms import Arm
from certamen.rules.ars4.combat.styles import SITUATIONS, hindrance
from certamen.rules.ars4.combatant import Ars4Fight, Fighter


def hindered(fight: Ars4Fight, me: Fighter, school: str, times: int = 1) -> Mods:
    return hindrance(me.profile.styles, school, fight.laws.situation_penalty * times)


def footing(fight: Ars4Fight, me: Fighter, foe: Fighter, stat: str) -> Mods:
    """What the place, my conditions and my foe's position do to my `attack` or `defense`."""
    mods = me.profile.situation
    if me.conditions:
        for school in _schools_needed(me):
            mods += hindered(fight, me, school)
        mods += me.modifiers(stat)
    if foe.conditions and foe.has("high-ground") and not me.has("high-ground"):
        mods += hindered(fight, me, "against-high-ground")
    return mods


def _schools_needed(me: Fighter) -> list[str]:
    """The situations that my conditions add to those of the place, each once."""
    schools: list[str] = []
    for condition in me.conditions:
        for word in (condition.name,) + condition.tags:
            school = SITUATIONS.get(word)
            if school is not None and school not in schools and school not in me.profile.schools:
                schools.append(school)
    return schools


def melee_footing(fight: Ars4Fight, me: Fighter, foe: Fighter, stat: str) -> Mods:
    mods = footing(fight, me, foe, stat)
    if foe.profile.mounted and stat == "defense" and not me.profile.mounted:
        mods += hindered(fight, me, "against-mounted")
    carrying = me.advantage_round == fight.world.round and me.advantage_over == foe.name
    if carrying and (stat == "attack" or fight.laws.advantage_defends):
        mods += (("advantage", me.advantage),)
    return mods


def wrong_range(fight: Ars4Fight, me: Fighter, foe: Fighter, arm: Arm) -> Mods:
    off = abs(me.bands[foe.name] - arm.band)
    return (("wrong range", -off * fight.laws.wrong_range_penalty),) if off else ()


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
    elif me.profile.gestures:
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
    gesturing = (me.action.do, me.action.what) in me.profile.gestures
    return (("casting empty-handed", -lost),) if gesturing and guard.held and lost > 0 else ()
