"""The keys of an effect that only this game has."""

from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import Field, model_validator

from certamen.core.forms import Count, Loose, Score
from certamen.mechanics.effects.effect import Effect
from certamen.mechanics.effects.parts import ANYONE, FRIEND, Part


def _is_wearier(fight: Any, me: Any, effect: Any) -> bool:
    return bool(me.fatigue > me.long_fatigue)


class SpellEffect(Effect):
    healed: ClassVar[dict[str, str]] = {
        "1": "a Light Wound",
        "2": "a Medium Wound or less",
        "3": "a Heavy Wound or less",
        "4": "any one wound",
        "5": "all wounds",
    }
    """What each `heal` comes to, in plain words."""

    attack: Annotated[Score | Literal["finesse", "own"] | None, Part(ANYONE)] = Field(
        default=None,
        description="Its `harm` is a blow with this Attack: a number, the caster's Perception + "
        "Finesse, or the Attack and Damage of the target's own weapon.",
    )
    steps: Annotated[Count, Part(ANYONE)] = Field(
        default=0, description="Its `heal` makes the wound so many levels lighter, and no more."
    )
    half_armour: Annotated[bool, Part(ANYONE)] = Field(
        default=False, description="Armour gives half its Protection against its `harm`."
    )
    doubles_weapon: Annotated[bool, Part(ANYONE)] = Field(
        default=False, description="What it adds to Damage is at least the weapon's own."
    )
    vigor: Annotated[
        bool,
        Part(FRIEND, 0.05, now=lambda w, target, e: w.lend_vigor(target), is_needed=_is_wearier),
    ] = Field(default=False, description="The caster trades Fatigue with one who is wearier.")
    together: Annotated[
        Annotated[Literal["boost", "reach", "fork"], Loose] | None, Part(ANYONE)
    ] = Field(default=None, description="It is cast with another spell, which it changes.")

    @model_validator(mode="after")
    def _has_what_it_changes(self) -> Self:
        if self.harm is None and (idle := self.given & {"attack", "half_armour"}):
            raise ValueError(f"`{min(idle)}` needs a `harm`")
        if self.steps and self.heal is None:
            raise ValueError("`steps` needs a `heal`")
        if self.doubles_weapon and "damage" not in self.modify:
            raise ValueError("`doubles_weapon` needs a least bonus, as `modify: {damage: 5}`")
        return self
