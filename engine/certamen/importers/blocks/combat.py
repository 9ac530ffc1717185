"""Decides which of a block's sections hold its attack lines, and reads those."""

import re
from dataclasses import replace
from itertools import dropwhile, pairwise

from certamen.importers import gear
from certamen.importers.blocks import attacks, forms, values
from certamen.importers.blocks.labels import COLUMNS, Section
from certamen.importers.blocks.page import MARK, flat
from certamen.importers.blocks.reading import Reading
from certamen.importers.draft import Draft, Totals

_LABELLED = ("combat", "table")
_PAST_COMBAT = ("characteristics", "size", "wounds", "abilities", "spells", "powers")
_RIDING = re.compile("mounted|horseback", re.IGNORECASE)
_ALREADY_COUNTED = re.compile(
    r"Includes [^.]*(?:[Ss]peciali|Quality|Virtue|Puissant)[^.]*\.?|\([\w ]+ (?:form|shape)\)"
)
_LONGEST_REMARK = 300


def read(reading: Reading) -> None:
    draft = reading.draft
    run, among = _first_run(reading.sections)
    taken = {id(section) for section in run}
    reading.sections = [section for section in reading.sections if id(section) not in taken]
    for before, section in pairwise(run):
        if section.key == "heading":
            _carry_on(draft, before, section)
    if not any(attacks.of(section)[0] for section in run):
        among = reading.sections
    run += filter(None, map(_unlabelled_lines, among))
    found: dict[Totals, str] = {}
    for index, section in enumerate(sorted(run, key=lambda section: section.start)):
        found |= _add(reading, section, first=index == 0)
        reading.marked |= MARK in section.text
    scores = (f"{s.aside} {s.text}" for s in reading.sections if s.key == "characteristics")
    forms.keep_one_form(draft, found, next(scores, ""))
    if not draft.attacks:
        draft.note("Combat", "no attack line was found, so it fights bare-handed")


def _first_run(sections: list[Section]) -> tuple[list[Section], list[Section]]:
    """The combat sections that stand together, and the others among them, such as a `Note:`.

    They run on to Soak. A later one is another form's.
    """
    soak, *others = [section.start for section in sections if section.key == "soak"] or [-1]
    run: list[Section] = []
    among: list[Section] = []
    for section in dropwhile(lambda section: section.key not in _LABELLED, sections):
        if section.key in _LABELLED or (section.key == "heading" and section.start < soak):
            run.append(section)
        elif section.start < soak and section.key not in _PAST_COMBAT:
            among.append(section)
        else:
            among += [section] if section.key == "soak" and not others else []
            break
    return run, among


def _carry_on(draft: Draft, before: Section, heading: Section) -> None:
    """A heading under Combat is a weapon's name, or else a page's header or a subheading."""
    if heading.text.lstrip().startswith("Init"):
        heading.text = heading.label + heading.text
    else:
        draft.note("under Combat", flat(heading.label))
    heading.key, heading.label = before.key, before.label


def _unlabelled_lines(section: Section) -> Section | None:
    """Cuts from a section any attack lines that follow it for want of a label of their own."""
    if section.key in ("powers", "modifiers", "table") or not (lines := attacks.of(section)[0]):
        return None
    start = section.text[: lines[0].start].rstrip().rfind("\n") + 1
    above = section.text[:start].strip()
    if section.key == "soak" and (not above or "\n" in above):
        return None  # Words between Soak and the lines may say that they are another form's.
    section.text, combat = section.text[:start], section.text[start:]
    return replace(section, key="combat", aside="", text=combat)


def _add(reading: Reading, section: Section, *, first: bool) -> dict[Totals, str]:
    """Gives the draft a section's lines, and says which form each is for."""
    draft = reading.draft
    lines, notes = attacks.of(section)
    aside = flat(section.aside)
    form = "" if first or _RIDING.search(aside) else aside.lower()
    if first and aside and not _RIDING.search(aside):
        draft.note(section.title, "taken always to apply")
        aside = ""
    found = {}
    for line in lines:
        name = f"{line.name} ({aside})" if aside else line.name
        totals = Totals(name[:99], **{key: line.totals.get(key) for key in COLUMNS})
        draft.attacks.append(totals)
        found[totals] = forms.form_of(line, section) or form
        if "init" not in line.totals:
            line.doubts.append("no Init is printed; 0 is used")
        if gear.times_printed(name) > 1:
            line.doubts.append(gear.ONCE_A_ROUND)
        for doubt in line.doubts:
            draft.note(name, doubt)
    for note in notes:
        if len(note) > _LONGEST_REMARK and not re.search(r"\d", note):
            reading.prose.append(note)  # Combat came last, and the description follows it.
        elif not (values.NONE.fullmatch(note.rstrip(".")) or _ALREADY_COUNTED.fullmatch(note)):
            draft.note("under Combat", note)
    return found
