"""The rule sets. Each registers under an entry point, the built-in ones like any other."""

from functools import cache
from importlib.metadata import EntryPoints, entry_points

from certamen.core.errors import BadInput
from certamen.core.names import pick
from certamen.core.ruleset import RuleSet

DEFAULT = "ars4"


@cache
def _installed() -> EntryPoints:
    return entry_points(group="certamen.rules")


def names() -> list[str]:
    """The installed rule sets."""
    return sorted(_installed().names)


@cache
def load(name: str) -> RuleSet:
    """Import one rule set and no other, so that an unrelated add-on cannot change a fight."""
    try:
        rules: RuleSet = _installed()[pick("rule set", name, names())].load()
    except ValueError as error:
        raise BadInput(str(error)) from None
    return rules
