"""The game master's word: overrulings, notes, newcomers and undo."""

import pytest

import certamen
from certamen import rules
from certamen.core.events import Chose, ConditionBegan, ConditionEnded, Ordered, Rolled, RoundBegan
from certamen.core.table_events import Noted, Overruled, TrackSet, Undone
from certamen.log.reading import Log
from certamen.log.resuming.points import Resumption
from tests.log.fights import brawl, first
from tests.support import RULE_SETS, lines_of, reseal
from tests.table.games import game


@pytest.mark.rule("fight.table")
def test_a_wound_is_set_or_added_and_the_audit_lists_each_ruling():
    played = game("set Bob wounds 2", "add bob wounds +1", "add Ann wounds −5")
    assert (played.world["Bob"].wounds, played.world["Ann"].wounds) == (3, 0)
    listed = [act.text for act in played.audited().interventions]
    assert listed[0] == "The game master rules: Bob has wounds 2."
    assert len(listed) == 3


def test_an_overruled_wound_fells_and_heals_as_any_other():
    assert game("set Bob wounds 50").world["Bob"].dead
    played = game("set Bob wounds 50", "set Bob wounds 0", "set Bob status active")
    assert played.world["Bob"].active
    assert played.audited()


def test_one_who_is_felled_at_its_own_prompt_does_not_act():
    played = game("set Ann status unconscious")
    assert not played.events(Chose, who="Ann")
    assert played.audited()


def test_a_position_is_overruled():
    state = game("place Raider 2 at 12.5, -3").world["Raider 2"]
    assert (state.x, state.y) == (12.5, -3)


def test_a_modifier_counts_in_rolls_under_its_name_until_it_is_lifted():
    played = game("give Ann high ground +3 initiative", "wait", "lift Ann high ground", "wait")
    rolls = [dict(roll.mods) for roll in played.events(Rolled, who="Ann", purpose="initiative")]
    assert [mods["high-ground"] for mods in rolls if "high-ground" in mods][:1] == [3]
    assert "high-ground" not in rolls[-1]


@pytest.mark.parametrize("pause", ["never", "round"])
def test_a_condition_for_two_rounds_lasts_two_from_within_or_before_a_round(pause):
    assert game("give Bob prone for 2 rounds", pause=pause).world["Bob"].conditions[0].until == 2


def test_a_sheet_value_may_name_the_library_which_the_log_spells_out():
    played = game("set Bob size 3", "set Bob weapon dagger")
    assert played.world["Bob"].body_levels > played.world["Ann"].body_levels
    assert "damage" in played.events(Overruled)[1].ruling.value
    assert played.audited()


def test_a_ruling_option_changes_from_there_on():
    played = game("set options.initiative once", "wait", "wait")
    assert played.world.round == 3
    assert len(played.events(Ordered)) == 1
    assert played.audited()


@pytest.mark.parametrize("rules", RULE_SETS)
def test_newcomers_join_from_the_library_or_as_copies_and_fight(rules):
    rulings = "join raiders soldier as Olaf the Red at 1 1", "join guards Raider"
    played = game(*rulings, "", "auto", scenario=brawl(rules, max_rounds=3), pause="round")
    assert (played.world["Olaf the Red"].side, played.world["Raider 3"].side) == (
        "raiders",
        "guards",
    )
    assert played.events(Chose, who="Olaf the Red")
    assert played.audited()


def test_a_ruling_made_while_dice_are_in_the_air_is_saved_at_once_and_waits():
    played = game("set Bob wounds 1", roll="Ann")
    assert played.events(Overruled)
    assert not played.events(TrackSet)
    assert played.resume("5").world["Bob"].wounds == 1


def test_the_last_blow_can_be_overruled_before_the_fight_is_closed():
    played = game("set Raider 1 status dead", "set Raider 2 status dead", "", pause="round")
    assert played.last_prompt == "The fight is decided. Enter to close it> "
    assert not played.resume("set Raider 2 status active", pause="round").world.over
    assert played.audited()


