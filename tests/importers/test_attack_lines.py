import pytest

from tests.importers.samples import BITE, CLAW, CLAW_LINE, HEADER, block, lines, lists


@pytest.mark.parametrize(
    "line",
    [
        "Bite: Init: +2, Atk: +10, Def: -1, Dam: +3",
        "Bite: Initiative 2; Attack 10; Defence -1; Damage 3.",
        "Bite Init+2 Att+10 Dfn-1 Dmg+3",
        "Bite (Init +2, Attack +10, Defense -1, Damage +3)",
        "- Bite - Init +2 / Attack +10 / Defense -1 / Damage +3",
        "Bite\nInit +2, Attack +10, Damage +3, Defense -\n1",
        "Bite*: Init +2, Attack +10\\*, Defense -1†, Damage +3²",
        "[Bite](#bite): Init +2, Attack +10[1], Defense -1<sup>2</sup>, Damage +3**",
    ],
)
@pytest.mark.parametrize("label", ["Combat: ", "#### Combat\n", "Reputations: None\n"])
def test_a_line_may_be_spelt_in_many_ways(label, line):
    assert lines(block(f"{label}{line}\n{CLAW_LINE}")) == [BITE, CLAW]


@pytest.mark.parametrize("nothing", ["n/a", "+n/a", "N/A", "NA", "—", "--", "none"])
def test_a_total_may_not_apply(nothing):
    read = block(f"Combat: Dodge: Init +1, Attack {nothing}, Defense +4, Damage {nothing}")
    assert (lines(read), read.unread) == ([("Dodge", 1, None, 4, None)], [])


@pytest.mark.parametrize(
    ("damage", "listed"),
    [
        ("+3 plus venom", "plus venom"),
        ("+3 (+8 on a charge)", "+8 on a charge"),
        ("+3/+8", "+3/+8"),
        ("+3*; * +6 to Defense against grapples", "+6 to Defense"),
        ("+3*\n* Holds on, for Attack +2 next round.\n", "Holds on"),
        ("+3, Range 10", "Range 10"),
    ],
)
@pytest.mark.parametrize("then", ["\n", " "])
def test_what_follows_a_line_is_listed_and_kept_out_of_the_next_name(damage, listed, then):
    read = block(f"Combat: Bite: Init +2, Attack +10, Defense -1, Damage {damage}{then}{CLAW_LINE}")
    assert lines(read) == [BITE, CLAW]
    assert lists(read, listed)


@pytest.mark.parametrize("damage", ["special", "*", "", "+(Might)"])
def test_a_total_that_is_no_number_is_listed(damage):
    read = block(f"Combat: Bite: Init +2, Attack +10, Defense -1, Damage {damage}\n{CLAW_LINE}")
    assert lines(read) == [("Bite", 2, 10, -1, None), CLAW]
    assert lists(read, "Bite: damage is printed")


def test_a_name_may_hold_a_columns_word():
    read = block("Combat: Tail Attack, Init +2, Attack +10, Defense -1, Damage +3")
    assert lines(read) == [("Tail Attack", *BITE[1:])]


@pytest.mark.parametrize(
    "table",
    [
        HEADER + "Bite +2 +10 -1 +3 +4 Claw 0 +8 +9 +5 n/a",
        HEADER + HEADER + "Bite* +2 +10 -1 +3* +4 Claw+0+8+9+5+4",
        "Combat:\nWpn/AttackInit Atk Dfn Dam\nBite 2 10 -1 3\nClaw 0 8 9 5",
        "Weapon Init Dam Atk Dfn Load\nBite +2 +3 +10 -1 0\nClaw 0 +5 +8 +9 0",
        "Combat (Init/Atk/Dfn/Dam)\nBite: +2/+10/-1/+3\nClaw: 0/+8/+9/+5",
        "|Attack|Init|Atk|Dfn|Dam|Fat|\n|:-|-|-|-|-|-|\n|**Bite**|+2|+10|-1|+3||\n"
        "|Claw|0 +8||+9|+5|0|",
        "| | Init | Atk | Dfn | Dam |\n"
        "| Bite<br>Claw | +2<br>0 | +10<br>+8 | -1<br>+9 | +3<br>+5 |",
        "{|\n! Weapon !! Init !! Atk !! Dfn !! Dam\n|-\n| Bite || 2 || 10 || -1 || 3\n|-\n"
        "| Claw || 0 || 8 || 9 || 5\n|}",
        "<table><tr><th>Init</th><th>Atk</th><th>Dfn</th><th>Dam</th></tr>"
        "<tr><td>Bite</td><td>2</td><td>10</td><td>-1</td><td>3</td></tr>"
        "<tr><td>Claw</td><td>0</td><td>8</td><td>9</td><td>5</td></tr></table>",
        "Bite: Init +2, Atk +10, Dfn -1, Dam +3, Fat +4\n"
        "Claw: Init 0, Atk +8, Dfn +9, Dam +5, Fat +4",
    ],
)
def test_a_table_may_be_drawn_in_many_ways(table):
    read = block(f"Reputations: None\n{table}", "ars4")
    assert (lines(read), read.unread) == ([BITE, CLAW], [])


