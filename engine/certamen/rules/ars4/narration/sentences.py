"""Sentences for `ars4` events."""

import re

from certamen.core.choices import number
from certamen.core.events import ConditionBegan, ConditionEnded, Event, Rolled
from certamen.core.world import World
from certamen.rules.ars4 import events as e
from certamen.rules.ars4.combatant import Fighter
from certamen.rules.common.narration import Bookkeeping
from certamen.rules.common.phrases import aimed, blow, counted, plain_name, whose

_WOUNDS = {0: "hurt", -1: "lightly wounded", -3: "badly wounded", -5: "gravely wounded"}
_FATIGUE = {0: "winded", -1: "weary", -3: "tired", -5: "dazed"}
_CLOSE_THING = 2
_BEGINNINGS = {
    "water": "is wading",
    "rain": "is in the rain",
    "wind": "is in a high wind",
    "mud": "is in the mud",
    "dark": "is in the dark",
    "precarious": "is precariously balanced",
    "uneven": "is on uneven ground",
    "border-ethereal": "is in the Border Ethereal",
    "other-plane": "is on another plane",
    "other-sphere": "is in another crystal sphere",
    "high-ground": "holds the high ground",
    "reloading": "begins to reload",
}
_ENDINGS = {
    "reloading": "has reloaded",
    "surprised": "gets over the surprise",
    "disarmed": "takes up the lost weapon",
}
_DOING = {
    "cast": ("cast", "casts"),
    "pray": ("pray for", "prays for"),
    "miracle": ("call for", "calls down"),
    "use": ("use", "uses"),
    "perform": ("perform", "performs"),
    "unleash": ("unleash", "unleashes"),
    "turn": ("turn", "holds up a holy symbol against"),
}
_DEFENCES = {
    "arcane": "magic resistance",
    "divine": "divine protection",
    "true-faith": "True Faith",
    "psionics": "psychic resistance",
    "purity": "Purity",
}


