"""A scenario made ready to play: validated and derived once, then shared by every fight."""

from collections.abc import Callable
from typing import Any

from certamen.core.events import Action, Condition, Joined
from certamen.core.ruleset import RuleSet


class Recruit:
    """A combatant waiting to join."""

    def __init__(
        self,
        joined: Joined,
        sheet: Any,
        profile: Any,
        mind: Any,
        conditions: tuple[Condition, ...],
        status: str,
    ) -> None:
        self.joined = joined
        self.sheet = sheet
        self.profile = profile
        self.mind = mind
        """Its orders and tactics as a `Hand`, or None."""
        self.conditions = conditions
        """Their `until` counts from the round of joining."""
        self.status = status


class Trigger:
    """Fires once, between phases, when `applies(fight)` first holds."""

    def __init__(
        self, applies: Callable[[Any], bool], fire: Callable[[Any], None], text: str
    ) -> None:
        self.applies = applies
        self.fire = fire
        self.text = text


Objective = tuple[str, Callable[[Any], bool]]
"""A side, and a test of the fight that wins it."""


class Scene:
    """A fight, or downtime. A plain scenario is a single fight."""

    def __init__(self, kind: str, laws: Any, max_rounds: int) -> None:
        self.kind = kind
        self.title = ""
        self.laws = laws
        self.max_rounds = max_rounds
        self.recruits: list[Recruit] = []
        self.places: list[tuple[str, float, float]] = []
        """Where those who come from earlier scenes stand."""
        self.surprised: list[str] = []
        self.triggers: list[Trigger] = []
        self.objectives: list[Objective] = []
        self.seconds = 0
        """The least that downtime lasts."""
        self.activities: list[tuple[str, Action]] = []


class Setup:
    def __init__(
        self, rules: RuleSet, first: Scene, revise: Callable[[Any, str, Any], Any]
    ) -> None:
        self.rules = rules
        self.first = first
        """The fight. In a campaign it only brings on the cast, and holds the final objectives."""
        self.scenes: list[Scene] = []
        self.revise = revise
        """(sheet, path, value) to a sheet with that value changed."""
        self.summonable: dict[str, Recruit] = {}
        self.written_dice: dict[tuple[str, str], tuple[int, ...]] = {}
        """Faces by roller and purpose."""
        self.names: set[str] = set()
        """Every name that the scenario gives out, so that a summoning takes none of them."""
