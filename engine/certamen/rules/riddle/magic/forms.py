"""Whom a Form governs: Corpus a human body, Animal a beast, and Mentem a thinking mind."""

from typing import TYPE_CHECKING, Final

from certamen.core.combatant import ANIMAL, HUMAN, Combatant
from certamen.mechanics.effects.parts import MINDLESS

if TYPE_CHECKING:
    from certamen.rules.riddle.sheet.spells import Spell

_OF_CREATURES: Final = ("animal", "corpus", "mentem")
_UNLIKE_A_PERSON: Final = (ANIMAL, "dragon", "plant", "construct", "elemental", "spirit")
_ABOUT_ITS_BEARER: Final = frozenset(("summon", "count", "repel", "ward", "immune"))


def limits_of(spell: "Spell") -> tuple[str, ...]:
    """The Forms of which one must govern its target; none, if it can be cast at anything."""
    hurls = spell.projected and spell.technique in ("creo", "rego")
    beside = len(spell.effects) > 0 and all(e.given <= _ABOUT_ITS_BEARER for e in spell.effects)
    if hurls or beside or spell.form not in _OF_CREATURES:
        return ()
    return tuple([art for art in (spell.form,) + spell.requisites if art in _OF_CREATURES])


def governs(forms: tuple[str, ...], target: Combatant) -> bool:
    return not forms or any(_governs(form, target.traits) for form in forms)


def _governs(form: str, kinds: frozenset[str]) -> bool:
    if form == "animal":
        return ANIMAL in kinds or "dragon" in kinds
    if form == "corpus":
        return HUMAN in kinds or kinds.isdisjoint(_UNLIKE_A_PERSON)
    return kinds.isdisjoint(MINDLESS) and (HUMAN in kinds or ANIMAL not in kinds)
