"""Chapter nine of Lords of Men, and the core rules' falls, fire and Ranges, on a field."""

from collections import Counter

import pytest

import certamen
from tests.rules.ars5.cast import fighter, first, magus, rule, spell

DOORWAY = {"walls": [[[-60, 0], [-1, 0]], [[1, 0], [60, 0]]]}
WALL = {"walls": [[[-60, 0], [60, 0]]]}
OPEN = {"walls": [[[90, 90], [91, 90]]]}
ATTACK = [{"attack": "nearest"}]
SHOOT = [{"shoot": "nearest"}]
BOW = [{"name": "bow", "init": 1000, "attack": 10, "defense": 0, "damage": 5, "range": 30}]


def play(red, blue, field=None, rounds=1, seed=1, **keys):
    scenario = {"rules": "ars5", "sides": {"red": red, "blue": blue}, "max_rounds": rounds, **keys}
    if field:
        scenario["field"] = field
    return certamen.Encounter(certamen.build(scenario), seed).run()


def events(played, kind, **having):
    found = [event for event in played.events if type(event).__name__ == kind]
    return [e for e in found if all(getattr(e, key) == value for key, value in having.items())]


def rolled(played, who, purpose):
    return dict(events(played, "Rolled", who=who, purpose=purpose)[0].mods)


def post(name="B", **changes):
    """One who stands, and cannot be hurt."""
    return fighter(name, **{"soak": 900, "tactics": ["wait"], **changes})


def blows_in_the_last_round(played):
    start = max(n for n, e in enumerate(played.events) if type(e).__name__ == "RoundBegan")
    return [e for e in played.events[start:] if type(e).__name__ == "Struck"]


@rule("field.concealment")
@pytest.mark.parametrize(
    ("light", "attack", "defense"),
    [("dim", 1, 3), ("faint", 3, 6), ("night", 6, 9), ("dark", 9, 9)],
)
def test_the_light_of_the_setting_needs_no_field(light, attack, defense):
    played = play(first(tactics=ATTACK), post(), setting={"light": light})
    assert rolled(played, "A", "attack")["darkness"] == attack
    assert rolled(played, "B", "defense")["darkness"] == defense


@rule("field.concealment")
def test_one_who_sees_in_the_dark_has_all_the_advantage():
    played = play(first(senses="darkvision", tactics=ATTACK), post(), setting={"light": "dark"})
    assert rolled(played, "A", "attack")["darkness"] == 9
    assert "darkness" not in rolled(played, "B", "defense")


@rule("field.concealment")
def test_darkness_is_no_help_to_a_shot_and_a_torch_shows_its_bearer():
    archer = fighter("A", attacks=BOW, tactics=SHOOT, at=[0, 20])
    for torch, bonus in ((False, 9), (True, None)):
        played = play(archer, post(torch=torch, at=[0, 0]), OPEN, setting={"light": "night"})
        assert "darkness" not in rolled(played, "A", "attack")
        assert rolled(played, "B", "defense").get("darkness") == bonus


@rule("field.botch-dice")
@pytest.mark.parametrize(
    ("ground", "light", "dice"),
    [("firm", "dark", 5), ("rough", "bright", 2), ("mud", "bright", 3), ("rough", "night", 7)],
)
def test_poor_sight_and_bad_ground_add_botch_dice(ground, light, dice):
    field = {"areas": {"box": [[-9, -9], [9, 9]], "ground": ground}, "light": light}
    clumsy = first(tactics=ATTACK, at=[0, 2], dice={"attack": [0]})
    played = play(clumsy, post(at=[0, 0]), field)
    assert len(events(played, "Rolled", who="A", purpose="botch")[0].faces) == dice


@rule("field.cover")
def test_cover_and_concealment_do_not_add_up():
    field = {"low_walls": {"points": [[-9, 1], [9, 1]], "cover": 3}, "light": "dim"}
    played = play(fighter("A", attacks=BOW, tactics=SHOOT, at=[0, 20]), post(at=[0, 0]), field)
    defense = rolled(played, "B", "defense")
    assert (defense["three-quarters cover"], defense.get("darkness")) == (9, None)


@rule("field.cover")
def test_a_doorway_is_half_cover_and_a_corridor_is_none():
    corridor = {"walls": [[[-1, -30], [-1, 30]], [[1, -30], [1, 30]]]}
    for field, bonus in ((DOORWAY, 6), (corridor, None)):
        played = play(first(tactics=ATTACK, at=[0, 9]), post(at=[0, 0]), field)
        assert rolled(played, "B", "defense").get("doorway") == bonus


@rule("field.height")
def test_higher_ground_adds_one_to_attack_and_defense():
    field = {"areas": {"box": [[-9, -9], [9, 1]], "height": 1}}
    played = play(first(tactics=ATTACK, at=[0, 2]), post(at=[0, 0.5], tactics=ATTACK), field)
    assert rolled(played, "B", "attack")["higher ground"] == 1
    assert rolled(played, "B", "defense")["higher ground"] == 1
    assert "higher ground" not in rolled(played, "A", "attack")


@rule("field.narrows")
@pytest.mark.parametrize(("field", "y", "most"), [(OPEN, 0, 6), (WALL, 0.5, 4), (DOORWAY, 0, 2)])
def test_walls_lessen_the_number_who_can_attack_one(field, y, most):
    played = play(post(at=[0, y]), fighter("A", count=12, at=[0, 9]), field, rounds=3)
    assert len(blows_in_the_last_round(played)) == most


@rule("field.narrows")
def test_a_doorway_is_attacked_by_two_from_each_direction():
    mob = [fighter("North", count=5, at=[0, 9]), fighter("South", count=5, at=[0, -9])]
    played = play(post(at=[0, 0]), mob, DOORWAY, rounds=3)
    assert Counter(e.who[0] for e in blows_in_the_last_round(played)) == {"N": 2, "S": 2}


