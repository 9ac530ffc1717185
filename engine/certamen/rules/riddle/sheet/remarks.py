"""What `check` points out: what a sheet cannot use, and what is idle."""

from typing import Final

from certamen.core.idle import Idle, Need, Occasion, in_downtime
from certamen.rules.riddle.laws import Laws
from certamen.rules.riddle.magic.grimoire import Grimoire
from certamen.rules.riddle.sheet.character import Character


def remarks(sheet: Character, laws: Laws) -> list[str]:
    """Weapons that it is not trained in, and spells that it cannot cast here as they stand."""
    untrained = [
        f"has no {weapon.proficiency} proficiency for the {weapon.name}"
        for weapon in sheet.weapons
        if weapon.proficiency not in sheet.proficiencies
    ]
    designs = Grimoire(sheet, laws).usual.values()
    return untrained + [f"cannot cast {d.name}: {d.flaw}" for d in designs if d.flaw]


def _has_magic(sheet: Character, occasion: Occasion) -> bool:
    return bool(sheet.spells or sheet.magic_items or occasion.has_downtime)


IDLE: Final = Idle(
    needs=(
        Need(
            "options.printed_targets options.formal_discount options.magical_fatigue "
            "options.resist_projected options.resistance_tn options.spell_toughness "
            "options.health_loss options.fatal_roll setting.aura vis",
            "magic",
            _has_magic,
        ),
        Need("setting.realm", "an `aura`", lambda s, o: o.setting.aura),
        in_downtime(
            "options.mastery_cost options.lab_target setting.aspects books vis_sources studies"
        ),
    ),
    never_refused=("attack",),
    lasting_refusals=(
        "has nothing to shoot",
        "cannot cut",
        "cannot thrust",
        "cannot bash",
        "only a bash",
        "no `zone`",
        "at least",
        "has no shield",
        "a ritual",
        "has no '",
        "cast only on oneself",
        "an arcane connection",
        "is from 1 to",
        "a target or a volume",
        "needs Effect Level",
        "say `from` whom",
        "say with how many",
        "mastered already",
    ),
)
