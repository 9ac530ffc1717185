"""Rulings that a scenario may change, and the place where the fight happens."""

from typing import Annotated, Any, Literal

from pydantic import Field

from certamen.core.field.layout import Light
from certamen.core.forms import Context, Count, Distance, Form, Loose, Slug
from certamen.core.sheet import Several
from certamen.rules.ars5.sheet.terms import AtHand, Realm
from certamen.rules.common.arts import Form as HermeticForm
from certamen.rules.common.arts import Technique


class Options(Form):
    botch_dice: int = Field(default=1, ge=0, le=100, description="On any stress roll.")
    charging: bool = Field(default=True, description="One may hurry to a foe and strike at once.")
    running_tires: bool = Field(default=True, description="Each run calls for a Fatigue roll.")
    guard_distance: Distance = Field(default=5.0, description="How near a defender must be.")
    old_wounds_reopen: bool = Field(
        default=True, description="Fighting with wounds from before calls for a Recovery roll."
    )
    dodging_distracts: bool = Field(
        default=True, description="A caster who had to defend himself must concentrate."
    )
    spell_botch: Annotated[Literal["fizzle", "backfire"], Loose] = Field(
        default="fizzle", description="A botched spell does nothing, or strikes its caster."
    )
    parry_level: Count = Field(default=10, description="Of a fast-cast defense against a blow.")
    improvising: bool = Field(
        default=True, description="A magus with no `improvises` finds some in the guidelines."
    )


class Contest(Form):
    """The Arts of a certamen; also written `Rego Terram`."""

    technique: Technique
    form: HermeticForm

    @classmethod
    def prepare(cls, written: Any, context: Context | None) -> Any:
        arts = written.split() if isinstance(written, str) else written
        if not isinstance(arts, list):
            return written
        if len(arts) != len(cls.model_fields):
            raise ValueError("name a Technique and a Form, like Rego Terram")
        return dict(zip(cls.model_fields, arts, strict=True))


class Setting(Form):
    aura: int = Field(default=0, ge=0, le=100)
    realm: Realm = Field(default="magic", description="The aura's.")
    regio: bool = Field(default=False, description="Doubles the botch dice of a foreign aura.")
    hazards: int = Field(
        default=0, ge=0, le=100, description="Further botch dice, for bad footing or weather."
    )
    light: Annotated[Light, Loose] | None = Field(
        default=None, description="With or without a field. It replaces a field's own `light`."
    )
    circumstances: Several[Slug] = Field(
        default=(), description="Words such as `storm`, for Virtues and Flaws that wait on them."
    )
    certamen: Contest | None = Field(default=None, description="Magi duel in these Arts.")
    medic: Count = Field(default=0, description="The Chirurgy of whoever tends wounds here.")
    at_hand: Several[AtHand] = Field(
        default=("fire", "trees", "wind", "rock", "corpse"),
        description="For spells that need it. A field's fire and water count too.",
    )
