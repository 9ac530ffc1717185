"""Valid YAML 1.2 loads, as the specification reads it."""

import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from certamen import BadInput
from certamen.scenario.files.yaml_reader import read_yaml


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("a: {name: Who goes there?}", {"name": "Who goes there?"}),
        (
            "a: [?x, :y, http://x.org/?q#top, 3:melee]",
            ["?x", ":y", "http://x.org/?q#top", "3:melee"],
        ),
        ('a: {"b":1, c:, "d"::e}', {"b": "1", "c": None, "d": ":e"}),
        ('a: ["b":1]', [{"b": "1"}]),
        ("a: {b\n  : 1, two\n  words: 2}", {"b": "1", "two words": "2"}),
        ("a: {b: 1,\nc: 2\n}", {"b": "1", "c": "2"}),
        ("a:\tb\tc\t# aside\n\t\n", "b\tc"),
        ("a:\t\n -\tb\t\n", ["b"]),
        ("a: one\n  two\r\n\r\n  three # aside", "one two\nthree"),
        ("a: b\u2028c\nz: 1", "b\u2028c"),
        ("a: >-\t# aside\n \n  \n  b\n  c\n", "\n\nb c"),
        ("a: |1+\n  b\n\n", " b\n\n"),
        ("z: &łuk bow\na: *łuk", "bow"),
        ("%YAML 1.1\n---\na: [b?]\n...\n", ["b?"]),
        ("%YAML 1.3\n---\na: b", "b"),
        (r'a: "\/ \ud83d\udc09"', "/ 🐉"),
        ("a: ['it''s', '', '~']", ["it's", "", "~"]),
    ],
)
def test_it_is_read_as_the_specification_says(text, value):
    assert read_yaml(text, "f")[0]["a"] == value


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("a:\n\tb: 1", "f:2: a tab in the indentation"),
        ("a:\n\t- b", "f:2: a tab in the indentation"),
        ("a: 1\n\tb", "f:2: a tab in the indentation"),
        ("a: 1\nb\nc: 2", "f:2: not valid YAML: could not find expected ':'"),
        ("a:\n  - {use:soldier}", "f:2: 'use:soldier' needs a space after its colon"),
        ('a: 1\nb: "\\UFFFFFFFF"', "f:2: not valid YAML: an escape that is no character"),
        ("a: ééééé\nb: \x01\n\n\n", "f:2: a control character"),
    ],
)
def test_a_mistake_is_told_with_its_line(text, message):
    with pytest.raises(BadInput, match=message):
        read_yaml(text, "f")


VALUES = st.recursive(
    st.none() | st.text(),
    lambda inner: st.lists(inner) | st.dictionaries(st.sampled_from("abc"), inner),
)


@given(VALUES, st.sampled_from([None, 2, "\t"]), st.sampled_from([":", ": ", "\n:\t"]))
def test_any_json_is_yaml(value, indent, colon):
    assert read_yaml(json.dumps(value, indent=indent, separators=(",", colon)), "f")[0] == value


@given(st.lists(st.sampled_from([*"[]{},:\n-", " ", "[1, -2]", "[ .5,3 ]", "a: ", "&a ", "*a"])))
@settings(max_examples=20 * settings().max_examples)
def test_a_point_is_read_as_any_other_list_is(pieces):
    def read(seen):
        with suppress(BadInput):
            return [read_yaml("".join(pieces), "", seen)[0]]

    assert read(None) == read([])
