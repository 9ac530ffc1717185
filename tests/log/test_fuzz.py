"""No edit to a log gives a traceback."""

import json
from contextlib import suppress
from functools import cache
from itertools import count
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import certamen
from certamen.log.viewing.audience import Audience
from certamen.log.viewing.selection import EVERYTHING, Sieve
from certamen.report.standings import standings
from tests.log.fights import brawl
from tests.support import RULE_SETS, lines_of, reseal

_numbers = count()
GAME = (
    *("", "note x", "set Bob status fled", "join raiders soldier", "give Ann +1 {} for 1", "", "2"),
    *("3", "4", "undo", "place Ann 1 1", "reseed 3", "add Ann {} 1", "2", "2", "1", "5", "auto"),
)
ODD = [
    0,
    -1,
    1,
    3,
    10**6,
    10**30,
    -(10**400),
    1e308,
    0.5,
    "",
    "Ann",
    "Bob",
    "x",
    None,
    True,
    [],
    {},
]
ODD += [[0], [[]], [["x", 1]], ["Ann", "Ann"], {"do": "attack"}, {"do": "move", "to": [1e308, 0]}]


@cache
def honest(rules):
    scenario = brawl(rules, max_rounds=3)
    stat, track = scenario.rules.stats[0], scenario.rules.tracks[0].name
    answers = [a.format(stat if a.startswith("give") else track) for a in GAME]
    log = certamen.play(scenario, answers, seed=1, roll="Ann", control="guards").log
    return json.dumps(lines_of(log))


def read_in_every_way(log, number):
    def narrate():
        rules = certamen.Log(log).rules
        sieve = Sieve(Audience(certamen.Log(log)), EVERYTHING, arithmetic=True)
        outcome = certamen.replay(log, watch=sieve.tell)
        json.dumps([outcome.as_json(), standings(rules, outcome.world)])

    for read in (
        narrate,
        lambda: json.dumps(certamen.audit(log).as_json()),
        lambda: str(certamen.explain(log, number)),
        lambda: certamen.replay(log, to="2"),
        lambda: certamen.export_markdown(log, f"{next(_numbers)}.md"),
        lambda: certamen.export_csv(log, f"{next(_numbers)}.csv", side="guards"),
        lambda: certamen.write_viewer(log, f"{next(_numbers)}.html"),
        lambda: certamen.fork(log, event=number + 2, seed=1, out=f"{next(_numbers)}.jsonl"),
    ):
        with suppress(certamen.BadInput):
            read()


def spoil(node, data):
    keys = list(node) if isinstance(node, dict) else range(len(node))
    key = data.draw(st.sampled_from([k for k in keys if k != "type"]))
    if node[key] and isinstance(node[key], dict | list) and data.draw(st.integers(0, 3)):
        spoil(node[key], data)
    else:
        alike = [value for value in ODD if type(value) is type(node[key])]
        node[key] = data.draw(st.sampled_from(alike * 4 + ODD))


@pytest.mark.parametrize("rules", RULE_SETS)
@given(data=st.data())
def test_no_edited_value_or_moved_line_gives_a_traceback(rules, data):
    lines = json.loads(honest(rules))
    kind = data.draw(st.sampled_from(sorted({line["type"] for line in lines})))
    at = data.draw(st.sampled_from([n for n, line in enumerate(lines) if line["type"] == kind]))
    if data.draw(st.integers(0, 4)):
        spoil(lines[at], data)
    else:
        lines.insert(data.draw(st.integers(1, len(lines))), lines[at])
    read_in_every_way(reseal(lines, "fuzzed.jsonl"), max(1, at))


@given(data=st.data(), junk=st.binary(max_size=6))
def test_no_edited_byte_gives_a_traceback(data, junk):
    content = reseal(json.loads(honest("ars4")), "fuzzed.jsonl").read_bytes()
    at = data.draw(st.integers(0, len(content)))
    Path("fuzzed.jsonl").write_bytes(
        content[:at] + junk + content[at + data.draw(st.integers(0, 9)) :]
    )
    read_in_every_way("fuzzed.jsonl", max(1, content[:at].count(b"\n")))


@pytest.mark.parametrize(
    ("rules", "line"),
    [
        ("riddle", {"type": "recovered", "who": "Ann", "tracks": [["Ann", 1]], "rule": ""}),
        ("ars5", {"type": "warped", "who": "Ann", "points": -(10**400), "rule": ""}),
        ("ars4", {"type": "undone", "to": 10**6}),
        (
            "ars4",
            {"type": "overruled", "ruling": {"kind": "set_option", "path": "x", "value": "{"}},
        ),
    ],
)
def test_what_fuzzing_once_found(rules, line):
    lines = json.loads(honest(rules))
    log = reseal([*lines[:12], line, *lines[12:]], "found.jsonl")
    assert len(list(certamen.Log(log))) == len(lines)
    read_in_every_way(log, 12)
    assert certamen.audit(log).event == 12
