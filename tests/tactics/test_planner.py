"""What the built-in play does in any game."""

import pytest

import certamen
from certamen.testing import use
from tests.support import RULE_SETS, write

FIRE = {"name": "fire", "range": 300, "wound": "heavy", "kind": "fire"}
every_game = pytest.mark.parametrize("rules", RULE_SETS)


def step_of(rules):
    return certamen.rules.load(rules).spacing


def soldier(name, x, y=0, **more):
    return use("soldier", name=name, at=[x, y], **{"morale": "fearless"} | more)


def dummy(name, x, y=0, **more):
    return soldier(name, x, y, tactics="wait", **more)


def first(arena, ours, theirs, **scenario):
    fight = arena(ours, theirs, **scenario).step_round()
    return fight.find("chose", who="Ann", moment="action")[0].action


@every_game
def test_it_spends_no_magic_on_one_who_is_proof_against_it(arena, rules):
    foes = [dummy("Proof", 60, qualities={"name": "cool", "immune": "fire"}), dummy("Open", 90)]
    action = first(arena, soldier("Ann", 0, devices=FIRE), foes, rules=rules)
    assert (action.do, action.at) == ("activate", "Open")


@every_game
def test_a_blast_goes_where_foes_are_thickest_and_no_friend_is(arena, rules):
    step = step_of(rules)
    ours = [soldier("Ann", 0, devices=FIRE | {"area": 2 * step}), dummy("Friend", 60, 1)]
    foes = [dummy(f"Crowd {n}", 60, -n) for n in range(3)] + [dummy("Alone", 0, 60)]
    foes += [dummy("Pair", -70), dummy("Mate", -70, 1)]
    assert first(arena, ours, foes, rules=rules).at in ("Pair", "Mate")


@every_game
def test_it_lets_a_sleeper_lie_while_another_foe_is_awake(arena, rules):
    step = step_of(rules) / 2
    asleep = {"name": "slumber", "tags": "asleep", "holds": True}
    foes = [dummy("Sleeper", step, conditions=asleep), soldier("Awake", 0, step)]
    action = first(arena, soldier("Ann", 0), foes, rules=rules)
    assert action.at == "Awake" or action.do == "finish"  # A sure death is another matter.


@pytest.mark.parametrize(("kinds", "chosen"), [([], "Hurt"), ("animal", "Guard")])
def test_only_one_with_wits_walks_past_a_foe_to_get_at_a_weaker(arena, kinds, chosen):
    foes = [dummy("Guard", 1, armour="full-chain"), dummy("Hurt", -6, wounds=1, armour="none")]
    assert first(arena, soldier("Ann", 0, kinds=kinds), foes, rules="ars4").at == chosen


def test_a_caster_does_not_leave_her_screen_for_a_spell_of_short_range(arena):
    ours = [use("fire-mage", name="Ann"), use("soldier", name="Grog", count=3)]
    fight = arena(ours, use("soldier", name="Foe", count=4), rules="ars4", seed=1)
    choices = fight.step_round().step_round().find("chose", who="Ann", moment="action")
    assert choices[-1].action.at.startswith("Foe")
    assert not fight.find("moved", who="Ann")


def test_the_hurt_do_not_run_from_a_sleeper_whom_they_dare_not_wake(arena):
    ours = [use("merinita", name="Maga"), use("soldier", name="Grog", count=2)]
    fight = arena(ours, use("giant", name="Foe"), rules="ars5", seed=15).step_round(5)
    assert fight["Foe"].has("asleep")
    assert fight["Grog 1"].harm_taken
    assert "flee" not in [one.action.do for one in fight.find("chose", moment="action")]


def test_blows_are_concentrated_on_one_who_is_nearly_down(arena):
    foes = [dummy("Fresh", 4), dummy("Hurt", 0, 5, stamina=3, max_stamina=24)]
    assert first(arena, soldier("Ann", 0), foes, rules="parthos").at == "Hurt"


