"""A scenario's options and setting, in the form that the inner loop reads fastest."""

from certamen.rules.d20.sheet.options import Options, Setting


class Laws:
    def __init__(self, options: Options, setting: Setting) -> None:
        self.botch_dice = options.botch_dice
        self.ones_botch = options.botch == "natural-one"
        self.spell_roll = options.save_dc == "spell-roll"
        self.parries_undivided = options.fast_cast == "undivided"
        self.dodging_assumed = options.dodging == "assumed"
        self.circumstances = setting.circumstances
        self.disturbance: str = "" if setting.disturbance == "none" else setting.disturbance
        self.mastery_limit = setting.mastery_limit
