"""Sentences for `ars4` events."""

from certamen.core.choices import number
from certamen.core.events import ConditionBegan, ConditionEnded, Event, Rolled
from certamen.core.world import World
from certamen.rules.ars4 import events as e
from certamen.rules.ars4.combatant import Fighter
from certamen.rules.ars4.events import Rested, Trained
from certamen.rules.ars4.narration.magic_sentences import narrate_magic
from certamen.rules.common.narration import Bookkeeping
from certamen.rules.common.phrases import blow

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
    "high-ground": "holds the high ground",
    "reloading": "begins to reload",
}
_ENDINGS = {
    "reloading": "has reloaded",
    "surprised": "gets over the surprise",
    "disarmed": "takes up the lost weapon",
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
            outcome = "hits" if event.margin >= 0 else "misses"
            return (
                f"{event.who} takes aim at {event.target} with the {event.weapon}, and {outcome}."
            )
        case e.Wounded():
            return _wound(event, world.named[event.who])
        case e.Tired():
            me = world.named[event.who]
            state = "spent" if me.fatigue >= me.fatigue_levels else _state(_FATIGUE, event.penalty)
            return f"{event.who} loses {_levels(event.amount, 'Fatigue')} and is {state}."
        case e.Recovered():
            regained = [
                _levels(n, kind)
                for n, kind in ((event.wounds, "Body"), (event.fatigue, "Fatigue"))
                if n
            ]
            return f"{event.who} regains {' and '.join(regained)}."
        case e.Impassioned():
            return f"{event.who} spends a point of Confidence on {event.passion}."
        case Trained(rule="growth.disciplines"):
            return f"{event.who} gains access to {event.what}, for {event.experience} experience."
        case Trained():
            price = f", for {event.experience} experience" if event.experience else ""
            if not event.levels:
                return f"{event.who} lacks the experience to learn {event.what}."
            return f"{event.who} trains in {event.what}{event.by and f' under {event.by}'}{price}."
        case Rested():
            points = {
                "Psychic Reserve": event.reserve,
                "Might": event.might,
                "Confidence": event.confidence,
            }
            regained = [f"{amount} {name}" for name, amount in points.items() if amount]
            if not regained:
                return Bookkeeping(f"{event.who} rests, and is that much nearer to recovering.")
            return f"{event.who} regains {' and '.join(regained)}."
    return narrate_magic(event)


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
