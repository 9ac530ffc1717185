"""Optional rules for what befalls a rider: a wounded horse, a fall, and the shock of a charge."""

from typing import Final

from certamen.core.combatant import PERMANENT, QUALITY
from certamen.core.events import Condition, Mods
from certamen.rules.ars5.combat import body
from certamen.rules.ars5.combatant import Ars5Fight, Fighter
from certamen.rules.ars5.dice import passes
from certamen.rules.ars5.events import Imperilled

_RULE: Final = "optional.wounded-horses"
_DOWN: Final = "a fallen horse"
_USUAL_SIZE: Final = 2
_EASE: Final = 9
_PINNED_EASE: Final = 6


def mount_of(fight: Ars5Fight, me: Fighter) -> Fighter | None:
    riding = me.condition("mounted")
    return None if riding is None else fight.world.named.get(riding.by)


def _size(horse: Fighter | None) -> int:
    return _USUAL_SIZE if horse is None else horse.profile.scores.size


def _riding(me: Fighter, trait: str) -> Mods:
    return me.profile.scores.terms(trait, "ride")


def unseat(fight: Ars5Fight, me: Fighter) -> None:
    """The horse makes off."""
    horse = mount_of(fight, me)
    fight.afflict(me, Condition("unhorsed", tags=(PERMANENT,)))
    fight.afflict(me, Condition("prone"))
    _fall(fight, me, horse)
    if horse is not None and horse.active:
        body.drop(fight, horse, "fled", "effects.mounts")


def _fall(fight: Ars5Fight, me: Fighter, horse: Fighter | None) -> None:
    _hurt(
        fight,
        me,
        "the fall",
        body.on_surface(_size(horse) + 2 * me.gait(), fight.laws.setting.surface),
    )


def _hurt(fight: Ars5Fight, me: Fighter, what: str, bonus: int) -> None:
    if me.is_present():
        fight.emit(Imperilled(me.name, what, _RULE))
        body.suffer(fight, me, me, (what, bonus), body.soak_against(me, "terram", "fall"), _RULE)


def after_wound(fight: Ars5Fight, horse: Fighter, gravity: int) -> None:
    ridden = horse.condition("ridden")
    rider = None if ridden is None else fight.world.named.get(ridden.by)
    if rider is None or not rider.active or gravity < body.MEDIUM:
        return
    if not horse.active:
        if rider.has("prone") and not rider.has(_DOWN):
            _come_down(fight, rider, horse)
    elif gravity == body.HEAVY and not passes(
        fight, rider, "seat", _riding(rider, "dex"), _RULE, _EASE
    ):
        unseat(fight, rider)
    elif not passes(fight, rider, "reins", _riding(rider, "pre"), _RULE, _EASE):
        fight.afflict(rider, Condition("reining in", fight.world.round + 1, tags=("dazed",)))


def _come_down(fight: Ars5Fight, rider: Fighter, horse: Fighter) -> None:
    """The horse has fallen, and has left its rider prone unless he leaps clear."""
    fight.afflict(rider, Condition(_DOWN, tags=(QUALITY,)))
    scores = rider.profile.scores
    laden = (("Encumbrance", -scores.encumbrance),)
    if passes(fight, rider, "leap", scores.terms("dex", "athletics") + laden, _RULE, _EASE):
        fight.shed(rider, "prone", "is put right")
        return
    _fall(fight, rider, horse)
    if not rider.active or passes(
        fight, rider, "roll", _riding(rider, "qik") + laden, _RULE, _PINNED_EASE
    ):
        return
    _hurt(fight, rider, "the falling horse", _size(horse) + 6)
    if rider.active:
        fight.afflict(rider, Condition("pinned by a horse", holds=True))


def shock(fight: Ars5Fight, rider: Fighter, victim: Fighter, damage: int) -> None:
    """`damage` is the charge's, before Soak."""
    size, scores, rule = _size(mount_of(fight, rider)), victim.profile.scores, "optional.shock"
    if not victim.active or scores.size >= size or victim.has("prone"):
        return
    if victim.rides():
        if not passes(fight, victim, "seat", _riding(victim, "dex"), rule, damage + size):
            unseat(fight, victim)
        return
    mods = (
        ("Strength", scores.trait["str"]),
        ("Size", scores.size),
        ("Ability", victim.arm().skill),
    )
    if not passes(fight, victim, "footing", mods, rule, damage + size):
        fight.afflict(victim, Condition("prone"))
