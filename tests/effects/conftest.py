"""Ann has a wand, since a device is written alike in every game. Bob is her foe."""

import pytest

import certamen
from certamen import rules
from certamen.core.events import Harm, RoundBegan, kind_of
from certamen.core.fight import Fight
from certamen.core.restoring import Restorer

GAMES = [name for name in rules.names() if rules.load(name).arcana]


class Played:
    def __init__(self, encounter):
        self.encounter = encounter
        self.world = encounter.world
        self.story = encounter.narration()
        self.rounds, number = [], 0
        for event in encounter.events:
            number = event.round if isinstance(event, RoundBegan) else number
            self.rounds.append((number, event))

    def all(self, kind, after=0, **fields):
        """The events of a kind with these fields, from the rounds after one."""
        return [
            event
            for number, event in self.rounds
            if kind_of(event) == kind and (number > after or not after)
            if all(getattr(event, key) == value for key, value in fields.items())
        ]

    def harm(self, to, by=None, after=0):
        hurts = [e for number, e in self.rounds if isinstance(e, Harm) and number > after]
        return sum(e.amount for e in hurts if e.who == to and by in (None, e.by))

    def choices(self, who, after=0):
        return [event.action for event in self.all("chose", after, who=who, moment="action")]


class Trials:
    """Lengths are in paces. Every fight is audited, and played on from its middle."""

    def __init__(self, game):
        self.game = game
        self.rules = rules.load(game)
        self.pace = self.rules.spacing / 2
        self.hard = self.rules.arcana.usual_ease + 300
        self.easy = self.rules.arcana.usual_ease - 300
        self.grave = "40" if game != "riddle" else "6"
        """Harm that is sure to tell."""

    def soldier(self, name, y, x=0, **keys):
        return {"use": "soldier", "name": name, "at": [x * self.pace, y * self.pace], **keys}

    def scenario(self, effects, at, ann=None, bob=None, red=(), blue=(), wand=None, **keys):
        ann = {"tactics": ["wait"], **(ann or {})}
        if effects:
            device = {"name": "wand", "range": 100 * self.pace, "force": 999, "effects": effects}
            aim = {"to": [n * self.pace for n in at]} if isinstance(at, list) else {"at": at}
            ann["devices"] = [device | (wand or {})]
            ann["orders"] = [{"round": 1, "activate": "wand", **aim}, *ann.get("orders", ())]
        bob = {"orders": [{"round": 1, "do": "wait"}], "y": 1.5, **(bob or {})}
        sides = {
            "red": [self.soldier("Ann", 0, **ann), *red],
            "blue": [self.soldier("Bob", **bob), *blue],
        }
        return certamen.build({"rules": self.game, "max_rounds": 6, "sides": sides, **keys})

    def __call__(self, effects, at="Bob", seeds=6, **keys):
        """Some fights in which Ann uses the wand in round 1, while Bob waits."""
        scenario = self.scenario(effects, at, **keys)
        fights = [certamen.Encounter(scenario, seed).run() for seed in range(seeds)]
        assert certamen.audit(fights[0].save()).passed
        events = [*fights[0].events]
        restorer = Restorer(Fight(scenario.setup, 0))
        for number, event in enumerate(events[: len(events) // 2], 1):
            restorer.read(number, event)
        restored = restorer.fight.clone()
        restored.run()
        assert restored.events == events[len(events) // 2 - len(restorer.since) :]
        return [Played(fight) for fight in fights]

    def harm(self, to, by, effects, at="Bob", **keys):
        """All that one does to another after round 1."""
        return sum(played.harm(to, by, 1) for played in self(effects, at, **keys))


@pytest.fixture(params=GAMES)
def trials(request):
    return Trials(request.param)
