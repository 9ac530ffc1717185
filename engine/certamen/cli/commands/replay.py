from pathlib import Path
from typing import Annotated, Any

import typer

import certamen
from certamen.cli import options, page_options
from certamen.cli.output import say_json, warn
from certamen.core.errors import BadInput

Names = list[str] | None


def _file(text: str) -> Any:
    return typer.Option(metavar="FILE", help=text)


def command(
    log: options.LogPath,
    to: options.To = None,
    event: options.EventNumber = None,
    step: Annotated[bool, typer.Option("--step", help="Step forward and back.")] = False,
    who: Annotated[Names, typer.Option(metavar="NAME", help="Only this combatant or side.")] = None,
    phase: Annotated[Names, typer.Option(metavar="NAME", help="Only this phase.")] = None,
    kind: Annotated[
        Names, typer.Option(metavar="TYPE", help="Only this kind of event: harm, rolled, fell…")
    ] = None,
    markdown: Annotated[Path | None, _file("Write the story, for a journal.")] = None,
    csv: Annotated[Path | None, _file("Write the events, for a spreadsheet.")] = None,
    html: page_options.Html = None,
    curve: page_options.Curve = False,
    notes: page_options.Notes = False,
    side: page_options.Side = None,
    maps: page_options.Maps = None,
    arithmetic: options.Arithmetic = False,
    quiet: options.Quiet = False,
    as_json: options.Json = False,
) -> None:
    """Tell a logged fight again, to its end or to any point."""
    from certamen.log.replay import locate
    from certamen.log.viewing.export import EVENT_SHEET, export_csv, export_markdown

    page = page_options.PageOptions(html, curve, notes, side, maps)
    page.check(exporting=bool(markdown or csv))
    if step and (quiet or as_json or markdown or csv or html):
        raise BadInput("--step goes through the log on screen: no file, --json or --quiet")
    if (who or phase or kind) and (html or quiet) and not (markdown or csv or as_json):
        whole = "a page, where you follow a combatant by choosing it" if html else "--quiet"
        raise BadInput(f"--who, --phase and --kind do not apply to {whole}")
    opened = certamen.Log(log)
    selection = certamen.Selection.of(opened, who or (), phase or (), kind or ())
    last = locate(opened, to, event)
    if step:
        from certamen.cli.stepping import Stepper

        cursor = certamen.Cursor(log, selection, arithmetic=arithmetic)
        Stepper(log, cursor if last is None else cursor.go(event=last)).run()
        return
    if csv:
        EVENT_SHEET.kind.check(csv)  # Before a journal is written.
    if markdown:
        export_markdown(log, markdown, selection, event=last, arithmetic=arithmetic, side=side)
    if csv:
        export_csv(log, csv, selection, event=last, side=side)
    page.write(log, last)
    written = [path for path in (markdown, csv, html) if path]
    if as_json:
        outcome = _as_json(opened, selection, last)
    else:
        outcome = _tell(opened, None if quiet or written else selection, last, arithmetic)
    if arithmetic and not markdown and (written or quiet or as_json):
        options.warn_of_idle_arithmetic()
    for path in written:
        warn(f"Wrote {path}")
    if outcome.broken_seal:
        warn(f"{log}: the log was changed after it was written; `certamen audit` says where")
    if outcome.cut_short:
        warn(f"{log}: the log is incomplete; its last whole event is number {outcome.events}")


def _tell(
    log: "certamen.Log", selection: "certamen.Selection | None", last: int | None, arithmetic: bool
) -> "certamen.Outcome":
    from certamen.cli.narration import say_line, say_standings
    from certamen.log.viewing.audience import Audience
    from certamen.log.viewing.selection import EVERYTHING, Sieve

    sieve = Sieve(Audience(log), selection or EVERYTHING, arithmetic=arithmetic)

    def tell(*seen: Any) -> None:
        for line in sieve.tell(*seen):
            say_line(line, numbered=arithmetic or bool(selection))

    outcome = certamen.replay(log, event=last, watch=None if selection is None else tell)
    say_standings(log.rules, outcome.world)
    return outcome


def _as_json(
    log: "certamen.Log", selection: "certamen.Selection", last: int | None
) -> "certamen.Outcome":
    from msgspec import to_builtins

    selected = []

    def keep(number: int, event: Any, world: Any) -> None:
        if selection.admits(event, world):
            selected.append({"number": number, **to_builtins(event)})

    outcome = certamen.replay(log, event=last, watch=keep if selection else None)
    say_json(outcome.as_json() | ({"selected": selected} if selection else {}))
    return outcome
