"""Keeps users' text as text in a terminal or a command."""

import re
import shlex

_CONTROL = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def safe(text: str) -> str:
    """Text with its escape codes and other control characters made visible."""
    return _CONTROL.sub(lambda match: ascii(match[0])[1:-1], text)


def shell_word(text: object) -> str:
    """A path or name as it must be typed in a command."""
    word = str(text)
    return shlex.quote(f"./{word}" if word.startswith("-") else word)
