"""A sheet's Abilities, Arts, Encumbrance and Soak, with its Virtues counted in."""

from math import isqrt
from typing import Final

from certamen.core.events import Mods
from certamen.core.fight import nonzero
from certamen.core.names import slug
from certamen.rules.ars5.sheet.character import Character
from certamen.rules.ars5.sheet.terms import ABILITIES
from certamen.rules.ars5.sheet.virtues import Virtues
from certamen.rules.common.arts import ARTS
from certamen.rules.common.characteristics import Characteristics

_TRAITS: Final = {str(f.alias): name.title() for name, f in Characteristics.model_fields.items()}
_UNSKILLED_BOTCH_DICE: Final = 3
_TITLES: Final = {name: name.replace("-", " ").title() for name in ABILITIES}
_SAME_THING: Final = {
    "punching": "fist",
    "punch": "fist",
    "fists": "fist",
    "kicking": "kick",
    "dodging": "dodge",
    "grappling": "grapple",
    "wrestling": "grapple",
    "bite": "teeth",
    "fangs": "teeth",
    "claw": "claws",
    "targeting": "aiming",
    "spellcasting": "spells",
}


def gist(name: str) -> str:
    """`Long Bow` and `longbow` have one gist, and so have `punching` and `fist`."""
    tight = slug(name).removeprefix("large-").replace("-", "")
    return _SAME_THING.get(tight, tight)


def triangle_root(points: int) -> int:
    """The score that so many points buy, when each step costs one more than the last."""
    return (isqrt(8 * points + 1) - 1) // 2


class Scores:
    def __init__(self, sheet: Character) -> None:
        self.sheet = sheet
        self._abilities: dict[tuple[str, tuple[str, ...]], int] = {}
        self.virtues = virtues = Virtues(sheet.virtues)
        self._has_a_manner = any("-with-" in name for name in virtues.taken)
        self.size = sheet.size or virtues.bonus("size")
        self._arts = {a: sheet.arts.get(a, 0) + 3 * virtues.has(f"puissant-{a}") for a in ARTS}
        self.trait: dict[str, int] = {**sheet.characteristics.model_dump(), "size": self.size}
        """Characteristics by their short names, and Size."""
        self.load = sheet.load + (sheet.armour.load if sheet.armour else 0)
        """Without weapons and shield."""
        arms = sum([w.load for w in sheet.weapons]) + (sheet.shield.load if sheet.shield else 0)
        self.computed_encumbrance = self.encumbrance_with(arms)
        printed = sheet.encumbrance
        self.encumbrance = self.computed_encumbrance if printed is None else printed
        self.is_laden = 2 * sheet.load > self.load + arms
        """Most of its Load is neither weapons nor armour."""

        worn = sheet.armour.protection if sheet.armour else 0
        self.protection = worn + virtues.bonus("protection") + sheet.toughness
        bare = self.trait["sta"] + virtues.bonus("soak") + sheet.bronze_cord
        self.computed_soak = bare + self.protection
        self.soak = self.computed_soak if sheet.soak is None else sheet.soak
        if sheet.armour is None:  # Whatever else is in a printed Soak must be armour or hide.
            self.protection = max(0, self.soak - bare)

    def encumbrance_with(self, load: int) -> int:
        """Burden is the Load's triangular root, and positive Strength offsets it."""
        return max(0, triangle_root(self.load + load) - max(0, self.trait["str"]))

    def ability(self, name: str, uses: tuple[str, ...] = ()) -> int:
        """A score, with Puissant's +2, and +1 if one of `uses` is a specialty."""
        score = self._abilities.get((name, uses))
        if score is None:
            score = self._abilities[name, uses] = self._ability(name, uses)
        return score

    def _ability(self, name: str, uses: tuple[str, ...]) -> int:
        score = self.sheet.abilities.get(name)
        if score is None:
            return 0
        if self.virtues.has(f"puissant-{name}"):
            score += 2
        for specialty in self.sheet.specialties if uses else ():
            ability, _, subject = specialty.rpartition("/")
            gists = [gist(use) for use in uses]
            if ability == name:
                gists += [gist(use.removeprefix("throwing")) for use in gists]
            if ability in ("", name) and gist(subject) in gists:
                return score + 1
        return score

    def unskilled_dice(self, *abilities: str) -> int:
        """The further botch dice for having no score, not even 0, in any of these Abilities.

        One who is Cautious with the best of them has fewer than usual.
        """
        skilled = abilities == ("crossbow",) or any(a in self.sheet.abilities for a in abilities)
        dice = 0 if skilled or self.virtues.has("jack-of-all-trades") else _UNSKILLED_BOTCH_DICE
        return dice - 2 if self.is_so_with("cautious", *abilities) else dice

    def is_so_with(self, manner: str, *abilities: str) -> bool:
        """Whether it is `cautious` or `careless` with the best of some Abilities."""
        return self._has_a_manner and self.virtues.has(
            f"{manner}-with-{max(abilities, key=self.ability)}"
        )

    def terms(self, trait: str, ability: str, uses: tuple[str, ...] = ()) -> Mods:
        """A Characteristic and an Ability, as a roll names them."""
        return (_TRAITS[trait], self.trait[trait]), (_TITLES[ability], self.ability(ability, uses))

    def art(self, name: str) -> int:
        return self._arts[name]

    def form_bonus(self, form: str) -> Mods:
        """A fifth of a Form, rounded up."""
        return nonzero(((f"{form.title()} bonus", (self.art(form) + 4) // 5),))
