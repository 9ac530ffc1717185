"""Files of many blocks, among other text."""

import json

import pytest

import certamen
from tests.importers.samples import REEVE, actor, item, lists, read, read_all
from tests.support import write

HERALD = REEVE.replace("Osric the Reeve", "Herald")


def test_a_misprint_that_the_sheet_refuses_is_listed_and_the_rest_is_read():
    osric, herald = read_all(REEVE + HERALD.replace("–5, Unconscious", "–192"))
    assert osric.unread == []
    assert (herald.soak, "fatigue_levels" in herald.entry) == (6, False)
    assert lists(herald, "Fatigue levels [0, -1, -3, -192]: left out")


def test_an_actor_that_cannot_be_read_is_named_and_the_others_import(cli):
    broken = actor(item("ability", "Brawl", key="brawl", xp="lots")) | {"name": "Wat"}
    path = write("party.json", json.dumps([broken, actor()]))
    imported = certamen.import_file(path, "ars5")
    assert [one.name for one in imported.combatants] == ["Aldith"]
    said = cli("import", path, "--rules", "ars5").err
    assert "not imported: party.json: Wat: Brawl: system.xp should be a number" in said


def test_from_reads_only_the_one_that_is_used():
    broken = actor(item("ability", "Brawl", key="brawl", xp="lots")) | {"name": "Wat"}
    write("party.json", json.dumps([broken, actor()]))
    fight = "rules: ars5\nsides: {a: [soldier], b: [{from: party.json, use: %s}]}"
    certamen.load(write("fight.yaml", fight % "Aldith"))
    with pytest.raises(certamen.BadInput, match="Wat: Brawl: system"):
        certamen.load(write("fight.yaml", fight % "Wat"))


def test_two_blocks_of_one_name_are_both_kept():
    assert [one.name for one in read_all(HERALD * 2)] == ["Herald", "Herald (2)"]


ARTS = "**Arts:** Cr 9, In 0, Mu 2, Pe 0, Re 4; An 0 Aq 0 Au 0 Co 5 He 0 Ig 10 Im 0 Me 0 Te 0 Vi 1"
SPELLS = "*Pilum of Fire* (CrIg 20/+20), Mastery 1 (Penetration)\n\n*Osric's Gate* (ReTe 15/+5)"
MAGUS = f"{REEVE.split('**Encumbrance')[0]}{ARTS}\n\n"
STOAT = """\
### Marsh Stoat

**Magic Might:** 5 (Animal)

**Characteristics:** Int –1, Per +2, Pre –2, Com –2, Str –4, Sta +1, Dex +3, Qik +5

**Size:** –3

**Virtues and Flaws:** Tough

**Combat:**

*Bite:* Init +5, Attack +10, Defense +10, Damage –3

**Soak:** +1

**Fatigue Levels:** OK, 0, –1, –3, –5, Unconscious

**Abilities:** Brawl 3 (bite)

**Powers:**

*Cinder Spit*, 1 point, Init +2, Ignem: It spits.

*Slink*, 0 points, Init 0, Animal: It slinks.

**Appearance:** Long and brown.

"""
SIDEBAR = """\
> ## Fen Spirits
>
> **Magic Might:** 30 (Aquam)
>
> **Virtues and Flaws:** Berserk
>
> **Powers:**
>
> *Drown*, 2 points, Init 0, Aquam: Water rises.

"""
CHAPTER = """\
## Making Beasts

Any beast may have +3 to Attack.

**Virtues:** Berserk, Noncombatant

**Magic Resistance:** 10
"""


def names(entries):
    return [entry.get("name") or entry["use"] for entry in entries]


def as_plain_text(text):
    return text.replace("*", "").replace("### ", "").replace("## ", "")


@pytest.mark.parametrize("written", [str, as_plain_text])
def test_a_block_ends_where_the_book_goes_on(written):
    assert read(written(STOAT + CHAPTER)).entry == read(STOAT).entry


@pytest.mark.parametrize("before", ["**Magic M", "**Size", "**Fatigue", "*Slink", "**Appear"])
def test_a_sidebar_is_no_part_of_the_block_that_it_breaks_into(before):
    assert read(STOAT.replace(before, SIDEBAR + before)).entry == read(STOAT).entry


@pytest.mark.parametrize("before", ["**Magic M", "**Soak", "*Slink"])
def test_a_sidebar_may_hold_a_whole_block(before):
    boxed = "".join(f"> {line}" for line in HERALD.splitlines(keepends=True)) + "\n"
    found = {one.name: one.entry for one in read_all(STOAT.replace(before, boxed + before))}
    assert found == {"Marsh Stoat": read(STOAT).entry, "Herald": read(HERALD).entry}


@pytest.mark.parametrize("before", ["**Virtues", "**Combat", "**Abilities", "*Slink"])
def test_a_block_goes_on_after_a_stray_heading(before):
    stoat = read(STOAT.replace(before, f"## Beasts of the Fens\n\n{before}"))
    assert (stoat.entry["virtues"], stoat.entry["abilities"]) == (["tough"], {"brawl": 3})
    assert (len(stoat.attacks), len(stoat.powers)) == (1, 2)


def test_a_familiar_that_is_printed_amid_its_magus_takes_nothing_of_his():
    osric, stoat = read_all(f"{MAGUS}{STOAT}**Encumbrance:** 2 (3)\n\n#### Spells Known:\n{SPELLS}")
    assert (len(osric.spells), osric.entry["spells"][0]["mastery"]) == (2, 1)
    assert osric.entry["encumbrance"] == 2
    assert stoat.entry == read(STOAT).entry


