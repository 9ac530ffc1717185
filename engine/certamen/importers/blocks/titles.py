"""Finds the line that names a block."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from certamen.importers.blocks.labels import Section
from certamen.importers.blocks.page import MARK, STRESS, UNFINISHED, Page, flat

LEADING = ("name", "might", "size", "lead")
"""The sections that may stand between a block's name and its Characteristics."""

_GENERIC = re.compile(
    r"(?:game |character |combat )?stat(?:istic)?s|stat block|tactics|motivations?|goals|secrets",
    re.IGNORECASE,
)
_ASIDE = re.compile(
    r"story (?:seed|hook)|new (?:virtue|flaw|spell|abilit|guideline)", re.IGNORECASE
)
_SMALL_WORD = re.compile(
    "an?|and|as|at|by|de?|der|du|ex|filia|filius|follower|form?|from|in|l[ae]|magus|maga|o[fnr]"
    "|the|to|v[ao]n|with"
)
_LATER_IN_LIFE = re.compile(r" \+\d{1,3} years$", re.IGNORECASE)
_BEFORE_PROSE = ("closing", "aside", "abilities", "encumbrance", "modifiers", "spells")
_LONGEST_TITLE = 80
_LONGEST_ASIDE = 2_000
_LONGEST_INTRODUCTION = 6_000


def heading_over(page: Page, before: list[Section], anchor: Section) -> Section | None:
    """The last heading `before` a block, unless that is an aside's and an earlier one will do."""
    labels = [section for section in before if section.key not in ("heading", "size", "lead")]
    for might in (s for s in labels[-1:] if s.key == "might" and s.sure):
        if anchor.start - might.start < _LONGEST_ASIDE:  # It is this block's, below its name.
            before = [section for section in before if section.start < might.start]
    headings = [s for s in before if s.key == "heading" and not _GENERIC.fullmatch(flat(s.label))]
    if not headings:
        return None
    last, boxes = headings[-1], (0, page.line_at(anchor.start).box)
    own = [s for s in headings if page.line_at(s.start).box in boxes and not _ASIDE.match(s.label)]
    if own and own[-1] is not last:
        spoken = [_is_spoken_of(heading, page, anchor) for heading in (own[-1], last)]
        boxed = page.line_at(last.start).box not in boxes
        last = own[-1] if spoken[0] or (boxed and not spoken[1]) else last
    return Section("title", last.label, last.start, last.body)


def _is_spoken_of(heading: Section, page: Page, anchor: Section) -> bool:
    name = re.match(r"(?:The |An? )?(\w{3,})", flat(heading.label))
    return bool(name and name[1] in page.text[anchor.start : anchor.start + 2500])


def title_of(
    page: Page, before: list[Section], anchor: Section, top: int, heading: Section | None
) -> Section:
    """The line that reads most like a name; failing that, an empty title where the block starts.

    `before` are the sections since the last that is surely another block's, which is above `top`.
    """
    far = top or anchor.start > _LONGEST_INTRODUCTION
    first = first_leading(before, anchor) if far else [*before, anchor][0]
    since = page.index_at(heading.start) + 1 if heading else top
    labelled = {page.index_at(at) for s in before for at in (s.start, s.body - 1)}
    above = [n for n in range(since, page.index_at(anchor.start)) if n not in labelled]
    titles = [n for n in above if is_title(page, n)]
    if (
        above[:1] == [0]
        and anchor.start < _LONGEST_INTRODUCTION
        and _could_name(page.lines[0].text)
    ):
        titles = [0]  # A paste mostly begins with the name, however that is written.
    if titles:
        return _line_as_title(page, titles[-1])
    if heading:
        return heading
    opening = page.starts[page.index_at(first.start)]
    inline = page.text[opening : first.start] if first.start - opening < _LONGEST_TITLE else ""
    if _could_name(inline) and page.index_at(opening) >= top:
        return Section("title", inline, opening, first.start)
    return Section("title", "", first.start, first.start if far else 0)


def title_just_above(page: Page, first: Section, heading: Section) -> Section | None:
    """A name in bold over a block's first label, if prose parts it from the heading."""
    start, top = page.index_at(first.start), page.index_at(heading.start)
    above = [n for n in range(max(top + 1, start - 4), start) if page.lines[n].text][-2:]
    if len(above) < 2 or not page.lines[above[0]].text.endswith("."):
        return None
    named = page.lines[above[1]].text.startswith(STRESS) and is_title(page, above[1])
    return _line_as_title(page, above[1]) if named else None


def unmarked_headings(page: Page, found: list[Section]) -> Iterator[Section]:
    """Lines that look like headings, in the prose after a block. Plain text has no others."""
    for section, after in pairwise([*found, Section("", "", len(page.text), 0)]):
        if section.key not in _BEFORE_PROSE:
            continue
        for index in range(page.index_at(section.body) + 1, page.index_at(after.start)):
            above = "".join(line.text[-1:] for line in page.lines[max(0, index - 2) : index])
            if above.endswith(".") and is_title(page, index):
                yield replace(_line_as_title(page, index), key="heading")


def first_leading(before: list[Section], anchor: Section) -> Section:
    first = anchor
    for section in reversed(before):
        if section.key not in LEADING:
            break
        first = section
    return first


def _line_as_title(page: Page, index: int) -> Section:
    start, text = page.starts[index], page.lines[index].text
    return Section("title", text, start, start + len(text))


def _could_name(text: str) -> bool:
    words = flat(text)
    return 0 < len(words) <= _LONGEST_TITLE and words[0].isalnum() and words[-1] not in ".!?"


def is_title(page: Page, index: int) -> bool:
    text = _LATER_IN_LIFE.sub("", page.lines[index].text.strip())
    if (
        not _could_name(text)
        or not text[0].isupper()
        or re.search(rf"[-+ ]\d\d?\b.|[,{MARK}]$", text)
    ):
        return False
    before = "".join(line.text[-9:] for line in page.lines[max(0, index - 2) : index])
    words = re.findall(r"(?<![\w'-])[^\W\d]+", re.sub(r"\(.*", "", text))
    return (
        all(word[0].isupper() or _SMALL_WORD.fullmatch(word) for word in words)
        and not UNFINISHED.search(before)
        and not _GENERIC.fullmatch(text)
        and not re.search(r"Unconscious|Incapacitated|[-+]\d", text)
    )
