"""What follows a roll that is made, a first burn, or a breath. Every text is our own."""

import pytest

from tests.importers.test_powers import STA_9, power

SAVED = {"save": 9, "if_saved": True}


@pytest.mark.parametrize(
    ("text", "effects"),
    [
        (
            "It is a Brave roll of 9+. Those who fail flee; those who pass are at -1 to Attack.",
            [{"fear": True, "save": 9}, {"modify": {"attack": -1}, **SAVED}],
        ),
        (
            "Roll Sta. On a 9 or more he takes a Light Wound; else he takes a Heavy Wound.",
            [{"wound": "heavy", "save": 9}, {"wound": "light", **SAVED}],
        ),
        (
            f"He {STA_9} or die; if he succeeds he takes a Heavy Wound.",
            [{"kill": True, "save": 9}, {"wound": "heavy", **SAVED}],
        ),
        (
            f"He {STA_9}, taking a Medium Wound if he fails, and a Light one if he succeeds.",
            [{"wound": "medium", "save": 9}, {"wound": "light", **SAVED}],
        ),
        (
            f"He {STA_9} or take +20 damage. Success reduces this to +8.",
            [{"harm": 20, "save": 9}, {"harm": 8, **SAVED}],
        ),
        (
            f"He {STA_9} or take a Heavy Wound, and loses a Fatigue level even if he succeeds.",
            [{"wound": "heavy", "save": 9}, {"tire": 1}],
        ),
        (
            "Slime does +12 damage, and then +4 each round.",
            [{"harm": 12}, {"harm": 4, "on": "round-start", "at": "me"}],
        ),
        (
            "Slime does +12 damage, followed by +6 in the next round.",
            [{"harm": 12}, {"harm": 6, "after": 1}],
        ),
        (
            f"He is deafened for ten rounds, and {STA_9} or lose his next action.",
            [{"loses": ["hearing"], "rounds": 10}, {"inflict": "dazed", "save": 9, "rounds": 1}],
        ),
        ("Add 3 to the victim's Encumbrance.", [{"modify": {"initiative": -3, "casting": -3}}]),
    ],
)
def test_each_outcome_has_its_own_number(text, effects):
    status = power(text)[1]
    assert (status.effects, status.status) == (effects, "simulated")


@pytest.mark.parametrize(
    "text",
    [
        f"He {STA_9} or take a Heavy Wound. If he succeeds by 3 or less, he takes a Light Wound.",
        f"He {STA_9} or take a Heavy Wound. On a botch he takes a Fatal Wound.",
    ],
)
def test_an_outcome_by_degrees_or_on_a_botch_is_left_out_and_named(text):
    status = power(text)[1]
    assert (status.effects, status.status) == ([{"wound": "heavy", "save": 9}], "partly")


@pytest.mark.parametrize(
    ("shape", "keys"),
    [
        ("a jet 30 paces long and nine paces wide", {"paces": 30, "line": 9}),
        ("a sheet 8 paces long and 2 wide", {"paces": 8, "line": 2}),
        ("a cone 20 paces long and ten paces across", {"paces": 20, "cone": 10}),
        ("a 45-degree arc, out to 12 paces", {"paces": 12, "arc": 45}),
        ("a 15-pace cone", {"paces": 15, "arc": 60, "about": "The 60 degrees are ours."}),
    ],
)
def test_a_breath_has_its_printed_shape(shape, keys):
    entry, status = power(f"It breathes {shape}. Everyone in it takes +7 damage.")
    assert ({key: entry.get(key) for key in keys}, status.status) == (keys, "simulated")


def test_a_cone_of_no_known_length_is_partly_read():
    assert power("It breathes a cone of sand, for +7 damage.")[1].status == "partly"


@pytest.mark.parametrize(("often", "uses"), [("twice a day", 2), ("once per combat", 1)])
def test_a_power_can_be_rationed(often, uses):
    entry, status = power(f"It does +9 damage, and can do so {often}.")
    assert (entry["uses_a_day"], status.status) == (uses, "simulated")


def test_an_opposed_roll_is_against_the_creature_s_strength_and_a_die():
    entry, _ = power("He is ensnared, and may break free with an opposed Strength roll.")
    assert (entry["effects"], entry["save_with"]) == ({"entangle": 2 + 6}, ["str"])
    assert "stands for its Strength" in entry["about"]


@pytest.mark.parametrize(
    ("form", "text", "effects"),
    [
        ("Corpus", "The victim stiffens. ReCo 15 (Base 5, +2 Voice)", [{"bind": True}]),
        ("Mentem", "Its hum makes one drowsy. ReMe 10 (Base 4, +2 Voice)", [{"sleep": True}]),
        ("Corpus", "It steps to another spot. ReCo 15 (Base 15)", [{"teleport": 50}]),
        ("Corpus", "His hip gives him a limp. (Base 5, +1 Touch)", [{"loses": ["leg"]}]),
        ("Mentem", "It learns of one fear or hope. (Base 5, +1 Eye)", []),
        ("Auram", "Mist lies on six miles of moor. CrAu 30 (Base 2, +2 Sun, +6 size)", []),
    ],
)
def test_a_guideline_says_what_the_text_only_hints_at(form, text, effects):
    assert power(text, form)[1].effects == effects


@pytest.mark.parametrize(
    "text",
    [
        "In the first round he is at -1 to all rolls, and in the second he takes +10 damage.",
        "Any spell that's holding it in place comes undone.",
        "Rats come to it. They fight as a group (Attack +6, Damage +4).",
    ],
)
def test_what_comes_by_stages_or_is_said_of_another_thing_is_unread(text):
    assert power(text)[1].effects == []


def test_what_is_left_for_the_remainder_of_a_fight_makes_no_aura():
    text = "Everyone within 9 paces takes +8 damage. It is bald for the remainder of the day."
    assert power(text)[1].effects == [{"harm": 8}]
