"""`--set PATH=VALUE`: changes one value of a scenario as if its file said so."""

from collections.abc import Iterable, Iterator
from pathlib import PurePath
from typing import Any

from pydantic import ValidationError

from certamen.core.errors import BadInput, Problem, unknown
from certamen.core.forms import key_of, other_spellings
from certamen.core.names import slug
from certamen.core.sheet import Sheet
from certamen.core.spelling import Layered, near_miss
from certamen.scenario.document import tidy
from certamen.scenario.library import Library
from certamen.scenario.models import ScenarioForm
from certamen.scenario.yaml_reader import read_yaml

Path = list[str | int]

_ENTRY_DEPTH = 3  # sides, a side, an index; or library, a shelf, a name


def parse_assignments(texts: Iterable[str]) -> dict[str, Any]:
    """`["Grog.count=6"]` as `{"Grog.count": "6"}`. A value is written as in YAML."""
    assignments = {}
    for text in texts:
        path, equals, value = text.partition("=")
        if not equals or not path.strip():
            raise BadInput(Problem("write it as PATH=VALUE, such as Grog.count=6", f"--set {text}"))
        try:
            assignments[path.strip()] = read_yaml(value, "")[0]
        except BadInput as error:
            raise BadInput(Problem(error.problems[0].message, f"--set {text}")) from None
    return assignments


def assign(data: dict[str, Any], path: str, value: Any, library: Library | None) -> list[Path]:
    """Set a value in a scenario's data. A path may start at a side or combatant.

    Returns the places that the file did not have: the value's, and those made on the way to it.
    """
    try:
        first, *rest = path.split(".")
        steps: Path = [*_start(data, first, rest), *rest]
        last = steps.pop()
        node: Any = data
        where: Path = []
        made: list[Path] = []
        for step in steps:
            where.append(key := _key(node, step))
            written = node.get(key) if isinstance(node, dict) else node[key]
            node = _opened(node, key, where, library)
            if not isinstance(written, dict | list) and isinstance(node, dict):
                made.append(where.copy())
        where.append(key := _key(node, last))
        if [key_of(step) for step in steps] == ["sides"] and near_miss(str(key), node):
            raise ValueError(unknown("side", str(key), node))
        _put(node, key, tidy(value))
    except (ValueError, BadInput) as error:
        raise BadInput(Problem(str(error), f"--set {path}")) from None
    return [*made, where]


def revised(sheet: Sheet, path: str, value: Any) -> Sheet:
    """A sheet with one value changed. A last step of `+` adds to a list."""
    data = sheet.model_dump(mode="json")
    *steps, last = path.split(".")
    node: Any = data
    try:
        for step in steps:
            key = _key(node, step)
            node = _opened(node, key, ["sheet"], None)
        if last == "+" and isinstance(node, list):
            node.append(value)
        else:
            _put(node, _key(node, last), value)
        return type(sheet).model_validate(data)
    except ValidationError as error:
        raise BadInput(f"{sheet.name}'s {path}: {error.errors()[0]['msg']}") from None
    except ValueError as error:
        raise BadInput(f"{sheet.name}'s {path}: {error}") from None


def _start(data: dict[str, Any], first: str, rest: list[str]) -> Path:
    if key_of(first) in ScenarioForm.model_fields:
        return [first]
    sides = data.get(_key(data, "sides"))  # type: ignore[arg-type]
    sides = sides if isinstance(sides, dict) else {}
    entries = list(_entries(sides))
    found = [(side, index) for side, index, label in entries if slug(label) == slug(first)]
    # In `bear: bear`, the path `bear.0` starts at the side, and `bear.count` at the combatant.
    items = {slug(str(name)) for _, *names in entries for name in names}
    if slug(first) in map(slug, sides) and not (found and rest and slug(rest[0]) not in items):
        return ["sides", first]
    if len(found) > 1:
        paths = " or ".join(f"{side}.{index}" for side, index in found)
        raise ValueError(f"more than one entry is '{first}'; start the path with {paths}")
    if not found:
        known = [*ScenarioForm.model_fields, *sides, *(label for _, _, label in entries)]
        raise ValueError(unknown("key, side or combatant", first, known))
    return ["sides", *found[0]]


def _entries(sides: dict[str, Any]) -> Iterator[tuple[str, int, str]]:
    for side, members in sides.items():
        for index, member in enumerate(members if isinstance(members, list) else [members]):
            yield side, index, _label(member)


def _label(entry: Any) -> str:
    if isinstance(entry, dict):
        keyed = {key_of(key): value for key, value in entry.items()}
        source = PurePath(str(keyed.get("from", ""))).stem
        return str(keyed.get("name") or keyed.get("use") or source)
    return str(entry)


def _key(node: Any, step: str | int) -> str | int:
    """The key as the file spells it; in a list, the index of a number (from 0) or a name."""
    if not str(step).strip():
        raise ValueError("a path has a name or a number on each side of a dot")
    if isinstance(node, dict):
        keys = {key_of(key): key for key in node}
        spelt = next((keys[word] for word in _spellings(key_of(step)) if word in keys), None)
        if spelt is None and not node and str(step).isdigit():
            raise ValueError(f"there is no item {step}; set the whole list, as in PATH=[…]")
        return str(step) if spelt is None else spelt
    labels = [_label(item) for item in node]
    for index, label in enumerate(labels):
        if slug(str(step)) in (str(index), slug(label)):
            return index
    raise ValueError(unknown("item", str(step), [n or str(i) for i, n in enumerate(labels)]))


def _spellings(word: str) -> Iterator[str]:
    yield word
    pairs = other_spellings()
    meant = [word, *(key for other, key in pairs if other == word)]
    yield from meant
    yield from (other for other, key in pairs if key in meant)


def _put(node: Any, key: str | int, value: Any) -> None:
    """What is set lies over the rest, and so wins over any other spelling of its key."""
    node[key] = value
    if isinstance(node, Layered):
        node.depths[key] = min([0, *node.depths.values()]) - 1


def _opened(node: Any, key: str | int, where: Path, library: Library | None) -> Any:
    """The value at a key, spelt out far enough for a path to go into it."""
    value = node.get(key) if isinstance(node, dict) else node[key]
    in_sides = key_of(where[0]) == "sides"
    if in_sides and len(where) == _ENTRY_DEPTH - 1:
        if value is None:
            raise ValueError(unknown("side", str(key), node))
        value = value if isinstance(value, list) else [value]
    elif isinstance(value, str):
        value = {"use": value}
    if in_sides and len(where) == _ENTRY_DEPTH and library and isinstance(value, dict):
        # Copy what the template gives, so that the path can reach into its lists.
        inherited = tidy(library.expand("combatants", value))
        written = library.rules.sheet.keyed(value)
        value |= {k: v for k, v in inherited.items() if isinstance(v, list) and k not in written}
    if value is None:
        # A change to a library entry builds on that entry, and does not hide it with a blank one.
        in_library = key_of(where[0]) == "library" and len(where) == _ENTRY_DEPTH
        value = {"use": key} if in_library else {}
    if not isinstance(value, dict | list):
        raise ValueError(f"'{key}' is a single value, with nothing inside it")
    _put(node, key, Layered(value) if isinstance(value, dict) else value)
    return node[key]
