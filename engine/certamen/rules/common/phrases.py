"""Turns of phrase for any rule set's narration."""


def counted(number: int, one: str, many: str = "") -> str:
    """`1 pawn`, `2 pawns`."""
    return f"{number} {one if number == 1 else many or f'{one}s'}"
