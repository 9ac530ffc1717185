"""Keeps users' text as text in a terminal or a command."""

import os
import re
import shlex

_CONTROL = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_BARE = r"\w./:+-"
_SPECIAL = re.compile(f"[^{_BARE}]+")
_EXPANDED = re.compile(r"[$!]|%.*%")
"""What some shell expands even between double quotes."""
_NEVER_ALIKE = re.compile(rf'["“”„`\\\n]|[$!][^ {_BARE}]')


def safe(text: str) -> str:
    """Text with its escape codes and other control characters made visible."""
    if text.isprintable():
        return text
    return _CONTROL.sub(lambda match: ascii(match[0])[1:-1], text)


def shell_word(text: object) -> str:
    """A path or name as it must be typed in cmd.exe, in PowerShell and in a POSIX shell alike."""
    word = str(text).replace(os.sep, "/")
    if word.startswith("-"):
        word = f"./{word}"
    if _NEVER_ALIKE.search(word):
        return shlex.quote(word)  # All but cmd.exe read this.
    if not _EXPANDED.search(word):
        return f'"{word}"' if _SPECIAL.search(word) else word
    # A closing quote cuts a variable's name short. PowerShell joins parts only after a bare start.
    word = _SPECIAL.sub(r'"\g<0>"', word)
    return f"./{word}" if word.startswith('"') else word
