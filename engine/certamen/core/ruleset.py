"""What a game must supply. `docs/writing-a-rule-set.md` walks through one."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from msgspec import ValidationError, convert, json

from certamen.core import limits
from certamen.core.arcana import Arcana
from certamen.core.choices import Verb
from certamen.core.combatant import Combatant
from certamen.core.dice import Cup
from certamen.core.effect_events import EFFECT_EVENTS
from certamen.core.events import CORE_EVENTS, CarriedOver, Event, Mods
from certamen.core.field.layout import FIELD_EVENTS
from certamen.core.footing import Footing
from certamen.core.idle import Idle
from certamen.core.names import pick, slug
from certamen.core.reducer import CORE_FOLDS, Fold
from certamen.core.round import Round
from certamen.core.table_events import TABLE_EVENTS, Amount
from certamen.core.world import World

if TYPE_CHECKING:
    from certamen.core.forms import Entry, Form
    from certamen.core.sheet import Sheet


@dataclass(frozen=True)
class Track:
    """A whole-number attribute of a combatant. `limit` names the attribute that is its full extent.

    A track that a sheet can start at some value has a sheet field of the same name.
    """

    name: str
    limit: str = ""
    bad: bool = False
    """More is worse, as with wounds."""
    least: int = 0
    most: Callable[[Any], int] | None = None
    """Of a combatant, where that is not the track's limit."""
    fleeting: bool = False
    """It is set afresh in each round, so a survivor does not keep it."""


@dataclass(frozen=True)
class Purposes:
    """What dice are rolled for, as words with spaces between, so that a misspelt one is caught."""

    chosen: str = ""
    unbidden: str = ""
    """Rolls that follow from no choice of the roller's, such as a save."""
    sides: int = limits.SIDES_OF_A_DIE
    """Of the game's largest die."""
    any_die: str = ""
    """Rolls whose dice a weapon or spell names."""

    def __iter__(self) -> Iterator[str]:
        return iter(sorted(f"{self.chosen} {self.unbidden} {self._shared()}".split()))

    def _shared(self) -> str:
        return (
            "battering confusion deflection house-rule search"
            if self.chosen or self.unbidden
            else ""
        )

    def check(self, purpose: str, faces: Sequence[int]) -> None:
        """Raise a ValueError for a face that no die of this purpose has."""
        sides = limits.SIDES_OF_A_DIE if purpose in self.any_die.split() else self.sides
        for face in faces:
            if not 0 <= face <= sides:
                raise ValueError(f"no {purpose} die has a face of {face}")

    def read(self, word: str) -> str:
        """The purpose that a word spells; any will do for a rule set that lists none."""
        return pick("purpose of dice", word, self) if any(self) else slug(word)


@dataclass(frozen=True)
class Creation:
    """A game's rules for making a character."""

    faults: Callable[[Any, Any], Sequence[str]]
    """(sheet, laws) to each way in which the sheet breaks them."""
    methods: Mapping[str, Callable[[Cup], dict[str, Any]]]
    """Ways to make one, such as `roll` and `points`: from dice to a sheet as it is written."""


