"""A scenario's options and setting, in the form that the inner loop reads fastest."""

from typing import TYPE_CHECKING, Final

if TYPE_CHECKING:
    from certamen.rules.ars4.sheet.options import Options, Setting

REACH: Final = 2.5
"""Paces within which two can be in melee, or touch."""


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
        self.missile_ease = options.missile_ease
        self.range_step = options.range_step
        self.targeting_ease = options.targeting_ease
        self.wrong_range_penalty = options.wrong_range_penalty
        self.outnumbered_penalty = options.outnumbered_penalty
        self.fatigue_ease = options.fatigue_ease
        self.situation_penalty = options.situation_penalty
        self.concentration_eases: list[int] = [0, *options.concentration]
        self.spell_damage_rolled = options.spell_damage == "rolled"
        self.plus_favours = 1 if options.table_favours == "attacker" else -1
        self.table_scales_attack = options.table_scales == "attack"
        self.roll_under_margin = int(options.roll_under == "at-or-below")
        self.pushing_wounds = options.pushing == "new-wounds"
        self.underwater = setting.ground == "underwater"
        self.calm_casting_is_simple = options.calm_casting == "simple"
