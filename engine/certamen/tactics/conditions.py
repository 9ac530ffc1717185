"""The small language of `when:`. It is parsed as the file loads, and never given to `eval`."""

import operator
import re
from collections.abc import Callable
from typing import Final

from certamen.core import limits
from certamen.core.names import slug
from certamen.tactics.readings import (
    Reading,
    Situation,
    Vocabulary,
    has_reading,
    property_reading,
    word_reading,
)

_TOKEN: Final = re.compile(
    r"""\s*(?: (?P<number>[0-9]+(?:\.[0-9]+)?(?:\s?%)?)(?![\w'’])
             | (?P<quoted>"[^"]*"|“[^”]*”|'[^']*'|‘[^’]*’)
             | (?P<word>\w+(?:['’]\w+|-(?=[^\W\d])\w+|-[0-9]+(?=\.\w|\s+(?:has|in|is|sees)\b))*)
             | (?P<sign><=|>=|==|!=|[<>=≤≥≠().+−–-]) )""",
    re.VERBOSE,
)
_NUMBERED: Final = re.compile(r"(?<=\w) +([0-9]+)(?=\.[^\W\d]|\s+(?:has|in|is|sees)\b)")
_NUMBERED_LAST: Final = re.compile(r"(\b(?:in|sees) +(?!and\b|or\b)[\w' -]*?[^\W\d]) +([0-9]+)\b")
_CONSTANT: Final = "a number alone tests nothing; compare something with it, as in round == 3"
_KEYWORDS: Final = ("and", "or", "not", "has")
_MINUS: Final = ("-", "−", "–")
_ADDING: Final = ("+", *_MINUS)
_COMPARISONS: Final[dict[str, Callable[[float, float], bool]]] = {
    "<": operator.lt,
    "<=": operator.le,
    "≤": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "≥": operator.ge,
    "=": operator.eq,
    "==": operator.eq,
    "!=": operator.ne,
    "≠": operator.ne,
}


StandIn = Callable[[str, str], Reading]
"""(owner or "", name) to a reading that takes the place of the fight's."""


def parse_condition(
    text: str, words: Vocabulary, in_tactic: bool = False, stand_in: StandIn | None = None
) -> Reading:
    """Compile a condition, or raise a ValueError that says what is wrong with it."""
    if len(text) > limits.CONDITION_LENGTH:
        raise ValueError(f"a condition has at most {limits.CONDITION_LENGTH} characters")
    try:
        return _Parser(_tokens(text), words, in_tactic, stand_in).whole()
    except ValueError as error:
        raise ValueError(f"in `{text}`: {error}") from None


def thresholds(text: str) -> list[float] | None:
    """The numbers that a condition compares things with; None if it adds or compares two things."""
    tokens = _tokens(text)
    for index, (kind, token) in enumerate(tokens):
        beside = [near[0] for near in tokens[index - 1 : index + 2]]
        tangled = token in _ADDING or (token in _COMPARISONS and "number" not in beside)
        if kind == "sign" and tangled:
            return None
    return [_number(token) for kind, token in tokens if kind == "number"]


def _number(text: str) -> float:
    return float(text[:-1]) / 100 if text.endswith("%") else float(text)


def _tokens(text: str) -> list[tuple[str, str]]:
    text = _NUMBERED.sub(r"-\1", text.strip())  # `Grog 2.down` names Grog 2.
    text = _NUMBERED_LAST.sub(r"\1_\2", text)
    tokens: list[tuple[str, str]] = []
    at = 0
    while at < len(text):
        match = _TOKEN.match(text, at)
        if match is None or match.lastgroup is None:
            raise ValueError(f"'{text[at:].strip()[0]}' has no meaning here")
        kind = match.lastgroup
        token = match[kind]
        is_keyword = token.lower() in _KEYWORDS
        if kind == "quoted":
            kind, token = "word", token[1:-1]
        if is_keyword:
            tokens.append(("sign", token.lower()))
        elif kind == "word" and tokens and tokens[-1][0] == "word":
            tokens[-1] = ("word", f"{tokens[-1][1]} {token}")  # A name of several words.
        else:
            tokens.append((kind, token))
        at = match.end()
    return tokens


