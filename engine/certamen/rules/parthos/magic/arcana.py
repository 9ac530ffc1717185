"""What Parthos tells the effect system."""

from typing import Final

from certamen.core.arcana import Arcana
from certamen.mechanics.effects.effect import Effect
from certamen.rules.parthos.combat import attacks
from certamen.rules.parthos.magic.casting import CASTS
from certamen.rules.parthos.magic.working import cast_before, recalled
from certamen.rules.parthos.sheet.character import Character

ARCANA: Final = Arcana(
    effect=Effect,
    working=recalled,
    already_cast=cast_before,
    verbs=CASTS,
    blow=attacks.extra_blow,
    size=lambda me: me.profile.sheet.size,
    size_step={"damage": 1, "defense": -5},
    shaped=Character.in_shape_of,
    usual_ease=0,
    rolled_stats=("damage", "armour"),
    lacks={
        "strip": "nothing has Might",
        "warp": "there is no Warping",
        "numb": "wounds bring no penalty",
        "reroll": "initiative is rolled in each round",
        "ignores_armour": "armour never helps against magic",
    },
)
