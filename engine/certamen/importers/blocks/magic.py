"""Finds the spells and the powers in their sections."""

import re
from collections.abc import Iterator

from certamen.importers.blocks.page import MARK, STRESS, flat
from certamen.importers.blocks.values import NUMBER, number
from certamen.importers.draft import squashed
from certamen.importers.magic import Power, Spell
from certamen.importers.powers.description import FORM, TECHNIQUE
from certamen.rules.common.arts import FORMS

# A scanner takes I for l, and q for g.
_TECHNIQUE = f"{TECHNIQUE}|ln"
_FORM = f"{FORM}|Ag|lg|lm"
_MISREAD = {"ln": "in", "ag": "aq", "lg": "ig", "lm": "im"}
_REQUISITES = r"(?:\s?\([A-Za-z,/ ]{2,20}\))?"
_SPELL = re.compile(
    rf"[(\[]?[\s{MARK}]{{0,3}}(?P<arts>\b(?P<technique>{_TECHNIQUE}){_REQUISITES}\s*+(?P<form>{_FORM})"
    rf"{_REQUISITES}),?\s*+(?:[Ll]evel )?(?P<level>\d{{1,3}}(?!\d)|Gen(?:eral)?\b)"
    r"(?: (?:&|and) (?P<higher>\d{1,3}))?\)?"
    rf"(?:[\s/,:(]{{0,4}}(?:Casting Total:? )?"
    rf"(?P<casting>[-+]\s*+\d{{1,3}}|(?<![,:(])(?<![^/]\s)\d{{1,3}})(?!\d))?"
    rf"(?:\s?{MARK}|\s?[A-Z]{{1,3}}(?=\s?[)\n]|$)){{0,2}}(?:\s?[)\]])?{MARK}?"
    rf"(?:[\s,;:(]{{0,4}}Master(?:y|ed)(?: score)?:?\s*+(?P<mastery>\d\d?)?(?:\s?\(\d{{1,3}}\))?"
    r"(?:[\s,]{0,2}\((?P<mastered>[^()]{0,120})\))?\)?)?"
)

