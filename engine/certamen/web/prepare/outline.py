"""A scenario as its page shows it: who is on each side, and where they stand on what field."""

from collections.abc import Iterable
from pathlib import Path
from statistics import fmean
from typing import Any

from msgspec import structs

from certamen.core.errors import Problem
from certamen.core.reducer import field_laid
from certamen.core.space import Point, tenth
from certamen.importers.blocks import EDITIONS
from certamen.mechanics.effects.status import MagicCount
from certamen.scenario.changes.paths import value_at
from certamen.scenario.field.forms import FieldForm
from certamen.scenario.loading import Scenario
from certamen.scenario.squads import Squad
from certamen.viewer.fields import FieldHistory
from certamen.viewer.frames import Frame, Playback, Stretch, playback_of
from certamen.viewer.states import State
from certamen.web.folder import Folder
from certamen.web.maps import Pictures
from certamen.web.prepare.draft import STAND_IN, Draft

_DRAWN_KEYS = {"walls", "doors", "windows", "low_walls", "areas", "places", "light", "square"}


def in_place(problems: Iterable[Problem], path: Path, folder: Folder) -> list[dict[str, Any]]:
    """Each with its line in the scenario; or with 0, and its own file in the message."""
    return [
        {"line": one.line, "message": folder.told(one.message)}
        if one.file == str(path)
        else {"line": 0, "message": folder.told(str(one))}
        for one in problems
    ]


def drawn(scenario: Scenario, scene: int) -> list[Squad]:
    """Those who have a place on the map."""
    squads = scenario.placed.get(scene, ())
    return [squad for squad in squads if squad.size and squad.sheet.name != STAND_IN]


def middle(squad: Squad) -> Point:
    xs, ys = zip(*squad.places, strict=True)
    return tenth(fmean(xs)), tenth(fmean(ys))


def outline(draft: Draft, scene: int, pictures: Pictures) -> dict[str, Any]:
    """A campaign is shown one fight at a time: that of `scene`, or else its first."""
    scenario = draft.scenario
    assert scenario is not None
    form = scenario.form
    fights = [number for number in scenario.placed if number] or [0]
    scene = scene if scene in fights else fights[0]
    own = form.scenes[scene - 1] if scene else None
    squads = [squad for squad in scenario.placed[scene] if squad.sheet.name != STAND_IN]
    sides: dict[str, list[str | int]] = {
        side: ["sides", side] for side in value_at(draft.data, ["sides"])
    }
    for side in (own.fight or {}) if own else ():
        sides.setdefault(side, ["scenes", scene - 1, "fight", side])
    has_own_field = own is not None and own.field is not None
    field = own.field if own and has_own_field else form.field
    shown = [*dict.fromkeys([*sides, *(squad.side for squad in squads)])]
    return {
        "title": form.title or scenario.name,
        "rules": scenario.rules.name,
        "game": scenario.rules.title,
        "can_import": scenario.rules.name in EDITIONS,
        "scene": scene,
        "scenes": {n: form.scenes[n - 1].title or f"Scene {n}" for n in fights if n},
        "sides": [{"name": side, "where": sides.get(side)} for side in shown],
        "new_side": ["scenes", scene - 1, "fight"] if scene else ["sides"],
        "entries": [_entry(scenario, squad) for squad in squads],
        "field": _field(scenario, field, ["scenes", scene - 1] * has_own_field),
        "expect": [value_at(line, ["wins"]) for line in form.expect],
        "playback": structs.replace(_still(scenario, scene, pictures), sides=shown),
    }


def _entry(scenario: Scenario, squad: Squad) -> dict[str, Any]:
    magic = MagicCount.of([squad.sheet])
    return {
        "where": squad.where,
        "is_written": isinstance(squad.where[-1], int),
        "side": squad.side,
        "name": squad.sheet.name,
        "names": squad.names,
        "count": squad.size,
        "at": middle(squad) if squad.size else None,
        "is_late": bool(squad.wave),
        "line": scenario.source.problem(squad.where, "").line,
        "unread": magic.unread + magic.partly,
    }


def _field(scenario: Scenario, form: FieldForm | None, scene: list[Any]) -> dict[str, Any]:
    """What the scenario itself draws, and so what can be rubbed out."""
    field = form or FieldForm()
    return {
        **field.model_dump(mode="json", include=_DRAWN_KEYS),
        "where": [*scene, "field"],
        "is_there": form is not None,
        "base": field.map.name if field.map else "the plan in the text" * bool(field.plan),
        "square": field.square_under(scenario.rules),
    }


def _still(scenario: Scenario, scene: int, pictures: Pictures) -> Playback:
    """A playback of one frame, so that the viewer's map can draw it."""
    world, terrains = scenario.rules.new_world(), FieldHistory(lambda t: (t.loose, t.zones))
    if laid := scenario.scenes[scene].field:
        field_laid(world, laid)
        terrains.note(1, world)
    histories: dict[str, list[tuple[int, State | None]]] = {
        name: [(1, _state(squad, at, laid.layout.girth if laid else 0))]
        for squad in drawn(scenario, scene)
        for name, at in zip(squad.names, squad.places, strict=True)
    }
    pictures.look_again()
    fields = pictures.under(terrains.fields, terrains.layouts)
    return playback_of(
        scenario.rules, [Frame("")], [Stretch(1, "", 0, "", False)], [], histories, fields
    )


def _state(squad: Squad, at: Point, girth: float) -> State:
    looks = ("late",) * bool(squad.wave) + ("ridden",) * (squad.where[-1] == "mount")
    sheet = squad.sheet
    return State(
        squad.side, sheet.status, *at, girth=squad.girth or girth, torch=sheet.torch, looks=looks
    )
