"""A field on a page, and what one side is shown of it."""

from pathlib import Path

import pytest

import certamen
from certamen.core.field.layout import Area, Barrier
from certamen.core.reducer import field_laid
from certamen.log.viewing.audience import Audience
from certamen.viewer.fields import FieldHistory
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


def test_each_scene_has_its_own_field_and_keeps_its_own_secrets(watch):
    def scene(foe, **keys):
        return {"fight": {foe: {"use": "soldier", "name": foe, **IDLE}}, **keys}

    walled = {"plan": "pp.#q", "legend": {"p": "party", "q": "Lurker"}}
    scenes = [scene("One", field={"plan": "a.+.b"}), scene("Two"), scene("Lurker", field=walled)]
    party = {"party": {"use": "soldier", "count": 2}}
    page = watch(certamen.build({"rules": "parthos", "sides": party, "scenes": scenes}))
    for number, doors in ((1, 1), (2, 0), (3, 0)):
        go_to(page, first("scene_began", number=number)[0] + 2)
        assert page.locator("#scenery:not(.absent)").count() == (number != 2)
        assert page.locator("#scenery:not(.absent) .door").count() == doors
    told = certamen.export_markdown("fight.jsonl", "side.md", side="party").read_text("utf-8")
    assert ("Two" in told, "Lurker" in told) == (True, False)


def test_walls_and_zones_that_come_in_mid_fight_are_on_the_page():
    world = certamen.rules.load("parthos").new_world()
    field_laid(world, rooms().setup.first.field)
    history, field = (
        FieldHistory(Audience(certamen.Log(certamen.run("skirmish", 1).log)).scenery),
        world.space.field,
    )
    history.note(1, world)
    wall = Barrier(((5, 5), (5, 9)), "force", "Ann's wall")
    mist = Area(((5, 5), (9, 5), (9, 9)), (8, 6), "mist", fog="thick")
    field.terrain = field.terrain.changed((*field.terrain.loose, wall), (mist,))
    history.note(2, world)
    number, moment = history.fields.history[-1]
    assert [history.fields.loose[n].name for n in moment.loose] == ["the gate", "Ann's wall"]
    assert (number, moment.zones) == (2, (mist,))
