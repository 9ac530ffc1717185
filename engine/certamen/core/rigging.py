"""Dice whose faces are given beforehand, by roller and purpose."""

from collections.abc import Iterable

from certamen.core.choices import Hand
from certamen.core.dice import read_face
from certamen.core.errors import BadInput


class Rigging(Hand):
    def __init__(self, source: str) -> None:
        super().__init__(source)
        self.waiting: dict[tuple[str, str], tuple[int, ...]] = {}

    def load(self, who: str, purpose: str, faces: Iterable[int]) -> None:
        self.waiting[who, purpose] = (*self.waiting.get((who, purpose), ()), *faces)

    def skip(self, who: str, purpose: str, dice: int) -> None:
        if self.waiting and (faces := self.waiting.get((who, purpose))):
            self.waiting[who, purpose] = faces[dice:]

    def face(self, who: str, sides: int, purpose: str) -> int:
        faces = self.waiting.get((who, purpose))
        if not faces:
            return 0
        self.skip(who, purpose, 1)
        try:
            return read_face(faces[0], sides)
        except ValueError as error:
            raise BadInput(f"the {purpose} dice given for {who}: {error}") from None

    def unused(self) -> list[str]:
        return [
            f"{who}'s {purpose} {list(faces)}"
            for (who, purpose), faces in self.waiting.items()
            if faces
        ]
