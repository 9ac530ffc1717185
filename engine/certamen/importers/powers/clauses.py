"""The grammar of a plain sentence, as far as small words show it: its parts and its conditions.

There is no end to the ways of wording a deed, but English has few words that make one depend on
another. So these are looked for in every sentence, whatever phrase was found in it.
"""

from dataclasses import dataclass
from functools import lru_cache

from certamen.importers.powers.phrases import pattern, says, table


@dataclass(frozen=True)
class Clause:
    start: int
    text: str

    @property
    def end(self) -> int:
        return self.start + len(self.text)

    def holds(self, at: int) -> bool:
        return self.start <= at < self.end


def part_at(sentence: str, at: int) -> Clause:
    """The stretch between two joints, such as `; ` and `, but`."""
    joints = [one.start() for one in pattern(table("clauses")["joint"]).finditer(sentence)]
    start = max((joint for joint in joints if joint <= at), default=0)
    end = min((joint for joint in joints if joint > at), default=len(sentence))
    return Clause(start, sentence[start:end])


def condition_at(sentence: str, at: int) -> Clause | None:
    return next((one for one in reversed(conditions_in(sentence)) if one.holds(at)), None)


@lru_cache(maxsize=256)
def conditions_in(sentence: str) -> list[Clause]:
    """`if it hits`, `until he is freed`, and the `who sees it` of `anyone who sees it must…`."""
    words, found = table("clauses"), []
    for opener in pattern(words["opens a condition"]).finditer(sentence):
        end = pattern(words["ends a condition"]).search(sentence, opener.end())
        text = sentence[opener.start() : end.end() if end else None]
        before = sentence[: opener.start()]
        is_bracketed = before.rfind("(") > before.rfind(")")
        found.append(Clause(opener.start(), text.partition(")")[0] if is_bracketed else text))
    for opener in pattern(words["singles out"]).finditer(sentence):
        if verb := pattern(words["main verb"]).search(sentence, opener.end(), opener.end() + 160):
            found.append(Clause(opener.start(1), sentence[opener.start(1) : verb.start()]))
    return found


def circumstances_in(sentence: str) -> list[Clause]:
    """The conditions that a fight here knows nothing of."""
    words = table("clauses")
    opened = (one for one in conditions_in(sentence) if says(one.text, words["opens a case"]))
    return [one for one in opened if not says(one.text, words["played"])]
