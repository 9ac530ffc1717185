"""Where a fight stands, as `run` and `replay` both report it."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from certamen.core.snapshot import Snapshot


@dataclass(frozen=True)
class Outcome:
    world: Snapshot
    events: int
    seed: int
    digest: str
    """The SHA-256 of the log up to this point."""
    log: Path
    cut_short: bool = False
    """The log ran out before the fight did."""
    broken_seal: int = 0
    """The first event whose seal does not match, or 0."""
    unused_dice: tuple[str, ...] = ()
    """Of a fight just played: dice that the scenario wrote down, and no roll called for."""
    never_joined: tuple[str, ...] = ()
    """Of a fight just played: newcomers whose trigger did not fire."""
    dropped: tuple[str, ...] = ()
    """Of a fork: its parent's later overrulings that could not be made again, and why."""

    @property
    def winner(self) -> str | None:
        return self.world.winner

    @property
    def rounds(self) -> int:
        return self.world.round

    def as_json(self) -> dict[str, Any]:
        return {
            "winner": self.winner,
            "rounds": self.rounds,
            "events": self.events,
            "seed": self.seed,
            "digest": self.digest,
            "state": self.world.as_json(),
            "log": str(self.log),
            "cut_short": self.cut_short,
            **({"dropped": self.dropped} if self.dropped else {}),
        }
