"""Templates by shelf and name: the rule set's own, then users' files, then the scenario's."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, partial
from pathlib import Path, PurePath
from typing import Any, NamedTuple

from certamen.core import limits
from certamen.core.combatant import PERMANENT
from certamen.core.errors import BadInput, Problem, unknown
from certamen.core.forms import Entry, key_of
from certamen.core.names import slug
from certamen.core.one_liners import read_line
from certamen.core.ruleset import RuleSet
from certamen.core.sheet import listed
from certamen.core.spelling import Layered, depths_of
from certamen.mechanics.effects.sheets import SHELVES
from certamen.scenario.files import document
from certamen.scenario.files.confinement import confined
from certamen.scenario.files.document import Document, Where
from certamen.scenario.files.yaml_reader import Lines
from certamen.scenario.vocabulary import known_conditions, own_conditions

_CAST = "already_cast"
_KEY = r"(\w[\w'-]*):(?=\s)"
_ENTRY = re.compile(rf"^{_KEY}.*(?:\n(?!\w).*)*", re.MULTILINE)
_ENTANGLED = re.compile(rf"^(?![\s#]|{_KEY}).|[\s,\[]\*\w|\A\s*[ \t]\w", re.MULTILINE)
"""An alias, or a layout in which entries do not each start a line."""


@dataclass(frozen=True)
class Template:
    name: str
    body: Any
    source: Document
    where: Where
    rank: int = 0
    """0 for the rule set's own; then each of the user's files counts one more."""

    @cached_property
    def size(self) -> int:
        return _size(self.body)


class Layer(NamedTuple):
    """The keys that an entry, one of its templates or an import gives."""

    keys: dict[str, Any]
    rank: int


class Overgrown(BadInput):
    """What is under a key has grown past a limit. Unlike a `ValueError`, it stops all reading."""

    def __init__(self, message: str, key: str = "sides") -> None:
        super().__init__(message)
        self.key = key


class Library:
    """Also the `Context` in which a scenario's forms are read."""

    def __init__(self, rules: RuleSet) -> None:
        self.rules = rules
        self.stats = rules.stats
        self.conditions = (*own_conditions(rules), PERMANENT)
        self.states = known_conditions(rules)
        shelves = (rules.sheet, *rules.shelves, *(SHELVES if rules.arcana else ()))
        self.models: dict[str, type[Entry]] = {model.shelf: model for model in shelves}
        self.own: dict[str, dict[str, list[Template]]] = {shelf: {} for shelf in self.models}
        self.summoned: list[str] = []
        self.strays: dict[str, frozenset[str]] = {}
        self.importer: Callable[[Path, Any], dict[str, Any]] | None = None
        """Follows a `from`: (file, its `use`) to an entry. Only a scenario file has one."""
        self.maps: dict[Path, dict[str, Any]] | None = None
        """Those read so far, of a scenario file."""
        self.folder = Path()
        self.within: Path | None = None
        """If it is given, no file outside this folder is read."""
        self.expanded = 0
        """The values that templates have supplied so far."""
        self.points = 0
        """Those of the fields that have been read."""
        self.used: set[tuple[str, str]] = set()
        """The shelf and name of each of those templates."""
        self.rank = 0
        self._misses = 0

    def add(self, source: Document, where: Where, shelves: Any) -> list[Problem]:
        """Add a user's entries. One that shares a name with an earlier entry hides it."""
        if not isinstance(shelves, dict):
            return [source.problem(where, f"a library holds {', '.join(self.models)}")]
        problems: list[Problem] = []
        self.rank += 1
        for written, entries in shelves.items():
            if len(problems) == limits.PROBLEMS_LISTED:
                break
            shelf = key_of(written)
            if shelf == "rules":
                if slug(str(entries)) != self.rules.name:
                    mismatch = f"this library is for {entries}, not {self.rules.name}"
                    problems.append(source.problem((*where, written), mismatch))
            elif shelf not in self.models:
                problems.append(
                    source.problem((*where, written), unknown("shelf", written, self.models))
                )
            elif isinstance(entries, dict):
                for name, body in entries.items():
                    template = Template(name, body, source, (*where, written, name), self.rank)
                    self.own[shelf].setdefault(slug(name), []).insert(0, template)
            elif entries is not None:
                advice = f"write each of the {shelf} as `name: {{…}}`"
                problems.append(source.problem((*where, written), advice))
        return problems

    def view(self) -> "Library":
        """For looking things up: what is read through it does not count as used."""
        return self.as_of(self.rank)

    def as_of(self, rank: int) -> "Library":
        """A view in which the entries of later files hide no earlier ones."""
        view = Library(self.rules)
        view.own, view.importer, view.folder, view.rank = self.own, self.importer, self.folder, rank
        view.within = self.within
        return view

    def own_templates(self) -> Iterator[tuple[str, Template]]:
        for shelf, entries in self.own.items():
            for versions in entries.values():
                yield shelf, versions[0]

    def names(self, shelf: str) -> list[str]:
        return sorted({*_built_in(self.rules.folder, shelf), *self.own[shelf]})

    def has_own(self, shelf: str, name: str) -> bool:
        return slug(name) in self.own[shelf]

    def _versions(self, shelf: str, name: str) -> Iterator[Template]:
        """The entries of one name, newest first. The built-in shelf is read only if needed."""
        own = self.own[shelf].get(slug(name), ())
        yield from (template for template in own if template.rank <= self.rank)
        if template := _built_in(self.rules.folder, shelf).get(slug(name)):
            yield template()
        yield from (template for template in own if template.rank > self.rank)

    def expand(self, shelf: str, entry: Mapping[str, Any]) -> dict[str, Any]:
        """An entry merged over the chain of templates that it `use`s."""
        return flattened(self.layers(shelf, entry))

    def glance(self, shelf: str, name: str) -> dict[str, Any]:
        return (
            self.view().expand(shelf, {"use": name})
            if self.has_own(shelf, name)
            else _as_written(self.rules, shelf, name)
        )

    def layers(self, shelf: str, entry: Any) -> list[Layer]:
        """An entry, and then each thing that it is built on."""
        if shelf not in self.models:
            raise ValueError(f"{self.rules.name} takes no {shelf.replace('_', ' ')}")
        layers = self._followed(shelf, entry, None)
        chain: list[Template] = []
        while (wanted := layers[-1].keys.pop("use", None)) is not None:
            template = self._next(shelf, wanted, chain)
            self._count(template.size)
            self.used.add((shelf, slug(template.name)))
            layers += self._followed(shelf, template.body, template)
            if not chain:
                layers[-1].keys.setdefault("name", template.name.replace("-", " "))
            chain.append(template)
        _drop_lost_magic(layers)
        return layers

    def _count(self, values: int) -> None:
        self.expanded += values
        if self.expanded > limits.VALUES_FROM_TEMPLATES:
            limit = f"the limit of {limits.VALUES_FROM_TEMPLATES:,} values"
            raise Overgrown(f"templates expand past {limit}; write copies with `count`")

    def _followed(self, shelf: str, written: Any, template: Template | None) -> list[Layer]:
        """What is written, and under a combatant any stat block or actor that it is `from`."""
        model = self.models[shelf]
        entry = _keyed({"use": written} if isinstance(written, str) else written, model)
        own = Layer(entry, template.rank if template else self.rank)
        if shelf != "combatants" or "from" not in entry:
            return [own]
        file = entry.pop("from")
        if self.importer is None or not isinstance(file, str):
            raise ValueError("`from` names one file to import, and works only in a scenario file")
        folder = Path(template.source.file).parent if template else self.folder
        imported = self.importer(confined(folder / file, self.within), entry.pop("use", None))
        self._count(_size(imported))
        return [own, Layer(_keyed(imported, model), 0)]

    def _next(self, shelf: str, wanted: Any, chain: list[Template]) -> Template:
        if not isinstance(wanted, str):
            raise ValueError("`use` takes the name of one library entry")
        used = [template for template in chain if slug(template.name) == slug(wanted)]
        for template in self._versions(shelf, wanted):
            # An entry that uses its own name builds on the one that it hides.
            if len(chain) < limits.NESTING and not any(template is earlier for earlier in used):
                return template
        names = " -> ".join([*(template.name for template in chain), wanted])
        if used:
            circle = f"templates use each other in a circle: {names}"
            if used[-1] is chain[-1]:  # It may have been meant to build on one that it hides.
                others = set(_built_in(self.rules.folder, shelf)) - {slug(wanted)}
                circle += f" ({unknown('earlier entry', wanted, others)})"
            raise ValueError(circle)
        if len(chain) >= limits.NESTING:
            raise ValueError(f"templates are nested deeper than the limit of {limits.NESTING}")
        self._misses += 1
        if self._misses > limits.PROBLEMS_LISTED * 2:  # Seeking a likely name takes time.
            raise ValueError(f"unknown entry among the {shelf} '{wanted}'")
        raise ValueError(unknown(f"entry among the {shelf}", wanted, self.names(shelf)))

    def summon(self, name: str) -> str:
        self._next("combatants", name, [])
        if slug(name) not in self.summoned:
            self.summoned.append(slug(name))
        return slug(name)

    def map(self, file: str) -> dict[str, Any]:
        from certamen.scenario.field.vtt import read_map  # Few need it at start-up.

        if self.maps is None:
            raise ValueError("`from` names a map file, and works only in a scenario file")
        if (path := confined(self.folder / file, self.within)) not in self.maps:
            if not document.is_file(path):
                raise ValueError(f"there is no file {path}")
            self.maps[path] = read_map(path)
        return self.maps[path]

    def count_points(self, points: int) -> None:
        self.points += points
        if self.points > limits.POINTS_IN_ALL_FIELDS:
            limit = f"the limit of {limits.POINTS_IN_ALL_FIELDS:,} points in all"
            raise Overgrown(f"the fields are over {limit}", "field")

    def stray(self, key: str, known: frozenset[str]) -> None:
        self.strays[key] = known


