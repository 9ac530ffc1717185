"""How each `riddle` event changes the world."""

from certamen.core import events as core
from certamen.core import reducer
from certamen.core.world import World
from certamen.rules.riddle import events as e
from certamen.rules.riddle.combatant import Fighter
from certamen.rules.riddle.dice import second


def chose(world: World[Fighter], event: core.Chose) -> None:
    if event.moment == "action":
        me = world.named[event.who]
        action = event.action
        reducer.take_turn(world, me, action)
        me.foe = world.named[action.at] if action.do == "attack" else None
        if me.foe is None:
            me.was_told = event.source != "default"


def fell(world: World[Fighter], event: core.Fell) -> None:
    reducer.fell(world, event)
    me = world.named[event.who]
    me.foe = None
    me.pressing = None
    me.casting = ""
    me.shock = 0


def refilled(world: World[Fighter], event: e.Refilled) -> None:
    me = world.named[event.who]
    me.combat_pool = event.dice
    me.shock = 0


def readied(world: World[Fighter], event: e.Readied) -> None:
    me = world.named[event.who]
    me.weapon = event.weapon
    me.combat_pool = event.dice


def attacked(world: World[Fighter], event: e.Attacked) -> None:
    me = world.named[event.who]
    _exert(world, me, event.spent)
    me.struck_at = second(world)
    target = world.named[event.target]
    target.incoming = event.dice
    target.distraction += 1


def clashed(world: World[Fighter], event: e.Clashed) -> None:
    me = world.named[event.who]
    target = world.named[event.target]
    _exert(world, target, event.spent)
    holder = event.initiative
    me.pressing = target if holder == "attacker" else None
    if holder == "defender":
        # Beating off a second foe does not give up the initiative over the first.
        if target.pressing is None or target.foe is me:
            target.pressing = me
    elif target.pressing is me:
        target.pressing = None
    if holder == "neither":
        me.foe = None
        target.foe = None


def _exert(world: World[Fighter], me: Fighter, dice: int) -> None:
    me.combat_pool -= dice
    if dice and me.exerted_round != world.round:
        me.exerted_round = world.round
        me.effort += 1


def _shake(me: Fighter, dice: int) -> None:
    me.shock += max(0, dice - me.combat_pool)
    me.combat_pool = max(0, me.combat_pool - dice)
    me.distraction += dice


def unbalanced(world: World[Fighter], event: e.Unbalanced) -> None:
    _shake(world.named[event.who], event.dice)


def screened(world: World[Fighter], event: core.Screened) -> None:
    world.named[event.foe].foe = world.named[event.who]


def shot(world: World[Fighter], event: e.Shot) -> None:
    me = world.named[event.who]
    me.loaded_at = event.loaded_at
    if event.limited:
        me.shots_taken += (event.weapon,)


def dodged(world: World[Fighter], event: e.Dodged) -> None:
    me = world.named[event.who]
    _exert(world, me, event.spent)
    me.distraction += 1


def wounded(world: World[Fighter], event: e.Wounded) -> None:
    reducer.harmed(world, event)
    me = world.named[event.who]
    _shake(me, event.shock)
    if pain := event.pain:
        me.pain += pain
        me.rested = 0
    me.blood_loss += event.blood_loss


def weakened(world: World[Fighter], event: e.Weakened) -> None:
    reducer.harmed(world, event)
    me = world.named[event.who]
    me.health_lost += event.amount
    me.rested = 0


def tired(world: World[Fighter], event: e.Tired) -> None:
    me = world.named[event.who]
    if event.magical:
        me.magical_fatigue += event.dice
        me.combat_pool = max(0, me.combat_pool - event.dice)
    else:
        me.fatigue += event.dice
        me.effort = 0


def recovered(world: World[Fighter], event: e.Recovered) -> None:
    me = world.named[event.who]
    for track, amount in event.tracks:
        reducer.set_track(world, me, track, getattr(me, track) - amount)


def time_passed(world: World[Fighter], event: core.TimePassed) -> None:
    for me in world.combatants:
        me.effort = 0
        me.rested += event.seconds - me.busy
    reducer.time_passed(world, event)


def revised(world: World[Fighter], event: core.Revised) -> None:
    """Tracks come from the sheet, so take off what is spent, unless it has just been set anew."""
    me = world.named[event.who]
    me.pawns += sum(me.vis_spent.values())
    me.charges += sum(me.charges_spent.values())
    reducer.revised(world, event)
    path = event.path.lower()
    me.vis_spent = {art: n for art, n in me.vis_spent.items() if path not in ("vis", f"vis.{art}")}
    me.charges_spent.pop(path, 0)
    me.pawns = max(0, me.pawns - sum(me.vis_spent.values()))
    me.charges = max(0, me.charges - sum(me.charges_spent.values()))


def spent_vis(world: World[Fighter], event: e.SpentVis) -> None:
    me = world.named[event.who]
    me.pawns -= event.pawns
    me.vis_spent[event.art] = me.vis_spent.get(event.art, 0) + event.pawns


def began_casting(world: World[Fighter], event: e.BeganCasting) -> None:
    me = world.named[event.who]
    me.casting = event.spell
    me.cast_at = event.cast_at
    me.distraction = 0


def lost(world: World[Fighter], event: e.Lost) -> None:
    world.named[event.who].casting = ""


def split(world: World[Fighter], event: e.Split) -> None:
    me = world.named[event.who]
    me.sorcery_spent += event.spent
    me.casting = ""


def cast(world: World[Fighter], event: e.Cast) -> None:
    world.named[event.who].subject = world.named.get(event.target)


def invoked(world: World[Fighter], event: e.Invoked) -> None:
    me = world.named[event.who]
    key = event.path
    me.subject = world.named.get(event.target)
    me.charges -= 1
    me.charges_spent[key] = me.charges_spent.get(key, 0) + 1
    day, uses = me.invoked.get(key, (0, 0))
    me.invoked[key] = (event.day, uses + 1 if day == event.day else 1)


def shielded(world: World[Fighter], event: e.Shielded) -> None:
    world.named[event.who].was_shielded = True


def warped(world: World[Fighter], event: e.Warped) -> None:
    world.named[event.who].twilight += 1


def paid(world: World[Fighter], event: e.Paid) -> None:
    me = world.named[event.who]
    me.experience -= event.experience
    me.art_points += event.art_points


FOLDS: dict[type[core.Event], reducer.Fold | None] = {
    core.Chose: chose,
    core.Fell: fell,
    core.Screened: screened,
    core.TimePassed: time_passed,
    core.Revised: revised,
    e.Refilled: refilled,
    e.Readied: readied,
    e.Attacked: attacked,
    e.Clashed: clashed,
    e.Unbalanced: unbalanced,
    e.Shot: shot,
    e.Dodged: dodged,
    e.Wounded: wounded,
    e.Weakened: weakened,
    e.Tired: tired,
    e.Recovered: recovered,
    e.BeganCasting: began_casting,
    e.Lost: lost,
    e.Split: split,
    e.SpentVis: spent_vis,
    e.Cast: cast,
    e.Invoked: invoked,
    e.Resisted: None,
    e.Scried: None,
    e.Shielded: shielded,
    e.Warped: warped,
    e.Paid: paid,
    e.Studied: None,
    e.Worked: None,
}
