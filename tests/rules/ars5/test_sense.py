"""The built-in play uses this game's magic, Qualities and options when they help, and only then."""

import pytest

from certamen.testing import use
from tests.rules.ars5.cast import fighter, magus, spell

FORMULAIC = {"improvising": False}
FLOAT = spell(
    "float",
    level=5,
    range="personal",
    duration="diameter",
    effects={"fly": True, "inflict": "rooted"},
)
FLAME = spell("flame", effects={"harm": 20})


def choices(fight, who, rounds=1):
    return [one.action for one in fight.step_round(rounds).find("chose", who=who, moment="action")]


def verbs(fight, who, rounds=1):
    return [action.what or action.do for action in choices(fight, who, rounds)]


def post(name="B", **changes):
    return fighter(name, tactics="wait", **changes)


def creature(*powers, **changes):
    return {"name": "X", "might": 20, "powers": list(powers), **changes}


def power(effects, **changes):
    return {"name": "knack", "form": "vim", "cost": 1, "effects": effects, **changes}


def test_a_power_of_voice_range_is_not_tried_from_a_shout_away(arena):
    dread = creature(power({"fear": True}, range="voice"))
    assert verbs(arena(dread, post(), distance=45), "X") == ["move"]


@pytest.mark.parametrize(
    ("effects", "foe"),
    [
        ({"inflict": "bandaged"}, "soldier"),
        ({"inflict": "berserk"}, "soldier"),
        ({"inflict": "muffled"}, "soldier"),
        ({"inflict": "breathless"}, "skeleton"),
        ({"harm": 12, "kind": "fire", "on": "burnt", "at": "me"}, "soldier"),
    ],
)
def test_a_foe_is_spared_what_would_not_hinder_it(arena, effects, foe):
    me = creature(power(effects, duration="sun"))
    assert "knack" not in verbs(arena(me, use(foe, tactics="wait"), distance=10), "X", 3)


@pytest.mark.parametrize(("known", "floats"), [([FLOAT, FLAME], True), ([FLOAT], False)])
def test_a_magus_floats_up_only_if_he_can_fight_from_there(arena, known, floats):
    foes = post(count=3, attack=20, damage=15)
    fight = arena(magus(spells=known), foes, distance=10, options=FORMULAIC)
    assert ("float" in verbs(fight, "M")) == floats


def test_a_magus_with_spells_to_cast_does_not_begin_a_boon_that_he_must_keep_up(arena):
    keys = {"range": "personal", "duration": "concentration"}
    winds = spell("winds", effects={"modify": {"defense": 9}}, **keys)
    fight = arena(magus(spells=[winds, FLAME]), post(count=4), distance=10, options=FORMULAIC)
    assert verbs(fight, "M", 2) == ["flame", "flame"]


def test_a_lone_creature_holds_a_foe_with_a_power_that_it_concentrates_on(arena):
    me = creature(power({"bind": True}, duration="concentration"))
    assert verbs(arena(me, post(), distance=10), "X") == ["knack"]


def test_one_with_a_short_range_lets_a_swordsman_come_to_it(arena):
    me = creature(power({"sleep": True}, paces=5))
    fight = arena(me, fighter("B", init=-1000, attack=20), distance=35)
    assert verbs(fight, "X", 2) == ["wait", "knack"]


def test_a_spirit_that_fights_with_its_hands_keeps_its_body(arena):
    assert "coagulation" not in verbs(arena(use("fimus", name="X"), post(soak=12)), "X", 6)


def test_a_spirit_that_cannot_fight_puts_off_its_body_and_leaves(arena):
    fight = arena(use("nasir", name="X"), fighter("B", attack=20, init=-1000), distance=30)
    assert verbs(fight, "X") == ["spirit form"]
    assert fight.step_round(12)["X"].status == "fled"