def flattened(layers: Sequence[Layer]) -> dict[str, Any]:
    merged = layers[0].keys
    for layer in layers[1:]:
        merged = merge(layer.keys, merged)
    return merged


def label_of(entry: Any) -> str:
    """What an entry, as it is written, goes by."""
    if isinstance(entry, dict):
        keyed = {key_of(key): value for key, value in entry.items()}
        source = PurePath(str(keyed.get("from", ""))).stem
        return str(keyed.get("name") or keyed.get("use") or source)
    return str(entry)


def _drop_lost_magic(layers: list[Layer]) -> None:
    """What a template has `already_cast` goes with its spell, if what is on top takes that away."""

    def things(some: list[Layer]) -> set[str]:
        lists = (listed(value) for key, value in flattened(some).items() if key != _CAST)
        return {slug(label_of(item)) for items in lists for item in items}

    def is_lost(spell: Any, lost: set[str]) -> bool:
        is_another_s = isinstance(spell, dict) and "by" in map(key_of, spell)
        return slug(label_of(spell)) in lost and not is_another_s

    for depth, layer in enumerate(layers):
        if depth and layer.keys.get(_CAST):
            lost = things(layers[depth:]) - things(layers)
            layer.keys[_CAST] = [one for one in listed(layer.keys[_CAST]) if not is_lost(one, lost)]


