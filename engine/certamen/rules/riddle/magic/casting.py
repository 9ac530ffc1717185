"""Casting a spell: whether it may be tried, the seconds it takes, the pool, the roll, the toll."""

from typing import Final

from certamen.core.choices import Moment, number
from certamen.core.events import Action, Mods, Spent
from certamen.core.fight import total
from certamen.core.space import SLACK
from certamen.mechanics.space.movement import aim_point
from certamen.mechanics.space.targets import caught
from certamen.rules.riddle.combat import body
from certamen.rules.riddle.combatant import Fighter, RiddleFight
from certamen.rules.riddle.dice import is_botch, risk, second, successes
from certamen.rules.riddle.events import ABANDONED, BeganCasting, Cast, Lost, Split, Tired
from certamen.rules.riddle.magic import twilight, working
from certamen.rules.riddle.magic.prepared import Design
from certamen.rules.riddle.magic.vis import lack_of_vis, spend_vis

_CONTINUE: Final = Action("continue")
_ABANDON: Final = Action("abandon")


def _default_resolve(fight: RiddleFight, me: Fighter) -> Action:
    """See a spell through, unless it was one's own idea and friends have come into its blast."""
    if me.was_told or me.cast_at > second(fight.world):
        return _CONTINUE
    design = me.profile.grimoire.design(me.action)
    if design.hostile and design.shape.volume:
        x, y = centre(fight, me, design, me.action)
        if caught(fight.world, me, x, y, design.shape.radius)[1] > 0:
            return _ABANDON
    return _CONTINUE


CASTING: Final = Moment("casting", _default_resolve)


def own_pool(me: Fighter) -> Mods:
    """The Sorcery Pool as it stands, before a spell adds to it."""
    pool = me.lessened((("Sorcery Pool", me.sorcery_pool),), "sorcery-pool")
    if me.sorcery_spent:
        pool += (("spent", -me.sorcery_spent),)
    if me.casting and me.distraction:
        pool += (("distraction", -me.distraction),)
    return pool


def _dice_for(me: Fighter, design: Design) -> int:
    return max(0, total(own_pool(me)) + design.extra_dice)


def usual_split(dice: int, design: Design) -> tuple[int, int]:
    """Keep a third of one's own dice back, and set a quarter of the rest against fatigue."""
    used = dice - max(0, dice - max(0, design.extra_dice)) // 3
    return used - used // 4, used // 4


def _divide(dice: int, design: Design, action: Action) -> tuple[int, int]:
    """The dice for casting, and against fatigue."""
    casting, resisting = usual_split(dice, design)
    used = casting + resisting
    resisting = number(action, "resist", 0 if number(action, "dice") else resisting)
    casting = min(dice, number(action, "dice", max(1, used - resisting)))
    return casting, min(resisting, dice - casting)


def cannot_cast(fight: RiddleFight, me: Fighter, action: Action) -> str:
    """Why a spell cannot be tried, in a fight or out of one."""
    design = me.profile.grimoire.design(action)
    if design.flaw:
        return design.flaw
    dice = _dice_for(me, design)
    wanted = number(action, "dice", 1) + number(action, "resist")
    if wanted > dice:
        return f"the Sorcery Pool has {dice} dice for it, not {wanted}"
    return lack_of_vis(me, design.arts, design.pawns) or cannot_reach(fight, me, design, action)


def cannot_reach(fight: RiddleFight, me: Fighter, design: Design, action: Action) -> str:
    if action.at:
        return cannot_touch(me, fight.world.named[action.at], design)
    if not design.shape.volume:
        return "it needs a combatant as its target"
    return "it takes an arcane connection to someone there" if design.shape.range == "any" else ""


def cannot_touch(me: Fighter, target: Fighter, design: Design) -> str:
    if target is not me and design.shape.only_self:
        return f"{design.name} is cast only on oneself"
    if target.status == "dead":
        return "magic cannot bring back or harm the dead"
    if not body.is_present(target) or (design.hostile and not target.active):
        return f"{target.name} is out of the fight"
    if not working.can_affect(me, target, design):
        return f"it takes an arcane connection to {target.name}"
    return ""


def cannot_land(fight: RiddleFight, me: Fighter, design: Design, action: Action) -> str:
    """Why a spell that is complete finds no mark."""
    why = cannot_reach(fight, me, design, action)
    return why or ("" if _is_in_range(fight, me, design, action) else "its target is out of range")