_GAP = rf"[\s,;:.{MARK}]{{0,4}}"
_A_FORM = "|".join(FORMS)
_COST = (
    r"(?:cost:? )?(?:varies, )?(?:up to (?P<up_to>\d{1,3})|(?P<cost>\d{1,3})"
    r"(?P<more>\s?(?:-|/|or|to)\s?(?:(?P<most>\d{1,3})|more)|\+)?|vari(?:able|es|ous)|special)"
    r"(?:(?:\sMight)?\s?(?:points?|pts?\b\.?|cost)|\sMight"
    r"|(?P<tiring>\sFatigue(?: levels?)?(?=[,;]\s?Init))|(?=[,;]\s?(?:Init|[-+]\d\d?, [A-Z])))"
    r"(?P<each>,? (?:per|for each|plus|min|\+(?!\d+ Init)|/|or more|\()"
    rf"[^:\n]{{1,40}}?(?={_GAP}Init))?"
)
_INIT = (
    r"(?:Init(?:iative)?\b[:.]?\s?(?:equal to |= ?)?)?"
    rf"(?:(?P<constant>constant|continuous|always (?:on|active)|permanent|automatic)"
    rf"(?: effect)?(?: {NUMBER})?"
    rf"|n/a|varies|variable(?! Form)|special"
    r"|\(?(?:[QO]ik|Quickness)\s?-\s?\d\s?[x×]\s?Might[a-z ]{0,15}\)?"
    rf"|\(?(?P<quick>[QO]ik|Quickness)(?:\s?(?P<by>[-+]\s?\d\d?))?"
    rf"(?: - (?:Might|magnitude)[a-z ]{{0,15}})?\)?"
    rf"|(?P<init>{NUMBER})(?! (?:intricacy|spell|point|pace))(?: Init\b| or {NUMBER})?)"
    rf"(?:\s?-\s?\(?Might [a-z ]{{4,12}}\)?)?(?: \([^():\n]{{1,30}}\)(?=,))?"
    r"|Init(?:iative)?\b[^,;:\n]{0,30}(?=[,;:])"
)
_FORM_OF_IT = (
    rf"(?:usually |Form: )?(?:(?P<form>{_A_FORM})\b"
    rf"(?:(?:/|,? or |, | but sometimes | and | \()(?:{_A_FORM})\b\)?){{0,3}}"
    r"|(?:variable|appropriate|any) Form|varies|variable(?=[:.])|by (?:effect|weapon)"
    r"|as (?:per|suits|form)[a-z' ]{1,30}(?=[:\n]))"
)
_PARTICULARS = (
    rf"(?:{_COST}(?={_GAP}(?:Init|[-+]\s?\d|constant|n/a|{_A_FORM})|\s?[:.)\n]|,\s?\D)"
    rf"|(?=Init\b|constant[,:]))"
    rf"(?:{_GAP}(?:{_INIT}))?(?:{_GAP}Pen(?:etration)?:? \+?(?P<penetration>\d{{1,3}}))?"
    rf"(?:{_GAP}{_FORM_OF_IT})?"
)
_AFTER_A_NAME = (
    rf"(?:[,:(.]|(?<=,\")){MARK}?\s{{0,3}}|(?<=[\w)])\n{{1,2}}"
    r"|(?<=[a-z)])(?<! to)(?<! or)(?<!Cost) (?:- )?(?=\d+ points?,? Init)"
)
_SLOWED = re.compile(
    rf"Init\w*[:.]?\s?(?:equal to |= ?)?\(?(?P<quick>[QO]ik|Quickness)?\s?(?P<base>{NUMBER})?"
    r"\s?-\s?\(?(?:(?P<times>\d)\s?[x×]\s?)?Might(?: [a-z]{4,6}){1,2}(?: \+ ?(?P<more>\d))?",
    re.IGNORECASE,
)
_VARIES = re.compile(r"^\W*(?:cost\W*)?(?:vari|special)", re.IGNORECASE)
_UNTIMED = re.compile(
    r"Init\w*[:.]?\s?([^,;:\n]{0,30}(?:vari\w+|special|magnitude\)?|level\)?|[-+]l\b))",
    re.IGNORECASE,
)
_HEAD = re.compile(rf"(?:{_AFTER_A_NAME}){_PARTICULARS}", re.IGNORECASE)
_OPENING = re.compile(_PARTICULARS, re.IGNORECASE)
_TITLE = r"[A-Z][\w']{1,20}(?:[ -](?:[a-z]{1,7} ){0,2}\(?[A-Z][\w']{0,20}\)?){0,5}"
_UNPRICED = re.compile(
    rf"(?:^|\n)\s?(?:(?P<name>{_TITLE}){MARK}?:|(?<={STRESS})(?P<stressed>{_TITLE}){MARK}?[,.])"
    r"\s{1,3}(?=[A-Z](?:[a-z]|\s))(?!Init|Int\b)"
)
_NO_POWER = re.compile(
    r"(?:Range|Duration|Target|Size|Soak|Notes?|Design|Effect|Cost|Form|Combat|Characteristics|Vis"
    r"|Abilities|Example|Wound \w+|Fatigue \w+|(?:\w+ ){0,2}Powers?|Modifications?|Arm5)$"
)
_CLOSED = re.compile(r"\bintricacy[^\n]{0,200}\n\n(?=\W?[A-Z])")
_OF_AN_ATTACK = re.compile(rf"{_GAP}(?:Attack|Atk|Defense)\b")
_IN_A_SENTENCE = re.compile(r" (?:may|this|is|are|it|has|have) [^.:\n\v]{0,40}\($")
_LONGEST_NAME = 80


def spells(text: str) -> tuple[list[Spell], list[str]]:
    """`Pilum of Fire (CrIg 20/+25), Mastery 1 (Penetration)` and its kin; and the text between."""
    found: list[Spell] = []
    between = []
    end = 0
    for match in _SPELL.finditer(text):
        before, name = _name_ending(text[end : match.start()])
        between.append(before)
        if found:
            found[-1].prose = _description(before)
        end = match.end()
        level = match["higher"] or match["level"]
        requisites = "".join(re.findall(r"\((.*?)\)", match["arts"]))
        found.append(
            Spell(
                name or flat(match[0]),
                _art(match["technique"]),
                _art(match["form"]),
                int(level) if level.isdecimal() else None,
                list(map(_art, re.findall(f"{_TECHNIQUE}|{_FORM}", requisites))),
                number(match["casting"]) if match["casting"] else None,
                int(match["mastery"] or 0),
                match["mastered"] or "",
            )
        )
    if found:
        found[-1].prose = _description(text[end:])
    return found, [*between, text[end:]]


def each_once(found: list[Spell]) -> list[Spell]:
    """A list may be followed by `New Spells`, which describes some of them."""
    kept: list[Spell] = []
    for spell in found:
        listed = [one for one in kept if squashed(one.name) == squashed(spell.name)]
        listed = [one for one in listed if spell.level in (None, one.level)]
        if listed and spell.prose and spell.casting is None:
            for one in listed:
                one.prose = spell.prose
        else:
            kept.append(spell)
    return kept


def _art(printed: str) -> str:
    return _MISREAD.get(printed.lower(), printed.lower())


def _description(after: str) -> str:
    """What follows a spell in a list describes it only if it is joined on, or gives its Range."""
    joined = re.match(r"[ ]?[:;.,-]\s?\w|\s{0,3}R: ", after)
    return (
        flat(after.strip().partition("\n\n")[0] if "R: " not in after[:9] else after)
        if joined
        else ""
    )


