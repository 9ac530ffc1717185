"""Whether a hostile working gets through its target's supernatural defences."""

from certamen.core.events import Mods
from certamen.core.fight import total
from certamen.rules.ars4.combatant import Ars4Fight, Fighter
from certamen.rules.ars4.events import Opposed
from certamen.rules.ars4.magic.prepared import Defence, Feat
from certamen.rules.ars4.magic.table_of_powers import edge, scaled
from certamen.rules.common.stress import quality_roll, stress_roll


def defences(me: Fighter) -> list[Defence]:
    """Its own, and any that a condition lends by modifying `resistance`."""
    own = me.profile.defences
    lent = me.modifiers("resistance") if me.conditions else ()
    return [*own, Defence("arcane", lent, False)] if lent else own


def strength(me: Fighter, defence: Defence, feat: Feat) -> Mods:
    if defence.adds_form and feat.form:
        return defence.mods + ((feat.form.capitalize(), me.profile.arts.get(feat.form, 0)),)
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


def rolls_under(fight: Ars4Fight, me: Fighter, purpose: str, score: int, rule: str) -> bool:
    """A quality die below the score."""
    return quality_roll(fight, me, purpose, (), rule, score) < score + fight.laws.roll_under_margin


def penetrates(fight: Ars4Fight, me: Fighter, target: Fighter, feat: Feat, attack: Mods) -> bool:
    """Each defence is tried in turn, and any one stops it. The attacker wins ties."""
    for defence in defences(target):
        base = strength(target, defence, feat)
        if defence.power == "purity":
            force, guard = weighed(fight, feat.source, "purity", (), base)
            held = rolls_under(fight, target, "purity", total(guard), "purity.resisting")
        else:
            if defence.rolled:
                dice = fight.laws.botch_dice
                rolled, botches = stress_roll(
                    fight, target, "resistance", base, "resistance", None, dice
                )
                base += (("botch" if botches else "die", rolled - total(base)),)
            force, guard = weighed(fight, feat.source, defence.power, attack, base)
            held = total(force) < total(guard)
        fight.emit(Opposed(me.name, target.name, feat.name, defence.power, force, guard, held))
        if held:
            return False
    return True
