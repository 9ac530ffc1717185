"""A number or a word counts only for what its own clause says. Every text is our own."""

import pytest

from tests.importers.test_powers import STA_9, power

PASSIVE = "0 points, Init n/a"


@pytest.mark.parametrize(
    ("text", "effects"),
    [
        (
            f"If its tail causes at least a Light Wound, he {STA_9} or take a Heavy Wound.",
            [{"wound": "heavy", "save": 9}],
        ),
        ("A victim who takes a fatal wound falls unconscious.", [{"sleep": True}]),
        ("If it hits he takes +6 damage.", [{"harm": 6}]),
        (
            "He dies, unless he succeeds in a Stamina roll of 9+, in which case he takes a Heavy "
            "Wound.",
            [{"kill": True, "save": 9}, {"wound": "heavy", "save": 9, "if_saved": True}],
        ),
        ("It saps him, so that all his actions are at -3.", [{"modify": {"rolls": -3}}]),
    ],
)
def test_a_condition_is_no_deed_but_what_follows_from_it_is(text, effects):
    assert power(text)[1].effects == effects


@pytest.mark.parametrize(
    ("text", "effects"),
    [
        ("He is paralyzed. A Stamina roll of 12+ halves the time.", [{"bind": True}]),
        ("It does +7 damage. He needs a Dexterity roll of 9+ to climb out.", [{"harm": 7}]),
        (
            "He suffocates, making deprivation rolls that start at an Ease Factor of 3.",
            [{"inflict": "breathless"}],
        ),
        (
            "He needs a Quickness roll of 9+ to close his eyes, or is blinded.",
            [{"loses": ["sight"], "save": 9}],
        ),
        (
            "He is deafened unless he makes a Stamina roll of 9+, and takes +5 damage.",
            [{"loses": ["hearing"], "save": 9}, {"harm": 5}],
        ),
        (
            "It knocks over a man who fails a Strength roll of 12+. Those knocked over take "
            "+3 damage.",
            [{"knock_down": True, "harm": 3, "save": 12}],
        ),
        (
            "He needs a Brave roll of 9+ or has +1 to Attack and -3 to Defense.",
            [{"modify": {"attack": 1, "defense": -3}, "save": 9}],
        ),
        ("He needs a Brave roll of 6+ to attack it.", [{"emotion": "calm", "save": 6}]),
        ("He needs a Brave roll of 6+ to approach.", []),
        ("He is paralyzed. A Stamina roll of 9+ ends the effect.", [{"bind": True, "escape": 9}]),
        (
            "He is blinded. It takes a Brave roll of 9+ to sing, and none to escape.",
            [{"loses": ["sight"]}],
        ),
        (
            f"He {STA_9} or be deafened. A magus makes a Concentration roll against an Ease "
            "Factor of 12.",
            [{"loses": ["hearing"], "save": 9}, {"distract": 12}],
        ),
        (
            "An ague has an Ease Factor of 6, and causes a Heavy Wound. Its own rash has an Ease "
            "Factor of 9, and causes a Light Wound.",
            [],
        ),
    ],
)
def test_a_roll_avoids_only_what_its_words_say(text, effects):
    assert power(text, "Mentem")[1].effects == effects


@pytest.mark.parametrize(
    "text",
    [
        "It does +10 damage. For 4 points, it does +5 damage in an area 6 paces across.",
        "It does +10 damage. Anyone within 2 paces can smell it.",
        "It does +10 damage. Roofs may fall, and knock down those inside.",
        "It does +10 damage; mortals are at -1 to Attack.",
        "It does +10 damage; if he is bald, he takes a Light Wound instead.",
        "It does +10 damage. A foe can avoid its eye by accepting -3 to Attack.",
        "It does +10 damage. The damage is worse if a wall is within 2 paces of the target.",
        "It does +10 damage. Trolls add 3 to that.",
        "It either does +10 damage or paralyzes him.",
        "It does +10 damage to everyone behind it.",
        "It does +10 damage. Those with True Faith are immune.",
        "It does +10 damage, and those who botch flee in terror.",
        "It does +10 damage when the moon is full, and it will then use no other.",
    ],
)
def test_what_is_said_of_another_case_lends_nothing_and_is_listed(text):
    entry, status = power(text)
    assert (status.effects, entry.get("radius"), status.status) == ([{"harm": 10}], None, "partly")


def test_each_time_is_that_of_its_own_deed():
    _, status = power("He is stunned for two rounds, and is blinded for five rounds.")
    assert status.effects == [{"inflict": "dazed", "rounds": 2}, {"loses": ["sight"], "rounds": 5}]
    _, status = power("He is paralyzed. The beast must then rest for two rounds.")
    assert (status.effects, status.status) == ([{"bind": True}], "partly")


def test_a_second_roll_does_not_repeat_the_first():
    _, status = power(
        f"He {STA_9} or be paralyzed. If shaken he has a new roll each round, of Ease Factor 6."
    )
    assert (status.effects, status.status) == ([{"bind": True, "save": 9}], "partly")


