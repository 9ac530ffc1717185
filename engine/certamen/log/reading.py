"""Reads a log as a stream of events."""

import re
from collections.abc import Iterator
from itertools import islice
from os import PathLike
from pathlib import Path
from typing import Final

import msgspec

from certamen import rules as rule_sets
from certamen.core.errors import BadInput, Problem
from certamen.core.events import Event
from certamen.log.format import FORMAT, SEALED, Chain, Header, Version, decoder
from certamen.log.format import Damaged as Damaged
from certamen.log.lines import blocks_of

_HEADER: Final = re.compile(rb'\W*"type"\s*:\s*"header"')
_UNREADABLE: Final = (msgspec.DecodeError, UnicodeDecodeError, RecursionError)
_SEALED: Final[list[object]] = list(SEALED)
_LINES_HASHED_AT_ONCE: Final = 200


class Log:
    """A log file. Each loop over it reads it afresh, and keeps these attributes up to date."""

    def __init__(self, path: str | PathLike[str]) -> None:
        self.path = Path(path)
        self.line = 0
        """The file's line that was read last."""
        self.count = 0
        """Events read so far, which is also the number of the last."""
        self._chain = Chain()
        self._unhashed: list[bytes] = []
        self.broken_seal = 0
        """The first event whose seal does not match, or 0."""
        self.torn = False
        """Whether the last line is only part of an event."""
        self.header = self._header(next(self._lines(), b"").strip())
        try:
            self.rules = rule_sets.load(self.header.rules)
        except BadInput as error:
            raise BadInput(self.problem(str(error))) from None

    @property
    def chain(self) -> Chain:
        """Of all that has been read."""
        self._hash()
        return self._chain

    def _hash(self) -> None:
        self._chain.add(b"".join(self._unhashed))
        self._unhashed = []

    def problem(self, message: str) -> Problem:
        return Problem(message, str(self.path), self.line)

    def _header(self, line: bytes) -> Header:
        if not line:
            raise BadInput(Problem("the file is empty", str(self.path), 1))
        try:
            version = msgspec.json.decode(line, type=Version).format
            if version > FORMAT:
                newer = f"this log has format {version}, newer than {FORMAT}; upgrade Certamen"
                raise BadInput(self.problem(newer))
            return msgspec.json.decode(line, type=Header)
        except _UNREADABLE as error:
            cause = f"not a Certamen log in UTF-8: its first line is not a log's header ({error})"
            if _HEADER.match(line):
                cause = f"the log's header is damaged or cut short ({error})"
            elif self.path.suffix.lower() in (".yaml", ".yml", ".toml"):
                cause = "not a Certamen log; if it is a scenario, `certamen run` makes a log of it"
            raise BadInput(self.problem(cause)) from None

    def _lines(self) -> Iterator[bytes]:
        """Lines that are not blank, as Certamen wrote them, whichever system saved them."""
        self.line = 0
        for block in blocks_of(self.path):
            for line in block:
                self.line += 1
                if line.startswith(b"{") and line.endswith(b"}\n"):
                    yield line
                elif bare := line.strip():
                    yield bare + b"\n"

    def holds_more_than(self, events: int) -> bool:
        """Found quickly, by counting lines."""
        return next(islice(self._lines(), events + 1, None), None) is not None

    def __iter__(self) -> Iterator[Event]:
        """Every whole event. A last line that a crash tore is left out."""
        decode = decoder(self.rules).decode
        lines = self._lines()
        self.count = self.broken_seal = 0
        self.torn = False
        self._chain, self._unhashed = Chain(), [next(lines, b"")]
        for line in lines:
            try:
                event = decode(line)
            except _UNREADABLE:
                self._insist_torn(line, lines)
                return
            self.count += 1
            if _is_sealed(event) and not self.broken_seal and not self.chain.holds(line):
                self.broken_seal = self.count
            self._unhashed.append(line)
            if len(self._unhashed) == _LINES_HASHED_AT_ONCE:
                self._hash()
            yield event

    def _insist_torn(self, line: bytes, rest: Iterator[bytes]) -> None:
        """Only the last line may be unreadable, and only by not being whole JSON."""
        try:
            decoder(self.rules).decode(line.strip())  # Or a text cut short blames the line's end.
        except _UNREADABLE as error:
            problem = self.problem(f"event {self.count + 1} cannot be read: {error}")
            if isinstance(error, msgspec.ValidationError) or next(rest, None) is not None:
                raise Damaged(problem, self.count + 1) from None
        self.torn = True


def _is_sealed(event: object) -> bool:
    """Compiled, this is quicker than looking in a set."""
    return any(type(event) is kind for kind in _SEALED)


def is_log(source: str | PathLike[str]) -> bool:
    """Whether this names a log, rather than a scenario."""
    path = Path(source)
    if path.suffix.lower() == ".jsonl":
        return True
    try:
        if not path.is_file():
            return False
        with path.open("rb") as file:
            return bool(_HEADER.match(file.read(64)))
    except OSError:
        return False


def opened(log: str | PathLike[str] | Log) -> Log:
    return log if isinstance(log, Log) else Log(log)
