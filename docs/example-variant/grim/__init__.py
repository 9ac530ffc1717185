"""Parthos, with a second wind for the hurt and a quicker end for the drowning."""

from dataclasses import replace
from pathlib import Path

from certamen import rules
from certamen.core.choices import Verb
from certamen.core.events import Event, Rolled
from certamen.core.notation import parse_dice
from certamen.core.sums import Sum
from certamen.rules.common.notation import roll
from certamen.rules.parthos.magic.working import Working

BASE = rules.load("parthos")


class Rallied(Event, frozen=True):
    """`amount` of the Stamina that was `lost` comes back."""

    cites = "second-wind"
    who: str
    amount: int
    lost: int


def rallied(world, event):
    world.named[event.who].stamina += event.amount


def rally(fight, me, action):
    rolled = roll(fight, me, parse_dice("1d6"), "healing", (), "second-wind")
    fight.emit(Rallied(me.name, min(rolled, me.injury()), me.injury()))


def cannot_rally(fight, me, action):
    return "" if me.injury() else f"{me.name} is unhurt"


def narrate(event, world):
    if isinstance(event, Rallied):
        return f"{event.who} gets a second wind, and {event.amount} Stamina."
    return BASE.narrate(event, world)


def sums(event, past):
    if isinstance(event, Rallied):
        rolled = Sum.of("Stamina regained", ("rolled", past.last(Rolled, who=event.who).total))
        yield rolled.at_most(event.lost, "lost").giving("amount")
    yield from BASE.sums(event, past)


class GrimWorking(Working):
    def choke(self, target):
        self.wound(target, "heavy")


def working(fight, caster, name, level, kept):
    made = GrimWorking(fight, caster, name, (), level)
    made.doubled = "doubled" in kept
    return made


RULES = replace(
    BASE,
    name="grim",
    title="Parthos, made grimmer",
    amendments=Path(__file__).parent,
    verbs=(*BASE.verbs, Verb("rally", "Get a second wind.", refusal=cannot_rally, play=rally)),
    events={**BASE.events, Rallied: rallied},
    narrate=narrate,
    sums=sums,
    arcana=replace(BASE.arcana, working=working),
)
