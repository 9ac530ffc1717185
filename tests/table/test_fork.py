"""What if."""

import hashlib
import json

import pytest

import certamen
from certamen.core.events import Action, Chose, Rolled
from certamen.core.table_events import Undone
from tests.log.fights import brawl, first, logged
from tests.support import RULE_SETS, lines_of
from tests.table.games import game


def passes(outcome):
    verdict = certamen.audit(outcome.log)
    assert verdict.passed, verdict.message
    return outcome.log


@pytest.mark.parametrize("rules", RULE_SETS)
def test_a_fork_at_a_round_with_fresh_dice_shares_the_past_and_names_its_parent(rules):
    log = logged(rules=rules, distance=100)
    shared = certamen.replay(log, to=1).events
    fork = passes(certamen.fork(log, to=1, seed=9))
    digest = hashlib.sha256(log.read_bytes()).hexdigest()
    assert lines_of(fork)[0]["parent"] == {"name": log.name, "digest": digest, "event": shared}
    assert list(certamen.Log(fork))[:shared] == list(certamen.Log(log))[:shared]
    assert certamen.diff(log, fork).event > shared


def test_one_seed_gives_the_same_fork_and_no_fork_replaces_another():
    log = logged()
    assert certamen.fork(log, seed=2).log == certamen.fork(log, seed=2).log
    assert certamen.fork(log, seed=2).log != certamen.fork(log, seed=3).log


def test_a_die_is_changed_by_its_event_and_the_others_stay():
    log = logged()
    number, roll = first(log, Rolled, who="Bob", purpose="melee")
    face = 9 if roll.faces != (9,) else 8
    fork = passes(certamen.fork(log, dice={number: face}))
    before, after = list(certamen.Log(log)), list(certamen.Log(fork))
    assert (after[number - 1].faces, after[number - 1].source) == ((face,), "scripted")
    assert (
        first(fork, Rolled, who="Ann", purpose="melee")[1]
        == first(log, Rolled, who="Ann", purpose="melee")[1]
    )
    assert before[: number - 1] == after[: number - 1]


def test_a_die_is_changed_by_roller_and_purpose():
    fork = passes(certamen.fork(logged(), dice={"raider 2:melee": "1 5"}))
    assert first(fork, Rolled, who="Raider 2", purpose="melee")[1].value == 10


@pytest.mark.parametrize("order", ["yield", {"do": "yield"}])
def test_an_order_is_followed_at_the_next_choice(order):
    fork = passes(certamen.fork(logged(), to=1, orders={"Ann": order}))
    assert first(fork, Chose, source="fork")[1] == Chose("Ann", Action("yield"), source="fork")
    assert certamen.replay(fork, to=2).world["Ann"].status == "yielded"


def test_a_value_or_a_ruling_changes_at_the_point():
    changes = {"Raider 1.wounds": 50, "options.initiative": "once"}
    fork = passes(certamen.fork(logged(), to=1, changes=changes))
    assert not certamen.replay(fork, to=1).world["Raider 1"].dead
    assert certamen.replay(fork, to=2).world["Raider 1"].dead
    assert sum(line["type"] == "ordered" for line in lines_of(fork)) == 1


def test_a_fork_of_a_game_keeps_the_later_choices_and_dice_of_the_table():
    played = game("3", "undo", "4", "wait", "9", "yield", roll="Ann", scenario=brawl(distance=200))
    fork = passes(certamen.fork(played.log, overrule="give Bob +1 soak"))
    assert certamen.replay(fork).world["Ann"].status == "yielded"
    assert first(fork, Rolled, who="Ann")[1].faces == (4,)


def test_a_fork_can_be_forked_and_so_can_a_game_after_an_undo():
    played = game("wait", "undo", "wait", "wait", "auto")
    child = passes(certamen.fork(played.log, to=2, seed=1))
    assert passes(certamen.fork(child, to="3:movement", seed=2))


