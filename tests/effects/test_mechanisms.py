"""Each mechanism changes a fight, in every game."""

from math import dist

import pytest

import certamen

rule = pytest.mark.rule
FIGHTS = {"tactics": []}
IDLE = {"tactics": ["wait"]}


def place(played, who):
    return played.world[who].x, played.world[who].y


def test_without_magic_bob_hurts_ann(trials):
    assert trials.harm("Ann", "Bob", None) > 0


@pytest.mark.parametrize(
    "effect",
    [{"sleep": True}, {"bind": True}, {"emotion": "calm"}, {"emotion": "despair"}, {"fear": True}],
    ids=str,
)
def test_what_takes_a_foe_out_of_the_fight(trials, effect):
    assert trials.harm("Ann", "Bob", effect) == 0


@rule("effects.defences")
@pytest.mark.parametrize(
    "effect",
    [{"incorporeal": True}, {"immune": "weapons"}, {"deflect": "100%"}, {"repel": "human"}, "fly"],
    ids=str,
)
def test_what_keeps_every_blow_off(trials, effect):
    assert trials.harm("Ann", "Bob", effect, at="me") == 0


@pytest.mark.parametrize("effect", [{"incorporeal": True}, {"immune": "weapons"}], ids=str)
def test_an_enchanted_blade_gets_through(trials, effect):
    bob = {"qualities": {"name": "magic sword", "enchant": True}}
    assert trials.harm("Ann", "Bob", effect, at="me", bob=bob) > 0


def test_a_ward_keeps_off_only_its_kind(trials):
    assert trials.harm("Ann", "Bob", {"repel": "demon"}, at="me") > 0


def test_missiles_alone_are_turned_aside(trials):
    archer = {"use": "archer", "y": 20, "tactics": [{"shoot": "Ann"}, "wait"]}
    assert trials.harm("Ann", "Bob", {"deflect_missiles": 1}, at="me", bob=archer) == 0
    assert trials.harm("Ann", "Bob", {"deflect_missiles": 1}, at="me") > 0


def test_a_sleeper_is_woken_by_harm(trials):
    fights = trials({"sleep": True}, ann=FIGHTS)
    assert any(played.all("condition_ended", who="Bob", why="is broken") for played in fights)


def test_the_enraged_attack_whatever_their_tactics(trials):
    assert trials.harm("Ann", "Bob", {"emotion": "rage"}, bob=IDLE) > 0


@rule("effects.charm")
def test_the_charmed_fight_for_the_caster(trials):
    fights = trials({"charm": True}, blue=[trials.soldier("Cid", 3, **IDLE)])
    assert sum(played.harm("Cid", "Bob") for played in fights) > 0
    assert all(played.harm("Ann") == 0 and played.world["Bob"].side == "blue" for played in fights)
    assert "Bob now fights for red." in fights[0].story


@rule("effects.charm")
def test_a_fight_with_only_charmed_foes_left_is_won(trials):
    played, *_ = trials({"charm": True})
    assert (played.world.winner, played.world.round) == ("red", 1)
    assert played.world["Bob"].status == "enthralled"


@rule("effects.charm")
def test_a_charm_ends_when_its_caster_leaves(trials):
    others = {
        "red": [trials.soldier("Dee", -90, **IDLE)],
        "blue": [trials.soldier("Cid", 90, **IDLE)],
    }
    played, *_ = trials({"charm": True}, ann={"tactics": ["yield"]}, **others)
    assert [event.side for event in played.all("turned")] == ["red", "blue"]
    assert played.world["Bob"].active


@rule("effects.confusion")
def test_the_confused_do_as_the_die_says(trials):
    fights = trials({"confuse": True}, blue=[trials.soldier("Cid", 3, **IDLE)], seeds=12)
    for played in fights:
        faces = [roll.value for roll in played.all("rolled", purpose="confusion")]
        assert len(played.all("turned", side="red")) == sum(6 <= face <= 8 for face in faces)
    assert sum(played.harm("Cid", "Bob") for played in fights) > 0


