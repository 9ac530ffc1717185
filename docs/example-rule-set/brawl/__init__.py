"""A tavern brawl: the smallest complete rule set."""

from pathlib import Path

from pydantic import Field

from certamen.core import reducer
from certamen.core.choices import Moment, Verb, at_nearest
from certamen.core.combatant import Combatant
from certamen.core.events import WAIT, Action, Harm, Rose
from certamen.core.forms import Count, Form, Score
from certamen.core.round import Round
from certamen.core.ruleset import RuleSet, Track
from certamen.core.sheet import Sheet
from certamen.rules.common.initiative import announce, ranked
from certamen.rules.common.movement import give_up
from certamen.rules.common.notation import Dice, roll
from certamen.rules.common.refusals import not_a_foe

D6 = Dice(1, 6)


# What people write


class Character(Sheet):
    brawn: Score = Field(default=0, description="Added to a punch.")
    grit: int = Field(default=6, ge=1, le=100, description="The bruises that knock one out.")
    bruises: Count = 0


class Options(Form):
    guard: Count = Field(default=3, description="Taken off every punch.")


# State, what can happen, and how it changes state


class Brawler(Combatant):
    def __init__(self, name, side):
        super().__init__(name, side)
        self.bruises = 0
        self.grit = 1

    def equip(self, profile):
        self.profile = profile

    def health(self):
        return max(0.0, 1 - self.bruises / self.grit)


class Punched(Harm, frozen=True):
    """A punch leaves `amount` bruises, perhaps none."""

    cites = "punch"


def punched(world, event):
    reducer.harmed(world, event)
    world.named[event.who].bruises += event.amount


def narrate(event, world):
    if not isinstance(event, Punched):
        return ""
    if event.amount:
        return f"{event.by} punches {event.who} for {event.amount}."
    return f"{event.who} ducks {event.by}'s fist."


# The rules


def default_action(fight, me):
    foe = fight.world.nearest_foe(me)
    return Action("attack", at=foe.name) if foe else WAIT


ACTION = Moment("action", default_action)


def initiative(fight, me):
    return roll(fight, me, D6, "initiative", (), "initiative")


def opening(fight):
    standing = [me for me in fight.world.combatants if me.active]
    totals = [initiative(fight, me) for me in standing]
    announce(fight, ranked(fight, standing, totals, initiative))


def punches(fight):
    for me in fight.world.order:
        if me.can_act():
            action = fight.choose(me, ACTION)
            if action.do == "attack":
                punch(fight, me, fight.world.named[action.at])
            elif action.do == "flee":
                fight.fell(me, "fled", "fight.fleeing")
            elif action.do == "yield":
                give_up(fight, me)


def punch(fight, me, target):
    mods = (("brawn", me.profile.brawn), *me.modifiers("punch"))
    force = roll(fight, me, D6, "punch", mods, "punch")
    fight.emit(Punched(target.name, max(0, force - fight.laws.guard), by=me.name))
    settle(fight, target)


def settle(fight, me):
    if me.active and me.bruises >= me.grit:
        fight.fell(me, "unconscious", "knockout")
    elif me.status == "unconscious" and me.bruises < me.grit:
        fight.emit(Rose(me.name))


RULES = RuleSet(
    name="brawl",
    title="Tavern brawl",
    revision=1,
    folder=Path(__file__).parent,
    sheet=Character,
    options=Options,
    setting=Form,
    shelves=(),
    laws=lambda options, setting: options,
    profile=lambda sheet, laws: sheet,
    starting_tracks=lambda sheet: (("bruises", sheet.bruises), ("grit", sheet.grit)),
    combatant=Brawler,
    tracks=[Track("bruises", limit="grit", bad=True)],
    stats=["punch"],
    events={Punched: punched},
    narrate=narrate,
    round=Round({"punches": punches}, opening),
    verbs=[
        Verb("attack", "Punch a foe.", refusal=not_a_foe, aim=at_nearest),
        Verb("wait", "Do nothing."),
        Verb("flee", "Slip out of the door."),
        Verb("yield", "Give up."),
    ],
    settle=settle,
)
