"""From a Virtue as a book prints it to the name that the rules know it by."""

import re
from functools import cache, lru_cache
from pathlib import Path
from typing import Final

from ruamel.yaml import YAML

from certamen.core import limits
from certamen.rules.ars5.sheet.terms import ABILITIES, usual
from certamen.rules.ars5.sheet.virtue_entries import book_entries
from certamen.rules.common.arts import ARTS, FORMS

SPECIAL: Final = (
    "berserk",
    "lightning-reflexes",
    "noncombatant",
    "grapple",
    "pack-animal",
    "cautious-sorcerer",
    "subtle-magic",
    "life-boost",
    "diedne-magic",
    "faerie-magic",
    "flawless-magic",
    "weak-magic",
    "weak-spontaneous-magic",
    "difficult-spontaneous-magic",
    "painful-magic",
    "slow-caster",
    "rigid-magic",
    "twilight-prone",
    "enfeebled",
    "minor-magical-focus-certamen",
    "life-linked-spontaneous-magic",
    "flexible-formulaic-magic",
    "boosted-magic",
    "mythic-blood",
    "spell-improvisation",
    "faerie-raised-magic",
    "exotic-casting",
    "unbound-tongue",
    "short-ranged-magic",
    "unpredictable-magic",
    "disorientating-magic",
    "ceremonial-spontaneous-magic",
    "unstructured-caster",
    "suppressed-gift",
    "waster-of-vis",
    "stockade-parma-magica",
    "magic-sensitivity",
    "susceptibility-to-divine-power",
    "susceptibility-to-faerie-power",
    "susceptibility-to-infernal-power",
    "self-confident",
    "low-self-esteem",
    "jack-of-all-trades",
    "evil-eye",
    "crippled",
    "missing-hand",
    "death-prophecy",
    "falls-like-a-cat",
    "skinchanger",
    "lycanthrope",
    "arthritis",
    "magic-addiction",
    "leper-magus",
    "frightful-presence",
    "ripper",
    "leather-ripper",
    "constriction",
    "aquatic",
    "amphibious",
    "venomous",
    "swallow-whole",
    "overrun",
    "herd-animal",
)
"""Those with a rule of their own."""

_OF_ONE_THING: Final[dict[str, tuple[str, ...]]] = {
    "puissant": ABILITIES + ARTS,
    "cautious-with": ABILITIES,
    "careless-with": ABILITIES,
    "deficient": ARTS,
    "deft": FORMS,
    "flawed-parma-magica": FORMS,
    "limited-magic-resistance": FORMS,
}
"""Those that name an Ability or an Art, as Puissant Ignem does."""
_NEED_A_SUBJECT: Final = ("greater-immunity", "lesser-immunity", "incompatible-arts", "ways-of-the")
_OF_ANYTHING: Final = (
    *_NEED_A_SUBJECT,
    *("ferocity", "fury", "commanding-aura", "major-potent-magic", "minor-potent-magic"),
    *("special-circumstances", "cyclic-magic-positive", "cyclic-magic-negative", "restriction"),
    *("deleterious-circumstances", "environmental-magic-condition", "weak-magic-resistance"),
)
"""Those that go on to say, in any words, what they are about."""

_SPELLINGS: Final = {
    "pack-leader": "pack-animal",
    "the-evil-eye": "evil-eye",
    "falling-evil": "the-falling-evil",
    "grappler": "grapple",
    "pack-animal-pack-leader": "pack-animal",
    "herd-leader": "herd-animal",
    "fast-flier": "fast-flyer",
    "life-linked": "life-linked-spontaneous-magic",
    "life-linked-magic": "life-linked-spontaneous-magic",
    "flexible-formulaic": "flexible-formulaic-magic",
    **{
        f"susceptibility-to-{the}{realm}": f"susceptibility-to-{realm}-power"
        for realm in ("divine", "faerie", "infernal")
        for the in ("", "the-")
    },
}
_BY_LETTERS: Final = {
    written.replace("-", ""): _SPELLINGS.get(written, written)
    for written in (*book_entries(), *SPECIAL, *_SPELLINGS)
    if written not in _OF_ANYTHING
}
_TIMES: Final = re.compile(r"-[x×]-?([1-9])$")
_GRADE: Final = re.compile(r"^(major|minor|free)-(virtue|flaw)-|-(major|minor)(?=-|$)")
_PROVOKED: Final = re.compile(r"^$|wound|hurt|injur|harm")


def plain(name: str) -> str:
    return "-".join(
        re.findall(r"(?:[^\W¹²³]|['×])+", name.casefold().replace("’", "'").replace("_", " "))
    )


def times(name: str) -> int:
    """As in `Quiet Magic (x2)`."""
    found = _TIMES.search(plain(name))
    return int(found[1]) if found else 1


def uncounted(name: str) -> str:
    return _TIMES.sub("", plain(name))


@lru_cache(maxsize=4096)
def understood(name: str) -> str:
    """The rules' spelling of a Virtue: `Puissant Art (Ig)` is `puissant-ignem`. Otherwise ""."""
    words = uncounted(name)
    if "potent-magic" in words:
        field = re.sub(r"\b(potent-magic|major|minor)\b", "", words)
        grade = "major" if "major" in words else "minor"
        return plain(f"{grade} potent magic {field}")[: limits.NAME_LENGTH]
    words = _GRADE.sub("", words)
    if known := _BY_LETTERS.get(words.replace("-", "")):
        return known
    for stem, subjects in _OF_ONE_THING.items():
        if words.startswith(f"{stem}-"):
            subject = _subject(words, stem)
            return f"{stem}-{subject}" if subject in subjects else ""
    for stem in _OF_ANYTHING:
        if f"{words}-".startswith(f"{stem}-"):
            subject = _subject(words, stem)
            lacking = stem in _NEED_A_SUBJECT and not subject
            if lacking or (stem == "fury" and not _PROVOKED.search(subject)):
                return ""
            return f"{stem}-{subject}"[: limits.NAME_LENGTH].strip("-")
    return "fish-out-of-water" if words.startswith("fish-out-of-water") else ""


def _subject(words: str, stem: str) -> str:
    return usual(re.sub(r"^(ability|art|form|technique|to)-", "", words[len(stem) + 1 :]))


def stem_of(known: str) -> str:
    """Of a name that is `understood`: `ferocity-when-hurt` is a `ferocity`."""
    return next((stem for stem in _OF_ANYTHING if f"{known}-".startswith(f"{stem}-")), known)


def needs_no_mention(name: str) -> bool:
    """Whether it has no part in a fight, or a stat block shows all that it does elsewhere."""
    bare = re.split(r"[(:\[]", re.sub(r"(?i)^\W*(major|minor) (virtue|flaw):", "", name))[0]
    spellings = (_GRADE.sub("", uncounted(words)) for words in (bare, name))
    return any(_unmentioned().fullmatch(re.sub(r"[^a-z]", "", words)) for words in spellings)


@cache
def _unmentioned() -> re.Pattern[str]:
    text = Path(__file__).with_name("idle_virtues.yaml").read_text(encoding="utf-8")
    names = [name for kind in YAML(typ="safe").load(text).values() for name in kind.split(",")]
    patterns = (re.sub(r"[^a-z*]", "", name).replace("*", ".*") for name in names)
    return re.compile(f"(?:the)?(?:{'|'.join(patterns)})s?")
