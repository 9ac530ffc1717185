import csv
import json
from pathlib import Path

import pytest

import certamen
from tests.odds.fights import duel_data, fighter
from tests.support import write

ODDS = "odds duel.json --fights 20"
COMPARE = "compare duel.json --set Ann.soak=9 --fights 20"
SWEEP = "sweep duel.json Ann.soak 4..5 --target 50% --fights 20"
CURVE = "odds duel.jsonl --curve --fights 10"


@pytest.fixture(autouse=True)
def _files(_in_a_scratch_folder):
    write("duel.json", json.dumps(duel_data(fighter("Ann", unread=["Breathes fire"]))))
    certamen.run("duel.json", 1, out="duel.jsonl")


def test_the_json_has_the_promised_keys(cli):
    odds = json.loads(cli(*ODDS.split(), "--json").out)
    assert odds["draws"] + sum(side["wins"] for side in odds["sides"].values()) == odds["fights"]
    red = odds["sides"]["red"]
    assert red["low"] < red["rate"] == red["wins"] / 20 < red["high"]
    assert odds["combatant_rounds"] == pytest.approx(2 * 20 * odds["rounds"]["mean"])
    assert odds["seconds"] > 0


@pytest.mark.parametrize("command", [ODDS, COMPARE, SWEEP, CURVE])
def test_every_form_of_a_result_says_what_was_not_simulated(cli, command):
    done = cli(*command.split(), "--csv", "out.csv", "--html", "out.html")
    assert (done.code, done.err) == (0, "Wrote out.csv\nWrote out.html\n")
    files = [Path(name).read_text("utf-8") for name in ("out.csv", "out.html")]
    for text in (done.out, cli(*command.split(), "--json").out, *files):
        assert "Breathes fire" in text


def test_a_rate_is_printed_with_its_interval(cli):
    odds = certamen.estimate("duel.json", 20, seed=1)
    printed = cli(*ODDS.split(), "--seed", 1).out
    for rate in (odds.sides["red"].wins, odds.draws, odds.combatants["Bob"].dies):
        assert f"{rate.rate:.1%} ({100 * rate.low:.1f}-{100 * rate.high:.1f})" in printed


def test_noise_is_not_called_a_change(cli):
    assert "no clear change" in cli("compare", "duel.json", "duel.json", "--fights", 20).out


def test_a_saved_fight_is_the_log_that_run_gives_for_its_seed(cli):
    done = cli(*ODDS.split(), "--seed", 1, "--save", "Ann.down", "--out", "a.jsonl", "--json")
    cli("run", "duel.json", "--seed", json.loads(done.out)["saved"]["seed"], "--out", "b.jsonl")
    assert Path("a.jsonl").read_bytes() == Path("b.jsonl").read_bytes()
    assert certamen.replay("a.jsonl").world["Ann"].down


@pytest.mark.parametrize(("save", "code"), [("rounds>99", 1), ("worst --out duel.json", 2)])
def test_a_fight_that_cannot_be_saved_does_not_cost_the_odds(cli, save, code):
    done = cli(*f"{ODDS} --save {save}".split())
    assert (done.code, "red wins" in done.out) == (code, True)
    assert certamen.load("duel.json")


def test_names_stay_text_in_a_spreadsheet_and_a_terminal(cli):
    data = duel_data(fighter("=1+1"), fighter('@x,"é"'), title="-\x1b[2J")
    done = cli("odds", write("odd.json", json.dumps(data)), "--fights", 5, "--csv", "odd.csv")
    with Path("odd.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    assert {row["combatant"] for row in rows} == {"", "'=1+1", '\'@x,"é"'}
    assert rows[0]["case"].startswith("'-")
    assert "\x1b" not in done.out


def test_a_negative_change_stays_a_number_in_a_spreadsheet(cli):
    cli(*COMPARE.split(), "--seed", 1, "--csv", "out.csv")
    rows = csv.DictReader(Path("out.csv").read_text("utf-8-sig").splitlines())
    assert min(float(row["low"]) for row in rows if row["case"] == "change") < 0


def test_a_sheet_replaces_an_earlier_one_and_nothing_else(cli):
    codes = [cli(*ODDS.split(), "--csv", name).code for name in ("a.csv", "a.csv", "duel.json")]
    assert codes == [0, 0, 2]
    assert certamen.load("duel.json")


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("odds duel.json --fights 0", "number of fights is from 1"),
        ("odds duel.json --fights 99999999999", "number of fights is from 1"),
        ("odds duel.json --workers 5000", "number of workers is from 1"),
        ("odds duel.json --seed -1", "a seed is a whole number"),
        ("odds duel.json --precision 1", "such as 5% or 0.05"),
        ("odds duel.json --precision nan", "such as 5% or 0.05"),
        ("odds duel.json --precision 0", "a precision is from"),
        ("odds duel.json --ask Ann.daed", "did you mean 'dead'"),
        ("odds duel.json --save wrost", "did you mean 'worst'"),
        ("odds duel.json --save 0", "numbered from 1"),
        ("odds duel.json --side rde", "did you mean 'red'"),
        ("odds duel.json --to 2", "a point in a log"),
        ("odds duel.json --curve", "takes a whole log"),
        ("odds duel.json --out x.jsonl", "--save"),
        ("odds duel.jsonl --set Ann.soak=1", "fork it first"),
        ("odds duel.jsonl --to 99", "the log ends in round"),
        ("odds missing.jsonl", "cannot be read"),
        ("compare duel.json", "give a second scenario"),
        ("compare duel.json duel.jsonl", "this is a log"),
        ("sweep duel.json Ann.soak 1-8", "write the values as 1..8"),
        ("sweep duel.json Ann.soak 1..9999", "from 1 to 200 values"),
        ("sweep duel.json Ann.soak 1,much", "should be a whole number"),
        ("sweep duel.json Ann.saok 1..2", "did you mean 'soak'"),
        ("sweep duel.json Ann.soak 1..2 --target 70", "such as 5% or 0.05"),
    ],
)
def test_bad_input_is_named_before_any_fight(cli, command, message):
    done = cli(*command.split())
    assert (done.code, done.out) == (2, "")
    assert message in done.err


def test_a_comparison_s_changes_are_judged_against_the_second_scenario(cli):
    done = cli("compare", "ambush", "skirmish", "--set", "Raider.count=3", "--fights", 2)
    assert "--set Raider.count: this changes nothing" in done.err


def test_a_seed_that_is_set_and_cannot_count_is_told(cli):
    assert "give --seed" in cli("compare", "skirmish", "--set", "seed=4").err
    scenario = "sides: {a: soldier, b: wolf}\nexpect: {never: round > 99, fights: 2}"
    done = cli("test", write("test_a.yaml", scenario), "--set", "seed=4", "--seed", 5)
    assert "--seed comes first" in done.err
