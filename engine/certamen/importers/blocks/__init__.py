"""Reads pasted stat blocks: markup to a page, the page to blocks, and each block to a draft."""

from importlib import import_module

from certamen.core import limits
from certamen.core.errors import BadInput, Problem
from certamen.importers.blocks import combat
from certamen.importers.blocks.reading import Reading
from certamen.importers.blocks.split import split
from certamen.importers.draft import Draft, Shelves

EDITIONS = ("ars4", "ars5")
"""Each has a module here, with a `fill`."""


def read(text: str, file: str, shelves: Shelves) -> list[Draft]:
    blocks = split(text)
    if len(blocks) > limits.COMBATANTS:
        raise ValueError(f"{len(blocks):,} stat blocks are over the limit of {limits.COMBATANTS:,}")
    edition = import_module(f"{__name__}.{shelves.rules.name}")
    readings = [Reading(block) for block in blocks]
    for reading in readings:
        combat.read(reading)
        edition.fill(reading, shelves)
        reading.list_the_rest()
    # A page that only explains the labels has them all, and no numbers.
    drafts = [r.draft for r in readings if r.draft.attacks or "characteristics" in r.draft.keys]
    if not drafts:
        advice = "no stat block here: one needs its `Characteristics:`, or an attack line"
        raise BadInput(Problem(advice, file, 1))
    return drafts
