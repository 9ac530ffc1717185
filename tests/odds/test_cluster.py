"""A real Dask scheduler and two worker processes, on loopback and with no dashboards."""

import json
import socket
import subprocess
import sys
import time
from contextlib import ExitStack
from pathlib import Path

import pytest

import certamen
from certamen.odds import workers
from tests.odds.fights import duel, timeless

distributed = pytest.importorskip("distributed")

PATIENCE = 120
LOOPBACK = "--host 127.0.0.1 --no-dashboard --dashboard-address 127.0.0.1:0"


@pytest.fixture
def launch():
    with ExitStack() as stack:

        def start(program, arguments):
            command = [sys.executable, "-m", f"distributed.cli.{program}"]
            command += f"{LOOPBACK} {arguments}".split()
            process = stack.enter_context(subprocess.Popen(command, stderr=subprocess.DEVNULL))
            stack.callback(process.kill)
            return process

        yield start


def address_in(file, scheduler):
    while scheduler.poll() is None:
        try:
            return json.loads(Path(file).read_text())["address"]
        except (OSError, ValueError):
            time.sleep(0.05)
    pytest.fail("the scheduler did not start")


@pytest.mark.filterwarnings("error:The workers failed")
def test_the_result_is_unchanged_when_a_worker_is_stopped_mid_run(launch, monkeypatch):
    address = address_in("s.json", launch("dask_scheduler", "--port 0 --scheduler-file s.json"))
    monkeypatch.setattr(workers, "_SCHEDULER_PATIENCE", PATIENCE)
    monkeypatch.setattr(workers, "_WORKER_PATIENCE", 0.1)
    with pytest.raises(certamen.BadInput, match="has no workers"):
        certamen.estimate(duel(), 10, scheduler=address)
    monkeypatch.setattr(workers, "_WORKER_PATIENCE", PATIENCE)
    own = f"{address} --nthreads 1 --no-nanny --local-directory ."
    processes = [launch("dask_worker", own) for _ in range(2)]
    with distributed.Client(address, timeout=PATIENCE, set_as_default=False) as client:
        client.wait_for_workers(2, timeout=PATIENCE)
        stopped_at = []

        def stop_one(done, most):
            if done > 60 and not stopped_at:
                stopped_at.append(done)
                processes[0].kill()
                while len(client.nthreads()) > 1:
                    time.sleep(0.05)

        odds = certamen.estimate(duel(), 1_500, seed=1, scheduler=address, progress=stop_one)
        played = client.run(lambda dask_worker: dask_worker.state.executed_count)
    assert stopped_at[0] < 1_500
    assert len(played) == 1
    assert sum(played.values()) > 0
    assert timeless(odds) == timeless(certamen.estimate(duel(), 1_500, seed=1, workers=1))


def test_a_scheduler_that_does_not_answer_is_bad_input(cli, monkeypatch):
    monkeypatch.setattr(workers, "_SCHEDULER_PATIENCE", 0.2)
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        done = cli("odds", "skirmish", "--scheduler", f"tcp://127.0.0.1:{silent.getsockname()[1]}")
    assert (done.code, "no Dask scheduler answers" in done.err) == (2, True)


def test_without_dask_the_extra_is_named(cli, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    assert "certamen[cluster]" in cli("odds", "skirmish", "--scheduler", "unused").err