@every_game
@pytest.mark.parametrize(("kind", "is_laid"), [("fire", True), ("cold", False)])
def test_a_ward_is_raised_only_against_what_the_foe_has(arena, rules, kind, is_laid):
    ann = soldier("Ann", 0, devices={"name": "ward", "immune": kind})
    action = first(arena, ann, dummy("Bob", 400, devices=FIRE), rules=rules)
    assert (action.do == "activate") == is_laid


@every_game
def test_it_does_not_take_a_boon_that_would_cripple_it(arena, rules):
    ann = soldier("Ann", 0, devices={"name": "tree", "effects": ["bind", {"deflect": 0.5}]})
    assert first(arena, ann, dummy("Bob", 400), rules=rules).do != "activate"


@every_game
def test_a_foe_whom_nobody_can_see_is_not_singled_out(arena, rules):
    field = {"walls": [[[40, 10], [40, 60]]]}
    hidden = dummy("Hidden", 60, 40, devices=FIRE)
    ann = soldier("Ann", 0, devices=FIRE)
    assert first(arena, ann, [hidden, dummy("Seen", 90)], rules=rules, field=field).at == "Seen"


@every_game
def test_archers_start_behind_the_line_and_a_guard_before_its_ward(rules):
    ours = [use("archer", name="Bow"), use("soldier", name="Front", count=2)]
    ours += [use("soldier", name="Guard", tactics={"guard": "Bow"})]
    scenario = certamen.build({"rules": rules, "sides": {"a": ours, "b": use("soldier", count=2)}})
    at = {name: (one.joined.x, one.joined.y) for name, one in scenario.setup.recruits.items()}
    line, step = -scenario.rules.distance / 2, step_of(rules)
    assert (at["Front 1"][1], at["Guard"], at["Bow"]) == (
        line,
        (0, line - step),
        (0, line - 2 * step),
    )


@pytest.mark.rule("fight.screening")
@pytest.mark.parametrize(("aside", "struck"), [(0, "Guard"), (30, "Ward")])
def test_one_who_stands_in_the_way_meets_the_blow(arena, aside, struck):
    theirs = [dummy("Guard", 15, aside), dummy("Ward", 25)]
    fight = arena(soldier("Ann", 0, tactics={"attack": "Ward"}), theirs, rules="parthos")
    assert fight.step_round().happened("struck", who="Ann").target == struck
    assert len(fight.find("screened", who="Guard", ward="Ward")) == (struck == "Guard")


@every_game
@pytest.mark.parametrize(("foes", "holds"), [(4, True), (2, False)])
def test_the_outnumbered_hold_a_door(arena, rules, foes, holds):
    plan = "#" * 14 + "\n#...#.......b#\n#.aa/.......b#\n#...#.......b#\n" + "#" * 14
    step = step_of(rules)
    ours = use("soldier", name="Ours", count=2, at="a", morale="fearless")
    theirs = use("soldier", name="Theirs", count=foes, at="b", tactics="wait", torch=True)
    field = {"plan": plan, "square": step}
    fight = arena(ours, theirs, rules=rules, field=field).step_round()
    assert all(fight.world[f"Ours {n}"].x < 4.6 * step for n in (1, 2)) == holds


def test_an_archer_who_is_shot_at_gets_behind_a_low_wall(arena):
    field = {"low_walls": [[[10, 8], [10, 20]]]}
    ann, bob = use("archer", name="Ann", at=[0, 0]), use("archer", name="Bob", at=[120, 0])
    action = first(arena, ann, bob, rules="parthos", field=field)
    assert action.do == "move"
    assert action.to[0] < 10 and 7 < action.to[1] < 20  # noqa: PT018


