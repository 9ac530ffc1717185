"""No default and no number of the library's stands in for a printed one. Every text is our own."""

import pytest

import certamen
from certamen.importers.powers.numerals import in_figures
from tests.importers.samples import read
from tests.importers.test_powers import BEAST, STA_9, power

ROLL = "He must make a Stamina roll against an Ease Factor of"
VARIES = "variable points, Init +1"


@pytest.mark.parametrize(
    ("words", "figures"),
    [
        ("twenty-four or seventeen", "24 or 17"),
        ("a hundred and fifty, two thousand, 1,500", "150, 2000, 1500"),
        ("a dozen, half a dozen, two dozen", "12, 6, 24"),
        ("a few hundred, for someone", "a few hundred, for someone"),
        ("the third magnitude, the third man", "the 3 magnitude, the third man"),
    ],
)
def test_numbers_in_words(words, figures):
    assert in_figures(words) == figures


@pytest.mark.parametrize(
    "text",
    [
        "It does +10 to +30 damage.",
        "It does between +10 and +20 damage.",
        "It does +10 damage plus its Size.",
        "It does damage equal to +3 times its Size.",
        "It does +5 damage for every point spent.",
        "It gains +1 to Attack for each wound it has taken.",
        "He loses one or two Fatigue levels.",
        "He suffers two Light Wounds.",
        "He suffers a Light or Medium Wound.",
        f"{ROLL} 6 + the hag's Size or lose a Fatigue level.",
        f"{ROLL} (3 x Might spent) or fall asleep.",
        f"{ROLL} 6 to 12 or take a Light Wound.",
        "He must roll against an Ease Factor equal to its Might or be paralyzed.",
        "He needs a Concentration roll against an Ease Factor of 12 or be stunned.",
    ],
)
def test_a_term_of_a_sum_or_the_end_of_a_range_is_not_the_number(text):
    assert power(text)[1].status == "unread"


@pytest.mark.parametrize(
    "text",
    [
        "Everyone within half a mile takes +5 damage.",
        "Everyone within (Might x 2) paces takes +5 damage.",
        "Fire fills a ring of 10 paces, and does +10 damage.",
        "It can teleport up to a mile.",
        "He is paralyzed for a few rounds.",
        "He is paralyzed for 1-3 rounds.",
        "After three rounds, the victim falls asleep.",
        "As Wall of Protecting Stone, but only 10 paces long.",
        "As Charge of the Angry Winds, but it lasts for three rounds.",
        "As Pilum of Fire, but twice as strong.",
        "As Pilum of Fire, but +20.",
        "As Pilum of Fire. The beast, which is 20 feet long, is fond of it.",
        "It heals three wounds.",
        "Fumes thin out over four rounds. Whoever breathes them is paralyzed.",
        "It gathers twigs in a 9-pace radius, and flings them at the victim. Damage is +5.",
        "As Invocation of Weariness, costing two levels.",
    ],
)
def test_it_is_unread_if_another_number_would_be_played_for_a_printed_one(text):
    assert power(text)[1].status == "unread"


@pytest.mark.parametrize(
    "text",
    [
        "He suffers penalties equivalent to a Medium Wound.",
        "His teeth fall out, and he may recover from that as if it were a Light Wound.",
        "It heals a Medium Wound to a Light Wound.",
        "Whelps do +10 damage, but this one does +25 damage.",
        "Unlike a torch, which does +5 damage, it does +8 damage.",
        "Its peck does +9 damage (including the beak damage).",
        "Attackers suffer -3 to Attack and Defense.",
    ],
)
def test_the_number_of_something_else_is_not_taken(text):
    assert power(text, "Animal")[1].status == "unread"


@pytest.mark.parametrize(
    ("name", "form", "head", "text"),
    [
        ("Venomous Bite", "Animal", "0 points, Init 0", "The venom is deadly."),
        (
            "Venomous Bite",
            "Animal",
            "0 points, Init 0",
            "Its spittle works as the juice of yew does.",
        ),
        ("Damaging Effect", "Vim", "2 points, Init 0", "It doubles what its blade can do."),
        ("Knack", "Ignem", VARIES, "As Ball of Abysmal Flame. CrIg 25 (Base 15, +2 Voice)"),
    ],
)
def test_the_library_lends_nothing_to_a_power_of_another_strength(name, form, head, text):
    assert power(text, form, name, head)[1].effects == []


