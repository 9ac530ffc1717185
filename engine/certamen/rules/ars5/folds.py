"""How each `ars5` event changes the world."""

from certamen.core import events as core
from certamen.core import reducer
from certamen.core.choices import word
from certamen.core.world import World
from certamen.rules.ars5 import events as e
from certamen.rules.ars5.combatant import DAMAGED, DODGING, Fighter
from certamen.rules.ars5.laws import ROUND_SECONDS


def ranked(world: World[Fighter], event: e.Ranked) -> None:
    reducer.ordered(world, event)
    totals = event.totals
    for place, me in enumerate(world.order):
        if not me.ranked:
            me.ranked = True
            me.sore = me.wound_penalty > 0
        me.initiative = totals[place]


def chose(world: World[Fighter], event: core.Chose) -> None:
    if event.moment == "action":
        me = world.named[event.who]
        reducer.take_turn(world, me, event.action)
        if me.doing == "delay":
            _delay(world, me)
        else:
            me.opponent = None
            me.distraction = me.jolt
            me.jolt = 0


def _delay(world: World[Fighter], me: Fighter) -> None:
    """It queues again behind the one it names, and any who named that one first; or else last."""
    queue = world.queue
    after = word(me.action, "after")
    named = world.named.get(after)
    place = len(queue)
    if named is not None and named.delayed != world.round and named in queue[world.place - 1 :]:
        place = queue.index(named, world.place - 1) + 1
        while place < len(queue) and _waits_for(world, queue[place], after):
            place += 1
    queue.insert(place, me)
    me.delayed = world.round


def _waits_for(world: World[Fighter], me: Fighter, name: str) -> bool:
    return me.delayed == world.round and word(me.action, "after") == name


def moved(world: World[Fighter], event: core.Moved) -> None:
    reducer.moved(world, event)
    if event.by:
        me = world.named[event.who]
        me.opponent = None
        me.assailants = ()
        _end_holds(me)


def fell(world: World[Fighter], event: core.Fell) -> None:
    reducer.fell(world, event)
    _end_holds(world.named[event.who])


def _end_holds(me: Fighter) -> None:
    for held in (me, me.holding):
        grappler = None if held is None else held.grappler
        if held is not None and grappler is not None:
            grappler.holding = held.grappler = None
            held.grip = 0


def time_passed(world: World[Fighter], event: core.TimePassed) -> None:
    """Notes the aids to recovery first, since they may wear off before it is rolled."""
    for me in world.combatants:
        me.aids = ()
        for condition in me.conditions:
            mods = tuple([(condition.name, n) for stat, n in condition.mods if stat == "recovery"])
            until = condition.until
            left = event.seconds if until is None else (until - world.round) * ROUND_SECONDS
            if mods:
                me.aids += ((left, mods),)
    reducer.time_passed(world, event)


def readied(world: World[Fighter], event: e.Readied) -> None:
    world.named[event.who].weapon = event.weapon


def struck(world: World[Fighter], event: e.Struck) -> None:
    me = world.named[event.who]
    target = world.named[event.target]
    me.opponent = target
    me.escapes = 0
    target.jolt = max(target.jolt, DODGING)
    for foe in target.assailants:
        if foe is me:
            return
    target.assailants += (me,)


def shot(world: World[Fighter], event: e.Shot) -> None:
    target = world.named[event.target]
    target.jolt = max(target.jolt, DODGING)
    if event.limited:
        world.named[event.who].shots_taken += (event.weapon,)


def wounded(world: World[Fighter], event: e.Wounded) -> None:
    gravity = event.amount
    if gravity:
        reducer.harmed(world, event)
        me = world.named[event.who]
        me.jolt = DAMAGED
        _count(me, gravity, 1)


def mended(world: World[Fighter], event: e.Mended) -> None:
    me = world.named[event.who]
    _count(me, event.was, -1)
    _count(me, event.now, 1)


def _count(me: Fighter, gravity: int, change: int) -> None:
    if gravity == 1:
        me.light_wounds += change
    elif gravity == 2:
        me.medium_wounds += change
    elif gravity == 3:
        me.heavy_wounds += change
    elif gravity == 4:
        me.incapacitating_wounds += change


def tired(world: World[Fighter], event: e.Tired) -> None:
    me = world.named[event.who]
    me.fatigue += event.amount
    if event.long:
        me.long_fatigue += event.amount


def rested(world: World[Fighter], event: e.Rested) -> None:
    me = world.named[event.who]
    me.fatigue -= event.fatigue
    me.long_fatigue -= event.long
    me.might_spent -= event.might
    me.pain -= event.pain