def powers(text: str, *, unpriced: bool = False) -> tuple[list[Power], str]:
    """`Flight, 2 points, Init +1, Corpus: It flies.` and its kin; and any text before the first.

    One that is `unpriced` has only a name and its prose, or is a name in a list.
    """
    found: list[Power] = []
    before = text
    for start, power, prose in _headed(text):
        before = before if found else text[:start]
        own, *others = _unpriced(prose, start=1) if unpriced else [Power("", prose)]
        closed = _CLOSED.search(own.prose)  # What follows its design is advice to the reader.
        power.prose = flat(own.prose[: closed.end()] if closed else own.prose).lstrip(".:) ")
        found += [power, *others]
    if not unpriced:
        return found, before
    names = [flat(name).rstrip(".") for name in re.split(r"[,;]", before)]
    if not found and all(re.fullmatch(_TITLE, name) for name in names) and names != ["None"]:
        return [Power(name, "") for name in names], ""
    opening, *first = _unpriced(before, start=0)
    return [*first, *found], opening.prose


def described_powers(text: str) -> Iterator[tuple[int, Power]]:
    """Each power in a whole page, with where it starts. Its prose ends with its paragraph."""
    for start, power, prose in _headed(text):
        paragraphs = prose[:4000].lstrip(":. \n").split("\n\n")
        power.prose = flat(" ".join(paragraphs[: 1 + paragraphs[0].startswith("R: ")]))
        yield start, power


def without_a_cost(text: str) -> str:
    """A description without the cost, Initiative and Form that open it."""
    opening = _OPENING.match(text)
    return text[opening.end() :].lstrip(" :.,") if opening else text


def _headed(text: str) -> Iterator[tuple[int, Power, str]]:
    heads = [
        head
        for head in _HEAD.finditer(text)
        if not _OF_AN_ATTACK.match(text, head.end()) and _is_whole(head)
        if not _IN_A_SENTENCE.search(text, max(0, head.start() - 60), head.start() + 1)
    ]
    ends = [0, *(head.end() for head in heads)]
    gaps = [_name_ending(text[at : head.start()]) for at, head in zip(ends, heads, strict=False)]
    gaps.append((text[ends[-1] :], ""))
    for index, head in enumerate(heads):
        before, name = gaps[index]
        arts = _SPELL.search(name)  # Older books give Arts and a level after the name.
        design, name = (f" {arts[0]}", name[: arts.start()].strip(", ")) if arts else ("", name)
        yield ends[index] + len(before), _power(name, head), gaps[index + 1][0].rstrip() + design


def _is_whole(head: re.Match[str]) -> bool:
    """A cost alone, or an Initiative alone, may be part of a sentence."""
    timed = head["constant"] or "init" in head[0].lower()
    priced = re.search(r"(?i)point|pts?\b|might|cost|vari|fatigue", head[0])
    return sum(map(bool, (timed, priced, head["form"]))) > 1 or bool(
        priced and head.string[head.end() :][:1] == ":"
    )


def _power(name: str, head: re.Match[str]) -> Power:
    most, init = head["most"] or head["up_to"], head["by"] or head["init"]
    formula = _SLOWED.search(head[0])
    if formula:
        init = formula["base"] or f"-{formula['more'] or 0}"
    quick = head["quick"] or (formula and formula["quick"])
    return Power(
        re.sub(r"^(?:Powers|(?:Greater|Lesser|Personal|Ritual|Focus) Power) (?=[A-Z])", "", name)
        or "with no name",
        "",
        int(head["cost"]) * (not head["tiring"]) if head["cost"] else None,
        number(init) if init else 0 if quick else None,
        head["form"] and head["form"].lower(),
        int(head["penetration"]) if head["penetration"] else None,
        most=int(most) if most else None,
        varies=bool(head["more"] or head["each"] or most or _VARIES.search(head[0][:15])),
        fatigue=int(head["cost"] or 0) if head["tiring"] else 0,
        constant=bool(head["constant"]),
        by_quickness=bool(quick),
        rate=head[0][: head.end("each") - head.start()].lstrip(",:(. ") if head["each"] else "",
        timing="" if formula else "".join(_UNTIMED.findall(head[0])[:1]),
        slowed=int(formula["times"] or 1) if formula else 0,
    )


def _unpriced(text: str, start: int) -> list[Power]:
    """The text before the first, as a power with no name; and then each of them."""
    found, name, end = [], "", 0
    for match in _UNPRICED.finditer(text, start):
        title = match["name"] or match["stressed"]
        finished = re.search(
            r"(?:^|[.:)\n])\W{0,3}$", text[max(0, match.start() - 5) : match.start()]
        )
        if finished and not _NO_POWER.match(title):
            found.append(
                Power(name, flat(text[end : match.start()]) if name else text[: match.start()])
            )
            name, end = title, match.end()
    return [*found, Power(name, flat(text[end:]) if name else text)]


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
