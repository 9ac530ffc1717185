"""Golden logs: a fight must play, event for event, as it did when its log was accepted."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import zip_longest
from pathlib import Path
from tempfile import TemporaryDirectory

from certamen.core.errors import BadInput
from certamen.encounter import Encounter
from certamen.log.auditing.contrast import contrast
from certamen.log.auditing.diff import diff
from certamen.log.reading import Log
from certamen.log.replay import replay
from certamen.report.wording import plain

_ADVICE = "If the fight is right as it now plays, accept it: pytest --certamen-update"
_CHANGES_LISTED = 12


def assert_matches(golden: Path, fight: Encounter, *, update: bool) -> None:
    """Fail if the fight so far differs from the log; or, with `update`, make it the log."""
    __tracebackhide__ = True
    difference = _difference(golden, fight)
    if difference and not update:
        raise AssertionError("\n".join([difference, *_changes(golden, fight), _ADVICE]))
    if difference:
        golden.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=golden.parent) as drafts:
            fight.save(Path(drafts, golden.name)).replace(golden)


def _difference(golden: Path, fight: Encounter) -> str:
    """Only events are compared, so that a new option with no effect breaks no test."""
    if not golden.exists():
        return f"there is no golden log at {golden}"
    try:
        for number, (kept, played) in enumerate(zip_longest(Log(golden), fight.events), 1):
            if kept is None:
                return f"{golden} ends before event {number}: {plain(played)}"
            if played is None:
                return f"{golden} goes on after the fight stops, with event {number}: {plain(kept)}"
            if kept != played:
                return f"{golden}: {contrast(Log(golden), number, kept, played)}"
    except BadInput as error:
        return str(error)
    return ""


def _changes(golden: Path, fight: Encounter) -> Iterator[str]:
    """Why the fight differs, and whether that matters. A log that cannot be read has been named."""
    with TemporaryDirectory() as drafts, suppress(BadInput):
        compared = diff(golden, fight.save(Path(drafts, golden.name)))
        if compared.setup:
            yield "Changed since the log was accepted:"
        else:
            yield "The scenario, seed and revision are unchanged, so the test or the rules changed."
        for what, before, after in compared.setup[:_CHANGES_LISTED]:
            yield f"  {what}: was {before}, now {after}"
        if more := compared.setup[_CHANGES_LISTED:]:
            yield f"  and {len(more)} more"
        kept = replay(golden).world
        if kept.over and fight.over:
            changed = kept.winner != (fight.winner and str(fight.winner))
            yield "The winner has changed." if changed else "The winner is the same."
        yield f"  Was: {compared.results[0]}\n  Now: {compared.results[1]}"
