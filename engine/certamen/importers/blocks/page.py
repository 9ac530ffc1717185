"""Pasted text with its markup gone, and one spelling for each dash, mark and space."""

import html
import re
import unicodedata
from bisect import bisect_right
from collections import Counter
from dataclasses import dataclass, field
from itertools import accumulate, pairwise
from typing import Any

from certamen.importers.blocks.misprints import mended

MARK = "†"
"""Stands for any footnote mark."""
STRESS = "\v"
"""Stands where bold or italics began. To a pattern it is a space."""
UNFINISHED = re.compile(r"(?:[,&/(:-]|\b(?:and|of|the|with|or))$")
"""The end of a line that must go on."""

_CHARACTERS = str.maketrans(
    dict.fromkeys("‐‑‒–—―−﹘﹣－", "-")
    | dict.fromkeys("‡§¹²³⁰⁴⁵⁶⁷⁸⁹", MARK)
    | dict.fromkeys("‘’", "'")
    | dict.fromkeys("“”", '"')
    | dict.fromkeys("\u200b\u200c\u200d\u2060\ufeff`$", "")
    | dict.fromkeys("\v\f•◦▪●·", " ")
    | {"½": ".5", "∗": "*", "±": "+"}
)
_BREAK = "\x1e"  # Ends a line without counting as one in the file.
_MARKUP: list[tuple[re.Pattern[str], Any]] = [
    (re.compile(pattern, re.IGNORECASE | re.MULTILINE), plain)
    for pattern, plain in (
        (r"\x1b\[[\d;]{0,20}m", ""),
        (r"[\x00-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff]", " "),
        (r"\xad(?=[ \t]*+\n)", "-"),
        (r"\xad", ""),
        (r"^(?>(?:[ \t]*+>)+)", ""),
        (
            r"\\\*|<sup>(?![a-z]{2})[^<>\n]{0,9}</sup>|\^\{?\\?\*+\}?|\[\^\w{1,9}\]:?|\[\d\]|\^\d\^",
            MARK,
        ),
        (r"\\(?=[-+.\[\]()#_|&<>~!])|\\{1,2}$", ""),
        (r"\[\[(?:[^\[\]|\n]{0,200}+\|)?([^\[\]\n]{0,200}+)\]\]", r"\1"),
        (r"!\[[^\[\]\n]{0,200}+\]\([^()\n]{0,500}+\)", ""),
        (r"\[([^\[\]]{0,200}+)\]\([^()\s]{0,500}+\)", r"\1"),
        (r"<h([1-6])\b[^<>\n]{0,300}+>", lambda tag: f"{_BREAK}{'#' * int(tag[1])} "),
        (r"<t[dh]\b[^<>\n]{0,300}+>| \|\| |!!|^!", " | "),
        (r"</?(?:br|p|li|tr|div|h[1-6]|dt|table)\b[^<>\n]{0,300}+>", _BREAK),
        (r"</?(?:b|i|em|strong)>|\[/?[bi]\]|'{2,5}|(?<!\w)_{1,3}(?!_)|(?<!_)_{1,3}(?!\w)", "*"),
        (r"</?[a-z][^<>\n]{0,300}+>|\[/?(?:u|quote|size|color|list|\*)(?:=[^\]\n]{0,40})?\]", ""),
        (r"(?<=[a-z])\* \*(?=\w)", " "),
        (r"^[ \t]*+\* (?=[^:\n]{1,60}:)", ""),
        (r"(?<![\w*])\*{1,6}+(?=\S)([^*]{1,300}+)\*{1,6}+", rf"{STRESS}\1"),
        (rf"[*{MARK}]+", MARK),
    )
]
_HEADING = re.compile(r"#{1,6}+(?!\d)|={1,6}+(?=.*=$)")
_RULE = re.compile(rf"[-=:|+{{}} {MARK}]{{3,}}|\|[-}}]|\{{\|.*|~~~.*")
_BULLET = re.compile(rf"^(?:[-+;:]|\d{{1,2}}\.) (?=(?:[{STRESS}{MARK}(\[]|{MARK} )?[^\W\d_])")
_SPLIT_WORD = re.compile(r"(?<=[a-z])- (?!(?:and|or|n/a)\b)(?=[a-z]{2})")


@dataclass
class Line:
    text: str
    number: int
    heading: int = 0
    """Its depth, if it is one."""
    box: int = 0
    """If it is in a sidebar, which is a quotation that opens with a heading: that line's number."""
    slips: list[str] = field(default_factory=list)


class Page:
    """`text` is the lines joined, and each offset in it leads back to a line of the file."""

    def __init__(self, pasted: str) -> None:
        self.lines = _joined(_without_page_headers(_lines(pasted))) or [Line("", 1)]
        for line in self.lines:
            line.text, line.slips = mended(line.text)
        self.text = "\n".join(line.text for line in self.lines)
        self.starts = list(accumulate((len(line.text) + 1 for line in self.lines), initial=0))

    def index_at(self, offset: int) -> int:
        return min(bisect_right(self.starts, offset), len(self.lines)) - 1

    def line_at(self, offset: int) -> Line:
        return self.lines[self.index_at(offset)]


