"""What a name or a design line implies, where the text itself gives no effect."""

from certamen.importers.powers.description import Description, plainly
from certamen.importers.powers.phrases import captured, pattern, says, table


def implied_by(name: str, text: Description) -> tuple[str, str]:
    """A sentence that says it, and where that comes from; or two empty strings."""
    for row in table("implied")["guidelines"]:
        fits = row["arts"] == f"{text.technique} {text.form}" and text.base in row["by_base"]
        barred = "unless" in row and says(text.plain, row["unless"])
        if fits and says(text.plain, row["needs"]) and not barred:
            source = f"the guideline of level {text.base}"
            return row["says"].format(row["by_base"][text.base]), source
    for phrase, words in table("implied")["names"].items():
        if match := pattern(phrase).search(plainly(name)):
            return words.format(*captured(match)), "its name"
    return "", ""
