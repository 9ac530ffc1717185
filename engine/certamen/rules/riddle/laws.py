"""A scenario's options and setting, and what follows from them."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from certamen.rules.riddle.options import Options, Setting


class Laws:
    def __init__(self, options: "Options", setting: "Setting") -> None:
        self.options = options
        self.setting = setting
        self.aura = {"magic": -setting.aura, "faerie": -(setting.aura // 2)}.get(
            setting.realm, setting.aura
        )
        """What the aura adds to a casting's target number."""
