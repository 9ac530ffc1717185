"""`--set PATH=VALUE`: changes one value of a scenario as if its file said so."""

from collections.abc import Iterable, Iterator
from types import NoneType, UnionType
from typing import Annotated, Any, Union, get_args, get_origin

from pydantic import ValidationError
from pydantic.fields import FieldInfo

from certamen.core.errors import BadInput, Problem, unknown
from certamen.core.forms import Entry, Form, key_of, other_spellings
from certamen.core.names import pick, slug
from certamen.core.sheet import Sheet, listed
from certamen.core.spelling import Layered, near_miss
from certamen.mechanics.effects.effect import Effect
from certamen.mechanics.effects.sheets import SHELVES
from certamen.scenario.files.document import Where, tidy
from certamen.scenario.files.yaml_reader import read_yaml
from certamen.scenario.library import Library, label_of
from certamen.scenario.models import ScenarioForm, scenario_form

Path = list[str | int]

SPELT_OUT = "a log keeps each value, but not the template that gave it"
_LIBRARY_ENTRY = 3  # library, a shelf, a name


def parse_assignments(texts: Iterable[str]) -> dict[str, Any]:
    """`["Grog.count=6"]` as `{"Grog.count": "6"}`. A value is written as in YAML."""
    assignments = {}
    for text in texts:
        path, equals, value = text.partition("=")
        if not equals or not path.strip():
            raise BadInput(Problem("write it as PATH=VALUE, such as Grog.count=6", f"--set {text}"))
        if path.strip() in assignments:
            raise BadInput(Problem(f"{path.strip()} is set twice; give one value", f"--set {text}"))
        try:
            assignments[path.strip()] = read_yaml(value, "")[0]
        except BadInput as error:
            raise BadInput(Problem(error.problems[0].message, f"--set {text}")) from None
    return assignments


def assign(
    data: dict[str, Any], path: str, value: Any, library: Library, spelt_out: bool = False
) -> list[Path]:
    """Set a value in a scenario's data. A path may start at a side or combatant.

    Returns the places that the file did not have: those made on the way, and last the value's.
    """
    try:
        first, *rest = path.split(".")
        steps: Path = [*_start(data, first, rest), *rest]
        node: Any = data
        kind: Any = scenario_form(library.rules)
        where: Path = []
        made: list[Path] = []
        templated = False
        while len(steps) > 1:
            where.append(key := _step(node, steps.pop(0)))
            written = node.get(key) if isinstance(node, dict) else node[key]
            outer, kind = kind, _kind_inside(kind, where, library)
            templated |= _is(kind, Entry)
            _fill(node, outer, kind, where, library)
            if get_origin(kind) is tuple and isinstance(node, dict):
                kind = _as_list(node, where, kind, steps[0], library)
            node = _opened(node, key)
            if isinstance(node, dict) and (kind in SHELVES or _is(kind, Effect)):
                steps = _among_effects(node, kind, steps, value, library)
            if not isinstance(written, dict | list) and isinstance(node, dict):
                made.append(where.copy())
        (last,) = steps
        if last == "+" and isinstance(node, list):
            last = len(node)
            node.append(None)
        where.append(key := _step(node, last))
        if (
            isinstance(node, list)
            and _is_off(value)
            and _kind_inside(kind, where, library) in SHELVES
        ):
            del node[int(key)]
            return [*made, where[:-1]]
        if _is_side(where) and near_miss(str(key), node):
            raise ValueError(unknown("side", str(key), node))
        if spelt_out and templated and isinstance(node, dict):
            _insist_on_no_template(path, node.get(key), key, value)
        _put(node, key, tidy(value))
    except (ValueError, BadInput) as error:
        raise BadInput(Problem(str(error), f"--set {path}")) from None
    return [*made, where]


def _is_off(value: Any) -> bool:
    return slug(str(value)) in ("off", "no", "false")


