"""Magic Resistance, and the Penetration that must beat it."""

from typing import Final

from certamen.core.events import Mods
from certamen.core.fight import total
from certamen.core.names import slug
from certamen.rules.ars5.combatant import Ars5Fight, Fighter
from certamen.rules.ars5.magic.casting import Casting
from certamen.rules.ars5.magic.prepared import Prepared, are_similar
from certamen.rules.ars5.sheet.scores import nonzero

_SHARING: Final = 3


def resistance(fight: Ars5Fight, me: Fighter, prepared: Prepared) -> Mods | None:
    """None for one who has none, which is worse than 0. Of several sources, the best counts."""
    sheet = me.profile.sheet
    best: Mods | None = None
    if me.profile.hermetic or me.patron is not None:
        best = _hermetic(fight, me, prepared)
    if sheet.might is not None:
        aura = nonzero((("aura", fight.laws.aura_modifier(sheet.realm)),))
        best = _better(best, (("Might", me.might()), *aura))
    if sheet.magic_resistance is not None:
        best = _better(best, (("Magic Resistance", sheet.magic_resistance),))
    granted = me.modifiers("magic-resistance")
    if best is None:
        return granted or None
    best += granted
    return best + (("at least 0", -total(best)),) if total(best) < 0 else best


def _better(one: Mods | None, other: Mods) -> Mods:
    return other if one is None or total(other) > total(one) else one


def _hermetic(fight: Ars5Fight, me: Fighter, prepared: Prepared) -> Mods:
    profile = me.profile
    form = prepared.form
    patron = me.patron
    parma = _parma(me, form)
    if patron is not None:
        parma = max(parma, _parma(patron, form))
    mods: Mods = (("Parma Magica", parma),)
    mods += profile.form_resistance.get(form, ()) + fight.laws.hermetic_aura
    for spell in profile.warded_against:
        if spell.name == prepared.name or are_similar(prepared.magic, spell):
            return (*mods, ("Mastery", total(mods)))
    return mods


def _parma(me: Fighter, form: str) -> int:
    score = me.profile.scores.ability("parma-magica", (form,))
    if me.patron is me:
        score = max(0, score - _SHARING)
    return 5 * score // (2 if form in me.profile.parma_halved else 1)


def connection(me: Fighter, target: Fighter) -> int:
    """What `me`'s Arcane Connection to a target adds to the multiplier; 0 if there is none."""
    for name, bonus in me.profile.sheet.connections.items():
        if slug(name) in (slug(target.name), slug(target.profile.sheet.name)):
            return bonus
    return 0


def penetration(fight: Ars5Fight, attempt: Casting, target: Fighter) -> Mods:
    me = attempt.me
    prepared = attempt.prepared
    skill = me.profile.scores.ability(
        "penetration", (prepared.technique, prepared.form, prepared.name)
    )
    if "penetration" in prepared.mastered:
        skill += prepared.mastery
    bonus = nonzero((("Penetration Bonus", skill * (1 + connection(me, target))),))
    if prepared.kind == "power":
        return _of_a_power(fight, me, prepared, bonus)
    mods = (("Casting Total", attempt.total), ("level", -prepared.level), *bonus)
    if attempt.forceless and total(mods) > 0:
        mods += (("forceless", -total(mods)),)
    elif me.profile.virtues.has("weak-magic"):
        mods += (("Weak Magic", total(mods) // 2 - total(mods)),)
    return mods


def _of_a_power(fight: Ars5Fight, me: Fighter, prepared: Prepared, bonus: Mods) -> Mods:
    aura = nonzero((("aura", fight.laws.aura_modifier(me.profile.sheet.realm)),))
    if prepared.penetration is not None:
        return (("Penetration", prepared.penetration), *aura)
    return (("Might", me.might()), *nonzero((("cost", -5 * prepared.cost),)), *bonus, *aura)


def barrier(fight: Ars5Fight, me: Fighter, prepared: Prepared, target: Fighter) -> Mods | None:
    """The resistance that some magic has to beat in a target, if any.

    What is aimed, or is a mundane creature's own, is not resisted; a friend lets help through.
    """
    natural = (
        prepared.kind == "power" and me.profile.sheet.might is None and prepared.penetration is None
    )
    welcome = not prepared.hostile and target.side == me.side and target.active
    if prepared.magic.aimed or natural or welcome:
        return None
    return resistance(fight, target, prepared)


def total_wanted(fight: Ars5Fight, attempt: Casting, target: Fighter) -> int:
    """The Casting Total that would just penetrate, or 0 if there is nothing to penetrate."""
    against = barrier(fight, attempt.me, attempt.prepared, target)
    if against is None or attempt.forceless:
        return 0
    weak = attempt.me.profile.virtues.has("weak-magic")
    beyond = [n for name, n in penetration(fight, attempt, target) if name == "Penetration Bonus"]
    return (total(against) + 1) * (2 if weak else 1) + attempt.prepared.level - sum(beyond)
