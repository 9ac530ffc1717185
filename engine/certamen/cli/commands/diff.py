from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

import certamen
from certamen.cli import options
from certamen.cli.output import say, say_json, say_table
from certamen.core.errors import BadInput

if TYPE_CHECKING:
    from certamen.log.auditing.diff import Difference


def command(
    first: Annotated[Path, typer.Argument(metavar="A", help="A log.")],
    second: Annotated[Path | None, typer.Argument(metavar="[B]", help="Another.")] = None,
    changes: Annotated[
        list[str] | None,
        typer.Option("--set", metavar="PATH=VALUE", help="In place of B: judge A again so."),
    ] = None,
    as_json: options.Json = False,
) -> None:
    """Find where two logs part, or where a house rule would first have mattered."""
    if second and changes:
        raise BadInput("give a second log or --set, not both")
    found = (
        certamen.diff(first, second)
        if second
        else certamen.rejudge(first, options.read_changes(first, changes))
    )
    if as_json:
        say_json(found.as_json())
    else:
        _tell(found, ("A", "B") if second else ("As played", "Judged again"))
    raise typer.Exit(1 if found else 0)


def _tell(found: "Difference", labels: tuple[str, str]) -> None:
    def say_both(texts: Iterable[str]) -> None:
        for label, text in zip(labels, texts, strict=True):
            say(f"  {label + ':':<{max(map(len, labels)) + 1}} {text}")

    if found.setup:
        say_table([("Set up otherwise", *labels), *found.setup])
        say()
    if found.parting is None:
        say(f"No difference: the same {found.shared:,} events happen in both.")
        return
    one, other = found.parting
    also = f" ({other.number} in {labels[1]})" if other.number != one.number else ""
    say(f"They part at event {one.number}{also}: {one.when}.", bold=True)
    say_both(branch.text for branch in found.parting)
    for name, this, that in found.fields:
        say(f"  {name}: {this} → {that}")
    if found.story and found.story[0].number != one.number:
        later = found.story[0]
        say(f"\nThe story first differs at event {later.number}: {later.when}.", bold=True)
        say_both(branch.text for branch in found.story)
    say("\nHow they end", bold=True)
    say_both(found.results)
    for dropped in found.dropped:
        say(f"  {dropped}")
    say()
    if found.combatants:
        say_table([("Combatant", *labels), *found.combatants])
    else:
        say("Everyone ends in the same state.")
