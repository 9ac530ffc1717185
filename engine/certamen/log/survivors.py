"""Those who lived through a logged fight or campaign, as library entries for the next."""

from collections import Counter
from os import PathLike
from typing import Any

from certamen.core.combatant import DEAD
from certamen.core.errors import BadInput, Problem
from certamen.core.events import Condition
from certamen.core.fight import Fight
from certamen.core.names import demand
from certamen.core.sheet import Sheet
from certamen.log.reading import Log
from certamen.log.resuming import Resumption
from certamen.scenario.loading import build

# These belong to one scenario, and may name those who are not in the next.
_OF_THE_SCENARIO = {"count", "at", "status", "conditions", "tactics", "orders", "dice"}
_GONE = (DEAD, "dismissed")
_OF_THE_FIGHT = {"fleeing", "routed", "surprised"}


def survivors(log: str | PathLike[str] | Log, side: str | None = None) -> list[dict[str, Any]]:
    """Each living combatant's sheet, with its tracks, gains and lasting conditions."""
    point = Resumption.of(log)
    if not point.world.over:
        raise BadInput(Problem("the fight in this log is not over", str(point.path)))
    fight = point.fight(0)
    sides = [known.name for known in fight.world.sides]
    sides = [demand("side", side, sides)] if side else sides
    living = [me for me in fight.world.combatants if me.status not in _GONE]
    return [_entry(fight, me) for me in living if me.side in sides and not me.has("summoned")]


def _entry(fight: Fight[Any, Any], me: Any) -> dict[str, Any]:
    rules = fight.setup.rules
    sheet: Sheet = me.sheet
    left_out = {*_OF_THE_SCENARIO, *sheet.references}
    entry = sheet.model_dump(mode="json", exclude_defaults=True, exclude=left_out)
    entry["name"] = me.name
    began = dict(rules.starting_tracks(me.profile))
    for track in rules.tracks:
        value = getattr(me, track.name)
        if track.name in type(sheet).model_fields and value != began.get(track.name, 0):
            entry[track.name] = value
    entry |= rules.carried(fight, me)
    if lasting := [_written(c, fight.world.round) for c in me.conditions if _lasts(c, fight)]:
        entry["conditions"] = lasting
    if me.has_fallen and not me.active and me.status not in ("fled", "yielded", "gone"):
        entry |= _status(fight, entry)
    return entry


def _lasts(condition: Condition, fight: Fight[Any, Any]) -> bool:
    if condition.sustained or condition.name in _OF_THE_FIGHT:
        return False
    if condition.until is None:
        return "permanent" in condition.tags
    return condition.until > fight.world.round


def _written(condition: Condition, this_round: int) -> dict[str, Any]:
    sums: Counter[str] = Counter()
    for stat, amount in condition.mods:  # Several effects of one spell may modify one stat.
        sums[stat] += amount
    wards = {s.removeprefix("ward:"): n for s, n in sums.items() if s.startswith("ward:")}
    written = {
        "name": condition.name,
        "rounds": condition.until and condition.until - this_round,
        "modify": {stat: n for stat, n in sums.items() if not stat.startswith("ward:")},
        "ward": wards,
        "tags": list(condition.tags) or ["lasting"],
        "holds": condition.holds,
    }
    return {key: value for key, value in written.items() if value}


def _status(fight: Fight[Any, Any], entry: dict[str, Any]) -> dict[str, str]:
    """A casualty whose tracks alone would not keep it down is written as unconscious."""
    summonable = {
        kind: recruit.sheet.model_dump(mode="json", exclude_defaults=True)
        for kind, recruit in fight.setup.summonable.items()
    }
    alone = {"rules": fight.setup.rules.name, "sides": {"alone": entry}}
    alone |= {"scenes": {"downtime": "1 day"}, "library": {"combatants": summonable}}
    trial: Fight[Any, Any] = Fight(build(alone).setup, 0)
    trial.begin()
    return {"status": "unconscious"} if trial.world.combatants[0].active else {}
