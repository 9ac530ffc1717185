"""Survivors keep all that a campaign would have kept for them."""

import json

import pytest

import certamen
from certamen import rules
from certamen.core.campaign import outlasts
from certamen.log.resuming.points import Resumption
from tests.log.fights import logged
from tests.support import ROOT, RULE_SETS, write


def next_fight(log, *others):
    """The survivors as they join another scenario, and as they ended this one."""
    ended = Resumption.of(log).point.halted()
    entries = certamen.survivors(log)
    sides = {"kept": entries, "others": [*others] or "soldier"}
    write("next.json", json.dumps({"rules": ended.setup.rules.name, "sides": sides}))
    fight = certamen.Encounter("next.json", 1)
    return ended, fight, [entry["name"] for entry in entries]


@pytest.mark.parametrize("path", sorted((ROOT / "scenarios").glob("*.yaml")), ids=lambda p: p.stem)
def test_nothing_that_outlasts_a_fight_is_lost(path):
    for seed in range(3):
        ended, fight, names = next_fight(
            certamen.run(path, seed).log, {"use": "soldier", "name": "Zed"}
        )
        rule_set = ended.setup.rules
        fleeting = {track.name for track in rule_set.tracks if track.fleeting}
        for name in names:
            was, now = ended.world.named[name], fight._fight.world.named[name]
            for key in (
                {*rule_set.track_names, *rule_set.lasting}
                - fleeting
                - {"loans", "lessons", "invoked"}
            ):
                assert getattr(now, key) == getattr(was, key), (name, key)
            kept = [c for c in was.conditions if outlasts(ended, c)]
            assert {(c.name, c.level, c.by if c.by in names else "") for c in kept} == {
                (c.name, c.level, c.by) for c in now.conditions
            }


def test_progress_toward_a_recovery_roll_is_kept():
    ann = {"use": "soldier", "name": "Ann", "medium_wounds": 1}
    rest = {"rules": "ars5", "sides": {"a": ann}, "scenes": {"downtime": "20 days"}}
    [entry] = certamen.survivors(certamen.run(certamen.build(rest), 1).log)
    assert entry["progress"] == {"mending": [{"gravity": 2, "seconds": 20 * 86_400}]}
    for written, rolls in ((entry, 1), (ann, 0)):  # A Medium Wound is rolled for once a month.
        more = certamen.Encounter(certamen.build({**rest, "sides": {"a": written}}), 1).run()
        assert sum(getattr(e, "purpose", "") == "recovery" for e in more.events) == rolls
        assert ("Ann carries over" in more.narration(arithmetic=True)) == bool(rolls)
        assert certamen.audit(more.save()).passed


def test_a_loan_falls_due_at_the_same_hour_as_it_would_have():
    mage = {"use": "soldier", "name": "Ann", "lent_stamina": 2}
    rest = {"rules": "parthos", "sides": {"a": mage}, "scenes": {"downtime": "20 hours"}}
    [entry] = certamen.survivors(certamen.run(certamen.build(rest), 1).log)
    assert entry["progress"] == {"loans": [[4 * 3_600, 2, 0]]}


def test_a_lasting_spell_is_dispelled_by_its_level_and_spared_by_its_casters_side():
    def left(level, by):
        hex_ = {"name": "hex", "modify": {"attack": -1}, "rounds": 50, "level": level, "by": by}
        spell = {
            "name": "undo",
            "level": 5,
            "technique": "perdo",
            "form": "vim",
            "range": "distance",
            "effects": ["dispel"],
        }
        mage = {"use": "mage", "name": "Mab", "arts": {"perdo": 40, "vim": 40}, "spells": [spell]}
        mage["tactics"] = [{"cast": "undo", "at": "Ann"}]
        sides = {
            "a": [{"use": "soldier", "name": "Ann", "conditions": hex_, "tactics": "wait"}, mage]
        }
        sides["b"] = {"use": "soldier", "name": "Foe", "tactics": "wait"}
        fight = certamen.Encounter(certamen.build({"sides": sides, "max_rounds": 3}), 1).run()
        return fight["Ann"].has("hex")

    assert [left(5, "Foe"), left(5, "Long gone"), left(9, "Foe"), left(5, "Mab")] == [0, 0, 1, 1]


