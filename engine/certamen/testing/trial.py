"""A fight under test: rig its dice, force its actions, and assert on what happened."""

from collections.abc import Iterable, Mapping
from typing import Any, Self

from certamen.core.choices import Hand, Moment
from certamen.core.errors import BadInput
from certamen.core.events import WAIT, Chose, Refused, Rolled
from certamen.core.names import slug
from certamen.core.rigging import Rigging
from certamen.encounter import Encounter, line_as_choice
from certamen.odds.patterns import Kind, Pattern
from certamen.report.wording import intent, plain
from certamen.scenario.loading import Scenario
from certamen.testing.expectations import Finding, expect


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
        for purpose, given in faces.items():
            self._rigging.load(
                self._name(who), slug(purpose), [given] if isinstance(given, int) else given
            )
        return self

    def order(self, who: str, do: str = "", /, **line: Any) -> Self:
        """Force a combatant's next choice, written as a line of tactics (`with_=` for `with`)."""
        keys = {key.rstrip("_"): value for key, value in line.items()}
        self._orders.waiting.append((self._name(who), {"do": do, **keys} if do else keys))
        return self

    # When

    def play(self, who: str, do: str = "", /, **line: Any) -> Self:
        """Force an action and play out the round. Fails if the rules refuse it."""
        __tracebackhide__ = True
        if refusal := self.attempt(who, do, **line):
            raise AssertionError(f"{who} cannot {intent(refusal.action)}: {refusal.why}")
        return self

    def attempt(self, who: str, do: str = "", /, **line: Any) -> Refused | None:
        """As `play`, but returns the refusal, if there is one."""
        start = len(self._fight.events)
        self.order(who, do, **line).step_round()
        refusals = (e for e in self._fight.events[start:] if isinstance(e, Refused))
        return next((e for e in refusals if e.who == self._name(who) and e.source == "test"), None)

    # Then

    def find(self, kind: Kind, **fields: Any) -> list[Any]:
        """The events of a kind whose fields, or whose action's, have these values."""
        return list(filter(self._pattern(kind, fields).fits, self._fight.events))

    def happened(self, kind: Kind, **fields: Any) -> Any:
        """Fails unless there is such an event; returns the latest."""
        __tracebackhide__ = True
        if found := self.find(kind, **fields):
            return found[-1]
        others = "".join(f"\n  {plain(event)}" for event in self.find(kind)[-8:])
        raise AssertionError(
            f"no {self._pattern(kind, fields)} happened{others and '; there was' + others}"
        )

    def never(self, kind: Kind, **fields: Any) -> None:
        """Fails if there is such an event."""
        __tracebackhide__ = True
        if found := self.find(kind, **fields):
            raise AssertionError(f"{self._pattern(kind, fields)} happened: {plain(found[0])}")

    def in_order(self, *patterns: Kind | tuple[Kind, Mapping[str, Any]]) -> None:
        """Fails unless these happened in this order, whatever came between."""
        __tracebackhide__ = True
        events = iter(self._fight.events)
        after = "at all"
        for written in patterns:
            pattern = self._pattern(*(written if isinstance(written, tuple) else (written, {})))
            if not any(map(pattern.fits, events)):
                raise AssertionError(f"no {pattern} happened {after}")
            after = f"after {pattern}"

    def expect(self, **line: Any) -> Finding:
        """Check an `expect:` line over many fights of this scenario, which are played afresh."""
        __tracebackhide__ = True
        steered = self._rigging.waiting or self._orders.waiting or self._orders.idle
        if steered or self._fight.world.round or self._fight.world.scene:
            advice = "write `dice` and `orders` in the scenario instead"
            raise BadInput(f"`expect` needs a fight not yet rigged, ordered or stepped; {advice}")
        return expect(self.scenario, **{"seed": self.seed, **line})

    def roll(self, who: str, purpose: str) -> Rolled:
        """A combatant's latest roll for a purpose."""
        __tracebackhide__ = True
        rolled: Rolled = self.happened(Rolled, who=who, purpose=purpose)
        return rolled

    def finish(self) -> None:
        """Fails if a rigged die or an order was left unused."""
        __tracebackhide__ = True
        orders = [f"{who}'s order {dict(line)}" for who, line in self._orders.waiting]
        if unused := self._rigging.unused() + orders:
            raise AssertionError(f"left unused: {'; '.join(unused)}")

    def _pattern(self, kind: Kind, fields: Mapping[str, Any]) -> Pattern:
        def meant(name: str) -> tuple[str, ...]:
            on_field = name in self._fight.world.named
            return (name,) if on_field else self.scenario.words.meant(name) or (self._name(name),)

        try:
            return Pattern(self.scenario.rules, kind, fields, meant)
        except ValueError as error:
            raise BadInput(str(error)) from None
