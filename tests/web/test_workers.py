import os
import time
from contextlib import closing

import pytest

from certamen.core.errors import BadInput
from certamen.web.workers import Worker


def _add(report, one, other):
    return one + other


def _refuse(report):
    raise BadInput("no such thing")


def _hang(report):
    report("begun")
    time.sleep(600)


def _crash(report):
    os._exit(1)


def _last(worker, job, seen=0):
    while (news := worker.news(job, seen)).state == "working":
        seen = news.edition
    return news


@pytest.fixture
def worker(monkeypatch, request):
    monkeypatch.syspath_prepend(request.config.rootpath)
    with closing(Worker()) as started:
        yield started


def test_a_job_that_hangs_or_crashes_does_not_hold_up_the_next(worker):
    hanging = worker.start(_hang)
    while worker.news(hanging, 0).result != "begun":
        pass
    assert _last(worker, worker.start(_add, 1, 2)).result == 3
    assert _last(worker, hanging).state == "stopped"
    assert _last(worker, worker.start(_crash)).state == "failed"
    assert _last(worker, worker.start(_refuse)).error == "no such thing"
