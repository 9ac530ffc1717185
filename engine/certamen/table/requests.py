"""What a game asks for next, and the answers that it takes besides actions, faces and asides."""

from dataclasses import dataclass
from typing import Literal

from certamen.core.effect_events import Unruled
from certamen.core.events import Action
from certamen.core.snapshot import Snapshot


@dataclass(frozen=True)
class Choice:
    """Answer with any legal action, which may have more detail than these. None is `usual`."""

    who: str
    moment: str
    actions: tuple[Action, ...]
    usual: Action


@dataclass(frozen=True)
class Die:
    """Answer with its face, or with all the faces of the roll. None leaves the roll to the seed."""

    who: str
    sides: int
    purpose: str
    another: bool
    """It is not the first of its roll."""


@dataclass(frozen=True)
class Pause:
    """A chance to overrule, before the next `round`, `phase` or `scene`, or the fight's `end`."""

    before: Literal["round", "phase", "scene", "end", "ruling"]


@dataclass(frozen=True)
class AwaitedRuling(Pause):
    """A pause in which to rule what these `spells`, which have no effects of their own, do."""

    spells: tuple[Unruled, ...] = ()


@dataclass(frozen=True)
class Halt:
    """The rules cannot go on from here. Only an undo leads out."""

    why: str


@dataclass(frozen=True)
class End:
    world: Snapshot


Request = Choice | Die | Pause | Halt | End


@dataclass(frozen=True)
class Undo:
    """Takes back so many answers and overrulings."""

    steps: int = 1


@dataclass(frozen=True)
class Auto:
    """Leaves the rest of the fight to tactics and seeded dice."""
