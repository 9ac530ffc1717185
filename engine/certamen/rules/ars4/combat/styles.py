"""The eighteen Style Schools. Each cancels the penalty of its own situation, up to its score."""

from typing import TYPE_CHECKING, Final

from certamen.core.events import Mods

if TYPE_CHECKING:
    from certamen.rules.ars4.sheet.options import Setting

SITUATIONS: Final = {
    "water": "water",
    "rain": "rain-and-wind",
    "wind": "rain-and-wind",
    "mud": "mud",
    "precarious": "precarious-balance",
    "zero-g": "zero-g",
    "dark": "dark",
    "blinded": "dark",
    "prone": "prone",
    "uneven": "uneven-ground",
    "underwater": "underwater",
    "bound": "bound",
    "entangled": "bound",
    "grappled": "bound",
}
"""A word of the setting, or a condition, and the school that answers it."""

CONDITIONS: Final = (
    *SITUATIONS,
    "silenced",
    "border-ethereal",
    "other-plane",
    "other-sphere",
    "high-ground",
    "disarmed",
    "reloading",
    "impassioned",
    "found",
    "rooted",
)


def hindrance(styles: dict[str, int], school: str, penalty: int) -> Mods:
    """What is left of a situation's penalty after its school; never a bonus."""
    left = penalty - styles.get(school, 0)
    return ((school.replace("-", " "), -left),) if left > 0 else ()


def schools_of(setting: "Setting", mounted: bool, sees_in_the_dark: bool) -> list[str]:
    """The situations that last the whole fight."""
    words = ("day" if sees_in_the_dark else setting.light, setting.weather, setting.ground)
    schools = [SITUATIONS[word] for word in words if word in SITUATIONS]
    return [*schools, "horseback"] if mounted else schools
