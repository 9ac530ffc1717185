"""Decides which block each section belongs to, if any.

In a book, a block is followed by other matter, and may be interrupted by a sidebar, by a heading
from the next column, or by a whole other block, such as a familiar's.
"""

import re
from dataclasses import dataclass, field, replace
from itertools import pairwise

from certamen.importers.blocks import attacks, strays
from certamen.importers.blocks.labels import Section
from certamen.importers.blocks.page import Page, flat

_BODILY = ("combat", "soak", "fatigue", "wounds", "abilities", "arts")
_NEVER_RESUMING = ("heading", "name", "might", "characteristics", "resistance", "lead", "aside")
_OTHER_MATTER = re.compile(r"variant|story|seed|hook|chapter", re.IGNORECASE)
_DESIGN = re.compile(r"\bR(?:ange)?:\s*\w+,?\s+D(?:uration)?:")
"""Of a new spell, which a book sets out after the block of one who knows it."""
_PAST_A_HEADING = 4_000
_PAST_A_BLOCK = 12_000
"""How many characters of other matter a block may go on after."""
_NEAR = 400
_OPEN_AT_ONCE = 6


@dataclass
class Block:
    name: str
    line: int
    preamble: str
    """The prose between its name and its first label."""
    sections: list[Section] = field(default_factory=list)
    slips: list[str] = field(default_factory=list)
    """The numbers that were mended."""


@dataclass
class _Owner:
    """A block while its sections are gathered."""

    title: Section
    anchor: Section
    box: int
    depth: int
    sections: list[Section] = field(default_factory=list)
    keys: set[str] = field(default_factory=set)
    end: int = 0
    """Of its last labelled section."""
    finished: bool = False
    """Whether it has had its Vis or Appearance, which come last."""
    interrupted: bool = False
    nested: bool = True
    """Whether all that has interrupted it are its own subheadings."""
    passed: list[Section] = field(default_factory=list)
    """The rest of its powers, if it turns out to go on after the headings that they are under."""

    def take(self, section: Section) -> None:
        self.sections += self.passed
        self.passed = []
        for part in strays.with_strays(section):
            self.sections.append(part)
            self.keys.add(_kind(part))
        late = not self.keys.isdisjoint(("soak", "wounds", "abilities", "powers"))
        self.finished |= section.key == "closing" and late
        if section.key == "closing" and not late:
            self.keys.discard("closing")
        self.end, self.interrupted, self.nested = section.end, False, True

    def lacks(self, section: Section) -> bool:
        return section.key not in _NEVER_RESUMING and _kind(section) not in self.keys

    def lacks_spells(self) -> bool:
        return "arts" in self.keys and "spells" not in self.keys

    def goes_on_with(self, section: Section) -> bool:
        """After a heading, or in a sidebar."""
        if section.start - self.end > _PAST_A_HEADING:
            return False
        if not self.lacks(section):
            return section.sure and section.key == "virtues" and self.keys.isdisjoint(_BODILY)
        if section.key == "spells":
            return self.lacks_spells() and strays.list_begun(section.text) == "spells"
        listed = section.key == strays.list_begun(section.text)
        armed = _kind(section) == "combat" and self.keys.isdisjoint(_BODILY)
        return (section.sure or listed or armed) and (self.nested or not self.finished)

    def was_cut_short_of(self, section: Section, intruder: "_Owner") -> bool:
        """After another block."""
        if section.start - self.end > _PAST_A_BLOCK:
            return False
        if section.label.lower().startswith("talisman"):
            return "arts" in self.keys and "arts" not in intruder.keys
        if not self.lacks(section) or not section.sure:
            return False
        if section.key == "spells":
            return self.lacks_spells() and not intruder.lacks_spells()
        if not intruder.finished and (section.key != "abilities" or intruder.lacks(section)):
            return False
        if self.lacks_spells():
            return section.key in ("equipment", "encumbrance") and not self.finished
        return (
            section.key in (*_BODILY, "personality")
            and not self.finished
            and "abilities" not in self.keys
        )


def _kind(section: Section) -> str:
    return "combat" if section.key == "table" else section.key


def _breaks_a_sentence(above: Section, heading: Section) -> bool:
    goes_on = above.text.rstrip().endswith((",", ";", "(")) or heading.text.lstrip()[:2].islower()
    return goes_on and above.key not in ("heading", "combat", "table")