@pytest.mark.parametrize(
    ("typed", "answer"),
    [
        ("set Bbo wounds 1", "unknown combatant"),
        ("set Bob wonuds 1", "did you mean 'wounds'"),
        ("set Bob wounds many", "not 'many'"),
        ("set Bob wounds 999999", "out of range"),
        ("set Bob size enormous", "whole number"),
        ("set options.botch explode", "explode"),
        ("give Bob +1 luck", "unknown stat"),
        ("lift Bob prone", "there is none here"),
        ("join raiders soldeir", "did you mean 'soldier'"),
        ("join raiders soldier as bob", "is taken"),
        ("place Bob 3", "two numbers"),
        ("undo", "nothing to undo"),
    ],
)
def test_a_ruling_that_cannot_be_is_explained_and_leaves_no_trace(typed, answer):
    played = game(typed)
    assert answer in played.shown
    assert played.log.read_bytes() == game(out="quiet.jsonl").log.read_bytes()


def test_a_note_is_kept_as_typed_at_any_prompt():
    played = game("note: Ann's sword (a +1) = [b]old[/b]", "5", roll="Ann")
    assert played.events(Noted) == [Noted("Ann's sword (a +1) = [b]old[/b]")]
    assert played.audited().interventions[0].text.startswith("Note: Ann's")


def test_explain_traces_a_change_to_the_overruling():
    log = game("join raiders soldier as Olaf").log
    number, _ = first(log, Overruled)
    assert [cause.number for cause in certamen.explain(log, number + 1).causes] == [number]


def test_undo_adds_to_the_log_erases_nothing_and_restores_the_state():
    before = game("wait")
    after = before.resume("attack Raider 1")
    written = after.log.read_bytes()
    undone = after.resume("undo")
    assert undone.log.read_bytes().startswith(written)
    assert len(undone.events(Undone)) == 1
    assert undone.world == before.world != after.world
    assert certamen.replay(after.log, event=after.outcome.events).world == after.world
    assert undone.audited()


def test_undo_does_not_roll_the_seeded_dice_again():
    wavering = game("flee", "wait", "undo 2", "wait", "auto")
    assert not certamen.diff(wavering.log, game("wait", "auto", out="sure.jsonl").log)


def test_undo_takes_back_a_typed_die_or_an_overruling():
    played = game("9", "set Bob wounds 3", "undo", "undo", "4", roll="Ann")
    assert played.world["Bob"].wounds == 0
    verdict = played.audited()
    assert [act.undone for act in verdict.interventions] == [True, False, False]
    assert verdict.luck[0].mean == 4


def test_a_round_that_was_played_twice_is_replayed_as_it_stands():
    played = game("wait", "wait", "undo 2", "yield")
    assert certamen.replay(played.log, to=1).world["Ann"].status == "yielded"


def test_the_audit_checks_what_was_undone_too():
    lines = lines_of(game("wait", "undo", "auto").log)
    undo = next(n for n, line in enumerate(lines) if line["type"] == "undone")
    at = max(n for n in range(undo) if lines[n]["type"] == "rolled")
    lines[at]["total"] += 1
    assert certamen.audit(reseal(lines, "forged.jsonl")).event == at


def test_a_change_without_its_overruling_fails_the_audit():
    lines = lines_of(game("set Bob wounds 1", "auto").log)
    hidden = [line for line in lines if line["type"] != "overruled"]
    assert certamen.audit(reseal(hidden, "forged.jsonl")).finding == "altered"


def test_fresh_dice_change_what_follows_and_are_listed():
    fresh = game("reseed 7", "auto")
    assert certamen.diff(fresh.log, game("auto", out="same.jsonl").log)
    assert "seed 7" in fresh.audited().interventions[0].text


def test_the_setting_is_overruled_in_a_scene_that_has_its_own():
    def fought(*answers, **setting):
        scene = {"fight": {"raiders": "soldier"}, "setting": {"weather": "wind", **setting}}
        campaign = certamen.build({"sides": {"guards": "soldier"}, "scenes": [scene]})
        played = game("", *answers, "auto", scenario=campaign, control="nobody", pause="round")
        assert played.audited()
        return played.log

    darkened = fought("set setting.light dark")
    assert not certamen.diff(darkened, fought(light="dark"))
    assert certamen.diff(darkened, fought())


