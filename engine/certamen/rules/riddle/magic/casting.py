"""Casting a spell: the seconds it takes, its aim, the pool, the roll and the toll."""

from typing import Final

from certamen.core.choices import Moment, number
from certamen.core.events import Action, Spent
from certamen.core.fight import total
from certamen.mechanics.space.movement import aim_point
from certamen.mechanics.space.targets import caught, foes_in_mind
from certamen.rules.riddle.combat import body
from certamen.rules.riddle.combatant import Fighter, RiddleFight
from certamen.rules.riddle.dice import is_botch, risk, second, successes
from certamen.rules.riddle.events import ABANDONED, BeganCasting, Cast, Lost, Split, Tired
from certamen.rules.riddle.magic import twilight
from certamen.rules.riddle.magic.forms import governs
from certamen.rules.riddle.magic.prepared import Prepared
from certamen.rules.riddle.magic.refusals import cannot_reach, cannot_touch
from certamen.rules.riddle.magic.scales import ROUND_SECONDS
from certamen.rules.riddle.magic.spellwork import Spellwork, targets
from certamen.rules.riddle.magic.vis import lack_of_vis, spend_vis

_CONTINUE: Final = Action("continue")
_ABANDON: Final = Action("abandon")


class Casting:
    """One attempt at a spell, by a sorcerer or by an item. It is centred on (x, y)."""

    def __init__(self, fight: RiddleFight, me: Fighter, prepared: Prepared, action: Action) -> None:
        self.fight = fight
        self.me = me
        self.prepared = prepared
        self.action = action
        on_self = prepared.shape.range == "self"
        self.x, self.y = (me.x, me.y) if on_self else aim_point(fight, me, action)

    def is_in_range(self) -> bool:
        shape = self.prepared.shape
        if shape.range in ("self", "any") or self.action.at == self.me.name:
            return True
        return self.fight.space.reaches_point(self.me, self.x, self.y, shape.yards)

    def cannot_land(self) -> str:
        """Why a spell that is complete finds no mark."""
        why = cannot_reach(self.fight, self.me, self.prepared, self.action)
        return why or ("" if self.is_in_range() else "its target is out of range")

    def area(self, hits: int) -> tuple[float, float, float]:
        """The centre and radius of a volume that is filled; otherwise zeros."""
        shape = self.prepared.shape
        return (self.x, self.y, shape.radius) if hits and shape.volume else (0.0, 0.0, 0.0)

    def go_off(self, hits: int) -> None:
        fight, me, prepared = self.fight, self.me, self.prepared
        first = fight.world.named.get(self.action.at)
        working = Spellwork(fight, me, prepared, hits)
        working.aim = self.action.to or (self.x, self.y)
        working.land(targets(fight, me, prepared, first, self.x, self.y))

    def roll(self) -> None:
        """Divide the Sorcery Pool, cast, and pay in fatigue."""
        fight, me, prepared = self.fight, self.me, self.prepared
        pool = me.sorcery_dice() + prepared.bonus
        casting, resisting = _divide(total(pool), prepared, self.action)
        used = casting + resisting
        spent = max(0, used - prepared.extra_dice)
        spend_vis(fight, me, prepared.arts, prepared.pawns, "vis.casting")
        fight.emit(Split(me.name, pool, casting, resisting, total(pool) - used, spent))
        result = risk(fight, me, casting, prepared.tn, "casting", "casting.roll")
        hits, botched = max(0, result), is_botch(result)
        at, level, tn = self.action.at, prepared.shape.level, prepared.target_number
        x, y, radius = self.area(hits)
        fight.emit(Cast(me.name, prepared.name, at, level, tn, hits, botched, x, y, radius))
        if hits:
            self.go_off(hits)
        elif botched:
            twilight.botch(fight, me, -result)
        if body.is_present(me):
            _tire(fight, me, prepared.tn, resisting)


def usual_split(dice: int, prepared: Prepared) -> tuple[int, int]:
    """Keep a third of one's own dice back, and set a quarter of the rest against fatigue."""
    used = dice - max(0, dice - max(0, prepared.extra_dice)) // 3
    return used - used // 4, used // 4


def _divide(dice: int, prepared: Prepared, action: Action) -> tuple[int, int]:
    """The dice for casting, and against fatigue."""
    casting, resisting = usual_split(dice, prepared)
    used = casting + resisting
    resisting = number(action, "resist", 0 if number(action, "dice") else resisting)
    casting = min(dice, number(action, "dice", max(1, used - resisting)))
    return casting, min(resisting, dice - casting)


def _tire(fight: RiddleFight, me: Fighter, tn: int, resisting: int) -> None:
    toll = tn - successes(fight, me, resisting, tn, "fatigue", "casting.fatigue")
    toll //= fight.laws.fatigue_share
    if toll > 0:
        fight.emit(Tired(me.name, toll, "casting.fatigue", True))
        body.settle(fight, me)


