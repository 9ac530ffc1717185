"""What could be read in more than one way is read as its writer meant, or refused."""

import pytest

import certamen
from certamen.core.spelling import near_miss
from certamen.scenario.changes.paths import parse_assignments
from certamen.scenario.library import Library
from tests.support import RULE_SETS, write


def scenario(keys="", more=""):
    entry = f"{{use: soldier, name: Ann, {keys}}}"
    return write("a.yaml", f"sides:\n  guards:\n    - {entry}\n  raiders: [wolf, bear]\n{more}")


def ann(path, *changes):
    return certamen.load(path, parse_assignments(changes)).squads[0].sheet


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ("armor: full-chain, armour: full-chain", "'armor' and 'armour' are the same key"),
        ("characteristics: {str: 1, strength: 3}", "'str' and 'strength' are the same key"),
        ("abilities: {Brawl: 1, brawling: 3}", "are the same key"),
        ("arts: {cr: 1, creo: 3}", "'cr' and 'creo' are the same key"),
        ("tactics: {do: flee, when: 3}", "a number alone tests nothing"),
        ("tactics: {do: flee, when: round == 2 or 3}", "a number alone tests nothing"),
        ("tactics: {do: flee, when: me.health < 50}", "write 50%"),
        ("tactics: {do: flee, when: }", "'when' has nothing after it"),
        ("tactics: {do: flee, round: []}", "'round' has nothing after it"),
        ("orders: {do: flee, round: 0}", "'round' is a number from 1"),
        ("conditions: {name: tripped, tags: prnoe}", "did you mean 'prone'?"),
        ("spells: {use: fireball, effects: {inflict: routd}}", "did you mean 'routed'?"),
        ("count: 2, dice: {melee: 3}", "`dice` are one combatant's"),
        ("dice: {melee: -1}", "should be greater than or equal to 0"),
    ],
)
@pytest.mark.parametrize("command", ["check", "run", "odds", "test"])
def test_a_slip_in_an_entry_is_refused_at_its_line(cli, command, keys, message):
    done = cli(command, scenario(keys))
    assert done.code == 2
    assert "a.yaml:3: " in done.err + done.out
    assert message in done.err + done.out


def test_the_topmost_spelling_wins_however_templates_alternate():
    library = """library:
      combatants:
        soldier: {use: middle}
        middle: {use: bottom, characteristics: {strength: 2}, arts: {creo: 2}}
        bottom: {use: bandit, characteristics: {str: 1}, arts: {cr: 1}}"""
    sheet = ann(scenario("characteristics: {str: 3}, arts: {cr: 3}", library))
    assert (sheet.characteristics.strength, sheet.arts) == (3, {"creo": 3})


def test_a_key_with_no_value_drops_the_templates():
    assert ann(scenario()).weapons
    assert not ann(scenario("weapons: ")).weapons


@pytest.mark.parametrize(
    ("name", "line", "message"),
    [
        ("Nearest", "{attack: nearest}", "is a word of tactics"),
        ("me", "{do: flee, when: me.wounds > 1}", "is a word of tactics"),
        ("Target", "{attack: nearest, when: target.down}", "is a word of tactics"),
        ("raiders", "{do: flee, when: raiders.down}", "both a side and a combatant"),
        ("guards", "{do: flee, when: guards.down}", "both a side and a combatant"),
    ],
)
def test_a_name_with_two_meanings_is_refused_only_where_it_is_used(name, line, message):
    raiders = f"[{{use: wolf, name: {name}}}, bear]"
    text = f"sides:\n  guards: [{{use: soldier, LINE}}]\n  raiders: {raiders}"
    certamen.load(write("a.yaml", text.replace("LINE", "")))
    with pytest.raises(certamen.BadInput, match=f"a.yaml:2: .*{message}"):
        certamen.load(write("a.yaml", text.replace("LINE", f"tactics: {line}")))


def test_a_side_may_be_named_for_its_only_member():
    sides = {"wolf": "wolf", "guards": "soldier"}
    fight = certamen.build({"sides": sides, "triggers": {"when": "wolf.standing", "yield": "wolf"}})
    assert certamen.run(fight, 1).winner == "guards"


def test_newcomers_to_a_misspelt_side_are_refused_unless_it_is_declared():
    trigger = "triggers: {when: round == 2, join: {raider: wolf}}"
    with pytest.raises(certamen.BadInput, match=r"a\.yaml:5: .*did you mean 'raiders'"):
        certamen.load(scenario(more=trigger))
    assert "raider" in certamen.load(scenario(more=f"  raider: []\n{trigger}")).words.sides


