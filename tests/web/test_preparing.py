"""Each edit changes its own part of a scenario's text, and no other."""

import json

import pytest

import certamen
from certamen import rules
from certamen.scenario.bundled import bundled
from tests.field.maps import vtt
from tests.support import RULE_SETS
from tests.web.samples import FORD, TROLL

ANN, GROG, RAIDER = ["sides", "guards", 0], ["sides", "guards", 1], ["sides", "raiders", 0]
ANN_AT = "      at: [0, -4]\n"


def edit(kind, where, **more):
    return {"kind": kind, "where": where, **more}


@pytest.mark.parametrize(
    ("change", "old", "new"),
    [
        (edit("place", ANN, at=[1.04, 2]), "[0, -4]", "[1, 2]"),
        (edit("put", [*RAIDER, "count"], value=5), "2, at: [0, 4]", "5, at: [0, 4]"),
        (edit("put", [*ANN, "armour"], value=None), ANN_AT, f"{ANN_AT}      armour: null\n"),
        (edit("set", GROG, path="size", value="1"), "[6, -4]}", "[6, -4], size: 1}"),
        (
            edit("append", [*ANN, "weapons"], value="dagger"),
            ANN_AT,
            f"{ANN_AT}      weapons: [axe, dagger]\n",
        ),
        (
            edit("append", [*ANN, "tactics"], value={"do": "flee", "when": "me.health < 50%"}),
            ANN_AT,
            f"{ANN_AT}      tactics:\n        - {{do: flee, when: me.health < 50%}}\n",
        ),
        (
            edit("append", ["field", "walls"], value=[[0, 0], [3, 0]]),
            "seed: 3\n",
            "seed: 3\n\nfield:\n  walls:\n    - [[0, 0], [3, 0]]\n",
        ),
        ({"kind": "rename_side", "side": "guards", "name": "watch"}, "  guards:", "  watch:"),
        (edit("remove", GROG), FORD[FORD.index("    - {use") : FORD.index("  raiders")], ""),
    ],
    ids=lambda value: value["kind"] if isinstance(value, dict) else "",
)
def test_an_edit_keeps_comments_and_layout(server, put, change, old, new):
    file = put()
    view = server.edit(file, change).json
    assert server.text(file) == view["text"] == FORD.replace(old, new)


def test_a_file_changed_meanwhile_is_never_overwritten(server, put):
    file = put()
    seen = server.call("scenario/open", file=file)["version"]
    assert server.call("scenario/open", file=file, seen=seen) is None
    put(theirs := FORD + "# theirs\n")
    typed = server.post("scenario/save", file=file, version=seen, text="title: mine")
    edited = server.post("scenario/edit", file=file, version=seen, edits=[edit("remove", ANN)])
    assert (typed.status, edited.status) == (409, 409)
    assert typed.json["text"] == server.text(file) == theirs
    copy = server.call("scenario/save-copy", file=file, text="title: mine")
    assert (copy, server.text(copy)) == (file.replace(".yaml", "-mine.yaml"), "title: mine")


def test_typed_text_is_saved_with_its_errors_and_its_line_ends(server, put):
    file = put(FORD.replace("\n", "\r\n"))
    version = server.call("scenario/open", file=file)["version"]
    slip = FORD.replace("use: soldier\n", "use: solider\n")
    view = server.call("scenario/save", file=file, version=version, text=slip)
    assert server.text(file) == slip.replace("\n", "\r\n")
    [problem] = view["problems"]
    assert problem["line"] in (8, 9)
    assert "did you mean 'soldier'" in problem["message"]


def test_an_edit_that_would_break_the_scenario_is_refused(server, put):
    file = put()
    reply = server.edit(file, edit("append", [*ANN, "tactics"], value={"attack": "Nobody"}))
    assert "unknown target 'Nobody'" in reply.json["error"]
    assert server.edit(file, edit("remove", ["sides", "guards", 9])).status == 400
    assert server.text(file) == FORD


def test_a_drag_moves_nobody_else(server, put):
    file = put("sides:\n  a: [soldier, archer]\n  b: wolf\n")

    def places():
        playback = server.call("scenario/open", file=file)["outline"]["playback"]
        return {m["name"]: [m["history"][0][1][k] for k in "xy"] for m in playback["combatants"]}

    before = places()
    server.edit(file, edit("place", ["sides", "a", 0], at=[9, 9]))
    assert places() == before | {"soldier": [9, 9]}
    assert server.text(file).endswith("  b: wolf\n")


def test_a_side_is_renamed_in_its_triggers_and_expectations_too(server, put):
    more = (
        "triggers: {when: round == 2, join: {raiders: wolf}}\nexpect: {wins: raiders, at_most: 1}\n"
    )
    file = put(FORD + more)
    server.edit(file, {"kind": "rename_side", "side": "raiders", "name": "outlaws"})
    assert server.text(file) == (FORD + more).replace("raiders", "outlaws")


def test_a_group_splits_with_its_names_and_places(server, put):
    file = put()
    before = certamen.Encounter(server.folder / file).world
    assert server.edit(file, edit("split", RAIDER)).status == 200
    after = certamen.Encounter(server.folder / file).world
    assert [(s.name, s.x, s.y) for s in after] == [(s.name, s.x, s.y) for s in before]


