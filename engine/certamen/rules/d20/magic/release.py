"""The end of a casting: its rolls, its copies, and what it costs the caster."""

from typing import Final

from certamen.core.choices import number
from certamen.core.events import Action, Mods
from certamen.core.notation import Dice
from certamen.mechanics.space.movement import aim_point
from certamen.mechanics.space.targets import allies_in_mind, foes_in_mind
from certamen.rules.common.notation import roll
from certamen.rules.d20.combat import body
from certamen.rules.d20.combatant import D20Fight, Fighter
from certamen.rules.d20.dice import botches, check, d20
from certamen.rules.d20.events import Cast, Expended, SpentVis, StoppedCasting
from certamen.rules.d20.magic.casting import PER_COPY, Casting, cannot_see
from certamen.rules.d20.magic.concentration import keeps_casting, similarity, under_way
from certamen.rules.d20.magic.spellwork import Spellwork, covered
from certamen.rules.d20.sheet.terms import named, tens

FINESSE_DC: Final = 17
BLOOD_DICE: Final = 3
_PER_TARGET: Final = -2


def finesse_mods(me: Fighter, copies: int) -> Mods:
    profile = me.profile
    return named(
        ("Finesse", profile.skills.finesse),
        ("Int", profile.intelligence),
        ("multiple casting", PER_COPY * copies),
    )


def finish_casting(fight: D20Fight, me: Fighter, action: Action) -> None:
    if (casting := under_way(fight, me, action)) is not None:
        if keeps_casting(fight, me, casting):
            release(fight, casting)
        body.strain(fight, me)


def release(fight: D20Fight, casting: Casting) -> None:
    """Roll for a spell whose casting time is over, and work it."""
    me = casting.caster
    action = casting.action
    target = fight.world.named[action.at] if action.at else None
    x, y = aim_point(fight, me, action)
    anywhere = casting.calm or casting.carries
    if not anywhere and not fight.space.reaches_point(me, x, y, casting.scope.reach):
        _stop(fight, casting, "its target is out of range", "spells.range")
    elif target is not None and not casting.scope.radius and not casting.can_affect(target):
        _stop(fight, casting, f"{target.name} is out of the fight", "spells.range")
    elif target is not None and cannot_see(fight, me, target, casting.prepared, casting.scope):
        _stop(fight, casting, f"{target.name} cannot be seen", "place.spells")
    elif casting.copies > 1 and target is not None:
        _cast_copies(fight, casting, target)
    else:
        _cast(fight, casting, target, x, y, ())


def _stop(fight: D20Fight, casting: Casting, why: str, rule: str) -> None:
    fight.emit(StoppedCasting(casting.caster.name, casting.prepared.name, why, rule))


def _cast_copies(fight: D20Fight, casting: Casting, first: Fighter) -> None:
    """The copies go to each target in turn, passing over any who has fallen."""
    me = casting.caster
    mods = finesse_mods(me, casting.copies)
    if not check(fight, me, "finesse", mods, "multiple.casting", FINESSE_DC):
        _stop(fight, casting, "the copies tangle", "multiple.failure")
        return
    targets = _spread(fight, casting, first)
    aiming = (("several targets", _PER_TARGET * len(targets)),)
    for copy in range(casting.copies):
        left = [target for target in targets if casting.can_affect(target)]
        if me.active and left:
            wanted = targets[copy % len(targets)]
            target = wanted if wanted in left else left[0]
            _cast(fight, casting, target, target.x, target.y, aiming)


def _spread(fight: D20Fight, casting: Casting, first: Fighter) -> list[Fighter]:
    """The target named, and those of its side in range who stand nearest to it."""
    me = casting.caster
    wanted = min(casting.copies, number(casting.action, "targets", 1))
    targets = [first]
    if wanted > 1:
        near = (allies_in_mind if first.side == me.side else foes_in_mind)(fight.world, me)
        space = fight.space
        others = [o for o in near if o is not first and space.reaches(me, o, casting.scope.reach)]
        others = [
            o for o in others if not cannot_see(fight, me, o, casting.prepared, casting.scope)
        ]
        while len(targets) < wanted and (other := space.nearest(others, first.x, first.y)):
            others.remove(other)
            targets.append(other)
    return targets


def _cast(
    fight: D20Fight, casting: Casting, target: Fighter | None, x: float, y: float, aiming: Mods
) -> None:
    """From a text the cost comes first, since the spell needs its caster conscious."""
    me = casting.caster
    face, result, botched = _roll(fight, casting)
    if casting.from_text:
        _pay(fight, casting, result, botched)
    success = casting.succeeds(result) and me.active and not botched
    fight.emit(
        Cast(
            me.name,
            casting.prepared.name,
            "" if target is None else target.name,
            "text" if casting.from_text else casting.manner,
            casting.level,
            result,
            result // casting.divisor,
            "success" if success else "botch" if botched else "failure",
            casting.result_rule(),
            success and casting.scope.duration == "concentration",
        )
    )
    if success:
        working = Spellwork(fight, casting, face, result, aiming)
        working.aim = x, y
        working.land(covered(fight, casting, target, x, y))
    if not casting.from_text:
        _pay(fight, casting, result, botched)


def _roll(fight: D20Fight, casting: Casting) -> tuple[int, int, bool]:
    """The face, the casting total, and whether it botched."""
    me = casting.caster
    if casting.prepared.uses is not None:
        fight.emit(Expended(me.name, casting.prepared.name, "powers"))
    if not casting.hermetic and not casting.prepared.resistible:
        return 0, 0, False
    if casting.pawns:
        fight.emit(SpentVis(me.name, casting.pawns))
    mods = casting.mods() + similarity(fight, me, casting.similar())
    needed = None if casting.power else casting.level * casting.divisor
    face, result = d20(fight, me, "casting", mods, casting.rule, needed)
    return face, result, botches(fight, me, face, casting.botch_dice(fight.laws))


def _pay(fight: D20Fight, casting: Casting, result: int, botched: bool) -> None:
    me = casting.caster
    body.tire(fight, me, casting.fatigue_dice(result, botched), casting.result_rule())
    boosts = casting.life_boosts
    if boosts and casting.bleeds:
        lost = roll(fight, me, Dice(BLOOD_DICE * boosts, 6), "blood", (), "feats.life-boost")
        body.drain(fight, me, lost, "feats.life-boost")
    else:
        body.tire(fight, me, tens(casting.level) * boosts, "feats.life-boost")
