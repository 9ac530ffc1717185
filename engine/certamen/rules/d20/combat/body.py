"""Hit points and subdual damage: being hurt, falling, dying and being healed."""

from typing import Final

from certamen.core.combatant import DEAD
from certamen.core.events import Mods, Rose
from certamen.core.fight import total
from certamen.core.notation import Dice
from certamen.mechanics.effects.lasting import wards
from certamen.rules.common.notation import roll
from certamen.rules.d20.combatant import D20Fight, Fighter
from certamen.rules.d20.dice import check, saves
from certamen.rules.d20.events import Aided, Disturbed, Healed, Hurt
from certamen.rules.d20.sheet.terms import DISTURBANCES, named

DYING: Final = "dying"
STABLE: Final = "stable"
DEATH: Final = -10
_MASSIVE: Final = 50
_MASSIVE_DC: Final = (("massive damage", 15),)
STABILISING_PERCENT: Final = 10
FIRST_AID_DC: Final = 15


def hurt(
    fight: D20Fight,
    me: Fighter,
    by: Fighter | None,
    damage: Mods,
    kind: str,
    subdual: bool,
    rule: str,
    magic: str = "",
) -> None:
    """Damage from a blow, a spell or a hazard, less any wards against its kind."""
    reduction: Mods = ()
    if me.conditions or me.profile.wards:
        damage += tuple([(name, -amount) for name, amount in protection(me, kind)])
        if kind == "weapons" and (reduction := me.modifiers("reduction")):
            damage += (("reduction", -total(reduction)),)
    suffer(fight, me, by, damage, subdual, rule, magic, reduction)


def suffer(
    fight: D20Fight,
    me: Fighter,
    by: Fighter | None,
    damage: Mods,
    subdual: bool,
    rule: str,
    magic: str,
    reduction: Mods = (),
) -> None:
    """Damage that nothing more lessens."""
    amount = max(0, total(damage))
    author = "" if by is None else by.name
    terms = damage if magic or len(damage) > 1 else ()
    fight.emit(Hurt(me.name, amount, author, rule, subdual, terms, magic, reduction))
    if not amount:
        return
    massive = amount >= _MASSIVE and not subdual and me.hp > DEATH
    if massive and not saves(fight, me, "fortitude", _MASSIVE_DC, "body.massive"):
        fight.fell(me, DEAD, "body.massive")
    _succumb(fight, me, True)
    disturb(fight, me, "damaged")


def protection(me: Fighter, kind: str) -> Mods:
    own = me.profile.wards
    if not own:
        return wards(me, kind)
    return named(("ward", own.get(kind, 0) + own.get("all", 0))) + wards(me, kind)


def tire(fight: D20Fight, me: Fighter, dice: int, rule: str) -> None:
    """Fatigue: so many d6 of subdual damage."""
    if dice > 0 and me.status != DEAD:
        amount = roll(fight, me, Dice(dice, 6), "fatigue", (), rule)
        fight.emit(Hurt(me.name, amount, "", rule, True))
        _succumb(fight, me, False)


def drain(fight: D20Fight, me: Fighter, amount: int, rule: str) -> None:
    """Hit points lost to no one's hand."""
    if me.status != DEAD:
        fight.emit(Hurt(me.name, amount, "", rule))
        _succumb(fight, me, True)


def strain(fight: D20Fight, me: Fighter) -> None:
    """A strenuous act costs one who is disabled a hit point."""
    if me.hp == 0 and me.active:
        drain(fight, me, 1, "body.disabled")


def disturb(fight: D20Fight, me: Fighter, how: str, by: str = "") -> None:
    """Note a test of concentration, unless a harder one is already waiting for its roll."""
    if me.concentrating() and me.active and DISTURBANCES[how] > DISTURBANCES.get(me.disturbance, 0):
        fight.emit(Disturbed(me.name, how, by))


def heal(fight: D20Fight, me: Fighter, hp: int, subdual: int, rule: str, by: str = "") -> None:
    """Any healing of hit points stops the dying."""
    dose = max(hp, subdual) if by else 0
    hp = max(0, min(hp, me.max_hp - me.hp))
    subdual = max(0, min(subdual, me.subdual))
    if me.status == DEAD or not (hp or subdual):
        return
    fight.emit(Healed(me.name, rule, hp, subdual, by, dose))
    if hp and me.hp < 0:
        fight.fell(me, STABLE, "body.dying")
    settle(fight, me)


def _succumb(fight: D20Fight, me: Fighter, bleeding: bool) -> None:
    if me.status == DEAD:
        return
    if me.hp <= DEATH:
        fight.fell(me, DEAD, "body.dying")
    elif me.hp < 0:
        if bleeding or me.status != STABLE:
            fight.fell(me, DYING, "body.dying")
    elif me.subdual > me.hp:
        fight.fell(me, "unconscious", "body.subdual")


def settle(fight: D20Fight, me: Fighter) -> None:
    if me.hp < 0 or me.subdual > me.hp:
        _succumb(fight, me, False)
    elif not me.active and me.is_present():
        fight.emit(Rose(me.name))


def linger(fight: D20Fight, me: Fighter) -> None:
    """A round of dying: one chance in ten to stabilise, or else a hit point lost."""
    face = fight.face(me, 100, "dying")
    fight.rolled(me, "dying", "d%", 100, (face,), face, (), "body.dying")
    if face <= STABILISING_PERCENT:
        fight.fell(me, STABLE, "body.dying")
    else:
        drain(fight, me, 1, "body.dying")


def give_first_aid(fight: D20Fight, me: Fighter, patient: Fighter) -> None:
    mods = named(("Heal", me.profile.skills.heal), ("Wis", me.profile.wis))
    success = check(fight, me, "heal", mods, "body.aid", FIRST_AID_DC)
    fight.emit(Aided(me.name, patient.name, success))
    if success:
        fight.fell(patient, STABLE, "body.aid")