def test_a_magus_who_is_cut_short_before_his_combat_goes_on_after_his_familiar():
    osric, stoat = read_all(MAGUS.replace("**Personality", f"{STOAT}**Personality"))
    assert (osric.entry, stoat.entry) == (read(MAGUS).entry, read(STOAT).entry)


@pytest.mark.parametrize("between", ["**Encumbrance:** 0 (0)\n\n", "## A Page's Header\n\n"])
def test_spells_are_known_without_their_label(between):
    assert len(read(MAGUS + between + SPELLS).spells) == 2


@pytest.mark.parametrize("label", ["", "**Stoat powers:**", "#### The Stoat's Powers"])
def test_powers_are_known_without_their_label(label):
    assert names(read(STOAT.replace("**Powers:**", label)).entry["powers"]) == [
        "Cinder Spit",
        "Slink",
    ]


def test_each_power_may_have_a_heading():
    headed = STOAT.replace("*Cinder Spit*, ", "#### Cinder Spit\n").replace(
        "*Slink*, ", "#### Slink\n"
    )
    assert read(headed).entry == read(STOAT).entry


def test_a_reference_to_the_powers_does_not_begin_them():
    stoat = read(STOAT.replace("Damage –3", "Damage –3 (see Powers: Slink)"))
    assert (len(stoat.powers), stoat.soak) == (2, 1)
    assert lists(stoat, "Bite: (see Powers: Slink)")


def test_a_books_title_atop_its_pages_names_no_block():
    page = "Stoats live in the\n\n### Beasts of the Fens\n\nmarshes, and eat eels.\n\n"
    stoat = STOAT.replace("**Magic M", page * 3 + "**Magic M")
    assert read(stoat).name == "Marsh Stoat"


def test_a_books_prose_and_tables_are_no_blocks():
    prose = "Characteristics are rolled in 3 ways, as the rest of this chapter tells.\n\n" * 500
    table = "## Weapons\n\n|Weapon|Init|Atk|Dfn|Dam|\n|Axe|1|4|0|6|\n\n"
    example = "## An Example\n\nHer Characteristics are: Int +2, Per +3, Pre +2, Com +1.\n\n"
    assert [one.name for one in read_all(table + prose + example + STOAT)] == ["Marsh Stoat"]


def test_a_name_in_bold_may_follow_the_prose_under_a_heading():
    later = HERALD.replace("### Herald", "## Later\n\nTime passes.\n\n**Osric +15 Years**")
    later = later.replace("A hard man, who has kept the ford for twenty years.", "")
    assert read_all(REEVE + later)[1].name == "Osric +15 Years"


def test_a_heading_may_fall_in_the_middle_of_a_list():
    stoat = read(STOAT.replace("Tough", "Tough,\n\n## Beasts of the Fens\n\nLong-Winded"))
    assert stoat.entry["virtues"] == ["tough", "long-winded"]


def test_a_story_seed_between_a_name_and_its_numbers_is_not_the_name():
    seed = "#### Story Seed: Eels\n\nThe eels are gone.\n\n**Magic M"
    assert read(STOAT.replace("**Magic M", seed).replace("Long and", "Marsh")).name == "Marsh Stoat"


def test_a_block_for_another_shape_is_named_after_its_owner():
    assert read_all(REEVE + STOAT.replace("Marsh Stoat", "Stoat Form"))[1].name == (
        "Osric the Reeve (Stoat Form)"
    )


@pytest.mark.parametrize(
    ("sentence", "listed"),
    [
        ("Its venom is the subject of many tales.", False),
        ("The weapon statistics for its teeth are Init 0, Atk +3, Dfn +1, Dam +1.", False),
        ("In reeds it has +3 to Defense.", True),
    ],
)
def test_of_its_description_only_what_reads_like_a_rule_is_listed(sentence, listed):
    assert lists(read(STOAT + sentence), "in the text") == listed


def test_a_block_of_totals_alone_takes_nothing_from_the_next():
    guard = "Guard\nCombat: Axe: Init +1, Attack +9, Defense +6, Damage +7\nSoak: +4\n\n"
    assert read_all(guard + as_plain_text(STOAT))[1].entry == read(STOAT).entry


def test_a_sidebar_in_plain_text_is_known_by_its_own_might():
    sidebar = SIDEBAR.replace("> ", "").replace(">", "")
    stoat = read(as_plain_text(STOAT.replace("**Abilities", f"{sidebar}**Abilities")))
    assert (stoat.entry["virtues"], stoat.entry["abilities"]) == (["tough"], {"brawl": 3})
    assert names(stoat.entry["powers"]) == ["Cinder Spit", "Slink"]


def test_a_bulleted_footnote_is_no_part_of_the_last_virtue():
    stoat = read(STOAT.replace("Tough", "Tough\n\n- \\* House Virtue"))
    assert stoat.entry["virtues"] == ["tough"]


@pytest.mark.parametrize("before", ["**Characteristics", "**Size", "**Soak", "*Slink"])
def test_a_block_goes_on_after_a_sidebar_that_is_not_set_apart(before):
    seed = f"### The Eels\n\n{'The eels have gone from the mere. ' * 9}\n\n"
    assert read(STOAT.replace(before, seed + before)).entry == read(STOAT).entry


def test_spells_go_on_after_a_sidebar_that_is_not_set_apart():
    seed = f"### The Eels\n\n{'The eels have gone from the mere. ' * 9}\n\n*Osric's"
    assert len(read(MAGUS + "Spells:\n" + SPELLS.replace("*Osric's", seed)).spells) == 2
