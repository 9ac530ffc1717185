"""The book's numbers, for spells that have rules of their own."""

import pytest

import certamen
from certamen.rules.common.arts import ARTS
from tests.rules.ars5.cast import fighter, mods, rule, summed

MAIL = {"armour": "full-chain-mail", "soak": 9}


def knows(*spells, **keys):
    """Its Casting Score is 60."""
    return {"name": "M", "arts": dict.fromkeys(ARTS, 30), "spells": list(spells), **keys}


def armed(weapon, name="B", **keys):
    line = {"name": weapon, "init": -50, "attack": 10, "defense": 10, "damage": 5}
    return fighter(name, attacks=line, **keys)


def cast(fight, name, at="B", die=5):
    return fight.rig("M", casting=die).play("M", cast=name, at=at)


def test_a_general_spell_strips_as_much_might_as_its_level(ring):
    magus = knows({"use": "demon's-eternal-oblivion", "level": 25})
    fight = cast(ring(magus, fighter("B", might=30, realm="infernal")), "demon's eternal oblivion")
    assert fight["B"].might_lost == 25


@pytest.mark.parametrize(
    ("spell", "level", "ends"),
    [
        ("unravelling-the-fabric-of-corpus", 10, True),
        ("unravelling-the-fabric-of-corpus", 9, False),
        ("unravelling-the-fabric-of-ignem", 40, False),
        ("wind-of-mundane-silence", 45, True),
        ("wind-of-mundane-silence", 44, False),
    ],
)
def test_each_dispel_has_its_own_reach(ring, spell, level, ends):
    """The Bear's Fortitude is Corpus 25, and the die is 5."""
    bear = "gift-of-the-bear's-fortitude"
    fight = ring(
        knows({"use": spell, "level": level}), fighter("B", spells=bear, already_cast=bear)
    )
    cast(fight.rig("M", dispelling=5).rig("B", speed=[]), spell)
    assert fight["B"].has("gift of the bear's fortitude") != ends


@pytest.mark.parametrize(("parma", "falls"), [(2, True), (3, False)])
def test_the_wind_of_mundane_silence_blows_parma_away(ring, parma, falls):
    foe = fighter("B", arts={"vim": 0}, abilities={"parma-magica": parma})
    fight = ring(knows("wind-of-mundane-silence"), foe).rig("M", dispelling=5)
    assert cast(fight, "wind of mundane silence")["B"].has("parma-dispelled") == falls


@rule("magic.animated")
def test_a_tree_strikes_at_plus_seven_for_plus_ten(ring):
    fight = ring(knows("lord-of-the-trees"), fighter("B")).rig("M", aiming=9).rig("B", defense=2)
    cast(fight, "lord of the trees", at="M").step_round()
    assert dict(fight.happened("wounded").damage) == {"Damage": 10, "Advantage": 4}


@rule("magic.together")
@pytest.mark.parametrize(("die", "damage"), [(9, [20]), (8, [])])
def test_a_boost_adds_a_magnitude_if_the_caster_manages_both(ring, die, damage):
    magus = knows("pilum-of-fire", {"use": "wizard's-boost-ignem", "level": 25})
    fight = ring(magus, fighter("B", soak=99)).rig("M", concentration=die)
    cast(fight, "pilum of fire with wizard's boost ignem", die=[5, 5][: 1 + len(damage)])
    assert [summed(roll.mods) for roll in fight.find("rolled", purpose="damage")] == damage


def test_muto_vim_works_only_within_its_level_and_form():
    boost = {"use": "wizard's-boost-ignem", "level": 30}
    magus = knows("pilum-of-fire", "ball-of-abysmal-flame", "the-wound-that-weeps", boost)
    setup = certamen.build({"rules": "ars5", "sides": {"a": magus, "b": "soldier"}}).setup
    boosted = [name for name in setup.recruits["M"].profile.spells if " with " in name]
    assert boosted == ["pilum of fire with wizard's boost ignem"]


@rule("magic.together")
def test_a_fork_strikes_two_at_half_strength(ring):
    fight = ring(knows("pilum-of-fire", "the-sorcerer's-fork"), [fighter("B"), fighter("C")])
    cast(fight.rig("M", concentration=9), "pilum of fire with the sorcerer's fork", die=[5, 5])
    assert [summed(roll.mods) for roll in fight.find("rolled", purpose="damage")] == [7, 7]
    assert {wound.who for wound in fight.find("wounded")} == {"B", "C"}


