"""Walking, hurrying and running; and getting out of a melee first."""

from collections.abc import Sequence
from typing import Final

from certamen.core.choices import word
from certamen.core.events import Action, Mods, Moved
from certamen.core.fight import total
from certamen.mechanics.space.gaits import FALLS_BACK, FOLLOWS, HURRIES, RUNS, WALKS
from certamen.mechanics.space.movement import advance, aim_point, retreat
from certamen.rules.ars5.combat import body, crowding, groups
from certamen.rules.ars5.combat.defense import roll_attack, roll_defense
from certamen.rules.ars5.combatant import Ars5Fight, Fighter
from certamen.rules.ars5.dice import embolden
from certamen.rules.ars5.events import Disengaged
from certamen.rules.ars5.laws import RANKS, REACH
from certamen.rules.common import movement

GAITS: Final[dict[str, int]] = {"walk": 1, "hurry": 2, "run": 4}
_TOLD: Final = {"walk": WALKS, "hurry": HURRIES, "run": RUNS}
_PERSISTENCE: Final = 3
_CLOSE: Final = 1.5


def pace(me: Fighter, gait: str) -> int:
    """A group goes at the pace of its slowest."""
    walk = me.profile.pace
    for member in me.members:
        walk = min(walk, member.profile.pace)
    if me.conditions:
        walk = min(walk, me.profile.pace_afoot) if me.has("unhorsed") else walk
        walk = max(0, walk + total(me.modifiers("pace")))
        if me.has("rooted"):
            return 0
    return walk * GAITS[gait]


def go(
    fight: Ars5Fight, me: Fighter, x: float, y: float, gait: str, stop: float, toward: str = ""
) -> None:
    from_x, from_y = me.x, me.y
    advance(fight, me, x, y, pace(me, gait), stop, _TOLD[gait], toward)
    if me.members or me.guards or gait == "run":
        _after_moving(fight, me, from_x, from_y, gait, me.members[1:])


def _after_moving(
    fight: Ars5Fight, me: Fighter, from_x: float, from_y: float, gait: str, ranks: Sequence[Fighter]
) -> None:
    """The `ranks` keep their formation, defenders keep their places, and a run may tire."""
    dx, dy = fight.space.offset(me, from_x, from_y)
    if dx or dy:
        for member in [*ranks, *_escort(fight, me, from_x, from_y)]:
            x, y = fight.space.beside(member, dx, dy)
            if fight.space.field is None:
                fight.emit(Moved(member.name, x, y, FOLLOWS))
            elif member.can_act() and me.active:
                _follow(fight, member, me, x, y, max(pace(me, gait), pace(member, gait)))
        borne = fight.laws.optional and fight.laws.options.charges and me.rides()
        if gait == "run" and fight.laws.options.running_tires and not borne:
            for member in me.party():
                body.fatigue_roll(fight, member)


def _follow(
    fight: Ars5Fight, me: Fighter, leader: Fighter, x: float, y: float, speed: float
) -> None:
    """To my place in the formation; or to the leader, if walls have parted that from him."""
    space = fight.space
    if space.reaches_point(leader, x, y, RANKS) and space.way_to(leader, x, y) <= RANKS:
        advance(fight, me, x, y, speed, 0.0, FOLLOWS)
    else:
        advance(fight, me, leader.x, leader.y, speed, _CLOSE, FOLLOWS)


def _press_forward(fight: Ars5Fight, me: Fighter, target: Fighter, gait: str) -> None:
    """Where bodies take room, each of a party finds its own way to the foe's."""
    space, speed = fight.space, pace(me, gait)
    from_x, from_y = me.x, me.y
    theirs = list(target.front().party())
    for member in me.party():
        if member.can_act() and not any(space.reaches(member, foe, REACH) for foe in theirs):
            foe = target if member is me else space.nearest(theirs, member.x, member.y) or target
            how, toward = (_TOLD[gait], foe.name) if member is me else (FOLLOWS, "")
            advance(fight, member, foe.x, foe.y, speed, _CLOSE, how, toward)
    _after_moving(fight, me, from_x, from_y, gait, ())


