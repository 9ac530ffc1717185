from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

import certamen
from certamen.cli import options
from certamen.cli.output import save_yaml, say, say_json, say_table, warn
from certamen.core.errors import BadInput, Problem

if TYPE_CHECKING:
    from certamen.scenario.importing import ImportedCombatant

_MOST_REMARKS = 3


def command(
    file: Annotated[
        Path, typer.Argument(metavar="FILE", help="Pasted stat blocks, or a Foundry actor.")
    ],
    rules: options.Rules,
    out: Annotated[
        Path | None,
        typer.Option(metavar="LIBRARY", help="Save the entries here. Default: print them."),
    ] = None,
    force: options.Force = False,
    as_json: options.Json = False,
) -> None:
    """Turn stat blocks or Foundry actors into library entries."""
    imported = certamen.import_file(file, rules)
    options.warn_of_idle_force(force, out)
    if out:
        if out.exists() and out.samefile(file):
            raise BadInput(Problem("this is the file being imported; save elsewhere", str(out)))
        refusal = "already exists; add --force to replace it"
        save_yaml(imported.as_yaml(), out, "the library", refusal=refusal, forced=force)
    if as_json:
        say_json(imported.as_json())
    elif out:
        for combatant in imported.combatants:
            _show(combatant)
        say(f"Saved in {out}. A scenario can `include` that file, and `use` each name.")
    else:
        say(imported.as_yaml().rstrip("\n"))
        for combatant in imported.combatants:
            for note in _notes(combatant):
                warn(f"{combatant.name}: {note}")
    for skipped in imported.skipped:
        warn(f"not imported: {skipped.problem(str(file))}")


def _show(combatant: "ImportedCombatant") -> None:
    size, soak = _signed(combatant.size), _signed(combatant.soak)
    say(f"{combatant.name}: Size {size}, Soak {soak}", bold=True)
    rows = [
        [f"  {line.name}", *map(_signed, (line.init, line.attack, line.defense, line.damage))]
        for line in combatant.attacks
    ]
    if rows:
        say_table([["", "Init", "Attack", "Defense", "Damage"], *rows])
    for note in (*_magic(combatant), *_notes(combatant)):
        say(f"  {note}")
    say()


def _magic(combatant: "ImportedCombatant") -> list[str]:
    magic = (*combatant.powers, *combatant.spells, *combatant.items)
    outside = "; ".join(one.name for one in magic if one.status == "outside")
    read = (one for one in magic if one.understood)
    lines = [f"{one.status}: {one.name}: {one.understood}. {one.about}".rstrip() for one in read]
    return [*lines, *[f"outside a fight: {outside}"] * bool(outside)]


def _notes(combatant: "ImportedCombatant") -> list[str]:
    unread = (f"not simulated: {text}" for text in combatant.unread)
    remarks = combatant.remarks
    if len(remarks) > _MOST_REMARKS + 1:
        more = f"and {len(remarks) - _MOST_REMARKS} more, which `certamen check` and --json list"
        remarks = [*remarks[:_MOST_REMARKS], more]
    return [*unread, *(f"note: {remark}" for remark in remarks)]


def _signed(total: int | None) -> str:
    return "n/a" if total is None else f"{total:+d}"
