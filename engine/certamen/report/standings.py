"""The table of who is in what state."""

from typing import Any

from certamen.core.combatant import PERMANENT
from certamen.core.ruleset import RuleSet, Track
from certamen.core.snapshot import CombatantState, Snapshot, noteworthy
from certamen.core.world import World
from certamen.report.condition_wording import what_it_does
from certamen.rules.common.phrases import plain_name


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
        conditions = ", ".join(noteworthy(state.conditions)) if state.active else ""
        gauges = [_gauge(state, track) for track in tracks]
        rows.append([state.side, state.name, state.status, *gauges, conditions])
    return rows if any(row[-1] for row in rows[1:]) else [row[:-1] for row in rows]


def _gauge(state: CombatantState, track: Track) -> str:
    value = state.tracks[track.name]
    if not track.limit:
        return str(value or "")
    return f"{value}/{state.tracks[track.limit]}" if value or state.tracks[track.limit] else ""


def effects_in_force(rules: RuleSet, world: World[Any]) -> list[list[str]]:
    """A row for each condition that has more to it than its name, under headings; or no rows."""
    rows = [
        [me.name, plain_name(one.name), one.by, ", ".join(does)]
        for me in world.combatants
        for one in (me.conditions if me.active else ())
        if noteworthy([one])
        if (does := [text for text in what_it_does(rules, one, world) if text != PERMANENT])
    ]
    return [["On", "Effect", "By", ""], *rows] if rows else []
