"""A power's text as sentences, and apart from them the Hermetic terms in which it was designed."""

import re
from dataclasses import dataclass, field
from typing import Any

from certamen.importers.powers.numerals import in_figures
from certamen.rules.common.arts import ARTS

LONGEST = 3000
OPENING = 3
"""What a power does is said in so many sentences, unless it has a number or follows a roll."""
TECHNIQUE, FORM = "Cr|In|Mu|Pe|Re", "An|Aq|Au|Co|He|Ig|Im|Me|Te|Vi"
REQUISITES = r"(?: ?\([A-Za-z,/ ]{2,20}\))?"
WHOLE_ART = {art[:2]: art for art in ARTS}

_PARAMETERS = {
    "range": {
        "personal": "per|personal|self",
        "touch": "touch",
        "eye": "eye",
        "voice": "voice",
        "sight": "sight",
        "arcane-connection": "arc|arcane(?: conn(?:ection)?)?|ac",
    },
    "duration": {
        "momentary": "mom|moment|momentary|inst(?:ant)?",
        "concentration": "conc?|concentration|performance|recitation",
        "diameter": "diam?|diameter",
        "sun": "sun|until|hours?|fire|while|constant",
        "ring": "ring",
        "moon": "moon|month|season|bargain|forsaken",
        "year": "year",
    },
    "target": {
        "individual": "ind|indiv|individual",
        "part": "part",
        "circle": "circle",
        "group": "group",
        "room": "room|spectacle|sound|scent",
        "structure": "struct?|structure",
        "boundary": "bound|boundary",
    },
}
_STATED = {
    key: re.compile(
        rf"\b(?:{key[0].upper()}[:.]|{key[0].upper()}(?= (?:Sun|Mom|Ind|Diam|Conc|Voice|Touch)\b)"
        rf"|{key.title()}:) ?([A-Za-z]+(?: Conn\w*)?)(?: ?\+ ?1)?[,;.]?"
        rf"|\b([A-Z][a-z]+(?: Connection)?) (?i:{key})\b|\b{key.title()} (?:of )?([A-Z][a-z]+)\b"
    )
    for key in _PARAMETERS
}
_ARTS = re.compile(
    rf"\b(?P<technique>{TECHNIQUE}){REQUISITES} ?(?P<form>{FORM}){REQUISITES}"
    r"(?:,? ?(?:[Ll]evel )?(?P<level>\d{1,3})\b|(?: Level)? ?Gen(?:eral)?\b|(?= ?[(:]))"
)
_BRACKETED = re.compile(r"\((?:[^()]|\([^()]{0,80}\)){0,400}\)")
_BASE = r"\bbase(?: level| effect)?(?: of)?:? ?(\d+)|\bbase effect"
_DESIGN = re.compile(
    rf"{_BASE}|intricacy|mastery point|points? (?:on|for) (?:init|cost|pen)"
    r"|\d (?:spell )?levels\b(?! or )|\+ ?\d (?:touch|voice|sun|conc|eye)|^\(\+\d (?-i:size)\)",
    re.IGNORECASE,
)
_BOOKKEEPING = re.compile(
    rf"(?:{_BASE})(?:[,;]? ?[-+] ?\d+ [\w/ ]{{1,30}}){{0,8}}"
    r"|(?:costs? )?\d+ (?:spell levels(?! or )|(?:intricacy|mastery) points?\b[^.:;]{0,60})"
    r"|\b(?:greater|lesser|personal|ritual|focus|improved) (?:faerie )?powers?(?: x ?\d)?"
    r"(?= {0,3}(?:[(,:;.\dx]|$))(?: ?\([^()]{0,80}\))?"
    r"|\b(?:on |at )?(?:pages?|pp?\.) ?\d+(?: ?(?:-|and) ?\d+)?|\bchapter \d+|\bArM5\b",
    re.IGNORECASE,
)
_PENETRATION = re.compile(
    r"(?<!\+\d )(?<!\+\d\d )"
    r"\bPen(?:etration)?(?: [Tt]otal)?(?: of| is)?:? ?(?:\+ ?)?(\d{1,3})\b"
    r"(?! ?xp| due to| from| bonus| ?[-+x] ?[(\d])"
    r"|Pen:? n/a"
)
_DESIGNED_PENETRATION = re.compile(r"[,;] Pen(?:etration)?(?: [Tt]otal)?:? \+?(\d{1,3})(?=[,;)])")
"""In a design line, `+5 Penetration` is what was paid for it, and no total."""
_USES = re.compile(
    r"\b(\d{1,2}) ?(?:uses? ?|times )?(?:/ ?|per |a )day\b|\b(once|twice) (?:per|a) day"
    r"|\bunlimited uses?",
    re.IGNORECASE,
)
_SENTENCE_END = re.compile(r'(?<=[.!?])(?<!\bvs\.)(?<!e\.g\.)(?<!i\.e\.)["\')]? (?=["(]?[A-Z\d])')
_LEFT_BEHIND = re.compile(r"(?<=\.)[ ,.;:]{1,9}$")
"""The stops of a design line or a Penetration that was taken out."""
_POINTER = re.compile(
    r"\(?(?:see|described|granted by|this is designed"
    r"|as (?:above|before|below|earlier|described|per|for|in|the (?:\w+ ){0,2}(?:power|spell)))\b"
)
_FEW_WORDS = 8
_SPELLINGS = [
    (re.compile(pattern), plain)
    for pattern, plain in (
        (r"(?<=\d)(?:st|nd|rd|th)\b", ""),
        (r"(?<=\d)-(?=[a-z])", " "),
        (r"(?<![\w)] )(?<!\w)([-+]) (?=\d)", r"\1"),
        (r"\b(of|does|doing|inflicts|causes|takes?|for|an?|by) ([-+]) (?=\d)", r"\1 \2"),
        (r"\bwithin a (?=pace|yard)", "within 1 "),
        (r"(\bpaces\b.{0,200}\bwithin \d+)(?=[.,;]| of )", r"\1 paces"),
        (r"^((?:as|like) .{0,200}\d.{0,20}?),? (?:rather than|instead of) \+?\d+(?=[.,;])", r"\1"),
        (r"(\bpaces\b.{0,60}\b\d+)(?= (?:wide|across)\b)", r"\1 paces"),
        (r"\b(an? (?:light|medium|heavy|incapacitating)) 1\b", r"\1 wound"),
        (r"armor", "armour"),
        (r"defence", "defense"),
        (r"\bef\b|\bease factors\b", "ease factor"),
        (r"\bcan't\b|\bcan not\b|\bcan no longer\b", "cannot"),
        (r"n't\b", " not"),
        (r"\b(?:his|her|its|their|your)\b", "its"),
        (r"\b(?:himself|herself|yourself|itself|themselves)\b", "itself"),
    )
]


