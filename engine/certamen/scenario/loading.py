"""Loads a scenario from a file, a bundled name or plain data."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache, partial
from os import PathLike
from pathlib import Path
from typing import Any

from certamen import rules as rule_sets
from certamen.core import limits
from certamen.core.errors import BadInput, Problem, unknown
from certamen.core.forms import key_of
from certamen.core.names import slug
from certamen.core.ruleset import RuleSet
from certamen.core.setup import Scene, Setup
from certamen.core.sheet import Sheet, listed
from certamen.scenario.bundled import bundled
from certamen.scenario.changes.in_a_log import SpeltOut
from certamen.scenario.changes.paths import assign
from certamen.scenario.changes.printed import PrintedTotals
from certamen.scenario.fight_setup import FightSetup
from certamen.scenario.files import document
from certamen.scenario.files.confinement import confined
from certamen.scenario.files.document import Document, Where, is_file, listing
from certamen.scenario.importing import Imports, imported_entry
from certamen.scenario.library import Library
from certamen.scenario.models import ScenarioForm, scenario_form
from certamen.scenario.squads import Squad, arrivals
from certamen.scenario.stand_ins import without_faults
from certamen.scenario.validation import Invalid, validate
from certamen.tactics.readings import Vocabulary


@dataclass(frozen=True, eq=False)
class Scenario:
    """A checked scenario. One can be played any number of times, and is never changed by it."""

    name: str
    form: ScenarioForm = field(repr=False)
    setup: Setup = field(repr=False)
    words: Vocabulary = field(repr=False)
    squads: list[Squad] = field(repr=False)
    placed: Mapping[int, list[Squad]] = field(repr=False)
    """Those who are in each fight, by its scene, and where."""
    summoned: Mapping[str, Sheet] = field(repr=False)
    source: Document = field(repr=False)
    library: Library = field(repr=False)
    loader: "_Loader" = field(repr=False)
    changes: Mapping[str, Any] = field(repr=False)
    """What was set on top of the file: path to value."""

    @property
    def rules(self) -> RuleSet:
        return self.setup.rules

    def changed(self, changes: Mapping[str, Any]) -> "Scenario":
        """With further changes, as if it had been loaded with them. No file is read again."""
        earlier = {path: value for path, value in self.changes.items() if path not in changes}
        return self.loader.scenario(self.name, {**earlier, **changes})

    def with_data(self, data: Mapping[str, Any]) -> "Scenario":
        """As if its file held this. No file is read again."""
        source = Document(document.tidy(dict(data)), self.source.file)
        return replace(self.loader, source=source).scenario(self.name, {})

    @property
    def scenes(self) -> list[Scene]:
        """By number. 0 is a plain fight, or else where a campaign's cast joins."""
        return [self.setup.first, *self.setup.scenes]

    @property
    def sheets(self) -> list[Sheet]:
        """Each entry's, and those of whatever may be summoned."""
        return [*(squad.sheet for squad in self.squads), *self.summoned.values()]

    @cached_property
    def resolved(self) -> dict[str, Any]:
        """The scenario with every template spelt out: `build` needs nothing else to play it."""
        left_out = {"include", "library", "expect", "seed", "rules", "options"}
        data = self.form.model_dump(mode="json", exclude_defaults=True, exclude=left_out)
        if self.summoned:
            sheets = self.summoned.items()
            dumped = {k: s.model_dump(mode="json", exclude_defaults=True) for k, s in sheets}
            data["library"] = {"combatants": dumped}
        options = self.form.options.model_dump(mode="json")
        return {"rules": self.rules.name, "options": options, **data}

    def __reduce__(self) -> tuple[Any, ...]:
        return build, (self.resolved, None, self.name)


def load(scenario: str | PathLike[str], changes: Mapping[str, Any] | None = None) -> Scenario:
    """Load a file or a bundled scenario. `changes` are as `--set` gives them: path to value."""
    path = Path(scenario)
    if not is_file(path) and slug(str(scenario)) in bundled():
        path = bundled()[slug(str(scenario))]
    elif not is_file(path) and not path.suffix and path.name == str(scenario):
        beside = [file.name for file in Path().iterdir() if file.stem == path.name]
        raise BadInput(unknown("file or bundled scenario", str(scenario), beside or bundled()))
    return _Loader(document.read(path), path.parent).scenario(path.stem, changes or {})


