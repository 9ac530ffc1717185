"""A game is its log: whoever plays it, and whatever becomes of the server."""

import json
from math import hypot

import pytest

import certamen
from certamen.log.viewing.audience import Audience
from certamen.scenario.bundled import bundled
from certamen.viewer.frames import read_playback
from tests.support import RULE_SETS, lines_of
from tests.web.samples import FORD
from tests.web.server import Server


def story(view):
    return [frame["text"] for frame in view["playback"]["frames"]]


@pytest.fixture
def log(server, put):
    return server.call("scenario/play", file=put())


def test_each_step_is_in_the_log_as_it_is_shown(server, log):
    for typed in ("", "", "note Rain", "hurt Ann 20", "", "undo", "roll everyone", "", ""):
        view = server.answer(log, typed)
        whole = read_playback(Audience(certamen.Log(server.folder / log)))[0]
        assert story(view) == [frame.text for frame in whole.frames]
    assert server.answer(log, "auto")["prompt"] == {"kind": "end"}
    assert certamen.audit(server.folder / log).passed


def test_one_move_goes_round_a_wall_and_is_shorter_in_mud(server, put):
    def ends(field):
        sides = "sides: {a: {use: soldier, name: Ann, at: [0, 0]}, b: {use: wolf, at: [-90, 0]}}"
        file = put(f"rules: parthos\n{sides}\n{field}\n", f"{len(field)}.yaml")
        view = server.answer(log := server.call("scenario/play", file=file))
        while view["prompt"].get("who") != "Ann":
            view = server.answer(log, "")
        return [point for arc in view["prompt"]["one_move"] for point in arc]

    pace = max(x for x, _ in ends(""))
    assert [hypot(*end) for end in ends("")] == pytest.approx([pace] * len(ends("")))
    beyond = [(x, y) for x, y in ends("field: {walls: [[5, -99], [5, 5]]}") if x > 5 and y < x]
    assert any(y < -5 for _, y in beyond)
    for x, y in beyond:
        assert hypot(5, 5) + hypot(x - 5, y - 5) == pytest.approx(pace, rel=0.03)
    mud = ends("field: {areas: {box: [[0, -99], [99, 99]], ground: mud}}")
    assert (min(mud)[0], max(mud)[0]) == pytest.approx((-pace, pace / 2))


def test_a_bad_answer_is_refused_and_changes_nothing(server, log):
    view, before = server.answer(log, ""), server.text(log)
    error = server.refusal("table/answer", log=log, step=view["step"], typed="attack Nobody")
    assert "Nobody" in error
    assert server.call("table/look", log=log, seen=view["step"]) is None
    assert server.text(log) == before


def test_a_second_tab_cannot_answer_a_prompt_that_has_passed(server, log):
    seen = server.answer(log)["step"]
    first, before = server.answer(log, ""), server.text(log)
    second = server.post("table/answer", log=log, step=seen, typed="")
    assert (second.status, second.json["prompt"]) == (409, first["prompt"])
    assert server.text(log) == before


def test_a_game_moves_to_the_terminal_and_back(server, log):
    view = server.answer(log, "", "")
    with certamen.open_game(server.folder / log) as game:
        assert game.advance().who == view["prompt"]["who"]
        blocked = server.post("table/answer", log=log, step=view["step"], typed="")
        assert (blocked.status, blocked.json["prompt"]["kind"]) == (409, "elsewhere")
        request = game.advance()
        assert len(story(server.answer(log))) == game.journal.count
    assert server.answer(log)["prompt"]["who"] == request.who
    server.answer(log, "auto")
    assert certamen.audit(server.folder / log).passed


def test_killing_the_server_loses_nothing(tmp_path):
    (tmp_path / "ford.yaml").write_text(FORD)
    with Server(tmp_path) as first:
        log = first.call("scenario/play", file="ford.yaml")
        before = first.answer(log, "", "", "roll everyone", "")
        first.process.kill()
    with Server(tmp_path) as second:  # The first's output has ended, so no worker outlived it.
        after = second.answer(log)
        assert (story(after), after["prompt"]) == (story(before), before["prompt"])
        assert after["can_undo"]


def test_the_faces_of_an_unfinished_roll_outlast_the_server(tmp_path):
    (tmp_path / "ford.yaml").write_text(FORD)
    with Server(tmp_path) as first:
        log = first.call("scenario/play", file="ford.yaml")
        before = first.answer(log, "roll everyone", "", "1", "note Rain", "1")  # A 1 doubles.
        first.process.kill()
    with Server(tmp_path) as second:
        assert second.answer(log)["prompt"] == before["prompt"] | {"another": True}
        second.answer(log, "5")
    [rolled] = [line for line in lines_of(tmp_path / log) if line.get("source") == "typed"]
    assert rolled["faces"] == [1, 1, 5]
    assert not [*tmp_path.rglob("*.roll")]


def test_look_gives_everyone_s_state(server, log):
    [rows] = server.answer(log, "look")["said"]
    assert "Ann" in rows[1]


@pytest.mark.parametrize("rule_set", RULE_SETS)
def test_every_action_that_is_offered_is_taken(server, put, rule_set):
    casters = {"ars4": "ambush", "ars5": "ars5-undercroft", "d20": "d20-hall"}
    name = casters.get(rule_set) or {"parthos": "parthos-quarry", "riddle": "riddle-yard"}[rule_set]
    text = bundled()[name].read_text("utf-8")
    log = server.call("scenario/play", file=put(f"seed: 1\n{text}"))
    view = server.answer(log)
    for step in range(25):
        line, prompt = None, view["prompt"]
        if prompt["kind"] == "choice":
            way = prompt["ways"][step % len(prompt["ways"])]
            aims = [{"at": at} for at in way["targets"]] + [
                {"to": p} for p in way["places"].values()
            ]
            line = way["line"] | (aims[-1] if aims else {})
        if prompt["kind"] != "end":
            view = server.answer(log, json.dumps(line) if line else "")


def test_every_overruling_that_is_offered_is_understood(server, put):
    file = put(FORD + "field: {doors: [[-1, 0], [1, 0]]}\n")
    log = server.call("scenario/play", file=file)
    typed = {
        "Deal damage": ["Ann", "12"],
        "Set a track": ["Ann", "fatigue", "1"],
        "Add to a track": ["Ann", "fatigue", "1"],
        "Kill, raise or remove": ["Grog 2", "dead"],
        "Give a condition": ["Ann", "prone", "2"],
        "Give a modifier": ["Ann", "+3", "attack", ""],
        "End a spell or condition": ["Grog 1", "prone"],
        "Say what magic does": ["Raider 1", "harm 15 kind fire"],
        "Put someone elsewhere": ["Ann", "3 -4"],
        "Have someone fall": ["Ann", "1"],
        "Open or shut a door": ["door 1", "barred"],
        "Bring on a newcomer": ["raiders", "archer", "Olaf", "0 9"],
        "Change a sheet": ["Ann", "armour", "none"],
        "Change the setting": ["aura", "3"],
        "Change a ruling": None,
    }
    offered = server.answer(log, "give Grog 1 prone")["overrulings"]
    assert [one["label"] for one in offered] == [*typed]
    for one in (one for one in offered if typed[one["label"]]):
        words, values = [], iter(typed[one["label"]])
        for part in one["parts"]:
            if isinstance(part, str):
                words.append(part)
            elif value := next(values):
                assert value in (part["choices"] or [value])
                words += [part["before"], value]
        server.answer(log, "/" + " ".join(words))
    assert server.text(log).count('"type":"overruled"') == len(typed)
