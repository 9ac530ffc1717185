"""What is laid on a combatant as it comes to a fight: by its bond, its Virtues and its Flaws."""

from typing import Final

from certamen.core import limits
from certamen.core.combatant import PERMANENT, QUALITY
from certamen.core.events import Condition
from certamen.mechanics.effects.laying import standing
from certamen.rules.ars5.combatant import BONDED, Ars5Fight, Fighter
from certamen.rules.ars5.dice import succeeds
from certamen.rules.ars5.magic.resistance import resistance
from certamen.rules.ars5.magic.shapechanging import take_shape
from certamen.rules.ars5.sheet.virtues import names

_TAGS: Final = ("circumstantial",)
_SICKNESS: Final = {"faerie": "bewildered by the aura", "infernal": "sickened by the aura"}


def arrive(fight: Ars5Fight, me: Fighter) -> None:
    sheet = me.profile.sheet
    if sheet.familiar:
        _bind(fight, me)
    _meet_the_circumstances(fight, me)
    _enter_the_aura(fight, me)
    if me.profile.virtues.has("evil-eye"):
        for other in fight.world.combatants:
            if other is not me and other.active and resistance(fight, other, "vim", None) is None:
                fight.afflict(other, Condition("evil eye", None, (("botch", 1),), by=me.name))
    if sheet.changed and sheet.other_shapes() and not me.shape:
        take_shape(fight, me)


def _bind(fight: Ars5Fight, me: Fighter) -> None:
    kind = fight.summonable[me.profile.sheet.familiar].sheet.name
    familiar = fight.world.named.get(f"{me.name}'s {kind}"[-limits.NAME_LENGTH :])
    if familiar is not None and familiar.is_present() and me.profile.hermetic:
        fight.afflict(me, Condition(BONDED, tags=(QUALITY, PERMANENT), by=familiar.name))
        fight.afflict(familiar, Condition(BONDED, tags=(QUALITY, PERMANENT), by=me.name))


def _meet_the_circumstances(fight: Ars5Fight, me: Fighter) -> None:
    """Special Circumstances count once, however many of them hold."""
    laid: list[object] = []
    for virtue in me.profile.circumstantial:
        holds = any(names(virtue.name, one) for one in fight.laws.circumstances)
        if holds and virtue.effects not in laid:
            laid.append(virtue.effects)
            arcana, number = fight.setup.rules.arcana, fight.world.instances + 1
            for condition in standing(virtue.name, virtue.effects, arcana, number, _TAGS):
                fight.afflict(me, condition)


def _enter_the_aura(fight: Ars5Fight, me: Fighter) -> None:
    setting = fight.laws.setting
    susceptible = me.profile.virtues.has(f"susceptibility-to-{setting.realm}-power")
    if setting.aura and susceptible and setting.realm in _SICKNESS:
        stamina = (("Stamina", me.profile.scores.trait["sta"]),)
        if not succeeds(fight, me, "save", stamina, "virtues.resistance", setting.aura):
            fight.afflict(me, Condition(_SICKNESS[setting.realm], None, (("rolls", -1),)))
