"""Plays the bundled scenarios and the library, and strikes off each rule as it is seen."""

import re
from collections import defaultdict
from fnmatch import translate
from functools import cache
from operator import attrgetter
from random import Random

import certamen
from certamen import rules
from certamen.core.events import kind_of, rule_of
from certamen.core.fight import Fight
from certamen.log.viewing.past import Past
from certamen.scenario.bundled import bundled
from certamen.scenario.library import Library
from certamen.scenario.reference import reference


def played(scenario, seed):
    fight = Fight(scenario.setup, seed)
    fight.run()
    return fight.events


@cache
def scenarios(name):
    return [each for each in map(loaded, bundled()) if each.rules.name == name]


loaded = cache(certamen.load)


@cache
def library(name):
    return Library(rules.load(name)).names("combatants")


@cache
def sitting(name, seed):
    """The bundled scenarios, and some of the library at three a side: each with its events."""
    draw, names = Random(seed), library(name)

    def side(letter):
        return [{"use": use, "name": f"{letter}{n}"} for n, use in enumerate(draw.sample(names, 3))]

    melees = [{"rules": name, "sides": {"a": side("A"), "b": side("B")}} for _ in range(3)]
    built = [*map(certamen.build, melees)]
    built.append(certamen.build(_rash(melees[0], built[0], draw)))
    return [(each, played(each, seed)) for each in [*scenarios(name), *built]]


def _rash(melee, scenario, draw):
    """The same, with each caster set on some spell that the planner might never choose.

    Some begin with the die's highest face, which in several games is a mishap.
    """

    def told(entry):
        spells = scenario.rules.verb["cast"].repertoire(
            scenario.setup.recruits[entry["name"]].profile
        )
        purposes = scenario.rules.purposes
        dice = {"casting": purposes.sides} if "casting" in purposes and draw.random() < 0.3 else {}
        return entry | ({"tactics": {"cast": draw.choice(spells)}, "dice": dice} if spells else {})

    return melee | {"sides": {side: [*map(told, its)] for side, its in melee["sides"].items()}}


def leaves(value):
    """The words and numbers in a value, as a scenario would write them."""
    if isinstance(value, tuple | list):
        return [leaf for item in value for leaf in leaves(item)]
    return [("no", "yes")[value] if isinstance(value, bool) else str(value)]


def readings(key, event, past, sums):
    """What an event says under one key of a `shows`."""
    first, _, rest = key.partition(".")
    if key == "term":
        terms = [label for sum_ in sums for label, amount in sum_.terms if amount]
        return terms + [step.label for sum_ in sums for step in sum_.steps]
    if key == "phase":
        return [past.world.phase]
    if first not in ("who", "target") or not rest:
        return leaves(attrgetter(key)(event))
    me = past.world.named.get(getattr(event, first))
    if me is None:
        return []
    if rest == "has":
        return [word for each in me.conditions for word in (each.name, *each.tags)]
    if rest == "ground":
        return [past.world.space.ground(me)]
    return leaves(attrgetter(rest)(past.equipped(me.name) if "." in rest else me))


class Sign:
    """One event that a rule `shows` in."""

    def __init__(self, rule, keys):
        self.rule, self.keys = rule, keys
        self.tests = [(k, re.compile(translate(v)).match) for k, v in keys.items() if k != "event"]

    def fits(self, *seen):
        return all(any(map(test, readings(key, *seen))) for key, test in self.tests)


class Survey:
    """A rule has occurred once all that it `shows` has been seen; or else, once it is cited."""

    def __init__(self, listed):
        self.uncited = {rule.id for rule in listed if not rule.shows}
        self.signs = defaultdict(list)
        for rule in listed:
            for keys in () if isinstance(rule.shows, str) else rule.shows:
                self.signs[keys["event"]].append(Sign(rule.id, keys))

    def unseen(self):
        signs = [sign for waiting in self.signs.values() for sign in waiting]
        return sorted([*self.uncited, *(f"{sign.rule} {sign.keys}" for sign in signs)])

    def watch(self, scenario, events):
        self.uncited.difference_update(map(rule_of, events))
        if not any(self.signs[kind] for kind in set(map(kind_of, events))):
            return
        past = Past(scenario.rules, scenario.resolved)
        summed = any("term" in sign.keys for waiting in self.signs.values() for sign in waiting)
        for number, event in enumerate(events, 1):
            scenario.rules.apply(past.world, event)
            sums = (
                past.work_out(number, event, past.world)
                if summed
                else past.pass_over(number, event)
            )
            if waiting := self.signs[kind_of(event)]:
                waiting[:] = [sign for sign in waiting if not sign.fits(event, past, sums)]


@cache
def shared():
    """The rules that are the same in every game, and so need occur in only one."""
    listed = [rule for name in rules.names() for rule in reference(name).values()]
    return list({rule.id: rule for rule in listed if listed.count(rule) > 1}.values())
