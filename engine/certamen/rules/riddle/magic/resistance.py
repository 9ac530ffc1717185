"""What stands between a spell and its target: the Forms, the body and Parma Magica."""

from certamen.core.durations import SECONDS
from certamen.core.events import Condition, Mods
from certamen.rules.riddle.combatant import Fighter, RiddleFight
from certamen.rules.riddle.events import Shielded
from certamen.rules.riddle.magic.scales import ROUND_SECONDS


def parma(me: Fighter, level: int) -> Mods:
    """The dice of the best Parma that is up to a spell of this Effect Level."""
    best = 0
    for condition in me.conditions:
        dice, reach = 0, level
        for stat, amount in condition.mods:
            if stat == "parma":
                dice = amount
            elif stat == "parma-level":
                reach = amount
        if reach >= level:
            best = max(best, dice)
    return (("Parma Magica", best),) if best else ()


def pool(
    fight: RiddleFight,
    me: Fighter,
    form: str,
    projected: bool,
    shielding: Mods,
    scries: bool = False,
) -> Mods:
    dice: Mods = ()
    if not projected:
        if form == "mentem" or scries:
            dice = (("Willpower", me.score(me.profile.willpower)),)
        else:
            dice = (("Toughness", me.score(me.profile.toughness)),)
    elif not fight.laws.resist_projected:
        return ()
    if score := me.profile.arts.get(form, 0):
        dice += ((form.title(), score),)
    return dice + shielding + me.modifiers("resistance")


def shield(fight: RiddleFight, me: Fighter, level: int, dice: int, dose: Mods = ()) -> Mods:
    """Raise a Parma; returns the modifiers of the condition that is to carry it."""
    fight.emit(Shielded(me.name, level, dice, dose))
    return (("parma", dice), ("parma-level", level))


def wear_parma(fight: RiddleFight, me: Fighter) -> None:
    """Raise the Parma that a sheet says was cast just before."""
    if worn := me.profile.sheet.parma:
        until = fight.world.round + worn.successes * SECONDS["hour"] // ROUND_SECONDS
        mods = shield(fight, me, worn.level, worn.successes)
        fight.afflict(me, Condition("parma magica", until, mods, (), False, me.name, worn.level))
