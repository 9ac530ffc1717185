"""Other processes that play batches of fights: on this machine, or on a Dask cluster."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from functools import partial
from typing import Any

from certamen.core.errors import BadInput, Problem

Submit = Callable[..., Any]
"""Takes a function and its arguments, and gives a future with `result` and `cancel`."""

_SCHEDULER_PATIENCE = 10  # seconds
_WORKER_PATIENCE = 30


def cores() -> int:
    """How many this process may use."""
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def can_fork() -> bool:
    """Forking starts a worker at once, but is safe only on Linux and with no other thread."""
    return sys.platform == "linux" and len(sys._current_frames()) == 1


def local_pool(workers: int, stack: ExitStack) -> Submit:
    context = multiprocessing.get_context("fork" if can_fork() else "spawn")
    pool = ProcessPoolExecutor(workers, context, follow_parent)
    stack.callback(_shut_down, pool)
    return pool.submit


def _shut_down(pool: ProcessPoolExecutor) -> None:
    """A second Ctrl-C inside `shutdown` would leave Python waiting for its workers for ever."""
    with ExitStack() as stack:
        if threading.current_thread() is threading.main_thread():
            before = signal.signal(signal.SIGINT, signal.SIG_IGN)
            stack.callback(signal.signal, signal.SIGINT, before or signal.SIG_DFL)
        pool.shutdown(cancel_futures=True)


def follow_parent() -> None:
    """Ctrl-C is the parent's to handle, and no worker outlives it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def leave_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=leave_with_parent, daemon=True).start()


def cluster(address: str, stack: ExitStack) -> tuple[Submit, int]:
    """A way to submit to a Dask scheduler, and how many batches it can play at once."""
    try:
        import distributed
    except ImportError:
        raise BadInput('--scheduler needs Dask: pip install "certamen[cluster]"') from None
    dask: Any = distributed
    place = f"--scheduler {address}"
    if not address.strip():  # Dask would start a cluster of its own.
        raise BadInput(Problem("give an address, such as tcp://127.0.0.1:8786", place))
    try:
        client = stack.enter_context(
            dask.Client(address, timeout=_SCHEDULER_PATIENCE, set_as_default=False)
        )
    except (OSError, ValueError, TypeError, RuntimeError) as error:
        raise BadInput(Problem(f"no Dask scheduler answers there ({error})", place)) from None
    try:
        client.wait_for_workers(1, timeout=_WORKER_PATIENCE)
    except TimeoutError:
        raise BadInput(Problem("the scheduler has no workers", place)) from None
    return partial(client.submit, pure=False), max(1, sum(client.nthreads().values()))
