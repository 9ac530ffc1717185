import json
import shlex
from pathlib import Path

import pytest

import certamen
from certamen.testing import expect
from certamen.testing.expectations import Unmet
from tests.odds.fights import duel, fighter
from tests.support import write

SIDES = "sides:\n  red: {use: soldier, name: Grog, count: 3}\n  blue: soldier\nexpect:\n"


def unmet(scenario, **line):
    with pytest.raises(Unmet) as failure:
        expect(scenario, **line)
    return failure.value.finding


@pytest.mark.parametrize(
    "line",
    [
        {"wins": "Red", "between": (0.3, 0.7)},
        {"falls": "Ann", "at_least": "30%"},
        {"dies": "blue", "at_most": 0.6},
        {"chance": "draw", "at_most": 0.1},
        {"chance": {"event": "wounded", "who": "Ann"}, "at_least": 0.5},
        {"average": "Rounds", "between": (2, 12)},
        {"chance": {"event": "wounded", "round": [1, 2]}, "at_least": 0.5},
    ],
    ids=str,
)
def test_a_true_claim_passes_as_soon_as_it_is_clear(line):
    assert expect(duel(), **line).odds.fights < 400


def test_a_test_plays_the_same_fights_each_time_unless_given_a_seed():
    line = {"wins": "red", "at_least": 0.2}
    assert expect(duel(), **line).odds.tally == expect(duel(), **line).odds.tally
    seeds = expect(duel(seed=5), **line).odds.seed, expect(duel(seed=5), seed=6, **line).odds.seed
    assert seeds == (5, 6)


@pytest.mark.parametrize(
    ("bound", "winner"), [({"at_least": 0.9}, "blue"), ({"at_most": 0.1}, "red")]
)
def test_a_false_claim_fails_with_a_fight_that_went_the_wrong_way(bound, winner):
    finding = unmet(duel(), wins="red", **bound)
    assert (finding.verdict, finding.failed_fight().events[-1].winner) == ("failed", winner)


def test_a_close_call_is_said_to_be_one_and_does_not_pass():
    assert str(unmet(duel(), wins="red", at_least=0.5, fights=150)).startswith("too close to tell")


def test_always_and_never_play_every_fight_or_stop_at_an_exception():
    assert expect(duel(), always="red.standing + blue.standing < 2", fights=55).odds.fights == 55
    assert expect(duel(), never=lambda world: world["Ann"].fatigue, fights=5)
    finding = unmet(duel(), always="red.won")
    assert (finding.odds.fights, finding.failed_fight().events[-1].winner) == (10, "blue")


def test_never_sees_what_has_passed_by_the_end_and_shows_that_moment():
    scenario = duel(fighter("Ann", conditions={"name": "prone", "rounds": 1}))
    assert expect(scenario, always="not Ann has prone", fights=5)
    assert "Round 2" not in unmet(scenario, never="Ann has prone").failed_fight().narration()


def test_a_number_in_a_file_matches_an_events_number(cli):
    write("a.yaml", SIDES + "  - {never: {event: round began, round: +1}}")
    assert "broken in fight 1" in cli("test", "a.yaml").out


def test_the_command_passes_a_file_as_people_save_it(cli):
    text = "\ufeff" + SIDES + "\n  - {Wins: RED, At Least: 60%}\n  - {never: draw, fights: 20}\n"
    done = cli("test", write("a.yaml", text.replace("\n", "\r\n")), "--json")
    results = json.loads(done.out)["tests"]
    assert (done.code, [(t["line"], t["verdict"]) for t in results]) == (
        0,
        [(6, "passed"), (7, "passed")],
    )


def test_the_command_narrates_a_failure_and_its_advice_replays_it(cli):
    Path("suite").mkdir()
    write("suite/test_a.yaml", SIDES + "  - {dies: blue, at_most: 5%}")
    write("suite/test_other.yaml", "stages: [1]")
    done = cli("test", "suite")
    assert (done.code, "failed: blue dies at most 5%" in done.out) == (1, True)
    assert "Soldier dies." in done.out
    advice = next(line for line in done.out.splitlines() if "certamen replay" in line)
    _, *arguments = shlex.split(advice)
    assert "Soldier dies." in cli(*arguments).out
    assert certamen.audit(arguments[1])


def test_nothing_to_test_is_not_a_pass(cli):
    Path("empty").mkdir()
    assert [cli("test", name).code for name in (write("a.yaml", SIDES), "empty")] == [2, 2]


