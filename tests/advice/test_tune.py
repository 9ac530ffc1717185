import csv
import json
import re
from itertools import count
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import certamen
from certamen.advice import budget, ranging, tuning
from certamen.advice.greedy import Search
from certamen.advice.plans import Line, Planned, arranged
from certamen.advice.portfolio import Portfolio
from certamen.advice.scoring import Scorer
from certamen.advice.telling import in_words
from certamen.advice.writing import text_of, with_plan
from certamen.odds.batches import Runner
from certamen.odds.starts import fight_seed
from tests.support import RULE_SETS, scenarios, write

IDLERS = """\
# The watch has orders to do nothing.
rules: ars5
distance: 1
max_rounds: 20
sides:
  watch:
    - name: Guard   # There are enough of them.
      use: soldier
      count: 3
      tactics:
        - wait  # as told
  thieves: {use: soldier, name: Bob}
"""


def tune(source, side=None, fights=400, **keys):
    return certamen.tune(source, side, fights=fights, seed=1, **{"workers": 1} | keys)


@pytest.fixture
def idlers():
    return write("idlers.yaml", IDLERS)


@pytest.mark.parametrize("rules", RULE_SETS)
def test_it_finds_a_plain_gain_in_every_game(rules, idlers):
    scenario = certamen.load(idlers, {"rules": rules})
    tuned = tune(scenario, "Watch")
    assert tuned.before.rate < 0.5
    assert tuned.gain.low > 0
    assert 1 <= len(tuned.lines) <= 3


def test_the_file_is_the_user_s_own_and_odds_gives_the_same_figures(idlers):
    tuned = tune(idlers, out="tuned.yaml")
    added = [f"        - {line.text}" for line in tuned.lines]
    text = Path("tuned.yaml").read_text("utf-8")
    assert added
    assert tuned.notes == ("With this plan, Guard's own {do: wait} never applied.",)
    assert [line for line in text.splitlines() if line not in added] == IDLERS.splitlines()
    fights = tuned.as_json()["measured"]
    for file, rate in ((idlers, tuned.before), ("tuned.yaml", tuned.after)):
        assert certamen.estimate(file, fights, seed=1, workers=1).sides["watch"].wins == rate


def test_the_search_never_sees_the_dice_that_measure_it(idlers, monkeypatch):
    seen, play = [], Planned.play
    monkeypatch.setattr(Planned, "play", lambda c, p, seed: seen.append(seed) or play(c, p, seed))
    measured = tune(idlers).comparison.first.fights
    assert 100 < len(seen) <= 400
    assert not {fight_seed(1, number) for number in range(1, measured + 1)} & set(seen)


def test_it_says_when_it_found_nothing(cli):
    text = "rules: ars5\nsides:\n  red: {use: soldier, count: 6}  # Too many.\n  blue: cat\n"
    done = cli("tune", write("easy.yaml", text), "--fights", 100, "--out", "same.yaml", "--seed", 1)
    assert "Found nothing that clearly helps red to win." in done.out
    assert "Saved in same.yaml, with no line added." in done.out
    assert Path("same.yaml").read_text("utf-8") == text


def test_a_line_that_earns_nothing_is_pruned(idlers):
    contest = Planned(certamen.load(idlers), "watch")
    search = Search(Scorer(contest, 1, Runner(1)), Portfolio(contest, 1))
    good, idle = Line(0, "attack"), Line(0, "scuffle", round=40)
    search.plan = arranged([good, idle])
    search.prune(120)
    assert search.plan == (good,)


def test_one_seed_and_count_give_one_plan_whoever_plays_them(idlers):
    assert tune(idlers, workers=2).as_json() == tune(idlers).as_json()


