"""Prints advice and tuned plans."""

from certamen.advice.ranging import Range
from certamen.advice.ranking import Advice
from certamen.advice.reviewing import Review
from certamen.advice.scoring import Study
from certamen.advice.tuning import Tuned
from certamen.cli.charts import bar
from certamen.cli.odds_tables import say_caveats, say_heading, say_spaced_table
from certamen.cli.output import say


def say_advice(advice: Advice | Review) -> None:
    study = advice.study
    weighed = f" over {advice.weighed:,} choices" if isinstance(advice, Review) else ""
    say_heading(study.title, f"{study.fights:,} fights{weighed}", study.seed)
    if len(rows := advice.rows()) > 1:
        say_spaced_table(*rows)
    say(f"\n{advice.verdict}", bold=True)
    say_caveats(study.unread, advice.notes)
    _say_how_to_repeat(study)


def say_tuned(tuned: Tuned, saved: str | None) -> None:
    study, measured = tuned.study, tuned.comparison.first.fights
    search = "Part of a search" if study.interrupted else f"A search of {study.fights:,} fights"
    say_heading(study.title, search, study.seed)
    _say_lines(tuned)
    rates = {"As written": tuned.before} | ({"With the lines": tuned.after} if tuned.found else {})
    say_spaced_table(
        [f"In {measured:,} other fights", f"{tuned.side} wins", ""],
        *([name, str(rate), bar(rate.rate)] for name, rate in rates.items()),
    )
    say(f"\n{tuned.verdict}", bold=True)
    say_caveats(study.unread, tuned.notes)
    if not study.interrupted:
        _say_how_to_repeat(study)
    if saved:
        say(f"\nSaved in {saved}{'' if tuned.found else ', with no line added'}.")


def _say_how_to_repeat(study: Study) -> None:
    say(f"\nFor the same answer again, give {study.repeating}, and no --seconds.", dim=True)


def _say_lines(tuned: Tuned) -> None:
    if tuned.found:
        say_spaced_table(
            [f"For {tuned.side}", "The first that applies", "As tactics"],
            *([line.who, line.words, line.text] for line in tuned.lines),
        )


def say_range(odds: Range) -> None:
    sides = odds.as_written.sides
    say_spaced_table(
        ["The range", *(f"{side} wins" for side in sides), "Draws"],
        *(
            [case, *(str(each.sides[side].wins) for side in sides), str(each.draws)]
            for case, each in odds.cases().items()
        ),
    )
    for side, tuned in odds.plans.items():
        _say_lines(tuned)
        say("\n".join(["", *odds.remarks(side)]))
