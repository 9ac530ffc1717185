"""What this game tells the effect system."""

from typing import Final

from certamen.core.arcana import Arcana
from certamen.rules.riddle.combat import melee
from certamen.rules.riddle.magic.grimoire import CASTS
from certamen.rules.riddle.magic.spellwork import cast_before
from certamen.rules.riddle.magic.working import recalled
from certamen.rules.riddle.sheet.character import Character
from certamen.rules.riddle.sheet.spells import SpellEffect

ARCANA: Final = Arcana(
    effect=SpellEffect,
    working=recalled,
    already_cast=cast_before,
    verbs=CASTS + ("invoke",),
    blow=melee.extra_blow,
    size=lambda me: me.profile.sheet.size,
    size_step={"damage": 1, "toughness": 1},
    shaped=Character.in_shape_of,
    usual_ease=10,
    rolled_stats=("damage", "armour"),
    caps=("advantage",),
    lacks={"strip": "nothing has Might", "warp": "there is no Warping; see `wild_magic`"},
)
