"""Plays each example log again from its own header, under today's rules."""

from pathlib import Path

import certamen

if __name__ == "__main__":
    for path in sorted(Path(__file__).parents[2].glob("replays/example-*.jsonl")):
        header = certamen.Log(path).header
        scenario = certamen.build(header.resolved())
        path.unlink()
        certamen.run(scenario, header.seed, out=path)
