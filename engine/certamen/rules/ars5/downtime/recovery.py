"""Getting better: rest, Recovery rolls, healing magic, and the risk of doing too much."""

from heapq import heapify, heappop, heappush
from typing import Final

from certamen.core.combatant import DEAD
from certamen.core.durations import SECONDS
from certamen.core.events import Mods
from certamen.core.fight import nonzero
from certamen.rules.ars5.combat import body, bruises
from certamen.rules.ars5.combat.body import FATAL, HEAVY, INCAPACITATING
from certamen.rules.ars5.combatant import Ars5Fight, Fighter
from certamen.rules.ars5.events import Convalesced, Progress, Rested, Strained
from certamen.rules.ars5.sheet.profile import fatigue_grade
from certamen.rules.common.stress import stress_roll

_RULE: Final = "recovery.wounds"
_HOUR: Final = SECONDS["hour"]
_DAY: Final = SECONDS["day"]
_NIGHT: Final = 8 * _HOUR
# By gravity: the time between rolls, and the totals at which a wound holds and improves.
_INTERVALS: Final = (0, SECONDS["week"], SECONDS["month"], SECONDS["season"], _DAY // 2)
_STABLE: Final = (0, 4, 6, 9, 1)
IMPROVES: Final = (0, 10, 12, 15, 9)
_STABLE_BONUS: Final = 3
_MINUTES_OF_REST: Final = (2, 10, 30, 60)


def recover(fight: Ars5Fight, me: Fighter, idle: int, seconds: int, fed: bool) -> None:
    """What a spell of downtime restores. Long-Term levels come back only to the `fed`."""
    if me.has("twilight"):
        return
    _rest(fight, me, idle, seconds, fed)
    if me.conditions and fight.laws.options.bruises:
        bruises.recover(fight, me, idle)
    if any(me.wounds()) and not me.has("bandaged"):
        _convalesce(fight, me, seconds)
    fight.relieve(me, "tended", "ends")


def _rest(fight: Ars5Fight, me: Fighter, idle: int, seconds: int, fed: bool) -> None:
    """Short-Term levels are the worst ones and go first; time spent busy counts half."""
    level = _rested(me, me.fatigue, me.long_fatigue, (idle + seconds) // 2)
    eased = me.pain - _rested(me, me.pain, 0, (idle + seconds) // 2)
    nights = min(me.long_fatigue, (idle + _DAY - _NIGHT) // _DAY) if fed else 0
    might = min(me.might_spent, me.might() * seconds // _DAY)
    levels = me.fatigue - level + nights
    if levels or eased or might:
        rule = "recovery.fatigue" if levels or eased else "creatures.might"
        fight.emit(Rested(me.name, rule, levels, nights, might, pain=eased))


def _rested(me: Fighter, level: int, least: int, seconds: int) -> int:
    """The levels that are still lost after a rest."""
    while level > least and (seconds := seconds - rest_needed(me, level)) >= 0:
        level -= 1
    return level


def rest_needed(me: Fighter, level: int) -> int:
    """Seconds to come back from having lost this many levels to one fewer."""
    conscious = len(me.profile.fatigue_steps)
    if level > conscious:
        return _HOUR * (2 if level == conscious + 1 else 1)
    return 60 * _MINUTES_OF_REST[fatigue_grade(me.profile.fatigue_steps[level - 1])]


def _progress(me: Fighter) -> list[Progress]:
    """One entry a wound. Incapacitating wounds share a single roll, and so a single entry."""
    found: list[Progress] = []
    for gravity, count in enumerate(me.wounds(), 1):
        earlier = [wound for wound in me.mending if wound.gravity == gravity]
        fresh = [Progress(gravity)] * count
        found += (earlier + fresh)[: min(count, 1) if gravity == INCAPACITATING else count]
    return found


def _convalesce(fight: Ars5Fight, me: Fighter, seconds: int) -> None:
    """Roll for each wound as it falls due."""
    due = [(_INTERVALS[w.gravity] - w.seconds, w.gravity, w.bonus) for w in _progress(me)]
    heapify(due)
    while due and due[0][0] <= seconds and me.status != DEAD:
        when, gravity, bonus = heappop(due)
        rolled = _roll(fight, me, gravity, nonzero((("earlier rolls", bonus),)) + _aid(me, when))
        if rolled >= IMPROVES[gravity]:
            for _ in range(me.incapacitating_wounds if gravity == INCAPACITATING else 1):
                body.change_wound(fight, me, gravity, gravity - 1, _RULE)
                if gravity > 1:
                    heappush(due, (when + _INTERVALS[gravity - 1], gravity - 1, 0))
        elif rolled >= _STABLE[gravity]:
            bonus += -1 if gravity == INCAPACITATING else _STABLE_BONUS
            heappush(due, (when + _INTERVALS[gravity], gravity, bonus))
        else:
            if gravity < HEAVY or (gravity == HEAVY and not me.incapacitating_wounds):
                heappush(due, (when + _INTERVALS[gravity + 1], gravity + 1, 0))
            body.change_wound(fight, me, gravity, gravity + 1, _RULE)
    if me.status != DEAD:
        left = [Progress(g, seconds - at + _INTERVALS[g], bonus) for at, g, bonus in sorted(due)]
        fight.emit(Convalesced(me.name, tuple(left)))


def _aid(me: Fighter, when: int) -> Mods:
    return tuple([mod for seconds, mods in me.aids if when <= seconds for mod in mods])


def _roll(fight: Ars5Fight, me: Fighter, gravity: int, extra: Mods) -> int:
    """A Recovery roll takes no penalty for wounds."""
    scores = me.profile.scores
    tending = me.condition("tended")
    medic = max(fight.laws.setting.medic, tending.level if tending else 0)
    mods = (("Stamina", scores.trait["sta"]), *nonzero((("medic", medic),)))
    mods += scores.virtues.mods("recovery") + extra
    mods += nonzero((("bronze cord", scores.sheet.bronze_cord),))
    dice = fight.laws.options.botch_dice
    return stress_roll(fight, me, "recovery", mods, _RULE, _STABLE[gravity], dice)[0]


def worst_wound(me: Fighter, at_most: int) -> int:
    return max([g for g, count in enumerate(me.wounds(), 1) if count and g <= at_most], default=0)


def strain(fight: Ars5Fight, me: Fighter) -> None:
    """Doing more than wounds allow calls for a roll that can only make the worst one worse."""
    gravity = worst_wound(me, HEAVY)
    if gravity and not me.has("bandaged"):
        fight.emit(Strained(me.name))
        bonus = next(wound.bonus for wound in _progress(me) if wound.gravity == gravity)
        extra = nonzero((("earlier rolls", bonus),)) + me.modifiers("recovery")
        if _roll(fight, me, gravity, extra) < _STABLE[gravity]:
            body.change_wound(fight, me, gravity, gravity + 1, "recovery.strain")


def restart(fight: Ars5Fight, me: Fighter) -> None:
    """Magic that aids recovery counts each interval from its casting."""
    if any(wound.seconds for wound in me.mending):
        afresh = [Progress(wound.gravity, 0, wound.bonus) for wound in me.mending]
        fight.emit(Convalesced(me.name, tuple(afresh)))


def heal(fight: Ars5Fight, me: Fighter, gravity: int, by: Fighter, steps: int = 0) -> None:
    """Close the worst wound of up to this gravity; or, at 5, every wound."""
    wounds = [g for g, count in enumerate(me.wounds(), 1) for _ in range(count) if g <= gravity]
    for was in reversed(wounds if gravity >= FATAL else wounds[-1:]):
        now = max(0, was - steps) if steps else 0
        body.change_wound(fight, me, was, now, "magic.effects", by.name)


def refresh(fight: Ars5Fight, me: Fighter, levels: int, by: Fighter) -> None:
    """Give back Short-Term Fatigue levels."""
    levels = min(levels, me.fatigue - me.long_fatigue)
    if levels > 0:
        fight.emit(Rested(me.name, "magic.effects", levels, by=by.name))
        body.settle(fight, me)
