"""Where a page may be written."""

import json
from pathlib import Path

import pytest

import certamen
from certamen.viewer import write_viewer
from tests.support import write


@pytest.fixture
def log():
    return certamen.run("skirmish", 3, out="fight.jsonl").log


def test_run_writes_the_same_page_as_replay(cli):
    done = cli("run", "skirmish", "--seed", 3, "--out", "a.jsonl", "--html", "run.html", "--json")
    assert json.loads(done.out)["seed"] == 3
    assert cli("replay", "a.jsonl", "--html", "new/replay.html").code == 0
    assert Path("run.html").read_bytes() == Path("new/replay.html").read_bytes()


def test_a_page_names_no_path_of_the_machine_that_made_it(log, tmp_path):
    page = write_viewer(log.resolve(), "fight.html").read_text("utf-8")
    assert tmp_path.name not in page


def test_a_page_holds_no_escape_code():
    scenario = certamen.build({"title": "\x1b[2J", "sides": {"a": "wolf", "b": "soldier"}})
    assert b"\x1b" not in write_viewer(certamen.run(scenario).log, "fight.html").read_bytes()


def test_a_page_of_ours_is_replaced(log):
    before = write_viewer(log, "fight.html").read_bytes()
    assert write_viewer(log, "fight.html", event=40).read_bytes() != before
    assert sorted(path.name for path in Path().iterdir()) == ["fight.html", "fight.jsonl"]


@pytest.mark.parametrize("content", ["<!doctype html><title>My notes</title>", "Dear diary"])
def test_any_other_file_is_kept_and_no_fight_is_played(cli, content):
    mine = write("mine.html", content)
    done = cli("run", "skirmish", "--html", mine)
    assert (done.code, done.out) == (2, "")
    assert "mine.html: is not a page that Certamen wrote" in done.err
    assert mine.read_text() == content


def test_a_page_never_replaces_its_own_log(cli):
    assert cli("run", "skirmish", "--out", "same", "--html", "same").code == 2
    assert certamen.audit("same")


@pytest.mark.parametrize(
    ("place", "cause"), [(".", "this is a folder"), ("fight.jsonl/a.html", "cannot be written")]
)
def test_a_place_that_cannot_hold_a_page_is_named(log, place, cause):
    with pytest.raises(certamen.BadInput, match=cause):
        write_viewer(log, place)


def test_a_bad_log_leaves_the_earlier_page(log):
    before = write_viewer(log, "fight.html").read_bytes()
    log.write_bytes(log.read_bytes().splitlines(keepends=True)[0])
    with pytest.raises(certamen.BadInput, match="no events"):
        write_viewer(log, "fight.html")
    assert Path("fight.html").read_bytes() == before


def test_run_draws_the_curve_only_on_a_page(cli):
    brief = "run", "skirmish", "--seed", 3, "--set", "max_rounds=1", "--curve"
    assert "add --html" in cli(*brief).err
    assert cli(*brief, "--html", "fight.html").code == 0
    assert "Chance to win at the start" in Path("fight.html").read_text("utf-8")
