"""A scenario's options and setting, in the form that the inner loop reads fastest."""

from typing import Final

from certamen.core.events import Mods
from certamen.rules.ars5.sheet.options import LordsOfMen, Options, Setting

ROUND_SECONDS: Final = 6
HELD_BREATH: Final = 5
"""The rounds between checks, for one who has no air."""
DIAMETER: Final = 20
"""In rounds."""
REACH: Final = 2.0
"""Paces within which one can strike or touch."""
RANKS: Final = 10.0
"""Paces over which a group may be spread."""
GRAVITIES: Final = ("", "light", "medium", "heavy", "incapacitating", "fatal")
"""Wounds by name; the rules count them from 1 to 5."""
BLOW_PENETRATION: Final = "blow-penetration"
"""The stat in which a condition keeps the Penetration of the magic in its bearer's blows."""

# By aura, then by the realm of the power: what each point of aura adds, in halves.
_INTERACTION: Final = {
    "magic": {"magic": 2, "divine": 0, "faerie": 1, "infernal": -2},
    "divine": {"magic": -6, "divine": 2, "faerie": -8, "infernal": -10},
    "faerie": {"magic": 1, "divine": 0, "faerie": 2, "infernal": -2},
    "infernal": {"magic": -2, "divine": 0, "faerie": -4, "infernal": 2},
}


class Laws:
    def __init__(self, options: Options, setting: Setting) -> None:
        self.options = options
        self.setting = setting
        self.botch_dice = options.botch_dice + setting.hazards
        self.optional = any(getattr(options, key) for key in LordsOfMen.model_fields)
        """Whether any of those rules is in play, so that other fights need ask only once."""
        self.perilous = len(setting.perils) > 0
        self.charging = options.charging
        aura = self.aura_modifier("magic")
        self.hermetic_aura: Mods = (("aura", aura),) if aura else ()
        dark = ("night", "darkness") if setting.light in ("night", "dark", "black") else ()
        self.circumstances: tuple[str, ...] = setting.circumstances + dark
        contest = setting.certamen
        self.contest: tuple[str, ...] = (contest.technique, contest.form) if contest else ()

    def aura_modifier(self, realm: str) -> int:
        return self.setting.aura * _INTERACTION[self.setting.realm][realm] // 2

    def aura_botch_dice(self, at_home_in_faerie: bool) -> int:
        """What a foreign aura adds to a Hermetic spell's botch dice."""
        setting = self.setting
        if setting.realm == "magic" or (setting.realm == "faerie" and at_home_in_faerie):
            return 0
        return setting.aura * (2 if setting.regio else 1)