class _Sharing:
    def __init__(self, page: Page) -> None:
        self.page = page
        self.open: list[_Owner] = []
        """The latest to be given a section is last."""
        self.anothers = False
        """Whether there has been a Might since the last heading, with no block to own it."""

    def begin(self, owner: _Owner) -> None:
        for other in self.open:
            if other.box == owner.box:
                other.interrupted, other.nested = True, False
        self.open = [*self.open[1 - _OPEN_AT_ONCE :], owner]
        self.anothers = False

    def give(self, section: Section) -> None:
        line = self.page.line_at(section.start)
        pending = [o for o in self.open if section.start <= o.anchor.start]
        if pending and (pending[-1].box == line.box or pending[-1].anchor is section):
            self._give(pending[-1], section)
        elif not self.open:
            return
        elif section.key == "heading" or (line.heading and self._is_a_chapters(section)):
            self._under_a_heading(self._current(line.box), section, line.box, line.heading)
        elif section.key == "might" and self._is_anothers(section, line.box):
            self.anothers = True
        elif owner := self._owner_of(section, line.box):
            self._give(owner, section)

    def _give(self, owner: _Owner, section: Section) -> None:
        if owner is not (last := self.open[-1]):
            last.interrupted, last.nested = True, False
            self.open = [*(other for other in self.open if other is not owner), owner]
        owner.take(section)

    def _current(self, box: int) -> _Owner:
        """After a sidebar, the block outside it goes on, unless the sidebar's own has spilt out."""
        last = self.open[-1]
        outer = next((o for o in reversed(self.open) if o.box == box), last)
        spilt = not last.finished and (outer.finished or outer.interrupted)
        return last if spilt else outer

    def _owner_of(self, section: Section, box: int) -> _Owner | None:
        current = self._current(box)
        if self.anothers and section.key not in _BODILY and (current.interrupted or box):
            return None
        for earlier in reversed(self.open):
            if earlier is not current and earlier.was_cut_short_of(section, current):
                return earlier
        if not current.interrupted and box in (0, current.box):
            return current
        return current if current.goes_on_with(section) else None

    def _is_anothers(self, might: Section, box: int) -> bool:
        """Books give whole orders of creatures a Might and powers, with no block of their own."""
        current = self._current(box)
        if current.interrupted or box not in (0, current.box):
            return True
        second = might.sure and not might.aside and {"might", "soak"} <= current.keys
        if (current.finished and "might" in current.keys) or (
            second and current.sections[-1].key != "powers"
        ):
            current.interrupted, current.nested = True, False
        return current.interrupted

    def _is_a_chapters(self, section: Section) -> bool:
        """Whether a heading such as `Combat` is the book's, and no label of the block above."""
        current = self.open[-1]
        magic = section.key == strays.list_begun(section.text)
        return current.finished and _kind(section) in current.keys - {"closing"} and not magic

    def _under_a_heading(self, owner: _Owner, section: Section, box: int, depth: int) -> None:
        section = replace(section, key="heading")
        self.anothers = False
        aside = box not in (0, owner.box)
        last = owner.sections[-1] if owner.sections else section
        listed = strays.list_begun(f"{section.label.strip()},{section.text}")
        follows = not owner.interrupted and not aside
        if follows and last.key in ("powers", "spells") and not flat(last.text):
            last.text += f"\v{section.label}:{section.text}"
        elif follows and not owner.finished and _breaks_a_sentence(last, section):
            last.text, owner.end = last.text + section.text, section.end
        elif listed and self._continues(owner, section, listed, follows=follows):
            named = not re.search(rf"(?i){listed}\W*$", section.label)
            text = f"\v{section.label}:{section.text}" if named else section.text
            self._give(owner, replace(section, key=listed, label=listed.title(), text=text))
        elif follows and attacks.of(replace(section, text=section.text[:_NEAR]))[0]:
            self._give(owner, section)
        elif not aside:
            near = section.start - owner.end < _PAST_A_HEADING
            owner.interrupted = True
            owner.nested &= depth > owner.depth and not _OTHER_MATTER.search(section.label)
            if near and not owner.finished:
                self._keep_list_open(owner, section)
            if owner.nested and near and not _DESIGN.search(section.text[:200]):
                owner.sections.append(section)

    def _keep_list_open(self, owner: _Owner, heading: Section) -> None:
        """A list may go on below a sidebar's prose. Only a block prints a Casting Total."""
        key = next((s.key for s in reversed(owner.sections) if s.key != "heading"), "")
        if rest := strays.cut_from(heading, key):
            owner.passed.append(rest)
            if key == "spells":
                owner.take(owner.passed.pop())

    def _continues(self, owner: _Owner, section: Section, key: str, *, follows: bool) -> bool:
        """Whether the powers or spells under a heading are a block's."""
        if follows and owner.sections and owner.sections[-1].key == key:
            return True
        if section.start - owner.end > _PAST_A_HEADING:
            return False
        if key == "spells":
            return owner.lacks_spells()
        name = re.match(r"\w{4,}", flat(owner.title.label))
        said = re.search(r"(?i)\bpowers\b", section.label)
        return bool(
            said and ((follows and not owner.finished) or (name and name[0] in section.label))
        )


def share_out(
    page: Page, found: list[Section], named: list[tuple[Section, Section]]
) -> list[Block]:
    """The blocks, each given as its title and the section at which it is first certain."""
    owners = {
        id(title): _Owner(
            title, anchor, page.line_at(anchor.start).box, page.line_at(title.start).heading
        )
        for title, anchor in named
    }
    starts = {title.start for title, _ in named}
    found = [s for s in found if s.key != "heading" or s.start not in starts]
    sharing = _Sharing(page)
    for section in _with_text(page, [*found, *(title for title, _ in named)]):
        if section.key == "title":
            sharing.begin(owners[id(section)])
        else:
            sharing.give(section)
    return [_block(page, owner) for owner in owners.values()]


def _with_text(page: Page, found: list[Section]) -> list[Section]:
    """The sections in order, each with its text, and with what follows any sidebar within it."""
    resumed = [
        Section("resumed", "", start, start)
        for (above, line), start in zip(pairwise(page.lines), page.starts[1:], strict=False)
        if above.box and not line.box
    ]
    order = {"resumed": 0, "title": 1}
    ordered = sorted([*found, *resumed], key=lambda s: (s.start, order.get(s.key, 2)))
    outside = None
    for section, after in pairwise([*ordered, Section("", "", len(page.text), 0)]):
        section.text, section.end = page.text[section.body : after.start], after.start
        if section.key == "resumed":
            if outside:
                outside.text, outside.end = outside.text + section.text, section.end
        elif not page.line_at(section.start).box:
            outside = section
    return [section for section in ordered if section.key != "resumed"]


def _block(page: Page, owner: _Owner) -> Block:
    title = owner.title
    spans = (range(page.index_at(s.start), page.index_at(s.end - 1) + 1) for s in owner.sections)
    slips = [slip for span in spans for index in span for slip in page.lines[index].slips]
    number = page.line_at(title.start).number
    return Block(flat(title.label), number, title.text, owner.sections, slips)
