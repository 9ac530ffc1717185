"""What pages and journals keep from the players. Each test searches the whole of the files."""

import json
import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import certamen
from certamen.log.viewing.audience import Glimpsed
from certamen.log.viewing.one_side import OneSide
from certamen.table.console import Script
from certamen.viewer import write_viewer
from certamen.viewer.frames import read_playback
from tests.support import RULE_SETS, lines_of, reseal, scenarios
from tests.viewer.screen import CAMPAIGN, first, shown, soldiers, whole_library

SEED = 918273645
NOTES = ("plot-about", "sheet-about", "arrival-about", "game-note")
SECRETS = (*NOTES, "Phantom", "Reserve", "secret-blessing", "secret-order", "873", str(SEED))


def files_for(side, log, **point):
    """All that is written for a side, but for the styles and scripts that every page has."""
    page = write_viewer(log, "side.html", side=side, **point).read_text("utf-8")
    files = [
        re.sub(r'(?s)<style>.*?</style>|<script type="module">.*|sha256-\S+', "", page),
        certamen.export_markdown(log, "side.md", side=side, arithmetic=True, **point).read_text(
            "utf-8"
        ),
        certamen.export_csv(log, "side.csv", side=side, **point).read_text("utf-8"),
    ]
    return re.sub("<!-- Written by.*", "", "\n".join(files))


def game_with_secrets(rule_set):
    rules = certamen.rules.load(rule_set)
    foe = {"use": "soldier", "name": "Foe", "about": "sheet-about"}
    scenario = {
        "rules": rule_set,
        "about": "plot-about",
        "max_rounds": 3,
        "sides": {"party": [{"use": "soldier", "name": "Ann"}], "foes": [foe]},
        "triggers": [{"when": "round == 9", "join": {"foes": {**foe, "name": "Reserve"}}}],
    }
    answers = [
        *(
            "join foes soldier as Phantom",
            "undo",
            "note game-note",
        ),
        "join foes {use: soldier, name: Latecomer, about: arrival-about}",
        f"give Foe secret-blessing +873 {rules.stats[0]}",
        "give Latecomer secret-order held",
        "auto",
    ]
    how = {"seed": SEED, "control": "Ann", "pause": "round", "out": "game.jsonl"}
    return certamen.play(certamen.build(scenario), Script(answers), **how).log


@pytest.mark.parametrize("rule_set", RULE_SETS)
def test_planted_secrets_reach_only_those_who_may_know_them(rule_set):
    log = game_with_secrets(rule_set)

    def found(text):
        return {secret for secret in SECRETS if secret in text}

    assert found(log.read_text("utf-8")) == set(SECRETS)
    masters = found(write_viewer(log, "master.html", notes=True).read_text("utf-8"))
    assert masters >= {"plot-about", "game-note", "Phantom", "secret-blessing"}
    assert found(write_viewer(log, "all.html").read_text("utf-8")) == masters - set(NOTES)
    party = files_for("party", log)
    assert found(party) == set()
    assert "Latecomer" in party
    assert not re.search("game master rules|Undo|Audit|Foe (rolls|chooses)", party)


def test_no_about_or_note_is_on_the_page_wherever_it_was_written():
    def about(**entry):
        return {"about": "deep-secret", **entry}

    ann = about(use="fire-mage", name="Ann", weapons=[about(use="dagger")])
    ann |= {"armour": about(use="chain-hauberk"), "spells": [about(use="fireball")]}
    scenario = certamen.build(about(max_rounds=3, sides={"red": [ann], "blue": ["soldier"]}))
    answers = [
        "note deep-secret",
        "set Ann about deep-secret",
        "set Ann weapons {use: axe, about: deep-secret}",
        "set Ann armour.about deep-secret",
        "join blue {use: soldier, weapons: {use: axe, about: deep-secret}}",
        "undo",
        "auto",
    ]
    log = certamen.play(scenario, answers, seed=1, control="Ann", pause="round").log
    assert sum("deep-secret" in line for line in log.read_text("utf-8").splitlines()) >= 5
    page = write_viewer(log, "page.html", curve=certamen.win_curve(log, 5, workers=1))
    assert "deep-secret" not in page.read_text("utf-8")


