"""Magic Resistance, and the Penetration that must beat it."""

from typing import Final

from certamen.core.events import Mods
from certamen.core.fight import total
from certamen.core.names import slug
from certamen.rules.ars5.casting import Attempt
from certamen.rules.ars5.combatant import Ars5Fight, Fighter
from certamen.rules.ars5.grimoire import Known, are_similar
from certamen.rules.ars5.scores import nonzero

_SHARING: Final = 3


def resistance(fight: Ars5Fight, me: Fighter, known: Known) -> Mods | None:
    """None for one who has none, which is worse than 0. Of several sources, the best counts."""
    sheet = me.profile.sheet
    best: Mods | None = None
    if me.profile.hermetic or me.patron is not None:
        best = _hermetic(fight, me, known)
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


def _hermetic(fight: Ars5Fight, me: Fighter, known: Known) -> Mods:
    profile = me.profile
    form = known.form
    patron = me.patron
    parma = _parma(me, form)
    if patron is not None:
        parma = max(parma, _parma(patron, form))
    mods: Mods = (("Parma Magica", parma),)
    mods += profile.form_resistance.get(form, ()) + fight.laws.hermetic_aura
    for spell in profile.warded_against:
        if spell.name == known.name or are_similar(known.magic, spell):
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


def penetration(fight: Ars5Fight, attempt: Attempt, target: Fighter) -> Mods:
    me = attempt.me
    known = attempt.known
    skill = me.profile.scores.ability("penetration", (known.technique, known.form, known.name))
    if "penetration" in known.mastered:
        skill += known.mastery
    bonus = nonzero((("Penetration Bonus", skill * (1 + connection(me, target))),))
    if known.kind == "power":
        return _of_a_power(fight, me, known, bonus)
    mods = (("Casting Total", attempt.total), ("level", -known.level), *bonus)
    if attempt.forceless and total(mods) > 0:
        mods += (("forceless", -total(mods)),)
    elif me.profile.virtues.has("weak-magic"):
        mods += (("Weak Magic", total(mods) // 2 - total(mods)),)
    return mods


def _of_a_power(fight: Ars5Fight, me: Fighter, known: Known, bonus: Mods) -> Mods:
    aura = nonzero((("aura", fight.laws.aura_modifier(me.profile.sheet.realm)),))
    if known.penetration is not None:
        return (("Penetration", known.penetration), *aura)
    return (("Might", me.might()), *nonzero((("cost", -5 * known.cost),)), *bonus, *aura)


def barrier(fight: Ars5Fight, me: Fighter, known: Known, target: Fighter) -> Mods | None:
    """The resistance that some magic has to beat in a target, if any.

    What is aimed, or is a mundane creature's own, is not resisted; a friend lets help through.
    """
    natural = known.kind == "power" and me.profile.sheet.might is None and known.penetration is None
    welcome = not known.hostile and target.side == me.side and target.active
    if known.magic.aimed or natural or welcome:
        return None
    return resistance(fight, target, known)


def total_wanted(fight: Ars5Fight, attempt: Attempt, target: Fighter) -> int:
    """The Casting Total that would just penetrate, or 0 if there is nothing to penetrate."""
    against = barrier(fight, attempt.me, attempt.known, target)
    if against is None or attempt.forceless:
        return 0
    weak = attempt.me.profile.virtues.has("weak-magic")
    beyond = [n for name, n in penetration(fight, attempt, target) if name == "Penetration Bonus"]
    return (total(against) + 1) * (2 if weak else 1) + attempt.known.level - sum(beyond)
