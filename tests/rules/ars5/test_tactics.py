"""The built-in tactics, and the library that they fight with."""

import pytest

import certamen
from certamen import rules
from certamen.core.choices import Hand
from certamen.core.fight import Fight
from certamen.scenario.library import Library
from certamen.testing import use
from tests.rules.ars5.cast import fighter, first, magus, spell

LIBRARY = Library(rules.load("ars5"))


class Referee(Hand):
    """The built-in choices are not put to the refusals in play, so this does it."""

    def choose(self, fight, me, moment, attempt):
        action = moment.default(fight, me)
        if (fight.hooked or fight.space.field is not None) and moment.name == "action":
            action = fight.setup.sensible(fight, me, moment, action)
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


def test_a_soldier_exerts_himself_only_while_it_costs_no_penalty(arena):
    fight = arena(use("soldier", name="A"), fighter("B", attack=-99, soak=500)).step_round(3)
    assert (len(fight.find("struck", who="A")), fight["A"].fatigue) == (3, 1)


@pytest.mark.parametrize(("distance", "at_once"), [(20, True), (200, False)])
def test_an_archer_shoots_or_walks_into_range(arena, distance, at_once):
    fight = arena("hunter", "soldier", distance=distance, surprised="soldier")
    assert (first_choice(fight, "hunter").do == "shoot") == at_once
    fight.step_round(6).happened("shot", who="hunter")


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
    fight = arena(adept, fighter("B"), options={"improvising": False})
    fight.rig("B", initiative=2).step_round().happened("chose", do="counter")


DRILLED = {"count": 3, "group": "g", "trained": True, "abilities": {"brawl": 3, "leadership": 3}}


def test_a_group_stays_by_the_ward_of_any_member(arena):
    grogs = [fighter("V", group="g", vanguard=True), fighter("Grog", group="g", defends="M")]
    assert first_choice(arena([*grogs, magus()], "giant", distance=200), "V").do == "wait"


def test_two_who_defend_each_other_still_go_to_the_fight(arena):
    pair = [fighter("A", defends="B"), fighter("B", defends="A")]
    assert first_choice(arena(pair, "scholar", distance=60), "A").do == "attack"


@pytest.mark.parametrize(("foes", "bonus"), [(1, None), (2, "defense")])
def test_a_trained_group_closes_ranks_against_several_who_can_wound_it(arena, foes, bonus):
    raiders = [first(f"X{n}", attack=12, soak=99) for n in range(foes)]
    fight = arena(fighter("A", **DRILLED), raiders, distance=2).rig("A 1", defense=[9] * foes)
    assert dict(first_choice(fight, "A 1").how).get("bonus") == bonus


def test_one_who_cannot_wound_a_trained_group_splits_it_once_he_has_help(arena):
    fight = arena(
        [first("X"), fighter("Y", init=500)], fighter("A", soak=99, **DRILLED), distance=2
    )
    assert [c.action.do for c in fight.step_round().find("chose")][:2] == ["attack", "split"]


def test_a_grappled_magus_casts_without_gestures(arena):
    wrestler = first("B", abilities={"brawl": 50}, tactics="grapple", soak=99)
    caster = magus(spells=[spell(level=5)], tactics="brace")
    assert dict(first_choice(arena(caster, wrestler, distance=2), "M").how)["gestures"] == "none"


def test_a_magus_does_not_try_to_dispel_a_friends_magic(arena):
    binder = magus("Friend", spells=[spell(level=5, effects="bind")], characteristics={"qik": 99})
    fight = arena(
        [magus(spells=[spell(effects="dispel")]), binder],
        fighter("B"),
        surprised="B",
        options={"improvising": False},
    )
    assert (
        first_choice(fight.rig("Friend", casting=5).order("Friend", cast="bolt"), "M").do
        == "attack"
    )


def test_a_magus_finishes_by_hand_what_his_spell_only_scratches(arena):
    fight = arena(magus(), fighter("B", light_wounds=50), distance=2, surprised="B")
    assert first_choice(fight, "M").do == "attack"


@pytest.mark.rule("combat.helpless")
def test_being_bound_does_not_hide_wounds(arena):
    bound = fighter("B", heavy_wounds=2, conditions={"name": "bound", "holds": True})
    fight = arena(fighter("A"), bound, distance=2).rig("A", attack=5).play("A", "attack")
    assert fight.happened("struck").advantage == 25


def test_what_a_magus_weighed_in_earlier_fights_changes_no_later_one():
    def scenario():
        magi = ["hoplite", "bonisagus", use("healer", shares_parma="soldier"), "soldier"]
        return certamen.build({"rules": "ars5", "sides": {"a": magi, "b": ["tremere", "dragon"]}})

    def events(played, seed):
        fight = Fight(played.setup, seed)
        fight.run()
        return fight.events

    used = scenario()
    assert all(events(used, seed) == events(scenario(), seed) for seed in range(15))


def test_a_magus_would_rather_hope_for_a_doubled_die_than_punch_a_giant(arena):
    fight = arena(magus(), "giant", surprised="giant")
    assert first_choice(fight, "M").do == "cast"


@pytest.mark.parametrize(("ally", "verb"), [("knight", "wait"), ("scholar", "attack")])
def test_a_magus_with_no_useful_spell_leaves_the_melee_to_any_who_will_fight(arena, ally, verb):
    party, options = [magus(spells=[]), ally], {"improvising": False}
    fight = arena(party, "giant", surprised="giant", options=options)
    assert first_choice(fight, "M").do == verb


def test_a_magus_with_no_useful_spell_brings_his_defenders_to_the_fight(arena):
    covenant = [magus(spells=[]), fighter("Grog", defends="M"), "knight"]
    fight = arena(covenant, fighter("B", attack=-99, soak=500, tactics="wait"), distance=30)
    fight.step_round(4).happened("struck", who="Grog")
    fight.never("struck", who="M")


def test_those_who_keep_within_a_ward_for_good_come_to_a_stalemate(arena):
    lezi = use("great-lezi", already_cast="circle-of-beast-warding")
    ending = (
        arena(lezi, use("falcon", morale="fearless"), rules="ars5").run().happened("fight_ended")
    )
    assert ending.how == "stalemate"


def test_from_inside_her_ward_she_uses_what_reaches_and_does_not_go_out(arena):
    ward, wolf = "circle-of-beast-warding", use("wolf", at=[8, 0], tactics="wait")
    blast = spell("blast", range="touch", effects={"wound": "fatal"})
    maga = magus(spells=[ward, blast, spell()], already_cast=ward, at=[0, 0])
    fight = arena(maga, wolf, rules="ars5").step_round()
    assert fight.find("chose", who="M", moment="action")[0].action.at == "wolf"
    assert not fight.find("moved", who="M")


@pytest.mark.parametrize(("gap", "does"), [(4, "attack"), (12, "move")])
def test_a_ward_with_a_good_blow_joins_in_only_where_her_guard_covers_her(arena, gap, does):
    ours = [fighter("Ward", at=[0, 0]), fighter("Grog", at=[0, 1], defends="Ward", tactics="wait")]
    # Against most of these she is no fighter.
    theirs = [fighter("Foe", defense=7, at=[gap, 0], tactics="wait")]
    theirs += [fighter(f"Far {n}", defense=60, at=[90, n], tactics="wait") for n in range(5)]
    fight = arena(ours, theirs, rules="ars5")
    assert fight.step_round().find("chose", who="Ward", moment="action")[0].action.do == does
