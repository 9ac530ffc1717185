"""Each number goes to what it is said of, in the plainest wordings. Every text is our own."""

import pytest

from tests.importers.samples import read
from tests.importers.test_powers import BEAST, STA_9, power

STR_12 = "a Strength roll against an Ease Factor of 12"


def whole(text, form="Corpus", **more):
    entry, status = power(text, form, **more)
    assert status.status == "simulated", entry
    return entry


@pytest.mark.parametrize(
    ("design", "total"),
    [
        ("(Base 5, +2 Voice; Penetration 14)", 14),
        ("(Base 5, +2 Voice, Pen +7)", 7),
        ("(Base 5, +2 Voice, +5 Penetration)", None),
    ],
)
def test_a_design_line_may_give_the_penetration(design, total):
    assert whole(f"It inflicts a Light Wound. {design}").get("penetration") == total


def test_a_quoted_sentence_has_one_stop():
    entry, _ = power("It does +5 damage. It only works at sea. Penetration +9.")
    assert entry["omits"] == "It only works at sea."


def test_the_usual_penalty_for_one_thing_is_not_on_every_roll():
    entry = whole("The victim is struck mute. A magus then casts at the normal -10 penalty.")
    assert entry["effects"] == {"loses": ["voice"]}


@pytest.mark.parametrize(
    ("text", "modify"),
    [
        ("Its Soak rises by 5, but its Defense drops by 1.", {"soak": 5, "defense": -1}),
        ("One ally gains +3 Strength.", {"damage": 3}),
    ],
)
def test_plain_words_for_a_bonus(text, modify):
    assert whole(text)["effects"] == {"modify": modify}


def test_a_roll_to_burst_bonds_does_not_avoid_their_damage():
    bonds = "Wires wrap the foe, holding him immobile and doing +4 damage each round."
    effects = whole(f"{bonds} They can be snapped with {STR_12}.", "Terram")["effects"]
    assert [(e.get("harm"), e.get("escape")) for e in effects] == [(None, 12), (4, 12)]
    assert not any("save" in effect for effect in effects)


def test_a_later_roll_avoids_damage_only_if_it_says_so():
    entry, status = power(f"Tar does +8 damage. It comes off with {STR_12}.", "Terram")
    assert (entry["effects"], status.status) == ({"harm": 8}, "partly")
    assert whole(f"Tar does +8 damage. It is avoided with {STR_12}.")["effects"]["save"] == 12


def test_a_roll_to_resist_counts_though_its_ability_is_not_played():
    roll = "He can resist with a Stamina + Concentration roll against an Ease Factor of 12."
    entry, status = power(f"The victim falls asleep. {roll}", "Mentem")
    assert (entry["effects"], status.status) == ({"sleep": True, "save": 12}, "partly")


def test_it_is_not_played_without_a_later_roll_that_avoids_it():
    roll = "He may resist with a roll against an Ease Factor equal to its Might."
    assert power(f"The victim falls asleep. {roll}", "Mentem")[1].status == "unread"


def test_one_who_is_rooted_can_still_act():
    entry = whole("The foe is rooted to the floor for three rounds, and cannot move.")
    assert entry["effects"] == {"inflict": "rooted", "rounds": 3}
    entry, _ = power("The foe cannot move. He may still fight.")
    assert "bind" not in entry.get("effects", {})


def test_a_user_may_have_a_name_of_two_words():
    entry = whole("Hail strikes one foe that the cloud giant can see, for +14 damage.", "Auram")
    assert (entry["effects"], entry["range"]) == ({"harm": 14}, "sight")


def test_music_lasts_while_it_is_played():
    entry = whole("The victim must dance for as long as the imp keeps playing.", "Mentem")
    assert entry["duration"] == "concentration"


@pytest.mark.parametrize("limit", [", nor can it attack.", ". While it is so, it cannot attack."])
def test_a_limit_on_its_user_is_listed(limit):
    assert power(f"It cannot be hurt by mundane weapons{limit}")[1].status == "partly"


@pytest.mark.parametrize(
    ("form", "text", "effect"),
    [
        ("Ignem", "Darkness covers a radius of 7 paces.", {"zone": 7, "light": "black"}),
        ("Auram", "It turns into a wisp of smoke.", {"incorporeal": True}),
        ("Mentem", "The victim attacks whoever is near, friend or foe.", {"confuse": True}),
    ],
)
def test_plain_words_for_a_deed(form, text, effect):
    assert whole(text, form)["effects"] == effect


def test_to_grapple_it_is_one_way_to_touch_it():
    entry = whole("Anyone who hits it or grapples it takes +4 damage.", head="0 points, constant")
    assert (entry["effects"]["harm"], entry["effects"]["on"]) == (4, "struck")


@pytest.mark.parametrize(("most", "points"), [("+12", 3), ("7 points", 7)])
def test_the_most_that_can_be_spent(most, points):
    text = f"It does +4 damage for each point spent, up to a maximum of {most}."
    assert whole(text, head="variable points, Init +1")["most_points"] == points


