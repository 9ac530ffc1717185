"""Sentences for the events that every game shares, and the arithmetic of any event."""

from typing import Any

from msgspec import Struct, structs

from certamen.core import events as e
from certamen.core.durations import spell_duration
from certamen.core.events import Action, Event, Mods, kind_of
from certamen.core.ruleset import RuleSet
from certamen.core.table_events import Aside, TrackSet
from certamen.core.world import World
from certamen.report.table_wording import aside

_FALLS = {
    "dead": "dies",
    "fled": "gets away",
    "yielded": "yields",
    "dismissed": "vanishes",
    "unconscious": "falls unconscious",
}
_A_LONG_TIME = 100
_ZERO_IS_TEN = ("stress", "quality", "botch")


def sentence(rules: RuleSet, event: Event, world: World[Any]) -> str:
    """What the story says of an event, given the world after it; "" for mere bookkeeping."""
    try:
        return _capital(rules.narrate(event, world) or _story(event, world))
    except (LookupError, ValueError, ArithmeticError):  # An edited log can name what is not there.
        return plain(event)


def describe(rules: RuleSet, event: Event, world: World[Any]) -> str:
    """A sentence for any event, bookkeeping included."""
    return sentence(rules, event, world) or _capital(_bookkeeping(event))


def _capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def _story(event: Event, world: World[Any]) -> str:
    match event:
        case e.Joined() if event.by:
            return f"{event.who} appears."
        case e.Joined() if world.round_of_scene():
            return f"{event.who} arrives to fight for {event.side}."
        case e.Refused():
            return f"{event.who} cannot {intent(event.action)}: {event.why}."
        case e.Moved() if event.how != "stands":
            return f"{event.who} {event.how}{event.toward and f' toward {event.toward}'}."
        case e.Fell() if event.status != "gone":
            return f"{event.who} {_FALLS.get(event.status, f'is {event.status}')}."
        case e.Rose():
            return f"{event.who} is back in action."
        case e.ConditionBegan() if event.condition.name != "fleeing":
            return _affliction(event.who, event.condition, world.round)
        case e.ConditionEnded() if event.name != "fleeing" and world.named[event.who].active:
            return f"{event.who} is free of {event.name}, which {event.why}."
        case Aside():
            return aside(event)
        case e.Triggered():
            return event.text
        case e.FightEnded() if world.scene:
            return f"The campaign ends{f' in victory for {event.winner}' if event.winner else ''}."
        case e.FightEnded() | e.SceneEnded():
            return ending(event.how, event.winner, world.round)
        case e.Spent():
            return f"This takes {event.who} {spell_duration(event.seconds)}."
        case e.TimePassed():
            return f"Time passes: {spell_duration(event.seconds)}."
        case e.Revised() if isinstance(event.value, int):
            trait = " ".join(event.path.split(".")[1:]) or event.path
            return f"{event.who}'s {trait} is now {event.value}."
    return ""


def _affliction(who: str, condition: e.Condition, this_round: int) -> str:
    effects = [*condition.tags, *(["cannot act"] if condition.holds else [])]
    effects += [
        f"{signed(amount)} {stat.replace(':', ' against ')}" for stat, amount in condition.mods
    ]
    if condition.until is not None:
        soon = condition.until - this_round < _A_LONG_TIME
        effects.append(f"through round {condition.until}" if soon else "for a long time")
    state = (
        f"is under {condition.name}" if condition.by and condition.level else f"is {condition.name}"
    )
    return f"{who} {state} ({', '.join(effects)})." if effects else f"{who} {state}."


def ending(how: str, winner: str | None, rounds: int) -> str:
    if how == "complete":
        return "The campaign is played out."
    if winner is not None:
        manner = ", by meeting its objective" if how == "objective" else ""
        return f"Victory for {winner} in round {rounds}{manner}."
    reasons = {
        "all down": f"nobody is left standing in round {rounds}",
        "objective": f"more than one side meets its objective in round {rounds}",
    }
    return f"A draw: {reasons.get(how, f'round {rounds} was the last')}."


def _bookkeeping(event: Event) -> str:
    match event:
        case e.Rolled():
            return f"{event.who} rolls {roll_text(event)}."
        case e.Chose():
            source = "" if event.source == "default" else f" ({event.source})"
            return f"{event.who} chooses to {intent(event.action)}{source}."
        case e.Joined():
            return f"{event.who} stands at {event.x:g}, {event.y:g} for {event.side}."
        case TrackSet():
            return f"{event.who} now has {event.track.replace('_', ' ')} {event.value}."
        case e.Ordered():
            return f"The order is {', '.join(event.names)}."
        case e.RoundBegan():
            return f"Round {event.round} begins."
        case e.RoundEnded():
            return f"Round {event.round} ends."
        case e.PhaseBegan():
            return f"The {event.phase} phase begins."
    return plain(event)


def intent(action: Action) -> str:
    """An action as a phrase: `cast fireball at Grog`."""
    words = [action.do]
    if action.do in ("attack", "shoot"):
        words += [action.at, action.what and f"with {action.what}"]
    else:
        link = "on" if action.what else "toward" if action.do == "move" else "against"
        words += [action.what, action.at and f"{link} {action.at}"]
    if action.to is not None:
        words.append(f"{'at' if action.what else 'to'} {action.to[0]:g}, {action.to[1]:g}")
    if action.how:
        words.append(f"({', '.join(f'{name} {value}' for name, value in action.how)})")
    return " ".join(filter(None, words))


def signed(amount: int) -> str:
    return f"{amount:+d}".replace("-", "−")


def terms(mods: Mods) -> str:
    """`+9 Attack −1 wounds`."""
    return " ".join(f"{signed(amount)} {name}" for name, amount in mods)


def roll_text(roll: e.Rolled) -> str:
    zero = roll.die.startswith(_ZERO_IS_TEN)
    faces = " ".join(str(face % roll.sides if zero and roll.sides else face) for face in roll.faces)
    text = f"{roll.purpose}: {roll.die} [{faces}]"
    if faces != str(roll.value):
        text += f" → {roll.value}"
    if roll.mods:
        text += f" {terms(roll.mods)} = {roll.total}"
    if roll.against is not None:
        text += f" against {roll.against}"
    return text if roll.source == "seeded" else f"{text} ({roll.source})"


def workings(event: Event) -> list[str]:
    """The sums in an event: each field that holds named modifiers."""
    if isinstance(event, e.Rolled | e.Joined):
        return []
    return [
        f"{name.replace('_', ' ')}: {terms(value).removeprefix('+')} = {sum(n for _, n in value)}"
        for name, value in structs.asdict(event).items()
        if value and isinstance(value, tuple) and isinstance(value[0], tuple)
    ]


def plain(value: Any) -> str:
    """Any event, or part of one, in bare words."""
    if isinstance(value, Action):
        return intent(value)
    if isinstance(value, Struct):
        fields = ", ".join(
            f"{k} {plain(v)}" for k, v in structs.asdict(value).items() if v not in ("", (), None)
        )
        return (
            f"{kind_of(value).replace('_', ' ')}: {fields}." if isinstance(value, Event) else fields
        )
    if isinstance(value, tuple):
        return f"[{', '.join(map(plain, value))}]"
    return "nothing" if value is None or value == "" else str(value)
