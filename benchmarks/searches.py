"""How long `advise` and `tune` take by default, as whole commands. Run it alone for just these."""

import json
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

import certamen
from certamen import rules

CASTERS = {"ars5": "flambeau", "d20": "fire-magus"}


def party(rule_set, folder, **caster):
    """A mirror match of five a side, so that there is a choice to be made and room to gain."""
    mage = {"use": CASTERS.get(rule_set, "fire-mage"), **caster}
    troops = ["knight", "archer", {"use": "soldier", "count": 2}]
    sides = {"party": [mage | {"name": "Maga"}, *troops], "foes": [mage, *troops]}
    path = folder / f"party-{rule_set}-{len(caster)}.json"
    path.write_text(json.dumps({"rules": rule_set, "sides": sides}))
    return path


def thirty_spells(folder):
    names = certamen.catalogue("ars5")["spells"]
    spells = {name: certamen.library_entries(name, "ars5")["spells"] for name in names}
    fighting = [name for name, one in spells.items() if "effects" in one and "purpose" not in one]
    return party("ars5", folder, spells=fighting[:: len(fighting) // 30][:30])


def _command(*arguments):
    """Its seconds by the wall clock, and the fights that it had time for."""
    start = perf_counter()
    command = [sys.executable, "-m", "certamen", *map(str, arguments), "--json"]
    answer = json.loads(subprocess.run(command, check=True, capture_output=True).stdout)
    return perf_counter() - start, answer["fights"]


def advise(scenario, folder):
    """The slowest of three."""
    log = certamen.run(scenario, 1, out=folder / f"{scenario.stem}.jsonl").log
    return max(_command("advise", log, "--to", 0, "--who", "Maga") for _ in range(3))


def tune(scenario, folder):
    return _command("tune", scenario, "--seed", 1, "--out", folder / f"tuned-{scenario.name}")


def measures(folder):
    """Each measure's name, its seconds, and the most that they should be."""
    cases = {f"a party of five, `{name}`": party(name, folder) for name in rules.names()}
    for case, scenario in (cases | {"a magus with thirty spells": thirty_spells(folder)}).items():
        seconds, fights = advise(scenario, folder)
        yield f"`advise` for {case}, from {fights:,} fights", seconds, 2
    for case, scenario in cases.items():
        seconds, fights = tune(scenario, folder)
        yield f"`tune` for {case}, from {fights:,} fights", seconds, 60


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        for measure, seconds, most in measures(Path(scratch)):
            print(f"{measure}: {seconds:.1f} s, against {most} s", flush=True)
