"""Sentences for `riddle` events."""

import json

from certamen.core.durations import spell_duration
from certamen.core.events import ConditionBegan, Event, Fell, Revised
from certamen.core.fight import total
from certamen.core.world import World
from certamen.rules.common.narration import Bookkeeping
from certamen.rules.common.phrases import aimed, counted, natural_verb, whose
from certamen.rules.riddle import events as e
from certamen.rules.riddle.combat.body import BANISHED, INCAPACITATED, VANISHED
from certamen.rules.riddle.combat.wound_tables import ALL_DICE
from certamen.rules.riddle.combatant import Fighter
from certamen.rules.riddle.magic.prepared import LOWEST_TN
from certamen.rules.riddle.magic.scales import ROUND_SECONDS
from certamen.rules.riddle.magic.twilight import FUGUE

_BLOWS = {"cut": "cuts", "thrust": "thrusts", "bash": "swings"}
_DEFENSES = {
    "parry": "parries",
    "block": "blocks",
    "evade": "evades",
    "sidestep": "sidesteps",
    "duck": "ducks",
}
_FALLS = {
    INCAPACITATED: "collapses in pain",
    BANISHED: "cannot be destroyed, but is driven from the field",
    FUGUE: "slips into a Twilight fugue",
    VANISHED: "passes into Twilight for ever",
}
_WOUNDS = ("light", "painful", "serious", "grievous", "terrible")


def narrate(event: Event, world: World[Fighter]) -> str:
    return _fighting(event) or _suffering(event, world) or _sorcery(event, world) or _labour(event)


def _dice(number: int) -> str:
    return counted(number, "die", "dice")


def _successes(number: int) -> str:
    return counted(number, "success", "successes")


def _fighting(event: Event) -> str:
    match event:
        case e.Refilled():
            return Bookkeeping(f"{event.who}'s Combat Pool refills to {_dice(event.dice)}.")
        case e.Readied():
            return f"{event.who} switches to the {event.weapon}."
        case e.Attacked():
            verb = natural_verb(event.weapon) or _BLOWS[event.maneuver]
            mark = whose(event.target, event.zone) if event.zone else event.target
            blow = f"{event.who} {verb} at {mark}"
            return f"{blow} ({event.weapon}, {_dice(event.dice)})."
        case e.Clashed():
            return _clash(event)
        case e.Unbalanced():
            slip = "fumbles" if event.rule == "melee.fumble" else "overreaches"
            return f"{event.who} {slip}, and loses {_dice(event.dice)}."
        case e.Shot() if not event.pool:
            return Bookkeeping(f"{event.who}'s shot is wasted.")
        case e.Shot():
            outcome = f"for {_successes(event.successes)}" if event.successes else "and misses"
            return f"{event.who} takes aim at {event.target} with the {event.weapon}, {outcome}."
        case e.Dodged():
            way = "takes it on the shield" if event.shield else "dodges"
            if not event.left:
                return f"{event.who} {way}."
            tries = "raises the shield" if event.shield else "tries to dodge"
            return f"{event.who} {tries}, but is struck with {_successes(event.left)}."
    return ""


def _clash(event: e.Clashed) -> str:
    defense = event.defense.replace("evade", "evasion")
    if event.margin > 0:
        past = f" past the {defense}" if defense else ", unopposed"
        return f"The blow gets home{past}, by {event.margin}."
    if not defense:
        return "The blow goes wide."
    then = {"defender": ", and takes the initiative", "attacker": f", but {event.who} presses on"}
    return f"{event.target} {_DEFENSES[event.defense]}{then.get(event.initiative, '')}."


def _suffering(event: Event, world: World[Fighter]) -> str:
    match event:
        case e.Wounded():
            return _wound(event)
        case e.Weakened():
            me = world.named[event.who]
            cause = f"to {event.by}'s magic" if event.by else "by bleeding"
            left = me.ht - me.health_lost
            return f"{event.who} loses {event.amount} Health {cause}, and has {left} left."
        case e.Tired():
            pools = "every pool" if event.magical else "the Combat Pool"
            return f"{event.who} tires, and loses {_dice(event.dice)} from {pools}."
        case e.Recovered():
            return f"{event.who} {' and '.join(_recovery(*part) for part in event.tracks)}."
        case Fell(rule="body.mortal-wounds"):
            return f"{event.who} is killed outright."
        case Fell() if event.status in _FALLS:
            return f"{event.who} {_FALLS[event.status]}."
    return ""


def _recovery(track: str, amount: int) -> str:
    if track == "sorcery_spent":
        return f"regains {counted(amount, 'Sorcery die', 'Sorcery dice')}"
    if track == "health_lost":
        return f"regains {amount} Health"
    return f"sheds {amount} {track.replace('_', ' ')}"


