"""Divides a page into stat blocks: finds where each is, and has its name and its parts found."""

import re

from certamen.importers.blocks import titles
from certamen.importers.blocks.labels import Section, sections
from certamen.importers.blocks.owners import Block, share_out
from certamen.importers.blocks.page import MARK, Page, flat

_ANCHORS = ("characteristics", "combat", "table", "soak")
_BODY = (*_ANCHORS, "fatigue", "wounds")
_SCORED = re.compile(
    r"\b(?:[il]nt|cun|per|pre|com|str|sta|stm|dex|qik|qui)[a-z]{0,10}+[^a-z]{0,12}\d", re.IGNORECASE
)
_ANOTHER_SHAPE = re.compile(
    r"(?:(?:in|as) )?\w+ (?:form|shape)|heartbeast\b.*|\+\d+ years", re.IGNORECASE
)
_LONGEST_BLOCK = 8_000
_BOOK_SIZED = 30_000
"""In characters."""


def split(pasted: str) -> list[Block]:
    page = Page(pasted)
    found = sections(page)
    anchors = _anchors(page, found)
    reaches = [_reach(page, found, anchor) for anchor in anchors]
    headings = [
        titles.heading_over(page, before, found[anchor])
        for (before, _), anchor in zip(reaches, anchors, strict=True)
    ]
    mostly_headed = 2 * sum(map(bool, headings)) > len(headings)
    named = []
    for heading, (before, top), index in zip(headings, reaches, anchors, strict=True):
        anchor = found[index]
        if heading and mostly_headed:
            first = titles.first_leading(before, anchor)
            named.append((titles.title_just_above(page, first, heading) or heading, anchor))
        else:
            named.append((titles.title_of(page, before, anchor, top, heading), anchor))
    blocks = share_out(page, [*found, *titles.unmarked_headings(page, found)], named)
    whose = ""
    for block in blocks:
        given = (flat(s.text.strip().split("\n")[0]) for s in block.sections if s.key == "name")
        block.name = next(given, "") or block.name
        if whose and _ANOTHER_SHAPE.fullmatch(block.name):
            block.name = f"{whose} ({block.name})"
        else:
            whose = block.name
    return blocks


def _anchors(page: Page, found: list[Section]) -> list[int]:
    """The section at which each block is first certain: mostly, its Characteristics."""
    anchors: list[int] = []
    seen: set[str] = set()
    for index, section in enumerate(found):
        if section.key not in _ANCHORS:
            continue
        key = "combat" if section.key == "table" else section.key
        if key == "characteristics":
            if not _has_scores(page, section, found[index + 1 : index + 4]):
                continue
            headed = any(s.key == "heading" for s in _reach(page, found, index)[0])
            whole = key in seen or ({"combat", "soak"} <= seen and _is_titled(page, found, index))
            begins = headed or (whole and section.labelled and not section.aside)
        elif anchors:
            far = section.start - found[anchors[-1]].start > _LONGEST_BLOCK and "combat" not in seen
            begins = (far or {"combat", "soak"} <= seen) and _stands_apart(page, found, index)
        elif len(page.text) > _BOOK_SIZED and not _stands_apart(page, found, index):
            continue  # A book speaks of combat long before its first block.
        if not anchors or begins:
            anchors.append(index)
            seen = set()
        seen.add(key)
    return anchors


def _has_scores(page: Page, section: Section, after: list[Section]) -> bool:
    """A book's prose and its index have the word too, with numbers of other kinds."""
    text = page.text[section.body : section.body + 200]
    if len(page.text) <= _BOOK_SIZED:
        return bool(re.search(r"\d", text))
    if not section.sure and not any(s.sure and s.key in ("size", "virtues") for s in after):
        return False
    tabled = re.match(r"\W*(?:Int|Cun)\w*\W+Per", text)
    starts = [score.start() for score in _SCORED.finditer(text)]
    # A spirit may have only its Intelligence.
    alone = section.sure and re.match(rf"[\s{MARK}]*(?:Int|Cun) [-+]?\d *\n", text)
    return bool(tabled or alone) or (len(starts) > 1 and starts[0] < 40)


def _stands_apart(page: Page, found: list[Section], index: int) -> bool:
    """Whether combat totals with no Characteristics are a block, and not another form's."""
    near = found[index : index + 3]
    keys = {section.key for section in near if section.start - found[index].start < 1500}
    if "soak" not in keys or not keys & {"combat", "table"} or found[index].aside:
        return False
    return _is_titled(page, found, index)


def _is_titled(page: Page, found: list[Section], index: int) -> bool:
    start = page.index_at(titles.first_leading(_reach(page, found, index)[0], found[index]).start)
    above = [n for n in (start - 1, start - 2) if n >= 0 and page.lines[n].text][:1]
    return any(page.lines[n].heading or titles.is_title(page, n) for n in above)


def _reach(page: Page, found: list[Section], anchor: int) -> tuple[list[Section], int]:
    """The sections since the last that is surely the previous block's, and the line after that.

    A sidebar may hold a whole block between another's name and its numbers, so that is passed.
    """
    box = page.line_at(found[anchor].start).box
    before: list[Section] = []
    passed, headed = box, False
    for index in range(anchor - 1, -1, -1):
        section = found[index]
        own = page.line_at(section.start).box
        if section.key in _BODY and (not own or own == box or headed or passed not in (0, own)):
            return before[::-1], page.index_at(section.body) + 1
        if section.key in _BODY:
            passed, before = own, [s for s in before if page.line_at(s.start).box != own]
        elif not own or own == box or own != passed:
            headed |= section.key == "heading"
            before.append(section)
    return before[::-1], 0
