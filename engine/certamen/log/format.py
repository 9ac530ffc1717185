"""A log's bytes: a header line, then one event a line, sealed once a round."""

import re
from collections.abc import Sequence
from functools import cache
from hashlib import sha256
from typing import Annotated, Any, Final, Union

from msgspec import Meta, Struct, json

from certamen.core.errors import BadInput, Problem
from certamen.core.events import Event, FightEnded, RoundEnded
from certamen.core.ruleset import RuleSet

FORMAT: Final = 1
SEALED: Final = (RoundEnded, FightEnded)
_SEAL: Final = re.compile(rb'\s*:\s*"([^"]*)"\s*}$')
"""What follows the key."""
_ENCODER: Final = json.Encoder()


class Damaged(BadInput):
    """A line in the body of a log that is not an event of its rule set."""

    def __init__(self, problem: Problem, event: int = 0) -> None:
        super().__init__(problem)
        self.event = event


class Version(Struct):
    """All that a header of any format is sure to have."""

    format: int


class Parent(Struct, frozen=True, omit_defaults=True):
    """The log that a fork came from: its file's name, its digest, and the last event they share."""

    name: str
    digest: str
    event: int
    revision: int | None = None
    """That which played the first event, if it is not the fork's own."""


class Header(Struct, frozen=True, omit_defaults=True, tag_field="type", tag="header"):
    """All that is needed to play the fight again, with no clock time and no path."""

    format: Annotated[int, Meta(ge=1)]
    rules: str
    revision: Annotated[int, Meta(ge=0)]
    seed: int
    options: dict[str, Any]
    scenario: dict[str, Any]
    open: bool = False
    """Whether a person, a test or a Python function had a say. If not, the seed decides all."""
    parent: Parent | None = None

    @classmethod
    def of(cls, rules: RuleSet, resolved: dict[str, Any], seed: int, is_open: bool) -> "Header":
        scenario = {k: v for k, v in resolved.items() if k not in ("rules", "options")}
        return cls(FORMAT, rules.name, rules.revision, seed, resolved["options"], scenario, is_open)

    @property
    def first_revision(self) -> int:
        """That which played the first event. Each later one is named by a `RulesChanged`."""
        inherited = self.parent.revision if self.parent else None
        return self.revision if inherited is None else inherited

    def resolved(self) -> dict[str, Any]:
        """The scenario, ready for `build`."""
        return {**self.scenario, "rules": self.rules, "options": self.options}


@cache
def decoder(rules: RuleSet) -> json.Decoder[Event]:
    kinds: Any = Union[rules.event_kinds]  # noqa: UP007
    return json.Decoder(kinds)


class Chain:
    """The running SHA-256 of a log's bytes. A seal covers all before it, earlier seals too."""

    def __init__(self) -> None:
        self._hash = sha256()

    def add(self, content: bytes) -> bytes:
        self._hash.update(content)
        return content

    def digest(self) -> str:
        return self._hash.hexdigest()

    def seal_for(self, bare_line: bytes) -> bytes:
        """The seal that belongs on this line, were it next."""
        sealed = self._hash.copy()
        sealed.update(bare_line)
        return sealed.hexdigest().encode()

    def holds(self, line: bytes) -> bool:
        """Whether this line, were it next, carries the right seal."""
        before, _, after = line.rpartition(b'"seal"')
        before, match = before.rstrip(), _SEAL.match(after)
        if match is None or not before.endswith(b","):
            return False
        return match[1] == self.seal_for(before[:-1].rstrip() + b"}")

    def encode_header(self, header: Header) -> bytes:
        return self.add(_ENCODER.encode(header) + b"\n")

    def encode(self, events: Sequence[Event]) -> bytes:
        """The next lines of the log."""
        parts = []
        start = 0
        for index in [n for n, event in enumerate(events) if type(event) in SEALED]:
            parts.append(self.add(_ENCODER.encode_lines(events[start:index])))
            bare = _ENCODER.encode(events[index])
            parts.append(self.add(b'%s,"seal":"%s"}\n' % (bare[:-1], self.seal_for(bare))))
            start = index + 1
        parts.append(self.add(_ENCODER.encode_lines(events[start:])))
        return b"".join(parts)