@rule("field.narrows")
@pytest.mark.parametrize("group", ["", "mob"])
def test_two_in_a_doorway_let_nobody_by(group):
    party = [post("Left", at=[-0.5, 0]), post("Right", at=[0.5, 0]), post("Ward", at=[0, -3])]
    mob = fighter("A", count=10, at=[0, 15], **({"group": group} if group else {}))
    played = play(party, mob, DOORWAY, rounds=4)
    assert all(one.y > 0 for one in played.world if one.side == "blue")
    assert 0 < len(blows_in_the_last_round(played)) <= 4
    assert not events(played, "Struck", target="Ward")


@rule("field.bodies", "field.narrows")
def test_a_group_at_a_doorway_deals_two_blows_and_not_six():
    band = fighter("A", attack=60, count=6, group="band", at=[0, 9])
    giant = post(at=[0, 0], soak=0, wound_ranges=[900, 901, 902, 903])
    assert len(events(play(giant, band, DOORWAY), "Wounded")) == 2
    assert len(events(play(giant, band), "Wounded")) == 6


@rule("field.bodies")
def test_a_group_and_a_defender_walk_through_a_doorway_and_keep_apart():
    march = [{"move": [0, -12]}]
    band = fighter("A", count=4, group="band", at=[0, 6], tactics=march)
    pair = [post("Ward", at=[8, 3], tactics=march), fighter("Guard", defends="Ward", at=[10, 3])]
    played = play([band, *pair], post(at=[0, 300]), DOORWAY, rounds=2)
    spots = [(one.x, one.y) for one in played.world if one.side == "red"]
    assert all(y < 0 for _, y in spots)
    assert len(set(spots)) == 6
    assert events(played, "Moved", who="Guard", how="follows")[0].path


@rule("field.bodies")
def test_a_defender_cannot_meet_a_blow_that_a_wall_hides():
    for guard_y, interposed in ((-1, 0), (1, 1)):
        party = [post("Ward", at=[0, 0]), post("Guard", defends="Ward", at=[3, guard_y * 0.6])]
        archer = fighter("A", attacks=BOW, tactics=[{"shoot": "Ward"}], at=[0, 20])
        assert len(events(play(archer, party, DOORWAY), "Interposed")) == interposed


@rule("combat.shooting")
def test_an_archer_with_no_line_spends_a_turn_to_get_one():
    played = play(fighter("A", attacks=BOW, at=[8, 8]), post(at=[8, -8], soak=0), DOORWAY, rounds=2)
    assert len(events(played, "Moved", who="A")) == len(events(played, "Shot")) == 1


def caster(range_, **changes):
    return magus(spells=[spell(range=range_)], tactics=[{"cast": "bolt"}, "wait"], **changes)


@rule("field.magic")
@pytest.mark.parametrize(
    ("range_", "gap", "casts"), [("voice", 9, 0), ("voice", 2, 1), ("sight", 2, 0)]
)
def test_in_the_dark_a_magus_senses_only_whom_he_can_touch(range_, gap, casts):
    played = play(caster(range_), post(), distance=gap, setting={"light": "dark"})
    assert len(events(played, "Cast")) == casts


@rule("field.magic")
@pytest.mark.parametrize("range_", ["voice", "sight"])
def test_a_magus_walks_round_a_wall_to_cast_and_never_casts_through_one(range_):
    sides = caster(range_, at=[4, 3]), post(at=[4, -3])
    played = play(*sides, DOORWAY)
    assert events(played, "Moved", who="M", how="walks")
    assert events(played, "Cast")
    assert not events(play(*sides, {**WALL, "bounds": [[-60, -9], [60, 9]]}), "Cast")


@rule("field.magic")
def test_an_arcane_connection_needs_no_line():
    played = play(
        caster("arcane-connection", at=[4, 3], connections={"B": 1}), post(at=[4, -3]), DOORWAY
    )
    assert events(played, "Cast")
    assert not events(played, "Moved", who="M")


@rule("injury.falls")
@pytest.mark.parametrize(("ground", "bonus"), [("firm", 12), ("water", 6)])
def test_a_fall_does_one_for_each_two_feet(ground, bonus):
    wings = [{"name": "flying", "rounds": 1}]
    bird = post(soak=5, aloft=8, at=[0, 0], conditions=wings, dice={"damage": [4], "soak": [2]})
    field = {"areas": {"box": [[-3, -3], [3, 3]], "ground": ground}}
    played = play(post("A", at=[0, 30]), bird, field, rounds=2)
    assert rolled(played, "B", "damage") == {"the fall": bonus}
    assert events(played, "Wounded")[0].amount == {12: 2, 6: 1}[bonus]


@rule("injury.fire")
def test_a_fire_burns_all_but_the_immune():
    field = {"areas": {"box": [[-3, -3], [3, 3]], "ground": "fire"}}
    salamander = post("A", at=[2, 2], virtues="greater-immunity-fire")
    played = play(salamander, post(soak=5, at=[0, 0], dice={"damage": [8], "soak": [2]}), field)
    assert [(e.who, e.amount) for e in events(played, "Wounded")] == [("B", 3)]


@rule("field.bodies")
def test_a_group_breaks_up_when_a_wall_hides_its_vanguard_from_the_melee():
    band = [post("Chief", group="g", vanguard=True, at=[5, -1]), post(group="g", at=[0, 0])]
    played = play(first(tactics=ATTACK, at=[0, 1.5]), band, DOORWAY)
    assert events(played, "Scattered")
    assert [blow.target for blow in events(played, "Struck")] == ["B"]
