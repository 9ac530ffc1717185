"""What the audit says, and of what."""

import json
from collections import Counter

import pytest
from icepool import d

import certamen
from certamen.core.dice import Cup
from certamen.core.events import Chose, Harm, Rolled
from certamen.log.auditing.luck import luck
from tests.log.fights import brawl, first, logged
from tests.support import RULE_SETS, lines_of, reseal


def forged(log, number, **changes):
    lines = lines_of(log)
    lines[number] |= changes
    return reseal(lines, "forged.jsonl")


def test_a_failure_names_the_event_and_what_the_rules_give_in_a_game_masters_words():
    log = logged()
    number, harm = first(log, Harm)
    message = certamen.audit(forged(log, number, amount=harm.amount + 2)).message
    assert message.startswith(f"event {number} (round ")
    assert f"The rules give: {certamen.explain(log, number).text}" in message
    assert f"should be {harm.amount}, not {harm.amount + 2}" in message
    assert not set("{}_") & set(message)


def test_a_better_die_is_caught_by_the_seed_even_if_the_sums_are_mended():
    log = logged()
    number, roll = first(log, Rolled)
    face = 9 if roll.faces != (9,) else 8
    better = forged(log, number, faces=[face], value=face, total=roll.total - roll.value + face)
    assert "The dice should show" in certamen.audit(better).message


def test_a_log_that_is_not_open_may_hold_no_outside_input():
    log = logged()
    for kind, source in ((Rolled, "typed"), (Chose, "table")):
        number, _ = first(log, kind)
        assert certamen.audit(forged(log, number, source=source)).event == number
    lines = lines_of(log)
    lines.insert(5, {"type": "reseeded", "seed": 3})
    assert "nobody had a say" in certamen.audit(reseal(lines, "aside.jsonl")).message


def test_an_edit_to_the_header_breaks_the_first_seal():
    log = logged(title="Dawn")
    log.write_bytes(log.read_bytes().replace(b"Dawn", b"Dusk"))
    assert "the seal on event" in certamen.audit(log).message


@pytest.mark.parametrize("tail", [b"and so on\n", b'{"type":"noted","text":"x"}\n'])
def test_nothing_may_follow_the_end(tail):
    outcome = certamen.run(brawl(), 1, tactics={"Ann": lambda me, world: None})
    outcome.log.write_bytes(outcome.log.read_bytes() + tail)
    assert certamen.audit(outcome.log).event == outcome.events + 1


def test_an_older_revision_that_plays_differently_is_not_called_tampering():
    log = logged()
    number, harm = first(log, Harm)
    old = forged(forged(log, number, amount=harm.amount + 1), 0, revision=0)
    verdict = certamen.audit(old)
    assert (verdict.finding, verdict.event) == ("other revision", number)
    assert certamen.replay(old, event=number).world[harm.who].harm_taken == harm.amount + 1


def test_an_older_revision_that_plays_the_same_passes():
    verdict = certamen.audit(forged(logged(), 0, revision=0))
    assert (verdict.passed, verdict.notes) == (True, ())


@pytest.mark.parametrize("revision", [0, 999])
@pytest.mark.parametrize("rule_set", RULE_SETS)
def test_a_log_that_is_not_open_passes_only_if_every_choice_comes_out_again(rule_set, revision):
    lines = lines_of(certamen.run(brawl(rule_set), 1, tactics={"Ann": give_up}).log)
    del lines[0]["open"]
    lines[0]["revision"] = revision
    for line in lines:
        if line.get("source") == "python":
            del line["source"]
    verdict = certamen.audit(reseal(lines, "forged.jsonl"))
    assert not verdict.passed
    assert "yield" in verdict.message


def give_up(me, world):
    return {"do": "yield"}


def relabelled(was, now):
    played = certamen.play(
        brawl(), ["2"] * 12 + ["auto"], seed=1, pause="never", roll="Ann", control="Bob"
    )
    lines = [{**x, "source": now} if x.get("source") == was else x for x in lines_of(played.log)]
    return certamen.audit(reseal(lines, "forged.jsonl"))


def test_every_die_that_is_not_from_the_seed_is_judged():
    assert [luck.who for luck in relabelled("typed", "scripted").luck] == ["Ann"]


@pytest.mark.parametrize("was", ["typed", "table"])
def test_a_source_is_one_of_the_known_words(was):
    assert relabelled(was, "seed. All is well").finding == "altered"


def test_an_older_revision_with_a_broken_seal_is_altered():
    old = forged(logged(), 0, revision=0)
    old.write_bytes(old.read_bytes().replace(b'"total":', b'"total":1', 1))
    assert certamen.audit(old).finding == "altered"


def test_a_game_written_down_as_orders_and_dice_is_run_and_audited(cli):
    ann = {"orders": [{"round": 1, "do": "wait"}], "dice": {"initiative": [7, 4], "turning": 3}}
    log = logged(ann=ann, max_rounds=1)
    assert first(log, Rolled, who="Ann")[1].faces == (7,)
    assert first(log, Chose, who="Ann")[1].source == "orders"
    done = cli("audit", log)
    assert (done.code, "Luck: Ann: " in done.out) == (0, True)
    assert "never called for: Ann's turning [3]" in done.out
    assert json.loads(cli("audit", log, "--json").out)["logs"][0]["luck"][0]["who"] == "Ann"


def judged(faces):
    return luck({("Ann", 10): Counter(faces)})[0]


def test_the_rank_of_a_run_is_exact():
    fair = 6 @ d(10)
    wanted = fair.probability("<", 41) + fair.probability(41) / 2
    assert judged([9, 9, 8, 7, 5, 3]).rank == pytest.approx(float(wanted))


def test_a_few_dice_support_no_accusation_however_good():
    assert not judged([9] * 19).unusual
    assert str(judged([9] * 19)).endswith("Too few to say more.")


@pytest.mark.parametrize(
    ("faces", "finding"),
    [([7, 8, 9] * 15, "high"), ([1, 2, 3, 4] * 100, "low"), ([1, 9] * 25, "repeated")],
)
def test_a_long_strange_run_is_pointed_out_but_not_as_proof(faces, finding):
    assert judged(faces).unusual == finding
    assert "no proof" in str(judged(faces))


def test_a_great_table_of_fair_rollers_draws_no_remark():
    cups = {name: Cup(1, name) for name in map(str, range(1000))}
    tally = {(name, 10): Counter(cup.face(10) for _ in range(30)) for name, cup in cups.items()}
    assert not any(roller.unusual for roller in luck(tally))


def test_the_short_way_and_the_long_way_give_the_same_verdict():
    log = logged()
    verdict = certamen.audit(log)
    log.write_bytes(log.read_bytes() + b"\n")
    assert certamen.audit(log) == verdict
