"""A magus improvises from the guidelines. Levels are those of the book's spells of that effect."""

import pytest

import certamen
from certamen import rules
from certamen.rules.ars5.sheet.spells import Spell
from certamen.scenario.library import Library
from tests.rules.ars5.cast import fighter, rule

LIBRARY = Library(rules.load("ars5"))


def adept(**arts):
    return {"name": "M", "arts": arts}


def offered(magus, **keys):
    setup = certamen.build({"rules": "ars5", "sides": {"a": magus, "b": "soldier"}, **keys}).setup
    return next(iter(setup.recruits.values())).profile.improvised


@pytest.mark.parametrize(
    ("improvised", "formulaic"),
    [
        ("spear-of-flame", "pilum-of-fire"),
        ("inferno", "ball-of-abysmal-flame"),
        ("sheet-of-flame", "arc-of-fiery-ribbons"),
        ("gash", "the-wound-that-weeps"),
        ("stopped-heart", "clenching-grasp-of-the-crushed-heart"),
        ("lightning-bolt", "the-incantation-of-lightning"),
        ("slung-stone", "invisible-sling-of-vilano"),
        ("twitching-hand", "spasms-of-the-uncontrolled-hand"),
        ("grasping-earth", "hands-of-the-grasping-earth"),
        ("veil-of-fog", "air's-ghostly-form"),
        ("rust-the-blade", "rusted-decay-of-ten-score-years"),
        ("circle-against-beasts", "circle-of-beast-warding"),
    ],
)
def test_a_base_and_its_magnitudes_come_to_the_book_s_level(improvised, formulaic):
    one, other = (Spell.model_validate(name, context=LIBRARY) for name in (improvised, formulaic))
    assert one.level == other.level


def test_the_level_follows_a_range_that_is_changed():
    farther = {"use": "jet-of-flame", "range": "Sight", "duration": "sun"}
    assert Spell.model_validate(farther, context=LIBRARY).level == 30


@rule("magic.improvising")
@pytest.mark.parametrize(("ignem", "best"), [(14, "spurt of flame"), (15, "jet of flame")])
def test_a_magus_is_offered_what_a_die_of_five_brings_off(ignem, best):
    spells = offered(adept(creo=10, ignem=ignem))
    assert next(name for name, one in spells.items() if one.spell.purpose == "harm") == best


@rule("magic.improvising")
def test_a_magus_with_nothing_written_improvises_and_tires(arena):
    fight = arena(adept(creo=20, ignem=20), fighter("B"), surprised="B").rig("M", casting=5)
    cast = fight.step_round().happened("cast")
    assert (cast.rule, cast.outcome, fight["M"].fatigue) == ("magic.spontaneous", "cast", 1)


def test_what_a_fifth_of_the_score_reaches_costs_nothing(ring):
    fight = ring(adept(rego=15, corpus=10), fighter("B"))
    fight.play("M", improvise="twitching hand", at="B")
    assert (fight.happened("cast").total, fight["M"].fatigue) == (5, 0)
    assert fight["B"].has("disarmed")


def test_the_list_is_short_even_for_an_archmage():
    arts = dict.fromkeys(["cr", "mu", "pe", "re", "an", "co", "ig", "im", "me", "te", "vi"], 30)
    assert 10 <= len(offered(adept(**arts))) <= 24


def test_nothing_is_offered_to_one_who_has_a_list_or_if_the_option_is_off():
    magus = adept(creo=20, ignem=20)
    assert [*offered(magus | {"improvises": "gash"})] == ["gash"]
    assert not offered(magus, options={"improvising": False})


def test_a_line_can_name_one_that_is_not_offered_and_a_general_one_at_any_level(arena):
    magus = adept(perdo=30, vim=30) | {"tactics": {"improvise": "wither might 7"}}
    fight = arena(magus, fighter("B", might=10), surprised="B").rig("M", casting=5).step_round()
    assert fight["B"].might_lost == 7


def test_a_power_copies_the_guidelines_too():
    power = {"name": "rime", "copies": {"arts": ["perdo", "ignem"], "level": 20}}
    sides = {"a": fighter("A", might=20, powers=power), "b": "soldier"}
    powers = certamen.build({"rules": "ars5", "sides": sides}).sheets[0].powers
    assert {"freezing chill", "winter's icy touch"} <= {one.name for one in powers}
    assert {one.copy_of for one in powers} == {"rime"}


def test_wounds_that_are_closed_for_a_diameter_open_again(ring):
    fight = ring(adept(creo=40, corpus=40) | {"light_wounds": 2}, fighter("B"))
    for _ in range(2):
        fight.rig("M", casting=5).play("M", improvise="close a cut", at="M")
    assert fight.step_round(10)["M"].light_wounds == 0
    assert fight.step_round(14)["M"].light_wounds == 2


def test_they_open_again_between_fights_too(ring):
    rite = {"who": "M", "perform": "close a cut", "at": "M"}
    healer = adept(creo=40, corpus=40) | {"light_wounds": 1, "improvises": "close-a-cut"}
    fight = (
        ring(healer, scenes={"downtime": "1 hour", "activities": rite}).rig("M", casting=5).run()
    )
    assert (len(fight.find("mended")), fight["M"].light_wounds) == (1, 1)


def test_magnitudes_need_a_base():
    with pytest.raises(ValueError, match="added to a `base`"):
        Spell.model_validate({"use": "pilum-of-fire", "magnitudes": 2}, context=LIBRARY)


def test_a_line_can_ask_whether_an_improvised_spell_is_at_work(arena):
    line = {"improvise": "tough skin", "when": "not me has tough skin"}
    magus = adept(muto=30, corpus=30) | {"tactics": [line, "wait"]}
    fight = arena(magus, fighter("B", tactics="wait")).step_round(3)
    assert len(fight.find("cast", spell="tough skin")) == 1
