"""A log as Markdown for a game's journal, or as CSV for a spreadsheet."""

import re
from collections.abc import Iterator
from os import PathLike
from pathlib import Path
from typing import Any

from certamen.core.events import Event, kind_of, names_in, rule_of
from certamen.core.table_events import Noted, Seated, Undone
from certamen.log.reading import Log
from certamen.log.replay import locate, replay
from certamen.log.viewing.audience import Audience, logged_kind
from certamen.log.viewing.narration import Line
from certamen.log.viewing.one_side import OneSide
from certamen.log.viewing.selection import EVERYTHING, Selection, Sieve
from certamen.report import spreadsheet
from certamen.report.saving import FileKind
from certamen.report.standings import standings
from certamen.report.text import safe
from certamen.report.wording import describe, is_botch, once_botch_is_known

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
_TOTAL = COLUMNS.index("total")


def export_markdown(
    log: str | PathLike[str],
    out: str | PathLike[str],
    selection: Selection = EVERYTHING,
    *,
    to: str | int | None = None,
    event: int | None = None,
    arithmetic: bool = False,
    side: str | None = None,
) -> Path:
    """The story without what was undone, and the closing table.

    With `side`, only what that side knows. Only an earlier export that is unedited is replaced.
    """
    audience = _audience(log, to, event, side)
    with JOURNAL.open(out) as file:
        file.writelines(_markdown(audience, selection, arithmetic))
    return Path(out)


def _audience(
    log: str | PathLike[str], to: str | int | None, event: int | None, side: str | None
) -> Audience:
    opened = Log(log)
    last = locate(opened, to, event)
    replay(opened, event=last)
    return Audience(opened, last) if side is None else OneSide(opened, side, last)


JOURNAL = FileKind(
    "the journal",
    lambda old: old.read(2) == b"# ",
    "is not a journal that Certamen wrote, so it was kept; name another file",
)
EVENT_SHEET = spreadsheet.Spreadsheet(COLUMNS)


def _markdown(audience: Audience, selection: Selection, arithmetic: bool) -> Iterator[str]:
    log, rules, side = audience.log, audience.rules, audience.side
    untitled = "A fight" if side else log.path.stem
    yield f"# {_text(str(log.header.scenario.get('title') or untitled))}\n"
    if audience.about:
        yield f"\n{_text(audience.about)}\n"
    source = f"as {_text(side)} saw it" if side else f"seed {log.header.seed}"
    yield f"\n*{_text(rules.title)}; {source}.*\n\n"
    sieve = Sieve(audience, selection, arithmetic=arithmetic)
    world = rules.new_world()
    blank = True
    for number, seen in audience.events(world):
        if audience.stands(number) and not isinstance(seen, Seated):
            for line in sieve.tell(number, seen, world):
                text = _paragraph(line, seen)
                yield f"{text.lstrip() if blank else text}\n"
                blank = text.endswith("\n")
    headings, *rows = standings(rules, audience.snapshot(world))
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
    side: str | None = None,
) -> Path:
    """A row for each event, those that were undone included; or for each that `side` knows of."""
    return EVENT_SHEET.write(out, _rows(_audience(log, to, event, side), selection))


def _rows(audience: Audience, selection: Selection) -> Iterator[list[Any]]:
    """Each row waits for the next event, which may be the botch dice that change its total."""
    world = audience.rules.new_world()
    row: list[Any] = []
    for number, seen in audience.events(world):
        if row:
            row[-1] = once_botch_is_known(row[-1], seen)
            if is_botch(seen) and row[_TOTAL] is not None:
                row[_TOTAL] = min(0, row[_TOTAL])
            yield row
        row = []
        if selection.admits(seen, world):
            who, other, *_ = *names_in(seen), "", ""
            place = number, world.round, world.phase, kind_of(logged_kind(seen))
            fields = (_cell(getattr(seen, name, None)) for name in _FIELDS)
            undone = "" if audience.stands(number) or isinstance(seen, Undone) else "yes"
            text = describe(audience.rules, seen, world)
            row = [*place, who, other, *fields, rule_of(seen), undone, text]
    if row:
        yield row


def _cell(value: Any) -> Any:
    return " ".join(map(str, value)) if isinstance(value, tuple) else value
