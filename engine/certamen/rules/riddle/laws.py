"""A scenario's options and setting, and what follows from them."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from certamen.rules.riddle.sheet.options import Options, Setting


class Laws:
    def __init__(self, options: "Options", setting: "Setting") -> None:
        self.options = options
        self.setting = setting
        self.aura = {"magic": -setting.aura, "faerie": -(setting.aura // 2)}.get(
            setting.realm, setting.aura
        )
        """What the aura adds to a casting's target number."""
        self.fatigue_share = 2 if options.magical_fatigue == "half" else 1
        """What the unresisted CTN is divided by."""
        self.hit_locations: bool = options.hit_locations
        # The tactics read these for every spell that they weigh.
        self.dodge_tn: int = options.dodge_tn
        self.resistance_tn: int = options.resistance_tn or 0
        self.resist_projected: bool = options.resist_projected
        self.spell_toughness: bool = options.spell_toughness
