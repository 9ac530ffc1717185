"""Divides a page into stat blocks, and finds the name of each."""

import re
from dataclasses import dataclass, field
from itertools import pairwise

from certamen.importers.blocks.labels import Section, sections
from certamen.importers.blocks.page import MARK, UNFINISHED, Page, flat

_ANCHORS = ("characteristics", "combat", "table", "soak")
_BODY = (*_ANCHORS, "fatigue", "wounds")
_LEADING = ("name", "might", "size", "lead")
_GENERIC = re.compile(r"(?:game |character |combat )?stat(?:istic)?s|stat block", re.IGNORECASE)
_SMALL_WORD = re.compile(
    "an?|and|as|at|by|de?|der|du|ex|filia|filius|follower|form?|from|in|l[ae]|magus|maga|o[fnr]"
    "|the|to|v[ao]n|with"
)
_LONGEST_TITLE = 80


@dataclass
class Block:
    name: str
    line: int
    preamble: str
    """The prose between its name and its first label."""
    sections: list[Section] = field(default_factory=list)
    slips: list[str] = field(default_factory=list)
    """The numbers that were mended."""


def split(pasted: str) -> list[Block]:
    page = Page(pasted)
    found = sections(page)
    anchors = _anchors(page, found)
    reaches = [_reach(found, anchor) for anchor in anchors]
    headings = [_heading(found[r:a]) for r, a in zip(reaches, anchors, strict=True)]
    all_headed = all(headings)
    titles = [
        heading if heading and all_headed else _title(page, found, reach, anchor, heading)
        for heading, reach, anchor in zip(headings, reaches, anchors, strict=True)
    ]
    starts = {title.start for title in titles}
    found = [s for s in found if s.key != "heading" or s.start not in starts]
    ordered = sorted([*found, *titles], key=lambda s: (s.start, s.key != "title"))
    blocks: list[Block] = []
    for section, after in pairwise([*ordered, Section("", "", len(page.text), 0)]):
        section.text = page.text[section.body : after.start]
        if section.key == "title":
            number = page.line_at(section.start).number
            blocks.append(Block(flat(section.label), number, section.text))
        elif blocks:
            blocks[-1].sections.append(section)
    edges = [page.index_at(section.start) for section in ordered if section.key == "title"]
    for block, (top, end) in zip(blocks, pairwise([*edges, len(page.lines)]), strict=True):
        block.slips = [slip for line in page.lines[top : max(end, top + 1)] for slip in line.slips]
        given = (flat(s.text.strip().split("\n")[0]) for s in block.sections if s.key == "name")
        block.name = next(given, "") or block.name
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
            if not re.search(r"\d", page.text[section.body : section.body + 200]):
                continue
            headed = any(s.key == "heading" for s in found[_reach(found, index) : index])
            begins = headed or (key in seen and section.labelled and not section.aside)
        else:
            begins = {"combat", "soak"} <= seen and _stands_apart(page, found, index)
        if begins or not anchors:
            anchors.append(index)
            seen = set()
        seen.add(key)
    return anchors


def _stands_apart(page: Page, found: list[Section], index: int) -> bool:
    """Whether combat totals with no Characteristics are a block, and not another form's."""
    keys = {section.key for section in found[index : index + 3]}
    if "soak" not in keys or not keys & {"combat", "table"} or found[index].aside:
        return False
    start = page.index_at(found[_first_leading(found, _reach(found, index), index)].start)
    above = [n for n in (start - 1, start - 2) if n >= 0 and page.lines[n].text][:1]
    return any(page.lines[n].heading or _is_title(page, n) for n in above)


def _reach(found: list[Section], anchor: int) -> int:
    """The first section after the last one that is certainly the previous block's."""
    while anchor and found[anchor - 1].key not in _BODY:
        anchor -= 1
    return anchor


def _first_leading(found: list[Section], reach: int, anchor: int) -> int:
    while anchor > reach and found[anchor - 1].key in _LEADING:
        anchor -= 1
    return anchor


def _heading(before: list[Section]) -> Section | None:
    for section in reversed(before):
        if section.key == "heading" and not _GENERIC.fullmatch(flat(section.label)):
            return Section("title", section.label, section.start, section.body)
    return None


def _title(
    page: Page, found: list[Section], reach: int, anchor: int, heading: Section | None
) -> Section:
    """The line that reads most like a name; failing that, an empty title where the block starts."""
    top = page.index_at(found[reach - 1].body) + 1 if reach else 0
    if heading:
        top = page.index_at(heading.start) + 1
    labelled = {page.index_at(at) for s in found[reach:anchor] for at in (s.start, s.body - 1)}
    above = [n for n in range(top, page.index_at(found[anchor].start)) if n not in labelled]
    titles = [n for n in above if _is_title(page, n)]
    if above[:1] == [0] and _could_name(page.lines[0].text):
        titles = [0]  # A paste mostly begins with the name, however that is written.
    if titles:
        start, text = page.starts[titles[-1]], page.lines[titles[-1]].text
        return Section("title", text, start, start + len(text))
    if heading:
        return heading
    first = found[_first_leading(found, reach, anchor) if reach else 0].start
    opening = page.starts[page.index_at(first)]
    inline = page.text[opening:first] if first - opening < _LONGEST_TITLE else ""
    if _could_name(inline) and (not reach or opening > found[reach - 1].body):
        return Section("title", inline, opening, first)
    return Section("title", "", first, first if reach else 0)


def _could_name(text: str) -> bool:
    words = flat(text)
    return 0 < len(words) <= _LONGEST_TITLE and words[0].isalnum() and words[-1] not in ".!?"


def _is_title(page: Page, index: int) -> bool:
    text = page.lines[index].text.strip()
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
