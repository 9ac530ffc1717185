"""A scenario's options and setting, in the form that the inner loop reads fastest."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from certamen.rules.ars4.options import Options, Setting


class Laws:
    def __init__(self, options: "Options", setting: "Setting") -> None:
        self.options = options
        self.setting = setting
        self.botch_dice = options.botch_dice
        self.botch_fells = options.botch == "fall"
        self.initiative_once = options.initiative == "once"
        self.two_dice = options.melee_dice == "two"
        self.blows_together = options.blows == "together"
        self.advantage_defends = options.advantage == "attack-and-defense"
        self.fatigue_ease = options.fatigue_ease
        self.situation_penalty = options.situation_penalty