def test_fresh_dice_replace_those_that_were_written_down():
    log = certamen.run(brawl(ann={"dice": {"initiative": [5, 5, 5, 5]}}), 1).log
    rolls = [e for e in certamen.Log(passes(certamen.fork(log, seed=3))) if isinstance(e, Rolled)]
    assert {roll.source for roll in rolls} == {"seeded"}


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--order", "Anne=flee"], "did you mean 'Ann'"),
        (["--order", "Ann=stand"], "not prone"),
        (["--order", "Ann"], "write it like"),
        (["--die", "Ann=11"], "no face 11"),
        (["--die", "Ann:cooking=3"], "never gets to roll 3 for cooking"),
        (["--die", "2=3"], "not a roll"),
        (["--die", "99999=3"], "there is no event 99999"),
        (["--set", "options.botch=explode"], "explode"),
        (["--set", "Ann.wonuds=1"], "did you mean 'wounds'"),
        (["--to", "99"], "the log ends in round"),
        (["--seed", "-1"], "a seed is"),
    ],
)
def test_a_change_that_cannot_be_made_is_refused_and_leaves_no_log(cli, arguments, message):
    log = logged()
    done = cli("fork", log, *arguments)
    assert (done.code, message in done.err) == (2, True), done.err
    assert list(log.parent.iterdir()) == [log]


def test_the_command_reports_as_run_does(cli):
    done = cli("fork", logged(), "--to", "1:melee", "--fresh", "--out", "if.jsonl", "--json")
    assert json.loads(done.out)["digest"] == certamen.replay("if.jsonl").digest


def overruled_game(rule_set="ars4"):
    typed = [
        "",
        "",
        "join guards soldier as Olaf",
        "",
        "give Bob luck +2 initiative",
        "lift Bob luck",
    ]
    if rule_set == "parthos":
        typed[4] = "give Bob luck +2 speed"
    elif rule_set == "riddle":
        typed[4] = "give Bob luck +2 attack"
    return game(*typed, "auto", scenario=brawl(rule_set, distance=40), control="everyone")


@pytest.mark.parametrize("rule_set", RULE_SETS)
def test_a_fork_that_changes_a_die_to_itself_is_the_same_fight(rule_set):
    played = overruled_game(rule_set)
    number, roll = first(played.log, Rolled, who="Ann")
    fork = certamen.fork(played.log, dice={number: roll.faces})
    assert "Olaf" in [state.name for state in fork.world]
    assert (fork.dropped, fork.world) == ((), played.world)
    assert not certamen.diff(played.log, fork.log)
    assert certamen.audit(fork.log).passed


def test_an_overruling_that_cannot_be_made_again_is_named(cli):
    played = overruled_game()
    done = cli("fork", played.log, "--overrule", "join raiders soldier as Olaf", "-q")
    assert "Olaf joins guards. That is left out: the name 'Olaf' is taken." in done.out
    ended = certamen.fork(played.log, changes={"Raider.status": "dead"})
    assert [why.endswith("the fight is over before then.") for why in ended.dropped] == [True] * 3


def test_a_fight_judged_again_keeps_its_overrulings_and_takes_a_library_change():
    played = overruled_game()
    assert not certamen.rejudge(played.log, {"title": "Another"})
    found = certamen.rejudge(played.log, {"library.weapons.axe.damage": 30})
    assert "Olaf" not in [name for name, _, fate in found.combatants if fate == "not there"]
    assert any(name.startswith("damage") for name, _, _ in found.fields)
    assert certamen.rejudge(logged(), {"seed": 2})


@pytest.mark.parametrize("path", ["library.weapons.axe.damage", "max_rounds", "seed"])
def test_a_fork_says_why_it_cannot_set_what_its_past_was_played_with(path):
    with pytest.raises(certamen.BadInput, match="a fork keeps its past"):
        certamen.fork(logged(), changes={path: 3})


def test_a_fork_just_after_an_undo_keeps_what_came_later():
    played = game(
        "", "undo", "", "join guards soldier as Olaf", "auto", scenario=brawl(distance=40)
    )
    fork = certamen.fork(played.log, event=first(played.log, Undone)[0], seed=3)
    assert fork.world["Olaf"].side == "guards"


def test_the_state_of_a_fork_a_game_and_a_cursor_refuses_a_misspelling():
    log = logged()
    for world in (certamen.fork(log, to=1).world, game().world, certamen.Cursor(log).go(1).world):
        with pytest.raises(certamen.BadInput, match="did you mean 'prone'"):
            world["Ann"].has("pron")


def test_a_ruling_that_nothing_in_the_fight_reads_is_named(cli):
    done = cli("fork", logged(), "--set", "options.pushing=old-wounds", "-q")
    assert (done.code, "note: --set options.pushing" in done.err) == (0, True)
