"""From effects to the conditions that they leave. It rolls nothing, and needs no fight."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from certamen.core.events import Condition
from certamen.mechanics.effects.parts import Lasting


def lasting_of(effect: Any, arcana: Any) -> Lasting:
    left = Lasting(arcana)
    if effect.waits:
        left.uses = effect.uses
        return left
    left.mods = tuple(effect.modify.items())
    left.mods += tuple([(f"ward:{kind}", amount) for kind, amount in effect.ward.items()])
    left.tags = (effect.inflict,) if effect.inflict else ()
    left.holds = effect.bind
    for key, part in effect.parts:
        value = getattr(effect, key)
        values = value if isinstance(value, tuple) else (value,)
        left.tags += tuple(dict.fromkeys([tag.format(v) for tag in part.tags for v in values]))
        left.holds = left.holds or part.holds
        left.ends += tuple(part.ends)
        if part.leaves is not None:
            part.leaves(left, effect)
    if effect.every and (effect.escape is not None or left.escape is not None):
        left.tags += (f"every:{effect.every}",)
    return left


def finished(made: Condition, effect: Any, left: Lasting) -> Condition:
    """A condition with what one effect says of how it ends, and with that effect as a hook."""
    later = effect.waits or effect.each_round
    own = not effect.on  # The ends of a hook's effect are those of what it leaves.
    escape = left.escape if effect.escape is None else effect.escape
    return replace(
        made,
        hooks=(effect.as_hook,) if later else (),
        ends=tuple(dict.fromkeys(left.ends + tuple(effect.ends))) if own else (),
        escape=escape if own else None,
        uses=left.uses,
        stacks=made.stacks or (own and effect.stacks),
    )


def is_separate(effect: Any, left: Lasting) -> bool:
    """Whether it has a life of its own, and so needs a condition to itself."""
    own_end = effect.rounds or effect.ends or left.ends or left.uses or effect.stacks
    own_end = own_end or effect.against
    escapes = effect.escape is not None or left.escape is not None
    return bool(own_end or escapes or effect.waits or effect.each_round)


def standing(
    name: str, effects: Sequence[Any], arcana: Any, number: int, tags: tuple[str, ...]
) -> list[Condition]:
    """The conditions of what is never cast, but is simply so: a quality, or a house rule."""
    found: list[Condition] = []
    for index, effect in enumerate(effects):
        left = lasting_of(effect, arcana)
        until = None if effect.on else effect.after or effect.rounds
        made = Condition(
            name, until, left.mods, left.tags + tags, left.holds, id=number, part=index
        )
        found.append(finished(made, effect, left))
    return found