@rule("magic.together")
def test_wizard_s_reach_carries_voice_as_far_as_sight(ring):
    magus = knows("pilum-of-fire", {"use": "wizard's-reach", "level": 25})
    fight = ring(magus, fighter("B"), distance=200).rig("M", concentration=9)
    cast(fight, "pilum of fire with wizard's reach", die=[5, 5]).happened("wounded", who="B")


@rule("magic.eye")
@pytest.mark.parametrize(
    ("state", "why"),
    [("calmed", ""), ("dazed", ""), ("prone", "will not meet"), ("asleep", "cannot see")],
)
def test_whose_eye_can_be_caught(ring, state, why):
    fight = ring(knows("panic-of-the-trembling-heart"), armed("sword", conditions=state))
    if why:
        with pytest.raises(AssertionError, match=why):
            fight.play("M", cast="panic of the trembling heart", at="B")
    else:
        assert cast(fight, "panic of the trembling heart")["B"].has("routed")


@rule("magic.eye")
def test_two_who_hold_a_foe_down_make_it_meet_the_eye(ring):
    grogs = fighter("Grog", count=2, group="turb")
    fight = ring([knows("enslave-the-mortal-mind"), grogs], [armed("sword"), armed("axe", "C")])
    fight.rig("Grog 1", attack=[1, 9]).rig("B", defense=2).play("Grog 1", grapple="B")
    assert cast(fight, "enslave the mortal mind")["B"].has("charmed")


@pytest.mark.parametrize(
    ("roll", "state"), [(5, "held"), (9, "held"), (10, "routed"), (15, "routed"), (16, "")]
)
def test_infernal_terrors_go_by_the_table(ring, roll, state):
    victim = armed("sword", characteristics={"sta": roll - 5})
    fight = ring(knows("visions-of-the-infernal-terrors"), victim).rig("B", save=5)
    left = cast(fight, "visions of the infernal terrors").find("condition_began")[0].condition
    assert ("held" if left.holds else "routed" * ("routed" in left.tags)) == state


def test_infernal_smoke_meets_half_of_armour(ring):
    fight = cast(
        ring(knows("infernal-smoke-of-death"), fighter("B", **MAIL), distance=10),
        "infernal smoke of death",
    )
    assert summed(fight.roll("B", "soak").mods) == 4


def test_hot_armour_burns_through_its_padding(ring):
    fight = ring(knows("heat-of-the-searing-forge"), fighter("B", **MAIL, size=40))
    cast(fight, "heat of the searing forge").step_round(4)
    assert [summed(roll.mods) + 3 for roll in fight.find("rolled", purpose="damage")] == [5, 3]


def test_a_spell_on_gear_needs_that_gear(ring):
    fight = cast(
        ring(knows("rusted-decay-of-ten-score-years"), armed("club")),
        "rusted decay of ten score years",
    )
    assert fight.happened("spared").why == "gear"


def test_creeping_oil_waits_for_a_flame(ring):
    fight = ring(knows("creeping-oil", "pilum-of-fire"), fighter("B", soak=99))
    cast(cast(fight, "creeping oil").step_round(), "pilum of fire").step_round(4)
    assert [summed(roll.mods) for roll in fight.find("rolled", purpose="damage")] == [15, 12, 6, 0]


@pytest.mark.parametrize(("damage", "flame"), [(3, 5), (9, 9)])
def test_a_flaming_blade_doubles_its_damage_or_adds_five(ring, damage, flame):
    fight = ring([knows("blade-of-the-virulent-flame"), fighter("A", damage=damage)], fighter("B"))
    cast(fight, "blade of the virulent flame", at="A").rig("A", attack=6).rig("B", defense=5).play(
        "A", attack="B"
    )
    assert dict(fight.happened("wounded").damage)["blade of the virulent flame"] == flame


def test_blunted_fangs_do_half_their_damage_rounded_up(ring):
    fight = cast(
        ring(knows("blunt-the-viper's-fangs"), armed("bite", body="animal")),
        "blunt the viper's fangs",
    )
    fight.order("M", do="brace").rig("B", attack=9).rig("M", defense=3).play("B", attack="M")
    assert summed(fight.happened("wounded").damage) == 11


