"""Using an enchanted item: its charges, its uses a day, and the spell that it casts."""

from certamen.core import campaign
from certamen.core.choices import word
from certamen.core.durations import SECONDS
from certamen.core.events import Action
from certamen.rules.riddle.combatant import Fighter, RiddleFight
from certamen.rules.riddle.dice import successes
from certamen.rules.riddle.events import Invoked
from certamen.rules.riddle.magic.casting import aimed_afresh
from certamen.rules.riddle.magic.grimoire import Device
from certamen.rules.riddle.magic.refusals import cannot_reach


def charges(me: Fighter, device: Device) -> int:
    return max(0, device.charges - me.charges_spent.get(device.path, 0))


def device_for(me: Fighter, action: Action) -> Device | None:
    """Of the enchantments that an action may mean, the first that has a charge left."""
    devices = me.profile.grimoire.devices_in(action.what, word(action, "spell"))
    for device in devices:
        if charges(me, device):
            return device
    return devices[0] if devices else None


def _today(fight: RiddleFight, me: Fighter) -> int:
    return campaign.now(fight, me) // SECONDS["day"]


def is_spent(fight: RiddleFight, me: Fighter, device: Device) -> str:
    """Why an enchantment will not work now, or "" if it will."""
    day, uses = me.invoked.get(device.path, (0, 0))
    if not charges(me, device):
        return f"the {device.item} has no charges left"
    if (uses if day == _today(fight, me) else 0) >= device.uses:
        return f"the {device.item} has been used up for today"
    return ""


def cannot_invoke(fight: RiddleFight, me: Fighter, action: Action) -> str:
    device = device_for(me, action)
    if device is None:
        return f"{me.name} has no '{action.what}' with {word(action, 'spell', 'a spell')} in it"
    return is_spent(fight, me, device) or cannot_reach(fight, me, device, action)


def invoke(fight: RiddleFight, me: Fighter) -> None:
    device = device_for(me, me.action)
    if device is None or is_spent(fight, me, device):
        return
    casting = aimed_afresh(fight, me, device, me.action)
    if casting.cannot_land():
        return
    hits = successes(fight, me, device.dice, device.tn, "casting", "items.use")
    at, left, day = casting.action.at, charges(me, device) - 1, _today(fight, me)
    x, y, radius = casting.area(hits)
    fight.emit(
        Invoked(me.name, device.item, device.name, at, day, hits, device.path, left, x, y, radius)
    )
    if hits:
        casting.go_off(hits)