def test_a_door_makes_its_gap_in_a_wall_and_can_be_barred(server, put):
    file = put(FORD + "field: {walls: [[-9, 0], [9, 0]]}   # one wall\n")
    door = {"field": ["field"], "points": [[1, 0], [-1, 0]]}
    server.edit(file, {"kind": "opening", "key": "doors", **door})
    server.edit(file, {"kind": "door", "name": "door 1", "state": "barred", **door})
    field = certamen.load(server.folder / file).form.field
    assert field.walls == (((-9, 0), (-1, 0)), ((1, 0), (9, 0)))
    assert [one.state for one in field.doors] == ["barred"]
    assert "# one wall" in server.text(file)


def test_to_rub_out_the_last_wall_gives_back_the_open_plane(server, put):
    file = put(FORD + "field:\n  walls: [[[-9, 0], [9, 0]]]\n")
    server.edit(file, edit("remove", ["field", "walls", 0]))
    assert server.text(file) == FORD


def test_a_map_is_named_from_the_scenario_and_shows_its_picture(server, put):
    file = put()
    vtt(server.folder / "hall.dd2vtt")
    use = {"kind": "use_map", "field": ["field"], "file": "hall.dd2vtt", "scenario": file}
    [picture] = server.edit(file, use).json["outline"]["playback"]["fields"]["pictures"]
    assert server.request(f"/picture/{picture}").headers["content-type"] == "image/png"
    assert "from: ../hall.dd2vtt" in server.text(file)


def test_a_pasted_power_is_corrected_where_it_is_written(server, put):
    file, troll = put(), ["sides", "raiders", 1]
    paste = edit("import", troll[:2], text=TROLL, source="Pasted", chosen=["The Ford Troll"])
    assert server.edit(file, paste).json["outline"]["entries"][-1]["unread"] == 1
    before = server.text(file)
    values = {"effects": [{"harm": "15", "kind": "fire"}]}
    server.edit(file, edit("correct", troll, key="powers", name="Marsh Lore", values=values))
    [power] = server.call("scenario/sheet", file=file, where=troll)["magic"]
    assert (power["status"], "fire" in power["understood"]) == ("simulated", True)
    assert server.text(file).partition("powers:")[0] == before.partition("powers:")[0]


def test_every_tactic_that_is_offered_can_be_written(server, put):
    file = put(
        FORD.replace("use: soldier\n", "use: flambeau\n") + "field: {doors: [[0, 0], [2, 0]]}"
    )
    verbs = server.call("scenario/sheet", file=file, where=ANN)["verbs"]
    assert {"cast", "hold", "guard", "open_door"} <= {v["do"].replace("-", "_") for v in verbs}
    lines = []
    for verb in verbs:
        targets = verb.get("targets", ["nearest"]) if verb["has_target"] else ["yes"]
        lines.append({verb["do"]: (verb["things"] if verb["needs_what"] else targets)[0]})
    reply = server.edit(file, edit("put", [*ANN, "tactics"], value=lines))
    assert reply.status == 200, reply.json


def test_json_is_edited_as_json_and_toml_only_as_text(server, put):
    data = {"sides": {"a": "soldier", "b": "wolf"}}
    file, count = put(json.dumps(data), "a.json"), edit("put", ["sides", "b", 0, "count"], value=3)
    server.edit(file, count)
    assert json.loads(server.text(file))["sides"]["b"] == {"use": "wolf", "count": 3}
    toml = put('[sides]\na = "soldier"\nb = "wolf"\n', "a.toml")
    assert "TOML" in server.edit(toml, count).json["error"]


@pytest.mark.parametrize("rule_set", RULE_SETS)
def test_a_fight_is_put_together_from_nothing(server, rule_set):
    file = server.call("folder/start", rules=rule_set, title="From: nothing")
    assert not server.call("scenario/open", file=file)["is_ready"]
    assert "soldier" in [one["name"] for one in server.call("scenario/library", file=file)]
    joining = [edit("append", ["sides", side], value="soldier") for side in ("party", "foes")]
    assert server.edit(file, joining[0]).json["outline"]["entries"][0]["names"] == ["soldier"]
    assert "two sides" in server.refusal("scenario/play", file=file)
    assert server.edit(file, joining[1]).json["is_ready"]
    keys = server.call("rules/forms", rules=rule_set)["sheet"]
    assert keys.keys() == rules.load(rule_set).sheet.model_fields.keys()


@pytest.mark.parametrize("name", bundled())
def test_every_bundled_scenario_can_be_shown_and_its_people_moved(server, put, name):
    file = put(bundled()[name].read_text("utf-8"))
    outline = server.call("scenario/open", file=file)["outline"]
    entries = [entry for entry in outline["entries"] if entry["is_written"] and entry["at"]]
    for entry in entries:
        assert server.call("scenario/sheet", file=file, where=entry["where"])["verbs"]
    move = edit("place", entries[0]["where"], at=entries[0]["at"], scene=outline["scene"])
    assert server.edit(file, move).json["is_ready"]


def test_the_odds_are_the_command_line_s_and_only_the_last_change_s_are_worked_on(server, put):
    jobs = [server.call("ask/odds", file=put(f"{FORD}max_rounds: {n}\n")) for n in (9, 8, 7, 1)]
    file = put(f"{FORD}max_rounds: 1\n")
    assert server.call("ask/odds", file=file) == jobs[-1]  # As a second tab would.
    *earlier, last = map(server.finish, jobs)
    assert {news["state"] for news in earlier} == {"stopped"}
    expected = certamen.estimate(server.folder / file, workers=1)
    assert last["result"]["combatants"] == expected.as_json()["combatants"]
    assert int(last["result"]["typical"]) == expected.seed_of("typical")
