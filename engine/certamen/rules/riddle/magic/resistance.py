"""What stands between a spell and its target: a dodge, the Forms, the body and Parma Magica."""

from certamen.core.events import Mods
from certamen.core.fight import total
from certamen.rules.riddle.combat.missiles import dodge
from certamen.rules.riddle.combatant import Fighter, RiddleFight
from certamen.rules.riddle.dice import successes
from certamen.rules.riddle.events import Resisted, Scried
from certamen.rules.riddle.magic.prepared import Design


def parma_dice(me: Fighter, level: int) -> int:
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
    return best


def _parma(dice: int) -> Mods:
    return (("Parma Magica", dice),) if dice else ()


def resistance(fight: RiddleFight, me: Fighter, design: Design, parma: int) -> Mods:
    pool: Mods = ()
    if not design.projected:
        if design.form_name == "mentem" or design.scries:
            pool = (("Willpower", me.score(me.profile.willpower)),)
        else:
            pool = (("Toughness", me.score(me.profile.toughness)),)
    elif not fight.laws.resist_projected:
        return ()
    if form := me.profile.arts.get(design.form_name, 0):
        pool += ((design.form_title, form),)
    return pool + _parma(parma) + me.modifiers("resistance")


def withstand(fight: RiddleFight, me: Fighter, caster: Fighter, design: Design, hits: int) -> int:
    """What is left of a spell's successes once an unwilling target has done all it can."""
    parma = parma_dice(me, design.shape.level)
    if design.projected:
        hits = dodge(fight, me, caster, hits, _parma(parma))
    pool = resistance(fight, me, design, parma)
    if not hits or not pool:
        return hits
    tn = fight.laws.resistance_tn or design.tn
    resisted = successes(fight, me, total(pool), tn, "resistance", "resistance.roll")
    if design.scries and not design.hostile:
        fight.emit(Scried(caster.name, me.name, pool, resisted >= hits))
        return hits
    left = max(0, hits - resisted)
    fight.emit(Resisted(me.name, caster.name, pool, resisted, left))
    return left
