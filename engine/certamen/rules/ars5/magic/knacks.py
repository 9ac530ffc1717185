"""How Virtues, Flaws, a talisman and enchantments change the magic that one has."""

from math import inf
from typing import Any, Final

from certamen.core.events import Mods
from certamen.core.fight import nonzero
from certamen.core.names import slug
from certamen.rules.ars5.magic.prepared import Prepared, are_similar, is_ritual
from certamen.rules.ars5.sheet.enchantments import Enchantment
from certamen.rules.ars5.sheet.scores import Scores
from certamen.rules.ars5.sheet.spells import Spell
from certamen.rules.ars5.sheet.terms import usual
from certamen.rules.ars5.sheet.virtues import names
from certamen.rules.common.arts import ARTS

BOOSTED: Final = " boosted"
"""Ends the name of a variant that costs a pawn of vis."""
_POTENCY: Final = (("major-potent-magic", 6), ("minor-potent-magic", 3))
_STEPS: Final[tuple[tuple[str, str, str, int], ...]] = (
    ("range", "personal", "touch", 1),
    ("range", "touch", "voice", 1),
    ("range", "eye", "voice", 1),
    ("range", "eye", "touch", 0),
    ("range", "voice", "sight", 1),
    ("range", "voice", "touch", -1),
    ("range", "sight", "voice", -1),
    ("range", "sight", "arcane-connection", 1),
    ("duration", "concentration", "diameter", 0),
    ("duration", "sun", "diameter", -1),
    ("duration", "diameter", "sun", 1),
    ("target", "part", "group", 1),
    ("target", "group", "part", -1),
)
"""A parameter, what it is, what it may become, and the magnitudes that this adds."""


def instilled(scores: Scores, enchantment: Enchantment) -> Prepared:
    """It owes nothing to its bearer's skill."""
    prepared = Prepared(scores, enchantment, "power")
    prepared.penetration = enchantment.penetration
    prepared.mastery, prepared.mastered, prepared.speed = 0, (), 0
    if enchantment.constant:
        prepared.constant, prepared.sustained, prepared.rounds = True, False, 0
    if enchantment.bond:
        prepared.on_self, prepared.voiced, prepared.passes_walls = False, False, True
        prepared.paces = inf
    return prepared


def variants(scores: Scores, spells: dict[str, Prepared]) -> dict[str, Prepared]:
    """What Flexible Formulaic Magic and Boosted Magic can make of the spells that one knows."""
    flexible = scores.virtues.has("flexible-formulaic-magic")
    boosted = scores.virtues.has("boosted-magic")
    found: list[Spell] = []
    for spell in scores.sheet.spells if flexible or boosted else ():
        for label, change, steps in _changes(spell, spells[spell.name]):
            name = f"{spell.name} at {label}"
            if flexible:
                level = _raised(spell.level, steps)
                found.append(spell.model_copy(update={**change, "name": name, "level": level}))
            if boosted and steps > 0:
                found.append(spell.model_copy(update={**change, "name": name + BOOSTED}))
    return {spell.name: Prepared(scores, spell, "cast") for spell in found}


def _changes(spell: Spell, prepared: Prepared) -> list[tuple[str, dict[str, Any], int]]:
    if is_ritual(spell) or not spell.effects:
        return []
    fixed = {
        "range": spell.paces or spell.increment or prepared.springs or spell.is_a_swathe(),
        "target": spell.radius or spell.is_a_swathe(),
    }
    found: list[tuple[str, dict[str, Any], int]] = [
        (f"{now.replace('-', ' ')} {key}", {key: now}, steps)
        for key, was, now, steps in _STEPS
        if getattr(spell, key) == was and not fixed.get(key)
    ]
    if spell.form in ("corpus", "animal"):
        found.append(("greater size", {"size_steps": spell.size_steps + 1}, 1))
    return found


def _raised(level: int, steps: int) -> int:
    """Up to level 5, a magnitude is one level."""
    return max(1, level + steps * (1 if level + min(0, steps) < 5 else 5))


def reach(scores: Scores, prepared: Prepared, words: str) -> float:
    """A magus touches whatever his talisman does."""
    talisman, paces = scores.sheet.talisman, prepared.reach(words)
    if talisman is not None and prepared.kind != "power" and prepared.spell.range == "touch":
        return paces + talisman.reach
    return paces


