"""What a combatant does when the scenario does not say."""

from typing import Final

from certamen.core.events import FLEE, WAIT, Action
from certamen.rules.d20.combat.attacks import missile_for
from certamen.rules.d20.combat.body import DYING
from certamen.rules.d20.combat.pace import can_step, speed
from certamen.rules.d20.combat.reach import threatened_reach, threats
from certamen.rules.d20.combat.refusals import cannot_finish
from certamen.rules.d20.combatant import D20Fight, Fighter
from certamen.rules.d20.sheet.terms import STEP
from certamen.rules.d20.tactics.appraisal import worth_of_blow
from certamen.rules.d20.tactics.plans import How
from certamen.rules.d20.tactics.spells import best_magic, fallen_allies
from certamen.tactics.quarry import quarry

_STAND: Final = Action("stand")
_SHOOT: Final = Action("shoot")
_WHILE_CASTING: Final = (("for", "casting"),)
_RISING: Final = (("rise", 1),)
_DEFENSIVELY: Final = (("defensively", 1),)


def default_action(fight: D20Fight, me: Fighter) -> Action:
    foe = quarry(fight.world, me, me.profile.melee[0].reach)
    if foe is None or me.casting is not None or (me.sustaining and _keeps_it_up(fight, me, foe)):
        return WAIT
    action = _deed(fight, me, foe)
    if me.conditions and me.has("prone"):
        can_rise = action.do in ("attack", "shoot", "cast", "improvise", "use")
        return _with(action, _RISING) if can_rise and not me.reeling() else _STAND
    return action


def _with(action: Action, how: How) -> Action:
    return Action(action.do, action.what, action.at, action.to, action.how + how)


def _deed(fight: D20Fight, me: Fighter, foe: Fighter) -> Action:
    profile = me.profile
    if foe.held and _can_finish(fight, me, foe):
        return Action("finish", "", foe.name)
    if profile.magical and (spell := best_magic(fight, me, foe, _worth_of_melee(fight, me, foe))):
        return _with(spell, _DEFENSIVELY) if _is_cornered(fight, me, spell) else spell
    if me.hp == 0 and not fight.space.reaches(me, foe, profile.melee[0].reach):
        return FLEE
    if profile.medic and not fight.space.reaches(me, foe, speed(fight, foe)):
        for ally in fallen_allies(fight, me):
            if ally.status == DYING and fight.space.reaches(me, ally, speed(fight, me)):
                return Action("aid", "", ally.name)
    if profile.missiles and (shot := _shot(fight, me, foe)) is not None:
        return shot
    arm = profile.melee[0]
    if arm.braces and _expects_a_charge(fight, me, foe):
        return Action("ready", arm.name, foe.name)
    return Action("attack", arm.name, foe.name)


def _is_cornered(fight: D20Fight, me: Fighter, spell: Action) -> bool:
    """Whether a step will not take a caster out of every foe's reach."""
    power = me.profile.powers.get(spell.what) if spell.do == "use" else None
    if spell.do == "fast-cast" or (power is not None and power.kind != "sp"):
        return False
    foes = threats(fight, me)
    if len(foes) != 1:
        return len(foes) > 1
    return not can_step(fight, me) or fight.space.reaches(
        foes[0], me, threatened_reach(foes[0]) - STEP
    )


def _expects_a_charge(fight: D20Fight, me: Fighter, foe: Fighter) -> bool:
    """One waits for it only once, so that two spearmen do not stare at each other for ever."""
    if me.action.do == "ready" or foe.held or foe.profile.archer or foe.profile.magical:
        return False
    reach = foe.profile.melee[0].reach
    if fight.space.foes_within(foe, max(reach + 2 * STEP, me.profile.melee[0].reach)):
        return False
    return fight.space.reaches(foe, me, reach + 2 * speed(fight, foe))


def _worth_of_melee(fight: D20Fight, me: Fighter, foe: Fighter) -> float:
    """A magus is better off out of it, unless the foe is no better with a weapon."""
    mine = worth_of_blow(me, foe) * me.profile.melee[0].blows
    his = 0.0 if foe.held else worth_of_blow(foe, me) * foe.profile.melee[0].blows
    worth = mine / 2 if me.profile.magus and his > mine else mine
    return worth if fight.space.reaches(me, foe, 2 * speed(fight, me)) else worth / 4


def _can_finish(fight: D20Fight, me: Fighter, foe: Fighter) -> bool:
    close = fight.space.reaches(me, foe, me.profile.melee[0].reach + STEP)
    return (
        close and me.profile.armed and not cannot_finish(fight, me, Action("finish", "", foe.name))
    )


def _keeps_it_up(fight: D20Fight, me: Fighter, foe: Fighter) -> bool:
    """A spell is worth maintaining while its subject stands and an ally can profit by it."""
    subject = fight.world.named.get(me.maintained_on, foe)
    beset = not foe.held and fight.space.reaches(me, foe, foe.profile.melee[0].reach)
    free = [ally for ally in fight.world.side(me.side).standing if not ally.sustaining]
    helped = any(fight.space.can_get_at(ally, subject.x, subject.y, STEP) for ally in free)
    return subject.active and helped and not beset


def _shot(fight: D20Fight, me: Fighter, foe: Fighter) -> Action | None:
    """Archers shoot until a foe is on them or helpless, and save a lone arrow to spoil a spell."""
    arm = missile_for(me, _SHOOT)
    if arm is None:
        return None
    profile = me.profile
    space = fight.space
    if space.field is not None:
        foe = space.nearest_in_line(me, arm.reach) or foe
        seeks_a_line = profile.archer and space.is_walled_off(me, foe)
        if seeks_a_line or not space.can_get_at(me, foe.x, foe.y, profile.melee[0].reach):
            return Action("shoot", arm.name, foe.name)
    if not space.reaches(me, foe, arm.reach):
        return None
    if profile.armed and foe.is_at_mercy():
        return None
    melee = profile.melee[0].reach
    if fight.space.reaches(me, foe, melee if profile.archer else melee + 2 * speed(fight, me)):
        return None
    if arm.blows == 1 and foe.action.do in ("cast", "improvise"):
        return Action("ready", arm.name, foe.name, None, _WHILE_CASTING)
    return Action("shoot", arm.name, foe.name)
