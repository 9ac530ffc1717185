"""The line `{guard: NAME}`."""

from collections.abc import Sequence
from typing import Any, Final

from certamen.core.choices import Moment, Verb
from certamen.core.combatant import Combatant
from certamen.core.events import Action
from certamen.core.fight import Fight
from certamen.core.forms import key_of
from certamen.core.spelling import respelt
from certamen.mechanics.space.targets import reach_of
from certamen.tactics.following import Tactic
from certamen.tactics.ground import from_here

GUARD: Final = Verb("guard", "Stay between a friend and the foe, and fight those who come at her.")
_NEAR: Final = 2.0
"""In spacings: a guard goes no farther from its ward."""


def ward_of(line: Any) -> str:
    """Whom a line, as it is written, says to guard; or ""."""
    keys = respelt(line, key_of)
    return str(keys.get("guard") or (keys.get("do") == GUARD.name and keys.get("at")) or "")


def standing_ward(lines: Sequence[Any]) -> tuple[str, ...]:
    """The first whom some lines say to guard come what may, if there is one."""
    always = [line for line in lines if respelt(line, key_of).keys() <= {"guard", "do", "at"}]
    return tuple([ward for line in always if (ward := ward_of(line))][:1])


class Guarding(Tactic):
    def __init__(self, selector: str) -> None:
        super().__init__(GUARD, Action(GUARD.name), selector)

    def consider(self, fight: Fight[Any, Any], me: Combatant, moment: Moment) -> Action | None:
        line = super().consider(fight, me, moment)
        ward: Combatant | None = None if line is None else fight.world.named.get(line.at)
        if ward is None or ward is me or ward.side != me.side or not ward.active:
            return None
        space, spacing = fight.space, fight.world.spacing
        foe: Combatant | None = space.nearest_foe(ward)
        if foe is None:
            return None
        if space.reaches(foe, ward, _NEAR * spacing + reach_of(fight, foe)):
            return Action("attack", "", foe.name)
        nearest: Combatant | None = space.nearest_foe(me)
        is_pressed = nearest is not None and space.reaches(me, nearest, reach_of(fight, me))
        post = space.course(ward, foe.x, foe.y, spacing, 0.0).points
        if post and not is_pressed and not space.reaches_point(me, *post[-1], spacing):
            return Action("move", "", "", post[-1])
        return from_here(fight, me, moment)