def pained(world: World[Fighter], event: e.Pained) -> None:
    world.named[event.who].pain += event.amount


def convalesced(world: World[Fighter], event: e.Convalesced) -> None:
    world.named[event.who].mending = event.wounds


def strained(world: World[Fighter], event: e.Strained) -> None:
    world.named[event.who].sore = False


def emboldened(world: World[Fighter], event: e.Emboldened) -> None:
    world.named[event.who].confidence -= event.points - event.faith


def disengaged(world: World[Fighter], event: e.Disengaged) -> None:
    me = world.named[event.who]
    me.escapes = me.escapes + 1 if event.by else 0
    if not event.by:
        me.assailants = ()


def gripped(world: World[Fighter], event: e.Gripped) -> None:
    me = world.named[event.who]
    target = world.named[event.target]
    target.grip = event.strength
    target.grappler = me if event.strength else None
    me.holding = target if event.strength else None


def grouped(world: World[Fighter], event: e.Grouped) -> None:
    vanguard = world.named[event.who]
    for former in vanguard.members:
        former.vanguard = None
    if event.anew:
        vanguard.regrouped = world.round
    vanguard.members = tuple([world.named[name] for name in event.members])
    vanguard.leader = world.named[event.leader] if event.leader else None
    for member in vanguard.members:
        member.vanguard = vanguard


def scattered(world: World[Fighter], event: e.Scattered) -> None:
    vanguard = world.named[event.who]
    for member in vanguard.members:
        member.vanguard = None
    vanguard.members = ()
    vanguard.leader = None


def guarded(world: World[Fighter], event: e.Guarded) -> None:
    me = world.named[event.who]
    ward = world.named[event.target]
    me.wards += (ward,)
    ward.guards += (me,)


def sheltered(world: World[Fighter], event: e.Sheltered) -> None:
    magus = world.named[event.who]
    magus.patron = world.named[event.target].patron = magus


def drew(world: World[Fighter], event: e.Drew) -> None:
    me = world.named[event.who]
    me.vis_spent += ((event.art, event.pawns),)
    me.pawns -= event.pawns


def incanted(world: World[Fighter], event: e.Incanted) -> None:
    me = world.named[event.who]
    me.incanting = event.spell
    me.incanted = world.round


def unleashed(world: World[Fighter], event: e.Unleashed) -> None:
    world.named[event.who].might_spent += event.cost


def stripped(world: World[Fighter], event: e.Stripped) -> None:
    world.named[event.who].might_lost += event.amount


def hastened(world: World[Fighter], event: e.Hastened) -> None:
    me = world.named[event.who]
    me.hasty_casts = me.hasty_casts + 1 if me.hasty_round == world.round else 1
    me.hasty_round = world.round
    me.too_slow = not event.in_time


def warped(world: World[Fighter], event: e.Warped) -> None:
    world.named[event.who].warping += event.points


def entranced(world: World[Fighter], event: e.Entranced) -> None:
    me = world.named[event.who]
    me.duel_arts = (event.attack, event.defense)
    me.duel_vis = (event.attack_vis, event.defense_vis)


FOLDS: dict[type[core.Event], reducer.Fold | None] = {
    core.PhaseBegan: reducer.phase_began_with_fixed_queue,
    core.Chose: chose,
    core.Moved: moved,
    core.Fell: fell,
    core.TimePassed: time_passed,
    e.Ranked: ranked,
    e.Readied: readied,
    e.Struck: struck,
    e.Shot: shot,
    e.Wounded: wounded,
    e.Tired: tired,
    e.Imperilled: None,
    e.Tested: None,
    e.Pained: pained,
    e.Rested: rested,
    e.Mended: mended,
    e.Convalesced: convalesced,
    e.Strained: strained,
    e.Emboldened: emboldened,
    e.Disengaged: disengaged,
    e.Gripped: gripped,
    e.Grouped: grouped,
    e.Excluded: None,
    e.Scattered: scattered,
    e.Guarded: guarded,
    e.Interposed: None,
    e.Sheltered: sheltered,
    e.Drew: drew,
    e.Incanted: incanted,
    e.Cast: None,
    e.Unleashed: unleashed,
    e.Opposed: None,
    e.Spared: None,
    e.Stripped: stripped,
    e.Hastened: hastened,
    e.Warped: warped,
    e.Twilit: None,
    e.Entranced: entranced,
    e.Duelled: None,
}
