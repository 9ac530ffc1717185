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
            "He takes +15 damage, or +5 if he succeeds in a Stamina roll of 9+.",
            [{"harm": 15, "save": 9}, {"harm": 5, **SAVED}],
        ),
        (
            "He takes a Heavy Wound, or a Light Wound if he makes a Stamina roll of 9+.",
            [{"wound": "heavy", "save": 9}, {"wound": "light", **SAVED}],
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


@pytest.mark.parametrize(
    ("text", "effects"),
    [
        (
            "Its fur gives +5 to Soak. There is a bald spot; striking this imposes -6 to Attack.",
            [{"modify": {"soak": 5}}],
        ),
        ("It does +6 damage, but has -3 to its Defense.", [{"harm": 6}]),
        (
            "He is stuck fast. Pulling free with a Strength roll of 9+ causes a Light Wound.",
            [{"entangle": 9}],
        ),
        (
            "He is stuck fast. Pulling free needs a Strength roll of 9+, and causes a Light Wound.",
            [{"entangle": 9}],
        ),
        (
            "He falls asleep. A Chirurgy roll of 9+ draws the barb, which causes a Light Wound.",
            [{"sleep": True}],
        ),
    ],
)
def test_a_later_deed_with_a_strange_subject_is_left_out_and_named(text, effects):
    status = power(text)[1]
    assert (status.effects, status.status) == (effects, "partly")


@pytest.mark.parametrize(
    "text",
    [
        "It is a flock. No blow can do it more than a Light Wound.",
        "It fights on, and collapses at dawn or when it takes a Heavy Wound.",
        "It adds +5 to Damage for a single strike.",
        "It adds 1 to his Encumbrance every round.",
        "He takes +5 damage, and hafts catch light on a simple die roll of 8 or more.",
        "Everyone must make a Defense roll of 9+ or be hit for +5 damage.",
        "It can duplicate any Blessing effect of up to level 20.",
    ],
)
def test_what_would_be_played_with_a_wrong_number_is_unread(text):
    assert power(text)[1].status == "unread"


def test_the_library_lends_no_number_in_place_of_one_that_was_passed_over():
    text = "It is the usual power. Brushing past does +12 damage."
    assert power(text, "Ignem", "Burn", "0 points, Init +1")[1].effects == []


@pytest.mark.parametrize("denial", ["is not", "has not been"])
def test_a_bonus_that_is_not_in_the_totals_is_added(denial):
    entry, _ = power(f"It gives +3 to Soak. This {denial} included in the statistics above.")
    assert (entry["effects"], entry.get("in_totals")) == ({"modify": {"soak": 3}}, None)


@pytest.mark.parametrize(
    ("text", "keys"),
    [
        ("It does +9 damage. It must wait two rounds before it can do so again.", {"rest": 2}),
        ("Its worst wound improves by one level.", {"effects": {"heal": 4, "steps": 1}}),
        ("It may attack three times each round.", {"effects": {"on": "round-end", "blows": 2}}),
        ("It gains +9 to Defense against arrows.", {"effects": {"modify": {"cover": 9}}}),
        (
            "Once it has grappled a victim, he takes +8 damage each round.",
            {
                "effects": {"harm": 8, "each_round": True, "inflict": "rooted"}
                | {"escape": 2 + 6, "ends": "caster-falls"},
                "with_attack": True,
            },
        ),
    ],
)
def test_rests_healing_heads_and_coils(text, keys):
    entry, status = power(text)
    assert ({key: entry.get(key) for key in keys}, status.status) == (keys, "simulated")


@pytest.mark.parametrize(
    ("theme", "status", "has_oil"),
    [("ice", "simulated", False), ("ink", "partly", True)],
)
def test_a_power_over_one_thing_has_the_spells_named_for_it(theme, status, has_oil):
    text = f"It duplicates any spell pertaining to {theme} up to level 40."
    entry, read_as = power(text, "Aquam")
    assert (read_as.status, "named" in entry["copies"]) == (status, not has_oil)
    assert ("bridge of frost" in read_as.understood, "oil" in read_as.understood) == (True, has_oil)


@pytest.mark.parametrize(
    ("text", "effects"),
    [
        (
            "It curls up, increasing its Soak by 4. It can neither move nor bite. "
            "Anyone who tries to lift it takes +6 damage.",
            [{"modify": {"soak": 4}}],
        ),
        ("It does +9 damage. Those standing next to the target are deafened.", [{"harm": 9}]),
        (
            "He loses a Fatigue level. Those in furs may avoid this with a Stamina roll of 6+.",
            [{"tire": 1}],
        ),
        ("It does +4 damage. For 2 further points it strikes at the whole line.", [{"harm": 4}]),
        (
            "It can leap nine paces. It gains +3 to Attack in the round that it lands.",
            [{"leap": 9}],
        ),
        ("By sitting on a sleeping or prone victim, it drains a Fatigue level.", []),
        ("Its cry brings many rooks, which arrive by and by and obey its commands.", []),
        ("A clay man wakes (Init -1, Attack +5, Defense +3, Damage +6, Soak +7).", []),
    ],
)
def test_what_is_said_of_another_person_or_case_is_not_played(text, effects):
    status = power(text)[1]
    assert (status.effects, status.status) == (effects, "partly" if effects else "unread")


def test_an_aura_leaves_out_what_befalls_those_who_make_the_roll():
    text = (
        f"Each round, anyone within 3 paces {STA_9} or take a Heavy Wound; "
        "those who succeed take a Light Wound."
    )
    status = power(text)[1]
    assert ([one["wound"] for one in status.effects], status.status) == (["heavy"], "partly")


def test_a_wound_that_vanishes_is_not_dealt():
    text = "It reduces one wound by a level: Medium becomes Light, and a Light Wound vanishes."
    assert power(text)[1].effects == [{"heal": 4, "steps": 1}]
