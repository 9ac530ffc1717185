"""What `certamen new` writes: a scenario to edit, or a new character."""

from typing import Any

from pydantic import TypeAdapter

from certamen import rules as rule_sets
from certamen.core import limits
from certamen.core.dice import Cup
from certamen.core.errors import BadInput
from certamen.core.forms import Name
from certamen.core.names import demand

_STARTER = """\
# Play it:       certamen run {file}
# Find the odds: certamen odds {file}
# See what else can go after `use:` with: certamen list --rules {rules}
title: A first fight
rules: {rules}
max_rounds: 50                  # then it is a draw

sides:
  heroes:
    - name: Captain
      use: soldier
      tactics:                  # the first line that applies; with none, it fights as it sees fit
        - {{do: yield, when: allies == 0 and me.health < 50%}}
        - {{attack: nearest}}
    - {{use: soldier, name: Grog, count: 3}}
  villains:
    - {{use: soldier, name: Raider, count: 3}}

expect:                         # checked by: certamen test {file}
  - {{wins: heroes, between: [50%, 100%]}}
"""


def starter(rules: str = rule_sets.DEFAULT, file: str = "FILE") -> str:
    """The text of a small scenario to start from."""
    return _STARTER.format(
        rules=rule_sets.load(rules).name, file="".join(filter(str.isprintable, file))
    )


def new_character(
    method: str, seed: int, rules: str = rule_sets.DEFAULT, name: str = "Newcomer"
) -> dict[str, Any]:
    """A sheet made by one of the rule set's methods, such as `roll` or `points`."""
    creation = rule_sets.load(rules).creation
    if creation is None:
        raise BadInput(f"{rules} has no rules for making characters")
    make = creation.methods[demand("way to make a character", method, creation.methods)]
    try:
        name = TypeAdapter(Name).validate_python(name)
    except ValueError:
        raise BadInput(f"a name is 1 to {limits.NAME_LENGTH} printable characters") from None
    return {**make(Cup(seed, "creation")), "name": name}
