"""Stepping, filtering, explaining and exporting."""

import csv
import io
import json
from pathlib import Path

import pytest
from markdown_it import MarkdownIt

import certamen
from certamen.core.events import Harm, Rolled, RoundEnded, names_in
from tests.log.fights import brawl, first, logged
from tests.support import RULE_SETS, write

NASTY = "=1+1 <b>*x*</b> | [a](b)"


def test_replay_stops_at_a_round_a_phase_or_an_event():
    log = logged()
    assert certamen.replay(log, to=0).events == 4
    assert certamen.replay(log, to=2).events == first(log, RoundEnded, round=2)[0]
    world = certamen.replay(log, to="2: First Missiles").world
    assert (world.round, world.phase) == (2, "first-missiles")
    assert certamen.replay(log, event=17).events == 17


@pytest.mark.parametrize("rules", RULE_SETS)
def test_a_cursor_steps_forward_and_back_to_the_states_that_replay_gives(rules):
    log = logged(rules=rules)
    cursor = certamen.Cursor(log)
    assert cursor.forward(30).world == certamen.replay(log, event=30).world
    assert cursor.back(12).world == certamen.replay(log, event=18).world
    assert cursor.go().world == certamen.replay(log).world
    assert not cursor.step()
    assert cursor.go(to=1).number == certamen.replay(log, to=1).events
    assert cursor.back(10**6).event is None


def test_the_command_steps_forward_and_back(cli, monkeypatch):
    log = logged()
    monkeypatch.setattr("sys.stdin", io.StringIO("\n\n\nb\nwhy\nr\nto 2\nevent 9999\nlook\nq\n"))
    done = cli("replay", log, "--step")
    prompts = [line.split()[0] for line in done.out.splitlines() if line.startswith("#")]
    ends = [f"#{certamen.replay(log, to=n).events}" for n in (1, 2)]
    assert (prompts[4], prompts[6:8]) == (prompts[2], ends)
    assert all(text in done.out for text in ("Event ", "the log has only", "Combatant"))


def test_filters_combine_and_keep_only_the_headings_that_they_need(cli):
    log = logged()
    arguments = "replay", log, "--who", "ann", "--phase", "Melee", "--kind", "rolled"
    selected = json.loads(cli(*arguments, "--json").out)["selected"]
    assert {(e["type"], e["who"]) for e in selected} == {("rolled", "Ann")}
    assert "initiative" not in {e["purpose"] for e in selected}
    told = cli(*arguments).out
    assert told.count("Ann rolls") == len(selected)
    assert "Movement" not in told


def test_a_side_or_a_group_selects_its_members_and_harm_is_a_kind(cli):
    log = logged()
    wanted = [
        number
        for number, event in enumerate(certamen.Log(log), 1)
        if isinstance(event, Harm) and {"Raider 1", "Raider 2"} & {*names_in(event)}
    ]
    for who in ("raiders", "Raider", "raider 1,raider 2"):
        done = cli("replay", log, "--who", who, "--kind", "harm", "--json")
        assert [event["number"] for event in json.loads(done.out)["selected"]] == wanted != []


@pytest.mark.parametrize("typed", [("--who", "Anne"), ("--phase", "mele"), ("--kind", "roled")])
def test_a_misspelt_filter_is_refused(cli, typed):
    done = cli("replay", logged(), *typed)
    assert (done.code, "did you mean" in done.err) == (2, True)


def test_explain_gives_the_dice_the_rule_and_the_causes():
    log = logged()
    explained = certamen.explain(log, first(log, Harm)[0])
    assert explained.rule.id == "body.wounds"
    assert [sum_.name for sum_ in explained.sums][:3] == ["damage", "soak", "Body levels lost"]
    assert any(isinstance(cause.event, Rolled) for cause in explained.causes[0].causes)


def game_with_a_note():
    answers = [f"note 1. {NASTY}", "yield", "undo", "auto"]
    scenario = brawl(ann={"name": NASTY}, title="# <i>")
    return certamen.play(scenario, answers, seed=1, control=[NASTY, "Bob"], pause="never").log


def test_the_journal_tells_what_stands_and_users_text_stays_text():
    text = certamen.export_markdown(game_with_a_note(), "journal.md").read_text("utf-8")
    html = MarkdownIt().enable("table").render(text)
    shown = NASTY.replace("<", "&lt;").replace(">", "&gt;")
    assert f"<blockquote>\n<p>1. {shown}</p>" in html
    assert f"<td>{shown}</td>" in html
    assert "<h1># &lt;i&gt;</h1>" in html
    assert "<h2>Round 1</h2>" in html
    assert "yields" not in html


def test_the_sheet_has_a_row_an_event_and_no_formula():
    log = game_with_a_note()
    with certamen.export_csv(log, "fight.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    assert [int(row["event"]) for row in rows] == list(range(1, certamen.replay(log).events + 1))
    assert not any(cell.startswith("=") for row in rows for cell in row.values())
    number, roll = first(log, Rolled)
    assert (rows[number - 1]["total"], rows[number - 1]["who"]) == (str(roll.total), f"'{NASTY}")
    assert any(row["undone"] and row["type"] == "fell" for row in rows)


@pytest.mark.parametrize("option", ["--markdown", "--csv", "--html"])
def test_an_export_replaces_an_earlier_one_but_nothing_else(cli, option):
    log = logged()
    assert cli("replay", log, option, "out", "--to", "1").code == 0
    assert cli("replay", log, option, "out").code == 0
    for kept in (log, write("notes", "mine")):
        before = kept.read_bytes()
        assert (cli("replay", log, option, kept).code, kept.read_bytes()) == (2, before)


def test_a_journal_that_was_edited_is_kept():
    log = logged()
    text = certamen.export_markdown(log, "journal.md").read_text("utf-8")
    write("journal.md", text.replace("Round 1", "The ambush"))
    with pytest.raises(certamen.BadInput, match="so it was kept"):
        certamen.export_markdown(log, "journal.md")
    assert "The ambush" in Path("journal.md").read_text("utf-8")


def test_a_spreadsheet_has_the_total_that_counted_for_a_botched_roll():
    ann = {"dice": {"initiative": 10, "botch": 10}, "characteristics": {"quickness": 9}}
    certamen.export_csv(logged(rules="ars5", ann=ann), "botch.csv")
    with Path("botch.csv").open(encoding="utf-8-sig") as file:
        roll = next(row for row in csv.DictReader(file) if row["purpose"] == "initiative")
    assert (roll["total"], "It botches, so the total is 0." in [*roll.values()][-1]) == ("0", True)
