"""An effect as people write it: one thing that a spell, a quality or a house rule does.

Each family of mechanisms has a file in `mechanisms/`, which declares its keys and all that they do.
"""

from functools import cached_property

from certamen.core.notation import parse_dice
from certamen.mechanics.effects.basics import Amount, Basics
from certamen.mechanics.effects.mechanisms import (
    body,
    defence,
    harm,
    mind,
    monstrous,
    place,
    shape,
    sight,
    undoing,
)
from certamen.mechanics.effects.parts import ANYONE, FOE, FRIEND

__all__ = ["Amount", "Effect"]

_WELCOME = ("invisible", "flying", "incorporeal", "hasted", "numb", "enchanted", "darkvision")


class Effect(
    monstrous.Keys,
    undoing.Keys,
    place.Keys,
    sight.Keys,
    defence.Keys,
    shape.Keys,
    body.Keys,
    mind.Keys,
    harm.Keys,
    Basics,
):
    """A rule set may subclass it to add keys of its own."""

    @cached_property
    def used_on(self) -> int:
        """`FOE`, `FRIEND`, or `ANYONE` if it is no more one than the other."""
        if self.on and (
            self.at != "me" and (self.radius or self.on in ("hit", "struck") or self.at)
        ):
            return FRIEND  # It is a weapon in the hands of its bearer.
        tired = parse_dice(self.tire).mean() if self.tire else 0
        gain = sum(self.modify.values()) + sum(parse_dice(d).mean() for d in self.roll.values())
        leanings = [p.used_on_by_value.get(getattr(self, k), p.used_on) for k, p in self.parts]
        hurts = self.harm is not None or self.bind or self.move or tired > 0 or gain < 0
        if hurts or FOE in leanings:
            return FOE
        helps = self.heal or self.ward or self.summon or tired < 0 or gain > 0
        return (
            FRIEND
            if helps or FRIEND in leanings or self.inflict in _WELCOME
            else FOE
            if self.inflict
            else ANYONE
        )

    @cached_property
    def lingers(self) -> bool:
        """Whether it leaves something that lasts."""
        plainly = self.modify or self.ward or self.bind or self.inflict or self.summon
        by_parts = any(part.tags or part.holds or part.leaves for _, part in self.parts)
        return bool(plainly or by_parts or self.waits or self.each_round or self.is_placed)
