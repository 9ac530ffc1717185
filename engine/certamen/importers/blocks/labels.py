"""The labels of a stat block in their usual spellings, and the sections that they open."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from certamen.importers.blocks.page import MARK, STRESS, Page

REALMS = "magic(?:al)?|faerie|fairy|fae|infernal|divine"
COLUMNS = {
    "init": "initiative|init|ini|lnit",
    "attack": "attack|atk|att|atck|attk",
    "defense": "defen[sc]e|dfn|def|dfns|dfs",
    "damage": "damage|dam|dmg",
    "fatigue": "fatigue|fat|ftg",
}
COLUMN = "|".join(COLUMNS.values())

_LABELS = {
    "name": "name",
    "characteristics": "characteristics?|chars|attributes",
    "might": rf"(?:(?:{REALMS}) )?might(?: score)?",
    "size": "size|siz",
    "confidence": "confidence(?: score)?",
    "warping": "warping(?: score)?",
    "virtues": "virtues? ?(?:and|&|/|,) ?flaws?|virtues?|flaws?|v ?& ?f"
    "|(?:(?:magic(?:al)?|mundane) )?(?:qualities(?: (?:and|&) inferiorities)?|inferiorities)",
    "combat": "combat(?: (?:totals|statistics|stats|scores))?|attacks|weapons",
    "soak": "soak(?: total| score)?",
    "fatigue": "fatigue(?: levels?| total)?|fat",
    "wounds": "wound (?:penalt(?:ies|y)|levels?|ranges?)|wounds|body(?: levels?)?",
    "abilities": "(?:(?:important|relevant|significant|notable|combat) )?"
    "(?:abilities|skills)|preten[sc]es?",
    "arts": "(?:hermetic |magical )?arts|techniques|forms",
    "spells": "spells(?: known)?|known spells|formulaic spells",
    "powers": rf"(?:(?:{REALMS}|special|supernatural) )?powers"
    "|special (?:abilities|attacks?)|vulnerabilit(?:y|ies)|weakness(?:es)?|immunit(?:y|ies)",
    "resistance": "magic resistance",
    "equipment": "equipment|gear|possessions|armou?r|(?:magic(?:al)?|enchanted) items|talisman",
    "encumbrance": "encumb[e]?rance|enc",
    "modifiers": "natural weapons?",
    "lead": "order|season|age|apparent age|gender|sex|house|covenant|parens",
    "aside": "decrepitude(?: score)?|personality(?: traits?)?|reputations?|hierarchy|vis|load"
    "|appearance|description|(?:wizard's )?sigil|twilight(?: scars| points| effects)?"
    "|(?:aging )?afflictions|longevity(?: potion| ritual)?|(?:design |customi[sz]ation )?notes?"
    "|background|history|source",
}
_NAMED = "|".join(
    f"(?P<{key}>{words.replace(' ?', '~?').replace(' ', '~').replace('~', '(?:[ ]|~{1,3})')})"
    for key, words in _LABELS.items()
).replace("~", r"\s")
_LABEL = re.compile(
    rf"(?<![\w/'-])(?:{_NAMED})(?![\w'])(?:\s?\((?P<aside_>[^()]{{1,60}}+)\))?"
    rf"(?P<colon>[ {MARK}]{{0,3}}+:)?",
    re.IGNORECASE,
)
_GAP = rf"[\s|/,.:{MARK}]++"
_HEADER = re.compile(
    rf"(?<![\w/])(?:(?:weapons?|wpn|attacks?|atk|name|type){_GAP}){{0,2}}"
    rf"(?P<columns>(?:{COLUMNS['init']})(?:{_GAP}(?:{COLUMN})\b){{2}}"
    rf"(?:{_GAP}(?:{COLUMN}|load|range|rng|str|enc|space)\b(?! ?(?::|levels))){{0,6}})",
    re.IGNORECASE,
)
_STANDS_ALONE = re.compile(
    rf"[ .{MARK}]{{0,3}}(?:$|\||[-+]? ?\d++(?! ?[a-z])|OK\b|(?:Int|Cun|Cr)\b)", re.MULTILINE
)
_ONLY_WITH_A_COLON = ("name", "lead")


@dataclass
class Section:
    key: str
    label: str
    start: int
    body: int
    """Where its text begins."""
    aside: str = ""
    """As in `Soak (mounted):`."""
    sure: bool = True
    """False for a label with no colon, which may be a word of wrapped prose."""
    text: str = ""


def sections(page: Page) -> list[Section]:
    """Every label, table and heading in order. Their `text` is not yet filled in."""
    found = sorted([*_tables(page), *_labels(page)], key=lambda s: (s.start, -s.body))
    apart: list[Section] = []
    for section in found:
        if not apart or section.start >= apart[-1].body:
            apart.append(section)
    labelled = {section.start for section in apart}
    headings = [
        Section("heading", line.text, start, start + len(line.text))
        for line, start in zip(page.lines, page.starts, strict=False)
        if line.heading and line.text and start not in labelled
    ]
    within = {page.index_at(heading.start) for heading in headings}
    apart = [section for section in apart if page.index_at(section.start) not in within]
    return sorted(apart + headings, key=lambda section: section.start)


def _tables(page: Page) -> Iterator[Section]:
    for match in _HEADER.finditer(page.text):
        yield Section("table", match["columns"], match.start(), match.end())


def _labels(page: Page) -> Iterator[Section]:
    text = page.text
    for match in _LABEL.finditer(text):
        key = next(key for key in _LABELS if match[key])
        before = text[max(0, match.start() - 3) : match.start()]
        opens = f"\n{before}".rstrip(f" |{MARK}{STRESS}").endswith("\n") and not (
            len(before) == 3 and "\n" not in before
        )
        stressed = before.endswith(STRESS)
        if match["colon"]:
            wanted = opens or stressed or match[key][0].isupper()
        else:
            alone = stressed or _STANDS_ALONE.match(text, match.end())
            wanted = bool(opens and alone and match[key][0].isupper())
            wanted &= key not in _ONLY_WITH_A_COLON and not _runs_on(text, match.end())
        if wanted:
            aside = match["aside_"] or ""
            yield Section(key, match[key], match.start(), match.end(), aside, bool(match["colon"]))


def _runs_on(text: str, end: int) -> bool:
    """Whether a word is only the start of a name, as in `Body of Stone` or `Size Change, 1`."""
    return bool(re.match(r",| (?!OK\b|Int\b|Cun\b|Cr\b)[^\W\d]", text[end : end + 5]))
