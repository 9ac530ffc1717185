"""Knows powers and spells by their look, where their label is lost or a heading breaks in."""

import re
from dataclasses import replace

from certamen.importers.blocks.labels import Section
from certamen.importers.blocks.page import MARK
from certamen.rules.common.arts import FORMS

_NAME = r"^\v?[A-Z][^\n.:,]{1,70}"
_OPENINGS = {
    "powers": re.compile(
        rf"{_NAME}[,:\n][\s{MARK}]{{0,3}}(?:\d[-\w +]{{0,9}}?|[Vv]ariable )(?:[Pp]oints?|cost)[,:] "
        rf"(?i:init|constant|[-+]\d|{'|'.join(FORMS)})",
        re.MULTILINE,
    ),
    "spells": re.compile(
        rf"{_NAME}\s?\((?:Cr|In|Mu|Pe|Re)[A-Za-z() ,]{{2,16}} ?\d+ ?(?:/|\),?) ?[-+] ?\d",
        re.MULTILINE,
    ),
}
_LISTS_NO_MAGIC = (
    "soak",
    "fatigue",
    "wounds",
    "abilities",
    "arts",
    "encumbrance",
    "equipment",
    "closing",
)
_NEAR = 120


def list_begun(text: str) -> str:
    """`powers` or `spells`, if the text opens with one; otherwise ""."""
    for key, opening in _OPENINGS.items():
        if (first := opening.search(text[: 3 * _NEAR])) and first.start() < _NEAR:
            return key
    return ""


def with_strays(section: Section) -> list[Section]:
    """A section, and then any powers or spells that follow it for want of a label."""
    if section.key in _LISTS_NO_MAGIC or section.label.lower().startswith(("note", "twilight")):
        # An item may be listed with the spell that it casts.
        keys = ["powers"] if section.key == "equipment" else _OPENINGS
        for key in keys:
            if stray := cut_from(section, key):
                return [section, stray]
    return [section]


def cut_from(section: Section, key: str) -> Section | None:
    """Takes any `powers` or `spells` from a section, with all that follows them."""
    if key not in _OPENINGS or not (first := _OPENINGS[key].search(section.text, 1)):
        return None
    section.text, rest = section.text[: first.start()], section.text[first.start() :]
    return replace(section, key=key, label=key.title(), aside="", text=rest)
