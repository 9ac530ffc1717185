"""The sums behind `d20` events."""

from certamen.core.choices import number
from certamen.core.durations import SECONDS
from certamen.core.events import Event, Fell, Rolled
from certamen.core.sums import Past, Sum, Sums
from certamen.rules.common import sums as shared
from certamen.rules.d20 import events as e
from certamen.rules.d20.combat import body
from certamen.rules.d20.combatant import Fighter
from certamen.rules.d20.magic.casting import Casting, spontaneous_terms
from certamen.rules.d20.magic.fast_casting import ANY_NUMBER, PARRIES
from certamen.rules.d20.sheet.terms import MINUTE, WAKING, XP_A_LEVEL

_ONE_POINT = {"body.dying": "for a round of dying", "body.disabled": "for the act"}


def sums(event: Event, past: Past[Fighter]) -> Sums:
    match event:
        case Rolled(purpose="botch"):
            yield Sum.of("botches", ("showing a 1", event.faces.count(1))).giving("value")
        case e.Hurt():
            if event.reduction:
                yield Sum("reduction", event.reduction)
            yield from (harm.named("damage").giving("amount") for harm in _harm(event, past))
        case e.Obscured():
            roll = past.last(Rolled, who=event.target, purpose="concealment")
            yield Sum.of("miss chance", (event.why, event.chance)).giving("chance")
            yield Sum.of("concealment roll", ("on d%", roll.total)).against(event.chance, "at most")
        case e.Healed():
            yield from _healing(event, past)
        case e.Rested():
            yield Sum("seconds of rest", shared.idle(past, event.who)).giving("seconds")
            spare = past.world.named[event.who].rested - event.seconds
            for name, unit, start in (("hours", "hour", 0), ("nights", "day", WAKING)):
                rest = Sum.of(name, ("seconds", event.seconds))
                rest = rest.plus((spare + start) % SECONDS[unit], "counted already")
                yield rest.divided(SECONDS[unit], f"seconds to the {unit}")
        case Fell():
            yield from _fall(event, past)
        case e.BeganCasting() if event.rounds > 1:
            yield _casting_time(Casting(past.equipped(event.who), event.action)).giving("rounds")
        case e.Cast() if event.total:
            roll = past.last(Rolled, who=event.who, purpose="casting")
            result = Sum.of("total", ("rolled", roll.total))
            yield result.giving("total")
            result = result.named("result")
            if roll.against:
                result = result.divided(roll.against // event.level, "spontaneous")
                result = result.against(event.level, "level")
            yield result.giving("result")
        case e.FastCast():
            yield from _fast_casting(event, past)
        case e.Mastered():
            level = past.equipped(event.who).profile.spells[event.spell].scope.level
            yield Sum.of("XP", ("levels", level)).times(XP_A_LEVEL, "XP a level").giving("xp")


def _harm(event: e.Hurt, past: Past[Fighter]) -> Sums:
    if event.damage:
        yield Sum("", event.damage).at_least(0)
    elif event.rule in _ONE_POINT:
        yield Sum.of("", (_ONE_POINT[event.rule], 1))
    elif not event.by:
        cost = "fatigue" if event.subdual else "blood"
        hazard = event.rule in (e.FALLING, e.BURNING)
        roll = past.last(Rolled, who=event.who, purpose="damage" if hazard else cost)
        yield Sum.of("", ("rolled", roll.total))
    elif event.rule == "attack.damage":
        yield _blow(event, past).at_least(1, "for any hit")
    else:
        key, purpose = ("tire", "subdual") if event.subdual else ("harm", "damage")
        yield from (dose.at_least(0) for dose in _doses(past, event.by, key, purpose))


def _blow(event: e.Hurt, past: Past[Fighter]) -> Sum:
    blows: list[type[e.Attacked | e.Dispatched]] = [e.Attacked, e.Dispatched]
    blow = past.last(*blows, who=event.by)
    for roll in past.since(blow, Rolled, who=event.by, purpose="damage"):
        return Sum.of("", ("rolled", roll.total))
    me = past.equipped(event.by)
    arm = me.profile.arms[blow.weapon]
    fixed = Sum.of("", (arm.name, arm.dice.bonus), *arm.damage_mods, *me.modifiers("damage"))
    times = 1 if getattr(blow, "outcome", "") == "hit" else arm.critical
    if getattr(blow, "braced", False):
        return fixed.times(times + 1, "set against a charge")
    return fixed.times(times, "critical")


def _doses(past: Past[Fighter], by: str, key: str, purpose: str) -> Sums:
    """Of the spell that has just been cast."""
    profile = past.equipped(by).profile
    shelf = profile.powers | profile.improvisable | profile.castable
    written = [getattr(effect, key) for effect in shelf[past.last(e.Cast, who=by).spell].effects]
    return (Sum.of("", term) for term in shared.amounts(past, by, purpose, written))


def _healing(event: e.Healed, past: Past[Fighter]) -> Sums:
    me = past.world.named[event.who]
    if event.dose:
        yield Sum.of("healing", ("by magic", event.dose)).giving("dose")
    for field, name, unit, most in (
        ("hp", "hit points regained", "nights", me.max_hp - me.hp + event.hp),
        ("subdual", "subdual damage shed", "hours", me.subdual + event.subdual),
    ):
        if not getattr(event, field):
            continue
        if event.dose:
            gains = [Sum.of("", ("healing", event.dose))]
        elif event.by:
            gains = [*_doses(past, event.by, "heal", "healing")]
            gains += [d.times(-1, "given back") for d in _doses(past, event.by, "tire", "subdual")]
        else:
            rest = Sum.of("", (unit, past.result(past.last(e.Rested, who=me.name), unit)))
            gains = [rest.times(past.equipped(me.name).profile.sheet.level, "level")]
        yield from (
            gain.named(name).at_most(most, "all there is to heal").giving(field) for gain in gains
        )


def _fall(event: Fell, past: Past[Fighter]) -> Sums:
    me = past.world.named[event.who]
    if event.rule == "body.subdual":
        yield Sum.of("subdual damage", ("in all", me.subdual)).against(me.hp, "hit points")
    elif event.rule in ("body.massive", "attack.helpless", "body.aid"):
        aid = event.rule == "body.aid"
        who = past.last(e.Aided).who if aid else me.name
        roll = past.last(Rolled, who=who, purpose="heal" if aid else "save")
        rolled = Sum.of(f"{roll.purpose} roll", ("in all", roll.total))
        yield rolled.against(roll.against or 0, "DC")
    elif event.rule == "spells.strip":
        might = Sum.of("Might", ("at first", past.equipped(me.name).profile.might))
        yield might.at_most(0, "stripped")
    elif event.rule == "body.dying":
        causes: list[type[Event]] = [Rolled, e.Hurt, e.Healed]
        cause = past.last(*causes, who=me.name) if event.status == "stable" else None
        if isinstance(cause, Rolled):
            rolled = Sum.of("dying roll", ("on d%", cause.total))
            yield rolled.against(body.STABILISING_PERCENT, "the most that stabilises")
        else:
            mark = (body.DEATH, "death") if event.status == "dead" else (0, "disabled")
            yield Sum.of("hit points", ("left", me.hp)).against(*mark)


def _casting_time(casting: Casting) -> Sum:
    if casting.manner != "ritual" and not casting.from_text:
        minutes = Sum.of("rounds", ("minutes' thought", number(casting.action, "contemplate")))
        return minutes.times(MINUTE, "rounds a minute").plus(1, "to cast")
    time = Sum.of("rounds", ("levels", casting.level)).divided(10, "levels a round").at_least(1)
    return time.times(casting.ritual_rounds(), "a ritual") if casting.manner == "ritual" else time


def _fast_casting(event: e.FastCast, past: Past[Fighter]) -> Sums:
    roll = past.last(Rolled, who=event.who, purpose="casting")
    action = past.last(e.Readied, who=event.who).action
    result = Sum.of("result", ("rolled", roll.total)).giving("result")
    if event.rule == "fast.spells" or not past.fight().laws.parries_undivided:
        divisor, _ = spontaneous_terms(past.equipped(event.who), action)
        result = result.divided(divisor, "spontaneous")
    if event.rule == "fast.spells":
        skill = past.equipped(event.target).profile.skills.penetration
        cast = past.last(e.Cast, who=event.target)
        force = ("casting total", cast.total), ("Penetration", skill)
        yield (needed := Sum("needed", force).divided_up(2, "half"))
        result = result.against(needed.result, "needed")
    yield result
    if event.parries:
        table = f"table, where {ANY_NUMBER} is any number"
        turned = Sum.of("attacks turned", ("result", event.result))
        yield turned.read_on(table, 0, PARRIES).giving("parries")