def _among_effects(node: Any, kind: Any, steps: Path, value: Any, library: Library) -> Path:
    """Spell out the shorthands of an effect, or of what has effects, and of the path into it.

    So `outnumbered.modify` is the same value in a file as in a log, where nothing is short.
    """
    view = library.view()
    whole = kind.prepare(dict(node), view)
    library.used |= view.used
    node.clear()
    node.update(whole)
    if key_of(steps[0]) == "effects" and steps[1:] and key_of(steps[1]) in Effect.model_fields:
        steps = steps[1:]
    key = key_of(steps[0])
    if kind not in SHELVES:
        tables = {k: value_at(node, [k]) for k in ("modify", "roll")}
        stats = [(k, stat) for k, one in tables.items() if isinstance(one, dict) for stat in one]
        if key != "modify" or steps[1:] or isinstance(value, dict) or len(stats) != 1:
            return steps
        ((old, stat),) = stats
        del node[_key(node, old)]
        return ["roll" if "d" in str(value).lower() else "modify", stat]
    if key in kind.model_fields or key not in Effect.model_fields:
        return steps
    effects = node[_key(node, "effects")] = listed(value_at(node, ["effects"]) or {})
    if len(effects) > 1:
        raise ValueError(f"it has several effects; say which, as in effects.0.{key}")
    return ["effects", 0, *steps]


def value_at(data: Any, where: Where) -> Any:
    """What is written at a place, however its keys are spelt; None if nothing is."""
    for step in where:
        if isinstance(step, int):
            data = next(iter(listed(data)[step : step + 1]), None)
        elif isinstance(data, dict):
            data = data.get(step if step in data else _key(data, step))
        else:
            return None
    return data


def revised(sheet: Sheet, path: str, value: Any) -> Sheet:
    """A sheet with one value changed. A last step of `+` adds to a list."""
    data = sheet.model_dump(mode="json")
    *steps, last = path.split(".")
    node: Any = data
    try:
        for step in steps:
            node = _opened(node, _key(node, step))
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
    sides = dict(_sides(data, ()))
    entries = {
        (*side, index): label_of(entry)
        for side, members in sides.items()
        for index, entry in enumerate(members)
    }
    side_found = [side for side in sides if slug(str(side[-1])) == slug(first)]
    found = [place for place, label in entries.items() if slug(label) == slug(first)]
    # In `bear: bear`, the path `bear.0` starts at the side, and `bear.count` at the combatant.
    items = {slug(str(name)) for place, label in entries.items() for name in (place[-1], label)}
    if side_found and not (found and rest and slug(rest[0]) not in items):
        found = side_found
    found = [place for place in found if place[0] == "sides"] or found
    if len(found) > 1:
        paths = " or ".join(".".join(map(str, place)).removeprefix("sides.") for place in found)
        raise ValueError(f"more than one entry is '{first}'; start the path with {paths}")
    if not found:
        known = [*ScenarioForm.model_fields, *(str(side[-1]) for side in sides), *entries.values()]
        raise ValueError(unknown("key, side or combatant", first, known))
    return list(found[0])


def _sides(data: Any, where: Where) -> Iterator[tuple[tuple[str | int, ...], Any]]:
    """The place and entries of each side: in the cast, in a scene, or brought by a trigger."""
    for key in ("sides", "fight", "join"):
        if isinstance(table := value_at(data, [key]), dict):
            yield from (((*where, key, side), listed(members)) for side, members in table.items())
    for key in ("scenes", "triggers"):
        for index, inner in enumerate(listed(value_at(data, [key]) or [])):
            yield from _sides(inner, (*where, key, index))


def spelt_as(mapping: dict[str, Any], key: str) -> str:
    """A key as a mapping spells it; or as it is, if the mapping lacks it."""
    return str(_key(mapping, key))


def _step(node: Any, step: str | int) -> str | int:
    """In a list of numbers, a number is a position and not an item."""
    is_index = isinstance(node, list) and str(step) in map(str, range(len(node)))
    return int(step) if is_index else _key(node, step)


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
    labels = [label_of(item) for item in node]
    for index, label in enumerate(labels):
        if slug(str(step)) in (str(index), slug(label)):
            return index
    if not labels:
        raise ValueError(f"there is no item {step}; set the whole list, as in PATH=[…]")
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


