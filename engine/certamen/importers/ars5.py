"""The parts of a 5th edition sheet that stat blocks and Foundry actors fill in alike."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from itertools import pairwise
from typing import Any

from certamen.importers import gear, gifts, virtues
from certamen.importers.draft import Draft, Shelves, Totals, squashed, words_of
from certamen.rules.ars5.sheet.scores import gist
from certamen.rules.ars5.sheet.terms import COMBAT_ABILITIES
from certamen.rules.ars5.sheet.virtue_names import understood
from certamen.rules.ars5.sheet.virtues import BONUSES, Virtues

USUAL_PENALTIES = [-1, -3, -5]
"""Of wounds, and of the last three Fatigue levels."""

_BRAVERY = dict.fromkeys(("brave", "courageous", "fearless"), 1) | dict.fromkeys(
    ("cowardly", "timid"), -1
)
"""The Traits that say how brave one is, the most exact first."""
_PUISSANT_ABILITY, _PUISSANT_ART = 2, 3

Scores = Mapping[str, tuple[int, int]]
"""By Ability or Art: the score, and any bonus to it."""


def put_scores(draft: Draft, abilities: Scores, arts: Scores, written: Iterable[str]) -> None:
    """Abilities, Arts and Virtues go together, since the rules add Puissant's bonus themselves."""
    found = virtues.sort(
        draft, gifts.without_immunities_to_metal(draft, written), _understood, gifts.is_idle
    )

    def without_puissance(scores: Scores, added: int) -> dict[str, int]:
        return {
            key: max(0, score + bonus - (min(bonus, added) if f"puissant-{key}" in found else 0))
            for key, (score, bonus) in scores.items()
        }

    draft.put(
        abilities=without_puissance(abilities, _PUISSANT_ABILITY),
        arts=without_puissance(arts, _PUISSANT_ART),
        virtues=found,
    )


def _understood(virtue: str) -> str:
    """Size is always given whole."""
    known = understood(virtue)
    if "immunity" in known and not gifts.is_a_known_immunity(virtue):
        return ""
    return "" if "size" in BONUSES.get(known, ()) else known


def count_endurance_once(draft: Draft) -> None:
    """Enduring Constitution and its opposite count once, whether or not the source holds them."""
    bonus = Virtues(draft.keys.get("virtues", [])).bonus("penalties")
    if draft.keys.get("wound_penalties") == [min(0, usual + bonus) for usual in USUAL_PENALTIES]:
        del draft.keys["wound_penalties"]
    if bonus and draft.keys.get("fatigue_levels") == [0, *USUAL_PENALTIES]:
        del draft.keys["fatigue_levels"]  # Printed levels would be taken to hold it.


def put_personality(draft: Draft, traits: Mapping[str, int]) -> None:
    """Brave bears on a fight, and so does Angry for one who is Berserk."""
    scores = {squashed(name): score for name, score in traits.items()}
    brave = [scores[name] * sign for name, sign in _BRAVERY.items() if name in scores]
    draft.put(brave=next(iter(brave), 0) or None)
    if "berserk" in draft.keys.get("virtues", ()):
        draft.put(angry=next((n for name, n in traits.items() if "angry" in words_of(name)), None))


def put_arms(draft: Draft, rows: Mapping[Totals, dict[str, Any]], shelves: Shelves) -> None:
    """The attack lines, and the weapons from the library that their `rows` are of."""
    lines = gear.usable(draft, understood=("mounted", "horseback", "berserk"))
    weapons = {str(w): w for line in lines if (w := _weapon(line, rows[line].get("use")))}
    shields = (name for line in lines for name in gear.named_in(line.name, "shields", shelves))
    draft.put(
        attacks=[gear.attack_entry(draft, replace(a, fatigue=None), rows[a]) for a in lines],
        weapons=list(weapons.values()),
        shield=next(shields, None),
    )
    _put_further_blows(draft, lines)
    striking = [words_of(line.name) for line in lines if line.attack is not None]
    draft.put(mounted=bool(striking) and all({"mounted", "horseback"} & {*w} for w in striking))


def _put_further_blows(draft: Draft, lines: list[Totals]) -> None:
    """`Claws x2` strikes twice a round, and `Javelin x3` is three of them."""
    for line, entry in zip(lines, draft.keys.get("attacks", ()), strict=True):
        times = gear.times_printed(line.name)
        if times < 2 or line.attack is None:
            continue
        draft.forget(f"{line.name}: {gear.ONCE_A_ROUND}")
        if entry.get("range"):
            entry["shots"] = times
        elif not any("blows" in quality for quality in draft.keys.get("qualities", ())):
            draft.add("qualities", {"name": line.name, "on": "round-end", "blows": times - 1})
            draft.note(line.name, f"taken to be {times} blows a round, the last at its end")


def _weapon(line: Totals, use: str | None) -> str | dict[str, str] | None:
    """A weapon that no line names would be one more attack, so it takes its line's words."""
    words = words_of(line.name)
    if use is None or gist(use) in map(gist, (*words, *map("-".join, pairwise(words)))):
        return use
    return {"use": use, "name": " ".join(re.findall(r"\w+", line.name)[:3])}


def put_specialties(draft: Draft, specialties: Mapping[str, str]) -> None:
    fighting = (*COMBAT_ABILITIES, "parma-magica", "penetration", "finesse")
    said = {
        key: " ".join(text[:60].split()) for key, text in specialties.items() if key in fighting
    }
    draft.put(specialties={key: text for key, text in said.items() if text})
