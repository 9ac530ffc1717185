"""What `check` points out: printed totals that differ, what hampers, and what is idle."""

from collections.abc import Iterator
from typing import Final

from certamen.core.idle import Idle, Need, Occasion, in_downtime
from certamen.rules.ars4.combat.arms import printed, wielded
from certamen.rules.ars4.laws import Laws
from certamen.rules.ars4.sheet.character import Character
from certamen.rules.ars4.sheet.profile import Profile, natural_soak
from certamen.rules.common.printed import differs

_HEAVY: Final = -3


def remarks(sheet: Character, laws: Laws) -> list[str]:
    return [*_misprints(sheet), *_handicaps(Profile(sheet, laws), laws)]


def _handicaps(profile: Profile, laws: Laws) -> Iterator[str]:
    sheet, burden = profile.sheet, profile.best.encumbrance
    if burden <= _HEAVY and not sheet.attacks and laws.options.encumbrance == "every-total":
        yield (
            f"an Encumbrance of {burden} comes off Attack and Defense, which can cost more than "
            "armour saves; lighten the load, or set the option "
            "`encumbrance: spares-attack-and-defense`"
        )
    for spell in profile.spells:
        if spell.lacks_components:
            yield f"{spell.name} cannot be cast: a spell needs at least one component"
    if profile.shielded and profile.gestures:
        names = ", ".join(sorted(name for _, name in profile.gestures))
        yield f"the shield takes up an arm, and both are needed to cast {names}"
    if sheet.styles.get("particular-weapons") and not sheet.studied_weapons:
        yield "the `particular-weapons` style has no effect without `studied_weapons`"


def _misprints(sheet: Character) -> Iterator[str]:
    """Printed totals that differ from what the sheet's own Characteristics and gear give."""
    if sheet.armour:
        yield from differs("Soak", sheet.soak, natural_soak(sheet))
    derived = {arm.key: arm for arm in [wielded(sheet, weapon) for weapon in sheet.weapons]}
    for line in sheet.attacks:
        arm = derived.get(printed(sheet, line).key)
        for total in ("init", "attack", "defense", "damage", "fatigue") if arm else ():
            yield from differs(f"{line.name}: {total}", getattr(line, total), getattr(arm, total))


def _has_magic(sheet: Character, occasion: Occasion) -> bool:
    arcane = bool(sheet.spells or sheet.spontaneous or sheet.gifts or sheet.manoeuvres)
    arcane = arcane or bool(sheet.arts or sheet.devices)
    return arcane or bool(sheet.prayers or sheet.true_faith or sheet.insight)


def _shoots(sheet: Character, occasion: Occasion) -> bool:
    lines = [printed(sheet, line).range for line in sheet.attacks]
    return any([*lines, *[weapon.range for weapon in sheet.weapons]])


def _uses_shield(sheet: Character, occasion: Occasion) -> bool:
    arms = [wielded(sheet, w) for w in sheet.weapons if w.skill == "single-weapon"]
    unskilled = "shield-and-weapon" not in sheet.abilities and "single-weapon" in sheet.abilities
    casts = sheet.spells or sheet.spontaneous  # Then it is in the way.
    return bool(sheet.attacks or casts or occasion.has_downtime or (arms and not unskilled))


IDLE: Final = Idle(
    needs=(
        Need(
            "options.calm_casting options.targeting_ease options.concentration "
            "options.spell_damage options.table_favours options.table_scales "
            "options.roll_under setting.aura",
            "magic or some other power",
            _has_magic,
        ),
        Need("options.missile_ease", "a missile weapon", _shoots),
        Need("options.pushing", "psionic `powers`", lambda s, o: s.powers or o.has_downtime),
        Need("setting.aura_strength", "an `aura`", lambda s, o: o.setting.aura != "none"),
        Need("setting.passions confidence", "`passions`", lambda s, o: s.passions),
        Need("shield", "a single weapon, and the `shield-and-weapon` skill", _uses_shield),
        Need(
            "studied_weapons",
            "the `particular-weapons` style",
            lambda s, o: "particular-weapons" in s.styles,
        ),
        Need("materials", "spells", lambda s, o: s.spells or s.spontaneous),
        Need("virtues", "spells", lambda s, o: s.spells or s.spontaneous or s.prayers),
        Need("spheres lesser_spheres", "`prayers`", lambda s, o: s.prayers or o.has_downtime),
        Need("disciplines reserve", "`insight`", lambda s, o: s.insight),
        Need(
            "fatigue fatigue_levels",
            "Fatigue, which the `tireless` lack",
            lambda s, o: not s.tireless,
        ),
        Need(
            "load encumbrance", "Encumbrance, which the `mounted` lack", lambda s, o: not s.mounted
        ),
        in_downtime("options.discipline_cost options.learning"),
    ),
    never_refused=("attack",),
    lasting_refusals=(
        "has nothing to shoot",
        "at least one",
        "has no Passion",
        "has no Arts",
        "give a Technique",
        "has no True Faith",
        "two with Insight",
        "both need Insight",
        "needs an ally",
        "affects only its user",
        "has no score in",
        "has no Insight",
        "has it already",
        "is not there to teach",
        "cannot be learned",
        "needs a teacher",
    ),
)
