"""Any orders at all, however foolish, leave a fight that adds up."""

from hypothesis import given, settings
from hypothesis import strategies as st

import certamen
from certamen import rules
from certamen.core.choices import Hand
from certamen.core.events import Action, Chose, Rolled
from certamen.core.fight import Fight
from certamen.log.viewing.narration import narrate
from certamen.scenario.library import Library

RULES = rules.load("d20")
LIBRARY = Library(RULES)
SPELLS = LIBRARY.names("spells")
MAGUS = {
    "use": "warded-magus",
    "count": 2,
    "base_casting": 30,
    "skills": {"parma_magica": 3, "finesse": 15},
    "feats": {"life_boost": True, "magical_memory": True},
    "weapons": ["dagger", "javelin"],
    "spells": SPELLS[::2],
    "mastered": SPELLS[::4],
    "texts": SPELLS[1::2],
    "powers": LIBRARY.names("powers"),
    "vis": 12,
}
SIDES = {side: [MAGUS, "soldier"] for side in ("red", "blue")}
SETUP = certamen.build({"rules": "d20", "distance": 15, "max_rounds": 12, "sides": SIDES}).setup


class Whim(Hand):
    def __init__(self, random):
        super().__init__("test")
        self.random = random

    def choose(self, fight, me, moment, attempt):
        if attempt > 3:
            return None
        pick = self.random.choice
        verbs = [verb for verb in RULES.verbs if verb.moment == moment.name]
        verb = pick([verb for verb in verbs if verb.name not in ("yield", "flee")])
        what = pick(verb.repertoire(me.profile) or [""])
        at = pick(list(fight.world.named)) if verb.aim(me.profile, what) else ""
        values = {int: (-1, 0, 1, 2, 3), bool: (0, 1), str: SPELLS}
        how = [(key, pick(values.get(kind, kind))) for key, kind in verb.details.items()]
        some = tuple(detail for detail in how if self.random.random() < 0.15)
        return Chose(me.name, Action(verb.name, what, at, None, some), moment.name, "test")

    def witness(self, fight, event):
        if isinstance(event, Rolled) and event.purpose in ("attack", "casting"):
            assert fight.world.named[event.who].can_act(), event


@settings(max_examples=max(100, settings().max_examples))
@given(st.randoms(use_true_random=True), st.integers(0, 2**32))
def test_no_run_of_choices_breaks_the_tracks_or_lets_the_fallen_act(random, seed):
    fight = Fight(SETUP, seed)
    fight.hands.append(Whim(random))
    fight.run()
    assert list(narrate(RULES, fight.events))
    for me in fight.world.combatants:
        assert min(me.vis, me.subdual, me.max_hp - me.hp, me.parries) >= 0
        assert not me.active or me.subdual <= me.hp
        assert all(watcher.readied.at == me.name for watcher in me.watchers)
