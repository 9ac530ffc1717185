"""A sheet's powers as its creature has them: at its Might and Size, and for each sum of points."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from certamen.core.notation import parse_dice
from certamen.rules.ars5.sheet.effects import SpellEffect
from certamen.rules.ars5.sheet.spells import Power


def at_might(power: Power, might: int) -> Power:
    """With its `per_might` worked in. A cost, Penetration or level that is written stands."""
    if not power.per_might:
        return power
    gains = {key: -(-might // step) for key, step in power.per_might.items()}
    changes: dict[str, Any] = {"per_might": {}, "effects": _raised(power, gains)}
    for key in gains.keys() & {"cost", "penetration"}:
        changes[key] = getattr(power, key) or gains[key]
    copies = power.copies
    if copies is not None and "level" in gains and "level" not in copies.model_fields_set:
        changes["copies"] = copies.model_copy(update={"level": gains["level"]})
    return power.model_copy(update=changes)


def as_used(powers: Sequence[Power], might: int, size: int) -> Iterator[Power]:
    """One that gains `per_point` comes once for each number of points that can be spent on it."""
    for written in powers:
        power = _at_size(written, size)
        yield power
        most = min(power.most_points, might) if power.per_point else 0
        yield from (_for_points(power, points) for points in range(power.cost + 1, most + 1))


def constant(powers: Sequence[Power]) -> list[str]:
    """Those that are on as a fight begins. A spirit that can take a body begins in it."""
    embodied = any(effect.manifest for power in powers for effect in power.effects)
    return [
        power.name
        for power in powers
        if power.constant and power.effects and not (power.in_totals or is_as_wings(power))
        if not (embodied and any(effect.incorporeal for effect in power.effects))
    ]


def idle(power: Power) -> Iterator[str]:
    """Remarks on keys that come to nothing."""
    if (power.any_hit or power.weapon) and not power.with_attack:
        yield f"{power.name}: `any_hit` and `weapon` have no effect without `with_attack`"
    if power.constant and not all(effect.lingers for effect in power.effects):
        yield f"{power.name} is constant, so say when it acts, as in `on: round-end`"
    if any(effect.digest and effect.swallow is None for effect in power.effects):
        yield f"{power.name}: `digest` has no effect without `swallow`"


def is_as_wings(power: Power) -> bool:
    """Constant flight, with which one comes down to fight and goes up again as a bird does."""
    return power.constant and [effect.given for effect in power.effects] == [{"fly"}]


def _at_size(power: Power, size: int) -> Power:
    if power.smaller_by is None:
        return power
    effects = [effect.changed({"largest": size - power.smaller_by}) for effect in power.effects]
    return power.model_copy(update={"effects": tuple(effects)})


def _for_points(power: Power, points: int) -> Power:
    further = points - power.cost
    gains = {key: step * further for key, step in power.per_point.items()}
    changes = {"name": f"{power.name} for {points}", "cost": points}
    if power.penetration is not None:
        changes["penetration"] = power.penetration - 5 * further
    return power.model_copy(update=changes | {"effects": _raised(power, gains)})


def _raised(power: Power, gains: Mapping[str, int]) -> tuple[SpellEffect, ...]:
    return tuple([effect.changed(_gained(effect, gains)) for effect in power.effects])


def _gained(effect: SpellEffect, gains: Mapping[str, int]) -> dict[str, Any]:
    changes: dict[str, Any] = {
        key: _plus(getattr(effect, key), gains[key]) for key in gains.keys() & effect.given
    }
    return changes | {"modify": {stat: n + gains.get(stat, 0) for stat, n in effect.modify.items()}}


def _plus(amount: float | str, gain: int) -> float | str:
    if not isinstance(amount, str):
        return amount + gain
    dice = parse_dice(amount)
    return f"{dice.count}d{dice.sides}{dice.bonus + gain:+d}" if dice.count else dice.bonus + gain
