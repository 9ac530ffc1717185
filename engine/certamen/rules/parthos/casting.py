"""Casting a spell: who may, at whom, and the roll against Magical Aptitude."""

from certamen.core.choices import number
from certamen.core.events import Action, Mods
from certamen.core.fight import total
from certamen.core.targets import caught
from certamen.rules.common.movement import SLACK, aim_point, in_range
from certamen.rules.common.refusals import not_a_foe
from certamen.rules.parthos import mishaps, sustaining
from certamen.rules.parthos.combatant import Fighter, ParthosFight
from certamen.rules.parthos.dice import BEST, WORST, d100
from certamen.rules.parthos.effects import Casting
from certamen.rules.parthos.events import Cast, Interrupted, Withheld
from certamen.rules.parthos.profile import Known


def aptitude(me: Fighter, known: Known) -> Mods:
    return known.aptitude + me.modifiers("ma")


def unavailable(fight: ParthosFight, me: Fighter, known: Known) -> str:
    """Why a caster cannot attempt a spell, whatever its target; or ""."""
    if known.barred:
        return known.barred
    if (chance := total(aptitude(me, known))) < BEST:
        return f"it is impossible at a Magical Aptitude of {chance}"
    return sustaining.too_taxed(fight, me, known) or sustaining.cannot_pay(me, known.cost)


def cannot_cast(fight: ParthosFight, me: Fighter, action: Action) -> str:
    known = me.profile.spells[action.what]
    if known.ritual:
        return "a ritual takes too long for combat"
    return unavailable(fight, me, known) or _bad_aim(fight, me, known, action)


def _bad_aim(fight: ParthosFight, me: Fighter, known: Known, action: Action) -> str:
    if not known.range:
        return "" if action.at == me.name else "it is centred on its caster"
    if not known.area:
        if known.offensive or not action.at:
            if why := not_a_foe(fight, me, action):
                return why
        elif not fight.world.named[action.at].is_present():
            return f"{action.at} is {fight.world.named[action.at].status}"
    x, y = aim_point(fight, me, action)
    if me.distance_to(x, y) > known.range + SLACK:
        return f"it reaches only {known.range:g} feet"
    return ""


def take_turn(fight: ParthosFight, me: Fighter, action: Action) -> None:
    """Cast a declared spell, unless what happened earlier in the round prevents it."""
    known = me.profile.spells[action.what]
    if _was_interrupted(fight, me):
        fight.emit(Interrupted(me.name, known.name, me.struck_by))
        return
    if me.held:
        return
    action = _aim_again(fight, me, known, action)
    why = cannot_cast(fight, me, action) or _endangers_friends(fight, me, known, action)
    if why:
        fight.emit(Withheld(me.name, known.name, why))
    else:
        casting = Casting(fight, me, known, fight.world.round)
        attempt(casting, _targets(fight, me, known, action), action.at)


def _was_interrupted(fight: ParthosFight, me: Fighter) -> bool:
    by = fight.laws.interruption
    last = me.struck_round if by == "struck" else me.hurt_round
    return by != "never" and last == fight.world.round


def _aim_again(fight: ParthosFight, me: Fighter, known: Known, action: Action) -> Action:
    """An offensive spell whose target has fallen or left its range goes to the nearest foe."""
    if not known.offensive or not known.range or not action.at:
        return action
    wanted = fight.world.named[action.at]
    if wanted.active and in_range(me, wanted, known.range):
        return action
    foe = fight.world.nearest_foe(me)
    return action if foe is None else Action(action.do, action.what, foe.name, None, action.how)


def centre(fight: ParthosFight, me: Fighter, known: Known, action: Action) -> tuple[float, float]:
    return aim_point(fight, me, action) if known.range else (me.x, me.y)


def friends_caught(fight: ParthosFight, me: Fighter, known: Known, x: float, y: float) -> int:
    """A blast that spreads from its caster spares her."""
    return caught(fight.world, me, x, y, known.area)[1] - (0 if known.range else 1)


def _endangers_friends(fight: ParthosFight, me: Fighter, known: Known, action: Action) -> str:
    if not (known.offensive and known.area and number(action, "careful")):
        return ""
    x, y = centre(fight, me, known, action)
    return "a friend is in the way" if friends_caught(fight, me, known, x, y) else ""


def _targets(fight: ParthosFight, me: Fighter, known: Known, action: Action) -> list[Fighter]:
    if not known.area:
        return [fight.world.named[action.at] if known.range else me]
    x, y = centre(fight, me, known, action)
    inside = fight.world.within(x, y, known.area)
    if known.offensive:
        return [other for other in inside if known.range or other is not me]
    return [other for other in inside if other.side == me.side]


def _result(face: int, chance: int, above_level: bool) -> str:
    if face == WORST:
        return "catastrophe" if above_level else "backfire"
    if face > chance:
        return "backfire" if above_level else "fizzle"
    return "critical" if face == BEST else "cast"


def attempt(casting: Casting, targets: list[Fighter], aimed_at: str) -> None:
    """Roll, pay, and let the spell take effect or go wrong."""
    fight = casting.fight
    me = casting.caster
    known = casting.known
    chance = aptitude(me, known)
    rule = "above-level.roll" if known.above else "casting.roll"
    face = d100(fight, me, "casting", total(chance), rule)
    result = _result(face, total(chance), known.above > 0)
    cost = known.base_cost if result == "critical" else known.cost
    target = aimed_at if known.range else ""
    fight.emit(Cast(me.name, known.name, chance, result, cost, rule, target, known.above))
    if result == "catastrophe":
        mishaps.catastrophe(casting)
    elif result == "backfire":
        mishaps.backfire(casting)
    elif result != "fizzle":
        if result == "critical" and not known.above:
            casting.excel()
        if known.increment:
            for bearer, _ in sustaining.borne(fight, me, known):
                fight.relieve(bearer, known.name, "is cast anew")
        for other in targets:
            casting.reach(other)
