"""The conditions that a plan may have, and its lines in plain words for a player to follow."""

from typing import Final

from certamen.advice.plans import Line
from certamen.core.events import Action
from certamen.core.ruleset import RuleSet
from certamen.report.wording import deed
from certamen.scenario.loading import Scenario
from certamen.scenario.squads import Squad

HURT: Final = "me.health < 50%"
FRESH: Final = "me.health >= 50%"
IN_NEED: Final = "target.health < 50%"
SAFE_BLAST: Final = "allies_in_blast == 0"
CROWDED: Final = "enemies_in_blast >= 2 and allies_in_blast == 0"

_WHENS: Final = {
    HURT: "when badly hurt",
    FRESH: "unless badly hurt",
    IN_NEED: "if that one is badly hurt",
    SAFE_BLAST: "if it catches no friend",
    CROWDED: "if it catches two foes and no friend",
}
_TARGETS: Final = {
    "nearest": "the nearest foe",
    "weakest": "the most hurt foe",
    "strongest": "the least hurt foe",
    "thickest": "the thickest of the foes",
    "nearest-ally": "the nearest friend",
    "weakest-ally": "the most hurt friend",
    "me": "yourself",
}


def far_off(rules: RuleSet) -> str:
    return f"nearest_enemy > {_near(rules)}"


def within_reach(rules: RuleSet) -> str:
    return f"distance <= {_near(rules)}"


def _near(rules: RuleSet) -> str:
    return f"{2 * rules.spacing:g}"


def in_words(line: Line, scenario: Scenario) -> str:
    """Such as `In round 1, cast fireball on the thickest of the foes, if it catches no friend.`"""
    rules = scenario.rules
    whens = _WHENS | {far_off(rules): f"until a foe is within {_near(rules)} {rules.unit}"}
    parts = [
        f"in round {line.round}" * bool(line.round),
        _doing(line, scenario),
        whens.get(line.when),
    ]
    text = ", ".join(filter(None, parts))
    return f"{text[0].upper()}{text[1:]}."


def _doing(line: Line, scenario: Scenario) -> str:
    verb = scenario.rules.verb.get(line.do)
    profile = scenario.setup.recruits[scenario.squads[line.entry].names[0]].profile
    at = line.at or (verb.aim(profile, line.what) if verb else "")
    is_group = len(scenario.words.meant(at)) > 1
    target = _TARGETS.get(at, f"the nearest {at}" if is_group else at)
    if line.where:
        target += f" within {_near(scenario.rules)} {scenario.rules.unit}"
    if line.do == "hold":
        return f"hold the {at.removeprefix('the ')}" if at else "hold your ground"
    if line.do == "guard":
        return f"guard {target}"
    doing = deed(scenario.rules, Action(line.do, line.what, target, None, line.how))
    if verb and verb.moment != "action" and not line.what:  # `Wound` alone would say little.
        return f"{doing}: {verb.summary[0].lower()}{verb.summary[1:].removesuffix('.')}"
    return doing


def whom(squad: Squad) -> str:
    """`Ann`, or `Grog 1 to 3`."""
    first, last = squad.names[0], squad.names[-1]
    return first if first == last else f"{first} to {last.rpartition(' ')[2]}"
