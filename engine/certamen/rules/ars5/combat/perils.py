"""What the setting's perils, and relics, do to those who are near them."""

from typing import Final

from certamen.core.combatant import QUALITY
from certamen.core.events import Condition, Mods
from certamen.core.names import slug
from certamen.mechanics.effects import hooks
from certamen.mechanics.effects.parts import BREATHLESS
from certamen.rules.ars5.combat import body, deprivation
from certamen.rules.ars5.combatant import Ars5Fight, Fighter
from certamen.rules.ars5.dice import check
from certamen.rules.ars5.downtime import recovery
from certamen.rules.ars5.events import Imperilled
from certamen.rules.ars5.laws import GRAVITIES
from certamen.rules.ars5.magic.resistance import PER_FAITH
from certamen.rules.ars5.sheet.perils import Peril
from certamen.tactics.readings import bare_name

_FORMS: Final = {"fire": "ignem", "heat": "ignem", "cold": "ignem", "acid": "aquam"}
_FEET_A_PACE: Final = 3


def open_round(fight: Ars5Fight) -> None:
    perils = fight.laws.setting.perils
    for me in fight.world.combatants.copy():
        if me.profile.faith_score and me.active:
            _scourge(fight, me)
        if not (perils or me.conditions):
            continue
        smothered = False
        for number, peril in enumerate(perils):
            if me.is_present() and _is_upon(fight, peril, me):
                if peril.deprives is None:
                    _meet(fight, me, peril, number)
                elif peril.deprives == "air":
                    smothered = smothered or deprivation.needs(me, "air", peril.kind)
        if me.is_present():
            deprivation.breathe(fight, me, smothered)


def _is_upon(fight: Ars5Fight, peril: Peril, me: Fighter) -> bool:
    if not (_is_at_work(fight, peril) and _is_for(peril, me)):
        return False
    place = place_of(fight, peril, me)
    return peril.place is None or (place != "" and fight.space.is_in(me, place))


def _is_at_work(fight: Ars5Fight, peril: Peril) -> bool:
    """An impact that has its own `round` is over after that."""
    now = fight.world.round_of_scene()
    return now >= peril.round and not (peril.once and 1 < peril.round < now)


def place_of(fight: Ars5Fight, peril: Peril, me: Fighter) -> str:
    """As the field names it; "" if it has none, or for a flier, who is above it."""
    field, wanted = fight.space.field, bare_name(peril.place or "")
    areas = () if field is None or me.aloft or not wanted else field.terrain.ground.areas
    return next((area.name for area in areas if bare_name(area.name) == wanted), "")


def threatens(fight: Ars5Fight, me: Fighter, peril: Peril, number: int) -> bool:
    """Whether it would do anything now to one who was in its place."""
    if not (_is_at_work(fight, peril) and _is_for(peril, me)):
        return False
    if peril.deprives is None:
        return not _is_spared(me, peril, number)
    return peril.deprives == "air" and deprivation.needs(me, "air", peril.kind)


def _is_for(peril: Peril, me: Fighter) -> bool:
    called = (slug(me.name), slug(me.side), slug(me.sheet.name))
    return not peril.who or any(slug(name) in called for name in peril.who)


def _mark(number: int) -> str:
    return f"met peril {number + 1}"


def _is_spared(me: Fighter, peril: Peril, number: int) -> bool:
    kind = peril.kind
    immune = me.profile.virtues.immune_to(kind) or me.has(f"immune:{kind}")
    immune = immune or (kind == "heat" and me.has("immune:fire")) or me.has("incorporeal")
    immune = immune or (kind == "poison" and any(me.counts_as(one) for one in BREATHLESS))
    return immune or me.has(_mark(number)) or body.wards_off(me, kind, peril.bonus())


def soak_against(me: Fighter, peril: Peril) -> Mods:
    kind, form = peril.kind, _FORMS.get(peril.kind, "terram")
    return body.soak_against(me, form, "fire" if kind == "heat" else kind, peril.ignores_armour)


def _meet(fight: Ars5Fight, me: Fighter, peril: Peril, number: int) -> None:
    if _is_spared(me, peril, number):
        return
    if (peril.once or peril.wound) and fight.scene.kind == "fight":
        fight.afflict(me, Condition(_mark(number), tags=(QUALITY,)))
    if peril.wound is None:
        rule = "injury.impact" if peril.once else "injury.heat"
        fight.emit(Imperilled(me.name, peril.name, rule))
        body.suffer(fight, me, me, (peril.name, peril.bonus()), soak_against(me, peril), rule)
    else:
        rule, scores = "injury.poison", me.profile.scores
        mods = (("Stamina", scores.trait["sta"]), *scores.virtues.mods("saves"))
        saved = check(fight, me, "save", mods + scores.form_bonus("aquam"), rule, peril.save)
        fight.emit(Imperilled(me.name, peril.name, rule, saved))
        if not saved:
            before = me.harm_taken
            body.wound(fight, me, me, GRAVITIES.index(peril.wound), rule)
            hooks.after_harm(fight, me, before, None)


def _scourge(fight: Ars5Fight, bearer: Fighter) -> None:
    """A relic burns the demons within as many feet as its Might."""
    might, rule = PER_FAITH * bearer.profile.virtues.bonus("relic"), "virtues.relics"
    for me in fight.space.within(bearer.x, bearer.y, might / _FEET_A_PACE) if might else []:
        if me.profile.sheet.is_a("infernal"):
            fight.emit(Imperilled(me.name, f"{bearer.name}'s relic", rule))
            soak = body.soak_against(me, "vim", "holy")
            body.injure(fight, me, bearer, (("the relic's Might", might),), soak, rule)


def recover(fight: Ars5Fight, me: Fighter, idle: int, seconds: int) -> None:
    """What a downtime restores, and what its perils take. A day's want undoes a night's rest."""
    perils = [one for one in fight.laws.setting.perils if one.place is None and _is_for(one, me)]
    wants = [one.deprives or "" for one in perils if one.deprives in ("water", "food")]
    wants = [need for need in wants if deprivation.needs(me, need)]
    recovery.recover(fight, me, idle, seconds, not wants)
    for number, peril in enumerate(perils):
        if me.is_present() and peril.wound:
            _meet(fight, me, peril, number)
    deprivation.go_without(fight, me, wants, seconds)
