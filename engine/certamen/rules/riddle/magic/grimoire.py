"""All the magic that one combatant has: its spells, and those in its items."""

from typing import TYPE_CHECKING, Final

from certamen.core.choices import number
from certamen.core.events import Action
from certamen.core.fight import total
from certamen.core.names import slug
from certamen.rules.riddle.laws import Laws
from certamen.rules.riddle.magic.improvising import improvised
from certamen.rules.riddle.magic.prepared import Prepared
from certamen.rules.riddle.magic.scales import chance

if TYPE_CHECKING:
    from certamen.rules.riddle.sheet.character import Character

CASTS: Final = ("cast", "improvise")
_PLAINLY: Final = Action("cast")


class Device(Prepared):
    """One spell in an item. It works at the spell's own TN, whoever holds it and wherever."""

    def __init__(self, sheet: "Character", item: int, place: int, laws: Laws) -> None:
        enchantment = sheet.magic_items[item].enchantments[place]
        super().__init__(enchantment.spell, _PLAINLY, sheet, laws)
        self.tn = total(self.shape.parts)
        self.odds = chance(self.tn)
        self.damage = enchantment.damage
        self.pawns = 0
        self.item = sheet.magic_items[item].name
        self.slug = slug(self.item)
        self.spell_slug = slug(self.name)
        self.path = f"magic_items.{item}.enchantments.{place}.charges"
        self.dice = enchantment.dice
        self.uses = enchantment.uses
        self.charges = enchantment.charges


class Grimoire:
    def __init__(self, sheet: "Character", laws: Laws) -> None:
        self._sheet = sheet
        self._laws = laws
        self._prepared: dict[object, Prepared] = {}
        self.usual = {spell.name: Prepared(spell, _PLAINLY, sheet, laws) for spell in sheet.spells}
        self.devices = [
            Device(sheet, index, place, laws)
            for index, item in enumerate(sheet.magic_items)
            for place in range(len(item.enchantments))
        ]
        self.connections = [slug(name) for name in sheet.connections]

    def has_spell_for(self, action: Action) -> bool:
        """A game master may have taken it off the sheet."""
        if action.do == "improvise":
            return improvised(action.what, False) is not None
        return action.what in self.usual

    def prepare(self, action: Action) -> Prepared:
        """The spell that an action casts, with its details worked in."""
        if action.do == "improvise":
            made_up = improvised(action.what, number(action, "projected") > 0)
            if made_up is not None:
                return Prepared(made_up, action, self._sheet, self._laws)
        usual = self.usual[action.what]
        if not action.how:
            return usual
        key = (action.what, action.how)
        prepared = self._prepared.get(key)
        if prepared is None:
            prepared = self._prepared[key] = Prepared(usual.spell, action, self._sheet, self._laws)
        return prepared

    def devices_in(self, item: str, spell: str = "") -> list[Device]:
        """The enchantments of the item with this slug; or just those of one spell."""
        found = [device for device in self.devices if device.slug == item]
        wanted = slug(spell)
        return [device for device in found if device.spell_slug == wanted] if wanted else found
