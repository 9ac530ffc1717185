"""How creatures meet a field: their width, the light, and the harm of falls and fire."""

from functools import lru_cache
from typing import Final

from msgspec.structs import replace

from certamen.core.combatant import DEAD
from certamen.core.field.layout import FieldLaid, Layout, Light
from certamen.core.footing import Footing
from certamen.rules.ars5.combat import body, movement
from certamen.rules.ars5.combatant import Ars5Fight, Fighter
from certamen.rules.ars5.laws import REACH
from certamen.rules.ars5.sheet.character import Character

_FEET_A_PACE: Final = 3
_A_CAT_S_FALL: Final = 18
"""In feet: three times a person's height."""
_SOFT: Final = ("mud", "water")
_FIRE: Final = 10
"""A wood fire's +5, doubled for a whole limb."""
_WIDTHS: Final[tuple[float, ...]] = (
    0.5,
    0.6,
    0.8,
    1.0,
    1.3,
    1.7,
    2.2,
    2.8,
    3.6,
    4.6,
    6.0,
    7.7,
    10.0,
)
"""By Size, from −3. Three points of it make a body ten times as heavy."""


def light_the_scene(fight: Ars5Fight) -> None:
    """The setting's light replaces the field's. With no field, it falls on a bare one."""
    light, field = fight.laws.setting.light, fight.space.field
    layout = fight.setup.open_air.layout if field is None else field.terrain.layout
    if light is not None and light != layout.light:
        fight.emit(_relit(layout, light))


@lru_cache(maxsize=8)
def _relit(layout: Layout, light: Light) -> FieldLaid:
    """Kept, so that all the fights of a scenario share one terrain."""
    return FieldLaid(replace(layout, light=light))


def _bulk(sheet: Character) -> float:
    return _WIDTHS[max(0, min(sheet.size + 3, len(_WIDTHS) - 1))]


def _pace(me: Fighter) -> float:
    return 0.0 if me.grappler is not None or me.has("prone") else float(movement.pace(me, "hurry"))


def _fall(fight: Ars5Fight, me: Fighter, paces: float) -> None:
    feet = paces * _FEET_A_PACE - (
        _A_CAT_S_FALL if me.profile.virtues.has("falls-like-a-cat") else 0
    )
    surface = "soft" if fight.space.ground(me) in _SOFT else fight.laws.setting.surface
    bonus = body.on_surface(int(feet / 2), surface)
    if me.status != DEAD and (feet > 0 or not paces):
        soak = body.soak_against(me, "terram", "fall")
        body.suffer(fight, me, me, ("the fall", bonus), soak, "injury.falls")


def _burn(fight: Ars5Fight, me: Fighter) -> None:
    safe = me.profile.virtues.immune_to("fire") or body.wards_off(me, "fire", _FIRE)
    if me.status != DEAD and not safe:
        soak = body.soak_against(me, "ignem", "fire")
        body.suffer(fight, me, me, ("the fire", _FIRE), soak, "injury.fire")


FOOTING: Final = Footing(
    girth=1.0,
    torch=5.0,
    bulk=_bulk,
    reach=lambda me: REACH,
    pace=_pace,
    brawn=lambda me: me.profile.scores.trait["str"],
    fall=_fall,
    burn=_burn,
)
