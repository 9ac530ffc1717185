"""Carries out an overruling, in the same way at the table, in a fork and in the audit."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any, get_args

from msgspec import DecodeError, json, structs

from certamen.core import campaign, limits
from certamen.core import table_events as t
from certamen.core.choices import Moment
from certamen.core.combatant import ACTIVE, FLYING, STATUSES, Combatant
from certamen.core.errors import BadInput, unknown
from certamen.core.events import PLACED, WAIT, Condition, Joined, Moved, Rose
from certamen.core.field.doorways import is_in_the_way
from certamen.core.field.layout import DoorChanged, DoorState
from certamen.core.field.standing import trouble_at
from certamen.core.fight import Fight
from certamen.core.names import slug
from certamen.core.round import ENTER
from certamen.core.setup import Recruit
from certamen.core.timing import has_acted
from certamen.log.resuming.ruled_effects import drop, lift, work
from certamen.scenario.loading import Scenario, build
from certamen.scenario.qualities import standing_conditions

RULE = "fight.table"
DOOR_STATES: dict[str, DoorState] = {state: state for state in get_args(DoorState)}
_ACTION = Moment("action", lambda fight, me: WAIT)


@dataclass(frozen=True)
class Referee:
    """A fight's `referee`. Its scenario is the one that holds now, with any options overruled."""

    scenario: Scenario

    def carry_out(self, fight: Fight[Any, Any], event: t.Overruled) -> None:
        """A ruling that cannot be is a `BadInput`."""
        ruling = event.ruling
        if isinstance(ruling, t.SetOption):
            _change_laws(fight, amended(self.scenario, ruling, fight.world.scene))
        elif isinstance(ruling, t.BringOn):
            self._bring_on(fight, event.who, ruling)
        elif isinstance(ruling, t.SetStatus) and ruling.status in DOOR_STATES:
            _set_door(fight, event.who, DOOR_STATES[ruling.status])
        elif isinstance(ruling, t.Work) and event.who in fight.world.named:
            self.stock(fight, ruling)
            work(fight, fight.world.named[event.who], ruling)
        elif event.who in fight.world.named:
            _alter(fight, fight.world.named[event.who], ruling, event.revision > 1)
        else:
            raise BadInput(unknown("combatant", event.who, fight.world.named))

    def newcomer(self, fight: Fight[Any, Any], ruling: t.BringOn) -> Recruit:
        setup = _newcomer(self.scenario, ruling.sheet, ruling.library).setup
        self._add_creatures(fight, setup.summonable)
        return setup.first.recruits[0]

    def stock(self, fight: Fight[Any, Any], ruling: t.Work) -> None:
        """Give the fight a sheet for each creature that a ruling spells out."""
        library = _decoded(ruling.library)
        for kind in library.get("combatants", ()) if isinstance(library, dict) else ():
            setup = _newcomer(self.scenario, json.encode(kind).decode(), ruling.library).setup
            self._add_creatures(fight, {kind: setup.first.recruits[0]})

    def _add_creatures(self, fight: Fight[Any, Any], more: Mapping[str, Recruit]) -> None:
        ruled = {kind: self._enrolled(one, one.joined, {}) for kind, one in more.items()}
        fight.summonable = ruled | fight.summonable

    def _enrolled(self, recruit: Recruit, joined: Joined, names: Mapping[str, str]) -> Recruit:
        """One from a scenario of its own, under this one's house rules and with new `names`."""
        own = [
            structs.replace(one, by=names.get(one.by, one.by))
            for one in (*recruit.conditions, *recruit.spells)
        ]
        house = self.scenario.form.house_rules
        house = tuple(r for r in house if not r.who or slug(joined.side) in map(slug, r.who))
        first = max([0, *(one.id for one in own)])
        conditions = (*standing_conditions(house, self.scenario.rules, first), *own)
        made = Recruit(
            joined, recruit.sheet, recruit.profile, recruit.mind, conditions, recruit.status
        )
        made.already_cast = recruit.already_cast
        return made

    def _bring_on(self, fight: Fight[Any, Any], name: str, ruling: t.BringOn) -> None:
        if not name or name in fight.world.named or name in fight.setup.recruits:
            raise BadInput(f"the name '{name}' is taken")
        if len(fight.world.combatants) >= limits.COMBATANTS:
            raise BadInput(f"the field is at its limit of {limits.COMBATANTS:,} combatants")
        recruit = self.newcomer(fight, ruling)
        _insist_on_footing(fight, ruling, FLYING in recruit.traits)
        place = {"side": ruling.side, "x": ruling.x, "y": ruling.y}
        _, *companions = _newcomer(self.scenario, ruling.sheet, ruling.library).setup.first.recruits
        names = {recruit.joined.who: name}
        for one in companions:
            names[one.joined.who] = f"{name}'s {one.sheet.name}"[-limits.NAME_LENGTH :]
        party = []
        for one in (recruit, *companions):
            by = "" if one is recruit else name
            joined = structs.replace(one.joined, who=names[one.joined.who], by=by, **place)
            party.append(self._enrolled(one, joined, names))
        fight.enlist_all(party)


