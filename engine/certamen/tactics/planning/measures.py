"""How dangerous each kind of combatant is, worked out once a scene from fresh stand-ins.

Nothing here depends on how a fight has gone, so all the fights of a scenario share it, and one that
is restored or cloned finds the same figures.
"""

from math import fsum
from typing import Any, Final

from certamen.core.combatant import Combatant
from certamen.core.condition_index import ConditionIndex
from certamen.core.events import Condition
from certamen.core.fight import Fight
from certamen.core.keeping import keep
from certamen.core.setup import Scene, Setup
from certamen.core.side import Side
from certamen.tactics.natures import breaking_point, is_witless
from certamen.tactics.planning.prices import Prices
from certamen.tactics.planning.ways import of_device
from certamen.tactics.planning.worth import Prospect, prospect_of

_RIVALS: Final = 6
"""The kinds of foe against which one is measured."""
_A_BOWSHOT: Final = 6.0
"""In spacings: the range at which missiles are compared with other weapons."""
_BETTER_AFAR: Final = 1.25
_LEAST: Final = 0.15
_A_HELPER: Final = 0.8
"""The least importance of anyone; and of one who has magic to help its side."""
_HELD: Final = 0.35
_HARMLESS: Final = 0.03
_NO_THREAT: Final = ("routed", "fleeing", "asleep", "calmed", "despairing", "ridden")
_UNKNOWN: Final[Prices[Any, Any]] = Prices()


class Chances:
    """The `readiness` and the `cost` of each of a caster's ways; below 0 until it is asked for."""

    def __init__(self, ways: int) -> None:
        self.readiness = [-1.0] * ways
        self.cost = [-1.0] * ways


class Mark:
    """All who have one profile and the same conditions, as the targets of spells."""

    def __init__(self, measure: "Measure", conditions: tuple[Condition, ...]) -> None:
        self.measure = measure
        self.stand_in = measure.another("them")
        self.stand_in.conditions = conditions
        self.stand_in.held = any(condition.holds for condition in conditions)
        self.part_left = _HELD if self.stand_in.is_helpless() else 1.0
        """Of the threat that it would be without its conditions."""
        if any(self.stand_in.has(state) for state in _NO_THREAT):
            self.part_left = _HARMLESS


def _stand_in(
    roll: "Roll", side: str, sheet: Any, profile: Any, traits: frozenset[str]
) -> Combatant:
    rules = roll.blank.setup.rules
    stand_in = rules.combatant("", side)
    for track, value in rules.starting_tracks(profile):
        setattr(stand_in, track, value)
    stand_in.sheet = sheet
    stand_in.mind = None
    stand_in.traits = traits
    stand_in.equip(profile)
    return stand_in


def _profile(me: Any) -> Any:
    return getattr(me, "profile", me.sheet)


class Measure:
    """Of all who have one profile."""

    def __init__(self, roll: "Roll", stand_in: Combatant) -> None:
        prices = roll.prices
        self.roll = roll
        self.stand_in = stand_in
        stand_in.measure = self
        devices = [of_device(one) for one in getattr(stand_in.sheet, "devices", ()) if one.effects]
        self.ways = prices.ways(roll.blank, stand_in) + devices
        for number, way in enumerate(self.ways):
            way.number = number
        self.kindly = [way for way in self.ways if not way.hostile]
        self.shoots = prices.carry(roll.blank, stand_in) > 0
        dealt = [effect.kind for way in self.ways if way.hostile for effect in way.effects]
        self.kinds: frozenset[str] = frozenset(prices.kinds(stand_in) + dealt)
        self.melee = 0.0
        self.afar = 0.0
        """The share that a turn takes from an average foe: by blows; by missiles or spells."""
        self.menace = 0.0
        self.importance = 1.0
        """Its menace over the average of its side."""
        self.keeps_back = False
        self.breaking: tuple[float, float] | None = breaking_point(stand_in)
        self.is_witless = is_witless(stand_in)
        self.fresh = Mark(self, ())
        self._marks: dict[ConditionIndex, Mark] = {}
        self._prospects: dict[Mark, list[Prospect]] = {}
        self._by_pool: dict[int, dict[Mark, list[Prospect]]] = {}
        self._chances: dict[object, Chances] = {}

    def under(self, conditions: ConditionIndex) -> Mark:
        """Whoever cast them, and however long they last."""
        outline = conditions.outline()
        mark = self._marks.get(outline)
        return keep(self._marks, outline, Mark(self, outline.conditions)) if mark is None else mark

    def chances(self, circumstances: object) -> Chances:
        if circumstances is None:
            return Chances(len(self.ways))
        found = self._chances.get(circumstances)
        return found or keep(self._chances, circumstances, Chances(len(self.ways)))

    def prospects(self, foe: Mark, pool: int | None = None) -> list[Prospect]:
        """Of its hostile ways, the most hopeful first: when it is fresh, or has this `pool`."""
        known = self._prospects if pool is None else self._by_pool.get(pool)
        if known is None:
            known = self._by_pool[pool or 0] = {}
        found = known.get(foe)
        return keep(known, foe, self._new_prospects(foe, pool)) if found is None else found

    def _new_prospects(self, foe: Mark, pool: int | None) -> list[Prospect]:
        prices, blank, me = self.roll.prices, self.roll.blank, self.stand_in
        if pool is not None:
            me = self.another("us")
            prices.set_pool(me, pool)
        found: list[Prospect] = []
        for way in self.ways:
            prospect = prospect_of(prices, blank, me, way, foe.stand_in) if way.hostile else None
            if prospect is not None:
                prospect.hope *= 1.0 if pool is None else prices.readiness(blank, me, way)
                found.append(prospect)
        found.sort(key=_hopelessness)
        return found

    def another(self, side: str) -> Combatant:
        """A further stand-in."""
        own = self.stand_in
        twin = _stand_in(self.roll, side, own.sheet, _profile(own), own.traits)
        twin.measure = self
        return twin

    def weigh(self, rivals: list["Measure"]) -> None:
        prices, blank, me = self.roll.prices, self.roll.blank, self.stand_in
        gap = min(_A_BOWSHOT * blank.setup.rules.spacing, prices.carry(blank, me))
        for rival in rivals:
            afar = prices.shot(blank, me, rival.fresh.stand_in, gap) if self.shoots else 0.0
            melee = prices.blow(blank, me, rival.fresh.stand_in)
            for prospect in self.prospects(rival.fresh):
                if prospect.hope <= afar:
                    break
                hope = prospect.hope * prices.readiness(blank, me, prospect.way)
                if prospect.way.is_a_blow:
                    melee = max(melee, hope)
                else:
                    afar = max(afar, hope)
            self.afar += min(1.0, afar) / len(rivals)
            self.melee += min(1.0, melee) / len(rivals)
        self.menace = max(self.melee, self.afar)
        self.keeps_back = self.afar > _BETTER_AFAR * self.melee

    def rank(self, usual: float) -> None:
        least = _A_HELPER if self.kindly else _LEAST
        self.importance = max(least, self.menace / usual) if usual > 0 else 1.0


