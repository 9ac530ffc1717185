"""One choice in the making: what each combatant counts for, and the best offer so far.

A **worth** is in foes: 1 is to put an average one out of the fight.
"""

from typing import Any, Final, Generic, TypeVar

from certamen.core.choices import Moment
from certamen.core.combatant import Combatant
from certamen.core.events import WAIT, Action
from certamen.core.fight import Fight
from certamen.core.notation import Dice
from certamen.core.space import FAR
from certamen.mechanics.space.targets import allies_in_mind, foes_in_mind, reach_of
from certamen.tactics.planning.measures import Chances, Measure, mark_of, measure_of
from certamen.tactics.planning.prices import Prices
from certamen.tactics.planning.ways import Way
from certamen.tactics.planning.worth import Prospect

C = TypeVar("C", bound=Combatant)
L = TypeVar("L")

TRIFLE: Final = 0.001
"""An offer must be worth more."""
GREAT_BATTLE: Final = 64
"""With more combatants, those without magic think only of the nearest foe."""
A_STEP: Final = 0.001
"""In turns, for each unit of distance: of equals, the nearest is chosen."""
_LAST_BLOW: Final = 0.2
"""Added to a foe's health, since even the last scrap of it takes a blow that hits."""
_PATIENCE: Final = 0.7
"""What each turn of delay adds to the divisor of a worth."""
_TOGETHER: Final = 0.1
_A_GANG: Final = 2
"""Where the wounded fight on unhindered, a foe counts for more with each ally who is on it."""
_ON_A_WARD: Final = 1.3
_FOES_WEIGHED: Final = 6
_ACTION: Final = Moment("action", lambda fight, me: WAIT)


class Plan(Generic[C, L]):
    def __init__(self, fight: Fight[C, L], me: C, measure: Measure) -> None:
        self.fight = fight
        self.me = me
        self.measure = measure
        self.prices: Prices[C, L] = measure.roll.prices
        self.foes = _foes(fight, me, measure)
        self.best: Action | None = None
        self.worth = TRIFLE
        self.bar = TRIFLE
        """What an offer must beat to be of interest: the best so far, unless all are noted."""
        self.noted: list[tuple[float, Action]] | None = None
        self._chances: Chances | None = None
        self._scarce = 0.0
        self._pool = self.prices.pool(me) if measure.ways else None

    def prospects(self, target: C) -> list[Prospect]:
        return self.measure.prospects(mark_of(self.fight, target), self._pool)

    def readiness(self, way: Way) -> float:
        """Asked of the game once, however many targets there are."""
        known = self._known_chances().readiness
        if known[way.number] < 0:
            known[way.number] = self.prices.readiness(self.fight, self.me, way)
        return known[way.number]

    def cost(self, way: Way) -> float:
        known = self._known_chances().cost
        if known[way.number] < 0:
            known[way.number] = self.prices.cost(self.fight, self.me, way)
        return known[way.number]

    def _known_chances(self) -> Chances:
        if self._chances is None:
            self._chances = self.measure.chances(self.prices.circumstances(self.fight, self.me))
        return self._chances

    def offer(self, action: Action, worth: float) -> None:
        """The caller knows that the rules allow it."""
        noted = self.noted
        if noted is not None and worth > TRIFLE:
            noted.append((worth, action))
        if worth > self.worth:
            self.best = action
            self.worth = worth
            self.bar = worth if noted is None else TRIFLE

    def propose(self, action: Action, worth: float) -> None:
        """Offer it, if the rules allow it."""
        if worth > self.bar and self.allows(action):
            self.offer(action, worth)

    def allows(self, action: Action) -> bool:
        return not self.fight.refusal(self.me, action, _ACTION)

    def threat(self, foe: C) -> float:
        """The worth of putting a foe out of the fight."""
        worth = self._strength(foe)
        victim = self.fight.world.named.get(foe.aimed_at)
        if victim is not None and victim is not self.me and victim.side == self.me.side:
            worth *= _ON_A_WARD if measure_of(self.fight, victim).keeps_back else 1.0
        if not self.prices.spiral:
            worth *= 1 + _TOGETHER * self._set_on(foe)
        return worth * mark_of(self.fight, foe).part_left if foe.conditions else worth

    def _set_on(self, foe: C) -> int:
        """How many others of a small band are going for a foe."""
        band = self.fight.world.side(self.me.side).standing
        if len(band) > _FOES_WEIGHED * 2:
            return 0
        count = 0
        for ally in band:
            if ally is not self.me and ally.aimed_at == foe.name:
                count += 1
        return min(count, _A_GANG)

    def dearness(self, ally: C) -> float:
        """The worth of keeping an ally in the fight, as it now is."""
        return self._strength(ally) * self._scarcity()

    def full_dearness(self, ally: C) -> float:
        """The same if it were whole, which is what healing gives back a share of."""
        return measure_of(self.fight, ally).importance * self._scarcity()

    def _scarcity(self) -> float:
        if not self._scarce:
            world = self.fight.world
            ours = max(1, len(world.side(self.me.side).standing))
            self._scarce = min(4.0, max(0.25, world.count_foes(self.me) / ours))
        return self._scarce

    def _strength(self, one: C) -> float:
        importance = measure_of(self.fight, one).importance
        spiral = self.prices.spiral
        return importance * (1 - spiral * (1 - one.health())) if spiral else importance

    def allies(self) -> list[C]:
        """Those who are standing, and I among them."""
        return allies_in_mind(self.fight.world, self.me)

    def fallen(self) -> list[C]:
        """Allies who are down, but alive. In a great battle nobody looks for them."""
        members = self.fight.world.side(self.me.side).members
        if len(members) > 2 * len(self.allies()) + _FOES_WEIGHED:
            return []
        return [ally for ally in members if not ally.active and ally.is_present()]

    def is_beset(self, one: C) -> bool:
        """Whether a foe who can act has it within reach."""
        fight = self.fight
        foe = fight.space.nearest_foe(one)
        if foe is None or foe.held:
            return False
        return fight.space.reaches(foe, one, reach_of(fight, foe))


