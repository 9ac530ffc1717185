from typing import Annotated

import typer

import certamen
from certamen.cli import options
from certamen.cli.output import say, say_json
from certamen.core.errors import BadInput, Problem


def command(
    scenarios: Annotated[list[str], typer.Argument(metavar="SCENARIO")],
    changes: options.Changes = None,
    creation: Annotated[
        bool,
        typer.Option("--creation", help="Also check that each sheet is a legal new character."),
    ] = False,
    draw: Annotated[
        bool, typer.Option("--draw", help="Also draw each field, with its doors and places.")
    ] = False,
    as_json: options.Json = False,
) -> None:
    """Find every error in scenario files, without playing them."""
    from certamen.encounter import as_scenario
    from certamen.scenario.changes.paths import parse_assignments
    from certamen.scenario.checks.remarks import idle_input, sheet_remarks
    from certamen.testing.lines import claims

    if draw and as_json:
        raise BadInput("--draw is for the screen; leave out --json")
    assignments = parse_assignments(changes or [])
    problems: list[Problem] = []
    noted: list[Problem] = []
    faults: list[Problem] = []
    for name in scenarios:
        try:
            scenario = as_scenario(name, assignments)
            claims(scenario)
        except BadInput as error:
            problems += error.problems
            continue
        idle = idle_input(scenario)
        noted += (own := sheet_remarks(scenario) + idle)
        faults += (illegal := certamen.creation_faults(scenario) if creation else [])
        if not as_json:
            for fault in illegal:
                say(str(fault))
            count = len(scenario.setup.recruits)
            verdict = "playable, but some of it has no effect" if idle else "fine"
            verdict = "playable, but not legal at creation" if illegal else verdict
            say(f"{name}: {verdict}; {count} combatants under {scenario.rules.name}")
            for remark in own:
                say(f"  note: {remark}")
            if draw:
                _draw(scenario)
    if as_json:
        kinds = {"problems": problems, "remarks": noted, "creation": faults}
        say_json({kind: [*map(vars, found)] for kind, found in kinds.items()})
    if problems:
        raise BadInput(*problems)
    raise typer.Exit(1 if faults else 0)


def _draw(scenario: "certamen.Scenario") -> None:
    from certamen.core.field.terrain import terrain_of
    from certamen.scenario.field.drawing import drawn

    scenes = enumerate((scenario.setup.first, *scenario.setup.scenes))
    fields = {number: scene.field.layout for number, scene in scenes if scene.field}
    if not fields:
        say("  There is no `field` to draw: it is fought on the open plane.")
    for number, layout in fields.items():
        squads = [squad for squad in scenario.placed[number] if not squad.wave]
        people = [(n, *at) for s in squads for n, at in zip(s.names, s.places, strict=True)]
        say(f"\n{f'Scene {number}' if number else 'The field'}, in {scenario.rules.unit}:")
        for line in drawn(scenario, number, terrain_of(layout), people):
            say(line)
