"""Stat blocks and Foundry actors from a file: for `import`, and for a scenario's `from`."""

from dataclasses import asdict, dataclass, field, replace
from functools import lru_cache
from os import PathLike
from pathlib import Path
from typing import Any

from certamen import rules as rule_sets
from certamen.core.errors import BadInput, Problem, unknown
from certamen.core.ruleset import RuleSet
from certamen.importers.draft import Draft, Found, Totals, words_of
from certamen.mechanics.effects.status import MagicStatus, left_out, magic_of
from certamen.scenario.files.document import is_file, listing, read_text, within_the_limit
from certamen.scenario.library import Library
from certamen.scenario.salvaging import salvaged


@dataclass(frozen=True)
class ImportedCombatant:
    name: str
    size: int
    soak: int | None
    """None if the source gives none."""
    attacks: list[Totals]
    unread: list[str]
    """What bears on a fight and was not understood, or had to be assumed."""
    remarks: list[str]
    """Printed totals that differ from the formulas."""
    spells: list[MagicStatus]
    powers: list[MagicStatus]
    items: list[MagicStatus]
    entry: dict[str, Any] = field(repr=False)
    """As a library or a scenario's side takes it."""


@dataclass(frozen=True)
class Skipped:
    """A stat block or an actor that could not be read."""

    name: str
    line: int
    cause: str

    def problem(self, file: str) -> Problem:
        return Problem(f"{self.name}: {self.cause}", file, self.line)


@dataclass(frozen=True)
class Imported:
    rules: str
    combatants: list[ImportedCombatant]
    skipped: list[Skipped] = field(default_factory=list)

    def as_json(self) -> dict[str, Any]:
        return asdict(self)

    def as_yaml(self) -> str:
        """A library file, for a scenario to `include`."""
        from certamen.importers.writing import library_text

        return library_text(self.rules, (combatant.entry for combatant in self.combatants))


class _Source:
    """A file of combatants, each of which is read when it is first wanted."""

    def __init__(self, text: str, path: Path, rules: RuleSet) -> None:
        # Imported here, so that a scenario with no `from` does not compile the readers' patterns.
        from certamen.importers.formats import found_in

        self.rules = rules
        self.laws = rules.laws(rules.options(), rules.setting())
        self.found = found_in(text, str(path), path.stem, Library(rules))
        self._read: dict[str, ImportedCombatant | Skipped] = {}

    def read(self, found: Found) -> ImportedCombatant | Skipped:
        if found.name not in self._read:
            try:
                self._read[found.name] = self._checked(replace(found.read(), name=found.name))
            except (BadInput, ValueError) as error:
                cause = "; ".join(str(error).splitlines())
                self._read[found.name] = Skipped(found.name, found.line, cause)
        return self._read[found.name]

    def _checked(self, draft: Draft) -> ImportedCombatant:
        sheet = salvaged(draft, self.rules, Library(self.rules))
        remarks = list(self.rules.remarks(sheet, self.laws))
        entry = draft.entry
        magic = magic_of(sheet)
        return ImportedCombatant(
            draft.name,
            entry.get("size", 0),
            entry.get("soak"),
            draft.attacks,
            list(left_out(sheet)),
            remarks,
            spells=magic.get("spells", []),
            powers=magic.get("powers") or magic.get("gifts", []),
            items=magic.get("enchantments", []),
            entry=entry,
        )


_kept_source = lru_cache(maxsize=4)(_Source)
"""A book takes seconds to read, and each test of a suite or edit in the app loads it again."""

Imports = dict[tuple[str, Path], _Source]
"""By rule set and file, so that each is read once."""


def import_file(path: str | PathLike[str], rules: str) -> Imported:
    """Read the stat blocks, or the Foundry actors, in a file. It is refused only if none can be."""
    return import_text(read_text(Path(path)), rules, path)


def import_text(text: str, rules: str, path: str | PathLike[str]) -> Imported:
    """The same for a text. No file is read: `path` only names it, and any nameless combatant."""
    source = _Source(within_the_limit(text), Path(path), rule_sets.load(rules))
    results = [source.read(found) for found in source.found]
    skipped = [one for one in results if isinstance(one, Skipped)]
    combatants = [one for one in results if isinstance(one, ImportedCombatant)]
    if skipped and not combatants:
        raise BadInput(*listing(one.problem(str(path)) for one in skipped))
    return Imported(source.rules.name, combatants, skipped)


def imported_entry(read: Imports, rules: RuleSet, path: Path, wanted: Any) -> dict[str, Any]:
    """For a `from`: the combatant whose name is, or alone contains, the words `wanted`."""
    if (key := (rules.name, path)) not in read:
        if not is_file(path):
            raise ValueError(f"there is no file {path}")
        real = rules.name, path.resolve()
        try:
            read[key] = read[real] = read.get(real) or _kept_source(read_text(path), path, rules)
        except BadInput as error:
            raise ValueError(str(error)) from None
    found = read[key].found
    words = words_of("" if wanted is None else str(wanted))
    meant = [one for one in found if words_of(one.name) == words]
    meant = meant or [one for one in found if set(words_of(one.name)).issuperset(words)]
    if not meant:
        names = [one.name for one in found]
        raise ValueError(unknown(f"combatant in {path.name}", str(wanted), names))
    if len(meant) > 1:
        choices = "; ".join(one.name for one in meant[:12])
        raise ValueError(f"say with `use` which combatant in {path.name} is meant: {choices}")
    combatant = read[key].read(meant[0])
    if isinstance(combatant, Skipped):
        raise ValueError(str(combatant.problem(str(path))))
    return combatant.entry
