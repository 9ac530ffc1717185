"""An explanation adds up: each sum, read as a person would read it, gives the event's number."""

import math
import re
from fractions import Fraction
from functools import cache
from tempfile import TemporaryDirectory

import pytest
from msgspec import structs

from certamen import rules
from certamen.core.events import Fell, Rolled, kind_of, rule_of
from certamen.log.replay import folding
from certamen.log.viewing.past import Past
from certamen.report.arithmetic import working
from certamen.report.wording import describe, plain
from certamen.scenario.reference import reference
from tests.report.fights import fights, table_game
from tests.support import RULE_SETS

NUMBER = r"[+−]?\d+"

# Numbers that no rule works out: they are chosen, read off a sheet or a die, or tell the time.
GIVEN = {
    "all": "round_began.round round_ended.round scene_began.number triggered.number spent.seconds "
    "time_passed.seconds revised.value rolled.sides rolled.against track_set.value undone.to "
    "overruled.revision condition_ended.id condition_ended.part used.id used.part used.left "
    "unruled.level capped.was capped.now reseeded.seed",
    "ars4": "pushed.levels converged.minimum rested.calm rested.mended",
    "ars5": "cast.level unleashed.cost emboldened.points emboldened.faith drew.pawns mended.was "
    "entranced.attack_vis entranced.defense_vis",
    "d20": "cast.level spent_vis.pawns",
    "parthos": "sustained.cost sustained.rounds cannibalized.due repaid.stamina repaid.power "
    "taught.when",
    "riddle": "attacked.spent clashed.spent dodged.spent shot.loaded_at split.casting "
    "split.resisting cast.level shielded.level spent_vis.pawns spent_vis.left invoked.day "
    "invoked.charges readied.dice",
}


def read(text):
    return int(text.replace("−", "-"))


def added(terms):
    """`9 Attack −1 wounds`, whatever is in brackets."""
    bare = re.sub(r"\(.*?\)", "", terms)
    return sum(map(read, re.findall(rf"^{NUMBER}|(?<= )[+−]\d+(?= )", bare)))


def stepped(value, step):
    operand = read(re.search(NUMBER, step)[0]) if re.search(NUMBER, step) else None
    if step.startswith("on the"):
        rows = re.findall(rf"(?:from ({NUMBER})|under {NUMBER}|\(any) is ({NUMBER})", step)
        return [read(reading) for start, reading in rows if not start or read(start) <= value][-1]
    if step.startswith("that is"):
        relation = "above" if value > operand else "below" if value < operand else "equal to"
        assert step.startswith(f"that is {relation} ")
        return value
    if step.startswith("÷"):
        return (math.ceil if "rounded up" in step else math.floor)(Fraction(value, operand))
    if step.startswith("at "):
        return (min if step.startswith("at most") else max)(value, operand)
    return value * operand if step.startswith("×") else value + operand


def worked(line):
    """What a sum comes to, from its words alone. Each result that it shows must be right."""
    assert "but the log has" not in line
    first, *steps = line.partition(": ")[2].split("; ")
    value = None
    for part in (first, *steps):
        words, _, shown = part.partition(" = ")
        value = added(words) if value is None else stepped(value, words)
        assert not shown or read(shown) == value, line
    return value


def folded(name):
    """Fights and table games: for each, its scenario, a world, and events that fold into it."""
    game = rules.load(name)
    for scenario, events in fights(name, 60):
        world = game.new_world()
        yield scenario.resolved, world, (game.apply(world, event) or event for event in events)
    with TemporaryDirectory() as folder:
        for seed in range(12):
            log, world = table_game(name, seed, f"{folder}/{seed}.jsonl"), game.new_world()
            yield log.header.resolved(), world, folding(log, world)


@cache
def told(name):
    """Each event of many fights, with its sentence and its sums, from the events alone."""
    found, game = [], rules.load(name)
    for scenario, world, events in folded(name):
        past = Past(game, scenario)
        for number, event in enumerate(events, 1):
            sums = past.work_out(number, event, world)
            found.append((event, describe(game, event, world), sums))
    return found


def numbers(event):
    """Each number that a sum should give, by its place in the event."""
    fields = structs.asdict(event)
    found = {field: value for field, value in fields.items() if type(value) is int}
    if kind_of(event) == "recovered":
        found |= {f"tracks.{track}": amount for track, amount in fields.get("tracks", ())}
    return found | {f"totals.{n}": total for n, total in enumerate(fields.get("totals", ()))}


def needs_no_sum(name, event, field):
    kind = kind_of(event)
    return (
        f"{kind}.{field}" in f"{GIVEN['all']} {GIVEN[name]}".split()
        or not numbers(event)[field]
        or (kind, field) == ("rolled", "total")  # The roll's own sentence has this sum.
        or ((kind, field) == ("rolled", "value") and event.value == sum(event.faces))
        or (kind, getattr(event, field, None)) == ("began_casting", 1)
        or kind == "ranked"  # A group shares one roll, and those ranked earlier keep theirs.
    )


@pytest.mark.parametrize("name", RULE_SETS)
def test_the_figures_shown_give_every_number_of_every_event(name):
    for event, text, sums in told(name):
        results = {sum_.field: worked(working(event, sum_)) for sum_ in sums}
        for field, number in numbers(event).items():
            if field in results or not needs_no_sum(name, event, field):
                assert results.get(field) == number, (field, event, text)


@pytest.mark.parametrize("name", RULE_SETS)
def test_a_roll_s_sentence_gives_its_total(name):
    for event, text, _ in told(name):
        if isinstance(event, Rolled) and event.mods:
            shown = re.search(rf"(?:\[([\d ]+)]|no die)(?: → (\d+))?(.*) = ({NUMBER})", text)
            faces, value, terms, total = shown.groups()
            assert int(value or faces) + added(terms) == read(total) == event.total


@pytest.mark.parametrize("name", RULE_SETS)
def test_a_casualty_has_figures_and_a_rule_that_speaks_of_that_fate(name):
    words = {
        "dead": "dead|death|kill|dies|destroyed",
        "unconscious": "unconscious",
        "incapacitated": "incapacitat",
        "stable": "stabilise",
        "banished": "banish",
        "in Twilight": "Twilight",
        "vanished": "gone",
        "mindless": "mind",
        "dismissed": "vanishes",
    }
    falls = [(e, sums) for e, _, sums in told(name) if isinstance(e, Fell)]
    casualties = [
        (e, sums)
        for e, sums in falls
        if not e.rule.startswith(("fight.", "field.", "campaign.", "effects."))
    ]
    assert len({event.status for event, _ in casualties}) > 1
    for event, sums in casualties:
        rule = reference(name)[rule_of(event)].text
        assert re.search(words.get(event.status, event.status), rule, re.IGNORECASE), event
        assert sums or event.rule in ("magic.twilight", "catastrophe.mind"), event


@pytest.mark.parametrize("name", RULE_SETS)
def test_every_kind_of_event_is_told_in_a_sentence(name):
    for event, text, _ in told(name):
        assert text.lower() != plain(event).lower()
        assert re.fullmatch(r"[^a-z][^{}_]*[.!…]", text), text
        assert not re.search(r"[ (]-\d|  |None", re.sub(r"-?[\d.]+, -?[\d.]+", "0", text)), text
    seen = {type(event) for event, _, _ in told(name)}
    assert set(rules.load(name).events) - seen == set()
