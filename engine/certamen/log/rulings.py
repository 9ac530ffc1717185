"""Carries out an overruling, in the same way at the table, in a fork and in the audit."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from msgspec import DecodeError, json, structs

from certamen.core import campaign, limits
from certamen.core import table_events as t
from certamen.core.combatant import ACTIVE, Combatant
from certamen.core.errors import BadInput, unknown
from certamen.core.events import Condition, Moved, Rose
from certamen.core.fight import Fight
from certamen.scenario.loading import Scenario, build

RULE = "fight.table"


def overrule(fight: Fight[Any, Any], scenario: Scenario, event: t.Overruled) -> Scenario:
    """Returns the scenario that holds afterwards. A ruling that cannot be is a `BadInput`."""
    ruling = event.ruling
    if isinstance(ruling, t.SetOption):
        return _change_laws(fight, _amended(scenario, ruling, fight.world.scene))
    if isinstance(ruling, t.BringOn):
        _bring_on(fight, scenario, event.who, ruling)
    elif event.who in fight.world.named:
        _alter(fight, fight.world.named[event.who], ruling)
    else:
        raise BadInput(unknown("combatant", event.who, fight.world.named))
    return scenario


def _alter(fight: Fight[Any, Any], me: Combatant, ruling: t.Ruling) -> None:
    rules = fight.setup.rules
    match ruling:
        case t.SetTrack() if ruling.track not in rules.track_names:
            raise BadInput(unknown("track", ruling.track, rules.track_names))
        case t.SetTrack():
            value = ruling.value + ruling.relative * getattr(me, ruling.track)
            if any(track.bad and track.name == ruling.track for track in rules.tracks):
                value = max(0, value)
            fight.emit(t.TrackSet(me.name, ruling.track, value))
            rules.settle(fight, me)
        case t.SetSheet():
            _revise(fight, me, ruling)
            rules.settle(fight, me)
        case t.SetPlace():
            fight.emit(Moved(me.name, ruling.x, ruling.y, "stands"))
        case t.SetStatus() if ruling.status != ACTIVE:
            fight.fell(me, ruling.status, RULE)
        case t.SetStatus() if not me.active:
            fight.emit(Rose(me.name))
        case t.Impose():
            last = None if ruling.rounds is None else _round_in_play(fight) + ruling.rounds - 1
            fight.afflict(me, Condition(ruling.name, last, ruling.mods, holds=ruling.holds))
        case t.Lift():
            fight.relieve(me, ruling.name, "is lifted")


def _round_in_play(fight: Fight[Any, Any]) -> int:
    """This round or, between two, the next."""
    return fight.world.round + (not fight.in_round)


def _revise(fight: Fight[Any, Any], me: Combatant, ruling: t.SetSheet) -> None:
    try:
        campaign.revise(fight, me, ruling.path, _decoded(ruling.value), RULE)
    except ValueError as error:
        raise BadInput(f"{me.name}'s {ruling.path}: {error}") from None


def _decoded(text: str) -> Any:
    try:
        return json.decode(text)
    except (DecodeError, RecursionError) as error:
        raise BadInput(f"an overruling holds a value that is not JSON ({error})") from None


# The odds play one overruling thousands of times, and building a scenario is the dear part.
@lru_cache(maxsize=64)
def _amended(scenario: Scenario, ruling: t.SetOption, scene: int) -> Scenario:
    part = ruling.path.split(".")[0]
    if part not in ("options", "setting"):
        raise BadInput(f"'{ruling.path}' is neither an option nor part of the setting")
    # A scene's own setting replaces the scenario's, so that is the one to change.
    own = part == "setting" and scene and scenario.form.scenes[scene - 1].setting is not None
    path = f"scenes.{scene - 1}.{ruling.path}" if own else ruling.path
    amended = build(scenario.resolved, {path: _decoded(ruling.value)}, scenario.name)
    amended.setup.summonable = scenario.setup.summonable | amended.setup.summonable
    return amended


def _change_laws(fight: Fight[Any, Any], scenario: Scenario) -> Scenario:
    setup = fight.setup = scenario.setup
    fight.scene = setup.scenes[fight.world.scene - 1] if fight.world.scene else setup.first
    fight.laws = fight.scene.laws
    for me in fight.world.combatants:
        try:
            me.equip(setup.rules.profile(me.sheet, fight.laws))
        except ValueError as error:
            raise BadInput(f"{me.name}: {error}") from None
    return scenario


def alone(
    scenario: Scenario, sheet: Any, library: Any, changes: Mapping[str, Any] | None = None
) -> Scenario:
    """A scenario of one entry under the same rules, which checks it and derives its totals."""
    shared = {k: v for k, v in scenario.resolved.items() if k in ("rules", "options", "setting")}
    # Only a campaign may have a single side.
    cast = {"sides": {"newcomer": [sheet]}, "scenes": [{"downtime": "1 second"}]}
    return build({**shared, **cast, "library": library}, changes)


@lru_cache(maxsize=64)
def _newcomer(scenario: Scenario, sheet: str, library: str) -> Scenario:
    return alone(scenario, _decoded(sheet), _decoded(library))


def _bring_on(fight: Fight[Any, Any], scenario: Scenario, name: str, ruling: t.BringOn) -> None:
    if not name or name in fight.world.named or name in fight.setup.names:
        raise BadInput(f"the name '{name}' is taken")
    if len(fight.world.combatants) >= limits.COMBATANTS:
        raise BadInput(f"the field is at its limit of {limits.COMBATANTS:,} combatants")
    setup = _newcomer(scenario, ruling.sheet, ruling.library).setup
    fight.setup.summonable = setup.summonable | fight.setup.summonable
    recruit = setup.first.recruits[0]
    place = {"side": ruling.side, "x": ruling.x, "y": ruling.y}
    fight.enlist(recruit, structs.replace(recruit.joined, who=name, **place))
