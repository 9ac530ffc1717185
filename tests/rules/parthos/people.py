"""Round numbers, so that each expected value can be worked out by eye."""

import pytest

rule = pytest.mark.rule


def spell(name="bolt", **changes):
    usual = {"list": "sorcery", "level": 1, "cost": 10, "range": 100, "effects": {"harm": 6}}
    return {"name": name, **usual, **changes}


def hold(**changes):
    return spell("hold", **{"cost": "8/3", "duration": "5+(2)", "effects": "bind", **changes})


def mage(*spells, **changes):
    usual = {"name": "Mage", "ma": 70, "level": 5, "class_list": "sorcery", "at": [0, 0]}
    tracks = {"max_stamina": 30, "max_power": 40}
    return {**usual, **tracks, "spells": list(spells or [spell()]), **changes}


def brute(name="Brute", damage=4, **changes):
    usual = {"max_stamina": 100, "attack": 60, "save": 40, "at": [5, 0]}
    return {"name": name, **usual, "weapons": {"name": "club", "damage": damage}, **changes}


def cast(fight, name="bolt", roll=50, **line):
    return fight.rig("Mage", casting=roll).play("Mage", cast=name, **line)


def hit_first(fight, roll=50):
    """The brute will swing at the mage before she acts."""
    fight.rig("Brute", initiative=100, attack=roll).rig("Mage", initiative=1)
    return fight.order("Brute", attack="Mage")


def rounds(fight, count):
    for _ in range(count):
        fight.step_round()
    return fight