@pytest.mark.parametrize(("arts", "dispels"), [(["corpus"], True), (["herbam"], False)])
def test_a_dispel_is_kept_for_magic_of_its_own_form(arena, arts, dispels):
    hide = spell("hide", form="corpus", level=5, duration="sun", effects={"modify": {"soak": 3}})
    foe = magus("B", spells=[hide], already_cast="hide", tactics="wait")
    me = creature(power({"dispel": True}, works_on={"arts": arts}))
    assert ("knack" in verbs(arena(me, foe, distance=10), "X")) == dispels


@pytest.mark.parametrize(("parma", "draws"), [(0, True), (60, False)])
def test_a_ward_is_not_raised_if_it_cannot_penetrate(arena, parma, draws):
    ward = spell("ward", range="personal", duration="sun", level=10, effects={"repel": "demon"})
    demon = post(might=5, kinds="demon", magic_resistance=parma)
    fight = arena(magus(spells=[ward]), demon, distance=10, options=FORMULAIC)
    assert ("ward" in verbs(fight, "M")) == draws


@pytest.mark.parametrize(("resistance", "pawns"), [(None, 0), (16, 8)])
def test_vis_is_spent_only_to_penetrate(arena, resistance, pawns):
    me, foe = magus(spells=[FLAME], vis={"ignem": 8}), post(magic_resistance=resistance)
    how = dict(choices(arena(me, foe, distance=10, options=FORMULAIC), "M")[0].how)
    assert how.get("vis", 0) == pawns


@pytest.mark.parametrize(
    ("virtue", "key", "changes"),
    [
        ("life-boost", "life_boost", {"spells": [FLAME]}),
        (
            "life-linked-spontaneous-magic",
            "life_linked",
            {"spells": [], "improvises": [FLAME | {"level": 10}]},
        ),
    ],
)
@pytest.mark.parametrize("resistance", [None, 13])
def test_life_is_spent_only_to_penetrate(arena, virtue, key, changes, resistance):
    me, foe = magus(virtues=virtue, **changes), post(magic_resistance=resistance)
    how = dict(choices(arena(me, foe, distance=10, options=FORMULAIC), "M")[0].how)
    assert (key in how) == (resistance is not None)


def test_one_who_has_put_all_his_foes_to_sleep_lets_them_lie_and_wins(arena):
    slumber = spell("slumber", level=5, effects={"sleep": True})
    fight = arena(magus(spells=[slumber]), post(), distance=10, options=FORMULAIC).step_round(11)
    fight.never("struck", who="M")
    assert (fight.find("fight_ended")[0].how, fight["B"].light_wounds) == ("victory", 0)


def test_a_beast_with_only_its_teeth_does_not_turn_to_shadow(arena):
    shadow = power({"incorporeal": True, "immune": "weapons"}, range="personal", duration="sun")
    assert verbs(arena(fighter("X", might=20, powers=shadow), post(), distance=2), "X") == [
        "attack"
    ]


def test_a_shadow_with_nothing_else_to_do_takes_its_body_again(arena):
    keys = {"range": "personal", "duration": "concentration"}
    me = fighter("X", might=20, powers=power({"incorporeal": True}, **keys), already_cast="knack")
    assert [one.do for one in choices(arena(me, post()), "X", 2)] == ["dismiss", "attack"]


def test_rage_is_no_gift_to_a_friend(arena):
    party = [creature(power({"emotion": "rage"}, duration="sun")), fighter("Ally")]
    assert "knack" not in verbs(arena(party, post(soak=50)), "X", 2)


@pytest.mark.parametrize(("attack", "changes"), [(-5, True), (30, False)])
def test_a_shape_is_taken_only_if_it_fights_better(arena, attack, changes):
    me = fighter("X", attack=attack, shapes="bear")
    assert (verbs(arena(me, post(defense=5)), "X") == ["bear"]) == changes


@pytest.mark.parametrize(("weapon", "raises"), [("club", True), ("long-sword", False)])
def test_a_ward_against_wood_is_raised_only_against_wood(arena, weapon, raises):
    me = magus(arts={"rego": 15, "herbam": 15}, spells=["ward-against-wood"])
    foe = use("soldier", weapons=[weapon], tactics="wait")
    assert (verbs(arena(me, foe, options=FORMULAIC), "M") == ["ward against wood"]) == raises


