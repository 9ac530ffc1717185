"""The table of who is in what state."""

from certamen.core.combatant import QUALITY
from certamen.core.ruleset import RuleSet, Track
from certamen.core.snapshot import CombatantState, Snapshot


def standings(rules: RuleSet, world: Snapshot) -> list[list[str]]:
    """Rows of text, the first of them headings. A track that nobody has is left out."""
    tracks = [
        t
        for t in rules.tracks
        if any(s.tracks[t.limit or t.name] or s.tracks[t.name] for s in world)
    ]
    headings = [track.name.replace("_", " ").capitalize() for track in tracks]
    rows = [["Side", "Combatant", "State", *headings, "Conditions"]]
    sides = list(dict.fromkeys(state.side for state in world))
    for state in sorted(world, key=lambda state: sides.index(state.side)):
        conditions = (
            ", ".join({c.name: c for c in state.conditions if QUALITY not in c.tags})
            if state.active
            else ""
        )
        gauges = [_gauge(state, track) for track in tracks]
        rows.append([state.side, state.name, state.status, *gauges, conditions])
    return rows if any(row[-1] for row in rows[1:]) else [row[:-1] for row in rows]


def _gauge(state: CombatantState, track: Track) -> str:
    value = state.tracks[track.name]
    if not track.limit:
        return str(value or "")
    return f"{value}/{state.tracks[track.limit]}" if value or state.tracks[track.limit] else ""
