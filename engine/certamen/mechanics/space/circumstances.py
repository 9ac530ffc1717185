"""What the place adds to an attack, as named modifiers on a game's own scale."""

from typing import Any, Final

from certamen.core.combatant import Combatant
from certamen.core.events import Mods
from certamen.core.fight import Fight

COVER: Final = ("", "a quarter cover", "half cover", "three-quarters cover", "near total cover")


class Scale:
    """To an attack: for each quarter of cover, each grade of concealment, and higher ground.

    Cover and concealment do not add up; the greater counts.
    """

    def __init__(
        self, cover: tuple[int, int, int, int], concealment: tuple[int, int, int, int], higher: int
    ) -> None:
        self.cover = [0, *cover]
        self.concealment = [0, *concealment]
        self.higher = higher

    def shelter(self, fight: Fight[Any, Any], me: Combatant, target: Combatant) -> Mods:
        quarters = fight.space.cover(me, target)
        grade, why = fight.space.concealment(me, target)
        if abs(self.cover[quarters]) > abs(self.concealment[grade]):
            return ((COVER[quarters], self.cover[quarters]),)
        return ((why, self.concealment[grade]),) if self.concealment[grade] else ()

    def attack(self, fight: Fight[Any, Any], me: Combatant, target: Combatant) -> Mods:
        mods = self.shelter(fight, me, target)
        if self.higher and fight.space.is_above(me, target):
            mods += (("higher ground", self.higher),)
        return mods
