"""Spells that last: what they do each round, and paying to keep them up."""

from typing import Final

from msgspec.structs import replace

from certamen.core.events import Action, Condition
from certamen.rules.parthos.combatant import Fighter, ParthosFight
from certamen.rules.parthos.dice import check
from certamen.rules.parthos.events import Struggled, Sustained
from certamen.rules.parthos.magic.prepared import Prepared
from certamen.rules.parthos.magic.working import chance_against

LIGHT_UPKEEP: Final = 2
"""The most that a caster can pay to sustain, and still cast."""


def borne(
    fight: ParthosFight, caster: Fighter, prepared: Prepared
) -> list[tuple[Fighter, Condition]]:
    """Each combatant on whom this caster's spell lasts, with the condition that it left."""
    found: list[tuple[Fighter, Condition]] = []
    for name in caster.bearers:
        bearer = fight.world.named[name]
        for condition in bearer.conditions:
            if condition.name == prepared.name and condition.by == caster.name:
                found.append((bearer, condition))
    return found


def _is_paid(fight: ParthosFight, me: Fighter, prepared: Prepared) -> bool:
    return me.paid.get(prepared.name) == fight.world.round


def too_taxed(fight: ParthosFight, me: Fighter, prepared: Prepared) -> str:
    """Why what a caster is sustaining rules out this spell, or ""."""
    if not me.paid and not me.sustaining:
        return ""
    kept = [
        other.upkeep
        for other in me.profile.sustainable
        if _is_paid(fight, me, other) or any(c.sustained for _, c in borne(fight, me, other))
    ]
    if not kept:
        return ""
    upkeep = sum(kept)
    if upkeep > LIGHT_UPKEEP:
        return f"{me.name} is sustaining magic at {upkeep} Power Points, more than {LIGHT_UPKEEP}"
    return (
        f"{me.name} is sustaining a spell, and this one is sustainable"
        if prepared.increment
        else ""
    )


def expiring(fight: ParthosFight, me: Fighter) -> list[Prepared]:
    """The sustainable spells whose last round this is, unless they are paid for."""
    now = fight.world.round
    return [
        prepared
        for prepared in me.profile.sustainable
        if not _is_paid(fight, me, prepared)
        and any(b.active and c.until == now for b, c in borne(fight, me, prepared))
    ]


def cannot_sustain(fight: ParthosFight, me: Fighter, action: Action) -> str:
    prepared = me.profile.spells[action.what]
    if prepared not in expiring(fight, me):
        return "it does not run out this round"
    return cannot_pay(me, prepared.upkeep)


def cannot_pay(me: Fighter, cost: int) -> str:
    return f"it takes {cost} Power Points, and {me.name} has {me.power}" if cost > me.power else ""


def sustain(fight: ParthosFight, me: Fighter, prepared: Prepared) -> None:
    """It is no move, and needs no roll."""
    fight.emit(Sustained(me.name, prepared.name, prepared.upkeep, prepared.increment))


def renew(fight: ParthosFight, me: Fighter) -> None:
    """As their last round ends, the spells that were paid for in it run on."""
    for prepared in me.profile.sustainable:
        if _is_paid(fight, me, prepared):
            until = fight.world.round + prepared.increment
            for bearer, condition in borne(fight, me, prepared):
                if bearer.active and not _shakes_off(fight, bearer, prepared, "each-sustain"):
                    fight.afflict(bearer, replace(condition, until=until, sustained=True))


def run_on(fight: ParthosFight, me: Fighter) -> None:
    """The further saves that a caster's earlier spells allow."""
    for prepared in me.profile.spells.values():
        for bearer in dict.fromkeys([bearer for bearer, _ in borne(fight, me, prepared)]):
            if bearer.active and bearer.laid[prepared.name] != fight.world.round:
                _shakes_off(fight, bearer, prepared, "each-round")


def _shakes_off(fight: ParthosFight, me: Fighter, prepared: Prepared, occasion: str) -> bool:
    if prepared.spell.saves_again != occasion or not prepared.offensive:
        return False
    save = chance_against(me, prepared)
    made = check(fight, me, "save", save, "spells.save")
    fight.emit(Struggled(me.name, prepared.name, save, made))
    if made:
        fight.relieve(me, prepared.name, "is shaken off")
    return made
