"""The bundled scenarios and example logs."""

import pytest
from msgspec import structs

import certamen
from certamen.scenario.bundled import bundled
from tests.support import ROOT


@pytest.mark.parametrize("name", bundled())
def test_a_bundled_scenario_plays_and_passes_the_audit(name):
    outcome = certamen.run(name, seed=1)
    assert outcome.world.over
    assert certamen.audit(outcome.log).passed


@pytest.mark.parametrize("log", sorted(ROOT.glob("replays/example-*.jsonl")), ids=lambda p: p.stem)
def test_an_example_log_replays_and_is_what_the_rules_still_give(log):
    """If this fails after a deliberate change, raise the revision and `make examples`."""
    assert certamen.replay(log).world.over
    assert (verdict := certamen.audit(log)).passed, verdict.message


@pytest.mark.parametrize("name", [name for name in bundled() if certamen.load(name).form.expect])
def test_a_bundled_scenario_meets_its_own_expectations(cli, name):
    done = cli("test", name)
    assert done.code == 0, done.out


@pytest.mark.parametrize("name", bundled())
def test_an_event_has_one_spelling_whatever_made_its_values(name):
    """Compiled code makes new floats, so an int for a float, or a float default, would differ."""
    live = certamen.Encounter(name, 2).run()
    for made, read in zip(live.events, certamen.Log(live.save()), strict=True):
        assert repr(made) == repr(read)
        assert not any(isinstance(field.default, float) for field in structs.fields(made)), made
