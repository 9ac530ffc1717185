"""A rule set's reference: each rule and ruling, and whose it is."""

from functools import cache
from pathlib import Path
from typing import Literal

from pydantic import Field

from certamen import rules as rule_sets
from certamen.core.forms import Form
from certamen.core.ruleset import RuleSet
from certamen.core.sheet import Several
from certamen.scenario.files import document

_SHARED = Path(__file__).parents[1] / "rules" / "common" / "rules.yaml"

ORIGINS = {"source": "the source's", "host": "the base game's", "ruling": "our ruling"}


class Rule(Form):
    """`origin` is a key of `ORIGINS`; `option` names the options that change the rule.

    A rule that no event cites `shows` in the events that it describes, or only at the `table`, or
    in `creation`. "Writing a rule set" gives the keys.
    """

    id: str
    title: str
    origin: Literal["source", "host", "ruling"]
    text: str
    option: Several[str] = ()
    shows: Literal["table", "creation"] | Several[dict[str, str]] = Field((), exclude=True)


@cache
def reference(rules: RuleSet | str) -> dict[str, Rule]:
    """By id: the rule set's own rules, then those that every fight follows."""
    rules = rule_sets.load(rules) if isinstance(rules, str) else rules
    own = document.read(rules.folder / "rules.yaml").data
    if rules.amendments is not None:
        own = own | document.read(rules.amendments / "rules.yaml").data
    shared = document.read(_SHARED).data
    entries = own | {key: body for key, body in shared.items() if key not in own}
    return {key: Rule(id=key, **body) for key, body in entries.items()}
