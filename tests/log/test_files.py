"""Logs as disks, editors and other versions leave them."""

import errno
import io
import json
import os
import tracemalloc
from hashlib import sha256
from pathlib import Path

import pytest

import certamen
from certamen.core import limits
from tests.log.fights import brawl, logged
from tests.support import lines_of, reseal, write


def test_the_same_fight_is_saved_once_and_a_different_one_never_replaces_it():
    log = logged()
    before = log.read_bytes()
    assert logged() == log
    assert logged(max_rounds=1) != log
    with pytest.raises(certamen.BadInput, match="holds something else, which was kept"):
        logged(seed=2, out=log)
    assert log.read_bytes() == before


def test_a_log_cut_at_any_byte_replays_to_its_last_whole_event_and_fails_the_audit():
    content = logged(max_rounds=1).read_bytes()
    for size in range(content.index(b"\n") + 1, len(content) - 1, 173):
        Path("cut.jsonl").write_bytes(content[:size])
        whole = content[: size + 1].count(b"\n") - 1
        outcome, verdict = certamen.replay("cut.jsonl"), certamen.audit("cut.jsonl")
        assert (outcome.events, outcome.cut_short) == (whole, True)
        assert (verdict.finding, verdict.event) == ("incomplete", whole + 1)


def test_the_commands_say_that_a_log_is_incomplete(cli):
    log = logged()
    log.write_bytes(log.read_bytes()[:-200])
    replayed, audited = cli("replay", log), cli("audit", log)
    assert (replayed.code, "the log is incomplete" in replayed.err) == (0, True)
    assert (audited.code, "FAILED (incomplete)" in audited.out) == (1, True)


def test_a_full_disk_is_reported_plainly_and_what_was_written_replays(monkeypatch):
    class Small(io.FileIO):
        def write(self, content):
            if super().write(content[: max(0, 6000 - self.tell())]) < len(content):
                raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    scenario = brawl()
    with monkeypatch.context() as patch:
        patch.setattr(Path, "open", lambda path, mode: Small(path, mode))
        with pytest.raises(certamen.BadInput, match="cannot be written: No space left"):
            certamen.run(scenario, 1, out="full.jsonl")
    assert certamen.replay("full.jsonl").cut_short


@pytest.mark.parametrize(
    "saved",
    [
        lambda content: content.replace(b"\n", b"\r\n"),
        lambda content: b"\xef\xbb\xbf" + content,
        lambda content: b"\n" + content.replace(b"\n", b" \n\n"),
        lambda content: content.rstrip(),
    ],
    ids=["CRLF", "BOM", "blank lines", "no last line end"],
)
def test_a_log_that_another_system_saved_is_the_same_log(saved):
    log = logged(ann={"name": "Åsa 剣"})
    clean = certamen.replay(log)
    log.write_bytes(saved(log.read_bytes()))
    assert certamen.replay(log) == clean
    assert certamen.audit(log).passed


@pytest.mark.parametrize("command", [["replay"], ["audit"], ["explain", "1"], ["fork"], ["play"]])
@pytest.mark.parametrize(
    ("spoilt", "message"),
    [
        (lambda text: b"", "1: the file is empty"),
        (
            lambda text: text.replace('"format":1', '"format":2').encode(),
            "1: this log has format 2",
        ),
        (lambda text: text.encode("utf-16"), "1: not a Certamen log in UTF-8"),
        (lambda text: text.replace('"ars4"', '"ars9"').encode(), "1: unknown rule set"),
        (lambda text: b"sides: {}", "1: not a Certamen log"),
    ],
)
def test_what_is_no_log_of_ours_gets_the_file_the_line_and_the_cause(cli, command, spoilt, message):
    Path("bad.jsonl").write_bytes(spoilt(logged(max_rounds=1).read_text("utf-8")))
    done = cli(command[0], "bad.jsonl", *command[1:])
    assert (done.code, f"bad.jsonl:{message}" in done.err) == (2, True), done.err


def test_a_damaged_line_in_the_middle_is_named(cli):
    lines = logged().read_text().splitlines()
    write("bad.jsonl", "\n".join([*lines[:9], lines[9][:20], *lines[10:]]))
    assert "bad.jsonl:10: event 9 cannot be read" in cli("replay", "bad.jsonl").err
    assert certamen.audit("bad.jsonl").event == 9


def test_a_line_past_the_limit_is_refused_once_those_before_it_are_read(monkeypatch):
    lines = logged().read_bytes().splitlines(keepends=True)
    monkeypatch.setattr(limits, "LOG_LINE_BYTES", 100_000)
    for length in (99_999, 100_000):
        Path(f"{length}.jsonl").write_bytes(b"".join([*lines[:9], lines[9].rjust(length)]))
    assert certamen.replay("99999.jsonl").events == 9
    assert certamen.replay("100000.jsonl", event=8).events == 8
    with pytest.raises(certamen.BadInput, match="jsonl:10: a line is over the limit"):
        certamen.replay("100000.jsonl")


@pytest.mark.parametrize("block", [1, 100, 5_000])
def test_a_log_is_the_same_wherever_its_blocks_end(monkeypatch, block):
    monkeypatch.setattr("certamen.log.lines._BLOCK", block)
    log = certamen.run("ambush", 1).log
    lines = log.read_bytes().splitlines(keepends=True)
    log.write_bytes(b"\xef\xbb\xbf" + b"\r\n".join(lines))
    for event in (1, 199, 200, len(lines) - 1):
        outcome = certamen.replay(log, event=event)
        assert outcome.digest == sha256(b"".join(lines[: event + 1])).hexdigest()
        assert not outcome.broken_seal
    log.write_bytes(b"\r\n".join([*lines[:150], b'{"type":"rose","who":"}\n', *lines[150:]]))
    with pytest.raises(certamen.BadInput, match=r":301: event 150 cannot be read: .* truncated"):
        certamen.replay(log)


def test_undos_past_the_limit_are_refused():
    header, *events = lines_of(logged())
    undos = [{"type": "undone", "to": 4}] * (limits.UNDOS + 1)
    with pytest.raises(certamen.BadInput, match="more undos than the limit of 1,000"):
        certamen.replay(reseal([{**header, "open": True}, *events[:4], *undos], "many.jsonl"))


@pytest.mark.parametrize("read", [certamen.replay, certamen.audit], ids=["replay", "audit"])
def test_ten_times_the_log_takes_no_more_memory(read):
    def peak(rounds):
        idle = {"use": "soldier", "tactics": ["wait"]}
        scenario = certamen.build({"max_rounds": rounds, "sides": {"a": idle, "b": idle}})
        log = certamen.run(scenario, 1).log
        read(log)
        tracemalloc.start()
        read(log)
        _, most = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        return most

    assert peak(1_500) < 1.5 * peak(150)


def test_the_header_holds_no_path_and_replay_needs_no_other_file(tmp_path):
    scenario = write("brawl.json", json.dumps(brawl().resolved))
    outcome = certamen.run(scenario.resolve(), 1)
    scenario.unlink()
    assert str(tmp_path) not in outcome.log.read_text()
    assert certamen.replay(outcome.log) == outcome
