"""Rulings that a scenario may change, and the place where the fight happens."""

from typing import Annotated, Any, Literal

from pydantic import Field

from certamen.core import limits
from certamen.core.field.layout import Light
from certamen.core.forms import Context, Count, Distance, Form, Loose, Slug
from certamen.core.sheet import Several
from certamen.rules.ars5.sheet.perils import Peril
from certamen.rules.ars5.sheet.terms import AtHand, Realm
from certamen.rules.common.arts import Form as HermeticForm
from certamen.rules.common.arts import Technique


def _option(description: str) -> Any:
    return Field(default=False, description=description)


class LordsOfMen(Form):
    """The optional rules of that book's chapter on combat."""

    charges: bool = _option("To move and strike is a charge, which tires and adds to Attack.")
    shock_of_the_charge: bool = _option("A rider's charge may knock its victim down.")
    wounded_horses: bool = _option("A wounded mount may panic, throw its rider, or fall on him.")
    moving_horses: bool = _option("A rider who has just moved is harder to shoot.")
    diceless_defense: bool = _option("Defense takes 6 in place of a die.")
    evasion: bool = _option("Missiles are met with Evasion, as blows are if that is better.")
    no_missile_defense: bool = _option("One who holds a missile weapon defends with Brawl.")
    helpless_defense: bool = _option("The helpless have a Defense Total of −10.")
    bare_heads: bool = _option("One with no `helmet` has a further botch die to defend in melee.")
    interceptors: bool = _option("A defender must be quicker than the attacker.")
    fast_casting_priority: bool = _option("A fast cast must beat a fresh roll, and not Initiative.")
    reckless_disengagement: bool = _option("One may leave a melee `reckless`, at a free blow.")
    shooting_in_melee: bool = _option("One who is attacked in melee can shoot.")
    fast_actions: bool = _option("A Bjornaer can `change` and `strike` in one turn.")
    ready_missiles: bool = _option("An archer's first turn has two shots; crossbows load sooner.")
    bruises: bool = _option("A scuffle bruises, and one may tackle, pin and unseat.")
    giants: bool = _option("The larger are harder to scuffle with, hold or disarm.")
    clash_of_weapons: bool = _option("A tie in melee may break a weapon.")
    lasting_wounds: bool = _option("An Incapacitating Wound may maim.")
    mitigated_wounds: bool = _option("Once, a magus or companion is maimed and not struck down.")
    group_morale: bool = _option("Groups roll for Morale and Discipline, and can `rally`.")


class Options(LordsOfMen):
    botch_dice: int = Field(default=1, ge=0, le=100, description="On any stress roll.")
    charging: bool = Field(default=True, description="One may hurry to a foe and strike at once.")
    running_tires: bool = Field(default=True, description="Each run calls for a Fatigue roll.")
    guard_distance: Distance = Field(default=5.0, description="How near a defender must be.")
    shield_grogs: bool = Field(
        default=True, description="A caster with no defender takes a fighter who stands by."
    )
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
    perils: Several[Peril] = Field(default=(), max_length=limits.EFFECTS)
    surface: Annotated[Literal["soft", "firm", "hard"], Loose] = Field(
        default="firm", description="It halves or doubles the harm of a fall."
    )
    certamen: Contest | None = Field(default=None, description="Magi duel in these Arts.")
    medic: Count = Field(default=0, description="The Chirurgy of whoever tends wounds here.")
    at_hand: Several[AtHand] = Field(
        default=("fire", "trees", "wind", "rock", "corpse"),
        description="For spells that need it. A field's fire and water count too.",
    )
