"""Every text here is our own, worded as the books word theirs."""

import re

import pytest

import certamen
from certamen.importers.powers.phrases import pattern, phrases
from tests.importers.samples import read, read_all

BEAST = """\
## Mire Beast
Magic Might: 20 (Animal)
Characteristics: Int 0, Per 0, Pre 0, Com 0, Str +2, Sta +1, Dex 0, Qik +2
Size: +1
Combat:
Bite: Init +2, Attack +12, Defense +6, Damage +5
Soak: +7
Fatigue Levels: OK, 0, -1, -3, -5, Unconscious
Powers:
"""


def power(text, form="Corpus", name="Knack", head="2 points, Init +1"):
    beast = read(f"{BEAST}{name}, {head}, {form}: {text}")
    (entry,), (status,) = beast.entry["powers"], beast.powers
    return entry, status


STA_9 = "must make a Stamina roll against an Ease Factor of 9"


@pytest.mark.parametrize(
    ("form", "text", "effect"),
    [
        ("Ignem", "Flame does +20 damage to its foe.", {"harm": 20, "kind": "fire"}),
        ("Terram", "Flints fly (Attack +8), for +12 damage.", {"harm": 12, "attack": 8}),
        ("Corpus", f"One foe {STA_9} or take a Heavy Wound.", {"wound": "heavy", "save": 9}),
        ("Corpus", "The victim loses two long-term Fatigue levels.", {"tire": 2}),
        ("Corpus", "Sores do +3 damage each round.", {"harm": 3, "each_round": True}),
        ("Vim", "The victim has a -3 penalty to all rolls.", {"modify": {"rolls": -3}}),
        ("Vim", "The target loses 10 points of Might.", {"strip": 10}),
        ("Mentem", "One foe needs a Brave roll of 6+ or flees.", {"fear": True, "save": 6}),
        ("Mentem", "The target falls into a deep sleep.", {"sleep": True}),
        ("Mentem", "The victim is forced to obey it.", {"charm": True}),
        ("Animal", "It can command any wolf.", {"charm": True, "only": ["wolf"]}),
        ("Corpus", "One foe is paralyzed for three rounds.", {"bind": True, "rounds": 3}),
        ("Herbam", "Roots entangle him. A Strength roll of 12+ breaks free.", {"entangle": 12}),
        ("Corpus", "The victim is struck blind.", {"loses": ["sight"]}),
        ("Animal", "It turns one person into a toad.", {"transform": "toad"}),
        ("Animal", "It can take the form of a great bear.", {"shape": "bear"}),
        ("Animal", "It summons three wolves.", {"summon": "wolf", "count": 3}),
        (
            "Imaginem",
            "It is invisible until it attacks.",
            {"invisible": True, "ends": "attacks"},
        ),
        ("Auram", "It can fly as a hawk does.", {"fly": True}),
        ("Ignem", "It takes no damage from flames.", {"immune": ["fire"]}),
        ("Corpus", "It heals one Medium Wound.", {"heal": 2}),
        ("Corpus", "It grows to Size +4.", {"size": 3}),
        ("Ignem", "It creates darkness 12 paces across.", {"zone": 6, "light": "black"}),
        (
            "Mentem",
            "It goes berserk, with +3 to Attack and Damage but -2 to Defense.",
            {"modify": {"attack": 3, "damage": 3, "defense": -2}},
        ),
        (
            "Auram",
            f"Every round the victim {STA_9} or lose a Fatigue level.",
            {"tire": 1, "save": 9, "on": "round-end", "at": "me"},
        ),
    ],
)
def test_a_power_is_read_from_its_own_words(form, text, effect):
    entry, status = power(text, form)
    assert (entry["effects"], status.status) == (effect, "simulated")


def test_a_roll_avoids_only_what_follows_it():
    entry, _ = power(
        "A gust does +5 damage to everyone within fifteen feet. Each must make a Strength + Size "
        "roll against an Ease Factor of 12 or be knocked down."
    )
    assert entry["effects"] == [{"harm": 5}, {"knock_down": True, "save": 12}]
    assert (entry["save_with"], entry["range"], entry["radius"]) == (["str", "size"], "personal", 5)


def test_a_design_line_gives_parameters_and_no_effects():
    entry, status = power("It chills one foe for +5 damage. PeIg 20 (Base 5, +1 Touch, +2 Sun)")
    assert (entry["range"], entry["duration"], status.status) == ("touch", "sun", "simulated")
    assert entry["effects"] == {"harm": 5, "kind": "cold"}


