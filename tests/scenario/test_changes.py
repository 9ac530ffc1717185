"""A change acts as if the file had said so, wherever it is given, or is refused."""

import copy
import json
import random

import pytest

import certamen
from certamen import BadInput
from certamen.scenario.catalogue import catalogue
from certamen.scenario.changes.in_a_fight import changed_sheet
from certamen.scenario.changes.paths import parse_assignments

RULE_SETS = ["ars4", "ars5", "d20", "riddle", "parthos"]
DUEL = {"sides": {"a": {"use": "soldier", "name": "Ann"}, "b": {"use": "soldier", "name": "Bob"}}}


def duel(ann=None, changes=None, **keys):
    sides = {**DUEL["sides"], "a": {**DUEL["sides"]["a"], **(ann or {})}}
    return certamen.build({"sides": sides, **keys}, changes)


def ann(scenario):
    return scenario.squads[0].sheet


def leaves(value, path=()):
    if isinstance(value, dict | list):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from leaves(item, (*path, key))
    else:
        yield path, value


def edited(written, path, value):
    """Someone's edit: `written` with one value changed."""
    if not path:
        return value
    if isinstance(path[0], int):
        items = list(written) if isinstance(written, list) else [written]
        items[path[0]] = edited(items[path[0]], path[1:], value)
        return items
    written = {"use": written} if isinstance(written, str) else dict(written or {})
    return {**written, path[0]: edited(written.get(path[0]), path[1:], value)}


def over(template, path, value):
    """The keys to write on top of a template: a list must be written out whole."""
    restated = {path[0]: template.get(path[0])} if any(type(s) is int for s in path) else {}
    return edited(restated, path, value)


def random_change(chance, rules, data, scenario):
    """A path, its value, and the file as it would be edited."""
    sheet, entry = ann(scenario), data["sides"]["a"]
    item = sheet
    shelves = catalogue(rules)
    kind = chance.choice(["sheet", "sheet", "gear", "template", "library", "library", "options"])
    worn = [
        (item.shelf, key, item)
        for key, held in vars(sheet).items()
        for item in (held if isinstance(held, tuple) else [held])
        if hasattr(item, "shelf") and item.name.replace(" ", "-") in shelves[item.shelf]
    ]
    if kind == "gear" and worn:
        shelf, key, _ = chance.choice(worn)
        value = chance.choice(shelves[shelf])
        return f"Ann.{key}", value, edited(data, ("sides", "a", key), value)
    if kind == "library" and worn:
        shelf, _, item = chance.choice(worn)
        name = item.name.replace(" ", "-")
    elif kind == "options":
        item = scenario.form.options
    else:
        shelf, name, kind = "combatants", entry["use"], kind if kind == "template" else "sheet"
    # No file writes out a class list or `copies`, so their spells are changed in the library.
    copies = any(getattr(power, "copy_of", "") for power in getattr(sheet, "powers", ()))
    copied = {"powers"} if copies or entry["use"] == "fire-spirit" else set()
    dumped = item.model_dump(mode="json", exclude={"class_spells", *copied})
    figures = [leaf for leaf in leaves(dumped) if type(leaf[1]) in (int, bool, float)]
    path, old = chance.choice(figures)
    value = not old if type(old) is bool else old + chance.choice([-1, 0, 1, 3])
    dotted = ".".join(map(str, path))
    if kind == "options":
        return f"options.{dotted}", value, edited(data, ("options",), over(dumped, path, value))
    keys = over(item.model_dump(mode="json", exclude_defaults=True), path, value)
    if kind == "sheet":
        return f"Ann.{dotted}", value, edited(data, ("sides", "a"), {**entry, **keys})
    library = {shelf: {name: {"use": name, **keys}}}
    return f"library.{shelf}.{name}.{dotted}", value, {**data, "library": library}


def outcome(make, *arguments):
    try:
        return make(*arguments).resolved
    except BadInput:
        return None


@pytest.mark.parametrize("rules", RULE_SETS)
def test_a_change_gives_the_edited_file_or_is_refused(rules, tmp_path):
    chance = random.Random(rules)
    (tmp_path / "more.json").write_text('{"combatants": {"spare": "soldier"}}')
    taken = 0
    for _ in range(40):
        first, second = chance.choices(catalogue(rules)["combatants"], k=2)
        sides = {"a": {"use": first, "name": "Ann"}, "b": {"use": second, "name": "Bob"}}
        data = {"rules": rules, "sides": sides}
        (file := tmp_path / "fight.json").write_text(json.dumps({**data, "include": "more.json"}))
        loaded = certamen.load(file)
        header = copy.deepcopy(loaded.resolved)
        path, value, edit = random_change(chance, rules, data, loaded)
        wanted = outcome(certamen.build, edit)
        change = {path: value}
        case = first, second, change
        assert outcome(certamen.load, file, change) == wanted, case
        assert outcome(loaded.changed, change) == wanted, case
        from_header = outcome(certamen.build, header, change)
        assert from_header in (wanted, None), case
        assert header == loaded.resolved
        taken += from_header is not None
    assert taken >= 20


