"""What `ars4` tells the effect system."""

from typing import Final

from certamen.core.arcana import Arcana
from certamen.rules.ars4.combat import melee
from certamen.rules.ars4.magic.working import cast_before, recalled
from certamen.rules.ars4.sheet.shapes import shaped
from certamen.rules.ars4.sheet.spells import ScaledEffect

ARCANA: Final = Arcana(
    effect=ScaledEffect,
    working=recalled,
    already_cast=cast_before,
    verbs=("cast", "improvise", "pray", "miracle", "use", "perform", "unleash"),
    blow=melee.extra_blow,
    size=lambda me: me.profile.sheet.size,
    size_step={"damage": 1, "soak": 1, "defense": -1},
    shaped=shaped,
    rolled_stats=("damage", "soak"),
    caps=("dice", "advantage"),
    lacks={"warp": "there is no Warping"},
)
