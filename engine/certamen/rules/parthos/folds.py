"""How each `parthos` event changes the world."""

from typing import Final

from certamen.core import events as core
from certamen.core import reducer
from certamen.core.durations import SECONDS
from certamen.core.world import World
from certamen.rules.parthos import events as e
from certamen.rules.parthos.combatant import Fighter

_LOCK_MINUTES: Final = 8 * 60


def joined(world: World[Fighter], event: core.Joined) -> None:
    reducer.joined(world, event)
    me = world.named[event.who]
    if me.lent_stamina or me.borrowed_power:
        me.loans = ((world.clock + SECONDS["day"], me.lent_stamina, me.borrowed_power),)


def phase_began(world: World[Fighter], event: core.PhaseBegan) -> None:
    """Speed is rolled only once all have declared."""
    reducer.phase_began(world, event)
    world.queue = world.combatants


def condition_began(world: World[Fighter], event: core.ConditionBegan) -> None:
    me = world.named[event.who]
    before = me.conditions
    reducer.condition_began(world, event)
    me.laid[event.condition.name] = world.round
    _note_bearer(world, me, before + (event.condition,))


def condition_ended(world: World[Fighter], event: core.ConditionEnded) -> None:
    me = world.named[event.who]
    before = me.conditions
    reducer.condition_ended(world, event)
    _note_bearer(world, me, before)


def _note_bearer(world: World[Fighter], me: Fighter, touched: tuple[core.Condition, ...]) -> None:
    """Keeps `bearers` true, so that upkeep need not search the field."""
    for condition in touched:
        if condition.by:
            caster = world.named[condition.by]
            bears = any(c.by == caster.name for c in me.conditions)
            if bears and me.name not in caster.bearers:
                caster.bearers += (me.name,)
            elif not bears:
                caster.bearers = tuple([name for name in caster.bearers if name != me.name])


def struck(world: World[Fighter], event: e.Struck) -> None:
    if event.hit:
        _jolt(world, event.target, event.who)


def affected(world: World[Fighter], event: e.Affected) -> None:
    if event.result != "spared":
        _jolt(world, event.target, event.who)


def _jolt(world: World[Fighter], who: str, by: str) -> None:
    me = world.named[who]
    me.struck_round = world.round
    if me.hurt_round != world.round:
        me.struck_by = by


def wounded(world: World[Fighter], event: e.Wounded) -> None:
    reducer.harmed(world, event)
    me = world.named[event.who]
    amount: int = event.amount
    if amount:
        me.stamina -= amount
        me.hurt_round = world.round


def recovered(world: World[Fighter], event: e.Recovered) -> None:
    me = world.named[event.who]
    me.stamina += event.stamina
    me.power += event.power
    me.rest_owed -= event.rest


def _spend(me: Fighter, points: int) -> None:
    """Borrowed points go first."""
    me.power -= points
    me.borrowed_power = max(0, me.borrowed_power - points)


def drained(world: World[Fighter], event: e.Drained) -> None:
    _spend(world.named[event.who], event.power)


def cast(world: World[Fighter], event: e.Cast) -> None:
    _spend(world.named[event.who], event.cost)


def sustained(world: World[Fighter], event: e.Sustained) -> None:
    me = world.named[event.who]
    _spend(me, event.cost)
    me.paid[event.spell] = world.round


def cannibalized(world: World[Fighter], event: e.Cannibalized) -> None:
    me = world.named[event.who]
    if event.result == "collapse":
        me.rest_owed = _LOCK_MINUTES
    elif event.power:
        me.stamina -= event.stamina
        me.lent_stamina += event.stamina
        me.power += event.power
        me.borrowed_power += event.power
        me.loans += ((event.due, event.stamina, event.power),)


def repaid(world: World[Fighter], event: e.Repaid) -> None:
    me = world.named[event.who]
    me.stamina += event.stamina
    me.lent_stamina -= event.stamina
    _spend(me, event.power)
    me.loans = me.loans[1:]


def taught(world: World[Fighter], event: e.Taught) -> None:
    student = world.named[event.target]
    took = event.explained and event.grasped
    recent = [lesson for lesson in student.lessons if event.when - lesson[0] < SECONDS["week"]]
    student.lessons = tuple(recent + [(event.when, event.spell, event.school, took)])
    student.silver -= event.silver
    student.learned += int(took)


FOLDS: dict[type[core.Event], reducer.Fold | None] = {
    core.Joined: joined,
    core.PhaseBegan: phase_began,
    core.ConditionBegan: condition_began,
    core.ConditionEnded: condition_ended,
    e.Struck: struck,
    e.Wounded: wounded,
    e.Recovered: recovered,
    e.Drained: drained,
    e.Cast: cast,
    e.Interrupted: None,
    e.Withheld: None,
    e.Affected: affected,
    e.Struggled: None,
    e.Sustained: sustained,
    e.Cannibalized: cannibalized,
    e.Repaid: repaid,
    e.Taught: taught,
}
