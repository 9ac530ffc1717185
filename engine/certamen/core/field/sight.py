"""What one combatant can make out of another: light, fog, cover and elbow room."""

from math import fsum
from typing import Final

from certamen.core.combatant import (
    BLINDED,
    DARKVISION,
    FOG_SIGHT,
    INVISIBLE,
    SEES_INVISIBLE,
    TORCH,
    TRUE_SIGHT,
    Combatant,
)
from certamen.core.field.compass import COMPASS
from certamen.core.field.field import Field
from certamen.core.field.obstacles import Disc
from certamen.core.field.segments import FEET, GATE, SHELTER, SHOTS, SIGHT, length
from certamen.core.side import apart

UNSEEN: Final = 4
"""Concealment runs from 0, which is none, to this."""
_GLOOM: Final = {"bright": 0, "dim": 1, "faint": 2, "night": 3, "dark": UNSEEN, "black": UNSEEN}
_FOG: Final = {"thin": (3.0, 20.0, 40.0), "thick": (0.5, 2.0, 4.0)}
"""In paces: the most fog that gives light, medium and heavy concealment."""
_ACROSS_A_BODY: Final[tuple[float, ...]] = (-0.45, -0.15, 0.15, 0.45)
_BEHIND: Final = 2.5
"""In paces: how near one must be to what gives cover."""


def gloom(field: Field, x: float, y: float) -> int:
    """The concealment that the light gives at a point. No lamp lights what is `black`."""
    terrain = field.terrain
    light = (terrain.ground.at(x, y).light if terrain.ground.is_shaded else "") or terrain.light
    level = _GLOOM[light]
    if not level or light == "black":
        return level
    for lamp in terrain.lamps:
        level = _lit(field, x, y, lamp, level)
    for bearer in field.around(x, y, 2 * terrain.torch) if level else []:
        if bearer.counts_as(TORCH):
            level = _lit(field, x, y, Disc(bearer.x, bearer.y, terrain.torch), level)
    return level


def _lit(field: Field, x: float, y: float, lamp: Disc, level: int) -> int:
    gap = length(lamp.x - x, lamp.y - y)
    lit = 0 if gap <= lamp.radius else 1 if gap <= 2 * lamp.radius else UNSEEN
    return lit if lit < level and not field.terrain.blocks(x, y, lamp.x, lamp.y, SIGHT) else level


def _haze(field: Field, me: Combatant, other: Combatant) -> int:
    paces = apart(me, other.x, other.y) / field.pace
    level = 0
    stretches = field.terrain.ground.along(me.x, me.y, other.x, other.y)
    for fog, steps in _FOG.items():
        depth = paces * fsum([s.end - s.start for s in stretches if s.spot.fog == fog])
        if depth:
            level = max(level, 1 + len([step for step in steps if depth > step]))
    return level


def concealment(field: Field, me: Combatant, other: Combatant) -> tuple[int, str]:
    """How hard another is to make out, and the word for why."""
    terrain = field.terrain
    if terrain.blocks(me.x, me.y, other.x, other.y, SIGHT):
        return UNSEEN, "out of sight"
    if me.conditions and me.has(BLINDED):
        return UNSEEN, "blind"
    if other.counts_as(INVISIBLE) and not (
        me.counts_as(SEES_INVISIBLE) or me.counts_as(TRUE_SIGHT)
    ):
        return UNSEEN, INVISIBLE
    dark = 0
    if terrain.ground.is_shaded or terrain.light != "bright":
        black = terrain.ground.is_shaded and (
            field.spot(me).light == "black" or field.spot(other).light == "black"
        )
        if not me.counts_as(TRUE_SIGHT) and (black or not me.counts_as(DARKVISION)):
            dark = UNSEEN if black else gloom(field, other.x, other.y)
    foggy = terrain.ground.is_foggy and not me.counts_as(FOG_SIGHT)
    haze = _haze(field, me, other) if foggy else 0
    return (haze, "fog") if haze > dark else (dark, "darkness" if dark else "")


def cover(field: Field, attacker: Combatant, target: Combatant) -> int:
    """How many quarters of the target are behind something solid, from 0 to 4."""
    terrain = field.terrain
    gap = apart(attacker, target.x, target.y)
    near = min(_BEHIND * field.pace, gap / 2 + 0.01)
    width = max(field.room_of(target), field.pace)
    if not gap or not terrain.is_near(target.x, target.y, near + width / 2, SHOTS | SHELTER):
        return 0
    dx, dy = (attacker.x - target.x) / gap, (attacker.y - target.y) / gap
    hidden = 0
    for part in _ACROSS_A_BODY:
        x, y = target.x - dy * part * width, target.y + dx * part * width
        reach = near / gap
        # One with its back to a wall is not behind it.
        if not terrain.blocks(target.x, target.y, x, y, SHOTS) and terrain.blocks(
            x, y, x + (attacker.x - x) * reach, y + (attacker.y - y) * reach, SHOTS
        ):
            hidden += 1
    overlooked = field.level(attacker) - field.level(target) > field.pace
    for met in terrain.crossings(target.x, target.y, attacker.x, attacker.y, SHELTER):
        barrier = terrain.barrier(met.segment.barrier)
        if met.part * gap <= near and not (overlooked and barrier.kind == "low-wall"):
            hidden = max(hidden, barrier.cover)
    return hidden


def elbow_room(field: Field, me: Combatant) -> float:
    """The part of the ground round me that a foe could stand on, from 0 to 1."""
    terrain = field.terrain
    radius = field.room_of(me) / 2 + field.pace
    if me.aloft or not terrain.is_near(me.x, me.y, radius, FEET | GATE):
        return 1.0
    walled = [
        way
        for way in COMPASS
        if terrain.blocks(me.x, me.y, me.x + way[0] * radius, me.y + way[1] * radius, FEET | GATE)
    ]
    return 1 - len(walled) / len(COMPASS)
