"""Cones and lines spread from their maker; and an effect may be for those who make its roll."""

import pytest

import certamen
from tests.rules.ars5.cast import fighter, first, magus, rule, wounds

BREATH = {"name": "breath", "form": "ignem", "paces": 20, "effects": {"wound": "light"}}
LESSER = {"wound": "light", "save": 9, "if_saved": True}
SPOTS = {
    "Near": [4, 0],
    "Beside": [4, 3],
    "Far": [19, 0],
    "Wing": [16, 7],
    "Beyond": [21, 0],
    "Behind": [-3, 0],
}


def drake(**power):
    return first("Drake", might=30, at=[0, 0], powers=[BREATH | power])


def crowd(**spots):
    return [fighter(name, at=at) for name, at in (spots or SPOTS).items()]


def hurt(fight):
    return {one.name for one in fight.world.combatants if sum(wounds(one))}


@rule("magic.effects")
@pytest.mark.parametrize(
    ("shape", "caught"),
    [
        ({"cone": 20}, {"Near", "Far", "Wing"}),
        ({"arc": 60}, {"Near", "Far", "Wing"}),
        ({"arc": 180}, {"Near", "Far", "Wing", "Beside"}),
        ({"cone": 10}, {"Near", "Far"}),
        ({"line": 6}, {"Near", "Far", "Beside"}),
        ({"line": 1}, {"Near", "Far"}),
    ],
)
def test_it_strikes_all_in_its_way_as_far_as_it_reaches(ring, shape, caught):
    assert hurt(ring(drake(**shape), crowd()).play("Drake", power="breath", at="Near")) == caught


def test_it_can_be_aimed_at_a_point(ring):
    fight = ring(drake(line=1), crowd()).play("Drake", power="breath", to=[-10, 0])
    assert hurt(fight) == {"Behind"}


def test_a_wall_stops_it(ring):
    field = {"walls": [[[10, -30], [10, 30]]]}
    fight = ring(drake(cone=20), crowd(), field=field).play("Drake", power="breath", at="Near")
    assert hurt(fight) == {"Near"}


def test_the_arc_of_fiery_ribbons_goes_as_far_as_the_voice(ring):
    arc = {"use": "arc-of-fiery-ribbons", "effects": {"wound": "light"}}
    maga = magus(arts={"creo": 30, "ignem": 30}, spells=[arc], at=[0, 0])
    others = {"Near": [4, 0], "Aside": [4, 3], "Far": [40, 20]}
    for words, caught in (("firm", {"Near"}), ("loud", {"Near", "Far"})):
        fight = ring(maga, crowd(**others)).rig("M", casting=5)
        assert hurt(fight.play("M", cast="arc of fiery ribbons", at="Near", words=words)) == caught


def test_it_passes_over_those_beneath_the_flier_that_it_is_aimed_at(ring):
    flier = fighter("Bird", at=[10, 0], aloft=15, qualities={"name": "wings", "effects": "fly"})
    field = {"walls": [[[50, 50], [51, 50]]]}
    fight = ring(drake(line=1), [flier, *crowd(Under=[5, 0])], field=field)
    assert hurt(fight.play("Drake", power="breath", at="Bird")) == {"Bird"}


def test_one_that_helps_is_aimed_at_a_friend(arena):
    ours = [
        drake(cone=20, effects={"modify": {"soak": 5}}) | {"tactics": [{"power": "breath"}]},
        fighter("Friend", at=[5, 0], tactics=["wait"]),
    ]
    fight = arena(ours, fighter("T", at=[-30, 0], tactics=["wait"])).step_round()
    assert fight["Friend"].has("breath")


@pytest.mark.parametrize(
    ("friend_at", "foes_at", "breathes"),
    [([-2, 0], 15, True), ([6, 1], 15, False), ([22, 0], 24, False), ([2, 0], 24, True)],
)
@pytest.mark.parametrize("tactics", [[], [{"power": "breath", "when": "allies_in_blast == 0"}]])
def test_nobody_breathes_through_a_friend(arena, friend_at, foes_at, breathes, tactics):
    ours = [
        drake(cone=20) | {"tactics": tactics},
        fighter("Friend", at=friend_at, tactics=["wait"]),
    ]
    theirs = [one | {"tactics": ["wait"]} for one in crowd(One=[foes_at, 0], Two=[foes_at, 2])]
    assert bool(arena(ours, theirs).step_round().find("unleashed")) == breathes


@pytest.mark.parametrize(
    ("keys", "complaint"),
    [
        ({"cone": 5, "radius": 2}, "it has a `radius` and a `cone`"),
        ({"line": 1, "range": "personal"}, "`line` needs a length"),
        ({"cone": 5, "paces": 0, "range": "sight"}, "`cone` needs a length"),
        ({"cone": 5, "effects": {"zone": 3, "harm": 5}}, "a zone or a wall has its own shape"),
        ({"effects": {"wound": "light", "if_saved": True}}, "`if_saved` needs a `save`"),
        ({"effects": LESSER | {"save": 0}}, "`if_saved` needs a `save`"),
        ({"effects": LESSER | {"each_round": True}}, "at once, and only once"),
        ({"effects": LESSER | {"on": "round-end"}}, "at once, and only once"),
        ({"effects": LESSER | {"zone": 3}}, "at once, and only once"),
        ({"cone": 5, "with_attack": True}, "takes one victim"),
        ({"uses_a_day": 0}, "uses_a_day"),
        ({"effects": "dispel", "works_on": {"up_to": 20, "plus": 5}}, "goes with `up_to`"),
    ],
)
def test_what_cannot_be_played_is_refused(keys, complaint):
    with pytest.raises(certamen.BadInput, match=complaint):
        certamen.build({"rules": "ars5", "sides": {"a": drake(**keys), "b": fighter("T")}})


@rule("magic.effects")
@pytest.mark.parametrize(("die", "taken"), [(8, (0, 0, 1, 0)), (9, (1, 0, 0, 0))])
def test_one_who_makes_the_roll_suffers_what_is_for_those_who_do(ring, die, taken):
    effects = [{"wound": "heavy", "save": 9}, {"wound": "light", "save": 9, "if_saved": True}]
    fight = ring(drake(effects=effects), crowd(T=[4, 0])).rig("T", save=die)
    fight.play("Drake", power="breath", at="T")
    assert wounds(fight.world["T"]) == taken
    assert ("T escapes the worst of breath." in fight.narration()) == (die == 9)


def test_nobody_is_said_to_escape_what_is_only_for_those_who_make_the_roll(ring):
    fight = ring(drake(effects=LESSER), crowd(T=[4, 0])).rig("T", save=9)
    assert hurt(fight.play("Drake", power="breath", at="T")) == {"T"}
    assert "escapes" not in fight.narration()


def test_it_cannot_be_aimed_at_the_spot_where_its_maker_stands(arena):
    lines = [{"power": "breath", "to": [0, 0]}, "wait"]
    fight = arena(drake(cone=20) | {"tactics": lines}, crowd(T=[4, 0])).step_round()
    assert not fight.find("unleashed")
