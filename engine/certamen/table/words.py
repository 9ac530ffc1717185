"""A typed line, read a name at a time. Names may hold spaces, and need no quotes."""

import re
from collections.abc import Iterable
from functools import lru_cache

from certamen.core.errors import unknown
from certamen.core.names import slug

_WORD = re.compile(r'[^\s,=:()\[\]"“”]+')
_NUMBER = re.compile(r"[-+]?[0-9]{1,9}(\.[0-9]{1,9})?")
_DASHES = str.maketrans("−–—", "---")
_SHORTEST_PART = 3
_SMALL_WORDS = {"a", "an", "and", "at", "of", "on", "the", "to", "with"}
_LISTED = 6


@lru_cache(maxsize=16384)
def _key(name: str) -> str:
    return slug(" ".join(_WORD.findall(name)))


def _holding(part: str, names: dict[str, str]) -> list[str]:
    """The names that have words in them which begin so. A very short part must be whole words."""
    if set(part.split("-")) <= _SMALL_WORDS:
        return []
    wanted = f"-{part}" if len(part) >= _SHORTEST_PART else f"-{part}-"
    return [name for key, name in names.items() if wanted in f"-{key}-"]


class Words:
    """Whatever cannot be read is a ValueError that says what was wanted."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._left = list(_WORD.finditer(text))
        self._read = 0

    def __bool__(self) -> bool:
        return bool(self._left)

    @property
    def rest(self) -> str:
        """All that has not been read, as it was typed."""
        return self._text[self._read :].strip()

    def _drop(self, count: int) -> str:
        dropped, self._left = self._left[:count], self._left[count:]
        self._read = dropped[-1].end()
        return self._text[dropped[0].start() : self._read]

    def take(self, names: Iterable[str], or_part_of: Iterable[str] = ()) -> str:
        """The longest of these names that the line goes on with, or "".

        Of those under `or_part_of`, a part will do, if it belongs to only one.
        """
        known = {_key(name): name for name in names}
        parted = {_key(name): name for name in or_part_of}
        longest = max((key.count("-") + 1 for key in (*known, *parted)), default=0)
        for count in range(min(longest, len(self._left)), 0, -1):
            typed = slug(" ".join(word[0] for word in self._left[:count]))
            fits = [known[typed]] if typed in known else []
            if not (fits or self.has_number()):
                fits = _holding(typed, parted)
            if len(fits) > 1:
                raise ValueError(f"'{typed}' could be {' or '.join(fits[:_LISTED])}; say which")
            if fits:
                self._drop(count)
                return fits[0]
        return ""

    def need(self, kind: str, names: Iterable[str]) -> str:
        known = list(names)
        if name := self.take(known, or_part_of=known):
            return name
        raise self.puzzle(kind, known)

    def puzzle(self, kind: str, known: Iterable[str]) -> ValueError:
        if not self._left:
            return ValueError(f"say which {kind}")
        return ValueError(unknown(kind, " ".join(word[0] for word in self._left[:2]), known))

    def word(self, wanted: str) -> str:
        if not self._left:
            raise ValueError(f"say {wanted}")
        return self._drop(1)

    def until(self, *stops: str) -> str:
        """The words before the first of these, or before a number."""
        taken = []
        while self._left and slug(self._left[0][0]) not in stops and not self.has_number():
            taken.append(self._drop(1))
        return " ".join(taken)

    def has_number(self) -> bool:
        return bool(self._left and _NUMBER.fullmatch(self._left[0][0].translate(_DASHES)))

    def number(self, wanted: str) -> float:
        if not self.has_number():
            raise ValueError(f"give {wanted}" + (f", not '{self._left[0][0]}'" if self else ""))
        return float(self._drop(1).translate(_DASHES))

    def whole(self, wanted: str) -> int:
        if not (number := self.number(f"{wanted} as a whole number")).is_integer():
            raise ValueError(f"give {wanted} as a whole number, not {number:g}")
        return int(number)

    def point(self) -> tuple[float, float]:
        wanted = "a point as two numbers, such as 3 -4"
        return self.number(wanted), self.number(wanted)

    def end(self) -> None:
        if self._left:
            raise ValueError(f"'{self.rest}' is left over")
