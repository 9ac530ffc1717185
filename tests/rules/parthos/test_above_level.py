import pytest

from certamen import BadInput
from certamen.testing import use
from tests.rules.parthos.people import brute, cast, mage, rule, spell


def reaching(levels=2, scroll=False, **changes):
    bolt = spell(level=5 + levels, **changes)
    return mage(bolt, ma=80, scrolls=[bolt] * scroll, max_stamina=100)


@rule("above-level", "above-level.scrolls")
@pytest.mark.parametrize(("scroll", "chance"), [(False, 30), (True, 50)])
def test_each_level_costs_25_aptitude_or_15_with_a_scroll_and_all_five_points(
    arena, scroll, chance
):
    fight = cast(arena(reaching(scroll=scroll), brute(), idle=True), roll=20)
    assert (fight.roll("Mage", "casting").against, fight["Mage"].power) == (chance, 25)


@rule("above-level.scrolls")
def test_a_scroll_alone_makes_a_spell_available_and_is_not_used_up(arena):
    fight = arena(mage(spells=[], scrolls=spell(level=6)), brute(), idle=True)
    assert cast(cast(fight))["Brute"].stamina == 88


@rule("above-level.roll", "casting.boundaries")
@pytest.mark.parametrize(
    ("roll", "paid", "mine", "his"),
    [(1, 10, 100, 94), (29, 15, 100, 94), (30, 15, 100, 94), (31, 15, 97, 100), (99, 15, 97, 100)],
)
def test_a_one_only_saves_the_surcharge_and_a_failure_backfires(arena, roll, paid, mine, his):
    caster = reaching(on_1={"harm": 50}, on_100={"harm": 3})
    fight = cast(arena(caster, brute(), idle=True), roll=roll)
    assert 40 - fight["Mage"].power == paid
    assert (fight["Mage"].stamina, fight["Brute"].stamina) == (mine, his)


@rule("above-level", "casting.boundaries")
def test_four_levels_above_is_impossible_at_aptitude_eighty(arena):
    assert "−20" in arena(reaching(4), brute(), idle=True).attempt("Mage", cast="bolt").why


def awry(arena, caster, **keys):
    friends = [caster, brute("Friend", at=[0, 50]), brute("Fallen", stamina=0)]
    return arena(friends, [brute(wards={"all": 5}), brute("Far", at=[50.1, 0])], idle=True, **keys)


@rule("catastrophe", "catastrophe.mind", "catastrophe.reading")
def test_a_hundred_deals_five_times_the_die_to_all_within_fifty_feet(arena):
    fight = cast(awry(arena, reaching(save="negates")).rig("Mage", damage=7, weeks=3), roll=100)
    assert [me.stamina for me in fight.world] == [65, 65, -35, 65, 100]
    assert (fight["Mage"].status, fight["Mage"].power) == ("mindless", 25)
    assert "mind is gone for 3 weeks" in fight.narration()
    fight.never("rolled", purpose="save")


@rule("catastrophe")
def test_a_catastrophe_lays_the_spell_on_everyone_for_twice_as_long(arena):
    fight = cast(awry(arena, reaching(duration=3, effects="bind", save="negates")), roll=100)
    assert [fight[name].conditions[0].until for name in ("Friend", "Brute")] == [7, 7]
    assert not fight["Far"].conditions


@rule("catastrophe", "catastrophe.reading")
@pytest.mark.parametrize(("options", "left"), [({"catastrophe": "spell"}, 94), ({"bc10": 2}, 90)])
def test_the_game_master_can_choose_the_damage(arena, options, left):
    assert cast(awry(arena, reaching(), options=options), roll=100)["Friend"].stamina == left


@rule("catastrophe.reading")
@pytest.mark.parametrize("options", [{}, {"catastrophe": "spell"}])
def test_a_helpful_spell_does_the_damage_and_none_of_its_good(arena, options):
    caster = reaching(duration=3, effects={"modify": {"attack": 5}})
    fight = cast(awry(arena, caster, options=options).rig("Mage", damage=7), roll=100)
    assert [me.stamina for me in fight.world] == [65, 65, -35, 65, 100]
    assert not fight["Friend"].conditions


@rule("catastrophe.death")
@pytest.mark.parametrize(
    ("stamina", "options", "status"),
    [(26, {}, "unconscious"), (25, {}, "dead"), (25, {"death_margin": 11}, "unconscious")],
)
def test_a_catastrophe_can_kill(arena, stamina, options, status):
    fight = awry(arena, reaching() | {"stamina": stamina}, options=options)
    assert cast(fight.rig("Mage", damage=7), roll=100)["Mage"].status == status


@rule("casting.class-list", "above-level")
def test_any_spell_of_the_class_list_can_be_tried(arena):
    fight = arena(use("apprentice", name="Mage", at=[0, 0]), brute(), idle=True)
    assert cast(fight, "gust", 40).happened("cast", result="cast", above=1).cost == 2 + 5


@rule("casting.class-list")
def test_the_class_list_takes_in_a_scenarios_own_spells_and_no_other_list(arena):
    library = {"spells": {"ours": spell("ours"), "theirs": spell("theirs", list="divine")}}
    fight = arena(mage(lists={"divine": 5}), brute(), idle=True, library=library)
    assert cast(fight, "ours")["Brute"].stamina == 94
    ordered = mage(lists={"divine": 5}, orders={"round": 1, "cast": "theirs"})
    with pytest.raises(BadInput, match="theirs"):
        arena(ordered, brute(), library=library)


def test_a_catastrophe_that_fells_everyone_is_a_draw(arena):
    fight = arena(reaching(), brute(stamina=5), idle=True)
    assert (cast(fight, roll=100).world.ending, fight.world.winner) == ("all down", None)


@rule("catastrophe.mind")
@pytest.mark.parametrize(("rest", "status"), [("20 days", "mindless"), ("3 weeks", "active")])
def test_the_mind_returns_after_the_weeks_rolled(arena, rest, status):
    scenes = [{"fight": {"blue": brute()}, "max_rounds": 1}, {"downtime": rest}]
    fight = arena([reaching(), brute("Ally")], scenes=scenes, idle=True).rig("Mage", weeks=3)
    assert cast(fight, roll=100).run()["Mage"].status == status
