"""What kind of creature a block or an actor is, and which of its shapes fights."""

import pytest

import certamen
from tests.importers.samples import CLAW_LINE, REEVE, block, item, lists, read, read_actor, reeve
from tests.support import lines_of

SCORES = "Int 0, Per 0, Pre 0, Com 0, Str 0, Sta 0, Dex 0, Qik 0"
FIST_LINE = CLAW_LINE.replace("Claw", "Fist")


def creature(name="Grim", might="Magic Might: 5 (Ignem)", more="", scores=SCORES, soak="Soak: 2"):
    return read(f"{name}\n{might}\nCharacteristics: {scores}\nSize: 0\n{soak}\n{more}")


def kind(combatant):
    return combatant.entry.get("body", "human"), combatant.entry.get("kinds", [])


@pytest.mark.parametrize(
    ("name", "might", "more", "body", "kinds"),
    [
        ("Grim", "Magic Might: 5 (Animal)", "", "animal", []),
        ("Lord of Wolves", "Faerie Might: 5 (Corpus)", "", "human", ["faerie"]),
        ("Grim", "Faerie Might: 5 (Aq)", "Virtues: Faerie Beast", "animal", ["faerie", "aquam"]),
        ("Grim", "Infernal Might: 5 (Corpus)", "", "human", ["demon"]),
        ("Grim", "Infernal Might: 5 (Animal)", "Virtues: Corrupted Beast", "animal", []),
        ("Grim", "Infernal Might: 5 (Corpus)", "Age: 17 (17)", "human", []),
        ("Grim", "Divine Might: 5 (Corpus)", "", "human", ["angel"]),
        ("Grim, a Fen Drake", "Magic Might: 5 (Ignem)", "", "animal", ["dragon", "ignem"]),
        ("Grim the Giant", "Magic Might: 5 (Corpus)", "", "human", ["human", "giant"]),
        ("Giant Wolf", "Magic Might: 5 (Vim)", "", "animal", ["wolf"]),
        ("Grim's Ghost", "Magic Might: 5 (Mentem)", "", "other", ["undead", "spirit"]),
        ("Otto the Giant", "", "", "human", []),
        ("Hugo the Wolf", "", "", "human", []),
    ],
)
def test_a_block_says_what_it_is_by_its_might_virtues_and_name(name, might, more, body, kinds):
    found = creature(name, might, more)
    assert (kind(found), lists(found, "What it is")) == ((body, kinds), False)


def test_the_dead_that_walk_by_cunning_are_mindless_and_no_animals():
    bones = creature("Skeleton", "Magic Might: 5 (Corpus)", scores=SCORES.replace("Int", "Cun"))
    assert kind(bones) == ("human", ["undead", "corpse", "mindless"])


@pytest.mark.parametrize(
    ("more", "body", "why"),
    [
        ("Appearance: A giant red toad, as tall as a man.", "animal", "from its description"),
        (f"Combat: {FIST_LINE}", "human", "from how it fights"),
        ("", "other", "for want of any sign"),
    ],
)
def test_a_guess_at_its_body_is_listed(more, body, why):
    found = creature(more=more)
    assert (kind(found)[0], lists(found, why)) == (body, True)


@pytest.mark.parametrize(
    ("name", "more", "flies"),
    [
        ("Fen Owl", "", True),
        ("Grim", "Abilities: Athletics 4 (flying)", True),
        ("Grim", "Appearance: A lizard with great wings.", True),
        ("Grim", "Appearance: A lizard with vestigial wings.", False),
        ("Grim", "Abilities: Athletics 4 (running)", False),
    ],
)
def test_a_flier_is_known_by_its_name_skill_or_wings(name, more, flies):
    assert creature(name, "Magic Might: 5 (Animal)", more).entry.get("flies", False) == flies


def test_a_spirit_with_no_physical_figures_has_no_body():
    echo = creature(might="Magic Might: 5 (Imaginem)", scores="Int 0, Per +2", soak="")
    assert kind(echo) == ("other", ["spirit"])
    pilum = {"use": "flambeau", "tactics": [{"cast": "pilum-of-fire"}]}
    events = fight(echo, pilum) + fight(echo)
    assert {"immune", "incorporeal"} & {event.get("why") for event in events}
    assert not any(event["type"] == "wounded" for event in events)
    assert echo.unread == ["What it is: it has no Soak or wounds, so it is taken to have no body"]


def test_a_soak_line_may_say_that_weapons_do_nothing():
    (quality,) = creature(soak="Soak: 0, immune to normal weapons.").entry["qualities"]
    assert quality["immune"] == "weapons"


def test_an_actor_says_what_it_is_by_its_might():
    might = {"value": 9, "form": "an"}
    imp = read_actor(
        kind="npc", charType={"value": "entity"}, might=might, realmAlignment="infernal"
    )
    assert kind(imp) == ("animal", ["demon"])


