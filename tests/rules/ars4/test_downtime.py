import pytest

from certamen import rules
from certamen.core.dice import Cup
from certamen.scenario.checks.remarks import creation_faults
from tests.rules.ars4.figures import fighter, psion, rule

CREATION = rules.load("ars4").creation


def after(arena, cast, *activities, time="1 second", **scenario):
    lines = [{"who": "A", **activity} for activity in activities]
    return arena(cast, scenes=[{"downtime": time, "activities": lines}], **scenario).run()


@rule("growth.experience")
@pytest.mark.parametrize(("experience", "gains"), [(7, [7]), (6, [])])
def test_going_from_six_to_seven_costs_seven(arena, experience, gains):
    fight = after(
        arena, fighter("A", abilities={"finesse": 6}, experience=experience), {"improve": "Finesse"}
    )
    assert [event.value for event in fight.find("revised")] == gains
    assert fight["A"].experience == experience - sum(gains)


@rule("growth.experience")
@pytest.mark.parametrize("score", ["str", "true-faith", "purity", "insight"])
def test_some_scores_cannot_be_bought(arena, score):
    fight = after(arena, fighter("A", experience=99), {"improve": score})
    assert "raises only Abilities" in fight.happened("refused").why


@rule("growth.experience")
def test_what_is_learnt_counts_in_the_next_fight(arena):
    me = {"name": "A", "abilities": {"brawling": 2}, "experience": 3}
    scenes = [{"activities": {"who": "A", "improve": "brawling"}}, {"fight": {"blue": "soldier"}}]
    assert arena(me, scenes=scenes).run().find("struck", who="A")[0].attack[0] == ("Attack", 3)


@rule("growth.skills")
@pytest.mark.parametrize(
    ("teacher", "pupil", "experience", "score", "left"),
    [(12, 3, 6, 6, 0), (12, 3, 4, 5, 1), (5, 4, 9, 5, 8), (2, 0, 9, 2, 6), (3, 1, 6, 4, 0)],
)
def test_a_pupil_gains_the_teacher_s_score_over_his_own(
    arena, teacher, pupil, experience, score, left
):
    cast = [
        fighter("A", abilities={"single-weapon": pupil}, experience=experience),
        fighter("T", abilities={"single-weapon": teacher}),
    ]
    fight = after(arena, cast, {"learn": "single weapon", "from": "T"})
    assert (fight.happened("revised").value, fight["A"].experience) == (score, left)


@rule("growth.skills")
def test_a_talent_cannot_be_taught_nor_a_skill_read(arena):
    cast = [fighter("A", experience=9), fighter("T", abilities={"finesse": 9})]
    fight = after(arena, cast, {"learn": "finesse", "from": "T"}, {"learn": "bows", "source": 9})
    talent, skill = fight.find("refused")
    assert ("a Talent cannot" in talent.why, skill.why) == (True, "a Skill needs a teacher")


@rule("growth.knowledges")
@pytest.mark.parametrize(("current", "gain"), [(2, 5), (5, 2)])
def test_a_knowledge_is_learnt_for_no_experience(arena, current, gain):
    fight = after(arena, fighter("A", knowledges={"law": current}), {"learn": "law", "source": 12})
    assert (fight.happened("revised").value, fight.happened("trained").experience) == (
        current + gain,
        0,
    )


@rule("growth.disciplines")
def test_a_discipline_opens_its_powers(arena):
    raising = {"improve": "mind thrust", "levels": 2}
    fight = after(
        arena, psion(powers="mind thrust", experience=13), raising, {"buy": "telepathy"}, raising
    )
    assert fight.happened("refused").why == "A has no access to telepathy"
    assert (fight.happened("revised").value, fight["A"].experience) == (2, 0)


@rule("recovery.reserve")
@pytest.mark.parametrize(
    ("activities", "time", "reserve"),
    [
        ([], "1 day", 4),
        ([{"do": "sleep", "for": "3 hours"}], "3 hours", 12),
        ([{"do": "toil", "for": "1 day"}], "1 day", 0),
        ([], "9 days", 16),
    ],
)
def test_reserve_returns_by_focus_and_activity(arena, activities, time, reserve):
    assert after(arena, psion(reserve=0), *activities, time=time)["A"].reserve == reserve


@rule("recovery.body")
@pytest.mark.parametrize(("time", "wounds"), [("6 days", 2), ("1 week", 1), ("8 days", 0)])
def test_body_levels_heal_worst_first(arena, time, wounds):
    fight = after(arena, fighter("A", wounds=2, fatigue=5), time=time)
    assert (fight["A"].wounds, fight["A"].fatigue, fight["A"].status) == (wounds, 0, "active")