def narrate(event: Event, world: World[Fighter]) -> str:
    match event:
        case Rolled(purpose="botch") if event.value:
            return f"{event.who} botches{'' if world.phase else ' Initiative'}!"
        case ConditionBegan() if "impassioned" in event.condition.tags:
            return f"{event.who} is impassioned: +{event.condition.mods[0][1]} to all rolls."
        case ConditionBegan() if event.condition.name in _BEGINNINGS and not event.condition.mods:
            return f"{event.who} {_BEGINNINGS[event.condition.name]}."
        case ConditionEnded(why="ends on standing"):
            return f"{event.who} gets up."
        case ConditionEnded() if event.name in _ENDINGS and world.named[event.who].active:
            return f"{event.who} {_ENDINGS[event.name]}."
        case e.Readied():
            return f"{event.who} switches to the {event.weapon}."
        case e.Engaged() if event.shift:
            return f"{event.who} forces {event.target} to {event.band} range."
        case e.Engaged():
            return f"{event.who} engages {event.target}."
        case e.Pinned():
            return f"{event.who} cannot get away from {event.by}."
        case e.Struck():
            return _blow(event, world.named[event.who], world.named[event.target])
        case e.Carried():
            return f"{event.who} draws no blood, but carries an advantage of {event.amount}."
        case e.Shot():
            end = "hits" if event.margin >= 0 else "misses"
            return f"{event.who} takes aim at {event.target} with the {event.weapon}, and {end}."
        case e.Wounded():
            return _wound(event, world.named[event.who])
        case e.Tired():
            me = world.named[event.who]
            state = "spent" if me.fatigue >= me.fatigue_levels else _state(_FATIGUE, event.penalty)
            return f"{event.who} loses {_levels(event.amount, 'Fatigue')} and is {state}."
        case e.Recovered():
            levels = {"Body": event.wounds, "Fatigue": event.fatigue}
            regained = [_levels(count, kind) for kind, count in levels.items() if count]
            return f"{event.who} regains {' and '.join(regained)}."
        case e.Impassioned():
            return f"{event.who} spends a point of Confidence on {event.passion}."
        case e.Trained(rule="growth.disciplines"):
            return f"{event.who} gains access to {event.what}, for {event.experience} experience."
        case e.Trained():
            price = f", for {event.experience} experience" if event.experience else ""
            what = plain_name(event.what)
            if not event.levels:
                return f"{event.who} lacks the experience to learn {what}."
            return f"{event.who} trains in {what}{event.by and f' under {event.by}'}{price}."
        case e.Rested():
            gains = {
                "Psychic Reserve": event.reserve,
                "Might": event.might,
                "Confidence": event.confidence,
            }
            if regained := [f"{amount} {name}" for name, amount in gains.items() if amount]:
                return f"{event.who} regains {' and '.join(regained)}."
            return Bookkeeping(f"{event.who} rests, and is that much nearer to recovering.")
        case e.Worked():
            return _worked(event)
        case e.Failed():
            why = re.sub("^-", "−", event.why)
            return f"{event.who} tries to {_DOING[event.verb][0]} {event.what}, but {why}."
        case e.Opposed():
            mighty = event.resistance[0][0] == "Might" or event.power not in _DEFENCES
            defence = f"{event.target}'s {'Might' if mighty else _DEFENCES[event.power]}"
            return f"{defence} {'holds against' if event.held else 'gives way to'} {event.what}."
        case e.Reached():
            power = f", at Power {event.power}" if event.power else ""
            return Bookkeeping(f"{whose(event.who, event.what)} reaches {event.target}{power}.")
        case e.Drained():
            points = f"{event.reserve} Psychic Reserve" if event.reserve else f"{event.might} Might"
            return f"{event.who} {'loses' if event.by else 'spends'} {points}."
        case e.UsedUp():
            return f"{event.who} uses up some {event.material}."
        case e.Pushed():
            return f"{event.who} has pushed the power by {counted(event.levels, 'level')}."
        case e.Converged():
            minds = f"{', '.join(event.partners)} and {event.who}"
            return f"{minds} converge, for a total of {event.total}."
        case e.Assailed():
            outcome = f"breaks in, by {event.margin}" if event.margin > 0 else "is shut out"
            return f"{event.who} assails {event.target}'s mind, and {outcome}."
    return ""


def _worked(event: e.Worked) -> str:
    text = f"{event.who} {_DOING[event.verb][1]} {event.what}"
    text += aimed(event.who, event.target, "around" if event.radius else "on")
    if event.scatter:
        text += f", and overshoots by {counted(event.scatter, 'pace')}"
    return f"{text}."


def _blow(event: e.Struck, me: Fighter, target: Fighter) -> str:
    if event.margin > 0:
        told = blow(event.who, "strikes", event.target, event.weapon)
        if target.wounds > target.body_levels:
            return f"{told}, but another blow has already been fatal."
        aim = " and trying to disarm" if number(me.action, "disarm") else ""
        return f"{told}, winning by {event.margin}{aim}."
    if event.defense == e.HELPLESS or "botch" in dict(event.attack):
        return f"{event.who} misses {event.target} with the {event.weapon}."
    if event.margin >= -_CLOSE_THING:
        return f"{event.target} barely turns {event.who}'s {event.weapon}."
    return f"{event.target} fends off {event.who}'s {event.weapon}."


def _wound(event: e.Wounded, me: Fighter) -> str:
    if not event.amount:
        return f"{event.who} shrugs it off."
    culprit = f" to {event.by}" if event.by not in ("", event.who) else ""
    loss = f"{event.who} loses {_levels(event.amount, 'Body')}{culprit}"
    if me.wounds >= me.body_levels:
        return f"{loss}."
    return f"{loss}, and is {_state(_WOUNDS, event.penalty)}."


def _levels(count: int, kind: str) -> str:
    return f"a {kind} level" if count == 1 else f"{count} {kind} levels"


def _state(names: dict[int, str], penalty: int) -> str:
    name = names[min([step for step in names if step >= penalty], default=0)]
    return f"{name} (−{-penalty})" if penalty else name
