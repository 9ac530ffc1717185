import re
from functools import partial
from math import inf
from pathlib import Path
from typing import Annotated, Any

import typer

import certamen
from certamen.cli import options, sampling
from certamen.cli.output import warn
from certamen.core.errors import BadInput, Problem, unknown


def command(
    source: Annotated[
        str, typer.Argument(metavar="SCENARIO|LOG", help="A scenario, or a log to play on from.")
    ],
    fights: sampling.Fights = None,
    precision: sampling.Precision = None,
    seed: options.Seed = None,
    changes: options.Changes = None,
    ask: sampling.Ask = None,
    save: Annotated[
        str | None,
        typer.Option(
            metavar="WHICH",
            help="Log one fight: typical, worst, best, a number, or the first to meet a condition.",
        ),
    ] = None,
    out: Annotated[Path | None, typer.Option(metavar="LOG", help="Where to save it.")] = None,
    side: sampling.Side = None,
    to: options.To = None,
    event: options.EventNumber = None,
    curve: Annotated[
        bool, typer.Option("--curve", help="A log's win chance by round, and its turning points.")
    ] = False,
    with_range: Annotated[
        bool, typer.Option("--range", help="Also the odds with each side playing well, by `tune`.")
    ] = False,
    seconds: Annotated[
        float | None, typer.Option(metavar="N", help="How long --range searches. Default: 55.")
    ] = None,
    workers: sampling.Workers = None,
    scheduler: sampling.Scheduler = None,
    csv: sampling.Csv = None,
    rows: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Also write one row a fight: CSV, or .json.")
    ] = None,
    harm: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Also write each combatant's harm by source, as CSV."),
    ] = None,
    html: sampling.Html = None,
    as_json: options.Json = False,
) -> None:
    """Play many fights: who wins, who falls, and how long it takes."""
    from certamen.cli.odds_tables import say_curve, say_odds
    from certamen.log.reading import is_log
    from certamen.odds.estimating import estimate, start_of

    logged = is_log(source)
    if logged and changes:
        raise BadInput(
            "--set changes a scenario; to change a logged fight, fork it first: "
            "`certamen fork LOG --set`"
        )
    if curve and (not logged or precision or ask or save or to or event is not None):
        raise BadInput("--curve takes a whole log, with no --precision, --ask, --save or point")
    if curve and (rows or harm):
        raise BadInput("--rows and --harm are for the odds from one point, and not for --curve")
    if with_range and logged:
        raise BadInput("--range tunes a scenario's tactics; for a log, use `certamen advise`")
    if seconds is not None and not (with_range and 0 < seconds < inf):
        raise BadInput("--seconds is how long --range searches, and is more than 0")
    if side and not curve and (save or "").strip().lower() not in ("worst", "best"):
        warn("--side has no effect here: it is for --curve, and for --save worst or best")
    if out and not save:
        raise BadInput("--out is for the fight that --save picks, such as --save worst")
    start = start_of(source if logged else options.load_scenario(source, changes, seed), to, event)
    side = start.side(side)
    run = sampling.Run(
        workers, scheduler, as_json=as_json, csv=csv, html=html, rows=rows, harm=harm
    )
    if curve:
        drawn = run.play(certamen.win_curve, source, fights, seed=seed)
        run.show(drawn, partial(say_curve, side=side))
        return
    which, conditions = _which(save or "typical")
    asked = list(dict.fromkeys([*(ask or ()), *conditions]))
    margin = sampling.chance(precision, "--precision")
    odds = run.play(
        estimate, start, fights, precision=margin, seed=seed, ask=asked, rows=bool(rows)
    )
    saved, ranged = None, None

    def tell(odds: "certamen.Odds") -> None:
        say_odds(odds, saved)
        if ranged:
            from certamen.cli.advice_tables import say_range

            say_range(ranged)

    try:
        saved = _save(odds, which, side, out) if save else None
        if with_range and not run.interrupted:
            ranged = run.play(certamen.odds_range, odds, seconds=seconds)
    finally:  # A log that cannot be saved must not cost the odds.
        run.show(odds, tell, ranged, saved=saved, **({"range": ranged.as_json()} if ranged else {}))
    raise typer.Exit(1 if save and not saved else 0)


def _which(text: str) -> tuple[str | int, list[str]]:
    """The fight that `--save` means, and any condition that must be asked to find it."""
    from certamen.odds.results import NOTABLE, fight_number

    word = text.strip().lower()
    if re.fullmatch("[0-9]{1,18}", word):
        return fight_number(int(word)), []
    if word in NOTABLE:
        return word, []
    if word.isalpha() and word != "draw":
        raise BadInput(Problem(unknown("fight", word, NOTABLE), "--save"))
    return text, [text]


def _save(
    odds: "certamen.Odds", which: str | int, side: str, out: Path | None
) -> dict[str, Any] | None:
    if isinstance(which, str) and which in odds.answers and not odds.answers[which].count:
        warn(f"`{which}` held in none of these {odds.fights:,} fights, so none was saved")
        return None
    number = odds.find(which, side)
    log = odds.save(number, out=out).log
    return {"fight": number, "seed": odds.seed_of(number), "log": str(log)}
