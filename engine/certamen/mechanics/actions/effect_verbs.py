"""What anyone can do about magic, in any game: use a device, and look for the invisible."""

from typing import Any, Final

from certamen.core.choices import Verb
from certamen.core.combatant import Combatant
from certamen.core.durations import SECONDS
from certamen.core.effect_events import Activated
from certamen.core.events import Action, Condition
from certamen.core.fight import Fight
from certamen.core.names import slug
from certamen.core.timing import last_round
from certamen.mechanics.effects import finding
from certamen.mechanics.effects.parts import FOE
from certamen.mechanics.effects.pipeline import in_area
from certamen.mechanics.space.movement import aim_point

SPENT: Final = "spent"
"""Tags the condition that counts a device's uses, and wears off a day after the first."""


def device_of(me: Combatant, name: str) -> Any:
    devices = () if me.shape else getattr(me.sheet, "devices", ())
    return next((device for device in devices if slug(device.name) == name), None)


def is_hostile(device: Any) -> bool:
    return any(effect.used_on == FOE for effect in device.effects)


def usual_aim(device: Any) -> str:
    is_outward = not device.effects or any(effect.is_placed for effect in device.effects)
    if not device.range or not (is_outward or is_hostile(device)):
        return "me"
    return "thickest" if device.area else "nearest"


def _carries(device: Any, action: Action) -> bool:
    """Whether the point that it is aimed at is where its bearer would go."""
    springs = any(effect.springs for effect in device.effects)
    return springs and action.to is not None and not action.at


def _tally(device: Any) -> str:
    return f"{device.name} used"


def is_spent(me: Combatant, device: Any) -> bool:
    """Of anything with a `name` and `uses_a_day`."""
    used = me.condition(_tally(device))
    return device.uses_a_day is not None and (used.uses if used else 0) >= device.uses_a_day


def count_a_use(fight: Fight[Any, Any], me: Combatant, device: Any) -> None:
    if device.uses_a_day is not None:
        tally(fight, me, _tally(device), 1)


def tally(fight: Fight[Any, Any], me: Combatant, name: str, more: int) -> None:
    """Count uses of something, in a condition of this name."""
    used = me.condition(name)
    tomorrow = fight.world.round + SECONDS["day"] // fight.setup.rules.round_seconds
    count, until = (used.uses + more, used.until) if used else (more, tomorrow)
    fight.afflict(me, Condition(name, until, tags=(SPENT,), uses=count))


def _cannot_activate(fight: Fight[Any, Any], me: Combatant, action: Action) -> str:
    device = device_of(me, action.what)
    if device is None:
        return f"{me.name} has no such device at hand"
    if is_spent(me, device):
        return f"{device.name} has no use left today"
    if action.at and not fight.world.named[action.at].is_present():
        return f"{action.at} is out of the fight"
    if _carries(device, action):
        return ""
    x, y = aim_point(fight, me, action)
    reaches = not device.range or fight.space.reaches_point(me, x, y, device.range)
    return "" if reaches else f"{device.name} does not reach so far"


def _activate(fight: Fight[Any, Any], me: Combatant, action: Action) -> None:
    arcana = fight.setup.rules.arcana
    if _cannot_activate(fight, me, action) or arcana is None:
        return
    device = device_of(me, action.what)
    target = fight.world.named[action.at] if action.at and device.range else me
    fight.emit(Activated(me.name, device.name, "" if target is me else target.name))
    count_a_use(fight, me, device)
    working = arcana.working(fight, me, device.name, device.level, {"force": device.force})
    working.effects = [arcana.effect.model_validate_json(e.as_hook) for e in device.effects]
    working.until = last_round(fight, target, device.lasts) if device.lasts else None
    working.aim = x, y = aim_point(fight, me, action) if device.range else (me.x, me.y)
    targets = [] if action.to and device.range else [target]
    if _carries(device, action):
        working.aim, targets, x, y = action.to, [me], me.x, me.y
    if device.area:
        whom = "allies" if not is_hostile(device) else "all" if device.range else "others"
        targets = in_area(fight, me, x, y, device.area, whom)
    working.land(targets)


def _blast(me: Combatant, action: Action) -> float:
    device = device_of(me, action.what)
    return 0.0 if device is None else float(device.area)


EFFECT_VERBS: Final = (
    Verb(
        "activate",
        "Use one of the sheet's `devices`.",
        refusal=_cannot_activate,
        play=_activate,
        aim=lambda profile, what: "me",
        blast=_blast,
        names_anything=True,
    ),
    Verb(
        "search",
        "Look for an invisible foe.",
        refusal=finding.cannot_search,
        play=finding.search,
    ),
)
"""A rule set lists them among its own, and has `fight.carry_out` play them when magic is worked."""