@pytest.mark.parametrize(
    ("wounded", "weapon"),
    [("bitten", "bite"), ("clawed", "claws"), ("bitten or clawed", None), ("stung", None)],
)
def test_a_venom_comes_only_with_the_attack_that_is_named(wounded, weapon):
    block = BEAST.replace("Soak", "Claws: Init +1, Attack +9, Defense +6, Damage +4\nSoak")
    text = f"Anyone {wounded} {STA_9} or take a Light Wound."
    (entry,) = read(f"{block}Taint, 0 points, Init 0, Aquam: {text}").entry["powers"]
    assert (entry["with_attack"], entry.get("weapon")) == (True, weapon)


@pytest.mark.parametrize("text", ["It leaves no footprints.", "It can imitate any voice."])
def test_what_has_no_part_in_a_fight(text):
    assert power(text, "Imaginem")[1].status == "outside"


def test_a_victim_who_is_made_to_attack_sets_nothing_off():
    entry = whole("The victim attacks the nearest creature, friend or foe.", "Mentem")
    assert entry["effects"] == {"confuse": True}


def test_the_radius_of_those_about_the_victim_is_not_that_of_his_harm():
    others = "Those within 4 paces of the victim are knocked down."
    entry, status = power(f"A boulder does +16 damage to one foe. {others}", "Terram")
    assert (entry["effects"], entry.get("radius"), status.status) == ({"harm": 16}, None, "partly")


def test_mud_lies_on_the_ground_and_slows_only_once():
    mud = "The earth in a 4-pace radius becomes a bog. Those in it move at half speed."
    assert whole(mud, "Terram")["effects"] == {"zone": 4, "ground": "mud"}


@pytest.mark.parametrize(
    ("text", "loses"),
    [
        ("The victim's leg withers. He takes a -2 penalty to Defense.", None),
        ("The victim is blinded, suffering a -2 penalty to Defense.", None),
        ("The victim is deafened, and takes a -2 penalty to Defense.", ["hearing"]),
    ],
)
def test_a_printed_penalty_is_what_a_maiming_comes_to(text, loses):
    effect = whole(text)["effects"]
    assert (effect["modify"], effect.get("loses")) == ({"defense": -2}, loses)


def test_a_death_sets_it_off_without_a_comma():
    text = "When the ash wight is killed it bursts, doing +9 damage to everyone within 4 paces."
    effect = whole(text, head="0 points, Init n/a")["effects"]
    assert (effect["on"], effect["harm"], effect["radius"]) == ("fall", 9, 4)


def test_the_gesture_that_works_it_is_no_circumstance():
    entry = whole("When the chief beats his drum, all allies within 20 paces gain +1 to Attack.")
    assert (entry["effects"], entry["radius"]) == ({"modify": {"attack": 1}}, 20)


def test_the_time_of_a_rescue_is_not_that_of_the_hold():
    text = f"The foe is entangled until he makes {STR_12}, or others spend 3 rounds freeing him."
    entry, status = power(text, "Herbam")
    assert (entry["effects"], status.status) == ({"entangle": 12}, "partly")


def test_botch_dice_count_only_if_they_are_for_every_roll():
    curse = "The victim suffers two additional botch dice on all rolls"
    assert whole(f"{curse} until dawn.", "Vim")["effects"] == {"modify": {"botch": 2}}
    assert power(f"{curse} to ride.", "Vim")[1].status == "unread"


def test_what_bursts_far_off_is_not_around_its_user():
    entry = whole("A coal flies up to 30 paces, and does +9 damage to all within 2 paces.")
    assert (entry["paces"], entry["radius"], entry.get("range")) == (30, 2, None)


def test_what_needs_a_wound_does_not_come_with_any_hit():
    entry = whole(f"Anyone wounded by its bite {STA_9} or be paralyzed.")
    assert (entry["with_attack"], entry.get("any_hit")) == (True, None)


def test_what_comes_afterwards_does_not_have_the_earlier_time():
    entry = whole("The foe is stunned for two rounds, and thereafter takes -1 to Defense.")
    assert entry["effects"] == [{"inflict": "dazed", "rounds": 2}, {"modify": {"defense": -1}}]


def test_a_number_that_is_displaced_is_not_played():
    assert whole("As Pilum of Fire, but +8 damage instead of +15.")["effects"]["harm"] == 8
    entry, _ = power("It works like Pilum of Fire, with +8 damage instead of +15.")
    assert entry.get("effects", {}).get("harm") != 15


def test_a_second_distance_may_leave_out_its_unit():
    entry, _ = power("It deafens all within 12 paces, and does +6 damage to those within 3.")
    assert (entry["radius"], "harm" in entry["effects"]) in ((12, False), (3, True))


def test_a_roll_to_recover_does_not_avoid_it():
    entry = whole(f"The victim is paralyzed. He may make {STR_12} each round to recover.")
    assert entry["effects"] == {"bind": True, "escape": 12}


def test_a_minute_is_ten_rounds():
    entry = whole(f"The victim is paralyzed. Once a minute he may break free with {STR_12}.")
    assert entry["effects"] == {"bind": True, "escape": 12, "every": 10}


@pytest.mark.parametrize(
    ("words", "duration"),
    [("for Diameter", "diameter"), ("until it stops concentrating", "concentration")],
)
def test_plain_words_for_a_duration(words, duration):
    assert whole(f"The victim is blinded {words}.")["duration"] == duration


def test_a_ration_between_rests_is_listed():
    assert power("It does +9 damage. It can do this twice before resting.")[1].status == "partly"


def test_friends_share_a_bonus():
    assert whole("All friends within 8 paces gain +1 to Soak.")["radius"] == 8
