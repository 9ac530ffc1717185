"""Reads TOML within limits. As in YAML, scalars become text and each value has a line."""

import re
import tomllib
from bisect import bisect_left
from collections import defaultdict
from typing import Any

from certamen.core import limits
from certamen.core.errors import BadInput, Problem
from certamen.core.names import slug
from certamen.scenario.files.yaml_reader import TOO_DEEP, TOO_MANY, Lines

# Closing quotes are optional, so that text which lacks them is still passed only once.
_TOKEN = re.compile(
    r"""\#[^\n]*
      | "{3}(?:[^"\\]|\\.|"(?!""))*+"{0,5} | '{3}(?:[^']|'(?!''))*+'{0,5}
      | (?P<word>[\w-]++ | "(?:[^"\\\n]|\\.)*+"? | '[^'\n]*+'?) [ \t]*+ (?P<after>[=.\]])?
      | (?P<opener>[{\[])""",
    re.VERBOSE | re.DOTALL,
)


def read_toml(text: str, file: str) -> tuple[Any, Lines]:
    outline = _Outline(text, file)
    try:
        return outline.traced(tomllib.loads(text), 1, 0)
    except tomllib.TOMLDecodeError as error:
        line = re.search(r"at line (\d+)", str(error))
        number = int(line[1]) if line else text.count("\n") + 1
        raise BadInput(Problem(f"not valid TOML: {error}", file, number)) from None
    except (RecursionError, ValueError):
        raise BadInput(Problem("nested too deeply, or a number is too long", file, 1)) from None


class _Outline:
    """`tomllib` keeps no lines and has no limits, so the text is skimmed for both beforehand."""

    def __init__(self, text: str, file: str) -> None:
        self.file = file
        self.keys: dict[str, list[int]] = defaultdict(list)
        self.braces: list[int] = []
        line, passed, dots, values = 1, 0, 0, 0
        for token in _TOKEN.finditer(text):
            line += text.count("\n", passed, token.start())
            passed = token.start()
            dots = dots + 1 if token["after"] == "." else 0
            values += token["after"] != "=" and not token[0].startswith("#")
            if dots > limits.NESTING:
                raise BadInput(Problem(TOO_DEEP, file, line))
            if values > limits.VALUES_IN_A_FILE:
                raise BadInput(Problem(TOO_MANY, file, line))
            if token["after"]:
                self.keys[token["word"].strip("\"'")].append(line)
            elif token["opener"] == "{":
                self.braces.append(line)
        self.text = text.split("\n")

    def traced(self, data: Any, line: int, depth: int, key: str = "") -> tuple[Any, Lines]:
        """Each key is sought from the line of the table that holds it."""
        if depth > limits.NESTING:
            raise BadInput(Problem(TOO_DEEP, self.file, line))
        lines = Lines(line)
        if isinstance(data, dict):
            for inner, value in data.items():
                found = _first(self.keys[inner], line)
                if slug(inner) in lines.children:
                    raise BadInput(Problem(f"'{inner}' is given twice", self.file, found))
                data[inner], lines.children[slug(inner)] = self.traced(
                    value, found, depth + 1, inner
                )
        elif isinstance(data, list):
            for index, found in enumerate(self._items(data, line, key)):
                data[index], lines.children[index] = self.traced(data[index], found, depth + 1)
        else:
            data = str(data).lower() if isinstance(data, bool) else str(data)
        return data, lines

    def _items(self, items: list[Any], line: int, key: str) -> list[int]:
        """The line of each: its `[[heading]]`, or its opening brace."""
        heading = self.text[line - 1] if self.text[line - 1].startswith("[[") else None
        openings = self.keys[key] if heading else self.braces
        following = map(openings.__getitem__, range(bisect_left(openings, line), len(openings)))
        found = (n for n in following if not heading or self.text[n - 1] == heading)
        return [next(found, line) if isinstance(item, dict) else line for item in items]


def _first(lines: list[int], start: int) -> int:
    index = bisect_left(lines, start)
    return lines[index] if index < len(lines) else start
