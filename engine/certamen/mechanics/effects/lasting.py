"""Questions about magic and its target: wards, what a dispel ends, what fits, what it is worth."""

from collections.abc import Sequence
from typing import Any

from certamen.core.arcana import Arcana
from certamen.core.combatant import Combatant
from certamen.core.events import Condition, Mods
from certamen.core.fight import Fight
from certamen.core.world import World
from certamen.mechanics.effects.parts import BREATHLESS


def wards(me: Combatant, kind: str) -> Mods:
    """The protection that conditions give against a kind of harm."""
    if not me.conditions:
        return ()
    return me.modifiers(f"ward:{kind}") + me.modifiers("ward:all")


def dispellable(
    world: World[Any], caster: Combatant, target: Combatant, level: int
) -> list[Condition]:
    """The magic on a target that a dispel of this level would end. One's own side's is spared."""
    return [
        condition
        for condition in target.conditions
        if 0 < condition.level <= level
        and "placed" not in condition.tags
        and not (condition.by and world.named[condition.by].side == caster.side)
    ]


def misfit(fight: Fight[Any, Any], effect: Any, target: Combatant) -> str:
    """Why an effect cannot work on a creature: `kind`, `size`, `unmet` or `immune`; or ""."""
    if effect.is_plain and not (target.conditions and (effect.kind or effect.harm is not None)):
        return "kind" if effect.kind == "poison" and _is_any(target, BREATHLESS) else ""
    if effect.on and effect.at != "me" and (effect.radius or effect.on in ("hit", "struck")):
        return ""  # Its limits are on whom it strikes, and not on its bearer.
    if effect.only and not _is_any(target, effect.only):
        return "kind"
    if _is_any(target, effect.spares):
        return "kind"
    arcana = fight.setup.rules.arcana
    if effect.largest is not None and arcana is not None and size(arcana, target) > effect.largest:
        return "size"
    if effect.standing_in and fight.space.ground(target) != effect.standing_in:
        return "unmet"
    if effect.waits and not effect.is_delayed:
        return ""
    if effect.kind == "poison" and _is_any(target, BREATHLESS):
        return "kind"
    if any(_is_any(target, part.spares) for _, part in effect.parts):
        return "kind"
    if "immune" not in target.condition_index().values:
        return ""
    words = [effect.kind, effect.inflict, *[key.replace("_", "-") for key, _ in effect.parts]]
    words += ["bind"] * effect.bind + ["harm"] * (effect.harm is not None)
    return "immune" if any(target.has(f"immune:{word}") for word in words) else ""


def _is_any(me: Combatant, kinds: Sequence[str]) -> bool:
    return any(is_kind(me, kind) for kind in kinds)


def is_kind(me: Combatant, kind: str) -> bool:
    """A `magic-animal` is one that is both `magic` and `animal`."""
    return me.counts_as(kind) or ("-" in kind and all(map(me.counts_as, kind.split("-"))))


def is_repelled(
    fight: Fight[Any, Any], me: Combatant, ward: Condition, kinds: Sequence[str]
) -> bool:
    arcana = fight.setup.rules.arcana
    return _is_any(me, kinds) and not (arcana is not None and arcana.defies_ward(fight, me, ward))


def size(arcana: Arcana, me: Combatant) -> int:
    """With what magic has added."""
    return arcana.size(me) + grown(me)


def grown(me: Combatant) -> int:
    """Two changes of size in one direction do not add up."""
    sizes = me.condition_index().values.get("size")
    if sizes is None:
        return 0
    steps = [0] + [int(step) for step in sizes]
    return max(steps) + min(steps)