def plain(marked_up: str) -> str:
    """Some HTML or Markdown as one line of text."""
    return flat(Page(marked_up).text)


def flat(text: str) -> str:
    """Part of a page as one line, without marks or cell borders."""
    words = " ".join(text.replace(MARK, "").replace("|", " ").split())
    return words.replace("( ", "(").strip(" ,;:")


def _lines(pasted: str) -> list[Line]:
    text = re.sub(r"\r\n?|[\u2028\u2029\x85]", "\n", pasted)
    text = re.sub(r"&#?\w{1,8};", lambda entity: html.unescape(entity[0]), text)
    text = unicodedata.normalize("NFKC", text.translate(_CHARACTERS))
    quoted = {n for n, line in enumerate(text.split("\n"), 1) if line.lstrip().startswith(">")}
    for pattern, replacement in _MARKUP:
        text = pattern.sub(replacement, text)
    lines = [
        _line(part, number)
        for number, written in enumerate(text.split("\n"), 1)
        for part in _parts(written)
    ]
    _mark_boxes(lines, quoted)
    return lines


def _mark_boxes(lines: list[Line], quoted: set[int]) -> None:
    """One line amid a sidebar that has lost its `>` is still in it."""
    written = [line for line in lines if line.text]
    amid = {a.number for a, b in pairwise(written) if b.number in quoted and not b.heading}
    box = 0
    for line in lines:
        if line.text and line.number not in quoted and (line.heading or line.number not in amid):
            box = 0
        elif line.heading and not box:
            box = line.number
        line.box = box


def _without_page_headers(lines: list[Line]) -> list[Line]:
    """A book's title stands atop its pages, so it keeps recurring, and amid sentences."""
    written = [line for line in lines if line.text]
    breaks = Counter(
        line.text.casefold()
        for line, after in pairwise(written)
        if line.heading and re.fullmatch(r"[^:]+ [^:]+", line.text) and after.text[:3].islower()
    )
    headings = [line.text.casefold() for line in written if line.heading]
    headers = {text for text, count in breaks.items() if count > 2}
    headers |= {
        title for title in headings[:1] if headings.count(title) > 3 and len(set(headings)) > 20
    }
    return [line for line in lines if not (line.heading and line.text.casefold() in headers)]


def _parts(written: str) -> list[str]:
    """In a table's row a break only wraps a cell, unless every cell has it: then it is two rows."""
    if not written.lstrip(" ").startswith("|"):
        return written.split(_BREAK)
    cells = [cell.split(_BREAK) for cell in written.split("|") if cell.strip()]
    if len(cells) > 1 and len(cells[0]) > 1 and len(set(map(len, cells))) == 1:
        return ["| " + " | ".join(row) for row in zip(*cells, strict=True)]
    return [written.replace(_BREAK, " ")]


def _line(text: str, number: int) -> Line:
    text = text.strip(" \t")
    text = text.replace("\t", " | " if text.count("\t") > 2 else " ")
    text = re.sub(r"\s+", lambda gap: STRESS if STRESS in gap[0] else " ", text).rstrip()
    if hashes := _HEADING.match(text):
        text = text[hashes.end() :].rstrip("#=").strip()
        # A converter may take a bold line of totals for a heading.
        totals = re.search(r"(?:Init|Str|Sta)\W{1,4}\d", text)
        return Line(text, number, heading=0 if totals else hashes.end())
    if _RULE.fullmatch(text):
        return Line("", number)
    return Line(_SPLIT_WORD.sub("", _BULLET.sub("", text)), number)


def _joined(lines: list[Line]) -> list[Line]:
    """Words that a line's end split are made whole, and blank lines come one at a time."""
    kept: list[Line] = []
    last = Line("", 0)
    for line in lines:
        if last.heading and line.heading and _one_heading(last.text, line.text):
            last.text += f" {line.text}"
            continue
        if _split_across(last.text[-2:], line.text[:3]) and not line.heading:
            stem, _, half = last.text.rpartition(" ")
            if stem or len(half) < 40:  # The word moves down, so no line keeps growing.
                line.text = half[:-1] + line.text
                line.heading = 0 if stem else last.heading
                last.text = stem
                while kept and not kept[-1].text:
                    kept.pop()
        if line.text or (kept and kept[-1].text):
            kept.append(line)
        last = line if line.text else last
    return kept


def _one_heading(first: str, second: str) -> bool:
    goes_on = UNFINISHED.search(first[-6:].rstrip(":")) or re.match(r"\s?(?:\(|of |the )", second)
    return bool(goes_on) and len(first) < 80


def _split_across(end: str, start: str) -> bool:
    letters = end[:1] + start[:2]
    one_case = start[:1].islower() or (letters.isupper() and len(letters) > 2)
    return end[1:] == "-" and letters[:2].isalpha() and len(letters) > 1 and one_case
