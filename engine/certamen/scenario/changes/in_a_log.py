"""Changes to a scenario whose templates are already spelt out, as in a log's header.

Such a scenario does not say what each entry was built on. A change does what it would have done in
the file where names and values show what that is, and is refused where they do not.
"""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any

from pydantic import BaseModel

from certamen.core.errors import BadInput, Problem
from certamen.core.forms import Entry, key_of
from certamen.core.names import slug
from certamen.core.sheet import Sheet
from certamen.scenario.changes.paths import SPELT_OUT, value_at
from certamen.scenario.files.document import Document, Where
from certamen.scenario.library import Library
from certamen.scenario.models import scenario_form


class SpeltOut:
    def __init__(self, source: Document, library: Library, entries: list[tuple[Where, Entry]]):
        self.source = source
        self.stock = Library(library.rules)
        self.entries = entries

    @classmethod
    def of(
        cls, source: Document, library: Library, changes: Mapping[str, Any]
    ) -> "SpeltOut | None":
        """None for data that still names its templates."""
        if not {"rules", "options"} <= source.data.keys():
            return None
        try:
            form = scenario_form(library.rules).model_validate(source.data, context=library)
            entries = [*_entries(form, ())]
            for kind in library.summoned:
                sheet = library.rules.sheet.model_validate(kind, context=library)
                entries += _entries(sheet, ("library", "combatants", kind))
        except ValueError:
            return None
        summoned = {("combatants", k) for k in library.summoned if k in library.own["combatants"]}
        if library.used - summoned:
            return None
        for path, value in changes.items():
            if key_of(path) == "rules" and slug(str(value)) != library.rules.name:
                raise BadInput(Problem(f"{SPELT_OUT}, so it keeps its rule set", f"--set {path}"))
        return cls(source, library, entries)

    def pass_on(self, library: Library, places: Sequence[Where]) -> None:
        """Give what has changed in the library to each entry that was made from it."""
        for place in places:
            if key_of(place[0]) != "library":
                continue
            if len(place) < len(("library", "shelf", "name")):
                raise self._refusal(place, "change one entry of the library at a time")
            shelf, name = key_of(place[1]), slug(str(place[2]))
            if shelf == "combatants":
                self._insist_on_summoned(place, name)
            elif shelf in library.models:
                self._pass_on(place, shelf, name, library)

    def _insist_on_summoned(self, place: Where, name: str) -> None:
        """Combatants are renamed too freely for a name to show a template."""
        sheets = {where: entry for where, entry in self.entries if isinstance(entry, Sheet)}
        own = sheets.pop(("library", "combatants", name), None)
        if own is None and name in self.stock.names("combatants"):
            sheets = {where: sheet for where, sheet in sheets.items() if where[0] != "library"}
        for where, sheet in sheets.items():
            if own is None or _shared(sheet, own):
                advice = f"set each combatant's own, as in {self._path(where, place[3:])}"
                raise self._refusal(place, advice)

    def _pass_on(self, place: Where, shelf: str, name: str, library: Library) -> None:
        stock = {n: _made(shelf, n, self.stock) for n in self.stock.names(shelf)}
        by_name = {slug(entry.name): n for n, entry in stock.items() if entry}
        old, new = stock.get(name), _made(shelf, name, library)
        keys = _keys_set(place, old, new)
        for where, entry in self.entries:
            if getattr(entry, "copy_of", "") and slug(entry.name) == name and shelf == "spells":
                advice = f"a power has copied it: set {self._path(where, place[3:])}"
                raise self._refusal(place, advice)
            if entry.shelf != shelf:
                continue
            template = by_name.get(slug(entry.name), "")
            view = self.stock.as_of(0)
            was = _made(shelf, template, view) if template else None
            if was is None or not _made_from(entry, was):
                clear = slug(entry.name) != name and not (old and keys & _shared(entry, old))
            elif (shelf, name) in view.used and (now := _made(shelf, template, library)):
                reached = _keys_set(place if template == name else (), was, now)
                clear = reached <= _shared(entry, was)
                written = now.model_dump(mode="json", exclude_defaults=True)
                value_at(self.source.data, where).update({k: written.get(k) for k in reached})
            else:
                clear = True
            if not clear:
                doubt = f"it does not say whether this would reach {entry.name}"
                raise self._refusal(place, f"{doubt}: set {self._path(where, place[3:])}")

    def check_names(self, path: str, place: Where, library: Library) -> None:
        """Refuse a library name to which the file seems to have given another meaning."""
        words = set(map(slug, _words(value_at(self.source.data, place))))
        bearers: dict[tuple[str, str], list[Entry]] = {}
        for _, entry in self.entries:
            if slug(entry.name) in words and entry.shelf != "combatants":
                bearers.setdefault((entry.shelf, slug(entry.name)), []).append(entry)
        for (shelf, name), entries in bearers.items():
            made = _made(shelf, name, self.stock)
            if made and not any(_made_from(entry, made) for entry in entries):
                doubt = f"its {name} is not the library's, so write out the one that is meant"
                raise BadInput(Problem(f"{SPELT_OUT}; {doubt}", f"--set {path}"))

    def _path(self, where: Where, inside: Where) -> str:
        """The path that a user would write."""
        named = {place: slug(entry.name) for place, entry in self.entries}
        steps = [named.get(tuple(where[: n + 1]), step) for n, step in enumerate(where)]
        if where[0] == "sides":
            steps = steps[2:] if list(named.values()).count(str(steps[2])) == 1 else steps[1:]
        return ".".join(map(str, (*steps, *inside)))

    def _refusal(self, place: Where, advice: str) -> BadInput:
        return BadInput(self.source.problem(place, f"{SPELT_OUT}; {advice}"))


def _entries(value: Any, where: tuple[str | int, ...]) -> Iterator[tuple[Where, Entry]]:
    if isinstance(value, Entry):
        yield where, value
    parts = vars(value) if isinstance(value, BaseModel) else value
    if isinstance(parts, dict | tuple):
        for key, part in parts.items() if isinstance(parts, dict) else enumerate(parts):
            yield from _entries(part, (*where, key))


def _made(shelf: str, name: str, library: Library) -> Entry | None:
    """None for a name that is unknown or faulty, which is reported where it is written."""
    with suppress(ValueError):
        context = library if library.rank == 0 else library.view()
        return library.models[shelf].model_validate(name, context=context)
    return None


def _dumped(entry: Entry, defaults: bool = True) -> dict[str, Any]:
    return entry.model_dump(mode="json", exclude_defaults=not defaults, exclude={"about"})


def _made_from(entry: Entry, template: Entry) -> bool:
    """A name alone proves nothing, as any entry may be given any name."""
    return _dumped(template, defaults=False).keys() - {"name"} <= _shared(entry, template)


def _shared(entry: Entry, template: Entry) -> set[str]:
    """The keys that an entry may have from a template."""
    own = _dumped(entry)
    return {key for key, value in _dumped(template).items() if own[key] == value}


def _keys_set(place: Where, old: Entry | None, new: Entry | None) -> set[str]:
    if old is None or new is None:
        return set()
    named = type(old).keyed(dict.fromkeys(place[3:4])).keys() & _dumped(old).keys()
    return named | _dumped(old).keys() - _shared(new, old)


def _words(value: Any) -> Iterator[str]:
    """Those in a value that may name a template."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, list | dict):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            if key_of(key) not in ("name", "tactics", "orders"):
                yield from _words(item)
