"""The quick reader of library entries agrees with the YAML parser, or leaves the line to it."""

from pathlib import Path

import pytest

from certamen import rules
from certamen.core.one_liners import read_line, read_lines
from certamen.scenario.files.document import parse


def test_it_reads_every_library_line_as_the_parser_does():
    files = Path(rules.__file__).parent.glob("*/library/**/*.yaml")
    lines = [line for file in files for line in file.read_text("utf-8").splitlines()]
    read = {line: data for line in lines if line[:1].isalpha() and (data := read_line(line))}
    assert len(read) > 300
    assert [line for line, data in read.items() if data != parse(line, "").data] == []


@pytest.mark.parametrize(
    "line",
    ["a:", "a: null", "a: b # c", "a: *b", "a: {b: 1, b: 2}", "a: {b}", "a: b, c", "a: 'b'", "a:b"],
)
def test_it_leaves_all_else_to_the_parser(line):
    assert read_line(line) is None


def test_a_file_of_such_lines_is_read_whole_or_refused():
    assert read_lines("# a: 1\na: {b: 2}\n\nc: d\n") == {"a": {"b": "2"}, "c": "d"}
    with pytest.raises(ValueError, match="one line of plain YAML: c:"):
        read_lines("a: b\nc:\n  d: e\n")
