from certamen.cli import options
from certamen.cli.output import say_json, warn


def command(
    log: options.LogPath,
    to: options.To = None,
    event: options.EventNumber = None,
    arithmetic: options.Arithmetic = False,
    quiet: options.Quiet = False,
    as_json: options.Json = False,
) -> None:
    """Tell a logged fight again, to its end or to any point."""
    from certamen.cli.telling import say_standings, teller
    from certamen.log.reading import Log
    from certamen.log.replay import replay

    opened = Log(log)
    watch = None if quiet or as_json else teller(opened.rules, arithmetic=arithmetic)
    outcome = replay(opened, to=to, event=event, watch=watch)
    if as_json:
        say_json(outcome.as_json())
    else:
        say_standings(opened.rules, outcome.world)
    if outcome.cut_short:
        warn(f"{log}: the log is incomplete; its last whole event is number {outcome.events}")