def test_an_archer_with_time_to_spare_climbs(arena):
    loft = {
        "name": "loft",
        "height": 10,
        "ground": "stairs",
        "points": [[-5, 5], [5, 5], [5, 15], [-5, 15]],
    }
    ann = use("archer", name="Ann", at=[0, 0])
    fight = arena(ann, dummy("Bob", 140), rules="parthos", field={"areas": [loft]}).step_round()
    assert fight.world["Ann"].y > 5


@every_game
def test_two_who_cannot_touch_each_other_come_to_a_stalemate(arena, rules):
    proof = {"name": "proof", "immune": "weapons"}
    pair = [soldier(name, x, qualities=proof) for name, x in (("Ann", 0), ("Bob", 1))]
    ending = arena(*pair, rules=rules).run().happened("fight_ended")
    assert (ending.how, ending.winner) == ("stalemate", None)


@every_game
def test_one_who_can_only_be_struck_leaves(arena, rules):
    bob = soldier("Bob", 1, qualities={"name": "proof", "immune": "weapons"})
    fight = arena(soldier("Ann", 0), bob, rules=rules).run()
    assert fight.find("chose", who="Ann", action={"do": "flee"}) or fight.world["Ann"].down


def test_explain_shows_the_lines_passed_over_and_what_was_weighed():
    write(
        "fight.yaml",
        """
        rules: parthos
        sides:
          a: {use: fire-mage, name: Ann, tactics: {do: flee, when: me.health < 10%}}
          b: {use: soldier, name: Bob}
        """,
    )
    fight = certamen.Encounter("fight.yaml", seed=1).run()
    fight.save("fight.jsonl")
    number, choice = next((n, e) for n, e in enumerate(fight.events, 1) if hasattr(e, "action"))
    line, best, *others = certamen.explain("fight.jsonl", number).reasons
    assert (line.why, choice.who) == ("its `when` does not hold", "Ann")
    assert choice.action.what in best.text
    assert len(others) > 2
    assert all(other.worth <= best.worth for other in others)


@every_game
def test_nobody_walks_up_to_an_archer_to_lay_fog_on_him(arena, rules):
    def does(reach):
        fog = {"name": "fog", "range": reach, "zone": step_of(rules), "fog": "thick", "rounds": 9}
        archer = use("archer", name="Bob", at=[40, 0], qualities={"name": "p", "immune": "weapons"})
        return first(arena, soldier("Ann", 0, devices=fog), archer, rules=rules).do

    assert does(300) == "activate"
    assert does(2) != "move"


@every_game
def test_a_further_blow_is_not_told_while_nobody_is_in_reach(arena, rules):
    ann = dummy("Ann", 0, qualities={"name": "tail", "on": "round-end", "blows": 1})
    near, far = (arena(ann, dummy("Bob", x), rules=rules).step_round() for x in (1, 90))
    assert (len(near.find("answered")), len(far.find("answered"))) == (1, 0)


@every_game
def test_what_a_hook_leaves_is_laid_however_little_it_matters(arena, rules):
    ann = dummy("Ann", 0, qualities={"name": "din", "on": "round-end", "loses": "hearing"})
    assert arena(ann, dummy("Bob", 90), rules=rules).step_round().world["Ann"].has("deafened")


@every_game
def test_a_wolf_goes_for_the_line_and_not_for_the_archer_behind_it(arena, rules):
    step = step_of(rules)
    archer = use("archer", name="Bow", at=[9 * step, 6 * step], tactics="wait")
    theirs = [use("knight", name="Front", at=[6 * step, -3 * step], tactics="wait"), archer]
    assert first(arena, use("wolf", name="Ann", at=[0, 0]), theirs, rules=rules).at == "Front"


@every_game
def test_a_wolf_passes_one_whom_it_cannot_find(arena, rules):
    step, unseen = step_of(rules), {"name": "cloak", "invisible": True}
    theirs = [dummy("Unseen", 0, 4 * step, qualities=unseen), dummy("Bob", 9 * step)]
    assert first(arena, use("wolf", name="Ann", at=[0, 0]), theirs, rules=rules).at == "Bob"
