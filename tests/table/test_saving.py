"""A game is on disk before each prompt, and one program at a time writes it."""

import errno
import os

import pytest

import certamen
from certamen.core.ruleset import Purposes
from certamen.table.console import Script
from tests.log.fights import brawl, logged
from tests.support import write
from tests.table.games import Played, game

ANSWERS = ("4", "wait", "note hm", "1", "6", "attack Raider 2", "undo", "", "3", "auto")


@pytest.mark.parametrize("cut", [1, 2, 3, 5, 6, 7, 9])
def test_a_game_that_is_left_and_resumed_writes_the_same_bytes_dice_included(cut):
    whole = game(*ANSWERS, roll="Ann", out="whole.jsonl")
    parted = game(*ANSWERS[:cut], roll="Ann").resume(*ANSWERS[cut:])
    assert parted.log.read_bytes() == whole.log.read_bytes()


def test_each_answer_is_on_disk_before_the_next_prompt(tmp_path):
    class Peeking(Script):
        def ask(self, prompt):
            seen.append((tmp_path / "game.jsonl").read_text().count('"source":"table"'))
            return super().ask(prompt)

    seen = []
    certamen.play(brawl(), Peeking(["wait"] * 3), seed=1, out="game.jsonl", pause="never")
    assert seen == [0, 1, 2, 3]


@pytest.mark.parametrize("lost", [1, 9], ids=["the line's end", "part of an event"])
def test_a_game_resumes_from_a_torn_line(lost):
    played = game("wait")
    whole = played.log.read_bytes()
    played.log.write_bytes(whole[:-lost])
    assert played.resume().log.read_bytes() == whole


def test_a_game_resumes_after_windows_changed_its_line_ends():
    played = game("wait", "wait")
    played.log.write_bytes(b"\xef\xbb\xbf" + played.log.read_bytes().replace(b"\n", b"\r\n"))
    assert played.resume("wait").audited()


def test_two_programs_cannot_write_one_log_at_once():
    def answers():
        with pytest.raises(certamen.BadInput, match="another program is writing this log"):
            certamen.play("game.jsonl", [])
        yield "yield"

    assert Played(brawl(), answers(), out="game.jsonl", pause="never").audited()


def test_a_finished_game_leaves_only_its_log(tmp_path):
    game("auto", out="game.jsonl")
    assert os.listdir(tmp_path) == ["game.jsonl"]  # noqa: PTH208


def test_a_new_game_never_replaces_a_file():
    kept = write("game.jsonl", "my notes")
    with pytest.raises(certamen.BadInput, match="is there already"):
        game(out=kept)
    assert kept.read_text() == "my notes"
    assert game("wait").log != game("flee").log


def test_a_full_disk_stops_the_game_plainly_and_it_resumes(monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    played = game("wait")
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        with pytest.raises(certamen.BadInput, match="cannot be written: No space left"):
            played.resume("wait")
    assert played.audited()


def test_an_edited_game_is_not_resumed():
    played = game("note fair play", "wait", "wait")
    played.log.write_bytes(edited := played.log.read_bytes().replace(b"fair", b"foul"))
    with pytest.raises(certamen.BadInput, match="certamen audit"):
        played.resume("wait")
    assert played.log.read_bytes() == edited


def test_a_logged_fight_is_taken_over_in_a_fork_and_left_as_it_was():
    log = logged()
    before = log.read_bytes()
    with pytest.raises(certamen.BadInput, match="--to"):
        certamen.play(log, [])
    played = Played(log, ["yield", "auto"], to=1, control="Ann", pause="never")
    assert (played.world["Ann"].status, log.read_bytes()) == ("yielded", before)
    assert "a fork of brawl-1.jsonl" in played.audited().notes[-1]


def test_a_game_that_the_rules_cannot_go_on_with_can_still_be_undone(monkeypatch):
    monkeypatch.setattr(Purposes, "check", lambda *_: None)  # As for a rule set that lists none.
    scenario = brawl(ann={"dice": {"initiative": [5, 5, 5, 77]}}, distance=500)
    played = game("wait", "wait", "wait", scenario=scenario)
    assert "a d10 has no face 77" in played.shown
    assert played.resume("undo").last_prompt.startswith("Ann [")
