"""What a campaign's downtime gives its cast, so that written lines may name it beforehand."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import Any

from certamen.core.names import slug
from certamen.tactics.following import Tactic
from certamen.tactics.lines import read_line, spelt_out
from certamen.tactics.readings import Vocabulary


class Lessons:
    """Whether a lesson takes is for the dice, so the rules still refuse what was not learnt."""

    def __init__(self, activities: Sequence[Mapping[str, Any]], words: Vocabulary) -> None:
        self.words = words
        self.made: list[str] = []
        """What activities name freely, such as a new item."""
        self._pupils: dict[str, set[str]] = {}
        self._teachers: dict[str, dict[str, None]] = {}
        for line in activities:
            with suppress(ValueError):  # A faulty activity is reported where it is read.
                self._note(line)

    def _note(self, line: Mapping[str, Any]) -> None:
        verb, keys = spelt_out(line, self.words)
        what = slug(str(keys.get("with", "")))
        if verb.names_anything:
            self.made.append(what)
        if roles := verb.lesson:
            pupils, teachers = (self.words.meant(str(keys.get(role, ""))) for role in roles)
            self._pupils.setdefault(what, set()).update(pupils)
            self._teachers.setdefault(what, {}).update(dict.fromkeys(teachers[:1]))

    def read(
        self, line: Mapping[str, Any], who: Sequence[str], profile: Any, of: Callable[[str], Any]
    ) -> Tactic:
        """What `who` are to be taught is read against the profile `of` one who teaches it."""
        try:
            return read_line(line, profile, self.words)
        except ValueError:
            verb, keys = spelt_out(line, self.words)
            what = slug(str(keys.get("with", "")))
            if self._pupils.get(what, set()).isdisjoint(who):
                raise
            for teacher in map(of, self._teachers[what]):
                if what in map(slug, verb.repertoire(teacher)):
                    tactic = read_line(line, teacher, self.words)
                    tactic.awaits_lesson = True
                    return tactic
            raise