@rule("effects.invisibility")
def test_the_invisible_must_be_found(trials):
    fights = trials({"invisible": True}, at="me", seeds=10)
    for played in fights:
        assert played.choices("Bob", 1)[0].do == "search"
        assert played.all("searched", found=True) or not played.harm("Ann")
    assert any(played.all("searched", found=True) for played in fights)


def test_one_who_sees_the_invisible_need_not_search(trials):
    fights = trials({"invisible": True}, at="me", bob={"senses": "see-invisible"})
    assert not any(played.all("searched") for played in fights)


def test_invisibility_may_end_with_an_attack(trials):
    played, *_ = trials({"invisible": True, "ends": "attacks"}, at="me", ann=FIGHTS)
    assert played.all("condition_ended", who="Ann", name="wand", why="is broken")


@rule("effects.defences")
def test_each_image_takes_one_blow(trials):
    counts = [len(played.all("thwarted")) for played in trials({"images": 2}, at="me")]
    assert max(counts) == 2


@pytest.mark.parametrize("key", ["entangle", "grapple"])
def test_the_held_fast_stay_until_they_escape(trials, key):
    far = {"y": 10}
    stuck = trials({key: trials.hard}, bob=far)
    assert any(place(played, "Bob") == (0, 10 * trials.pace) for played in stuck)
    freed = trials({key: trials.easy}, bob=far)
    assert sum(played.harm("Ann") for played in freed) > 0


def test_the_grappled_strike_only_at_their_holder(trials):
    keys = {"bob": {"tactics": [{"attack": "Dee"}]}, "red": [trials.soldier("Dee", 3, **IDLE)]}
    fights = trials({"grapple": trials.hard}, **keys)
    assert {played.choices("Bob", 1)[0].at for played in fights} == {"Ann"}


def test_the_slowed_go_half_as_far_and_the_hasted_twice(trials):
    def gone(effect):
        bob = {"y": 1, "tactics": [{"move": [0, 9000]}]}
        played, *_ = trials(effect, bob=bob, max_rounds=2, seeds=1)
        return place(played, "Bob")[1] - trials.pace

    usual = gone(None)
    assert (gone("slow"), gone("haste")) == pytest.approx((usual / 2, usual * 2), abs=0.11)


@pytest.mark.parametrize(
    "effect",
    [{"destroy": "weapon"}, {"loses": "arm"}, {"loses": "sight"}, {"size": -6}],
    ids=str,
)
def test_what_makes_a_foe_less_dangerous(trials, effect):
    keys = {"seeds": 30, "max_rounds": 3}
    assert trials.harm("Ann", "Bob", effect, **keys) < trials.harm("Ann", "Bob", None, **keys)


@pytest.mark.parametrize("effect", ["disarm", "knock_down"])
def test_what_costs_a_foe_its_next_blow_or_weakens_it(trials, effect):
    keys = {"seeds": 30, "max_rounds": 2}
    if trials.game == "d20":  # To recover costs only a move there, but leaves an opening.
        assert trials.harm("Bob", "Ann", effect, **keys) > trials.harm("Bob", "Ann", None, **keys)
        return
    assert trials.harm("Ann", "Bob", effect, **keys) < trials.harm("Ann", "Bob", None, **keys)


def test_ruined_armour_stops_nothing(trials):
    ann = {"orders": [{"round": 2, "attack": "Bob"}]}
    keys = {"seeds": 30, "max_rounds": 2, "ann": ann, "bob": IDLE}
    ruined = trials.harm("Bob", "Ann", {"destroy": "armour"}, **keys)
    assert ruined > trials.harm("Bob", "Ann", {"glow": True}, **keys)