@pytest.mark.parametrize("rule_set", RULE_SETS)
def test_progress_that_does_not_fit_is_refused(rule_set):
    for progress, why in (
        ({"zq": 1}, "unknown kind"),
        ({min(rules.load(rule_set).lasting): "x"}, "not fit"),
    ):
        with pytest.raises(certamen.BadInput, match=why):
            certamen.build(
                {
                    "rules": rule_set,
                    "sides": {"a": {"use": "soldier", "progress": progress}, "b": "soldier"},
                }
            )


def test_a_creature_whose_summoning_has_ended_is_no_survivor():
    call = {"name": "call", "level": 1, "technique": "creo", "form": "animal", "range": "self"}
    call |= {"duration": "rounds", "rounds": 1, "effects": [{"summon": "wolf"}]}
    mage = {"use": "mage", "name": "Cy", "arts": {"creo": 30}, "spells": [call]}
    mage["orders"] = [{"round": 1, "cast": "call"}]
    mage["tactics"] = "wait"
    fight = {
        "max_rounds": 4,
        "distance": 500,
        "fight": {"b": {"use": "soldier", "tactics": "wait"}},
    }
    outcome = certamen.run(
        certamen.build({"sides": {"a": mage}, "scenes": [fight, {"downtime": "1 day"}]}), 1
    )
    assert outcome.world["Cy's wolf"].status == "gone"
    assert [entry["name"] for entry in certamen.survivors(outcome.log, "a")] == ["Cy"]


def test_one_who_was_stable_does_not_come_back_dying():
    ann = {"use": "soldier", "name": "Ann", "hp": -3, "max_hp": 9, "dice": {"dying": 1}}
    sides = {
        "a": [ann, {"use": "soldier", "tactics": "wait"}],
        "b": {"use": "bandit", "tactics": "wait"},
    }
    outcome = certamen.run(certamen.build({"rules": "d20", "sides": sides, "max_rounds": 1}), 1)
    _, fight, _ = next_fight(outcome.log, {"use": "soldier", "name": "Zed"})
    assert (outcome.world["Ann"].status, fight["Ann"].status) == ("stable", "stable")


def kept(rule_set, hero, *rulings):
    """The world as a side joins a fight, and as its survivors join the next. No foe comes near."""
    sides = {"a": {"name": "Ann", "tactics": "wait", **hero}, "b": "soldier"}
    first = certamen.build({"rules": rule_set, "max_rounds": 1, "distance": 900, "sides": sides})
    log = certamen.play(first, [*rulings, "auto"], seed=1, control="Ann").log
    sides["a"] = certamen.survivors(log, "a")
    second = certamen.build({"rules": rule_set, "sides": sides})
    assert certamen.remarks(second) == []
    return certamen.Encounter(first, 1)._fight.world, certamen.Encounter(second, 1)._fight.world


def test_a_magus_and_his_familiar_are_still_bound():
    ward = {"use": "pilum-of-fire", "bond": True}
    _, now = kept("ars5", {"arts": {"creo": 5}, "familiar": "wolf", "enchantments": ward})
    magus, wolf = now.named["Ann"], now.named["Ann's wolf"]
    assert magus.is_bound_to(wolf)
    assert wolf.is_bound_to(magus)


def test_a_rider_keeps_what_riding_adds_to_his_totals():
    was, now = kept("ars5", {"use": "soldier", "abilities": {"ride": 2}, "mount": "wolf"})
    assert now.named["Ann"].profile.best.riding == was.named["Ann"].profile.best.riding == 2


def test_a_rider_whose_mount_is_felled_goes_on_foot_in_that_fight_or_the_next():
    rider = {"use": "soldier", "mount": "wolf"}
    was, now = kept("ars4", rider)
    assert now.named["Ann"].profile.afoot.pace == was.named["Ann"].profile.afoot.pace < 20
    _, now = kept("ars4", rider, "set Ann's wolf status dead")
    assert now.named["Ann"].totals().pace == was.named["Ann"].profile.afoot.pace


def test_a_track_that_its_key_cannot_hold_is_written_only_under_progress():
    # With no Passions, a sheet's Confidence is not taken up.
    _, now = kept("ars4", {"use": "soldier"}, "set Ann full_confidence 5", "set Ann confidence 4")
    assert now.named["Ann"].confidence == 4


