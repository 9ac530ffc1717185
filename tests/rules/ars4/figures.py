"""Combatants in round numbers, so that each expected value can be worked out by eye."""

import pytest

rule = pytest.mark.rule
SPHERES = (
    *("healing", "necromantic", "combat", "charm", "protection"),
    *("animal", "plant", "weather", "elemental", "sun"),
)


def fighter(name, line=(), **changes):
    sword = {"name": "sword", "init": 5, "attack": 10, "defense": 10, "damage": 5, "fatigue": 20}
    return {"name": name, "attacks": [sword | dict(line)], "soak": 5, **changes}


def archer(name="A", line=(), **changes):
    bow = {"name": "bow", "init": 5, "attack": 4, "damage": 5, "range": 10}
    return {"name": name, "attacks": [bow | dict(line)], "at": [0, 0], **changes}


def dummy(at=(0, 5), name="B", **changes):
    return fighter(name, at=at, **changes)


def spell(**changes):
    bolt = {"name": "bolt", "level": 20, "technique": "creo", "form": "ignem"}
    return bolt | {"effects": {"modify": {"attack": -1}}} | changes


def magus(known=(), **changes):
    """Technique 10, Form 10 and Intelligence 3."""
    arts = {"arts": {"creo": 10, "ignem": 10}, "characteristics": {"int": 3}}
    return {"name": "A", "at": [0, 0], **arts, "spells": [spell(**dict(known))], **changes}


def psion(name="A", score=5, **changes):
    """Focus 4, Insight 2 and a Reserve of 16; its power's roll is the die + 6 + its score."""
    power = {"name": "shove", "discipline": "psychokinesis", "difficulty": 3, "score": score}
    return {
        "name": name,
        "at": [0, 0],
        "insight": 2,
        "characteristics": {"pre": 1, "sta": 2, "int": 3},
        "abilities": {"focus": 4},
        "disciplines": "psychokinesis",
        "powers": [power | {"effects": {"modify": {"attack": -1}}}],
        **changes,
    }


def total(mods):
    return sum(amount for _, amount in mods)
