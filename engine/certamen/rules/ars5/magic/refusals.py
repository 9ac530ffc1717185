"""Why the rules forbid some magic now. Each returns "" if they allow it."""

from certamen.core.choices import number
from certamen.core.combatant import DEAD
from certamen.core.events import Action
from certamen.rules.ars5.combat import body
from certamen.rules.ars5.combatant import Ars5Fight, Fighter
from certamen.rules.ars5.magic.casting import Casting, chosen, is_unsensed
from certamen.rules.ars5.magic.duel import other_art
from certamen.rules.ars5.magic.vis import usable_vis
from certamen.rules.common.refusals import not_a_foe


def cannot_use(fight: Ars5Fight, me: Fighter, action: Action) -> str:
    if me.profile.find(action.do, action.what) is None:
        if not me.profile.hermetic:
            return f"{me.name} lacks the Hermetic Arts"
        advice = "name one from the guidelines, or Arts and a level, as in `CrIg 10`"
        return f"{me.name} lacks '{action.what}'; {advice}"
    casting = chosen(fight, me, action)
    return cannot_attempt(casting, action) or _unseen(casting, action)


def cannot_attempt(casting: Casting, action: Action) -> str:
    """Whoever can or cannot be seen."""
    return cannot_work(casting) or _bad_aim(casting, action)


def cannot_work(casting: Casting) -> str:
    """Whatever its target."""
    fight, me, prepared = casting.fight, casting.me, casting.prepared
    if why := casting.hindrance():
        return why
    if prepared.with_attack:
        return f"{prepared.name} comes with a blow"
    if fight.scene.kind == "fight" and prepared.ritual:
        return f"a Ritual takes {15 * prepared.magnitude()} minutes; perform it in downtime"
    if prepared.together and not any(effect.alter for effect in prepared.effects):
        return f"{prepared.name} is cast with another spell, as `SPELL with {prepared.name}`"
    if (needed := prepared.spell.needs) and not _is_at_hand(fight, needed):
        return f"{prepared.name} needs {needed}, which is not at hand"
    if prepared.cost > me.pool():
        return f"{me.name} has {me.pool()} left in its Might Pool"
    return "" if prepared.kind == "power" else _cannot_cast(casting)


def _is_at_hand(fight: Ars5Fight, thing: str) -> bool:
    field = fight.space.field
    areas = () if field is None else field.terrain.ground.areas
    return thing in fight.laws.setting.at_hand or any(area.ground == thing for area in areas)


def _cannot_cast(casting: Casting) -> str:
    me, prepared = casting.me, casting.prepared
    most = 1 + prepared.mastery_for("multiple-casting")
    if me.is_too_slow(casting.fight.world.round):
        return "a fast cast has already failed this round"
    if casting.words != "none" and not me.can_speak():
        return f"{me.name} cannot speak"
    if casting.gestures != "none" and not me.can_gesture():
        return f"{me.name} cannot gesture"
    if not 1 <= casting.copies <= most:
        return f"{me.name} can cast from 1 to {most} copies of it"
    if prepared.ritual and casting.spontaneous:
        return "a Ritual cannot be improvised"
    if why := _cannot_boost(casting):
        return why
    strained = casting.effortless and casting.virtues.has("difficult-spontaneous-magic")
    return f"{me.name} cannot improvise without effort" if strained else ""


def _cannot_boost(casting: Casting) -> str:
    """With vis, or with Fatigue."""
    me, prepared, life = casting.me, casting.prepared, casting.life
    if casting.vis < 0 or life < 0:
        return "vis and Fatigue levels cannot be negative"
    pawns = casting.pawns() * casting.copies
    if pawns and casting.virtues.has("rigid-magic"):
        return f"{me.name} cannot cast with vis"
    if life and casting.spontaneous:
        return "Life Boost is no help to Spontaneous magic"
    usable = usable_vis(me, prepared.technique) + usable_vis(me, prepared.form) if pawns else 0
    if pawns > usable:
        return f"{me.name} can use {usable} pawns on it"
    if life and not casting.virtues.has("life-boost"):
        return f"{me.name} lacks Life Boost"
    return f"{me.name} has no Fatigue to spend" if life and not body.levels_left(me) else ""


def _bad_aim(casting: Casting, action: Action) -> str:
    me, prepared = casting.me, casting.prepared
    at_itself = action.at in ("", me.name) and action.to in (None, (me.x, me.y))
    if at_itself and prepared.spell.is_a_swathe():
        return f"{prepared.name} must be aimed at another, or at a point"
    if not action.at:
        anywhere = prepared.radius or prepared.placed or prepared.dispels or prepared.breaches
        pointed = prepared.springs or (anywhere and casting.reach())
        return "" if pointed else "it needs a combatant as its target"
    target = casting.fight.world.named[action.at]
    beyond_help = target.status in (DEAD, "fled", "gone", "dismissed") or target.has("twilight")
    if beyond_help or (prepared.hostile and not target.active):
        return f"{target.name} is out of the fight"
    if action.do == "fast-cast" and not casting.reaches(target):
        return f"{target.name} is out of range"
    return casting.out_of_range(target)


def _unseen(casting: Casting, action: Action) -> str:
    target = casting.fight.world.named.get(action.at)
    if target is not None and is_unsensed(casting.fight, casting.me, casting.prepared, target):
        return f"{casting.me.name} cannot see {target.name}"
    return ""


def cannot_lead(fight: Ars5Fight, me: Fighter, action: Action) -> str:
    for art, key in ((action.what, "attack_vis"), (other_art(me, action.what), "defense_vis")):
        if not 0 <= number(action, key) <= usable_vis(me, art):
            return f"{me.name} can use {usable_vis(me, art)} pawns of {art.title()}"
    return ""


def cannot_duel(fight: Ars5Fight, me: Fighter, action: Action) -> str:
    if not fight.laws.contest:
        return "the setting names no `certamen`"
    if why := not_a_foe(fight, me, action):
        return why
    if fight.space.is_walled_off(me, fight.world.named[action.at]):
        return f"there is no clear line to {action.at}"
    both = me.duel_arts and fight.world.named[action.at].duel_arts
    return "" if both else "certamen takes two magi"