@rule("recovery.body", "recovery.reserve")
def test_short_rests_add_up(arena):
    fight = arena(psion(wounds=1, reserve=0), scenes=[{"downtime": "4 hours"}] * 6).run()
    assert (fight["A"].wounds, fight["A"].reserve) == (0, 4)


def faults(arena, **sheet):
    return [
        f.message for f in creation_faults(arena({"name": "A", **sheet}, fighter("B")).scenario)
    ]


@rule("creation")
def test_seven_points_buy_characteristics_and_weaknesses_give_more(arena):
    assert faults(arena, characteristics={"int": 3, "per": 1}) == []
    assert faults(arena, characteristics={"int": 4, "str": -2}) == []
    assert "cost 8 points of 7" in faults(arena, characteristics={"int": 3, "per": 1, "sta": 1})[0]


@rule("creation")
def test_a_rolled_pair_of_nine_is_five_and_four(arena):
    def legal(first, second):
        return not faults(arena, made_by="roll", characteristics={"int": first, "per": second})

    assert [n for n in range(10) if legal(n, 9 - n)] == [4, 5]
    assert not legal(5, 5)


@rule("creation")
@pytest.mark.parametrize("method", ["roll", "points"])
def test_a_new_character_is_legal_and_a_total_below_zero_is_rolled_again(arena, method):
    made = [CREATION.methods[method](Cup(seed, "A")) for seed in range(60)]
    assert not any(faults(arena, **sheet) for sheet in made)
    if method == "roll":
        assert min(sum(sheet["characteristics"].values()) for sheet in made) == 0


@rule("recovery.reserve", "recovery.body")
def test_a_season_of_study_is_ordinary_activity(arena):
    cast = [psion(reserve=0, fatigue=2), fighter("Old Tom", knowledges={"law": 5})]
    fight = after(arena, cast, {"learn": "law", "from": "old tom"})
    assert fight.happened("trained").by == "Old Tom"
    assert (fight["A"].reserve, fight["A"].fatigue) == (16, 0)


@rule("growth.knowledges")
@pytest.mark.parametrize(
    ("learning", "current", "scores"),
    [("unlimited", 1, [6]), ("unlimited", 5, [6]), ("unlimited", 6, []), ("up-to-source", 1, [5])],
)
def test_a_pupil_may_pass_the_source(arena, learning, current, scores):
    me = fighter("A", knowledges={"law": current})
    fight = after(arena, me, {"learn": "law", "source": 5}, options={"learning": learning})
    assert [event.value for event in fight.find("revised")] == scores


@rule("growth.experience", "growth.skills")
@pytest.mark.parametrize(
    ("activity", "why"),
    [
        ({"improve": "bows"}, "a new Skill needs a teacher"),
        ({"improve": "mud"}, "a new Skill needs a teacher"),
        ({"improve": "faith"}, "a Talent cannot be learned"),
        ({"learn": "swim", "source": 9}, "a Skill needs a teacher"),
        ({"learn": "awareness", "source": 9}, "a Talent cannot be learned"),
        ({"learn": "juggling", "from": "T"}, "nothing to teach"),
        *[({"learn": x, "source": 9}, "not an Ability") for x in ("purity", "str", "creo")],
    ],
)
def test_what_cannot_be_had_alone_is_refused(arena, activity, why):
    fight = after(arena, [fighter("A", experience=99), fighter("T")], activity)
    assert why in fight.happened("refused").why


@rule("growth.skills")
def test_a_pupil_with_no_experience_wastes_no_season(arena):
    cast = [fighter("A"), fighter("T", abilities={"bows": 9})]
    fight = after(arena, cast, {"learn": "bows", "from": "T"})
    assert fight.happened("refused").why == "it costs 1 experience, and A has 0"


@rule("growth.disciplines", "growth.experience")
@pytest.mark.parametrize("power", ["project force", "hurl"])
def test_any_power_of_a_discipline_can_be_bought_and_then_used(arena, power):
    library = {"powers": {"hurl": {"use": "telekinesis", "name": "hurl"}, "part": {"range": "eye"}}}
    scenes = [
        {"activities": {"who": "A", "improve": power, "levels": 3}},
        {"fight": {"blue": "bandit"}, "max_rounds": 1},
    ]
    me = psion(experience=6, tactics={"use": power}, dice={"power": 9})
    fight = arena(me, scenes=scenes, library=library).run()
    assert (fight.roll("A", "power").total, fight["A"].experience) == (9 + 4 + 3 + 2, 0)
