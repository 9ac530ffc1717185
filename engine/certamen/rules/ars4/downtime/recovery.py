"""Rest and healing, and what a survivor carries out of a fight."""

from bisect import bisect
from itertools import accumulate
from typing import Any

from certamen.core.choices import number
from certamen.core.durations import SECONDS
from certamen.core.events import Action
from certamen.rules.ars4.combat import body
from certamen.rules.ars4.combatant import Ars4Fight, Fighter
from certamen.rules.ars4.events import Rested

_A_BREATHER = 10 * SECONDS["minute"]
_MENDING = {0: "day", -1: "week", -3: "month", -5: "season"}


def sleep(fight: Ars4Fight, me: Fighter, action: Action) -> int:
    seconds = number(action, "for", 8 * SECONDS["hour"])
    rest(fight, me, seconds, seconds * (SECONDS["day"] // SECONDS["hour"]), 0)
    return seconds


def toil(fight: Ars4Fight, me: Fighter, action: Action) -> int:
    return number(action, "for", SECONDS["day"])


def recover(fight: Ars4Fight, me: Fighter, idle: int, elapsed: int) -> None:
    rest(fight, me, idle, idle, elapsed)


def rest(fight: Ars4Fight, me: Fighter, resting: int, calm: int, mending: int) -> None:
    """`calm` is in seconds of ordinary activity, of which a day restores Focus in Reserve."""
    reserve, calm = divmod(me.calm + calm * me.profile.focus, SECONDS["day"])
    reserve = min(reserve, max(0, me.full_reserve - me.reserve))
    times = [0, *times_to_heal(me, me.wounds)]
    healed = bisect(times, me.mended + mending) - 1
    mended = me.mended + mending - times[healed] if healed < me.wounds else 0
    whole_day = mending >= SECONDS["day"]
    might = max(0, me.might - me.might_pool) if whole_day else 0
    confidence = max(0, me.full_confidence - me.confidence) if whole_day else 0
    calm = calm if me.reserve + reserve < me.full_reserve else 0
    if reserve or might or confidence or (calm, mended) != (me.calm, me.mended):
        fight.emit(Rested(me.name, reserve, might, confidence, calm, mended))
    body.restore(fight, me, healed, resting // _A_BREATHER, "recovery.body")


def times_to_heal(me: Fighter, wounds: int) -> list[int]:
    """The seconds after which each Body level has healed, the worst first."""
    penalties = [*me.profile.wound_penalties, *[min(_MENDING)] * wounds][wounds:0:-1]
    spans = [_MENDING[min(step for step in _MENDING if step >= penalty)] for penalty in penalties]
    return list(accumulate(SECONDS[span] for span in spans))


def carried(fight: Ars4Fight, me: Fighter) -> dict[str, Any]:
    changed: dict[str, Any] = {"mounted": False} if me.has("unhorsed") else {}
    if me.confidence < me.full_confidence:
        changed["full_confidence"] = me.full_confidence
    if me.used_up:
        stock = me.sheet.materials.items()
        changed["materials"] = {name: count - me.used_up.count(name) for name, count in stock}
    return changed