def _hopelessness(prospect: Prospect) -> float:
    return -prospect.hope


class Entrant:
    def __init__(self, side: str, sheet: Any, profile: Any) -> None:
        self.side = side
        self.sheet = sheet
        self.profile = profile


class Roll:
    """The measures of one scene."""

    def __init__(self, setup: Setup, scene: Scene, entrants: list[Entrant]) -> None:
        self.prices: Prices[Any, Any] = setup.rules.prices or _UNKNOWN
        self.blank: Fight[Any, Any] = Fight(setup, 0)
        self.blank.enter(scene)
        self.blank.world.sides.extend([Side("us"), Side("them")])
        self._measures: dict[int, Measure] = {}
        self._strangers: dict[int, Measure] = {}
        """By the id of a profile, which each one's stand-in keeps from being reused."""
        sides: dict[str, list[Measure]] = {}
        for entrant in entrants:
            measure = self._measures.get(id(entrant.profile))
            if measure is None:
                measure = self._new(entrant.sheet, entrant.profile, entrant.sheet.traits())
                self._measures[id(entrant.profile)] = measure
            sides.setdefault(entrant.side, []).append(measure)
        self.everyone = list(self._measures.values())
        self.usual = 0.0
        for side, members in sides.items():
            rivals = [one for other in sides if other != side for one in sides[other]]
            rivals = _some(rivals or members)
            for measure in dict.fromkeys(members):
                measure.weigh(rivals)
            usual = fsum([measure.menace for measure in members]) / len(members)
            for measure in dict.fromkeys(members):
                measure.rank(usual)
            self.usual += usual / len(sides)

    def _new(self, sheet: Any, profile: Any, traits: frozenset[str]) -> Measure:
        return Measure(self, _stand_in(self, "us", sheet, profile, traits))

    def find(self, sheet: Any, profile: Any, traits: frozenset[str] | None = None) -> Measure:
        """One who was not there at first is measured against all who were."""
        found = self._measures.get(id(profile)) or self._strangers.get(id(profile))
        if found is None:
            found = self._new(sheet, profile, traits or sheet.traits())
            keep(self._strangers, id(profile), found)
            found.weigh(_some(self.everyone) or [found])
            found.rank(self.usual)
        return found


def _some(measures: list[Measure]) -> list[Measure]:
    kinds = list(dict.fromkeys(measures))
    return kinds[:: 1 + (len(kinds) - 1) // _RIVALS] if kinds else []


def roll_of(setup: Setup, scene: Scene) -> Roll:
    roll: Roll | None = scene.roll
    if roll is None:
        recruits = setup.first.recruits + ([] if scene is setup.first else scene.recruits)
        entrants = [Entrant(one.joined.side, one.sheet, one.profile) for one in recruits]
        roll = scene.roll = Roll(setup, scene, entrants)
    return roll


def measure_of(fight: Fight[Any, Any], me: Combatant) -> Measure:
    measure: Measure | None = me.measure
    if measure is None:
        roll = roll_of(fight.setup, fight.scene)
        measure = me.measure = roll.find(me.sheet, _profile(me), me.traits)
    return measure


def mark_of(fight: Fight[Any, Any], me: Combatant) -> Mark:
    measure = measure_of(fight, me)
    if len(me.conditions) == 0:
        return measure.fresh
    mark: Mark | None = me.mark
    if mark is None or me.marked is not me.conditions or mark.measure is not measure:
        mark = me.mark = measure.under(me.condition_index())
        me.marked = me.conditions
    return mark
