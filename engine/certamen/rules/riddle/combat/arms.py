"""A weapon in one combatant's hands."""

from typing import TYPE_CHECKING, Final

from certamen.core.events import Mods
from certamen.core.fight import total
from certamen.rules.riddle.combat.anatomy import Part
from certamen.rules.riddle.combat.wound_tables import GENERIC, Rows

if TYPE_CHECKING:
    from certamen.rules.riddle.sheet.gear import Blow, Weapon

INJURY: Final = {"cut": "cut", "thrust": "puncture", "bash": "blow", "shot": "puncture"}
MANEUVERS: Final = ("cut", "thrust", "bash")
_INCREMENTS: Final = 5
"""A missile carries this many times its `range`."""


class Maneuver:
    def __init__(self, name: str, tn: int, damage: Mods, own_table: Rows) -> None:
        self.name = name
        self.number = list(INJURY).index(name)
        self.tn = tn
        self.damage = damage
        self.own_table = own_table
        self.rating = total(damage)
        self.injury = INJURY[name]
        self.pierces = self.injury == "puncture"

    def table(self, part: Part | None) -> Rows:
        return self.own_table or (GENERIC if part is None else part.tables[self.injury])


class Arm:
    """`pool` is Reflex, or for a missile Aim, plus proficiency."""

    def __init__(self, weapon: "Weapon", pool: Mods, strength: int, missile: bool) -> None:
        self.name = weapon.name
        self.pool = pool
        self.dice = total(pool)
        self.parry = weapon.parry or 0
        self.natural = weapon.proficiency == "brawling"
        """It cannot be dropped or broken."""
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
                table = blow.table.rows() if blow.table else ()
                self.maneuvers[name] = Maneuver(name, blow.tn, damage, table)
        # With half a pool behind a blow, a point of damage is worth two of target number.
        self.best = max(self.maneuvers.values(), key=lambda move: 2 * move.rating - move.tn)