def test_a_guideline_gives_the_number_that_the_text_lacks():
    entry, _ = power("Its breath burns one foe. CrIg 20 (Base 10, +2 Voice)", "Ignem")
    assert entry["effects"]["harm"] == 15


def test_a_venom_comes_with_a_bite_and_an_aura_is_always_on():
    venom, _ = power(f"Its fangs drip venom. The victim {STA_9} or suffer a Light Wound.")
    assert venom["with_attack"]
    aura, _ = power("Anyone within 3 paces takes +4 damage.", head="0 points, constant")
    assert aura["constant"]
    assert (aura["effects"]["on"], aura["effects"]["radius"]) == ("round-start", 3)


@pytest.mark.parametrize(
    ("text", "omitted"),
    [
        ("It does +10 damage. Trolls take +20 damage.", "Trolls take +20 damage."),
        ("It does +10 damage. A roll of 9+ halves this.", "A roll of 9+ halves this."),
        (f"It does +10 damage. He {STA_9} or go bald.", f"He {STA_9} or go bald."),
    ],
)
def test_a_rule_that_is_not_played_makes_it_partly_and_lends_no_number(text, omitted):
    entry, status = power(text)
    assert (entry["effects"], status.status, status.omits) == ({"harm": 10}, "partly", omitted)


@pytest.mark.parametrize(
    "text",
    [
        "Its howl does not cause fear, nor any damage.",
        "The victim takes a Light Wound every week.",
        "The pain is no worse than that of a Medium Wound.",
        "It drains a Fatigue level from a sleeping victim.",
        "It gains +3 to all rolls that involve climbing in combat.",
        "The target takes Might +10 damage.",
        "It protects from fires that do up to +15 damage.",
        "Its fury in combat is the same as its Presence.",
        "Something dreadful happens.",
    ],
)
def test_what_is_denied_or_too_slow_or_vague_is_unread(text):
    assert power(text)[1].status == "unread"


def test_a_power_is_outside_a_fight_only_on_evidence():
    assert power("It knows where the nearest spring is.")[1].status == "outside"
    assert power("It knows where each blow will fall in combat.")[1].status == "unread"


def test_a_standard_power_is_the_library_s_unless_other_numbers_are_printed():
    assert power("", "Vim", "Damaging Effect")[1].effects == [{"modify": {"damage": 5}}]
    printed = power("It adds +8 to Damage.", "Vim", "Damaging Effect")[1]
    assert printed.effects == [{"modify": {"damage": 8}}]
    venom = power("Ease Factor 12, Heavy Wound.", "Animal", "Venomous Bite")
    assert venom[1].effects == [{"wound": "heavy", "kind": "poison", "save": 12}]


def test_one_creature_s_numbers_are_not_lent_to_another():
    head = "1 point, Init +5"
    assert power("It scorches all the land.", "Ignem", "Fiery Breath", head)[1].status == "unread"
    weaker = power("It does +15 damage.", "Ignem", "Fiery Breath", head)[1]
    assert [(effect["harm"], effect.get("save")) for effect in weaker.effects] == [(15, None)]


@pytest.mark.parametrize(
    ("name", "form", "text", "printed"),
    [
        ("Cause Fatigue", "Corpus", "The victim loses three Fatigue levels.", {"tire": 3}),
        ("Chill Touch", "Ignem", "It drains a Fatigue level.", {"tire": 1, "harm": None}),
        ("Great Leap", "Animal", "It can leap up to 20 paces.", {"leap": 20}),
        ("Damaging Effect", "Ignem", "Fire wreathes it (+9 Damage).", {"modify": {"damage": 9}}),
        ("Kinesis", "Terram", "It hurls pots for +5 damage.", {"harm": 5, "move": None}),
        ("Net", "Animal", "As Weaver's Trap of Webs; escape has Ease Factor 15.", {"escape": 15}),
        ("Banish", "Vim", "As Demon's Eternal Oblivion, at level 15.", {"strip": 15}),
    ],
)
def test_the_library_never_gives_a_number_in_place_of_a_printed_one(name, form, text, printed):
    (effect,) = power(text, form, name)[1].effects
    assert {key: effect.get(key) for key in printed} == printed


def test_a_power_is_as_the_spell_that_it_names_but_for_what_is_printed():
    entry, _ = power("As the spell Pilum of Fire, but at Sight Range and +25 damage.", "Ignem")
    assert (entry["effects"], entry["range"]) == ({"harm": 25, "kind": "fire"}, "sight")