@pytest.mark.parametrize("command", ["check", "test"])
@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("{wins: rde, at_least: 0.5}", "did you mean 'red'"),
        ("{win: red, at_least: 0.5}", "did you mean 'wins'"),
        ("{wins: red}", "give `between"),
        ("{wins: red, at_least: 60}", "did you mean 60%?"),
        ("{wins: red, between: [0.9, 0.6]}", "lower bound"),
        ("{wins: red, at_least: 100%}", "use `always` or `never`"),
        ("{wins: red, dies: blue, at_most: 0.5}", "exactly one of"),
        ("{dies: Grug 1, at_most: 0.5}", "did you mean 'Grog 1'"),
        ("{never: Grog.daed}", "did you mean 'dead'"),
        ("{never: draw, at_most: 0.1}", "takes no bounds"),
        ("{never: [draw]}", "write a condition, or an event"),
        ("{never: {event: fel}}", "did you mean 'fell'"),
        ("{never: {event: wounded, amount: lots}}", "cannot be 'lots'"),
        ("{never: {event: fell, who: [Grog]}}", "one value"),
        ("{average: rounds, at_least: 99}", "lower bound"),
        ("{average: round, at_most: 99}", "cannot fail"),
        ("{average: Grog.wonds, at_most: 2}", "did you mean 'wounds'"),
        ("{wins: red, at_least: 0}", "cannot fail"),
        ("{average: rounds, at_most: 50}", "cannot fail"),
        ("{never: {event: fell, status: daed}}", "did you mean 'dead'"),
        ("{never: {event: fell, round: 51}}", "50 at most"),
        ("{never: {event: chose, action: {do: atack}}}", "did you mean 'attack'"),
        ("{wins: red, at_least: 0.5, error: 0}", "above 0"),
    ],
)
def test_a_bad_line_is_named_with_its_number(cli, command, line, message):
    done = cli(command, write("a.yaml", f"{SIDES}  - {{always: draw}}\n  - {line}\n"))
    assert (done.code, done.err[:10]) == (2, "a.yaml:6: ")
    assert message in done.err


def test_a_bad_line_does_not_keep_the_others_from_being_judged(cli):
    done = cli("test", write("a.yaml", f"{SIDES}  - {{always: draw}}\n  - {{never: drew}}\n"))
    assert (done.code, done.out.endswith("1 failed\n"), done.err[:10]) == (2, True, "a.yaml:6: ")


def test_an_action_or_a_condition_is_matched_by_its_name(cli):
    sides = "sides: {a: fire-mage, b: {use: soldier, conditions: prone}}\nexpect:\n"
    lines = (
        "- never: {event: chose, action: cast}\n- never: {event: condition began, condition: Prone}"
    )
    assert cli("test", write("a.yaml", sides + lines)).out.endswith("2 failed\n")


@pytest.mark.parametrize("kind", ["always", "never"])
@pytest.mark.parametrize(
    "function",
    [
        lambda world: (each.dead for each in world),
        lambda world: [each.dead for each in world],
        lambda world: world["Ann"].has,
        lambda world: None,
    ],
)
def test_a_function_must_answer_yes_or_no(kind, function):
    with pytest.raises(certamen.BadInput, match="not yes or no"):
        expect(duel(), **{kind: function})


def test_the_average_of_a_track_is_judged_against_its_bounds():
    """Nobody can reach anybody, so Ann ends every fight with the wound that she began with."""
    apart = duel(fighter("Ann", wounds=1), distance=900, max_rounds=1)
    assert expect(apart, average="Ann.wounds", between=(0.8, 1.2)).evidence.mean == 1
    assert expect(apart, average="Bob.wounds - red.wounds", at_most=-0.5).evidence.mean == -1
    assert expect(apart, average=lambda world: world["Bob"].wounds, at_most=0.1)
    assert unmet(apart, average="Ann.wounds", at_most=0.5).verdict == "failed"
    with pytest.raises(certamen.BadInput, match="not a number"):
        expect(apart, average=lambda world: None, at_most=1)


def test_a_rare_large_value_is_not_missed_by_stopping_early():
    """It is 100 in every fortieth fight, so the mean is 2.5."""
    fights = iter(range(1, 10**6))
    finding = unmet(duel(), average=lambda _: 100 * (next(fights) % 40 == 0), at_most=0.5)
    assert finding.verdict == "failed"


def test_a_folder_s_expectations_that_are_passed_over_are_named(cli):
    for name in ("test_a.yaml", "mine.yaml"):
        write(name, SIDES + "  - {never: round > 99, fights: 2}")
    write("plain.yaml", "sides: {a: soldier, b: wolf}")
    done = cli("test")
    assert done.out.endswith("1 passed\n")
    assert done.err == "note: mine.yaml is not tested: name it, or begin its name with test_\n"
    assert cli("test", ".", "mine.yaml").err == ""
