"""What `check` points out as idle."""

from typing import Final

from certamen.core.idle import Idle, Need, Occasion, in_downtime
from certamen.rules.d20.sheet.character import Character


def _has_magic(sheet: Character, occasion: Occasion) -> bool:
    return bool(sheet.spells or sheet.texts or sheet.spontaneous or sheet.arts or sheet.powers)


def _heeds_circumstances(sheet: Character, occasion: Occasion) -> bool:
    named = [*sheet.feats.cyclic_magic, *sheet.feats.special_circumstances]
    return not set(named).isdisjoint(occasion.setting.circumstances)


def _has_shield_hand(sheet: Character, occasion: Occasion) -> bool:
    return sheet.has_shield_hand()


IDLE: Final = Idle(
    needs=(
        Need(
            "options.botch options.botch_dice options.save_dc options.fast_cast options.dodging "
            "setting.disturbance base_casting feats vis",
            "magic",
            _has_magic,
        ),
        Need("setting.circumstances", "a feat that names one of them", _heeds_circumstances),
        Need("shield", "a favourite weapon that leaves a hand free", _has_shield_hand),
        in_downtime("setting.mastery_limit"),
    ),
    never_refused=("attack",),
    lasting_refusals=(
        "has nothing left to shoot",
        "is too big to trip",
        "has no Parma",
        "knows no Arts",
        "guards the caster or an ally",
        "has no text of",
        "is at least",
        "a ritual",
        "is not for a",
        "the limit is",
        "a copy of its own",
        "lacks the",
        "does not know",
        "vis cannot extend",
        "has personal range",
        "already mastered",
    ),
)
