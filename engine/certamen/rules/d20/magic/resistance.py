"""Parma Magica and Might."""

from typing import Final

from certamen.core.choices import Moment, word
from certamen.core.events import Action, Mods
from certamen.rules.d20.combat.body import strain
from certamen.rules.d20.combatant import D20Fight, Fighter
from certamen.rules.d20.events import ParmaChanged
from certamen.rules.d20.magic.prepared import Prepared
from certamen.rules.d20.sheet.profile import Profile
from certamen.rules.d20.sheet.terms import named

_RAISE: Final = Action("raise-parma")
PARMA: Final = Moment("parma", lambda fight, me: _RAISE)


def resistance(me: Fighter, caster: Fighter, prepared: Prepared, willing: bool = False) -> Mods:
    """What the better of my defences adds to d20 against this magic; nothing if I have no roll."""
    if not me.profile.resists or not prepared.resistible or prepared.summons:
        return ()
    if me is caster and (prepared.helpful or not prepared.effects):
        return ()
    return defence(me, prepared.form, prepared.faerie, willing)


def defence(me: Fighter, form: str, faerie: bool, willing: bool) -> Mods:
    profile = me.profile
    if willing or me.lowered:
        mods = _better_defence(profile, form, "whole" if willing else me.lowered)
    elif (known := profile.resistances.get(form)) is not None:
        mods = known
    else:
        mods = profile.resistances[form] = _better_defence(profile, form, "")
    if faerie and mods:
        mods += named(("Faerie Magic", profile.skills.faerie_magic))
    return mods + me.modifiers("resistance") if me.conditions and mods else mods


def _better_defence(profile: Profile, form: str, lowered: str) -> Mods:
    parma = 0 if lowered == "whole" else 10 * profile.parma
    might = 2 * profile.might
    ranks = profile.arts.get(form, 0)
    with_parma = 0 if lowered == "form" else ranks
    if might and (not parma or might + ranks > parma + with_parma):
        return named(("Might", might), (form.capitalize(), ranks))
    return named(("Parma Magica", parma), (form.capitalize(), with_parma)) if parma else ()


def lower_parma(fight: D20Fight, me: Fighter, action: Action) -> None:
    fight.emit(ParmaChanged(me.name, word(action, "part", "whole")))
    strain(fight, me)


def restore_parma(fight: D20Fight, me: Fighter) -> None:
    """As a turn begins it returns of itself, unless it is kept down."""
    if not me.can_act() or fight.choose(me, PARMA).do != "keep-parma-down":
        fight.emit(ParmaChanged(me.name))
