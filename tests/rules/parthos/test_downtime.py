import pytest

from tests.rules.causes import because
from tests.rules.parthos.people import brute, mage, rule, spell


def school(arena, *lessons, spells=None, teacher=(), student=()):
    """An 11th-level illusionist who knows 6 levels of enchantment, and a student of sorcery."""
    spells = spells or [spell(list="illusion", level=3)]
    master = {
        "level": 11,
        "class_list": "illusion",
        "lists": {"enchantment": 6},
        "will": 60,
        "mt": 25,
    }
    pupil = {"name": "Pupil", "spells": [], "level": 11, "iq": 50, "mt": 14, "silver": 2000}
    cast = [mage(*spells, **master | dict(teacher)), mage(**pupil | dict(student))]
    scenes = [
        {"downtime": step} if isinstance(step, str) else {"activities": step}
        for step in lessons or [teach()]
    ]
    return arena(cast, scenes=scenes)


def teach(name="bolt", **keys):
    return {"who": "Mage", "teach": name, "at": "Pupil", **keys}


def succeed(fight, times=1):
    return fight.rig("Mage", teaching=[2] * times).rig("Pupil", learning=[2] * times).run()


@rule("teaching.level")
@pytest.mark.parametrize(
    ("on", "level", "invented", "can"),
    [
        ("illusion", 6, False, True),
        ("illusion", 7, False, False),
        ("enchantment", 1, False, True),
        ("enchantment", 2, False, False),
        ("illusion", 11, True, True),
    ],
)
def test_a_teacher_must_be_five_levels_above_the_spell(arena, on, level, invented, can):
    fight = school(arena, spells=[spell(list=on, level=level, invented=invented)]).run()
    assert (len(fight.find("taught")), len(fight.find("refused"))) == (can, not can)


@rule("teaching.rolls")
@pytest.mark.parametrize(
    ("on", "his", "hers", "learned"),
    [
        ("illusion", 80, 52, 1),
        ("illusion", 81, 52, 0),
        ("illusion", 80, 53, 0),
        ("enchantment", 65, 52, 1),
        ("enchantment", 66, 52, 0),
    ],
)
def test_both_must_pass_and_the_teachers_own_list_takes_fifteen_off(arena, on, his, hers, learned):
    fight = school(arena, spells=[spell(list=on)]).rig("Mage", teaching=his)
    assert fight.rig("Pupil", learning=hers).run()["Pupil"].learned == learned
    assert fight.roll("Mage", "teaching").against == 65


@rule("teaching.costs")
@pytest.mark.parametrize(("lists", "price"), [({}, 900), ({"illusion": 1}, 150)])
def test_a_spell_costs_fifty_a_level_and_a_new_list_750(arena, lists, price):
    fight = succeed(school(arena, student={"lists": lists}))
    assert (fight["Pupil"].silver, fight["Mage"].silver) == (2000 - price, 0)


@rule("teaching.costs")
def test_a_student_who_cannot_pay_gets_no_lesson(arena):
    fight = school(arena, student={"silver": 899}).run()
    assert fight.happened("refused").why == "it costs 900 ss, and Pupil has 899"


@rule("teaching.limits", "teaching.lists")
@pytest.mark.parametrize(("pause", "tries"), [("19 hours", 1), ("20 hours", 2)])
def test_a_spell_can_be_tried_once_a_day_and_a_failure_costs_nothing(arena, pause, tries):
    fight = school(arena, teach(), pause, teach()).rig("Pupil", learning=[99] * tries).run()
    assert (len(fight.find("taught")), fight["Pupil"].silver) == (tries, 2000)


@rule("teaching.limits")
def test_lessons_go_on_daily_until_one_takes(arena):
    fight = school(arena, teach(days=5)).rig("Mage", teaching=[2] * 3)
    fight.rig("Pupil", learning=[99, 99, 2]).run()
    assert [lesson.when / 86_400 for lesson in fight.find("taught")] == [0, 1, 2]


THREE = [spell(list="illusion"), spell("veil", list="illusion"), spell("charm", list="enchantment")]


