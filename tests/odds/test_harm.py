"""Harm by source agrees with the harm that the world counts, and names what did it."""

import csv
from collections import Counter
from functools import cache
from pathlib import Path
from statistics import mean, stdev

import pytest

import certamen
from certamen.core.events import Harm
from certamen.core.fight import Fight
from certamen.scenario.bundled import bundled
from certamen.scenario.in_force import in_force
from certamen.scenario.library import Library
from tests.odds.fights import duel, fighter
from tests.support import RULE_SETS
from tests.viewer.screen import whole_library


def estimate(source, fights=10, **keys):
    return certamen.estimate(source, fights, seed=1, workers=1, **keys)


def insist_it_adds_up(odds):
    listed = Counter()
    for row in odds.harm:
        listed[row.side, row.combatant, row.direction] += row.total
        assert row.source
    counted, sides = Counter(), Counter()
    for name, one in odds.combatants.items():
        who = one.side, name.removesuffix(f" ({one.side})")
        counted[*who, "dealt"] = round(one.harm_dealt.mean * odds.fights)
        counted[*who, "taken"] = round(one.harm_taken.mean * odds.fights)
        sides[one.side] += counted[*who, "taken"]
    assert listed == counted
    for row in odds.harm_to_sides:
        sides[row.side] -= row.total
    assert not any(sides.values())


@pytest.mark.parametrize("name", bundled())
def test_sources_add_up_in_each_bundled_scenario(name):
    insist_it_adds_up(estimate(name, 5))


@pytest.mark.parametrize("rules", RULE_SETS)
def test_each_source_is_on_the_sheet_of_the_one_who_dealt_it(rules):
    scenario = whole_library(rules, rounds=10)
    odds = estimate(scenario)
    insist_it_adds_up(odds)
    dealt = [row for row in odds.harm if row.direction == "dealt"]
    assert {"weapon", "spell"} <= {row.kind for row in dealt}
    borne = {entry["name"] for entry in in_force(scenario)}
    assert {row.source for row in dealt if row.kind == "other"} <= borne
    profiles = {recruit.joined.who: recruit.profile for recruit in scenario.setup.first.recruits}
    # Such a spell may be laid on a friend's blade, and its harm is then the wielder's.
    library = Library(scenario.rules)
    spells = {name: library.expand("spells", {"use": name}) for name in library.names("spells")}
    on_blades = {name for name, spell in spells.items() if "'on': 'hit'" in str(spell)}
    for row in (row for row in dealt if row.combatant in profiles):
        own = profiles[row.combatant]
        verbs = {verb.name for verb in scenario.rules.verbs if row.source in verb.repertoire(own)}
        if row.kind == "weapon":
            is_of_a_shape = getattr(own, "can_change", False)
            assert verbs & {"attack", "shoot"} or row.source in ("fist", "kick") or is_of_a_shape
        elif "(catastrophe)" not in row.source and "brooch" not in row.combatant:  # An item's.
            assert verbs - {"attack", "shoot"} or row.source in borne | on_blades, row


@pytest.mark.parametrize("point", [{"to": 2}, {"event": 150}])
def test_from_a_log_the_harm_before_the_point_is_listed_too(point):
    insist_it_adds_up(estimate(certamen.run("ambush", 7).log, **point))


def test_the_interval_is_that_of_each_fights_sum():
    scenario = duel(fighter("Ann"), fighter("Bob", count=2))
    odds = estimate(scenario, 30)
    sums = []
    for number in range(1, 31):
        (fight := Fight(scenario.setup, odds.seed_of(number))).run()
        sums.append(sum(e.amount for e in fight.events if isinstance(e, Harm) and e.by == "Ann"))
    [row] = [row for row in odds.harm_to_sides if row.side == "blue"]
    assert (row.other_side, row.kind, row.source, row.total) == (
        "red",
        "weapon",
        "sword",
        sum(sums),
    )
    assert row.high == pytest.approx(mean(sums) + 1.96 * stdev(sums) / 30**0.5, abs=1e-4)


@pytest.mark.parametrize(
    ("rules", "caster", "spell"),
    [("ars5", "flambeau", "coat of flame"), ("parthos", "fire-mage", "immolate")],
)
def test_a_lasting_spell_is_credited_in_the_rounds_after_its_casting(rules, caster, spell):
    once = {"orders": [{"round": 1, "cast": spell}], "tactics": [{"do": "wait"}]}
    level = {"level": 12} if rules == "parthos" else {}
    sides = {
        "red": {"use": caster, "spells": [spell], **level, **once},
        "blue": {"use": "soldier", "tactics": [{"do": "wait"}]},
    }
    odds, first = (
        estimate(certamen.build({"rules": rules, "max_rounds": rounds, "sides": sides}), 40)
        for rounds in (4, 1)
    )
    [late], [early] = ([r for r in o.harm_to_sides if r.side == "blue"] for o in (odds, first))
    assert (late.kind, late.source) == ("spell", spell)
    assert late.total > early.total


@cache
def harm_in_a_long_fight(rules):
    return estimate(whole_library(rules, 12), 25).harm


@pytest.mark.parametrize(
    ("rules", "source"),
    [("d20", "bleeding"), ("d20", "casting fatigue"), ("parthos", "cannibalizing")],
)
def test_harm_that_nobody_else_did_is_taken_and_not_dealt(rules, source):
    rows = [row for row in harm_in_a_long_fight(rules) if row.source == source]
    assert {(row.direction, row.other_side, row.kind) for row in rows} == {("taken", None, "other")}


def test_the_command_prints_it_and_writes_it(cli):
    done = cli("odds", "ambush", "--fights", 10, "--seed", 1, "--workers", 1, "--harm", "harm.csv")
    assert any({"raiders", "fireball", "spell"} <= {*row.split()} for row in done.out.splitlines())
    with Path("harm.csv").open(encoding="utf-8-sig") as file:
        written = [(r["combatant"], r["source"], int(r["total"])) for r in csv.DictReader(file)]
    assert written == [(r.combatant, r.source, r.total) for r in estimate("ambush").harm]
