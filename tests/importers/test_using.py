"""The `import` command, and a scenario's `from`."""

import json
from pathlib import Path

import pytest

import certamen
from certamen.importers import formats
from tests.importers.samples import BLOCKS, OGRE, REEVE, actor, read, reeve, weapon
from tests.support import lines_of, reseal, write


def scenario(entry, rules="ars5", more="", name="fight.yaml"):
    return write(name, f"rules: {rules}\n{more}\nsides:\n  a: [soldier]\n  b: [{entry}]\n")


def sheet(path):
    return certamen.load(path).squads[-1].sheet


def test_json_has_each_combatants_totals(cli):
    done = cli("import", write("ogre.txt", OGRE), "--rules", "ars4", "--json")
    (ogre,) = json.loads(done.out)["combatants"]
    sling = {"name": "Sling", "init": -1, "attack": 2, "defense": None, "damage": 12, "fatigue": 7}
    assert (ogre["name"], ogre["size"], ogre["soak"], ogre["attacks"][2]) == (
        "Fen Ogre",
        2,
        13,
        sling,
    )


@pytest.mark.parametrize("rules", BLOCKS)
def test_the_saved_entry_is_the_same_combatant_as_the_source(cli, rules):
    block = "# No: Yes, [1] {of} #2\n" + BLOCKS[rules].partition("\n")[2] + "\nPowers: 'Odd': \"x\""
    cli("import", write("block.txt", block), "--rules", rules, "--out", "saved.yaml")
    assert sheet(scenario("{use: 'No', name: N}", rules, "include: saved.yaml")) == sheet(
        scenario("{from: block.txt, name: N}", rules)
    )


def test_entries_go_to_stdout_and_what_was_not_understood_to_stderr(cli):
    done = cli("import", write("ogre.txt", OGRE + "Powers: It stinks."), "--rules", "ars4")
    assert (
        sheet(scenario("fen-ogre", "ars4", f"include: {write('saved.yaml', done.out)}")).soak == 13
    )
    assert "Fen Ogre: not simulated: Powers: It stinks." in done.err


def test_nothing_is_overwritten_unasked(cli):
    command = "import", write("ogre.txt", OGRE), "--rules", "ars4", "--out"
    assert cli(*command, write("mine.yaml", "edited")).code == 2
    assert cli(*command, "ogre.txt", "--force").code == 2
    assert (Path("mine.yaml").read_text(), Path("ogre.txt").read_text("utf-8")) == ("edited", OGRE)
    assert cli(*command, "mine.yaml", "--force").code == 0


@pytest.mark.parametrize(
    ("text", "rules", "message"),
    [
        ("", "ars5", "block.txt:1: no stat block here"),
        ("Characteristics: a list of 8 scores.\nCombat: how it fights.", "ars5", "no stat block"),
        (OGRE, "d20", "for ars4 and ars5, not d20"),
    ],
)
def test_a_file_that_cannot_be_imported_says_why(cli, text, rules, message):
    done = cli("import", write("block.txt", text), "--rules", rules)
    assert (done.code, message in done.err) == (2, True)


def test_a_block_that_follows_the_formulas_draws_no_remark():
    assert read(REEVE).remarks == []


def test_a_printed_total_stands_and_check_says_that_it_differs(cli):
    osric = reeve("Attack +12", "Attack +15")
    assert osric.attacks[1].attack == 15
    out = cli("check", scenario("{from: pasted.txt}")).out
    assert "printed +15; the formula gives +12" in out


@pytest.mark.parametrize(
    ("rules", "text"), [*BLOCKS.items(), ("ars5", json.dumps(actor(weapon("Axe", 1, 4, 0, 6))))]
)
def test_an_imported_combatant_fights_and_its_log_needs_no_source(cli, rules, text):
    source = write("source.txt", text)
    assert cli("run", scenario("{from: source.txt, count: 2}", rules), "--out", "a.jsonl").code == 0
    source.unlink()
    assert "source.txt" not in Path("a.jsonl").read_text("utf-8")
    assert cli("audit", "a.jsonl").code == 0


def test_what_was_not_understood_is_shown_beside_the_odds(cli):
    write("ogre.txt", OGRE + "Powers: It stinks.")
    done = cli("odds", scenario("{from: ogre.txt}", "ars4"), "--fights", 5, "--workers", 1)
    assert "It stinks." in done.out


def test_use_picks_a_block_and_other_keys_change_it():
    write("all.txt", OGRE + OGRE.replace("Fen Ogre", "Hill Giant, the Elder"))
    giant = sheet(scenario("{from: all.txt, use: hill giant, characteristics: {str: 9}}", "ars4"))
    assert giant.name == "Hill Giant, the Elder"
    assert (giant.characteristics.strength, giant.characteristics.stamina) == (9, 5)


def test_set_finds_an_entry_by_its_files_name():
    write("ogre.txt", OGRE)
    loaded = certamen.load(scenario("{from: ogre.txt}", "ars4"), {"ogre.soak": 2})
    assert loaded.squads[-1].sheet.soak == 2


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        ("{from: all.txt}", "say with `use` which"),
        ("{from: all.txt, use: Fen Oger}", "did you mean 'Fen Ogre'"),
        ("{from: none.txt}", "there is no file none.txt"),
        ("{from: [all.txt]}", "`from` names one file"),
    ],
)
def test_a_wrong_from_is_reported_at_its_line(entry, message):
    write("all.txt", OGRE + OGRE.replace("Fen Ogre", "Giant"))
    with pytest.raises(certamen.BadInput, match=f"fight.yaml:5: .*{message}"):
        certamen.load(scenario(entry, "ars4"))


def test_from_is_relative_to_the_file_that_says_it():
    Path("saga/beasts").mkdir(parents=True)
    write("saga/beasts/ogre.txt", OGRE)
    write("saga/beasts/all.yaml", "combatants: {brute: {from: ogre.txt}}")
    for entry in ("brute", "{from: beasts/ogre.txt}"):
        assert sheet(scenario(entry, "ars4", "include: beasts/all.yaml", "saga/a.yaml")).soak == 13


def test_neither_built_data_nor_a_log_follows_from(cli):
    entry = {"from": str(write("ogre.txt", OGRE).resolve())}
    with pytest.raises(certamen.BadInput, match="only in a scenario file"):
        certamen.build({"sides": {"a": ["soldier"], "b": [entry]}})
    cli("run", scenario("soldier", "ars4"), "--out", "a.jsonl")
    header, *events = lines_of("a.jsonl")
    header["scenario"]["sides"]["b"] = [entry]
    done = cli("audit", reseal([header, *events], "a.jsonl"))
    assert "only in a scenario file" in done.out + done.err


def test_a_file_is_read_once_for_many_loads_and_again_when_it_changes(monkeypatch):
    reads, found_in = [], formats.found_in
    monkeypatch.setattr(formats, "found_in", lambda *a: reads.append(a) or found_in(*a))
    path = scenario("{from: once.txt}, imp", "ars4", "include: imps.yaml")
    for name, size in (("Fen Ogre", 1), ("Bog Ogre", -1)):
        write("once.txt", OGRE.replace("Fen Ogre", name))
        write("imps.yaml", f"combatants: {{imp: {{size: {size}}}}}")
        for _ in range(2):
            ogre, imp = certamen.load(path).sheets[1:]
            assert (ogre.name, imp.size) == (name, size)
    assert len(reads) == 2
