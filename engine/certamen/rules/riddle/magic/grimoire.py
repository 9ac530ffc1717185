"""All the magic that one combatant has: its spells, and those in its items."""

from typing import TYPE_CHECKING, Final

from certamen.core.events import Action
from certamen.core.fight import total
from certamen.core.names import slug
from certamen.rules.riddle.laws import Laws
from certamen.rules.riddle.magic.prepared import Design
from certamen.rules.riddle.magic.scales import chance
from certamen.rules.riddle.tactics.ways import Way, variants

if TYPE_CHECKING:
    from certamen.rules.riddle.sheet.character import Character

_PLAINLY: Final = Action("cast")


class Device:
    """One spell in an item. It works at the spell's own TN, whoever holds it and wherever."""

    def __init__(self, sheet: "Character", item: int, place: int, laws: Laws) -> None:
        enchantment = sheet.magic_items[item].enchantments[place]
        self.item = sheet.magic_items[item].name
        self.slug = slug(self.item)
        self.spell = slug(enchantment.spell.name)
        self.path = f"magic_items.{item}.enchantments.{place}.charges"
        self.dice = enchantment.dice
        self.uses = enchantment.uses
        self.charges = enchantment.charges
        self.design = Design(enchantment.spell, _PLAINLY, sheet, laws)
        self.design.tn = total(self.design.shape.parts)
        self.design.odds = chance(self.design.tn)
        self.design.damage = enchantment.damage
        self.design.pawns = 0
        invoking = Action("invoke", self.slug, "", None, (("spell", self.design.name),))
        self.way = Way(invoking, self.design)


class Grimoire:
    def __init__(self, sheet: "Character", laws: Laws) -> None:
        self._sheet = sheet
        self._laws = laws
        self._designs: dict[object, Design] = {}
        self.usual = {spell.name: Design(spell, _PLAINLY, sheet, laws) for spell in sheet.spells}
        self.devices = [
            Device(sheet, index, place, laws)
            for index, item in enumerate(sheet.magic_items)
            for place in range(len(item.enchantments))
        ]
        self.connections = [slug(name) for name in sheet.connections]
        self.any = len(self.usual) + len(self.devices) > 0
        self._ways: list[Way] | None = None

    def design(self, action: Action) -> Design:
        """The spell that an action casts, with its details worked in."""
        usual = self.usual[action.what]
        if not action.how:
            return usual
        key = (action.what, action.how)
        design = self._designs.get(key)
        if design is None:
            design = self._designs[key] = Design(usual.spell, action, self._sheet, self._laws)
        return design

    def devices_in(self, item: str, spell: str = "") -> list[Device]:
        """The enchantments of the item with this slug; or just those of one spell."""
        found = [device for device in self.devices if device.slug == item]
        wanted = slug(spell)
        return [device for device in found if device.spell == wanted] if wanted else found

    def ways(self) -> list[Way]:
        """The castings that the built-in tactics weigh."""
        if self._ways is None:
            actions = [action for design in self.usual.values() for action in variants(design)]
            ways = [Way(action, self.design(action)) for action in actions]
            self._ways = [way for way in ways if not way.design.flaw]
        return self._ways
