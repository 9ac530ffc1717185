"""Writes spells, powers and enchantments on a 5th edition sheet, with what each was read to do."""

from collections.abc import Iterable

from certamen.importers import magic
from certamen.importers.blocks.definitions import Definitions
from certamen.importers.draft import Draft, Shelves, squashed
from certamen.importers.powers.powers import power_entry
from certamen.importers.powers.sketch import Keys
from certamen.importers.powers.spells import enchantment_entry, spell_entry


class Scribe:
    """Fills in one draft. No two of its entries may have one name."""

    def __init__(self, draft: Draft, shelves: Shelves, file: Definitions | None = None) -> None:
        self.draft, self.shelves, self.file = draft, shelves, file or Definitions()
        self._written: dict[str, Keys] = {}

    def put_spells(self, spells: Iterable[magic.Spell]) -> None:
        for spell in spells:
            entry = spell_entry(spell, self.shelves, self.file)
            self._put("spells", entry, spell.name, str(spell.level))

    def put_powers(self, powers: Iterable[magic.Power]) -> None:
        for power in powers:
            entry = power_entry(power, self.draft, self.shelves, self.file)
            self._put("powers", entry, power.name, power.form or "power")

    def put_enchantments(self, enchantments: Iterable[magic.Enchantment]) -> None:
        for one in enchantments:
            entry = enchantment_entry(one, self.shelves, self.file)
            self._put("enchantments", entry, one.spell.name, one.item or "enchantment")
            listed = (line for line in self.draft.unread if line.startswith("Equipment: "))
            self.draft.forget(*[line for line in listed if one.spell.name in line])

    def _put(self, key: str, entry: Keys, name: str, distinction: str) -> None:
        if self._written.get(squashed(name), entry) != entry:
            name = entry["name"] = f"{name} ({distinction})"
        if self._written.setdefault(squashed(name), entry) is entry:
            self.draft.add(key, entry)