def _escort(fight: Ars5Fight, me: Fighter, x: float, y: float) -> list[Fighter]:
    """The defenders who stood by `me` at a point, with their groups, if they are free to go."""
    near = fight.laws.options.guard_distance
    escort: list[Fighter] = []
    for guard in me.guards:
        front = guard.front()
        tied = front.pressed_by() or front.grappler or front.has("prone") or not pace(front, "walk")
        fresh = front is not me and front not in escort
        if (
            fresh
            and guard.can_act()
            and guard.side == me.side
            and not tied
            and fight.space.reaches_point(guard, x, y, near)
        ):
            escort += front.party()
    return escort


def can_reach(fight: Ars5Fight, me: Fighter, foe: Fighter) -> bool:
    """Parties are in melee wherever any two of their members meet."""
    space = fight.space
    if space.reaches(me, foe, REACH):
        return True
    if not me.members and foe.vanguard is None:
        return False
    theirs = foe.front().party()
    return any(space.reaches(mine, other, REACH) for mine in me.party() for other in theirs)


def is_crowded_out(fight: Ars5Fight, me: Fighter, foe: Fighter) -> bool:
    """Whether a foe within reach has all the attackers that there is room for."""
    near = crowding.is_crowded(fight) and me.grappler is None and can_reach(fight, me, foe)
    return near and not crowding.blows(fight, me, foe)


def close_with(fight: Ars5Fight, me: Fighter, target: Fighter, gait: str = "hurry") -> bool:
    """Come within reach of a foe; whether a blow can still be struck this turn."""
    near, crowded = can_reach(fight, me, target), crowding.is_crowded(fight)
    if near and not crowded:
        return True
    if (
        not near
        and me.assailants
        and (pressing := me.pressed_by())
        and target.front() not in pressing
    ):
        disengage(fight, me)
        return False
    if crowded:
        _press_forward(fight, me, target, gait)
    else:
        go(fight, me, target.x, target.y, gait, _CLOSE, target.name)
    if not (me.active and (near or fight.laws.charging)):
        return False
    return len(crowding.blows(fight, me, target)) > 0 if crowded else can_reach(fight, me, target)


def disengage(fight: Ars5Fight, me: Fighter) -> bool:
    """A Defense Total must beat the Attack Total of each foe who has just attacked."""
    pressing = me.pressed_by()
    if not pressing:
        return True
    rule = "combat.disengaging"
    extra: Mods = (("persistence", _PERSISTENCE * me.escapes),) if me.escapes else ()
    defense, botches = roll_defense(fight, me, False, extra, rule, (pressing[0], me))
    attacks = [roll_attack(fight, foe, foe.arm(), (), rule, (foe, me))[0] for foe in pressing]
    best = max(attacks)
    if not botches:
        defense += embolden(fight, me, "defense", best + 1 - defense)
    free = defense > best
    fight.emit(Disengaged(me.name, "" if free else pressing[attacks.index(best)].name))
    return free


def move(fight: Ars5Fight, me: Fighter, action: Action) -> None:
    if disengage(fight, me):
        x, y = aim_point(fight, me, action)
        stop = _CLOSE if action.to is None else 0.0
        go(fight, me, x, y, word(action, "gait", "hurry"), stop, action.at)


def withdraw(fight: Ars5Fight, me: Fighter, action: Action) -> None:
    foe = fight.space.nearest_foe(me)
    if foe is not None and disengage(fight, me):
        from_x, from_y = me.x, me.y
        retreat(fight, me, foe, pace(me, "hurry"), FALLS_BACK)
        _after_moving(fight, me, from_x, from_y, "hurry", me.members[1:])


def flee(fight: Ars5Fight, me: Fighter, action: Action) -> None:
    if disengage(fight, me):
        speed = pace(me, "run")
        for member in me.party():
            movement.flee(fight, member, speed, REACH)
            if fight.laws.options.running_tires:
                body.fatigue_roll(fight, member)
        groups.mend_ranks(fight, me)
