"""What a rule set tells `check`, so that input which can change nothing is named."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple


class Occasion(NamedTuple):
    """What a scenario holds besides its sheets."""

    options: Any
    setting: Any
    has_downtime: bool


class Need(NamedTuple):
    """Keys that the rules read only if `met(sheet, occasion)`.

    A key of a sheet needs it of that sheet. An `options.` or `setting.` key needs it of any.
    """

    keys: str
    """With spaces between."""
    what: str
    """Ends the sentence "It has no effect without …"."""
    met: Callable[[Any, Occasion], Any]


class Idle(NamedTuple):
    needs: Sequence[Need] = ()
    never_refused: Sequence[str] = ()
    """Verbs with a `refusal` that always allows a plain line, aimed at any standing foe."""
    lasting_refusals: Sequence[str] = ()
    """Words from each reason for a refusal that nothing in a fight can lift."""


def in_downtime(keys: str) -> Need:
    return Need(keys, "downtime", lambda sheet, occasion: occasion.has_downtime)
