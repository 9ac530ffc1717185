"""Spells that last: what they do each round, and paying to keep them up."""

from typing import Final

from msgspec.structs import replace

from certamen.core.events import Action, Condition
from certamen.rules.parthos.combatant import Fighter, ParthosFight
from certamen.rules.parthos.dice import check
from certamen.rules.parthos.effects import FLAWLESS, Casting, chance_to_save
from certamen.rules.parthos.events import Struggled, Sustained
from certamen.rules.parthos.profile import Known

LIGHT_UPKEEP: Final = 2
"""The most that a caster can pay to sustain, and still cast."""


def borne(fight: ParthosFight, caster: Fighter, known: Known) -> list[tuple[Fighter, Condition]]:
    """Each combatant on whom this caster's spell lasts, with the condition that it left."""
    found: list[tuple[Fighter, Condition]] = []
    for name in caster.bearers:
        bearer = fight.world.named[name]
        for condition in bearer.conditions:
            if condition.name == known.name and condition.by == caster.name:
                found.append((bearer, condition))
    return found


def too_taxed(fight: ParthosFight, me: Fighter, known: Known) -> str:
    """Why what a caster is sustaining rules out this spell, or ""."""
    if not me.sustaining:
        return ""
    upkeep = 0
    for other in me.profile.spells.values():
        if any(condition.sustained for _, condition in borne(fight, me, other)):
            upkeep += other.upkeep
    if upkeep > LIGHT_UPKEEP:
        return f"{me.name} is sustaining magic at {upkeep} Power Points, more than {LIGHT_UPKEEP}"
    return (
        f"{me.name} is sustaining a spell, and this one is sustainable" if known.increment else ""
    )


def expiring(fight: ParthosFight, me: Fighter) -> list[Known]:
    """The sustainable spells whose last round this is."""
    now = fight.world.round
    return [
        known
        for known in me.profile.spells.values()
        if known.increment and any(b.active and c.until == now for b, c in borne(fight, me, known))
    ]


def cannot_sustain(fight: ParthosFight, me: Fighter, action: Action) -> str:
    known = me.profile.spells[action.what]
    if known not in expiring(fight, me):
        return "it does not run out this round"
    return cannot_pay(me, known.upkeep)


def cannot_pay(me: Fighter, cost: int) -> str:
    return f"it takes {cost} Power Points, and {me.name} has {me.power}" if cost > me.power else ""


def sustain(fight: ParthosFight, me: Fighter, known: Known) -> None:
    """It is no move, and needs no roll."""
    fight.emit(Sustained(me.name, known.name, known.upkeep, known.increment))
    until = fight.world.round + known.increment
    for bearer, condition in borne(fight, me, known):
        if bearer.active and not _shakes_off(fight, bearer, known, "each-sustain"):
            fight.afflict(bearer, replace(condition, until=until, sustained=True))


def run_on(fight: ParthosFight, me: Fighter) -> None:
    """The further saves that a caster's earlier spells allow, and their recurring effects."""
    now = fight.world.round
    for known in me.profile.spells.values():
        for bearer, condition in borne(fight, me, known):
            earlier = bearer.active and bearer.laid[known.name] != now
            if earlier and not _shakes_off(fight, bearer, known, "each-round"):
                casting = Casting(fight, me, known, now)
                if FLAWLESS in condition.tags:
                    casting.excel()
                casting.recur(bearer)
        if me.active and me.has(known.backlash) and me.laid.get(known.backlash) != now:
            casting = Casting(fight, me, known, now)
            casting.lash_back()
            casting.recur(me)


def _shakes_off(fight: ParthosFight, me: Fighter, known: Known, occasion: str) -> bool:
    if known.spell.saves_again != occasion or not known.offensive:
        return False
    save = chance_to_save(me, known)
    made = check(fight, me, "save", save, "spells.save")
    fight.emit(Struggled(me.name, known.name, save, made))
    if made:
        fight.relieve(me, known.name, "is shaken off")
    return made
