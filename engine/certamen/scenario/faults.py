"""Gathers what is wrong with a scenario, each at its place, so that all can be told at once."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from certamen.core import limits
from certamen.core.errors import BadInput, Problem, unknown
from certamen.core.names import slug
from certamen.scenario.files.document import Document, Where
from certamen.tactics.readings import Vocabulary


class Faults:
    def __init__(self, source: Document, words: Vocabulary) -> None:
        self.source = source
        self.words = words
        self.problems: list[Problem] = []

    @contextmanager
    def at(self, *where: str | int) -> Iterator[None]:
        try:
            yield
        except ValueError as error:
            self.problems.append(self.source.problem(where, str(error)))
            if len(self.problems) >= limits.PROBLEMS_LISTED:
                raise BadInput(*dict.fromkeys(self.problems)) from None

    def named(self, name: str) -> tuple[str, ...]:
        if slug(name) not in self.words.combatants and slug(name) not in self.words.groups:
            raise ValueError(unknown("side or combatant", name, self.words.names()))
        self.words.insist_clear(name)
        return self.words.meant(name)

    def meant(self, names: Sequence[str], where: Where) -> list[str]:
        """The combatants that some names of sides, groups and combatants stand for."""
        meant: dict[str, None] = {}
        for name, index in {name: index for index, name in enumerate(names)}.items():
            with self.at(*where, index):
                meant |= dict.fromkeys(self.named(name))
        return [*meant]
