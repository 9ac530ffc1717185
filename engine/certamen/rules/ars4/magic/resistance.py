"""Whether a hostile working gets through its target's supernatural defences."""

from certamen.core.events import Mods
from certamen.core.fight import total
from certamen.rules.ars4.combatant import Ars4Fight, Fighter
from certamen.rules.ars4.dice import rolls_under, stress
from certamen.rules.ars4.events import Opposed
from certamen.rules.ars4.magic.prepared import Defence
from certamen.rules.ars4.magic.table_of_powers import edge, scaled


def defences(me: Fighter) -> list[Defence]:
    """Its own, and any that a condition lends by modifying `resistance`."""
    own = me.profile.defences
    lent = me.modifiers("resistance") if me.conditions else ()
    return [*own, Defence("arcane", lent, False)] if lent else own


def strength(me: Fighter, defence: Defence, form: str) -> Mods:
    if defence.adds_form and form:
        return defence.mods + ((form.capitalize(), me.profile.arts.get(form, 0)),)
    return defence.mods


def favour(fight: Ars4Fight, offence: str, defence: str) -> int:
    """The attacker's edge from the table of powers, in tenths."""
    return edge(offence, defence) * fight.laws.plus_favours


def weighed(
    fight: Ars4Fight, offence: str, against: str, attack: Mods, defence: Mods
) -> tuple[Mods, Mods]:
    """Both totals, one of them changed by the table of powers."""
    tenths = favour(fight, offence, against)
    if not tenths:
        return attack, defence
    label = f"{offence} against {against}"
    if fight.laws.table_scales_attack and attack:
        return attack + ((label, scaled(total(attack), tenths) - total(attack)),), defence
    return attack, defence + ((label, scaled(total(defence), -tenths) - total(defence)),)


def penetrates(
    fight: Ars4Fight, me: Fighter, target: Fighter, name: str, source: str, form: str, attack: Mods
) -> bool:
    """Each defence is tried in turn, and any one stops it. The attacker wins ties."""
    for defence in defences(target):
        base = strength(target, defence, form)
        if defence.power == "purity":
            force, guard = weighed(fight, source, "purity", (), base)
            held = rolls_under(fight, target, "purity", total(guard), "purity.resisting")
        else:
            if defence.rolled:
                rolled, botches = stress(fight, target, "resistance", base, "resistance")
                base += (("botch" if botches else "die", rolled - total(base)),)
            force, guard = weighed(fight, source, defence.power, attack, base)
            held = total(force) < total(guard)
        fight.emit(Opposed(me.name, target.name, name, defence.power, force, guard, held))
        if held:
            return False
    return True
