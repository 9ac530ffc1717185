"""The courses that have been found since anyone last stirred.

One move is asked about several times, as it is weighed, checked and made; and those who queue ask
again in every round.
"""

from typing import Any, Final

from certamen.core.combatant import ANIMAL, FLYING, Combatant
from certamen.core.field.course import Course
from certamen.core.field.terrain import Terrain
from certamen.core.side import Side

_FEW: Final = 12
"""On a side. With more, it is quicker to find a course again than to see who has stirred."""


class _Stance:
    """All of one who stands that another's move depends on."""

    def __init__(self, who: Combatant) -> None:
        self.who = who
        self.side = who.side
        self.x = who.x
        self.y = who.y
        self.aloft = who.aloft
        self.girth = who.girth
        self.held = who.held

    def is_that_of(self, who: Combatant) -> bool:
        is_there = who.x == self.x and who.y == self.y and who.aloft == self.aloft
        is_alike = who.girth == self.girth and who.held == self.held and who.side == self.side
        return who is self.who and is_there and is_alike


class Question:
    def __init__(self, me: Combatant, pace: float, x: float, y: float, reach: float) -> None:
        self.me = me
        self.flies = me.counts_as(FLYING)
        self.has_paws = me.counts_as(ANIMAL)
        self.pace = pace
        self.x = x
        self.y = y
        self.reach = reach
        self.answer: Course | None = None

    def is_like(self, other: "Question") -> bool:
        same_goal = other.x == self.x and other.y == self.y and other.reach == self.reach
        same_body = other.flies == self.flies and other.has_paws == self.has_paws
        return other.me is self.me and other.pace == self.pace and same_goal and same_body


class Recall:
    def __init__(self, sides: list[Side[Any]]) -> None:
        self._sides = sides
        self._terrain: Terrain | None = None
        self._stances: list[_Stance] = []
        self._asked: list[Question] = []

    def earlier(self, terrain: Terrain, question: Question) -> Question:
        """The same question, as it was first asked. If it is new, it has no answer yet."""
        if not question.me.active or any(len(side.standing) > _FEW for side in self._sides):
            return question
        if terrain is not self._terrain or self._has_anyone_stirred():
            self._terrain = terrain
            self._stances = [_Stance(one) for side in self._sides for one in side.standing]
            self._asked = []
        for asked in self._asked:
            if asked.is_like(question):
                return asked
        self._asked.append(question)
        return question

    def _has_anyone_stirred(self) -> bool:
        stances, place = self._stances, 0
        for side in self._sides:
            standing: list[Combatant] = side.standing
            for one in standing:
                if place == len(stances) or not stances[place].is_that_of(one):
                    return True
                place += 1
        return place < len(stances)
