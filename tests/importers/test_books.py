"""Files of many blocks, among other text."""

import json

import pytest

import certamen
from tests.importers.samples import REEVE, actor, item, lists, read_all
from tests.support import write

HERALD = REEVE.replace("Osric the Reeve", "Herald")


def test_a_misprint_that_the_sheet_refuses_is_listed_and_the_rest_is_read():
    osric, herald = read_all(REEVE + HERALD.replace("–5, Unconscious", "–192"))
    assert osric.unread == []
    assert (herald.soak, "fatigue_levels" in herald.entry) == (6, False)
    assert lists(herald, "Fatigue levels [0, -1, -3, -192]: left out")


def test_an_actor_that_cannot_be_read_is_named_and_the_others_import(cli):
    broken = actor(item("ability", "Brawl", key="brawl", xp="lots")) | {"name": "Wat"}
    path = write("party.json", json.dumps([broken, actor()]))
    imported = certamen.import_file(path, "ars5")
    assert [one.name for one in imported.combatants] == ["Aldith"]
    said = cli("import", path, "--rules", "ars5").err
    assert "not imported: party.json: Wat: Brawl: system.xp should be a number" in said


def test_from_reads_only_the_one_that_is_used():
    broken = actor(item("ability", "Brawl", key="brawl", xp="lots")) | {"name": "Wat"}
    write("party.json", json.dumps([broken, actor()]))
    fight = "rules: ars5\nsides: {a: [soldier], b: [{from: party.json, use: %s}]}"
    certamen.load(write("fight.yaml", fight % "Aldith"))
    with pytest.raises(certamen.BadInput, match="Wat: Brawl: system"):
        certamen.load(write("fight.yaml", fight % "Wat"))


def test_two_blocks_of_one_name_are_both_kept():
    assert [one.name for one in read_all(HERALD * 2)] == ["Herald", "Herald (2)"]
