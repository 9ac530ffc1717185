from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

import certamen
from certamen import rules
from certamen.core.combatant import Combatant
from certamen.core.dice import Cup
from certamen.core.notation import parse_dice
from certamen.core.side import Side, apart, nearest_of
from tests.support import RULE_SETS


def test_a_seed_gives_these_dice_for_ever():
    """Worked out from the format's description: BLAKE2b of `seed/name/block`, a byte a die."""
    from hashlib import blake2b

    block = blake2b(b"7/Grog/0").digest() + blake2b(b"7/Grog/1").digest()
    cup = Cup(7, "Grog")
    expected = [byte % 10 + 1 for byte in block if byte < 250]
    assert [cup.face(10) for _ in expected] == expected


@pytest.mark.parametrize("sides", [6, 10, 20, 100])
def test_no_face_is_favoured(sides):
    cup, each = Cup(1, "A"), 500
    counts = Counter(cup.face(sides) for _ in range(each * sides))
    chi_squared = sum((counts[face] - each) ** 2 / each for face in range(1, sides + 1))
    assert chi_squared < sides + 4 * (2 * sides) ** 0.5


def test_adding_a_fighter_leaves_the_others_dice_alone(arena):
    def first_roll(*allies):
        return arena(["soldier", *allies], "wolf").step_round().find("rolled", who="wolf")[0]

    assert first_roll() == first_roll("bandit")


points = st.tuples(st.integers(-80, 80), st.integers(-20, 20))


@given(
    st.lists(points, min_size=30, max_size=120),
    st.lists(st.tuples(st.integers(0, 29), points, st.integers(0, 30))),
)
def test_the_grid_finds_what_a_search_of_everyone_finds(places, moves):
    side = Side("crowd")
    for number, (x, y) in enumerate(places):
        member = Combatant(str(number), "crowd")
        member.number, member.x, member.y = number, float(x), float(y)
        side.members.append(member)
        side.stand(member)
    for index, (x, y), radius in moves:
        assert side.nearest(x, y) is nearest_of(side.standing, x, y)
        near = {m.name for m in side.standing if apart(m, x, y) <= radius}
        assert {m.name for m in side.within(x, y, radius)} == near
        side.place(side.members[index], float(y), float(x))


@pytest.mark.parametrize("name", RULE_SETS)
def test_the_table_that_fights_follow_is_what_the_live_machine_does(name):
    round_ = rules.load(name).round
    machine, visited = round_.machine, []
    machine.set_state("opening")
    for _ in range(len(round_.phases) + 2):
        before = machine.state
        machine.next()
        assert round_.table["next"][before] == machine.state
        visited.append(machine.state)
    assert visited == [*round_.phases, "closing", "opening"]


def test_a_world_handed_out_never_changes():
    fight = certamen.Encounter("skirmish", 1)
    before = fight.world
    copy = before.as_json()
    fight.run()
    assert before.as_json() == copy != fight.world.as_json()
    with pytest.raises(AttributeError):
        before["Grog 1"].x = 3
    with pytest.raises(TypeError):
        before["Grog 1"].tracks["wounds"] = 3
    with pytest.raises(AttributeError):
        fight.events[0].who = "Nobody"


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("2D6 + 3", "2d6+3"),
        ("d8", "1d8"),
        ("+5", "5"),
        ("d%", "1d100"),
        ("1d4−1", "1d4-1"),
        ("−2", "-2"),
    ],
)
def test_dice_notation_as_people_type_it(text, meant):
    assert str(parse_dice(text)) == meant


@pytest.mark.parametrize(
    "text", ["", "d", "2d", "d0", "0d6", "2d6+", "1 2", "2d6 3", "1001d6", "d999", "٣"]
)
def test_what_is_not_dice_notation_is_refused(text):
    with pytest.raises(ValueError, match=r"dice|die"):
        parse_dice(text)


@given(st.text("0123456789dD%+-− ", max_size=12))
def test_dice_notation_is_read_back_or_refused(text):
    try:
        dice = parse_dice(text)
    except ValueError:
        return
    assert str(parse_dice(str(dice))) == str(dice)
