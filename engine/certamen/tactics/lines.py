"""Reads one line of tactics or orders, such as `{cast: fireball, at: thickest}`."""

from collections.abc import Mapping
from datetime import timedelta
from functools import cache
from typing import Annotated, Any

from pydantic import Field, TypeAdapter, ValidationError

from certamen.core import limits
from certamen.core.choices import Detail, Verb
from certamen.core.durations import parse_duration
from certamen.core.errors import unknown
from certamen.core.events import Action
from certamen.core.forms import Coordinate, Score, key_of
from certamen.core.names import pick, slug
from certamen.core.spelling import respelt
from certamen.mechanics.actions.field_verbs import DOOR_VERBS
from certamen.mechanics.space.targets import SELECTORS
from certamen.tactics.conditions import parse_condition
from certamen.tactics.following import Tactic
from certamen.tactics.ground import HOLD, Holding
from certamen.tactics.guarding import GUARD, Guarding
from certamen.tactics.readings import Vocabulary, bare_name

_COMMON_KEYS = ("do", "with", "at", "to", "when", "where", "round", "using")
_POINT = tuple[Coordinate, Coordinate]
_ROUNDS = tuple[Annotated[int, Field(ge=1, le=limits.ROUNDS)], ...]


def read_line(line: Mapping[str, Any], profile: Any, words: Vocabulary) -> Tactic:
    """Check a line against what the combatant has, or raise a ValueError that says why not."""
    verb, keys = spelt_out(line, words)
    if verb is HOLD or verb is GUARD:
        return _timed(_stationed(verb, keys, words), keys, words)
    for key in keys:
        if key not in _COMMON_KEYS and key not in verb.details:
            raise ValueError(unknown(f"key for {verb.name}", key, [*_COMMON_KEYS, *verb.details]))
    what = ""
    if keys.get("with") is not None and verb.names_anything:
        what = slug(words.door(str(keys["with"])) if verb.name in DOOR_VERBS else str(keys["with"]))
    elif keys.get("with") is not None:
        what = pick(f"thing to {verb.name} with", str(keys["with"]), verb.repertoire(profile))
    elif verb.needs_what:
        raise ValueError(f"say what to {verb.name}, as in {{{verb.name}: NAME}}")
    at, to = keys.get("at"), keys.get("to")
    if isinstance(at, list | tuple) or isinstance(to, str):
        at, to = to, at
    point = None if to is None else _as(_POINT, to, "a point is written [x, y]")
    place = _place(str(at), words) if at is not None else ""
    selector = _target(str(at), words) if at is not None and not place else ""
    if not selector and point is None and not place:
        selector = words.aims.get(what, "") if verb.name == "activate" else verb.aim(profile, what)
    elif not verb.aim(profile, what):
        raise ValueError(f"'{verb.name}' takes no target")
    how = tuple(
        (name, _detail(name, kind, keys[name], words))
        for name, kind in verb.details.items()
        if keys.get(name) is not None
    )
    if keys.get("using") is not None:
        how += (("using", pick("thing to call for", str(keys["using"]), words.called)),)
    tactic = Tactic(verb, Action(verb.name, what, "", point, how), selector)
    tactic.place = place
    return _timed(tactic, keys, words)


def _stationed(verb: Verb, keys: Mapping[str, Any], words: Vocabulary) -> Tactic:
    """A line that is no one action, but says where to fight."""
    known = ("when", "round", "where") if verb is GUARD else ("when", "round")
    if strays := keys.keys() - {"do", "at", *known}:
        raise ValueError(unknown(f"key for {verb.name}", min(strays), known))
    at = keys.get("at")
    if verb is GUARD:
        ward = _target(str(at), words) if at is not None else ""
        if not ward or (ward in SELECTORS and not ward.endswith("-ally")):
            raise ValueError("say whom to guard: a name, `nearest-ally` or `weakest-ally`")
        return Guarding(ward)
    if isinstance(at, list | tuple):
        return Holding("", _as(_POINT, at, "a point is written [x, y]"))
    is_here = at is None or (slug(str(at)) == "here" and "here" not in words.places)
    return Holding("" if is_here else words.place(str(at)), None)


