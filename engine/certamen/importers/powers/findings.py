"""Finds the phrases in a description, and the sentences with a rule that none of them took."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from operator import attrgetter
from typing import Any

from certamen.importers.powers.clauses import condition_at
from certamen.importers.powers.creatures import creature_named
from certamen.importers.powers.description import OPENING, Sentence
from certamen.importers.powers.figures import READERS
from certamen.importers.powers.phrases import Force, Phrase, pattern, phrases, says
from certamen.importers.powers.quantities import is_hedged

_TAKEN = "¤"
_DENIED = re.compile(
    r"\b(?:not|never|no|cannot|nor|without|neither|unable to|rather than|instead of|immune to"
    r"|prevent\w*|protect\w*|cur(?:es?|ing)|remov(?:es?|ing)|negat\w+|already)"
    r" (?:(?!or |but |and |then |roll|resist|save|succe|make|pass|dodge)[\w'-]{1,20} ){0,3}$"
    r"|\b(?:against|than|unless|might|size|strength|score|advantage|when) $"
    r"|\bas (?:if|though) \w+(?: were| was| had)?(?: an?)? $"
    r"|\b(?:after|before) (?:[\w']{1,20} ){0,2}$|\bwould (?:\w{1,12} )?$"
    r"|\b(?:does|do|will) not (?!roll|resist|save|succe|make|pass|dodge)(?:\w{1,20} ){1,3}or $"
)
_NEGATED = re.compile(r"\b(?:cannot|not|never|without|no|until)(?: \w{1,20}){0,2} $")
_DENIABLE = ("range", "aimed", "rides", "venom", "each_round")
"""Terms such as the `touch` of `whom it cannot touch`. Others are worded as denials."""
_THEN = r"(?:(?!otherwise|fail|;).){0,200}"
_ON_A_SUCCESS = re.compile(
    r"(?:(?! and | but | or |[,;]).){1,80}?"
    r"(?:(?:if|when) (?:s?he|they|the (?:roll|victim|target)) (?:succeeds?|pass(?:es)?|makes? it)"
    r"|on a success(?:ful roll)?|if successful)(?=[.;)]|, (?:and|but|or) |$)"
    r"|(?<=, )or [^,;]{1,30}(?= if (?:s?he|they) (?:succeeds?|makes?|pass(?:es)?) (?:\w\w )?an? )"
    r"|\breduced to [^,;]{0,30}(?= by an? [\w +]{0,30}roll)"
    r"|\b(?:(?:succeeds?|is successful|success|passes)"
    r"(?=,| means| still| only| reduces| s?he | it )"
    r"|if the roll (?:exceeds|beats|succeeds)|(?:succe|unless)[^;]{0,90}in which case"
    r"|a successful [\w +]{0,30}roll[^;]{0,40} reduces|reduces (?:this|it) to"
    r"|who (?:succeed|resist|pass|make the roll)"
    rf"|on a (?:success\b|\d+(?:\+| or (?:more|higher)))){_THEN}"
)
_ON_A_BOTCH = re.compile(rf"\bbotch(?!\w* dic?e){_THEN}")
_LESSER = ("harm", "wound", "tire", "modify", "knock_down", "stun")
_SUPPOSED = re.compile(
    r"(?<!, )\b(?:who|that) (?:is|are|was|were|has|have|had)(?: been)? \w{1,20}(?: or \w{1,20})?"
    r"|\b(?:that|which)(?:'s| is) \w{1,20}ing \w{1,20}"
    r"|\b(?:believes?|thinks?|imagines?|dreams?) that .{0,200}"
    r"|\b(?:so that (?:\w+ ){1,3}(?:can|may|could)|in order to(?! do anything)|requires the"
    r"|lets? \w{1,20} tell|can tell) [^,;]{0,80}"
)
"""In `anyone who is blinded`, or `he believes that he is wounded`, nothing is said to be done."""
_ASIDE = re.compile(
    r"\bfor (?:example|instance)\b.{0,400}|\be\.g\..{0,200}"
    r"|\bexcept (?:against|for|by|from)\b.{0,200}|\bbut (?:takes?|suffers?) double\b.{0,200}"
)
"""An example or an exception, whose words are not to be joined to those before it."""
_RULE_NUMBER = re.compile(
    r"(?<![\w)])[-+]\d|\d (?:\w+ )?(?:damage|rounds?|botch)|factor (?:of |is )?\d"
    r"|advantage of \d|level (?:of )?\d+ or (?:less|lower)|\bgrapple|magic resistance (?:of )?\d"
    r"|\b(?:add|subtract)s? \d|penetration:? (?:\w+ ){0,2}\+?\d"
    r"|(?:encumbrance|burden|load|size) (?:\w+ ){0,2}by \d"
)
_RULE_WORD = (
    "(INFLICTS) ~damage|soak|fatigue levels?|GRAVITY wounds?|ease factor|penalt(y|ies)|botch dice"
    "|(attack|defense|initiative) (roll|total|score|bonus)s?|grappl%"
    r"|magic resistance (of )?\+?\d+|must (make|roll|succeed)"
)
LINGERING = ("each_later_round", "next_round")
"""Damage that follows other damage."""
_NUMBERED = (
    *LINGERING,
    "blow",
    "blows",
    "harm",
    "wound",
    "tire",
    "modify",
    "ward",
    "heal",
    "improve",
    "strip",
)


@dataclass(frozen=True)
class Finding:
    key: str
    value: Any
    sentence: int
    at: int
    end: int
    force: Force

    @property
    def place(self) -> tuple[int, int]:
        return self.sentence, self.at


class Findings:
    """What a phrase captures is taken from its sentence, and no later phrase finds it."""

    def __init__(
        self, sentences: Sequence[Sentence], form: str, creatures: Collection[str], model: int = 0
    ) -> None:
        """The sentences from `model` on are those of another description, and open afresh."""
        self.sentences, self._form, self._model = sentences, form, model
        self._left = [_within_a_fight(_ASIDE.sub("", one.plain)) for one in sentences]
        self._unmatched = list(self._left)
        self._understood: set[int] = set()
        self._other_outcomes: set[int] = set()
        self.lesser: list[Finding] = []
        """What befalls one who makes the roll."""
        found = self._find("defences") + self._find("modifiers", "boons", "deeds", asserted=True)
        for one in self._find("creatures", asserted=True):
            found += _with_its_creature(one, creatures)
        self.terms = self._find("terms")
        """How it works."""
        self.doings = sorted(filter(self._is_to_the_point, found), key=attrgetter("place"))
        """What it does."""

    def term(self, key: str) -> Finding | None:
        return next((finding for finding in self.terms if finding.key == key), None)

    def all(self, *keys: str) -> list[Finding]:
        return [finding for finding in self.terms if finding.key in keys]

    def has(self, *keys: str) -> bool:
        return bool(self.all(*keys))

    def value(self, key: str) -> Any:
        finding = self.term(key)
        return finding and finding.value

    def sentence_says(self, finding: Finding, phrase: str) -> bool:
        return says(self.sentences[finding.sentence].plain, phrase)

    def before(self, finding: Finding) -> str:
        return self.sentences[finding.sentence].plain[: finding.at]

    def after(self, finding: Finding) -> str:
        return self.sentences[finding.sentence].plain[finding.end :]

    def forget(self, terms: Collection[Finding]) -> None:
        self.terms = [term for term in self.terms if term not in terms]

    def numbered(self) -> set[int]:
        """The sentences that still hold a number of the rules."""
        return {index for index, text in enumerate(self._left) if _RULE_NUMBER.search(text)}

    def left_of(self, sentence: int) -> str:
        return self._left[sentence]

    def unmatched(self, sentence: int) -> str:
        """Without the whole of each phrase, where `left_of` lacks only what was captured."""
        return self._unmatched[sentence]

    def with_figures(self) -> list[str]:
        """What is left of each sentence that still holds a number, but for a bare `one`."""
        return [text for text in self._left if re.search(r"[-+]1|\b(?!1\b)\d", text)]

    def unexplained(self) -> set[int]:
        """Those, any with a deed for another outcome, and any with a rule that was not found."""
        return (
            self.numbered()
            | self._other_outcomes
            | {
                index
                for index, text in enumerate(self._unmatched)
                for rule in pattern(_RULE_WORD).finditer(text)
                if index not in self._understood or self._is_another_rule(rule[0])
                if not _DENIED.search(text[: rule.start()][-80:])
            }
        )

    def _is_another_rule(self, words: str) -> bool:
        """Whether they are more than a part of the wording of what was found."""
        rolled = words.startswith(("must", "ease")) and not self.has("save", "escape")
        return rolled or bool(re.search("wound|fatigue", words))

    def _is_to_the_point(self, finding: Finding) -> bool:
        starts = [0, self._model, *(roll.sentence for roll in self.all("save", "escape"))]
        if any(0 <= finding.sentence - start < OPENING for start in starts):
            return True
        return finding.key in _NUMBERED and finding.force == "sure"

    def _find(self, *tables: str, asserted: bool = False) -> list[Finding]:
        """What is `asserted` is neither denied, nor said of a roll that is made or botched."""
        found = [
            finding
            for table in tables
            for phrase in phrases(table)
            if not (phrase.forms and self._form) or self._form in phrase.forms
            for index in range(len(self._left))
            for finding in self._in_sentence(phrase, index, asserted)
        ]
        return sorted(found, key=attrgetter("place"))

    def _in_sentence(self, phrase: Phrase, index: int, asserted: bool) -> Iterator[Finding]:
        whole = self.sentences[index].plain
        for wording in phrase.says:
            for match in pattern(wording).finditer(self._left[index]):
                if phrase.unless and says(whole, phrase.unless):
                    return
                if phrase.needs and not says(whole, phrase.needs):
                    return
                if asserted and self._is_another_outcome(phrase, index, match):
                    continue
                if not _is_asserted(whole, match) if asserted else _is_negated(phrase, match):
                    continue
                if phrase.finds and _is_inexact(phrase, match, whole):
                    continue
                if (value := _value(phrase, match)) is not None:
                    if phrase.read != "all":  # Its words may turn out to name no creature.
                        self._take(index, match, understood=asserted)
                    yield Finding(phrase.finds, value, index, *match.span(), phrase.force)

    def _is_another_outcome(self, phrase: Phrase, index: int, match: re.Match[str]) -> bool:
        whole, at = self.sentences[index].plain, match.start()
        botched = _is_within(_ON_A_BOTCH, whole, at)
        if not (botched or _is_within(_ON_A_SUCCESS, whole, at)):
            return False
        plain = phrase.finds in _LESSER and phrase.force == "sure" and not botched
        plain = plain and _is_asserted(whole, match) and not _is_inexact(phrase, match, whole)
        if plain and (value := _value(phrase, match)) is not None:
            self._take(index, match, understood=True)
            self.lesser.append(Finding(phrase.finds, value, index, *match.span(), phrase.force))
        else:
            self._other_outcomes.add(index)
        return True

    def _take(self, index: int, match: re.Match[str], *, understood: bool) -> None:
        for group in range(1, len(match.groups()) + 1):
            self._left[index] = _without(self._left[index], *match.span(group))
        self._unmatched[index] = _without(self._unmatched[index], *match.span())
        if understood or any(group and group.isdecimal() for group in match.groups()):
            self._understood.add(index)


def _value(phrase: Phrase, match: re.Match[str]) -> Any:
    return READERS[phrase.read](match) if phrase.read else phrase.value


def _within_a_fight(sentence: str) -> str:
    """Up to any clause about what takes hours, such as a roll that is made each week."""
    slow = pattern("LONG_AFTER").search(sentence)
    if not slow:
        return sentence
    breaks = re.finditer(r"[;:(]|, (?:and|but|though|although|which)\b", sentence[: slow.start()])
    return sentence[: max((one.start() for one in breaks), default=0)]


def _with_its_creature(finding: Finding, library: Collection[str]) -> list[Finding]:
    *count, words = finding.value
    use, exact = creature_named(words, finding.key, library)
    force: Force = "sure" if exact or finding.key == "transform" else "loose"
    counted = [replace(finding, key="count", value=int(number), force=force) for number in count]
    return [replace(finding, value=use, force=force), *counted] if use else []


def _without(text: str, start: int, end: int) -> str:
    return text if start < 0 else text[:start] + _TAKEN * (end - start) + text[end:]


def _is_within(cases: re.Pattern[str], sentence: str, at: int) -> bool:
    return any(case.start() <= at < case.end() for case in cases.finditer(sentence))


def _is_inexact(phrase: Phrase, match: re.Match[str], sentence: str) -> bool:
    hedges = "wound hedges" if phrase.finds == "wound" else "hedges"
    groups = range(1, len(match.groups()) + 1)
    return any(is_hedged(sentence, match.start(group), hedges) for group in groups)


def _is_negated(phrase: Phrase, match: re.Match[str]) -> bool:
    before = match.string[max(0, match.start() - 60) : match.start()]
    return phrase.finds in _DENIABLE and bool(_NEGATED.search(before))


def _is_asserted(sentence: str, match: re.Match[str]) -> bool:
    """A condition asserts nothing, unless it is a roll: `unless he rolls 9 to avoid falling`."""
    at = match.start()
    condition = condition_at(sentence, at)
    if condition and match.end() <= condition.end and not says(condition.text, "ROLLED"):
        return False
    figure = condition_at(sentence, match.start(1)) if match.lastindex else None
    if figure and figure.start > at and not says(figure.text, "ROLLED"):
        return False  # In `or when it takes a Light Wound`, the phrase begins before the condition.
    return not (_is_within(_SUPPOSED, sentence, at) or _DENIED.search(sentence[:at][-80:]))
