import pytest

from tests.importers.samples import OGRE, REEVE, lists, read, reeve

TRAITS = "Int –1, Per +1, Pre 0, Com –2, Str +2, Sta +1, Dex +1, Qik –1"
ARTS = "Cr 9+3, In 0, Mu 2 (1), Pe 0, Re 4; An 0 Aq 0 Au 0 Co 5 He 0 Ig 10 Im 0 Me 0 Te 0 Vi 1"


@pytest.mark.parametrize(
    "written",
    [
        "Int: -1, Per: +1, Pre: 0, Com: -2, Str: +2 (1), Sta: +1, Dex: +1, Qik: -1",
        "Cunning -1 Perception 1 Presence 0 Comm -2 Strength 2 Stamina 1 Dexterity 1 Quickness -1",
        "\n|Int|Per|Pre|Com|Str|Sta|Dex|Qik|\n|-|-|\n|-1|+1|0|-2|+2|+1|+1|-1|",
        "\nInt Per Pre Com Str Sta Dex Qik\n-1 +1 0 -2 +2 +1 +1 -1",
        "-1 Int, +1 Per, 0 Pre, -2 Com, +2 Str, +1 Sta, +1 Dex, -1 Qik",
    ],
)
def test_characteristics_may_be_written_in_many_ways(written):
    osric = reeve(TRAITS, written)
    assert list(osric.entry["characteristics"].values()) == [-1, 1, 0, -2, 2, 1, 1, -1]
    assert osric.unread == []


@pytest.mark.parametrize(
    ("old", "new", "listed"),
    [
        ("Per +1", "Per ", "no score, taken as 0: Per"),
        ("Str +2", "Str +2/+6", "the first is used: Str"),
        ("**Size:** 0", "**Size:** 0 (man), +2 (bear)", "Size: 0 is used"),
        ("+6 (partial", "+6 (+1 against iron; partial", "Soak: 6 is used"),
        ("+6 (partial heavy leather)", "varies", "Soak: varies"),
        ("**Age", "**Magic Might:** 5–10 **Age", "Magic Might: 5 is used"),
        ("**Encumbrance:** 1 (3)", "Soak (as a bear): +11", "another Soak (as a bear): +11"),
        ("Dark Secret", "Chaotic Magic", "Chaotic Magic"),
        ("–5, Unconscious", "–5, Unconscious (never at night)", "never at night"),
        ("Dead (21+)", "Dead (21+), only from silver", "only from silver"),
        ("A hard man", "He is immune to fire", "immune to fire"),
        ("1 (3)\n\n**V", "1 (3)\nEquipment: A magic ring\n**V", "A magic ring"),
        ("Single Weapon 4+2", "Single Weapon", "Abilities with no score: single-weapon"),
    ],
)
def test_what_is_doubtful_or_not_understood_is_listed(old, new, listed):
    assert lists(reeve(old, new), listed)


def test_a_soak_that_is_itemised_is_not_doubtful():
    assert reeve("(partial heavy leather)", "(+1 Stamina, +3 Tough, +2 armor)").unread == []


def test_a_footnote_to_a_total_is_listed_wherever_it_stands():
    osric = read(REEVE.replace("**Soak:** +6", "**Soak:** +6\\*") + "\n\\* Half, by daylight.")
    assert (osric.soak, osric.unread) == (6, ["footnote: Half, by daylight."])


def test_a_missing_size_is_told_by_the_wound_ranges():
    osric = read(REEVE.replace("**Size:** 0", "").replace("(1–5)", "(1–7)"))
    assert osric.size == 2
    assert lists(osric, "Size: not printed; 2 is used, from the wounds")


@pytest.mark.parametrize(
    ("written", "levels"),
    [("OK, OK, 0 (x2), -3, Unconscious", [0, 0, 0, -3]), ("n/a", None), ("Tireless", None)],
)
def test_fatigue_levels_stand_as_printed(written, levels):
    entry = reeve("OK, 0, –1, –3, –5, Unconscious", written).entry
    assert (entry.get("fatigue_levels"), entry.get("tireless", False)) == (levels, not levels)


