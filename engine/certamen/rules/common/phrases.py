"""Turns of phrase for any rule set's narration."""

from typing import Final

from certamen.rules.common.arts import arts_title

_NATURAL: Final = {
    "bites": ("bite", "teeth", "fang", "fangs", "jaws"),
    "claws": ("claw", "claws", "talon", "talons"),
    "gores": ("horn", "horns", "tusk", "tusks", "antlers"),
    "kicks": ("kick", "hoof", "hooves"),
    "pecks": ("beak",),
    "punches": ("fist", "fists"),
    "stings": ("sting",),
}


def counted(number: int, one: str, many: str = "") -> str:
    """`1 pawn`, `2 pawns`."""
    return f"{number} {one if number == 1 else many or f'{one}s'}"


def figure(number: int) -> str:
    """With a true minus sign."""
    return str(number).replace("-", "−")


def signed(number: int) -> str:
    return f"{number:+d}".replace("-", "−")


def plain_name(key: str) -> str:
    """`target number` for `target_number`, `call the wolf` for `call-the-wolf`, `AC` for `ac`."""
    if key in ("ac", "dc", "ma"):
        return key.upper()
    if key[-1:].isdigit() and key.islower() and (title := arts_title(key)):
        return title
    return key if " " in key else key.replace("_", " ").replace("-", " ")


def whose(who: str, thing: str) -> str:
    """`Ann's beast remade`, even if the spell is called `the beast remade`."""
    return f"{who}'s {thing.removeprefix('the ')}"


def aimed(who: str, target: str, preposition: str = "on") -> str:
    """` on Bob`; nothing for what is aimed at oneself, or at nobody."""
    return f" {preposition} {target}" if target not in ("", who) else ""


def natural_verb(weapon: str) -> str:
    """`bites` for `large teeth`; nothing for a weapon that is held."""
    last = plain_name(weapon).lower().rpartition(" ")[2]
    return next((verb for verb, parts in _NATURAL.items() if last in parts), "")


def blow(who: str, verb: str, target: str, weapon: str) -> str:
    """`Ann hits Bob with the axe`, but `the wolf bites Bob`."""
    natural = natural_verb(weapon)
    return f"{who} {natural} {target}" if natural else f"{who} {verb} {target} with the {weapon}"
