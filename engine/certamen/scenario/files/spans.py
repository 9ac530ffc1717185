"""Where each value of a YAML text is written."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, Literal

from ruamel.yaml import events

from certamen.scenario.files.document import tidy
from certamen.scenario.files.yaml_reader import read_yaml


@dataclass
class Span:
    """A value, from `start` up to `end`. In a mapping, it follows its `key`."""

    kind: Literal["scalar", "alias", "list", "mapping"]
    start: int
    end: int
    is_block: bool = False
    """It is laid out by indentation, and not in brackets or on one line."""
    items: list["Span"] = field(default_factory=list)
    key: str | None = None
    key_start: int = 0
    key_end: int = 0
    after_colon: int = 0

    @property
    def lead(self) -> int:
        """Where it starts, with its key."""
        return self.start if self.key is None else self.key_start


def read_spans(text: str) -> tuple[Any, Span]:
    """A text's data, as `document.parse` gives it, and its layout."""
    seen: list[Any] = []
    data, _ = read_yaml(text.replace("\N{NO-BREAK SPACE}", " "), "", seen)
    stream = iter(seen[2:])  # Past the starts of the stream and of the document.
    return tidy(data), _span(next(stream), stream, text) if seen[2:] else Span("scalar", 0, 0)


def _span(event: Any, stream: Iterator[Any], text: str) -> Span:
    start, end = event.start_mark.index, event.end_mark.index
    if isinstance(event, events.AliasEvent):
        return Span("alias", start, end)
    if isinstance(event, events.ScalarEvent):
        return Span(
            "scalar", start, start + len(text[start:end].rstrip()), event.style in ("|", ">")
        )
    is_list = isinstance(event, events.SequenceStartEvent)
    span = Span("list" if is_list else "mapping", start, end, not event.flow_style)
    while not isinstance(inner := next(stream), events.CollectionEndEvent):
        item = _span(inner if is_list else next(stream), stream, text)
        if not is_list:
            item.key, item.key_start = tidy(inner.value), inner.start_mark.index
            item.key_end = key_end = inner.end_mark.index
            item.after_colon = key_end + len(text[key_end : item.start].partition(":")[0]) + 1
            if item.start == item.end:
                item.start = item.end = item.after_colon
        span.items.append(item)
    span.end = span.items[-1].end if span.is_block else inner.end_mark.index
    return span
