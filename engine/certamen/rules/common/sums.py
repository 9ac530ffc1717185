"""The sums that games share: what a stress die counts for, a spell's amounts, and downtime."""

from collections.abc import Iterable
from typing import Any

from certamen.core.events import Action, Chose, Event, Mods, Rolled, SceneBegan, Spent, TimePassed
from certamen.core.notation import parse_dice
from certamen.core.sums import Past, Sum, Sums
from certamen.rules.common.stress import ZERO

COUNTED = "total that counts"
"""The name of the sum by which a botch overrides the roll before it."""


def stress_sums(roll: Rolled, past: Past[Any]) -> Sums:
    """What a die of Ars Magica comes to, where that is not its face."""
    kind, _, pushed = roll.die.partition(" x")
    if kind == "botch":
        dice = " ".join(str(face % ZERO) for face in roll.faces)
        zeros = (f"showing a zero, of the dice [{dice}]", roll.faces.count(ZERO))
        found = Sum.of("botches", zeros)
        yield (found.at_least(1, "careless") if roll.value > zeros[1] else found).giving("value")
        if roll.value and (spoilt := past.last(Rolled, who=roll.who)).total > 0:
            yield Sum.of(COUNTED, (f"{spoilt.purpose} roll", spoilt.total)).at_most(0, "botched")
    elif kind in ("stress", "quality") and roll.value and (roll.faces[1:] or pushed):
        die = Sum.of("die", ("on the last throw", roll.faces[-1]))
        die = die.times(2 ** len(roll.faces[1:]), "doubled for each 1")
        yield die.times(int(pushed or 1), "pushed").giving("value")


def botches(past: Past[Any], roll: Rolled) -> int:
    after = past.since(roll, Rolled, who=roll.who)
    return after[0].value if after and after[0].purpose == "botch" else 0


def counted(past: Past[Any], roll: Rolled) -> tuple[str, int]:
    """A stress roll as a term, at the total that counted."""
    name = f"{roll.who}'s {roll.purpose} roll"
    return (f"{name} (botched)", min(0, roll.total)) if botches(past, roll) else (name, roll.total)


def rolled(past: Past[Any], who: str, purpose: str) -> tuple[str, int]:
    """The latest stress roll for a purpose, as a term."""
    return counted(past, past.last(Rolled, who=who, purpose=purpose))


def fatigue_roll(past: Past[Any], who: str) -> Mods:
    botched = botches(past, past.last(Rolled, who=who, purpose="fatigue"))
    return (("for failing the roll", 1), *[("for the botch", 1)] * bool(botched))


def on_track(lost: int, track: list[int]) -> Sum:
    """The penalty for having lost so many levels."""
    penalty = Sum.of("penalty", ("lost in all", lost))
    return penalty.read_on("track", 0, dict(enumerate(track))).giving("penalty")


def amounts(past: Past[Any], by: str, purpose: str, written: Iterable[str | None]) -> Mods:
    """What each of a spell's effects of one kind may have come to: its dice, or its number."""
    dice = [parse_dice(text) for text in written if text]
    thrown = sum(1 for each in dice if each.count)
    rolls = past.since(None, Rolled, who=by, purpose=purpose)[::-1][:thrown]
    fixed = [("fixed by the spell", each.bonus) for each in dice if not each.count]
    return (*[("rolled", roll.total) for roll in rolls], *fixed)


def latest(past: Past[Any], kind: type[Event], **fields: object) -> Any:
    """The latest such event, or None."""
    return [None, *past.since(None, kind, **fields)][-1]


def choice(past: Past[Any], who: str, *moments: str, before: Event | None = None) -> Chose:
    """The latest choice of an action or activity, or at one of these further moments."""
    chose = past.last(Chose, before=before, who=who)
    wanted = chose.moment in ("action", "downtime", *moments)
    return chose if wanted else choice(past, who, *moments, before=chose)


def activity(past: Past[Any], who: str) -> Action | None:
    """What a combatant is doing in downtime; None once the time has passed."""
    over = past.since(past.last(SceneBegan), TimePassed)
    return None if over else choice(past, who).action


def elapsed(past: Past[Any]) -> tuple[str, int]:
    return "seconds of downtime", past.last(TimePassed).seconds


def idle(past: Past[Any], who: str) -> Mods:
    """The seconds of this downtime that were not spent on an activity."""
    busy = sum(spent.seconds for spent in past.since(past.last(SceneBegan), Spent, who=who))
    return (elapsed(past), *[("spent busy", -busy)] * bool(busy))
