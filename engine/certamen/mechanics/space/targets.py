"""Ways to pick a target, shared by written tactics and the built-in ones."""

from collections.abc import Callable
from typing import Any, Final, TypeVar

from certamen.core import limits
from certamen.core.combatant import Combatant
from certamen.core.fight import Fight
from certamen.core.swathe import Blast, Swathe
from certamen.core.world import World

C = TypeVar("C", bound=Combatant)

SELECTORS: Final = (
    "nearest",
    "farthest",
    "weakest",
    "strongest",
    "thickest",
    "me",
    "nearest-ally",
    "weakest-ally",
)

_WEIGHTS: Final[dict[str, tuple[float, float]]] = {
    "nearest": (0.0, -1.0),
    "farthest": (0.0, 1.0),
    "weakest": (-1.0, 0.0),
    "strongest": (1.0, 0.0),
    "nearest-ally": (0.0, -1.0),
    "weakest-ally": (-1.0, 0.0),
}
"""For health, and for distance."""

# In a great battle a combatant weighs only those around it, so a choice costs the same.
_WEIGHED: Final = 16
_SURROUNDINGS: Final = 12.0


def reach_of(fight: Fight[Any, Any], me: Combatant) -> float:
    """Of its melee weapon."""
    reach: float = fight.setup.rules.footing.reach(me)
    return reach or fight.world.spacing


def select(world: World[C], me: C, selector: str, blast: Blast = 0.0) -> C | None:
    """The combatant that a selector, or a name, means now."""
    if selector == "nearest":
        return world.space.nearest_foe(me)
    if selector == "me":
        return me
    if selector == "thickest":
        return thickest(world, me, blast)
    if selector == "weakest":
        return _best(world, _surveyed_foes(world, me), me, -1.0, 0.0)
    if selector == "strongest":
        return _best(world, _surveyed_foes(world, me), me, 1.0, 0.0)
    if selector == "farthest":
        few = world.count_foes(me) <= limits.SURVEYED
        return _best(world, world.foes(me) if few else world.space.outermost_foes(me), me, 0.0, 1.0)
    if selector == "nearest-ally":
        near = [ally for ally in surveyed_allies(world, me) if ally is not me]
        return _best(world, near or world.allies(me), me, 0.0, -1.0)
    if selector == "weakest-ally":
        return _best(world, surveyed_allies(world, me), me, -1.0, 0.0)
    return world.named.get(selector)


def select_among(
    world: World[C], me: C, selector: str, blast: Blast, fits: Callable[[C], bool]
) -> C | None:
    """The same, of those alone who fit."""
    of_allies = selector.endswith("-ally")
    pool = surveyed_allies(world, me) if of_allies else _surveyed_foes(world, me)
    pool = [one for one in pool if (one is not me or selector == "weakest-ally") and fits(one)]
    if selector == "thickest":
        return _thickest_of(world, pool, me, blast)
    by_health, by_distance = _WEIGHTS[selector]
    return _best(world, pool, me, by_health, by_distance)


def _surveyed_foes(world: World[C], me: C) -> list[C]:
    return world.foes(me) if world.count_foes(me) <= limits.SURVEYED else foes_in_mind(world, me)


def surveyed_allies(world: World[C], me: C) -> list[C]:
    standing = world.side(me.side).standing
    return standing if len(standing) <= limits.SURVEYED else allies_in_mind(world, me)


def _best(
    world: World[C], candidates: list[C], me: C, by_health: float, by_distance: float
) -> C | None:
    """The highest by the weights given; of equals, the nearest."""
    best: C | None = None
    best_score = 0.0
    best_gap = 0.0
    for candidate in candidates:
        gap = world.space.distance(me, candidate)
        score = by_health * candidate.health() + by_distance * gap
        if best is None or score > best_score or (score == best_score and gap < best_gap):
            best, best_score, best_gap = candidate, score, gap
    return best


def foes_in_mind(world: World[C], me: C) -> list[C]:
    """The foes worth weighing: all in a skirmish; in a battle, a few around the nearest."""
    nearest = world.space.nearest_foe(me) if world.count_foes(me) > _WEIGHED else None
    if nearest is None:
        return world.foes(me)
    around = world.space.within(nearest.x, nearest.y, _SURROUNDINGS)
    others = [foe for foe in around if foe.side != me.side and foe is not nearest]
    return [nearest, *others[: _WEIGHED - 1]]


def allies_in_mind(world: World[C], me: C) -> list[C]:
    """The standing allies worth weighing, me among them."""
    side = world.side(me.side)
    if len(side.standing) <= _WEIGHED:
        return side.standing
    return [ally for ally in world.space.within(me.x, me.y, _SURROUNDINGS) if ally.side == me.side]


def caught(world: World[C], me: C, x: float, y: float, blast: Blast) -> tuple[int, int]:
    """How many foes, and how many of my side (me included), stand in an area."""
    if isinstance(blast, Swathe):
        sides = [one.side for one in world.space.in_swathe(me, x, y, blast)]
        return len(sides) - sides.count(me.side), sides.count(me.side)
    foes = 0
    allies = 0
    for side in world.sides:
        if side.name == me.side:
            allies += len(world.space.within_on(side, x, y, blast))
        else:
            foes += len(world.space.within_on(side, x, y, blast))
    return foes, allies


def thickest(world: World[C], me: C, blast: Blast) -> C | None:
    """The foe on whom a blast catches the fewest allies, and then the most foes."""
    return _thickest_of(world, foes_in_mind(world, me), me, blast)


def _thickest_of(world: World[C], centres: list[C], me: C, blast: Blast) -> C | None:
    best: C | None = None
    best_score = 0
    for foe in centres:
        foes, allies = caught(world, me, foe.x, foe.y, blast)
        score = foes - 10_000 * allies
        if (
            best is None
            or score > best_score
            or (
                score == best_score
                and world.space.distance(me, foe) < world.space.distance(me, best)
            )
        ):
            best, best_score = foe, score
    return best
