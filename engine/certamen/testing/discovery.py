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
    text = _yaml_in(path) if path.name.startswith("test_") else b""
    return any(all(key.search(text) for key in keys) for keys in _MARKS)


def has_expectations(path: Path) -> bool:
    """Whether it is a scenario with `expect:` lines, whatever its name."""
    text = _yaml_in(path)
    return all(_key(name, _TOP).search(text) for name in (b"sides", b"expect"))


def _yaml_in(path: Path) -> bytes:
    if path.suffix.lower() not in (".yaml", ".yml"):
        return b""
    try:
        with path.open("rb") as file:
            return file.read(limits.FILE_BYTES)
    except OSError:
        return b""
