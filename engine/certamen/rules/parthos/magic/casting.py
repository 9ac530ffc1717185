"""Casting a spell: who may, at whom, and the roll against Magical Aptitude."""

from typing import Final

from certamen.core.choices import number
from certamen.core.combatant import ANIMAL
from certamen.core.events import Action, Mods
from certamen.core.fight import total
from certamen.mechanics.effects.pipeline import in_area
from certamen.mechanics.space.movement import aim_point
from certamen.mechanics.space.targets import caught
from certamen.rules.common.phrases import figure
from certamen.rules.common.refusals import not_a_foe, out_of_reach, unseen
from certamen.rules.parthos.combatant import Fighter, ParthosFight
from certamen.rules.parthos.dice import BEST, WORST, d100
from certamen.rules.parthos.events import Cast, Interrupted, Withheld
from certamen.rules.parthos.magic import mishaps, sustaining
from certamen.rules.parthos.magic.improvising import ADVICE, improvised
from certamen.rules.parthos.magic.prepared import Prepared
from certamen.rules.parthos.magic.working import Spellwork

CASTS: Final = ("cast", "improvise")
_VOICELESS: Final[Mods] = (("no voice", -25),)


def aptitude(me: Fighter, prepared: Prepared) -> Mods:
    if not me.conditions:
        return prepared.aptitude
    mute = me.has("silenced") or (me.shape != "" and ANIMAL in me.traits)
    return prepared.aptitude + me.modifiers("ma") + (_VOICELESS if mute else ())


def _meant(fight: ParthosFight, me: Fighter, action: Action) -> Prepared:
    if action.do != "improvise":
        return me.profile.spells[action.what]
    target = fight.world.named.get(action.at)
    return me.profile.made_up(action.what, target is not None and target.side != me.side)


def unavailable(fight: ParthosFight, me: Fighter, prepared: Prepared) -> str:
    """Why a caster cannot attempt a spell, whatever its target; or ""."""
    if prepared.barred:
        return prepared.barred
    if (chance := total(aptitude(me, prepared))) < BEST:
        return f"it is impossible at a Magical Aptitude of {figure(chance)}"
    return sustaining.too_taxed(fight, me, prepared) or sustaining.cannot_pay(me, prepared.cost)


def cannot_cast(fight: ParthosFight, me: Fighter, action: Action) -> str:
    if action.do == "improvise" and improvised(action.what) is None:
        return ADVICE
    prepared = _meant(fight, me, action)
    if prepared.ritual:
        return "a ritual takes too long for combat"
    return unavailable(fight, me, prepared) or _bad_aim(fight, me, prepared, action)


def _carries(prepared: Prepared, action: Action) -> bool:
    """Whether the point that it is aimed at is where its caster would go."""
    return prepared.pointed and not prepared.placed and action.to is not None


def _bad_aim(fight: ParthosFight, me: Fighter, prepared: Prepared, action: Action) -> str:
    if not prepared.range:
        is_aimed_well = action.at == me.name or _carries(prepared, action)
        return "" if is_aimed_well else "it is centred on its caster"
    if not prepared.area and not (prepared.pointed and action.to is not None):
        if prepared.offensive or not action.at:
            if why := not_a_foe(fight, me, action):
                return why
        elif not fight.world.named[action.at].is_present():
            return f"{action.at} is {fight.world.named[action.at].status}"
    x, y = aim_point(fight, me, action)
    if not fight.space.reaches_point(me, x, y, prepared.range):
        return out_of_reach(fight, me, action, f"it reaches only {prepared.range:g} feet")
    return unseen(fight, me, action) if prepared.offensive and not prepared.area else ""


