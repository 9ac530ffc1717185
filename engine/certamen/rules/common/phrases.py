"""Turns of phrase for any rule set's narration."""


class Bookkeeping(str):
    """A sentence that the story leaves out, and that shows with the arithmetic."""

    __slots__ = ()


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
    return key if " " in key else key.replace("_", " ").replace("-", " ")


def whose(who: str, thing: str) -> str:
    """`Ann's beast remade`, even if the spell is called `the beast remade`."""
    return f"{who}'s {thing.removeprefix('the ')}"
