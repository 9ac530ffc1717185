"""What it costs to copy a fight, to go back in one, and to take one up from a long log."""

import gc
import subprocess
import sys
from statistics import median
from time import perf_counter, process_time

import ours

import certamen
from certamen.core import flow
from certamen.core.fight import Fight
from certamen.table.requests import Undo


def clone_and_round(rules, seconds):
    """The seconds that a clone takes, and that the round after it does, of 4 v 4 in round 2."""
    setup, fights = ours.soldiers(rules).setup, []
    for seed in range(200):
        fights.append(fight := Fight(setup, seed))
        _play_round(fight)
    cloning = ours.cpu_seconds(lambda: all(fight.clone() for fight in fights), seconds)
    playing, rounds = 0.0, 0
    while playing < seconds:
        clones = [fight.clone() for fight in fights]
        gc.disable()  # As `Fight.run` does.
        start = process_time()
        for clone in clones:
            _play_round(clone)
        playing += process_time() - start
        gc.enable()
        rounds += 1
    return cloning / len(fights), playing / rounds / len(fights)


def _play_round(fight):
    flow.step(fight)
    while fight.state not in ("opening", "over"):
        flow.step(fight)


def standoff(rounds):
    """A fight that lasts, since nobody strikes."""
    sides = {side: {"use": "soldier", "count": 4, "tactics": "wait"} for side in ("red", "blue")}
    return certamen.build({"max_rounds": rounds, "sides": sides})


def undo(this_round, folder):
    """The median seconds of an undo at the table, saving included."""
    out, times = folder / f"undo-{this_round}.jsonl", []
    with certamen.open_game(standoff(300), seed=1, out=out, pause="never") as game:
        while game.world.round < this_round:
            game.advance()
        for _ in range(100):
            game.advance()
            start = perf_counter()
            game.advance(Undo())
            times.append(perf_counter() - start)
    return median(times)


def long_log(folder):
    return certamen.run(standoff(10_000), 1, out=folder / "long.jsonl").log


def command_memory(*arguments):
    """The peak memory of one command, in megabytes."""
    program = (
        "import atexit, resource, sys; from certamen.__main__ import launch;"
        "peak = lambda: resource.getrusage(resource.RUSAGE_SELF).ru_maxrss;"
        "atexit.register(lambda: print(peak(), file=sys.__stderr__)); launch()"
    )
    # A child inherits its parent's peak on Linux; the shell's fork starts it afresh.
    command = ["sh", "-c", '"$0" "$@"; :', sys.executable, "-c", program, *map(str, arguments)]
    return int(subprocess.run(command, capture_output=True, check=True).stderr.split()[-1]) / 1024
