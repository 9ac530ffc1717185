"""One attack line as it is read, whether it was written out or was a table's row."""

import re
from dataclasses import dataclass, field

from certamen.importers.blocks.page import flat
from certamen.importers.blocks.values import NOTHING, NUMBER, number

ASIDE = r"\([^()]{0,80}+\)"
WORDY = r"(?:special|spec\b\.?|varies|variable|var\b\.?|see (?:below|above|text|powers?)|\?)"
"""What is printed in place of a total."""
ALTERNATIVES = rf"(?:\s?/\s?(?:{NUMBER}|n/a)){{1,5}}"


@dataclass
class Attack:
    name: str = ""
    totals: dict[str, int | None] = field(default_factory=dict)
    """By column. None is `n/a`, or what could not be read; a column left out has no key."""
    doubts: list[str] = field(default_factory=list)
    start: int = 0
    end: int = 0

    def take(self, column: str, cell: re.Match[str]) -> None:
        value = cell["value"]
        numeric = re.fullmatch(NUMBER, value)
        self.totals[column] = number(value) if numeric else None
        if cell["more"] or not (numeric or re.fullmatch(NOTHING, value, re.IGNORECASE)):
            printed = flat(value + (cell["more"] or ""))
            self.doubts.append(f"{column} is printed " + (f"as {printed}" if printed else "blank"))
        elif "\n" in value and re.match(r" [A-Z][a-z ]+:", cell.string[cell.end() :][:40]):
            self.doubts.append(f"{column} is read as {flat(value)}, across the end of a line")
        self.end = cell.end()

    def remark(self, text: str) -> None:
        """List what stands between the last total and the next."""
        if said := flat(text).strip(" ,;./").removesuffix("and"):
            self.doubts.append(f"{[*self.totals][-1]} is followed by {said}")
