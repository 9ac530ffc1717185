"""Closing, engaging, changing range, disengaging and running away."""

from typing import Final

from certamen.core.choices import number, word
from certamen.core.events import Action
from certamen.core.fight import total
from certamen.mechanics.space.gaits import HURRIES, RUNS, WALKS
from certamen.mechanics.space.movement import advance, aim_point
from certamen.mechanics.space.screening import met_by, screen_of
from certamen.rules.ars4.combat.arms import BANDS
from certamen.rules.ars4.combat.planes import beyond_touch
from certamen.rules.ars4.combatant import Ars4Fight, Fighter
from certamen.rules.ars4.events import Engaged, Pinned
from certamen.rules.ars4.laws import REACH
from certamen.rules.ars4.magic.prepared import FAR, Prepared
from certamen.rules.common.movement import flee

GAITS: Final[dict[str, int]] = {"walk": 1, "hurry": 2, "run": 4}
_GOING: Final = {1: WALKS, 2: HURRIES, 4: RUNS}
_AT_A_RANGE: Final = ("cast", "improvise", "pray", "miracle", "unleash", "perform")
_HURRY: Final = 2
_RUN: Final = 4
_ARMS_LENGTH: Final = 1.5
_LOOKING_AROUND: Final = 12.0


def pace(me: Fighter) -> int:
    """Paces at a walk. The prone and the bound crawl."""
    if not me.conditions:
        return max(1, me.profile.pace)
    if me.has("prone") or me.has("bound"):
        return 1
    return max(1, me.totals().pace + total(me.modifiers("pace")))


def hurry(me: Fighter) -> int:
    """How far one can go, and still strike."""
    return pace(me) * _HURRY


def stride(fight: Ars4Fight, me: Fighter, prepared: Prepared) -> float:
    """How far one may go before a spell takes effect. Powers come before movement."""
    if fight.world.phase:
        return 0
    if prepared.grapples:
        return hurry(me)
    return 0 if prepared.verb == "use" or me.engaged else pace(me)


def grapples(fight: Ars4Fight, me: Fighter, action: Action) -> bool:
    """Whether a manoeuvre takes its performer into melee with a foe."""
    if not me.prepared(action).grapples or action.to is not None:
        return False
    return fight.world.named[action.at].side != me.side


def has_room(foe: Fighter) -> bool:
    return len(foe.engaged) < foe.profile.room


def open_foe(fight: Ars4Fight, me: Fighter) -> Fighter | None:
    """The nearest foe, unless that one is surrounded, routed, ridden or on another plane."""
    space = fight.space
    nearest = space.nearest_foe(me)
    if nearest is None or _is_open(me, nearest):
        return nearest
    further = FAR if beyond_touch(me, nearest) else _LOOKING_AROUND
    nearby = space.foes_within(me, space.distance(me, nearest) + further)
    return space.nearest([foe for foe in nearby if _is_open(me, foe)], me.x, me.y) or nearest


def _is_open(me: Fighter, foe: Fighter) -> bool:
    shunned = len(foe.conditions) > 0 and (foe.has("routed") or foe.has("ridden"))
    return has_room(foe) and not shunned and not beyond_touch(me, foe)


def move(fight: Ars4Fight, me: Fighter, action: Action) -> None:
    if breaks_free(fight, me):
        x, y = aim_point(fight, me, action)
        gait = GAITS[word(action, "gait", "hurry")]
        stop = _ARMS_LENGTH if action.at else 0.0
        advance(fight, me, x, y, pace(me) * gait, stop, _GOING[gait], action.at)


def run_away(fight: Ars4Fight, me: Fighter, action: Action) -> None:
    if breaks_free(fight, me):
        flee(fight, me, pace(me) * _RUN, REACH)


def stand(fight: Ars4Fight, me: Fighter, action: Action) -> None:
    fight.shed(me, "prone", "ends on standing")


def approach(fight: Ars4Fight, me: Fighter, action: Action) -> None:
    """Get near enough for what is to be done in a later phase."""
    verb = action.do
    if verb == "perform" and grapples(fight, me, action):
        close_in(fight, me, action)
    elif verb == "shoot":
        carry = me.arm().carry
        _walk_within(fight, me, action, min(carry, float(number(action, "within")) or carry))
    elif verb in _AT_A_RANGE and action.at != me.name:
        prepared = me.prepared(action)
        reach = me.reach(prepared, fight.world.named.get(action.at))
        if reach < FAR and not (prepared.springs and action.to is not None):
            _walk_within(fight, me, action, reach)


