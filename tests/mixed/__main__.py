"""`python -m tests.mixed FIRST LAST [GAME …]` checks the scenario of each seed, in each game."""

import sys
from collections import defaultdict
from contextlib import chdir
from pathlib import Path
from tempfile import TemporaryDirectory
from traceback import extract_tb

from tests.mixed.checks import check
from tests.support import RULE_SETS


def main(first, last, *games):
    """Faults are listed by where they arose, each with the first that did."""
    faults = defaultdict(list)
    cases = [(game, n) for n in range(int(first), int(last) + 1) for game in games or RULE_SETS]
    for game, seed in cases:
        with TemporaryDirectory() as folder, chdir(folder):
            try:
                check(game, seed)
            except Exception as error:
                frames = extract_tb(error.__traceback__)[-3:]
                where = " > ".join(f"{Path(f.filename).name}:{f.lineno}" for f in frames)
                faults[where].append((f"{game} {seed}", repr(error)))
    for where, found in faults.items():
        print(f"{len(found)} at {where}")
        for case, error in found[:8]:
            print(f"  {case}: {error[:400]}")
    print(f"{sum(map(len, faults.values()))} faults in {len(cases):,} scenarios")
    return bool(faults)


sys.exit(main(*sys.argv[1:]))
