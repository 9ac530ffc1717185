"""A log as Markdown for a game's journal, or as CSV for a spreadsheet."""

import re
from collections.abc import Iterator
from os import PathLike
from pathlib import Path
from typing import Any

from certamen.core.events import Event, kind_of, names_in, rule_of
from certamen.core.snapshot import Snapshot
from certamen.core.table_events import Noted, Seated, Undone
from certamen.log.reading import Log
from certamen.log.replay import folding, locate, replay
from certamen.log.selection import EVERYTHING, Selection, Sieve
from certamen.log.timeline import Timeline
from certamen.report import spreadsheet
from certamen.report.narration import Line
from certamen.report.saving import FileKind
from certamen.report.standings import standings
from certamen.report.text import safe
from certamen.report.wording import describe

_MARKUP = re.compile(r"[\\`*_\[\]<>#|~&$]|^[-+=]")
_LIST_NUMBER = re.compile(r"^(\d+)([.)])")
_FORMS = {
    "round": "\n## {}\n",
    "phase": "\n### {}\n",
    "ending": "\n**{}**\n",
    "fall": "- **{}**",
    "arithmetic": "- *{}*",
}
_FIELDS = ("purpose", "die", "faces", "total", "against", "amount", "source")
COLUMNS = ("event", "round", "phase", "type", "who", "other", *_FIELDS, "rule", "undone", "text")


def export_markdown(
    log: str | PathLike[str],
    out: str | PathLike[str],
    selection: Selection = EVERYTHING,
    *,
    to: str | int | None = None,
    event: int | None = None,
    arithmetic: bool = False,
) -> Path:
    """The story without what was undone, and the closing table.

    Only an earlier export that nobody has since edited is replaced.
    """
    opened, last = _checked(log, to, event)
    with JOURNAL.open(out) as file:
        file.writelines(_markdown(opened, last, selection, arithmetic))
    return Path(out)


def _checked(
    log: str | PathLike[str], to: str | int | None, event: int | None
) -> tuple[Log, int | None]:
    opened = Log(log)
    last = locate(opened, to, event)
    replay(opened, event=last)
    return opened, last


JOURNAL = FileKind(
    "the journal",
    lambda old: old.read(2) == b"# ",
    "is not a journal that Certamen wrote it, so it was kept; name another file",
)
EVENT_SHEET = spreadsheet.Spreadsheet(COLUMNS)


def _markdown(
    opened: Log, last: int | None, selection: Selection, arithmetic: bool
) -> Iterator[str]:
    timeline = Timeline.read(opened, last)
    scenario = opened.header.scenario
    yield f"# {_text(str(scenario.get('title') or opened.path.stem))}\n"
    if about := scenario.get("about"):
        yield f"\n{_text(str(about))}\n"
    yield f"\n*{_text(opened.rules.title)}; seed {opened.header.seed}.*\n\n"
    sieve = Sieve(opened.rules, selection, arithmetic=arithmetic)
    world = opened.rules.new_world()
    blank = True
    for seen in folding(opened, world, last):
        if timeline.stands(opened.count) and not isinstance(seen, Seated):
            for line in sieve.tell(opened.count, seen, world):
                text = _paragraph(line, seen)
                yield f"{text.lstrip() if blank else text}\n"
                blank = text.endswith("\n")
    headings, *rows = standings(opened.rules, Snapshot.of(world))
    yield "" if blank else "\n"
    for cells in (map(_text, headings), ["---"] * len(headings), *(map(_text, r) for r in rows)):
        yield f"| {' | '.join(cells)} |\n"


def _paragraph(line: Line, event: Event) -> str:
    if isinstance(event, Noted) and line.kind == "story":
        return f"\n> {_text(event.text)}\n"
    return _FORMS.get(line.kind, "- {}").format(_text(line.text))


def _text(text: str) -> str:
    """Users' text on one line, with nothing in it that Markdown would act on."""
    escaped = _MARKUP.sub(r"\\\g<0>", safe(" ".join(text.split())))
    return _LIST_NUMBER.sub(r"\1\\\2", escaped)


def export_csv(
    log: str | PathLike[str],
    out: str | PathLike[str],
    selection: Selection = EVERYTHING,
    *,
    to: str | int | None = None,
    event: int | None = None,
) -> Path:
    """A row for each event, those that were undone included."""
    return EVENT_SHEET.write(out, _rows(*_checked(log, to, event), selection))


def _rows(opened: Log, last: int | None, selection: Selection) -> Iterator[list[Any]]:
    timeline = Timeline.read(opened, last)
    world = opened.rules.new_world()
    for seen in folding(opened, world, last):
        if selection.admits(seen, world):
            who, other, *_ = *names_in(seen), "", ""
            place = opened.count, world.round, world.phase
            fields = (_cell(getattr(seen, name, None)) for name in _FIELDS)
            undone = "" if timeline.stands(opened.count) or isinstance(seen, Undone) else "yes"
            text = describe(opened.rules, seen, world)
            yield [*place, kind_of(seen), who, other, *fields, rule_of(seen), undone, text]


def _cell(value: Any) -> Any:
    return " ".join(map(str, value)) if isinstance(value, tuple) else value
