"""Certamen's side of each measure. As a script, it prints the soldiers' rate."""

import os
import subprocess
import sys
from pathlib import Path
from statistics import median
from time import perf_counter, process_time

import certamen


def soldiers(rules="ars4", count=4, **keys):
    sides = {side: {"use": "soldier", "count": count} | keys for side in ("red", "blue")}
    return certamen.build({"rules": rules, "sides": sides})


def simulation(scenario, seconds):
    """Combatant-rounds a second, as `odds` plays them on one core: every event made and folded."""
    certamen.estimate(scenario, fights=1, workers=1)
    start, rounds, fights = process_time(), 0, 1
    while process_time() - start < seconds:
        odds = certamen.estimate(scenario, fights=fights, seed=fights, workers=1)
        rounds += odds.combatant_rounds
        fights *= 2
    return rounds / (process_time() - start)


def interpreted(seconds):
    """The soldiers' rate with this checkout's source in place of the installed build."""
    source = {"PYTHONPATH": str(Path(__file__).parents[1] / "engine")}
    command = [sys.executable, __file__, str(seconds)]
    return float(subprocess.check_output(command, env=os.environ | source))


def cpu_seconds(work, seconds):
    """What one call of `work` costs."""
    start, calls = process_time(), 0
    while process_time() - start < seconds:
        work()
        calls += 1
    return (process_time() - start) / calls


def wall_seconds(*arguments, cwd):
    """What a whole Python process takes: the median of five."""
    times = []
    for _ in range(5):
        start = perf_counter()
        subprocess.run([sys.executable, *arguments], cwd=cwd, check=True, capture_output=True)
        times.append(perf_counter() - start)
    return median(times)


def odds_rate(workers, fights):
    """Fights a second by the wall clock, starting the workers included."""
    start = perf_counter()
    certamen.estimate(soldiers(), fights=fights, seed=1, workers=workers)
    return fights / (perf_counter() - start)


def odds_memory(fights):
    """The peak memory of a process that runs so many duels on one core, in kilobytes."""
    program = (
        "import certamen, resource;"
        "duel = certamen.build({'sides': {'red': 'soldier', 'blue': 'soldier'}});"
        f"certamen.estimate(duel, fights={fights}, seed=1, workers=1);"
        "print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss)"
    )
    # A child inherits its parent's peak on Linux; the shell's fork starts it afresh.
    return int(subprocess.check_output(["sh", "-c", '"$0" -c "$1"; :', sys.executable, program]))


if __name__ == "__main__":
    print(simulation(soldiers(), float(sys.argv[1])))
