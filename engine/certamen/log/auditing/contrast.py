"""Says, in a game master's words, how a recorded event differs from what the rules give."""

from typing import Any

from msgspec import structs

from certamen.core.events import Event, Rolled
from certamen.core.world import World
from certamen.log.reading import Log
from certamen.log.replay import MISFITS, folding
from certamen.report.wording import describe, plain


def contrast(log: Log, number: int, recorded: Event, expected: Event | None) -> str:
    worlds = [world_before(log, number) for _ in range(2)]
    right = told(log, expected, worlds[1]) if expected else "The fight is over."
    lines = [
        f"event {number} ({where(worlds[0])}) is not what the rules give.",
        f"  The log says:   {told(log, recorded, worlds[0])}",
        f"  The rules give: {right}",
    ]
    if expected is not None and type(expected) is type(recorded):
        lines += [f"  {line}" for line in _differences(recorded, expected)]
    return "\n".join(lines)


def where(world: World[Any]) -> str:
    if not world.round:
        return "before round 1"
    return f"round {world.round}, {world.phase}" if world.phase else f"round {world.round}"


def world_before(log: Log, number: int) -> World[Any]:
    world = log.rules.new_world()
    if number > 1:
        for _ in folding(log, world, number - 1):
            pass
    return world


def told(log: Log, event: Event, world: World[Any]) -> str:
    """An event in words, given the world before it, into which it is folded."""
    try:
        log.rules.apply(world, event)
    except MISFITS:
        return plain(event)
    return describe(log.rules, event, world)


def _differences(recorded: Event, expected: Event) -> list[str]:
    rolls = isinstance(recorded, Rolled) and isinstance(expected, Rolled)
    found, right = structs.asdict(recorded), structs.asdict(expected)
    changed = [name for name in found if found[name] != right[name]]
    if rolls and "faces" in changed and not {"who", "purpose"} & {*changed}:
        return [f"The dice should show {plain(right['faces'])}, not {plain(found['faces'])}."]
    return [
        f"Its '{name}' should be {plain(right[name])}, not {plain(found[name])}."
        for name in changed
    ]