@pytest.mark.parametrize(
    ("rule_set", "typed", "track", "value"),
    [
        ("ars4", "add Bob confidence -99", "confidence", 0),
        ("ars4", "add Bob fatigue 99", "fatigue", 5),
        ("ars5", "add Bob confidence -99", "confidence", 0),
        ("ars5", "set Bob long_fatigue 3", "long_fatigue", 0),
        ("d20", "set Ann max_hp -4", "hp", 1),
        ("parthos", "add Bob power -99", "power", 0),
        ("riddle", "add Bob experience -99", "experience", 0),
    ],
)
def test_a_track_stays_within_its_bounds(rule_set, typed, track, value):
    played = game(typed, scenario=brawl(rule_set))
    who = typed.split()[1]
    assert played.world[who].tracks[track] == value
    assert f"{who} can go no farther than {track.replace('_', ' ')} {value}." in played.shown
    assert played.audited()


@pytest.mark.parametrize("rule_set", RULE_SETS)
@pytest.mark.parametrize("answers", range(8))
def test_an_effect_for_one_round_touches_a_turn_wherever_in_the_order_it_began(rule_set, answers):
    stat = "attack" if "attack" in rules.load(rule_set).stats else rules.load(rule_set).stats[0]
    idle = {"tactics": "wait"}
    sides = {
        "a": [{"use": "soldier", "name": n, **idle} for n in ("Ann", "Bob")],
        "b": {"use": "soldier", **idle},
    }
    scenario = certamen.build({"rules": rule_set, "sides": sides, "max_rounds": 9})
    typed = [""] * answers + [f"give Ann luck +3 {stat} for 1", "auto"]
    events = list(certamen.Log(game(*typed, scenario=scenario, control="everyone").log))
    began, ended = (
        n for n, e in enumerate(events) if isinstance(e, ConditionBegan | ConditionEnded)
    )
    if rule_set in ("ars5", "d20"):
        assert sum(isinstance(e, Chose) and e.who == "Ann" for e in events[began:ended]) == 1
    else:  # All declare before anyone acts, so this round's action is still to come.
        assert not any(isinstance(e, RoundBegan) for e in events[began:ended])


def test_an_effect_given_after_the_blows_lasts_through_the_next_ones():
    scenario = brawl(distance=1)
    played = game(
        *[""] * 5,
        "give Ann luck +3 attack for 1",
        scenario=scenario,
        control="nobody",
        pause="phase",
    )
    assert (played.world.round, played.world.phase) >= (1, "melee")
    [condition] = played.world["Ann"].conditions
    assert condition.until == played.world.round + (played.world.phase not in ("", "movement"))


@pytest.mark.parametrize(
    ("rule_set", "weapon"), [("ars4", "dagger"), ("parthos", "dagger"), ("riddle", "dagger")]
)
def test_a_declared_action_lapses_when_its_weapon_is_taken_away(rule_set, weapon):
    scenario = brawl(rule_set, distance=1)
    held = scenario.squads[0].sheet.weapons[0].name
    first, second = ("Ann", "Bob")
    with certamen.open_game(scenario, seed=1, control="guards", pause="never") as table:
        if table.advance().who != first:
            first, second = second, first
    played = game(
        f"attack Raider 1 with {held}",
        f"set {first} weapons {weapon}",
        "auto",
        scenario=scenario,
        control="guards",
    )
    assert f"{first} can no longer attack Raider 1 with {held}" in played.shown
    assert played.audited()


def test_a_change_of_armour_moves_a_printed_soak():
    scenario = brawl("ars5", ann={"armour": "full-chain-mail", "soak": 12})
    [ann, *_] = certamen.survivors(
        game("set Ann armour none", "yield", "auto", scenario=scenario).log
    )
    assert ann["soak"] == 12 - 9


@pytest.mark.parametrize("typed", ["set Bob size 0", "set options.initiative every-round"])
def test_an_overruling_that_changes_nothing_is_named(typed):
    assert "is that already" in game(typed).shown


def test_one_who_is_held_at_her_prompt_does_not_repeat_a_spell_that_she_has_lost():
    mages = [{"use": "fire-mage", "name": name} for name in ("Ann", "Bob")]
    scenario = certamen.build(
        {
            "distance": 25,
            "sides": {"a": mages, "b": {"use": "soldier", "count": 9, "tactics": "wait"}},
        }
    )
    typed = ["cast magic missile", "set Ann spells []", "give Ann held for 1", "auto"]
    played = game(*typed, scenario=scenario)
    assert played.world.over
    assert "loses the action" not in played.shown
    assert played.audited()


