"""Body and Fatigue levels: losing them, their penalties, and falling."""

from typing import Final

from certamen.core.combatant import DEAD
from certamen.core.events import Mods, Rose
from certamen.core.fight import total
from certamen.mechanics.effects.lasting import wards
from certamen.rules.ars4.combatant import Ars4Fight, Fighter
from certamen.rules.ars4.dice import stress
from certamen.rules.ars4.events import Recovered, Tired, Wounded

POINTS_A_LEVEL: Final = 5


def penalties(me: Fighter) -> Mods:
    """What every roll takes: wounds, fatigue, and conditions that modify `rolls`."""
    mods: Mods = ()
    if me.wounds and (hurt := _penalty(me.profile.wound_penalties, me.wounds)):
        mods = (("wounds", hurt),)
    if me.fatigue and (weary := _penalty(me.profile.fatigue_penalties, me.fatigue)):
        mods += (("fatigue", weary),)
    if not me.conditions:
        return mods
    return (() if me.has("numb") else mods) + me.modifiers("rolls")


def penalty(me: Fighter) -> int:
    """The total of `penalties`."""
    if me.conditions:
        return total(penalties(me))
    hurt = _penalty(me.profile.wound_penalties, me.wounds) if me.wounds else 0
    return hurt + _penalty(me.profile.fatigue_penalties, me.fatigue) if me.fatigue else hurt


def _penalty(track: list[int], lost: int) -> int:
    return track[lost] if lost < len(track) else track[-1]


def soak_against(me: Fighter, kind: str, soaked: bool = True, pierces: bool = False) -> Mods:
    """Only Stamina and wards resist harm that is not soaked. What `pierces` ignores armour."""
    if not soaked:
        return (("Stamina", me.profile.stamina),) + wards(me, kind)
    soak = me.profile.soak_mods
    if me.profile.protection and (pierces or (me.conditions and me.has("unarmoured"))):
        soak += (("no armour", -me.profile.protection),)
    return soak + me.modifiers("soak") + wards(me, kind) if me.conditions else soak


def levels_lost(damage: Mods, soak: Mods) -> int:
    """One Body level for each five full points of Damage over Soak."""
    return max(0, (total(damage) - total(soak)) // POINTS_A_LEVEL)


def wound(
    fight: Ars4Fight, me: Fighter, levels: int, by: str, damage: Mods, soak: Mods, rule: str = ""
) -> None:
    """Lose Body levels. The caller `settle`s, so that blows can land together."""
    levels = min(levels, max(0, me.body_levels + 1 - me.wounds))
    hurt = _penalty(me.profile.wound_penalties, me.wounds + levels)
    fight.emit(Wounded(me.name, levels, by, hurt, damage, soak, rule))


def injure(fight: Ars4Fight, me: Fighter, by: Fighter, damage: Mods, soak: Mods) -> None:
    wound(fight, me, levels_lost(damage, soak), by.name, damage, soak)
    settle(fight, me)


def tire(
    fight: Ars4Fight, me: Fighter, levels: int, rule: str, by: str = "", dose: Mods = ()
) -> None:
    """Lose Fatigue levels, as far as unconsciousness."""
    levels = min(levels, me.fatigue_levels - me.fatigue)
    if levels > 0:
        weary = _penalty(me.profile.fatigue_penalties, me.fatigue + levels)
        fight.emit(Tired(me.name, levels, weary, rule, by, dose))
        settle(fight, me)


def restore(
    fight: Ars4Fight,
    me: Fighter,
    wounds: int,
    fatigue: int,
    rule: str,
    by: str = "",
    dose: Mods = (),
) -> None:
    wounds = min(wounds, me.wounds)
    fatigue = min(fatigue, me.fatigue)
    if me.status != DEAD and (wounds > 0 or fatigue > 0):
        fight.emit(Recovered(me.name, rule, max(0, wounds), max(0, fatigue), by, dose))
        settle(fight, me)


def settle(fight: Ars4Fight, me: Fighter) -> None:
    """The last Body level incapacitates and one more kills; the last Fatigue level knocks out."""
    if not me.is_present():
        return
    if me.wounds > me.body_levels:
        fight.fell(me, DEAD, "body.levels")
    elif me.wounds == me.body_levels:
        fight.fell(me, "incapacitated", "body.levels")
    elif 0 < me.fatigue_levels <= me.fatigue:
        fight.fell(me, "unconscious", "body.levels")
    elif not me.active:
        fight.emit(Rose(me.name))


def fatigue_phase(fight: Ars4Fight) -> None:
    """Whoever fought or ran rolls Fatigue: a failure costs one level, and a botch two."""
    ease = fight.laws.fatigue_ease
    this_round = fight.world.round
    for me in fight.world.order:
        if me.exerted_round == this_round and me.can_act() and me.fatigue_levels:
            mods = me.guard().fatigue_mods + penalties(me)
            if me.conditions:
                mods += me.modifiers("fatigue")
            rolled, botches = stress(fight, me, "fatigue", mods, "fatigue.roll", ease)
            if botches or rolled < ease:
                tire(fight, me, 2 if botches else 1, "fatigue.roll")
