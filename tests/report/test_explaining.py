"""What a reader is shown for particular events. The figures are worked by hand from the rules."""

import pytest

import certamen
from certamen.core.events import (
    Action,
    ConditionEnded,
    Event,
    Harm,
    Joined,
    Refused,
    Revised,
    Rolled,
)
from certamen.core.table_events import TABLE_EVENTS, Overruled, SetOption
from certamen.log.viewing.audience import Players
from certamen.log.viewing.narration import narrate
from certamen.log.viewing.one_side import OneSide
from certamen.report.wording import describe, plain, sentence
from certamen.testing import use
from certamen.viewer.frames import read_playback
from tests.rules.ars4.figures import dummy, fighter, magus
from tests.support import lines_of, reseal


def explained(fight, event):
    number = next(n for n, other in enumerate(fight.events, 1) if other is event)
    return certamen.explain(fight.save(), number)


def story(fight, **how):
    scenario = fight.scenario
    told = narrate(scenario.rules, fight.events, scenario=scenario.resolved, **how)
    return [line.text for line in told]


def test_a_killing_blow_shows_its_cap_and_the_death_its_figures(arena):
    fight = arena(fighter("A", {"attack": 10, "damage": 30}), fighter("B", {"defense": 0}, soak=1))
    fight.rig("A", melee=8).rig("B", melee=2).step_round()
    # The margin is 18 − 2. Five levels incapacitate, so a sixth kills.
    assert explained(fight, fight.happened("wounded", who="B")).workings[2] == (
        "Body levels lost: 46 damage −1 soak = 45; ÷ 5 (points a level), rounded down = 9; "
        "at most 6 (all that it takes to kill) = 6"
    )
    death = explained(fight, fight.happened("fell"))
    assert death.workings == ("Body levels: 6 lost in all; that is above 5 (all there are)",)
    assert "one more kills" in death.rule.text


def test_a_blow_at_one_who_has_just_been_killed_says_so(arena):
    killers = [fighter(name, {"attack": 30, "damage": 50}) for name in "AC"]
    fight = arena(killers, fighter("B"), distance=2).step_round()
    assert len(fight.find("struck", target="B")) == 2
    assert sum("another blow has already been fatal" in line for line in story(fight)) == 1


def test_a_spell_s_wound_comes_of_a_sentence_and_of_both_dice(arena):
    fight = arena(magus({"level": 5, "effects": {"harm": 20}}), dummy(), idle=True)
    fight.rig("A", casting=9).play("A", cast="bolt")
    reached, *rolls = explained(fight, fight.happened("wounded")).causes
    assert reached.text.startswith("A's bolt reaches B")
    assert [roll.event.purpose for roll in rolls] == ["damage", "soak"]


def ars5_duel(arena, **b):
    return arena(use("soldier", name="A"), use("soldier", name="B", **b), rules="ars5", distance=2)


def test_a_botched_roll_is_shown_with_the_total_that_counted(arena):
    fight = ars5_duel(arena).rig("A", initiative=9, attack=0, botch=0).rig("B", initiative=2)
    roll = fight.step_round().happened("rolled", who="A", purpose="attack")
    shown = explained(fight, roll)
    assert roll.total > 0
    assert shown.text.endswith("It botches, so the total is 0.")
    assert (shown.as_json()["total"], shown.as_json()["sums"][0]["result"]) == (0, 0)
    counted = f"total that counts: {roll.total} attack roll; at most 0 (botched) = 0"
    lines = story(fight, arithmetic=True)
    at = lines.index(counted)
    assert lines[at - 3].endswith(", unless it botches.")
    assert lines[at - 2] == "A botches!"
    frames = read_playback(OneSide(certamen.Log(fight.save()), fight.world["A"].side))[0].frames
    assert shown.text in [frame.text for frame in frames]


def test_a_zero_that_does_not_botch_keeps_its_total(arena):
    fight = ars5_duel(arena).rig("A", initiative=9, attack=0, botch=5).rig("B", initiative=2)
    roll = fight.step_round().happened("rolled", who="A", purpose="attack")
    shown = explained(fight, roll)
    assert shown.total == roll.total > 0
    assert "botch" not in shown.text
    assert "A rolls 1 botch die [5] (scripted), and does not botch." in story(
        fight, arithmetic=True
    )


def at_the_table(rules, *answers):
    sides = {
        "red": [{"use": "soldier", "name": "Ann"}],
        "blue": [{"use": "soldier", "name": "Bob"}],
    }
    scenario = certamen.build({"rules": rules, "distance": 2, "sides": sides})
    log = certamen.play(scenario, [*answers, "auto"], seed=1, control="Ann", pause="never").log
    return [certamen.explain(log, number) for number, _ in enumerate(certamen.Log(log), 1)]


def test_a_wound_is_stepped_by_the_size_that_stands_after_overrulings_and_undos():
    rulings = "set Bob size 3", "undo", "set Bob size -2", "join blue bear", "give Ann +20 attack"
    wounds = [x for x in at_the_table("ars5", *rulings) if isinstance(x.event, Harm)]
    steps = {x.event.who: x.workings[2] for x in wounds}
    assert steps["Bob"] == "points a step: 5 base −2 Size = 3"
    assert steps["bear"] == "points a step: 5 base +2 Size = 7"
    assert not any("but the log has" in str(x) for x in wounds)


