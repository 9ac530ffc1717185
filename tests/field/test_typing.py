"""Fields as people really save and type them: the same field, or a message that says why not."""

import json
from pathlib import Path

import pytest

import certamen
from tests.field.maps import on_map, vtt

PLAN = """
  plan: |
    ########
    #a...+b#
    #.é..#.#
    ########
  legend: {"+": gate, a: hall}
  lights: [0.5, 10]
"""


def layout(*field):
    return certamen.load(on_map(*field)).setup.first.field.layout


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ("\n", " \t\n"),
        ("|\n", "|\n\n"),
        ("    #", "    \t#"),
        ("...", "…"),
        ("...", "\xa0\u2009 "),
        ("+b", "+\u200bb"),
        ("é", "e\u0301"),
        ('"+"', "“+”"),
        ("a: hall", "A: hall"),
        ("  legend", "   # The doors\n  legend"),
        ("0.5", "+5e-1"),
        (
            PLAN[PLAN.index(" |") : PLAN.index("\n  legend")],
            " ['########', '#a...+b#', '#.é..#.#', '########']",
        ),
    ],
)
def test_a_field_is_the_same_however_it_is_typed(clean, typed):
    assert clean in PLAN
    assert layout(PLAN.replace(clean, typed)) == layout(PLAN)


@pytest.mark.parametrize(
    ("clean", "typed", "told"),
    [
        ("b#\n", "b#\n\n", ":6: row 3 of the plan is blank"),
        ("    #a", "     #a", ":6: row 2 of the plan is not indented as the others are"),
        ("b#\n", "b#  # the guard\n", ":6: row 2 of the plan has a comment"),
        ("|\n    ##", "|\n      ", ":8: this row starts left of the plan's first"),
        ("a...", "a\t", "column 3 of the plan means nothing; draw a floor with `.`"),
        ("[0.5, 10]", "(0.5, 10)", ":12: a point is written in square brackets"),
    ],
)
def test_what_is_unclear_is_refused_with_its_cause(clean, typed, told):
    with pytest.raises(certamen.BadInput) as caught:
        layout(PLAN.replace(clean, typed))
    assert told in str(caught.value)


def test_a_plan_with_spaces_between_its_squares_is_refused():
    with pytest.raises(certamen.BadInput, match="a space between its squares"):
        layout("{plan: ['# # #', 'a . b', '# # #']}")


def test_a_fault_in_the_field_is_not_blamed_on_those_who_name_its_places():
    field = "{walls: [[0, 0], [x, 1]], places: {yard: [0, 0]}}"
    with pytest.raises(certamen.BadInput) as caught:
        layout(field, "victory: {wins: red, when: red in yard}")
    assert str(caught.value) == "fight.yaml:5: 'walls' should be a number, not 'x'"


@pytest.mark.parametrize("spelt", [str.upper, str.title, lambda key: key.title().replace("_", "")])
def test_a_map_is_the_same_however_its_keys_are_spelt(spelt, cli):
    lamp = {"position": {"x": 2, "y": 2}, "range": 4}
    path = Path(vtt(origin=(3, 1), lights=[lamp], environment={"ambient_light": "ff101010"}))
    clean = layout()
    respelt = json.loads(
        path.read_text(), object_pairs_hook=lambda pairs: {spelt(k): v for k, v in pairs}
    )
    path.write_text(json.dumps(respelt))
    assert layout() == clean
    assert cli("run", on_map(), "-q", "--seed", 1, "--html", "page.html").code == 0
    assert "data:image/png" in Path("page.html").read_text("utf-8")


def test_a_map_is_the_same_with_a_byte_order_mark_and_its_numbers_in_quotes():
    path = Path(vtt())
    clean = layout()
    quoted = json.dumps(json.loads(path.read_text(), parse_int=str), indent="\t")
    path.write_bytes(("\ufeff" + quoted.replace("\n", "\r\n")).encode())
    assert layout() == clean
