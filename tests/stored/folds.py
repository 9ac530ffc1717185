"""What the folds make of each stored log. Run this to add what is new; it changes no old entry."""

import json
from collections import defaultdict
from hashlib import sha256
from pathlib import Path

import certamen
from certamen.log.replay import folding
from tests.support import whole_state

STORED = Path(__file__).parent
_UNUSED = ", id=0, part=0, stacks=False, hooks=(), kept=(), ends=(), escape=None, uses=0"


def logs():
    return sorted(STORED.glob("format-*/**/*.jsonl"))


def record_of(log):
    return next(p for p in log.parents if p.parent == STORED) / "folds.json"


def _spelt(value):
    """A field that conditions have gained since the first digests counts only where it is used."""
    return repr(sorted(value) if isinstance(value, set | frozenset) else value).replace(_UNUSED, "")


def histories(path):
    """For each attribute, a digest of its value after every event."""
    log = certamen.Log(path)
    world, changes, last = log.rules.new_world(), defaultdict(list), {}
    for _ in folding(log, world):
        field, combatants, standing, place = whole_state(world)
        owners = {
            "world": {**field, "standing": standing, "terrain": place},
            **dict(enumerate(combatants)),
        }
        for owner, state in owners.items():
            for name, value in state.items():
                text = _spelt(value)
                if last.get((owner, name)) != text:
                    last[owner, name] = text
                    changes[f"world.{name}" if owner == "world" else name].append(
                        (log.count, owner, text)
                    )
    return {name: sha256(repr(rows).encode()).hexdigest()[:8] for name, rows in changes.items()}


if __name__ == "__main__":
    for log in logs():
        record = record_of(log)
        known = json.loads(record.read_bytes()) if record.exists() else {}
        old = dict(pair.split("=") for pair in known.get(log.name, "").split())
        known[log.name] = " ".join(f"{k}={v}" for k, v in sorted((histories(log) | old).items()))
        record.write_text(json.dumps(known, indent=0) + "\n", "utf-8")
