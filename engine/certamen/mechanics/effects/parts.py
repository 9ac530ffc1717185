"""How a mechanism is declared: a `Part` on a key of an effect, and a `Watch` on what it leaves."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Final, TypeVar

from certamen.core.condition_index import values_of
from certamen.core.events import Mods

F = TypeVar("F", bound=Callable[..., Any])

FOE: Final = -1
FRIEND: Final = 1
ANYONE: Final = 0
"""Whom a part is used on."""
KINDS: Final = (
    *("human", "animal", "undead", "spirit", "demon", "angel", "faerie", "dragon", "giant"),
    *("elemental", "construct", "plant", "mindless", "magic", "divine", "infernal"),
)
"""The usual ones. A sheet may have any other."""
PASSING: Final = frozenset(("charmed", "found", "grappled", "placed"))
"""They end with the fight, however long they had to run."""
MINDLESS: Final = ("mindless", "construct", "plant")
SWAYING: Final = frozenset(("fear", "emotion", "confuse", "charm", "sleep"))
"""The keys of an effect that work on a mind."""
BREATHLESS: Final = ("undead", "construct", "spirit", "elemental", "incorporeal")


class Lasting:
    """What an effect leaves on its target, as its parts add to it."""

    def __init__(self, arcana: Any) -> None:
        self.arcana = arcana
        self.mods: Mods = ()
        self.tags: tuple[str, ...] = ()
        self.holds = False
        self.ends: tuple[str, ...] = ()
        self.escape: int | None = None
        self.uses = 0


@dataclass(frozen=True, eq=False)
class Part:
    """Annotates a key of an effect, and says all that the key does when it is set."""

    used_on: int
    worth: float = 0.0
    """About what it is worth, where 1 is to put a foe out of the fight."""
    tags: Sequence[str] = ()
    """What it leaves on its target. `{}` stands for the key's value, or for each of them."""
    holds: bool = False
    ends: Sequence[str] = ()
    spares: Sequence[str] = ()
    """Kinds of creature that it cannot touch."""
    now: Callable[[Any, Any, Any], None] | None = None
    """(working, target, effect): what it does at once."""
    leaves: Callable[[Lasting, Any], None] | None = None
    """(lasting, effect): anything more that it leaves."""
    is_needed: Callable[[Any, Any, Any], bool] | None = None
    """(fight, target, effect): whether it would do anything now. If not, it is worth nothing."""
    used_on_by_value: Mapping[Any, int] = field(default_factory=dict)
    states: Sequence[str] = ()
    """The tags, other than `tags`, that can come of it."""
    told: Mapping[str, Callable[[str], str]] = field(default_factory=dict)
    """By the word before a tag's colon, how what follows it is told; "" leaves it untold."""
    evident: Sequence[str] = ()
    """Those of its tags, up to any colon, that the other side can see."""


def untold(value: str) -> str:
    return ""


class Watch:
    """What a condition does, besides its modifiers. Each takes the fight, the bearer and the
    condition, and then what is named here."""

    def __init__(self) -> None:
        self.began: Callable[..., None] | None = None
        self.ended: Callable[..., None] | None = None
        self.each_round: Callable[..., None] | None = None
        self.fallen: Callable[..., None] | None = None
        self.moved: Callable[..., None] | None = None
        """(the corners of its path)"""
        self.compels: Callable[..., Any] | None = None
        """To the action that the bearer must take, or None."""
        self.forbids: Callable[..., str] | None = None
        """(action) to why the bearer cannot do it, or ""."""
        self.shields: Callable[..., str] | None = None
        """(actor, action) to why that cannot be done to the bearer, or ""."""
        self.thwarts: Callable[..., str] | None = None
        """(blow) to why one on the bearer comes to nothing, or ""."""
        self.attacked: Callable[..., None] | None = None
        """The bearer has made an attack, or worked magic on a foe."""


WATCHES: Final[dict[str, Watch]] = {}


def watch(tag: str, role: str) -> Callable[[F], F]:
    """Give a function one of the roles of a `Watch`, for conditions with this name or tag."""

    def register(function: F) -> F:
        held = WATCHES.setdefault(tag, Watch())
        getattr(held, role)  # A misspelt role fails as the module loads.
        setattr(held, role, function)
        return function

    return register


def ease_of(condition: Any, tag: str, usual: int) -> int:
    """That of a tag such as `suffocating:9`. A state that is given by name has none of its own."""
    return next(map(int, values_of(condition, tag)), usual)
