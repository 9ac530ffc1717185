import pytest

import certamen
from certamen import rules
from certamen.core.dice import Cup
from certamen.scenario.checks.remarks import creation_faults, remarks
from certamen.scenario.library import Library
from certamen.testing import use
from tests.rules.riddle.people import downtime, faces, formal, rule, sorcerer, spell, total

SEASON = 90 * 86_400
PILUM = "pilum-of-fire"
INSTIL = {"instil": PILUM, "in": "brooch"}


def student(*books, **changes):
    shelf = [{"art": "creo", "score": abs(score), "own": score < 0} for score in books]
    return sorcerer(**{"arts": {"creo": 4}, "experience": 3, "books": shelf} | changes)


def enchanter(**changes):
    has = {"items": {"name": "brooch", "capacity": 6}, "vis": {"ignem": 9}}
    return sorcerer(PILUM, "mana-1", **{"arts": {"creo": 4, "ignem": 4, "vim": 1}} | has | changes)


def seasons(fight):
    return fight.happened("time_passed").seconds / SEASON


def faults(sheet, **options):
    scenario = {"rules": "riddle", "options": options, "sides": {"a": sheet, "b": "soldier"}}
    return [fault.message for fault in creation_faults(certamen.build(scenario))]


@rule("creation.arts")
@pytest.mark.parametrize(("score", "cost"), [(1, 1), (2, 3), (3, 6), (5, 15)])
def test_each_level_of_an_art_costs_its_own_number(score, cost):
    assert f"its Arts cost {cost} points" in faults({"name": "A", "arts": {"creo": score}})[0]


@rule("creation.arts")
@pytest.mark.parametrize(("level", "budget"), [(2, 12), (3, 18), (4, 24), (5, 30)])
def test_each_proficiency_point_buys_x_art_points(level, budget):
    arts = dict.fromkeys(["creo", "muto", "rego", "vim", "ignem"][:level], 3)
    assert faults({"name": "A", "arts": arts, "art_proficiency": 6}, magic_level=level) == []
    over = {"name": "A", "arts": arts | {"terram": 1}, "art_proficiency": 6}
    assert f"gives {budget} at" in faults(over, magic_level=level)[0]


@rule("creation.arts")
@pytest.mark.parametrize(("method", "level"), [("points", 4), ("points-2", 2), ("points-5", 5)])
def test_a_bought_sorcerer_is_legal_and_can_cast_its_spell(method, level):
    for seed in range(12):
        sheet = rules.load("riddle").creation.methods[method](Cup(seed, "A"))
        assert faults(sheet, magic_level=level) == []
        scenario = certamen.build({"rules": "riddle", "sides": {"a": sheet, "b": "soldier"}})
        assert remarks(scenario) == []


@pytest.mark.parametrize("name", Library(rules.load("riddle")).names("combatants"))
def test_the_librarys_combatants_are_legal_and_can_use_all_they_have(name):
    assert (faults(name) == []) == (name != "demon")  # Its Forms are its nature, and not bought.
    assert remarks(certamen.build({"rules": "riddle", "sides": {"a": name, "b": "soldier"}})) == []


@rule("study.book", "study.experience")
def test_each_success_lowers_the_next_seasons_target_number(arena):
    fight = downtime(arena, student(5), {"study": "creo"})
    fight.rig("A", study=[5, 5, 4, 4, 3, 3, 2, 2, 1, 1, 1, 1]).run()
    assert [roll.against for roll in fight.find("rolled", purpose="study")] == [5, 3, 1]
    fight.in_order("paid", "studied", ("revised", {"path": "arts.creo", "value": 5}))
    assert (seasons(fight), fight["A"].experience, fight["A"].art_points) == (3, 0, 1)


@rule("study.book", "study.experience")
def test_a_study_set_aside_is_taken_up_where_it_stopped_and_paid_for_once(arena):
    fight = downtime(arena, student(5), {"study": "creo", "seasons": 1}, {"study": "creo"})
    fight.rig("A", study=faces(2, 4) + faces(3, 4)).run().happened("revised", path="arts.creo")
    assert (len(fight.find("paid")), fight.roll("A", "study").against) == (1, 3)


