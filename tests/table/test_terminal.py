"""`certamen play` in a real terminal."""

import json
import os
import re
import select
import signal
import subprocess
import sys
import time

import pytest

import certamen
from tests.log.fights import brawl
from tests.support import write
from tests.table.games import game

pty = pytest.importorskip("pty")
psutil = pytest.importorskip("psutil")
PATIENCE = 120


class Seat:
    """A person at a pseudo-terminal."""

    def __init__(self, *arguments):
        self.screen, theirs = pty.openpty()
        command = [sys.executable, "-m", "certamen", "play", *arguments, "--pause", "never"]
        environment = {**os.environ, "TERM": "xterm", "NO_COLOR": ""}
        self.program = subprocess.Popen(
            command,
            stdin=theirs,
            stdout=theirs,
            stderr=theirs,
            env=environment,
            # A test run in the background inherits a Ctrl-C that is ignored.
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )
        os.close(theirs)

    def see(self, pattern):
        seen = ""
        while not re.search(pattern, seen):
            assert select.select([self.screen], [], [], PATIENCE)[0], seen
            try:
                more = os.read(self.screen, 65536)
            except OSError:
                more = b""
            assert more, f"the program ended after:\n{seen}"
            seen += more.decode(errors="replace")
        return seen

    def await_prompt(self, prompt):
        """Readline misses a signal that comes between showing its prompt and waiting for a key."""
        seen = self.see(prompt)
        while psutil.Process(self.program.pid).status() == psutil.STATUS_RUNNING:
            time.sleep(0.01)
        return seen

    def answer(self, prompt, keys):
        seen = self.await_prompt(prompt)
        os.write(self.screen, keys.encode())
        return seen


@pytest.fixture
def sit():
    def sit(*arguments):
        seats.append(Seat(*arguments))
        return seats[-1]

    seats = []
    write("brawl.json", json.dumps(brawl().resolved))
    yield sit
    for seat in seats:
        seat.program.kill()
        seat.program.wait()
        os.close(seat.screen)


START = ("brawl.json", "--seed", "1", "--control", "Ann", "--out", "game.jsonl")
DIE, CHOICE = r"d10 for \w+> ", r"Ann \[.*\]> "


def test_a_killed_game_resumes_where_it_was_and_held_off_a_second_writer(sit, cli):
    seat = sit(*START, "--roll", "Ann")
    assert "\x1b[1m" in seat.answer(DIE, "4\r")
    seat.answer(CHOICE, "attacx\x7fk\r")
    seat.see(DIE)
    second = cli("play", "game.jsonl")
    assert (second.code, "another program" in second.err) == (2, True)
    seat.program.kill()
    seat.program.wait()

    seat = sit("game.jsonl")
    assert "Round 1" in seat.answer(DIE, "auto\r")
    seat.see("certamen replay game.jsonl")
    assert seat.program.wait(PATIENCE) == 0
    unbroken = game("4", "attack", "auto", roll="Ann", out="unbroken.jsonl")
    assert not certamen.diff("game.jsonl", unbroken.log)
    assert certamen.audit("game.jsonl").passed


def test_ctrl_c_and_ctrl_d_leave_the_game_saved(sit):
    seat = sit(*START)
    seat.answer(CHOICE, "\x04")
    seat.see("certamen play game.jsonl")
    assert seat.program.wait(PATIENCE) == 0

    seat = sit("game.jsonl")
    seat.await_prompt(CHOICE)
    seat.program.send_signal(signal.SIGINT)
    assert "Traceback" not in seat.see("certamen play game.jsonl")
    assert seat.program.wait(PATIENCE) == 130
