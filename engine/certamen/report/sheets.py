"""The sheets and laws at each point of a log: those of its header, as revised and overruled."""

import re
from collections.abc import Mapping
from typing import Any

from msgspec import json

from certamen.core import table_events as t
from certamen.core.errors import BadInput
from certamen.core.events import Event, Revised, SceneBegan
from certamen.core.ruleset import RuleSet
from certamen.core.setup import Setup
from certamen.scenario.loading import Scenario, build


class Sheets:
    """Nothing is built until it is asked for. What cannot be built is a LookupError."""

    def __init__(self, rules: RuleSet, resolved: Mapping[str, Any]) -> None:
        self._rules = rules
        self._resolved = resolved
        self._changes: list[tuple[int, Event]] = []
        self._built: dict[tuple[t.SetOption, ...], Scenario | None] = {}
        self._written: dict[str, Any] = {}
        self._profiles: dict[str, Any] = {}

    def note(self, number: int, event: Event) -> None:
        if isinstance(event, t.Undone):
            self._changes = [change for change in self._changes if change[0] <= event.to]
        elif isinstance(event, Revised | SceneBegan | t.Overruled):
            self._changes.append((number, event))
        else:
            return
        self._profiles.clear()

    def setup(self) -> Setup:
        return self._scenario().setup

    def laws(self) -> Any:
        setup = self.setup()
        scenes = [setup.scenes[e.number - 1] for _, e in self._changes if isinstance(e, SceneBegan)]
        return [setup.first, *scenes][-1].laws

    def profile(self, who: str) -> Any:
        if who not in self._profiles:
            sheet, laws = self._sheet(who), self.laws()
            for _, event in self._changes:
                if isinstance(event, Revised) and event.who == who:
                    sheet = self.setup().revision(sheet, laws, event.path, event.value)[0]
            self._profiles[who] = self._rules.profile(sheet, laws)
        return self._profiles[who]

    def _rulings(self) -> list[t.Overruled]:
        return [event for _, event in self._changes if isinstance(event, t.Overruled)]

    def _scenario(self) -> Scenario:
        options = tuple(e.ruling for e in self._rulings() if isinstance(e.ruling, t.SetOption))
        if options not in self._built:
            changes = {option.path: json.decode(option.value) for option in options}
            try:
                built = build(self._resolved, changes)
            except BadInput:
                built = None
            self._built = {options: built}
            squads = built.squads if built else ()
            self._written = {name: squad.sheet for squad in squads for name in squad.names}
        if scenario := self._built[options]:
            return scenario
        raise LookupError("the scenario")

    def _sheet(self, who: str) -> Any:
        """As it joined: from the scenario, brought on by the game master, or summoned."""
        summoned = [*self._scenario().summoned.values()]
        if who in self._written:
            return self._written[who]
        read = self._rules.sheet.model_validate
        for event in self._rulings():
            if isinstance(event.ruling, t.BringOn):
                if event.who == who:
                    return read(json.decode(event.ruling.sheet))
                summoned += map(
                    read, json.decode(event.ruling.library).get("combatants", {}).values()
                )
        for sheet in summoned:
            if re.search(rf"'s {re.escape(sheet.name)}( \d+)?$", who):
                return sheet
        raise LookupError(who)
