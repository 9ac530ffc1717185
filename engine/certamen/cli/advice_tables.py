"""Prints advice and tuned plans."""

from certamen.advice.ranking import Advice
from certamen.advice.reviewing import Review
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
