"""Sentences for the events that every game shares."""

from datetime import timedelta
from typing import Any

from msgspec import Struct, json, structs

from certamen.core import events as e
from certamen.core.durations import spell_duration
from certamen.core.events import Action, Event, kind_of
from certamen.core.field.layout import Battered, DoorChanged, FieldLaid, Plunged, Scorched
from certamen.core.ruleset import RuleSet
from certamen.core.table_events import Aside, Lapsed, TrackSet
from certamen.core.world import World
from certamen.report.arithmetic import terms
from certamen.report.condition_wording import affliction, is_in_passing, is_routine, is_told, relief
from certamen.report.effect_wording import effect_sentence, passing
from certamen.report.field_wording import arrival, description, happening
from certamen.report.table_wording import aside, bare, path_words
from certamen.rules.common.narration import Bookkeeping
from certamen.rules.common.phrases import counted, figure, plain_name

_FALLS = {
    "dead": "dies",
    "fled": "gets away",
    "yielded": "yields",
    "dismissed": "vanishes",
    "enthralled": "is led away, still under the charm",
    "stranded": "lies at the bottom, alive but out of the fight",
    "unconscious": "falls unconscious",
}
_DIRECT = ("attack", "shoot", "assail", "grapple", "split", "finish", "aid", "tend", "duel")
"""Verbs whose object is their target."""
_LINKS = {"move": "toward", "converge": "with", "teach": "to", "ready": "against"}
_DEEDS = {
    "pray": "pray for",
    "activate": "use",
    "miracle": "call for",
    "power": "use",
    "maneuver": "try a",
    "punish": "cast",
    "calm": "calm down",
    "let-lapse": "let a spell lapse",
    "continue": "go on casting",
    "abandon": "abandon the spell",
    "carry": "carry the advantage",
    "turn": "turn the undead",
    "shield": "raise a shield",
    "spare": "spare the loser",
}
_ZERO_IS_TEN = ("stress", "quality", "botch")
_UNLESS = ", unless it botches"


def sentence(rules: RuleSet, event: Event, world: World[Any]) -> str:
    """What the story says of an event, given the world after it; "" for mere bookkeeping."""
    text = _told(rules, event, world)
    return "" if isinstance(text, Bookkeeping) else _capital(text)


def describe(rules: RuleSet, event: Event, world: World[Any]) -> str:
    """A sentence for any event, bookkeeping included."""
    return telling(rules, event, world)[0]


def telling(rules: RuleSet, event: Event, world: World[Any]) -> tuple[str, bool]:
    """That sentence, and whether it is part of the story."""
    if text := _told(rules, event, world):
        return _capital(text), not isinstance(text, Bookkeeping)
    return _capital(_bookkeeping(rules, event)), False


def is_botch(event: Event) -> bool:
    return isinstance(event, e.Rolled) and event.die == "botch" and event.value > 0


def once_botch_is_known(roll: str, following: Event) -> str:
    """A roll's sentence, put right by the event after it, which may be its botch dice."""
    if not roll.endswith(f"{_UNLESS}.") or isinstance(following, Aside):
        return roll
    botches = is_botch(following)
    return f"{roll.removesuffix(f'{_UNLESS}.')}.{' It botches, so the total is 0.' * botches}"


def _told(rules: RuleSet, event: Event, world: World[Any]) -> str:
    try:
        is_tally = type(event) is e.ConditionBegan and "spent" in event.condition.tags
        text = "" if is_tally else rules.narrate(event, world)
        return text or ("" if type(event) is e.Rolled else shared_sentence(rules, event, world))
    except (LookupError, ValueError, ArithmeticError):  # An edited log can name what is not there.
        return plain(event)


