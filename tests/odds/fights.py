"""Small scenarios whose fights are quick."""

import certamen


def fighter(name, attack=10, defense=10, damage=9, **changes):
    """Never tires, and every blow that lands costs a Body level, so none is carried over."""
    sword = {"name": "sword", "attack": attack, "defense": defense, "damage": damage}
    levels = {"body_levels": [0, -1], "tireless": True}
    return {"name": name, "attacks": [sword], "soak": 5, **levels, **changes}


def duel_data(red=None, blue=None, **keys):
    sides = {"red": red or fighter("Ann"), "blue": blue or fighter("Bob")}
    return {"distance": 1, "sides": sides, **keys}


def duel(red=None, blue=None, **keys):
    return certamen.build(duel_data(red, blue, **keys))


def timeless(result):
    return {key: value for key, value in result.as_json().items() if key != "seconds"}
