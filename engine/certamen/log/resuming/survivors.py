"""Those who lived through a logged fight or campaign, as library entries for the next.

They keep what a campaign does between scenes: tracks, `RuleSet.lasting`, and `campaign.outlasts`.
"""

from collections import Counter
from os import PathLike
from typing import Any, get_args

from msgspec import json, to_builtins

from certamen.core import campaign, flow
from certamen.core.combatant import DEAD, QUALITY, SUMMONED, WITHDRAWN
from certamen.core.errors import BadInput, Problem
from certamen.core.events import Condition
from certamen.core.fight import Fight
from certamen.core.names import demand
from certamen.core.sheet import Sheet
from certamen.log.reading import Log
from certamen.log.resuming.points import Resumption
from certamen.log.resuming.rulings import alone
from certamen.scenario.loading import Scenario
from certamen.scenario.qualities import LINGERING

# These belong to one scenario, and may name those who are not in the next.
_OF_THE_SCENARIO = {"count", "at", "status", "conditions", "tactics", "orders", "dice", "progress"}
_MET_BEFORE = {"already_cast", "mount", "familiar"}
"""What these gave is saved as conditions, and as entries of their own."""


class Survivors(list[dict[str, Any]]):
    """Entries for a side. A scenario that takes them takes their `library` too."""

    def __init__(self, entries: list[dict[str, Any]], creatures: dict[str, Any]) -> None:
        super().__init__(entries)
        self.library = {"combatants": creatures}
        """The creatures that they can summon or turn into, as the logged fight had them."""


def survivors(log: str | PathLike[str] | Log, side: str | None = None) -> Survivors:
    """Each living combatant's sheet, with its tracks, gains and lasting conditions."""
    end = Resumption.of(log)
    fight = end.point.halted()
    if not fight.world.ending:
        raise BadInput(Problem("the fight in this log is not over", str(end.path)))
    sides = [known.name for known in fight.world.sides]
    sides = [demand("side", side, sides)] if side else sides
    living = [me for me in fight.world.combatants if me.side in sides and _lives_on(fight, me)]
    entries = [_entry(fight, me) for me in living]
    world = fight.world
    clock = world.clock + (0 if world.scene else world.round * fight.setup.rules.round_seconds)
    for me in living:
        me.set_clock_back(clock)
    for me, entry, anew in zip(living, entries, _rejoined(fight, living, entries), strict=True):
        if progress := _progress(fight, me, anew):
            entry["progress"] = progress
        if me.status not in (anew.status, *WITHDRAWN):  # Its tracks alone do not say how it lies.
            if me.status in get_args(type(me.sheet).model_fields["status"].annotation):
                entry["status"] = me.status
            elif anew.active:
                entry["status"] = "unconscious"
    needed = _alone(fight, entries).summoned if entries else {}
    return Survivors(entries, {k: v for k, v in _creatures(fight).items() if k in needed})


def _lives_on(fight: Fight[Any, Any], me: Any) -> bool:
    summoning = me.condition(SUMMONED)
    if summoning is None:  # One whose summoning ended is `gone` once the field has been cleared.
        stays = me.status != "gone" or me.name in fight.setup.recruits
    else:
        stays = campaign.outlasts(fight, summoning)
    return stays and me.status not in (DEAD, "dismissed")


def _entry(fight: Fight[Any, Any], me: Any) -> dict[str, Any]:
    rules = fight.setup.rules
    sheet: Sheet = me.sheet
    left_out = {*_OF_THE_SCENARIO, *_MET_BEFORE, *sheet.references}
    entry = sheet.model_dump(mode="json", exclude_defaults=True, exclude=left_out)
    fields = type(sheet).model_fields
    entry = {k: v for k, v in entry.items() if not (k in fields and v == fields[k].default == {})}
    entry["name"] = me.name
    began = dict(rules.starting_tracks(me.profile))
    for track in rules.tracks:
        value = rules.bounded(me, track.name, getattr(me, track.name))
        if value != getattr(me, track.name):  # An older log's overruling may have left it so.
            setattr(me, track.name, value)
        if track.name in fields and value != began.get(track.name, 0):
            entry[track.name] = value
    entry |= rules.carried(fight, me)
    # The sheet gives its qualities again, but for those that magic or another combatant has given.
    own = [c for c in me.conditions if QUALITY not in c.tags or c.level or c.by]
    if lasting := [c for c in own if campaign.outlasts(fight, c)]:
        entry["conditions"] = [_written(condition, fight.world.round) for condition in lasting]
    return entry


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
        "tags": list(condition.tags),
        "holds": condition.holds,
        "by": condition.by,
        "level": condition.level,
        "lingering": {
            key: value for key, value in to_builtins(condition).items() if key in LINGERING
        },
    }
    return {key: value for key, value in written.items() if value}


def _rejoined(
    fight: Fight[Any, Any], living: list[Any], entries: list[dict[str, Any]]
) -> list[Any]:
    """As they would join, once any key that cannot hold its track has been taken out."""
    joined = _joining(fight, entries)
    misfits = [
        entry.pop(key)
        for me, entry, anew in zip(living, entries, joined, strict=True)
        for key in _progress(fight, me, anew).keys() & entry.keys()
    ]
    return _rejoined(fight, living, entries) if misfits else joined


def _joining(fight: Fight[Any, Any], entries: list[dict[str, Any]]) -> list[Any]:
    """The combatants that these entries would bring to a new fight."""
    if not entries:
        return []
    trial: Fight[Any, Any] = Fight(_alone(fight, entries).setup, 0)
    flow.muster(trial)
    return trial.world.combatants


def _alone(fight: Fight[Any, Any], entries: list[dict[str, Any]]) -> Scenario:
    library = {"combatants": _unconditional(_creatures(fight))}
    return alone(fight.referee.scenario, _unconditional(entries), library)


def _creatures(fight: Fight[Any, Any]) -> dict[str, Any]:
    return {
        kind: recruit.sheet.model_dump(mode="json", exclude_defaults=True)
        for kind, recruit in fight.summonable.items()
    }


def _unconditional(written: Any) -> Any:
    """Without any `when`, which may name people and places of the fight that is over."""
    if isinstance(written, dict):
        kept = {key: _unconditional(value) for key, value in written.items() if key != "when"}
        if hooks := kept.get("hooks"):
            kept["hooks"] = [json.encode(_unconditional(json.decode(h))).decode() for h in hooks]
        return kept
    return [*map(_unconditional, written)] if isinstance(written, list) else written


def _progress(fight: Fight[Any, Any], me: Any, anew: Any) -> dict[str, Any]:
    """All that outlasts the fight, and that the keys of a sheet have not said."""
    rules = fight.setup.rules
    names = [
        *rules.lasting,
        *sorted(rules.track_names - {t.name for t in rules.tracks if t.fleeting}),
    ]
    kept = {name: getattr(me, name) for name in names if getattr(me, name) != getattr(anew, name)}
    progress: dict[str, Any] = json.decode(json.encode(kept))
    return progress
