"""`replay` as users call it: a misspelt question about its state is refused, as of a live fight."""

from contextlib import suppress
from functools import cache
from os import PathLike
from pathlib import Path

from certamen.core.errors import BadInput
from certamen.core.snapshot import Check
from certamen.log import replay as folds
from certamen.log.outcome import Outcome
from certamen.log.reading import Log, opened
from certamen.log.resuming.points import scenario_of
from certamen.scenario.checks.lexicon import Lexicon


def replay(
    log: str | PathLike[str] | Log,
    *,
    to: str | int | None = None,
    event: int | None = None,
    watch: folds.Watcher | None = None,
) -> Outcome:
    """Fold a log to its end, to the end of a round or phase (`"2:melee"`), or to one event."""
    log = opened(log)
    return folds.replay(log, to=to, event=event, watch=watch, check=check_of(log.path))


def check_of(log: Path) -> Check:
    """It builds the log's scenario only once a question is asked."""
    lexicon = cache(lambda: Lexicon(scenario_of(again := Log(log)), again))

    def check(topic: str, word: str) -> None:
        with suppress(BadInput):  # A log replays even if its scenario can no longer be played.
            lexicon().check(topic, word)

    return check
