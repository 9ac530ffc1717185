"""The checks that every phrase must pass, whatever it found. Every text is our own."""

import pytest

from tests.importers.samples import read, read_all
from tests.importers.test_misreadings import MAGUS
from tests.importers.test_powers import BEAST, STA_9, power


def spell(arts, text, terms="R: Voice, D: Mom, T: Ind"):
    magus = read(
        f"{MAGUS}Spells Known:\n\nTrick ({arts} 15/+12)\n\n### Trick\n{arts} 15\n{terms}\n{text}"
    )
    return magus.spells[0]


@pytest.mark.parametrize(
    "text",
    [
        "It hides in a well. If the well is capped, he is paralyzed.",
        "A gate or fence takes +10 damage.",
        "The ogre then loses a Fatigue level.",
        "Anyone who eats the apple takes a Light Wound.",
        "Anyone wearing the crown takes a Light Wound.",
        "Climbing the hedge inflicts +8 damage.",
        "Each time it inflicts a Medium Wound, it laughs.",
        "It can smell a man who has suffered a Light Wound.",
        "The victim takes a Heavy Wound in his next battle.",
        "The victim loses one Fatigue level a day.",
        "The victim takes a Heavy Wound. The poison takes effect after twenty minutes.",
        "A man whose hair is alight takes +3 damage.",
        "The victim believes that he has taken a Heavy Wound.",
        "It creates a wolf's tooth.",
    ],
)
def test_what_befalls_another_or_comes_at_another_time_is_unread(text):
    assert power(text, "Animal")[1].effects == []


@pytest.mark.parametrize(
    "text",
    [
        "It does +9 damage when the moon is full.",
        "It does +9 damage to as many as four foes.",
        "It does +9 damage. It only works underground.",
        "It does +9 damage. This is doubled for priests.",
        "It does +9 damage until a bell is rung.",
        "It does +9 damage, and regains 3 Might.",
        "It does +9 damage. An opposed Strength roll halves that.",
    ],
)
def test_a_circumstance_a_limit_or_a_spare_number_leaves_it_only_partly_read(text):
    _, status = power(text)
    assert (status.effects, status.status) == ([{"harm": 9}], "partly")


@pytest.mark.parametrize(
    ("text", "effects"),
    [
        ("It has +4 Soak, except against fire.", {"modify": {"soak": 4}}),
        ("It is immune to cold, but fears fire.", {"immune": ["cold"]}),
        ("It vanishes and reappears up to 12 paces off.", {"teleport": 12}),
        ("Grit whirls about him. Damage is +4.", {"harm": 4}),
        (f"He takes a Light Wound, and a Heavy Wound unless he {STA_9}.", {"wound": "light"}),
        (
            "A foe who fails a Quickness roll of 6+ is entangled, and needs a Strength roll of 12+ "
            "to escape.",
            {"entangle": 12, "save": 6},
        ),
        (
            f"He is deafened for two minutes, and {STA_9} or be stunned for a round.",
            [{"loses": ["hearing"]}, {"inflict": "dazed", "save": 9, "rounds": 1}],
        ),
        (f"He cannot breathe, and {STA_9} every five rounds.", {"inflict": "breathless"}),
        ("Faeries must flee from it.", {"fear": True, "only": ["faerie"]}),
    ],
)
def test_a_number_or_a_word_stays_with_its_own_clause(text, effects):
    assert power(text)[0]["effects"] == effects


@pytest.mark.parametrize(
    ("arts", "text", "terms"),
    [
        ("PeCo", "Time alone heals the Medium Wound.", "R: Voice, D: Mom, T: Ind"),
        ("MuIg", "A fire turns green, and still does +5 damage.", "R: Voice, D: Sun, T: Ind"),
        ("CrHe", "It makes a heap of logs, with +2 Size.", "R: Touch, D: Sun, T: Ind"),
        ("ReCo", "It instantly transports a friend.", "R: Arc, D: Mom, T: Ind"),
        ("PeCo", "The patient is paralyzed.", "R: Touch, D: Mom, T: Ind, Ritual"),
        ("MuHe", "This odd little variation on Pilum of Fire grows a reed.", "R: Voice, D: Mom"),
    ],
)
def test_a_spell_does_nothing_that_its_design_rules_out(arts, text, terms):
    assert spell(arts, text, terms).effects == []
    assert spell("PeCo", "It inflicts a Medium Wound.").effects == [{"wound": "medium"}]


def test_a_guideline_gives_no_number_to_a_text_with_its_own():
    blast = "A scorching blast. CrIg 20 (Base 10, +2 Voice)"
    assert power(blast, "Ignem")[1].effects[0]["harm"] == 15
    assert power(f"Its heat is rated at +7. {blast}", "Ignem")[1].effects == []


@pytest.mark.parametrize(
    ("text", "harm", "status"),
    [
        ("As Thorn Lash.", 8, "simulated"),
        ("Like the Thorn Lash of its mother, but it does +11 damage.", 11, "partly"),
        ("As Thorn Lash, but it leaves burrs.", 8, "partly"),
    ],
)
def test_a_power_may_be_as_one_of_another_name_in_the_file(text, harm, status):
    first = f"{BEAST}Thorn Lash, 1 point, Init 0, Herbam: A briar whips one foe, for +8 damage."
    second = f"{BEAST.replace('Mire', 'Fen')}Bramble, 3 points, Init 0, Herbam: {text}"
    beast = read_all(f"{first}\n\n{second}")[1]
    assert (beast.powers[0].effects, beast.powers[0].status) == ([{"harm": harm}], status)
    assert beast.entry["powers"][0]["cost"] == 3


def test_a_spell_of_the_same_name_gives_way_to_a_printed_width():
    entry, _ = power("It does +6 damage in a radius of 8 paces.", "Terram", "Rain of Stones")
    assert (entry["effects"], entry["radius"]) == ({"harm": 6}, 8)
