"""What `d20` tells the effect system."""

from typing import Final

from certamen.core.arcana import Arcana
from certamen.rules.d20.combat.blows import extra_blow
from certamen.rules.d20.magic.spellwork import cast_before
from certamen.rules.d20.magic.working import recalled
from certamen.rules.d20.sheet.character import shaped
from certamen.rules.d20.sheet.spells import SpellEffect

_STEPS_A_SIZE: Final = 3

ARCANA: Final = Arcana(
    effect=SpellEffect,
    working=recalled,
    already_cast=cast_before,
    verbs=("cast", "improvise", "use", "perform", "fast-cast"),
    blow=extra_blow,
    size=lambda me: _STEPS_A_SIZE * me.profile.bulk,
    size_step={"damage": 1, "ac": -1},
    shaped=shaped,
    usual_ease=15,
    rolled_stats=("damage", "reduction"),
    lacks={
        "warp": "there is no Warping",
        "ignores_armour": "armour never lessens the harm of magic",
    },
)
