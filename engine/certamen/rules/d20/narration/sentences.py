"""Sentences for `d20` events."""

from certamen.core.choices import number
from certamen.core.durations import spell_duration
from certamen.core.events import Action, ConditionEnded, Event, Fell
from certamen.core.world import World
from certamen.rules.common.narration import Bookkeeping
from certamen.rules.common.phrases import aimed, blow, counted, figure, plain_name, whose
from certamen.rules.d20 import events as e
from certamen.rules.d20.combatant import Fighter
from certamen.rules.d20.magic.fast_casting import ANY_NUMBER
from certamen.rules.d20.narration.public import in_plain_view
from certamen.rules.d20.sheet.terms import MINUTE, ROUND_SECONDS

_VERBS = {"spontaneous": "improvises", "ritual": "completes", "text": "reads out"}
_TRIALS = {
    "walking": "while walking",
    "running": "while running",
    "dodging": "while dodging",
    "jostled": "in the jostling",
    "startled": "in the noise and glare",
    "knocked-down": "through the fall",
    "damaged": "through the pain",
}


def narrate(event: Event, world: World[Fighter]) -> str:
    told = in_plain_view(event) or _of_arms(event, world)
    return told or _of_the_body(event, world) or _of_magic(event)


def _of_arms(event: Event, world: World[Fighter]) -> str:
    match event:
        case e.Attacked():
            return _blow(event)
        case e.Readied():
            return _readiness(event.who, event.action)
        case e.Sprang():
            return f"{event.who} was ready for {event.target}, and acts first."
        case e.StoodUp():
            return Bookkeeping(f"{event.who} spends a move on getting up.")
        case e.Rearmed():
            return Bookkeeping(f"{event.who} spends a move on picking up a weapon.")
        case ConditionEnded(name="prone") if world.named[event.who].active:
            return f"{event.who} gets up."
    return ""


def _blow(event: e.Attacked) -> str:
    weapon = plain_name(event.weapon)
    if event.braced and event.outcome != "miss":
        critical = ": a critical hit!" if event.outcome == "critical" else "."
        return f"{event.target} runs onto {whose(event.who, weapon)}{critical}"
    if event.outcome == "critical":
        return f"{event.who} lands a critical hit on {event.target} with the {weapon}!"
    if event.outcome == "hit":
        return f"{blow(event.who, 'hits', event.target, weapon)}."
    if event.missile:
        return f"{event.who} misses {event.target} with the {weapon}."
    return f"{event.who} strikes at {event.target}, and misses."


def _readiness(who: str, action: Action) -> str:
    if action.do == "fast-cast":
        return f"{who} stands ready to fast-cast{f' for {action.at}' if action.at != who else ''}."
    return f"{who} readies {plain_name(action.what) or 'an attack'}, watching {action.at}."


def _of_the_body(event: Event, world: World[Fighter]) -> str:
    match event:
        case e.Hurt():
            return _injury(event, world.named[event.who])
        case e.Healed():
            gains = [
                event.hp and f"regains {counted(event.hp, 'hit point')}",
                event.subdual and f"shakes off {event.subdual} subdual damage",
            ]
            return f"{event.who} {' and '.join(gain for gain in gains if gain)}."
        case e.Aided():
            outcome = "binds" if event.success else "cannot yet bind"
            return f"{event.who} {outcome} {event.target}'s wounds."
        case e.Saved():
            outcome = "makes" if event.success else "fails"
            dc = sum(amount for _, amount in event.dc)
            return f"{event.who} {outcome} a {event.save.capitalize()} save (DC {dc})."
        case e.Rested():
            return f"{event.who} rests for {spell_duration(event.seconds)}."
        case Fell(status="stable"):
            return f"{event.who} stops bleeding."
    return ""


