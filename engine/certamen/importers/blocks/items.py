"""Finds the enchantments among a block's equipment."""

import re
from collections.abc import Iterator

from certamen.importers import magic
from certamen.importers.blocks.definitions import Definitions
from certamen.importers.blocks.magic import spells
from certamen.importers.draft import Draft, Shelves, squashed
from certamen.importers.powers.description import described
from certamen.importers.powers.library import names_on

_LONGEST = 4000
_ITEM = r"wand|ring|amulet|staff|rod|potion|talisman|device|item"
_HOLDS = re.compile(
    rf"\b(?:(?:{_ITEM})s? (?:of|with)"
    r"|(?:enchanted|invested|instilled|charged) with|casts?|enchantments?)"
    r"(?: the)?(?: spell| effect)?:? (?=[A-Z])",
    re.IGNORECASE,
)


def enchantments_in(
    equipment: str, owner: Draft, file: Definitions, shelves: Shelves
) -> list[magic.Enchantment]:
    """Those that the file describes, and those that are named as spells are."""
    text = equipment[:_LONGEST]
    return [*_described(text, owner, file), *_named(text, shelves)] if text else []


def _described(text: str, owner: Draft, file: Definitions) -> Iterator[magic.Enchantment]:
    """An item gains effects over the years, so one counts only once it has been told of."""
    carried = squashed(text)
    for definition in file.instilled:
        item = re.sub(r"(?i)\(.*|^talisman:|,? (?:\w+'s )?talisman$", "", definition.under).strip()
        itself = squashed(definition.name) in carried or definition.under == owner.name
        if not (itself or (len(item) > len("Corpus") and squashed(item) in carried)):
            continue
        effect = described(definition.text)
        known = itself or file.told_before_the_next_block(definition.name, owner.line)
        if effect.level and known:
            spell = magic.Spell(
                definition.name, effect.technique[:2], effect.form[:2], effect.level
            )
            spell.prose = definition.text
            figures = effect.penetration, effect.uses_a_day
            yield magic.Enchantment(spell, "" if itself else item, *figures)


def _named(text: str, shelves: Shelves) -> Iterator[magic.Enchantment]:
    """`a wand of Pilum of Fire (CrIg 20, Pen +10, 3/day)`"""
    names = names_on(shelves, "spells")
    for holds in _HOLDS.finditer(text):
        rest = re.split(r"[.;](?: |$)|(?<=\)),", text[holds.end() : holds.end() + 200])[0]
        use, name = names.opening(rest)
        if not use:
            continue
        row, particulars = names.entry(use), described(rest[len(name) :])
        printed = [one.level for one in spells(rest)[0]]
        spell = magic.Spell(name, row["technique"][:2], row["form"][:2], next(iter(printed), None))
        item = re.findall(_ITEM, text[max(0, holds.start() - 40) : holds.end()].lower())[-1:]
        yield magic.Enchantment(
            spell, "".join(item), particulars.penetration, particulars.uses_a_day
        )
