"""How a side that is not placed draws itself up: who stands back, and who stands by whom."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from typing import Any

from certamen.core.setup import Scene, Setup
from certamen.scenario.squads import Squad
from certamen.tactics.guarding import ward_of
from certamen.tactics.planning.measures import Entrant, Roll
from certamen.tactics.readings import Vocabulary


def draw_up(
    squads: Sequence[Squad],
    setup: Setup,
    scene: Scene,
    words: Vocabulary,
    profile_of: Callable[[Any, Any], Any],
) -> None:
    """Set each squad's `ward`, and whether it `keeps_back`."""
    unplaced = [squad for squad in squads if squad.at is None and squad.size]
    by_name = {name: squad for squad in squads for name in squad.names}
    for squad in unplaced:
        named = (by_name.get(name) for text in _wards(squad) for name in words.meant(text))
        wards = [s for s in named if s and s is not squad and not any(_wards(s))]
        mates = [s for s in wards if (s.side, s.wave) == (squad.side, squad.wave)]
        squad.ward = mates[0] if mates else None
    sides = [squad.side for squad in unplaced]
    if setup.rules.prices is None or len(sides) == len(set(sides)):
        return
    with suppress(ValueError):  # A faulty sheet is reported as it is recruited.
        profiles = [profile_of(squad.sheet, scene.laws) for squad in squads]
        pairs = list(zip(squads, profiles, strict=True))
        roll = Roll(setup, scene, [Entrant(s.side, s.sheet, its) for s, its in pairs if s.size])
        for squad, profile in pairs:
            is_grouped = bool(getattr(squad.sheet, "group", ""))
            if squad.size and not is_grouped:
                squad.keeps_back = roll.find(squad.sheet, profile).keeps_back


def _wards(squad: Squad) -> Iterator[str]:
    yield from getattr(squad.sheet, "defends", ())
    yield from filter(None, map(ward_of, squad.sheet.tactics))
