"""The legal choices at a moment, and reading one as a person types it."""

from dataclasses import dataclass
from datetime import timedelta
from heapq import nsmallest
from typing import Any

from certamen.core.choices import Detail, Moment, Verb
from certamen.core.combatant import Combatant
from certamen.core.events import FLEE, WAIT, Action
from certamen.core.fight import Fight
from certamen.core.targets import SELECTORS, select
from certamen.scenario.document import tidy
from certamen.scenario.lines import read_line
from certamen.scenario.readings import Vocabulary
from certamen.scenario.yaml_reader import read_yaml
from certamen.table.words import Words

_LINKS = ("at", "on", "against", "toward", "towards", "to", "with")
_NEIGHBOURS = 12


@dataclass(frozen=True)
class Option:
    """A legal action, at the target it would usually have, and who else nearby it could be at."""

    action: Action
    others: tuple[str, ...]


def verbs_at(fight: Fight[Any, Any], moment: Moment) -> list[Verb]:
    return [verb for verb in fight.setup.rules.verbs if verb.moment == moment.name]


def options(fight: Fight[Any, Any], me: Any, moment: Moment, usual: Action) -> list[Option]:
    """One for each verb and each thing that it can be done with; the usual thing comes first."""
    nearby = nsmallest(_NEIGHBOURS, fight.world.combatants, key=lambda o: _remoteness(me, o))
    found = []
    for verb in verbs_at(fight, moment):
        things = sorted(verb.repertoire(me.profile), key=lambda what: what != usual.what)
        for what in things if verb.needs_what or len(things) > 1 else [""]:
            targets = _targets(fight, me, verb, what, nearby)
            actions = (Action(verb.name, what, at) for at in targets)
            if legal := [action for action in actions if not fight.refusal(me, action, moment)]:
                found.append(Option(legal[0], tuple(action.at for action in legal[1:])))
    return found


def _remoteness(me: Combatant, other: Combatant) -> tuple[bool, bool, float]:
    return not other.active, other is me, me.distance(other)


def _targets(
    fight: Fight[Any, Any], me: Any, verb: Verb, what: str, nearby: list[Combatant]
) -> list[str]:
    if not (aim := verb.aim(me.profile, what)):
        return [""]
    usual = select(fight.world, me, aim, verb.blast(me, Action(verb.name, what)))
    others = [other for other in nearby if what or other is not me]
    others.sort(key=lambda other: usual is not None and other.side != usual.side)
    return [*dict.fromkeys(other.name for other in (usual, *others) if other is not None)]


def suggestion(fight: Fight[Any, Any], me: Any, moment: Moment) -> Action:
    """What the combatant would do if it were left to itself."""
    if moment.is_action and me.has("routed"):
        return WAIT if fight.refusal(me, FLEE, moment) else FLEE
    attempt = 0
    while me.mind is not None and (choice := me.mind.choose(fight, me, moment, attempt)):
        if not fight.refusal(me, choice.action, moment):
            action: Action = choice.action
            return action
        attempt += 1
    return moment.default(fight, me)


def read_order(text: str, me: Any, words: Vocabulary) -> dict[str, Any]:
    """`attack Raider 2 with long sword` as a line of tactics; one in braces is taken as it is."""
    if text.lstrip().startswith("{"):
        return dict(tidy(read_yaml(text, "")[0]))
    typed = Words(text)
    verb = words.rules.verb[typed.need("action", words.rules.verb)]
    return read_rest(typed, {"do": verb.name}, me, words)


def read_rest(typed: Words, line: dict[str, Any], me: Any, words: Vocabulary) -> dict[str, Any]:
    """Adds to a line the thing used, the target and the details, in any order."""
    verb = words.rules.verb[line["do"]]
    if verb.names_anything and "with" not in line:
        line["with"] = typed.until(*_LINKS, *verb.details) or None
    choices = {
        w: key for key, kind in verb.details.items() if isinstance(kind, tuple) for w in kind
    }
    keys = {
        **choices,
        **dict.fromkeys((*SELECTORS, *words.groups, *words.combatants.values()), "at"),
        **dict.fromkeys(verb.repertoire(me.profile), "with"),
    }
    while typed:
        name = typed.take([*_LINKS, *keys, *verb.details])
        if name in verb.details:
            line[name] = _detail(typed, name, verb.details[name], words)
        elif name in keys:
            line[keys[name]] = name
        elif not name and typed.has_number():
            line["to"] = list(typed.point())
        elif not name:
            raise typed.puzzle(f"target or word for {verb.name}", [*keys, *verb.details])
    return line


def _detail(typed: Words, name: str, kind: Detail, words: Vocabulary) -> Any:
    if isinstance(kind, tuple):
        return typed.need(name, kind)
    if kind is bool:
        return typed.take(("yes", "no", "1", "0")) or "yes"
    if kind is int:
        return typed.whole(name)
    if kind is timedelta:
        return f"{typed.word('how long')} {typed.word('how long, as in 8 hours')}"
    return typed.take(words.combatants.values()) or typed.word(f"the {name}")


def as_action(
    line: dict[str, Any], fight: Fight[Any, Any], me: Any, moment: Moment, words: Vocabulary
) -> Action | None:
    """What a line calls for now, legal or not; None if it is not for this moment."""
    return read_line(line, me.profile, words).consider(fight, me, moment)
