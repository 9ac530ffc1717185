"""A fight under test: rig its dice, force its actions, and assert on what happened."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, Self, TypeVar, Unpack, overload

from msgspec import ValidationError, convert

from certamen.core import limits
from certamen.core.choices import Hand, Moment
from certamen.core.errors import BadInput
from certamen.core.events import WAIT, Chose, ConditionBegan, Event, Refused, Rolled
from certamen.core.names import demand, slug
from certamen.core.rigging import Rigging
from certamen.core.snapshot import Snapshot
from certamen.core.table_events import RULINGS, Overruled, SetTrack, TrackSet
from certamen.encounter import Encounter, line_as_choice
from certamen.odds.patterns import Kind, Pattern, with_rounds
from certamen.report.wording import intent, plain
from certamen.scenario.loading import Scenario
from certamen.testing.expectations import ExpectKeys, Finding, expect

E = TypeVar("E", bound=Event)


class _Orders(Hand):
    """Each order is used once, at the first choice that it fits."""

    def __init__(self, scenario: Scenario, idle: bool) -> None:
        super().__init__("test")
        self.scenario = scenario
        self.idle = idle
        self.waiting: list[tuple[str, Mapping[str, Any]]] = []

    def choose(self, fight: Any, me: Any, moment: Moment, attempt: int) -> Chose | None:
        for index, (name, line) in enumerate(() if attempt else self.waiting):
            mine = name == me.name
            if mine and (choice := line_as_choice(line, self.scenario, fight, me, moment, "test")):
                del self.waiting[index]
                return choice
        idles = self.idle and moment.is_action and attempt <= 1 and not me.has("routed")
        return Chose(me.name, WAIT, source="test") if idles else None


class Trial(Encounter):
    def __init__(self, scenario: Scenario, seed: int = 1, *, idle: bool = False) -> None:
        super().__init__(scenario, seed)
        self._rigging = Rigging("scripted")
        self._orders = _Orders(scenario, idle)
        self._fight.hands += [self._rigging, self._orders]
        self._open = True

    def _name(self, name: str) -> str:
        return self.scenario.words.combatants.get(slug(name)) or super()._name(name)

    # Given

    def rig(self, who: str, **faces: int | Iterable[int]) -> Self:
        """Set the next dice that a combatant rolls, by purpose: `rig("Grog", melee=[1, 7])`."""
        purposes = self.scenario.rules.purposes
        for purpose, given in faces.items():
            known = demand("purpose of dice", purpose, purposes) if any(purposes) else slug(purpose)
            self._rigging.load(self._name(who), known, [given] if isinstance(given, int) else given)
        return self

    def set(self, who: str, **tracks: int) -> Self:
        """Set tracks now, as a game master would: `set("Grog", wounds=3)`. The log records it."""
        fight, name = self._fight, self[who].name
        if self.over:
            raise BadInput(f"the fight is over, so {name}'s tracks cannot be set")
        for written, value in tracks.items():
            track = demand("track", written, self.scenario.rules.track_names)
            try:
                ruling = convert({"track": track, "value": value}, SetTrack)
            except ValidationError:
                advice = f"a whole number from {-limits.SCORE:,} to {limits.SCORE:,}"
                raise BadInput(f"{name}'s {track} cannot be {value!r}; give {advice}") from None
            fight.emit(aside := Overruled(ruling, name, RULINGS))
            fight.referee.carry_out(fight, aside)
            if (reached := self.happened(TrackSet).value) != value:
                raise BadInput(f"{name}'s {track} cannot be {value}; it stops at {reached}")
        return self

    def order(self, who: str, do: str = "", /, **line: Any) -> Self:
        """Force a combatant's next choice, written as a line of tactics (`with_=` for `with`)."""
        keys = {key.rstrip("_"): value for key, value in line.items()}
        self._orders.waiting.append((self._name(who), {"do": do, **keys} if do else keys))
        return self

    # When

    def play(self, who: str, do: str = "", /, **line: Any) -> Self:
        """Force an action and play out the round. Fails unless it is chosen in that round."""
        __tracebackhide__ = True
        if refusal := self.attempt(who, do, **line):
            raise AssertionError(f"{who} cannot {intent(refusal.action)}: {refusal.why}")
        return self

    def attempt(self, who: str, do: str = "", /, **line: Any) -> Refused | None:
        """As `play`, but if the rules refuse the action, returns the refusal."""
        __tracebackhide__ = True
        name, start, before = self._name(who), len(self._fight.events), self.world
        waiting = self.order(who, do, **line)._orders.waiting
        order = waiting[-1]
        self.step_round()
        since = self._fight.events[start:]
        if any(each is order for each in waiting):
            waiting[:] = [each for each in waiting if each is not order]
            why = self._why_not_asked(name, before, since)
            raise AssertionError(f"{name} could not follow the order {dict(order[1])}: {why}")
        refusals = (e for e in since if isinstance(e, Refused))
        return next((e for e in refusals if e.who == name and e.source == "test"), None)

    def _why_not_asked(self, name: str, before: Snapshot, since: list[Event]) -> str:
        if before.over:
            return "the fight was over"
        if name not in self._fight.world.named:
            return f"{name} is not on the field"
        earlier = [state for state in before if state.name == name]
        if earlier and not earlier[0].active:
            return f"{name} is {earlier[0].status}"
        borne = [condition for state in earlier for condition in state.conditions]
        borne += [e.condition for e in since if isinstance(e, ConditionBegan) and e.who == name]
        if held := next((condition.name for condition in borne if condition.holds), ""):
            return f"{name} is {held}" if held == "surprised" else f"{name} is held by {held}"
        if not self[name].active:
            return f"{name} is {self[name].status}"
        if self.over:
            return "the fight ended first"
        if chosen := self.find(Chose, who=name, round=self.world.round):
            return f"it fitted no choice that was left; {name} chose to {intent(chosen[0].action)}"
        return f"{name} had no choice to make in round {self.world.round}"

    # Then

    @overload
    def find(self, kind: type[E], /, **fields: Any) -> list[E]: ...
    @overload
    def find(self, kind: str, /, **fields: Any) -> list[Any]: ...
    def find(self, kind: Kind, /, **fields: Any) -> list[Any]:
        """The events of a kind whose fields, or `round`, have these values."""
        return list(self._pattern(kind, fields).among(self._with_rounds()))

    @overload
    def happened(self, kind: type[E], /, **fields: Any) -> E: ...
    @overload
    def happened(self, kind: str, /, **fields: Any) -> Any: ...
    def happened(self, kind: Kind, /, **fields: Any) -> Any:
        """Fails unless there is such an event; returns the latest."""
        __tracebackhide__ = True
        if found := self.find(kind, **fields):
            return found[-1]
        others = "".join(f"\n  {plain(event)}" for event in self.find(kind)[-8:])
        raise AssertionError(
            f"no {self._pattern(kind, fields)} happened{others and '; there was' + others}"
        )

    def never(self, kind: Kind, /, **fields: Any) -> None:
        """Fails if there is such an event."""
        __tracebackhide__ = True
        if found := self.find(kind, **fields):
            raise AssertionError(f"{self._pattern(kind, fields)} happened: {plain(found[0])}")

    def in_order(self, *patterns: Kind | tuple[Kind, Mapping[str, Any]]) -> None:
        """Fails unless these happened in this order, whatever came between."""
        __tracebackhide__ = True
        events = self._with_rounds()
        after = "at all"
        written = [each if isinstance(each, tuple | list) else (each, {}) for each in patterns]
        if not written or not all(len(w) == 2 and isinstance(w[1], Mapping) for w in written):
            raise BadInput("`in_order` takes kinds of event, or pairs of a kind and its fields")
        for pattern in [self._pattern(*each) for each in written]:
            if not any(pattern.among(events)):
                raise AssertionError(f"no {pattern} happened {after}")
            after = f"after {pattern}"

    def expect(self, **line: Unpack[ExpectKeys]) -> Finding:
        """Check an `expect:` line over many fights of this scenario, which are played afresh."""
        __tracebackhide__ = True
        steered = self._rigging.waiting or self._orders.waiting or self._orders.idle
        if steered or self._fight.world.round or self._fight.world.scene or self.find(TrackSet):
            advice = "write `dice`, `orders` and tracks in the scenario instead"
            raise BadInput(f"`expect` needs a fight not yet rigged, ordered or stepped; {advice}")
        line.setdefault("seed", self.seed)
        return expect(self.scenario, **line)

    def roll(self, who: str, purpose: str) -> Rolled:
        """A combatant's latest roll for a purpose."""
        __tracebackhide__ = True
        return self.happened(Rolled, who=who, purpose=purpose)

    def finish(self) -> None:
        """Fails if a rigged die or an order was left unused."""
        __tracebackhide__ = True
        orders = [f"{who}'s order {dict(line)}" for who, line in self._orders.waiting]
        if unused := self._rigging.unused() + orders:
            raise AssertionError(f"left unused: {'; '.join(unused)}")

    def _with_rounds(self) -> Iterator[tuple[int, Event]]:
        return with_rounds(self._fight.events, self._fight.world.round)

    def _pattern(self, kind: Kind, fields: Mapping[str, Any]) -> Pattern:
        __tracebackhide__ = True
        try:
            return Pattern(self._lexicon, kind, fields)
        except ValueError as error:
            raise BadInput(str(error)) from None