@pytest.mark.parametrize(
    ("rows", "names"),
    [
        ("Axe/ {0} Round Shield Dagger {0}", ["Axe/Round Shield", "Dagger"]),
        ("Axe & Round {0} Shield Dagger {0}", ["Axe & Round Shield", "Dagger"]),
        ("Brawling {0} (fist) Axe and\n\nShield {0}", ["Brawling (fist)", "Axe and Shield"]),
        ("1st Claw {0} 2nd\nClaw {0}", ["1st Claw", "2nd Claw"]),
        ("Claw 1 {0} Bite {0} 2 Horns {0}", ["Claw 1", "Bite", "2 Horns"]),
        ("Claws (x2) {0} Kick (2) {0}", ["Claws (x2)", "Kick (2)"]),
    ],
)
def test_a_rows_name_may_wrap_or_hold_a_number(rows, names):
    read = block(HEADER + rows.format("+1 +2 +3 +4 +5"), "ars4")
    assert lines(read) == [(name, 1, 2, 3, 4) for name in names]


def test_a_row_that_is_a_number_short_says_which_it_was_taken_to_be():
    read = block(HEADER + "Bow +1 +2 +4 +5\nClub +1 +2 +3 +4", "ars4")
    assert lines(read) == [("Bow", 1, 2, None, 4), ("Club", 1, 2, 3, 4)]
    assert lists(read, "Bow: the row is a number short, taken to be its defense")


@pytest.mark.parametrize("row", ["Gaze +4 +9", "Gaze +1 +2 +3 +4 +5 +6 +7"])
def test_a_row_that_does_not_fit_the_header_is_listed_and_not_used(row):
    read = block(f"{HEADER}{row}\nBite +2 +10 -1 +3 +4", "ars4")
    assert lines(read) == [BITE]
    assert lists(read, row)


def test_a_line_for_special_circumstances_is_reported_but_not_fought_with():
    read = block(
        f"Combat: {CLAW_LINE}\nClaw (when cornered): Init 0, Attack +10, Defense +7, Damage +5"
    )
    assert [line["name"] for line in read.entry["attacks"]] == ["Claw"]
    assert len(read.attacks) == 2
    assert lists(read, "Claw (when cornered): a line for special circumstances")


@pytest.mark.parametrize(
    ("name", "paces"),
    [("Longbow", 30), ("Stone", 5), ("Stone Fist", None), ("Elbow", None), ("Spear (thrown)", 5)],
)
def test_a_missile_is_known_by_its_name(name, paces):
    (line,) = block("Combat: " + CLAW_LINE.replace("Claw", name)).entry["attacks"]
    assert line.get("range") == paces


def test_one_whose_every_line_is_mounted_rides():
    lance = "Lance (mounted): Init +2, Attack +14, Defense +12, Damage +6"
    assert block(f"Combat: {lance}").entry["mounted"]
    assert "mounted" not in block(f"Combat: {lance}\n{CLAW_LINE}").entry


def test_a_row_whose_numbers_slipped_a_cell_is_not_padded():
    read = block(f"{HEADER}| Bite +2 | +10 | -1 | +3 | +4 | |", "ars4")
    assert (lines(read), read.unread) == ([BITE], [])


def test_a_header_that_lost_its_last_column_is_pointed_out():
    read = block("Init Atk Dfn Dam\nBite +2 +10 -1 +3 +4", "ars4")
    assert lines(read) == [BITE]
    assert lists(read, "taken to be its fatigue")


@pytest.mark.parametrize("between", ["\n## Beasts of the Fens\n\n", "\n#### "])
def test_a_stray_heading_does_not_end_combat(between):
    read = block(f"Combat: Bite: Init +2, Attack +10, Defense -1, Damage +3{between}{CLAW_LINE}")
    assert lines(read) == [BITE, CLAW]


def test_a_line_with_no_initiative_says_so():
    assert lists(block("Combat: Bite: Attack +10, Defense -1, Damage +3"), "no Init is printed")
