import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

import certamen
from certamen import BadInput
from certamen.encounter import as_scenario
from certamen.scenario.bundled import bundled
from certamen.tactics.conditions import parse_condition
from certamen.tactics.readings import Situation
from certamen.testing import use
from tests.support import write


def sheets(scenario):
    return {name: squad.sheet for squad in scenario.squads for name in squad.names}


def test_an_override_merges_into_its_template_and_a_list_replaces():
    entry = use("veteran", characteristics={"str": 4}, weapons=["mace"], armour={"protection": 9})
    sheet = sheets(certamen.build({"sides": {"a": entry, "b": "wolf"}}))["veteran"]
    assert (sheet.characteristics.strength, sheet.characteristics.stamina) == (4, 2)
    assert [weapon.name for weapon in sheet.weapons] == ["mace"]
    assert (sheet.armour.protection, sheet.armour.load) == (9, 2.5)


def test_an_entry_may_build_on_the_one_that_it_hides():
    write("mine.yaml", "combatants:\n  wolf: {use: wolf, size: 1}")
    write(
        "a.yaml",
        "include: mine.yaml\nlibrary: {combatants: {Wolf: {use: wolf, wounds: 2}}}\n"
        "sides: {a: wolf, b: bear}",
    )
    wolf = sheets(certamen.load("a.yaml"))["Wolf"]
    assert (wolf.size, wolf.wounds, wolf.pace) == (1, 2, 16)


def test_copies_are_numbered_and_a_shared_name_takes_its_side():
    sides = {
        "a": [use("soldier", count=2), "soldier", "wolf"],
        "b": ["soldier", use("bear", count=0)],
    }
    assert list(sheets(certamen.build({"sides": sides}))) == [
        "a soldier 1",
        "a soldier 2",
        "a soldier 3",
        "wolf",
        "b soldier",
    ]


@pytest.mark.parametrize("name", bundled())
def test_a_resolved_scenario_plays_the_same_fight_with_no_library(name):
    scenario = certamen.load(name)
    again = certamen.build(json.loads(json.dumps(scenario.resolved)))
    assert again.resolved == scenario.resolved
    assert certamen.Encounter(again, 3).run().events == certamen.Encounter(scenario, 3).run().events


@pytest.mark.parametrize("path", ["Grog.count", "covenant.grog.count", "sides.covenant.0.count"])
def test_set_finds_a_value_by_any_of_its_paths(cli, path):
    state = json.loads(cli("run", "skirmish", "--set", f"{path}=6", "--json").out)["state"]
    assert len(state["combatants"]) == 9


def test_set_reaches_into_templates():
    changes = {
        "Grog.weapons.axe.damage": "9",
        "Raider.armour": "full chain",
        "options.botch_dice": 3,
    }
    scenario = certamen.load("skirmish", changes)
    assert sheets(scenario)["Grog 1"].weapons[0].damage == 9
    assert sheets(scenario)["Raider 1"].armour.protection == 12
    assert scenario.resolved["options"]["botch_dice"] == 3


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (
            "Grgo.count=2",
            "--set Grgo.count: unknown key, side or combatant 'Grgo'; did you mean 'Grog'?",
        ),
        ("Grog.cuont=2", "--set Grog.cuont: unknown key 'cuont'; did you mean 'count'?"),
        ("Grog.count=many", "--set Grog.count: 'count' should be a whole number"),
        ("Grog.count", "write it as PATH=VALUE"),
    ],
)
def test_a_bad_set_is_named(cli, change, message):
    done = cli("run", "skirmish", "--set", change)
    assert done.code == 2
    assert message in done.err


@pytest.mark.parametrize(
    ("selector", "target"),
    [
        ("nearest", "N"),
        ("farthest", "F"),
        ("weakest", "W"),
        ("Pair", "Pair 1"),
        ("pair 2", "Pair 2"),
    ],
)
def test_a_tactic_picks_its_target(arena, selector, target):
    foes = [
        use("wolf", name="N", at=[0, 5]),
        use("wolf", name="W", at=[0, 9], wounds=2),
        use("wolf", name="F", at=[0, 60]),
        use("wolf", name="Pair", count=2, at=[9, 9]),
    ]
    fight = arena(use("soldier", at=[0, 0], tactics={"attack": selector}), foes)
    fight.step()
    fight.happened("chose", who="soldier", at=target)


