"""Times Certamen and its peers in one run, and prints the ratios as a Markdown table."""

import argparse
import platform
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

import browser
import fields
import ours
import peers
import searches
import states

import certamen
from certamen import rules
from certamen.core import fight

CASTERS = ("ambush", "ars5-demons", "d20-duel", "parthos-barrow", "riddle-duel")
IMPORTS = "from pydantic import BaseModel; import structlog, transitions"


def row(measure, figure, against, unit, *, least=None, most=None):
    ratio = figure / against
    target = f"at least {least}" if least else f"at most {most}" if most else "none"
    missed = (least and ratio < least) or (most and ratio > most)
    shown = [f"{n:,.0f}" if n >= 100 else f"{n:.2f}" for n in (figure, against)]
    cells = [
        measure,
        *(f"{n} {unit}" for n in shown),
        f"{ratio:.2f}",
        target + ", **missed**" * bool(missed),
    ]
    print(f"| {' | '.join(cells)} |", flush=True)


def simulation(checkout, seconds):
    peer = peers.dnd_battler(checkout, seconds)
    rates = {name: ours.simulation(ours.soldiers(name), seconds) for name in rules.names()}
    for name, rate in rates.items():
        row(f"4 v 4 soldiers, `{name}`, against DnD-battler", rate, peer, "/s", least=10)
    row("The same, `ars4`, interpreted", ours.interpreted(seconds), peer, "/s", least=2)
    casters = {name: ours.simulation(certamen.load(name), seconds) for name in CASTERS}
    for name, rate in casters.items():
        row(f"`{name}`, with casters, against DnD-battler", rate, peer, "/s", least=5)
    row("`ambush` against our soldiers", casters["ambush"], rates["ars4"], "/s", least=0.5)
    for name in rates:
        scaling(f"`{name}`", seconds, name)
    scaling("`ars4`, all attacking the `farthest`", seconds, tactics={"attack": "farthest"})
    wary = {"do": "flee", "when": "red.dead > 999"}
    scaling("`ars4`, with a line that sums a side", seconds, tactics=wary)


def scaling(which, seconds, name="ars4", **keys):
    battle, skirmish = (
        1e6 / ours.simulation(ours.soldiers(name, count, **keys), seconds) for count in (1000, 4)
    )
    row(f"Cost at 1,000 v 1,000 against 4 v 4, {which}", battle, skirmish, "µs", most=1.5)


def places(map_file, seconds):
    for name in rules.names():
        plane = ours.simulation(ours.soldiers(name), seconds)
        if map_file:
            rate = ours.simulation(fields.on_a_map(map_file, name), seconds)
            row(f"4 v 4 on the map against the open plane, `{name}`", rate, plane, "/s", least=0.5)
    loading, playing = (1e3 * n for n in fields.cave_seconds("ars4"))
    row("Loading a cave of 5,000 walls, against 2 s", loading, 2e3, "ms", most=1)
    row("The same, with its first fight", loading + playing, 2e3, "ms", most=1)
    plane = ours.simulation(ours.soldiers("ars4"), seconds)
    for parted, which in ((False, "in that cave"), (True, "there, with no way to meet,")):
        rate = ours.simulation(fields.in_a_cave("ars4", parted), seconds)
        row(f"4 v 4 {which} against the open plane", rate, plane, "/s")
    host, band = (
        1e6 / ours.simulation(fields.among_pillars("ars4", n), seconds) for n in (200, 50)
    )
    row("Cost at 200 v 200 among pillars against 50 v 50", host, band, "µs", most=2)


def logs(folder, seconds):
    battle, numbers = ours.soldiers(count=100), count()

    def play():
        return certamen.run(battle, 1, out=folder / f"{next(numbers)}.jsonl")

    played = play()
    rate = played.events / ours.cpu_seconds(lambda: certamen.replay(played.log), seconds)
    row(
        "Replay from a file, against `eventsourcing`",
        rate,
        peers.eventsourcing(seconds),
        "/s",
        least=20,
    )
    auditing = ours.cpu_seconds(lambda: certamen.audit(played.log), seconds)
    row(
        "`audit` against `run`, 100 v 100",
        1e3 * auditing,
        1e3 * ours.cpu_seconds(play, seconds),
        "ms",
        most=3,
    )


def restoring(folder, seconds):
    for name in rules.names():
        clone, played = (1e6 * n for n in states.clone_and_round(name, seconds / 3))
        row(f"A clone against a round, 4 v 4, `{name}`", clone, played, "µs", most=1)
    late, early = (1e3 * states.undo(this_round, folder) for this_round in (200, 2))
    row("An undo in round 200 against one in round 2", late, early, "ms", most=2)
    log = states.long_log(folder)
    replay = states.command_memory("replay", log, "-q")
    for command in (["fork", log, "--to", 9_999, "-q"], ["survivors", log]):
        memory = states.command_memory(*command)
        row(
            f"Memory of `{command[0]}` against `replay`, 10,000 rounds",
            memory,
            replay,
            "MB",
            most=1.5,
        )


def processes(folder):
    def timed(*arguments):
        return 1e3 * ours.wall_seconds(*arguments, cwd=folder)

    imports = timed("-c", IMPORTS)
    row(
        "`certamen run ambush` against the imports",
        timed("-m", "certamen", "run", "ambush"),
        imports,
        "ms",
        most=2,
    )
    row(
        "`certamen --help` against the imports",
        timed("-m", "certamen", "--help"),
        imports,
        "ms",
        most=1,
    )


def searching(folder):
    for measure, seconds, most in searches.measures(folder):
        row(measure, seconds, most, "s", most=1)


def in_the_browser(folder):
    for measure, milliseconds, most in browser.measures(folder):
        row(measure, milliseconds, most, "ms", most=1)


def odds():
    row(
        "`odds`: two workers against one",
        ours.odds_rate(2, 100_000),
        ours.odds_rate(1, 100_000),
        "fights/s",
        least=1.8,
    )
    memory = [ours.odds_memory(fights) / 1024 for fights in (1_000_000, 10_000)]
    row("`odds`: memory at 1,000,000 fights against 10,000", *memory, "MB", most=1.05)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("dnd_battler", type=Path, help="a checkout of matteoferla/DnD-battler")
    parser.add_argument("--seconds", type=float, default=3, help="for each rate")
    parser.add_argument(
        "--quick", action="store_true", help="leave out the long runs of odds and tune"
    )
    parser.add_argument("--map", type=Path, help="a Universal VTT file to fight on")
    arguments = parser.parse_args()
    build = "interpreted" if fight.__file__.endswith(".py") else "compiled"
    print(f"Certamen {build}, Python {platform.python_version()}, {platform.machine()}\n")
    print("| Measure | Ours | Against | Ratio | Target |\n|---|--:|--:|--:|---|")
    with TemporaryDirectory() as folder:
        simulation(arguments.dnd_battler, arguments.seconds)
        places(arguments.map, arguments.seconds)
        logs(Path(folder), arguments.seconds)
        restoring(Path(folder), arguments.seconds)
        processes(folder)
        in_the_browser(folder)
        if not arguments.quick:
            searching(Path(folder))
    if not arguments.quick:
        odds()


if __name__ == "__main__":
    main()
