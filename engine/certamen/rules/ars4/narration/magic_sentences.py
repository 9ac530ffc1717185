"""Sentences for `ars4`'s spells, prayers, miracles, powers, manoeuvres and gifts."""

import re

from certamen.core.events import Event
from certamen.rules.ars4 import events as e
from certamen.rules.common.narration import Bookkeeping
from certamen.rules.common.phrases import counted, whose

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


def narrate_magic(event: Event) -> str:
    match event:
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
    if event.target and event.target != event.who:
        text += f" {'around' if event.radius else 'on'} {event.target}"
    if event.scatter:
        text += f", and overshoots by {counted(event.scatter, 'pace')}"
    return f"{text}."