class WarCry(Event, frozen=True):
    who: str
    target: str = ""
    loudness: int = 0
    heard: bool = True


class Scalded(Harm, frozen=True):
    pass


def test_an_event_that_its_rule_set_has_no_words_for_still_reads_well():
    rules = certamen.rules.load("parthos")
    world = rules.new_world()
    cry = describe(rules, WarCry("Ann", "Bob", -2, False), world)
    assert cry == "Ann: war cry, on Bob (loudness −2, not heard)."
    assert sentence(rules, Scalded("Ann", 3, "Bob"), world) == "Ann takes 3 harm from Bob."


@pytest.mark.parametrize(
    ("event", "told"),
    [
        (
            ConditionEnded("Ann", "hold", "is cast anew"),
            "The effect of hold on Ann ends, since the spell is cast anew.",
        ),
        (
            Refused("Ann", Action("sleep", how=(("for", 10_800),)), "Ann is hurt"),
            "Ann cannot sleep (for 3 hours): Ann is hurt.",
        ),
        (Revised("Ann", "abilities.faerie-lore", 7), "Ann's faerie lore is now 7."),
        (
            Overruled(SetOption("options.calm_casting", '"stress"')),
            "The game master rules: the option calm casting is stress.",
        ),
        (
            Rolled("Ann", "attack", "pool", 10, (8, 1, 8), 2, (), 2, "", 5),
            "Ann rolls attack: pool [8 1 8] at target number 5 → 2 successes.",
        ),
    ],
)
def test_keys_and_codes_are_put_into_words(event, told):
    rules = certamen.rules.load("ars4")
    world = rules.new_world()
    rules.apply(world, Joined("Ann", "red", 0, 0))
    assert describe(rules, event, world) == told


def test_the_game_master_s_events_are_told_in_sentences():
    rulings = (
        "note hm",
        "set Bob wounds 1",
        "set Bob size 1",
        "give Bob darkness -1 attack",
        "",
        "undo",
    )
    told = at_the_table("ars4", *rulings)
    told_elsewhere = ("Reseeded", "Lapsed", "RulesChanged")
    assert {type(x.event) for x in told} >= {
        k for k in TABLE_EVENTS if k.__name__ not in told_elsewhere
    }
    assert [x.text for x in told if x.text.lower() == plain(x.event).lower()] == []


@pytest.mark.parametrize(
    ("name", "told"),
    [
        ("darkness", 'has the condition "darkness"'),
        ("dazzled", "is dazzled"),
        ("bless", 'has the condition "bless"'),
    ],
)
def test_only_a_name_for_a_state_follows_is(arena, name, told):
    fight = arena(fighter("A", conditions=[{"name": name, "modify": {"attack": -3}}]), dummy())
    assert f"A {told} (−3 attack)." in story(fight.step_round())


def test_a_wolf_bites_and_does_not_thrust(arena):
    fight = arena(use("wolf", name="A"), use("soldier", name="B"), rules="riddle", distance=1)
    assert any(line.startswith("A bites at B") for line in story(fight.run()))


def edited(change):
    log = certamen.Encounter(certamen.load("skirmish"), 1).run().save("fight.jsonl")
    number = next(n for n, e in enumerate(certamen.Log(log), 1) if isinstance(e, Harm) and e.amount)
    lines = lines_of(log)
    change(lines, number)
    return certamen.explain(reseal(lines, "edited.jsonl"), number)


def test_a_sum_that_does_not_give_the_log_s_number_says_so():
    shown = edited(lambda lines, number: lines[number].update(amount=0))
    assert shown.workings[2].endswith("but the log has 0")


def test_a_log_whose_sheets_cannot_be_read_keeps_the_sums_that_need_none():
    shown = edited(lambda lines, _: lines[0].update(revision=99, scenario={"novelty": 1}))
    assert [sum_.name for sum_ in shown.sums] == ["damage", "soak", "Body levels lost"]
    assert shown.sums[2].result == shown.event.amount


def test_the_narration_and_the_page_show_the_same_sums(arena):
    fight = ars5_duel(arena).run()
    step = "points a step: 5 base +0 Size = 5"
    log = certamen.Log(fight.save())
    assert step in fight.narration(arithmetic=True)
    assert any(step in frame.sums for frame in read_playback(Players(log))[0].frames)
    frames = read_playback(OneSide(log, fight.world["A"].side))[0].frames
    assert not any("Size" in line for frame in frames for line in frame.sums)


def test_a_move_that_is_toward_nobody_says_where_it_ends(arena):
    walker = use("soldier", name="A", at=[0, 0], tactics={"do": "move", "to": [3, -4]})
    fight = arena(walker, use("soldier", name="B", at=[0, 900]), rules="d20").step_round()
    assert "A hustles to 3, -4." in story(fight)


def test_a_helpless_target_s_defense_has_the_modifiers_that_count_only_sometimes(arena):
    stoic = {"name": "stoic", "modify": {"defense": 2}, "against": "metal"}
    bound = {"name": "bound", "holds": True}
    fight = ars5_duel(arena, qualities=stoic, medium_wounds=1, conditions=bound).step_round()
    shown = explained(fight, fight.happened("struck", who="A"))
    assert ("for a helpless target", 1) in shown.sums[0].terms  # −3 for the wound, and +2.
