"""A line of a plan in plain words, for a player to follow."""

from typing import Final

from certamen.advice import portfolio
from certamen.advice.plans import Line
from certamen.core.events import Action
from certamen.report.wording import deed
from certamen.scenario.loading import Scenario

_TARGETS: Final = {
    "nearest": "the nearest foe",
    "weakest": "the most hurt foe",
    "strongest": "the least hurt foe",
    "thickest": "the thickest of the foes",
}
_WHENS: Final = {
    portfolio.HURT: "when badly hurt",
    portfolio.FRESH: "unless badly hurt",
    portfolio.IN_NEED: "if that one is badly hurt",
    portfolio.SAFE_BLAST: "if it catches no friend",
    portfolio.CROWDED: "if it catches two foes and no friend",
}


def in_words(line: Line, scenario: Scenario) -> str:
    """Such as `In round 1, cast fireball on the thickest of the foes, if it catches no friend.`"""
    is_group = len(scenario.words.meant(line.at)) > 1
    target = _TARGETS.get(line.at, f"the nearest {line.at}" if is_group else line.at)
    if line.do in scenario.rules.verb:
        doing = deed(scenario.rules, Action(line.do, line.what, target, None, line.how))
    else:
        doing = f"{line.do} {target}"
    parts = [f"in round {line.round}" * bool(line.round), doing, _WHENS.get(line.when, "")]
    text = ", ".join(filter(None, parts))
    return f"{text[0].upper()}{text[1:]}."
