"""One use of a spell or power from start to finish: its reach, its rolls and its targets."""

from collections.abc import Callable
from typing import Final

from certamen.core.events import Action
from certamen.mechanics.space.movement import aim_point
from certamen.rules.ars5 import casting, workings
from certamen.rules.ars5.casting import Attempt
from certamen.rules.ars5.combatant import Ars5Fight, Fighter
from certamen.rules.ars5.events import Unleashed
from certamen.rules.ars5.grimoire import Known
from certamen.rules.ars5.resistance import connection, total_wanted
from certamen.rules.common.movement import in_range

_VOICE: Final = {"loud": 50.0, "firm": 15.0, "quiet": 5.0, "none": 0.0}

Forestall = Callable[[Ars5Fight, Fighter, Attempt], bool]
"""Lets a target answer the magic; returns whether that protects it."""


def unopposed(fight: Ars5Fight, target: Fighter, attempt: Attempt) -> bool:
    return False


def reach(attempt: Attempt) -> float:
    """In paces."""
    return reach_with(attempt.known, attempt.words)


def reach_with(known: Known, words: str) -> float:
    return _VOICE[words] if known.voiced else known.paces


def reaches(attempt: Attempt, target: Fighter) -> bool:
    return in_range(attempt.me, target, reach(attempt)) and not out_of_range(attempt, target)


def out_of_range(attempt: Attempt, target: Fighter) -> str:
    """Why no amount of walking would bring a target within the magic's Range, or ""."""
    me = attempt.me
    magic = attempt.known.magic
    if target is me:
        return ""
    if not reach(attempt):
        return f"{magic.name} reaches only its caster" + " in silence" * (magic.range == "voice")
    if magic.range == "eye" and target.side != me.side and target.can_act():
        return f"{target.name} will not meet {me.name}'s eye in a fight"
    if magic.range == "arcane-connection" and not connection(me, target):
        return f"{me.name} has no Arcane Connection to {target.name}"
    return ""


def work(fight: Ars5Fight, attempt: Attempt, action: Action, forestall: Forestall) -> None:
    """Every copy of a spell is rolled and takes effect before any is paid for."""
    me = attempt.me
    known = attempt.known
    if known.kind == "power":
        fight.emit(Unleashed(me.name, known.name, action.at, known.cost))
        _release(fight, attempt, action, forestall)
        return
    casting.spend_vis(fight, me, (known.form, known.technique), attempt.pawns() * attempt.copies)
    levels = 0
    botches = 0
    target = fight.world.named.get(action.at)
    for copy in range(attempt.copies):
        if copy and (not me.active or (known.hostile and target is not None and not target.active)):
            break
        attempt.wanted = 0 if target is None else total_wanted(fight, attempt, target)
        casting.roll(fight, attempt, action.at)
        levels += casting.fatigue_cost(attempt)
        botches += attempt.botches
        if attempt.worked:
            _release(fight, attempt, action, forestall)
        elif attempt.botches and known.hostile and fight.laws.options.spell_botch == "backfire":
            workings.take_effect(fight, me, known, me)
    casting.pay(fight, attempt, levels, botches)


def _release(fight: Ars5Fight, attempt: Attempt, action: Action, forestall: Forestall) -> None:
    me = attempt.me
    known = attempt.known
    targets = [fight.world.named[action.at]] if action.at else [me]
    if known.radius:
        x, y = aim_point(fight, me, action)
        targets = workings.caught_in(fight, me, known, x, y)
    for target in targets:
        if not forestall(fight, target, attempt) and (target.active or not known.hostile):
            workings.land(fight, attempt, target)
