"""Logs that are too long, or edited to be."""

import pytest

import certamen
from certamen.core import limits
from certamen.log.format import Chain
from tests.support import lines_of, reseal


def test_a_log_can_say_how_long_it_is_without_reading_its_events():
    played = certamen.run("skirmish", 1)
    log = certamen.Log(played.log)
    assert (log.holds_more_than(played.events - 1), log.holds_more_than(played.events)) == (1, 0)


def test_a_log_that_could_not_be_read_is_not_written(monkeypatch, tmp_path):
    monkeypatch.setattr(limits, "LOG_LINE_BYTES", 500)
    with pytest.raises(certamen.BadInput, match="the scenario, spelt out, is over a log's limit"):
        certamen.run("skirmish", 1, out="a.jsonl")
    assert not (tmp_path / "a.jsonl").exists()


def test_a_seal_is_sought_in_one_pass_of_a_padded_line():
    assert not Chain().holds(b'{"type":"round_ended"' + b" " * 1_000_000 + b',"round":1}')


def test_a_number_too_large_to_draw_is_named(cli):
    lines = lines_of(certamen.run("d20-duel", 1).log)
    number, hurt = next((n, line) for n, line in enumerate(lines) if line["type"] == "hurt")
    hurt["amount"] = -(10**400)
    done = cli("replay", reseal(lines, "a.jsonl"), "--html", "a.html")
    assert (done.code, done.err) == (
        2,
        f"a.jsonl:{number + 1}: event {number} holds too large a number\n",
    )