def merge(base: Mapping[str, Any], over: Mapping[str, Any]) -> dict[str, Any]:
    """Mappings merge key by key; anything else, and a mapping with its own `use`, replaces."""
    above, below = depths_of(over), depths_of(base)
    floor = max([0, *above.values()]) + 1
    merged = Layered(base)
    merged.depths = {key: floor + below.get(key, 0) for key in base}
    spelt = {slug(str(key)): key for key in base}
    for written, value in over.items():
        key = spelt.get(slug(str(written)), written)
        under = merged.get(key)
        if isinstance(value, dict) and value and "use" not in map(key_of, value):
            if isinstance(under, dict):
                value = merge(under, value)
            elif isinstance(under, str) and "name" not in map(key_of, value):
                value = merge({"use": under}, value)
        merged[key] = value
        merged.depths[key] = above.get(written, 0)
    return merged


def _keyed(entry: Any, model: type[Entry]) -> dict[str, Any]:
    if not isinstance(entry, Mapping):
        raise ValueError("a library entry is written as `key: value` lines")
    return model.keyed(entry)


def _size(value: Any) -> int:
    if isinstance(value, dict):
        return 1 + sum(_size(key) - 1 + _size(item) for key, item in value.items())
    if isinstance(value, list):
        return 1 + sum(map(_size, value))
    return 1 + (len(value) // limits.CHARACTERS_IN_A_VALUE if isinstance(value, str) else 0)


@cache
def _as_written(rules: RuleSet, shelf: str, name: str) -> dict[str, Any]:
    return Library(rules).expand(shelf, {"use": name})


@cache
def _built_in(folder: Path, shelf: str) -> dict[str, Callable[[], Template]]:
    """A shelf is a file of its name, or a folder of files, or both."""
    stem = folder / "library" / shelf
    paths = [path for path in (stem.with_suffix(".yaml"), *stem.glob("*.yaml")) if path.is_file()]
    return {name: entry for path in sorted(paths) for name, entry in _entries_in(path).items()}


def _entries_in(path: Path) -> dict[str, Callable[[], Template]]:
    """Parsing is slow, so an entry that stands alone in its lines waits until it is used."""
    text = document.read_text(path)
    parse = cache(partial(document.parse, file=str(path)))

    def template(name: str, start: int, part: str) -> Template:
        above = text.count("\n", 0, start)
        if (data := read_line(part)) is not None:
            source = Document(data, str(path), Lines(above + 1))
        else:
            source = parse("\n" * above + part)
        return Template(name, source.data[name], source, (name,))

    parts = {m[1]: (m.start(), m[0]) for m in _ENTRY.finditer(text)}
    if _ENTANGLED.search(text):
        parts = dict.fromkeys(parse(text).data, (0, text))
    return {slug(name): cache(partial(template, name, *part)) for name, part in parts.items()}
