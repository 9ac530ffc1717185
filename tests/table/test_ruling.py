"""Ruling effects at the table, in every game that has them."""

import re

import pytest

import certamen
from certamen import rules
from certamen.core.effect_events import Answered, Turned, Unruled
from certamen.core.events import Chose, ConditionBegan, Harm
from certamen.core.field.layout import Plunged
from tests.table.games import game

GAMES = [name for name in rules.names() if rules.load(name).arcana]
ROD = {"name": "rod", "range": 900, "force": 999, "level": 7}
RULING = "Rule its effect, or Enter to go on> "


@pytest.fixture(params=GAMES)
def table(request):
    """Ann, whom the table plays, has a rod with no effects. Her foes only wait."""

    def play(*answers, **keys):
        idle = {"use": "soldier", "tactics": ["wait"]}
        sides = {
            "red": {**idle, "name": "Ann", "devices": ROD},
            "blue": [{**idle, "name": "Bob"}, {**idle, "name": "Cid"}],
        }
        written = {"rules": request.param, "max_rounds": 6, "sides": sides, **keys}
        return game(*answers, scenario=certamen.build(written))

    play.rules = rules.load(request.param)
    return play


@pytest.mark.rule("effects.rulings")
def test_a_spell_with_no_effects_is_ruled_under_its_own_name_caster_and_level(table):
    asked = table("activate rod at Bob")
    assert asked.last_prompt == RULING
    ruled = asked.resume("rule sleep rounds 3", "")
    [laid] = ruled.events(ConditionBegan, who="Bob")
    assert (laid.condition.name, laid.condition.by, laid.condition.level) == ("rod", "Ann", 7)
    assert ruled.world["Bob"].has("asleep")
    assert ruled.last_prompt.startswith("Ann [")
    ruled.audited()


def test_a_second_ruling_on_one_spell_adds_to_the_first(table):
    bob = table("activate rod at Bob", "rule slow", "rule invisible").world["Bob"]
    assert (bob.has("slowed"), bob.has("invisible")) == (True, True)


def test_a_ruling_may_be_declined_and_is_not_asked_for_again(table):
    played = table("activate rod at Bob", "", "wait", "wait")
    assert played.shown.count(RULING) == 1
    played.audited()


@pytest.mark.parametrize(
    ("typed", "tag"),
    [
        ("rule Bob knock down and entangle 900", "entangled"),
        ("rule Bob prone", "prone"),
        ("rule Bob {invisible: yes, rounds: 4} as veil", "veil"),
        ("rule Bob [{slow: yes}, {disarm: yes}]", "slowed"),
        ("rule Bob charm by Ann for 3 rounds", "charmed"),
        ("rule Bob transform wolf", "shape:wolf"),
        ("give Bob asleep", "asleep"),
    ],
)
def test_a_ruling_outlasts_leaving_and_is_undone_forked_and_audited(table, typed, tag):
    def tags(played):
        return {word for c in played.world["Bob"].conditions for word in (c.name, *c.tags)}

    played = table(typed)
    assert tag in tags(played)
    assert tag not in tags(played.resume("undo"))
    again = played.resume(typed, "wait").resume("wait")
    again.audited()
    assert certamen.audit(certamen.fork(again.log, to=1, overrule=["hurt Cid 5"]).log).passed


def test_a_summoned_creature_need_not_be_in_the_scenario(table):
    played = table("rule Ann summon wolf", "wait").resume("wait")
    assert played.world["Ann's wolf"].side == "red"
    played.audited()


@pytest.mark.parametrize("typed", ["hurt Bob 40 fire", "hurt Bob +40 damage", "drop Bob 60"])
def test_a_trap_a_fire_or_a_fall_is_one_command(table, typed):
    played = table(typed, "wait", "wait")
    assert played.world["Bob"].harm_taken > 0
    assert len(played.events(Plunged) + played.events(Answered)) == 1
    played.audited()


def test_the_game_master_may_roll_a_ruling_s_dice(table):
    played = table("roll Bob", "hurt Bob 2d6+30", "3 4", *[""] * 4)
    assert "Bob rolls a d6" in played.shown
    assert played.events(Harm, who="Bob")


def test_a_condition_given_by_name_takes_effect(table):
    asleep = table("give Bob asleep", "wait", "wait")
    assert len(asleep.events(Chose, who="Bob", moment="action")) <= 1
    assert not asleep.resume("rule Bob wound light").world["Bob"].has("asleep")
    assert table("give Bob charmed").events(Turned, who="Bob", side="red")
    assert "has not been found" in table("give Bob invisible", "attack Bob").shown
    assert "cannot move" in table("give Ann entangled", "flee").shown


def test_lift_ends_one_tag_or_a_whole_spell(table):
    played = table("rule Bob slow knock down and sleep as hex", "lift Bob prone", "lift Bob asleep")
    [left] = played.world["Bob"].conditions
    assert (left.name, left.tags, left.holds) == ("hex", ("slowed",), False)
    assert not played.resume("lift Bob hex").world["Bob"].conditions
    played.audited()


