"""Misprints, of a scanner or a typist, that leave the meaning plain."""

import re

_DIGITS = str.maketrans("lIO", "110")
_FIGURE = re.compile(
    r"(?<![^\s:|(])(?:[-+](?=\d?[lIO])[\dlIO]{1,2}|(?:--|\+\+)\d{1,2})(?![\w'-])"
    r"|(?:(?<=Init )|(?<=Size: )|(?<=Soak: )|(?<=Attack )|(?<=Defense )|(?<=Damage ))[lO](?![\w'.])"
)


def misspelt(word: str) -> str:
    """A pattern for a word with one letter lost, gained, changed or swapped, but not its first."""
    forms = [word]
    for at in range(1, len(word)):
        head, letter, tail = word[:at], word[at], word[at + 1 :]
        forms += [f"{head}[a-z]?{tail}", f"{head}[a-z ]{letter}{tail}"]
        forms += [f"{head}{tail[0]}{letter}{tail[1:]}"] if tail else []
    return "|".join(forms)


def mended(text: str) -> tuple[str, list[str]]:
    """Text with `+l2` as `+12` and `--3` as `-3`; and what was changed, for it to be listed."""
    changes = []

    def mend(slip: re.Match[str]) -> str:
        figure = re.sub(r"^[-+](?=[-+])", "", slip[0]).translate(_DIGITS)
        changes.append(f"{slip[0]} as {figure}")
        return figure

    return _FIGURE.sub(mend, text), list(dict.fromkeys(changes))