def test_a_header_takes_a_change_to_the_library():
    header = certamen.load("skirmish").resolved
    change = {"library.weapons.axe.damage": 30}
    changed = certamen.build(header, change)
    assert changed.resolved == certamen.load("skirmish", change).resolved != header


@pytest.mark.parametrize(
    ("written", "path", "value", "advice"),
    [
        ({}, "library.combatants.soldier.size", 1, "as in ann.size"),
        ({}, "Ann.use", "veteran", "set the whole of Ann"),
        ({}, "Ann.characteristics", {"str": 3}, "as in Ann.characteristics.str"),
        ({}, "rules", "ars5", "keeps its rule set"),
        (
            {"weapons": {"use": "axe", "damage": 9}},
            "library.weapons.axe.damage",
            30,
            "set ann.weapons.axe.damage",
        ),
        (
            {"weapons": {"use": "axe", "name": "Biter"}},
            "library.weapons.axe.damage",
            30,
            "would reach Biter",
        ),
        ({"weapons": {"use": "mace", "damage": 9}}, "Bob.weapons", "mace", "not the library's"),
    ],
)
def test_a_header_refuses_what_it_cannot_know(written, path, value, advice):
    with pytest.raises(BadInput, match=advice):
        certamen.build(duel(written).resolved, {path: value})


def test_a_change_to_the_library_reaches_those_who_are_summoned():
    data = {"sides": {"a": "summoner", "b": "soldier"}}
    header = certamen.build(data).resolved
    weapon = header["library"]["combatants"]["wolf"]["weapons"][0]["name"]
    change = {f"library.weapons.{weapon}.damage": 30}
    assert certamen.build(header, change).summoned["wolf"].weapons[0].damage == 30


def test_another_template_brings_its_own_lists():
    assert duel(changes={"Ann.use": "archer"}).resolved == duel({"use": "archer"}).resolved


def test_a_change_to_an_unknown_library_entry_is_refused():
    with pytest.raises(BadInput, match="unknown entry among the weapons 'axx'; did you mean 'axe'"):
        duel(changes={"library.weapons.axx.damage": 9})


def test_a_path_that_is_set_twice_is_refused():
    with pytest.raises(BadInput, match="size is set twice"):
        parse_assignments(["Ann.size=1", "Ann.size=2"])


def test_a_path_follows_the_shape_that_the_file_has():
    assert ann(duel({"weapons": "mace"}, {"Ann.weapons.damage": 9})).weapons[0].damage == 9
    changes = {"Ann.specialties.finesse": "aiming"}
    sheet = ann(duel({"specialties": {"brawl": "fist"}}, changes, rules="ars5"))
    assert sheet.specialties == ("brawl/fist", "finesse/aiming")


def test_inherited_gear_keeps_its_figures_under_a_new_name():
    shield = ann(duel(changes={"Ann.shield.name": "Old Faithful"})).shield
    assert shield.defense == ann(duel()).shield.defense > 0


def test_a_number_in_a_path_is_a_position():
    assert ann(duel({"at": [1, 5]}, {"Ann.at.1": 9})).at == (1, 9)


def test_a_path_enters_a_list_of_one_and_adds_to_a_list():
    changes = {"Ann.weapons.mace.damage": 9, "Ann.weapons.+": "dagger"}
    weapons = ann(duel({"weapons": "mace"}, changes)).weapons
    assert [weapon.name for weapon in weapons] == ["mace", "dagger"]
    assert weapons[0].damage == 9


def test_a_loaded_scenario_keeps_its_library_and_its_changes(tmp_path):
    (tmp_path / "own.yaml").write_text("combatants: {grog: {use: soldier, size: 1}}")
    (tmp_path / "fight.yaml").write_text("include: own.yaml\nsides: {a: grog, b: soldier}")
    loaded = certamen.load(tmp_path / "fight.yaml", {"max_rounds": 3})
    (tmp_path / "own.yaml").unlink()
    changed = loaded.changed({"library.combatants.grog.size": 2})
    assert (ann(changed).size, changed.form.max_rounds, ann(loaded).size) == (2, 3, 1)
    assert changed.changes == {"max_rounds": 3, "library.combatants.grog.size": 2}


def test_a_live_sheet_changes_as_the_file_would():
    written = {"armour": "full-chain-mail", "soak": 10}
    scenario = duel(written, rules="ars5", library={"weapons": {"biter": "axe"}})
    for path, value in [("armour", "none"), ("weapons", "biter"), ("characteristics.sta", 4)]:
        wanted = ann(scenario.changed({f"Ann.{path}": value}))
        assert changed_sheet(scenario, ann(scenario), path, value) == wanted != ann(scenario)


@pytest.mark.parametrize(
    ("path", "value", "cause"),
    [
        ("armour", "ful-chain", "did you mean 'full-chain'"),
        ("connections", "Rob", "did you mean 'Bob'"),
        ("spells", "summon-wolves", "would summon a wolf"),
    ],
)
def test_a_live_sheet_refuses_a_faulty_change(path, value, cause):
    with pytest.raises(BadInput, match=f"Ann's {path}: .*{cause}"):
        changed_sheet(duel(), ann(duel()), path, value)
