"""House rules and effects in `--set`, `check`, `rules`, `explain`, the odds and survivors."""

import json

import pytest

import certamen
from certamen.core.effect_events import Answered
from certamen.log.viewing.one_side import OneSide
from certamen.scenario.checks.remarks import idle_input
from certamen.viewer.frames import read_playback
from tests.support import write

IDLE = {"tactics": ["wait"]}


def duel(trials, ann=None, **keys):
    sides = {"red": trials.soldier("Ann", 0, **(ann or {})), "blue": trials.soldier("Bob", 1.5)}
    return {"rules": trials.game, "sides": sides, **keys}


def keen(trials):
    return {"name": "keen", "on": trials.rules.arcana.rolled_stats[0], "modify": 2}


@pytest.mark.parametrize("logged", [False, True])
@pytest.mark.parametrize("templated", [False, True])
def test_a_change_reaches_into_effects_however_they_are_written(trials, logged, templated):
    stat = trials.rules.arcana.rolled_stats[0]
    ann = {"qualities": keen(trials), "devices": {"name": "wand", "harm": 3, "range": 9}}
    library = {"house_rules": {"keen": keen(trials)}}
    keys = (
        {"library": library, "house_rules": "keen"} if templated else {"house_rules": keen(trials)}
    )
    written = duel(trials, ann, **keys)
    source = certamen.build(written).resolved if logged else written
    for path in ("modify", f"modify.{stat}", f"effects.0.modify.{stat}", "effects.modify"):
        changed = certamen.build(source, {f"house_rules.keen.{path}": 7})
        assert changed.form.house_rules[0].effects[0].modify == {stat: 7}, path
    changes = {"Ann.qualities.keen.modify": "1d4", "Ann.devices.wand.harm": 8}
    sheet = certamen.build(source, changes | {"Ann.devices.wand.uses_a_day": 1}).sheets[0]
    assert sheet.qualities[0].effects[0].roll == {stat: "1d4"}
    assert (sheet.devices[0].effects[0].harm, sheet.devices[0].uses_a_day) == ("8", 1)


def test_compare_measures_a_house_rule_on_and_off(trials, cli):
    rule = {"name": "hallowed", "who": "red", "immune": "weapons"}
    write("with.json", json.dumps(duel(trials, house_rules=rule, max_rounds=9)))
    write("without.json", json.dumps(duel(trials, max_rounds=9)))
    how = "--fights", 30, "--seed", 1, "--workers", 1
    off = cli("compare", "with.json", "--set", "house_rules.hallowed=off", *how)
    on = cli("compare", "without.json", "--set", f"house_rules.+={json.dumps(rule)}", *how)
    assert (off.code, on.code, off.err, on.err) == (0, 0, "", "")
    for report in (off.out, on.out):
        [row] = [line for line in report.splitlines() if line.lower().startswith("blue: wins")]
        assert " 0.0%" in row


def test_rules_lists_those_of_a_scenario_and_of_its_log(trials, cli):
    ann = {"devices": {"name": "wand", "sleep": True, "uses_a_day": 2}}
    write("ours.json", json.dumps(duel(trials, ann, house_rules=keen(trials))))
    certamen.run("ours.json", 1, out="ours.jsonl")
    for source in ("ours.json", "ours.jsonl"):
        shown = cli("rules", source).out
        assert "keen [a house rule, for everyone]\n  +2 " in shown
        assert "wand [a device, for Ann]\n  sleep; uses a day 2" in shown
        assert "house rules keen everyone" in " ".join(cli("list", source).out.split())


@pytest.mark.parametrize(
    ("keys", "why"),
    [
        ({"when": "round > 99"}, "`round > 99` cannot hold"),
        ({"weapon": "ladle"}, "nobody who has it fights with the ladle"),
        ({"only": "undaed"}, "nobody here is undaed"),
        ({"called": True}, "no order or tactic is `using` it"),
        ({"on": "cast"}, "nobody who has it works magic"),
        ({"when": "me.health < 50% and target.health < 50%", "only": "human"}, None),
    ],
    ids=str,
)
def test_check_names_what_can_never_act(trials, keys, why):
    rule = {"name": "ours", "on": "hit", "bind": True, **keys}
    for written in (duel(trials, house_rules=rule), duel(trials, {"qualities": rule})):
        found = [remark.message for remark in idle_input(certamen.build(written))]
        assert [f"'ours' never acts: {why}" in text for text in found] == [True] * bool(why)


def test_a_line_after_attack_may_apply_once_an_attack_can_be_refused(trials):
    ann = {"tactics": [{"attack": "nearest"}, "wait"]}
    veiled = duel(trials, ann, house_rules={"name": "veil", "who": "blue", "invisible": True})
    assert idle_input(certamen.build(veiled)) == []


def test_the_schema_allows_the_shorthands_of_effects(trials):
    jsonschema = pytest.importorskip("jsonschema")
    ann = {"devices": {"name": "wand", "sleep": True}, "qualities": [keen(trials)]}
    schema = certamen.schema(trials.game)
    jsonschema.validate(duel(trials, ann, house_rules=keen(trials)), schema)
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(duel(trials, house_rules={"name": "ours", "slepe": True}), schema)


def test_an_effect_is_explained_by_its_casting_however_long_ago(trials):
    played, *_ = trials(
        {"on": "round-end", "when": "round == 5", "at": "foe", "bind": True}, at="me", bob=IDLE
    )
    events = [*played.encounter.events]
    number = 1 + next(n for n, event in enumerate(events) if isinstance(event, Answered))
    told = str(certamen.explain(played.encounter.save(), number))
    assert "Ann's wand, level 1, which began with #" in told
    assert "Ann chooses to use wand" in told


