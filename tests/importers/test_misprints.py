"""A misprint is mended where its meaning is plain, and listed where it is not."""

import pytest

from tests.importers.samples import (
    BITE,
    CLAW,
    CLAW_LINE,
    HEADER,
    REEVE,
    block,
    lines,
    lists,
    read,
    read_all,
    reeve,
)

BITE_LINE = "Bite: Init +2, Attack +10, Defense -1, Damage +3"
CLAW_ROW = "Claw 0 +8 +9 +5 +1"


def bite(old, new):
    assert old in BITE_LINE
    return block(f"Combat:\n{BITE_LINE.replace(old, new)}\n{CLAW_LINE}")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("Init", "Int"),
        ("Init", "Initiative Total"),
        ("Attack", "Atatck"),
        ("Attack", "Attack,"),
        ("Attack", "Attack -"),
        ("Defense", "Defnse"),
        ("Damage", "Dam age"),
        ("+10", "$+10^*$"),
        ("Bite:", "Bite Totals:"),
        ("Bite:", "#### Bite\n"),
    ],
)
def test_a_slip_in_a_lines_words_makes_no_difference(old, new):
    beast = bite(old, new)
    assert (lines(beast), beast.unread) == ([BITE, CLAW], [])


@pytest.mark.parametrize(
    ("old", "new", "listed"),
    [
        ("+10", "+lO", "+lO as +10"),
        ("-1", "--1", "--1 as -1"),
        ("+10", "+10 [+13]", "attack is followed by [+13]"),
        ("+10", "+10, Range 30", "attack is followed by Range 30"),
        ("-1", "-1 With a shield", "defense is followed by With a shield"),
        ("Init ", "", "taken to be Init"),
        ("+3", "+3\\*\n\\* Weapon statistics: Init 0, Atk +3, Dfn +1, Dam +1", "Atk +3"),
        ("+3", "+3\nGaze: +1, +7, +4, +9", "Gaze: +1, +7, +4, +9"),
        ("+3", "+3\nGaze: +1 Init, +7 Attack, +4 Defense, +9 Damage", "+7 Attack"),
    ],
)
def test_a_slip_among_a_lines_numbers_is_listed_and_spoils_no_others(old, new, listed):
    beast = bite(old, new)
    assert lines(beast) == [BITE, CLAW]
    assert lists(beast, listed)


def test_a_number_with_no_clear_sign_is_not_guessed():
    beast = bite("+2", "+-2")
    assert lines(beast)[0] == ("Bite", None, 10, -1, 3)
    assert lists(beast, "init is printed as +-2")


def test_a_dash_that_ends_a_line_may_not_be_a_minus():
    assert lists(
        bite("+3", "-\n2 Horns: Init 0, Attack +1, Defense +1"), "across the end of a line"
    )


@pytest.mark.parametrize(
    "name", ["Talisman", "Natural Weapons", "Sword of Might", "Brawl: Bite", "Sword +1 Quality"]
)
def test_a_weapons_name_may_hold_a_label_a_colon_or_a_bonus(name):
    assert lines(bite("Bite", name)) == [(name, *BITE[1:]), CLAW]


def test_a_name_may_be_in_italics_word_by_word():
    assert lines(bite("Bite:", "*Great* *Bite:*"))[0][0] == "Great Bite"


@pytest.mark.parametrize("name", ["Bite x2", "2 x Bite", "Bite (×3)"])
def test_an_attack_that_is_printed_as_several_is_listed(name):
    assert lists(block(f"Combat: {BITE_LINE.replace('Bite', name)}", "ars4"), "once a round")
    assert lists(bite("Bite", name), "blows a round")


def test_a_note_does_not_end_combat():
    assert lines(bite("+3", "+3\nNote: he is left-handed.")) == [BITE, CLAW]


@pytest.mark.parametrize(("between", "used"), [("", [BITE, CLAW]), ("As a bear, thus.\n", [BITE])])
def test_a_line_just_below_soak_is_used_unless_words_set_it_apart(between, used):
    beast = read(f"Size: 0\nCombat: {BITE_LINE}\nSoak: +1\n{between}{CLAW_LINE}")
    assert (lines(beast), lists(beast, "Claw")) == (used, bool(between))


@pytest.mark.parametrize("label", ["Abilities: Brawl 2", "Appearance: Shaggy"])
def test_a_line_that_strayed_under_another_label_is_listed(label):
    assert lists(read(f"{REEVE}{label}\n{CLAW_LINE}"), "attack lines under")


