"""The labels of a stat block in their usual spellings, and the sections that they open."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from certamen.importers.blocks.misprints import misspelt
from certamen.importers.blocks.page import MARK, STRESS, Page, flat

REALMS = "magic(?:al)?|faerie|fairy|fae|infernal|divine"
COLUMNS = {
    "init": r"initia\w{2,4}|init|ini|int|lnit|intit|inti|iniative",
    "attack": f"att?a?c?k|att|{misspelt('attack')}",
    "defense": f"dfn|def|dfns|defn|dfs|din|{misspelt('defense')}",
    "damage": f"dam|dmg|darn|{misspelt('damage')}",
    "fatigue": "fatigue|fat|ftg",
}
COLUMN = "|".join(COLUMNS.values())

_LABELS = {
    "name": "name",
    "characteristics": "characteristics?|chars|attributes|vital statistics",
    "might": rf"(?:(?:{REALMS}) )?might(?: score)?",
    "size": "size|siz",
    "confidence": "confidence(?: score)?",
    "warping": "warping(?: score)?",
    "virtues": "virtues? ?(?:and|&|/|,) ?flaws?|virtues?|flaws?|v ?& ?f"
    "|(?:(?:magic(?:al)?|mundane) )?(?:qualities(?: (?:and|&) inferiorities)?|inferiorities)",
    "combat": "combat(?: (?:totals|statistics|stats|scores))?|attacks|weapons"
    "|(?:weapons?|wpn) ?/ ?(?:attacks?|atk)",
    "soak": "soak(?: total| score)?|(?-i:oak)(?=:)",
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
    "lead": "order|choir|season|age|apparent age|gender|sex|house|covenant|parens",
    "personality": "personality(?: traits?)?",
    "faith": "(?:true )?faith (?:score|points)",
    "cords": "cord scores?|(?:familiar |bond )?cords",
    "closing": "vis|appearance",
    "aside": "decrepitude(?: score)?|reputations?|hierarchy|load"
    "|description|(?:wizard's )?sigil|twilight(?: scars| points| effects)?"
    "|(?:aging )?afflictions|longevity(?: potion| ritual)?|(?:design |customi[sz]ation )?notes?"
    "|background|history|source|ferocity(?: score)?",
}
_NAMED = "|".join(
    f"(?P<{key}>{words.replace(' ?', '~?').replace(' ', '~').replace('~', '(?:[ ]|~{1,3})')})"
    for key, words in _LABELS.items()
).replace("~", r"\s")
_LABEL = re.compile(
    rf"(?<![\w/'-])(?:{_NAMED})(?![\w'])"
    r"(?:(?: ?|\s++(?=\([^()]{1,60}+\):))\((?!Init)(?P<aside_>[^()]{1,60}+)\))?"
    rf"(?P<colon>[ {MARK}]{{0,3}}+(?::|;(?= [-+]\d)))?",
    re.IGNORECASE,
)
_GAP = rf"[\s|/,.:{MARK}]++"
_FURTHER = r"load|range|rng|str|enc|space|(?:notes?|special|soak)(?= \|(?! [-+\d]))"
_HEADER = re.compile(
    rf"(?<![\w/])(?:(?:weapons?|wpn|attacks?|atk|name|type)(?:{_GAP})?){{0,2}}"
    rf"(?P<columns>(?:{COLUMNS['init']})(?:{_GAP}(?:{COLUMN})\b){{2}}"
    rf"(?:{_GAP}(?:{COLUMN}|{_FURTHER})\b(?! ?(?::|levels))){{0,6}})",
    re.IGNORECASE,
)
_VALUE = rf"[ .{MARK}]{{0,3}}(?:[-+]? ?\d++(?! ?[a-z])|OK\b|(?:Int|Cun|Cr)\b|n/a|Tireless)"
_VALUE_FOLLOWS = re.compile(_VALUE)
_INIT_FOLLOWS = re.compile(r"\s*+Init\w*+:? ?[-+]? ?\d")
_VIRTUE_BEGUN = re.compile(r"\b(?:Improved|Increased)[ \n]+$")
_REFERENCE = re.compile(r"(?:\b[Ss]ee(?: also| under| (?:the|his|her|its))?\s+|\w \(\v?)$")
_SIZE_CAPTION = re.compile(r"(?<!:) [-+]?\d\d?(?::| \(\d[^()]{0,20}(?:feet|tall))")
_SCORES = re.compile(
    r"^(?:[^\n:.]{1,30}:)?[\s|]{0,4}"
    r"(?P<scores>(?:Int|Cun)[a-z]*+[\s|:,+\d-]{1,12}Per[a-z]*+[\s|:,+\d-]{1,12}(?:Pre|Str))",
    re.MULTILINE,
)
_COST_FOLLOWS = re.compile(r"\s*+(?:\d+|[Vv]ariable)\s++points?[,:]?\s*+(?:Init|[Cc]onstant)")
_NOTHING_FOLLOWS = re.compile(rf"[ .{MARK}]{{0,3}}(?:$|\|)", re.MULTILINE)
_EVERYDAY_WORDS = re.compile(
    r"name|attacks|weapons|forms|techniques|body|fat|gear|armou?r|talisman|source|history|house"
    r"|order|covenant|vulnerab\w+|weakness\w*|immunit\w+",
    re.IGNORECASE,
)
_LISTS = ("virtues", "abilities", "arts", "spells", "powers", "equipment")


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
    end: int = 0

    @property
    def labelled(self) -> bool:
        """False for Characteristics that are known only by their scores."""
        return self.body > self.start

    @property
    def title(self) -> str:
        label = "Combat" if self.key == "table" else flat(self.label)
        return f"{label} ({flat(self.aside)})" if self.aside else label


def sections(page: Page) -> list[Section]:
    """Every label, table and heading in order. Their `text` is not yet filled in."""
    found = sorted(
        [*_tables(page), *_labels(page), *_scores(page)], key=lambda s: (s.start, -s.body)
    )
    apart: list[Section] = []
    for section in found:
        if not apart or _opens_anew(section, apart[-1], page.text):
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


def _opens_anew(section: Section, last: Section, text: str) -> bool:
    if section.start < last.body:
        return False
    if not section.labelled:
        return last.key != "characteristics"
    # Under Combat, `Talisman: Init +2` names a weapon.
    a_weapon = section.key != "combat" and _INIT_FOLLOWS.match(text, section.body)
    return not (last.key == "combat" and a_weapon)


def _scores(page: Page) -> Iterator[Section]:
    """Characteristics whose label is lost or misspelt."""
    for start in (match.start("scores") for match in _SCORES.finditer(page.text)):
        yield Section("characteristics", "Characteristics", start, start, sure=False)


def _tables(page: Page) -> Iterator[Section]:
    for match in _HEADER.finditer(page.text):
        yield Section("table", match["columns"], match.start(), match.end())


def _labels(page: Page) -> Iterator[Section]:
    for match in _LABEL.finditer(page.text):
        key = next(key for key in _LABELS if match[key])
        if _is_label(match, key, page):
            aside = match["aside_"] or ""
            yield Section(key, match[key], match.start(), match.end(), aside, bool(match["colon"]))


def _is_label(match: re.Match[str], key: str, page: Page) -> bool:
    """The commoner a label's words are in prose, the more else must mark it as one."""
    text, words = page.text, match[key]
    start = page.starts[page.index_at(match.start())]
    before = text[max(start, match.start() - 6) : match.start()]
    opens, stressed = not before.strip(f" |{MARK}{STRESS}"), before.endswith(STRESS)
    valued = _VALUE_FOLLOWS.match(text, match.end())
    counted = key in _LISTS and valued and valued[0][-1].isdigit()
    if counted and not (opens or stressed):
        return False  # `Arts: 135`, in a count of experience
    if key == "size" and _SIZE_CAPTION.match(text, match.end()):
        return False  # Over the figures for one of several Sizes
    if _REFERENCE.search(text, max(0, match.start() - 24), match.start()):
        return False  # `(see Powers: Venom)`
    if _VIRTUE_BEGUN.search(text, max(0, match.start() - 12), match.start()):
        return False  # `Improved Soak`
    if _COST_FOLLOWS.match(text, match.end()):
        return False  # A power named `Cause Fatigue`
    if match["colon"] or "/" in words:
        return opens or stressed or (words[0].isupper() and not _EVERYDAY_WORDS.fullmatch(words))
    if not words[0].isupper() or _EVERYDAY_WORDS.fullmatch(words):
        return False
    if valued and not counted:
        after_a_total = key == "soak" and re.search(r"\d[,;]? $", before)
        return bool(opens or stressed or after_a_total or valued[0].endswith("OK"))
    if _NOTHING_FOLLOWS.match(text, match.end()):
        # Alone on a line, a word may only be where a list wrapped: `Greater Faerie`, `Powers`.
        return opens and (stressed or page.line_at(start).heading > 0 or not _wraps(text, start))
    return (
        key in _LISTS
        and opens
        and stressed
        and bool(re.match(r" (?:[A-Z(]|\d+ ?x)", text[match.end() : match.end() + 6]))
    )


def _wraps(text: str, start: int) -> bool:
    return bool(re.search(r"[,;][^\n\d)]{0,20}\n$", text[max(0, start - 30) : start]))
