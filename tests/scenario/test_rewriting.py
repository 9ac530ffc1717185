"""A scenario's text is changed only where its data is."""

import copy
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import certamen
from certamen.scenario.bundled import bundled
from certamen.scenario.files import rewriting
from certamen.scenario.files.document import parse
from certamen.scenario.files.rewriting import rewritten
from certamen.scenario.files.spans import read_spans

TEXT = """\
# My fight
title:   The ford   # a name

sides:
  # Ours
  guards:
    - use: soldier   # the captain
      name: Ann
      tactics:       # in order
        - {do: flee, when: me.health < 50%}   # when hurt
        - {attack: nearest}
    - {use: soldier, count: 2}    # the rest
  raiders: {use: bandit}  # theirs
  wolves: wolf   # wild
"""


def change(text, where, value, suffix=".yaml"):
    data = node = parse(text, "", suffix).data
    for step in where[:-1]:
        node = node[step]
    if value is ...:
        del node[where[-1]]
    else:
        node[where[-1]] = value(node[where[-1]]) if callable(value) else value
    return rewritten(text, data, suffix)


@pytest.mark.parametrize(
    ("where", "value", "old", "new"),
    [
        (["title"], "Ford: by night", "The ford", '"Ford: by night"'),
        (["sides", "guards", 1, "count"], 5, "count: 2", "count: 5"),
        (["sides", "guards", 1, "count"], ..., ", count: 2", ""),
        (["sides", "guards", 1, "at"], [1.0, -2.5], "count: 2}", "count: 2, at: [1, -2.5]}"),
        (["sides", "guards", 0, "torch"], True, "nearest}\n", "nearest}\n      torch: yes\n"),
        (["sides", "guards", 0, "name"], ..., "      name: Ann\n", ""),
        (["sides", "guards", 0, "tactics", 1], ..., "        - {attack: nearest}\n", ""),
        (
            ["sides", "guards", 0, "tactics"],
            lambda lines: [{"do": "wait"}, *lines],
            "in order\n",
            "in order\n        - {do: wait}\n",
        ),
        (
            ["sides", "raiders"],
            lambda one: [one, "wolf"],
            " {use: bandit}  # theirs\n",
            "\n    - {use: bandit}  # theirs\n    - wolf\n",
        ),
        (["sides", "wolves"], {"use": "wolf", "count": 2}, "wolf  ", "{use: wolf, count: 2}  "),
        (["sides", "wolves"], [{"use": "wolf"}], " wolf   # wild", "   # wild\n    - {use: wolf}"),
        (["expect"], [{"wins": "guards"}], "# wild\n", "# wild\n\nexpect:\n  - {wins: guards}\n"),
    ],
)
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_only_what_changes_is_rewritten(where, value, old, new, line_end):
    expected = TEXT.replace(old, new).replace("\n", line_end)
    assert change(TEXT.replace("\n", line_end), where, value) == expected


def test_a_change_to_what_is_shared_is_not_shared():
    text = "a: &grog {use: soldier, count: 2}\nb: *grog\nc: {<<: *grog, size: 1}\n"
    assert change(text, ["b", "at"], "gate").splitlines()[1] == "b: {<<: *grog, at: gate}"
    counts = {k: v["count"] for k, v in parse(change(text, ["a", "count"], 3), "").data.items()}
    assert counts == {"a": "3", "b": "2", "c": "2"}


def test_json_stays_json_and_toml_is_refused():
    text = '{\n  // mine\n  "title": "A",\n  "sides": {"a": ["soldier"]}\n}\n'
    changed = change(text, ["sides", "a", 0], {"use": "soldier", "count": 2}, ".json")
    assert changed == text.replace('"soldier"', '{"use": "soldier", "count": 2}')
    with pytest.raises(certamen.BadInput, match="TOML"):
        rewritten('title = "A"', {"title": "B"}, ".toml")


def test_what_set_changes_can_be_written_back():
    text = bundled()["ambush"].read_text("utf-8")
    changed = certamen.load("ambush", {"Grog.count": 7})
    assert rewritten(text, changed.source.data) == text.replace("count: 5", "count: 7")


_WORDS = st.sampled_from(
    ["a", "b c", "-1", "", "null", "x: y", "# no", "é\n'\"", "[", "- a", "1,2"]
)
_VALUES = st.recursive(
    _WORDS | st.none(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from("kmn"), inner),
    max_leaves=6,
)


@settings(max_examples=4 * settings().max_examples)
@given(st.sampled_from(["", *bundled()]), st.booleans(), st.data())
def test_any_change_is_made_and_leaves_other_keys_as_written(name, as_json, draws):
    text = bundled()[name].read_text("utf-8") if name else TEXT
    before = parse(text, "").data
    text, suffix = (json.dumps(before, indent=2), ".json") if as_json else (text, ".yaml")
    data = copy.deepcopy(before)
    node = data["sides"]
    while True:
        key = draws.draw(st.sampled_from([*node] if isinstance(node, dict) else range(len(node))))
        if not (node[key] and isinstance(node[key], dict | list) and draws.draw(st.integers(0, 3))):
            break
        node = node[key]
    how, value = draws.draw(st.sampled_from(["set", "add", "remove", "wrap"])), draws.draw(_VALUES)
    if how == "remove":
        del node[key]
    elif how == "add" and isinstance(node, list):
        node.insert(key, value)
    else:
        node["new" if how == "add" else key] = [node[key], value] if how == "wrap" else value
    changed = rewritten(text, data, suffix)
    assert parse(changed, "", suffix).data == data
    assert changed.startswith(text[: text.index('"sides"' if as_json else "\nsides")])


def test_many_changes_need_few_readings(monkeypatch):
    readings = []
    monkeypatch.setattr(
        rewriting, "read_spans", lambda text: readings.append(1) or read_spans(text)
    )
    data = {"a": [{"use": "wolf", "at": [n, 0]} for n in range(50)], "b": [*range(50)]}
    text = rewritten("a:\n" + "  - {use: wolf}  # one\n" * 50 + "b: [0]\n", data)
    assert text.count("0]}  # one\n") == 50
    assert len(readings) == 2
    assert rewritten(text, {"a": data["a"][:1], "b": [0]}).count("\n") == 3
    assert len(readings) < 12
