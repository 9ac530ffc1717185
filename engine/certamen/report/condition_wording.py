"""Sentences for conditions, whose names are anyone's words: `prone`, `darkness`, `haste`."""

import re
from typing import Any

from msgspec import json

from certamen.core.combatant import PERMANENT, QUALITY
from certamen.core.durations import spell_duration
from certamen.core.events import Condition, ConditionBegan, ConditionEnded
from certamen.core.ruleset import RuleSet
from certamen.core.world import World
from certamen.mechanics.effects.hooks import OFFSPRING
from certamen.mechanics.effects.states import states_of
from certamen.mechanics.effects.zones import PLACED
from certamen.rules.common.phrases import counted, plain_name, signed

_STATE = re.compile(
    r"([a-z]+-)?[a-z]{2,}([^e -]ed|less)|prone|asleep|blind|deaf|mute|numb|bound|held|hidden|unseen"
    r"|invisible|berserk|drunk|sick|angry|afraid|shaken|frozen|fleeing|flying|underwater"
)
"""Names that can follow "is"."""
_MOMENTS = {
    "round-start": "acts each round",
    "round-end": "acts each round",
    "hit": "rides on its blows",
    "struck": "answers blows",
    "harmed": "answers harm",
    "kill": "acts when it fells a foe",
    "fall": "acts when it falls",
    "cast": "rides on its magic",
    "end": "acts as it ends",
    "move": "acts when it moves",
    "burnt": "acts when fire touches it",
}
_RESTING = " resting"
_A_LONG_TIME = 100


def bearing(name: str) -> str:
    return f"is {name}" if _STATE.fullmatch(name) else f'has the condition "{name}"'


def shedding(name: str) -> str:
    return f"is no longer {name}" if _STATE.fullmatch(name) else f'loses the condition "{name}"'


def is_routine(event: ConditionBegan) -> bool:
    """It is no news, or else another event tells of it."""
    condition = event.condition
    quiet = {"found", "ridden", "mounted", "placed", "spent", QUALITY}
    return not quiet.isdisjoint((condition.name, *condition.tags))


def is_told(event: ConditionBegan, world: World[Any]) -> bool:
    """It is a mere hook, of a spell that has been told of already. It is news when it acts."""
    condition = event.condition
    if condition.tags or condition.mods or condition.holds or not condition.id:
        return False
    parts = [one.part for one in world.named[event.who].conditions if one.id == condition.id]
    return any(part < condition.part for part in parts)


def is_in_passing(event: ConditionEnded) -> bool:
    """What a hook left for a round wears off, or one hook of several is spent."""
    brief = (event.part or 0) >= OFFSPRING and event.why == "wears off"
    return brief or (event.part is not None and event.why == "is spent")


def _hook_words(text: str) -> str:
    keys = json.decode(text)
    if keys.get("zone") or keys.get("wall"):
        return "a wall" if keys.get("wall") else "a zone"
    moment = "round-start" if keys.get("each_round") else keys.get("on", "")
    return _MOMENTS.get(
        moment, "acts as it ends" if keys.get("after") else "counts when it applies"
    )


def what_it_does(rules: RuleSet, condition: Condition, world: World[Any]) -> list[str]:
    """Its tags, hooks and modifiers as phrases, and last how long it has to run."""
    tags = [tag for tag in condition.tags if tag not in (QUALITY, PLACED)]
    effects = [*filter(None, map(states_of(rules).told, tags)), *map(_hook_words, condition.hooks)]
    effects += ["cannot act"] * condition.holds
    effects += [
        f"{signed(n)} {plain_name(stat).replace(':', ' against ')}" for stat, n in condition.mods
    ]
    if "mirrored" in condition.tags:
        effects.append(counted(condition.uses, "image", "images"))
    if condition.until is not None:
        rounds = condition.until - world.round
        long = f"for {spell_duration(rounds * rules.round_seconds)}"
        effects.append(f"through round {condition.until}" if rounds < _A_LONG_TIME else long)
    return effects


def affliction(rules: RuleSet, event: ConditionBegan, world: World[Any]) -> str:
    condition = event.condition
    if "spent" in condition.tags and condition.name.endswith(_RESTING):
        power = condition.name.removesuffix(_RESTING)
        return f"{event.who} cannot use {power} again through round {condition.until}."
    if "spent" in condition.tags:
        times = counted(condition.uses, "time", "times")
        return f"{event.who} has used the {condition.name.removesuffix(' used')} {times} today."
    if QUALITY in condition.tags:
        effects = [one for one in what_it_does(rules, condition, world) if one != PERMANENT]
        return f"{event.who} has {condition.name} ({', '.join(effects)})."
    effects = what_it_does(rules, condition, world)
    spell = condition.by and condition.level
    state = f"is under {plain_name(condition.name)}" if spell else bearing(condition.name)
    if "summoned" in effects:
        return " ".join([event.who, "is bound to serve", *effects[len(condition.tags) :]]) + "."
    return f"{event.who} {state} ({', '.join(effects)})." if effects else f"{event.who} {state}."


def relief(event: ConditionEnded) -> str:
    if event.tag:
        return f"{event.who} {shedding(event.tag)}."
    if _STATE.fullmatch(event.name):
        return f"{event.who} {shedding(event.name)}."
    if event.name.endswith(_RESTING):
        return f"{event.who} has rested from using {event.name.removesuffix(_RESTING)}."
    why = event.why.replace("is cast anew", "ends, since the spell is cast anew")
    which = "The" if event.part is None else "One"
    return f"{which} effect of {plain_name(event.name)} on {event.who} {why}."
