"""A readied magus's spontaneous defence against a spell, or a blow or breath."""

from collections.abc import Sequence
from typing import Final

from certamen.core.choices import number, word
from certamen.core.events import Action, Mods
from certamen.core.names import slug
from certamen.core.table_events import Lapsed
from certamen.rules.d20.combat.body import strain, tire
from certamen.rules.d20.combatant import D20Fight, Fighter
from certamen.rules.d20.dice import botches, d20
from certamen.rules.d20.events import FastCast, Parried, SpentVis, Sprang
from certamen.rules.d20.magic.casting import general_mods, spontaneous_terms
from certamen.rules.d20.magic.concentration import similarity
from certamen.rules.d20.magic.prepared import Prepared
from certamen.rules.d20.sheet.terms import named, tens

DEFENSIVE_TECHNIQUES: Final = ("rego", "perdo", "muto")
ANY_NUMBER: Final = 1_000_000
ONE_PARRY: Final = 23
_EVERY_PARRY: Final = 53
PARRIES: Final = {ONE_PARRY: 1, 33: 3, 43: ANY_NUMBER, _EVERY_PARRY: ANY_NUMBER}
"""How many attacks are turned, from each result upward."""
_HASTE: Final = -10
_EXTRA_BOTCH_DICE: Final = 3


def fast_mods(me: Fighter, action: Action, form: str) -> Mods:
    """The Form is the attack's; the Technique is the caster's best that can defend."""
    arts = me.profile.arts
    technique = word(action, "technique") or max(DEFENSIVE_TECHNIQUES, key=lambda t: arts.get(t, 0))
    own = named(("Int", me.profile.intelligence), ("fast-casting", _HASTE))
    return general_mods(me, action, technique, form, ()) + own + me.modifiers("casting")


def parried(fight: D20Fight, attacker: Fighter, target: Fighter, threat: str, form: str) -> bool:
    """Whether one of those who guard the target turns an attack that has no casting total."""
    for guard in [one for one in target.watchers if one.side == target.side]:
        action = _awaiting(fight, guard, attacker, "spells")
        level = (
            0 if action is None else _against_blows(fight, guard, action, attacker, threat, form)
        )
        known = guard.parries_hidden or not attacker.has("hidden")
        turned = guard.parries > 0 and known and not guard.held
        if turned:
            fight.emit(Parried(guard.name, attacker.name, threat))
        if action is not None:
            _pay(fight, guard, action, level)
        if turned:
            return True
    return False


def warded(fight: D20Fight, caster: Fighter, target: Fighter, spell: str) -> bool:
    """Whether a defence against every attack already stands between a spell and this target."""
    for guard in target.watchers:
        if guard.parries and guard.parries_hidden and not guard.held:
            fight.emit(Parried(guard.name, caster.name, spell))
            return True
    return False


def countered(
    fight: D20Fight,
    caster: Fighter,
    targets: Sequence[Fighter],
    prepared: Prepared,
    penetration: int,
) -> bool:
    """Whether one of those who guard any of the targets stops this spell altogether."""
    for guard in [
        guard for target in targets for guard in target.watchers if guard.side == target.side
    ]:
        action = _awaiting(fight, guard, caster, "blows")
        if action is None:
            continue
        needed = (penetration + 1) // 2
        result, botched = _roll(fight, guard, action, caster, prepared.form)
        result //= spontaneous_terms(guard, action)[0]
        everything = result >= _EVERY_PARRY and not botched
        stops = everything or (result >= needed and not botched)
        parries = ANY_NUMBER if everything else 0
        who, threat = guard.name, prepared.name
        fight.emit(
            FastCast(
                who, caster.name, threat, result, "fast.spells", parries, everything, stops, botched
            )
        )
        _pay(fight, guard, action, _EVERY_PARRY if everything else needed)
        if stops:
            return True
    return False


def _awaiting(
    fight: D20Fight, guard: Fighter, attacker: Fighter, other_threat: str
) -> Action | None:
    """The guard's readied fast-casting, if this attacker sets it off. It lapses without its vis."""
    action = guard.readied
    if action is None or action.do != "fast-cast" or guard.parries or guard.held:
        return None
    unseen = attacker.side == guard.side or attacker.has("hidden")
    if unseen or not fight.space.sees(guard, attacker) or word(action, "against") == other_threat:
        return None
    if number(action, "vis") > guard.vis:
        fight.emit(Lapsed(guard.name, action))
        return None
    return action


def _against_blows(
    fight: D20Fight, me: Fighter, action: Action, attacker: Fighter, threat: str, form: str
) -> int:
    """Raise a defence, and return the level at which it must be paid for."""
    result, botched = _roll(fight, me, action, attacker, form)
    if not fight.laws.parries_undivided:
        result //= spontaneous_terms(me, action)[0]
    reached = [step for step in PARRIES if result >= step and not botched]
    level, parries = (reached[-1], PARRIES[reached[-1]]) if reached else (ONE_PARRY, 0)
    everything = level == _EVERY_PARRY
    fight.emit(
        FastCast(
            me.name,
            attacker.name,
            threat,
            result,
            "fast.blows",
            parries,
            everything,
            False,
            botched,
        )
    )
    return level


def _roll(
    fight: D20Fight, me: Fighter, action: Action, attacker: Fighter, form: str
) -> tuple[int, bool]:
    """The total before it is divided, and whether it botched."""
    fight.emit(Sprang(me.name, attacker.name))
    pawns = number(action, "vis")
    if pawns:
        fight.emit(SpentVis(me.name, pawns))
    known = me.profile.spells.get(slug(word(action, "like")))
    mods = fast_mods(me, action, form) + similarity(fight, me, known)
    face, result = d20(fight, me, "casting", mods, "fast.roll")
    return result, botches(fight, me, face, fight.laws.botch_dice + pawns + _EXTRA_BOTCH_DICE)


def _pay(fight: D20Fight, me: Fighter, action: Action, level: int) -> None:
    if spontaneous_terms(me, action)[1]:
        tire(fight, me, tens(level), "fast.roll")
    strain(fight, me)