def test_the_first_line_that_applies_and_is_legal_is_followed(arena):
    tactics = [
        {"do": "flee", "when": "me.wounds >= 3"},
        {"cast": "fireball", "when": "allies_in_blast == 0"},
        {"cast": "magic missile", "at": "Far"},
        {"cast": "scorching ray"},
    ]
    foes = [use("wolf", at=[0, 3]), use("wolf", name="Far", at=[0, 900])]
    fight = arena(use("fire-mage", at=[0, 0], tactics=tactics), foes)
    fight.step()
    assert fight.happened("chose", who="fire mage").action.what == "scorching ray"


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ({"atack": "nearest"}, "did you mean 'attack'"),
        ({"cast": "fierball"}, "did you mean 'fireball'"),
        ({"attack": "wolff"}, "did you mean 'wolf'"),
        ({"do": "flee", "when": "me.wonds > 1"}, "did you mean 'wounds'"),
        ({"do": "flee", "when": "__import__('os')"}, "unknown word"),
        ({"do": "flee", "wen": "round > 1"}, "did you mean 'when'"),
        ({"do": "move", "to": [1]}, r"a point is written \[x, y\]"),
    ],
)
def test_a_tactic_is_checked_as_the_file_loads(arena, line, message):
    with pytest.raises(BadInput, match=message):
        arena(use("fire-mage", tactics=line), "wolf")


def test_a_python_function_may_choose_and_its_log_passes_the_audit():
    def coward(me, world):
        return {"do": "flee"} if world.round >= 2 and me.name != "Raider 1" else None

    outcome = certamen.run("skirmish", 1, tactics={"raiders": coward})
    choices = [e for e in certamen.Log(outcome.log) if getattr(e, "source", "") == "python"]
    assert {choice.who for choice in choices} == {"Raider 2", "Raider 3"}
    assert certamen.audit(outcome.log).passed


SCENE = {
    "sides": {
        "The Watch": [
            use("soldier", name="Black Hugh", wounds=2),
            use("soldier", name="Grog", count=2, conditions="prone"),
        ],
        "b": [use("wolf", status="dead"), "bear"],
    }
}


@pytest.mark.parametrize(
    ("text", "holds"),
    [
        ("Black Hugh.wounds == 2", True),
        ('"black hugh".Health < 61% AND not round', True),
        ("Grog 2.standing and Grog 2 has prone", True),
        ("Grog.standing = 2 and the watch.standing ≥ 3", True),
        ("b.dead - 1 > 0 or bear.down", False),
        ("not (wolf.dead or bear.dead)", False),
        ("wolf.dead or bear.dead and round", True),
        ("−1 < round", True),
        ("b.standing-1 == 0", True),
    ],
)
def test_conditions(text, holds):
    fight = certamen.Encounter(certamen.build(SCENE), 1)
    assert bool(parse_condition(text, fight.scenario.words)(Situation(fight._fight.world))) == holds


WORDS = [
    "me",
    "Grog",
    "2",
    ".",
    "wounds",
    "and",
    "not",
    "(",
    ")",
    "<",
    "-",
    "has",
    "prone",
    "'",
    "%",
    " ",
    "round",
]


@given(st.lists(st.sampled_from(WORDS) | st.text(max_size=2), max_size=12).map("".join))
def test_any_condition_is_judged_or_refused(text):
    fight = certamen.Encounter(certamen.build(SCENE), 1)
    try:
        reading = parse_condition(text, fight.scenario.words)
    except ValueError:
        return
    assert isinstance(reading(Situation(fight._fight.world)), int | float)


JUNK = st.recursive(
    st.sampled_from([None, "", "x", "-1", 1e400, 10**30, True, "wolf", "\ud800"]),
    lambda inner: (
        st.lists(inner, max_size=2)
        | st.dictionaries(st.sampled_from(["use", "name", "do", "when", "x"]), inner, max_size=2)
    ),
    max_leaves=4,
)


@given(st.data())
def test_any_value_anywhere_is_played_or_refused(data):
    name = data.draw(st.sampled_from(sorted(bundled())))
    node = top = certamen.load(name).source.data
    while True:
        key = data.draw(st.sampled_from(list(node) if isinstance(node, dict) else range(len(node))))
        if not (isinstance(node[key], dict | list) and node[key] and data.draw(st.integers(0, 4))):
            break
        node = node[key]
    node[key] = data.draw(JUNK)
    try:
        scenario = certamen.build(top)
    except BadInput as error:
        assert str(error)  # noqa: PT017
    else:
        assert certamen.run(scenario, 1).world.over


def test_a_misspelt_purpose_of_written_dice_is_an_error(arena):
    with pytest.raises(BadInput, match="did you mean 'melee'"):
        arena(use("soldier", dice={"mele": 7}), "wolf")


def test_a_face_that_the_die_lacks_is_an_error_as_the_file_loads(arena):
    with pytest.raises(BadInput, match="no melee die has a face of 11"):
        arena(use("soldier", dice={"melee": 11}), "wolf")


def test_a_loaded_scenario_that_imports_a_stat_block_can_be_changed():
    write(
        "cur.txt",
        "Cur\nSize: -1\nCombat:\nBite: Init +2, Attack +8, Defense +6, Damage +1\nSoak: +2\n",
    )
    loaded = certamen.load(write("a.yaml", "rules: ars5\nsides: {a: {from: cur.txt}, b: soldier}"))
    assert list(sheets(as_scenario(loaded, {"soldier.count": 2}))) == [
        "Cur",
        "soldier 1",
        "soldier 2",
    ]