def test_a_caster_looks_past_a_crowd_that_his_spell_cannot_touch(arena):
    foes = [post("Near", count=7, magic_resistance=99, at=[0, 8]), post("Far", at=[0, 14])]
    fight = arena(magus(spells=[FLAME], at=[0, 0]), foes, options=FORMULAIC)
    assert choices(fight, "M")[0].at == "Far"


def test_a_bear_takes_hold_of_a_lone_foe_and_then_mauls_it(arena):
    fight = arena(use("bear", name="X"), post(defense=-50, soak=90), distance=2)
    assert verbs(fight, "X", 2) == ["grapple", "attack"]
    fight.happened("gripped", who="X")


@pytest.mark.parametrize(("tactics", "strikes"), [("wait", False), ({"attack": "X"}, True)])
def test_a_defensive_fighter_only_strikes_back(arena, tactics, strikes):
    foe = fighter("B", attack=-99, soak=0, tactics=tactics)
    assert ("attack" in verbs(arena(use("stag", name="X"), foe, distance=2), "X", 2)) == strikes


def test_a_familiar_that_cannot_fight_keeps_by_its_magus(arena):
    fight = arena(magus(familiar="cat"), post(soak=90), distance=40).step_round(3)
    fight.never("struck", who="M's cat")
    assert abs(fight["M's cat"].y - fight["M"].y) <= 5


def test_a_defender_goes_for_the_foe_who_is_upon_his_ward(arena):
    party = [post("Ward", at=[0, 0]), fighter("Guard", defends="Ward", at=[4, 0])]
    foes = [post("Upon", at=[-2, 0], soak=12), post("Easy", at=[14, 0], attack=20, defense=0)]
    assert choices(arena(party, foes), "Guard")[0].at == "Upon"


def test_a_defender_who_has_gone_out_to_a_foe_does_not_turn_back_half_way(arena):
    party = [post("Ward"), fighter("Guard", defends="Ward")]
    fight = arena(party, post(soak=12), distance=70)
    assert verbs(fight, "Guard", 4) == ["wait", "attack", "attack", "attack"]


def test_a_line_that_guards_a_friend_makes_a_defender(arena):
    party = [post("Ward"), fighter("Guard", tactics={"guard": "Ward"})]
    brute = fighter("B", init=1000, tactics={"attack": "Ward"})
    arena(party, brute, distance=10).step_round().happened("interposed", who="Guard")


def test_a_line_that_guards_only_at_times_makes_none(arena):
    party = [post("Ward"), fighter("Guard", tactics={"guard": "Ward", "round": 3})]
    arena(party, fighter("B"), distance=10).step_round().never("guarded")


@pytest.mark.parametrize(("charges", "mark"), [(False, "Near"), (True, "Far")])
def test_with_charges_a_foe_who_is_a_run_away_is_worth_going_for(arena, charges, mark):
    foes = [post("Near", at=[0, 15]), post("Far", at=[0, -35], attack=10, damage=6)]
    fight = arena(fighter("A", at=[0, 0]), foes, options={"charges": charges})
    assert choices(fight, "A")[0].at == mark


FURNACE = {
    "field": {"areas": [{"name": "furnace", "at": [0, 0], "radius": 5}]},
    "setting": {"perils": {"name": "blaze", "in": "furnace", "harm": 15, "kind": "fire"}},
}


def test_one_who_stands_in_a_peril_steps_out_and_stays_out(arena):
    salamander = post(at=[0, 0], soak=12, virtues="greater-immunity-fire")
    fight = arena(fighter("A", at=[2, 0], soak=8), salamander, **FURNACE)
    fight.rig("A", damage=1, soak=9)
    assert verbs(fight, "A", 3) == ["move", "wait", "wait"]
    assert len(fight.find("imperilled", who="A")) == 1
