"""The one error that a user's input can cause, and the words to report it."""

from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches

_LISTED = 12


@dataclass(frozen=True)
class Problem:
    """One thing wrong, and where."""

    message: str
    file: str = ""
    line: int = 0

    def __str__(self) -> str:
        place = f"{self.file}:{self.line}" if self.line else self.file
        return f"{place}: {self.message}" if place else self.message


class BadInput(Exception):  # noqa: N818
    """A file, option or call that cannot be used. The command line exits with 2."""

    def __init__(self, *problems: Problem | str) -> None:
        super().__init__(*problems)
        self.problems = tuple(Problem(p) if isinstance(p, str) else p for p in problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


def unknown(kind: str, word: str, known: Iterable[str]) -> str:
    """Say that `word` is no `kind`, with the likeliest fix."""
    choices = sorted(known)
    by_case = {choice.casefold(): choice for choice in choices}
    if close := get_close_matches(word[:100].casefold(), by_case, n=1):
        return f"unknown {kind} '{word}'; did you mean '{by_case[close[0]]}'?"
    if not choices:
        return f"unknown {kind} '{word}'; there is none here"
    more = ", …" if len(choices) > _LISTED else ""
    return f"unknown {kind} '{word}'; choose from {', '.join(choices[:_LISTED])}{more}"
