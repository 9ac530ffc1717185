"""The peers, each run as it ships."""

import sys
from time import process_time

from eventsourcing.application import Application
from eventsourcing.domain import Aggregate, event


def dnd_battler(checkout, seconds):
    """Combatant-rounds a second, four guards against four bandits."""
    sys.path.insert(0, str(checkout))
    from DnD_battler import Creature, Encounter, log

    log.setLevel("ERROR")  # It ships at DEBUG, building records that nothing prints.
    creatures = []
    for kind, alignment in (("guard", "good"), ("bandit", "evil")):
        for _ in range(4):
            creature = Creature.load(kind)
            creature.alignment = alignment
            creature.alt_attack = {"name": None}  # Or it crashes.
            creatures.append(creature)
    encounter = Encounter(*creatures)
    start = process_time()
    while process_time() - start < seconds:
        encounter.battle(reset=True)
    return sum(creature.tally["rounds"] for creature in creatures) / (process_time() - start)


class Melee(Aggregate):
    def __init__(self):
        self.wounds = {}

    @event("Wounded")
    def wound(self, who, amount, by):
        self.wounds[who] = self.wounds.get(who, 0) + amount


def eventsourcing(seconds, events=5_000):
    """Events a second, rebuilding one aggregate from the library's in-memory store."""
    application, melee = Application(), Melee()
    for number in range(events - 1):
        melee.wound(f"Grog {number % 8}", 1, "Raider")
    application.save(melee)
    start, replays = process_time(), 0
    while process_time() - start < seconds:
        application.repository.get(melee.id)
        replays += 1
    return replays * events / (process_time() - start)