@pytest.mark.parametrize(
    ("text", "keys"),
    [
        ("Everyone within a dozen paces takes +5 damage.", {"radius": 12}),
        ("A 10-pace circle bursts, for +5 damage.", {"radius": 5}),
        ("An area eight paces wide bursts, for +5 damage.", {"radius": 4}),
        ("It gives allies within 10 paces +2 to Attack.", {"radius": 10, "range": "personal"}),
        ("It makes anyone it can see invisible.", {"range": "sight"}),
        ("He falls asleep until kissed.", {"range": None}),
        ("He is paralyzed until next Sunday.", {"duration": None}),
        ("Its venom inflicts a Heavy Wound.", {"with_attack": True}),
        ("If its bite inflicts a wound, he is paralyzed.", {"with_attack": True, "any_hit": None}),
        ("It does +5 damage. Penetration +8 from long practice.", {"penetration": None}),
        ("It does +5 damage. Penetration 25 - (5 x points).", {"penetration": None}),
    ],
)
def test_its_terms_are_those_printed(text, keys):
    entry, _ = power(text)
    assert "effects" in entry
    assert {key: entry.get(key) for key in keys} == keys


@pytest.mark.parametrize(
    ("text", "effects"),
    [
        ("He is paralyzed for one minute.", {"bind": True, "rounds": 10}),
        ("He is paralyzed for 30 seconds.", {"bind": True, "rounds": 5}),
        ("He is paralyzed. This wears off in two rounds.", {"bind": True, "rounds": 2}),
        ("He is paralyzed until the end of the next round.", {"bind": True, "rounds": 1}),
        ("He must beat a 9 with Stamina, or be paralyzed.", {"bind": True, "save": 9}),
        (
            "He loses a Fatigue level every five rounds.",
            {"tire": 1, "each_round": True, "every": 5},
        ),
        ("It does +2 damage every other round.", {"harm": 2, "each_round": True, "every": 2}),
        (
            f"Every three rounds he {STA_9} or lose a Fatigue level.",
            {"tire": 1, "save": 9, "on": "round-end", "at": "me", "every": 3},
        ),
        ("It heals its Light Wound every 3 rounds.", {"on": "round-end", "heal": 1, "every": 3}),
        (
            f"The floor becomes slick. A foe {STA_9} or fall down.",
            {"knock_down": True, "save": 9, "zone": 5},
        ),
        (
            f"He cannot breathe, and every 30 seconds {STA_9} or lose a Fatigue level.",
            {"tire": 1, "save": 9, "on": "round-end", "at": "me", "every": 5},
        ),
        ("It creates darkness out to 9 paces.", {"zone": 9, "light": "black"}),
        (
            "It creates darkness 8 paces across, for three rounds.",
            {"zone": 4, "light": "black", "rounds": 3},
        ),
        ("It makes three copies of itself.", {"images": 3}),
        ("It pushes the target back nine feet.", {"move": 3}),
        ("It gains +3 Size. This adds 6 to its Strength.", {"size": 3}),
        ("Bark grows on it, granting it a Soak of +15.", {"modify": {"soak": 8}}),
        (
            "It gains +2 on weapon skills (affecting Attack and Damage).",
            {"modify": {"attack": 2, "damage": 2}},
        ),
        (
            "Spikes rise in a radius of 4 paces, doing +8 damage to anyone who enters the area.",
            {"harm": 8, "zone": 4},
        ),
        (
            f"Ice lies in a radius of 5 paces. Anyone crossing it {STA_9} or fall down.",
            {"knock_down": True, "save": 9, "zone": 5},
        ),
    ],
)
def test_a_quantity_that_the_rules_can_hold_is_played(text, effects):
    entry, status = power(text)
    assert (entry["effects"], status.status) == (effects, "simulated")


@pytest.mark.parametrize(
    ("text", "effects"),
    [
        ("It does +12 damage, and smoulders for three rounds.", {"harm": 12}),
        (f"It does +30 damage, and those nearby {STA_9} or fall down.", {"harm": 30}),
        ("It either does +6 damage or drags him off. He then begins to drown.", {"harm": 6}),
        ("It does +6 damage, which cannot be soaked.", {"harm": 6}),
        ("It takes the form of a wolf of Size +3.", {"shape": "wolf"}),
        (f"He cannot breathe, and {STA_9} every five rounds.", {"inflict": "breathless"}),
        ("It can command any horse.", {"charm": True, "only": ["animal"]}),
        (
            "He must flee. A Brave roll of 12+ lets him stand for one round.",
            {"fear": True, "save": 12},
        ),
    ],
)
def test_one_that_is_not_played_is_named(text, effects):
    entry, status = power(text, "Animal")
    assert (entry["effects"], status.status) == (effects, "partly")


def test_a_roll_does_not_add_what_the_text_takes_off():
    _, status = power("He needs a Stamina - Size roll of 9+ or is knocked down.")
    assert (status.status, "Size" in status.understood) == ("partly", False)


def test_a_beast_that_is_named_beats_the_library_s_stand_in():
    _, status = power("It turns into a bear.", "Animal", "Transform into Animal")
    assert (status.effects, status.status) == ([{"shape": "bear"}], "simulated")


def test_a_name_gives_no_kind_to_a_blow():
    assert power("It does +8 damage. ReCo 15", name="Like Lightning")[1].effects == [{"harm": 8}]