@dataclass(frozen=True)
class Sentence:
    printed: str
    plain: str
    """In lower case, with numbers in figures, and one spelling and one pronoun for all."""


@dataclass
class Description:
    sentences: list[Sentence] = field(default_factory=list)
    parameters: dict[str, Any] = field(default_factory=dict)
    """Its Range, Duration and Target, as keys of a spell."""
    technique: str = ""
    form: str = ""
    level: int | None = None
    base: int | None = None
    """The level of the guideline that it was built on."""
    ritual: bool = False
    constant: bool = False
    focus: bool = False
    """It is a Focus Power, and so has many effects."""
    penetration: int | None = None
    uses_a_day: int | None = None
    own: int = 0
    """How many sentences are its own, if those of something that it is like follow them."""

    @property
    def printed(self) -> str:
        return " ".join(sentence.printed for sentence in self.sentences)

    @property
    def is_bare(self) -> bool:
        """Whether it says no more than where to look, or a few words."""
        said = [s.plain for s in self.sentences if not _POINTER.match(s.plain)]
        return len(" ".join(said).split()) <= _FEW_WORDS

    @property
    def plain(self) -> str:
        return " ".join(sentence.plain for sentence in self.sentences)


def described(text: str, name: str = "") -> Description:
    """A design line's signed numbers are no effects, so it is taken out of the sentences."""
    text = " ".join(text[:LONGEST].split())
    found = Description()
    designs = [part for part in _BRACKETED.findall(text) if _DESIGN.search(part)]
    for design in designs:
        text = text.replace(design, " ", 1)
    design = " ".join([*designs, *(match[0] for match in _BOOKKEEPING.finditer(text))])
    _read_design(found, design, f"{text} {design}")
    found.ritual = bool(re.search(r"T: \w+,? Ritual|\bRitual Power\b", f"{text} {design}"))
    found.focus = "Focus Power" in f"{text} {design}"
    text = re.sub(r"\bReq: \w+(?:, (?:[A-Z]\w+m|Corpus|Animal|\w+o)\b)*", "", text)
    text = _BOOKKEEPING.sub(" ", re.sub(r"(T: \w+),? Ritual", r"\1", text))
    text = _take_uses(found, _take_parameters(found, text))
    text = re.sub(r"\([\s,;]*(?:see)?[\s,;]*\)", "", _ARTS.sub(" ", text))
    for part in _SENTENCE_END.split(" ".join(text.split())):
        if re.search(r"[^\W\d]{2}", part):
            printed = _LEFT_BEHIND.sub("", re.sub(r" (?=[,.;])", "", part)).lstrip(" ,.;:)")
            unnamed = printed.replace(name, "this") if " " in name else printed
            found.sentences.append(Sentence(printed, plainly(unnamed)))
    return found