def doors_of(fight: Fight[Any, Any]) -> dict[str, DoorState]:
    loose = () if fight.space.field is None else fight.space.field.terrain.loose
    return {one.name: one.state for one in loose if one.kind == "door"}


def _set_door(fight: Fight[Any, Any], name: str, state: DoorState) -> None:
    doors = doors_of(fight)
    if name not in doors:
        raise BadInput(unknown("door", name, doors))
    field = fight.space.laid_field()
    closes = state in ("shut", "barred") and doors[name] in ("open", "broken")
    if closes and is_in_the_way(field, field.barrier(name)):
        raise BadInput(f"someone stands in the way of {name}; `place` them first")
    fight.emit(DoorChanged(name, state))


def _insist_on_footing(fight: Fight[Any, Any], at: t.SetPlace | t.BringOn, flies: bool) -> None:
    field = fight.space.field
    if field is not None and (trouble := trouble_at(field, at.x, at.y, flies)):
        raise BadInput(f"{at.x:g}, {at.y:g} is {trouble}; `look` shows the field")


def _alter(fight: Fight[Any, Any], me: Combatant, ruling: t.Ruling, current: bool) -> None:
    """The first revision of rulings let tracks run past their bounds, and minded no turns."""
    rules = fight.setup.rules
    match ruling:
        case t.SetTrack() if ruling.track not in rules.track_names:
            raise BadInput(unknown("track", ruling.track, rules.track_names))
        case t.SetTrack():
            asked = value = ruling.value + ruling.relative * getattr(me, ruling.track)
            if current:
                value = rules.bounded(me, ruling.track, value)
            elif any(track.bad and track.name == ruling.track for track in rules.tracks):
                value = max(0, value)
            fight.emit(t.TrackSet(me.name, ruling.track, value, current and value != asked))
            _settle(fight, me, current)
        case t.SetSheet():
            was_allowed = current and _is_allowed(fight, me)
            for path, text in ((ruling.path, ruling.value), *ruling.also):
                _revise(fight, me, path, text)
            if current and rules.round.acted_in and _is_void(fight, me, was_allowed):
                spent = not (_has_declared(fight, me) or me.is_mid_action())
                fight.emit(t.Lapsed(me.name, me.action, spent))
            _settle(fight, me, current)
        case t.SetPlace():
            _insist_on_footing(fight, ruling, me.aloft > 0)
            fight.emit(Moved(me.name, ruling.x, ruling.y, PLACED))
        case t.SetStatus() if ruling.status not in STATUSES:
            raise BadInput(unknown("status", ruling.status, STATUSES))
        case t.SetStatus() if ruling.status != ACTIVE:
            fight.fell(me, ruling.status, RULE)
        case t.SetStatus() if not me.active:
            fight.emit(Rose(me.name))
        case t.Impose():
            late = not fight.world.in_round or (current and has_acted(fight, me))
            last = None if ruling.rounds is None else fight.world.round + late + ruling.rounds - 1
            fight.afflict(
                me,
                Condition(
                    ruling.name, last, ruling.mods, ruling.tags, ruling.holds, ends=ruling.ends
                ),
            )
        case t.Lift():
            lift(fight, me, ruling.name)
        case t.Drop():
            drop(fight, me, ruling.distance)


