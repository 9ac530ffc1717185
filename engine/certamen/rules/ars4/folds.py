"""How each `ars4` event changes the world."""

from typing import Final

from certamen.core import events as core
from certamen.core import reducer
from certamen.core.effect_events import Turned
from certamen.core.world import World
from certamen.mechanics.space.gaits import FLEES, HURLED, HURRIES, RUNS, WALKS
from certamen.rules.ars4 import events as e
from certamen.rules.ars4.combat.arms import BANDS
from certamen.rules.ars4.combatant import Fighter
from certamen.rules.ars4.laws import REACH

_DODGING: Final = 3
_HURT: Final = 4
_DISTURBANCES: Final = {WALKS: 1, HURRIES: 2, RUNS: 2, FLEES: 2, HURLED: _DODGING}


def joined(world: World[Fighter], event: core.Joined) -> None:
    reducer.joined(world, event)
    world.named[event.who].place = len(world.order) - 1


def rose(world: World[Fighter], event: core.Rose) -> None:
    """One who was down when Initiative was rolled comes last."""
    reducer.rose(world, event)
    me = world.named[event.who]
    if me not in world.order:
        me.place = len(world.order)
        world.order.append(me)


def round_began(world: World[Fighter], event: core.RoundBegan) -> None:
    """The held declare nothing, so they have nothing to do if freed during the round."""
    reducer.round_began(world, event)
    for me in world.order:
        if me.held:
            me.intend(core.WAIT)


def ordered(world: World[Fighter], event: core.Ordered) -> None:
    reducer.ordered(world, event)
    world.queue = world.order
    for place, me in enumerate(world.order):
        me.place = place


def chose(world: World[Fighter], event: core.Chose) -> None:
    if event.moment == "action":
        me = world.named[event.who]
        reducer.take_turn(world, me, event.action)
        source = event.source
        me.under_orders = source in ("orders", "test")
        me.improvising = source == "default"


def moved(world: World[Fighter], event: core.Moved) -> None:
    reducer.moved(world, event)
    me = world.named[event.who]
    if event.how in (RUNS, FLEES):
        me.exerted_round = world.round
    _disturb(world, me, _DISTURBANCES.get(event.how, 0))
    if me.engaged:
        _part(me, [other for other in me.engaged if not world.space.reaches(me, other, REACH)])


def fell(world: World[Fighter], event: core.Fell) -> None:
    reducer.fell(world, event)
    me = world.named[event.who]
    _part(me, me.engaged.copy())


def turned(world: World[Fighter], event: Turned) -> None:
    """Those who are now friends break off their melee."""
    reducer.turned(world, event)
    me = world.named[event.who]
    _part(me, [other for other in me.engaged if other.side == me.side])


def _part(me: Fighter, others: list[Fighter]) -> None:
    for other in others:
        me.engaged.remove(other)
        other.engaged.remove(me)
        del me.bands[other.name], other.bands[me.name]


def readied(world: World[Fighter], event: e.Readied) -> None:
    world.named[event.who].weapon = event.weapon


def engaged(world: World[Fighter], event: e.Engaged) -> None:
    me = world.named[event.who]
    other = world.named[event.target]
    if other.name not in me.bands:
        me.engaged.append(other)
        other.engaged.append(me)
    me.bands[other.name] = other.bands[me.name] = BANDS.index(event.band)


def struck(world: World[Fighter], event: e.Struck) -> None:
    target = world.named[event.target]
    world.named[event.who].exerted_round = target.exerted_round = world.round
    _disturb(world, target, _DODGING)


def _disturb(world: World[Fighter], me: Fighter, disturbance: int) -> None:
    if me.disturbed_round != world.round or disturbance > me.disturbance:
        me.disturbance = disturbance
        me.disturbed_round = world.round


def carried(world: World[Fighter], event: e.Carried) -> None:
    me = world.named[event.who]
    me.advantage = event.amount
    me.advantage_over = event.target
    me.advantage_round = world.round + 1


def shot(world: World[Fighter], event: e.Shot) -> None:
    if event.limited:
        world.named[event.who].shots_taken += (event.weapon,)


def wounded(world: World[Fighter], event: e.Wounded) -> None:
    reducer.harmed(world, event)
    me = world.named[event.who]
    if amount := event.amount:
        me.wounds += amount
        _disturb(world, me, _HURT)


def tired(world: World[Fighter], event: e.Tired) -> None:
    world.named[event.who].fatigue += event.amount


def recovered(world: World[Fighter], event: e.Recovered) -> None:
    me = world.named[event.who]
    me.wounds -= event.wounds
    me.fatigue -= event.fatigue


def impassioned(world: World[Fighter], event: e.Impassioned) -> None:
    world.named[event.who].confidence -= 1


def worked(world: World[Fighter], event: e.Worked) -> None:
    me = world.named[event.who]
    what, verb = event.what, event.verb
    if what not in me.worked:
        me.worked += (what,)
    if verb in ("cast", "pray"):
        me.disturbance = 0  # The casting has already withstood it.
    elif verb == "perform" and me.engaged:
        me.exerted_round = world.round


def drained(world: World[Fighter], event: e.Drained) -> None:
    me = world.named[event.who]
    me.reserve -= event.reserve
    me.might_pool -= event.might


def used_up(world: World[Fighter], event: e.UsedUp) -> None:
    world.named[event.who].used_up += (event.material,)


def trained(world: World[Fighter], event: e.Trained) -> None:
    world.named[event.who].experience -= event.experience


def rested(world: World[Fighter], event: e.Rested) -> None:
    me = world.named[event.who]
    me.reserve += event.reserve
    me.might_pool += event.might
    me.confidence += event.confidence
    me.calm = event.calm
    me.mended = event.mended


FOLDS: dict[type[core.Event], reducer.Fold | None] = {
    core.Joined: joined,
    core.Rose: rose,
    core.RoundBegan: round_began,
    core.Ordered: ordered,
    core.Chose: chose,
    core.Moved: moved,
    core.Fell: fell,
    Turned: turned,
    e.Readied: readied,
    e.Engaged: engaged,
    e.Pinned: None,
    e.Struck: struck,
    e.Carried: carried,
    e.Shot: shot,
    e.Wounded: wounded,
    e.Tired: tired,
    e.Recovered: recovered,
    e.Impassioned: impassioned,
    e.Worked: worked,
    e.Failed: None,
    e.Opposed: None,
    e.Reached: None,
    e.Drained: drained,
    e.UsedUp: used_up,
    e.Pushed: None,
    e.Converged: None,
    e.Assailed: None,
    e.Trained: trained,
    e.Rested: rested,
}
