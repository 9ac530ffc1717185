"""What the page's forms offer. It all comes from the models, the library and the verbs."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from typing import Any, Literal, TypeVar, get_args, get_origin

from pydantic import BaseModel

import certamen
from certamen import rules as rule_sets
from certamen.core import limits
from certamen.core.choices import Verb
from certamen.core.forms import Entry
from certamen.core.sheet import Sheet, listed
from certamen.mechanics.actions.field_verbs import DOOR_VERBS
from certamen.mechanics.effects.status import is_magic, magic_of, status_of
from certamen.mechanics.space.targets import SELECTORS
from certamen.rules.common.phrases import plain_name
from certamen.scenario.changes.paths import value_at
from certamen.scenario.field.forms import Door, Shape
from certamen.scenario.files.document import Document, tidy
from certamen.scenario.files.yaml_writer import as_read, inline
from certamen.scenario.importing import import_text
from certamen.scenario.library import Library, label_of
from certamen.scenario.loading import Scenario
from certamen.scenario.qualities import devices_of
from certamen.scenario.squads import Squad
from certamen.scenario.validation import validate
from certamen.scenario.vocabulary import known_conditions
from certamen.tactics.ground import HOLD
from certamen.tactics.guarding import GUARD
from certamen.tactics.written import as_written
from certamen.web.folder import MAPS
from certamen.web.prepare.places import index_among

M = TypeVar("M", bound=BaseModel)

_KNOWN_BY = ("kinds", "weapons", "attacks", "powers", "spells")
_TESTS = ("me.health < 50%", "round == 1", "distance > 10", "allies == 0", "allies_in_blast == 0")
"""Examples of a `when`, which hold in every rule set."""


def _parts(kind: Any) -> Iterator[Any]:
    """A type, and all those that it is made of."""
    yield kind
    for part in get_args(kind):
        yield from _parts(part)


def _model_in(kind: Any, base: type[M]) -> type[M] | None:
    plain = (part for part in _parts(kind) if isinstance(part, type) and not get_origin(part))
    return next((part for part in plain if issubclass(part, base)), None)


def _keys(model: type[BaseModel], rules: str) -> dict[str, dict[str, Any]]:
    """Each key of a form: what it means, and what it takes."""
    rule_set, found = rule_sets.load(rules), {}
    suggested = {"modify": rule_set.stats, "roll": rule_set.stats}
    for name, field in model.model_fields.items():
        parts = [*_parts(field.annotation)]
        origins: set[Any] = {*map(get_origin, parts)}
        choices = [word for p in parts if get_origin(p) is Literal for word in get_args(p)]
        found[field.alias or name] = {
            "about": (field.description or "").replace("`", ""),
            "choices": known_conditions(rule_set) if name == "inflict" else choices,
            "is_flag": bool in parts and str not in parts,
            "is_list": tuple in origins,
            "table": suggested.get(name, ()) if dict in origins else None,
        }
    return found


@cache
def forms(rules: str) -> dict[str, Any]:
    sheet = rule_sets.load(rules).sheet
    area = _keys(Shape, rules)
    shelves = {key: _model_in(f.annotation, Entry) for key, f in sheet.model_fields.items()}
    magic = {key: model for key, model in shelves.items() if model and is_magic(model)}
    return {
        "sheet": _keys(sheet, rules),
        "area": {key: area[key]["choices"] for key in ("ground", "light", "fog")},
        "door": _keys(Door, rules)["state"]["choices"],
        "maps": MAPS,
        "most_bytes": {"map": limits.MAP_BYTES, "text": limits.FILE_BYTES},
        "magic": {key: _magic_form(model, rules) for key, model in magic.items()},
    }


def _magic_form(model: type[Entry], rules: str) -> dict[str, Any]:
    effect = _model_in(model.model_fields["effects"].annotation, BaseModel)
    assert effect is not None
    library = Library(rule_sets.load(rules))
    offers = library.names(model.shelf) if model.shelf in library.models else []
    return {
        "shelf": model.shelf,
        "offers": offers,
        "keys": _keys(model, rules),
        "effect": _keys(effect, rules),
    }


def magic(rules: str, shelf: str, name: str) -> dict[str, Any]:
    """A spell or a power of the library, for another to be made like it."""
    library = Library(rule_sets.load(rules))
    if shelf not in library.models:
        raise certamen.BadInput(f"{rules} has no {shelf}")
    entry: Any = validate(library.models[shelf], name, library, Document(name))
    return dict(entry.model_dump(mode="json", exclude_defaults=True))


def imported(rules: str, text: str, source: str) -> dict[str, Any]:
    """How a pasted text is understood, as `import --json` says it."""
    return import_text(text, rules, source).as_json()


def combatants(library: Library) -> list[dict[str, str]]:
    """Each with some words to know it by, and to find it by."""
    found = []
    for name in library.names("combatants"):
        with suppress(ValueError):
            entry = library.view().expand("combatants", {"use": name})
            things = (one for key in _KNOWN_BY for one in listed(value_at(entry, [key]) or []))
            has = ", ".join(dict.fromkeys(plain_name(label_of(one)).lower() for one in things))
            found.append({"name": name, "about": f"{entry.get('about') or ''} {has}".strip()})
    return found


def sheet(scenario: Scenario, squad: Squad) -> dict[str, Any]:
    """One entry: what it has from each shelf, how its magic is understood, and its tactics."""
    library, read = scenario.library, squad.sheet
    written = value_at(scenario.source.data, squad.where)
    whole = library.view().expand("combatants", Sheet.prepare(tidy(written), None))
    shelves = {}
    for key, field in type(read).model_fields.items():
        if (model := _model_in(field.annotation, Entry)) and model.shelf in library.models:
            shelves[key] = {
                "has": [label_of(one) for one in listed(value_at(whole, [key]) or [])],
                "is_list": get_origin(field.annotation) is tuple,
                "offers": library.names(model.shelf),
            }
    values = read.model_dump(mode="json")
    return {
        "shelves": shelves,
        "magic": [
            {
                **vars(status_of(entry)),
                "key": key,
                "index": index_among(listed(value_at(whole, [key]) or []), entry, library),
                "values": entry.model_dump(mode="json", exclude_defaults=True),
            }
            for key in magic_of(read)
            for entry in getattr(read, key)
        ],
        "values": {key: inline(as_read(value)) for key, value in values.items()},
        "tactics": [as_written(line)[1:-1] for line in read.tactics],
        "verbs": [*_verbs(scenario, read)],
        "targets": [*SELECTORS, *scenario.words.names(), *scenario.words.places.values()],
        "tests": _TESTS,
        "morale": {"is": read.morale, **_keys(Sheet, scenario.rules.name)["morale"]},
    }


def _verbs(scenario: Scenario, read: Sheet) -> Iterator[dict[str, Any]]:
    """Those that a line of this sheet's tactics can name."""
    rules, words = scenario.rules, scenario.words
    profile = rules.profile(read, scenario.setup.first.laws)
    for verb in (verb for verb in rules.verbs if not verb.perform):
        things = [*verb.repertoire(profile)]
        things += words.doors.values() if verb.name in DOOR_VERBS else ()
        things += [one.name for one in devices_of(read) if verb.name == "activate"]
        if things or not verb.needs_what:
            aims = verb.name == "activate" or verb.aim(profile, next(iter(things), ""))
            yield described(verb) | {"things": things, "has_target": bool(aims)}
    allies = [*(one for one in SELECTORS if one.endswith("-ally")), *words.combatants.values()]
    for verb, targets in ((HOLD, ["here", *words.places.values()]), (GUARD, allies)):
        yield described(verb) | {"things": [], "has_target": True, "targets": targets}


def described(verb: Verb) -> dict[str, Any]:
    kinds = {int: "number", bool: "flag"}
    details = {
        name: kind if isinstance(kind, tuple) else kinds.get(kind, "text")
        for name, kind in verb.details.items()
    }
    about = verb.summary.replace("`", "")
    return {"do": verb.name, "about": about, "needs_what": verb.needs_what, "details": details}
