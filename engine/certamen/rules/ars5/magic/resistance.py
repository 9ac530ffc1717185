"""Magic Resistance, and the Penetration that must beat it."""

from collections.abc import Mapping
from typing import Any, Final

from certamen.core.events import Condition, Mods
from certamen.core.fight import total
from certamen.rules.ars5.combatant import Ars5Fight, Fighter
from certamen.rules.ars5.magic.casting import Casting
from certamen.rules.ars5.magic.prepared import Prepared, are_similar
from certamen.rules.ars5.sheet.scores import nonzero
from certamen.rules.common.arts import FORMS

_SHARING: Final = 3


def resistance(fight: Ars5Fight, me: Fighter, form: str, prepared: Prepared | None) -> Mods | None:
    """None for one who has none, which is worse than 0. Of several sources, the best counts."""
    sheet = me.profile.sheet
    best: Mods | None = None
    if me.profile.hermetic or me.patron is not None:
        best = _hermetic(fight, me, form, prepared)
    if sheet.might is not None:
        aura = nonzero((("aura", fight.laws.aura_modifier(sheet.realm)),))
        best = _better(best, (("Might", me.might()), *aura))
    if sheet.magic_resistance is not None:
        best = _better(best, (("Magic Resistance", sheet.magic_resistance),))
    granted = me.modifiers("magic-resistance")
    if prepared is not None and me.conditions and _controls(prepared):
        granted += me.modifiers("against-control")
    if best is None:
        return granted or None
    best += granted
    return best + (("at least 0", -total(best)),) if total(best) < 0 else best


def _controls(prepared: Prepared) -> bool:
    hurls = prepared.harms or prepared.aimed
    return (prepared.technique == "rego" and not hurls) or any(
        effect.charm or effect.possess is not None for effect in prepared.effects
    )


def _better(one: Mods | None, other: Mods) -> Mods:
    return other if one is None or total(other) > total(one) else one


def _hermetic(fight: Ars5Fight, me: Fighter, form: str, prepared: Prepared | None) -> Mods:
    profile = me.profile
    patron = me.patron
    parma = _parma(me, form)
    if patron is not None:
        parma = max(parma, _parma(patron, form))
    mods: Mods = (("Parma Magica", parma),)
    mods += profile.form_resistance.get(form, ()) + fight.laws.hermetic_aura
    for spell in profile.warded_against:
        if prepared and (spell.name == prepared.name or are_similar(prepared.spell, spell)):
            return (*mods, ("Mastery", total(mods)))
    return mods


def _parma(me: Fighter, form: str) -> int:
    score = me.profile.scores.ability("parma-magica", (form,))
    if me.patron is me:
        score = max(0, score - _SHARING)
    return 5 * score // (2 if form in me.profile.parma_halved else 1)


def penetration(casting: Casting, target: Fighter) -> Mods:
    me, prepared = casting.me, casting.prepared
    uses = prepared.technique, prepared.form, prepared.name
    skill = me.profile.scores.ability("penetration", uses) + prepared.mastery_for("penetration")
    bonus = nonzero((("Penetration Bonus", skill * (1 + me.connection(target))),))
    if prepared.kind == "power":
        return _of_a_power(casting.fight, me, prepared, bonus)
    mods = (("Casting Total", casting.total), ("level", -prepared.level), *bonus)
    if casting.forceless and total(mods) > 0:
        mods += (("forceless", -total(mods)),)
    elif me.profile.virtues.has("weak-magic"):
        mods += (("Weak Magic", total(mods) // 2 - total(mods)),)
    return mods


def _of_a_power(fight: Ars5Fight, me: Fighter, prepared: Prepared, bonus: Mods) -> Mods:
    aura = nonzero((("aura", fight.laws.aura_modifier(me.profile.sheet.realm)),))
    if prepared.penetration is not None:
        return (("Penetration", prepared.penetration), *aura)
    return (("Might", me.might()), *nonzero((("cost", -5 * prepared.cost),)), *bonus, *aura)


def barrier(casting: Casting, target: Fighter) -> Mods | None:
    """The resistance that some magic has to beat in a target, if any.

    What is aimed, or mundane, is not resisted; a friend lets help through.
    """
    me, prepared = casting.me, casting.prepared
    welcome = not prepared.hostile and target.side == me.side and target.active
    if prepared.aimed or prepared.mundane or welcome:
        return None
    return resistance(casting.fight, target, prepared.form, prepared)


def form_kept(kept: Mapping[str, Any], default: str) -> str:
    form = str(kept.get("form"))
    return form if form in FORMS else default


def force_kept(kept: Mapping[str, Any]) -> int | None:
    force = kept.get("force")
    return force if isinstance(force, int) else None


def defies_ward(fight: Ars5Fight, me: Fighter, ward: Condition) -> bool:
    """A ward holds a creature only if it penetrates, and its level is no less than the Might."""
    kept = dict(ward.kept)
    force = force_kept(kept)
    if force is None:
        return False
    against = resistance(fight, me, form_kept(kept, "vim"), None)
    wilful = total(me.modifiers("against-control"))
    resists = against is not None and force <= total(against) + wilful
    return resists or me.might() + wilful > ward.level


def total_wanted(casting: Casting, target: Fighter) -> int:
    """The Casting Total that would just penetrate, or 0 if there is nothing to penetrate."""
    against = barrier(casting, target)
    if against is None or casting.forceless:
        return 0
    weak = casting.virtues.has("weak-magic")
    beyond = [n for name, n in penetration(casting, target) if name == "Penetration Bonus"]
    return (total(against) + 1) * (2 if weak else 1) + casting.prepared.level - sum(beyond)
