"""A game master takes from a sheet what a casting, a maintained spell or a readied action names."""

import pytest

import certamen
from certamen.core.events import ConditionEnded
from certamen.core.table_events import Lapsed
from certamen.rules.d20.events import Attacked, Cast, FastCast, StoppedCasting
from tests.rules.d20.support import BOW, SWORD, afar, magus
from tests.table.games import Played

MEMORY = {"feats": {"magical_memory": True}}
LONG_CASTINGS = [
    ("spells", {"bolt": {"ritual": True}}, "cast bolt at Bob"),
    ("texts", {}, "cast bolt at Bob"),
    ("spontaneous", MEMORY, "improvise bolt at Bob contemplate yes"),
]


def play(ann, *answers, bob=None):
    """Ann acts first, and the table chooses for both."""
    sides = {"red": [{**ann, "name": "Ann"}], "blue": [afar("Bob", **(bob or {}))]}
    scenario = certamen.build({"rules": "d20", "sides": sides, "options": {"botch_dice": 0}})
    return Played(scenario, answers, seed=1, control="everyone", pause="never")


@pytest.mark.parametrize(("shelf", "keys", "order"), LONG_CASTINGS)
def test_a_long_casting_lapses_when_its_spell_is_taken_away(shelf, keys, order):
    played = play(magus(shelf=shelf, **keys), order, f"set Ann {shelf} []", "wait")
    [lapsed] = played.events(Lapsed)
    assert (lapsed.who, lapsed.action.what) == ("Ann", "bolt")
    assert f"Ann can no longer {order.split()[0]} bolt" in played.shown
    assert played.audited()
    assert not played.events(Cast)


def test_a_casting_lapses_in_the_very_turn_that_it_is_due():
    played = play(magus(level=20, shelf="texts"), "cast bolt", "wait", "set Ann texts []", "wait")
    assert len(played.events(Lapsed, who="Ann")) == 1
    assert played.audited()
    assert not played.events(Cast)


def test_a_known_spell_read_from_its_text_lapses_with_the_text():
    ann = magus(texts=magus()["spells"])
    played = play(ann, "cast bolt text yes", "set Ann texts []", "wait")
    assert len(played.events(Lapsed, who="Ann")) == 1
    assert played.audited()


def test_a_casting_that_is_broken_off_first_does_not_also_lapse():
    played = play(magus(shelf="texts"), "cast bolt", "wait", "set Ann texts []", "attack Bob")
    assert [stop.why for stop in played.events(StoppedCasting)] == ["it is broken off"]
    assert played.audited()
    assert not played.events(Lapsed)


def test_a_maintained_spell_lasts_until_its_caster_lets_go():
    curse = {"duration": "concentration", "effects": {"modify": {"attack": -2}}}
    played = play(magus(100, bolt=curse), "cast bolt", "set Ann spells []", *["wait"] * 3)
    assert [condition.name for condition in played.world["Bob"].conditions] == ["bolt"]
    played = played.resume("attack Bob")
    assert played.events(ConditionEnded, who="Bob", name="bolt")
    assert played.audited()


@pytest.mark.parametrize(("what", "ruling"), [("bolt", "spells []"), ("bow", "weapons []")])
def test_a_readied_action_lapses_with_what_it_names(what, ruling):
    ann = magus(weapons=[SWORD, BOW])
    played = play(ann, f"ready {what} at Bob", f"set Ann {ruling}", "attack Ann")
    assert [lapsed.action.what for lapsed in played.events(Lapsed, who="Ann")] == [what]
    assert not played.events(Attacked, who="Ann")
    assert played.audited()


@pytest.mark.parametrize("order", ["fast-cast vis 2", "cast bolt vis 2"])
def test_a_casting_lapses_when_its_vis_is_taken_away(order):
    ann = magus(level=20, shelf="texts", vis=2)
    played = play(ann, order, "set Ann vis 1", "attack Ann", "wait", bob={"weapons": "sap"})
    assert (len(played.events(Lapsed, who="Ann")), played.world["Ann"].vis) == (1, 1)
    assert played.audited()


def test_a_fast_casting_goes_off_without_the_spell_that_it_was_like():
    played = play(magus(), "fast-cast like bolt", "set Ann spells []", "attack Ann")
    assert len(played.events(FastCast, who="Ann")) == 1
    assert played.audited()
