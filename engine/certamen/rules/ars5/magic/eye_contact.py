"""Whose eye a magus can catch, for a spell of Eye Range."""

from typing import Final

from certamen.rules.ars5.combatant import Fighter

_OFF_GUARD: Final = ("calmed", "dazed", "despairing", "heedless")
_TO_HOLD_DOWN: Final = 2


def refusal(me: Fighter, target: Fighter) -> str:
    """Why there is no eye contact, or "". A foe who is fighting never gives it."""
    if target.is_blind() or target.has("asleep") or not target.active:
        return f"{target.name} cannot see {me.name}'s eyes"
    holder = target.grappler
    pinned = holder is not None and len(holder.party()) >= _TO_HOLD_DOWN
    unwary = target.held or any(target.has(state) for state in _OFF_GUARD)
    if target.side == me.side or pinned or unwary:
        return ""
    return f"{target.name} will not meet {me.name}'s eye in a fight"
