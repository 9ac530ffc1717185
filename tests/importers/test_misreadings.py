"""Wordings that look like one thing and mean another. Every text is our own."""

import pytest

from tests.importers.samples import read, read_all
from tests.importers.test_powers import BEAST, STA_9, power

FREE = "0 points, Init +1"


@pytest.mark.parametrize(
    "text",
    [
        "It does not bleed freely or regenerate.",
        "It may regenerate a lost limb, at one per season.",
        "Those who linger for more than an hour lose a Fatigue level.",
        f"The victim {STA_9} or take a Medium Wound the following morning.",
        "It calls wolves, which arrive in an hour.",
        "It frees anyone who is paralyzed or turned to stone.",
        "When the beast suffers a Heavy Wound, it bellows.",
        "A blow that would inflict a Medium Wound inflicts a Light Wound, and leaves slime.",
        "The beast takes +10 damage each round that it stands in sunlight.",
        "On dry land, the beast suffers a -3 penalty to Attack.",
        "The beast can put itself into a deep sleep.",
        "It makes its house invisible.",
        "It is unharmed by fires of up to +20 damage.",
        "It has +6 Soak against slashing damage.",
        "The target shrinks to Size -3.",
    ],
)
def test_what_is_slow_supposed_or_its_own_trouble_is_not_done_to_a_foe(text):
    assert power(text, head=FREE)[1].effects == []


@pytest.mark.parametrize(
    ("text", "effects", "status"),
    [
        (f"It inflicts a Light Wound. Every week he {STA_9}.", {"wound": "light"}, "simulated"),
        ("It can breathe once per round, for +9 damage.", {"harm": 9}, "simulated"),
        ("It does +9 damage, once a day to each victim.", {"harm": 9}, "partly"),
        ("It does +9 damage, but howls for two rounds before that.", {"harm": 9}, "partly"),
        (
            "A dart paralyzes him. Drawing it out ends the effect, but inflicts a Heavy Wound.",
            {"bind": True},
            "partly",
        ),
        (
            f"It dominates his mind. He {STA_9} or do whatever it says.",
            {"charm": True, "save": 9},
            "simulated",
        ),
        (
            "It is invisible while it remains motionless.",
            {"invisible": True, "ends": ["move", "attacks"]},
            "simulated",
        ),
        ("He is paralyzed until he is hurt.", {"bind": True, "ends": "harmed"}, "simulated"),
        (
            "It builds a cage around the target.",
            {"inflict": "rooted", "ends": "caster-falls"},
            "partly",
        ),
        ("It summons a pack of wolves.", {"summon": "wolf"}, "partly"),
        ("When charging, it gains +3 to Attack.", {"modify": {"attack": 3}}, "partly"),
        ("It raises its Soak to +15.", {"modify": {"soak": 8}}, "simulated"),
        ("It has +9 Soak against damage.", {"modify": {"soak": 9}}, "simulated"),
        ("It never tires.", {"immune": ["tire"]}, "simulated"),
        ("It can appear anywhere in its fen.", {"teleport": 50}, "simulated"),
        ("The faerie that it names loses 5 Might.", {"strip": 5, "only": ["faerie"]}, "simulated"),
        (
            "It turns the ground to mud, in a radius of 4 paces.",
            {"zone": 4, "ground": "mud"},
            "simulated",
        ),
        (
            "Iron blades do an extra 2 points of damage to it.",
            {"modify": {"soak": -2}, "against": "metal"},
            "simulated",
        ),
    ],
)
def test_each_number_is_put_to_its_own_use(text, effects, status):
    entry, read_as = power(text, head=FREE)
    assert (entry["effects"], read_as.status) == (effects, status)


def test_one_roll_avoids_a_web_and_another_breaks_it():
    _, web = power(
        "Silk entangles him. He needs a Quickness roll of 9+ to avoid it, and a Strength roll "
        "against an Ease Factor of 12 to break free."
    )
    assert web.effects == [{"entangle": 12, "save": 9}]
    assert "12 on Str breaks free), unless it rolls 9 on Qik" in web.understood


def test_the_reach_of_a_lesser_harm_is_not_that_of_the_greater():
    entry, _ = power(
        "It does +15 damage to one foe, and +5 damage to anyone within 2 paces of him."
    )
    assert (entry["effects"], entry.get("radius")) == ({"harm": 15}, None)


def test_a_venom_that_comes_with_any_hit_lasts_as_long_as_is_said():
    entry, _ = power("Upon any hit, the victim has -5 to all rolls. It wears off in an hour.")
    assert (entry["with_attack"], entry["duration"]) == (True, "sun")


def test_a_standard_power_s_name_may_be_given_to_another_thing():
    see = "See Grant Puissance in (Ability)."
    assert power(see, name="Grant Puissance in Swim")[1].status == "outside"
    assert power(see, name="Grant Puissance in Single Weapon")[1].status == "simulated"
    armed = "It can look like a woman, with Club: Init +0, Attack +2, Defense +0, Damage +2."
    assert power(armed, name="Human Form")[1].status != "outside"


def test_a_printed_range_beats_that_of_a_spell_with_a_hook():
    entry, _ = power("R: Sight, D: Sun, T: Ind. As Confusion of the Numbed Will.", "Mentem")
    assert entry["range"] == "sight"


def test_a_power_may_be_as_an_earlier_one_except_for_a_number():
    first = (
        f"{BEAST}Sap, 1 point, Init 0, Corpus: He takes a Light Wound and loses two Fatigue levels."
    )
    second = (
        f"{BEAST}Sap, 1 point, Init 0, Corpus: See above, except that it inflicts a Heavy Wound."
    )
    (entry,) = read_all(f"{first}\n\n{second.replace('Mire', 'Fen')}")[1].entry["powers"]
    assert entry["effects"] == {"wound": "heavy", "tire": 2}


