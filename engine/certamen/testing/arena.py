"""Builds fights for tests."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from certamen.encounter import Encounter, ScenarioLike, as_scenario
from certamen.scenario.loading import build
from certamen.testing.exhibits import file_stem
from certamen.testing.golden import hold_to
from certamen.testing.trial import Trial

Member = str | Mapping[str, Any]
Members = Member | Sequence[Member]

SIDES = ("red", "blue", "green", "yellow", "white", "black")


def use(template: str, **changes: Any) -> dict[str, Any]:
    """A library entry with changes: `use("soldier", name="Grog", wounds=2)`."""
    return {"use": template, **changes}


class Arena:
    """Each argument is a side (`red`, `blue`, …); keywords are a scenario's keys."""

    def __init__(self, golden: Path = Path("golden/fight"), *, update: bool = False) -> None:
        self._golden = golden
        self._update = update
        self.defaults: dict[str, Any] = {}
        """Keywords for every fight, such as `rules`."""
        self.trials: list[Trial] = []

    def __call__(self, *sides: Members, **keys: Any) -> Trial:
        """With `idle=True`, combatants wait unless the test gives them an order."""
        keys = self.defaults | keys
        seed, idle = keys.pop("seed", 1), keys.pop("idle", False)
        if sides:
            keys["sides"] = dict(zip(SIDES[: len(sides)], sides, strict=True))
        return self.load(build(keys), seed=seed, idle=idle)

    def load(
        self,
        scenario: ScenarioLike,
        changes: Mapping[str, Any] | None = None,
        *,
        seed: int = 1,
        idle: bool = False,
    ) -> Trial:
        """A fight from a scenario file, or a bundled one."""
        self.trials.append(Trial(as_scenario(scenario, changes), seed, idle=idle))
        return self.trials[-1]

    def golden(self, fight: Encounter, name: str = "") -> None:
        """Fail unless the fight so far matches this test's golden log. Name one of several."""
        __tracebackhide__ = True
        stem = f"{self._golden}.{file_stem(name)}" if name else self._golden
        hold_to(Path(f"{stem}.jsonl"), fight, update=self._update)

    def finish(self) -> None:
        """Fail if any rigged die or order was left unused."""
        __tracebackhide__ = True
        for trial in self.trials:
            trial.finish()
