"""What both editions read alike in a block, and the listing of all that is left over."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace

from certamen.importers.blocks import attacks, magic, values
from certamen.importers.blocks.definitions import Definitions
from certamen.importers.blocks.labels import REALMS, Section
from certamen.importers.blocks.owners import Block
from certamen.importers.blocks.page import MARK, flat
from certamen.importers.draft import Draft
from certamen.importers.magic import Power, Spell
from certamen.rules.common.arts import ARTS

_CHARACTERISTICS = {
    "int": "int(?:elligence)?|lnt|cun(?:ning)?",
    "per": "per(?:ception)?",
    "pre": "pre(?:sence)?|prs",
    "com": "comm?(?:unication)?",
    "str": "str(?:ength)?",
    "sta": "sta(?:mina)?|stm",
    "dex": "dex(?:terity)?",
    "qik": "qik|qui(?:ckness|k)?|qck|oik",
}
_PHYSICAL = ("str", "sta", "dex", "qik")
_ARTS = {art: f"{art}|{art[:2]}" for art in ARTS} | {"aquam": "aquam|aq|ag"}
_SINGLE = {"characteristics", "might", "size", "soak", "combat", "wounds", "fatigue"}
_SINGLE |= {"confidence", "warping", "encumbrance", "resistance"}
_MECHANICAL = re.compile(
    r"(?<!\w)[-+] ?\d\d?\b.{0,40}(?i:attack|defen|combat|fight|initiative)"
    r"|\b(?:Soak|Init|Attack|Damage|Defen[sc]e|Ease Factor)\b"
    r"|\b(?:Fatigue|Body) levels?|\bMight [Pp]o|\bWounds?\b|\bMagic Resistance"
    r"|\b(?:immun|invulnerab|regenerat|damage\b|venom|poison)"
)
_SIZE = re.compile(rf"\bSize? ?({values.NUMBER}[^,;:\n]*)")
_ENCHANTED = re.compile(r"enchant|magic(?:al)? [a-z]|talisman|relic|\+ ?\d", re.IGNORECASE)


class Reading:
    """Each method takes the sections that it reads, so that what remains can be listed."""

    def __init__(self, block: Block, file: Definitions) -> None:
        self.file = file
        self.draft = Draft(block.name, block.line)
        self.draft.note_all("misprinted numbers, read thus", block.slips)
        self.sections = _with_size(_without_interruptions([*map(replace, block.sections)]))
        self.prose = [block.preamble]
        self.marked = False
        """Whether a value that was read carries a footnote mark."""

    def take(self, *keys: str) -> list[Section]:
        taken = [section for section in self.sections if section.key in keys]
        self.sections = [section for section in self.sections if section.key not in keys]
        return taken

    def said(self, key: str, label: str = "") -> str:
        """The text of the sections of a kind, which are left to be taken."""
        fitting = (s for s in self.sections if s.key == key and label in s.label.lower())
        return " ".join(flat(section.text) for section in fitting)

    def one(self, key: str, wanted: str = "") -> Section | None:
        """The first section of a kind, without the prose after it. Any others are listed."""
        fitting = [s for s in self.sections if s.key == key and re.search(wanted, s.text[:99])]
        if not fitting:
            return None
        first = next((section for section in fitting if section.sure), fitting[0])
        others = {id(section) for section in fitting}
        self.sections = [section for section in self.sections if id(section) not in others]
        for other in fitting:
            if other is not first:
                self.draft.note(f"another {other.title}", flat(other.text))
        first.text, prose = values.parted(first.text)
        self.prose.append(prose)
        self.marked |= MARK in first.text
        if first.aside:
            self.draft.note(first.title, "taken always to apply")
        return first

    def listed(self, key: str) -> str:
        """All the sections of a kind as one list."""
        sections = self.take(key)
        for section in sections:
            self._list_other_lines(section)
        self.prose += [_prose_after(section.text) for section in sections]
        return ", ".join(values.parted(section.text)[0] for section in sections)

    def score(self, section: Section | None, missing: str = "") -> int | None:
        """A section's number. If it has none, `missing` says what follows from that."""
        if section is None:
            return None
        read = values.score(section.text)
        if read.value is None and missing:
            self.draft.note(section.label, f"{flat(section.text) or 'blank'}; {missing}")
        elif read.value is not None and not read.certain:
            used = f"{int(read.value)} is used, from: {flat(section.text)}"
            self.draft.note(section.label, used)
        return None if read.value is None else int(read.value)

    def required(self, key: str, missing: str) -> tuple[int | None, str]:
        """The number that every block should print, and its section's text."""
        section = self.one(key)
        if section is None:
            self.draft.note(key.title(), f"not printed; {missing}")
        return self.score(section, missing), flat(section.text) if section else ""

    def leading(self, key: str) -> list[float]:
        """The first two numbers of a section such as `Confidence: 1 (3)`."""
        section = self.one(key)
        text = flat(section.text[:200]) if section else ""
        pair = re.match(r"[-+]? ?(\d{0,4}\.?\d)(?!\d)(?: ?\((\d{1,4})(?: points?)?\))?", text)
        if key == "encumbrance" and text and not (pair and pair.end() >= len(text.rstrip("."))):
            self.draft.note("Encumbrance", f"{pair[1] if pair else 'none'} is used, from: {text}")
        return [float(figure) for figure in pair.groups() if figure] if pair else []

    def characteristics(self) -> tuple[dict[str, int], bool]:
        """The scores, and whether they are a beast's."""
        section = self.one("characteristics")
        text = section.text if section else ""
        scores, doubts = values.named_scores(text, _CHARACTERISTICS)
        lacking = [key for key in (*doubts, *_PHYSICAL) if key not in scores]
        self.draft.note_all("Characteristics with no score, taken as 0", map(str.title, lacking))
        twofold = (key.title() for key in doubts if key in scores)
        self.draft.note_all(
            "Characteristics with several scores, of which the first is used", twofold
        )
        return {key: sum(pair) for key, pair in scores.items()}, "cun" in text.lower()

    def arts(self) -> dict[str, tuple[int, int]]:
        text = re.sub(r"\((\+\d)\)", r"\1", self.listed("arts").replace(MARK, ""))
        scores, doubts = values.named_scores(text, _ARTS)
        if scores:
            doubts += [art for art in ARTS if art not in scores]
            self.draft.note_all("Arts with no clear score", map(str.title, doubts))
        elif re.search(r"\d", text):
            self.draft.note("Arts", flat(text))
        return {art: (abs(score), bonus) for art, (score, bonus) in scores.items()}

    def abilities(self, spellings: Mapping[str, str]) -> dict[str, values.Ability]:
        found = values.abilities(self.listed("abilities"), spellings)
        self.draft.note_all("Abilities with no score", (k for k, v in found.items() if not v))
        return {key: ability for key, ability in found.items() if ability}

    def might(self) -> tuple[int | None, str]:
        """The score and its realm."""
        section = self.one("might")
        if section is None:
            return None, ""
        realm = realm_of(section)
        section.text = re.sub(r"\([A-Za-z, ]{1,40}\)", "", section.text)  # Its Form.
        might = self.score(section, "it has none")
        return might and abs(might), realm

    def track(self, key: str) -> list[int] | None:
        """A track's penalties; empty if it is printed as having none."""
        section = self.one(key, r"^(?!\W*[-+]? ?\d+\W*$)")
        if section is None:
            return None
        if track := values.levels(section.text):
            if track[1]:
                self.draft.note(section.label, f"only the levels are used, not: {track[1]}")
            return track[0]
        if values.NONE.search(flat(section.text)[:40]) and key == "fatigue":
            return []
        self.draft.note(section.label, f"the usual levels are used, not: {flat(section.text)}")
        return None

    def spells(self) -> list[Spell]:
        found: list[Spell] = []
        for section in self.take("spells"):
            spells, between = magic.spells(section.text)
            found += spells
            odd = re.findall(r"[^\n.]{0,60}\(\w{4} ?\d+[^()]{0,9}\)", "\n".join(between))
            self.draft.note_all("spells that could not be read", map(flat, odd))
            if not spells and not values.NONE.match(flat(section.text) or "-"):
                self.draft.note(section.label, flat(section.text))
            self.prose.append(values.parted(f".{between[-1]}")[1])
        return magic.each_once(found)

    def powers(self) -> list[Power]:
        found: list[Power] = []
        for section in self.take("powers"):
            self._list_other_lines(section)
            powers, before = magic.powers(section.text, unpriced="power" in section.label.lower())
            found += powers
            for paragraph in re.split(r"\n\n(?=\W*[A-Z])", before):
                if re.search(r"\w", paragraph) and not values.NONE.fullmatch(flat(paragraph)):
                    self.draft.note(section.title, flat(paragraph))
        return found

    def equipment(self) -> list[str]:
        text = "\n".join(section.text for section in self.take("equipment"))
        for sentence in _sentences(text):
            if _ENCHANTED.search(sentence) or _MECHANICAL.search(sentence):
                self.draft.note("Equipment", sentence)
        return values.items(text[:2000])

    def list_the_rest(self) -> None:
        """Footnotes to what was read, other forms' lines, and prose that reads like a rule."""
        for section in self.sections:
            if section.key in ("combat", "table", "resistance", "wounds", "soak"):
                self.draft.note(f"more under {section.title}", flat(section.text))
            elif section.key == "heading":
                self._list_other_lines(section)
                self.prose.append(section.text)
            elif section.key == "modifiers":  # The printed totals already hold them.
                self.prose += attacks.of(section)[1]
            else:
                self._list_other_lines(section)
                self.prose.append(_prose_after(section.text))
        for text in self.prose:
            prose, *footnotes = re.split(rf"\n\v?{MARK}", f"\n{text}")
            for footnote in footnotes if self.marked else ():
                self.draft.note("footnote", flat(footnote))
            for sentence in _sentences(prose if self.marked else text):
                if _MECHANICAL.search(sentence) and _is_a_rule(sentence):
                    self.draft.note("in the text", sentence)

    def _list_other_lines(self, section: Section) -> None:
        names = (line.name for line in attacks.of(section)[0])
        self.draft.note_all(f"attack lines under {section.title}", names)


