from typing import TYPE_CHECKING, Annotated

import typer

from certamen.cli import options
from certamen.cli.output import say, say_json

if TYPE_CHECKING:
    from certamen.log.explain import Explanation


def command(
    log: options.LogPath,
    number: Annotated[int, typer.Argument(metavar="N", help="As `replay -a` numbers it.")],
    as_json: options.Json = False,
) -> None:
    """Show one event's dice, modifiers, rule and causes."""
    from certamen.log.explain import explain
    from certamen.scenario.reference import ORIGINS

    explained = explain(log, number)
    if as_json:
        say_json(explained.as_json())
        return
    say(f"Event {number} ({explained.when})", bold=True)
    say(explained.text)
    for working in explained.workings:
        say(f"  {working}")
    if rule := explained.rule:
        say(f"\nRule {rule.id}: {rule.title} ({ORIGINS[rule.origin]})", bold=True)
        say(rule.text)
    if explained.causes:
        say("\nBecause", bold=True)
        _say_causes(explained, "  ")


def _say_causes(explained: "Explanation", indent: str) -> None:
    for cause in explained.causes:
        say(f"{indent}#{cause.number} {cause.text}")
        for working in cause.workings:
            say(f"{indent}    {working}", dim=True)
        _say_causes(cause, indent + "  ")
