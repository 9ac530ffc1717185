"""True Faith: miracles, and turning the undead."""

from typing import Final

from certamen.core.choices import word
from certamen.core.events import Action, Condition
from certamen.core.fight import total
from certamen.core.names import slug
from certamen.rules.ars4.combat import body
from certamen.rules.ars4.combat.planes import beyond_magic
from certamen.rules.ars4.combatant import Ars4Fight, Fighter
from certamen.rules.ars4.dice import rolls_under, stress
from certamen.rules.ars4.events import Opposed, Worked
from certamen.rules.ars4.magic.casting import Casting
from certamen.rules.ars4.magic.resistance import weighed

_RADIUS: Final = 20.0


def call_miracle(fight: Ars4Fight, me: Fighter, action: Action) -> None:
    casting = Casting(fight, me, action)
    if casting.begins():
        faith, passions = casting.prepared.power, me.profile.sheet.passions
        helps, hinders = [passions.get(slug(word(action, k)), 0) for k in ("passion", "despite")]
        if rolls_under(fight, me, "miracle", faith + helps - hinders, "faith.miracles"):
            casting.succeed((), faith)
        else:
            casting.fail("no answer comes")


def cannot_turn(fight: Ars4Fight, me: Fighter, action: Action) -> str:
    return "" if me.profile.true_faith else f"{me.name} has no True Faith"


def undead_near(fight: Ars4Fight, me: Fighter) -> list[Fighter]:
    near = fight.space.within(me.x, me.y, _RADIUS)
    undead = [o for o in near if o.profile.undead and o.side != me.side]
    return [o for o in undead if not (o.has("routed") or beyond_magic(me, o))]


def turn_undead(fight: Ars4Fight, me: Fighter, action: Action) -> None:
    """One roll, against the Might of each undead foe nearby."""
    mods = (("True Faith x10", 10 * me.profile.true_faith),) + body.penalties(me)
    rolled, botches = stress(fight, me, "turning", mods, "faith.turning")
    fight.emit(Worked(me.name, "turn", "the undead", "faith.turning", "", me.x, me.y, _RADIUS))
    for target in undead_near(fight, me):
        sheet = target.profile.sheet
        force, might = weighed(
            fight, "true-faith", sheet.nature, (("roll", rolled),), (("Might", sheet.might),)
        )
        held = botches > 0 or total(force) < total(might)
        fight.emit(Opposed(me.name, target.name, "turning", sheet.nature, force, might, held))
        if not held:
            fight.afflict(target, Condition("routed", by=me.name))