def _wound(event: e.Wounded) -> str:
    shock = "all dice lost to shock" if event.shock >= ALL_DICE else f"shock {event.shock}"
    parts = [
        (event.shock, shock),
        (event.pain, f"pain {event.pain}"),
        (event.blood_loss, f"blood loss {event.blood_loss}"),
    ]
    toll = ", ".join(text for amount, text in parts if amount)
    if event.amount:
        what = f"{event.injury} to the {event.location}" if event.location else "wound"
        wound = f"a {_WOUNDS[event.amount - 1]} {what} (level {event.amount})"
        return f"{event.who} takes {wound}{toll and f': {toll}'}."
    if event.location:
        return f"It strikes {whose(event.who, event.location)}, {_turned(event)}."
    return f"{event.who} suffers {toll}." if toll else f"{event.who} takes no wound."


def _turned(event: e.Wounded) -> str:
    """Toughness comes first in a soak. Players read this, so it names no term of the sums."""
    light = total(event.damage) <= event.soak[0][1]
    return "too lightly to wound" if light else "but is turned aside"


def _at(event: e.BeganCasting | e.Cast | e.Invoked) -> str:
    return aimed(event.who, event.target, "at")


def _sorcery(event: Event, world: World[Fighter]) -> str:
    match event:
        case e.BeganCasting():
            tn = max(LOWEST_TN, total(event.target_number))
            length = spell_duration(event.seconds)
            return f"{event.who} begins {event.spell}{_at(event)} (TN {tn}, {length})."
        case e.Lost():
            return f"{whose(event.who, event.spell)} comes to nothing: {event.why}."
        case e.SpentVis():
            vis = f"{counted(event.pawns, 'pawn')} of {event.art.title()} vis"
            return f"{event.who} spends {vis}, and has {event.left} left."
        case e.Split():
            return (
                f"{event.who} puts {_dice(event.casting)} into the spell and {event.resisting} "
                f"against fatigue, keeping {event.reserve}."
            )
        case e.Cast() if event.successes:
            strength = f"Effect Level {event.level}, {_successes(event.successes)}"
            return f"{event.who} casts {event.spell}{_at(event)} ({strength})."
        case e.Cast():
            return f"{whose(event.who, event.spell)} {'runs wild!' if event.botched else 'fails.'}"
        case e.Invoked():
            outcome = f"with {_successes(event.successes)}" if event.successes else "but it fails"
            casts = f"{event.who}'s {event.item} casts {event.spell}{_at(event)}"
            return f"{casts}, {outcome} ({counted(event.charges, 'charge')} left)."
        case e.Resisted() if event.left:
            holds = f"the spell takes hold with {_successes(event.left)}"
            return f"{event.who} tries to resist, but {holds}."
        case e.Resisted():
            return f"{event.who} resists the spell."
        case e.Scried():
            aware = "feels the gaze" if event.noticed else "notices nothing"
            return f"{event.who} scries upon {event.target}, who {aware}."
        case e.Shielded():
            reach = f"spells up to Effect Level {event.level}"
            return f"A Parma Magica gives {event.who} {_dice(event.dice)} against {reach}."
        case ConditionBegan() if event.condition.by and event.condition.until is not None:
            return _lasting(event, (event.condition.until - world.round) * ROUND_SECONDS)
        case e.Warped():
            points = counted(world.named[event.who].twilight, "Twilight point")
            return f"{event.who} now has {points}."
    return ""


def _lasting(event: ConditionBegan, seconds: int) -> str:
    """A spell that outlasts any fight is told by the clock, not by its last round."""
    if seconds < 60:
        return ""
    return f"{event.who} is under {event.condition.name} for {spell_duration(seconds)}."


def _labour(event: Event) -> str:
    match event:
        case e.Paid():
            aim = f"mastering {event.toward}" if event.rule == "study.mastery" else event.toward
            return f"{event.who} puts {event.experience} experience toward {aim}."
        case e.Studied() if event.gathering:
            worth = total(event.score)
            return f"{event.who} collates sources on {event.art.title()}, worth {worth} in all."
        case e.Studied():
            progress = f"has TN {event.left} to go" if event.left else "grasps it"
            return f"{event.who} studies {event.art.title()} for a season, and {progress}."
        case e.Worked():
            roll = f"{_dice(total(event.pool))} at TN {total(event.target_number)}"
            outcome = "succeeds" if event.successes else "fails"
            work = f"{event.who} sets out to instil {event.spell} in the {event.item}"
            return f"{work} ({roll}), and {outcome}."
        case Revised():
            return _revision(event)
    return ""


def _revision(event: Revised) -> str:
    first, last = event.path.partition(".")[0], event.path.rpartition(".")[2]
    if event.rule == "fight.table":
        return ""
    if first == "studies":
        state = "is set aside" if event.value else "is done"
        return f"{event.who}'s study of {last.title()} {state}."
    if first == "arts":
        return f"{event.who}'s {last.title()} rises to {event.value}."
    if event.path == "magic_items.+":
        return f"{event.who} opens the {json.loads(str(event.value))['name']} for enchantment."
    if event.rule == "study.learning":
        return f"{event.who} learns the formalised {json.loads(str(event.value))['name']}."
    told = {
        "lab.opening": "opens the item for enchantment",
        "lab.enchanting": "finishes the enchantment",
        "lab.talisman": "attunes a talisman",
        "study.mastery": "masters the spell",
        "study.research": "binds the notes into a book",
    }
    return f"{event.who} {told[event.rule]}." if event.rule in told else ""
