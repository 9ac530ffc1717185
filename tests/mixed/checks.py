"""What must hold of any scenario, however it is mixed."""

from itertools import zip_longest
from pathlib import Path
from random import Random

from msgspec.structs import replace

import certamen
from certamen.core import flow
from certamen.core.events import Chose
from certamen.core.fight import Fight
from certamen.core.round import OVER
from certamen.log.format import Header
from certamen.log.replay import folding
from certamen.log.resuming.points import Resumption
from certamen.log.viewing.narration import narrate
from certamen.log.viewing.past import Past
from certamen.log.writing import LogWriter
from certamen.mechanics.space.gaits import LEAPS, VANISHES
from certamen.report.wording import describe, plain
from tests.field.watching import Watcher
from tests.mixed.scenarios import answers, written
from tests.report.test_sums import needs_no_sum, numbers
from tests.support import whole_state


class WallWatcher(Watcher):
    """Magic may put one body in another's room, or take it through a wall, but not into one."""

    def witness(self, fight, event):
        super().witness(fight, event)
        assert not isinstance(event, Chose) or fight.world.named[event.who].active, event

    def _moved(self, fight, me, event):
        if event.how != VANISHES:
            super()._moved(fight, me, replace(event, by=me.name) if event.how == LEAPS else event)

    def _stands(self, fight, me, event, thrown=False):
        assert self.ground((me.x, me.y)) != "solid", ("in a wall", event)


def check(game, seed):
    """It writes logs in the current folder."""
    dice, scenario = Random(seed), certamen.build(written(game, seed))
    fight = played_and_cloned(scenario, seed, dice)
    log = f"{game}-{seed}.jsonl"
    with LogWriter(Path(log), Header.of(scenario.rules, scenario.resolved, seed, False)) as writer:
        writer.write(fight.events)
    replays(log, fight)
    is_restored(log, scenario, dice)
    is_told(log, scenario, dice)
    assert (verdict := certamen.audit(log)).passed, verdict.message
    match seed % 4:
        case 0:
            stands_up_to_the_table(scenario, seed, dice)
        case 1:
            has_survivors_who_can_fight(log, fight)
        case 2:
            assert certamen.export_markdown(log, f"{game}-{seed}.md", side="red")
            assert all(map(str, certamen.remarks(scenario)))
        case 3:
            assert certamen.estimate(scenario, 2, seed=seed, workers=1).fights == 2


def played_and_cloned(scenario, seed, dice):
    fight, turns = Fight(scenario.setup, seed), 0
    fight.hands.append(WallWatcher())
    flow.muster(fight)
    while fight.state != OVER:
        turns += 1
        if dice.randrange(turns) == 0:  # So that every turn is as likely to be the one kept.
            before, clone = len(fight.events), fight.clone()
        flow.turn(fight)
    clone.run()
    assert_same(clone.events, fight.events[before:], "cloned")
    assert whole_state(clone.world) == whole_state(fight.world), "cloned"
    return fight


def assert_same(events, expected, how):
    parting = next((pair for pair in zip_longest(events, expected) if pair[0] != pair[1]), None)
    assert parting is None, (how, parting)


def replays(path, fight):
    log = certamen.Log(path)
    world = log.rules.new_world()
    assert_same(folding(log, world), fight.events, "read")
    assert whole_state(world) == whole_state(fight.world), "replayed"


def is_restored(log, scenario, dice):
    events = [*certamen.Log(log)]
    for number in dice.choices(range(1, len(events)), k=2):
        point = Resumption.of(log, event=number, scenario=scenario).point
        fight = point.fight()
        fight.run()
        assert_same(fight.events, events[number - len(point.since) :], f"restored at {number}")


def is_told(path, scenario, dice):
    """Each event has a sentence, and sums that give its numbers."""
    log = certamen.Log(path)
    world, past = log.rules.new_world(), Past(log.rules, scenario.resolved)
    for number, event in enumerate(folding(log, world), 1):
        assert describe(log.rules, event, world).lower() != plain(event).lower(), event
        sums = past.work_out(number, event, world)
        results = {sum_.field: sum_.result for sum_ in sums}
        for field, figure in numbers(event).items():
            if field in results or not needs_no_sum(log.rules.name, event, field):
                assert results.get(field) == figure, (field, event)
    assert [*narrate(log.rules, log)]
    assert str(certamen.explain(path, dice.randint(1, number)))


def stands_up_to_the_table(scenario, seed, dice):
    how = {"control": "red", "roll": dice.choice(["red", "nobody"]), "pause": "phase"}
    out = f"{scenario.rules.name}-{seed}-table.jsonl"
    game = certamen.play(scenario, [*answers(scenario, dice), "auto"], seed=seed, out=out, **how)
    assert game.world.over
    assert certamen.replay(out).world == game.world
    assert (verdict := certamen.audit(out)).passed, verdict.message
    is_told(out, scenario, dice)
    assert not (again := certamen.rejudge(out, {"title": "Again"})), again.parting


def has_survivors_who_can_fight(log, fight):
    rules, entries = fight.setup.rules, certamen.survivors(log)
    sides = {"old": [*entries, {"use": "soldier", "name": "Page"}], "new": "soldier"}
    keys = {"rules": rules.name, "max_rounds": 2, "library": entries.library}
    sequel = Fight(certamen.build({**keys, "sides": sides}).setup, 1)
    flow.muster(sequel)
    for name in (entry["name"] for entry in entries):
        was, now = fight.world.named[name], sequel.world.named[name]
        for track in (track.name for track in rules.tracks if not track.fleeting):
            kept = rules.bounded(was, track, getattr(was, track))
            assert getattr(now, track) == kept or (track == "shock" and not was.active), track
    sequel.run()