def _settle(fight: Fight[Any, Any], me: Combatant, current: bool) -> None:
    """A track follows its limit down."""
    rules = fight.setup.rules
    for track in rules.tracks if current else ():
        value = getattr(me, track.name)
        if (bounded := rules.bounded(me, track.name, value)) < value:
            fight.emit(t.TrackSet(me.name, track.name, bounded, True))
    rules.settle(fight, me)


def _has_declared(fight: Fight[Any, Any], me: Combatant) -> bool:
    """Whether it has chosen an action that is yet to be carried out."""
    world = fight.world
    if not world.in_round or has_acted(fight, me):
        return False
    states = [*fight.turns]
    declaring = next(state for state in states if fight.turns[state].moment is not None)
    if fight.state == declaring:
        return fight.stage != ENTER and me in world.choosers
    return states.index(fight.state) > states.index(declaring)


def _is_allowed(fight: Fight[Any, Any], me: Combatant) -> bool:
    return not fight.refusal(me, me.action, _ACTION)


def _is_void(fight: Fight[Any, Any], me: Any, was_allowed: bool) -> bool:
    """Whether the sheet no longer has what a declared action needs."""
    verb, what = fight.setup.rules.verb[me.action.do], me.action.what
    lacks = bool(what) and not verb.names_anything and what not in verb.repertoire(me.profile)
    return lacks or (was_allowed and not _is_allowed(fight, me))


def _revise(fight: Fight[Any, Any], me: Combatant, path: str, text: str) -> None:
    try:
        campaign.revise(fight, me, path, _decoded(text), RULE)
    except ValueError as error:
        raise BadInput(f"{me.name}'s {path}: {error}") from None


def _decoded(text: str) -> Any:
    try:
        return json.decode(text)
    except (DecodeError, RecursionError) as error:
        raise BadInput(f"an overruling holds a value that is not JSON ({error})") from None


# The odds play one overruling thousands of times, and building a scenario is the dear part.
@lru_cache(maxsize=64)
def amended(scenario: Scenario, ruling: t.SetOption, scene: int) -> Scenario:
    part = ruling.path.split(".")[0]
    if part not in ("options", "setting"):
        raise BadInput(f"'{ruling.path}' is neither an option nor part of the setting")
    # A scene's own setting replaces the scenario's, so that is the one to change.
    own = part == "setting" and scene and scenario.form.scenes[scene - 1].setting is not None
    path = f"scenes.{scene - 1}.{ruling.path}" if own else ruling.path
    changed = build(scenario.resolved, {path: _decoded(ruling.value)}, scenario.name)
    return replace(changed, library=scenario.library)  # Later rulings may call on it.


def _change_laws(fight: Fight[Any, Any], scenario: Scenario) -> None:
    setup = fight.setup = scenario.setup
    fight.referee = Referee(scenario)
    fight.summonable = fight.summonable | setup.summonable
    fight.scene = setup.scenes[fight.world.scene - 1] if fight.world.scene else setup.first
    fight.laws = fight.scene.laws
    for me in fight.world.combatants:
        try:
            fight.outfit(me)
        except ValueError as error:
            raise BadInput(f"{me.name}: {error}") from None


def alone(scenario: Scenario, entries: list[Any], library: Any) -> Scenario:
    """Some entries under the same rules, checked, and with their totals derived.

    It has no setting, since that may name people and places that are not there.
    """
    shared = {k: v for k, v in scenario.resolved.items() if k in ("rules", "options")}
    # Only a campaign may have a single side.
    cast = {"sides": {"newcomer": entries}, "scenes": [{"downtime": "1 second"}]}
    return build({**shared, **cast, "library": library})


@lru_cache(maxsize=64)
def _newcomer(scenario: Scenario, sheet: str, library: str) -> Scenario:
    return alone(scenario, [_decoded(sheet)], _decoded(library))