@rule("study.book", "study.experience")
@pytest.mark.parametrize(
    ("me", "why"),
    [
        (student(4), "it takes a source of 5, and the best to hand is 4"),
        (student(5, experience=2), "it costs 5 Art points, and A's experience gives 4"),
    ],
)
def test_study_needs_a_good_enough_book_and_the_points(arena, me, why):
    assert downtime(arena, me, {"study": "creo"}).run().happened("refused").why == why


@rule("study.region")
@pytest.mark.parametrize(("aspects", "dice"), [([], 4), ("creo", 5)])
def test_a_magic_aura_counts_as_a_book(arena, aspects, dice):
    fight = downtime(arena, student(), {"study": "creo"}, setting={"aura": 5, "aspects": aspects})
    fight.run().happened("revised", path="arts.creo", rule="study.region")
    assert len(fight.roll("A", "study").faces) == dice


@rule("study.research")
def test_research_combines_sources_within_ma_adds_a_season_and_leaves_a_book(arena):
    me = student(6, arts={"creo": 6}, vis_sources={"creo": 4}, experience=4)
    fight = downtime(arena, me, {"research": "creo"}, setting={"aura": 1})
    fight.rig("A", study=faces(4, 4) * 2).run().happened("revised", path="arts.creo", value=7)
    assert (total(fight.happened("studied").score), seasons(fight)) == (7, 1 + 2)
    assert fight.happened("revised", path="books.+").value == '{"art":"creo","score":7,"own":true}'


@rule("study.research")
def test_only_one_of_a_researchers_own_books_counts(arena):
    downtime(arena, student(-4, -4), {"research": "creo"}).run().happened("refused")
    downtime(arena, student(-4, 4), {"research": "creo"}).run().never("refused")


@rule("study.mastery")
def test_a_spell_is_mastered_for_experience(arena):
    me = sorcerer("mana-1", experience=1)
    fight = downtime(arena, me, {"master": "mana 1"}, {"perform": "mana 1"}).run()
    assert (("mastery", 2) in fight.happened("split").pool, fight["A"].experience) == (True, 0)


@rule("study.learning")
def test_a_formalised_spell_is_learned_from_one_who_has_it(arena):
    us = [sorcerer("bind-wound"), sorcerer(formal("bind-wound"), "bleed", name="B")]
    lessons = [{"learn": name, "from": "b"} for name in ("Bind Wound", "bleed")]
    fight = downtime(arena, us, *lessons, {"perform": "bind wound"}).run()
    assert fight.roll("A", "casting").against == 4
    assert "unknown formalised spell of B 'bleed'" in fight.happened("refused").why


@rule("lab.opening", "lab.enchanting", "lab.costs")
def test_bob_makes_his_brooch_with_13_dice_at_10_in_nine_months_for_ten_pawns(arena):
    fight = arena.load("riddle-brooch").rig("Bob", lab=[10] + [9] * 12).run()
    assert (len(fight.roll("Bob", "lab").faces), fight.roll("Bob", "lab").against) == (13, 10)
    assert [spent.seconds / SEASON for spent in fight.find("spent")] == [1, 2]
    assert (fight["Bob"].pawns, fight["Bob"].charges, fight.winner) == (0, 24, "covenant")


@rule("lab.enchanting")
def test_the_odds_of_the_brooch_agree_with_the_exact_chance():
    exact = 1 - 0.9**13
    side = certamen.estimate("riddle-brooch", fights=1500, seed=1, workers=1).sides["covenant"]
    assert round(exact, 3) == 0.746
    assert side.wins.low < exact < side.wins.high


@rule("lab.opening", "lab.costs")
def test_the_brooch_has_room_for_two_more_pawns(arena):
    more = [INSTIL, INSTIL, INSTIL | {"instil": "mana 1"}]
    fight = downtime(arena, enchanter(vis={"ignem": 9, "vim": 1}), *more)
    fight.rig("A", lab=faces(8, 8) + [10]).run()
    assert fight.happened("refused").why == "it takes 4 pawns, and the brooch has room for 2"
    assert fight["A"].charges == 48


