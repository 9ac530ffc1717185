"""All that the planner asks of a game. Each has a subclass of `Prices`.

Harm is priced as a **share**: the part of a fresh combatant's endurance that it takes, on average.
So four blows with a share of 0.25 put a foe out of the fight.
"""

from typing import Any, Final, Generic, TypeVar

from mypy_extensions import mypyc_attr

from certamen.core.combatant import Combatant
from certamen.core.events import Action, Condition
from certamen.core.fight import Fight
from certamen.tactics.planning.ways import Way

C = TypeVar("C", bound=Combatant)
L = TypeVar("L")

_AN_UNKNOWN_BLOW: Final = 0.2
_A_NUISANCE: Final = 0.15


@mypyc_attr(allow_interpreted_subclasses=True)
class Prices(Generic[C, L]):
    """Those marked *fresh* are also asked of stand-ins, who have no name and are in no fight."""

    def __init__(self) -> None:
        self.spiral = 0.0
        """How much of its danger a combatant has lost when it is about to fall, from 0 to 1."""
        self.points: dict[str, float] = {}
        """By stat: what +1 is worth, where 1 is a whole combatant."""
        self.priced: frozenset[str] = frozenset()
        """The mechanisms that `harm` counts, so that their `Part.worth` is not added."""

    # What must be done, and what else might be

    def duty(self, fight: Fight[C, L], me: C) -> Action | None:
        """What comes before any weighing, such as getting up or going on with a spell."""
        return None

    def extras(self, plan: Any) -> None:
        """Offer the `Plan` what only this game has, such as first aid."""

    def manner(self, fight: Fight[C, L], me: C, action: Action) -> Action:
        """The action that was chosen, with any details that depend on the moment."""
        return action

    # Weapons

    def blow(self, fight: Fight[C, L], me: C, foe: C) -> float:
        """Fresh. The share that a turn of melee takes from a foe; 0 if it cannot be hurt so."""
        return _AN_UNKNOWN_BLOW

    def delay(self, fight: Fight[C, L], me: C, foe: C, way: float) -> float:
        """The turns that it costs to get at a foe who is so far off; 0 if it can strike now.

        It is asked of every foe, so what is slow to work out belongs in `obstruction`.
        """
        footing = fight.setup.rules.footing
        return max(0.0, (way - footing.reach(me)) / max(1.0, footing.pace(me)) - 1)

    def obstruction(self, fight: Fight[C, L], me: C, foe: C, way: float) -> float:
        """The further turns that others would cost it on the way; `FAR` if they bar it."""
        return 0.0

    def strike(self, fight: Fight[C, L], me: C, foe: C) -> Action:
        return Action("attack", "", foe.name)

    def carry(self, fight: Fight[C, L], me: C) -> float:
        """Fresh. How far it can shoot now; 0 if it cannot."""
        return 0.0

    def shot(self, fight: Fight[C, L], me: C, foe: C, gap: float) -> float:
        """Fresh. The share that a turn of shooting takes from a foe so far off."""
        return 0.0

    def shoot(self, fight: Fight[C, L], me: C, foe: C) -> Action:
        return Action("shoot", "", foe.name)

    # Magic

    def ways(self, fight: Fight[C, L], me: C) -> list[Way]:
        """Fresh, and asked once. Its spells and powers, but not its devices."""
        return []

    def readiness(self, fight: Fight[C, L], me: C, way: Way) -> float:
        """Fresh. The chance that it is cast, if it is tried now; 0 if it cannot be tried."""
        return 1.0

    def cost(self, fight: Fight[C, L], me: C, way: Way) -> float:
        """What trying it takes from the caster, as a share of its own endurance.

        Mere fuel is worth nothing unspent, so it should only lessen `readiness`.
        """
        return 0.0

    def circumstances(self, fight: Fight[C, L], me: C) -> object:
        """A key to all that `readiness` and `cost` read, to keep their answers by; or None."""
        return None

    def stride(self, fight: Fight[C, L], me: C, way: Way) -> float:
        """How far it can go, and still cast in this turn."""
        return 0.0

    def lands(self, fight: Fight[C, L], me: C, way: Way, target: C) -> float:
        """Fresh. The chance that it fits, hits, and is neither resisted nor wholly avoided."""
        return 1.0

    def eludes(self, fight: Fight[C, L], me: C, way: Way, target: C) -> bool:
        """Whether a target will be elsewhere by the time that a slow spell is done."""
        return False

    def harm(self, fight: Fight[C, L], me: C, way: Way, effect: Any, target: C) -> float:
        """Fresh. The share that one effect takes at once; less than 0 for what it restores."""
        return 0.0

    def unsaved(self, fight: Fight[C, L], way: Way, ease: int, target: C) -> float:
        """Fresh. The chance that a target fails an effect's `save` or `escape`."""
        return 0.5

    def hindrance(self, condition: str, target: C) -> float:
        """Fresh. What a condition of the game's own takes from its bearer, where 1 is all."""
        return _A_NUISANCE

    def undoes(self, fight: Fight[C, L], way: Way, condition: Condition) -> bool:
        """Whether a dispel is of the right kind for some magic that is within its level."""
        return True

    def is_changed(self, me: C) -> bool:
        """Whether anything but conditions makes spells fare better on it than they did at first."""
        return False

    def pool(self, me: C) -> int | None:
        """What a caster has left to cast with, in a game where that decides how spells fare."""
        return None

    def set_pool(self, stand_in: C, pool: int) -> None:
        """Make a stand-in as ready to cast as any with so much left could be."""

    def kinds(self, me: C) -> list[str]:
        """Fresh. The kinds of harm that its weapons do, for wards."""
        return []
