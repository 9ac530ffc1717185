"""What stands between a spell and its target: a dodge, the Forms, the body and Parma Magica."""

from certamen.core.events import Mods
from certamen.core.fight import total
from certamen.rules.riddle.combatant import Fighter, RiddleFight
from certamen.rules.riddle.design import Design
from certamen.rules.riddle.dice import successes
from certamen.rules.riddle.events import Resisted, Scried
from certamen.rules.riddle.missiles import dodge


def parma(me: Fighter, level: int) -> Mods:
    """The dice of the best Parma that is up to a spell of this Effect Level."""
    best = 0
    for condition in me.conditions:
        mods = dict(condition.mods)
        if mods.get("parma-level", level) >= level:
            best = max(best, mods.get("parma", 0))
    return (("Parma Magica", best),) if best else ()


def resistance(fight: RiddleFight, me: Fighter, design: Design) -> Mods:
    spell = design.spell
    pool: Mods = ()
    if not spell.projected:
        if spell.form == "mentem" or design.scries:
            pool = (("Willpower", me.score(me.profile.willpower)),)
        else:
            pool = (("Toughness", me.score(me.profile.toughness)),)
    elif not fight.laws.options.resist_projected:
        return ()
    if form := me.profile.sheet.arts.get(spell.form):
        pool += ((spell.form.title(), form),)
    return pool + parma(me, design.shape.level) + me.modifiers("resistance")


def resistance_tn(fight: RiddleFight, design: Design) -> int:
    return fight.laws.options.resistance_tn or design.tn


def withstand(fight: RiddleFight, me: Fighter, caster: Fighter, design: Design, hits: int) -> int:
    """What is left of a spell's successes once an unwilling target has done all it can."""
    if design.spell.projected:
        hits = dodge(fight, me, caster, hits, parma(me, design.shape.level))
    pool = resistance(fight, me, design)
    if not hits or not pool:
        return hits
    tn = resistance_tn(fight, design)
    resisted = successes(fight, me, total(pool), tn, "resistance", "resistance.roll")
    if design.scries and not design.hostile:
        fight.emit(Scried(caster.name, me.name, pool, resisted >= hits))
        return hits
    left = max(0, hits - resisted)
    fight.emit(Resisted(me.name, caster.name, pool, resisted, left))
    return left