@pytest.mark.parametrize("rule_set", RULE_SETS)
def test_a_shape_that_has_time_to_run_is_kept(rule_set):
    _, now = kept(rule_set, {"use": "soldier"}, "rule Ann transform wolf for 50")
    assert now.named["Ann"].shape == "wolf"


def under(effect):
    """Ann, who ends a fight against Bob under this effect, in a fight against another."""
    ann = {"use": "soldier", "name": "Ann"}
    sides = {"a": ann, "b": {"use": "soldier", "name": "Bob"}}
    first = certamen.build({"max_rounds": 1, "distance": 900, "sides": sides})
    ruling = f"rule Ann {json.dumps(effect)} for 50"
    entries = certamen.survivors(certamen.play(first, [ruling, "auto"], seed=1).log, "a")
    return certamen.build({"max_rounds": 2, "sides": {"a": entries, "b": "bandit"}})


def test_a_spell_that_has_yet_to_summon_does_so_in_the_next_fight():
    scenario = under({"on": "round-start", "summon": "wolf"})
    assert "Ann's wolf" in certamen.Encounter(scenario, 1).run().world


def test_a_lingering_spell_that_names_one_who_is_gone_is_refused_in_the_next_scenario():
    with pytest.raises(certamen.BadInput, match=r"unknown side or combatant 'Bob'; .*bandit"):
        under({"on": "round-start", "harm": 1, "when": "Bob.wounds > 5"})


def test_one_whose_quality_names_a_foe_is_saved():
    grudge = {"name": "grudge", "modify": {"attack": 1}, "when": "raiders.standing > 0"}
    entries = certamen.survivors(logged(ann={"qualities": grudge}, distance=900, max_rounds=1))
    assert entries[0]["qualities"][0]["effects"][0]["when"] == grudge["when"]


def test_an_item_s_charges_are_kept_by_one_who_ends_in_another_shape():
    spell = {"spell": "pilum-of-fire", "dice": 5, "damage": 1, "charges": 9}
    ann = {"use": "soldier", "name": "Ann", "items": {"name": "rod", "enchantments": spell}}
    ann["orders"] = {"round": 1, "invoke": "rod", "at": "Raider 1"}
    ann["qualities"] = {"name": "moon", "on": "round-end", "shape": "wolf"}
    [entry, _] = certamen.survivors(logged(rules="riddle", ann=ann, max_rounds=1), "guards")
    assert entry["magic_items"][0]["enchantments"][0]["charges"] == 8


@pytest.mark.parametrize("rule_set", RULE_SETS)
def test_the_file_has_the_scenario_s_own_creatures(rule_set, cli):
    own = {kind: {"use": "wolf", "about": kind} for kind in ("imp", "toad", "nag", "cat", "idle")}
    own["wolf"] = {"use": "wolf", "about": "ours"}
    own["imp"]["devices"] = {"name": "howl", "summon": "wolf"}
    ann = {"use": "soldier", "name": "Ann", "mount": "nag", "familiar": "cat"}
    ann["devices"] = {"name": "horn", "summon": "imp"}
    bob = {"use": "soldier", "name": "Bob", "devices": {"name": "horn", "summon": "idle"}}
    first = {"rules": rule_set, "max_rounds": 1, "distance": 900, "library": {"combatants": own}}
    first["sides"] = {"a": [ann, {"use": "soldier", "name": "Imp"}], "b": bob}
    ruling = 'rule Ann {"on": "struck", "transform": "toad"} for 50'
    log = certamen.play(certamen.build(first), [ruling, "auto"], seed=1).log
    assert cli("survivors", log, "--side", "a", "--out", "kept.yaml").code == 0
    sides = {"a": ["Ann", "Ann's nag", "Ann's cat", "Imp"], "b": "soldier"}
    second = {"rules": rule_set, "include": "kept.yaml", "sides": sides, "max_rounds": 2}
    scenario = certamen.load(write("next.json", json.dumps(second)))
    kinds = {kind: sheet.about for kind, sheet in scenario.summoned.items()}
    assert kinds == {"other-imp": "imp", "toad": "toad", "wolf": "ours"}
    assert certamen.survivors(log, "a").library["combatants"].keys() == {"imp", "toad", "wolf"}
    assert "Ann's nag" in certamen.Encounter(scenario, 1).run().world