def test_standing_up_does_not_end_the_spell_that_floored_one(trials):
    effect = {"knock_down": True, "slow": True}
    stands = [{"do": "stand"}] if "stand" in trials.rules.verb else []
    played, *_ = trials(effect, bob={"tactics": stands}, max_rounds=3)
    assert played.all("condition_ended", tag="prone")
    assert played.world["Bob"].has("slowed")
    assert not played.world["Bob"].has("prone")


@rule("effects.death")
def test_slaying_and_wounding_outright(trials):
    assert all(played.world["Bob"].dead for played in trials("kill"))
    assert all(played.harm("Bob") > 0 for played in trials({"wound": "medium"}))


def test_suffocation_tells_round_by_round(trials):
    [played] = trials({"suffocate": trials.hard}, bob=IDLE, seeds=1, max_rounds=3)
    [usual] = trials({"suffocate": trials.easy}, bob=IDLE, seeds=1, max_rounds=3)
    assert len(played.all("answered", moment="suffocation")) == 2
    assert played.world["Bob"].tracks != usual.world["Bob"].tracks


def test_further_blows_are_struck_at_once(trials):
    fights = trials({"blows": 4}, at="me", bob=IDLE, seeds=30)
    assert sum(played.harm("Bob", "Ann") for played in fights) > 0


@rule("effects.shape")
def test_a_shape_brings_its_own_attacks_and_ends_with_the_spell(trials):
    played, *_ = trials({"transform": "wolf", "rounds": 2}, ann={"qualities": TOUGH})
    assert [event.shape for event in played.all("shaped")] == ["wolf", ""]
    assert "Bob now has the shape of the wolf." in played.story
    wolfish = trials({"transform": "wolf"}, ann={"qualities": TOUGH})
    assert any("bite" in one.story or "teeth" in one.story for one in wolfish)


TOUGH = {"name": "tough", "immune": "fire"}


@rule("effects.limits")
@pytest.mark.parametrize(
    ("effect", "bob", "why"),
    [
        ({"sleep": True}, {"kinds": "undead"}, "kind"),
        ({"charm": True, "only": "human"}, {"kinds": "animal"}, "kind"),
        ({"bind": True, "spares": "human"}, {}, "kind"),
        ({"bind": True, "largest": -1}, {}, "size"),
        ({"fear": True}, {"qualities": {"name": "brave", "emotion": "courage"}}, "immune"),
        ({"harm": 40, "kind": "fire"}, {"qualities": TOUGH}, "immune"),
        ({"bind": True, "when": "target.health < 50%"}, {}, "unmet"),
    ],
    ids=str,
)
def test_an_effect_works_only_on_what_it_governs(trials, effect, bob, why):
    fights = trials(effect, bob=bob)
    assert [event.why for event in fights[0].all("unaffected")] == [why]
    assert sum(played.harm("Ann") for played in fights) > 0


@rule("effects.limits")
def test_a_save_avoids_an_effect(trials):
    assert trials.harm("Ann", "Bob", {"bind": True, "save": trials.easy}) > 0
    assert any(not played.harm("Ann") for played in trials({"bind": True, "save": trials.hard}))


def test_a_lift_ends_in_a_fall(trials):
    fights = trials({"lift": 20 * trials.pace}, bob=IDLE)
    assert all(played.all("plunged", distance=20 * trials.pace) for played in fights)
    assert sum(played.harm("Bob") for played in fights) > 0


def test_a_leap_stops_at_a_wall_and_teleporting_does_not(trials):
    def reached(key):
        field = {"walls": [[-50, -5 * trials.pace], [50, -5 * trials.pace]]}
        played, *_ = trials({key: 10 * trials.pace}, at="me", bob={"y": 4, **IDLE}, field=field)
        return -place(played, "Ann")[1] / trials.pace

    assert 3 < reached("leap") < 5
    assert reached("teleport") == 10