@pytest.mark.parametrize("slowdown", [1, 4])
def test_the_output_says_how_to_get_it_again_however_the_clock_ran(
    cli, idlers, monkeypatch, slowdown
):
    """On this clock a fight as written takes a millisecond, and one with a plan may take more."""
    now, ticks, counts, play, run = [0.0], count(), [], Planned.play, Search.run

    def timed_play(contest, plan, seed):
        now[0] += 0.001 * (slowdown if plan else 1)
        return play(contest, plan, seed)

    for module in (budget, tuning):
        monkeypatch.setattr(module, "perf_counter", lambda: now[0] + next(ticks) * 1e-9)
    monkeypatch.setattr("certamen.encounter.new_seed", iter([7, 8]).__next__)
    monkeypatch.setattr(Planned, "play", timed_play)
    monkeypatch.setattr(Search, "run", lambda search, n: counts.append(n) or run(search, n))
    timed = cli("tune", idlers, "--seconds", 0.7, "--workers", 1).out
    assert now[0] < 0.7
    assert len(counts) == (1 if slowdown == 1 else 2)
    again = re.search("For the same answer again, give (.*), and", timed)[1]
    assert cli("tune", idlers, *again.split(), "--workers", 1).out == timed


def test_ctrl_c_keeps_the_best_so_far(idlers):
    def stop(done, most):
        if done > 300:
            raise KeyboardInterrupt

    with pytest.raises(certamen.Interrupted) as stopped:
        tune(idlers, fights=1_000, progress=stop, out="so-far.yaml")
    tuned = stopped.value.result
    assert tuned.found
    assert tuned.study.interrupted
    assert tuned.lines[0].text in Path("so-far.yaml").read_text("utf-8")


def test_the_portfolio_has_an_entry_s_spells_and_the_field_s_places():
    scenario = certamen.load("ars5-gatehouse")
    for side in scenario.words.sides.values():
        changes = Portfolio(Planned(scenario, side), 1).openings()
        lines = {line for change in changes for line in change.added}
        assert {scenario.squads[line.entry].side for line in lines} == {side}
        assert {line.at for line in lines if line.do == "hold"} <= {
            "",
            *scenario.words.places.values(),
        }
        assert "hold" in {line.do for line in lines}
    mage = certamen.build({"sides": {"red": ["mage", "knight"], "blue": "soldier"}})
    changes = Portfolio(Planned(mage, "red"), 1).openings()
    assert any(Line(1, "guard", at="mage") in change.added for change in changes)
    assert any(line.where for change in changes for line in change.added)
    assert any(line.do == "cast" for change in changes for line in change.added)


@pytest.mark.parametrize("rules", RULE_SETS)
@settings(max_examples=6)
@given(data=st.data())
def test_a_plan_plays_in_the_search_just_as_it_does_once_written(rules, data):
    scenario = certamen.build(data.draw(scenarios(rules)))
    side = data.draw(st.sampled_from([*scenario.words.sides.values()]))
    contest = Planned(scenario, side)
    portfolio = Portfolio(contest, 1)
    plan = ()
    for step in range(3):
        if offered := portfolio.openings() if step < 2 else portfolio.refinements(plan):
            plan = data.draw(st.sampled_from(offered)).to(plan)
    text, _ = text_of(scenario, with_plan(scenario, plan), "plan.yaml")
    written = Planned(certamen.load(write("plan.yaml", text)), side)
    assert [contest.play(plan, n) for n in range(3)] == [written.play((), n) for n in range(3)]
    assert all(in_words(line, scenario).endswith(".") for line in plan)


def test_lines_are_told_in_plain_words():
    scenario = certamen.build(
        {"sides": {"red": "mage", "blue": {"use": "soldier", "name": "Raider", "count": 3}}}
    )
    blast = Line(0, "cast", "fireball", "thickest", when="allies_in_blast == 0", round=1)
    assert in_words(blast, scenario) == (
        "In round 1, cast fireball on the thickest of the foes, if it catches no friend."
    )
    assert in_words(Line(0, "attack", at="Raider"), scenario) == "Attack the nearest Raider."


def rewrite(name, text, out):
    scenario = certamen.load(write(name, text))
    data = with_plan(scenario, (Line(0, "attack", at="weakest"),))
    Path(out).parent.mkdir(exist_ok=True)
    new, kept = text_of(scenario, data, out)
    return certamen.load(write(out, new)).squads[0].sheet, new, kept


def test_files_that_it_names_are_still_found_from_another_folder():
    write("beasts.yaml", "combatants:\n  coward: {use: soldier, tactics: [flee]}\n")
    text = "include: beasts.yaml  # ours\nSides:\n  st. ann's: coward\n  blue: soldier\n"
    sheet, new, kept = rewrite("mine.yaml", text, "out/tuned.yaml")
    assert "include: ../beasts.yaml  # ours" in new
    assert kept
    assert [*sheet.tactics] == [{"attack": "weakest"}, {"do": "flee"}]


