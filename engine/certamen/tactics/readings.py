"""What the words in a condition stand for: `round`, `me.wounds`, `raiders.standing`."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from certamen.core import limits
from certamen.core.combatant import DEAD, WITHDRAWN, Combatant
from certamen.core.durations import SECONDS
from certamen.core.errors import unknown
from certamen.core.names import pick, slug
from certamen.core.ruleset import RuleSet
from certamen.core.swathe import Blast
from certamen.core.world import World
from certamen.mechanics.space.targets import caught
from certamen.tactics.ledger import Own, kept_sum


class Situation:
    """What a condition is judged in. A tactic also has `me`, and the point it aims at."""

    def __init__(self, world: World[Any], me: Combatant | None = None) -> None:
        self.world = world
        self.me = me
        self.target: Combatant | None = None
        self.x = 0.0
        self.y = 0.0
        self.blast: Blast = 0.0
        self.harm = 0
        """For a hook: that of the blow or spell in hand."""
        self.ahead = 0
        """It is judged as if so many more rounds had gone by, and nothing else had changed."""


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
    places: Mapping[str, str]
    doors: Mapping[str, str]
    """Those of every field in the scenario, by `bare_name`."""
    called: tuple[str, ...]
    """The qualities and house rules that an action can be `using`."""
    aims: Mapping[str, str]
    """Each device, and its usual target."""

    def place(self, name: str) -> str:
        return _one_of("place", name, self.places)

    def door(self, name: str) -> str:
        return _one_of("door", name, self.doors)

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


def bare_name(name: str) -> str:
    """`The Gate` and `gate` are one place."""
    return slug(name).removeprefix("the-")


def _one_of(kind: str, name: str, known: Mapping[str, str]) -> str:
    if not known:
        raise ValueError(f"'{name}' is not a {kind}: the scenario's `field` has none")
    numbered = [key for key in known if key.rpartition("-")[0] == bare_name(name)]
    if bare_name(name) not in known and len(numbered) == 1:  # `the door`, if there is only one
        return known[numbered[0]]
    if bare_name(name) not in known:
        raise ValueError(unknown(kind, name, known.values()))
    return known[bare_name(name)]


def _me(situation: Situation) -> Combatant:
    assert situation.me is not None
    return situation.me


def _nearest(situation: Situation) -> float:
    foe = situation.world.space.nearest_foe(_me(situation))
    return float("inf") if foe is None else situation.world.space.distance(_me(situation), foe)


def _in_blast(situation: Situation) -> tuple[int, int]:
    return caught(situation.world, _me(situation), situation.x, situation.y, situation.blast)


_OF_THE_FIGHT: dict[str, Reading] = {
    "round": lambda s: s.world.round_of_scene() + s.ahead,
    "scene": lambda s: s.world.scene,
    "days": lambda s: s.world.clock / SECONDS["day"],
    "rounds": lambda s: s.world.round + s.ahead,
    "draw": lambda s: bool(s.world.ending) and s.world.winner is None,
}

_OF_A_TACTIC: dict[str, Reading] = {
    "allies": lambda s: len(s.world.side(_me(s).side).standing) - 1,
    "harm": lambda s: s.harm,
    "enemies": lambda s: s.world.count_foes(_me(s)),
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


def _foes_of(situation: Situation, one: Combatant) -> list[Combatant]:
    """In a tactic, a foe is seen or in cover from where I stand; else, from its foes."""
    me = situation.me
    return [me] if me is not None and me.side != one.side else situation.world.foes(one)


def _is_seen(situation: Situation, one: Combatant) -> float:
    return any(situation.world.space.sees(foe, one) for foe in _foes_of(situation, one))


def _is_in_cover(situation: Situation, one: Combatant) -> float:
    space = situation.world.space
    foes = _foes_of(situation, one)
    return all(space.is_walled_off(foe, one) or space.cover(foe, one) > 0 for foe in foes)


def _attackers(situation: Situation, one: Combatant) -> float:
    """The foes who are next to it, and whose latest action was aimed at it."""
    near = situation.world.space.foes_within(one, 1.5 * situation.world.spacing)
    return sum([foe.aimed_at == one.name and not foe.held for foe in near])


_ON_A_FIELD: dict[str, Callable[[Situation, Combatant], float]] = {
    "seen": lambda s, one: one.active and _is_seen(s, one),
    "in-cover": lambda s, one: one.active and _is_in_cover(s, one),
    "attackers": _attackers,
    "height": lambda s, one: s.world.space.height(one),
}


def word_reading(word: str, known: Vocabulary, in_tactic: bool) -> Reading:
    """A word that stands alone, or a phrase such as `Ann in the hall` or `me sees target`."""
    for joint, read in ((" in ", _in_reading), (" sees ", _sees_reading)):
        # A name may have the joint in it too, so the owner is the longest that there is.
        parts = word.lower().split(joint)
        for count in range(len(parts) - 1, 0, -1):
            owner = joint.join(parts[:count])
            if count == 1 or known.meant(owner):
                return read(owner.removesuffix(" is"), joint.join(parts[count:]), known, in_tactic)
    words = _OF_THE_FIGHT | _OF_A_TACTIC if in_tactic else _OF_THE_FIGHT
    if slug(word) not in words:
        raise ValueError(unknown("word", word, [w.replace("-", "_") for w in words]))
    return words[slug(word)]


def _in_reading(owner: str, name: str, words: Vocabulary, in_tactic: bool) -> Reading:
    if bare_name(name) == "cover" and "cover" not in words.places:
        return _summed(owner, _ON_A_FIELD["in-cover"], words, in_tactic)
    place = words.place(name)
    return _summed(owner, lambda s, m: m.active and s.world.space.is_in(m, place), words, in_tactic)


def _sees_reading(owner: str, other: str, words: Vocabulary, in_tactic: bool) -> Reading:
    watchers = _members(owner, words, in_tactic)

    def is_seen(s: Situation, one: Combatant) -> float:
        return one.active and any(w.active and s.world.space.sees(w, one) for w in watchers(s))

    return _summed(other, is_seen, words, in_tactic)


def _door_reading(door: str, name: str) -> Reading:
    states = {"open": ("open", "broken"), "shut": ("shut", "barred")}
    wanted = states.get(slug(name), (pick("property", name, ("barred", "broken", *states)),))

    def read(s: Situation) -> float:
        field = s.world.space.field
        doors = () if field is None else field.terrain.loose
        return any(one.name == door and one.state in wanted for one in doors)

    return read


def property_reading(owner: str, name: str, words: Vocabulary, in_tactic: bool) -> Reading:
    """`owner.name`. Of a side or a group it is the sum, so `raiders.dead` counts the dead."""
    if slug(name) == "won" and slug(owner) in words.sides:
        side = words.sides[slug(owner)]
        return lambda s: s.world.winner == side
    if bare_name(owner) in words.doors and not words.meant(owner):
        return _door_reading(words.door(owner), name)
    tracks = {slug(track): track for track in words.rules.track_names}
    if slug(name) in tracks:
        track = tracks[slug(name)]
        return _own_summed(
            owner, slug(name), lambda me: float(getattr(me, track)), words, in_tactic
        )
    if slug(name) in _ON_A_FIELD:
        return _summed(owner, _ON_A_FIELD[slug(name)], words, in_tactic)
    if slug(name) not in _OF_A_COMBATANT:
        known = [word.replace("-", "_") for word in (*tracks, *_OF_A_COMBATANT, *_ON_A_FIELD)]
        known += ["won"] * (slug(owner) in words.sides)
        raise ValueError(unknown("property", name, known))
    return _own_summed(owner, slug(name), _OF_A_COMBATANT[slug(name)], words, in_tactic)


def has_reading(owner: str, condition: str, words: Vocabulary, in_tactic: bool) -> Reading:
    """`owner has condition`."""
    wanted = slug(condition)
    if wanted not in words.conditions:
        raise ValueError(unknown("condition", condition, words.conditions))

    def has(me: Combatant) -> float:
        return wanted in me.traits or any(
            slug(c.name) == wanted or wanted in c.tags for c in me.conditions
        )

    return _own_summed(owner, f"has {wanted}", has, words, in_tactic)


def _own_summed(owner: str, what: str, read: Own, words: Vocabulary, in_tactic: bool) -> Reading:
    """A tactic is judged in every turn, so its sum over a host is kept up, not made again."""
    members = _members(owner, words, in_tactic)
    if in_tactic and slug(owner) == "me":
        return lambda s: read(_me(s))
    if in_tactic and len(words.meant(owner)) > limits.SURVEYED:
        key = f"{slug(owner)}.{what}"
        return lambda s: kept_sum(s.world, key, read, lambda: members(s))
    return lambda s: _sum(read, members(s))


def _sum(read: Own, members: Sequence[Combatant]) -> float:
    total = 0.0
    for member in members:
        total += read(member)
    return total


def _summed(
    owner: str, read: Callable[[Situation, Combatant], float], words: Vocabulary, in_tactic: bool
) -> Reading:
    members = _members(owner, words, in_tactic)
    if in_tactic and slug(owner) == "me":
        return lambda s: read(s, _me(s))
    return lambda s: sum([read(s, member) for member in members(s)])


def _members(
    owner: str, words: Vocabulary, in_tactic: bool
) -> Callable[[Situation], Sequence[Combatant]]:
    """Those on the field whom a name stands for."""
    key = slug(owner)
    words.insist_clear(owner, ("me", "target") if in_tactic else ())
    if in_tactic and key == "me":
        return lambda s: [_me(s)]
    if in_tactic and key == "target":
        return lambda s: [] if s.target is None else [s.target]
    if key in words.sides:
        side = words.sides[key]
        return lambda s: [m for g in s.world.sides if g.name == side for m in g.members]
    if key in words.combatants or key in words.groups:
        names = words.meant(key)
        return lambda s: [s.world.named[n] for n in names if n in s.world.named]
    known = [*words.names(), *words.groups]
    raise ValueError(unknown("side or combatant", owner, known + ["me", "target"] * in_tactic))
