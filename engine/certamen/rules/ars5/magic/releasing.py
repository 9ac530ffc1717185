"""One use of a spell or power from start to finish: its reach, its rolls and its targets."""

from collections.abc import Callable
from typing import Final

from certamen.core.events import Action
from certamen.mechanics.space.movement import aim_point
from certamen.rules.ars5.combatant import Ars5Fight, Fighter
from certamen.rules.ars5.events import Unleashed
from certamen.rules.ars5.magic import casting, working
from certamen.rules.ars5.magic.casting import Casting
from certamen.rules.ars5.magic.prepared import Prepared
from certamen.rules.ars5.magic.resistance import connection, total_wanted
from certamen.rules.common.movement import in_range

_VOICE: Final = {"loud": 50.0, "firm": 15.0, "quiet": 5.0, "none": 0.0}

Forestall = Callable[[Ars5Fight, Fighter, Casting], bool]
"""Lets a target answer the magic; returns whether that protects it."""


def unopposed(fight: Ars5Fight, target: Fighter, attempt: Casting) -> bool:
    return False


def reach(attempt: Casting) -> float:
    """In paces."""
    return reach_with(attempt.prepared, attempt.words)


def reach_with(prepared: Prepared, words: str) -> float:
    return _VOICE[words] if prepared.voiced else prepared.paces


def reaches(attempt: Casting, target: Fighter) -> bool:
    return in_range(attempt.me, target, reach(attempt)) and not out_of_range(attempt, target)


def out_of_range(attempt: Casting, target: Fighter) -> str:
    """Why no amount of walking would bring a target within the magic's Range, or ""."""
    me = attempt.me
    magic = attempt.prepared.magic
    if target is me:
        return ""
    if not reach(attempt):
        return f"{magic.name} reaches only its caster" + " in silence" * (magic.range == "voice")
    if magic.range == "eye" and target.side != me.side and target.can_act():
        return f"{target.name} will not meet {me.name}'s eye in a fight"
    if magic.range == "arcane-connection" and not connection(me, target):
        return f"{me.name} has no Arcane Connection to {target.name}"
    return ""


def work(fight: Ars5Fight, attempt: Casting, action: Action, forestall: Forestall) -> None:
    """Every copy of a spell is rolled and takes effect before any is paid for."""
    me = attempt.me
    prepared = attempt.prepared
    if prepared.kind == "power":
        fight.emit(Unleashed(me.name, prepared.name, action.at, prepared.cost))
        _release(fight, attempt, action, forestall)
        return
    casting.spend_vis(
        fight, me, (prepared.form, prepared.technique), attempt.pawns() * attempt.copies
    )
    levels = 0
    botches = 0
    target = fight.world.named.get(action.at)
    for copy in range(attempt.copies):
        if copy and (
            not me.active or (prepared.hostile and target is not None and not target.active)
        ):
            break
        attempt.wanted = 0 if target is None else total_wanted(fight, attempt, target)
        casting.roll(fight, attempt, action.at)
        levels += casting.fatigue_cost(attempt)
        botches += attempt.botches
        if attempt.worked:
            _release(fight, attempt, action, forestall)
        elif attempt.botches and prepared.hostile and fight.laws.options.spell_botch == "backfire":
            working.take_effect(fight, me, prepared, me)
    casting.pay(fight, attempt, levels, botches)


def _release(fight: Ars5Fight, attempt: Casting, action: Action, forestall: Forestall) -> None:
    me = attempt.me
    prepared = attempt.prepared
    targets = [fight.world.named[action.at]] if action.at else [me]
    if prepared.radius:
        x, y = aim_point(fight, me, action)
        targets = working.caught_in(fight, me, prepared, x, y)
    for target in targets:
        if not forestall(fight, target, attempt) and (target.active or not prepared.hostile):
            working.land(fight, attempt, target)
