"""Prints odds, comparisons, sweeps and curves."""

from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import TYPE_CHECKING, Any

from certamen.cli.charts import bar, histogram
from certamen.cli.output import say, say_table, shell_word
from certamen.odds.intervals import CONFIDENCE
from certamen.odds.results import Odds, fights_between

if TYPE_CHECKING:
    from certamen.odds.comparing import Comparison
    from certamen.odds.curve import Curve
    from certamen.odds.sweeping import Sweep

_MOST_COMBATANTS = 40
_MOST_SOURCES = 8


def say_heading(title: str, fights: str, seed: int) -> None:
    say(title, bold=True)
    say(f"{fights}, seed {seed}. Brackets and ± give {CONFIDENCE:.0%} intervals.", dim=True)


def say_spaced_table(*rows: Sequence[str]) -> None:
    say()
    say_table(rows)


def say_caveats(unread: Mapping[str, Sequence[str]], notes: Sequence[str]) -> None:
    if unread:
        say("\nNot simulated, so not in these odds", bold=True, fg="yellow")
    for name, texts in unread.items():
        for text in texts:
            say(f"  {name}: {text}")
    for note in notes:
        say(f"\n{note}")


def say_odds(odds: Odds, saved: Mapping[str, Any] | None = None) -> None:
    say_heading(odds.title, fights_between([odds.fights]), odds.seed)
    for name, count in odds.magic.items():
        whole = count.simulated == count.bearing
        say(f"Magic of {name}: {count}.", fg=None if whole else "yellow")
    outcomes = [(f"{name} wins", side.wins) for name, side in odds.sides.items()]
    outcomes += [("a draw", odds.draws), *odds.answers.items()]
    say_spaced_table(
        ["Outcome", "Chance", ""], *([n, str(rate), bar(rate.rate)] for n, rate in outcomes)
    )
    if odds.why_drawn:
        say(odds.why_drawn)
    say_caveats(odds.unread, odds.notes)
    if odds.never_applied:
        say("\nLines that applied in none of these fights", bold=True, fg="yellow")
    for line in odds.never_applied:
        say(f"  {line}")
    say_spaced_table(
        ["Side", "Anyone falls", "Anyone dies", "Wiped out", "Number fallen"],
        *(
            [name, *map(str, (side.anyone_falls, side.anyone_dies, side.wiped_out, side.fallen))]
            for name, side in odds.sides.items()
        ),
    )
    _say_combatants(odds)
    _say_harm(odds)
    if (rounds := odds.rounds).mean.mean:  # A campaign may be all downtime.
        say_spaced_table(["Rounds", "Fights", ""], *histogram(rounds.counts))
        low, high = rounds.usual
        say(f"Mean {rounds.mean}, median {rounds.median}; nine in ten last {low} to {high}.")
    if saved:
        say(f"\nFight {saved['fight']:,}, of seed {saved['seed']}, is saved. To see it:")
        say(f"  certamen replay {shell_word(saved['log'])}")


def _say_combatants(odds: Odds) -> None:
    everyone = odds.combatants
    columns = ["falls", "dies", "harm_dealt", "harm_taken"]
    if any(each.flees_or_yields.count for each in everyone.values()):
        columns.insert(2, "flees_or_yields")
    if any(each.takes_part.count < odds.fights for each in everyone.values()):
        columns.insert(0, "takes_part")
    shown = [*everyone.items()][:_MOST_COMBATANTS]
    say_spaced_table(
        ["Combatant", *(column.replace("_", " ").capitalize() for column in columns)],
        *([name, *(str(getattr(each, column)) for column in columns)] for name, each in shown),
    )
    if more := len(everyone) - len(shown):
        say(f"And {more:,} more, whom --csv and --json list.")


def _say_harm(odds: Odds) -> None:
    rows, more = [], 0
    for side, harms in groupby(odds.harm_to_sides, lambda harm: harm.side):
        sources = list(harms)
        whole = sum(harm.total for harm in sources)
        more += len(sources[_MOST_SOURCES:])
        rows += [
            [side, h.whose, h.source, h.kind, str(h.a_fight), bar(h.total / whole)]
            for h in sources[:_MOST_SOURCES]
        ]
    if rows:
        say_spaced_table(["Harm to", "From", "By", "Kind", "Each fight", ""], *rows)
    if more:
        say(f"And {more:,} lesser, which --harm, --html and --json list.")


def say_comparison(comparison: "Comparison") -> None:
    first, second = comparison.first, comparison.second
    titles = f"First:  {first.title}\nSecond: {second.title}"
    say_heading(titles, f"{first.fights:,} pairs of fights on the same dice", first.seed)
    say_spaced_table(
        ["", "First", "Second", "Change", ""],
        *(
            [d.label, str(d.first), str(d.second), str(d), "clear" if d.clear else ""]
            for d in comparison.differences
        ),
    )
    say(f"\n{comparison.verdict}", bold=True)
    say_caveats(comparison.unread, comparison.notes)


def say_sweep(sweep: "Sweep") -> None:
    say_heading(sweep.title, f"{sweep.sample}, on the same dice", sweep.seed)
    rows = [[sweep.path, f"{sweep.side} wins", "", "Anyone dies", "Draws"]]
    for step in sweep.steps:
        side = step.odds.sides[step.odds.series.start.side(sweep.side)]
        rates = map(str, (side.anyone_dies, step.odds.draws))
        rows.append([step.label, str(step.wins), bar(step.wins.rate), *rates])
    say_spaced_table(*rows)
    if sweep.conclusion:
        say(f"\n{sweep.conclusion}", bold=True)
    if sweep.searched:
        say("The range was searched by halving, which trusts that the win rate moves one way.")
    say_caveats(sweep.unread, sweep.notes)


def say_curve(curve: "Curve", side: str) -> None:
    say_heading(curve.title, curve.sample, curve.seed)
    others = [name for name in curve.sides if name != side]
    rows = [
        ["Round", f"{side} wins", "", *(f"{name} wins" for name in others), "Draws", "Fights", ""]
    ]
    turned = {turn.until.event for turn in curve.turning_points}
    for point in curve.points:
        rest = (*(point.wins[name] for name in others), point.draws)
        own = point.wins[side]
        played = f"{point.fights:,}" if point.fights else "over"
        mark = "turning point" if point.event in turned else ""
        rows.append([point.label, str(own), bar(own.rate), *map(str, rest), played, mark])
    say_spaced_table(*rows)
    say("\nTurning points", bold=True)
    for turn in curve.turning_points:
        say(str(turn))
        for number, text in turn.moments:
            say(f"  #{number} {text}")
    if not curve.turning_points:
        say("No round moved the odds by ten points, beyond the noise of this many fights.")
    say_caveats(curve.unread, curve.notes)
