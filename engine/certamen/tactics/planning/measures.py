"""How dangerous each kind of combatant is, worked out once a scene from fresh stand-ins.

Nothing here depends on how a fight has gone, so all the fights of a scenario share it, and one that
is restored or cloned finds the same figures.
"""

from typing import Any, Final

from certamen.core.combatant import Combatant
from certamen.core.events import Condition
from certamen.core.fight import Fight
from certamen.core.setup import Scene, Setup
from certamen.core.side import Side
from certamen.tactics.natures import breaking_point
from certamen.tactics.planning.prices import Prices
from certamen.tactics.planning.ways import Way, of_device
from certamen.tactics.planning.worth import outcome

_RIVALS: Final = 6
"""The kinds of foe against which one is measured."""
_KEPT: Final = 4096
_A_BOWSHOT: Final = 6.0
"""In spacings: the range at which missiles are compared with other weapons."""
_BETTER_AFAR: Final = 1.25
_LEAST: Final = 0.15
_A_HELPER: Final = 0.8
"""The least importance of anyone; and of one who has magic to help its side."""
_UNKNOWN: Final[Prices[Any, Any]] = Prices()


class Prospect:
    """What one way would do to one `Mark`, and the `hope` that it gives."""

    def __init__(self, way: Way, harm: float, sway: float, lands: float) -> None:
        self.way = way
        self.harm = harm
        self.sway = sway
        self.lands = lands
        self.most = (min(1.0, harm) + sway) / way.turns
        self.hope = self.most * lands


class Mark:
    """All who have one profile and the same conditions, as the targets of spells."""

    def __init__(self, measure: "Measure", conditions: tuple[Condition, ...]) -> None:
        own = measure.stand_in
        self.measure = measure
        self.stand_in = _stand_in(measure.roll, "them", own.sheet, _profile(own), own.traits)
        self.stand_in.measure = measure
        self.stand_in.conditions = conditions
        self.stand_in.held = any(condition.holds for condition in conditions)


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
        self.fresh = Mark(self, ())
        self._marks: dict[tuple[Condition, ...], Mark] = {}
        self._prospects: dict[Mark, list[Prospect]] = {}

    def under(self, conditions: tuple[Condition, ...]) -> Mark:
        """Whoever cast them, and however long they last."""
        key = tuple([Condition(c.name, None, c.mods, c.tags, c.holds) for c in conditions])
        mark = self._marks.get(key)
        if mark is None:
            if len(self._marks) == _KEPT:
                self._marks.clear()
            mark = self._marks[key] = Mark(self, key)
        return mark

    def prospects(self, foe: Mark) -> list[Prospect]:
        """Of its hostile ways, the most hopeful first."""
        found = self._prospects.get(foe)
        if found is None:
            prices, blank = self.roll.prices, self.roll.blank
            me, target = self.stand_in, foe.stand_in
            found = []
            for way in self.ways:
                if way.hostile:
                    done = outcome(prices, blank, me, way, target)
                    sway = 0.0 if target.is_helpless() else done.sway
                    if done.harm > 0 or sway > 0:
                        lands = prices.lands(blank, me, way, target)
                        found.append(Prospect(way, done.harm, sway, lands))
            found.sort(key=_hopelessness)
            if len(self._prospects) == _KEPT:
                self._prospects.clear()
            self._prospects[foe] = found
        return found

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
            usual = sum([measure.menace for measure in members]) / len(members)
            for measure in dict.fromkeys(members):
                measure.rank(usual)
            self.usual += usual / len(sides)

    def _new(self, sheet: Any, profile: Any, traits: frozenset[str]) -> Measure:
        return Measure(self, _stand_in(self, "us", sheet, profile, traits))

    def find(self, sheet: Any, profile: Any, traits: frozenset[str] | None = None) -> Measure:
        """One who was not there at first is measured against all who were."""
        found = self._measures.get(id(profile)) or self._strangers.get(id(profile))
        if found is None:
            if len(self._strangers) == _KEPT:
                self._strangers.clear()
            found = self._strangers[id(profile)] = self._new(
                sheet, profile, traits or sheet.traits()
            )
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
        mark = me.mark = measure.under(me.conditions)
        me.marked = me.conditions
    return mark
