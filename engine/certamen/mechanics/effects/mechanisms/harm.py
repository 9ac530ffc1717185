"""Harm other than damage."""

from typing import Annotated, Any, Literal

from pydantic import Field

from certamen.core.combatant import DEAD
from certamen.core.effect_events import Answered
from certamen.core.events import Condition
from certamen.core.forms import Count, Form, Loose, Score
from certamen.mechanics.effects.hooks import working_of
from certamen.mechanics.effects.parts import (
    ANYONE,
    BREATHLESS,
    FOE,
    FRIEND,
    Part,
    ease_of,
    untold,
    watch,
)

Gravity = Annotated[Literal["light", "medium", "heavy", "incapacitating", "fatal"], Loose]


def _kill(working: Any, target: Any, effect: Any) -> None:
    working.wound(target, "fatal")
    if target.is_present():
        working.fight.fell(target, DEAD, "effects.death")


def _foe_to_strike(fight: Any, me: Any) -> Any:
    foe, reach = fight.space.nearest_foe(me), fight.setup.rules.footing.reach(me)
    is_near = foe is not None and fight.space.reaches(me, foe, reach)
    return foe if is_near and me.can_act() else None


def _can_strike(fight: Any, me: Any, effect: Any) -> bool:
    return _foe_to_strike(fight, me) is not None


def _strike_again(working: Any, target: Any, effect: Any) -> None:
    fight = working.fight
    for _ in range(effect.blows):
        if (foe := _foe_to_strike(fight, target)) is not None:
            fight.setup.rules.arcana.blow(fight, target, foe)


@watch("suffocating", "each_round")
def _choke(fight: Any, me: Any, condition: Condition) -> None:
    arcana = fight.setup.rules.arcana
    if arcana is None:
        return
    working = working_of(fight, me, condition, inward=True)
    working.effects = [arcana.effect()]
    fight.emit(Answered(me.name, condition.name, "suffocation"))
    if not working.saves(me, ease_of(condition, "suffocating", arcana.usual_ease)):
        working.choke(me)


class Keys(Form):
    wound: Annotated[
        Gravity | None, Part(FOE, 0.4, now=lambda w, target, e: w.wound(target, e.wound))
    ] = Field(default=None, description="A wound of this gravity, whatever protects the target.")
    kill: Annotated[bool, Part(FOE, 1.0, now=_kill)] = Field(
        default=False, description="The target dies."
    )
    ignores_armour: Annotated[bool, Part(ANYONE)] = Field(
        default=False, description="Armour is no help against its `harm`."
    )
    suffocate: Annotated[
        Score | None,
        Part(
            FOE,
            0.5,
            ["suffocating", "suffocating:{}"],
            spares=BREATHLESS,
            told={"suffocating": untold},
        ),
    ] = Field(default=None, description="Each round, a save against this, or else fatigue.")
    strip: Annotated[
        Count | Literal["level"], Part(FOE, now=lambda w, target, e: w.strip(target, e))
    ] = Field(default=0, description="Might lost.")
    warp: Annotated[Count, Part(FOE, 0.05, now=lambda w, target, e: w.warp(target, e.warp))] = (
        Field(default=0, description="Warping Points gained.")
    )
    blows: Annotated[int, Part(FRIEND, 0.15, now=_strike_again, is_needed=_can_strike)] = Field(
        default=0, ge=0, le=20, description="Further blows that the target strikes, at once."
    )

    def stripped(self, level: int) -> int:
        """The Might that it takes, as part of magic of this level."""
        return level if self.strip == "level" else self.strip