@rule("effects.zones")
def test_a_zone_acts_on_whoever_enters(trials):
    web = {"zone": 3 * trials.pace, "entangle": trials.hard}
    corridor = {"bounds": [[-trials.pace, -9 * trials.pace], [trials.pace, 30 * trials.pace]]}
    fights = trials(web, at=[0, 10], bob={"y": 20}, field=corridor)
    assert all(played.all("answered", moment="entry", target="Bob") for played in fights)
    assert any(12 < place(played, "Bob")[1] / trials.pace < 13.2 for played in fights)


@rule("effects.zones")
def test_a_harmful_zone_strikes_in_each_round_and_is_gone_round(trials):
    cloud = {"zone": 3 * trials.pace, "harm": 1, "rounds": 3}
    played, *_ = trials(cloud, bob={"y": 10, **IDLE})
    assert len(played.all("answered", moment="zone")) == 3
    assert len(played.all("dispersed")) == 1
    still = {"tactics": ["wait", "endure"]} if "endure" in trials.rules.verb else {}
    passing, *_ = trials(cloud | {"rounds": 6}, at=[0, 10], bob={"y": 20}, ann=still)
    assert not passing.all("answered")
    assert dist(place(passing, "Ann"), place(passing, "Bob")) < 3 * trials.pace


@rule("effects.zones")
def test_a_wall_blocks_until_it_is_broken(trials):
    corridor = {"bounds": [[-trials.pace, -9 * trials.pace], [trials.pace, 30 * trials.pace]]}
    keys = {"bob": {"y": 10}, "field": corridor, "at": [0, 5]}
    assert trials.harm("Ann", "Bob", {"wall": 6 * trials.pace}, **keys) == 0
    assert trials.harm("Ann", "Bob", {"wall": 6 * trials.pace, "strength": 1}, **keys) > 0


def test_a_circle_of_warding_keeps_its_creatures_out(trials):
    fights = trials({"zone": 4 * trials.pace, "repel": "human"}, at="me", bob={"y": 10})
    assert all(place(played, "Bob")[1] >= 4 * trials.pace for played in fights)


@pytest.mark.parametrize(
    ("zone", "sense"), [({"light": "dark"}, "darkvision"), ({"fog": "thick"}, "fog-sight")]
)
def test_darkness_and_fog_hide_from_those_who_cannot_see_through_them(trials, zone, sense):
    def harm(**bob):
        archer = {"use": "archer", "y": 15, "tactics": [{"shoot": "Ann"}, "wait"], **bob}
        effect = {"zone": 9 * trials.pace, **zone}
        return trials.harm("Ann", "Bob", effect, at="me", bob=archer, seeds=25, max_rounds=4)

    assert harm() < harm(senses=sense)


def test_changed_ground_slows_those_who_cross_it(trials):
    def reached(effect):
        bob = {"y": 1, "tactics": [{"move": [0, 9000]}]}
        return place(trials(effect, bob=bob, max_rounds=2, seeds=1)[0], "Bob")[1]

    across = (2 if trials.game == "riddle" else 8) * trials.pace  # Its rounds are short.
    assert reached({"zone": across, "ground": "mud"}) == pytest.approx(
        reached(None) - across, rel=0.05
    )


def test_a_dispel_ends_a_zone(trials):
    rod = {"name": "rod", "range": 900, "level": 50, "force": 999, "effects": "dispel"}
    bob = {"devices": rod, "tactics": [{"activate": "rod", "at": "me"}], "y": 10}
    played, *_ = trials({"zone": 3 * trials.pace, "fog": "thin"}, bob=bob, max_rounds=2)
    assert played.all("dispersed")


@pytest.mark.parametrize(
    ("way", "hurt"), [("doubled", ["Ann"] * 2), ("reflected", ["Bob"]), ("cancelled", [])]
)
def test_the_next_spell_is_altered(trials, way, hurt):
    rod = {
        "name": "rod",
        "range": 900,
        "force": 999,
        "uses_a_day": 1,
        "effects": {"wound": "light"},
    }
    bob = {"devices": rod, "tactics": [{"activate": "rod", "at": "Ann"}, "wait"]}
    played, *_ = trials({"alter": way}, bob=bob, max_rounds=2)
    assert [e.who for _, e in played.rounds if isinstance(e, certamen.core.events.Harm)] == hurt


