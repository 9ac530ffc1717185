"""Reads pasted stat blocks: markup to a page, the page to blocks, and each block to a draft."""

from functools import partial
from importlib import import_module

from certamen.core import limits
from certamen.core.errors import BadInput, Problem
from certamen.importers.blocks import combat
from certamen.importers.blocks.definitions import Definitions
from certamen.importers.blocks.owners import Block
from certamen.importers.blocks.reading import Reading, has_numbers
from certamen.importers.blocks.split import split
from certamen.importers.draft import Draft, Found, Shelves

EDITIONS = ("ars4", "ars5")
"""Each has a module here, with a `fill`."""


def read(text: str, file: str, shelves: Shelves) -> list[Found]:
    blocks = split(text)
    if len(blocks) > limits.COMBATANTS:
        raise ValueError(f"{len(blocks):,} stat blocks are over the limit of {limits.COMBATANTS:,}")
    described = Definitions(text)
    found = [
        Found(b.name, b.line, partial(_draft, b, shelves, described))
        for b in blocks
        if has_numbers(b)
    ]
    if not found:
        advice = "no stat block here: one needs its `Characteristics:`, or an attack line"
        raise BadInput(Problem(advice, file, 1))
    return found


def _draft(block: Block, shelves: Shelves, file: Definitions) -> Draft:
    reading = Reading(block, file)
    combat.read(reading)
    import_module(f"{__name__}.{shelves.rules.name}").fill(reading, shelves)
    reading.list_the_rest()
    return reading.draft
