"""The parts of a 5th edition sheet that stat blocks and Foundry actors fill in alike."""

import re
from collections.abc import Iterable, Mapping
from typing import Any, get_args

from certamen.importers import magic, virtues
from certamen.importers.draft import Draft, Shelves, squashed
from certamen.rules.ars5.spells import MasteredAbility
from certamen.rules.ars5.terms import ARTS, usual

_PUISSANT_ABILITY, _PUISSANT_ART = 2, 3
_MASTERED = get_args(get_args(MasteredAbility)[0])

Scores = Mapping[str, tuple[int, int]]
"""By Ability or Art: the score, and any bonus to it."""


def put_scores(draft: Draft, abilities: Scores, arts: Scores, written: Iterable[str]) -> None:
    """Abilities, Arts and Virtues go together, since the rules add Puissant's bonus themselves."""
    from certamen.rules.ars5.virtues import VIRTUES

    simulated = {squashed(name): name for name in VIRTUES}
    found = virtues.sort(draft, map(_respelt, written), simulated)

    def without_puissance(scores: Scores, added: int) -> dict[str, int]:
        return {
            usual(key): max(0, score + bonus - min(bonus, added) * (f"puissant-{usual(key)}" in found))
            for key, (score, bonus) in scores.items()
        }

    draft.put(
        abilities=without_puissance(abilities, _PUISSANT_ABILITY),
        arts=without_puissance(arts, _PUISSANT_ART),
        virtues=found,
    )


def _respelt(virtue: str) -> str:
    """`Deficient Form (Ignem)` as `Deficient Ignem`, and `Puissant Bow` as `Puissant bows`."""
    parts = re.match(r"(Puissant|Deficient) (?:Ability|Art|Form|Technique)?\W*([\w ]+)", virtue)
    return f"{parts[1]} {usual(parts[2]).replace('-', ' ').title()}" if parts else virtue


def put_spells(draft: Draft, spells: list[magic.Spell], shelves: Shelves) -> None:
    magic.list_unknown(draft, spells, shelves)
    entries = {squashed(s.name): _spell_entry(s, shelves) for s in spells if s.level}
    draft.put(spells=list(entries.values()))


def _spell_entry(spell: magic.Spell, shelves: Shelves) -> dict[str, Any]:
    entry: dict[str, Any] = {"use": magic.known(spell, shelves)}
    if not entry["use"]:
        whole = {art[:2]: art for art in ARTS}
        entry = {"name": spell.name, "technique": whole[spell.technique], "form": whole[spell.form]}
        entry |= {"requisites": [whole[art] for art in spell.requisites], "level": spell.level}
    said = squashed(spell.mastered)
    mastered = [name for name in _MASTERED for _ in range(_times(squashed(name), said))]
    entry |= {"mastery": spell.mastery, "mastered": mastered, "focus": spell.focus}
    entry = {key: value for key, value in entry.items() if value}
    return entry if spell.casting is None else {**entry, "casting": spell.casting}


def _times(ability: str, said: str) -> int:
    """How often a special ability was taken: `Quiet Casting x2` is twice."""
    stem = ability.removesuffix("casting")
    return sum(int(n or 1) for n in re.findall(rf"{stem}(?:cast(?:ing)?)?(?:x(\d))?", said))


def put_specialties(draft: Draft, specialties: Mapping[str, str]) -> None:
    draft.put(specialties={key: text[:60] for key, text in specialties.items() if text.strip()})
