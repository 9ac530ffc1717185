"""The built-in tactics, and the library that they fight with."""

import pytest

import certamen
from certamen import rules
from certamen.core.choices import Hand
from certamen.core.fight import Fight
from certamen.scenario.library import Library
from certamen.testing import use
from tests.rules.ars5.cast import fighter, magus, spell

LIBRARY = Library(rules.load("ars5"))


class Referee(Hand):
    """The built-in choices are not put to the refusals in play, so this does it."""

    def choose(self, fight, me, moment, attempt):
        action = moment.default(fight, me)
        assert not fight.refusal(me, action, moment), action


def refereed(red, blue, seed):
    scenario = certamen.build(
        {"rules": "ars5", "max_rounds": 15, "sides": {"red": red, "blue": blue}}
    )
    fight = Fight(scenario.setup, seed)
    fight.hands.append(Referee("test"))
    fight.run()
    return fight


def first_choice(fight, who):
    return fight.step_round().find("chose", who=who, moment="action")[0].action


@pytest.mark.parametrize("name", LIBRARY.names("combatants"))
def test_every_template_fights_within_the_rules(name):
    assert refereed(
        [use(name, name="X")], ["hoplite", "hunter", use("wolf", count=2, group="g")], 1
    ).world.ending


@pytest.mark.parametrize("name", LIBRARY.names("spells"))
def test_every_spell_does_something(arena, name):
    entry = LIBRARY.expand("spells", {"use": name})
    caster = magus(
        spells=[{"use": name, "casting": 99}],
        vis={entry["form"]: 9},
        arts={entry["form"]: 9},
        light_wounds=1,
    )
    kind = {"animal": {"body": "animal"}, "infernal": {"might": 5, "realm": "infernal"}}.get(
        entry.get("only"), {}
    )
    target = fighter(
        "B",
        defense=-99,
        characteristics=dict.fromkeys(("sta", "str", "dex"), -99),
        size=-50,
        **kind,
    )
    keys = (
        {"scenes": {"activities": {"who": "M", "perform": name}}}
        if entry.get("ritual")
        else {"surprised": "B"}
    )
    fight = arena(
        caster, target, idle=True, distance=2, options={"old_wounds_reopen": False}, **keys
    ).rig("M", casting=5)
    fight.run() if entry.get("ritual") else fight.play("M", cast=name)
    effects = ("wounded", "tired", "mended", "stripped")
    lasting = fight.find("condition_began", condition=lambda c: c.by == "M")
    assert lasting or fight.find("rolled", purpose="dispelling") or any(map(fight.find, effects))
    assert fight.narration()


def test_a_soldier_exerts_himself_only_while_it_costs_no_penalty(arena):
    fight = arena(use("soldier", name="A"), fighter("B", attack=-99, soak=500)).step_round(3)
    assert (len(fight.find("struck", who="A")), fight["A"].fatigue) == (3, 1)


@pytest.mark.parametrize(("distance", "verb"), [(20, "shoot"), (200, "move")])
def test_an_archer_shoots_or_walks_into_range(arena, distance, verb):
    assert (
        first_choice(
            arena("hunter", "soldier", distance=distance, surprised="soldier"), "hunter"
        ).do
        == verb
    )


def test_a_shield_grog_stays_by_his_ward(arena):
    fight = arena(
        [use("soldier", name="Grog", defends="flambeau"), "flambeau"], "giant", distance=200
    )
    assert first_choice(fight, "Grog").do == "wait"


@pytest.mark.parametrize(("ally_at", "chosen"), [([0, -20], "blast"), ([0, 9], "dart")])
def test_a_magus_keeps_blasts_off_his_friends(arena, ally_at, chosen):
    caster = magus(spells=[spell("dart"), spell("blast", radius=5)], at=[0, 0])
    fight = arena(
        [caster, fighter("Ally", at=ally_at)],
        fighter("B", count=3, at=[0, 10]),
        surprised=["B", "Ally"],
    )
    assert first_choice(fight, "M").what == chosen


def test_a_magus_passes_over_what_he_cannot_cast_or_get_through(arena):
    deadly = {"effects": {"wound": "fatal"}}
    spells = [
        spell("great", level=60, **deadly),
        spell("stopped", level=28, **deadly),
        spell("small", level=5),
    ]
    assert (
        first_choice(arena(magus(spells=spells), fighter("B", might=10), surprised="B"), "M").what
        == "small"
    )


def test_a_magus_parries_by_magic_when_he_is_likely_to_manage_it(arena):
    adept = magus(arts={"rego": 20, "terram": 15}, abilities={"finesse": 9}, spells=[])
    arena(adept, fighter("B")).rig("B", initiative=2).step_round().happened("chose", do="counter")