def _opened(node: Any, key: str | int) -> Any:
    """The value at a key, spelt out far enough for a path to go into it."""
    value = node.get(key) if isinstance(node, dict) else node[key]
    value = {} if value is None else {"use": value} if isinstance(value, str) else value
    if not isinstance(value, dict | list):
        raise ValueError(f"'{key}' is a single value, with nothing inside it")
    _put(node, key, Layered(value) if isinstance(value, dict) else list(value))
    return node[key]


def _fill(node: Any, outer: Any, kind: Any, where: Path, library: Library) -> None:
    """Write in what a path is about to enter, where the file leaves it unsaid."""
    key = where[-1]
    is_list = get_origin(kind) is tuple
    if isinstance(node, dict) and key not in node and _is(outer, Entry):
        inherited: Any = library.view().expand(outer.shelf, node)
        given = inherited.get(_key(inherited, key))
        if is_list or isinstance(given, str):  # Mappings merge, but these would be replaced.
            node[key] = tidy(given)
    written = node.get(key) if isinstance(node, dict) else node[key]
    if isinstance(written, str) and _is(kind, Form):
        node[key] = kind.prepare(written, None)  # A shorthand
    elif written is None and _is_side(where):
        raise ValueError(unknown("side", str(key), node))
    elif written is None and is_list and (field := _field(outer, key)) and field.default:
        node[key] = [*field.default]
    elif written is None and key_of(where[0]) == "library" and len(where) == _LIBRARY_ENTRY:
        if _is(kind, Entry):
            pick(f"entry among the {kind.shelf}", str(key), library.names(kind.shelf))
        node[key] = {"use": key}  # A change builds on the entry, and does not hide it.


def _as_list(node: Any, where: Path, kind: Any, step: str | int, library: Library) -> Any:
    """One item may stand for a list, and a path may go into either. Returns the type entered."""
    written = node.get(where[-1])
    items = [] if written is None else listed(written)
    item_kind = _kind_inside(kind, [*where, 0], library)
    picks = str(step).isdigit() or slug(str(step)) in ("+", *map(slug, map(label_of, items)))
    if not (picks or isinstance(written, list) or _is_side(where)):
        return item_kind
    if isinstance(written, dict) and item_kind is str:
        raise ValueError(f"'{where[-1]}' is written as `key: value`, so name a key")
    node[where[-1]] = items
    return kind


def _is_side(where: Path) -> bool:
    return [key_of(step) for step in where[:-1]] == ["sides"]


def _kind_inside(kind: Any, where: Path, library: Library) -> Any:
    """The type that is wanted at a place, given the type around it. None if it is not known."""
    if key_of(where[0]) == "library" and len(where) == _LIBRARY_ENTRY:
        return library.models.get(key_of(where[1]))
    if field := _field(kind, where[-1]):
        kind = field.annotation
    else:
        kind = next((arg for arg in reversed(get_args(kind)) if arg is not ...), None)
    while get_origin(kind) in (Annotated, Union, UnionType):
        kind = next(arg for arg in get_args(kind) if arg is not NoneType)
    return kind


def _field(kind: Any, key: str | int) -> FieldInfo | None:
    if not _is(kind, Form):
        return None
    fields = {field.alias or name: field for name, field in kind.model_fields.items()}
    found: FieldInfo | None = fields.get(next(iter(kind.keyed({key: None}))))
    return found


def _is(kind: Any, base: type) -> bool:
    return isinstance(kind, type) and get_origin(kind) is None and issubclass(kind, base)


def _insist_on_no_template(path: str, old: Any, key: str | int, new: Any) -> None:
    """Refuse what would, in the file, show through to a template that is no longer known."""
    if key_of(key) in ("use", "from"):
        raise ValueError(f"{SPELT_OUT}; set the whole of {path.rpartition('.')[0]}")
    merges = isinstance(old, dict) and isinstance(new, dict) and "use" not in map(key_of, new)
    if merges and new and not {_key(old, word) for word in new}.issuperset(old):
        raise ValueError(f"{SPELT_OUT}; set one key at a time, as in {path}.{next(iter(new))}")
