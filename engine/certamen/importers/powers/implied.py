"""What a name or a design line implies, where the text itself gives no effect."""

from typing import Any

from certamen.importers.powers.description import Description, plainly
from certamen.importers.powers.phrases import captured, pattern, says, table
from certamen.importers.powers.sketch import Subject

_TOLD_BY_FORM = ("animal", "aquam", "auram", "corpus", "ignem", "imaginem", "terram")
"""Not Mentem, in which to sense a feeling and to cause it are of one level."""


def _guidelines(text: Description, form: str) -> list[dict[str, Any]]:
    """A power's design may leave out its Technique, and then any will do."""
    if not (text.technique or form in _TOLD_BY_FORM):
        return []
    rows = (row for row in table("implied")["guidelines"] if text.base in row["by_base"])
    return [row for row in rows if {text.technique or form, form} <= {*row["arts"].split()}]


def designed_figures(text: Description) -> set[str]:
    """The damage, wound or bonus that each guideline of its design would give."""
    rows = (row for row in _guidelines(text, text.form) if row.get("chief"))
    return {str(row["by_base"][text.base]) for row in rows}


def implied_by(subject: Subject, text: Description) -> tuple[str, str]:
    """A sentence that says it, and where that comes from; or two empty strings."""
    for row in _guidelines(text, text.form or subject.form):
        barred = text.ritual or ("unless" in row and says(text.plain, row["unless"]))
        if says(text.plain, row["needs"]) and not barred:
            source = f"the guideline of level {text.base}"
            return row["says"].format(row["by_base"][text.base]), source
    for phrase, words in table("implied")["names"].items():
        if match := pattern(phrase).search(plainly(subject.name)):
            return words.format(*captured(match)), "its name"
    return "", ""
