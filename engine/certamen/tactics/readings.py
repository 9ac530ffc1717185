"""What the words in a condition stand for: `round`, `me.wounds`, `raiders.standing`."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from certamen.core.combatant import DEAD, WITHDRAWN, Combatant
from certamen.core.durations import SECONDS
from certamen.core.errors import unknown
from certamen.core.names import slug
from certamen.core.ruleset import RuleSet
from certamen.core.world import World
from certamen.mechanics.space.targets import caught


class Situation:
    """What a condition is judged in. A tactic also has `me`, and the point it aims at."""

    def __init__(self, world: World[Any], me: Combatant | None = None) -> None:
        self.world = world
        self.me = me
        self.target: Combatant | None = None
        self.x = 0.0
        self.y = 0.0
        self.blast = 0.0


Reading = Callable[[Situation], float]
"""Yes is 1 and no is 0."""


@dataclass(frozen=True)
class Vocabulary:
    """The names that a condition may use. Groups are sides, and entries with a `count`."""

    rules: RuleSet
    sides: Mapping[str, str]
    combatants: Mapping[str, str]
    groups: Mapping[str, tuple[str, ...]]
    conditions: frozenset[str]
    members: Mapping[str, frozenset[str]]
    """The groups again, for asking who is in one."""
    homes: Mapping[str, frozenset[str]]
    """The sides on which each group has members."""
    ambiguous: frozenset[str]
    """Names that a side shares with others than its members."""

    def insist_clear(self, name: str, keywords: Sequence[str] = ()) -> None:
        """A name with two meanings is refused where it is used, rather than guessed at."""
        key = slug(name)
        if key in keywords and self.meant(key):
            raise ValueError(f"'{name}' is a word of tactics, and also a name; change the name")
        if key in self.ambiguous:
            raise ValueError(f"'{name}' is both a side and a combatant; rename one of them")

    def meant(self, name: str) -> tuple[str, ...]:
        """The combatants that the name of a combatant, group or side stands for."""
        key = slug(name)
        return (self.combatants[key],) if key in self.combatants else self.groups.get(key, ())

    def names(self) -> list[str]:
        return [*self.sides.values(), *self.combatants.values()]

    def including(self, names: Iterable[str]) -> "Vocabulary":
        """With these combatants too, such as those summoned during a fight."""
        return replace(self, combatants={**self.combatants, **{slug(n): n for n in names}})


def _me(situation: Situation) -> Combatant:
    assert situation.me is not None
    return situation.me


def _standing_foes(situation: Situation) -> int:
    mine = _me(situation).side
    return sum([len(side.standing) for side in situation.world.sides if side.name != mine])


def _nearest(situation: Situation) -> float:
    foe = situation.world.space.nearest_foe(_me(situation))
    return float("inf") if foe is None else situation.world.space.distance(_me(situation), foe)


def _in_blast(situation: Situation) -> tuple[int, int]:
    return caught(situation.world, _me(situation), situation.x, situation.y, situation.blast)


_OF_THE_FIGHT: dict[str, Reading] = {
    "round": lambda s: s.world.round_of_scene(),
    "scene": lambda s: s.world.scene,
    "days": lambda s: s.world.clock / SECONDS["day"],
    "rounds": lambda s: s.world.round,
    "draw": lambda s: bool(s.world.ending) and s.world.winner is None,
}

_OF_A_TACTIC: dict[str, Reading] = {
    "allies": lambda s: len(s.world.side(_me(s).side).standing) - 1,
    "enemies": _standing_foes,
    "nearest-enemy": _nearest,
    "distance": lambda s: s.world.space.distance_to(_me(s), s.x, s.y),
    "enemies-in-blast": lambda s: _in_blast(s)[0],
    "allies-in-blast": lambda s: _in_blast(s)[1],
}

_OF_A_COMBATANT: dict[str, Callable[[Combatant], float]] = {
    "standing": lambda me: me.active,
    "out": lambda me: not me.active,
    "down": lambda me: not me.active and me.status not in WITHDRAWN,
    "fell": lambda me: me.has_fallen,
    "dead": lambda me: me.status == DEAD,
    "fled": lambda me: me.status == "fled",
    "yielded": lambda me: me.status == "yielded",
    "health": lambda me: me.health(),
    "harm-taken": lambda me: me.harm_taken,
    "harm-dealt": lambda me: me.harm_dealt,
    "x": lambda me: me.x,
    "y": lambda me: me.y,
}


def word_reading(word: str, in_tactic: bool) -> Reading:
    """A word that stands alone."""
    words = _OF_THE_FIGHT | _OF_A_TACTIC if in_tactic else _OF_THE_FIGHT
    if slug(word) not in words:
        raise ValueError(unknown("word", word, [w.replace("-", "_") for w in words]))
    return words[slug(word)]


def property_reading(owner: str, name: str, words: Vocabulary, in_tactic: bool) -> Reading:
    """`owner.name`. Of a side or a group it is the sum, so `raiders.dead` counts the dead."""
    if slug(name) == "won" and slug(owner) in words.sides:
        side = words.sides[slug(owner)]
        return lambda s: s.world.winner == side
    tracks = {slug(track): track for track in words.rules.track_names}
    if slug(name) in tracks:
        track = tracks[slug(name)]
        return _summed(owner, lambda me: float(getattr(me, track)), words, in_tactic)
    if slug(name) not in _OF_A_COMBATANT:
        known = [word.replace("-", "_") for word in (*tracks, *_OF_A_COMBATANT)]
        known += ["won"] * (slug(owner) in words.sides)
        raise ValueError(unknown("property", name, known))
    return _summed(owner, _OF_A_COMBATANT[slug(name)], words, in_tactic)


def has_reading(owner: str, condition: str, words: Vocabulary, in_tactic: bool) -> Reading:
    """`owner has condition`."""
    wanted = slug(condition)
    if wanted not in words.conditions:
        raise ValueError(unknown("condition", condition, words.conditions))

    def has(me: Combatant) -> float:
        return any(slug(c.name) == wanted or wanted in c.tags for c in me.conditions)

    return _summed(owner, has, words, in_tactic)


def _summed(
    owner: str, read: Callable[[Combatant], float], words: Vocabulary, in_tactic: bool
) -> Reading:
    key = slug(owner)
    words.insist_clear(owner, ("me", "target") if in_tactic else ())
    if in_tactic and key == "me":
        return lambda s: read(_me(s))
    if in_tactic and key == "target":
        return lambda s: 0.0 if s.target is None else read(s.target)
    if key in words.sides:
        side = words.sides[key]
        return lambda s: sum([read(m) for g in s.world.sides if g.name == side for m in g.members])
    if key in words.combatants:
        one = words.combatants[key]
        return lambda s: read(s.world.named[one]) if one in s.world.named else 0
    if key in words.groups:
        names = words.groups[key]
        return lambda s: sum([read(s.world.named[n]) for n in names if n in s.world.named])
    known = [*words.names(), *words.groups]
    raise ValueError(unknown("side or combatant", owner, known + ["me", "target"] * in_tactic))
