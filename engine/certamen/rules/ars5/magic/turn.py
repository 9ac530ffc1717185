"""A turn spent on magic, and when the rules forbid one."""

from typing import Final

from certamen.core.combatant import DEAD
from certamen.core.events import Action
from certamen.core.space import SLACK
from certamen.mechanics.space.movement import aim_point
from certamen.rules.ars5.combat import body
from certamen.rules.ars5.combat.movement import disengage, go, pace
from certamen.rules.ars5.combatant import Ars5Fight, Fighter
from certamen.rules.ars5.events import Incanted
from certamen.rules.ars5.folds import DAMAGED, DODGING
from certamen.rules.ars5.magic import casting, fast_casting, releasing
from certamen.rules.ars5.magic.casting import Casting
from certamen.rules.ars5.magic.prepared import Prepared
from certamen.rules.ars5.sheet.profile import Profile

_WALKING: Final = 3
_ANOTHER_SPELL: Final = 15
_MAINTAINING: Final = -3


def prepared_for(profile: Profile, verb: str, name: str) -> Prepared:
    if verb == "power":
        return profile.powers[name]
    if verb == "fast-cast":
        return profile.hasty[name]
    if verb == "improvise" or name not in profile.spells:
        return profile.improvised[name]
    return profile.spells[name]


def attempt_for(me: Fighter, action: Action) -> Casting:
    return Casting(me, prepared_for(me.profile, action.do, action.what), action)


def take_turn(fight: Ars5Fight, me: Fighter, action: Action) -> None:
    """Walk into range and cast; or, if that is too far, only hurry nearer."""
    attempt = attempt_for(me, action)
    x, y = aim_point(fight, me, action)
    reach = releasing.reach(attempt)
    short = me.distance_to(x, y) - reach
    ease = _distraction(fight, me, me.distraction)
    if short > SLACK:
        if me.grappler is not None:
            return
        if me.pressed_by():
            disengage(fight, me)
            return
        gait = "walk" if short <= pace(me, "walk") else "hurry"
        go(fight, me, x, y, gait, reach, action.at)
        if gait == "hurry":
            return
        ease = max(ease, _WALKING)
    if attempt.prepared.kind != "power":
        if me.sustaining and not casting.concentrate(fight, me, _ANOTHER_SPELL, None):
            fight.release(me, "slips from its caster's mind")
        attempt.distracted = ease > 0 and not casting.concentrate(fight, me, ease, attempt.prepared)
        begun = me.half_cast(fight.world.round) == attempt.prepared.name
        if me.profile.virtues.has("slow-caster") and not (begun or attempt.distracted):
            fight.emit(Incanted(me.name, attempt.prepared.name))
            return
    releasing.work(fight, attempt, action, fast_casting.forestall_magic)


def _distraction(fight: Ars5Fight, me: Fighter, jolt: int) -> int:
    """The Ease Factor for casting, after what has befallen a magus since his last turn."""
    if jolt == DAMAGED or fight.laws.options.dodging_distracts:
        return max(jolt, DODGING if me.has("prone") else 0)
    return DODGING if me.has("prone") else 0


def maintain(fight: Ars5Fight, me: Fighter) -> None:
    """Keeping a spell up is three easier than casting one. The helpless cannot."""
    ease = _distraction(fight, me, me.jolt) if me.profile.hermetic else 0
    spells = [k for k in me.profile.spells.values() if k.sustained]
    steadiest = max(spells, key=_steadiness) if spells else None
    if me.held or (ease and not casting.concentrate(fight, me, ease + _MAINTAINING, steadiest)):
        fight.release(me, "slips from its caster's mind")


def _steadiness(prepared: Prepared) -> int:
    return prepared.mastery if "imperturbable-casting" in prepared.mastered else 0


def refusal(fight: Ars5Fight, me: Fighter, action: Action) -> str:
    """Why a spell or power cannot be used so, or ""."""
    attempt = attempt_for(me, action)
    prepared = attempt.prepared
    fighting = fight.scene.kind == "fight"
    if fighting and prepared.ritual:
        return f"a Ritual takes {15 * prepared.magnitude()} minutes; perform it in downtime"
    if fighting and not prepared.magic.effects:
        return f"{prepared.name} has no `effects`"
    if prepared.kind == "power":
        pool = max(0, me.might() - me.might_spent)
        why = f"{me.name} has {pool} left in its Might Pool" if prepared.cost > pool else ""
    else:
        why = _cannot_cast(fight, attempt)
    return why or _bad_target(fight, attempt, action)


def _cannot_cast(fight: Ars5Fight, attempt: Casting) -> str:
    me = attempt.me
    prepared = attempt.prepared
    virtues = me.profile.virtues
    most = 1 + (prepared.mastery if "multiple-casting" in prepared.mastered else 0)
    pawns = casting.usable_vis(me, prepared.technique) + casting.usable_vis(me, prepared.form)
    faults = (
        (me.is_too_slow(fight.world.round), "a fast cast has already failed this round"),
        (me.has("mute") and attempt.words != "none", f"{me.name} cannot speak"),
        (me.grappler is not None and attempt.gestures != "none", f"{me.name} cannot gesture"),
        (not 1 <= attempt.copies <= most, f"{me.name} can cast from 1 to {most} copies of it"),
        (attempt.vis < 0 or attempt.life < 0, "vis and Fatigue levels cannot be negative"),
        (attempt.pawns() > 0 and virtues.has("rigid-magic"), f"{me.name} cannot cast with vis"),
        (
            attempt.life > 0 and prepared.kind != "cast",
            "Life Boost is no help to Spontaneous magic",
        ),
        (prepared.ritual and prepared.kind != "cast", "a Ritual cannot be improvised"),
        (attempt.pawns() * attempt.copies > pawns, f"{me.name} can use {pawns} pawns on it"),
        (attempt.life > 0 and not virtues.has("life-boost"), f"{me.name} lacks Life Boost"),
        (attempt.life > 0 and not body.levels_left(me), f"{me.name} has no Fatigue to spend"),
        (
            attempt.effortless and virtues.has("difficult-spontaneous-magic"),
            f"{me.name} cannot improvise without effort",
        ),
    )
    for applies, why in faults:
        if applies:
            return why
    return ""


def _bad_target(fight: Ars5Fight, attempt: Casting, action: Action) -> str:
    prepared = attempt.prepared
    if not action.at:
        return (
            ""
            if prepared.radius and releasing.reach(attempt)
            else "it needs a combatant as its target"
        )
    target = fight.world.named[action.at]
    beyond_help = target.status in (DEAD, "fled", "gone", "dismissed") or target.has("twilight")
    if beyond_help or (prepared.hostile and not target.active):
        return f"{target.name} is out of the fight"
    if action.do == "fast-cast" and not releasing.reaches(attempt, target):
        return f"{target.name} is out of range"
    return releasing.out_of_range(attempt, target)
