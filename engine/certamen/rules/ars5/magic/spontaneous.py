"""The spells that a magus can improvise from the guidelines, with nothing written for him."""

from functools import cache
from typing import Final

from certamen.core.fight import total
from certamen.core.names import slug
from certamen.rules.ars5.laws import Laws
from certamen.rules.ars5.magic.prepared import Prepared, are_similar
from certamen.rules.ars5.sheet.guidelines import designs, level_of
from certamen.rules.ars5.sheet.scores import Scores
from certamen.rules.ars5.sheet.spells import Spell

_FAIR_DIE: Final = 5
"""It is rolled or bettered about half the time."""
_ALLOWANCE: Final = 5
"""The most that Stamina, Virtues and the like are expected to add to two Arts."""
_TWICE: Final = ("harm", "hold", "ward")
"""Purposes with a second spell, for foes on whom the first does not work."""
_GREATEST: Final = 1000


@cache
def _designed(name: str, level: int) -> Spell:
    keys = designs()[name] | {"name": name.replace("-", " ")}
    if level:
        keys |= {"name": f"{keys['name']} {level}", "level": level}
    return Spell.model_validate(keys)


def coined(name: str) -> Spell | None:
    """`jet of flame`, from the guidelines; a General one, as `wither might 15`; or `CrIg 10`."""
    key = slug(name)
    stem, _, level = key.rpartition("-")
    if key in designs():
        return _designed(key, 0)
    general = "general" in designs().get(stem, {}) and level.isdecimal() and len(level) < 5
    return (
        _designed(stem, int(level))
        if general and 0 < int(level) <= _GREATEST
        else Spell.made_up(name)
    )


def within_reach(scores: Scores, laws: Laws, known: list[Prepared]) -> dict[str, Prepared]:
    """The best of each purpose that a fair roll brings off, and the best that needs no effort."""
    reached: dict[str, list[Prepared]] = {}
    for name, keys in designs().items():
        prepared = _tried(
            scores, laws, name, scores.art(keys["technique"]) + scores.art(keys["form"])
        )
        if prepared is not None and not any(_outdoes(one, prepared) for one in known):
            reached.setdefault(keys["purpose"], []).append(prepared)
    chosen: list[Prepared] = []
    for purpose, some in reached.items():
        some.sort(key=_merit, reverse=True)
        best = some[0]
        others = [one for one in some if one.form != best.form and purpose in _TWICE]
        easy = [one for one in some if one.effortless]
        chosen += [best, *others[:1], *easy[:1]]
    return {prepared.name: prepared for prepared in chosen}


def _tried(scores: Scores, laws: Laws, name: str, arts: int) -> Prepared | None:
    """None if it is beyond him. A General spell keeps half of his total for Penetration."""
    keys = designs()[name]
    general = "general" in keys
    level = 5 * max(1, (arts + _FAIR_DIE) // 20) if general else level_of(keys)
    if 2 * level > 2 * arts + total(laws.hermetic_aura) + _FAIR_DIE + _ALLOWANCE:
        return None
    prepared = Prepared(scores, _designed(name, level if general else 0), "improvise")
    virtues = scores.virtues
    score = total(prepared.score) + total(laws.hermetic_aura) - scores.encumbrance
    halving = 2 if prepared.deficient else 1
    diedne = virtues.has("diedne-magic")
    at_ease = (score + _FAIR_DIE) // (2 * halving) if diedne else score // (5 * halving)
    straining = (score + _FAIR_DIE + (prepared.lowest_art if diedne else 0)) // (2 * halving)
    prepared.effortless = level <= at_ease and not virtues.has("difficult-spontaneous-magic")
    strains = level <= straining and not virtues.has("weak-spontaneous-magic")
    return prepared if prepared.effortless or strains else None


def _outdoes(known: Prepared, improvised: Prepared) -> bool:
    spell = improvised.spell
    return (
        isinstance(spell, Spell) and are_similar(known.spell, spell) and known.level >= spell.level
    )


def _merit(prepared: Prepared) -> tuple[int, bool, bool, int]:
    """The level, less a magnitude if it means touching a foe, or works only on beasts."""
    awkward = (prepared.hostile and prepared.paces < 3) or prepared.governs == ("animal",)
    return (
        prepared.level - 6 * awkward,
        not prepared.governs,
        not prepared.sustained,
        total(prepared.score),
    )
