"""A weapon in one combatant's hands, and the tables that turn a blow into a wound."""

from typing import TYPE_CHECKING, Final

from certamen.core.events import Mods
from certamen.core.fight import total

if TYPE_CHECKING:
    from certamen.rules.riddle.sheet.gear import Blow, Table, Weapon

Rows = tuple[tuple[int, int, int, bool], ...]
"""Shock, pain, blood loss and knockout, for wounds of levels 1 to 5."""

ALL_DICE: Final = 100
GENERIC: Final[Rows] = (
    (2, 5, 0, False),
    (5, 8, 0, False),
    (8, 12, 0, False),
    (11, 16, 0, True),
    (ALL_DICE, 20, 0, True),
)
MANEUVERS: Final = ("cut", "thrust", "bash")
_INCREMENTS: Final = 5
"""A missile carries this many times its `range`."""


def rows_of(table: "Table | None") -> Rows:
    if table is None:
        return GENERIC
    return tuple([(row.shock, row.pain, row.blood_loss, row.knockout) for row in table.levels])


class Maneuver:
    def __init__(self, name: str, tn: int, damage: Mods, rows: Rows) -> None:
        self.name = name
        self.tn = tn
        self.damage = damage
        self.rows = rows
        self.rating = total(damage)


class Arm:
    """`pool` is Reflex, or for a missile Aim, plus proficiency."""

    def __init__(self, weapon: "Weapon", pool: Mods, strength: int, missile: bool) -> None:
        self.name = weapon.name
        self.pool = pool
        self.dice = total(pool)
        self.parry = weapon.parry or 0
        self.reach = weapon.reach
        self.kind = weapon.kind
        self.range = weapon.range
        self.carry = self.range * _INCREMENTS
        self.preparation = weapon.preparation
        self.shots = -1 if weapon.shots is None else weapon.shots
        self.maneuvers: dict[str, Maneuver] = {}
        power = ("Strength", strength) if weapon.strength is None else ("draw", weapon.strength)
        for name in ["shot"] if missile else list(MANEUVERS):
            blow: Blow | None = getattr(weapon, name)
            if blow is not None:
                damage = (power, (weapon.name, blow.damage))
                self.maneuvers[name] = Maneuver(name, blow.tn, damage, rows_of(blow.table))
        # With half a pool behind a blow, a point of damage is worth two of target number.
        self.best = max(self.maneuvers.values(), key=lambda move: 2 * move.rating - move.tn)
