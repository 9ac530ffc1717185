import certamen
from certamen.cli import options, page_options
from certamen.cli.output import say, say_json, shell_word, warn
from certamen.core.errors import BadInput


def command(
    scenario: options.ScenarioName = "ambush",
    seed: options.Seed = None,
    out: options.NewLog = None,
    html: page_options.Html = None,
    curve: page_options.Curve = False,
    notes: page_options.Notes = False,
    side: page_options.Side = None,
    changes: options.Changes = None,
    arithmetic: options.Arithmetic = False,
    quiet: options.Quiet = False,
    as_json: options.Json = False,
) -> None:
    """Play a fight, narrate it and save its log."""
    from certamen.cli.narration import say_standings, teller
    from certamen.report.wording import ending

    page = page_options.PageOptions(html, curve, notes, side)
    page.check()
    loaded = options.load_scenario(scenario, changes, seed)
    _warn_of_expectations(loaded)
    narrating = not (quiet or as_json)
    if narrating:
        say(loaded.form.title or loaded.name, bold=True)
    elif arithmetic:
        options.warn_of_idle_arithmetic()
    watch = teller(loaded.rules, loaded.resolved, arithmetic=arithmetic) if narrating else None
    outcome = certamen.run(loaded, seed, out=out, watch=watch)
    if as_json:
        say_json(outcome.as_json())
    else:
        if quiet:
            say(ending(outcome.world.ending, outcome.winner, outcome.rounds), bold=True)
        say_standings(loaded.rules, outcome.world)
        say(f"\nSeed {outcome.seed}, {outcome.events:,} events. To see it again:")
        say(f"  certamen replay {shell_word(outcome.log)}")
    for dice in outcome.unused_dice:
        warn(f"Written down but never called for: {dice}. `replay -a` shows each roll's purpose.")
    if outcome.never_joined:
        warn(f"Never joined, since their trigger did not fire: {', '.join(outcome.never_joined)}.")
    # Last, so that a page that fails does not hide where the log is.
    page.write(outcome.log, scenario=loaded)
    if html and not as_json:
        say(f"  or open {html} in a browser")


def _warn_of_expectations(scenario: "certamen.Scenario") -> None:
    """A mistaken `expect:` line does not stop a fight, which has no use for it."""
    if scenario.form.expect:
        from certamen.testing.lines import claims

        try:
            claims(scenario)
        except BadInput as error:
            for problem in error.problems:
                warn(f"note: {problem}")
