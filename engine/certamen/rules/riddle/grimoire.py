"""All the magic that one combatant has: its spells, and those in its items."""

from typing import TYPE_CHECKING, Final

from certamen.core.choices import word
from certamen.core.events import Action
from certamen.core.fight import total
from certamen.core.names import slug
from certamen.rules.riddle.design import Design
from certamen.rules.riddle.laws import Laws
from certamen.rules.riddle.scales import TOP_LEVEL

if TYPE_CHECKING:
    from certamen.rules.riddle.sheet import Character

_PLAINLY: Final = Action("cast")


class Device:
    """One spell in an item. It works at the spell's own TN, whoever holds it and wherever."""

    def __init__(self, sheet: "Character", item: int, place: int, laws: Laws) -> None:
        enchantment = sheet.magic_items[item].enchantments[place]
        self.item = sheet.magic_items[item].name
        self.path = f"magic_items.{item}.enchantments.{place}.charges"
        self.dice = enchantment.dice
        self.uses = enchantment.uses
        self.charges = enchantment.charges
        self.design = Design(enchantment.spell, _PLAINLY, sheet, laws)
        self.design.tn = total(self.design.shape.parts)
        self.design.damage = enchantment.damage


class Grimoire:
    def __init__(self, sheet: "Character", laws: Laws) -> None:
        self._sheet = sheet
        self._laws = laws
        self._designs: dict[Action, Design] = {}
        self.usual = {spell.name: Design(spell, _PLAINLY, sheet, laws) for spell in sheet.spells}
        self.devices = [
            Device(sheet, index, place, laws)
            for index, item in enumerate(sheet.magic_items)
            for place in range(len(item.enchantments))
        ]
        self.connections = [slug(name) for name in sheet.connections]
        self.any = len(self.usual) + len(self.devices) > 0
        self._ways: list[Action] | None = None

    def design(self, action: Action) -> Design:
        """The spell that an action casts, with its details worked in."""
        usual = self.usual[action.what]
        if not action.how:
            return usual
        key = Action("cast", action.what, "", None, action.how)
        if key not in self._designs:
            self._designs[key] = Design(usual.spell, key, self._sheet, self._laws)
        return self._designs[key]

    def device(self, action: Action) -> Device | None:
        """The enchantment that an action invokes: the one that it names, or the item's first."""
        spell = slug(word(action, "spell"))
        for device in self.devices:
            if slug(device.item) == action.what and spell in ("", slug(device.design.name)):
                return device
        return None

    def ways(self) -> list[Action]:
        """The castings that the built-in tactics weigh, with no target yet."""
        if self._ways is None:
            ways = [way for design in self.usual.values() for way in _variants(design)]
            self._ways = [way for way in ways if not self.design(way).flaw]
        return self._ways


def _variants(design: Design) -> list[Action]:
    if design.spell.ritual:
        return []
    ways = [Action("cast", design.name)]
    if design.hostile:
        ways.append(Action("cast", design.name, "", None, (("vis", 1),)))
    if design.harms:
        ways += [
            Action("cast", design.name, "", None, (("level", level),))
            for level in range(2, TOP_LEVEL + 1)
            if level != design.shape.level
        ]
    return ways