def test_a_number_for_each_point_grows_with_the_cost():
    entry, status = power("It does +5 damage per point spent.", head="1 to 3 points, Init 0")
    assert (entry["cost"], entry["per_point"], entry["most_points"]) == (1, {"harm": 5}, 3)
    assert status.status == "simulated"
    fixed, _ = power("It flings pots for +10 damage.", "Terram", "Ghost Touch", "2 points, Init 0")
    assert (fixed["effects"], fixed["per_point"]) == ([{"harm": 10}], {})


def test_what_is_played_is_played_at_its_own_cost():
    assert power("It does +5 damage.", head="2 points per target, Init 0")[0]["cost"] == 2
    heals = "It heals a Light Wound for 1 point, a Medium Wound for 3 or a Heavy Wound for 5."
    entry, _ = power(heals, head=VARIES)
    assert (entry["effects"], entry["cost"]) == ({"heal": 1}, 1)
    for text in ("He loses up to three Fatigue levels.", "It does +5 damage. It costs 3 points."):
        assert power(text, head=VARIES)[1].status == "unread"


@pytest.mark.parametrize(
    ("printed", "init", "status"),
    [
        ("+3 - Might cost", 1, "simulated"),
        ("- (Might cost + 1)", -3, "simulated"),
        ("equal to (Qik - 2x Might cost)", -2, "simulated"),
        ("(Qik - magnitude)", 2, "partly"),
        ("varies", None, "partly"),
    ],
)
def test_an_initiative_that_is_a_sum(printed, init, status):
    entry, read_as = power("It does +5 damage.", head=f"2 points, Init {printed}")
    assert (entry.get("init"), read_as.status) == (init, status)


@pytest.mark.parametrize(
    ("text", "head", "copies"),
    [
        ("spell up to level 30, at a cost of its level divided by 10", VARIES, (10, 30)),
        ("spell up to level 20", "1 point per 2 magnitudes, Init 0", (10, 20)),
        ("of 5th level or below", "1 point, Init 0", (None, 5)),
        ("spell up to level 20, at 2 points per magnitude", VARIES, (None, None)),
        ("spell of a level up to half its Might", VARIES, (None, None)),
    ],
)
def test_copies_are_at_the_printed_price_or_not_at_all(text, head, copies):
    read_as = power(f"It duplicates any Creo Ignem {text}.", "Ignem", head=head)[0].get(
        "copies", {}
    )
    assert (read_as.get("levels_a_point"), read_as.get("level")) == copies


def test_copies_are_slowed_by_their_costs():
    entry, status = power("", "Ignem", "Crafter of Fire", "variable points, Init +2 - Might cost")
    assert (entry["init"], entry["slowed"], status.status) == (2, 1, "simulated")


@pytest.mark.parametrize(
    ("text", "scope"),
    [
        ("It dispels any spell of level 30 + a stress die.", {"plus": 10}),
        ("It dispels any spell of level 30 or less.", {"up_to": 30}),
        ("It cancels any spell up to the sixth magnitude.", {"up_to": 30}),
        ("As Wind of Mundane Silence, at level 45.", {"plus": 25, "halved": True, "parma": True}),
    ],
)
def test_a_dispel_reaches_the_printed_level_and_not_its_user_s_might(text, scope):
    assert power(text, "Vim")[0]["works_on"] == scope


def test_a_printed_loss_of_might_beats_the_level():
    text = "As Demon's Eternal Oblivion, reducing its Might by 15."
    assert power(text, "Vim")[1].effects == [{"strip": 15}]


def test_a_possession_that_is_resisted_has_the_printed_roll():
    text = f"It possesses a victim, who {STA_9}."
    assert power(text, "Mentem", "Possession", VARIES)[1].effects == [{"charm": True, "save": 9}]


def test_every_third_round_is_so_in_a_fight():
    text = "All within 50 paces take +90 damage every three rounds."
    beast = read(f"{BEAST}Toll, 0 points, constant, Auram: {text}")
    sides = {
        "mire": [beast.entry | {"tactics": ["wait"]}],
        "men": [{"use": "soldier", "tactics": ["wait"]}],
    }
    assert certamen.run(certamen.build({"rules": "ars5", "sides": sides}), 1).rounds == 3


def test_damage_that_is_gained_is_no_harm():
    assert power("The beast gains +5 Damage.")[0]["effects"] == {"modify": {"damage": 5}}
    assert "effects" not in power("It gains +5 to Damage when it charges.")[0]


@pytest.mark.parametrize("when", ["on landing", "as it lands"])
def test_a_bonus_for_one_pounce_does_not_last_the_fight(when):
    entry, status = power(f"It leaps up to twenty feet, and gains +3 to its Attack {when}.")
    assert "modify" not in entry.get("effects", {})
    assert status.status != "simulated"
