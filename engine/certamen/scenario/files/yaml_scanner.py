"""ruamel.yaml's scanner, mended where it refuses or misreads valid YAML 1.2.

That is mostly tabs between words, and `:` or `?` inside brackets. Words are matched whole, which
is also quicker than its own walk from character to character.
"""

import re
from functools import cached_property
from typing import Any

from ruamel.yaml.scanner import Scanner, ScannerError
from ruamel.yaml.tokens import ScalarToken

_SPACE = r" \t\x85\u2028\u2029"  # The last three ended a line in YAML 1.1, and no longer do.
_BLANK = rf"\0\r\n{_SPACE}"


def _repeated(pattern: str) -> str:
    """As `(?:…)++`, which before Python 3.11.5 keeps what its last, failed try took.

    It goes in runs, since a plain repeat would remember every step.
    """
    return rf"(?>(?:(?>(?:{pattern}){{1,1000}}))+)"


def _plain_line(stops: str) -> re.Pattern[str]:
    word = "(?!#)" + _repeated(rf"[^{stops}:]++|:(?=[^{stops}])")
    return re.compile(word + _repeated(rf"[{_SPACE}]++{word}") + "?")


_IN_A_BLOCK = _plain_line(_BLANK)
_IN_BRACKETS = _plain_line(_BLANK + r",\[\]{}")
_PLAIN_START = re.compile(rf"[^-?:,\[\]{{}}#&*!|>'\"%@`{_BLANK}]|[-?:][^{_BLANK}]")
_BREAK = rf"(?:\r\n?|\n)(?!(?:---|\.\.\.)[{_BLANK}])( *+)[{_SPACE}]*+"
_FOLD = re.compile(rf"[{_SPACE}]*+" + _repeated(_BREAK))
_GAP = re.compile(rf"(?:[\r\n{_SPACE}]++|#[^\0\r\n]*+)*+")
_LINE_END = re.compile(r"\r\n?|\n")
_SIMPLY_QUOTED = re.compile(r"\"([^\"\\\r\n]*+)\"|'([^'\r\n]*+)'(?!')")
_BLOCK_HEADER = re.compile(rf"(?:([1-9])([+-]?)|([+-]?)([1-9]?))(?:[ \t]++|(?=[#{_BLANK}]))")
_LONGEST_KEY = 1024
_POINT = re.compile(r"\[ *(-?[0-9.]+ *, *-?[0-9.]+) *\]")
POINT = "["
"""The style of a scalar that stands for a list of two numbers."""


class Yaml12Scanner(Scanner):
    @cached_property
    def reader(self) -> Any:
        return self.loader.reader

    def _match(self, pattern: re.Pattern[str], ahead: int = 0) -> Any:
        return pattern.match(self.reader.buffer, self.reader.pointer + ahead)

    def _skip(self, text: str) -> str:
        """Pass over text that has no line end."""
        reader = self.reader
        reader.pointer += len(text)
        reader.index += len(text)
        reader.column += len(text)
        return text

    def scan_to_next_token(self) -> None:
        self.reader.forward(self.reader.index == 0 and self.reader.peek() == "\ufeff")
        if gap := self._match(_GAP)[0]:
            *lines, last = _LINE_END.split(gap)
            if lines:
                self.reader.forward(len(gap) - len(last))
            self._skip(last)
            if not self.flow_level:  # A tab may part words, but may not indent a key or an item.
                self.allow_simple_key = bool(lines or self.allow_simple_key) and "\t" not in last

    def need_more_tokens(self) -> bool:
        """As ruamel's, but for a search for stale keys, which fetching a token does anyway."""
        if not self.tokens:
            return not self.done
        for key in self.possible_simple_keys.values():  # The first is the earliest.
            return key.token_number == self.tokens_taken and not self.done
        return False

    def stale_possible_simple_keys(self) -> None:
        for level, key in [*self.possible_simple_keys.items()]:
            in_braces = level and self.flow_context[level - 1] == "{"  # There it may span lines.
            is_over = key.line != self.reader.line and not in_braces
            if is_over or self.reader.index - key.index > _LONGEST_KEY:
                if key.required:
                    problem = "could not find expected ':'"
                    raise ScannerError("while scanning a simple key", key.mark, problem, key.mark)
                del self.possible_simple_keys[level]

    def check_key(self) -> bool:
        return not self._match(_PLAIN_START)

    def check_value(self) -> bool:
        if not self.flow_level:
            return not self._match(_PLAIN_START)
        return self.flow_level in self.possible_simple_keys or not self._match(_IN_BRACKETS)

    def check_plain(self) -> bool:
        return bool(self._match(_PLAIN_START))

    def scan_plain(self) -> ScalarToken:
        line = _IN_BRACKETS if self.flow_level else _IN_A_BLOCK
        start = self.reader.get_mark()
        parts = [self._skip(self._match(line)[0])]
        while (fold := self._match(_FOLD)) and (more := self._match(line, len(fold[0]))):
            if not self.flow_level and len(fold[1]) <= self.indent:
                break
            self.reader.forward(len(fold[0]))
            parts += "\n" * (len(_LINE_END.findall(fold[0])) - 1) or " ", self._skip(more[0])
        return ScalarToken("".join(parts), True, start, self.reader.get_mark())

    def scan_flow_scalar(self, style: str) -> Any:
        if found := self._match(_SIMPLY_QUOTED):
            start = self.reader.get_mark()
            text = self._skip(found[0])[1:-1]
            return ScalarToken(text, False, start, self.reader.get_mark(), style)
        try:
            token = super().scan_flow_scalar(style)
            # As in JSON, two escapes may stand for one character.
            token.value = token.value.encode("utf-16", "surrogatepass").decode("utf-16")
        except (ValueError, OverflowError):
            mark = self.reader.get_mark()
            raise ScannerError(None, None, "an escape that is no character", mark) from None
        return token

    def scan_block_scalar_indicators(self, start_mark: Any) -> Any:
        if not (found := self._match(_BLOCK_HEADER)):
            return super().scan_block_scalar_indicators(start_mark)
        self._skip(found[0])
        chomping = {"+": True, "-": False}.get(found[2] or found[3])
        return chomping, int(found[1] or found[4] or 0) or None

    def scan_block_scalar_indentation(self) -> Any:
        breaks, deepest = [], 0
        while self.reader.peek() in " \r\n":
            if self.reader.peek() == " ":
                self.reader.forward()
                deepest = max(deepest, self.reader.column)
            else:
                breaks.append(self.scan_line_break())
        return breaks, deepest, self.reader.get_mark()

    def scan_yaml_directive_value(self, start_mark: Any) -> Any:
        major, _ = super().scan_yaml_directive_value(start_mark)
        self.yaml_version = major, 2
        return self.yaml_version


class PointScanner(Yaml12Scanner):
    """Gives `[3, -4]` as one token in place of five, since a field may have tens of thousands."""

    def fetch_flow_sequence_start(self) -> None:
        if not (found := self._match(_POINT)):
            super().fetch_flow_sequence_start()
            return
        self.save_possible_simple_key()
        self.allow_simple_key = False
        start = self.reader.get_mark()
        self._skip(found[0])
        self.tokens.append(ScalarToken(found[1], False, start, self.reader.get_mark(), POINT))
