"""What goes into every casting total, and how a spontaneous one is divided."""

from typing import Final

from certamen.core.choices import number, word
from certamen.core.events import Action, Mods
from certamen.rules.d20.combat.arms import named
from certamen.rules.d20.combatant import Fighter
from certamen.rules.d20.sheet.terms import GESTURES, VOICES

PER_PAWN: Final = 10


def general_mods(
    me: Fighter, action: Action, technique: str, form: str, keywords: tuple[str, ...]
) -> Mods:
    """What spontaneous, formulaic, ritual and fast-cast spells all add, but for `modifiers`."""
    profile = me.profile
    affinities = profile.feats.magical_affinity
    affinity = max([affinities.get(key, 0) for key in (technique, form) + keywords])
    voice = "none" if me.has("silenced") else word(action, "voice", "firm")
    gestures = "none" if me.has("pinioned") else word(action, "gestures", "bold")
    mods = named(
        (technique.capitalize(), profile.arts.get(technique, 0)),
        (form.capitalize(), profile.arts.get(form, 0)),
        ("Affinity", affinity),
        ("voice", VOICES[voice]),
        ("gestures", GESTURES[gestures]),
        ("vis", PER_PAWN * number(action, "vis")),
    )
    return profile.casting_mods + mods


def spontaneous_terms(me: Fighter, action: Action) -> tuple[int, bool]:
    """The divisor of a spontaneous total, and whether the casting tires."""
    tradition = me.profile.feats.tradition
    if tradition == "mercurian":
        return 5, True
    if tradition != "hermetic":
        return 2, False
    return (2, True) if number(action, "fatigue", 1) else (5, False)