class _Parser:
    """Loosest first: `or`, `and`, `not`, a comparison, a sum, a single value."""

    def __init__(
        self,
        tokens: list[tuple[str, str]],
        words: Vocabulary,
        in_tactic: bool,
        stand_in: StandIn | None,
    ) -> None:
        self.stand_in = stand_in
        self.tokens = tokens[::-1]
        self.words = words
        self.in_tactic = in_tactic
        self.depth = 0
        self.readings = 0

    def whole(self) -> Reading:
        reading = self.either()
        if self.tokens:
            raise ValueError(f"'{self.tokens[-1][1]}' is out of place; join tests with and, or")
        if not self.readings:
            raise ValueError(_CONSTANT)
        return reading

    def take(self, *signs: str) -> str:
        if self.tokens and self.tokens[-1][0] == "sign" and self.tokens[-1][1] in signs:
            return self.tokens.pop()[1]
        return ""

    def word(self) -> str:
        if not self.tokens or self.tokens[-1][0] != "word":
            found = f"'{self.tokens[-1][1]}'" if self.tokens else "the end"
            raise ValueError(f"expected a name or a number, found {found}")
        return self.tokens.pop()[1]

    def either(self) -> Reading:
        parts = self.joined("or", self.both)
        return parts[0] if len(parts) == 1 else lambda s: any(part(s) for part in parts)

    def both(self) -> Reading:
        parts = self.joined("and", self.negation)
        return parts[0] if len(parts) == 1 else lambda s: all(part(s) for part in parts)

    def joined(self, joint: str, read: Callable[[], Reading]) -> list[Reading]:
        """Each part must read the fight: `round == 2 or 3` would always hold."""
        parts: list[Reading] = []
        constant = False
        while not parts or self.take(joint):
            before = self.readings
            parts.append(read())
            constant = constant or self.readings == before
        if constant and len(parts) > 1:
            raise ValueError(_CONSTANT)
        return parts

    def negation(self) -> Reading:
        negated = False
        while self.take("not"):
            negated = not negated
        inner = self.comparison()
        return (lambda s: not inner(s)) if negated else inner

    def comparison(self) -> Reading:
        self.check_health()
        left = self.sum()
        sign = self.take(*_COMPARISONS)
        if not sign:
            return left
        compare = _COMPARISONS[sign]
        right = self.sum()
        return lambda s: compare(left(s), right(s))

    def check_health(self) -> None:
        """One combatant's health is at most 1, so `me.health < 50` has lost its per cent sign."""
        ahead = self.tokens[:-6:-1]
        if [kind for kind, _ in ahead] != ["word", "sign", "word", "sign", "number"]:
            return
        who, _, what, sign, number = [slug(text) for _, text in ahead]
        one = who in ("me", "target") or who in self.words.combatants
        over = not number.endswith("%") and float(number) > 1
        if one and over and what == "health" and sign in _COMPARISONS:
            raise ValueError(f"health runs from 0 to 100%; write {number}%")

    def sum(self) -> Reading:
        terms = [(self.take(*_ADDING) in _MINUS, self.value())]
        while sign := self.take(*_ADDING):
            terms.append((sign in _MINUS, self.value()))
        if len(terms) == 1 and not terms[0][0]:
            return terms[0][1]

        def total(situation: Situation) -> float:
            return sum([-term(situation) if minus else term(situation) for minus, term in terms])

        return total

    def value(self) -> Reading:
        if self.take("("):
            self.depth += 1
            if self.depth > limits.NESTING:
                raise ValueError(f"brackets nest deeper than the limit of {limits.NESTING}")
            inner = self.either()
            if not self.take(")"):
                raise ValueError("a bracket is not closed")
            self.depth -= 1
            return inner
        if self.tokens and self.tokens[-1][0] == "number":
            number = _number(self.tokens.pop()[1])
            return lambda s: number
        name = self.word()
        self.readings += 1
        if self.stand_in is not None:
            joint = self.take(".", "has")
            if not joint:
                return self.stand_in("", name)
            return self.stand_in(name, ("has " if joint == "has" else "") + self.word())
        if self.take("."):
            return property_reading(name, self.word(), self.words, self.in_tactic)
        if self.take("has"):
            return has_reading(name, self.word(), self.words, self.in_tactic)
        return word_reading(name, self.words, self.in_tactic)
