"""Writes a value as a person would: on one line if it fits, and with quotes only where needed."""

import json
import re
from typing import Any

WIDTH = 100
_PLAIN = re.compile(r"(?:[\w(+]|-[\w.]|\.\.?/)(?:[\w .'()+*/%<>=!;-]*[\w.'()+*/%!-])?")
_NUMBER = re.compile(r"-?(0|[1-9][0-9]*)(\.[0-9]+)?")
_NOTHING = ("null", "Null", "NULL")


def as_read(value: Any) -> Any:
    """What a reader makes of a value once it is written: every scalar is text."""
    if isinstance(value, dict):
        return {as_read(key): as_read(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [as_read(item) for item in value]
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, float):
        return str(value + 0.0).removesuffix(".0")
    return None if value is None else str(value)


def inline(value: Any, is_json: bool = False) -> str:
    """Data from `as_read`, on one line."""
    if isinstance(value, dict):
        return "{" + ", ".join(pair(key, item, is_json) for key, item in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(inline(item, is_json) for item in value) + "]"
    if value is None:
        return "null"
    if (_NUMBER if is_json else _PLAIN).fullmatch(value) and value not in _NOTHING:
        return str(value)
    return _quoted(value)


def pair(key: str, value: Any, is_json: bool = False) -> str:
    return f"{as_key(key, is_json)}: {inline(value, is_json)}"


def as_key(key: str, is_json: bool) -> str:
    return _quoted(key) if is_json else inline(key)


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=not text.isprintable())


def block(value: dict[str, Any] | list[Any], column: int) -> str:
    """A key or an item a line. The first line is not indented, and the rest are."""
    if isinstance(value, dict):
        lines = [f"{inline(key)}:{under_key(key, item, column)}" for key, item in value.items()]
    else:
        lines = [f"- {after_dash(item, column + 2)}" for item in value]
    return f"\n{' ' * column}".join(lines)


def under_key(key: str, value: Any, column: int) -> str:
    """What follows the colon of a key at this column. A list of mappings has an item a line."""
    parts = [*value.values()] if isinstance(value, dict) else value
    is_a_table = isinstance(parts, list) and any(
        isinstance(part, dict) or (isinstance(part, list) and {dict, list} & {*map(type, part)})
        for part in parts
    )
    if is_a_table or not _fits(value, column + len(key) + 2):
        return f"\n{' ' * (column + 2)}{block(value, column + 2)}"
    return f" {inline(value)}"


def after_dash(value: Any, column: int) -> str:
    return inline(value) if _fits(value, column) else block(value, column)


def _fits(value: Any, column: int) -> bool:
    """A line of points is no easier to read a point a line."""
    if isinstance(value, list) and all(isinstance(item, list) and len(item) == 2 for item in value):
        return True
    return not (value and isinstance(value, dict | list)) or column + len(inline(value)) <= WIDTH