@pytest.mark.parametrize(
    "combat",
    [
        f"{FIST_LINE}\n{CLAW_LINE.replace(':', ' (bear form):')}",
        f"{CLAW_LINE.replace(':', ' (as heartbeast):')}\n{FIST_LINE}",
        f"*In Bear Form*\n\n{CLAW_LINE}\n\n*In Human Form*\n\n{FIST_LINE}".replace("m*", "m:*"),
        f"(Native form)\n{FIST_LINE}\nCombat: (Bear form)\n{CLAW_LINE}",
    ],
)
def test_only_one_forms_lines_are_fought_with(combat):
    found = block(f"Combat:\n{combat}")
    assert [line["name"] for line in found.entry["attacks"]] == ["Fist"]
    assert (len(found.attacks), lists(found, "lines for another form")) == (2, True)


def test_a_size_that_may_be_small_or_large_goes_by_the_wounds():
    osric = read(REEVE.replace("**Size:** 0", "**Size:** –4 to +6").replace("(1–5)", "(1–7)"))
    assert (osric.size, lists(osric, "Size: 2 is used")) == (2, True)


def test_a_berserker_is_as_angry_as_printed():
    osric = read(REEVE.replace("Dark Secret", "Berserk").replace("Stubborn +3", "Angry +4"))
    assert osric.entry["angry"] == 4
    berserk, angry = item("virtue", "Berserk"), item("personalityTrait", "Angry", xp=75)
    assert read_actor(berserk, angry).entry["angry"] == 5


def test_those_who_fight_as_a_trained_group_are_trained_and_its_bonus_is_not_counted_twice():
    band = reeve("A hard man", "His men fight as a trained group. A hard man").entry
    assert (band["trained"], band["group"]) == (True, "osric-the-reeve")
    assert "trained" not in reeve("A hard man", "They may fight as a trained group").entry
    assert "trained" not in reeve("A hard man", "They fight as an untrained group").entry
    found = block(f"Combat: {FIST_LINE}\n{FIST_LINE.replace(':', ' (as trained group):')}")
    assert [line["name"] for line in found.entry["attacks"]] == ["Fist"]


def fight(combatant, foe=None):
    sides = {
        "a": [combatant.entry | {"at": [0, 0]}],
        "b": [{"use": "soldier", "at": [1, 0], "soak": 99} | (foe or {})],
    }
    log = certamen.run(certamen.build({"rules": "ars5", "max_rounds": 3, "sides": sides}), 1).log
    return lines_of(log)[1:]


def test_a_line_that_is_printed_twice_strikes_twice():
    def blows(name):
        beast = creature(more=f"Combat: {CLAW_LINE.replace('Claw', name)}", soak="Soak: 99")
        return sum(e.get("who") == "Grim" and e.get("purpose") == "attack" for e in fight(beast))

    assert (blows("Claws"), blows("Claws x2")) == (3, 6)


def test_missiles_that_are_printed_as_several_are_all_it_has():
    (line,) = block(f"Combat: {CLAW_LINE.replace('Claw', 'Javelin x3')}").entry["attacks"]
    assert line["shots"] == 3


def test_an_immunity_to_iron_turns_an_axe():
    grim = creature(more="Virtues: Greater Immunity (iron); Magic Sensitivity")
    assert (grim.entry["virtues"], lists(grim, "Virtues")) == (["magic-sensitivity"], False)
    swings = {"tactics": {"attack": "nearest"}}
    assert any(event.get("why") == "immune" for event in fight(grim, swings))


@pytest.mark.parametrize(
    ("virtue", "known"),
    [
        ("Greater Immunity to Flame and Heat", True),
        ("Lesser Immunity: Cold", True),
        ("Greater Immunity (fire or poison)", False),
        ("Greater Immunity (the weapons of kings)", False),
    ],
)
def test_an_immunity_is_simulated_or_listed(virtue, known):
    grim = creature(more=f"Virtues: {virtue}")
    assert ("virtues" in grim.entry, lists(grim, virtue)) == (known, not known)


def test_a_virtue_after_a_bracket_may_have_lost_its_comma():
    virtues = creature(more="Virtues: Ferocity (when hungry) Tough").entry["virtues"]
    assert virtues == ["ferocity-when-hungry", "tough"]
    assert creature(more="Virtues: Huge, Tough\n\nHouse Virtue").entry["virtues"] == ["tough"]


def test_the_librarys_beast_stands_for_another_shape():
    assert reeve("Brawl 3", "Heartbeast 2 (as a wolf), Brawl 3").entry["heartbeast"] == "wolf"
    assert reeve("Dark Secret", "Skinchanger (Bear)").entry["shapes"] == ["bear"]
    assert lists(reeve("Dark Secret", "Heartbeast (pike)"), "set `heartbeast`")


def test_faith_and_a_magus_cords_are_kept():
    more = "Faith Score: 1 (2)\nArts: Cr 1\nCord Scores: Gold +2, Silver +0, Bronze +1"
    entry = creature(might="", more=more).entry
    assert [entry.get(key) for key in ("faith", "golden_cord", "silver_cord", "bronze_cord")] == [
        2,
        2,
        None,
        1,
    ]


def test_an_elemental_has_a_body_of_its_element():
    assert creature("Mud Elemental", "Magic Might: 5 (Terram)").entry["qualities"] == [
        "body-of-earth"
    ]


@pytest.mark.parametrize(
    ("traits", "brave"), [("Brave –2", -2), ("Cowardly +3", -3), ("Timid +1, Brave +3", 3)]
)
def test_bravery_is_as_printed(traits, brave):
    assert reeve("Stubborn +3", traits).entry["brave"] == brave
