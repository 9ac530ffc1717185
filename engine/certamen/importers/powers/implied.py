"""What a name or a design line implies, where the text itself gives no effect."""

from typing import Any

from certamen.importers.powers.description import Description, plainly
from certamen.importers.powers.phrases import captured, pattern, says, table


def _guidelines(text: Description) -> list[dict[str, Any]]:
    rows, arts = table("implied")["guidelines"], f"{text.technique} {text.form}"
    return [row for row in rows if row["arts"] == arts and text.base in row["by_base"]]


def designed_figures(text: Description) -> set[str]:
    """The damage, wound or bonus that each guideline of its design would give."""
    return {str(row["by_base"][text.base]) for row in _guidelines(text)}


def implied_by(name: str, text: Description) -> tuple[str, str]:
    """A sentence that says it, and where that comes from; or two empty strings."""
    for row in _guidelines(text):
        barred = "unless" in row and says(text.plain, row["unless"])
        if says(text.plain, row["needs"]) and not barred:
            source = f"the guideline of level {text.base}"
            return row["says"].format(row["by_base"][text.base]), source
    for phrase, words in table("implied")["names"].items():
        if match := pattern(phrase).search(plainly(name)):
            return words.format(*captured(match)), "its name"
    return "", ""
