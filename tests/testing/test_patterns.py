"""A test can fail: what happens can be matched as a user would write it, and a slip is refused."""

import json
import random
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import structs, to_builtins

import certamen
from certamen.core.events import kind_of
from certamen.core.table_events import SetTrack
from certamen.odds.patterns import Pattern, with_rounds
from certamen.rules.ars5.events import Wounded as Ars5Wounded
from certamen.scenario.checks.lexicon import Lexicon
from certamen.testing import Trial, use
from tests.support import RULE_SETS, scenarios

fights = settings(max_examples=max(1, settings().max_examples // 3))


def played(data, rules):
    return Trial(certamen.build(data.draw(scenarios(rules))), data.draw(st.integers(0, 99))).run()


def happenings(fight):
    """Each distinct value of each field, with an event that has it and that event's round."""
    found = {}
    for number, event in with_rounds(fight.events, fight.world.round):
        for field, value in structs.asdict(event).items():
            if field not in ("layout", "path"):  # Geometry has no spellings.
                found[type(event), field, value] = number, event, field
    return found.values()


def typed(value):
    """As a scenario file gives it: text, lists and mappings, in another letter case."""
    if isinstance(value, dict):
        return {key.title(): typed(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [*map(typed, value)]
    return value if value is None else str(value).upper().replace(" ", "_")


def spellings(fight, event, field):
    value = getattr(event, field)
    yield {field: value}
    yield {field.title(): typed(to_builtins(value))}
    if field == "who":
        yield {field: str(fight[value].side).title()}
        for squad in fight.scenario.squads:
            if (
                value in squad.names
                and squad.sheet.name.lower() not in fight.scenario.words.combatants
            ):
                yield {field: squad.sheet.name}
    elif field == "action":
        verb = fight.scenario.rules.verb[value.do]
        yield {field: value.do}
        yield {"do": value.do, "with": value.what, "at": value.at, **dict(value.how)}
        yield {field: {value.do: (value.what if verb.needs_what else value.at) or "yes"}}
    elif field == "condition":
        yield from ({field: name} for name in (value.name, *value.tags))
        yield {"name": value.name, "holds": value.holds}
    elif isinstance(value, tuple) and value and isinstance(value[0], tuple):
        yield {field: dict(value)}
        yield {field: value[-1][0]}
    elif isinstance(value, tuple) and value:
        yield {field: value[-1]}


@pytest.mark.parametrize("rules", RULE_SETS)
@fights
@given(data=st.data())
def test_whatever_happens_is_foreseen_and_matches_in_every_spelling(rules, data):
    fight = played(data, rules)
    foresight = Lexicon.of(fight.scenario)
    for number, event, field in happenings(fight):
        for fields in spellings(fight, event, field):
            timed = fields if field == "round" else {**fields, "round": number}
            pattern = Pattern(foresight, kind_of(event).title(), timed)
            assert [*pattern.among([(number, event)])] == [event], pattern


def slip(text, dice):
    """A stray letter or two in its longest word, which then spells nothing."""
    word = max(text.split(), key=len)
    at = dice.randrange(len(word) + 1)
    return text.replace(word, f"{word[:at]}{'qz'[: 1 + (len(word) < 9)]}{word[at:]}", 1)


def slips(value, dice):
    """The value with one of its texts misspelt, for each of them."""
    if isinstance(value, str) and len(value) > 3:
        yield slip(value, dice)
    elif isinstance(value, dict):
        for key, item in value.items():
            yield from ({**value, key: wrong} for wrong in slips(item, dice))
    elif isinstance(value, list | tuple):
        for n, item in enumerate(value):
            yield from ([*value[:n], wrong, *value[n + 1 :]] for wrong in slips(item, dice))


@pytest.mark.parametrize("rules", RULE_SETS)
@fights
@given(data=st.data())
def test_a_misspelling_of_it_is_refused_with_a_suggestion(rules, data):
    fight, dice, tried = played(data, rules), random.Random(1), {}
    for _, event, field in happenings(fight):
        tried[type(event), field] = to_builtins(getattr(event, field))
    for (kind, field), value in tried.items():
        for wrong in slips(value, dice):
            with pytest.raises(certamen.BadInput, match="did you mean"):
                fight.never(kind, **{field: wrong})


@pytest.mark.parametrize("rules", RULE_SETS)
def test_no_field_of_any_kind_of_event_takes_nonsense(arena, rules):
    fight = arena("soldier", "soldier", rules=rules)
    for kind in fight.scenario.rules.event_kinds:
        for field in kind.__struct_fields__:
            for nonsense in ("zqzq", ["zqzq"], {"zqzq": 1}, [["zqzq", 1]], object(), float("nan")):
                with pytest.raises(certamen.BadInput):
                    fight.never(kind, **{field: nonsense})


@pytest.fixture
def fight(arena):
    ann, bob = use("fire-mage", name="Ann"), use("soldier", name="Bob", conditions="prone")
    return arena(ann, bob, seed=1).run()


@pytest.mark.parametrize(
    ("kind", "fields", "message"),
    [
        ("fell", {"status": "prone"}, "unknown status"),
        ("fell", {"status": "active"}, "unknown status"),
        ("fell", {"status": ""}, "unknown status"),
        ("fell", {"status": None}, "it is text"),
        ("fell", {"who": ""}, "unknown side or combatant"),
        ("fight_ended", {"winner": "Ann"}, "unknown side 'Ann'"),
        ("phase_began", {"phase": "punches"}, "unknown phase"),
        ("worked", {"what": "cure light wounds"}, "unknown spell"),
        ("wounded", {"amount": True}, "a whole number"),
        ("wounded", {"amount": 1.5}, "a whole number"),
        ("wounded", {"amount": None}, "a whole number"),
        ("wounded", {"amount": -1}, "it is 0 or more"),
        ("rolled", {"faces": [11]}, "10 at most"),
        ("rolled", {"faces": 0}, "it is 1 or more"),
        ("fell", {"round": -1}, "it is 0 or more"),
        ("condition_began", {"condition": "axe"}, "unknown condition"),
        ("Impassioned", {"passion": "axe"}, "unknown spell"),
        ("shot", {"limited": 2}, "yes or no"),
        ("chose", {"to": [1]}, "a list of 2"),
        ("chose", {"action": "Bob"}, "unknown action"),
        ("chose", {"do": "cast", "Do": "wait"}, "twice"),
        ("refused", {"why": "is no target"}, "did you mean 'there is no target'"),
        ("triggered", {"number": 1}, "0 at most"),
        ("joined", {"round": []}, "no round"),
        ("joined", {"who": lambda name: None}, "not yes or no"),
        (Ars5Wounded, {}, "not an event of these rules"),
        (7, {}, "a kind of event is a name"),
    ],
)
def test_what_this_scenario_cannot_produce_is_refused(fight, kind, fields, message):
    with pytest.raises(certamen.BadInput, match=message):
        fight.never(kind, **fields)


@pytest.mark.parametrize(
    ("kind", "fields"),
    [
        ("fell", {"status": "yielded"}),
        ("fight_ended", {"winner": None}),
        ("refused", {"why": "there is no target"}),
        ("refused", {"why": "Ann cannot speak"}),
        ("condition_ended", {"why": "is dispelled"}),
        ("rolled", {"mods": "wrong range", "who": "Ann", "purpose": "casting"}),
        ("chose", {"action": {"attack": "Bob"}, "who": "Bob"}),
        ("condition_began", {"condition": "prone", "who": "Ann"}),
        ("joined", {"tracks": {"wounds": 1}}),
        ("joined", {"tracks": []}),
        ("RoundBegan", {"round": 50}),
    ],
)
def test_what_could_have_happened_and_did_not_is_accepted_and_not_found(fight, kind, fields):
    assert fight.find(kind, **fields) == []


def test_a_ruling_is_matched_by_its_kind_and_fields(arena):
    fight = arena(use("soldier", name="Ann"), "wolf").set("Ann", wounds=1)
    for ruling in ("set track", {"kind": "set_track", "value": 1}, SetTrack("wounds", 1)):
        fight.happened("overruled", ruling=ruling)
    fight.never("overruled", ruling="impose")


def test_a_rule_set_that_lists_no_words_is_held_to_those_in_its_source(fight):
    lexicon = Lexicon(fight.scenario)
    lexicon.rules = replace(lexicon.rules, words={})
    assert str(Pattern(lexicon, "fell", {"status": "incapacitated"}))
    with pytest.raises(ValueError, match="did you mean 'incapacitated'"):
        Pattern(lexicon, "fell", {"status": "incapacitatd"})


@pytest.mark.parametrize("rules", RULE_SETS)
@fights
@given(data=st.data())
def test_a_snapshot_answers_in_any_spelling_and_refuses_a_slip(rules, data):
    fight = Trial(certamen.build(data.draw(scenarios(rules))))
    for world in (fight.step_round().world, fight.run().world):
        assert json.loads(json.dumps(world.as_json()))["round"] == world.round
        questions = [
            (word.__eq__, word) for word in (world.phase, world.ending, world.winner) if word
        ]
        for me in world:
            questions += [(me.status.__eq__, me.status), (me.side.__eq__, me.side)]
            questions += [(me.has, name) for c in me.conditions for name in (c.name, *c.tags)]
            questions += [(world.standing, me.side)] * me.active
        for ask, word in questions:
            assert ask(typed(word))
            with pytest.raises(certamen.BadInput, match="did you mean"):
                ask(f"{word}q")


def test_a_snapshot_says_no_to_what_is_possible_and_not_so(fight):
    assert not fight["Ann"].has("impassioned")
    assert fight["Ann"].status not in ("fled", "yielded")
    assert [fight.winner != "blue", fight.winner != "red"].count(True) == 1
    with pytest.raises(certamen.BadInput, match="did you mean 'impassioned'"):
        fight["Ann"].has("impasioned")
    with pytest.raises(certamen.BadInput, match="did you mean 'blue'"):
        assert fight.winner != "bleu"


@pytest.mark.parametrize("rules", RULE_SETS)
def test_neither_gear_nor_a_combatant_is_a_condition(arena, rules):
    fight = arena(use("soldier", name="Ann"), use("soldier", name="Bob"), rules=rules)
    for name in ("Bob", fight.scenario.squads[0].sheet.weapons[0].name):
        with pytest.raises(certamen.BadInput, match="unknown condition"):
            fight["Ann"].has(name)


def test_a_die_that_only_a_spell_rolls_has_its_faces(arena):
    mage = use("fire-mage", spells=[use("fireball", effects={"harm": "2d12"})])
    assert arena(mage, "soldier").find("rolled", faces=12) == []


@pytest.mark.parametrize("replayed", [False, True])
def test_a_state_live_or_replayed_says_who_and_what_is_in_it(arena, replayed):
    fight = arena(use("soldier", name="Ann", conditions="prone"), "wolf")
    world = certamen.replay(fight.save()).world if replayed else fight.world
    ann = world["Ann"]
    assert ("ann" in world, ann in world, ann.status == "dead") == (True, True, False)
    assert ("Prone" in ann.conditions, "routed" in ann.conditions) == (True, False)
    for slip in (
        lambda: "Anne" in world,
        lambda: "pron" in ann.conditions,
        lambda: ann.has("pron"),
        lambda: ann.status == "daed",
        lambda: world.standing("redd"),
    ):
        with pytest.raises(certamen.BadInput, match="did you mean"):
            slip()


@pytest.mark.parametrize(
    "ask",
    [
        {"event": "fell", "status": "daed"},
        "{event: fell, status: daed}",
        lambda world: any(each.status == "daed" for each in world),
    ],
)
def test_the_odds_refuse_a_slip(ask):
    with pytest.raises(certamen.BadInput, match="did you mean 'dead'"):
        certamen.estimate("skirmish", 2, ask=ask, workers=1)


def test_the_odds_save_a_fight_in_which_an_event_happened(cli):
    asked = ("odds", "skirmish", "--fights", 20, "--seed", 1, "--workers", 1, "--save")
    assert "did you mean 'dead'" in cli(*asked, "{event: fell, status: daed}").err
    assert cli(*asked, "{event: fell, status: dead}", "--out", "a.jsonl").code == 0
    assert any(each.dead for each in certamen.replay("a.jsonl").world)


def test_the_odds_of_a_log_know_what_its_game_master_brought_about(arena):
    log = arena(use("soldier", name="Ann"), "wolf").step_round().save()
    forked = certamen.fork(log, to=1, overrule=["give Ann hexed -1 attack"]).log
    hexed = {"event": "condition_ended", "name": "hexed"}
    assert certamen.estimate(forked, 2, to=2, ask=hexed, workers=1).fights == 2


def test_an_encounter_and_a_python_tactic_refuse_a_slip():
    with pytest.raises(certamen.BadInput, match="did you mean 'covenant'"):
        certamen.Encounter("skirmish").world.standing("covenent")
    with pytest.raises(certamen.BadInput, match="did you mean 'prone'"):
        certamen.run("skirmish", tactics={"covenant": lambda me, _: me.has("pron") or None})