def _capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def shared_sentence(rules: RuleSet, event: Event, world: World[Any]) -> str:
    """What any game's story says of an event, where the rule set has no words of its own."""
    match event:
        case e.Joined() if event.by:
            return f"{event.who} appears."
        case e.Joined() if world.round_of_scene():
            return f"{event.who} arrives to fight for {event.side}."
        case e.Screened():
            return f"{event.who} bars {event.foe}'s way to {event.ward}."
        case e.Chose(source="morale"):
            return f"{event.who} loses heart." * (not world.named[event.who].has("fleeing"))
        case e.Refused():
            return f"{event.who} cannot {deed(rules, event.action)}: {event.why}."
        case e.Moved() if event.how != e.PLACED:
            way = f" toward {event.toward}" if event.toward else arrival(event, world)
            return f"{event.who} {event.how}{way}."
        case DoorChanged() | Battered() | Plunged() | Scorched():
            return happening(event, rules.unit)
        case e.Fell() if event.status != "gone":
            return f"{event.who} {_FALLS.get(event.status, f'is {event.status}')}."
        case e.Rose():
            return f"{event.who} is back in action."
        case e.ConditionBegan() if event.condition.name != "fleeing":
            return (Bookkeeping if is_routine(event) or is_told(event, world) else str)(
                affliction(rules, event, world)
            )
        case e.ConditionEnded() if gone := passing(event, world):
            return gone
        case e.ConditionEnded():
            told = event.name not in ("fleeing", "found") and world.named[event.who].active
            told = told and not is_in_passing(event)
            return (str if told else Bookkeeping)(relief(event))
        case Aside():
            return aside(event)
        case TrackSet() if event.bounded:
            reached = f"{event.track.replace('_', ' ')} {figure(event.value)}"
            return f"{event.who} can go no farther than {reached}."
        case Lapsed(spent=False):
            return f"{event.who} can no longer {deed(rules, event.action)}, and loses the action."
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
            trait = path_words(event.path.split(".", 1)[-1])
            return f"{event.who}'s {trait} is now {figure(event.value)}."
        case e.Harm():
            source = f" from {event.by}" * (event.by not in ("", event.who))
            return f"{event.who} takes {figure(event.amount)} harm{source}."
    return effect_sentence(event, world)


def ending(how: str, winner: str | None, rounds: int) -> str:
    if how == "complete":
        return "The campaign is played out."
    if winner is not None:
        manner = ", by meeting its objective" if how == "objective" else ""
        return f"Victory for {winner} in round {rounds}{manner}."
    reasons = {
        "all down": f"nobody is left standing in round {rounds}",
        "stalemate": f"by round {rounds}, nobody can get at a foe",
        "objective": f"more than one side meets its objective in round {rounds}",
    }
    return f"A draw: {reasons.get(how, f'round {rounds} was the last')}."


def _bookkeeping(rules: RuleSet, event: Event) -> str:
    match event:
        case e.Rolled(die="botch"):
            dice = counted(len(event.faces), "botch die", "botch dice")
            outcome = "botches" if event.value else "does not botch"
            return f"{event.who} rolls {dice} [{_faces(event)}]{_source(event)}, and {outcome}."
        case e.Rolled():
            return f"{event.who} rolls {_roll(event)}."
        case e.Chose():
            source = "" if event.source == "default" else f" ({event.source})"
            return f"{event.who} chooses to {deed(rules, event.action)}{source}."
        case e.Joined():
            return f"{event.who} stands at {event.x:g}, {event.y:g} for {event.side}."
        case FieldLaid():
            return description(event.layout)
        case e.Moved() if event.height:
            return f"{event.who} is {event.height:g} {rules.unit} up in the air."
        case e.Moved():
            return f"{event.who} now stands at {event.x:g}, {event.y:g}."
        case e.Fell():
            return f"{event.who} is left behind as the scene ends."
        case e.ConditionBegan():
            return f"{event.who} is in flight, and gets away next round unless a foe is in reach."
        case e.Triggered():
            return f"The scenario's trigger {event.number} fires."
        case e.SceneBegan():
            return f"Scene {event.number} begins: {event.title or event.kind}."
        case e.Revised():
            part, value = path_words(event.path), bare(str(event.value))
            change = "adds {0} to {1}" if event.path.endswith(".+") else "now gives {1} as {0}"
            return f"{event.who}'s sheet {change.format(value, part)}."
        case Lapsed():
            return f"{event.who} could not {intent(event.action)} again."
        case e.CarriedOver():
            kept = ", ".join(name.replace("_", " ") for name in json.decode(event.progress))
            return f"{event.who} carries over from an earlier fight: {kept}."
        case TrackSet():
            return f"{event.who} now has {event.track.replace('_', ' ')} {figure(event.value)}."
        case e.Ordered():
            return f"The order is {', '.join(event.names)}."
        case e.RoundBegan():
            return f"Round {event.round} begins."
        case e.RoundEnded():
            return f"Round {event.round} ends."
        case e.PhaseBegan():
            return f"The {plain_name(event.phase)} phase begins."
    return _unnarrated(event)