def is_for_battle(scores: Scores, prepared: Prepared) -> bool:
    """A variant of a lasting spell is for a written line, lest both be laid on one target."""
    spell = prepared.spell
    varied = prepared.kind == "cast" and all(spell.name != s.name for s in scores.sheet.spells)
    if varied and (prepared.name.endswith(BOOSTED) or any(e.lingers for e in prepared.effects)):
        return False
    return not bar(scores, prepared, True)


def bar(scores: Scores, prepared: Prepared, in_a_fight: bool) -> str:
    """What a Flaw leaves its bearer lacking, for some magic; or ""."""
    virtues, spell = scores.virtues, prepared.spell
    if prepared.aimed and virtues.has("blind"):
        return "the sight to aim"
    if prepared.kind == "power" or not isinstance(spell, Spell) or not virtues.taken:
        return ""
    if virtues.has("suppressed-gift"):
        return "the use of The Gift"
    slow = "unstructured-caster" if prepared.kind == "cast" else "ceremonial-spontaneous-magic"
    if in_a_fight and virtues.has(slow):
        return "the time for a ceremony"
    arts = (spell.technique, spell.form, *spell.requisites)
    for pairs in virtues.subjects("incompatible-arts"):
        named = _arts_in(pairs)
        for place in range(0, len(named) - 1, 2):
            if named[place] in arts and named[place + 1] in arts:
                return f"the use of {named[place].title()} with {named[place + 1].title()}"
    return ""


def _arts_in(text: str) -> list[str]:
    """`crig-and-muto-animal` has four."""
    found: list[str] = []
    for word in text.split("-"):
        halves = [usual(word[:2]), usual(word[2:])]
        found += [word] if word in ARTS else halves if all(h in ARTS for h in halves) else []
    return found


def has_any(scores: Scores) -> bool:
    """Whether a Casting Total needs more than the usual sum. Most do not, and are quicker."""
    virtues = scores.virtues
    potent = any(virtues.subjects(stem) for stem, _ in _POTENCY)
    flawed = virtues.has("short-ranged-magic") or virtues.has("susceptibility-to-divine-power")
    flawed = flawed or virtues.bonus("spoken") != 0
    return potent or flawed or scores.sheet.talisman is not None or _improvises_well(scores)


def _improvises_well(scores: Scores) -> bool:
    return scores.virtues.has("spell-improvisation") or scores.virtues.has("faerie-raised-magic")


def bonuses(scores: Scores, prepared: Prepared) -> Mods:
    """To a Casting Score. A printed total has Potent Magic in it, but no talisman."""
    sheet, spell = scores.sheet, prepared.spell
    if not isinstance(spell, Spell):
        return ()
    mods: Mods = ()
    if sheet.talisman is not None:
        apt = [one.bonus for one in sheet.talisman.attunements if covers(one.to, prepared)]
        mods += ((sheet.talisman.name, max([0, *apt])),)
    if spell.casting is None:
        mods += (("Potent Magic", potency(scores, prepared)),)
    if prepared.kind == "improvise" and _improvises_well(scores):
        alike = [(known.level + 4) // 5 for known in sheet.spells if are_similar(spell, known)]
        mods += (("a similar spell", max([0, *alike])),)
    return nonzero(mods)


def potency(scores: Scores, prepared: Prepared) -> int:
    """Its field is what `potent_in` lists, or else any Art or kind of harm in the Virtue's name."""
    listed = scores.sheet.potent_in
    for stem, bonus in _POTENCY:
        for field in scores.virtues.subjects(stem):
            named = any(mark and names(field, mark) for mark in _marks(prepared))
            if covers(listed, prepared) if listed else named:
                return bonus
    return 0


def _marks(prepared: Prepared) -> list[str]:
    return [prepared.technique, prepared.form, *[effect.kind for effect in prepared.effects]]


def covers(subjects: tuple[str, ...], prepared: Prepared) -> bool:
    """Whether one of them names a spell, one of its Arts, or the kind of harm that it does."""
    marks, name = _marks(prepared), slug(prepared.name)
    return any(usual(s) in marks or name == s or name.startswith(f"{s}-at-") for s in subjects)
