"""`replay` as users call it: a misspelt question about its state is refused, as of a live fight."""

from contextlib import suppress
from dataclasses import replace
from functools import cache
from os import PathLike
from pathlib import Path

from certamen.core.errors import BadInput
from certamen.core.snapshot import Snapshot
from certamen.log import replay as folds
from certamen.log.outcome import Outcome
from certamen.log.reading import Log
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
    outcome = folds.replay(log, to=to, event=event, watch=watch)
    return replace(outcome, world=checked(outcome.world, outcome.log))


def checked(world: Snapshot, log: Path) -> Snapshot:
    lexicon = cache(lambda: Lexicon(scenario_of(again := Log(log)), again))

    def check(topic: str, word: str) -> None:
        with suppress(BadInput):  # A log replays even if its scenario can no longer be played.
            lexicon().check(topic, word)

    return world.checked_by(check)