@pytest.mark.parametrize(
    ("word", "other"), [("wave 2", "wave 1"), ("south gate", "north gate"), ("team b", "team a")]
)
def test_names_in_a_series_are_no_slips(word, other):
    assert near_miss(word, [other]) == ""


@pytest.mark.parametrize("rules", RULE_SETS)
def test_no_bundled_entry_looks_like_a_slip(rules):
    rule_set = certamen.rules.load(rules)
    for shelf, model in Library(rule_set).models.items():
        for name in Library(rule_set).names(shelf):
            assert model.model_validate(name, context=Library(rule_set)).name


def test_check_points_out_a_condition_of_ones_own_that_is_nearly_a_known_one(cli):
    done = cli("check", scenario("conditions: {name: prnoe, modify: {attack: -1}}"))
    assert "the rules know 'prone'" in done.out


def test_surprise_keeps_its_modifiers_in_any_case():
    loaded = certamen.load(scenario("conditions: {name: Surprised, modify: {defense: -3}}"))
    (condition,) = loaded.setup.first.recruits[0].conditions
    assert (condition.name, condition.holds, condition.mods) == (
        "surprised",
        True,
        (("defense", -3),),
    )


def test_run_names_dice_that_no_roll_called_for(cli):
    done = cli("run", scenario("dice: {miracle: [3, 4], initiative: 5}"), "--seed", 1, "--json")
    assert done.err.startswith("Written down but never called for: Ann's miracle [3, 4].")
    assert "initiative" not in done.err


def test_set_reaches_a_key_under_any_of_its_spellings():
    path = scenario("armour: full-chain, characteristics: {str: 1}, arts: {cr: 1}")
    sheet = ann(path, "Ann.armor.load=1", "Ann.characteristics.strength=5", "Ann.arts.creo=7")
    assert (sheet.armour.name, sheet.armour.load) == ("full chain", 1)
    assert (sheet.characteristics.strength, sheet.arts) == (5, {"creo": 7})


def test_set_builds_on_a_library_entry():
    changed = ann(scenario(), "library.combatants.soldier.size=2")
    assert (changed.size, changed.weapons) == (2, ann(scenario()).weapons)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ("Ann..size=3", "a name or a number on each side of a dot"),
        ("Ann.tactics.0=flee", "there is no item 0"),
        ("Ann.size.x=1", "'size' should be a whole number"),
        ("sides.raidrs=wolf", "did you mean 'raiders'?"),
        ("library.weapons.axx.damage=3", "did you mean 'axe'?"),
    ],
)
def test_nonsense_from_set_is_blamed_on_it(cli, change, message):
    done = cli("check", scenario(), "--set", change)
    assert done.err.startswith(f"--set {change.split('=')[0]}: ")
    assert message in done.err


def lesson(**pupil):
    academy = [
        {"use": "illusionist", "name": "Quill"},
        {"use": "apprentice", "name": "Wren", "silver": 9999, **pupil},
    ]
    fight = {"fight": {"thieves": "soldier"}, "distance": 900}
    teaching = {"who": "Quill", "teach": "blur", "at": "Wren", "days": 300}
    practice = {"who": "Wren", "perform": "blur"}
    scenes = [fight, {"activities": [teaching, practice]}, fight]
    return {"rules": "parthos", "max_rounds": 1, "sides": {"academy": academy}, "scenes": scenes}


def test_a_line_may_name_a_spell_that_is_yet_to_be_taught():
    played = certamen.run(certamen.build(lesson(orders={"round": 1, "cast": "Blur"})), 1)
    choices = [e for e in certamen.Log(played.log) if getattr(e, "source", "") == "orders"]
    hers = [(type(e).__name__, e.action.do) for e in choices if e.who == "Wren"]
    assert hers[0] == ("Refused", "cast")
    assert hers[-2:] == [("Chose", "perform"), ("Chose", "cast")]
    assert certamen.audit(played.log).passed


def test_a_line_may_not_name_a_spell_that_nobody_teaches_it():
    with pytest.raises(certamen.BadInput, match="unknown thing to cast with 'phantom blade'"):
        certamen.build(lesson(tactics={"cast": "phantom blade"}))
