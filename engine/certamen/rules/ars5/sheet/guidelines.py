"""The book's guidelines: what a base level comes to, and the effects that can be improvised."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Annotated, Any, Final, Literal

from certamen.core.forms import Loose
from certamen.core.names import slug
from certamen.core.one_liners import read_lines

Purpose = Annotated[
    Literal[
        "harm",
        "blast",
        "hold",
        "weaken",
        "banish",
        "dispel",
        "ward",
        "arm",
        "heal",
        "see",
        "hide",
        "escape",
    ],
    Loose,
]

_FILE: Final = Path(__file__).parents[1] / "library" / "spells" / "spontaneous.yaml"
_MAGNITUDES: Final = {
    "range": {"touch": 1, "eye": 1, "voice": 2, "sight": 3, "arcane-connection": 4},
    "duration": {"concentration": 1, "diameter": 1, "sun": 2, "ring": 2, "moon": 3, "year": 4},
    "target": {"part": 1, "group": 2, "room": 2, "structure": 3, "boundary": 4},
}


def level_of(design: Mapping[str, Any]) -> int:
    """Of a spell that is written with a `base`. A magnitude is one level up to 5, then five."""
    keys = {"range": "voice", **design}
    steps = sum(table.get(slug(str(keys.get(key))), 0) for key, table in _MAGNITUDES.items())
    steps += int(keys.get("magnitudes", 0)) + int(keys.get("size_steps", 0))
    base = int(keys["base"])
    small = min(steps, max(0, 5 - base))
    return base + small + 5 * (steps - small)


@cache
def designs() -> dict[str, dict[str, Any]]:
    """The library's improvised effects by name, as written. A profile has no library to ask."""
    return read_lines(_FILE.read_text("utf-8"))