def _unnarrated(event: Event) -> str:
    """For a rule set that has no words for an event of its own: `Ann: war cry, on Bob (size 3).`"""
    fields = {k: v for k, v in structs.asdict(event).items() if v not in ("", (), None)}
    who, target, by, _ = (fields.pop(key, "") for key in ("who", "target", "by", "rule"))
    parts = (plain_name(kind_of(event)), target and f"on {target}", by and f"by {by}")
    text = ", ".join(filter(None, parts))
    if fields:
        text += f" ({', '.join(_detail(*field) for field in fields.items())})"
    return f"{who}: {text}." if who else f"{text}."


def _detail(name: str, value: Any, kind: object = None) -> str:
    name, kind = plain_name(name), kind or type(value)
    if kind is bool:
        return name if value else f"not {name}"
    if kind is timedelta and isinstance(value, int):
        return f"{name} {spell_duration(value)}"
    return f"{name} {figure(value) if isinstance(value, int) else plain(value)}"


def deed(rules: RuleSet, action: Action) -> str:
    """An action in a sentence, where its verb need not be the word that is typed."""
    kinds = rules.verb[action.do].details if action.do in rules.verb else {}
    details = [_detail(name, value, kinds.get(name)) for name, value in action.how]
    wording = _DEEDS.get(action.do, plain_name(action.do))
    text = intent(Action(wording, plain_name(action.what), action.at, action.to))
    return f"{text} ({', '.join(details)})" if details else text


def intent(action: Action) -> str:
    """An action as a phrase: `cast fireball at Grog`."""
    words = [action.do]
    if action.do in _DIRECT:
        words += [action.at, action.what and f"with {action.what}"]
    else:
        link = _LINKS.get(action.do, "on" if action.what else "against")
        words += [action.what, action.at and f"{link} {action.at}"]
    if action.to is not None:
        words.append(f"{'at' if action.what else 'to'} {action.to[0]:g}, {action.to[1]:g}")
    if action.how:
        words.append(f"({', '.join(f'{name} {value}' for name, value in action.how)})")
    return " ".join(filter(None, words))


def _roll(roll: e.Rolled) -> str:
    faces = _faces(roll)
    text = f"{roll.purpose}: {roll.die}" + f" [{faces}]" * (roll.die != "no die")
    if roll.die == "pool" and roll.against is not None:
        hits = counted(roll.value, "success", "successes")
        return f"{text} at target number {roll.against} → {hits}{_source(roll)}"
    if faces != str(roll.value):
        text += f" → {roll.value}"
    if roll.mods:
        text += f" {terms(roll.mods)} = {figure(roll.total)}"
    if roll.against is not None:
        text += f" against {figure(roll.against)}"
    may_botch = not roll.value and roll.total > 0 and roll.die.startswith("stress")
    return text + _source(roll) + _UNLESS * may_botch


def _faces(roll: e.Rolled) -> str:
    zero = roll.sides and roll.die.startswith(_ZERO_IS_TEN)
    return " ".join([str(face % roll.sides if zero else face) for face in roll.faces])


def _source(roll: e.Rolled) -> str:
    return "" if roll.source == "seeded" else f" ({roll.source})"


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