def test_the_odds_count_the_charmed_with_their_own_side(trials):
    cid = trials.soldier("Cid", 3, **IDLE)
    scenario = trials.scenario("charm", "Bob", blue=[cid])
    harm = certamen.estimate(scenario, fights=20, seed=1, workers=1).harm
    dealt = [row for row in harm if row.combatant == "Bob" and row.direction == "dealt"]
    assert {(row.side, row.other_side) for row in dealt} == {("blue", "blue")}


@pytest.mark.parametrize("keys", [{"on": "round-end", "radius": 99}, {"zone": 99}], ids=str)
def test_the_odds_put_harm_under_the_effect_that_did_it(trials, keys):
    effect = {"wound": "light", "affects": "foes", **keys}
    scenario = trials.scenario(effect, "me", bob=IDLE)
    harm = certamen.estimate(scenario, fights=4, seed=1, workers=1).harm
    assert {row.source for row in harm if row.combatant == "Ann"} == {"wand"}


def test_a_mount_that_bolts_does_not_save_its_side_from_being_wiped_out(trials):
    odds = certamen.estimate(
        trials.scenario("kill", "Bob", bob={"mount": "wolf"}), fights=4, workers=1
    )
    assert {wiped for side, _, _, wiped in odds.tally.losses if side == "blue"} == {True}


def test_survivors_keep_a_device_s_uses_a_mount_and_a_familiar(trials):
    steed = {"library": {"combatants": {"steed": {"use": "wolf", "name": "steed"}}}}
    ann = {"mount": "steed", "familiar": "wolf"}
    played, *_ = trials("kill", ann=ann, bob={"y": 60}, wand={"uses_a_day": 1}, **steed)
    saved = certamen.survivors(played.encounter.save(), "red")
    assert [entry["name"] for entry in saved] == ["Ann", "Ann's steed", "Ann's wolf"]
    again = certamen.build({"rules": trials.game, "sides": {"red": saved, "blue": "soldier"}})
    fight = certamen.Encounter(again, 1)
    fight.step()
    ann, steed = fight.world["Ann"], fight.world["Ann's steed"]
    assert (ann.has("mounted"), steed.x, steed.y) == (True, ann.x, ann.y)
    assert "uses the wand" not in fight.run().narration()


def test_a_campaign_keeps_a_lasting_effect_a_mount_and_a_familiar(trials):
    charm = {"name": "amulet", "uses_a_day": 1, "lasts": 9000, "immune": "weapons"}
    ann = trials.soldier("Ann", 0, devices=charm, mount="wolf")
    bea = trials.soldier("Bea", 0, 5, familiar="wolf")
    foes = [{"fight": {"blue": trials.soldier(name, 90, **IDLE)}, "max_rounds": 2} for name in "XY"]
    scenes = [foes[0], {"downtime": "1 minute"}, foes[1]]
    written = {"rules": trials.game, "sides": {"red": [ann, bea]}, "scenes": scenes}
    world = certamen.Encounter(certamen.build(written), 1).run().world
    ann, mount = world["Ann"], world["Ann's wolf"]
    assert (ann.has("amulet"), ann.has("mounted"), world["Bea's wolf"].active) == (True,) * 3
    assert (mount.x, mount.y) == (ann.x, ann.y)


def seen_by(side, played):
    playback, table = read_playback(OneSide(certamen.Log(played.encounter.save()), side))
    return playback, repr((playback.frames, playback.combatants, playback.fields, table))


@pytest.mark.parametrize(
    "effect",
    [{"immune": "fire"}, {"zone": 9, "repel": "undead"}, {"wall": 9}, {"on": "fall", "glow": True}],
    ids=str,
)
def test_a_side_is_not_told_a_foe_s_magic(trials, effect):
    played, *_ = trials(effect, at="me", bob={"y": 30, **IDLE})
    assert "wand" in seen_by("red", played)[1]
    assert "wand" not in seen_by("blue", played)[1]


@pytest.mark.parametrize(
    ("effect", "plain"),
    [
        ("sleep", "Ann is asleep."),
        ("invisible", "Ann vanishes from sight."),
        ({"shape": "wolf"}, "Ann now has the shape of the wolf."),
        ({"wall": 9, "blocks": "feet"}, "A wall rises."),
    ],
    ids=str,
)
def test_a_side_is_told_what_is_plain_to_see(trials, effect, plain):
    played, *_ = trials(effect, at="me", bob={"y": 30, **IDLE})
    assert plain in seen_by("blue", played)[1]


def test_a_charm_does_not_open_a_foe_s_sheet(trials):
    played, *_ = trials("charm", blue=[trials.soldier("Cid", 90, **IDLE)], bob=IDLE)
    [bob] = [one for one in seen_by("red", played)[0].combatants if one.name == "Bob"]
    states = [state for _, state in bob.history if state]
    assert {(state.side, state.home) for state in states} == {("blue", ""), ("red", "blue")}
    assert not any(state.tracks for state in states)


def test_a_line_after_attack_may_apply_on_a_field(trials):
    written = duel(trials, {"tactics": [{"attack": "nearest"}, "wait"]}, field={"light": "bright"})
    written["sides"]["blue"] = "soldier"
    assert idle_input(certamen.build(written)) == []


@pytest.mark.parametrize(("light", "is_idle"), [("dark", False), ("bright", True)])
def test_lights_count_where_the_setting_is_dark(light, is_idle):
    field = {"lights": [{"at": [0, 0], "radius": 5}]}
    sides = {"red": "soldier", "blue": "soldier"}
    written = {"rules": "ars5", "setting": {"light": light}, "field": field, "sides": sides}
    assert len(idle_input(certamen.build(written))) == is_idle
