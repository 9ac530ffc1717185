"""Why a choice was made: the lines that were passed over, and what else the planner weighed."""

from dataclasses import dataclass

from certamen.core.choices import Moment
from certamen.core.events import WAIT, Chose
from certamen.core.state import MORALE
from certamen.log.reading import Log
from certamen.log.resuming.points import Resumption
from certamen.report.wording import deed
from certamen.tactics.natures import morale_of
from certamen.tactics.planning.measures import measure_of
from certamen.tactics.planning.planner import settled_on, weighed

_SHOWN = 8


@dataclass(frozen=True)
class Reason:
    """A line of tactics, with why it did not apply; or an action, with its `worth`."""

    text: str
    why: str = ""
    worth: float | None = None

    def __str__(self) -> str:
        if self.worth is not None:
            return f"{self.worth:5.2f}  {self.text}"
        return f"{self.text}: {self.why}" if self.why else self.text


def reasons_for(log: Log, number: int, choice: Chose) -> tuple[Reason, ...]:
    """None for a person's choice, or for one that other rules made."""
    if choice.source not in ("default", "tactics", MORALE) or choice.moment != "action":
        return ()
    resumed = Resumption.of(log.path, event=number - 1)
    if resumed.marks:
        return ()
    fight = resumed.point.halted()
    me, moment = fight.world.named[choice.who], Moment(choice.moment, lambda *_: WAIT)
    if choice.source == MORALE:
        why = "its side has lost too much, and is outmatched"
        return (Reason(f"Its morale is {morale_of(me)}", why),)
    if me.conditions and fight.setup.compelled(fight, me, moment):
        return (Reason("Its condition leaves it no choice"),)
    lines = me.mind.account(fight, me, moment) if me.mind else []
    found = [Reason(text, why or "it applies") for text, why in lines]
    if choice.source == "default" and log.rules.prices is not None:
        if foe := settled_on(fight, me, measure_of(fight, me)):
            found.append(Reason(f"It keeps at {foe.name}", "it does not think again in every turn"))
        offers = weighed(fight, me)[:_SHOWN]
        found += [Reason(deed(log.rules, action), "", round(n, 3)) for n, action in offers]
    return tuple(found)
