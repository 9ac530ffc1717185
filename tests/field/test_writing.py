"""A field as a game master writes it, and every command on one."""

import json
from pathlib import Path

import pytest

import certamen
from certamen.core import limits
from certamen.scenario.checks.lexicon import Lexicon
from certamen.scenario.checks.remarks import remarks
from tests.field.maps import ROOMS, line, on_map, rooms, vtt


def layout(*arguments):
    return certamen.load(on_map(*arguments)).setup.first.field.layout


def points(laid, kind):
    return [one.points for one in laid.barriers if one.kind == kind]


@pytest.mark.parametrize("origin", [(0, 0), (7, 12)])
def test_a_map_is_measured_from_its_bottom_left_and_a_window_is_no_door(origin):
    vtt(origin=origin)
    assert points(layout(), "door") == [((25, 25), (25, 20))]
    assert points(layout(), "window") == [((25, 10), (25, 5))]


def test_what_lies_off_the_picture_or_has_no_length_is_dropped_and_furniture_kept():
    far, pillar = line((40, 1), (40, 2)), line((1, 1), (2, 1), (2, 2), (1, 1))
    walls = [far, line((3, 3), (3, 3)), []]
    vtt(line_of_sight=walls, portals=[{"bounds": far}], objects_line_of_sight=[pillar])
    assert points(layout(), "wall") == [((5, 25), (10, 25), (10, 20), (5, 25))]
    assert not points(layout(), "door")


def test_a_cave_of_tiny_walls_with_a_large_picture_loads():
    wall = line(*((n / 500, 0.5 + n % 2 / 100) for n in range(5001)))
    vtt(line_of_sight=[wall], image="A" * 50_000_000)
    assert len(points(layout(), "wall")[0]) == 5001


@pytest.mark.parametrize(
    "field",
    [
        "{walls: [[-3, 1], [3, 1]]}",
        "{Walls: [[[−3, +1], [+3, 1.0]]]}",
        "\r\n  WALLS:\r\n  - [[-3, 1], ['+3', 1]]\r\n",
    ],
)
def test_a_wall_is_read_however_it_is_typed(field):
    assert points(layout(field), "wall") == [((-3, 1), (3, 1))]


def test_a_plan_is_read_with_a_byte_order_mark_and_windows_line_ends():
    path = Path(on_map("\n  plan: |\n" + "".join(f"    {row}\n" for row in ROOMS.split())))
    plain = certamen.load(path).setup.first.field
    path.write_bytes(b"\xef\xbb\xbf" + path.read_text("utf-8").replace("\n", "\r\n").encode())
    assert certamen.load(path).setup.first.field == plain


@pytest.mark.parametrize(
    ("field", "number", "told"),
    [
        ("\n  light: dim\n  plan: '.$.'", 7, "row 1, column 2"),
        ("\n  plan: a.b\n  legend: {q: hall}", 7, "'q'"),
        ("\n  doors:\n  - [[0, 0], [1, 0]]\n  - {name: gate}", 8, "needs `points`"),
        ("\n  areas:\n  - {box: [[0, 0], [1, 1]], ground: lava}", 7, "water"),
        ("\n  plan:\n    ####\n    #ab#", 5, "with the bar"),
        ("\n  plan:\n    a..\n    ..b", 6, "with the bar"),
        ("{plan: a.A}", 5, "one place"),
        ("{bounds: [[0, 0], [0, 9]]}", 5, "narrow"),
        ("{from: lost.dd2vtt}", 5, "no file"),
        (f"{{plan: '{'.' * (limits.PLAN_CELLS + 1)}'}}", 5, "squares"),
    ],
    ids=[
        "character",
        "legend",
        "door",
        "ground",
        "comments",
        "folded",
        "case",
        "bounds",
        "file",
        "limit",
    ],
)
def test_an_error_names_its_line(field, number, told):
    with pytest.raises(certamen.BadInput, match=told) as caught:
        layout(field)
    assert caught.value.problems[0].line == number


def test_a_legend_s_word_may_be_a_feature_or_a_ground():
    laid = layout("{plan: .TW, legend: {T: Pillar, W: water}}")
    assert [area.ground for area in laid.areas] == ["water", "solid"]