def load_within(folder: Path, source: Document) -> Scenario:
    """A file that has been read already, and that may name no file outside a resolved folder."""
    path = Path(source.file)
    return _Loader(source, path.parent, folder).scenario(path.stem, {})


def build(
    data: Mapping[str, Any],
    changes: Mapping[str, Any] | None = None,
    name: str = "fight",
    folder: Path | None = None,
) -> Scenario:
    """A scenario from data shaped like its file. `include` and `from` need a `folder`."""
    return _Loader(Document(document.tidy(dict(data))), folder).scenario(name, changes or {})


@lru_cache(maxsize=4)
def _kept_library(text: str, file: Path) -> Document:
    """A large one is slow to parse, and each test of a suite or edit in the app loads it again."""
    return document.parse(text, str(file), file.suffix.lower())


@dataclass
class _Loader:
    """A scenario before any change, and the files that it names. Each is read once."""

    source: Document
    folder: Path | None
    within: Path | None = None
    included: dict[Path, Document] = field(default_factory=dict)
    imports: Imports = field(default_factory=dict)
    maps: dict[Path, dict[str, Any]] = field(default_factory=dict)

    def scenario(self, name: str, changes: Mapping[str, Any]) -> Scenario:
        return _Reading(self).scenario(name, changes)


class _Reading:
    """One pass over a scenario, with one set of changes."""

    def __init__(self, loader: _Loader) -> None:
        self.loader = loader
        self.source = source = replace(loader.source, marks={})
        self.folder = loader.folder
        self.problems: list[Problem] = []
        self.faults: list[Where] = []
        self.places: list[Where] = []
        """Those of the changed values."""
        if not isinstance(source.data, dict):
            advice = "a scenario is `key: value` lines, with at least `sides:`"
            raise BadInput(source.problem((), advice))
        if self._top("combatants") and self._top("sides") is None:
            advice = "this is a library, where a scenario is needed; name it in one's `include`"
            raise BadInput(source.problem((), advice))

    def _top(self, key: str) -> Any:
        return next((v for k, v in self.source.data.items() if key_of(k) == key), None)

    def scenario(self, name: str, changes: Mapping[str, Any]) -> Scenario:
        earlier, library = self._change(changes)
        self._count_entries()
        form = self._check(scenario_form(library.rules), self.source.data, library, self.source)
        summoned = {}
        for kind in library.summoned:  # It grows when a summoned creature can summon.
            summoned[kind] = self._check(library.rules.sheet, kind, library, self.source)
        if not self.problems:
            totals = PrintedTotals(self.source, library, self.loader.source, earlier, self.places)
            for sides, where, _, _ in arrivals(form):
                for side, sheets in sides.items():
                    sides[side] = tuple(
                        totals.moved(sheet, (*where, side, n)) for n, sheet in enumerate(sheets)
                    )
            for kind, sheet in summoned.items():
                summoned[kind] = totals.moved(sheet, ("library", "combatants", kind))
        self._check_templates(library.view())
        if self.problems:
            self._check_the_rest(library, summoned)
            raise BadInput(*sorted(listing(self.problems), key=lambda p: (p.file, p.line)))
        try:
            made = FightSetup(library.rules, form, summoned, self.source)
        except BadInput as error:
            try:  # Files that say `has` of a weapon must still open, and `check` names the line.
                made = FightSetup(library.rules, form, summoned, self.source, lenient=True)
            except BadInput:
                raise error from None
        parts = made.setup, made.words, made.squads, made.placed, summoned, self.source
        return Scenario(name, form, *parts, library, self.loader, dict(changes))

    def _change(self, changes: Mapping[str, Any]) -> tuple[Library, Library]:
        """Returns the library as the file has it, and as changed."""
        spelt_out = None
        if changes:
            self.source.data = document.tidy(self.source.data)
            if self.folder is None:
                spelt_out = SpeltOut.of(self.source, self._library(), changes)
        by_key: dict[str, list[str]] = {"rules": [], "include": [], "library": [], "": []}
        for path in changes:
            by_key.get(key_of(path.split(".")[0]), by_key[""]).append(path)

        def change(path: str, library: Library) -> None:
            places = assign(self.source.data, path, changes[path], library, bool(spelt_out))
            self.places.append(places[-1])
            for where in places:
                self.source.mark(where, f"--set {path}")

        # These decide what the library holds, so they are set before it is gathered.
        for path in by_key["rules"] + by_key["include"]:
            change(path, Library(rule_sets.load(rule_sets.DEFAULT)))
        earlier = library = self._library()
        for path in by_key["library"]:
            change(path, library)
            library = self._library()
        if spelt_out:
            spelt_out.pass_on(library, self.places)
        for path in by_key[""]:
            change(path, library)
            if spelt_out:
                spelt_out.check_names(path, self.places[-1], library)
        return earlier, library

    def _count_entries(self) -> None:
        """Too many are refused before time is spent on reading each."""
        sides = self._top("sides")
        entries = sum(map(len, map(listed, sides.values()))) if isinstance(sides, dict) else 0
        if entries > limits.COMBATANTS:
            excess = f"{entries:,} entries are over the limit of {limits.COMBATANTS:,} combatants"
            raise BadInput(self.source.problem(("sides",), excess))

    def _library(self) -> Library:
        self.problems = []
        try:
            library = Library(rule_sets.load(str(self._top("rules") or rule_sets.DEFAULT)))
        except BadInput as error:
            raise BadInput(self.source.problem(("rules",), str(error))) from None
        if self.folder is not None:
            library.folder, library.within = self.folder, self.loader.within
            library.maps = self.loader.maps
            library.importer = partial(imported_entry, self.loader.imports, library.rules)
        files = listed(self._top("include") or [])
        if len(files) > limits.INCLUDED_FILES:
            excess = f"`include` is over the limit of {limits.INCLUDED_FILES} files"
            raise BadInput(self.source.problem(("include",), excess))
        for index, name in enumerate(files):
            if self.folder is None or not isinstance(name, str):
                advice = "`include` lists library files, and works only in a scenario file"
                raise BadInput(self.source.problem(("include", index), advice))
            try:
                file = confined(self.folder / name, self.loader.within)
            except ValueError as error:
                raise BadInput(self.source.problem(("include", index), str(error))) from None
            if file not in self.loader.included:
                if not is_file(file):
                    missing = f"there is no file {file}"
                    raise BadInput(self.source.problem(("include", index), missing))
                self.loader.included[file] = _kept_library(document.read_text(file), file)
            included = self.loader.included[file]
            self.problems += library.add(included, (), included.data)
        self.problems += library.add(self.source, ("library",), self._top("library") or {})
        return library

    def _check(self, model: Any, data: Any, library: Library, source: Document) -> Any:
        try:
            return validate(model, data, library, source)
        except Invalid as error:
            self.problems += error.problems
            self.faults += error.places if data is self.source.data else [()]
        return None

    def _check_the_rest(self, library: Library, summoned: Mapping[str, Sheet]) -> None:
        """Tactics and triggers are checked against the combatants, so only once those are read."""
        library.expanded = library.points = 0
        try:
            data = without_faults(self.source.data, self.faults)
            if form := data and validate(scenario_form(library.rules), data, library, self.source):
                FightSetup(library.rules, form, summoned, self.source)
        except Invalid:
            return
        except BadInput as error:
            self.problems += error.problems

    def _check_templates(self, library: Library) -> None:
        """A fault in a user's template is reported where it is written, not where it is used."""
        own: list[Problem] = []
        for shelf, template in library.own_templates():
            model, name = library.models[shelf], template.name
            try:
                validate(model, name, library, template.source, template.where, partial=True)
            except Invalid as error:
                own += error.problems
            if len(own) >= limits.PROBLEMS_LISTED:
                break
        at_root = {problem.message: problem for problem in own}
        elsewhere = [problem for problem in self.problems if problem.message not in at_root]
        self.problems = [*at_root.values(), *elsewhere]
