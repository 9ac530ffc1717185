"""The zones that a blow is aimed at, and the parts that it lands on. Every number is ours."""

from typing import Final

from certamen.rules.riddle.combat.wound_tables import ALL_DICE, INJURIES, Rows

SIDES: Final = 6
_STOUT: Final = 3
"""Armour that is worth aiming round."""
NEVER: Final = 6
"""Above the worst level of wound."""


class Part:
    """`stuns`, `trips` and `kills` are the least levels of wound that do so."""

    def __init__(
        self,
        name: str,
        in_a_beast: str,
        *,
        shock: int = 0,
        pain: int = 0,
        blood: float = 1.0,
        stuns: int = NEVER,
        trips: int = NEVER,
        kills: int = NEVER,
    ) -> None:
        self.name = name
        self.in_a_beast = in_a_beast
        self.trips = trips
        self.kills = kills
        self.tables: dict[str, Rows] = {}
        for injury, rows in INJURIES.items():
            table: list[tuple[int, int, int, bool]] = []
            for level, (dice, hurt, bleeding) in enumerate(rows, 1):
                lost = dice if dice == ALL_DICE else dice + shock
                table.append((lost, hurt + pain, int(bleeding * blood), level >= stuns))
            self.tables[injury] = tuple(table)


SKULL: Final = Part("skull", "skull", shock=2, stuns=2, kills=5)
FACE: Final = Part("face", "muzzle", shock=1, pain=1, stuns=3, kills=5)
NECK: Final = Part("neck", "throat", pain=1, blood=2.0, kills=4)
SHOULDER: Final = Part("shoulder", "shoulder", stuns=5)
CHEST: Final = Part("chest", "chest", shock=1, blood=1.5, stuns=4, kills=5)
BELLY: Final = Part("belly", "belly", pain=2, blood=1.5, stuns=4, kills=5)
ARM: Final = Part("arm", "foreleg", shock=-1, pain=-1)
HAND: Final = Part("hand", "paw", pain=1, blood=0.5)
THIGH: Final = Part("thigh", "haunch", pain=-1, blood=1.5, trips=3)
SHIN: Final = Part("shin", "hind leg", pain=-1, blood=0.5, trips=2)
PARTS: Final = (SKULL, FACE, NECK, SHOULDER, CHEST, BELLY, ARM, HAND, THIGH, SHIN)
NAMED: Final = {name: part for part in PARTS for name in (part.name, part.in_a_beast)}

ZONES: Final = ("head", "body", "arms", "legs")
ZONE_DIE: Final = ("head", "body", "arms", "legs", "head", "body")
MISSILE_DIE: Final = ("head", "body", "body", "body", "arms", "legs")
SWUNG: Final[dict[str, tuple[Part, ...]]] = {
    "head": (SKULL, SKULL, SKULL, FACE, NECK, SHOULDER),
    "body": (SHOULDER, CHEST, CHEST, BELLY, BELLY, ARM),
    "arms": (SHOULDER, ARM, ARM, ARM, HAND, HAND),
    "legs": (THIGH, THIGH, THIGH, SHIN, SHIN, SHIN),
}
"""Where a cut or a bash lands in each zone, by the face of a d6."""
THRUST: Final[dict[str, tuple[Part, ...]]] = {
    "head": (SKULL, SKULL, FACE, FACE, NECK, SHOULDER),
    "body": (CHEST, CHEST, CHEST, BELLY, BELLY, SHOULDER),
    "arms": (SHOULDER, SHOULDER, ARM, ARM, ARM, HAND),
    "legs": (BELLY, THIGH, THIGH, THIGH, THIGH, SHIN),
}
"""And where a thrust or a shot does."""


def openings(cover: dict[str, int], landings: dict[str, tuple[Part, ...]]) -> tuple[str, ...]:
    """The zone die, with only zones whose armour is light, or nearly as thin as any."""
    thickness = {zone: sum([cover[part.name] for part in landings[zone]]) for zone in ZONES}
    too_thick = max(min(thickness.values()) + SIDES, _STOUT * SIDES)
    zones = [zone for zone in ZONE_DIE if thickness[zone] < too_thick]
    return tuple((zones * SIDES)[:SIDES])