@dataclass(frozen=True, eq=False)
class RuleSet:
    """A game. Register it under the entry point group `certamen.rules`."""

    name: str
    title: str
    revision: int
    """Raise it whenever one seed may play differently, default tactics included."""
    folder: Path
    """Holds `rules.yaml` (the rule reference) and `library/<shelf>.yaml` or `<shelf>/*.yaml`."""

    sheet: "type[Sheet]"
    options: "type[Form]"
    setting: "type[Form]"
    shelves: "Sequence[type[Entry]]"
    """The kinds of library entry other than combatants."""
    laws: Callable[[Any, Any], Any]
    """(options, setting) to what rules read as `fight.laws`. Called once a scenario."""
    profile: Callable[[Any, Any], Any]
    """(sheet, laws) to a combatant's derived totals. Called once a scenario."""
    starting_tracks: Callable[[Any], Mods]
    """A profile's tracks and their limits as it joins."""

    combatant: Callable[[str, str], Combatant]
    tracks: Sequence[Track]
    stats: Sequence[str]
    """What a condition may modify."""
    events: Mapping[type[Event], Fold | None]
    """The game's own events, each with its fold if it has one; and any shared fold it extends."""
    narrate: Callable[[Any, Any], str]
    """(event, world after it) to a sentence, or "" to leave it to the shared narration."""

    round: Round
    verbs: Sequence[Verb]
    settle: Callable[[Any, Any], None]
    """(fight, combatant): have it fall or rise as its tracks now require."""

    amendments: Path | None = None
    """The folder of a package that derives from another rule set. Its `rules.yaml` adds to the
    reference, and replaces rules of the same id."""
    narrate_publicly: Callable[[Any, bool], str] = field(default=lambda event, own: "")
    """(event, whether its `who` is the reader's own) to what all can see of it; "" for nothing."""
    purposes: Purposes = field(default_factory=Purposes)
    sums: Callable[[Any, Any], Iterable[Any]] = field(default=lambda event, past: ())
    """(event, `Past`) to each `Sum` behind its numbers, beyond adding up its lists of modifiers."""
    conditions: Sequence[str] = ()
    """Conditions that the rules know by name, such as `prone`."""
    words: Mapping[str, str] = field(default_factory=dict)
    """What a field of events can hold, where that is a short list: `{"cast.outcome": "hit, miss"}`.
    A test of any other word is refused. `docs/writing-a-rule-set.md` lists the keys."""
    round_seconds: int = 6
    recover: Callable[[Any, Any, int, int], None] = field(default=lambda *_: None)
    """(fight, combatant, idle seconds, all seconds): what a spell of downtime restores."""
    carried: Callable[[Any, Any], dict[str, Any]] = field(default=lambda fight, me: {})
    """(fight, survivor) to the sheet values, other than tracks, that the fight has changed."""
    lasting: Mapping[str, Any] = field(default_factory=dict)
    """The attributes of a combatant, other than tracks, that outlast a fight; and their types."""
    creation: "Creation | None" = None
    unit: str = "paces"
    distance: float = 10.0
    """Between sides, when a scenario does not place them."""
    spacing: float = 2.0
    """Between neighbours in a line."""
    footing: Footing = field(default_factory=Footing)
    arcana: Arcana | None = None
    """Without it, effects have only the keys of `Basics`."""
    prices: Any = None
    """The game's `Prices`, by which the planner chooses and morale judges a fight."""
    remarks: Callable[[Any, Any], Sequence[str]] = field(default=lambda sheet, laws: ())
    """(sheet, laws) to what `check` points out, such as printed totals that differ."""
    idle: Idle = field(default_factory=Idle)
    printed: Mapping[str, Callable[[Any, Any], Any]] = field(default_factory=dict)
    """Sheet keys that hold printed totals, each after any that it follows from. The function takes
    (the sheet that the value was printed for, the sheet now) to the value, moved by the difference.
    """

    @cached_property
    def folds(self) -> dict[type[Event], Fold]:
        own: dict[type[Event], Fold] = {CarriedOver: self._carry_over}
        return CORE_FOLDS | own | {kind: fold for kind, fold in self.events.items() if fold}

    @cached_property
    def event_kinds(self) -> tuple[type[Event], ...]:
        shared = (*CORE_EVENTS, *FIELD_EVENTS, *EFFECT_EVENTS, *TABLE_EVENTS)
        return tuple(dict.fromkeys((*shared, *self.events)))

    @cached_property
    def verb(self) -> dict[str, Verb]:
        return {verb.name: verb for verb in self.verbs}

    @cached_property
    def track_names(self) -> frozenset[str]:
        return frozenset(name for t in self.tracks for name in (t.name, t.limit) if name)

    def read_progress(self, progress: Mapping[str, Any]) -> dict[str, Any]:
        """A sheet's `progress` as a combatant holds it. What does not fit is a ValueError."""
        types = {**dict.fromkeys(self.track_names, Amount), **self.lasting}
        read = {}
        for written, value in progress.items():
            name = pick("kind of progress", written, types)
            try:
                read[name] = convert(value, types[name], strict=False)
            except ValidationError as error:
                raise ValueError(f"the progress in {name} does not fit: {error}") from None
        return read

    def _carry_over(self, world: World[Any], event: CarriedOver) -> None:
        me = world.named[event.who]
        for name, value in self.read_progress(json.decode(event.progress)).items():
            setattr(me, name, value)
        me.set_clock_back(-world.clock)

    def bounded(self, me: Combatant, name: str, value: int) -> int:
        """The nearest value that a track can have. A limit is no less than it is at first."""
        track = next((track for track in self.tracks if track.name == name), None)
        if track is None:
            return max(int(getattr(self.combatant("", ""), name)), min(value, limits.SCORE))
        most = getattr(me, track.limit) if track.limit else limits.SCORE
        return max(track.least, min(value, track.most(me) if track.most else most))

    def apply(self, world: World[Any], event: Event) -> None:
        """Fold one event into a world."""
        if fold := self.folds.get(type(event)):
            fold(world, event)

    def new_world(self) -> World[Any]:
        return World(self.combatant, self.track_names, self.spacing)