@pytest.mark.parametrize(("side", "knows"), [("red", True), ("blue", False)])
def test_only_its_own_side_hears_of_a_lapse_a_bound_or_progress(side, knows):
    scenario = soldiers({"name": "Ann", "progress": {"fatigue": 1}}, {"name": "Bob"}, distance=2)
    answers = ["", "attack Bob with axe", "set Ann weapons dagger", "add Ann wounds -9", "auto"]
    log = certamen.play(scenario, answers, seed=1, control="Ann", pause="phase").log
    files = files_for(side, log)
    for told in (
        "Ann can no longer attack Bob with axe",
        "no farther than wounds 0",
        "Ann carries over",
    ):
        assert files.count(told) == 3 * knows, told
    assert "game master rules" not in files


def test_an_about_inside_a_changed_sheet_is_left_out():
    lines = lines_of(certamen.run("skirmish", 3).log)
    value = json.dumps({"about": 'a "deep-secret"', "reach": 3})
    change = {"type": "revised", "who": "Grog 1", "path": "weapons.+", "value": value}
    alone = change | {"path": "armour.about", "value": '"deep-secret"'}
    for planted in (change, alone, {"type": "noted", "text": "deep-secret"}):
        log = reseal([*lines[:30], planted, *lines[30:]], "changed.jsonl")
        assert "deep-secret" not in write_viewer(log, "page.html").read_text("utf-8")


@pytest.mark.parametrize("rule_set", RULE_SETS)
def test_a_sides_files_are_the_same_whatever_the_foes_rolled_chose_or_added_up(rule_set):
    log = certamen.run(whole_library(rule_set, rounds=3), 5, out="fight.jsonl").log
    header, *events = lines_of(log)
    foes = {line["who"] for line in events if line["type"] == "joined" and line["side"] == "blue"}

    def disguised(line):
        """With another name for each modifier in a sum that a foe has a part in."""
        if line["type"] == "joined" or foes.isdisjoint(map(str, line.values())):
            return line
        sums = [k for k, v in line.items() if v and type(v) is list and type(v[0]) is list]
        return line | {
            k: [["?", n] for _, n in line[k]] for k in sums if k not in ("tracks", "path")
        }

    private = ("rolled", "chose", "refused")
    kept = [disguised(e) for e in events if not (e["type"] in private and e["who"] in foes)]
    other = reseal([header | {"seed": 6}, *kept], "other.jsonl")
    assert files_for("red", other) == files_for("red", log)


@pytest.mark.parametrize("rule_set", RULE_SETS)
def test_what_is_glimpsed_holds_no_figure_and_names_no_spell_of_the_foes(rule_set):
    log = certamen.run(whole_library(rule_set), 2).log
    events = lines_of(log)[1:]
    foes = {line["who"] for line in events if line["type"] == "joined" and line["side"] == "blue"}
    spells = {e.get(k) for e in events if e.get("who") in foes for k in ("spell", "what", "power")}
    audience = OneSide(certamen.Log(log), "red")
    world = audience.rules.new_world()
    seen = [event for _, event in audience.events(world) if isinstance(event, Glimpsed)]
    assert len({event.of for event in seen}) >= 3
    for event in seen:
        assert not re.search(
            r"\d", re.sub(r"(?<=[a-z] )\d\b|every \d+ rounds|double \d+", "", event.text)
        ), event
        if event.who in foes and event.of.__name__ in ("Cast", "Worked", "Unleashed"):
            assert not any(f" {spell} " in event.text for spell in spells), event


