"""How each printed total follows a change to what it is derived from."""

from collections.abc import Callable
from typing import Any, Final

from certamen.core.fight import total
from certamen.core.notation import Dice, parse_dice
from certamen.rules.common.printed import namesake, shifted
from certamen.rules.d20.combat.arms import Arm
from certamen.rules.d20.sheet.character import Character
from certamen.rules.d20.sheet.gear import Weapon
from certamen.rules.d20.sheet.profile import natural_ac
from certamen.rules.d20.sheet.spells import Power
from certamen.rules.d20.sheet.terms import modifier


def _ac(before: Character, after: Character) -> int:
    return (after.ac or 0) + natural_ac(after) - natural_ac(before)


def _weapons(before: Character, after: Character) -> tuple[Weapon, ...]:
    return tuple([_weapon(weapon, before, after) for weapon in after.weapons])


def _weapon(weapon: Weapon, before: Character, after: Character) -> Weapon:
    if weapon.attack is None:
        return weapon
    was = Arm(namesake(weapon, before.weapons).model_copy(update={"attack": None}), before)
    now = Arm(weapon.model_copy(update={"attack": None}), after)
    moved: dict[str, Any] = {
        "attack": weapon.attack + total(now.attack_mods) - total(was.attack_mods)
    }
    if more := total(now.damage_mods) - total(was.damage_mods):
        dice = parse_dice(weapon.damage)
        moved["damage"] = str(Dice(dice.count, dice.sides, dice.bonus + more))
    return weapon.model_copy(update=moved)


def _powers(before: Character, after: Character) -> tuple[Power, ...]:
    return tuple([shifted(power, _totals(before), _totals(after)) for power in after.powers])


def _totals(sheet: Character) -> dict[str, int]:
    return {"dc": modifier(sheet.abilities.intelligence), "bonus": 2 * sheet.might}


PRINTED: Final[dict[str, Callable[..., Any]]] = {"ac": _ac, "weapons": _weapons, "powers": _powers}