@pytest.mark.parametrize(
    "text",
    [
        "He is blinded for a simple die of rounds.",
        "Its next arrow gains +9 to Attack.",
        "Its fist does +12 damage rather than +7.",
        "Use the statistics of a wolf, with +2 to Strength.",
        "Its foes gain +3 to Attack.",
        "A blow against its friend does 10 less damage.",
        f"After the fight he {STA_9} or take a Medium Wound.",
        "Many who cast Ignem spells use this to douse any fires of magic. PeIg 20 (Base 4)",
    ],
)
def test_what_would_be_played_by_another_measure_is_unread(text):
    assert power(text)[1].effects == []


def test_what_is_no_action_is_read_only_with_what_sets_it_off():
    assert power("A blast does +20 damage.", head=PASSIVE)[1].effects == []
    assert power("When it rains, all within 3 paces take +4 damage.", head=PASSIVE)[1].effects == []
    (thorns,) = power("Anyone who hits it with an attack takes +6 damage.", head=PASSIVE)[1].effects
    assert (thorns["on"], thorns["harm"]) == ("struck", 6)


def test_a_cost_that_varies_is_that_of_what_is_played():
    head = "1 or 4 points, Init 0"
    entry, _ = power("For 1 point it glows. For 4 points it does +9 damage.", head=head)
    assert entry["cost"] == 4
    entry, status = power("It does +9 damage.", head=head)
    assert (entry["cost"], status.omits) == (1, "Its cost varies, and 1 is used.")


def test_what_is_assumed_is_said():
    about = power("He needs a roll of 9+ or is blinded.")[1].about
    assert all(word in about for word in ("Voice Range", "last the fight", "Stamina"))
    assert not power(f"R: Sight, D: Sun, T: Ind. He {STA_9} or be blinded.")[1].about


def test_a_kind_of_victim_is_kept_whatever_else_the_sentence_names():
    entry, _ = power("Demons within 10 paces take +20 damage; mortals are only dazzled.")
    assert (entry["effects"], entry["radius"]) == ({"harm": 20, "only": ["infernal"]}, 10)


def test_a_named_poison_or_a_printed_number_beats_the_library_s_namesake():
    _, asp = power("The victim suffers the effects of asp venom.", "Animal", "Venomous Bite")
    assert asp.effects == [{"wound": "incapacitating", "kind": "poison", "save": 9}]
    text = "As Demon's Eternal Oblivion, at a level of the Might Points spent multiplied by 15."
    entry, _ = power(text, "Vim", "Smite Evil", "variable points, Init 0")
    assert (entry["effects"][0]["strip"], entry["per_point"]) == (15, {"strip": 15})


def test_one_creature_s_roll_is_not_lent_to_a_namesake_of_another_cost():
    text = "Its cry is so dreadful that whoever hears it is made to flee in terror."
    assert power(text, "Mentem", "Terrifying Howl")[1].effects == [{"fear": True}]
    _, same = power(text, "Mentem", "Terrifying Howl", "4 points, Init 0")
    assert (same.effects[0]["save"], "the library's" in same.about) == (6, True)


@pytest.mark.parametrize(
    ("text", "effects"),
    [
        ("It heals one wound of Medium severity.", [{"heal": 2}]),
        ("It heals one wound, so long as that is Medium.", []),
        ("It can move at maximum speed in a bog, even in combat.", []),
        ("Weapons of iron cannot harm it.", [{"deflect": 1, "against": "metal"}]),
        ("Attacks against it suffer a -3 penalty.", [{"modify": {"defense": 3}}]),
        (
            "Lightning hits a man that the beast can see, for +9 damage.",
            [{"harm": 9, "kind": "lightning"}],
        ),
        ("The victim is thrown 3 paces, landing prone.", [{"move": 3, "knock_down": True}]),
    ],
)
def test_a_printed_word_or_number_is_put_to_its_own_use(text, effects):
    entry, status = power(text)
    assert (status.effects, entry.get("paces")) == (effects, None)


def test_a_term_that_is_denied_is_not_taken():
    entry, _ = power("It does +9 damage, and need not touch him, nor does it require aim.")
    assert "range" not in entry


def test_a_width_is_whom_it_affects_only_where_the_text_says_so():
    entry, _ = power("The target becomes invisible in a haze with a radius of 2 paces.")
    assert "radius" not in entry
    entry, _ = power("R: Per, D: Sun, T: Scent. It paralyzes. It is effective up to 70 paces.")
    assert entry["radius"] == 70


def test_a_copy_s_price_is_as_printed_and_what_changes_it_is_listed():
    head = "1 to 4 points, Init 0"
    entry, _ = power("It casts any Ignem spell. Each point buys two magnitudes.", head=head)
    assert entry["copies"]["levels_a_point"] == 10
    _, status = power("It casts any Ignem spell. The cost is doubled at night.", head=head)
    assert (status.status, status.omits) == ("partly", "The cost is doubled at night.")


def test_a_constant_power_that_is_as_a_spell_needs_no_casting():
    assert "constant" not in power("As True Sight of the Air.", "Auram")[0]
    assert power("As True Sight of the Air.", "Auram", head="0 points, constant")[0]["constant"]


def test_a_spell_may_be_named_in_small_letters():
    assert power("as the spell pilum of fire.", "Ignem")[1].effects[0]["harm"] == 15
