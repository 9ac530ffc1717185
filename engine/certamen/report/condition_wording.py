"""Sentences for conditions, whose names are anyone's words: `prone`, `darkness`, `haste`."""

import re
from typing import Any

from certamen.core.durations import spell_duration
from certamen.core.events import ConditionBegan, ConditionEnded
from certamen.core.ruleset import RuleSet
from certamen.core.world import World
from certamen.rules.common.phrases import plain_name, signed

_STATE = re.compile(
    r"([a-z]+-)?[a-z]{2,}([^e -]ed|less)|prone|asleep|blind|deaf|mute|numb|bound|held|hidden|unseen"
    r"|invisible|berserk|drunk|sick|angry|afraid|shaken|frozen|fleeing|flying|underwater"
)
"""Names that can follow "is"."""
_A_LONG_TIME = 100


def bearing(name: str) -> str:
    return f"is {name}" if _STATE.fullmatch(name) else f'has the condition "{name}"'


def shedding(name: str) -> str:
    return f"is no longer {name}" if _STATE.fullmatch(name) else f'loses the condition "{name}"'


def affliction(rules: RuleSet, event: ConditionBegan, world: World[Any]) -> str:
    condition = event.condition
    effects = [*condition.tags, *(["cannot act"] if condition.holds else [])]
    effects += [
        f"{signed(n)} {plain_name(stat).replace(':', ' against ')}" for stat, n in condition.mods
    ]
    if condition.until is not None:
        rounds = condition.until - world.round
        long = f"for {spell_duration(rounds * rules.round_seconds)}"
        effects.append(f"through round {condition.until}" if rounds < _A_LONG_TIME else long)
    spell = condition.by and condition.level
    state = f"is under {plain_name(condition.name)}" if spell else bearing(condition.name)
    if "summoned" in effects:
        return " ".join([event.who, "is bound to serve", *effects[len(condition.tags) :]]) + "."
    return f"{event.who} {state} ({', '.join(effects)})." if effects else f"{event.who} {state}."


def relief(event: ConditionEnded) -> str:
    if _STATE.fullmatch(event.name):
        return f"{event.who} {shedding(event.name)}."
    why = event.why.replace("is cast anew", "ends, since the spell is cast anew")
    return f"The effect of {plain_name(event.name)} on {event.who} {why}."
