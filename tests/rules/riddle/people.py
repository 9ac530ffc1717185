"""Combatants with round numbers, so that each expected value can be worked out by eye."""

import pytest

from certamen.rules.common.arts import ARTS
from certamen.testing import use

rule = pytest.mark.rule

HIT, MISS = 10, 2


def faces(hits, dice):
    return [HIT] * hits + [MISS] * (dice - hits)


def fighter(name, **changes):
    """A Combat Pool of 10, and a DR that equals Toughness: a wound's level is the margin."""
    sword = {"name": "sword", "proficiency": "swords", "cut": {"tn": 6}, "parry": 6}
    at = [0, 0] if name == "A" else [0, 1]
    return {"name": name, "proficiencies": {"swords": 6}, "weapons": sword, "at": at, **changes}


def sorcerer(*spells, name="A", **changes):
    """A Sorcery Pool of 20, and 6 in every Art."""
    scores = {"arts": dict.fromkeys(ARTS, 6), "sorcery": {"kaa": 10, "form": 10, "draw": 4}}
    return fighter(name, **scores | {"spells": list(spells)} | changes)


def victim(name="B", **changes):
    """Cannot dodge or resist, and stands any wound."""
    attributes = {"ag": 0, "wit": 0, "to": 0, "ht": 5, "wp": 100} | changes.pop("attributes", {})
    return fighter(name, attributes=attributes, **changes)


def spell(**parts):
    plain = {"name": "spell", "technique": "creo", "form": "ignem", "level": 1}
    return plain | ({} if "volume" in parts else {"target": "other"}) | {"range": "touch"} | parts


def formal(name, **changes):
    return use(name, formal=True, **changes)


def finish(fight, who="A"):
    while fight[who].details.get("casting") and not fight.over:
        fight.step_round()
    return fight


def cast(fight, name, hits, who="A", **line):
    """Cast with so many dice, all of which succeed, and play until the spell is done."""
    fight.rig(who, casting=[HIT] * hits).play(who, cast=name, dice=hits, **line)
    return finish(fight, who)


def total(mods):
    return sum(amount for _, amount in mods)


def target_number(fight):
    return total(fight.happened("began_casting").target_number)


def downtime(arena, cast, *activities, length=None, **keys):
    """A campaign of one scene, whose activities are A's unless they say otherwise."""
    scene = {"downtime": length, "activities": [{"who": "A", **line} for line in activities]}
    return arena(cast, scenes=[scene], **keys)
