"""Sentences for `parthos` events."""

from certamen.core.durations import spell_duration
from certamen.core.events import ConditionBegan, ConditionEnded, Event, Fell
from certamen.core.world import World
from certamen.rules.common.phrases import aimed, blow, counted, figure, whose
from certamen.rules.parthos import events as e
from certamen.rules.parthos.combat.body import MINDLESS
from certamen.rules.parthos.combatant import Fighter
from certamen.rules.parthos.laws import ROUND_SECONDS

_CASTS = {
    "cast": "{who} casts {spell}{aim}",
    "critical": "{who} casts {spell}{aim} flawlessly",
    "fizzle": "{own} fizzles",
    "backfire": "{own} backfires",
    "catastrophe": "{own} tears loose from all control",
}
_EXCHANGES = {
    "exchange": "{who} cannibalizes {stamina} Stamina for {power}.",
    "double": "{who} cannibalizes {stamina} Stamina, and doubles the gain to {power}!",
    "failure": "{who} tries to cannibalize, and nothing comes.",
    "collapse": "{who} tries to cannibalize, and cannot stop the flow!",
}
_LONGER_THAN_A_FIGHT = 100


def narrate(event: Event, world: World[Fighter]) -> str:
    match event:
        case e.Struck() if event.hit:
            return f"{blow(event.who, 'hits', event.target, event.weapon)}."
        case e.Struck():
            return f"{event.who} misses {event.target} with the {event.weapon}."
        case e.Wounded() if not event.amount:
            return f"{event.who} takes no harm from {_source(event)}."
        case e.Wounded():
            left = figure(world.named[event.who].stamina)
            return f"{event.who} loses {event.amount} Stamina to {_source(event)} ({left} left)."
        case e.Recovered():
            return _recovery(event, world.named[event.who])
        case e.Cannibalized():
            words = {"who": event.who, "stamina": event.stamina, "power": _points(event.power)}
            return _EXCHANGES[event.result].format(**words)
        case e.Repaid():
            faded = (
                f", and loses {counted(event.power, 'borrowed Power Point')}" if event.power else ""
            )
            return f"{event.who} gets back the {event.stamina} Stamina lent a day ago{faded}."
        case e.Taught():
            return _lesson(event)
        case Fell(status="mindless"):
            return f"{event.who} stares blankly, and takes no further part."
        case Fell(rule="unliving"):
            return f"{event.who} is destroyed."
    return _magic(event, world)


def _source(event: e.Wounded) -> str:
    return f"the {event.source}" if event.rule == "weapons.damage" else event.source


def _magic(event: Event, world: World[Fighter]) -> str:
    match event:
        case e.Cast():
            return _casting(event)
        case e.Interrupted():
            return f"{event.who}, struck by {event.by}, loses {event.spell} before it is cast."
        case e.Withheld():
            return f"{event.who} holds back {event.spell}: {event.why}."
        case e.Affected(result="spared") if not event.save:
            return f"{event.target} has no mind for {event.spell} to touch."
        case e.Affected() if not event.save:
            target = "its own caster" if event.target == event.who else event.target
            return f"{whose(event.who, event.spell)} strikes {target}."
        case e.Affected():
            return _save(event.target, event.spell, made=event.result != "struck")
        case e.Struggled():
            return _save(event.who, event.spell, made=event.made)
        case e.Drained():
            return f"{event.by} drains {_points(event.power)} from {event.who}."
        case e.Sustained():
            more = "another round" if event.rounds == 1 else f"{event.rounds} more rounds"
            return f"{event.who} sustains {event.spell} for {more} ({_points(event.cost)})."
        case ConditionBegan() if event.condition.until is not None:
            return _long_condition(event, event.condition.until - world.round, world)
        case ConditionEnded(name="mindless"):
            return f"{event.who}'s mind returns."
    return ""


def _save(who: str, spell: str, *, made: bool) -> str:
    return f"{who} {'saves' if made else 'fails to save'} against {spell}."


def _casting(event: e.Cast) -> str:
    aim = aimed(event.who, event.target)
    told = _CASTS[event.result].format(
        who=event.who, spell=event.spell, own=whose(event.who, event.spell), aim=aim
    )
    reach = f", {event.above} above level" if event.above else ""
    return (
        f"{told} ({_points(event.cost)}{reach}){'.' if event.result in ('cast', 'fizzle') else '!'}"
    )


def _long_condition(event: ConditionBegan, rounds: int, world: World[Fighter]) -> str:
    """The number of the round in which it ends would mean nothing."""
    if rounds < _LONGER_THAN_A_FIGHT:
        return ""
    time = spell_duration(rounds * ROUND_SECONDS)
    span = f"for {time}" if world.round_of_scene() else f"until {time} into this scene"
    if event.condition.name == MINDLESS:
        return f"{event.who}'s mind is gone {span}."
    return f"{event.who} is under {event.condition.name} {span}."


def _recovery(event: e.Recovered, me: Fighter) -> str:
    gains = [f"{event.stamina} Stamina"] * bool(event.stamina)
    gains += [_points(event.power)] * bool(event.power)
    parts = [f"regains {' and '.join(gains)}"] * bool(gains)
    if event.rest:
        parts.append("must rest longer to cannibalize" if me.rest_owed else "may cannibalize again")
    return f"{event.who} {', and '.join(parts)}."


def _lesson(event: e.Taught) -> str:
    if not event.explained:
        return f"{event.who} fails to make {event.spell} clear to {event.target}."
    if not event.grasped:
        return f"{event.who} explains {event.spell}, but {event.target} does not grasp it."
    return f"{event.target} learns {event.spell} from {event.who}, and pays {event.silver} ss."


def _points(count: int) -> str:
    return counted(count, "Power Point")