MAGUS = BEAST.replace("Magic Might: 20 (Animal)\n", "").replace("Powers:", "Arts: Pe 9, Co 9, Vi 9")
INSTILLED = (
    "##### Sudden Nap\nReMe 18\nPen +6, 6/day\nR: Touch, D: Mom, T: Ind\n\nHe falls asleep.\n"
)


def test_a_spell_that_is_described_below_the_list_is_one_spell():
    sting, bane = read(
        f"{MAGUS}Spells Known:\n\nSting (PeCo 15/+12): Mastery 2 (Penetration)\n\n"
        "Elf Woe (PeVi 10 & 20) +21\n\nNew Spells:\n\n"
        "Sting; PeCo 15; R:Voice D:Mom, T:Ind: Inflicts a Light Wound.\n\n"
        "Elf Woe; PeVi Gen; R:Voice D:Mom, T:Ind: Like Demon's Eternal Oblivion, but for faeries."
    ).entry["spells"]
    assert (sting["effects"], sting["mastery"], sting["casting"]) == ({"wound": "light"}, 2, 12)
    assert (bane["level"], bane["casting"], bane["only"]) == (20, 21, "faerie")


def test_effects_that_are_set_out_within_a_block_are_its_own():
    magus = read(f"{MAGUS}Equipment: A cane, with this enchantment:\n\n{INSTILLED}")
    assert [item.name for item in magus.items] == ["Sudden Nap"]


def test_a_talisman_after_a_familiar_is_the_magus_s():
    familiar = BEAST.replace("Mire Beast", "Puss").replace("Powers:", "Appearance: A cat.")
    magus, puss = read_all(f"{MAGUS}\n{familiar}\n### Talisman: Hazel Switch\n\n{INSTILLED}")
    assert (len(magus.items), len(puss.items)) == (1, 0)


def test_in_a_book_a_spirit_with_one_characteristic_is_a_block():
    shade = "## Shade\nInfernal Might: 9 (Mentem)\nCharacteristics: Int +1\nSize: 0\n"
    book = f"{BEAST}\n## The Fen\n\n" + "The fen is wide and wet.\n\n" * 1300 + shade
    assert [one.name for one in read_all(book)] == ["Mire Beast", "Shade"]


def test_a_name_implies_nothing_that_the_text_says_is_slow():
    assert power("It grows a new tail each year.", name="Regeneration")[1].effects == []


def test_a_standing_power_to_command_beasts_is_no_aura():
    entry, _ = power("Woodland things will obey any order.", "Animal", head="0 points, constant")
    assert entry["effects"] == {"charm": True, "only": ["animal"]}


@pytest.mark.parametrize(
    ("text", "form"),
    [
        ("It can use this sense on any number of pools for the length of the spell.", "Aquam"),
        ("It causes all attempts to study the magic item to fail.", "Vim"),
        ("It opens a channel, and may then cast any spell along it.", "Vim"),
        ("It burns what nears it. Only wooden objects are affected. It does +30 damage.", "Ignem"),
        ("The ox rolls Angry. If the roll exceeds an Ease Factor of 9, it goes berserk.", "Animal"),
        ("He sees horrors. Roll result 0-5: -1 to Stamina; 6 or more: nothing.", "Mentem"),
        ("The hag is not affected by this power, and her own sleep is light.", "Mentem"),
        ("A demon loses Might equal to the spell's (level - 5).", "Vim"),
        ("It makes a twig into a dart that flies through the air.", "Herbam"),
    ],
)
def test_what_only_sounds_like_a_deed_is_not_played(text, form):
    entry, _ = power(text, form)
    assert not entry.keys() & {"effects", "copies"}


@pytest.mark.parametrize(
    ("text", "effects"),
    [
        ("It spits a 2-foot jet of flame, for +12 damage.", {"harm": 12, "kind": "fire"}),
        ("It draws the heat from a limb, for +8 damage.", {"harm": 8, "kind": "cold"}),
        ("It does +8 damage. Armor does not add to Soak.", {"harm": 8, "ignores_armour": True}),
        ("All (but the hag, if she wishes) lose one Fatigue level.", {"tire": 1}),
        (f"The ground heaves. The victim {STA_9} or fall.", {"knock_down": True, "save": 9}),
        ("The victim clutches his chest and dies on the spot.", {"kill": True}),
        ("It reduces the Size of a beast by 2.", {"size": -2}),
        (
            "The victim is at -3 to all rolls and two extra botch dice.",
            {"modify": {"rolls": -3, "botch": 2}},
        ),
        (
            "It becomes invisible, but this ends if it moves.",
            {"invisible": True, "ends": ["move", "attacks"]},
        ),
    ],
)
def test_plain_wordings_are_read_whole(text, effects):
    entry, reading = power(text)
    assert (entry["effects"], reading.status) == (effects, "simulated")


def test_a_wound_that_cuts_a_hold_is_not_dealt_to_its_victim():
    entry, _ = power(
        "Roots grasp his ankles, and he breaks free on a Strength roll of 12+. "
        "Each can be destroyed by inflicting a Light Wound."
    )
    assert entry["effects"] == {"entangle": 12}


def test_an_aimed_power_keeps_its_range_increment():
    entry, _ = power(
        "An aiming roll is required. It does +5 damage, at a range increment of 20 paces."
    )
    assert (entry["aimed"], entry["increment"]) == (True, 20)


@pytest.mark.parametrize(
    "text", ["Damage is up to +18, for an oak.", "It does +9 damage. Those near him fall prone."]
)
def test_an_utmost_or_a_bystander_leaves_it_partly_read(text):
    assert power(text)[1].status == "partly"