def test_each_forms_combat_label_is_listed():
    beast = block(f"Combat (as a man): {BITE_LINE}\nCombat (wolf): {CLAW_LINE}")
    assert [line.name for line in beast.attacks] == ["Bite", "Claw (wolf)"]
    assert lists(beast, "Combat (as a man)")
    assert lists(beast, "lines for another form (wolf): Claw (wolf)")
    assert [line["name"] for line in beast.entry["attacks"]] == ["Bite"]


@pytest.mark.parametrize(
    "table",
    [
        "Weapon Int Atk Din Darn Fat Bite +2 +10 -1 +3 +4 " + CLAW_ROW,
        "Weapon Init Atk Dfn Dam Fat Range\nBite +2 +10 -1 +3 +4 Touch\n" + CLAW_ROW,
        f"{HEADER}Bite +2 +10 -1 +3 +4\nNotes: none\n{HEADER}{CLAW_ROW}",
    ],
)
def test_a_table_may_be_misspelt_parted_or_have_further_columns(table):
    beast = block(table, "ars4")
    assert (lines(beast), beast.unread) == ([BITE, CLAW], [])


def test_a_column_of_notes_is_listed_and_kept_out_of_the_names():
    rows = "|Bite|+2|+10|-1|+3|Holds on|\n|Claw|0|+8|+9|+5||"
    beast = block(f"| Weapon | Init | Atk | Dfn | Dam | Notes |\n{rows}", "ars4")
    assert (lines(beast), beast.unread) == ([BITE, CLAW], ["Bite: notes Holds on."])


@pytest.mark.parametrize(
    "row", ["Gaze +4 +9", "Gaze +4 at will", "Gaze +2 +1 2 +7 +8 +3", "Gaze +2 +9 +7 +1 8 3"]
)
def test_a_row_that_does_not_fit_stays_out_of_the_next_name_on_its_line(row):
    beast = block(f"{HEADER}{row} {CLAW_ROW}", "ars4")
    assert lines(beast) == [CLAW]
    assert lists(beast, row)


def test_a_row_may_have_a_word_for_a_total():
    beast = block(f"{HEADER}Web +2 +9 +7 Entangle +3 {CLAW_ROW}", "ars4")
    assert lines(beast) == [("Web", 2, 9, 7, None), CLAW]
    assert lists(beast, "damage is printed as Entangle")


def test_a_minus_may_touch_a_rows_name():
    assert lines(block(f"{HEADER}Club-2 +9 +7 +8 +3", "ars4")) == [("Club", -2, 9, 7, 8)]


def test_a_digit_between_two_rows_may_belong_to_either():
    assert lists(block(f"{HEADER}Club +2 +9 +7 +8 2 {CLAW_ROW}", "ars4"), "may belong to the next")


def test_a_row_named_only_in_brackets_is_the_weapon_above():
    beast = block(f"{HEADER}{CLAW_ROW} (rearing) +1 +2 +3 +4 +5", "ars4")
    assert lines(beast) == [CLAW, ("Claw (rearing)", 1, 2, 3, 4)]


@pytest.mark.parametrize("label", ["", "Charactersitics:", "Vital Statistics:"])
def test_characteristics_are_known_without_their_label(label):
    second = REEVE.replace("**Characteristics:**", label).replace("Osric the", "Wat the")
    osric, wat = read_all(REEVE + second)
    assert {**wat.entry, "name": osric.name} == osric.entry


def test_scores_in_prose_begin_no_block():
    assert len(read_all(f"{REEVE}#### Later\nIn old age he has Int +2, Per 0, Pre -2.")) == 1


def test_size_may_stand_among_the_characteristics():
    osric = read(REEVE.replace("**Size:** 0", "").replace("Str +2", "Size +1, Str +2"))
    assert (osric.size, osric.entry["characteristics"]["str"], osric.unread) == (1, 2, [])


@pytest.mark.parametrize(
    ("written", "soak"),
    [("Soak; +6", 6), ("Soak: +l2", 12), ("Soak: +1 +5 = +6", 6), ("Soak: n/a (+5 by day)", None)],
)
def test_soak_is_what_the_line_comes_to(written, soak):
    assert reeve("**Soak:** +6 (partial heavy leather)", written).soak == soak


def test_a_quality_is_no_label():
    assert reeve("Dark Secret", "Improved Soak: 2").soak == 6


def test_a_mended_number_is_listed_with_its_own_block_only():
    osric, other = read_all(REEVE + REEVE.replace("**Size:** 0", "**Size:** O"))
    assert (osric.unread, other.unread) == ([], ["misprinted numbers, read thus: O as 0"])


@pytest.mark.parametrize("title", ["## Osric the\n\n## Reeve", "## Osric the Ree<sup>ve</sup>"])
def test_a_heading_may_be_broken(title):
    assert reeve("### Osric the Reeve", title).name == "Osric the Reeve"