def test_odds_say_so_where_an_overruling_of_the_first_release_left_an_impossible_action(cli):
    typed = "attack Raider 1 with sword", "set Ann weapons dagger"
    lines = lines_of(game(*typed, scenario=brawl("parthos", distance=1), control="guards").log)
    old = [line for line in lines if line["type"] != "lapsed"]
    next(line for line in old if line["type"] == "overruled").pop("revision")
    done = cli("odds", reseal(old, "old.jsonl"), "--fights", 5)
    assert (done.code, "nothing named 'sword' is there" in done.err) == (2, True)


def test_one_who_is_brought_on_or_summoned_meets_the_setting_of_the_scene():
    horn = {"name": "horn", "summon": "soldier"}
    ann = {"use": "soldier", "name": "Ann", "devices": horn}
    dark = {"setting": {"light": "dark"}, "distance": 2, "fight": {"raiders": "soldier"}}
    scenario = certamen.build({"sides": {"guards": ann}, "scenes": [dark]})
    played = game("join guards soldier as Cy", "activate horn", "", scenario=scenario)
    named = Resumption.of(played.log).point.world.named
    assert named["Cy"].profile.schools == named["Ann's soldier"].profile.schools == ["dark"]
    assert played.audited()


def test_one_can_be_brought_on_where_a_peril_names_another():
    scenario = brawl("ars5", setting={"perils": {"use": "monkshood", "who": "Bob"}})
    assert "Cy" in game("join guards soldier as Cy", "", scenario=scenario).world


def test_the_scenario_s_own_creatures_can_be_brought_on_after_a_break():
    own = {"wolf": {"use": "wolf", "wounds": 1}, "witch": {"use": "soldier", "wounds": 2}}
    sides = {"a": {"use": "soldier", "name": "Ann"}, "b": "bandit"}
    scenario = certamen.build({"sides": sides, "distance": 900, "library": {"combatants": own}})
    log = certamen.play(scenario, [], seed=1).log
    world = certamen.play(log, ["join b wolf", "join b witch", "rule Ann summon witch"]).world
    assert [world[name].wounds for name in ("wolf", "witch", "Ann's witch")] == [1, 2, 2]
    assert certamen.audit(certamen.play(log, ["auto"]).log).passed


def with_own_library(tmp_path):
    library = {
        "weapons": {
            "dagger": {"use": "dagger", "damage": 31},
            "flail": {"use": "club", "damage": 17},
        },
        "combatants": {"wolf": {"use": "wolf", "wounds": 1}},
    }
    sides = {"a": {"use": "soldier", "name": "Ann"}, "b": "bandit"}
    scenario = certamen.build({"sides": sides, "distance": 900, "library": library})
    return certamen.play(scenario, [], seed=1, out=tmp_path / "game.jsonl").log


@pytest.mark.parametrize("before", [[], ["set options.initiative once"]])
def test_overrulings_take_gear_from_the_scenario_s_own_library(tmp_path, before):
    typed = ["join b {use: soldier, weapon: flail} as Cy", "set Ann weapon dagger", "join b wolf"]
    played = certamen.play(with_own_library(tmp_path), [*before, *typed])
    rulings = [event.ruling for event in Log(played.log) if isinstance(event, Overruled)]
    joined, armed, _ = rulings[-3:]
    assert '"damage":17' in joined.sheet
    assert '"damage":31' in armed.value
    assert played.world["wolf"].wounds == 1
    assert certamen.audit(certamen.play(played.log, ["auto"]).log).passed


@pytest.mark.parametrize("rules", RULE_SETS)
def test_a_library_that_a_game_keeps_changes_nothing_in_its_fight(rules):
    shelves = certamen.catalogue(rules)
    library = {shelf: {name: {"use": name} for name in [*shelves[shelf]][::7]} for shelf in shelves}
    sides = {"a": [*library["combatants"]][:3], "b": {"use": "soldier", "name": "Bob"}}
    scenario = certamen.build({"rules": rules, "sides": sides, "library": library})
    log = certamen.play(scenario, [], seed=1).log
    assert Log(log).header.scenario["library"].keys() == {k for k, v in library.items() if v}
    assert certamen.build(Log(log).header.resolved()).resolved == scenario.resolved
