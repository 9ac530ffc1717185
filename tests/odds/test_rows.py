"""One row a fight."""

import csv
import json
import tracemalloc
from pathlib import Path

import pytest

import certamen
from tests.odds.fights import duel, fighter
from tests.support import RULE_SETS
from tests.viewer.screen import whole_library

COMMAND = ("odds", "skirmish", "--fights", 12, "--seed", 1, "--workers", 1)


def rows_of(source, fights, workers=1, **keys):
    return certamen.estimate(source, fights, seed=1, rows=True, workers=workers, **keys).rows


@pytest.mark.parametrize("rules", RULE_SETS)
def test_a_row_tells_the_fight_that_its_seed_gives(rules):
    scenario = whole_library(rules, most=36)
    for number, row in enumerate(rows_of(scenario, 3, ask="red.standing > 3"), 1):
        world = certamen.run(scenario, row["seed"]).world
        assert (row["fight"], row["winner"], row["rounds"]) == (number, world.winner, world.round)
        red = [one for one in world if one.side == "red"]
        assert row[f"{red[0].name}.status"] == red[0].status
        assert row["ask: red.standing > 3"] == (sum(one.status == "active" for one in red) > 3)
        by_source = sum(n for column, n in row.items() if column.startswith("red.harm_from."))
        assert row["red.harm_taken"] == by_source == sum(one.harm_taken for one in red)


def test_rows_have_the_same_columns_and_order_for_any_number_of_workers():
    alone, shared = (list(rows_of("ambush", 40, workers)) for workers in (1, 2))
    assert [[*row.items()] for row in alone] == [[*row.items()] for row in shared]
    assert len({tuple(row) for row in alone}) == 1


def test_a_run_that_stops_early_has_as_many_rows_as_fights():
    def stop(done, most):
        if done > 5:
            raise KeyboardInterrupt

    with pytest.raises(certamen.Interrupted) as stopped:
        rows_of(duel(), 500, progress=stop)
    for odds in (stopped.value.result, certamen.estimate(duel(), precision=0.1, rows=True)):
        assert [row["fight"] for row in odds.rows] == [*range(1, odds.fights + 1)]


def test_rows_are_not_held_in_memory():
    rows_of(duel(), 1)
    tracemalloc.start()
    rows = rows_of(duel(), 500)
    held = tracemalloc.get_traced_memory()[0]
    listed = list(rows)
    assert tracemalloc.get_traced_memory()[0] > 3 * held
    tracemalloc.stop()
    assert len(listed) == len(rows) == 500


def test_in_a_battle_only_the_sides_have_columns():
    [row] = rows_of(duel(fighter("Ann", count=100), max_rounds=1), 1)
    assert "red.fallen" in row
    assert "Bob.status" not in row


def test_odds_without_rows_say_how_to_get_them():
    with pytest.raises(certamen.BadInput, match="rows=True"):
        certamen.write_rows(certamen.estimate(duel(), 1), "rows.csv")


@pytest.mark.parametrize("name", ["rows.csv", "rows.json"])
def test_the_command_writes_them_and_keeps_an_edited_file(cli, name):
    assert cli(*COMMAND, "--rows", name).code == cli(*COMMAND, "--rows", name).code == 0
    with Path(name).open(encoding="utf-8-sig") as file:
        written = json.load(file) if name.endswith("json") else list(csv.DictReader(file))
    expected = [(row["seed"], row["rounds"]) for row in rows_of("skirmish", 12)]
    assert [(int(row["seed"]), int(row["rounds"])) for row in written] == expected
    Path(name).write_bytes(edited := Path(name).read_bytes() + b"\n")
    assert cli(*COMMAND, "--rows", name).code == 2
    assert Path(name).read_bytes() == edited


def test_a_name_that_looks_like_a_formula_stays_text_in_the_headings():
    odds = certamen.estimate(duel(fighter("=Ann")), 1, rows=True)
    assert '"\'=Ann.status"' in certamen.write_rows(odds, "rows.csv").read_text("utf-8")


def test_two_outputs_cannot_share_a_file(cli):
    done = cli(*COMMAND, "--csv", "a.csv", "--harm", "./a.csv")
    assert (done.code, done.out) == (2, "")
    assert "the same file" in done.err
