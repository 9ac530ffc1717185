"""A combatant's state during a fight."""

from typing import Any

from certamen.core.combatant import Combatant
from certamen.core.fight import Fight
from certamen.rules.parthos.laws import Laws
from certamen.rules.parthos.sheet.profile import Profile


class Fighter(Combatant):
    profile: Profile

    def __init__(self, name: str, side: str) -> None:
        super().__init__(name, side)
        self.stamina = 0
        self.max_stamina = 1
        self.power = 0
        self.max_power = 0
        self.lent_stamina = 0
        self.borrowed_power = 0
        self.rest_owed = 0
        self.silver = 0
        self.learned = 0
        self.struck_round = 0
        self.struck_by = ""
        self.hurt_round = 0
        self.laid: dict[str, int] = {}
        """The round in which each condition last took hold on it."""
        self.paid: dict[str, int] = {}
        """The round in which it last paid to sustain each spell."""
        self.bearers: tuple[str, ...] = ()
        """Those on whom a spell of this caster's lasts."""
        self.loans: tuple[tuple[int, int, int], ...] = ()
        """When each exchange falls due, its Stamina and its Power Points; oldest first."""
        self.lessons: tuple[tuple[int, str, str, bool], ...] = ()
        """The last week's attempts to learn: when, the spell, its list, and whether it took."""

    def equip(self, profile: Any) -> None:
        self.profile = profile

    def set_clock_back(self, seconds: int) -> None:
        self.loans = tuple([(due - seconds, lent, power) for due, lent, power in self.loans])
        self.lessons = tuple([(when - seconds, a, b, took) for when, a, b, took in self.lessons])

    def health(self) -> float:
        return max(0.0, self.stamina / max(1, self.max_stamina))

    def injury(self) -> int:
        """The Stamina that healing can restore; what is lent comes back only with time."""
        return max(0, self.max_stamina - self.lent_stamina - self.stamina)

    def spent_power(self) -> int:
        return max(0, self.max_power + self.borrowed_power - self.power)


ParthosFight = Fight[Fighter, Laws]
