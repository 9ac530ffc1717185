"""Finds the spells and the powers in their sections."""

import re
from itertools import pairwise

from certamen.importers.blocks.page import MARK, STRESS, flat
from certamen.importers.blocks.values import NUMBER, number
from certamen.importers.magic import Power, Spell
from certamen.rules.common.arts import FORMS

_TECHNIQUE = "Cr|In|Mu|Pe|Re"
_FORM = "An|Aq|Au|Co|He|Ig|Im|Me|Te|Vi"
_REQUISITES = r"(?:\s*+\([A-Za-z,/ ]{2,20}\))?"
_SPELL = re.compile(
    rf"[(\[]?[\s{MARK}]{{0,3}}(?P<arts>\b(?P<technique>{_TECHNIQUE}){_REQUISITES}\s*+(?P<form>{_FORM})"
    rf"{_REQUISITES}),?\s*+(?:[Ll]evel )?(?P<level>\d{{1,3}}(?!\d)|Gen(?:eral)?\b)\)?"
    rf"(?:[\s/,:(]{{0,4}}(?:Casting Total:? )?"
    rf"(?P<casting>[-+]\s*+\d{{1,3}}|(?<![,:(])(?<![^/]\s)\d{{1,3}})(?!\d))?"
    rf"(?P<marked>{MARK})?[)\]]?{MARK}?"
    rf"(?:[\s,;(]{{0,4}}Master(?:y|ed)(?: score)?:?\s*+(?P<mastery>\d\d?)?(?:\s*+\(\d+\))?"
    r"(?:[\s,]{0,2}\((?P<mastered>[^()]{0,120}+)\))?\)?)?"
)
_POWER = re.compile(
    rf"[,:(]{MARK}?\s*+(?:(?P<cost>\d{{1,3}})(?P<more>\s*+(?:-|or|to)\s*+\w+|\+)?|[Vv]ari\w+)"
    r"(?:\s++Might)?\s*+(?:[Pp]oints?|pts?\b\.?|cost|(?=,\s*+Init))"
    rf"(?:[,:;]?\s*+(?:Init(?:iative)?:?\s*+)?(?P<init>{NUMBER})(?!\d))?"
    rf"(?:(?:[,.;]\s*+(?:Init )?(?:[Cc]onstant|n/a))?[,.;]?\s*+(?P<form>{'|'.join(FORMS)}))?",
    re.IGNORECASE,
)
_LONGEST_NAME = 80


def spells(text: str) -> tuple[list[Spell], list[str]]:
    """`Pilum of Fire (CrIg 20/+25), Mastery 1 (Penetration)` and its kin; and the text between."""
    found, between = [], []
    end = 0
    for match in _SPELL.finditer(text):
        before, name = _name_ending(text[end : match.start()])
        between.append(before)
        end = match.end()
        requisites = re.findall(r"\((.*?)\)", match["arts"])
        found.append(
            Spell(
                name or flat(match[0]),
                match["technique"].lower(),
                match["form"].lower(),
                int(match["level"]) if match["level"].isdecimal() else None,
                [art.lower() for art in re.findall(f"{_TECHNIQUE}|{_FORM}", "".join(requisites))],
                number(match["casting"]) if match["casting"] else None,
                int(match["mastery"] or 0),
                match["mastered"] or "",
            )
        )
    return found, [*between, text[end:]]


def powers(text: str) -> tuple[list[Power], str]:
    """`Flight, 2 points, Init +1, Corpus: It flies.` and its kin; and any text before the first."""
    heads = list(_POWER.finditer(text))
    starts = [0, *(head.end() for head in heads)]
    gaps = [_name_ending(text[at : head.start()]) for at, head in zip(starts, heads, strict=False)]
    gaps.append((text[starts[-1] :], ""))
    found = [
        Power(
            name or "with no name",
            flat(prose).lstrip(".:) "),
            int(head["cost"]) if head["cost"] and not head["more"] else None,
            number(head["init"]) if head["init"] else None,
            head["form"] and head["form"].lower(),
        )
        for head, ((_, name), (prose, _)) in zip(heads, pairwise(gaps), strict=True)
    ]
    return found, gaps[0][0]


def _name_ending(text: str) -> tuple[str, str]:
    """Some text, as what comes before the name that ends it, and that name."""
    text = text.rstrip(f" \n{STRESS}{MARK}(|")
    tail = text[-_LONGEST_NAME:]
    start = max((m.end() for m in re.finditer(rf"[.:;)]\s|^[\s,;:]+|{STRESS}|\|", tail)), default=0)
    lines = tail[start:].split("\n")
    while len(lines) > 1 and not _reads_as_a_title(
        " ".join(lines), whole=start > 0 or text == tail
    ):
        start += len(lines.pop(0)) + 1
    return text[: len(text) - len(tail) + start], flat(tail[start:])


def _reads_as_a_title(text: str, *, whole: bool) -> bool:
    words = text.split()
    capitalised = all(word[0].isupper() or len(word) < 8 for word in words)
    return whole and capitalised and not re.search(r"\d|^\W*[a-z]", text)