@rule("teaching.limits")
@pytest.mark.parametrize(
    ("pause", "second", "learned"),
    [("6 days", "veil", 1), ("1 week", "veil", 2), ("1 hour", "charm", 2)],
)
def test_one_spell_of_each_list_can_be_learned_in_a_week(arena, pause, second, learned):
    fight = school(arena, teach(), pause, teach(second), spells=THREE)
    assert succeed(fight, learned)["Pupil"].learned == len(fight.find("taught")) == learned


@rule("teaching.items")
def test_magical_items_override_the_rules_of_teaching(arena):
    spells = [spell(list="illusion", level=9), THREE[1]]
    items = {"teacher": {"items": "masters-lectern"}, "student": {"items": "circlet of recall"}}
    fight = succeed(school(arena, [teach(), teach("veil")], spells=spells, **items), 2)
    assert (fight["Pupil"].learned, fight.roll("Pupil", "learning").against) == (2, 62)


@rule("teaching.lists")
def test_a_spell_once_learned_is_not_taught_again(arena):
    fight = succeed(school(arena, teach(), "1 week", teach()))
    assert fight.happened("refused").why == "Pupil knows it already"


@rule("teaching.lists")
def test_a_spell_learned_is_cast_in_the_next_fight(arena):
    pupil = mage(name="Pupil", spells=[], silver=800)
    teacher = mage(spell(list="illusion"), class_list="illusion", level=6, tactics="wait")
    scenes = [{"activities": teach()}, {"fight": {"blue": brute(tactics="wait", at=[50, 0])}}]
    succeed(arena([teacher, pupil], scenes=scenes, max_rounds=1)).happened("cast", who="Pupil")


@rule("casting.rituals")
@pytest.mark.parametrize(("later", "lasts"), [("23 hours", True), ("1 day", False)])
def test_a_ritual_takes_its_time_and_lasts_from_when_it_is_finished(arena, later, lasts):
    keys = {"type": "ritual", "casting_time": "3 days", "duration": "1 day", "area": 5}
    rite = spell("rite", effects={"ward": {"fire": 3}}, **keys)
    fight = school(
        arena,
        {"who": "Mage", "perform": "rite"},
        later,
        spells=[rite],
        teacher={"class_list": "sorcery"},
    )
    fight.rig("Mage", casting=50).run()
    assert (fight.happened("spent").seconds, fight.happened("cast").cost) == (3 * 86_400, 10)
    assert fight["Pupil"].has("rite") is lasts


@rule("rest")
@pytest.mark.parametrize(("rest", "stamina", "power"), [("4 hours", 1, 20), ("1 week", 30, 40)])
def test_rest_restores_stamina_and_power_points_and_wakes_the_unconscious(
    arena, rest, stamina, power
):
    me = arena(mage(stamina=0, power=0), scenes={"downtime": rest}).run()["Mage"]
    assert (me.stamina, me.power, me.active) == (stamina, power, True)


def test_what_rest_restores_is_owed_to_the_passing_of_time(arena):
    fight = arena(mage(power=0), scenes={"downtime": "1 hour"}).run()
    assert because(fight, "recovered") == ["time_passed"]


@rule("teaching.lists")
@pytest.mark.parametrize(
    ("student", "learned"),
    [
        ({"level": 5}, 0),
        ({"level": 6}, 1),
        ({"level": 3, "class_list": "illusion"}, 0),
        ({"level": 4, "class_list": "illusion"}, 1),
    ],
)
def test_there_is_no_fee_for_a_spell_that_the_student_could_not_attempt(arena, student, learned):
    fight = school(arena, spells=[spell(list="illusion", level=6)], student=student)
    pupil = (succeed(fight) if learned else fight.run())["Pupil"]
    assert (pupil.learned, pupil.silver < 2000) == (learned, learned)


@rule("cannibalizing.return")
@pytest.mark.parametrize(("time", "casts"), [("23 hours", 2), ("1 day", 1)])
def test_borrowed_points_go_after_a_day_even_between_two_activities(arena, time, casts):
    rite = spell("rite", cost=4, type="ritual", casting_time=time, effects={"heal": 1})
    caster = mage(rite, max_power=0, borrowed_power=8, lent_stamina=16, dice={"casting": 50})
    fight = arena(caster, scenes={"activities": [{"who": "Mage", "perform": "rite"}] * 2}).run()
    assert len(fight.find("cast")) == casts