def plainly(printed: str) -> str:
    text = in_figures(printed.lower())
    for pattern, plain in _SPELLINGS:
        text = pattern.sub(plain, text)
    return text


def _read_design(found: Description, design: str, whole: str) -> None:
    if arts := _ARTS.search(whole):
        found.technique, found.form = (WHOLE_ART[arts[k].lower()] for k in ("technique", "form"))
        found.level = int(arts["level"]) if arts["level"] else None
    base = re.search(_BASE, design, re.IGNORECASE)
    found.base = int(base[1]) if base and base[1] else None
    found.constant = bool(re.search(r"(?i)\bconstant|\bcontinuous", design))
    if total := _DESIGNED_PENETRATION.search(design):
        found.penetration = int(total[1])
    for key, values in _PARAMETERS.items():
        for value, words in values.items():
            if re.search(rf"(?i)\+ ?\d (?:for )?(?:{words})\b(?! (?:req|target))", design):
                found.parameters.setdefault(key, value)
    if found.base and re.search(r"\+ ?\d", design) and not re.search(r"(?i)range", design):
        found.parameters.setdefault("range", "personal")


def _take_parameters(found: Description, text: str) -> str:
    for key, stated in _STATED.items():
        for match in stated.finditer(text):
            word = (match[1] or match[2] or match[3]).lower()
            known = [v for v, words in _PARAMETERS[key].items() if re.fullmatch(words, word)]
            if known:
                found.parameters[key] = known[0]
            elif match[1]:
                found.parameters.pop(key, None)
            if match[1]:
                text = text.replace(match[0], " ", 1)
                break
    return text


def _take_uses(found: Description, text: str) -> str:
    if (penetration := _PENETRATION.search(text)) and penetration[1]:
        found.penetration = int(penetration[1])
    if uses := _USES.search(text):
        found.uses_a_day = int(uses[1] or 0) or {"once": 1, "twice": 2}.get(str(uses[2]).lower())
    found.constant |= bool(
        re.search(r"(?i)\bconstant (?:effect|use)|\b(?:always|continuously) active", text)
    )
    return re.sub(r"(?i)\b\d+ ?/ ?day|\bunlimited uses?", " ", _PENETRATION.sub(" ", text))
