"""Decides which of a block's sections hold its attack lines, and reads those."""

from dataclasses import replace
from itertools import pairwise

from certamen.importers.blocks import attacks, values
from certamen.importers.blocks.labels import COLUMNS, Section
from certamen.importers.blocks.page import MARK, flat
from certamen.importers.blocks.reading import Reading
from certamen.importers.draft import Draft, Totals


def read(reading: Reading) -> None:
    run = _first_run(reading.sections)
    taken = {id(section) for section in run}
    reading.sections = [section for section in reading.sections if id(section) not in taken]
    for before, section in pairwise(run):
        if section.key == "heading":
            reading.draft.note("under Combat", flat(section.label))
            section.key, section.label = before.key, before.label
    if not any(attacks.of(section)[0] for section in run):
        run += filter(None, map(_unlabelled_lines, reading.sections))
    for section in run:
        _add(reading.draft, section)
        reading.marked |= MARK in section.text
    if not reading.draft.attacks:
        reading.draft.note("Combat", "no attack line was found, so it fights bare-handed")


def _first_run(sections: list[Section]) -> list[Section]:
    """The combat sections that stand together. A later one is another form's."""
    soak = next((section.start for section in sections if section.key == "soak"), 0)
    run: list[Section] = []
    for section in sections:
        # A page's header, or a subheading, may fall between Combat and Soak.
        interrupts = run and section.key == "heading" and section.start < soak
        if section.key in ("combat", "table") or interrupts:
            run.append(section)
        elif run:
            break
    return run


def _unlabelled_lines(section: Section) -> Section | None:
    """Cuts from a section any attack lines that follow it for want of a label of their own."""
    if section.key in ("powers", "modifiers", "table") or not (lines := attacks.of(section)[0]):
        return None
    start = section.text[: lines[0].start].rstrip().rfind("\n") + 1
    section.text, combat = section.text[:start], section.text[start:]
    return replace(section, key="combat", aside="", text=combat)


def _add(draft: Draft, section: Section) -> None:
    lines, notes = attacks.of(section)
    for line in lines:
        name = f"{line.name} ({flat(section.aside)})" if section.aside else line.name
        draft.attacks.append(Totals(name[:99], **{key: line.totals.get(key) for key in COLUMNS}))
        if "init" not in line.totals:
            line.doubts.append("no Init is printed; 0 is used")
        for doubt in line.doubts:
            draft.note(name, doubt)
    for note in notes:
        if not values.NONE.fullmatch(note.rstrip(".")):
            draft.note("under Combat", note)