def _walk_within(fight: Ars4Fight, me: Fighter, action: Action, paces: float) -> None:
    x, y = aim_point(fight, me, action)
    if not fight.space.reaches_point(me, x, y, paces) and breaks_free(fight, me):
        advance(fight, me, x, y, pace(me), max(_ARMS_LENGTH, paces - 1), WALKS, action.at)


def close_in(fight: Ars4Fight, me: Fighter, action: Action) -> None:
    """One who hurries may still strike; one who must run arrives too late for this round."""
    wanted = fight.world.named[action.at]
    held = wanted.name in me.bands
    if held and not is_parted(fight, me, wanted):
        _choose_range(fight, me, wanted)
        return
    is_open = wanted.active and wanted.side != me.side and has_room(wanted)
    foe = wanted if held or is_open else open_foe(fight, me)
    if foe is None or (foe.name in me.bands and not held) or beyond_touch(me, foe):
        return
    if not fight.space.reaches(me, foe, REACH):
        # One who had no better reason than nearness settles for whoever has engaged him.
        if me.improvising and not held and is_pressed(fight, me):
            return
        guard = None if held else screen_of(fight, me, foe)
        if guard is not None:
            if guard.name in me.bands:
                return
            is_near = fight.space.reaches(me, guard, hurry(me) + _ARMS_LENGTH)
            foe = met_by(fight, me, foe) if is_near else guard
        if not breaks_free(fight, me):
            return
        gap = fight.space.way_to(me, foe.x, foe.y) - _ARMS_LENGTH
        step = pace(me)
        gait = 1 if gap <= step else _HURRY if gap <= step * _HURRY else _RUN
        stop = _ARMS_LENGTH if gait != _RUN and has_room(foe) else 2 * REACH
        advance(fight, me, foe.x, foe.y, step * gait, stop, _GOING[gait], foe.name)
    if me.active and fight.space.reaches(me, foe, REACH) and has_room(foe):
        # The longer weapon sets the range at first.
        fight.emit(Engaged(me.name, foe.name, BANDS[max(me.guard().band, foe.guard().band)]))


def is_parted(fight: Ars4Fight, me: Fighter, foe: Fighter) -> bool:
    """Whether a door or a body has come between two who are engaged."""
    return fight.space.field is not None and not fight.space.reaches(me, foe, REACH)


def can_touch(fight: Ars4Fight, me: Fighter, foe: Fighter) -> bool:
    """Of two who are engaged."""
    return not (beyond_touch(me, foe) or is_parted(fight, me, foe))


def _choose_range(fight: Ars4Fight, me: Fighter, foe: Fighter) -> None:
    band = me.guard().band
    if me.bands[foe.name] != band and _outpaces(me, foe):
        fight.emit(Engaged(me.name, foe.name, BANDS[band], True))


def _outpaces(me: Fighter, foe: Fighter) -> bool:
    return me.place < foe.place or foe.held


def breaks_free(fight: Ars4Fight, me: Fighter) -> bool:
    """To leave a melee one must beat the Initiative of everyone who is attacking one."""
    for foe in me.engaged:
        if not _outpaces(me, foe) and _presses(fight, foe, me):
            fight.emit(Pinned(me.name, foe.name))
            return False
    return True


def is_pressed(fight: Ars4Fight, me: Fighter) -> bool:
    """Whether anyone is attacking me in melee."""
    return any(_presses(fight, foe, me) for foe in me.engaged)


def _presses(fight: Ars4Fight, foe: Fighter, me: Fighter) -> bool:
    is_attacking = foe.doing in ("attack", "perform") and not foe.held
    return is_attacking and opponent(foe) is me and can_touch(fight, me, foe)


def opponent(me: Fighter) -> Fighter | None:
    """Whom I face in melee: my target if we are engaged, or else whoever engaged me first."""
    if len(me.engaged) > 1:
        wanted = me.aimed_at
        for foe in me.engaged:
            if foe.name == wanted:
                return foe
    return me.engaged[0] if me.engaged else None
