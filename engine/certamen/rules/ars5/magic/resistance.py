"""Magic Resistance, and the Penetration that must beat it."""

from collections.abc import Mapping
from typing import Any, Final

from certamen.core.combatant import DEAD
from certamen.core.events import Condition, Mods
from certamen.core.fight import nonzero, total
from certamen.rules.ars5.combatant import BONDED, Ars5Fight, Fighter
from certamen.rules.ars5.magic.casting import Casting
from certamen.rules.ars5.magic.prepared import Prepared, are_similar
from certamen.rules.ars5.sheet.enchantments import Enchantment
from certamen.rules.common.arts import FORMS

PER_FAITH: Final = 10
_SHARING: Final = 3
_RELICS: Final = {"Relic": PER_FAITH, "Powerful Relic": 3 * PER_FAITH}
"""The Divine Might of each."""
_SUSCEPTIBILITIES: Final = {r: f"susceptibility-to-{r}-power" for r in ("faerie", "infernal")}


def resistance(
    fight: Ars5Fight, me: Fighter, form: str, prepared: Prepared | None, realm: str = "magic"
) -> Mods | None:
    """None for one who has none, which is worse than 0. Of several sources, the best counts."""
    sheet, virtues = me.profile.sheet, me.profile.virtues
    best: Mods | None = None
    if me.profile.hermetic or me.patron is not None:
        best = _hermetic(fight, me, form, prepared)
    if sheet.might is not None:
        aura = nonzero((("aura", fight.laws.aura_modifier(sheet.realm)),))
        best = _better(best, (("Might", me.might()), *aura))
    if sheet.magic_resistance is not None:
        best = _better(best, (("Magic Resistance", sheet.magic_resistance),))
    if virtues.taken and (holy := _holy(me)):
        best = _better(best, holy)
    if me.conditions and (shared := _shared(fight, me, form)) is not None:
        best = _better(best, shared)
    granted = me.modifiers("magic-resistance")
    if prepared is not None and me.conditions and _controls(prepared):
        granted += me.modifiers("against-control")
    if best is None:
        return granted or None
    best += granted
    if virtues.has("magic-sensitivity"):
        best += (("Magic Sensitivity", -max(1, me.profile.scores.ability("magic-sensitivity"))),)
    own = me.patron is None or me.patron is me
    if own and realm in _SUSCEPTIBILITIES and virtues.has(_SUSCEPTIBILITIES[realm]):
        best += (("Susceptibility", total(best) // 2 - total(best)),)
    return best + (("at least 0", -total(best)),) if total(best) < 0 else best


def _controls(prepared: Prepared) -> bool:
    hurls = prepared.harms or prepared.aimed
    return (prepared.technique == "rego" and not hurls) or any(
        effect.charm or effect.possess is not None for effect in prepared.effects
    )


def _holy(me: Fighter) -> Mods:
    """A guardian angel's adds to that of faith, and a prelate's to that of a relic."""
    virtues = me.profile.virtues
    if not (me.profile.faith_score or me.conditions or virtues.mods("office")):
        return ()
    faith: Mods = (("True Faith", PER_FAITH * virtues.bonus("faith")),)
    faith += (("Guardian Angel", 15 if me.has("watched-over") else 0),)
    relic: Mods = (("relic", PER_FAITH * virtues.bonus("relic")), *virtues.mods("office"))
    return nonzero(_better(faith, relic))


def _shared(fight: Ars5Fight, me: Fighter, form: str) -> Mods | None:
    """A familiar may use its magus's Form, and the magus its Might."""
    bond = me.condition(BONDED)
    other = None if bond is None else fight.world.named.get(bond.by)
    if other is None or other.status == DEAD:
        return None
    if other.profile.hermetic:
        return (("the magus's Form", other.profile.scores.art(form)),)
    return (("the familiar's Might", other.might()),) if other.might() else None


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
    if me.profile.virtues.has("suppressed-gift"):
        return 0
    score = me.profile.scores.ability("parma-magica", (form,))
    if me.patron is me:
        score = max(0, score - _SHARING)
    return 5 * score // (2 if form in me.profile.parma_halved else 1)


def penetration(casting: Casting, target: Fighter) -> Mods:
    me, prepared = casting.me, casting.prepared
    uses = prepared.technique, prepared.form, prepared.name
    skill = me.profile.scores.ability("penetration", uses) + prepared.mastery_for("penetration")
    bonus = nonzero((("Penetration Bonus", skill * (1 + me.connection(target))),))
    if isinstance(prepared.spell, Enchantment):
        return (("Penetration", prepared.spell.penetration),)
    weakness: Mods = ()
    if target is not me and target.has("exposed"):
        spent = 5 * prepared.cost if prepared.kind == "power" else prepared.level
        weakness = (("Weak Magic Resistance", spent),)
    if prepared.kind == "power":
        return _of_a_power(casting.fight, me, prepared, bonus) + weakness
    mods: Mods = (("Casting Total", casting.total), ("level", -prepared.level), *bonus, *weakness)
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
    if welcome and target is not me and target.profile.virtues.has("stockade-parma-magica"):
        welcome = False
    if prepared.aimed or prepared.mundane or welcome or me.is_bound_to(target):
        return None
    realm = me.profile.sheet.realm if prepared.kind == "power" else "magic"
    return resistance(casting.fight, target, prepared.form, prepared, realm)


def form_kept(kept: Mapping[str, Any], default: str) -> str:
    form = str(kept.get("form"))
    return form if form in FORMS else default


def force_kept(kept: Mapping[str, Any]) -> int | None:
    force = kept.get("force")
    return force if isinstance(force, int) else None


def defies_ward(fight: Ars5Fight, me: Fighter, ward: Condition) -> bool:
    """A ward holds a creature only if it penetrates, and its level is no less than the Might."""
    if ward.name in _RELICS:
        return me.might() > _RELICS[ward.name]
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
