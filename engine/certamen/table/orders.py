"""Reads an action as a person types it."""

from datetime import timedelta
from typing import Any

from certamen.core.choices import Detail, Moment
from certamen.core.events import Action
from certamen.core.fight import Fight
from certamen.mechanics.space.targets import SELECTORS
from certamen.scenario.files.document import tidy
from certamen.scenario.files.yaml_reader import read_yaml
from certamen.scenario.qualities import devices_of
from certamen.table.words import Words
from certamen.tactics.lines import read_line
from certamen.tactics.readings import Vocabulary

_LINKS = ("at", "on", "against", "toward", "towards", "to", "the", "with")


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
        line["with"] = _thing(typed, line, me, words) or None
    choices = {
        w: key for key, kind in verb.details.items() if isinstance(kind, tuple) for w in kind
    }
    keys = {
        **dict.fromkeys(words.places.values(), "at"),
        **choices,
        **dict.fromkeys((*SELECTORS, *words.groups, *words.combatants.values()), "at"),
        **dict.fromkeys(verb.repertoire(me.profile), "with"),
    }
    things, people = verb.repertoire(me.profile), [*words.combatants.values()]
    name = ""
    while typed:
        # A part of a name can only fill what is still open, and what the word before leads to.
        wants_thing = "with" not in line and (name == "with" or (verb.needs_what and not name))
        named = [*things] * ("with" not in line and name not in _LINKS[:-2])
        named += people * ("at" not in line and not wants_thing)
        name = typed.take([*_LINKS, *keys, *verb.details, "using"], or_part_of=named)
        if name == "using":
            line[name] = typed.need("thing to call for", words.called)
        elif name in verb.details:
            line[name] = _detail(typed, name, verb.details[name], words)
        elif name in keys:
            line[keys[name]] = name
        elif not name and typed.has_number():
            line["to"] = list(typed.point())
        elif not name:
            raise typed.puzzle(f"target or word for {verb.name}", [*keys, *verb.details])
    return line


def _thing(typed: Words, line: dict[str, Any], me: Any, words: Vocabulary) -> str:
    """What a verb that `names_anything` names. A lone number after it is a level: `CrIg 10`."""
    verb = words.rules.verb[line["do"]]
    if verb.name == "activate":
        return typed.need("device", [device.name for device in devices_of(me.sheet)])
    name = typed.until(*_LINKS, *verb.details)
    ahead = Words(typed.rest)
    if ahead.has_number() and ahead.word("") and not ahead.has_number():
        level = typed.whole("the level")
        if "level" not in verb.details:
            return f"{name} {level}".strip()
        line["level"] = level
    return name


def _detail(typed: Words, name: str, kind: Detail, words: Vocabulary) -> Any:
    if isinstance(kind, tuple):
        return typed.need(name, kind)
    if kind is bool:
        return typed.take(("yes", "no", "1", "0")) or "yes"
    if kind is int:
        return typed.whole(name)
    if kind is timedelta:
        return f"{typed.word('how long')} {typed.word('how long, as in 8 hours')}"
    return typed.take(people := words.combatants.values(), or_part_of=people) or typed.word(
        f"the {name}"
    )


def as_action(
    line: dict[str, Any], fight: Fight[Any, Any], me: Any, moment: Moment, words: Vocabulary
) -> Action | None:
    """What a line calls for now, legal or not; None if it is not for this moment."""
    return read_line(line, me.profile, words).consider(fight, me, moment)
