"""What tests in several folders share."""

import hashlib
import json
from pathlib import Path
from random import Random

from hypothesis import strategies as st

from certamen import rules
from certamen.core.combatant import Combatant
from certamen.scenario.library import Library
from tests.field import places

ROOT = Path(__file__).parents[1]
RULE_SETS = rules.names()


def write(name, text):
    Path(name).write_text(text, "utf-8", newline="")
    return Path(name)


def lines_of(log):
    return [json.loads(line) for line in Path(log).read_bytes().splitlines()]


def reseal(lines, path):
    """Write a log as a forger would, from the format's description alone."""
    written = b""
    for line in lines:
        bare = {key: value for key, value in line.items() if key != "seal"}
        text = json.dumps(bare, separators=(",", ":"), ensure_ascii=False).encode()
        if line["type"] in ("round_ended", "fight_ended"):
            seal = hashlib.sha256(written + text).hexdigest()
            text = text[:-1] + f',"seal":"{seal}"}}'.encode()
        written += text + b"\n"
    Path(path).write_bytes(written)
    return Path(path)


def whole_state(world):
    """Everything that folds keep, hidden or not, as plain data."""

    def plain(value):
        if isinstance(value, Combatant):
            return value.name
        if isinstance(value, list | tuple):
            return [plain(item) for item in value]
        if isinstance(value, dict):
            return {key: plain(item) for key, item in value.items()}
        return set(value) if isinstance(value, set) else value

    def state(thing, *issued):
        names = [n for n in dir(thing) if n not in issued and not n.startswith("_")]
        values = {name: getattr(thing, name) for name in names}
        return {name: plain(value) for name, value in values.items() if not callable(value)}

    field = world.space.field
    place = field and (field.terrain.layout, field.terrain.loose, field.terrain.zones)
    issued = ("cup", "mind", "sheet", "profile", "traits", "judge", "measure", "mark", "marked")
    combatants = [state(me, *issued, "doing", "aimed_at") for me in world.combatants]
    return (
        state(world, "sides", "space", "sums", "unread"),
        combatants,
        [plain(side.standing) for side in world.sides],
        field and (*place, dict(field.damage), field.widest),
    )


@st.composite
def scenarios(draw, rule_set):
    """Two or three sides drawn from a rule set's whole library."""
    templates = st.sampled_from(Library(rules.load(rule_set)).names("combatants"))
    entry = st.fixed_dictionaries(
        {"use": templates},
        optional={
            "count": st.integers(1, 3),
            "at": st.tuples(st.integers(-30, 30), st.integers(-30, 30)),
            "tactics": st.sampled_from(
                [
                    [{"do": "flee", "when": "me.health < 70%"}],
                    [{"do": "yield", "when": "allies == 0 and round > 2"}],
                    [{"attack": "weakest"}],
                    [{"do": "move", "to": [5, 5], "round": 1}],
                ]
            ),
        },
    )
    names = ["red", "blue", "green"][: draw(st.integers(2, 3))]
    scenario = {
        "rules": rule_set,
        "max_rounds": draw(st.integers(1, 8)),
        "sides": {name: draw(st.lists(entry, min_size=1, max_size=2)) for name in names},
    }
    pace = rules.load(rule_set).spacing / 2
    fields = st.integers(0, 9999).map(lambda seed: places.field(Random(seed), pace))
    has_a_field = draw(st.sampled_from([False, False, True]))
    if has_a_field:
        scenario["field"] = draw(fields)
    extra = draw(st.sampled_from(["", "", "surprise", "triggers", "campaign"]))
    if extra == "surprise":
        scenario["surprised"] = "red"
    elif extra == "triggers":
        scenario["triggers"] = [
            {"when": "round == 2", "join": {"blue": draw(entry)}},
            {"when": "red.down >= 1", "rout": "red"},
        ]
    elif extra == "campaign":
        foes = [
            {"fight": {"blue": scenario["sides"].pop("blue")}},
            {"fight": {"grey": draw(entry)}},
        ]
        if has_a_field:
            foes[1]["field"] = draw(fields)
        rest = {"downtime": draw(st.sampled_from(["1 minute", "8 hours", "2 weeks"]))}
        scenario["scenes"] = [foes[0], rest, foes[1]]
    return scenario