@pytest.mark.parametrize(
    "command",
    [
        "replay f.jsonl --html f.html",
        "audit f.jsonl",
        "survivors f.jsonl",
        "fork f.jsonl --to 1",
        "odds f.jsonl --to 1 --fights 20 --workers 2",
        "diff f.jsonl --set field.ceiling=9",
    ],
)
def test_a_log_needs_no_map_file(cli, command):
    vtt()
    certamen.run(certamen.load(on_map()), 1, out="f.jsonl")
    Path("crypt.dd2vtt").unlink()
    done = cli(*command.split())
    assert done.code == command.startswith("diff"), done.err


def test_a_field_is_changed_by_set_and_is_in_the_schema(cli):
    vtt()
    changed = certamen.load(on_map(), {"field.square": 10})
    assert changed.setup.first.field.layout.bounds == ((0, 0), (100, 60))
    assert (
        cli("sweep", "fight.yaml", "field.square", "5,6", "--fights", 4, "--workers", 1).code == 0
    )
    assert "from" in json.loads(cli("schema").out)["$defs"]["FieldForm"]["properties"]


@pytest.mark.parametrize(
    ("keys", "told"),
    [
        ({"ann": {"at": [2, 2]}}, "Ann is placed inside a wall"),
        ({"field": {"plan": "a#b", "legend": {}}}, "blue cannot meet red"),
        ({"field": {"plan": "###", "legend": {}}}, "no room to stand"),
        ({"field": {"plan": "####\n#ab#\n####", "legend": {}}, "ann": {"count": 30}}, "on top of"),
        ({"ann": {"torch": True}}, "`torch` has no effect"),
        ({"ann": {"aloft": 9}}, "`aloft` has no effect"),
        ({"victory": {"wins": "red", "when": "gate.open > 1"}}, "never won"),
    ],
)
def test_check_remarks_on_what_is_amiss(keys, told):
    assert told in remarks(rooms(**keys))[0].message


@pytest.mark.parametrize(
    ("plan", "ann", "is_parted"),
    [
        ("a.:.b", {}, True),
        ("a.:.b", {"use": "archer"}, False),
        ("a.#.b", {"use": "archer"}, True),
        ("a.=.b", {"devices": {"name": "wand", "range": 90, "harm": 5}}, False),
        ("a.:.b", {"devices": {"name": "wand", "range": 90, "heal": 5}}, True),
        ("a.#.b", {"devices": {"name": "ring", "teleport": 90}}, False),
        ("a.:.b", {"devices": {"name": "wings", "fly": True}}, False),
    ],
)
def test_sides_can_meet_by_missiles_and_magic(plan, ann, is_parted):
    found = remarks(rooms(ann, field={"plan": plan, "legend": {}}))
    assert any("cannot meet" in remark.message for remark in found) == is_parted


@pytest.mark.parametrize(
    "when",
    ["Ann in the hall", "Ann sees Bob", "Bob.seen", "Bob in cover", "Ann.height > 1", "gate.open"],
)
def test_check_finds_no_fault_in_what_a_field_allows(when):
    ann = {"tactics": [{"hold": "the hall", "when": when}, {"shut_door": "the gate"}]}
    assert remarks(rooms(ann, triggers={"when": when, "doors": {"gate": "barred"}})) == []


def test_check_finds_no_fault_in_magic_aimed_at_places():
    lines = [{"cast": "dimension-door", "to": place} for place in ("the hall", "the gate")]
    ann = {"use": "archmage", "spells": ["dimension-door"], "tactics": lines}
    assert remarks(rooms(ann, rules="ars4")) == []


def test_check_draws_the_field_with_names_and_coordinates(cli):
    vtt()
    out = cli(
        "check", on_map("{from: crypt.dd2vtt, square: 5, places: {altar: [8, 8]}}"), "--draw"
    ).out
    assert "door 1 [25, 22.5] shut" in out
    assert "altar [8, 8]" in out
    assert f"  15 {'.' * 8}A{'.' * 11}#{'.' * 11}B" in out


def test_a_test_of_an_unknown_door_is_refused():
    lexicon = Lexicon(rooms())
    lexicon.check("door", "the gate")
    with pytest.raises(ValueError, match="the gate"):
        lexicon.check("door", "the gaet")
