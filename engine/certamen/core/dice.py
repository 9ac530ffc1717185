"""Seeded dice: unbiased, and the same on every platform and Python version."""

from hashlib import blake2b
from typing import Final

_BLOCK: Final = 64


class Cup:
    """One combatant's own stream of dice, so that changing another leaves it alone."""

    def __init__(self, seed: int, owner: str) -> None:
        self._seed = seed
        self._owner = owner
        self._blocks = 0
        self._block = b""
        self._used = _BLOCK

    def copy(self) -> "Cup":
        twin = Cup(self._seed, self._owner)
        twin._blocks = self._blocks
        twin._block = self._block
        twin._used = self._used
        return twin

    def face(self, sides: int) -> int:
        """A face from 1 to `sides`, which is at most 256."""
        if not 1 <= sides <= 256:  # An edited log can ask for any die.
            raise ValueError(f"there is no die of {sides} sides")
        # Bytes past the last whole multiple of `sides` would favour the low faces.
        fair = 256 - 256 % sides
        while True:
            if self._used == _BLOCK:
                key = f"{self._seed}/{self._owner}/{self._blocks}"
                self._block = blake2b(key.encode()).digest()
                self._blocks += 1
                self._used = 0
            byte = self._block[self._used]
            self._used += 1
            if byte < fair:
                return byte % sides + 1


def read_face(face: int, sides: int) -> int:
    """A face as a person reads it off a die, where a d10 shows ten, and a d100 a hundred, as 0."""
    if face == 0 and sides in (10, 100):
        return sides
    if not 1 <= face <= sides:
        raise ValueError(f"a d{sides} has no face {face}")
    return face