def begin(fight: RiddleFight, me: Fighter, action: Action) -> None:
    prepared = me.profile.grimoire.prepare(action)
    if Casting(fight, me, prepared, action).is_in_range():
        due = second(fight.world) + prepared.seconds - 1
        mods = prepared.target_number
        fight.emit(BeganCasting(me.name, prepared.name, action.at, mods, prepared.seconds, due))


def _default_resolve(fight: RiddleFight, me: Fighter) -> Action:
    """See a spell through, unless it was one's own idea and can now do no good."""
    if me.was_told:
        return _CONTINUE
    prepared = me.profile.grimoire.prepare(me.action)
    if me.cast_at > second(fight.world):
        lost = not me.dice_for(prepared) or _has_no_mark(fight, me, prepared)
        return _ABANDON if lost else _CONTINUE
    if prepared.hostile and prepared.shape.volume:
        casting = Casting(fight, me, prepared, me.action)
        if caught(fight.world, me, casting.x, casting.y, prepared.shape.radius)[1] > 0:
            return _ABANDON
    return _CONTINUE


def _has_no_mark(fight: RiddleFight, me: Fighter, prepared: Prepared) -> bool:
    target = fight.world.named.get(aimed_afresh(fight, me, prepared, me.action).action.at)
    return target is not None and cannot_touch(me, target, prepared) != ""


CASTING: Final = Moment("casting", _default_resolve)


def _is_stopped(fight: RiddleFight, me: Fighter) -> bool:
    if me.held or me.has("routed") or not me.profile.grimoire.has_spell_for(me.action):
        return True
    watch = fight.setup.watch
    return fight.hooked and bool(watch.compelled(fight, me) or watch.forbids(fight, me, me.action))


def persist(fight: RiddleFight, me: Fighter) -> bool:
    """Whether a spell under way goes on."""
    if _is_stopped(fight, me):
        fight.emit(Lost(me.name, me.casting, "the caster cannot go on"))
    elif fight.choose(me, CASTING).do == "abandon":
        fight.emit(Lost(me.name, me.casting, ABANDONED))
    return me.casting != ""


def complete(fight: RiddleFight, me: Fighter) -> None:
    grimoire = me.profile.grimoire
    if (_is_stopped(fight, me) or grimoire.prepare(me.action).shape.volume) and not persist(
        fight, me
    ):
        return
    prepared = grimoire.prepare(me.action)
    casting = aimed_afresh(fight, me, prepared, me.action)
    why = casting.cannot_land() or lack_of_vis(me, prepared.arts, prepared.pawns)
    if why or not me.dice_for(prepared):
        fight.emit(Lost(me.name, prepared.name, why or "no dice are left to cast it"))
    else:
        casting.roll()


def aimed_afresh(fight: RiddleFight, me: Fighter, prepared: Prepared, action: Action) -> Casting:
    """If a foe has fallen, a blast lands where it lies, and another spell goes to the nearest."""
    target = fight.world.named[action.at] if action.at else me
    if prepared.hostile and (not target.active or (fight.hooked and _has_turned(me, target))):
        if prepared.shape.volume and not target.active:
            action = Action(action.do, action.what, "", (target.x, target.y), action.how)
        else:
            space = fight.space
            foe = space.nearest_in_line(me, prepared.shape.yards) or space.nearest_foe(me) or target
            if not governs(prepared.limits, foe):
                fit = [
                    one for one in foes_in_mind(fight.world, me) if governs(prepared.limits, one)
                ]
                foe = space.nearest(fit, me.x, me.y) or foe
            action = Action(action.do, action.what, foe.name, None, action.how)
    return Casting(fight, me, prepared, action)


def _has_turned(me: Fighter, target: Fighter) -> bool:
    """Whether a charm has made a friend of the foe that a spell was meant for."""
    meant = me.was_told and not (me.has("charmed") or target.has("charmed"))
    return target is not me and target.side == me.side and not meant


def wear_off(fight: RiddleFight, me: Fighter) -> None:
    """End what has run out by one's own clock, which in downtime is ahead of the scene's."""
    now = fight.world.round + me.busy // ROUND_SECONDS
    fight.end(me, [c for c in me.conditions if c.until is not None and c.until < now], "wears off")


def perform(fight: RiddleFight, me: Fighter, action: Action) -> int:
    """Cast at leisure. The time is spent first, since a spell lasts from when it is complete."""
    prepared = me.profile.grimoire.prepare(action)
    fight.emit(Spent(me.name, prepared.seconds))
    wear_off(fight, me)
    Casting(fight, me, prepared, action).roll()
    return 0
