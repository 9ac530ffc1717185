"""A scenario made ready to play: validated and derived once, then shared by every fight."""

from collections.abc import Callable
from typing import Any, Final

from msgspec import json

from certamen.core import limits
from certamen.core.choices import Moment
from certamen.core.combatant import FLYING
from certamen.core.events import Action, Condition, Joined, Mods
from certamen.core.field.layout import FieldLaid
from certamen.core.keeping import keep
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
        self.laws: Any = None
        """Those under which its profile was worked out, if that is known."""
        self.mind = mind
        """Its orders and tactics as a `Hand`, or None."""
        self.conditions = tuple([condition for condition in conditions if not condition.by])
        self.spells = tuple([condition for condition in conditions if condition.by])
        """The conditions that have a caster. Each `until` counts from the round of joining."""
        self.status = status
        self.traits: frozenset[str] = sheet.traits()
        self.flies = FLYING in self.traits
        self.already_cast: list[tuple[str, str]] = []
        """Each spell that is on it from the start, and its caster; "" for itself."""
        self.progress = json.encode(sheet.progress).decode() if sheet.progress else ""


def summoned_name(caster: str, recruit: Recruit) -> str:
    """That of a caster's first such creature. The next ones have a number after it."""
    return f"{caster}'s {recruit.joined.who}"[-limits.NAME_LENGTH :]


class Trigger:
    """Fires once, between phases, when `applies(fight)` first holds."""

    def __init__(
        self, applies: Callable[[Any], bool], fire: Callable[[Any], None], text: str
    ) -> None:
        self.applies = applies
        self.fire = fire
        self.text = text
        self.newcomers: list[Recruit] = []
        self.falls_due: Callable[[Any, int], bool] | None = None
        """(fight, rounds) to whether time alone would bring them within so many rounds."""


Revision = tuple[Any, Any, Mods]
"""A changed sheet, its profile, and the tracks that changed with it."""
_REVISIONS_KEPT: Final = 512

Objective = tuple[str, Callable[[Any], bool]]
"""A side, and a test of the fight that wins it."""


class Scene:
    """A fight, or downtime. A plain scenario is a single fight."""

    def __init__(self, kind: str, laws: Any, max_rounds: int) -> None:
        self.kind = kind
        self.title = ""
        self.laws = laws
        self.max_rounds = max_rounds
        self.field: FieldLaid | None = None
        self.recruits: list[Recruit] = []
        self.places: list[tuple[str, float, float]] = []
        """Where those who come from earlier scenes stand."""
        self.surprised: list[str] = []
        self.triggers: list[Trigger] = []
        self.objectives: list[Objective] = []
        self.seconds = 0
        """The least that downtime lasts."""
        self.activities: list[tuple[str, Action]] = []
        self.roll: Any = None
        """The planner's measures of those who fight in it, once it has needed them."""


class Setup:
    """The functions are those of outer layers, which the core calls and does not import."""

    revise: Callable[[Any, str, Any], Any]
    """(sheet, path, value) to a sheet with that value changed."""
    compelled: Callable[[Any, Any, Moment], Action | None]
    """(fight, combatant, moment) to the action that its conditions force on it, if any."""
    daunted: Callable[[Any, Any, Moment], Action | None]
    """The same, to flight or surrender if it has lost heart."""
    sensible: Callable[[Any, Any, Moment, Action], Action]
    """(fight, combatant, moment, the built-in choice) to one that can be done on this field."""
    take_off: Callable[[Any, Any], None]
    let_fall: Callable[[Any, Any], None]
    """(fight, combatant): it has begun to fly; or it may have ceased to."""
    close_round: Callable[[Any], None]
    """What the field does to those on it, as a round ends."""
    is_stalemate: Callable[[Any], bool]
    watch: Any
    """`mechanics/effects/watch.py`, which a fight calls once it is `hooked`."""
    watched: frozenset[str]
    """The conditions that it has a say in."""
    reading: Callable[[str], Callable[[Any, Any, Any, int], bool]]
    """A `when` to its test of (world, bearer, the other or None, the harm in hand)."""
    open_air: FieldLaid
    """For a fight that has no field, once it needs one."""

    def __init__(self, rules: RuleSet, first: Scene) -> None:
        self.rules = rules
        self.first = first
        """The fight. In a campaign it only brings on the cast, and holds the final objectives."""
        self.scenes: list[Scene] = []
        self.passing: frozenset[str] = frozenset()
        """Conditions that end with a fight, however long they had to run."""
        self.recruits: dict[str, Recruit] = {}
        """Everyone whom the scenario names, whenever they join."""
        self.summonable: dict[str, Recruit] = {}
        self.written_dice: dict[tuple[str, str], tuple[int, ...]] = {}
        """Faces by roller and purpose."""
        self.lines: list[Any] = []
        """Every written order and line of tactics that someone follows."""
        self._shapings: dict[tuple[int, int, int], tuple[Any, Any, frozenset[str]]] = {}
        self._revisions: dict[tuple[int, int, str, int | str], tuple[Any, Revision]] = {}

    def shaping(self, sheet: Any, shape: Any, laws: Any) -> tuple[Any, frozenset[str]]:
        """The profile and traits of one with this sheet, in the shape of another."""
        key = id(sheet), id(shape), id(laws)
        if key not in self._shapings:
            arcana = self.rules.arcana
            made = shape if arcana is None else arcana.shaped(sheet, shape)
            self._shapings[key] = (
                (sheet, shape, laws),
                self.rules.profile(made, laws),
                made.traits(),
            )
        return self._shapings[key][1:]

    def revision(self, sheet: Any, laws: Any, path: str, value: int | str) -> Revision:
        """A sheet with one value (text is JSON) changed. Fights often repeat one, so it is kept."""
        key = id(sheet), id(laws), path, value
        if key not in self._revisions:
            rules = self.rules
            before = dict(rules.starting_tracks(rules.profile(sheet, laws)))
            revised = self.revise(
                sheet, path, json.decode(value) if isinstance(value, str) else value
            )
            profile = rules.profile(revised, laws)
            tracks = tuple(
                [(t, n) for t, n in rules.starting_tracks(profile) if before.get(t) != n]
            )
            # Holding the sheet and the laws keeps their ids from being reused.
            kept = (sheet, laws), (revised, profile, tracks)
            keep(self._revisions, key, kept, _REVISIONS_KEPT)
        return self._revisions[key][1]
