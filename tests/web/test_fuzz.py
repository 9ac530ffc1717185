"""Whatever a page sends, it is answered or refused in words, and no file is spoilt."""

import json
from urllib.parse import urlencode

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import certamen
from certamen.scenario.files.document import parse
from tests.mangling import JUNK, mangle
from tests.web.samples import FORD, TROLL
from tests.web.server import Server

thorough = settings(max_examples=6 * settings().max_examples)
randoms = st.randoms(use_true_random=True)

TEXT = FORD + "max_rounds: 2\nfield: {walls: [[-9, 0], [3, 0]], doors: [[3, 0], [5, 0]]}\n"
ANN, GROGS = ["sides", "guards", 0], ["sides", "guards", 1]
ENDS = [[-4, 0], [-2, 0]]
EDITS = [
    {"kind": "put", "where": [*ANN, "size"], "value": 1},
    {"kind": "append", "where": [*ANN, "tactics"], "value": {"do": "wait"}},
    {"kind": "remove", "where": ["field", "walls", 0]},
    {"kind": "raise", "where": GROGS},
    {"kind": "rename_side", "side": "guards", "name": "watch"},
    {"kind": "new_side", "where": ["sides"], "name": "wolves"},
    {"kind": "set", "where": ANN, "path": "characteristics.str", "value": "2"},
    {"kind": "place", "where": ANN, "at": [1, -5], "scene": 0},
    {"kind": "split", "where": GROGS},
    {
        "kind": "import",
        "where": ANN[:2],
        "text": TROLL,
        "source": "a",
        "chosen": ["The Ford Troll"],
    },
    {"kind": "correct", "where": ANN, "key": "spells", "name": "a", "values": {"level": 5}},
    {"kind": "opening", "field": ["field"], "key": "doors", "points": ENDS},
    {"kind": "door", "field": ["field"], "name": "door 1", "points": ENDS, "state": "open"},
    {"kind": "use_map", "field": ["field"], "file": "a.uvtt", "scenario": "ford.yaml"},
]
FILE, LOG = {"file": "ford.yaml"}, {"log": "fight.jsonl"}
CALLS = {
    "folder/start": {"rules": "ars5", "title": "A"},
    "folder/copy-example": {"name": "skirmish"},
    "scenario/open": FILE | {"seen": "", "scene": 0},
    "scenario/save-copy": FILE | {"text": "a"},
    "scenario/sheet": FILE | {"where": ANN},
    "scenario/remarks": FILE,
    "scenario/library": FILE,
    "scenario/run": FILE | {"seed": 1, "called": "a"},
    "scenario/play": FILE,
    "rules/forms": {"rules": "ars5"},
    "rules/magic": {"rules": "ars5", "shelf": "spells", "name": "pilum-of-fire"},
    "rules/import": {"rules": "ars5", "text": TROLL, "source": "a"},
    "ask/stop": {"job": 1},
    "table/look": LOG | {"seen": ""},
    "table/window": LOG | {"side": "guards"},
    "log/fork": LOG | {"event": 20, "at_the_table": True, "fresh": False},
    "log/page": LOG | {"side": "guards", "notes": False},
}
QUESTIONS = {
    "ask/number": FILE | {"where": GROGS, "side": "guards", "target": 0.5},
    "ask/chance": LOG | {"event": 20},
    "ask/tuning": FILE | {"side": "guards", "seconds": 0.1, "fights": 5},
    "ask/advice": LOG,
}
TYPED = (
    "set add place give lift rule hurt drop join roll control undo why look note attack move hold "
    "Ann Grog guards door 1 -3 1e9 1d6 fire for at by as held prone harm zone sleep options. { } :"
)


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    """A server of its own, since much is left in its folder."""
    folder = tmp_path_factory.mktemp("fuzzed")
    (folder / "ford.yaml").write_text(TEXT)
    certamen.run(folder / "ford.yaml", out=folder / "fight.jsonl")
    with Server(folder) as server:
        yield server


def is_answered(reply):
    assert reply.status in (200, 400, 409), reply.body
    assert reply.status != 400 or reply.json["error"]
    return reply.status == 200


def with_junk(random, values):
    """Mostly of the right type, or it would get no farther than the check of types."""
    key = random.choice([*values])
    alike = [one for one in JUNK if type(one) is type(values[key])]
    return random.choice([mangle(random, values), values | {key: random.choice(alike)}])


@thorough
@given(st.sampled_from([*CALLS]), randoms)
def test_a_mangled_call(served, name, random):
    is_answered(served.post(name, **with_junk(random, CALLS[name])))


@settings(max_examples=settings().max_examples // 2)
@given(st.sampled_from([*QUESTIONS]), randoms)
def test_a_mangled_question_does_not_end_its_worker(served, name, random):
    values = with_junk(random, QUESTIONS[name])
    if is_answered(reply := served.post(name, **values)):
        assert "cut short" not in served.call("ask/news", job=reply.json)["error"]


@thorough
@given(st.sampled_from(EDITS), randoms)
def test_a_mangled_edit_is_made_or_leaves_the_file_alone(served, edit, random):
    (served.folder / "edited.yaml").write_text(TEXT)
    if is_answered(served.edit("edited.yaml", with_junk(random, edit))):
        assert served.text("edited.yaml").startswith("# Tuesday")
    else:
        assert served.text("edited.yaml") == TEXT


@thorough
@given(randoms)
def test_a_mangled_scenario_is_shown_with_its_errors(served, random):
    data = mangle(random, parse(TEXT, "").data, ["scenes", "expect", "library", "count", "mount"])
    (served.folder / "mangled.json").write_text(json.dumps(data))
    view = served.call("scenario/open", file="mangled.json")
    assert view["outline"] or view["problems"]
    is_answered(served.post("scenario/sheet", file="mangled.json", where=ANN))
    is_answered(served.edit("mangled.json", random.choice(EDITS)))


@given(st.lists(st.lists(st.sampled_from(TYPED.split()), max_size=5).map(" ".join), max_size=8))
def test_any_answers_at_the_table(served, lines):
    log = served.call("scenario/play", **FILE)
    for typed in ("", *lines):
        is_answered(
            served.post("table/answer", log=log, step=served.answer(log)["step"], typed=typed)
        )


@pytest.mark.parametrize("path", ["/prepare", "/table", "/log", "/picture/9", "/api/map"])
def test_any_address(served, path):
    for name in (*JUNK, "a" * 5000, "ford.yaml", "fight.jsonl", "\0.uvtt", "\0.jsonl"):
        query = urlencode({"file": name, "name": name})
        assert served.request(f"{path}?{query}", "{}" if "api" in path else None).status in (
            200,
            400,
        )
