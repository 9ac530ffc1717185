"""Reads a library entry that is one line of the plainest YAML, far faster than a parser does."""

import json
import re
from typing import Any, Final

_TOKEN: Final = re.compile(
    r"""[ ]*(?: (?P<sign>[{}\[\],]|:(?=[ ]))
              | (?P<quoted>"[^"\\]*")
              | (?P<plain>(?!(?:null|Null|NULL)\b)-?\w[^{}\[\],:"\#\\\n\t]*) )""",
    re.VERBOSE,
)


def read_line(line: str) -> dict[str, Any] | None:
    """`name: {…}` as a mapping whose scalars are text; None if it takes a YAML parser to tell."""
    pieces, at, line = [], 0, line.rstrip()
    while at < len(line):
        token = _TOKEN.match(line, at)
        if token is None or not line.isascii():
            return None
        pieces.append(token["sign"] or token["quoted"] or f'"{token["plain"].rstrip()}"')
        at = token.end()
    try:
        read: dict[str, Any] = json.loads(f"{{{''.join(pieces)}}}", object_pairs_hook=_once_each)
    except ValueError:
        return None
    return read


def read_lines(text: str) -> dict[str, Any]:
    """A built-in file that the rules read for themselves, in which every entry is such a line."""
    entries: dict[str, Any] = {}
    for line in text.splitlines():
        if (entry := {} if line.startswith("#") else read_line(line)) is None:
            raise ValueError(f"an entry of this file must be one line of plain YAML: {line}")
        entries |= entry
    return entries


def _once_each(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(dict(pairs)) < len(pairs):
        raise ValueError("a key is given twice")
    return dict(pairs)
