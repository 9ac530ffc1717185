"""How often a power or an enchantment can be used."""

from certamen.core.events import Condition
from certamen.mechanics.actions.effect_verbs import SPENT, count_a_use, is_spent
from certamen.rules.ars5.combatant import Ars5Fight, Fighter
from certamen.rules.ars5.sheet.enchantments import Enchantment
from certamen.rules.ars5.sheet.spells import Magic, Power


def _resting(magic: Magic) -> str:
    return f"{magic.name} resting"


def unready(me: Fighter, magic: Magic) -> str:
    """Why it cannot be used now, or ""."""
    if not isinstance(magic, Enchantment | Power):
        return ""
    if is_spent(me, magic):
        return f"{magic.name} has no use left today"
    return f"{magic.name} cannot be used again yet" if me.has(_resting(magic)) else ""


def note_a_use(fight: Ars5Fight, me: Fighter, magic: Magic) -> None:
    count_a_use(fight, me, magic)
    if isinstance(magic, Power) and magic.rest:
        until = fight.world.round + magic.rest
        fight.afflict(me, Condition(_resting(magic), until, tags=(SPENT,)))
