"""Builds data from the YAML parser's events, within limits, noting each value's line.

Scalars stay text and the models decide what they are, so `no`, `010` and `"3"` hold no surprises.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from ruamel.yaml import YAML, events
from ruamel.yaml.error import MarkedYAMLError
from ruamel.yaml.parser import Parser
from ruamel.yaml.reader import ReaderError

from certamen.core import limits
from certamen.core.errors import BadInput, Problem
from certamen.core.names import slug
from certamen.scenario.files.yaml_scanner import POINT, PointScanner, Yaml12Scanner

_NOTHING = ("", "~", "null", "Null", "NULL")
_ROW = re.compile(r"(?:[^\S\n]*\n)*( +)#(?! ?[^\W\d]{2}[^#\n]*$)", re.MULTILINE)
"""A line that YAML takes for a comment, but that does not read as one."""
TOO_DEEP = f"nested deeper than the limit of {limits.NESTING}"
TOO_MANY = f"the file passes the limit of {limits.VALUES_IN_A_FILE:,} values"


@dataclass
class Lines:
    """The line of a value, and of what it holds by index or by the `slug` of its key."""

    line: int = 0
    children: dict[str | int, "Lines"] = field(default_factory=dict)


def read_yaml(text: str, file: str, seen: list[Any] | None = None) -> tuple[Any, Lines]:
    """The parser's events are added to `seen`, if it is given."""
    try:
        stream = _events(text, PointScanner if seen is None else Yaml12Scanner)
        if seen is not None:
            seen += stream
            stream = iter(seen)
        return _Builder(stream, file, text).document()
    except MarkedYAMLError as error:
        line = error.problem_mark.line if error.problem_mark else 0
        written = "".join(text.splitlines()[line : line + 1])
        if "\t" in written[: len(written) - len(written.lstrip())]:
            cause = "a tab in the indentation; indent with spaces"
        elif written.startswith("```"):
            cause = "this line of backquotes is not part of the scenario; delete it"
        else:
            cause = f"not valid YAML: {error.problem}"
            if error.context and error.context_mark:
                cause += f", {error.context} from line {error.context_mark.line + 1}"
        raise BadInput(Problem(cause, file, line + 1)) from None
    except ReaderError as error:
        line = text.count("\n", 0, error.position) + 1
        cause = "a control character; save the file as plain UTF-8 text"
        raise BadInput(Problem(cause, file, line)) from None


class _Parser(Parser):
    @cached_property
    def scanner(self) -> Any:  # ruamel looks it up afresh, ten times for each value.
        return self.loader.scanner


def _events(text: str, scanner: type[Yaml12Scanner]) -> Any:
    yaml = YAML(typ="base", pure=True)
    yaml.Scanner, yaml.Parser = scanner, _Parser
    return yaml.parse(text)


class _Builder:
    def __init__(self, stream: Iterator[Any], file: str, text: str) -> None:
        self.stream = stream
        self.text = text
        self.file = file
        self.values = 0
        self.anchors: dict[str, tuple[Any, Lines, int]] = {}

    def document(self) -> tuple[Any, Lines]:
        found: tuple[Any, Lines] | None = None
        for event in self.stream:
            if isinstance(event, events.DocumentStartEvent):
                built = self.value(next(self.stream), 0)
                if found and built[0] is not None:
                    raise self.refuse(event, "a second document starts here; a file holds one")
                found = found or built
        return found or (None, Lines(1))

    def refuse(self, event: Any, message: str) -> BadInput:
        return BadInput(Problem(message, self.file, event.start_mark.line + 1))

    def value(self, event: Any, depth: int) -> tuple[Any, Lines]:
        before = self.values
        self.values += 1
        lines = Lines(event.start_mark.line + 1)
        data: Any
        if depth > limits.NESTING:
            raise self.refuse(event, TOO_DEEP)
        if isinstance(event, events.ScalarEvent) and event.style == POINT:
            data = event.value.replace(",", " ").split()
            self.values += len(data) + len(event.value) // limits.CHARACTERS_IN_A_VALUE
        elif isinstance(event, events.ScalarEvent):
            data = None if not event.style and event.value in _NOTHING else event.value
            self.values += len(event.value) // limits.CHARACTERS_IN_A_VALUE
        elif isinstance(event, events.SequenceStartEvent):
            data = self.sequence(lines, depth)
        elif isinstance(event, events.MappingStartEvent):
            data = self.mapping(lines, depth)
        elif event.anchor in self.anchors:
            data, anchored, size = self.anchors[event.anchor]
            lines.children = anchored.children
            self.values += size
        else:
            raise self.refuse(event, f"*{event.anchor} has no finished &{event.anchor} above it")
        if self.values > limits.VALUES_IN_A_FILE:
            raise self.refuse(event, f"{TOO_MANY}, counting what aliases stand for")
        if event.anchor and not isinstance(event, events.AliasEvent):
            self.anchors[event.anchor] = data, lines, self.values - before
        return data, lines

    def sequence(self, lines: Lines, depth: int) -> list[Any]:
        items: list[Any] = []
        while not isinstance(event := next(self.stream), events.SequenceEndEvent):
            item, lines.children[len(items)] = self.value(event, depth + 1)
            items.append(item)
        return items

    def mapping(self, lines: Lines, depth: int) -> dict[str, Any]:
        data: dict[str, Any] = {}
        merged: list[Any] = []
        while not isinstance(event := next(self.stream), events.MappingEndEvent):
            if not isinstance(event, events.ScalarEvent) or event.style == POINT:
                raise self.refuse(event, "a key must be a word; is a ':' or a '-' misplaced?")
            key = event.value
            self.values += len(key) // limits.CHARACTERS_IN_A_VALUE
            if earlier := lines.children.get(slug(key)):
                raise self.refuse(event, f"'{key}' is given twice, here and on line {earlier.line}")
            value, inner = self.value(written := next(self.stream), depth + 1)
            if getattr(written, "style", "") == "|" and slug(key) == "plan":
                self.insist_on_every_row(event, written)
            if value is None and not event.style and re.match(r"[\w -]+:\S", key):
                raise self.refuse(event, f"'{key}' needs a space after its colon")
            lines.children[slug(key)] = Lines(event.start_mark.line + 1, inner.children)
            if key != "<<":
                data[key] = value
                continue
            merged = value if isinstance(value, list) else [value]
            if not all(isinstance(source, dict) for source in merged):
                raise self.refuse(event, "'<<' merges a mapping, or a list of them")
        given = {slug(key) for key in data} if merged else set()
        for source in merged:
            data |= {key: value for key, value in source.items() if slug(key) not in given}
            given.update(map(slug, source))
        return data

    def insist_on_every_row(self, key: Any, rows: Any) -> None:
        """One that starts with `#`, and farther left than the first, is a comment to YAML."""
        lost = _ROW.match(self.text, rows.end_mark.index)
        if lost and len(lost[1]) > key.start_mark.column:
            cause = "this row starts left of the plan's first; fill that out with `#` or `.`"
            line = self.text.count("\n", 0, lost.end()) + 1
            raise BadInput(Problem(cause, self.file, line))