def realm_of(might: Section) -> str:
    realm = re.search(REALMS, f"{might.label} {might.text[:30]}".lower())
    return {"f": "faerie", "i": "infernal", "d": "divine"}.get(
        realm[0][0] if realm else "", "magic"
    )


def has_numbers(block: Block) -> bool:
    """A page that only explains the labels has them all, and no numbers."""
    return any(
        values.named_scores(section.text[:400], _CHARACTERISTICS)[0]
        if section.key == "characteristics"
        else attacks.of(section)[0]
        for section in block.sections
    )


def _is_a_rule(sentence: str) -> bool:
    """Lore speaks of venom and wounds too, and a weapon's own figures are in the totals."""
    exact = re.search(
        r"\d|\b(?:immun|invulnerab|regenerat|automatically|only be|cannot be)", sentence
    )
    return bool(exact) and not re.search(r"statistics (?:for|are)|weapon statistics", sentence)


def _prose_after(text: str) -> str:
    """What follows a list. A footnote to one of its members is no footnote to a total."""
    own, prose = values.parted(text)
    return prose.replace(MARK, "") if MARK in own else prose


def _sentences(text: str) -> Iterator[str]:
    return filter(None, re.split(r"(?<=[a-z)][.!?]) (?=[A-Z])", flat(text)))


def _with_size(sections: list[Section]) -> list[Section]:
    """Older blocks give Size among the Characteristics."""
    for section in sections:
        if section.key == "characteristics" and (size := _SIZE.search(section.text)):
            section.text = section.text.replace(size[0], "", 1)
            return [*sections, replace(section, key="size", label="Size", text=size[1])]
    return sections


def _without_interruptions(sections: list[Section]) -> list[Section]:
    """A power's or spell's prose may hold a label, such as another form's `Size:`, and go on."""
    kept: list[Section] = []
    seen: set[str] = set()
    inner: dict[int, list[str]] = {}
    for section in sections:
        repeats = section.key in seen and section.key in _SINGLE
        within = kept and kept[-1].key in ("powers", "spells")
        if within and repeats:
            inner.setdefault(len(kept) - 1, []).append(f"{section.label}:{section.text}")
        else:
            kept.append(section)
            seen.add(section.key)
    for index, texts in inner.items():
        kept[index].text += "".join(texts)
    return kept
