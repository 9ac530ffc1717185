"""Combatants with round numbers, so that each expected value can be worked out by eye."""

import pytest

rule = pytest.mark.rule


def fighter(name, init=0, attack=10, defense=10, damage=5, **changes):
    line = {"name": "sword", "init": init, "attack": attack, "defense": defense, "damage": damage}
    return {"name": name, "attacks": [line], "soak": 5, **changes}


def first(name="A", **changes):
    """A fighter who acts before the others."""
    return fighter(name, init=1000, **changes)


def spell(name="bolt", **changes):
    basic = {"technique": "creo", "form": "ignem", "level": 20, "effects": {"wound": "light"}}
    return {"name": name, **basic, **changes}


def magus(name="M", **changes):
    """Its Casting Score with its one spell is 20, which is also the level."""
    return {"name": name, "arts": {"creo": 10, "ignem": 10}, "spells": [spell()], **changes}


def mods(fight, who, purpose):
    return dict(fight.roll(who, purpose).mods)


def wounds(state):
    return state.light_wounds, state.medium_wounds, state.heavy_wounds, state.incapacitating_wounds


def summed(named):
    return sum(amount for _, amount in named)
