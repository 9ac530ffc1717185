"""Reads YAML, JSON or TOML into plain data that remembers its lines."""

import json
import re
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field
from itertools import chain, islice
from pathlib import Path
from typing import Any

from certamen.core import limits
from certamen.core.errors import BadInput, Problem
from certamen.core.names import slug
from certamen.scenario.files.yaml_reader import TOO_DEEP, TOO_MANY, Lines, read_yaml

Where = Sequence[str | int]
"""Keys and indexes, from the top of a document down to one value."""
Finding = tuple[Where, str]

_HALF_A_CHARACTER = re.compile("[\ud800-\udfff]")
_TYPOGRAPHIC_MINUS = re.compile(r"[−–—‒‐‑]\s*(?=[0-9.]+%?$)")
_JSON_STRING = r'"(?:[^"\\\n]|\\.)*+"?'
_JSON_COMMENT = re.compile(rf"({_JSON_STRING})|(?://|#)[^\n]*")
_JSON_KEY = re.compile(rf"({_JSON_STRING})(?:(\s*+)(:))?")
_UNLIKE_YAML = re.compile(r"\\\\|\\u[dD][89abAB]\w\w\\u[dD][c-fC-F]\w\w|[\x7f-\x9f\u2028\u2029]")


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
        for marked, origin in sorted(self.marks.items(), reverse=True):  # The innermost first.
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


def is_file(path: Path) -> bool:
    """False, too, for a name that is too long to be a file's."""
    try:
        return path.is_file()
    except OSError:
        return False


def read_bytes(path: Path, most: int) -> bytes:
    """A file's contents, or a `BadInput` that says why not."""
    try:
        with path.open("rb") as file:
            content = file.read(most + 1)
    except OSError as error:
        raise BadInput(Problem(f"cannot be read: {error.strerror}", str(path))) from None
    if len(content) > most:
        raise BadInput(Problem(f"the file is over the limit of {most:,} bytes", str(path)))
    return content


def read_text(path: Path) -> str:
    try:
        return read_bytes(path, limits.FILE_BYTES).decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        advice = "this is not UTF-8 text; save the file as UTF-8"
        raise BadInput(Problem(advice, str(path), line)) from None


def within_the_limit(text: str) -> str:
    """For a text that is pasted or is to be saved, and so was not read from a file."""
    if len(text.encode(errors="replace")) > limits.FILE_BYTES:
        raise BadInput(f"that text is over the limit of {limits.FILE_BYTES:,} bytes")
    return text


def insist_on_the_limits(data: Any) -> None:
    """For data that no reader has counted."""
    level, values = [data], 1
    for _ in range(limits.NESTING + 1):
        inner = [one.values() if isinstance(one, dict) else one for one in level]
        inner = [one for one in inner if isinstance(one, Collection) and not isinstance(one, str)]
        if (values := values + sum(map(len, inner))) > limits.VALUES_IN_A_FILE:
            raise BadInput(TOO_MANY)
        level = [*chain(*inner)]
    if level:
        raise BadInput(TOO_DEEP)


def read(path: Path) -> Document:
    return parse(read_text(path), str(path), path.suffix.lower())


def parse(text: str, file: str, suffix: str = ".yaml") -> Document:
    text = text.replace("\N{NO-BREAK SPACE}", " ")  # As pasted from a web page.
    if suffix == ".json":
        text = _json_as_yaml(text, file)
    if suffix == ".toml":
        from certamen.scenario.files.toml_reader import read_toml  # Few need it at start-up.
    data, lines = read_toml(text, file) if suffix == ".toml" else read_yaml(text, file)
    if data is None or data == {}:
        raise BadInput(Problem("the file is empty", file, 1))
    try:
        return Document(tidy(data), file, lines)
    except BadInput as error:  # Aliases can nest what is shallow as written.
        raise BadInput(Problem(str(error), file, lines.line)) from None


def listing(problems: Iterable[Problem]) -> list[Problem]:
    """The first different ones. Finding a likely fix is slow, so no more than those are drawn."""
    found: dict[Problem, None] = {}
    for problem in islice(problems, limits.PROBLEMS_LISTED**2):
        found[problem] = None
        if len(found) == limits.PROBLEMS_LISTED:
            break
    return [*found]


def tidy(data: Any, depth: int = 0) -> Any:
    """A copy that shares nothing with the original, with typographic minuses made plain."""
    if depth > limits.NESTING:
        raise BadInput(TOO_DEEP)
    if isinstance(data, dict):
        return {tidy(key): tidy(value, depth + 1) for key, value in data.items()}
    if isinstance(data, list | tuple):
        return [tidy(item, depth + 1) for item in data]
    if isinstance(data, str) and _HALF_A_CHARACTER.search(data):
        raise BadInput(f"{data!a} is not UTF-8 text")
    if isinstance(data, str) and (minus := _TYPOGRAPHIC_MINUS.match(data)):
        return "-" + data[minus.end() :]
    return data


def without_json_comments(text: str) -> str:
    """Spaces take their place, so that all else stays where it is."""
    return _JSON_COMMENT.sub(lambda found: found[1] or " " * len(found[0]), text)


def _json_as_yaml(text: str, file: str) -> str:
    """JSON is YAML, which gives us lines, once each colon is by its key and its tabs are gone."""
    if "//" in text or "#" in text:
        text = without_json_comments(text)
    try:
        json.loads(text if text.strip() else "{}")
    except json.JSONDecodeError as error:
        raise BadInput(Problem(f"not valid JSON: {error.msg}", file, error.lineno)) from None
    except (RecursionError, ValueError):
        raise BadInput(Problem("nested too deeply, or a number is too long", file, 1)) from None
    if re.search(r"\n[ \t]*+:", text):
        text = _JSON_KEY.sub(r"\1\3\2", text)
    return _UNLIKE_YAML.sub(_escaped, text).replace("\t", " ")


def _escaped(found: re.Match[str]) -> str:
    """YAML has no surrogate pairs, and takes some characters only as escapes."""
    character = json.loads(f'"{found[0]}"')
    return f"\\U{ord(character):08x}"
