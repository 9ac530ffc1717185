"""How each `d20` event changes the world."""

from certamen.core import events as core
from certamen.core import reducer
from certamen.core.world import World
from certamen.rules.d20 import events as e
from certamen.rules.d20.combatant import Fighter


def chose(world: World[Fighter], event: core.Chose) -> None:
    """Choosing an action begins a turn, and ends what lasted until then."""
    if event.moment == "action":
        me = world.named[event.who]
        reducer.take_turn(world, me, event.action)
        me.acted_round = world.round
        me.gait = me.defence = ""
        me.stood_up = False
        me.stand_down()


def moved(world: World[Fighter], event: core.Moved) -> None:
    reducer.moved(world, event)
    if not event.by:
        world.named[event.who].gait = event.how


def fell(world: World[Fighter], event: core.Fell) -> None:
    reducer.fell(world, event)
    me = world.named[event.who]
    me.casting = None
    me.disturbance = ""
    me.stand_down()


def surprise_round(world: World[Fighter], event: e.SurpriseRound) -> None:
    for me in world.combatants:
        me.surprise_round = world.round


def stood_up(world: World[Fighter], event: e.StoodUp | e.Rearmed) -> None:
    world.named[event.who].stood_up = True


def defended(world: World[Fighter], event: e.Defended) -> None:
    world.named[event.who].defence = event.defence


def expended(world: World[Fighter], event: e.Expended) -> None:
    world.named[event.who].used += (event.what,)


def provoked(world: World[Fighter], event: e.Provoked) -> None:
    world.named[event.who].opportunity_round = world.round


def readied(world: World[Fighter], event: e.Readied) -> None:
    me = world.named[event.who]
    me.readied = event.action
    me.watching = world.named[event.action.at]
    me.watching.watchers.append(me)


def sprang(world: World[Fighter], event: e.Sprang) -> None:
    me = world.named[event.who]
    me.acted_round = world.round
    world.order.remove(me)
    world.order.insert(world.order.index(world.named[event.target]), me)
    if me.readied is not None and me.readied.do == "ready":
        me.stand_down()


def hurt(world: World[Fighter], event: e.Hurt) -> None:
    reducer.harmed(world, event)
    me = world.named[event.who]
    if event.subdual:
        me.subdual += event.amount
    else:
        me.hp -= event.amount


def healed(world: World[Fighter], event: e.Healed) -> None:
    me = world.named[event.who]
    me.hp += event.hp
    me.subdual -= event.subdual
    if me.hp >= me.max_hp and not me.subdual:
        me.rested = 0


def began_casting(world: World[Fighter], event: e.BeganCasting) -> None:
    me = world.named[event.who]
    me.casting = event.action
    me.casting_due = world.round + event.rounds - 1
    me.dodging = event.dodging
    me.disturbance = ""


def disturbed(world: World[Fighter], event: e.Disturbed) -> None:
    world.named[event.who].disturbance = event.how


def concentrated(world: World[Fighter], event: e.Concentrated) -> None:
    world.named[event.who].disturbance = ""


def stopped_casting(world: World[Fighter], event: e.StoppedCasting) -> None:
    world.named[event.who].casting = None


def spent_vis(world: World[Fighter], event: e.SpentVis) -> None:
    world.named[event.who].vis -= event.pawns


def cast(world: World[Fighter], event: e.Cast) -> None:
    me = world.named[event.who]
    me.dodging = me.dodging and me.casting is not None
    me.casting = None
    me.disturbance = ""
    if event.maintained:
        me.maintained = event.spell
        me.maintained_level = event.level
        me.maintained_on = event.target


def fast_cast(world: World[Fighter], event: e.FastCast) -> None:
    me = world.named[event.who]
    me.parries = event.parries
    me.parries_hidden = event.hidden_too
    if not me.parries:
        me.stand_down()


def parried(world: World[Fighter], event: e.Parried) -> None:
    me = world.named[event.who]
    me.parries -= 1
    if not me.parries:
        me.stand_down()


def parma_changed(world: World[Fighter], event: e.ParmaChanged) -> None:
    world.named[event.who].lowered = event.lowered


def mastered(world: World[Fighter], event: e.Mastered) -> None:
    me = world.named[event.who]
    me.xp -= event.xp
    me.xp_spent += event.xp


def rested(world: World[Fighter], event: e.Rested) -> None:
    world.named[event.who].rested += event.seconds


FOLDS: dict[type[core.Event], reducer.Fold | None] = {
    core.PhaseBegan: reducer.phase_began_with_fixed_queue,
    core.Chose: chose,
    core.Moved: moved,
    core.Fell: fell,
    e.SurpriseRound: surprise_round,
    e.StoodUp: stood_up,
    e.Rearmed: stood_up,
    e.Defended: defended,
    e.Attacked: None,
    e.Obscured: None,
    e.Tripped: None,
    e.Dispatched: None,
    e.Expended: expended,
    e.Provoked: provoked,
    e.Readied: readied,
    e.Sprang: sprang,
    e.Hurt: hurt,
    e.Healed: healed,
    e.Aided: None,
    e.Saved: None,
    e.BeganCasting: began_casting,
    e.Disturbed: disturbed,
    e.Concentrated: concentrated,
    e.StoppedCasting: stopped_casting,
    e.SpentVis: spent_vis,
    e.Cast: cast,
    e.Reached: None,
    e.FastCast: fast_cast,
    e.Parried: parried,
    e.ParmaChanged: parma_changed,
    e.Mastered: mastered,
    e.Rested: rested,
}