@pytest.mark.parametrize(
    ("typed", "complaint"),
    [
        ("rule Bob", "say what it does"),
        ("rule Bob slepe", "did you mean 'sleep'"),
        ("rule Bob harm lots", "lots"),
        ("rule Bob harm 1 harm 2", "given twice"),
        ("rule Bob charm", "say who does it"),
        ("rule Bob dispel", "say how strong"),
        ("rule Bob summon wlof", "did you mean 'wolf'"),
        ("rule Bob {harm: 3, when: me.helth < 1}", "did you mean 'health'"),
        ("rule Bob sleep for 0", "out of range"),
        ("hurt Bob", "say how much damage"),
        ("drop Bob -3", "above 0"),
        ("give Bob mirrored", "rule WHO images 3"),
    ],
)
def test_a_ruling_that_cannot_be_says_why_and_changes_nothing(table, typed, complaint):
    played = table(typed)
    assert complaint in played.shown
    assert "The game master rules" not in played.shown


def test_the_menu_lists_devices_searching_and_called_shots(table):
    stat = table.rules.arcana.rolled_stats[0]
    aimed = {"name": "head shot", "called": True, "modify": {stat: 6}}
    played = table("give Cid invisible", "attack Bob using head shot", house_rules=aimed)
    for row in ("activate rod on", "(using head shot)", " search"):
        assert row in played.shown
    [chosen] = played.events(Chose, who="Ann", source="table")
    assert chosen.action.how == (("using", "head shot"),)
    played.audited()


def test_the_prompt_and_look_show_effects_and_no_qualities(table):
    played = table(
        "rule Ann haste as quickness", "look", house_rules={"name": "ours", "glow": True}
    )
    assert played.last_prompt.startswith("Ann (quickness) [")
    assert "Ann  quickness  Ann  hasted" in played.shown
    assert "ours" not in played.shown.replace("yours", "")


def test_a_newcomer_is_under_the_house_rules_and_brings_its_mount(table):
    joined = "join blue {use: soldier, mount: wolf} as Dan"
    played = table(joined, "wait", house_rules={"name": "ours", "glow": True}).resume("wait")
    assert played.world["Dan"].has("ours")
    assert played.world["Dan's wolf"].has("ours")
    assert [c.by for c in played.world["Dan"].conditions if c.name == "mounted"] == ["Dan's wolf"]
    played.audited()


@pytest.mark.parametrize("name", [g for g in GAMES if "improvise" in rules.load(g).verb])
def test_a_spell_made_up_on_the_spot_is_rolled_and_then_ruled(name):
    mage = {"ars5": "bonisagus", "d20": "fire-magus"}.get(name, "fire-mage")
    spell = {"parthos": "elementalism 1", "d20": "CrIg 10"}.get(name, "CrIg 2")
    ann = {"use": mage, "name": "Ann", "at": [0, 0], "tactics": ["wait"]}
    bob = {"use": "soldier", "name": "Bob", "at": [0, 1], "tactics": ["wait"]}
    scenario = certamen.build({"rules": name, "max_rounds": 9, "sides": {"red": ann, "blue": bob}})

    def cast(seed):
        played = game(f"improvise {spell} at Bob", scenario=scenario, seed=seed)
        while not (played.last_prompt == RULING or played.world.over):
            played = played.resume("")
        return played

    asked = next(played for played in map(cast, range(20)) if not played.world.over)
    ruled = asked.resume("rule harm 40 kind fire")
    assert not re.search("crig|creo ignem", asked.shown + ruled.shown)
    assert [harm.by for harm in ruled.events(Harm, who="Bob")] == ["Ann"]
    ruled.audited()
    zoned = next(played for played in map(cast, range(20)) if not played.world.over).resume(
        "rule zone 3 harm 6 kind fire"
    )
    [spell], [zone] = zoned.events(Unruled), zoned.events(ConditionBegan, who="Ann")[-1:]
    assert zone.condition.kept == spell.kept or not spell.kept
    zoned.audited()


def test_a_ruled_zone_must_penetrate_as_its_spell_did():
    ann = {"use": "soldier", "name": "Ann", "devices": ROD | {"force": 3}, "tactics": ["wait"]}
    bob = {"use": "soldier", "name": "Bob", "at": [0, 9], "tactics": ["wait"]}
    cid = {"use": "bonisagus", "name": "Cid", "at": [1, 9], "tactics": ["wait"]}
    sides = {"red": ann | {"at": [0, 0]}, "blue": [bob, cid]}
    scenario = certamen.build({"rules": "ars5", "max_rounds": 2, "sides": sides})
    ruled = game("activate rod at Bob", "rule zone 3 harm 40", scenario=scenario)
    assert {harm.who for harm in ruled.events(Harm)} == {"Bob"}
    ruled.audited()
