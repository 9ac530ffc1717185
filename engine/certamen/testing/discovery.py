"""Tells a scenario test from another tool's `test_*.yaml`, without loading the engine."""

import re
from pathlib import Path

from certamen.core import limits


def _key(names: bytes, before: bytes = rb"\b") -> re.Pattern[bytes]:
    return re.compile(rb"""%s(?:%s)["']?[ \t]*:""" % (before, names), re.IGNORECASE | re.MULTILINE)


_TOP = rb"""^(?:\xef\xbb\xbf)?(?:\{[^\n]{0,200}?)?["']?"""
_MARKS = (
    (_key(b"sides", _TOP), _key(b"use|wins|falls|dies|chance|always|never")),
    (_key(b"sides", _TOP), _key(b"average"), _key(b"between|at.least|at.most")),
    (_key(b"expect", _TOP), _key(b"wins"), _key(b"between|at.least|at.most")),
)


def is_scenario_test(path: Path) -> bool:
    """It goes by the keys in the text, so that a scenario with a mistake is still reported."""
    if not (path.name.startswith("test_") and path.suffix.lower() in (".yaml", ".yml")):
        return False
    try:
        with path.open("rb") as file:
            text = file.read(limits.FILE_BYTES)
    except OSError:
        return False
    return any(all(key.search(text) for key in keys) for keys in _MARKS)
