"""Builds fights for tests."""

from collections.abc import Mapping, Sequence
from typing import Any

from certamen.encounter import ScenarioLike
from certamen.scenario.loading import Scenario, build, load
from certamen.testing.trial import Trial

Member = str | Mapping[str, Any]
Members = Member | Sequence[Member]

SIDES = ("red", "blue", "green", "yellow", "white", "black")


def use(template: str, **changes: Any) -> dict[str, Any]:
    """A library entry with changes: `use("soldier", name="Grog", wounds=2)`."""
    return {"use": template, **changes}


class Arena:
    """Each argument is a side (`red`, `blue`, …); keywords are a scenario's keys."""

    def __init__(self) -> None:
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
        loaded = scenario if isinstance(scenario, Scenario) else load(scenario, changes)
        self.trials.append(Trial(loaded, seed, idle=idle))
        return self.trials[-1]

    def finish(self) -> None:
        """Fail if any rigged die or order was left unused."""
        __tracebackhide__ = True
        for trial in self.trials:
            trial.finish()