def _injury(event: e.Hurt, me: Fighter) -> str:
    if not event.amount:
        return f"{event.who} is unharmed."
    if event.rule == "body.dying":
        return f"{event.who} bleeds, down to {figure(me.hp)}."
    if event.subdual:
        cause = "subdual damage" if event.by else "subdual damage from fatigue"
        told = f"takes {event.amount} {cause} ({me.subdual} in all, against {me.hp} hp)"
    else:
        effort = "" if event.by or event.rule in (e.FALLING, e.BURNING) else " from the effort"
        told = f"takes {event.amount} damage{effort} ({me.hp} of {me.max_hp} hp left)"
    reeling = me.reeling() if me.active and me.subdual <= me.hp else ""
    return f"{event.who} {told.replace('-', '−')}{reeling and f', and is {reeling}'}."


def _of_magic(event: Event) -> str:
    match event:
        case e.BeganCasting():
            return _beginning(event)
        case e.Disturbed():
            return f"{event.who} must concentrate {_TRIALS[event.how]}."
        case e.Concentrated(outcome="kept"):
            return f"{event.who} keeps hold of {plain_name(event.spell)}."
        case e.Concentrated():
            badly = ", and it lashes back" if event.outcome == "botched" else ""
            return f"{event.who} loses hold of {plain_name(event.spell)}{badly}."
        case e.StoppedCasting() if event.why:
            return f"{whose(event.who, plain_name(event.spell))} comes to nothing: {event.why}."
        case e.StoppedCasting():
            return Bookkeeping(f"{event.who} stops casting {plain_name(event.spell)}.")
        case e.Expended():
            spent = "one use of" if event.rule == "powers" else "one shot with the"
            return Bookkeeping(f"{event.who} spends {spent} {plain_name(event.what)}.")
        case e.SpentVis():
            return f"{event.who} draws on {counted(event.pawns, 'pawn')} of vis."
        case e.Cast():
            return _casting(event)
        case e.Reached():
            return _arrival(event)
        case e.FastCast():
            return _defence(event)
        case e.ParmaChanged() if event.lowered:
            part = "the Form bonus of " if event.lowered == "form" else ""
            return f"{event.who} lowers {part}the Parma Magica."
        case e.ParmaChanged():
            return f"{event.who}'s Parma Magica returns."
        case e.Mastered():
            return f"{event.who} masters {plain_name(event.spell)}, for {event.xp:,} XP."
    return ""


def _beginning(event: e.BeganCasting) -> str:
    if event.rounds == 1:
        wary = " on the defensive" if number(event.action, "defensively") else ""
        return f"{event.who} begins a spell{wary}{', dodging' if event.dodging else ''}."
    short = event.rounds < 2 * MINUTE
    time = f"{event.rounds} rounds" if short else spell_duration(event.rounds * ROUND_SECONDS)
    return f"{event.who} begins {plain_name(event.action.what)}, which will take {time}."


def _casting(event: e.Cast) -> str:
    spell = plain_name(event.spell)
    aim = aimed(event.who, event.target)
    if event.rule == "powers":
        return f"{event.who} uses {spell}{aim}."
    if event.outcome == "botch":
        return f"{event.who} botches {spell}!"
    figures = f"({event.result} against level {event.level})".replace("-", "−")
    if event.outcome == "failure":
        return f"{event.who} fails to cast {spell} {figures}."
    return f"{event.who} {_VERBS.get(event.manner, 'casts')} {spell}{aim} {figures}."


def _arrival(event: e.Reached) -> str:
    shield = "Might" if event.rule == "resistance.might" else "Parma Magica"
    if event.outcome == "resisted":
        return f"It breaks on {event.target}'s {shield}."
    if event.penetration:
        return f"It pierces {event.target}'s {shield}."
    return "It takes effect." if event.target == event.who else f"It reaches {event.target}."


def _defence(event: e.FastCast) -> str:
    opening = f"{event.who} fast-casts against {whose(event.target, plain_name(event.threat))}"
    if event.botched:
        return f"{opening}, and botches it!"
    if event.counters:
        return f"{opening}, and unravels it{', warding off every attack' * event.hidden_too}."
    if event.parries == ANY_NUMBER:
        return f"{opening}: a ward against every {'' if event.hidden_too else 'known '}attack."
    if event.parries:
        return f"{opening}: a ward against {counted(event.parries, 'attack')}."
    return f"{opening}, in vain."
