"""Whatever is written for a field, an effect or a line, it is played or refused in words."""

import json

from hypothesis import given, settings
from hypothesis import strategies as st

import certamen
from certamen.core.field.terrain import terrain_of
from certamen.mechanics.effects.effect import Effect
from certamen.mechanics.effects.sheets import Device
from certamen.scenario.field.drawing import drawn
from certamen.scenario.field.forms import Door, FieldForm, Shape, Sign
from tests.field.maps import ROOMS, line, vtt
from tests.mangling import mangled
from tests.support import RULE_SETS, write

thorough = settings(max_examples=4 * settings().max_examples)

FIELD_KEYS = ["is", *(key for form in (FieldForm, Door, Shape, Sign) for key in form.model_fields)]
COORDINATES = {
    "walls": [[[-9, 0], [-1, 0]], [[1, 0], [9, 0]]],
    "doors": [{"name": "gate", "points": [[-1, 0], [1, 0]], "state": "barred", "inside": "yard"}],
    "windows": [{"points": [[9, 0], [12, 0]], "cover": 2}],
    "areas": [
        {"box": [[-9, -6], [9, -4]], "ground": "drop", "depth": 3},
        {"points": [[2, 2], [8, 2], [5, 7]], "height": 4, "fog": "thin"},
        {"at": [2, 2], "radius": 1, "ground": "stairs"},
    ],
    "places": {"yard": [0, 5]},
    "pillars": [[-3, 3]],
    "lights": [{"at": [0, 4], "radius": 3}],
    "light": "night",
    "exits": ["yard"],
    "bounds": [[-20, -20], [20, 20]],
}
PLAN = {
    "plan": ROOMS,
    "legend": {"+": {"is": "door", "name": "gate"}, "h": {"ground": "mud", "height": 1}},
    "doors": [{"name": "gate", "state": "open"}, {"at": [9, 5], "strength": 3}],
}
MAP = {
    "resolution": {"map_origin": {"x": 0, "y": 0}, "map_size": {"x": 10, "y": 6}},
    "line_of_sight": [line((5, 0), (5, 2))],
    "objects_line_of_sight": [line((1, 1), (2, 1), (2, 2), (1, 1))],
    "portals": [{"bounds": line((5, 2), (5, 3)), "closed": True}],
    "lights": [{"position": {"x": 3, "y": 3}, "range": 4, "intensity": 1}],
    "environment": {"ambient_light": "ff202020"},
}
MAGIC = {
    "house_rules": [
        {"name": "outnumbered", "on": "defense", "when": "me.attackers > 1", "modify": -3},
        {"name": "thorns", "who": "b", "on": "struck", "harm": "1d6", "kind": "fire"},
    ],
    "qualities": [{"name": "aura", "effects": [{"on": "round-start", "radius": 9, "harm": 2}]}],
    "devices": [
        {
            "name": "wand",
            "range": 99,
            "effects": [{"sleep": True, "rounds": 2}, {"zone": 3, "harm": 3}],
        }
    ],
}
LINES = [
    {"hold": "the hall", "when": "me.health < 50% and not Bob in the hall"},
    {"guard": "nearest-ally", "where": "target.health < 100%", "round": [1, 2]},
    {"do": "hold", "at": [9, 9], "round": 1},
    {"open_door": "the gate", "when": "gate.shut"},
    {"attack": "weakest", "where": "me sees target"},
]
WORDS = (
    "me target Bob a b gate the hall in sees cover has and or not . ( ) < == - + 1 50% “ ' health "
    "seen open height attackers round harm prone é ²"
)


def is_played_or_refused(rules="parthos", ann=None, **keys):
    ann = {"use": "soldier", "name": "Ann", "count": 2, **(ann or {})}
    sides = {"a": ann, "b": {"use": "soldier", "name": "Bob"}}
    text = json.dumps({"rules": rules, "max_rounds": 2, "sides": sides, **keys})
    try:
        scenario = certamen.load(write("fuzzed.json", text))
    except certamen.BadInput as error:
        assert all(problem.file for problem in error.problems)  # noqa: PT017
        return
    certamen.remarks(scenario)
    if laid := scenario.setup.first.field:
        assert drawn(scenario, 0, terrain_of(laid.layout), [])
    log = certamen.run(scenario, 1, out="fuzzed.jsonl").log
    assert certamen.audit(log).passed
    log.unlink()


@thorough
@given(mangled(COORDINATES, FIELD_KEYS) | mangled(PLAN, FIELD_KEYS))
def test_a_mangled_field(field):
    is_played_or_refused(field=field)


@thorough
@given(st.lists(st.text("##...  +/!=_@&^%~*:<?19abÉ\t²٣…", max_size=6), max_size=6))
def test_any_plan(rows):
    is_played_or_refused(field={"plan": "\n".join(rows)})


@thorough
@given(mangled(MAP), st.none() | st.integers(0, 500))
def test_a_mangled_map(parts, cut):
    name = vtt(**parts)
    if cut is not None and cut % 4 == 0:
        write(name, json.dumps(parts)[:cut])
    is_played_or_refused(field={"from": name})


@thorough
@given(st.sampled_from(RULE_SETS), mangled(MAGIC, [*Effect.model_fields, *Device.model_fields]))
def test_mangled_effects(rules, magic):
    ann = {key: magic.get(key) for key in ("qualities", "devices")}
    is_played_or_refused(rules, ann, house_rules=magic.get("house_rules"))


@thorough
@given(
    mangled(LINES, ["do", "at", "to", "with", "when", "where", "using", "hold", "guard", "batter"])
    | st.lists(st.sampled_from(WORDS.split()), max_size=5).map(
        lambda words: {"attack": "nearest", "where": " ".join(words)}
    )
)
def test_mangled_tactics(lines):
    field = {"plan": ROOMS, "legend": {"+": "the gate", "h": "the hall"}}
    is_played_or_refused(ann={"tactics": lines}, field=field)
