"""What follows from a sheet, worked out once a scenario."""

from typing import TYPE_CHECKING, Final

from certamen.core.events import Mods
from certamen.core.fight import nonzero
from certamen.core.notation import Dice, parse_dice
from certamen.rules.parthos.laws import Laws
from certamen.rules.parthos.magic.improvising import improvised
from certamen.rules.parthos.magic.prepared import Prepared

if TYPE_CHECKING:
    from certamen.rules.parthos.sheet.character import Character

_USUAL_STAMINA: Final = 30


class Arm:
    def __init__(self, name: str, damage: Dice, kind: str, reach: float) -> None:
        self.name = name
        self.damage = damage
        self.kind = kind
        self.range = reach
        """0 for a melee weapon."""


FISTS: Final = Arm("fists", Dice(1, 3), "weapon", 0.0)


class Profile:
    def __init__(self, sheet: "Character", laws: Laws) -> None:
        self.sheet = sheet
        self.speed: Mods = (("Speed", sheet.speed),)
        self.attack: Mods = (("Attack", sheet.attack),)
        self.defense: Mods = (("Defense", -sheet.defense),) if sheet.defense else ()
        self.armour: Mods = (("armour", sheet.armour),) if sheet.armour else ()
        self.save = sheet.save
        self.pace = sheet.pace
        self.wards = sheet.wards
        self.unliving = sheet.unliving

        arms = [Arm(w.name, parse_dice(w.damage), w.kind, w.range) for w in sheet.weapons]
        self.missiles = [arm for arm in arms if arm.range]
        self.melee = [arm for arm in arms if not arm.range]
        if not self.melee:
            self.melee.append(FISTS)
        self.arms = {arm.name: arm for arm in self.melee + self.missiles}

        self.spells = {spell.name: Prepared(spell, sheet, False) for spell in sheet.spells}
        for spell in sheet.scrolls:
            self.spells[spell.name] = Prepared(spell, sheet, True)
        self.battle_spells = [k for k in self.spells.values() if not k.ritual and not k.barred]
        for spell in sheet.class_spells or ():
            if spell.school == sheet.class_list and spell.name not in self.spells:
                self.spells[spell.name] = Prepared(spell, sheet, False)
        self.sustainable = [k for k in self.spells.values() if k.increment]

    def made_up(self, name: str, offensive: bool = False) -> Prepared:
        """A LookupError if the name is not a list and a level."""
        spell = improvised(name, offensive)
        if spell is None:
            raise LookupError(name)
        return Prepared(spell, self.sheet, False)


def starting_tracks(profile: Profile) -> Mods:
    sheet = profile.sheet
    written = sheet.max_stamina or max(0, sheet.stamina or 0) or _USUAL_STAMINA
    stamina = written - sheet.lent_stamina if sheet.stamina is None else sheet.stamina
    power = sheet.max_power + sheet.borrowed_power if sheet.power is None else sheet.power
    borrowed = min(power, sheet.borrowed_power)
    others = (
        ("power", power),
        ("max_power", max(sheet.max_power, power - borrowed)),
        ("lent_stamina", sheet.lent_stamina),
        ("borrowed_power", borrowed),
        ("rest_owed", sheet.rest_owed),
        ("silver", sheet.silver),
        ("learned", sheet.learned),
    )
    body: Mods = (("stamina", stamina), ("max_stamina", max(written, stamina + sheet.lent_stamina)))
    return body + nonzero(others)