def test_the_spellbound_work_no_magic(trials):
    bob = {"use": {"ars5": "flambeau", "d20": "magus"}.get(trials.game, "fire-mage"), "y": 12}

    def casts(effect):
        choices = [one for played in trials(effect, bob=bob) for one in played.choices("Bob", 1)]
        return any(one.do in trials.rules.arcana.verbs for one in choices)

    assert casts(None)
    assert not casts({"loses": "magic"})


def test_a_harmful_wall_rises_upon_the_foe_that_it_is_aimed_at(trials):
    played, *_ = trials({"wall": 6 * trials.pace, "wound": "light"}, bob=IDLE, max_rounds=2)
    assert len(played.all("answered", moment="zone", target="Bob")) == 2


def test_a_caster_who_has_flown_up_does_not_come_down_to_brawl(trials):
    caster = {"ars5": "flambeau", "d20": "magus"}.get(trials.game, "fire-mage")
    ann = {"use": caster, "conditions": "spellbound", **FIGHTS}
    assert trials.harm("Ann", "Bob", "fly", at="me", ann=ann) == 0


def test_one_who_has_drawn_a_ward_stays_inside_it(trials):
    ward = {"zone": 4 * trials.pace, "repel": "human"}
    assert trials.harm("Ann", "Bob", ward, at=[0, 0], ann=FIGHTS, bob={"y": 9}) == 0


def test_one_who_flees_from_within_a_harmful_zone_is_not_penned_by_its_rim(trials):
    blaze = {"zone": 3 * trials.pace, "harm": 1}
    fights = trials(blaze, at=[0, 9], bob={"y": 9, "tactics": ["flee"]})
    assert {played.world["Bob"].status for played in fights} == {"fled"}


def test_two_castings_of_one_zone_act_once_a_round(trials):
    again = {"orders": [{"round": 2, "activate": "wand", "at": "Bob"}]}
    played, *_ = trials({"zone": trials.pace, "harm": 1}, ann=again, bob={"y": 9, **IDLE})
    assert len(played.all("conjured")) == 2
    assert len(played.all("answered", after=5, moment="zone")) == 1


def test_one_can_teleport_into_a_sealed_room(trials):
    room = [
        [x * trials.pace, y * trials.pace] for x, y in ((4, -2), (8, -2), (8, 2), (4, 2), (4, -2))
    ]
    keys = {"bob": {"y": 9, **IDLE}, "field": {"walls": [room]}}
    played, *_ = trials({"teleport": 9 * trials.pace}, at=[6, 0], **keys)
    assert place(played, "Ann") == (6 * trials.pace, 0)


def test_a_library_spell_carries_its_caster_into_a_sealed_room(trials):
    use, spell = {
        "ars4": ("archmage", "dimension-door"),
        "ars5": ("flambeau", "seven-league-stride"),
        "d20": ("magus", "step-between"),
        "parthos": ("warded-mage", "blink"),
        "riddle": ("fire-mage", "wizard's-leap"),
    }[trials.game]
    line = {"when": "not Ann in c", "cast": spell, "to": "c"}
    ann = {"use": use, "name": "Ann", "spells": [spell], "tactics": [line, "wait"]}
    ann |= {} if trials.game == "parthos" else {"arts": {"rego": 30, "corpus": 30}}
    field = {"plan": "#########\n#a.#c..b#\n#########", "square": 2 * trials.pace}
    sides = {"red": ann, "blue": {"use": "soldier", **IDLE}}
    written = {"rules": trials.game, "max_rounds": 9, "field": field, "sides": sides}
    played = certamen.Encounter(certamen.build(written), 1).run()
    assert played.world["Ann"].x > 8 * trials.pace
