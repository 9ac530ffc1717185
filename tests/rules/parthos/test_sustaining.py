import pytest

from tests.rules.parthos.people import brute, cast, hit_first, hold, mage, rounds, rule, spell


def holding(arena, *others, **changes):
    """The mage has cast hold in round 1, and says nothing of sustaining unless the test does."""
    caster = mage(hold(**changes), *others, tactics="let-lapse")
    fight = arena(caster, brute(save=0), idle=True)
    if "save" in changes:
        fight.rig("Brute", save=50)
    return cast(fight, "hold")


def sustain(fight):
    return fight.order("Mage", sustain="hold")


@rule("sustaining", "spells.duration")
@pytest.mark.parametrize("duration", ["5+(2)", "5 (+2) rounds"])
@pytest.mark.parametrize(("times", "held", "paid"), [(0, 5, 8), (1, 7, 11), (2, 9, 14)])
def test_eight_points_buy_five_rounds_and_each_three_two_more(arena, duration, times, held, paid):
    fight = holding(arena, duration=duration)
    for _ in range(times):
        sustain(fight)
    assert rounds(fight, held - 1)["Brute"].has("hold")
    assert not fight.step_round()["Brute"].has("hold")
    assert 40 - fight["Mage"].power == paid


@rule("sustaining", "spells.one-save")
def test_sustaining_is_no_move_and_brings_no_roll_or_save(arena):
    fight = rounds(sustain(holding(arena, save="negates")), 4).play("Mage", "attack")
    fight.in_order("sustained", "struck")
    assert [len(fight.find("rolled", purpose=roll)) for roll in ("casting", "save")] == [1, 1]


@rule("spells.one-save")
@pytest.mark.parametrize(("when", "played"), [("each-round", 1), ("each-sustain", 5)])
def test_a_spell_may_allow_further_saves(arena, when, played):
    fight = holding(arena, save="negates", saves_again=when).rig("Brute", save=1)
    if when == "each-sustain":
        sustain(fight)
    assert rounds(fight, played).happened("condition_ended").why == "is shaken off"


@rule("sustaining")
def test_a_spell_lapses_if_its_upkeep_cannot_be_paid(arena):
    fight = rounds(sustain(holding(arena, cost="38/3")), 5)
    assert "takes 3 Power Points" in fight.happened("refused").why
    assert not fight["Brute"].has("hold")


def shield(upkeep=1):
    ward = {"ward": {"all": 1}}
    return spell("shield", cost=f"1/{upkeep}", duration="4+(2)", range=0, effects=ward)


@rule("sustaining.casting")
@pytest.mark.parametrize(
    ("upkeep", "second", "allowed"),
    [(2, "bolt", True), (2, "shield", False), (3, "bolt", False), (3, "shield", False)],
)
def test_only_a_light_upkeep_leaves_room_for_a_plain_spell(arena, upkeep, second, allowed):
    fight = rounds(sustain(holding(arena, spell(), shield(), cost=f"8/{upkeep}")), 5)
    assert (fight.attempt("Mage", cast=second) is None) is allowed


@rule("sustaining.several")
def test_the_initial_rounds_are_free_of_the_limit_and_upkeeps_add_up(arena):
    fight = cast(holding(arena, spell(), shield(), cost="8/2"), "shield")
    rounds(sustain(fight).order("Mage", sustain="shield"), 4)
    assert "at 3 Power Points" in fight.attempt("Mage", cast="bolt").why
    cast(fight.step_round()).happened("cast", spell="bolt")


@rule("sustaining.several")
def test_casting_a_sustainable_spell_again_ends_the_first(arena):
    fight = arena(mage(hold()), [brute(), brute("Other")], idle=True)
    cast(cast(fight, "hold", at="Brute"), "hold", at="Other")
    assert [fight[name].has("hold") for name in ("Brute", "Other")] == [False, True]


def test_a_sustained_summoning_stays_until_its_caster_falls(arena):
    call = spell("call", cost="4/1", duration="1+(3)", range=0, effects={"summon": "wolf"})
    fight = arena([mage(call), brute("Ally")], brute(damage=30), idle=True)
    assert rounds(cast(fight, "call"), 2)["Mage's wolf"].active
    assert hit_first(fight).step_round()["Mage's wolf"].status == "dismissed"


def burning(**changes):
    return spell("burn", **{"duration": 2, "effects": {"harm": 3, "each_round": True}, **changes})


@rule("spells.effects")
def test_a_spell_cast_on_a_second_foe_goes_on_burning_the_first(arena):
    fight = arena(mage(burning()), [brute(), brute("Other")], idle=True)
    rounds(cast(cast(fight, "burn", at="Brute"), "burn", at="Other"), 3)
    assert [fight[name].harm_taken for name in ("Brute", "Other")] == [9, 9]


@rule("casting.criticals")
@pytest.mark.parametrize(
    ("roll", "listed", "mine", "his"),
    [
        (1, {}, 0, 18),
        (1, {"on_1": [{"harm": 5, "each_round": True}, "bind"]}, 0, 15),
        (100, {}, 9, 0),
        (100, {"on_100": {"modify": {"speed": -5}}}, 0, 0),
        (100, {"on_100": {"harm": 1, "each_round": True}}, 3, 0),
    ],
)
def test_it_is_the_result_of_a_1_or_a_100_that_recurs(arena, roll, listed, mine, his):
    fight = rounds(cast(arena(mage(burning(**listed)), brute(), idle=True), "burn", roll), 3)
    assert (fight["Mage"].harm_taken, fight["Brute"].harm_taken) == (mine, his)


@rule("casting.criticals")
def test_the_backlash_of_a_spell_is_not_shed_by_casting_it_again(arena):
    fight = arena(mage(hold(on_100={"modify": {"speed": -30}})), brute(), idle=True)
    assert cast(cast(fight, "hold", 100), "hold")["Mage"].has("hold backlash")


@rule("sustaining.casting", "sustaining.several")
@pytest.mark.parametrize(
    ("upkeep", "second", "allowed"), [(2, "bolt", True), (2, "shield", False), (3, "bolt", False)]
)
def test_the_limit_holds_in_the_round_that_the_upkeep_is_paid(arena, upkeep, second, allowed):
    fight = sustain(rounds(holding(arena, spell(), shield(), cost=f"8/{upkeep}"), 4))
    fight.order("Mage", cast=second).step_round().happened("sustained")
    assert (len(fight.find("cast")), len(fight.find("refused"))) == (1 + allowed, not allowed)
