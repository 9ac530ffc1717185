"""Sentences for perils, and for who is quick or steady enough. Anyone can see them."""

from certamen.core.events import Event
from certamen.rules.ars5 import events as e

_PERILS = {
    "injury.heat": "{who} is in the {peril}.",
    "injury.impact": "{who} is caught by the {peril}.",
    "injury.poison": "The {peril} takes hold of {who}.",
    "injury.deprivation": "{who} weakens for {peril}.",
    "virtues.relics": "Holy fire from {peril} assails {who}.",
    "optional.wounded-horses": "{who} feels the weight of {peril}.",
}
TESTS = {
    "seat": ("{who} is thrown from the saddle.", "{who} keeps the saddle."),
    "reins": ("{who}'s horse panics.", "{who} steadies the horse."),
    "leap": ("{who} goes down with the horse.", "{who} leaps clear."),
    "roll": ("The horse lands on {who}.", "{who} rolls clear of the horse."),
    "footing": ("The charge bowls {who} over.", "{who} stands firm against the charge."),
    "weapon": ("{who}'s weapon gives in the clash.", "{who}'s weapon bears the clash."),
    "morale": ("{who}'s group loses heart.", "{who} keeps the group in heart."),
    "discipline": ("{who}'s group loses its order.", "{who} keeps the group in order."),
    "craving": ("{who} cannot stop casting.", "{who} masters the urge to cast again."),
    "rally": ("{who} cannot rally the group.", "{who} rallies the group."),
}
"""If it is failed, and if it is passed."""


def narrate(event: Event) -> str:
    match event:
        case e.Interposed() if not event.in_time:
            return f"{event.by} slips past {event.who}."
        case e.Interposed():
            return f"{event.who} steps between {event.by} and {event.target}."
        case e.Hastened():
            speed = "quick enough" if event.in_time else "too slow"
            return f"{event.who} is {speed} to forestall {event.target}."
        case e.Tested():
            return TESTS[event.test][event.passed].format(who=event.who)
        case e.Imperilled() if event.withstood:
            return f"{event.who} shakes off the {event.peril}."
        case e.Imperilled():
            return _PERILS[event.rule].format(who=event.who, peril=event.peril)
    return ""
