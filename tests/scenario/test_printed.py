"""A printed total moves by the difference that a later change makes."""

import pytest

import certamen

KNIGHT = {"use": "soldier", "armour": {"name": "mail", "protection": 9, "load": 6}, "soak": 12}
SWORD = {"name": "sword", "ability": "single-weapon", "attack": 4, "defense": 1, "damage": 6}
LINE = {"name": "sword", "init": 1, "attack": 11, "defense": 9, "damage": 8}


def ways(rules, template, keys):
    """The sheet with `keys` changed: over a template, by `--set`, and on a log's header."""
    sides = {"a": {"use": "own", "name": "Ann"}, "b": "soldier"}
    data = {"rules": rules, "sides": sides, "library": {"combatants": {"own": template}}}
    nested = {}
    for path, value in keys.items():
        first, _, second = path.partition(".")
        nested[first] = {second: value} if second else value
    changes = {f"Ann.{path}": value for path, value in keys.items()}
    sheets = [
        scenario.squads[0].sheet
        for scenario in (
            certamen.build({**data, "sides": {**sides, "a": {**sides["a"], **nested}}}),
            certamen.build(data, changes),
            certamen.build(certamen.build(data).resolved, changes),
        )
    ]
    assert sheets[0] == sheets[1] == sheets[2]
    return sheets[0]


def figures(line):
    return line.init, line.attack, line.defense, line.damage


@pytest.mark.parametrize("rules", ["ars4", "ars5"])
def test_soak_follows_armour_and_stamina(rules):
    template = {**KNIGHT, "characteristics": {"sta": 1}}
    assert ways(rules, template, {"armour.protection": 2}).soak == 5
    assert ways(rules, template, {"characteristics.sta": 3}).soak == 14
    assert ways(rules, template, {"armour.protection": 2, "soak": 12}).soak == 12
    assert ways(rules, template, {"count": 2}).soak == 12


def test_a_total_in_the_file_is_true_of_the_file_and_moves_with_a_change():
    data = {"rules": "ars5", "sides": {"a": {**KNIGHT, "name": "Ann"}, "b": "soldier"}}
    assert certamen.build(data).squads[0].sheet.soak == 12
    assert certamen.build(data, {"Ann.armour": "none"}).squads[0].sheet.soak == 3


def test_a_change_to_the_library_moves_the_totals_of_those_who_use_it():
    knight = {"use": "soldier", "armour": "full-chain-mail", "soak": 10}  # Protection 9
    data = {"rules": "ars5", "sides": {"a": knight, "b": "giant"}}
    change = {"library.armour.full-chain-mail.protection": 11}
    for source in (data, certamen.build(data).resolved):
        assert certamen.build(source, change).squads[0].sheet.soak == 12


def test_ars5_lines_follow_characteristics_abilities_virtues_and_encumbrance():
    template = {"abilities": {"single-weapon": 5}, "weapons": SWORD, "attacks": LINE}
    template |= {"armour": KNIGHT["armour"], "encumbrance": 4}
    for keys, wanted in [
        ({"characteristics.qik": 2}, (3, 11, 11, 8)),
        ({"abilities.single-weapon": 7}, (1, 13, 11, 8)),
        ({"virtues": ["puissant-single-weapon"]}, (1, 13, 11, 8)),
        ({"virtues": ["poor-eyesight"]}, (1, 8, 6, 8)),
        ({"armour.load": 1}, (3, 11, 9, 8)),  # Burden falls from 3 to 1.
        ({"characteristics.str": 1}, (2, 11, 9, 9)),
        ({"weapons": {**SWORD, "damage": 9}}, (1, 11, 9, 11)),
        ({"shield": {"name": "targe", "defense": 2}}, (1, 11, 11, 8)),
    ]:
        assert figures(ways("ars5", template, keys).attacks[0]) == wanted, keys


def test_the_line_of_a_weapon_that_is_gone_goes_with_it():
    assert ways("ars5", {"weapons": SWORD, "attacks": LINE}, {"weapons": "dagger"}).attacks == ()


def test_a_figure_that_is_set_stands_while_those_beside_it_move():
    sides = {"a": {"name": "Ann", "attacks": LINE}, "b": "soldier"}
    changes = {"Ann.attacks.sword.attack": 11, "Ann.characteristics": {"dex": 2, "str": 3}}
    sheet = certamen.build({"rules": "ars5", "sides": sides}, changes).squads[0].sheet
    assert figures(sheet.attacks[0]) == (1, 11, 9, 11)


def test_ars5_body_and_magic():
    template = {"size": 1, "wound_ranges": [6, 12, 18, 24], "fatigue_levels": [0, -1, -3, -5]}
    changed = ways("ars5", template, {"virtues": ["large", "enduring-constitution"]})
    assert (changed.size, changed.wound_ranges) == (2, (7, 14, 21, 28))
    assert changed.fatigue_levels == (0, 0, -2, -4)
    magus = {"arts": {"creo": 5, "ignem": 5}, "spells": {"use": "pilum-of-fire", "casting": 12}}
    assert ways("ars5", magus, {"arts.ignem": 9}).spells[0].casting == 16
    drake = {"might": 10, "powers": {"use": "fiery-breath", "penetration": 7}}
    assert ways("ars5", drake, {"might": 15}).powers[0].penetration == 12


def test_ars4_lines_levels_and_resistance():
    template = {"attacks": LINE, "body_levels": [0, -1, -3, -5], "soak": 4}
    larger = ways("ars4", template, {"size": 1})
    assert figures(larger.attacks[0]) == (1, 11, 8, 9)
    assert (larger.body_levels, larger.soak) == ((0, 0, -1, -3, -5), 5)
    laden = ways("ars4", template, {"armour": {"name": "mail", "protection": 6, "load": 2}})
    assert (figures(laden.attacks[0]), laden.soak) == ((-1, 9, 7, 8), 10)
    mage = {"abilities": {"parma-magica": 2}, "resistance": {"arcane": 12}}
    assert ways("ars4", mage, {"abilities.parma-magica": 3}).resistance == {"arcane": 17}


def test_d20_armour_class_and_attacks():
    template = {"ac": 15, "weapons": {"name": "claw", "damage": "1d6+2", "attack": 6}}
    assert ways("d20", template, {"abilities.dex": 14}).ac == 17
    assert ways("d20", template, {"shield": {"name": "targe", "bonus": 1}}).ac == 16
    claw = ways("d20", template, {"abilities.str": 16}).weapons[0]
    assert (claw.attack, claw.damage) == (9, "1d6+5")


def test_an_import_moves_with_what_is_written_on_top(tmp_path):
    (tmp_path / "ogre.txt").write_text(
        "Ogre\nCharacteristics: Int 0, Per 0, Pre 0, Com 0, Str +3, Sta +2, Dex 0, Qik 0\n"
        "Size: +1\nCombat:\nClub: Init +1, Attack +7, Defense +5, Damage +6\nSoak: +5\n"
    )
    (tmp_path / "fight.yaml").write_text(
        "rules: ars5\nsides:\n  a: {from: ogre.txt, characteristics: {sta: 4, dex: 1}}\n"
        "  b: soldier"
    )
    sheet = certamen.load(tmp_path / "fight.yaml").squads[0].sheet
    assert (sheet.soak, figures(sheet.attacks[0])) == (7, (1, 8, 5, 6))