def test_a_power_that_copies_spells_counts_once():
    text = "Duplicates any Creo Ignem spell up to level 20, at one point per magnitude."
    entry, status = power(text, "Ignem", head="1 to 4 points, Init 0")
    assert entry["copies"] == {"arts": ["creo", "ignem"], "levels_a_point": 5, "level": 20}
    assert (status.name, status.status) == ("Knack", "simulated")
    assert "pilum of fire" in status.understood


def test_a_bonus_that_the_printed_totals_hold_is_not_added_again():
    entry, status = power("Its hide gives +6 to Soak.", head="0 points, constant")
    assert (entry["in_totals"], status.status) == (True, "simulated")
    assert "in_totals" not in power("Its hide gives +9 to Soak.", head="0 points, constant")[0]


@pytest.mark.parametrize(
    ("head", "cost", "init"),
    [
        ("Knack: 3 points, Init. –2, Corpus:", 3, -2),
        ("*Knack*, 1 point, Init equal to (Qik + 4), Corpus\n", 1, 6),
        ("Knack\n\n2 points, Init -1, Corpus or Animal\n\n", 2, -1),
        ("Knack, 4 points, +2 Init, Corpus.", 4, 2),
        ("Knack:", None, None),
    ],
)
def test_a_power_s_head_is_read_in_any_layout(head, cost, init):
    (entry,) = read(f"{BEAST}{head} The victim takes +5 damage.").entry["powers"]
    assert (entry["name"], entry.get("cost"), entry.get("init")) == ("Knack", cost, init)
    assert entry["effects"] == {"harm": 5}


def test_a_power_is_found_where_the_file_described_it():
    first = f"{BEAST}Gob, 1 point, Init 0, Aquam: It spits bile at one foe, who takes +7 damage."
    second = BEAST.replace("Mire", "Fen") + "Gob, 3 points, Init 0, Aquam: See Mire Beast."
    (entry,) = read_all(f"{first}\n\n{second}")[1].entry["powers"]
    assert (entry["cost"], entry["effects"]) == (3, {"harm": 7})


MAGUS = BEAST.replace("Magic Might: 20 (Animal)\n", "").removesuffix("Powers:\n") + (
    "Equipment: Hazel Switch, and a wand of Pilum of Fire (CrIg 28, Pen +10, 3/day).\n"
    "Spells Known:\n"
    "Nettle Rash (PeCo 15/+12 F) Mastery 2 (Penetration)\n"
    "Demon's Eternal Oblivion (PeVi 25/+20)\n"
    "Ball of Abysmal Flame (Crlg 35/+9)\n"
    "Count the Sheep (InAn 5/+3)\n\n"
    "## New Spells\n\n### Nettle Rash\n\nPeCo 15\n\nR: Sight, D: Mom, T: Ind\n\n"
    "Welts rise on the target, who takes a Light Wound.\n\n(Base 4, +3 Sight)\n\n"
    "## Hazel Switch\n\n### Sudden Nap\n\nReMe 18\n\nPen +6, 6/day\n\nR: Touch, D: Mom, T: Ind\n\n"
    "The target falls asleep.\n"
)


def test_a_magus_s_spells_come_from_the_library_or_from_later_in_the_file():
    magus = read(MAGUS)
    rash, oblivion, ball, _ = magus.entry["spells"]
    assert (rash["effects"], rash["range"], rash["mastery"]) == ({"wound": "light"}, "sight", 2)
    assert (oblivion["level"], ball["use"]) == (25, "ball-of-abysmal-flame")
    assert [spell.status for spell in magus.spells] == ["simulated"] * 3 + ["outside"]


def test_his_items_become_enchantments():
    magus = read(MAGUS)
    figures = [(e["item"], e["penetration"], e["uses_a_day"]) for e in magus.entry["enchantments"]]
    assert figures == [("Hazel Switch", 6, 6), ("wand", 10, 3)]
    assert [item.status for item in magus.items] == ["simulated"] * 2
    assert not any(line.startswith("Equipment") for line in magus.unread)


def test_a_power_that_was_read_changes_the_fight():
    beast = read(f"{BEAST}Reek, 0 points, constant, Auram: All within 50 paces take +40 damage.")
    fight = certamen.build({"rules": "ars5", "sides": {"mire": [beast.entry], "men": ["soldier"]}})
    outcome = certamen.run(fight, 1)
    assert (outcome.winner, outcome.rounds) == ("mire", 1)


def test_every_phrase_compiles_and_none_has_an_unbounded_gap():
    for table in ("boons", "creatures", "deeds", "defences", "modifiers", "terms"):
        for phrase in phrases(table):
            for words in (*phrase.says, phrase.needs, phrase.unless):
                assert not re.search(r"(?<!\\)\.[*+]|\[\^[^]]*][*+]", pattern(words).pattern), words
