"""Parma Magica and Might."""

from typing import Final

from certamen.core.choices import Moment, word
from certamen.core.events import Action, Mods
from certamen.rules.d20.arms import named
from certamen.rules.d20.combatant import D20Fight, Fighter
from certamen.rules.d20.events import ParmaChanged
from certamen.rules.d20.magic import Magic

_RAISE: Final = Action("raise-parma")
PARMA: Final = Moment("parma", lambda fight, me: _RAISE)


def resistance(me: Fighter, magic: Magic, willing: bool = False) -> Mods:
    """What the better of my defences adds to d20 against this magic; nothing if I have no roll."""
    profile = me.profile
    parma = 0 if willing or me.lowered == "whole" else 10 * profile.parma
    might = 2 * profile.might
    if not magic.resistible or not (parma or might):
        return ()
    form = profile.arts.get(magic.form, 0)
    with_parma = 0 if me.lowered == "form" else form
    if might and (not parma or might + form > parma + with_parma):
        mods = named(("Might", might), (magic.form.capitalize(), form))
    else:
        mods = named(("Parma Magica", parma), (magic.form.capitalize(), with_parma))
    faerie = profile.skills.faerie_magic if magic.faerie else 0
    return mods + named(("Faerie Magic", faerie)) + me.modifiers("resistance")


def lower_parma(fight: D20Fight, me: Fighter, action: Action) -> None:
    fight.emit(ParmaChanged(me.name, word(action, "part", "whole")))


def restore_parma(fight: D20Fight, me: Fighter) -> None:
    """As a turn begins it returns of itself, unless it is kept down."""
    if not me.can_act() or fight.choose(me, PARMA).do != "keep-parma-down":
        fight.emit(ParmaChanged(me.name))
