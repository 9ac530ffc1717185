"""Combatants with round numbers, so that each expected value can be worked out by eye."""

import pytest

rule = pytest.mark.rule

SWORD = {"name": "sword", "damage": "1d8"}
BOW = {"name": "bow", "damage": "1d8", "range": 100, "form": "herbam"}


def first(name="A", **changes):
    """Acts first, at the origin, with AC 10 and no bonus to anything."""
    return {"name": name, "hp": 500, "initiative": 100, "at": [0, 0], "weapons": [SWORD], **changes}


def second(name="B", **changes):
    """Acts second, 5 feet from the first."""
    return first(name, **{"initiative": 50, "at": [5, 0], **changes})


def afar(name="B", **changes):
    return second(name, **{"at": [30, 0], **changes})


def spell(level=60, **changes):
    keys = {"name": "bolt", "technique": "creo", "form": "ignem", "effects": {"harm": 7}}
    return {**keys, "level": level, **changes}


def magus(bonus=50, level=60, bolt=None, shelf="spells", **changes):
    """A first who has `bolt`, and adds `bonus` to any casting roll."""
    return first(**{"base_casting": bonus, shelf: [spell(level, **(bolt or {}))], **changes})


def mods(fight, who, purpose):
    return dict(fight.roll(who, purpose).mods)


def fatigue_dice(fight, who="A"):
    return sum(len(roll.faces) for roll in fight.find("rolled", who=who, purpose="fatigue"))


def outcome(fight):
    return fight.happened("cast").outcome