@rule("lab.costs")
def test_a_failure_costs_a_season_and_no_vis(arena):
    fight = downtime(arena, enchanter(), INSTIL).rig("A", lab=faces(0, 8)).run()
    assert (seasons(fight), fight["A"].pawns, fight["A"].items) == (1, 9, 0)


@rule("lab.costs", "lab.enchanting")
@pytest.mark.parametrize(
    ("line", "options", "dice", "tn"),
    [
        ({"uses": 2, "charges": 48}, {}, 7, 9),
        ({"uses": 50, "bonus": 3}, {}, 11, 14),
        ({"uses": 51}, {}, 8, 18),
        ({"uses": 3}, {"lab_target": "skill"}, 8, 6 + 3 + 2),
    ],
)
def test_uses_raise_the_target_number_and_charges_cost_dice(arena, line, options, dice, tn):
    work = downtime(arena, enchanter(), INSTIL | line, options=options).run().happened("worked")
    assert (total(work.pool), total(work.target_number)) == (dice, tn)


@rule("lab.opening", "lab.costs")
@pytest.mark.parametrize(
    ("me", "line", "why"),
    [
        (enchanter(), {"open": "ring", "pawns": 2}, "it takes 2 of Vim vis, and A has 0"),
        (enchanter(), {"open": "brooch", "pawns": 2}, "it has been opened already"),
        (enchanter(), INSTIL | {"in": "broach"}, "did you mean 'brooch'?"),
        (enchanter(arts={"creo": 3, "ignem": 4}), INSTIL, "above Technique + Form, 7"),
        (enchanter(vis={}), INSTIL, "it takes 4 of Ignem or Creo vis"),
    ],
)
def test_lab_work_that_cannot_be_done_is_refused_with_its_reason(arena, me, line, why):
    assert why in downtime(arena, me, line).run().happened("refused").why


@rule("lab.talisman", "design.mastery")
def test_an_attuned_talisman_adds_two_dice_and_one_is_all_a_sorcerer_has(arena):
    work = [{"attune": "vim", "in": "brooch"}, {"perform": "mana 1"}]
    assert ("talisman", 2) in downtime(arena, enchanter(), *work).run().happened("split").pool
    me = enchanter(items=[{"name": "brooch", "capacity": 1}, use("staff-of-embers")])
    assert "has a talisman already" in downtime(arena, me, work[0]).run().happened("refused").why


@rule("recovery.pools")
def test_a_season_of_work_refills_the_pool_before_a_casting_but_not_after_it(arena):
    me = sorcerer("bind-wound", experience=1, sorcery_spent=20)
    fight = downtime(arena, me, {"master": "bind wound"}, {"perform": "bind wound", "dice": 9})
    assert fight.run()["A"].sorcery_spent == 9 - 2


@rule("design.requisites", "lab.enchanting")
@pytest.mark.parametrize("corpus", [3, 0])
def test_a_requisite_has_no_part_in_enchanting(arena, corpus):
    arts = {"muto": 6, "animal": 8, "corpus": corpus}
    me = sorcerer("the-beast-remade", arts=arts, sorcery={"discipline": 4}, vis={"animal": 5})
    me["magic_items"] = {"name": "ring", "capacity": 6}
    fight = downtime(arena, me, {"instil": "the beast remade", "in": "ring"})
    assert total(fight.run().happened("worked").pool) == 6 + 8 + 4


@rule("study.learning")
def test_a_lesson_waits_for_the_teacher_and_takes_the_season_of_both(arena):
    us = [sorcerer(), sorcerer(formal("bleed"), name="B", experience=1)]
    fight = downtime(arena, us, {"who": "B", "master": "bleed"}, {"learn": "bleed", "from": "b"})
    spent = [(each.who, each.seconds / SEASON) for each in fight.run().find("spent")]
    assert spent == [("B", 1), ("B", 1), ("A", 2)]


def test_a_spell_on_oneself_does_not_last_through_a_season_of_work(arena):
    boon = spell(target="self", duration="minutes", effects={"modify": {"sorcery-pool": 5}})
    work = [{"perform": "spell", "dice": 1}, {"master": "spell"}, {"perform": "spell"}]
    fight = downtime(arena, sorcerer(boon, experience=1), *work).rig("A", casting=[10]).run()
    assert ("spell", 5) not in fight.find("split")[1].pool
