"""What `ars5` tells the effect system."""

from typing import Final

from certamen.core.arcana import Arcana
from certamen.rules.ars5.combat import attacks
from certamen.rules.ars5.magic.resistance import defies_ward
from certamen.rules.ars5.magic.spellwork import cast_before
from certamen.rules.ars5.magic.working import recalled
from certamen.rules.ars5.sheet.effects import SpellEffect
from certamen.rules.ars5.sheet.shapes import shaped

ARCANA: Final = Arcana(
    effect=SpellEffect,
    working=recalled,
    already_cast=cast_before,
    verbs=("cast", "improvise", "power", "fast-cast"),
    blow=attacks.extra_blow,
    size=lambda me: me.profile.scores.size,
    size_step={"damage": 2, "defense": -1, "initiative": -1},
    shaped=shaped,
    defies_ward=defies_ward,
    rolled_stats=("damage", "soak"),
    caps=("dice", "advantage"),
)
