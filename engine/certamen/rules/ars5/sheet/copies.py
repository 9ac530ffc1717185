"""A power that stands for any spell of some Arts, as the several powers that it comes to."""

from typing import Any

from certamen.core.forms import Context
from certamen.rules.ars5.sheet.spells import Copies, Magic, Power, Spell, whole_effects
from certamen.rules.ars5.sheet.terms import usual


def spelt_out(power: Power, context: Context) -> list[Power]:
    """Itself; or a power for each spell that it copies, and for the best of the guidelines."""
    copies = power.copies
    if copies is None:
        return [power]
    if power.effects:
        raise ValueError(f"{power.name} has `copies`, which bring their own `effects`")
    spells = _spells(copies, context)
    best = {(s.purpose, s.form): s for s in sorted(spells, key=lambda s: s.level) if s.purpose}
    distinct: dict[object, Spell] = {}
    for spell in [*[spell for spell in spells if not spell.purpose], *best.values()]:
        effects = [effect.as_hook for effect in spell.effects]
        distinct.setdefault((spell.form, spell.level, spell.range, spell.only, *effects), spell)
    if not distinct:
        such = "Arts, level and name" if copies.named else "Arts and level"
        why = f"no spell in the library with such {such} does anything in a fight"
        return [power.model_copy(update={"copies": None, "omits": why})]
    return [_as_power(power, spell, copies) for spell in distinct.values()]


def _spells(copies: Copies, context: Context) -> list[Spell]:
    found = []
    for name in context.names("spells"):
        entry = context.glance("spells", name)
        its_arts = [usual(str(entry.get(key))) for key in ("technique", "form")]
        if entry.get("effects") and copies.has_arts(*its_arts) and copies.is_of_its_theme(name):
            spell = Spell.model_validate(name, context=context)
            if spell.general and copies.level and "level" in copies.model_fields_set:
                spell = spell.model_copy(update={"level": copies.level})
            hermetic = spell.ritual or any(effect.together for effect in spell.effects)
            if not hermetic and spell.level <= copies.level:
                found.append(spell)
    return found


def _as_power(power: Power, spell: Spell, copies: Copies) -> Power:
    keys: dict[str, Any] = {key: getattr(spell, key) for key in (*Magic.model_fields, "form")}
    # A power's own level is its user's Might.
    effects = [
        e.changed({"strip": spell.level}) if e.strip == "level" else e for e in whole_effects(spell)
    ]
    keys |= {"copies": None, "copy_of": power.name, "effects": tuple(effects)}
    keys |= {"omits": power.omits, "about": f"{spell.about} {spell.omits}".strip()}
    bodies = [kind for kind in spell.governs() if kind != "mind"]
    keys["only"] = bodies[0] if len(bodies) == 1 else None
    if copies.levels_a_point:
        keys["cost"] = -(-spell.level // copies.levels_a_point)
    return power.model_copy(update=keys)
