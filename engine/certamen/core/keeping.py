"""Keeping answers that are slow to work out, without letting them fill the memory."""

from typing import Final, TypeVar

K = TypeVar("K")
V = TypeVar("V")

_USUAL: Final = 2048


def keep(answers: dict[K, V], question: K, answer: V, most: int = _USUAL) -> V:
    """Once there are `most`, all are forgotten. So an answer must depend on its question alone."""
    if len(answers) >= most:
        answers.clear()
    answers[question] = answer
    return answer
