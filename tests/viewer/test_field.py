"""A field on a page, and what one side is shown of it."""

from pathlib import Path

import pytest

import certamen
from tests.field.maps import PIXEL, line, on_map, rooms, vtt
from tests.viewer.screen import first, go_to
from tests.viewer.test_secrets import files_for

IDLE = {"tactics": "wait"}


def test_a_door_is_drawn_in_its_present_state(watch):
    page = watch(rooms(bob=IDLE, field={"light": "dim"}))
    opened, _ = first("door_changed")
    for event, state in ((opened, "open"), (opened - 1, "shut")):
        go_to(page, event)
        assert page.get_attribute("#loose .door", "class") == f"door {state}"
    assert "the hall" in page.text_content("#labels")


def test_a_picture_comes_only_from_a_file_that_is_named_and_fits(cli):
    def has_picture(*command):
        assert cli(*command, "--html", "f.html").code == 0
        return PIXEL in Path("f.html").read_text("utf-8")

    vtt()
    assert has_picture("run", on_map(), "--out", "f.jsonl")
    assert not has_picture("replay", "f.jsonl")
    assert has_picture("replay", "f.jsonl", "--map", vtt("renamed.uvtt"))
    other = vtt(line_of_sight=[line((1, 1), (2, 2))])
    assert "does not fit" in cli("replay", "f.jsonl", "--html", "f.html", "--map", other).err


def test_a_foe_is_shown_once_the_door_is_open():
    certamen.run(rooms(bob=IDLE), 1, out="fight.jsonl")
    opened, _ = first("door_changed")
    assert "Bob" not in files_for("red", "fight.jsonl", event=opened - 1)
    whole = files_for("red", "fight.jsonl")
    assert "Ann opens the gate." in whole
    assert "Bob comes into sight." in whole


@pytest.mark.parametrize(
    ("ann", "bob", "shown"),
    [({}, {}, False), ({"senses": "darkvision"}, {}, True), ({}, {"torch": True}, True)],
)
def test_a_foe_in_the_dark_is_shown_only_to_those_who_can_see_it(ann, bob, shown):
    field = {"plan": "a......b", "legend": {}, "light": "dark"}
    certamen.run(rooms(IDLE | ann, IDLE | bob, field, max_rounds=1), 1, out="fight.jsonl")
    assert ("Bob" in files_for("red", "fight.jsonl")) == shown
