"""Builds fights for tests."""

from collections.abc import Mapping, Sequence
from os import PathLike, fspath
from pathlib import Path
from typing import Any, TypedDict, Unpack

from certamen.core.errors import BadInput
from certamen.core.sheet import listed
from certamen.encounter import Encounter, ScenarioLike, as_scenario
from certamen.scenario.loading import build
from certamen.testing.failures import file_stem
from certamen.testing.golden import assert_matches
from certamen.testing.trial import Trial

Member = str | Mapping[str, Any]
Members = Member | Sequence[Member]

SIDES = ("red", "blue", "green", "yellow", "white", "black")


def use(template: str, **changes: Any) -> dict[str, Any]:
    """A library entry with changes: `use("soldier", name="Grog", wounds=2)`."""
    return {"use": template, **changes}


class FightKeys(TypedDict, total=False):
    """A scenario's keys, and `idle`."""

    seed: int
    idle: bool
    rules: str
    title: str
    about: str
    include: str | PathLike[str] | Sequence[str | PathLike[str]]
    library: Mapping[str, Any]
    options: Mapping[str, Any]
    setting: Mapping[str, Any]
    sides: Mapping[str, Members]
    field: Mapping[str, Any]
    distance: float
    max_rounds: int
    surprised: str | Sequence[str]
    triggers: Sequence[Mapping[str, Any]]
    victory: Sequence[Mapping[str, Any]]
    scenes: Sequence[Mapping[str, Any]]
    expect: Sequence[Mapping[str, Any]]


class Arena:
    """Each argument is a side (`red`, `blue`, …); keywords are a scenario's keys."""

    def __init__(
        self, golden: Path = Path("golden/fight"), *, update: bool = False, folder: Path = Path()
    ) -> None:
        self._golden = golden
        self._update = update
        self._folder = folder
        self.defaults: dict[str, Any] = {}
        """Keywords for every fight, such as `rules`."""
        self.trials: list[Trial] = []
        self.golden_logs: list[Path] = []

    def __call__(self, *members: Members, **keys: Unpack[FightKeys]) -> Trial:
        """With `idle=True`, combatants wait unless the test gives them an order.

        Files named by `include`, or by an entry's `from`, are found beside the test.
        """
        data: dict[str, Any] = {**self.defaults, **keys}
        seed, idle = data.pop("seed", 1), data.pop("idle", False)
        if len(members) > len(SIDES) or (members and "sides" in keys):
            raise BadInput(f"give up to {len(SIDES)} sides as arguments, or all under `sides`")
        if members:
            data["sides"] = dict(zip(SIDES, members, strict=False))
        if "include" in data:
            data["include"] = [fspath(file) for file in listed(data["include"])]
        return self.load(build(data, folder=self._folder), seed=seed, idle=idle)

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
        self.golden_logs.append(Path(f"{stem}.jsonl"))
        assert_matches(self.golden_logs[-1], fight, update=self._update)

    def finish(self) -> None:
        """Fail if any rigged die or order was left unused."""
        __tracebackhide__ = True
        for trial in self.trials:
            trial.finish()