def test_unusual_wound_penalties_stand_as_printed():
    assert reeve("–1 (1–5), –3 (6", "0 (1–5), –2 (6").entry["wound_penalties"] == [0, -2, -5]


def test_a_bonus_to_an_art_is_left_to_the_virtue_that_gives_it():
    magus = f"{REEVE}\nArts: {ARTS}"
    assert read(magus).entry["arts"]["creo"] == 12
    puissant = read(magus.replace("Dark Secret", "Puissant Art (Creo)")).entry
    assert (puissant["arts"]["creo"], puissant["arts"]["muto"]) == (9, 2)
    assert "puissant-creo" in puissant["virtues"]


def test_a_spell_takes_its_effect_from_the_library_or_is_listed():
    magus = read(
        f"{REEVE}\nArts: {ARTS}\nSpells Known:\nPilum of\nFire (CrIg 20/ +23), Mastery 2 "
        "(Quiet Casting x2) Osric's Gate (Re(Cr)Te(He) 15) +5\nBall of Abysmal Flame (CrIg 50/+23)"
    )
    pilum, gate, _ = magus.entry["spells"]
    quiet = ["quiet-casting"] * 2
    own = {"mastery": 2, "mastered": quiet, "casting": 23}
    assert pilum == {"use": "pilum-of-fire", "name": "Pilum of Fire", **own}
    assert (gate["requisites"], gate["level"], gate["casting"]) == (["creo", "herbam"], 15, 5)
    assert [spell.status for spell in magus.spells] == ["simulated", "unread", "partly"]
    assert lists(magus, "spells with no known effect: Osric's Gate")


def test_a_power_in_prose_is_listed_and_one_that_is_a_spell_works():
    demon = read(
        f"{REEVE}\nInfernal Might: 10 (Corpus)\nPowers:\n"
        "Hellfire, 2 points, Init +4, Ignem: As Pilum of Fire.\n"
        "Bear Shape, 1 point, Init -1, Animal: He swells.\nSize: +2\nSoak: +11.\n"
        "Cause Fatigue: 0 points, Init 0, Corpus: All nearby grow weary."
    )
    hellfire, *others = demon.entry["powers"]
    assert (hellfire["cost"], hellfire["init"], bool(hellfire["effects"])) == (2, 4, True)
    assert [power["name"] for power in others] == ["Bear Shape", "Cause Fatigue"]
    assert (demon.size, demon.soak, len(demon.unread)) == (0, 6, 2)
    assert lists(demon, "part of the power Bear Shape: Size: +2 Soak: +11.")
    assert lists(demon, "part of the power Cause Fatigue: All nearby")


def test_another_forms_lines_are_listed_and_not_used():
    osric = read(REEVE + "#### As a bear\nClaws: Init +1, Attack +14, Defense +9, Damage +12")
    assert len(osric.attacks) == 3
    assert lists(osric, "attack lines under As a bear: Claws")


def test_a_block_of_the_other_edition_says_so():
    assert lists(read(OGRE, "ars5"), "import it with --rules ars4")
    assert lists(read(REEVE, "ars4"), "import it with --rules ars5")


def test_one_fatigue_total_serves_every_line_of_a_table_without_that_column():
    ogre = read(OGRE.split("| Weapon")[0] + "Init Atk Dfn Dam\nMaul 1 2 3 4\nFatigue: +9", "ars4")
    assert ogre.entry["attacks"][0]["fatigue"] == 9


def test_a_virtue_that_the_printed_wound_penalties_hold_is_not_counted_twice():
    hardened = REEVE.replace("Dark Secret", "Enduring Constitution")
    for usual, eased in ("–1 (1", "0 (1"), ("–3 (6", "–2 (6"), ("–5 (11", "–4 (11"):
        hardened = hardened.replace(usual, eased)
    entry = read(hardened).entry
    assert "enduring-constitution" in entry["virtues"]
    assert "wound_penalties" not in entry


def test_a_virtue_may_be_taken_twice_or_lose_its_hyphen():
    virtues = reeve("Dark Secret", "Quiet Magic (x2), Long-\nwinded").entry["virtues"]
    assert virtues[-3:] == ["quiet-magic", "quiet-magic", "long-winded"]