def _timed(tactic: Tactic, keys: Mapping[str, Any], words: Vocabulary) -> Tactic:
    selector = tactic.selector
    if selector not in SELECTORS and slug(selector) not in words.combatants:
        tactic.group = words.members.get(slug(selector), frozenset())
        tactic.sides = words.homes.get(slug(selector), frozenset())
    for key in ("when", "where", "round"):
        if keys.get(key, "") in (None, []):
            raise ValueError(f"'{key}' has nothing after it, so the line would always apply")
    if keys.get("when") is not None:
        tactic.when = parse_condition(str(keys["when"]), words, in_tactic=True)
    if keys.get("where") is not None:
        if selector == "me" or not (tactic.group or selector in SELECTORS):
            raise ValueError("`where` chooses among several targets; for one, write `when`")
        tactic.where = parse_condition(str(keys["where"]), words, in_tactic=True)
    if keys.get("round") is not None:
        rounds = keys["round"] if isinstance(keys["round"], list) else [keys["round"]]
        tactic.rounds = _as(_ROUNDS, rounds, "'round' is a number from 1, or a list of them")
    return tactic


def spelt_out(line: Mapping[str, Any], words: Vocabulary) -> tuple[Verb, dict[str, Any]]:
    """A line's verb, and its other keys with no shorthand."""
    keys = respelt(line, key_of)
    return _verb(keys, words), keys


def _verb(keys: dict[str, Any], words: Vocabulary) -> Verb:
    """Finds the verb, and rewrites the shorthand `{cast: fireball}` in full."""
    by_name = {HOLD.name: HOLD, GUARD.name: GUARD} | words.rules.verb
    verbs = {key_of(name): verb for name, verb in by_name.items()}
    if "do" in keys:
        return by_name[pick("action", str(keys["do"]), by_name)]
    # A detail may share its name with a verb, so the verb is the first such key.
    named = next((key for key in keys if key in verbs), None)
    if named is None:
        stray = next((key for key in keys if key not in _COMMON_KEYS), "")
        raise ValueError(unknown("action", stray, verbs) if stray else "say what to `do`")
    verb = verbs[named]
    value = keys.pop(named)
    slot = "with" if verb.needs_what else "at"
    if value is not None and value is not True and slug(str(value)) not in ("yes", "true"):
        if slot in keys:
            raise ValueError(f"'{named}' and '{slot}' say the same thing; give one of them")
        keys[slot] = value
    return verb


def _place(word: str, words: Vocabulary) -> str:
    """The place that a word names, unless it names someone."""
    named = slug(word) in SELECTORS or words.meant(word)
    return "" if named else words.places.get(bare_name(word), "")


def _target(word: str, words: Vocabulary) -> str:
    key = slug(word)
    if key in SELECTORS or key not in words.combatants:
        words.insist_clear(word, SELECTORS)
    if key in words.combatants:
        return words.combatants[key]
    if key in SELECTORS or key in words.groups:
        return key
    raise ValueError(
        unknown("target", word, [*SELECTORS, *words.combatants.values(), *words.places.values()])
    )


def _detail(name: str, kind: Detail, value: Any, words: Vocabulary) -> int | str:
    if isinstance(kind, tuple):
        return pick(name, str(value), kind)
    if kind is str:
        return words.combatants.get(slug(str(value)), str(value))
    if kind is timedelta:
        return parse_duration(str(value))
    if kind is bool:
        return int(_as(bool, value, f"'{name}' should be yes or no"))
    return int(_as(Score, value, f"'{name}' should be a whole number"))


def _as(kind: Any, value: Any, advice: str) -> Any:
    try:
        return _adapter(kind).validate_python(value)
    except ValidationError:
        raise ValueError(f"{advice}, not '{value}'") from None


@cache
def _adapter(kind: Any) -> TypeAdapter[Any]:
    return TypeAdapter(kind)
