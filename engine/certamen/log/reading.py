"""Reads a log as a stream of events."""

import re
from codecs import BOM_UTF8
from collections.abc import Iterator
from itertools import islice
from os import PathLike
from pathlib import Path

import msgspec

from certamen import rules as rule_sets
from certamen.core import limits
from certamen.core.errors import BadInput, Problem
from certamen.core.events import Event
from certamen.log.format import FORMAT, SEALED, Chain, Header, decoder

_HEADER = re.compile(rb'\W*"type"\s*:\s*"header"')
_UNREADABLE = (msgspec.DecodeError, UnicodeDecodeError, RecursionError)


class Damaged(BadInput):
    """A line in the body of a log that is not an event of its rule set."""

    def __init__(self, problem: Problem, event: int = 0) -> None:
        super().__init__(problem)
        self.event = event


class _Version(msgspec.Struct):
    format: int


class Log:
    """A log file. Each loop over it reads it afresh, and keeps these attributes up to date."""

    def __init__(self, path: str | PathLike[str]) -> None:
        self.path = Path(path)
        self.line = 0
        """The file's line that was read last."""
        self.count = 0
        """Events read so far, which is also the number of the last."""
        self.chain = Chain()
        self.broken_seal = 0
        """The first event whose seal does not match, or 0."""
        self.torn = False
        """Whether the last line is only part of an event."""
        self.header = self._header(next(self._lines(), b""))
        try:
            self.rules = rule_sets.load(self.header.rules)
        except BadInput as error:
            raise BadInput(self.problem(str(error))) from None

    def problem(self, message: str) -> Problem:
        return Problem(message, str(self.path), self.line)

    def _header(self, line: bytes) -> Header:
        if not line:
            raise BadInput(Problem("the file is empty", str(self.path), 1))
        try:
            version = msgspec.json.decode(line, type=_Version).format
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
        """Lines that are not blank, without their ends, whichever system wrote them."""
        self.line = 0
        try:
            with self.path.open("rb") as file:
                while line := file.readline(limits.LOG_LINE_BYTES):
                    self.line += 1
                    if len(line) == limits.LOG_LINE_BYTES:
                        long = f"a line is over the limit of {limits.LOG_LINE_BYTES:,} bytes"
                        raise BadInput(self.problem(long))
                    if line := (line.removeprefix(BOM_UTF8) if self.line == 1 else line).strip():
                        yield line
        except OSError as error:
            raise BadInput(Problem(f"cannot be read: {error.strerror}", str(self.path))) from None

    def holds_more_than(self, events: int) -> bool:
        """Found quickly, by counting lines."""
        return next(islice(self._lines(), events + 1, None), None) is not None

    def __iter__(self) -> Iterator[Event]:
        """Every whole event. A last line that a crash tore is left out."""
        decode = decoder(self.rules).decode
        lines = self._lines()
        self.count = self.broken_seal = 0
        self.torn = False
        self.chain = chain = Chain()
        chain.add(next(lines) + b"\n")
        for line in lines:
            try:
                event = decode(line)
            except _UNREADABLE as error:
                problem = self.problem(f"event {self.count + 1} cannot be read: {error}")
                if isinstance(error, msgspec.ValidationError) or next(lines, None) is not None:
                    raise Damaged(problem, self.count + 1) from None
                self.torn = True
                return
            self.count += 1
            if type(event) in SEALED and not self.broken_seal and not chain.holds(line):
                self.broken_seal = self.count
            chain.add(line + b"\n")
            yield event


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