@pytest.mark.parametrize("rule_set", RULE_SETS)
def test_in_any_fight_each_side_has_its_own_tracks_and_no_others(rule_set):
    @settings(max_examples=max(4, settings().max_examples // 6))
    @given(scenarios(rule_set), st.integers(0, 999))
    def check(scenario, seed):
        log = certamen.Encounter(certamen.build(scenario), seed).run().save()
        for side in {state.side for state in certamen.replay(log).world}:
            audience = OneSide(certamen.Log(log), side)
            playback, _ = read_playback(audience)
            world = certamen.replay(log, event=audience.last).world
            for member in playback.combatants:
                states = [state for _, state in member.history if state]
                if world[member.name].side == side:
                    assert states[-1].tracks == tuple(world[member.name].tracks.values())
                else:
                    assert {(s.tracks, s.health, s.details, s.harm) for s in states} == {
                        ((), None, (), ())
                    }

    check()


def test_a_side_sees_its_own_tracks_and_only_the_state_of_its_foes(visit):
    log = certamen.run("skirmish", 3, out="fight.jsonl").log
    page = visit(write_viewer(log, "side.html", side="Covenant"), "#event=99999")
    cards, world = shown(page), certamen.replay(log).world
    assert {name: card["status"] for name, card in cards.items()} == {
        state.name: state.status for state in world
    }
    assert cards["Grog 1"]["tracks"]["wounds"] == f"{world['Grog 1'].wounds}/5"
    assert "harm dealt" not in cards["Grog 1"]["facts"]
    assert (cards["Raider 1"]["tracks"], list(cards["Raider 1"]["facts"])) == ({}, ["at"])
    assert page.locator(".token[data-name^=Raider] .health").count() == 0


def test_a_sides_files_end_at_the_point_given():
    log = certamen.run(certamen.build(CAMPAIGN), 3, out="fight.jsonl").log
    assert "The tower" in files_for("covenant", log)
    assert not re.search("tower|Guard", files_for("covenant", log, event=first("time_passed")[0]))


def test_a_side_knows_only_the_scenes_that_it_was_in():
    log = certamen.run(certamen.build(CAMPAIGN), 3).log
    wolves, guards = (files_for(side, log) for side in ("wolves", "guards"))
    assert "The ford" in wolves
    assert not re.search("Camp|The tower|Guard", wolves)
    assert "The tower" in guards
    assert not re.search("The ford|Camp|Wolf", guards)


def test_a_hidden_foe_is_unknown_until_it_strikes():
    lurker = {"use": "soldier", "name": "Lurker", "conditions": ["hidden"], "at": [0, 900]}
    sides = {"red": "soldier", "blue": ["soldier", lurker]}
    far = certamen.build({"rules": "d20", "max_rounds": 1, "sides": sides})
    assert "Lurker" not in files_for("red", certamen.run(far, 1).log)
    near = soldiers({"at": [0, 895]}, lurker, rules="d20", max_rounds=1)
    assert re.search("Lurker (hits|misses)", files_for("red", certamen.run(near, 1).log))


def test_the_commands_write_for_a_side_and_filters_still_apply(cli):
    run = "run", "skirmish", "--seed", 3, "--out", "a.jsonl"
    assert cli(*run, "--html", "run.html", "--side", "covenant").code == 0
    files = "--html", "a.html", "--markdown", "a.md", "--csv", "a.csv"
    assert cli("replay", "a.jsonl", *files, "--side", "covenant", "--kind", "struck").code == 0
    assert Path("run.html").read_bytes() == Path("a.html").read_bytes()
    for name in ("a.md", "a.csv"):
        text = Path(name).read_text("utf-8")
        assert re.search(r"Raider \d (hits|misses) Grog", text)
        assert "engages" not in text


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--notes", "add --html"),
        ("--notes --markdown out", "add --html"),
        ("--side covenant", "add --html"),
        ("--side covenant --step", "add --html"),
        ("--side covenant --notes --html out", "cannot hold the game master's notes"),
        ("--side covenant --curve --html out", "cannot hold the curve"),
        ("--side covenent --csv out", "did you mean 'covenant'"),
        ("--who Grog --html out", "do not apply to a page"),
        ("--kind harm --quiet", "do not apply to --quiet"),
    ],
)
def test_an_option_that_cannot_take_effect_is_refused(cli, options, cause):
    done = cli("replay", certamen.run("skirmish", 3).log, *options.split())
    assert (done.code, Path("out").exists()) == (2, False)
    assert cause in done.err


def test_arithmetic_with_no_story_to_add_to_is_named(cli):
    assert "had no effect" in cli("run", "skirmish", "--out", "a.jsonl", "-a", "-q").err
    assert "had no effect" in cli("replay", "a.jsonl", "-a", "--csv", "a.csv").err
    assert "had no effect" not in cli("replay", "a.jsonl", "-a", "--markdown", "a.md").err
