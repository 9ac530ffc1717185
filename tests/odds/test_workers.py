"""Who plays the fights never changes the result."""

import multiprocessing
import os
import select
import signal
import subprocess
import sys

import pytest

import certamen
from certamen.odds import batches, workers
from tests.odds.fights import duel, timeless

pytestmark = pytest.mark.filterwarnings("error:The workers failed")

ASK = "rounds > 5"


def alone(fights, **keys):
    return certamen.estimate(duel(), fights, seed=1, ask=ASK, workers=1, **keys)


def test_the_result_is_the_same_for_any_number_of_workers():
    busy = set()

    def count_workers(done, most):
        busy.add(len(multiprocessing.active_children()))

    shared = certamen.estimate(duel(), 300, seed=1, ask=ASK, workers=3, progress=count_workers)
    assert (timeless(shared), shared.tally) == (timeless(alone(300)), alone(300).tally)
    assert max(busy) > 1
    assert not multiprocessing.active_children()


def test_a_run_to_a_precision_stops_at_the_same_fight_with_spawned_workers(monkeypatch):
    monkeypatch.setattr(workers, "can_fork", lambda: False)
    shared = certamen.estimate(duel(), precision=0.07, seed=1, ask=ASK, workers=2)
    assert timeless(shared) == timeless(alone(None, precision=0.07))


def test_a_worker_that_is_killed_costs_only_time():
    def kill_one(done, most):
        for worker in multiprocessing.active_children()[:1] if done > 10 else ():
            worker.kill()

    with pytest.warns(UserWarning, match="plays on alone"):
        shared = certamen.estimate(duel(), 900, seed=1, ask=ASK, workers=2, progress=kill_one)
    assert timeless(shared) == timeless(alone(900))


@pytest.mark.parametrize(("seconds_a_fight", "started"), [(0.0001, []), (1, [2])])
def test_all_cores_are_taken_only_when_the_work_repays_it(monkeypatch, seconds_a_fight, started):
    pools, real = [], workers.local_pool
    monkeypatch.setattr(batches, "cores", lambda: 2)
    monkeypatch.setattr(batches, "local_pool", lambda n, stack: pools.append(n) or real(n, stack))
    monkeypatch.setattr(batches, "_play", lambda job, ks: (job.play(ks), seconds_a_fight * len(ks)))
    assert certamen.estimate(duel(), 30).fights == 30
    assert pools == started


def test_a_function_that_cannot_be_sent_to_workers_is_explained():
    with pytest.raises(certamen.BadInput, match="top of a module, or use one worker"):
        certamen.estimate(duel(), 10, ask=lambda world: True, workers=2)


def test_a_second_ctrl_c_cannot_cut_short_the_dismissal_of_workers():
    class Pool:
        def shutdown(self, cancel_futures):
            signal.raise_signal(signal.SIGINT)
            self.closed = True

    before = signal.getsignal(signal.SIGINT)
    workers._shut_down(pool := Pool())
    assert (pool.closed, signal.getsignal(signal.SIGINT)) == (True, before)


def read_from(screen):
    return os.read(screen, 65536) if select.select([screen], [], [], 0.1)[0] else b""


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_a_terminal_shows_progress_and_ctrl_c_gives_the_result_so_far():
    screen, terminal = os.openpty()
    command = ["-m", "certamen", "odds", "skirmish", "--fights", "100000000", "--workers", "2"]
    with subprocess.Popen(
        [sys.executable, *command],
        stdout=subprocess.PIPE,
        stderr=terminal,
        start_new_session=True,
        env={**os.environ, "TERM": "xterm"},
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        shown = b""
        while shown.count(b"/100000000") < 5 and process.poll() is None:
            shown += read_from(screen)
        os.killpg(process.pid, signal.SIGINT)
        while process.poll() is None:
            shown += read_from(screen)
        shown += read_from(screen)
        printed = process.stdout.read()
    os.close(screen)
    os.close(terminal)
    assert (process.returncode, b"covenant wins" in printed) == (130, True)
    assert b"Fighting" in shown
    assert b"the result so far" in shown
    assert b"Traceback" not in shown
