"""Numbers in words, as figures."""

import re

_SMALL = (
    "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "
    "sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth"
_VALUES = {
    word: step * place
    for words, first, step in ((_SMALL, 1, 1), (_TENS, 2, 10), (_ORDINALS, 1, 1))
    for place, word in enumerate(words.split(), first)
}
_MULTIPLES = {"dozen": 12, "hundred": 100, "thousand": 1000}


def _any_of(words: str) -> str:
    return f"(?:{words.replace(' ', '|')})"


_TO_99 = rf"(?:{_any_of(_TENS)}(?:[- ]{_any_of(_SMALL)})?|{_any_of(_SMALL)})"
_NUMBER = re.compile(
    rf"\b(?:(?:(?:half a|a|{_TO_99})[- ])?(?:dozen|thousand|hundred(?: (?:and )?{_TO_99})?)"
    rf"|{_TO_99}|{_any_of(_ORDINALS)}(?= magnitude))\b"
)
_VAGUE = re.compile(r"\b(?:few|several|of) $")


def in_figures(text: str) -> str:
    """The text is in lower case."""
    return _NUMBER.sub(_figure, re.sub(r"(?<=\d),(?=\d{3}\b)", "", text))


def _figure(match: re.Match[str]) -> str:
    if match[0] in _MULTIPLES and _VAGUE.search(match.string[: match.start()][-10:]):
        return match[0]  # `A few hundred` is not 100.
    total = 0
    for word in re.split("[- ]", match[0]):
        total = (total or 1) * _MULTIPLES.get(word, 0) or total + _VALUES.get(word, 0)
    return str(total // 2 if match[0].startswith("half") else total)
