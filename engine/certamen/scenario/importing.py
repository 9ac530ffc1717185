"""Stat blocks and Foundry actors from a file: for `import`, and for a scenario's `from`."""

from dataclasses import asdict, dataclass, field
from os import PathLike
from pathlib import Path
from typing import Any

from certamen import rules as rule_sets
from certamen.core.errors import BadInput, Problem, unknown
from certamen.core.ruleset import RuleSet
from certamen.importers.draft import Draft, Totals, words_of
from certamen.mechanics.effects.status import MagicStatus, left_out, magic_of
from certamen.scenario.files.document import Document, is_file, read_text
from certamen.scenario.library import Library
from certamen.scenario.validation import validate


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


Imports = dict[tuple[str, Path], list[ImportedCombatant]]
"""By rule set and file, so that each is read once."""


@dataclass(frozen=True)
class Imported:
    rules: str
    combatants: list[ImportedCombatant]

    def as_json(self) -> dict[str, Any]:
        return asdict(self)

    def as_yaml(self) -> str:
        """A library file, for a scenario to `include`."""
        from certamen.importers.writing import library_text

        return library_text(self.rules, (combatant.entry for combatant in self.combatants))


def import_file(path: str | PathLike[str], rules: str) -> Imported:
    """Read the stat blocks, or the Foundry actors, in a file."""
    rule_set = rule_sets.load(rules)
    return Imported(rule_set.name, _combatants(Path(path), rule_set))


def _combatants(path: Path, rules: RuleSet) -> list[ImportedCombatant]:
    # Imported here, so that a scenario with no `from` does not compile the readers' patterns.
    from certamen.importers.formats import drafts_in

    drafts = drafts_in(read_text(path), str(path), path.stem, Library(rules))
    laws = rules.laws(rules.options(), rules.setting())
    return [_checked(draft, str(path), rules, laws) for draft in drafts]


def _checked(draft: Draft, file: str, rules: RuleSet, laws: Any) -> ImportedCombatant:
    entry = draft.entry
    try:
        sheet = validate(rules.sheet, entry, Library(rules), Document(entry))
        assert sheet is not None
        remarks = list(rules.remarks(sheet, laws))
    except (BadInput, ValueError) as error:
        faults = (f"{draft.name}: {fault}" for fault in str(error).splitlines())
        raise BadInput(*(Problem(fault, file, draft.line) for fault in faults)) from None
    magic = magic_of(sheet)
    return ImportedCombatant(
        draft.name,
        entry["size"],
        entry.get("soak"),
        draft.attacks,
        list(left_out(sheet)),
        remarks,
        spells=magic.get("spells", []),
        powers=magic.get("powers") or magic.get("gifts", []),
        items=magic.get("items") or magic.get("devices", []),
        entry=entry,
    )


def imported_entry(read: Imports, rules: RuleSet, path: Path, wanted: Any) -> dict[str, Any]:
    """For a `from`: the combatant whose name is, or alone contains, the words `wanted`."""
    if (key := (rules.name, path)) not in read:
        if not is_file(path):
            raise ValueError(f"there is no file {path}")
        real = rules.name, path.resolve()
        try:
            read[key] = read[real] = read.get(real) or _combatants(path, rules)
        except BadInput as error:
            raise ValueError(str(error)) from None
    words = words_of("" if wanted is None else str(wanted))
    meant = [c for c in read[key] if words_of(c.name) == words]
    meant = meant or [c for c in read[key] if set(words_of(c.name)).issuperset(words)]
    if not meant:
        names = [combatant.name for combatant in read[key]]
        raise ValueError(unknown(f"combatant in {path.name}", str(wanted), names))
    if len(meant) > 1:
        choices = "; ".join(combatant.name for combatant in meant[:12])
        raise ValueError(f"say with `use` which combatant in {path.name} is meant: {choices}")
    return meant[0].entry