@pytest.mark.parametrize(("weapon", "bonus"), [("club", 9), ("sword", None)])
def test_the_shriek_warns_only_of_wood(ring, weapon, bonus):
    shriek = "shriek-of-the-impending-shafts"
    fight = ring(knows(shriek, already_cast=shriek), armed(weapon))
    fight.order("M", do="brace").play("B", attack="M")
    assert mods(fight, "M", "defense").get("shriek of the impending shafts") == bonus


def test_the_gift_of_vigor_trades_fatigue(ring):
    fight = ring([knows("the-gift-of-vigor", fatigue=1), fighter("A", fatigue=4)], fighter("B"))
    cast(fight, "the gift of vigor", at="A")
    assert (fight["M"].fatigue, fight["A"].fatigue) == (4, 1)
    number = fight.events.index(fight.happened("rested")) + 1
    assert "4 lost −1 the caster's = 3" in str(certamen.explain(fight.save("gift.jsonl"), number))


def test_a_demanding_spell_is_handed_over_on_a_six(ring):
    keeper = {"use": "maintaining-the-demanding-spell", "level": 15}
    fight = ring(knows("despair-of-the-quivering-manacles", keeper), fighter("B"))
    cast(
        cast(fight, "despair of the quivering manacles").rig("M", concentration=6),
        "maintaining the demanding spell",
        at="M",
    )
    assert [condition.sustained for condition in fight["B"].conditions] == [False]


def test_the_kiss_of_death_needs_no_words(ring):
    fight = ring(knows("the-kiss-of-death"), fighter("B")).rig("M", casting=5)
    assert (
        fight.play("M", cast="the kiss of death", at="B", words="none").happened("cast").total == 65
    )


def test_vines_are_dodged_with_quickness_and_broken_with_strength(ring):
    victim = fighter("B", characteristics={"qik": 1, "str": 2}, encumbrance=3)
    fight = ring(knows("trap-of-the-entwining-vines"), victim, distance=9).rig("B", save=[2, 2])
    cast(fight, "trap of the entwining vines").step_round()
    assert [summed(roll.mods) for roll in fight.find("rolled", purpose="save")][:2] == [-2, 2]


def test_a_spell_is_refused_without_what_it_needs(ring):
    with pytest.raises(AssertionError, match="needs rain"):
        ring(knows("rain-of-stones"), fighter("B")).play("M", cast="rain of stones", at="B")


def test_a_puppet_that_is_dismissed_falls(ring):
    puppet = "lifting the dangling puppet"
    fight = cast(ring(knows(puppet), fighter("B")), puppet).play("M", dismiss=puppet)
    assert fight.happened("plunged").distance == 5


def test_a_wolf_turns_back_at_will(ring):
    shape = "shape of the woodland prowler"
    fight = cast(ring(knows(shape), fighter("B")), shape, at="M").play("M", dismiss=shape)
    assert [event.shape for event in fight.find("shaped")] == ["wolf", ""]


def test_lightning_floors_those_near_its_target(ring):
    foes = [fighter("B", at=[0, 9]), fighter("C", at=[0, 10])]
    fight = ring(knows("the-incantation-of-lightning", at=[0, 0]), foes).rig("C", save=5)
    assert cast(fight, "the incantation of lightning")["C"].has("prone")


def test_one_who_is_sucked_into_a_waterspout_begins_to_drown(ring):
    victim = fighter("B", soak=99, characteristics={"sta": -20, "qik": -20})
    fight = ring(knows("tower-of-whirling-water"), victim, distance=9, setting={"at_hand": "water"})
    assert cast(fight, "tower of whirling water").step_round(6)["B"].fatigue > 0


@pytest.mark.parametrize(
    ("nature", "falls"),
    [({}, True), ({"flies": True}, False), ({"qualities": "incorporeal"}, False)],
)
def test_only_one_who_stands_on_the_ground_falls_into_a_pit(ring, nature, falls):
    magus = knows("pit-of-the-gaping-earth", abilities={"finesse": 30})
    fight = cast(ring(magus, fighter("B", **nature)), "pit of the gaping earth")
    assert fight["B"].has("rooted") == falls
    assert any("rooted" in one.condition.tags for one in fight.find("condition_began")) == falls