def test_an_alias_elsewhere_does_not_get_the_lines():
    rewrite("mine.yaml", "sides:\n  red: [&a {use: soldier}]\n  blue: [*a]\n", "tuned.yaml")
    assert [len(squad.sheet.tactics) for squad in certamen.load("tuned.yaml").squads] == [1, 0]


@pytest.mark.parametrize(
    ("name", "text", "out", "keeps"),
    [
        ("a.json", '{"sides": {"red": "soldier", "blue": "wolf"}} // x', "b.json", True),
        ("a.json", '{"sides": {"red": "soldier", "blue": "wolf"}}', "b.yaml", False),
        ("a.yaml", "sides: {red: soldier, blue: wolf}", "b.json", False),
        ("a.toml", '[sides]\nred = "soldier"\nblue = "wolf"', "b.yaml", False),
    ],
)
def test_any_format_can_be_tuned(name, text, out, keeps):
    sheet, _, kept = rewrite(name, text, out)
    assert ([*sheet.tactics], kept) == ([{"attack": "weakest"}], keeps)


def test_the_command_overwrites_nothing_unless_told(cli, idlers):
    done = cli("tune", idlers, "--out", idlers, "--fights", 2_000_000)
    assert (done.code, idlers.read_text("utf-8")) == (2, IDLERS)
    assert "add --force to replace it" in done.err
    done = cli("tune", idlers, "--out", idlers, "--force", "--fights", 400, "--seed", 1, "--json")
    result = json.loads(done.out)
    assert result["before"]["rate"] < result["after"]["low"] <= result["after"]["high"]
    assert result["lines"][0]["text"] in idlers.read_text("utf-8")


@pytest.mark.parametrize(
    ("arguments", "told"),
    [
        (["tune", "idlers.yaml", "--side", "wach"], "did you mean 'watch'"),
        (["tune", "idlers.yaml", "--out", "x.toml"], "end it in .yaml"),
        (["tune", "idlers.yaml", "--out", "."], "this is a folder"),
        (["odds", "idlers.yaml", "--seconds", 3], "how long --range searches"),
    ],
)
def test_bad_input_is_told_before_any_work(cli, idlers, arguments, told):
    done = cli(*arguments)
    assert done.code == 2
    assert told in done.err


def test_the_range_has_each_side_playing_well(idlers, cli):
    odds = certamen.estimate(idlers, 50, seed=1)
    ranged = certamen.odds_range(odds, fights=400, workers=1).as_json()
    assert ranged["as_written"]["watch"]["rate"] == 0
    assert ranged["playing_well"]["watch"]["wins"]["watch"]["low"] > 0
    assert ranged["playing_well"]["thieves"]["wins"]["watch"]["rate"] == 0
    done = cli("odds", idlers, "--fights", 10, "--range", "--seconds", 0.2, "--json")
    assert [*json.loads(done.out)["range"]["playing_well"]] == ["watch", "thieves"]


def test_the_range_is_in_the_spreadsheet_and_on_the_page(idlers, cli, monkeypatch):
    monkeypatch.setattr(ranging, "USUAL", (400, 40.0))
    files = "--csv", "odds.csv", "--html", "odds.html", "--harm", "harm.csv"
    done = cli("odds", idlers, "--fights", 10, "--seed", 1, "--workers", 1, "--range", *files)
    again = re.search("To repeat this search, give tune (.*)[.]", done.out)[1]
    tuned = json.loads(cli("tune", idlers, *again.split(), "--workers", 1, "--json").out)
    rows = [*csv.DictReader(Path("odds.csv").read_text("utf-8-sig").splitlines())]
    wins = (row for row in rows if (row["side"], row["measure"]) == ("watch", "wins"))
    assert {row["case"]: float(row["estimate"]) for row in wins} == {
        "As written": 0,
        "watch plays well": pytest.approx(tuned["after"]["rate"]),
        "thieves plays well": 0,
    }
    words = tuned["lines"][0]["words"]
    assert any(words in row["measure"] for row in rows)
    page = Path("odds.html").read_text("utf-8")
    well = page.split("plays well</h2>")[1]
    assert words in well
    assert f"{tuned['after']['rate']:.1%}" in well