def take_turn(fight: ParthosFight, me: Fighter, action: Action) -> None:
    """Cast a declared spell, unless what happened earlier in the round prevents it."""
    prepared = _meant(fight, me, action)
    if _was_interrupted(fight, me):
        fight.emit(Interrupted(me.name, prepared.name, me.struck_by))
        return
    if me.held:
        return
    action = _aim_again(fight, me, prepared, action)
    why = cannot_cast(fight, me, action) or _endangers_friends(fight, me, prepared, action)
    if fight.hooked and not why:
        why = fight.setup.watch.forbids(fight, me, action)
    if why:
        fight.emit(Withheld(me.name, prepared.name, why))
    else:
        working = Spellwork(fight, me, prepared, fight.world.round)
        working.aim = (
            action.to if _carries(prepared, action) else centre(fight, me, prepared, action)
        )
        attempt(working, _targets(fight, me, prepared, action), action.at)


def _was_interrupted(fight: ParthosFight, me: Fighter) -> bool:
    by = fight.laws.interruption
    last = me.struck_round if by == "struck" else me.hurt_round
    return by != "never" and last == fight.world.round


def _aim_again(fight: ParthosFight, me: Fighter, prepared: Prepared, action: Action) -> Action:
    """An offensive spell whose target is down, a friend or far off goes to the nearest foe."""
    if not prepared.offensive or not prepared.range or not action.at:
        return action
    wanted = fight.world.named[action.at]
    is_foe = wanted.active and (wanted.side != me.side or prepared.area > 0)
    if is_foe and fight.space.reaches(me, wanted, prepared.range):
        return action
    foe = fight.space.nearest_foe(me)
    return action if foe is None else Action(action.do, action.what, foe.name, None, action.how)


def centre(
    fight: ParthosFight, me: Fighter, prepared: Prepared, action: Action
) -> tuple[float, float]:
    return aim_point(fight, me, action) if prepared.range else (me.x, me.y)


def friends_caught(fight: ParthosFight, me: Fighter, prepared: Prepared, x: float, y: float) -> int:
    """A blast that spreads from its caster spares her."""
    return caught(fight.world, me, x, y, prepared.area)[1] - (0 if prepared.range else 1)


def _endangers_friends(fight: ParthosFight, me: Fighter, prepared: Prepared, action: Action) -> str:
    if not (prepared.offensive and prepared.area and number(action, "careful")):
        return ""
    x, y = centre(fight, me, prepared, action)
    return "a friend is in the way" if friends_caught(fight, me, prepared, x, y) else ""


def _targets(fight: ParthosFight, me: Fighter, prepared: Prepared, action: Action) -> list[Fighter]:
    if not prepared.area and action.to is not None and prepared.range:
        return [] if prepared.placed else [me]
    if not prepared.area:
        return [fight.world.named[action.at] if prepared.range else me]
    x, y = centre(fight, me, prepared, action)
    harms = "all" if prepared.range else "others"
    return in_area(fight, me, x, y, prepared.area, harms if prepared.offensive else "allies")


def _result(face: int, chance: int, above_level: bool) -> str:
    if face == WORST:
        return "catastrophe" if above_level else "backfire"
    if face > chance:
        return "backfire" if above_level else "fizzle"
    return "critical" if face == BEST else "cast"


def attempt(working: Spellwork, targets: list[Fighter], aimed_at: str) -> None:
    """Roll, pay, and let the spell take effect or go wrong."""
    fight = working.fight
    me = working.caster
    prepared = working.prepared
    chance = aptitude(me, prepared)
    rule = "above-level.roll" if prepared.above else "casting.roll"
    face = d100(fight, me, "casting", total(chance), rule)
    result = _result(face, total(chance), prepared.above > 0)
    cost = prepared.base_cost if result == "critical" else prepared.cost
    target = aimed_at if prepared.range else ""
    fight.emit(Cast(me.name, prepared.name, chance, result, cost, rule, target, prepared.above))
    if result == "catastrophe":
        mishaps.catastrophe(working)
    elif result == "backfire":
        mishaps.backfire(working)
    elif result != "fizzle":
        if result == "critical" and not prepared.above:
            working.excel()
        if prepared.increment:
            for bearer, _ in sustaining.borne(fight, me, prepared):
                fight.relieve(bearer, prepared.name, "is cast anew")
        working.land(targets)