def area(
    fight: RiddleFight, me: Fighter, design: Design, action: Action, hits: int
) -> tuple[float, float, float]:
    """The centre and radius of a volume that is filled; otherwise zeros."""
    if not (hits and design.shape.volume):
        return 0.0, 0.0, 0.0
    x, y = centre(fight, me, design, action)
    return x, y, design.shape.radius


def centre(fight: RiddleFight, me: Fighter, design: Design, action: Action) -> tuple[float, float]:
    return (me.x, me.y) if design.shape.range == "self" else aim_point(fight, me, action)


def _is_in_range(fight: RiddleFight, me: Fighter, design: Design, action: Action) -> bool:
    x, y = centre(fight, me, design, action)
    return me.distance_to(x, y) <= design.shape.yards + SLACK


def begin(fight: RiddleFight, me: Fighter) -> None:
    action = me.action
    design = me.profile.grimoire.design(action)
    if _is_in_range(fight, me, design, action):
        due = second(fight.world) + design.seconds - 1
        mods = design.target_number
        fight.emit(BeganCasting(me.name, design.name, action.at, mods, design.seconds, due))


def _is_stopped(me: Fighter) -> bool:
    # A game master may have taken the spell off the sheet.
    return me.held or me.has("routed") or me.casting not in me.profile.grimoire.usual


def persist(fight: RiddleFight, me: Fighter) -> bool:
    """Whether a spell under way goes on."""
    if _is_stopped(me):
        fight.emit(Lost(me.name, me.casting, "the caster cannot go on"))
    elif fight.choose(me, CASTING).do == "abandon":
        fight.emit(Lost(me.name, me.casting, ABANDONED))
    return me.casting != ""


def complete(fight: RiddleFight, me: Fighter) -> None:
    grimoire = me.profile.grimoire
    if (_is_stopped(me) or grimoire.design(me.action).shape.volume) and not persist(fight, me):
        return
    design = grimoire.design(me.action)
    action = aimed_afresh(fight, me, design, me.action)
    why = cannot_land(fight, me, design, action) or lack_of_vis(me, design.arts, design.pawns)
    if not why and not _dice_for(me, design):
        why = "no dice are left to cast it"
    if why:
        fight.emit(Lost(me.name, design.name, why))
    else:
        _cast(fight, me, design, action)


def aimed_afresh(fight: RiddleFight, me: Fighter, design: Design, action: Action) -> Action:
    """If a foe has fallen, a blast lands where it lies, and another spell goes to the nearest."""
    target = fight.world.named[action.at] if action.at else me
    if target.active or not design.hostile:
        return action
    if design.shape.volume:
        return Action(action.do, action.what, "", (target.x, target.y), action.how)
    foe = fight.world.nearest_foe(me) or target
    return Action(action.do, action.what, foe.name, None, action.how)


def perform(fight: RiddleFight, me: Fighter, action: Action) -> int:
    """Cast at leisure. The time is spent first, since a spell lasts from when it is complete."""
    design = me.profile.grimoire.design(action)
    fight.emit(Spent(me.name, design.seconds))
    _cast(fight, me, design, action)
    return 0


def _cast(fight: RiddleFight, me: Fighter, design: Design, action: Action) -> None:
    pool = own_pool(me) + design.bonus
    casting, resisting = _divide(total(pool), design, action)
    used = casting + resisting
    spent = max(0, used - design.extra_dice)
    spend_vis(fight, me, design.arts, design.pawns, "vis.casting")
    fight.emit(Split(me.name, pool, casting, resisting, total(pool) - used, spent))
    result = risk(fight, me, casting, design.tn, "casting", "casting.roll")
    hits = max(0, result)
    level, mods = design.shape.level, design.target_number
    x, y, radius = area(fight, me, design, action, hits)
    fight.emit(
        Cast(me.name, design.name, action.at, level, mods, hits, is_botch(result), x, y, radius)
    )
    if hits:
        go_off(fight, me, design, action, hits)
    elif is_botch(result):
        twilight.botch(fight, me, -result)
    if body.is_present(me):
        _tire(fight, me, design.tn, resisting)


def go_off(fight: RiddleFight, me: Fighter, design: Design, action: Action, hits: int) -> None:
    x, y = centre(fight, me, design, action)
    first = fight.world.named[action.at] if action.at else None
    working.work(fight, me, design, hits, working.targets(fight, me, design, first, x, y))


def _tire(fight: RiddleFight, me: Fighter, tn: int, resisting: int) -> None:
    toll = tn - successes(fight, me, resisting, tn, "fatigue", "casting.fatigue")
    toll //= fight.laws.fatigue_share
    if toll > 0:
        fight.emit(Tired(me.name, toll, "casting.fatigue", True))
        body.settle(fight, me)
