"""Reads YAML, JSON or TOML into plain data that remembers its lines."""

import json
import re
import tomllib
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import chain
from pathlib import Path
from typing import Any

from certamen.core import limits
from certamen.core.errors import BadInput, Problem
from certamen.core.names import slug
from certamen.scenario.yaml_reader import Lines, read_yaml

Where = Sequence[str | int]
"""Keys and indexes, from the top of a document down to one value."""

_HALF_A_CHARACTER = re.compile("[\ud800-\udfff]")
_TYPOGRAPHIC_MINUS = re.compile(r"[−–—‒‐‑]\s*(?=[0-9.]+%?$)")


@dataclass
class Document:
    data: Any
    file: str = ""
    lines: Lines = field(default_factory=Lines)
    marks: dict[tuple[str, ...], str] = field(default_factory=dict)

    def mark(self, where: Where, origin: str) -> None:
        """Note that a value came from elsewhere, such as the command line."""
        self.marks[tuple(slug(str(step)) for step in where)] = origin

    def problem(
        self, where: Where, message: str, spellings: Sequence[tuple[str, str]] = ()
    ) -> Problem:
        """A problem at the line of this value, or of the nearest one above it that is written."""
        steps = tuple(slug(str(step)) for step in where)
        for marked, origin in self.marks.items():
            if steps[: len(marked)] == marked:
                return Problem(message, origin)
        lines = self.lines
        for step in where:
            others = (slug(word) for word, key in spellings if key == step)
            keys = (step,) if isinstance(step, int) else chain([slug(step)], others)
            inner = next((lines.children[key] for key in keys if key in lines.children), None)
            if inner is None and step != 0:  # One item may stand for a list of one.
                break
            lines = inner or lines
        return Problem(message, self.file, lines.line)


def read_text(path: Path) -> str:
    """A text file's contents, or a `BadInput` that says why not."""
    try:
        with path.open("rb") as file:
            content = file.read(limits.FILE_BYTES + 1)
        if len(content) > limits.FILE_BYTES:
            limit = f"the file is over the limit of {limits.FILE_BYTES:,} bytes"
            raise BadInput(Problem(limit, str(path)))
        return content.decode("utf-8-sig")
    except OSError as error:
        raise BadInput(Problem(f"cannot be read: {error.strerror}", str(path))) from None
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        advice = "this is not UTF-8 text; save the file as UTF-8"
        raise BadInput(Problem(advice, str(path), line)) from None


def read(path: Path) -> Document:
    return parse(read_text(path), str(path), path.suffix.lower())


def parse(text: str, file: str, suffix: str = ".yaml") -> Document:
    if suffix == ".toml":
        data = _toml(text, file)
        lines = _find_lines(data, text.splitlines(), 0, file, 0)
    else:
        if suffix == ".json":
            text = _json_as_yaml(text, file)
        data, lines = read_yaml(text, file)
    if data is None or data == {}:
        raise BadInput(Problem("the file is empty", file, 1))
    return Document(tidy(data), file, lines)


def tidy(data: Any, depth: int = 0) -> Any:
    """A copy that shares nothing with the original, with typographic minuses made plain."""
    if depth > limits.NESTING:
        raise BadInput(f"nested deeper than the limit of {limits.NESTING}")
    if isinstance(data, dict):
        return {tidy(key): tidy(value, depth + 1) for key, value in data.items()}
    if isinstance(data, list | tuple):
        return [tidy(item, depth + 1) for item in data]
    if isinstance(data, str) and _HALF_A_CHARACTER.search(data):
        raise BadInput(f"{data!a} is not UTF-8 text")
    if isinstance(data, str) and (minus := _TYPOGRAPHIC_MINUS.match(data)):
        return "-" + data[minus.end() :]
    return data


def _json_as_yaml(text: str, file: str) -> str:
    """JSON is YAML, which gives us lines, once its tabs and escaped surrogate pairs are gone."""
    try:
        json.loads(text or "{}")
    except json.JSONDecodeError as error:
        raise BadInput(Problem(f"not valid JSON: {error.msg}", file, error.lineno)) from None
    except (RecursionError, ValueError):
        raise BadInput(Problem("nested too deeply, or a number is too long", file, 1)) from None
    pair = r"\\\\|\\u[dD][89abAB]\w\w\\u[dD][c-fC-F]\w\w"
    joined = re.sub(
        pair, lambda m: json.dumps(json.loads(f'"{m[0]}"'), ensure_ascii=False)[1:-1], text
    )
    return joined.replace("\t", " ")


def _toml(text: str, file: str) -> Any:
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        line = re.search(r"at line (\d+)", str(error))
        number = int(line[1]) if line else text.count("\n") + 1
        raise BadInput(Problem(f"not valid TOML: {error}", file, number)) from None
    except (RecursionError, ValueError):
        raise BadInput(Problem("nested too deeply, or a number is too long", file, 1)) from None


def _find_lines(data: Any, text: list[str], start: int, file: str, depth: int) -> Lines:
    """`tomllib` keeps no lines, so each key is sought from where the one before it was found."""
    if depth > limits.NESTING:
        raise BadInput(
            Problem(f"nested deeper than the limit of {limits.NESTING}", file, start + 1)
        )
    lines = Lines(start + 1)
    if isinstance(data, dict):
        for key, value in data.items():
            if slug(key) in lines.children:
                raise BadInput(Problem(f"'{key}' is given twice", file, start + 1))
            word = re.compile(rf"(?<![\w-]){re.escape(key)}[\"']?\s*[=.\]]")
            found = next((n for n in range(start, len(text)) if word.search(text[n])), start)
            lines.children[slug(key)] = _find_lines(value, text, found, file, depth + 1)
    elif isinstance(data, list):
        opener = text[start].strip() if text[start].lstrip().startswith("[[") else "{"
        openings = (n for n in range(start, len(text)) for _ in range(text[n].count(opener)))
        for index, item in enumerate(data):
            found = next(openings, start) if isinstance(item, dict) else start
            lines.children[index] = _find_lines(item, text, found, file, depth + 1)
    return lines