def _foes(fight: Fight[C, Any], me: C, measure: Measure) -> list[C]:
    """The few who are worth weighing. It must not be changed."""
    sides = fight.world.sides
    if len(sides) == 2:
        foes = sides[1].standing if sides[0].name == me.side else sides[0].standing
        if len(foes) <= _FOES_WEIGHED:
            return foes
    if len(fight.world.combatants) > GREAT_BATTLE and not measure.ways:
        nearest = fight.space.nearest_foe(me)
        if nearest is not None and not (nearest.conditions or fight.space.field):
            return [nearest]
    near = foes_in_mind(fight.world, me)
    found: list[C] = []
    while len(found) < _FOES_WEIGHED and (foe := fight.space.nearest(near, me.x, me.y)):
        near.remove(foe)
        found.append(foe)
    if fight.space.field is not None:
        for other in (fight.space.nearest_foe(me), fight.space.nearest_in_line(me, FAR)):
            if other is not None and other not in found:
                found.append(other)
    return found


def toll(share: float, one: Combatant) -> float:
    """The part of what a combatant has left that a share of harm takes."""
    return min(1.0, share * (1 + _LAST_BLOW) / (one.health() + _LAST_BLOW))


def share_for(part: float, one: Combatant) -> float:
    """The share whose `toll` is so great a part, for a game that knows the part exactly."""
    return part * (one.health() + _LAST_BLOW) / (1 + _LAST_BLOW)


def after(turns: float, worth: float) -> float:
    """What is left of a worth that must be waited for."""
    return worth / (1 + _PATIENCE * turns)


def past_armour(damage: float, dice: Dice) -> float:
    """Of an average roll less the armour. A good roll may get through where that does not."""
    best = damage + dice.count * (dice.sides - 1) / 2
    return max(max(damage, best / 4), 0.0)
